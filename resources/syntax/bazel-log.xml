<?xml version="1.0" encoding="UTF-8"?>
<!-- Every line stands alone, so the view highlights only the lines on screen. -->
<language name="Bazel Log" version="2" kateversion="5.62" section="Other" license="Apache-2.0">
  <highlighting>
    <contexts>
      <!-- What CI systems, containers and TensorFlow put in front. -->
      <context name="Stamps" attribute="Text" lineEndContext="#stay" fallthroughContext="Opening">
        <DetectSpaces/>
        <RegExpr String="[\[(]?(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?[\])]?:?(?= )|#\d+ \d+\.\d+(?= )" attribute="Quiet"/>
      </context>

      <context name="Opening" attribute="Text" lineEndContext="#pop" fallthroughContext="#pop!Rest">
        <!-- Bazel, Ninja and Make -->
        <RegExpr String="_*\[[^\]A-Za-z]{1,30}[/%][^\]A-Za-z]{0,15}\]" attribute="Progress" context="#pop!Rest"/>
        <RegExpr String="INFO: Build completed successfully.*|Successfully installed.*|VERIFIED\b" attribute="Success" context="#pop!Rest"/>
        <RegExpr String="(?:INFO|DEBUG|Loading|Analyzing|Computing main repo mapping|SUBCOMMAND):" attribute="Info" context="#pop!Rest"/>
        <RegExpr String="(?:ERROR|FAILED|FATAL):|Server terminated abruptly|Error in \w+:|Segmentation fault|Illegal instruction" attribute="Error" context="#pop!Rest"/>
        <!-- TensorFlow and Abseil: the level, then the place -->
        <RegExpr String="[EF](?:\d{4})?(?= [^\]]{1,200}:\d+\])" attribute="Error" context="#pop!Rest"/>
        <RegExpr String="W(?:\d{4})?(?= [^\]]{1,200}:\d+\])" attribute="Warning" context="#pop!Rest"/>
        <RegExpr String="I(?:\d{4})?(?= [^\]]{1,200}:\d+\])" attribute="Info" context="#pop!Rest"/>
        <!-- nvcc's own tools -->
        <RegExpr String="(?:nvcc|ptxas|nvlink) (?:fatal|error) *:.*" attribute="Error" context="#pop"/>
        <RegExpr String="(?:nvcc|ptxas|nvlink) warning *:" attribute="Warning" context="#pop!Rest"/>
        <!-- Python and Starlark -->
        <RegExpr String="Traceback \(most recent call last\):|[\w.]*(?:Error|Exception):" attribute="Error" context="#pop!Rest"/>
        <RegExpr String="File (?=&quot;[^&quot;]+&quot;, line \d)" attribute="Text" context="#pop!Frame"/>
        <!-- gcc's and clang's quotes of the source -->
        <RegExpr String="\d* *\|(?= |$)" attribute="Quiet" context="#pop!Quote"/>
        <RegExpr String="[~ ]*\^[~^ ]*$" attribute="Caret" context="#pop"/>
        <RegExpr String="#.*" attribute="Quiet" context="#pop"/>
      </context>

      <context name="Frame" attribute="Text" lineEndContext="#pop">
        <RegExpr String="&quot;[^&quot;]+&quot;, line \d+" attribute="Place"/>
        <RegExpr String="(?&lt;= in )\S+$" attribute="Target"/>
      </context>

      <context name="Quote" attribute="Text" lineEndContext="#pop">
        <RegExpr String="(?&lt;=\|) [~ ]*\^[~^ ]*$" attribute="Caret"/>
      </context>

      <context name="Rest" attribute="Text" lineEndContext="#pop">
        <RegExpr String="\b(?:(?:fatal |internal compiler )?error(?: #[\w-]+)?:|fatal:|undefined (?:reference to|symbol:)).*|\b[A-Z]\w+(?:Error|Exception):" attribute="Error"/>
        <RegExpr String="\b(?:WARNING|warning(?: #[\w-]+)?|[A-Z]\w+Warning):" attribute="Warning"/>
        <RegExpr String="\bnote:" attribute="Info"/>
        <RegExpr String="\[-[Wf][\w=+,-]+\]$" attribute="Quiet"/>
        <RegExpr String="(?&lt;![^\s'&quot;(])(?:@@?[\w.~+-]*)?//[\w./+-]*:[\w./+-]+" attribute="Target"/>
        <RegExpr String="(?&lt;!\S)[\w./+~@-]*[A-Za-z+](?::\d+(?::\d+)?(?=[:,\]])|\(\d+\)(?=:))" attribute="Place"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Error" defStyleNum="dsError" bold="1" underline="0"/>
      <itemData name="Warning" defStyleNum="dsInformation" bold="1"/>
      <itemData name="Success" defStyleNum="dsOthers" bold="1"/>
      <itemData name="Caret" defStyleNum="dsOthers" bold="1"/>
      <itemData name="Info" defStyleNum="dsOthers"/>
      <itemData name="Progress" defStyleNum="dsDataType"/>
      <itemData name="Quiet" defStyleNum="dsComment"/>
      <itemData name="Target" defStyleNum="dsFunction"/>
      <itemData name="Place" defStyleNum="dsVariable"/>
    </itemDatas>
  </highlighting>
</language>
