<?xml version="1.0" encoding="UTF-8"?>
<!-- Every line stands alone, so the view highlights only the lines on screen. -->
<language name="Bazel Log" version="1" kateversion="5.62" section="Other" license="Apache-2.0">
  <highlighting>
    <contexts>
      <context name="Line" attribute="Text" lineEndContext="#stay">
        <RegExpr String="(?:ERROR|FAILED|FATAL):|Server terminated abruptly|Traceback \(most recent call last\):|[\w.]*(?:Error|Exception):" column="0" attribute="Error"/>
        <RegExpr String="\b(?:fatal error|error|undefined (?:reference|symbol))\b:.*" attribute="Error"/>
        <RegExpr String="\b(?:WARNING|warning):" attribute="Warning"/>
        <RegExpr String="INFO: Build completed successfully.*|Successfully installed.*|VERIFIED\b" column="0" attribute="Success"/>
        <RegExpr String="(?:INFO|DEBUG|Loading|Analyzing):" column="0" attribute="Info"/>
        <RegExpr String="_*\[[\d,. ]+/[\d,. ]+\]" column="0" attribute="Progress"/>
        <RegExpr String="#.*" column="0" attribute="Comment"/>
        <RegExpr String="(?&lt;![^\s'&quot;(])(?:@[\w.~+-]*)?//[\w./+-]*:[\w./+-]+" attribute="Target"/>
        <RegExpr String="(?&lt;!\S)[\w./+-]+:\d+(?::\d+)?(?=[:,])" attribute="Place"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Text" defStyleNum="dsNormal"/>
      <itemData name="Error" defStyleNum="dsError" bold="1" underline="0"/>
      <itemData name="Warning" defStyleNum="dsInformation" bold="1"/>
      <itemData name="Success" defStyleNum="dsOthers" bold="1"/>
      <itemData name="Info" defStyleNum="dsOthers"/>
      <itemData name="Progress" defStyleNum="dsDataType"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Target" defStyleNum="dsFunction"/>
      <itemData name="Place" defStyleNum="dsVariable"/>
    </itemDatas>
  </highlighting>
</language>
