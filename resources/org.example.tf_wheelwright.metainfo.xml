<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, so its id is under a reserved one. The translations are model-made. -->
<component type="desktop-application">
  <id>org.example.tf_wheelwright</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>Apache-2.0</project_license>
  <name>TF Wheelwright</name>
  <summary>Build TensorFlow from source</summary>
  <summary xml:lang="ja">TensorFlow をソースからビルド</summary>
  <summary xml:lang="ko">TensorFlow를 소스에서 빌드</summary>
  <summary xml:lang="pl">Zbuduj TensorFlow ze źródeł</summary>
  <description>
    <p>This wizard builds TensorFlow for your GPU, a CPU without AVX, another machine or an old release. It fetches the right Bazel, Python and compiler, reports problems before it starts compiling, and checks the result by running it.</p>
    <p xml:lang="ja">お使いの GPU、AVX のない CPU、別のマシン、古いリリースに合わせて TensorFlow をビルドするウィザードです。適切な Bazel、Python、コンパイラーを取得し、コンパイルを始める前に問題を知らせ、最後に結果を実行して確認します。</p>
    <p xml:lang="ko">사용자의 GPU, AVX가 없는 CPU, 다른 컴퓨터, 오래된 릴리스에 맞게 TensorFlow를 빌드하는 마법사입니다. 알맞은 Bazel, Python, 컴파일러를 가져오고, 컴파일을 시작하기 전에 문제를 알려 주며, 결과를 실행해 확인합니다.</p>
    <p xml:lang="pl">Ten kreator buduje TensorFlow dla Twojego GPU, procesora bez AVX, innego komputera lub w starym wydaniu. Pobiera właściwego Bazela, Pythona i kompilator, zgłasza problemy przed rozpoczęciem kompilacji i sprawdza wynik, uruchamiając go.</p>
  </description>
  <launchable type="desktop-id">tf-wheelwright.desktop</launchable>
  <provides>
    <binary>tf-wheelwright</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
