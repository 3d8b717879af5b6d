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
    <p>A wizard for the wheel that nobody ships: a CPU without AVX, your own CUDA, POWER or ARM, an old release. It looks at the machine, fetches the right Bazel, Python and compiler, finds what would go wrong before compiling, and ends by running the wheel.</p>
    <p xml:lang="ja">AVX のない CPU、独自の CUDA、POWER や ARM、古いリリースなど、どこにも配布されていない wheel を作るためのウィザードです。マシンを調べて適切な Bazel、Python、コンパイラーを取得し、コンパイル前に問題を見つけ、最後に wheel を実行して確認します。</p>
    <p xml:lang="ko">AVX가 없는 CPU, 직접 설치한 CUDA, POWER나 ARM, 오래된 릴리스처럼 어디에서도 배포하지 않는 wheel을 만드는 마법사입니다. 컴퓨터를 살펴 알맞은 Bazel, Python, 컴파일러를 가져오고, 컴파일 전에 문제를 찾아내며, 마지막에 wheel을 실행해 확인합니다.</p>
    <p xml:lang="pl">Kreator pakietu wheel, którego nikt nie udostępnia: dla procesora bez AVX, własnej wersji CUDA, architektury POWER lub ARM albo starego wydania. Bada komputer, pobiera właściwego Bazela, Pythona i kompilator, wykrywa problemy przed kompilacją, a na koniec uruchamia gotowy pakiet.</p>
  </description>
  <launchable type="desktop-id">tf-wheelwright.desktop</launchable>
  <provides>
    <binary>tf-wheelwright</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
