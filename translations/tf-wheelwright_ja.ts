<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Recipes</name>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>The wheel can be installed only in this version of Python.</source>
        <translation>wheel は、このバージョンの Python にだけインストールできます。</translation>
    </message>
    <message>
        <source>This is the Python of the build&apos;s environment.</source>
        <translation>ビルド用環境の Python です。</translation>
    </message>
    <message>
        <source>Python library folder</source>
        <translation>Python ライブラリのフォルダー</translation>
    </message>
    <message>
        <source>Leave this empty to use the site-packages folder of the build&apos;s environment.</source>
        <translation>空欄にすると、ビルド用環境の site-packages フォルダーを使います。</translation>
    </message>
    <message>
        <source>NVIDIA GPUs (CUDA)</source>
        <translation>NVIDIA GPU (CUDA)</translation>
    </message>
    <message>
        <source>This lets TensorFlow compute on NVIDIA GPUs, and makes the build much longer.</source>
        <translation>NVIDIA GPU で計算できるようにします。ビルド時間は大幅に延びます。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>NVIDIA GPU は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The {gpu.name} and its driver can run CUDA {cuda.version}, which Bazel downloads.</source>
        <translation>{gpu.name} とそのドライバーは、Bazel がダウンロードする CUDA {cuda.version} に対応しています。</translation>
    </message>
    <message>
        <source>The {gpu.name} was found, with CUDA {cuda.version} and cuDNN {cudnn.version}.</source>
        <translation>{gpu.name}、CUDA {cuda.version}、cuDNN {cudnn.version} が見つかりました。</translation>
    </message>
    <message>
        <source>The driver, CUDA toolkit or cuDNN that this release needs was not found.</source>
        <translation>このリリースに必要なドライバー、CUDA ツールキット、cuDNN のいずれかが見つかりませんでした。</translation>
    </message>
    <message>
        <source>CUDA version</source>
        <translation>CUDA のバージョン</translation>
    </message>
    <message>
        <source>This is the version of the installed toolkit, such as 10.1.</source>
        <translation>インストール済みツールキットのバージョンです (例: 10.1)。</translation>
    </message>
    <message>
        <source>It was found in {cuda.path}.</source>
        <translation>{cuda.path} で見つかりました。</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>CUDA のフォルダー</translation>
    </message>
    <message>
        <source>This folder holds bin/nvcc and lib64/libcudart.so.</source>
        <translation>bin/nvcc と lib64/libcudart.so があるフォルダーです。</translation>
    </message>
    <message>
        <source>cuDNN version</source>
        <translation>cuDNN のバージョン</translation>
    </message>
    <message>
        <source>The major version is enough, such as 7 for libcudnn.so.7.</source>
        <translation>メジャーバージョンだけで十分です (libcudnn.so.7 なら 7)。</translation>
    </message>
    <message>
        <source>It was read from {cudnn.header}.</source>
        <translation>{cudnn.header} から読み取りました。</translation>
    </message>
    <message>
        <source>cuDNN folder</source>
        <translation>cuDNN のフォルダー</translation>
    </message>
    <message>
        <source>The library was found in {cudnn.lib}.</source>
        <translation>ライブラリは {cudnn.lib} で見つかりました。</translation>
    </message>
    <message>
        <source>CUDA search folders</source>
        <translation>CUDA の検索フォルダー</translation>
    </message>
    <message>
        <source>These folders, separated by commas, are searched for CUDA, cuBLAS, cuDNN, NCCL and TensorRT.</source>
        <translation>CUDA、cuBLAS、cuDNN、NCCL、TensorRT を探すフォルダーです (カンマ区切り)。</translation>
    </message>
    <message>
        <source>CUDA and its libraries were found there.</source>
        <translation>この場所で CUDA とそのライブラリが見つかりました。</translation>
    </message>
    <message>
        <source>CUDA version to download</source>
        <translation>ダウンロードする CUDA のバージョン</translation>
    </message>
    <message>
        <source>cuDNN version to download</source>
        <translation>ダウンロードする cuDNN のバージョン</translation>
    </message>
    <message>
        <source>Local CUDA folder</source>
        <translation>ローカルの CUDA フォルダー</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download CUDA, as TensorFlow advises.</source>
        <translation>空欄にすると Bazel が CUDA をダウンロードします (TensorFlow の推奨)。</translation>
    </message>
    <message>
        <source>Local cuDNN folder</source>
        <translation>ローカルの cuDNN フォルダー</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download cuDNN, as TensorFlow advises.</source>
        <translation>空欄にすると Bazel が cuDNN をダウンロードします (TensorFlow の推奨)。</translation>
    </message>
    <message>
        <source>Local NCCL folder</source>
        <translation>ローカルの NCCL フォルダー</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download NCCL, as TensorFlow advises.</source>
        <translation>空欄にすると Bazel が NCCL をダウンロードします (TensorFlow の推奨)。</translation>
    </message>
    <message>
        <source>Compute capabilities</source>
        <translation>Compute Capability</translation>
    </message>
    <message>
        <source>This matches the {gpu.name}.</source>
        <translation>{gpu.name} に合わせた値です。</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>This lets TensorFlow hand trained models to NVIDIA&apos;s TensorRT for faster inference.</source>
        <translation>学習済みモデルを NVIDIA の TensorRT に渡して、推論を高速化できるようにします。</translation>
    </message>
    <message>
        <source>TensorRT was not found.</source>
        <translation>TensorRT は見つかりませんでした。</translation>
    </message>
    <message>
        <source>TensorRT {tensorrt.version} was found in {tensorrt.path}.</source>
        <translation>TensorRT {tensorrt.version} が {tensorrt.path} で見つかりました。</translation>
    </message>
    <message>
        <source>TensorRT {tensorrt.version} is not known to work with this release.</source>
        <translation>TensorRT {tensorrt.version} は、このリリースでの動作が確認されていません。</translation>
    </message>
    <message>
        <source>TensorRT folder</source>
        <translation>TensorRT のフォルダー</translation>
    </message>
    <message>
        <source>The library was found there.</source>
        <translation>この場所でライブラリが見つかりました。</translation>
    </message>
    <message>
        <source>TensorRT version</source>
        <translation>TensorRT のバージョン</translation>
    </message>
    <message>
        <source>The major version is enough, such as 6 for libnvinfer.so.6.</source>
        <translation>メジャーバージョンだけで十分です (libnvinfer.so.6 なら 6)。</translation>
    </message>
    <message>
        <source>It was read from {tensorrt.header}.</source>
        <translation>{tensorrt.header} から読み取りました。</translation>
    </message>
    <message>
        <source>NCCL version</source>
        <translation>NCCL のバージョン</translation>
    </message>
    <message>
        <source>Give the version of an installed NCCL to use it in place of the one that Bazel downloads.</source>
        <translation>インストール済みの NCCL のバージョンを指定すると、Bazel がダウンロードするものの代わりに使います。</translation>
    </message>
    <message>
        <source>Bazel downloads this version, so nothing has to be installed.</source>
        <translation>このバージョンは Bazel がダウンロードするため、インストールは不要です。</translation>
    </message>
    <message>
        <source>NCCL folder</source>
        <translation>NCCL のフォルダー</translation>
    </message>
    <message>
        <source>This folder holds lib/libnccl.so and include/nccl.h.</source>
        <translation>lib/libnccl.so と include/nccl.h があるフォルダーです。</translation>
    </message>
    <message>
        <source>NCCL {nccl.version} was found there.</source>
        <translation>この場所で NCCL {nccl.version} が見つかりました。</translation>
    </message>
    <message>
        <source>Library search path</source>
        <translation>ライブラリの検索パス</translation>
    </message>
    <message>
        <source>Tools that run during the build look for the CUDA libraries in these folders, separated by colons.</source>
        <translation>ビルド中に実行されるツールが CUDA ライブラリを探すフォルダーです (コロン区切り)。</translation>
    </message>
    <message>
        <source>The CUDA libraries were found there.</source>
        <translation>この場所で CUDA ライブラリが見つかりました。</translation>
    </message>
    <message>
        <source>AMD GPUs (ROCm)</source>
        <translation>AMD GPU (ROCm)</translation>
    </message>
    <message>
        <source>This lets TensorFlow compute on AMD GPUs, and cannot be combined with CUDA.</source>
        <translation>AMD GPU で計算できるようにします。CUDA とは併用できません。</translation>
    </message>
    <message>
        <source>ROCm folder</source>
        <translation>ROCm のフォルダー</translation>
    </message>
    <message>
        <source>This is where ROCm is installed, usually /opt/rocm.</source>
        <translation>ROCm のインストール先です。通常は /opt/rocm です。</translation>
    </message>
    <message>
        <source>ROCm {rocm.version} was found there.</source>
        <translation>この場所で ROCm {rocm.version} が見つかりました。</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>This experimental support for OpenCL devices needs the ComputeCpp compiler.</source>
        <translation>OpenCL デバイスの実験的なサポートです。ComputeCpp コンパイラーが必要です。</translation>
    </message>
    <message>
        <source>OpenCL (SYCL)</source>
        <translation>OpenCL (SYCL)</translation>
    </message>
    <message>
        <source>This experimental support for OpenCL devices needs ComputeCpp or triSYCL.</source>
        <translation>OpenCL デバイスの実験的なサポートです。ComputeCpp または triSYCL が必要です。</translation>
    </message>
    <message>
        <source>C compiler for SYCL builds</source>
        <translation>SYCL ビルド用の C コンパイラー</translation>
    </message>
    <message>
        <source>This compiles the C code that runs on the CPU.</source>
        <translation>CPU で実行する C コードをコンパイルします。</translation>
    </message>
    <message>
        <source>This is the compiler chosen for the build.</source>
        <translation>ビルド用に選択したコンパイラーです。</translation>
    </message>
    <message>
        <source>C++ compiler for SYCL builds</source>
        <translation>SYCL ビルド用の C++ コンパイラー</translation>
    </message>
    <message>
        <source>This compiles the C++ code that runs on the CPU.</source>
        <translation>CPU で実行する C++ コードをコンパイルします。</translation>
    </message>
    <message>
        <source>ComputeCpp</source>
        <translation>ComputeCpp</translation>
    </message>
    <message>
        <source>ComputeCpp folder</source>
        <translation>ComputeCpp のフォルダー</translation>
    </message>
    <message>
        <source>This folder holds lib/libComputeCpp.so.</source>
        <translation>lib/libComputeCpp.so があるフォルダーです。</translation>
    </message>
    <message>
        <source>triSYCL include folder</source>
        <translation>triSYCL のインクルードフォルダー</translation>
    </message>
    <message>
        <source>This folder holds triSYCL&apos;s headers.</source>
        <translation>triSYCL のヘッダーがあるフォルダーです。</translation>
    </message>
    <message>
        <source>Compile GPU code with Clang</source>
        <translation>GPU コードを Clang でコンパイル</translation>
    </message>
    <message>
        <source>The compiler chosen for the build is Clang.</source>
        <translation>ビルド用に選択したコンパイラーは Clang です。</translation>
    </message>
    <message>
        <source>The compiler chosen for the build is GCC.</source>
        <translation>ビルド用に選択したコンパイラーは GCC です。</translation>
    </message>
    <message>
        <source>Let Bazel download Clang</source>
        <translation>Bazel で Clang をダウンロード</translation>
    </message>
    <message>
        <source>This experimental setting replaces the chosen compiler with a Clang from the Chromium project.</source>
        <translation>選択したコンパイラーの代わりに Chromium プロジェクトの Clang を使う、実験的な設定です。</translation>
    </message>
    <message>
        <source>Clang</source>
        <translation>Clang</translation>
    </message>
    <message>
        <source>This compiles the code for both the CPU and the GPU.</source>
        <translation>CPU 用と GPU 用の両方のコードをコンパイルします。</translation>
    </message>
    <message>
        <source>Compile with Clang</source>
        <translation>Clang でコンパイル</translation>
    </message>
    <message>
        <source>This compiles all the C and C++ code.</source>
        <translation>すべての C/C++ コードをコンパイルします。</translation>
    </message>
    <message>
        <source>Optimisation flags</source>
        <translation>最適化フラグ</translation>
    </message>
    <message>
        <source>XLA compiler</source>
        <translation>XLA コンパイラー</translation>
    </message>
    <message>
        <source>XLA can speed models up by compiling them as they run, and makes the build longer.</source>
        <translation>XLA はモデルを実行時にコンパイルして高速化できます。ビルド時間は延びます。</translation>
    </message>
    <message>
        <source>XLA needs a GPU of compute capability 3.5 or higher.</source>
        <translation>XLA には Compute Capability 3.5 以上の GPU が必要です。</translation>
    </message>
    <message>
        <source>Intel MKL</source>
        <translation>Intel MKL</translation>
    </message>
    <message>
        <source>This uses Intel&apos;s Math Kernel Library for some operations on the CPU.</source>
        <translation>CPU での一部の演算に Intel の Math Kernel Library を使います。</translation>
    </message>
    <message>
        <source>Download MKL</source>
        <translation>MKL をダウンロード</translation>
    </message>
    <message>
        <source>MKL folder</source>
        <translation>MKL のフォルダー</translation>
    </message>
    <message>
        <source>This folder holds lib/libmklml_intel.so or lib/intel64/libmkl_rt.so.</source>
        <translation>lib/libmklml_intel.so または lib/intel64/libmkl_rt.so があるフォルダーです。</translation>
    </message>
    <message>
        <source>jemalloc</source>
        <translation>jemalloc</translation>
    </message>
    <message>
        <source>This replaces the C library&apos;s memory allocator with one that suits many threads.</source>
        <translation>C ライブラリのメモリアロケーターを、多数のスレッドに適したものに置き換えます。</translation>
    </message>
    <message>
        <source>Intel nGraph</source>
        <translation>Intel nGraph</translation>
    </message>
    <message>
        <source>This lets Intel&apos;s nGraph compiler run parts of a model.</source>
        <translation>モデルの一部を Intel の nGraph コンパイラーで実行できるようにします。</translation>
    </message>
    <message>
        <source>System libraries</source>
        <translation>システムライブラリ</translation>
    </message>
    <message>
        <source>To set up MKL, this release&apos;s configure runs the command locate, which many systems lack.</source>
        <translation>このリリースの configure は MKL のセットアップに locate コマンドを使いますが、多くのシステムには入っていません。</translation>
    </message>
    <message>
        <source>Install plocate or mlocate, and run updatedb once.</source>
        <translation>plocate または mlocate をインストールし、updatedb を一度実行してください。</translation>
    </message>
    <message>
        <source>Google Cloud Storage</source>
        <translation>Google Cloud Storage</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write gs:// paths.</source>
        <translation>gs:// のパスを読み書きできるようにします。</translation>
    </message>
    <message>
        <source>It is left out because few builds need it and it takes time to compile.</source>
        <translation>必要になることが少なく、コンパイルに時間がかかるため除外しています。</translation>
    </message>
    <message>
        <source>Hadoop file system</source>
        <translation>Hadoop ファイルシステム</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write hdfs:// paths.</source>
        <translation>hdfs:// のパスを読み書きできるようにします。</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write s3:// paths.</source>
        <translation>s3:// のパスを読み書きできるようにします。</translation>
    </message>
    <message>
        <source>Amazon Web Services</source>
        <translation>Amazon Web Services</translation>
    </message>
    <message>
        <source>This lets TensorFlow use s3:// paths and Kinesis streams.</source>
        <translation>s3:// のパスと Kinesis ストリームを使えるようにします。</translation>
    </message>
    <message>
        <source>Apache Kafka</source>
        <translation>Apache Kafka</translation>
    </message>
    <message>
        <source>This lets TensorFlow read data sets from Kafka topics.</source>
        <translation>Kafka のトピックからデータセットを読み込めるようにします。</translation>
    </message>
    <message>
        <source>Apache Ignite</source>
        <translation>Apache Ignite</translation>
    </message>
    <message>
        <source>This lets TensorFlow read data sets from an Ignite cache.</source>
        <translation>Ignite のキャッシュからデータセットを読み込めるようにします。</translation>
    </message>
    <message>
        <source>InfiniBand verbs</source>
        <translation>InfiniBand verbs</translation>
    </message>
    <message>
        <source>This moves tensors between machines by RDMA, and needs the libibverbs headers.</source>
        <translation>マシン間でテンソルを RDMA で転送します。libibverbs のヘッダーが必要です。</translation>
    </message>
    <message>
        <source>GPUDirect RDMA</source>
        <translation>GPUDirect RDMA</translation>
    </message>
    <message>
        <source>This moves tensors straight between the GPUs of different machines, and needs the librdmacm headers.</source>
        <translation>異なるマシンの GPU 間でテンソルを直接転送します。librdmacm のヘッダーが必要です。</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>This moves tensors between machines through an installed MPI library.</source>
        <translation>インストール済みの MPI ライブラリで、マシン間のテンソル転送を行います。</translation>
    </message>
    <message>
        <source>MPI folder</source>
        <translation>MPI のフォルダー</translation>
    </message>
    <message>
        <source>This folder holds include/mpi.h and lib/libmpi.so.</source>
        <translation>include/mpi.h と lib/libmpi.so があるフォルダーです。</translation>
    </message>
    <message>
        <source>Set up for Android</source>
        <translation>Android 向けのセットアップ</translation>
    </message>
    <message>
        <source>This prepares the source folder for Android builds of your own, and does not change the wheel.</source>
        <translation>自分で Android 向けにビルドできるようソースフォルダーを準備します。wheel には影響しません。</translation>
    </message>
    <message>
        <source>Android NDK folder</source>
        <translation>Android NDK のフォルダー</translation>
    </message>
    <message>
        <source>This folder holds the NDK&apos;s source.properties.</source>
        <translation>NDK の source.properties があるフォルダーです。</translation>
    </message>
    <message>
        <source>Lowest Android API level</source>
        <translation>Android の最小 API レベル</translation>
    </message>
    <message>
        <source>Native code will run on this API level and later ones.</source>
        <translation>ネイティブコードはこの API レベル以降で動作します。</translation>
    </message>
    <message>
        <source>This is the lowest level for 64-bit Arm.</source>
        <translation>64 ビット Arm で使える最小のレベルです。</translation>
    </message>
    <message>
        <source>Android SDK folder</source>
        <translation>Android SDK のフォルダー</translation>
    </message>
    <message>
        <source>This folder holds the SDK&apos;s platforms and build-tools.</source>
        <translation>SDK の platforms と build-tools があるフォルダーです。</translation>
    </message>
    <message>
        <source>Android SDK API level</source>
        <translation>Android SDK の API レベル</translation>
    </message>
    <message>
        <source>Leave this empty to let configure choose among the installed platforms.</source>
        <translation>空欄にすると、インストール済みのプラットフォームから configure が選びます。</translation>
    </message>
    <message>
        <source>Android build tools version</source>
        <translation>Android ビルドツールのバージョン</translation>
    </message>
    <message>
        <source>Leave this empty to let configure choose among the installed versions.</source>
        <translation>空欄にすると、インストール済みのバージョンから configure が選びます。</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>API バージョン</translation>
    </message>
    <message>
        <source>This decides whether importing tensorflow gives the 1.x or the 2.x interface.</source>
        <translation>tensorflow をインポートしたときのインターフェイスを 1.x と 2.x のどちらにするかを決めます。</translation>
    </message>
    <message>
        <source>C++ library ABI</source>
        <translation>C++ ライブラリの ABI</translation>
    </message>
    <message>
        <source>Custom operations must be compiled with the same ABI as the wheel that loads them.</source>
        <translation>カスタムオペレーションは、読み込む側の wheel と同じ ABI でコンパイルする必要があります。</translation>
    </message>
    <message>
        <source>The official wheels of this release use the old ABI.</source>
        <translation>このリリースの公式の wheel は旧 ABI を使っています。</translation>
    </message>
    <message>
        <source>The compiler&apos;s default is the new ABI, as in the official wheels.</source>
        <translation>コンパイラーの既定は、公式の wheel と同じ新 ABI です。</translation>
    </message>
    <message>
        <source>oneDNN (MKL)</source>
        <translation>oneDNN (MKL)</translation>
    </message>
    <message>
        <source>Use this machine&apos;s compiler</source>
        <translation>このマシンのコンパイラーを使用</translation>
    </message>
    <message>
        <source>Link the C++ library statically</source>
        <translation>C++ ライブラリを静的リンク</translation>
    </message>
    <message>
        <source>This lets the build&apos;s tools and the wheel run where the system&apos;s libstdc++ is older than the compiler&apos;s.</source>
        <translation>システムの libstdc++ がコンパイラーのものより古くても、ビルド用のツールと wheel が動くようにします。</translation>
    </message>
    <message>
        <source>NUMA</source>
        <translation>NUMA</translation>
    </message>
    <message>
        <source>Single library</source>
        <translation>単一ライブラリ</translation>
    </message>
    <message>
        <source>This links TensorFlow into one library, which cannot load most custom operations.</source>
        <translation>TensorFlow を 1 つのライブラリにリンクします。ほとんどのカスタムオペレーションは読み込めなくなります。</translation>
    </message>
    <message>
        <source>Separate kernel libraries</source>
        <translation>カーネルライブラリの分離</translation>
    </message>
    <message>
        <source>This experimental setting builds some kernels as libraries of their own.</source>
        <translation>一部のカーネルを独立したライブラリとしてビルドする、実験的な設定です。</translation>
    </message>
    <message>
        <source>Debug build</source>
        <translation>デバッグビルド</translation>
    </message>
    <message>
        <source>This turns optimisation off and adds debug information, which takes far more disk and memory.</source>
        <translation>最適化を無効にしてデバッグ情報を付けます。ディスクとメモリの使用量が大幅に増えます。</translation>
    </message>
    <message>
        <source>Leave out NCCL</source>
        <translation>NCCL を除外</translation>
    </message>
    <message>
        <source>NCCL is not installed, which suggests that this machine does not train on several GPUs.</source>
        <translation>NCCL がインストールされていないため、このマシンでは複数 GPU での学習は行わないと思われます。</translation>
    </message>
    <message>
        <source>Leave out Amazon S3</source>
        <translation>Amazon S3 を除外</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use s3:// paths by itself.</source>
        <translation>ビルドは短くなりますが、TensorFlow 単体では s3:// のパスを使えなくなります。</translation>
    </message>
    <message>
        <source>Leave out Google Cloud Storage</source>
        <translation>Google Cloud Storage を除外</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use gs:// paths.</source>
        <translation>ビルドは短くなりますが、gs:// のパスを使えなくなります。</translation>
    </message>
    <message>
        <source>Leave out the Hadoop file system</source>
        <translation>Hadoop ファイルシステムを除外</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use hdfs:// paths by itself.</source>
        <translation>ビルドは短くなりますが、TensorFlow 単体では hdfs:// のパスを使えなくなります。</translation>
    </message>
    <message>
        <source>Leave out Apache Kafka</source>
        <translation>Apache Kafka を除外</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot read from Kafka topics.</source>
        <translation>ビルドは短くなりますが、Kafka のトピックから読み込めなくなります。</translation>
    </message>
    <message>
        <source>Leave out Apache Ignite</source>
        <translation>Apache Ignite を除外</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot read from an Ignite cache.</source>
        <translation>ビルドは短くなりますが、Ignite のキャッシュから読み込めなくなります。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s scripts are written for Bash.</source>
        <translation>TensorFlow のスクリプトは Bash 用に書かれています。</translation>
    </message>
    <message>
        <source>The source, or one of its dependencies, is fetched with git.</source>
        <translation>ソースまたは依存ライブラリの取得に git を使います。</translation>
    </message>
    <message>
        <source>The last step of the build sets the wheel&apos;s library paths with patchelf.</source>
        <translation>ビルドの最後のステップで、wheel のライブラリパスの設定に patchelf を使います。</translation>
    </message>
    <message>
        <source>This version of Bazel is unpacked with unzip.</source>
        <translation>このバージョンの Bazel の展開に unzip を使います。</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, which needs zip.</source>
        <translation>このマシン向けに Bazel をコンパイルするため、zip が必要です。</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, which needs the system&apos;s C++ compiler.</source>
        <translation>このマシン向けに Bazel をコンパイルするため、システムの C++ コンパイラーが必要です。</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, and this version is made for JDK 11.</source>
        <translation>このマシン向けに Bazel をコンパイルする必要があり、このバージョンは JDK 11 を前提としています。</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, and this version needs JDK 21.</source>
        <translation>このマシン向けに Bazel をコンパイルする必要があり、このバージョンには JDK 21 が必要です。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s Python modules are compiled against Python.h.</source>
        <translation>TensorFlow の Python モジュールのコンパイルに Python.h を使います。</translation>
    </message>
    <message>
        <source>The build gets a Python environment of its own, made with virtualenv.</source>
        <translation>ビルド専用の Python 環境を virtualenv で作成します。</translation>
    </message>
    <message>
        <source>The build gets a Python environment of its own, made with venv.</source>
        <translation>ビルド専用の Python 環境を venv で作成します。</translation>
    </message>
    <message>
        <source>Read the commands before building, or add a recipe of your own for this release.</source>
        <translation>ビルド前にコマンドを確認するか、このリリース用のレシピを追加してください。</translation>
    </message>
    <message>
        <source>The source folder holds TensorFlow {source.version}, but the plan is for {tensorflow}.</source>
        <translation>ソースフォルダーの中身は TensorFlow {source.version} ですが、プランは {tensorflow} 用です。</translation>
    </message>
    <message>
        <source>The tag v1.12.1 holds code from shortly before 1.14, which the recipe for 1.12 cannot build.</source>
        <translation>タグ v1.12.1 の中身は 1.14 の直前のコードで、1.12 のレシピではビルドできません。</translation>
    </message>
    <message>
        <source>Choose 1.12.3 or 1.14.0.</source>
        <translation>1.12.3 または 1.14.0 を選んでください。</translation>
    </message>
    <message>
        <source>If you need no special settings, pip install tensorflow=={tensorflow} saves hours.</source>
        <translation>特別な設定が不要なら、pip install tensorflow=={tensorflow} で数時間を節約できます。</translation>
    </message>
    <message>
        <source>If you need no special settings, installing it with pip saves hours.</source>
        <translation>特別な設定が不要なら、pip でインストールすれば数時間を節約できます。</translation>
    </message>
    <message>
        <source>TensorFlow Lite is moving to the LiteRT project, and this release&apos;s script for tflite-runtime may no longer work.</source>
        <translation>TensorFlow Lite は LiteRT プロジェクトへ移行中のため、このリリースの tflite-runtime 用スクリプトは動かない可能性があります。</translation>
    </message>
    <message>
        <source>Choose an earlier release if the build fails.</source>
        <translation>ビルドに失敗した場合は、以前のリリースを選んでください。</translation>
    </message>
    <message>
        <source>Some archives that TensorFlow {tensorflow} depends on are gone from their original addresses, and only TensorFlow&apos;s mirror may still have them.</source>
        <translation>TensorFlow {tensorflow} が依存するアーカイブの一部は元のアドレスから消えており、TensorFlow のミラーにしか残っていない可能性があります。</translation>
    </message>
    <message>
        <source>Bazel {bazel.version} cannot be given a folder of archives, so it will download them all.</source>
        <translation>Bazel {bazel.version} にはアーカイブフォルダーを指定できないため、すべてダウンロードされます。</translation>
    </message>
    <message>
        <source>Build with access to the internet, or choose TensorFlow 1.10 or later.</source>
        <translation>インターネットに接続してビルドするか、TensorFlow 1.10 以降を選んでください。</translation>
    </message>
    <message>
        <source>Use a folder whose whole path has only letters, digits, dots, hyphens and underscores.</source>
        <translation>パス全体が英字、数字、ドット、ハイフン、アンダースコアだけのフォルダーを使ってください。</translation>
    </message>
    <message>
        <source>Bazel {bazel.version} crashes when the path of the build or source folder has characters outside ASCII.</source>
        <translation>ビルドフォルダーやソースフォルダーのパスに ASCII 以外の文字があると、Bazel {bazel.version} はクラッシュします。</translation>
    </message>
    <message>
        <source>Use folders whose whole paths have only ASCII letters, digits, dots, hyphens and underscores.</source>
        <translation>パス全体が半角の英数字、ドット、ハイフン、アンダースコアだけのフォルダーを使ってください。</translation>
    </message>
    <message>
        <source>The path of the build or source folder has characters outside ASCII, which Bazel often mishandles.</source>
        <translation>ビルドフォルダーまたはソースフォルダーのパスに ASCII 以外の文字があります。Bazel が正しく扱えないことがよくあります。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with Bazel {bazel.version}.</source>
        <translation>TensorFlow {tensorflow} は Bazel {bazel.version} ではビルドできません。</translation>
    </message>
    <message>
        <source>Use Bazel {release.bazel}, which can be fetched for you.</source>
        <translation>Bazel {release.bazel} を使ってください。自動で取得できます。</translation>
    </message>
    <message>
        <source>Fetch a suitable Bazel</source>
        <translation>適切な Bazel を取得</translation>
    </message>
    <message>
        <source>If your vendor or distribution has a suitable Bazel, choose that one.</source>
        <translation>ベンダーやディストリビューションが適切な Bazel を提供していれば、それを選んでください。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} does not support Python {python.version}.</source>
        <translation>TensorFlow {tensorflow} は Python {python.version} に対応していません。</translation>
    </message>
    <message>
        <source>Use Python {release.python_fetch}, which can be fetched for you.</source>
        <translation>Python {release.python_fetch} を使ってください。自動で取得できます。</translation>
    </message>
    <message>
        <source>Fetch a suitable Python</source>
        <translation>適切な Python を取得</translation>
    </message>
    <message>
        <source>This release&apos;s build scripts run the command python, and there is none on PATH.</source>
        <translation>このリリースのビルドスクリプトは python コマンドを実行しますが、PATH 上にありません。</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>新しい環境を使用</translation>
    </message>
    <message>
        <source>Install python-is-python3, or python-unversioned-command on Fedora.</source>
        <translation>python-is-python3 (Fedora では python-unversioned-command) をインストールしてください。</translation>
    </message>
    <message>
        <source>On Debian and Ubuntu, a fetched compiler cannot find some headers of the system&apos;s Python.</source>
        <translation>Debian と Ubuntu では、取得したコンパイラーがシステムの Python のヘッダーの一部を見つけられません。</translation>
    </message>
    <message>
        <source>On those systems, use a fetched Python together with a fetched compiler.</source>
        <translation>これらのシステムでは、コンパイラーを取得する場合は Python も取得したものを使ってください。</translation>
    </message>
    <message>
        <source>The chosen environment has NumPy {python.numpy}, but TensorFlow {tensorflow} works only with NumPy 1.</source>
        <translation>選択した環境には NumPy {python.numpy} が入っていますが、TensorFlow {tensorflow} は NumPy 1 でしか動作しません。</translation>
    </message>
    <message>
        <source>Fetch a suitable compiler</source>
        <translation>適切なコンパイラーを取得</translation>
    </message>
    <message>
        <source>Use this machine&apos;s compiler, or build on a newer system.</source>
        <translation>このマシンのコンパイラーを使うか、より新しいシステムでビルドしてください。</translation>
    </message>
    <message>
        <source>GCC {compiler.version} is too old for the C++ that TensorFlow {tensorflow} is written in.</source>
        <translation>GCC {compiler.version} は古すぎて、TensorFlow {tensorflow} の C++ コードをコンパイルできません。</translation>
    </message>
    <message>
        <source>Use a newer compiler; this release was tested with {release.tested_compiler}.</source>
        <translation>より新しいコンパイラーを使ってください。このリリースは {release.tested_compiler} でテストされています。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with GCC {compiler.version}.</source>
        <translation>TensorFlow {tensorflow} を GCC {compiler.version} でビルドできるかは確認されていません。</translation>
    </message>
    <message>
        <source>Use a compiler closer to {release.tested_compiler}, with which it was tested.</source>
        <translation>テスト済みの {release.tested_compiler} に近いコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with Clang {compiler.version}.</source>
        <translation>TensorFlow {tensorflow} を Clang {compiler.version} でビルドできるかは確認されていません。</translation>
    </message>
    <message>
        <source>Bazel will download its own Clang for this release, and will not compile with the chosen compiler.</source>
        <translation>このリリースでは Bazel が独自の Clang をダウンロードするため、選択したコンパイラーは使われません。</translation>
    </message>
    <message>
        <source>Choose the same compiler by its path under /usr/bin.</source>
        <translation>同じコンパイラーを /usr/bin 以下のパスで指定してください。</translation>
    </message>
    <message>
        <source>Use the path under /usr</source>
        <translation>/usr 以下のパスを使用</translation>
    </message>
    <message>
        <source>{compiler.path} is ccache, which often fails under Bazel because it cannot reach its cache.</source>
        <translation>{compiler.path} は ccache です。Bazel のもとではキャッシュにアクセスできず、よく失敗します。</translation>
    </message>
    <message>
        <source>Choose the real compiler, since Bazel keeps a cache of its own.</source>
        <translation>Bazel には独自のキャッシュがあるので、コンパイラー本体を選んでください。</translation>
    </message>
    <message>
        <source>{compiler.path} is not the system&apos;s compiler, so the tools that it builds may load an older libstdc++ and fail.</source>
        <translation>{compiler.path} はシステムのコンパイラーではないため、ビルドされたツールが古い libstdc++ を読み込んで失敗する可能性があります。</translation>
    </message>
    <message>
        <source>Link the C++ library statically, or use a fetched compiler.</source>
        <translation>C++ ライブラリを静的リンクするか、コンパイラーを取得して使ってください。</translation>
    </message>
    <message>
        <source>Link it statically</source>
        <translation>静的リンクを使用</translation>
    </message>
    <message>
        <source>In this release, downloading Clang needs a Bazel setting that the source lacks.</source>
        <translation>このリリースのソースには、Clang のダウンロードに必要な Bazel の設定がありません。</translation>
    </message>
    <message>
        <source>Use the chosen compiler</source>
        <translation>選択したコンパイラーを使用</translation>
    </message>
    <message>
        <source>Building with a Clang that Bazel downloads was never more than an experiment.</source>
        <translation>Bazel がダウンロードする Clang でのビルドは、実験的な機能にとどまっています。</translation>
    </message>
    <message>
        <source>Compilers for POWER have no -march flag.</source>
        <translation>POWER 向けのコンパイラーには -march フラグがありません。</translation>
    </message>
    <message>
        <source>Name the CPU with -mcpu, as in -mcpu=power8.</source>
        <translation>-mcpu=power8 のように、-mcpu で CPU を指定してください。</translation>
    </message>
    <message>
        <source>Use -mcpu=power8</source>
        <translation>-mcpu=power8 を使用</translation>
    </message>
    <message>
        <source>In this release --config=opt adds -march=native, which compilers for POWER do not have.</source>
        <translation>このリリースでは --config=opt が -march=native を追加しますが、POWER 向けのコンパイラーにこのフラグはありません。</translation>
    </message>
    <message>
        <source>Remove --config=opt from the extra flags, since the build is optimised without it.</source>
        <translation>追加のフラグから --config=opt を削除してください。指定しなくても最適化されます。</translation>
    </message>
    <message>
        <source>On POWER this release can be given only one optimisation flag.</source>
        <translation>POWER では、このリリースに最適化フラグを 1 つしか指定できません。</translation>
    </message>
    <message>
        <source>Keep one, and add each of the others to the extra Bazel flags with --copt.</source>
        <translation>1 つだけ残し、他はそれぞれ --copt を付けて追加の Bazel フラグに指定してください。</translation>
    </message>
    <message>
        <source>Optimise for this CPU</source>
        <translation>この CPU 向けに最適化</translation>
    </message>
    <message>
        <source>Name the CPU with -march on x86-64, or with -mcpu elsewhere.</source>
        <translation>x86-64 では -march、それ以外では -mcpu で CPU を指定してください。</translation>
    </message>
    <message>
        <source>A debug build of all of TensorFlow has more debug information than one library can hold, so it fails at the final link.</source>
        <translation>TensorFlow 全体をデバッグビルドすると、デバッグ情報が 1 つのライブラリに収まらず、最後のリンクで失敗します。</translation>
    </message>
    <message>
        <source>Build optimised</source>
        <translation>最適化ビルドに変更</translation>
    </message>
    <message>
        <source>The tflite-runtime package cannot use CUDA.</source>
        <translation>tflite-runtime パッケージでは CUDA を使えません。</translation>
    </message>
    <message>
        <source>Turn CUDA off, or build the tensorflow package.</source>
        <translation>CUDA を無効にするか、tensorflow パッケージをビルドしてください。</translation>
    </message>
    <message>
        <source>Build for the CPU only</source>
        <translation>CPU 専用ビルドに変更</translation>
    </message>
    <message>
        <source>The tflite-runtime package cannot use ROCm.</source>
        <translation>tflite-runtime パッケージでは ROCm を使えません。</translation>
    </message>
    <message>
        <source>Turn ROCm off, or build the tensorflow package.</source>
        <translation>ROCm を無効にするか、tensorflow パッケージをビルドしてください。</translation>
    </message>
    <message>
        <source>Turn ROCm off</source>
        <translation>ROCm を無効化</translation>
    </message>
    <message>
        <source>Turn all but one of them off.</source>
        <translation>1 つだけ残して、他は無効にしてください。</translation>
    </message>
    <message>
        <source>ROCm is turned on, but it was not found.</source>
        <translation>ROCm が有効ですが、見つかりませんでした。</translation>
    </message>
    <message>
        <source>Install ROCm, give its folder, or turn it off.</source>
        <translation>ROCm をインストールするか、フォルダーを指定するか、無効にしてください。</translation>
    </message>
    <message>
        <source>AMD tests ROCm with its own branches of TensorFlow, and the plain release often fails to build with it.</source>
        <translation>AMD は TensorFlow の独自ブランチで ROCm をテストしており、通常のリリースではビルドによく失敗します。</translation>
    </message>
    <message>
        <source>Use the matching branch of ROCm/tensorflow-upstream as the source.</source>
        <translation>ROCm/tensorflow-upstream の対応するブランチをソースとして使ってください。</translation>
    </message>
    <message>
        <source>CUDA is turned on, but the cuDNN headers were not found.</source>
        <translation>CUDA が有効ですが、cuDNN のヘッダーが見つかりませんでした。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with CUDA {release.cuda}, not {cuda.version}.</source>
        <translation>TensorFlow {tensorflow} でテスト済みの CUDA は {cuda.version} ではなく {release.cuda} です。</translation>
    </message>
    <message>
        <source>It is expected to work; if it does not, install CUDA {release.cuda}.</source>
        <translation>動作する見込みですが、動かない場合は CUDA {release.cuda} をインストールしてください。</translation>
    </message>
    <message>
        <source>The plan asks for CUDA {TF_CUDA_VERSION}, but the toolkit in {cuda.path} is {cuda.version}.</source>
        <translation>プランの指定は CUDA {TF_CUDA_VERSION} ですが、{cuda.path} のツールキットは {cuda.version} です。</translation>
    </message>
    <message>
        <source>Use the installed version</source>
        <translation>インストール済みのバージョンを使用</translation>
    </message>
    <message>
        <source>Leave the CUDA version empty unless you need this one.</source>
        <translation>このバージョンが必要でなければ、CUDA のバージョンは空欄にしてください。</translation>
    </message>
    <message>
        <source>TensorFlow expects local CUDA folders to be laid out like NVIDIA&apos;s archives, and an ordinary installation often is not.</source>
        <translation>TensorFlow はローカルの CUDA フォルダーが NVIDIA のアーカイブと同じ構造であることを前提としますが、通常のインストールでは異なることがよくあります。</translation>
    </message>
    <message>
        <source>Leave them empty to let Bazel download what it needs.</source>
        <translation>空欄にして、必要なものを Bazel にダウンロードさせてください。</translation>
    </message>
    <message>
        <source>Let Bazel download them</source>
        <translation>Bazel でダウンロード</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with cuDNN {cudnn.version}.</source>
        <translation>TensorFlow {tensorflow} は cuDNN {cudnn.version} ではビルドできません。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with cuDNN {release.cudnn}, not {cudnn.version}.</source>
        <translation>TensorFlow {tensorflow} でテスト済みの cuDNN は {cudnn.version} ではなく {release.cudnn} です。</translation>
    </message>
    <message>
        <source>It is expected to work; if it does not, install cuDNN {release.cudnn}.</source>
        <translation>動作する見込みですが、動かない場合は cuDNN {release.cudnn} をインストールしてください。</translation>
    </message>
    <message>
        <source>Keep one cuDNN installed and give its version, so that the headers and the library agree.</source>
        <translation>ヘッダーとライブラリが一致するように、cuDNN を 1 つだけ残してそのバージョンを指定してください。</translation>
    </message>
    <message>
        <source>The build uses cuDNN {cudnn.version}, but {cudnn.rival} holds another version of it, which the wheel may load instead.</source>
        <translation>ビルドには cuDNN {cudnn.version} を使いますが、{cudnn.rival} に別のバージョンがあり、wheel がそちらを読み込む可能性があります。</translation>
    </message>
    <message>
        <source>Keep one cuDNN {cudnn.major} installed, or put {cudnn.lib} first in LD_LIBRARY_PATH.</source>
        <translation>cuDNN {cudnn.major} を 1 つだけ残すか、{cudnn.lib} を LD_LIBRARY_PATH の先頭に置いてください。</translation>
    </message>
    <message>
        <source>cuBLAS {cublas.version} belongs to CUDA 10.2, and with CUDA 10.1 the first matrix product on the GPU fails.</source>
        <translation>cuBLAS {cublas.version} は CUDA 10.2 のものです。CUDA 10.1 と組み合わせると、GPU での最初の行列積で失敗します。</translation>
    </message>
    <message>
        <source>Upgrade the driver (on the host, if this is a container), or use an older toolkit.</source>
        <translation>ドライバーを更新するか (コンテナーの場合はホスト側)、古いツールキットを使ってください。</translation>
    </message>
    <message>
        <source>Upgrade the driver if TensorFlow reports an unsupported PTX version.</source>
        <translation>TensorFlow が未対応の PTX バージョンを報告した場合は、ドライバーを更新してください。</translation>
    </message>
    <message>
        <source>Install the driver, or give the container access to the host&apos;s GPU.</source>
        <translation>ドライバーをインストールするか、コンテナーからホストの GPU を使えるようにしてください。</translation>
    </message>
    <message>
        <source>Check them in NVIDIA&apos;s release notes, or add a recipe for this toolkit.</source>
        <translation>NVIDIA のリリースノートで確認するか、このツールキット用のレシピを追加してください。</translation>
    </message>
    <message>
        <source>Choose Clang, or compile GPU code with nvcc.</source>
        <translation>Clang を選ぶか、GPU コードを nvcc でコンパイルしてください。</translation>
    </message>
    <message>
        <source>Follow the chosen compiler</source>
        <translation>選択したコンパイラーに統一</translation>
    </message>
    <message>
        <source>Choose GCC, or compile GPU code with Clang.</source>
        <translation>GCC を選ぶか、GPU コードを Clang でコンパイルしてください。</translation>
    </message>
    <message>
        <source>Use {release.tested_compiler}.</source>
        <translation>{release.tested_compiler} を使ってください。</translation>
    </message>
    <message>
        <source>Use Clang</source>
        <translation>Clang を使用</translation>
    </message>
    <message>
        <source>Compute capability {capabilities.lowest} is below {cuda.min_capability}, the lowest that TensorFlow can use with CUDA {cuda.version}.</source>
        <translation>Compute Capability {capabilities.lowest} は、TensorFlow が CUDA {cuda.version} で使える下限の {cuda.min_capability} を下回っています。</translation>
    </message>
    <message>
        <source>Use the recommended capabilities</source>
        <translation>推奨の Compute Capability を使用</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} cannot compile for compute capability {capabilities.highest}.</source>
        <translation>CUDA {cuda.version} では Compute Capability {capabilities.highest} 向けにコンパイルできません。</translation>
    </message>
    <message>
        <source>Add that capability to the list if the wheel is to use this GPU.</source>
        <translation>wheel でこの GPU を使う場合は、その値をリストに追加してください。</translation>
    </message>
    <message>
        <source>A GPU of compute capability {gpu.highest} is newer than CUDA {cuda.version}, so the driver must translate every kernel at first use, which is slow and can fail.</source>
        <translation>Compute Capability {gpu.highest} の GPU は CUDA {cuda.version} より新しいため、ドライバーが各カーネルを初回使用時に変換します。時間がかかり、失敗することもあります。</translation>
    </message>
    <message>
        <source>Use a newer toolkit, with a release that accepts it.</source>
        <translation>新しいツールキットと、それに対応するリリースを使ってください。</translation>
    </message>
    <message>
        <source>Look it up at https://developer.nvidia.com/cuda-gpus and make sure that it is in the list.</source>
        <translation>https://developer.nvidia.com/cuda-gpus で調べ、リストに含まれていることを確認してください。</translation>
    </message>
    <message>
        <source>XLA does not work on GPUs below compute capability 3.5.</source>
        <translation>XLA は Compute Capability 3.5 未満の GPU では動作しません。</translation>
    </message>
    <message>
        <source>Turn XLA off.</source>
        <translation>XLA を無効にしてください。</translation>
    </message>
    <message>
        <source>Turn XLA off</source>
        <translation>XLA を無効化</translation>
    </message>
    <message>
        <source>TensorRT is turned on, but its headers were not found.</source>
        <translation>TensorRT が有効ですが、ヘッダーが見つかりませんでした。</translation>
    </message>
    <message>
        <source>Install TensorRT with its development files, or turn it off.</source>
        <translation>TensorRT を開発用ファイルとともにインストールするか、無効にしてください。</translation>
    </message>
    <message>
        <source>Turn TensorRT off</source>
        <translation>TensorRT を無効化</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with TensorRT {tensorrt.version}, and such a build tends to fail only near its end.</source>
        <translation>TensorFlow {tensorflow} を TensorRT {tensorrt.version} でビルドできるかは確認されていません。この種のビルドは終盤になって失敗しがちです。</translation>
    </message>
    <message>
        <source>Turn TensorRT off, since TensorFlow uses the GPU without it.</source>
        <translation>TensorRT を無効にしてください。なくても TensorFlow は GPU を使えます。</translation>
    </message>
    <message>
        <source>TensorRT is in {tensorrt.path}, which is not among the CUDA search folders.</source>
        <translation>TensorRT は {tensorrt.path} にありますが、CUDA の検索フォルダーに含まれていません。</translation>
    </message>
    <message>
        <source>Add that folder, or turn TensorRT off.</source>
        <translation>そのフォルダーを追加するか、TensorRT を無効にしてください。</translation>
    </message>
    <message>
        <source>Use the folders that were found</source>
        <translation>見つかったフォルダーを使用</translation>
    </message>
    <message>
        <source>The plan asks for an installed NCCL {TF_NCCL_VERSION}, but none was found.</source>
        <translation>プランはインストール済みの NCCL {TF_NCCL_VERSION} を指定していますが、見つかりませんでした。</translation>
    </message>
    <message>
        <source>Install NCCL with its development files, or let Bazel download it.</source>
        <translation>NCCL を開発用ファイルとともにインストールするか、Bazel にダウンロードさせてください。</translation>
    </message>
    <message>
        <source>Let Bazel download NCCL</source>
        <translation>Bazel で NCCL をダウンロード</translation>
    </message>
    <message>
        <source>This release needs NCCL-SLA.txt at the top of the NCCL folder, where NVIDIA&apos;s system packages do not put it.</source>
        <translation>このリリースでは NCCL フォルダーの直下に NCCL-SLA.txt が必要ですが、NVIDIA のシステムパッケージはそこに配置しません。</translation>
    </message>
    <message>
        <source>Copy that file into {NCCL_INSTALL_PATH}, or let Bazel download NCCL.</source>
        <translation>そのファイルを {NCCL_INSTALL_PATH} にコピーするか、Bazel に NCCL をダウンロードさせてください。</translation>
    </message>
    <message>
        <source>Free some space, or choose a build folder on a larger disk.</source>
        <translation>空き容量を増やすか、より大きなディスク上のビルドフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Build with one job, and add swap.</source>
        <translation>ジョブ数を 1 にして、スワップを追加してください。</translation>
    </message>
    <message>
        <source>Use one job</source>
        <translation>ジョブ数を 1 に変更</translation>
    </message>
    <message>
        <source>Close large programs, such as web browsers, before building.</source>
        <translation>ビルドの前に、Web ブラウザーなどメモリを多く使うプログラムを終了してください。</translation>
    </message>
    <message>
        <source>Allow at least 2 GB for each job.</source>
        <translation>1 ジョブあたり 2 GB 以上を確保してください。</translation>
    </message>
    <message>
        <source>Use the recommended number</source>
        <translation>推奨のジョブ数を使用</translation>
    </message>
    <message>
        <source>The build runs {build.jobs} jobs on {cpu.cores} cores, which takes more memory and saves no time.</source>
        <translation>{cpu.cores} コアで {build.jobs} 個のジョブを実行しても、メモリを余計に使うだけで速くなりません。</translation>
    </message>
    <message>
        <source>Use at most one job for each core.</source>
        <translation>ジョブ数はコア数以下にしてください。</translation>
    </message>
    <message>
        <source>The compiler flags ask for instructions that the target lacks: {target.exceeded}.</source>
        <translation>コンパイラーフラグが、ターゲットにない命令を指定しています: {target.exceeded}。</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>初期値を使用</translation>
    </message>
    <message>
        <source>The wheel will not use these instruction sets of the target: {target.unused}.</source>
        <translation>wheel はターゲットの次の命令セットを使いません: {target.unused}。</translation>
    </message>
    <message>
        <source>The optimisation flags leave them out, or the compiler is too old for them.</source>
        <translation>最適化フラグに含まれていないか、コンパイラーが古くて対応していません。</translation>
    </message>
    <message>
        <source>Switch those instruction sets off, or build on a machine that has them.</source>
        <translation>それらの命令セットを無効にするか、対応するマシンでビルドしてください。</translation>
    </message>
    <message>
        <source>Try the wheel on the target, or switch those instruction sets off.</source>
        <translation>ターゲットで wheel を試すか、それらの命令セットを無効にしてください。</translation>
    </message>
    <message>
        <source>Give the whole list of flags.</source>
        <translation>フラグの一覧をすべて指定してください。</translation>
    </message>
    <message>
        <source>The result is made for this CPU, and may crash on an older one.</source>
        <translation>ビルド結果はこの CPU 向けのため、古い CPU ではクラッシュする可能性があります。</translation>
    </message>
    <message>
        <source>To run it on another machine, set that machine as the target.</source>
        <translation>別のマシンで実行するには、そのマシンをターゲットに設定してください。</translation>
    </message>
    <message>
        <source>Remove it from the flags, and choose a target instead.</source>
        <translation>フラグから削除し、代わりにターゲットを選んでください。</translation>
    </message>
    <message>
        <source>Add --copt=-mno-sse4.2 to the Bazel flags.</source>
        <translation>Bazel フラグに --copt=-mno-sse4.2 を追加してください。</translation>
    </message>
    <message>
        <source>Turn SSE4.2 off</source>
        <translation>SSE4.2 を無効化</translation>
    </message>
    <message>
        <source>The target&apos;s glibc {target.glibc} is older than the one that comes with the compiler.</source>
        <translation>ターゲットの glibc {target.glibc} は、コンパイラーに付属するものより古いバージョンです。</translation>
    </message>
    <message>
        <source>The wheel will need Python {python.minor}, but the target has {target.python}.</source>
        <translation>wheel には Python {python.minor} が必要ですが、ターゲットは {target.python} です。</translation>
    </message>
    <message>
        <source>Build with the target&apos;s version of Python, or install this one there.</source>
        <translation>ターゲットと同じバージョンの Python でビルドするか、このバージョンをターゲットにインストールしてください。</translation>
    </message>
    <message>
        <source>The compiler or linker was killed, almost certainly because the machine ran out of memory.</source>
        <translation>コンパイラーまたはリンカーが強制終了されました。ほぼ確実にメモリ不足が原因です。</translation>
    </message>
    <message>
        <source>Go on with half the jobs</source>
        <translation>ジョブ数を半減</translation>
    </message>
    <message>
        <source>A tool asked for more memory than the system would give it.</source>
        <translation>ツールが要求したメモリを、システムが割り当てられませんでした。</translation>
    </message>
    <message>
        <source>The system refused another process or thread: a limit on their number, or on memory, was reached.</source>
        <translation>プロセスやスレッドをこれ以上作成できません。その数またはメモリの上限に達しました。</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Java heap is too small for the build graph. Swap alone does not enlarge it.</source>
        <translation>Bazel の Java ヒープが、ビルドグラフに対して小さすぎます。スワップを追加するだけではヒープは増えません。</translation>
    </message>
    <message>
        <source>Make Bazel keep less in memory</source>
        <translation>Bazel のメモリ使用量を削減</translation>
    </message>
    <message>
        <source>Bazel&apos;s server died in mid-build, most often because the machine ran out of memory and the kernel killed it.</source>
        <translation>ビルド中に Bazel のサーバーが異常終了しました。多くの場合、メモリ不足によるカーネルの強制終了が原因です。</translation>
    </message>
    <message>
        <source>Look for “Out of memory” in dmesg, then build again with fewer jobs (--jobs) or more swap. Finished files are kept.</source>
        <translation>dmesg で「Out of memory」を確認し、ジョブ数 (--jobs) を減らすかスワップを増やして再ビルドしてください。コンパイル済みのファイルは残ります。</translation>
    </message>
    <message>
        <source>The disk that holds the build, or the temporary folder, is full.</source>
        <translation>ビルド先または一時フォルダーのディスクがいっぱいです。</translation>
    </message>
    <message>
        <source>Free disk space, or move the build (--output_user_root) and TMPDIR to a larger disk, and build again.</source>
        <translation>空き容量を増やすか、ビルド先 (--output_user_root) と TMPDIR を大きなディスクに移して、再ビルドしてください。</translation>
    </message>
    <message>
        <source>The build reached the limit on open files.</source>
        <translation>同時に開けるファイル数の上限に達しました。</translation>
    </message>
    <message>
        <source>Raise it in the shell that starts the build (ulimit -n 65536), and run bazel shutdown so that the server gets the new limit.</source>
        <translation>ビルドを開始するシェルで上限を引き上げ (ulimit -n 65536)、サーバーに反映させるため bazel shutdown を実行してください。</translation>
    </message>
    <message>
        <source>The remote cache or executor refused the credentials, or does not offer this account that service.</source>
        <translation>リモートキャッシュまたはエグゼキューターが認証情報を拒否したか、このアカウントではそのサービスを利用できません。</translation>
    </message>
    <message>
        <source>Correct the user and password or token, and check the account&apos;s rights; or build without the server.</source>
        <translation>ユーザー名とパスワードまたはトークンを修正し、アカウントの権限を確認してください。または、サーバーを使わずにビルドしてください。</translation>
    </message>
    <message>
        <source>The remote server and this Bazel share no version of the remote API.</source>
        <translation>リモートサーバーとこの Bazel に、共通のリモート API バージョンがありません。</translation>
    </message>
    <message>
        <source>Use a server version that suits this Bazel, reach the cache over HTTP, or build without it.</source>
        <translation>この Bazel に合うバージョンのサーバーを使うか、キャッシュに HTTP で接続するか、サーバーを使わずにビルドしてください。</translation>
    </message>
    <message>
        <source>The remote cache or executor cannot be reached.</source>
        <translation>リモートキャッシュまたはエグゼキューターに接続できません。</translation>
    </message>
    <message>
        <source>Check its address, port and scheme (grpc or grpcs) and that it is running, or build without it.</source>
        <translation>アドレス、ポート、スキーム (grpc または grpcs) と稼働状況を確認するか、サーバーを使わずにビルドしてください。</translation>
    </message>
    <message>
        <source>The remote cache or executor cannot be reached, or refuses this Bazel.</source>
        <translation>リモートキャッシュまたはエグゼキューターに接続できないか、この Bazel が拒否されています。</translation>
    </message>
    <message>
        <source>Check its address and credentials, or build without it.</source>
        <translation>アドレスと認証情報を確認するか、サーバーを使わずにビルドしてください。</translation>
    </message>
    <message>
        <source>The container engine&apos;s service is not running.</source>
        <translation>コンテナーエンジンのサービスが起動していません。</translation>
    </message>
    <message>
        <source>Start it (systemctl start docker), and check DOCKER_HOST or CONTAINER_HOST.</source>
        <translation>サービスを起動し (systemctl start docker)、DOCKER_HOST または CONTAINER_HOST を確認してください。</translation>
    </message>
    <message>
        <source>The container image does not exist for this platform, or needs a login.</source>
        <translation>このプラットフォーム向けのコンテナーイメージが存在しないか、ログインが必要です。</translation>
    </message>
    <message>
        <source>The container engine cannot give the container a GPU.</source>
        <translation>コンテナーエンジンがコンテナーに GPU を割り当てられません。</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver and Container Toolkit; then restart Docker, or for Podman run nvidia-ctk cdi generate.</source>
        <translation>NVIDIA ドライバーと Container Toolkit をインストールしてから、Docker を再起動してください。Podman の場合は nvidia-ctk cdi generate を実行してください。</translation>
    </message>
    <message>
        <source>This user cannot run rootless containers.</source>
        <translation>このユーザーはルートレスコンテナーを実行できません。</translation>
    </message>
    <message>
        <source>Install uidmap, give the user ranges in /etc/subuid and /etc/subgid, allow user namespaces, and run podman system migrate.</source>
        <translation>uidmap をインストールし、/etc/subuid と /etc/subgid でユーザーに範囲を割り当て、ユーザー名前空間を許可してから、podman system migrate を実行してください。</translation>
    </message>
    <message>
        <source>A download failed because the server could not be reached, or the connection broke.</source>
        <translation>サーバーに接続できないか接続が切れたため、ダウンロードに失敗しました。</translation>
    </message>
    <message>
        <source>An archive that this release needs is no longer served at any of its addresses (URLs).</source>
        <translation>このリリースに必要なアーカイブが、どのアドレス (URL) でも配布されなくなっています。</translation>
    </message>
    <message>
        <source>This Bazel is older than this TensorFlow release needs, or reports its version in a way that the release misreads.</source>
        <translation>この Bazel は TensorFlow リリースの要件より古いか、バージョンの表記をリリース側が正しく読み取れません。</translation>
    </message>
    <message>
        <source>The Bazel version that this source asks for is not installed.</source>
        <translation>このソースが要求するバージョンの Bazel がインストールされていません。</translation>
    </message>
    <message>
        <source>Install that version, or Bazelisk, which fetches it.</source>
        <translation>そのバージョンか、それを自動で取得する Bazelisk をインストールしてください。</translation>
    </message>
    <message>
        <source>Bazel does not accept the option {option}: it is mistyped, or belongs to another Bazel version.</source>
        <translation>Bazel がオプション {option} を受け付けません。入力ミスか、別のバージョンの Bazel のオプションです。</translation>
    </message>
    <message>
        <source>If the option is yours, correct it. If it comes from the source&apos;s .bazelrc, use the Bazel version of that release.</source>
        <translation>自分で指定したオプションなら修正してください。ソースの .bazelrc にあるものなら、そのリリース用の Bazel を使ってください。</translation>
    </message>
    <message>
        <source>No .bazelrc that Bazel read defines --config={name}.</source>
        <translation>Bazel が読み込んだどの .bazelrc にも --config={name} が定義されていません。</translation>
    </message>
    <message>
        <source>Bazel was started outside the source tree.</source>
        <translation>Bazel がソースツリーの外で起動されました。</translation>
    </message>
    <message>
        <source>Remove the install folder that this line names; Bazel unpacks it again.</source>
        <translation>この行にあるインストールフォルダーを削除してください。Bazel が展開し直します。</translation>
    </message>
    <message>
        <source>Build without it: --spawn_strategy=standalone --genrule_strategy=standalone.</source>
        <translation>サンドボックスなしでビルドしてください: --spawn_strategy=standalone --genrule_strategy=standalone</translation>
    </message>
    <message>
        <source>Build without the sandbox</source>
        <translation>サンドボックスを無効化</translation>
    </message>
    <message>
        <source>Correct the setting that this line names, and configure again.</source>
        <translation>この行にある設定を修正して、configure をやり直してください。</translation>
    </message>
    <message>
        <source>A script has Windows line endings.</source>
        <translation>スクリプトの改行コードが Windows 形式です。</translation>
    </message>
    <message>
        <source>Check the source out again with git config core.autocrlf false.</source>
        <translation>git config core.autocrlf false を設定して、ソースをチェックアウトし直してください。</translation>
    </message>
    <message>
        <source>The installed NumPy is too new for this release: 1.19, 1.24 and 2.0 each changed what older code relies on.</source>
        <translation>インストール済みの NumPy は、このリリースには新しすぎます。1.19、1.24、2.0 のそれぞれで、古いコードが依存する仕様が変わりました。</translation>
    </message>
    <message>
        <source>The NumPy that is loaded does not match the NumPy that the code was compiled against.</source>
        <translation>読み込まれた NumPy が、コンパイル時の NumPy と一致しません。</translation>
    </message>
    <message>
        <source>The build imports {module}, which is not installed in its Python.</source>
        <translation>ビルドがインポートする {module} が、その Python にインストールされていません。</translation>
    </message>
    <message>
        <source>Python was started inside TensorFlow&apos;s source directory, so the unbuilt sources hide the installed package.</source>
        <translation>TensorFlow のソースディレクトリ内で Python を起動したため、未ビルドのソースがインストール済みのパッケージより優先されています。</translation>
    </message>
    <message>
        <source>Change to a directory outside the source tree and import again.</source>
        <translation>ソースツリーの外のディレクトリに移動して、インポートし直してください。</translation>
    </message>
    <message>
        <source>Python took tensorflow from the current directory, which is the unbuilt source tree, in place of the installed package.</source>
        <translation>Python がインストール済みのパッケージではなく、カレントディレクトリ (未ビルドのソースツリー) の tensorflow を読み込みました。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s native module did not load: Python runs inside the source directory, a library that it needs is missing, or the installation is incomplete.</source>
        <translation>TensorFlow のネイティブモジュールを読み込めませんでした。ソースディレクトリ内で Python を実行しているか、必要なライブラリがないか、インストールが不完全です。</translation>
    </message>
    <message>
        <source>Import from a directory outside the source tree. If it still fails, run ldd on the installed _pywrap_tensorflow library, and install the wheel again.</source>
        <translation>ソースツリーの外のディレクトリでインポートしてください。それでも失敗する場合は、インストール済みの _pywrap_tensorflow ライブラリを ldd で調べ、wheel を再インストールしてください。</translation>
    </message>
    <message>
        <source>Install setuptools or python3-distutils, or use an older Python that this release supports.</source>
        <translation>setuptools または python3-distutils をインストールするか、このリリースが対応する古い Python を使ってください。</translation>
    </message>
    <message>
        <source>Python cannot find the module {module}.</source>
        <translation>Python がモジュール {module} を見つけられません。</translation>
    </message>
    <message>
        <source>The wheel or setuptools package is missing, or of an unsuitable version, in the Python that packages the build.</source>
        <translation>パッケージ化に使う Python に wheel または setuptools パッケージがないか、バージョンが適切ではありません。</translation>
    </message>
    <message>
        <source>This release does not support the chosen Python version.</source>
        <translation>このリリースは、選択したバージョンの Python に対応していません。</translation>
    </message>
    <message>
        <source>Choose a Python version that it supports (from 2.17, with --repo_env=HERMETIC_PYTHON_VERSION), or a release that supports yours.</source>
        <translation>対応するバージョンの Python を選ぶか (2.17 以降は --repo_env=HERMETIC_PYTHON_VERSION で指定)、使いたい Python に対応するリリースを選んでください。</translation>
    </message>
    <message>
        <source>The enum34 package hides Python 3&apos;s own enum module.</source>
        <translation>enum34 パッケージが、Python 3 標準の enum モジュールより優先されています。</translation>
    </message>
    <message>
        <source>Run pip uninstall enum34.</source>
        <translation>pip uninstall enum34 を実行してください。</translation>
    </message>
    <message>
        <source>The installed protobuf package is too new for the generated code in this release.</source>
        <translation>インストール済みの protobuf パッケージは、このリリースの生成コードには新しすぎます。</translation>
    </message>
    <message>
        <source>The installed protobuf package is older than the generated code needs.</source>
        <translation>インストール済みの protobuf パッケージは、生成コードの要件より古いバージョンです。</translation>
    </message>
    <message>
        <source>Upgrade protobuf to the version that the wheel asks for, and remove any older copy that hides it.</source>
        <translation>protobuf を wheel が要求するバージョンに更新し、先に読み込まれる古いものがあれば削除してください。</translation>
    </message>
    <message>
        <source>The tags in the wheel&apos;s file name do not match this Python or platform.</source>
        <translation>wheel のファイル名のタグが、この Python またはプラットフォームと一致しません。</translation>
    </message>
    <message>
        <source>pip found no version of {name} for this Python and platform.</source>
        <translation>この Python とプラットフォームで使える {name} を、pip が見つけられませんでした。</translation>
    </message>
    <message>
        <source>Upgrade pip, install the development libraries that it needs (libhdf5-dev for h5py), or use a Python version that has a wheel.</source>
        <translation>pip を更新するか、必要な開発用ライブラリ (h5py なら libhdf5-dev) をインストールするか、wheel が提供されているバージョンの Python を使ってください。</translation>
    </message>
    <message>
        <source>The system&apos;s Python does not let pip install into it, or cannot make a virtual environment.</source>
        <translation>システムの Python が pip でのインストールを許可していないか、仮想環境を作成できません。</translation>
    </message>
    <message>
        <source>Install python3-venv and work in a virtual environment.</source>
        <translation>python3-venv をインストールし、仮想環境で作業してください。</translation>
    </message>
    <message>
        <source>Packaging runs patchelf, which is not in a folder that the step can see.</source>
        <translation>パッケージ化で使う patchelf が、そのステップから見えるフォルダーにありません。</translation>
    </message>
    <message>
        <source>Install patchelf system-wide (in /usr/bin), and build the wheel again.</source>
        <translation>patchelf をシステム全体 (/usr/bin) にインストールし、wheel を再ビルドしてください。</translation>
    </message>
    <message>
        <source>From 2.17 the wheel is a Bazel target, and build_pip_package is no longer run by hand.</source>
        <translation>2.17 以降、wheel は Bazel ターゲットになり、build_pip_package を手動で実行することはなくなりました。</translation>
    </message>
    <message>
        <source>Build //tensorflow/tools/pip_package:wheel; the wheel lands in bazel-bin/tensorflow/tools/pip_package/wheel_house.</source>
        <translation>//tensorflow/tools/pip_package:wheel をビルドしてください。wheel は bazel-bin/tensorflow/tools/pip_package/wheel_house に出力されます。</translation>
    </message>
    <message>
        <source>The wheel needs a newer glibc or libstdc++ than the manylinux tag that auditwheel was asked for allows.</source>
        <translation>wheel には、auditwheel に指定した manylinux タグの許容範囲より新しい glibc または libstdc++ が必要です。</translation>
    </message>
    <message>
        <source>Ask auditwheel for a newer tag (--plat), or build in a container of an older distribution.</source>
        <translation>auditwheel に新しいタグを指定するか (--plat)、古いディストリビューションのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>The build cannot use the Python that it was given.</source>
        <translation>指定された Python をビルドに使えません。</translation>
    </message>
    <message>
        <source>Configure again with a Python that the release supports, with its headers and NumPy, and check that it starts without warnings.</source>
        <translation>リリースが対応する Python (ヘッダーと NumPy を含む) で configure をやり直し、その Python が警告なしで起動することを確認してください。</translation>
    </message>
    <message>
        <source>A compute capability was asked for that this CUDA toolkit or Clang cannot compile for.</source>
        <translation>この CUDA ツールキットまたは Clang ではコンパイルできない Compute Capability が指定されています。</translation>
    </message>
    <message>
        <source>Use the cuDNN that was found</source>
        <translation>見つかった cuDNN を使用</translation>
    </message>
    <message>
        <source>TensorRT support is on, but TensorRT&apos;s headers or libraries were not found in the version asked for.</source>
        <translation>TensorRT が有効ですが、指定したバージョンのヘッダーまたはライブラリが見つかりませんでした。</translation>
    </message>
    <message>
        <source>The build expects NCCL&apos;s licence file at the top of the NCCL folder, and packaged NCCL keeps it elsewhere.</source>
        <translation>ビルドは NCCL フォルダーの直下にライセンスファイルがあることを前提としますが、パッケージ版の NCCL では別の場所にあります。</translation>
    </message>
    <message>
        <source>Use the toolkit that was found</source>
        <translation>見つかったツールキットを使用</translation>
    </message>
    <message>
        <source>A CUDA wheel was asked for without the configuration that keeps the downloaded CUDA libraries out of it.</source>
        <translation>ダウンロードした CUDA ライブラリを wheel に含めないための設定なしで、CUDA 版の wheel をビルドしようとしています。</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel to the bazel build command.</source>
        <translation>bazel build コマンドに --config=cuda_wheel を追加してください。</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel</source>
        <translation>--config=cuda_wheel を追加</translation>
    </message>
    <message>
        <source>This release cannot download the CUDA or cuDNN version that was asked for.</source>
        <translation>このリリースでは、指定したバージョンの CUDA または cuDNN をダウンロードできません。</translation>
    </message>
    <message>
        <source>Use the tested versions</source>
        <translation>テスト済みのバージョンを使用</translation>
    </message>
    <message>
        <source>This compiler has no -march=native for this processor. On POWER the option is -mcpu.</source>
        <translation>このコンパイラーは、このプロセッサーでは -march=native を使えません。POWER では -mcpu を使います。</translation>
    </message>
    <message>
        <source>Use -mcpu=native</source>
        <translation>-mcpu=native を使用</translation>
    </message>
    <message>
        <source>Leave those kernels out</source>
        <translation>該当するカーネルを除外</translation>
    </message>
    <message>
        <source>The compiler does not know a processor or instruction set named in the flags: it is too old, or the flag is for another architecture.</source>
        <translation>フラグで指定したプロセッサーまたは命令セットを、コンパイラーが認識しません。コンパイラーが古いか、別のアーキテクチャ用のフラグです。</translation>
    </message>
    <message>
        <source>Use recommended flags and compiler</source>
        <translation>推奨のフラグとコンパイラーを使用</translation>
    </message>
    <message>
        <source>The assembler (binutils) does not know an instruction in the code: it is too old, or the flags name another processor.</source>
        <translation>コード中の命令をアセンブラー (binutils) が認識しません。アセンブラーが古いか、フラグで別のプロセッサーを指定しています。</translation>
    </message>
    <message>
        <source>The code uses instructions that the optimisation flags do not turn on.</source>
        <translation>最適化フラグで有効になっていない命令をコードが使っています。</translation>
    </message>
    <message>
        <source>The compiler gives a warning ({warning}) in code that is compiled with warnings as errors; newer compilers warn about more.</source>
        <translation>警告をエラーとして扱うコードで、警告 ({warning}) が出ました。新しいコンパイラーほど警告が増えます。</translation>
    </message>
    <message>
        <source>Turn that warning off</source>
        <translation>その警告を無効化</translation>
    </message>
    <message>
        <source>glibc 2.30 and later declare gettid, which the bundled gRPC defines too.</source>
        <translation>glibc 2.30 以降が宣言する gettid を、同梱の gRPC も定義しています。</translation>
    </message>
    <message>
        <source>The bundled BoringSSL defines its SHA-1 routine twice on POWER.</source>
        <translation>POWER では、同梱の BoringSSL が SHA-1 ルーチンを二重に定義します。</translation>
    </message>
    <message>
        <source>Apply the BoringSSL patch for ppc64le (this wizard has it), or use a newer release.</source>
        <translation>ppc64le 用の BoringSSL パッチ (このウィザードに付属) を適用するか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Turn MKL off</source>
        <translation>MKL を無効化</translation>
    </message>
    <message>
        <source>The compiler cannot find the header {header}.</source>
        <translation>コンパイラーがヘッダー {header} を見つけられません。</translation>
    </message>
    <message>
        <source>For a system library&apos;s header, install its development package. Otherwise use a release tag without overridden or system libraries, run bazel clean --expunge and configure again.</source>
        <translation>システムライブラリのヘッダーなら、開発用パッケージをインストールしてください。それ以外の場合は、ライブラリの差し替えやシステムライブラリなしでリリースタグを使い、bazel clean --expunge の後に configure をやり直してください。</translation>
    </message>
    <message>
        <source>The build runs {program}, which is not installed or not on its PATH.</source>
        <translation>ビルドが実行する {program} がインストールされていないか、PATH 上にありません。</translation>
    </message>
    <message>
        <source>A program or wheel was built against a newer glibc than this system has.</source>
        <translation>プログラムまたは wheel が、このシステムより新しい glibc でビルドされています。</translation>
    </message>
    <message>
        <source>The linker cannot find the library lib{name}.</source>
        <translation>リンカーがライブラリ lib{name} を見つけられません。</translation>
    </message>
    <message>
        <source>This old glibc keeps the function in librt, which is not linked.</source>
        <translation>この古い glibc では関数が librt にありますが、リンクされていません。</translation>
    </message>
    <message>
        <source>Add --linkopt=-lrt and --host_linkopt=-lrt.</source>
        <translation>--linkopt=-lrt と --host_linkopt=-lrt を追加してください。</translation>
    </message>
    <message>
        <source>Link librt</source>
        <translation>librt をリンク</translation>
    </message>
    <message>
        <source>The maths library, libm, is not linked.</source>
        <translation>数学ライブラリ libm がリンクされていません。</translation>
    </message>
    <message>
        <source>Add --linkopt=-lm and --host_linkopt=-lm.</source>
        <translation>--linkopt=-lm と --host_linkopt=-lm を追加してください。</translation>
    </message>
    <message>
        <source>Link libm</source>
        <translation>libm をリンク</translation>
    </message>
    <message>
        <source>This processor&apos;s atomic operations are in libatomic, which is not linked.</source>
        <translation>このプロセッサーのアトミック操作は libatomic にありますが、リンクされていません。</translation>
    </message>
    <message>
        <source>Add --linkopt=-latomic and --host_linkopt=-latomic.</source>
        <translation>--linkopt=-latomic と --host_linkopt=-latomic を追加してください。</translation>
    </message>
    <message>
        <source>Link libatomic</source>
        <translation>libatomic をリンク</translation>
    </message>
    <message>
        <source>The shared library {library} cannot be found at run time.</source>
        <translation>実行時に共有ライブラリ {library} が見つかりません。</translation>
    </message>
    <message>
        <source>A library that needs static thread-local storage was loaded too late.</source>
        <translation>静的なスレッドローカルストレージを必要とするライブラリの読み込みが遅すぎました。</translation>
    </message>
    <message>
        <source>Import tensorflow first, or name the library of this line in LD_PRELOAD.</source>
        <translation>tensorflow を最初にインポートするか、この行のライブラリを LD_PRELOAD に指定してください。</translation>
    </message>
    <message>
        <source>The linker finds no definition of a symbol: a library is missing from the link, or was built with another compiler or C++ ABI.</source>
        <translation>リンカーがシンボルの定義を見つけられません。リンクするライブラリが足りないか、別のコンパイラーや C++ ABI でビルドされています。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is older than the CUDA runtime that TensorFlow was built against.</source>
        <translation>NVIDIA ドライバーが、TensorFlow のビルドに使った CUDA ランタイムより古いバージョンです。</translation>
    </message>
    <message>
        <source>Upgrade the driver, or build against a CUDA version no newer than the one that nvidia-smi shows.</source>
        <translation>ドライバーを更新するか、nvidia-smi が表示するバージョン以下の CUDA でビルドしてください。</translation>
    </message>
    <message>
        <source>Keep a single cuDNN installed, or put the right one first on LD_LIBRARY_PATH, or build again against the loaded one.</source>
        <translation>cuDNN を 1 つだけ残すか、正しいものを LD_LIBRARY_PATH の先頭に置くか、読み込まれる cuDNN で再ビルドしてください。</translation>
    </message>
    <message>
        <source>The build holds no code for this GPU&apos;s compute capability.</source>
        <translation>この GPU の Compute Capability 向けのコードがビルドに含まれていません。</translation>
    </message>
    <message>
        <source>Build again with this GPU&apos;s compute capability in the list.</source>
        <translation>この GPU の Compute Capability をリストに追加して、再ビルドしてください。</translation>
    </message>
    <message>
        <source>The GPU has no free memory.</source>
        <translation>GPU のメモリに空きがありません。</translation>
    </message>
    <message>
        <source>Close the other programs that nvidia-smi lists, set TF_FORCE_GPU_ALLOW_GROWTH=true, or use smaller batches.</source>
        <translation>nvidia-smi に表示される他のプログラムを終了するか、TF_FORCE_GPU_ALLOW_GROWTH=true を設定するか、バッチサイズを小さくしてください。</translation>
    </message>
    <message>
        <source>cuDNN could not start: the GPU has no free memory, or cuDNN does not match the driver or CUDA.</source>
        <translation>cuDNN を初期化できませんでした。GPU のメモリに空きがないか、cuDNN がドライバーまたは CUDA と合っていません。</translation>
    </message>
    <message>
        <source>Set TF_FORCE_GPU_ALLOW_GROWTH=true and close other GPU programs, then check the cuDNN and driver versions.</source>
        <translation>TF_FORCE_GPU_ALLOW_GROWTH=true を設定して GPU を使う他のプログラムを終了し、cuDNN とドライバーのバージョンを確認してください。</translation>
    </message>
    <message>
        <source>XLA cannot find CUDA&apos;s libdevice at run time.</source>
        <translation>実行時に XLA が CUDA の libdevice を見つけられません。</translation>
    </message>
    <message>
        <source>Set XLA_FLAGS=--xla_gpu_cuda_data_dir to the CUDA toolkit&apos;s folder.</source>
        <translation>XLA_FLAGS=--xla_gpu_cuda_data_dir に CUDA ツールキットのフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>TensorFlow runs, but without the GPU: a CUDA library is missing, or the build has no code for this GPU.</source>
        <translation>TensorFlow は動作しますが、GPU を使っていません。CUDA ライブラリが足りないか、この GPU 向けのコードがビルドに含まれていません。</translation>
    </message>
    <message>
        <source>If you want the GPU, install the CUDA and cuDNN versions of the build, and build for this GPU&apos;s compute capability.</source>
        <translation>GPU を使うには、ビルド時と同じバージョンの CUDA と cuDNN をインストールし、この GPU の Compute Capability 向けにビルドしてください。</translation>
    </message>
    <message>
        <source>The process was killed, most often by the kernel for lack of memory.</source>
        <translation>プロセスが強制終了されました。多くの場合、メモリ不足によりカーネルが終了させたものです。</translation>
    </message>
    <message>
        <source>Look for “Out of memory” in dmesg, then use fewer jobs or add swap.</source>
        <translation>dmesg で「Out of memory」を確認し、ジョブ数を減らすかスワップを追加してください。</translation>
    </message>
    <message>
        <source>The source refuses this compiler, platform or configuration: {reason}</source>
        <translation>ソースがこのコンパイラー、プラットフォーム、または構成を受け付けません: {reason}</translation>
    </message>
    <message>
        <source>Change what the message names, or use a release that supports it.</source>
        <translation>メッセージが示す箇所を変更するか、それに対応するリリースを使ってください。</translation>
    </message>
    <message>
        <source>Build a release tag in a new virtual environment, with a Python version that it supports.</source>
        <translation>対応するバージョンの Python を使い、新しい仮想環境でリリースタグをビルドしてください。</translation>
    </message>
    <message>
        <source>TensorFlow crashes as it is imported. Usually a library that it loads was built with another compiler, ABI or version.</source>
        <translation>TensorFlow がインポート時にクラッシュします。通常は、読み込むライブラリのコンパイラー、ABI、またはバージョンの違いが原因です。</translation>
    </message>
    <message>
        <source>Install the wheel into a new virtual environment of the Python version that it was built for.</source>
        <translation>ビルド対象のバージョンの Python で新しい仮想環境を作り、wheel をインストールしてください。</translation>
    </message>
    <message>
        <source>A file that the build needs is not there.</source>
        <translation>ビルドに必要なファイルがありません。</translation>
    </message>
    <message>
        <source>Install or restore the file that this line names. If the build should have made it, use a release tag, run bazel clean --expunge and configure again.</source>
        <translation>この行にあるファイルをインストールまたは復元してください。ビルドで生成されるはずのファイルなら、リリースタグを使い、bazel clean --expunge の後に configure をやり直してください。</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge and build without linker flags of your own. If it recurs, use newer binutils or lld.</source>
        <translation>bazel clean --expunge を実行し、独自のリンカーフラグを付けずにビルドしてください。再発する場合は、新しい binutils または lld を使ってください。</translation>
    </message>
    <message>
        <source>Bazel could not fetch or set up the dependency {name}.</source>
        <translation>Bazel が依存ライブラリ {name} を取得またはセットアップできませんでした。</translation>
    </message>
    <message>
        <source>Build in a new environment, which has that command, or install python-is-python3.</source>
        <translation>このコマンドを備えた専用の環境でビルドするか、python-is-python3 をインストールしてください。</translation>
    </message>
    <message>
        <source>Build in a new environment, or install an older NumPy in this one.</source>
        <translation>専用の環境でビルドするか、この環境に古い NumPy をインストールしてください。</translation>
    </message>
    <message>
        <source>To use the chosen one, turn on “Use this machine&apos;s compiler”.</source>
        <translation>選択したコンパイラーを使うには、「このマシンのコンパイラーを使用」をオンにしてください。</translation>
    </message>
    <message>
        <source>This git is too old for Bazel, which needs its -C option.</source>
        <translation>この git は、-C オプションを必要とする Bazel には古すぎます。</translation>
    </message>
    <message>
        <source>Install libhdf5-dev or hdf5-devel, and install the wheel again.</source>
        <translation>libhdf5-dev または hdf5-devel をインストールし、wheel をインストールし直してください。</translation>
    </message>
    <message>
        <source>Answer no to jemalloc in ./configure (TF_NEED_JEMALLOC=0).</source>
        <translation>./configure で jemalloc に「いいえ」と答えてください (TF_NEED_JEMALLOC=0)。</translation>
    </message>
    <message>
        <source>Turn jemalloc off</source>
        <translation>jemalloc を無効化</translation>
    </message>
    <message>
        <source>The support for a cloud service (AWS, Google Cloud, HDFS, Kafka or Ignite) does not build with this processor or compiler.</source>
        <translation>クラウドサービス (AWS、Google Cloud、HDFS、Kafka、Ignite) のサポートは、このプロセッサーまたはコンパイラーではビルドできません。</translation>
    </message>
    <message>
        <source>Leave it out: add --config=noaws, nogcp, nohdfs, nokafka or noignite, or in older releases answer no in ./configure.</source>
        <translation>その機能を外してください。--config=noaws、nogcp、nohdfs、nokafka、noignite のいずれかを追加するか、古いリリースでは ./configure で「いいえ」と答えます。</translation>
    </message>
    <message>
        <source>GCC refuses a conversion between NEON vector types that this code relies on.</source>
        <translation>このコードが前提とする NEON ベクトル型どうしの変換を、GCC が拒否します。</translation>
    </message>
    <message>
        <source>Add --copt=-flax-vector-conversions, or use a newer release.</source>
        <translation>--copt=-flax-vector-conversions を追加するか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>The compiler took a header installed on the system in place of the version that TensorFlow bundles.</source>
        <translation>コンパイラーが、TensorFlow 同梱のバージョンではなく、システムにインストールされたヘッダーを使いました。</translation>
    </message>
    <message>
        <source>The C++ library cannot reach the C headers: /usr/include was given as an extra include folder, or they are not installed.</source>
        <translation>C++ ライブラリから C のヘッダーを参照できません。/usr/include が追加のインクルードフォルダーに指定されているか、ヘッダーがインストールされていません。</translation>
    </message>
    <message>
        <source>Do not give /usr as the folder of cuDNN or another library, unset CPATH and CPLUS_INCLUDE_PATH, and check that libc6-dev is installed.</source>
        <translation>/usr を cuDNN などのライブラリのフォルダーに指定せず、CPATH と CPLUS_INCLUDE_PATH を解除し、libc6-dev がインストールされていることを確認してください。</translation>
    </message>
    <message>
        <source>Allow missing symbols</source>
        <translation>存在しないシンボルを許可</translation>
    </message>
    <message>
        <source>One of TensorFlow&apos;s own libraries cannot be loaded: it is missing from the wheel or the loader&apos;s path, or was built for another processor.</source>
        <translation>TensorFlow 自身のライブラリを読み込めません。wheel やローダーのパスにないか、別のプロセッサー向けにビルドされています。</translation>
    </message>
    <message>
        <source>The compiler died, most often because the machine ran out of memory.</source>
        <translation>コンパイラーが異常終了しました。多くの場合、マシンのメモリ不足が原因です。</translation>
    </message>
    <message>
        <source>A build step could not start its program: python, another command or a shared library is not on the paths that Bazel passes on.</source>
        <translation>ビルドのステップがプログラムを起動できませんでした。python などのコマンドや共有ライブラリが、Bazel が渡すパスにありません。</translation>
    </message>
    <message>
        <source>Check that python runs (python-is-python3), and pass the paths on with --action_env=PATH and --action_env=LD_LIBRARY_PATH.</source>
        <translation>python を実行できることを確認し (python-is-python3)、--action_env=PATH と --action_env=LD_LIBRARY_PATH でパスを渡してください。</translation>
    </message>
    <message>
        <source>This CMake version does not suit the source.</source>
        <translation>この CMake のバージョンはソースに合いません。</translation>
    </message>
    <message>
        <source>Install the CMake version that this line asks for. With CMake 4, add -DCMAKE_POLICY_VERSION_MINIMUM=3.5.</source>
        <translation>この行が求めるバージョンの CMake をインストールしてください。CMake 4 では -DCMAKE_POLICY_VERSION_MINIMUM=3.5 を追加します。</translation>
    </message>
    <message>
        <source>nvcc rejects an assertion in Abseil that is compiled only when NDEBUG is not defined.</source>
        <translation>NDEBUG が未定義のときだけコンパイルされる Abseil のアサーションを、nvcc が受け付けません。</translation>
    </message>
    <message>
        <source>The build is not allowed to read, write or run a file that it needs.</source>
        <translation>ビルドに必要なファイルの読み取り、書き込み、または実行の権限がありません。</translation>
    </message>
    <message>
        <source>The temporary folder does not exist, or cannot be written.</source>
        <translation>一時フォルダーが存在しないか、書き込めません。</translation>
    </message>
    <message>
        <source>Set TMPDIR and TMP to a folder that exists and has room, run bazel shutdown and build again.</source>
        <translation>TMPDIR と TMP を、存在していて空きのあるフォルダーに設定し、bazel shutdown を実行してからビルドし直してください。</translation>
    </message>
    <message>
        <source>Bazel patches its dependencies with the patch program, which is not installed.</source>
        <translation>Bazel は patch プログラムで依存ライブラリにパッチを適用しますが、インストールされていません。</translation>
    </message>
    <message>
        <source>Install the patch package and build again.</source>
        <translation>patch パッケージをインストールして再ビルドしてください。</translation>
    </message>
    <message>
        <source>Build as the folder&apos;s owner, or run git config --global --add safe.directory with its path.</source>
        <translation>フォルダーの所有者としてビルドするか、そのパスを指定して git config --global --add safe.directory を実行してください。</translation>
    </message>
    <message>
        <source>The repository has no branch, tag or commit of that name, or the clone is too shallow to hold it.</source>
        <translation>リポジトリにその名前のブランチ、タグ、コミットがないか、浅いクローンのため含まれていません。</translation>
    </message>
    <message>
        <source>The step that records the source&apos;s version failed. It needs a working python and, in some projects, a git checkout with its tags.</source>
        <translation>ソースのバージョンを記録するステップが失敗しました。このステップには動作する python と、プロジェクトによってはタグ付きの git チェックアウトが必要です。</translation>
    </message>
    <message>
        <source>Check that python runs, use a git clone with its tags in place of an archive, and run ./configure again.</source>
        <translation>python が動くことを確認し、アーカイブではなくタグ付きの git クローンを使って ./configure をやり直してください。</translation>
    </message>
    <message>
        <source>Start again in a new build folder, from a fresh checkout.</source>
        <translation>新しくチェックアウトし、新しいビルドフォルダーでやり直してください。</translation>
    </message>
    <message>
        <source>git was asked to log in: the address is an SSH one, or the repository is private or gone.</source>
        <translation>git がログインを求められました。SSH のアドレスか、リポジトリが非公開または削除されています。</translation>
    </message>
    <message>
        <source>Bazel could not clone a dependency with git.</source>
        <translation>Bazel が git で依存関係をクローンできませんでした。</translation>
    </message>
    <message>
        <source>Check that git 1.8.5 or later is installed and can reach the repository, through the proxy if there is one.</source>
        <translation>git 1.8.5 以降がインストールされていて、（プロキシがあればそれを経由して）リポジトリに接続できることを確認してください。</translation>
    </message>
    <message>
        <source>The CUDA toolchain of this source has no entry for this processor.</source>
        <translation>このソースの CUDA ツールチェーンに、このプロセッサー向けの項目がありません。</translation>
    </message>
    <message>
        <source>The build asks for both nvcc and Clang as the CUDA compiler: configure chose one, and a --config option the other.</source>
        <translation>ビルドが CUDA コンパイラーとして nvcc と Clang の両方を求めています。configure が一方を、--config オプションがもう一方を選んでいます。</translation>
    </message>
    <message>
        <source>Turn that check off</source>
        <translation>そのチェックを無効化</translation>
    </message>
    <message>
        <source>Bazel cannot make sense of the command: a target or option is mistyped, or was pasted with brackets, long dashes or a stray backslash.</source>
        <translation>Bazel がコマンドを解釈できません。ターゲットやオプションの誤記か、角括弧、長いダッシュ、余分なバックスラッシュが貼り付けられています。</translation>
    </message>
    <message>
        <source>Type it again in the source&apos;s top folder, as bazel build OPTIONS //package:target. Leave out placeholders such as [--config=option].</source>
        <translation>ソースの最上位フォルダーで、bazel build オプション //パッケージ:ターゲット の形で入力し直してください。[--config=option] などのプレースホルダーは除いてください。</translation>
    </message>
    <message>
        <source>Correct that line, build from a path with no spaces, and answer configure&apos;s question about optimisation with compiler flags only, not --config=opt.</source>
        <translation>その行を修正し、空白のないパスでビルドしてください。configure の最適化の質問には、--config=opt ではなくコンパイラーのフラグだけを答えてください。</translation>
    </message>
    <message>
        <source>The file installed as Bazel cannot run here: it is for another processor, was cut short or stripped, or is an error page.</source>
        <translation>Bazel としてインストールされたファイルはここでは実行できません。別のプロセッサー用か、途中で切れたか strip されたか、エラーページです。</translation>
    </message>
    <message>
        <source>Download Bazel again for the architecture that uname -m prints. If there is none, build it from its dist archive.</source>
        <translation>uname -m が示すアーキテクチャ用の Bazel をダウンロードし直してください。なければ dist アーカイブからビルドしてください。</translation>
    </message>
    <message>
        <source>This Bazel binary needs a newer glibc or libstdc++ than the system has.</source>
        <translation>この Bazel バイナリには、システムにあるものより新しい glibc または libstdc++ が必要です。</translation>
    </message>
    <message>
        <source>Build that Bazel version here from its dist archive, with BAZEL_LINKOPTS=-static-libstdc++, or work in a container of a newer distribution.</source>
        <translation>そのバージョンの Bazel を dist アーカイブから BAZEL_LINKOPTS=-static-libstdc++ を付けてここでビルドするか、新しいディストリビューションのコンテナーで作業してください。</translation>
    </message>
    <message>
        <source>Bazel finds no Java (JDK) of a version and architecture that it can use.</source>
        <translation>Bazel が使えるバージョンとアーキテクチャの Java (JDK) が見つかりません。</translation>
    </message>
    <message>
        <source>A path that the build uses holds a space, which this Bazel cannot work with.</source>
        <translation>ビルドで使うパスに空白が含まれており、この Bazel では扱えません。</translation>
    </message>
    <message>
        <source>Move the source, Python or file that this line names to a path with no spaces.</source>
        <translation>この行に示されたソース、Python、またはファイルを、空白のないパスに移動してください。</translation>
    </message>
    <message>
        <source>The Java code that protoc generated does not fit the protobuf library that it is compiled with.</source>
        <translation>protoc が生成した Java コードが、一緒にコンパイルされる protobuf ライブラリと合っていません。</translation>
    </message>
    <message>
        <source>Use protoc and protobuf-java of the same version. To build Bazel, use its dist archive, which holds the generated code.</source>
        <translation>protoc と protobuf-java は同じバージョンを使ってください。Bazel をビルドするには、生成済みのコードを含む dist アーカイブを使ってください。</translation>
    </message>
    <message>
        <source>Run git submodule update --init --recursive, or correct the path in WORKSPACE or --override_repository.</source>
        <translation>git submodule update --init --recursive を実行するか、WORKSPACE または --override_repository のパスを修正してください。</translation>
    </message>
    <message>
        <source>Take that library out of TF_SYSTEM_LIBS, or install its development files and tools. Then run bazel clean --expunge and configure again.</source>
        <translation>そのライブラリを TF_SYSTEM_LIBS から外すか、開発用ファイルとツールをインストールしてください。その後、bazel clean --expunge を実行して configure をやり直してください。</translation>
    </message>
    <message>
        <source>--crosstool_top names the CUDA toolchain by a label that TensorFlow no longer has.</source>
        <translation>--crosstool_top が、TensorFlow にもう存在しないラベルで CUDA ツールチェーンを指定しています。</translation>
    </message>
    <message>
        <source>In the project&apos;s bazel.rc, change it to --crosstool_top=@local_config_cuda//crosstool:toolchain.</source>
        <translation>プロジェクトの bazel.rc で --crosstool_top=@local_config_cuda//crosstool:toolchain に変更してください。</translation>
    </message>
    <message>
        <source>Bazel runs without an option that TensorFlow sets in its own .bazelrc, which is not read when another project embeds it.</source>
        <translation>TensorFlow が自身の .bazelrc で設定するオプションなしで Bazel が実行されています。このファイルは、別のプロジェクトに組み込まれると読まれません。</translation>
    </message>
    <message>
        <source>Add the option that this line names to your .bazelrc, or copy TensorFlow&apos;s .bazelrc into the project.</source>
        <translation>この行に示されたオプションを .bazelrc に追加するか、TensorFlow の .bazelrc をプロジェクトにコピーしてください。</translation>
    </message>
    <message>
        <source>Bazel turned on Clang&apos;s check of header layering, which these build files do not pass.</source>
        <translation>Bazel が Clang のヘッダー階層チェックを有効にしましたが、このビルドファイルはそれを通りません。</translation>
    </message>
    <message>
        <source>Add --features=-layering_check, and with Bazel 6.1 or later also --host_features=-layering_check.</source>
        <translation>--features=-layering_check を追加し、Bazel 6.1 以降では --host_features=-layering_check も追加してください。</translation>
    </message>
    <message>
        <source>Give ./configure the toolkit&apos;s real folder and exact version, after bazel clean --expunge. If it recurs, add this include folder to the CUDA toolchain&apos;s cxx_builtin_include_directory list.</source>
        <translation>bazel clean --expunge の後、./configure にツールキットの実体のフォルダーと正確なバージョンを指定してください。再発する場合は、この include フォルダーを CUDA ツールチェーンの cxx_builtin_include_directory に追加してください。</translation>
    </message>
    <message>
        <source>A script asked a question, and no terminal was there to answer it.</source>
        <translation>スクリプトが質問しましたが、答える端末がありませんでした。</translation>
    </message>
    <message>
        <source>Export the answers as variables, and take the defaults for the rest: yes &apos;&apos; | ./configure.</source>
        <translation>答えを変数として export し、残りは既定値にしてください: yes &apos;&apos; | ./configure。</translation>
    </message>
    <message>
        <source>configure cannot read Bazel&apos;s version: Bazel does not start, or is a development or distribution build that reports none.</source>
        <translation>configure が Bazel のバージョンを読み取れません。Bazel が起動しないか、バージョンを報告しない開発版やディストリビューション版です。</translation>
    </message>
    <message>
        <source>Run bazel version in the source folder, and install the official Bazel release that this source names.</source>
        <translation>ソースフォルダーで bazel version を実行し、このソースが指定する公式の Bazel リリースをインストールしてください。</translation>
    </message>
    <message>
        <source>Install what the last question asked about and answer with its full path and exact version, or answer no to that feature. If the answer was right, use a later release.</source>
        <translation>最後の質問の対象をインストールしてフルパスと正確なバージョンを答えるか、その機能に no と答えてください。回答が正しかった場合は、より新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Check that gcc and g++ run and that --cpu and --config suit the machine, then run bazel clean --expunge and configure again. A newer processor family needs a newer release and Bazel, or its own entry in the toolchain&apos;s files.</source>
        <translation>gcc と g++ が動作し、--cpu と --config がマシンに合っていることを確認してから、bazel clean --expunge を実行して構成し直してください。新しいプロセッサーファミリーには、新しいリリースと Bazel、またはツールチェーンのファイルに専用の項目が必要です。</translation>
    </message>
    <message>
        <source>Build as an ordinary user, or set ignore_root_user_error = True in the workspace&apos;s python_register_toolchains.</source>
        <translation>一般ユーザーでビルドするか、ワークスペースの python_register_toolchains に ignore_root_user_error = True を設定してください。</translation>
    </message>
    <message>
        <source>Run ./configure again with the interpreter&apos;s full path (PYTHON_BIN_PATH) and a site-packages folder that exists (PYTHON_LIB_PATH).</source>
        <translation>インタープリターのフルパス (PYTHON_BIN_PATH) と実在する site-packages フォルダー (PYTHON_LIB_PATH) を指定して ./configure をやり直してください。</translation>
    </message>
    <message>
        <source>A module compiled for one Python version is loaded by another.</source>
        <translation>ある Python バージョン向けにコンパイルされたモジュールを、別のバージョンが読み込んでいます。</translation>
    </message>
    <message>
        <source>Use one Python throughout: for ./configure, as python on PATH, and to install the wheel. After a change, run bazel clean --expunge and configure again.</source>
        <translation>./configure、PATH 上の python、wheel のインストールで同じ Python を使ってください。変更した後は bazel clean --expunge を実行して configure をやり直してください。</translation>
    </message>
    <message>
        <source>The build runs Python 2, which lacks the module {module}.</source>
        <translation>ビルドは Python 2 を実行しており、モジュール {module} がありません。</translation>
    </message>
    <message>
        <source>This environment was made by an old virtualenv, whose site module cannot tell configure where packages are.</source>
        <translation>この環境は古い virtualenv で作られており、site モジュールが configure にパッケージの場所を伝えられません。</translation>
    </message>
    <message>
        <source>Type the environment&apos;s site-packages folder when configure asks (PYTHON_LIB_PATH), or make the environment with python3 -m venv.</source>
        <translation>configure に聞かれたら環境の site-packages フォルダーを入力する (PYTHON_LIB_PATH) か、python3 -m venv で環境を作ってください。</translation>
    </message>
    <message>
        <source>This Python has no TensorFlow: the wheel was not installed, or went into another interpreter or environment.</source>
        <translation>この Python には TensorFlow がありません。wheel が未インストールか、別のインタープリターや環境に入っています。</translation>
    </message>
    <message>
        <source>Python cannot find protobuf: it is not installed, or another package named google hides it.</source>
        <translation>Python が protobuf を見つけられません。未インストールか、google という名前の別のパッケージに隠されています。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s own module {module} is not there: Python runs inside the source directory, another version is installed, or this revision leaves it out.</source>
        <translation>TensorFlow 自身のモジュール {module} がありません。Python をソースディレクトリ内で実行しているか、別のバージョンがインストールされているか、このリビジョンに含まれていません。</translation>
    </message>
    <message>
        <source>Import from a directory outside the source tree. If it still fails, uninstall protobuf and tensorflow, and install the wheel again.</source>
        <translation>ソースツリーの外のディレクトリから import してください。それでも失敗する場合は、protobuf と tensorflow をアンインストールして wheel を再インストールしてください。</translation>
    </message>
    <message>
        <source>List the output folder (from 2.17, bazel-bin/tensorflow/tools/pip_package/wheel_house) and give pip the name found there. If it is empty, package again.</source>
        <translation>出力フォルダー (2.17 以降は bazel-bin/tensorflow/tools/pip_package/wheel_house) を確認し、そこにある名前を pip に渡してください。空の場合はパッケージ化をやり直してください。</translation>
    </message>
    <message>
        <source>This pip is too old, missing or broken, or too new for its Python.</source>
        <translation>この pip は古すぎるか、存在しないか、壊れているか、Python に対して新しすぎます。</translation>
    </message>
    <message>
        <source>In a virtual environment, install the newest pip that this Python supports (below 21 for Python 2.7 and 3.5), and run it as python -m pip.</source>
        <translation>仮想環境で、この Python が対応する最新の pip (Python 2.7 と 3.5 では 21 未満) をインストールし、python -m pip として実行してください。</translation>
    </message>
    <message>
        <source>Keep the wheel&apos;s file name, and install it with an up-to-date pip of the Python version in that name. To build for another version, configure with it; from 2.14 set TF_PYTHON_VERSION, or HERMETIC_PYTHON_VERSION from 2.17.</source>
        <translation>wheel のファイル名は変えず、その名前にある Python バージョンの最新の pip でインストールしてください。別のバージョン向けにビルドするには、そのバージョンで configure します。2.14 以降は TF_PYTHON_VERSION、2.17 以降は HERMETIC_PYTHON_VERSION を設定します。</translation>
    </message>
    <message>
        <source>Upgrade pip, check that it reaches its index, and use a Python version that the release supports. If the package does not exist for this platform, or is a nightly one, install the wheel with --no-deps and the rest by hand.</source>
        <translation>pip を更新し、インデックスに接続できることを確認して、リリースが対応する Python を使ってください。このプラットフォーム向けのパッケージがないか nightly 版の場合は、wheel を --no-deps でインストールし、残りを手動で入れてください。</translation>
    </message>
    <message>
        <source>Upgrade pip and setuptools, install what that package needs to compile, or use a Python version that the release supports.</source>
        <translation>pip と setuptools を更新するか、そのパッケージのコンパイルに必要なものをインストールするか、リリースが対応する Python バージョンを使ってください。</translation>
    </message>
    <message>
        <source>Make the requirements_lock file again with the release&apos;s requirements updater, for your Python version.</source>
        <translation>リリースの requirements 更新ツールで、お使いの Python バージョン向けに requirements_lock ファイルを作り直してください。</translation>
    </message>
    <message>
        <source>The build could not install {name}, a Python package that it pins: there is no wheel for this Python and processor, or pip cannot reach its index.</source>
        <translation>ビルドがバージョンを固定している Python パッケージ {name} をインストールできませんでした。この Python とプロセッサー向けの wheel がないか、pip がインデックスに接続できません。</translation>
    </message>
    <message>
        <source>Check pip&apos;s network and proxy. Otherwise install what the package needs to compile, or change its version in the requirements_lock file of your Python.</source>
        <translation>pip のネットワークとプロキシを確認してください。問題がなければ、そのパッケージのコンパイルに必要なものをインストールするか、使用する Python の requirements_lock ファイルでバージョンを変更してください。</translation>
    </message>
    <message>
        <source>build_pip_package was run without the folder to write the wheel to.</source>
        <translation>wheel の出力先フォルダーを指定せずに build_pip_package が実行されました。</translation>
    </message>
    <message>
        <source>Give the folder as its argument: build_pip_package /tmp/tensorflow_pkg.</source>
        <translation>フォルダーを引数に指定してください: build_pip_package /tmp/tensorflow_pkg。</translation>
    </message>
    <message>
        <source>A file is dated before 1980, which a wheel cannot record.</source>
        <translation>1980 年より前の日付のファイルがあり、wheel には記録できません。</translation>
    </message>
    <message>
        <source>Set SOURCE_DATE_EPOCH=315532800 or later, and package again.</source>
        <translation>SOURCE_DATE_EPOCH を 315532800 以上に設定して、パッケージ化をやり直してください。</translation>
    </message>
    <message>
        <source>Uninstall them all, nightly ones too, or use a new virtual environment. Build there, and install only the versions that the wheel asks for, from outside the source tree.</source>
        <translation>nightly 版も含めてすべてアンインストールするか、新しい仮想環境を使ってください。そこでビルドし、ソースツリーの外から wheel が求めるバージョンだけをインストールしてください。</translation>
    </message>
    <message>
        <source>auditwheel cannot find {library}, which the wheel needs.</source>
        <translation>auditwheel が、wheel に必要な {library} を見つけられません。</translation>
    </message>
    <message>
        <source>Add its folder to LD_LIBRARY_PATH, or leave it out with --exclude if the user&apos;s system or another package provides it.</source>
        <translation>そのフォルダーを LD_LIBRARY_PATH に追加するか、利用者のシステムや別のパッケージが提供するなら --exclude で除外してください。</translation>
    </message>
    <message>
        <source>CUDA 9.1 moved math_functions.hpp into include/crt, where the bundled Eigen does not look.</source>
        <translation>CUDA 9.1 で math_functions.hpp が include/crt に移動しましたが、同梱の Eigen はそこを探しません。</translation>
    </message>
    <message>
        <source>Link include/crt/math_functions.hpp into the toolkit&apos;s include folder, or use CUDA 9.0 or a newer release.</source>
        <translation>include/crt/math_functions.hpp をツールキットの include フォルダーにリンクするか、CUDA 9.0 または新しいリリースを使用してください。</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested Clang and CUDA with --config=cuda, give the toolkit with --copt=--cuda-path=, or compile CUDA code with nvcc.</source>
        <translation>リリースでテスト済みの Clang と CUDA を --config=cuda で使用するか、--copt=--cuda-path= でツールキットを指定するか、CUDA コードを nvcc でコンパイルしてください。</translation>
    </message>
    <message>
        <source>NVIDIA offers no download of this CUDA part for this processor, in the version asked for.</source>
        <translation>NVIDIA は、このプロセッサー向けには指定バージョンのこの CUDA コンポーネントを配布していません。</translation>
    </message>
    <message>
        <source>Choose another CUDA or cuDNN version, or name installed copies in LOCAL_CUDA_PATH, LOCAL_CUDNN_PATH and LOCAL_NCCL_PATH.</source>
        <translation>別の CUDA または cuDNN のバージョンを選ぶか、インストール済みのものを LOCAL_CUDA_PATH、LOCAL_CUDNN_PATH、LOCAL_NCCL_PATH に指定してください。</translation>
    </message>
    <message>
        <source>The nvcc of the first CUDA 10.1 release has a bug that breaks this header of Protocol Buffers.</source>
        <translation>CUDA 10.1 の最初のリリースの nvcc には、Protocol Buffers のこのヘッダーを正しく処理できないバグがあります。</translation>
    </message>
    <message>
        <source>Use CUDA 10.1 Update 1 or later, or CUDA 10.0.</source>
        <translation>CUDA 10.1 Update 1 以降、または CUDA 10.0 を使用してください。</translation>
    </message>
    <message>
        <source>The ROCm code does not build. Each release or branch fits only a few ROCm versions.</source>
        <translation>ROCm のコードをビルドできません。各リリースやブランチが対応する ROCm のバージョンはわずかです。</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s GPU delegate lacks EGL or OpenGL ES, or the X11 headers that EGL includes redefine its names, such as Status.</source>
        <translation>TensorFlow Lite の GPU デリゲートに EGL または OpenGL ES がないか、EGL が取り込む X11 のヘッダーが Status などの名前を再定義しています。</translation>
    </message>
    <message>
        <source>Install libegl-dev and libgles-dev for the target, link both, and add --copt=-DEGL_NO_X11 --copt=-DMESA_EGL_NO_X11_HEADERS. For OpenCL alone, add --copt=-DCL_DELEGATE_NO_GL.</source>
        <translation>ターゲット用の libegl-dev と libgles-dev をインストールして両方をリンクし、--copt=-DEGL_NO_X11 --copt=-DMESA_EGL_NO_X11_HEADERS を追加してください。OpenCL だけを使う場合は --copt=-DCL_DELEGATE_NO_GL を追加します。</translation>
    </message>
    <message>
        <source>nvcc cannot read ARM&apos;s vector types, which Abseil, Eigen or glibc 2.38 and later include in GPU code.</source>
        <translation>nvcc は ARM のベクトル型を読めませんが、Abseil、Eigen、または glibc 2.38 以降がそれを GPU コードに取り込みます。</translation>
    </message>
    <message>
        <source>nvcc cannot use the host compiler that it was given, or a flag of your own confuses it.</source>
        <translation>nvcc が指定されたホストコンパイラーを使用できないか、独自のフラグを誤って解釈しています。</translation>
    </message>
    <message>
        <source>Build a release tag with its tested CUDA and compiler. If Clang compiles the CUDA code, try nvcc in its place (TF_CUDA_CLANG=0).</source>
        <translation>リリースタグをテスト済みの CUDA とコンパイラーでビルドしてください。CUDA コードを Clang でコンパイルしている場合は、代わりに nvcc を試してください（TF_CUDA_CLANG=0）。</translation>
    </message>
    <message>
        <source>The bundled oneDNN, which even a build without MKL uses, does not compile with this compiler or for this processor.</source>
        <translation>MKL なしのビルドでも使われる同梱の oneDNN が、このコンパイラーで、またはこのプロセッサー向けにコンパイルできません。</translation>
    </message>
    <message>
        <source>nGraph support is on, and does not build in this release.</source>
        <translation>nGraph サポートが有効ですが、このリリースではビルドできません。</translation>
    </message>
    <message>
        <source>Build without --config=ngraph, and answer no to nGraph in ./configure.</source>
        <translation>--config=ngraph なしでビルドし、./configure で nGraph に no と回答してください。</translation>
    </message>
    <message>
        <source>XLA&apos;s copy of LLVM is not set up for this processor, or for the host of a cross build.</source>
        <translation>XLA に同梱の LLVM が、このプロセッサー、またはクロスビルドのホスト向けに設定されていません。</translation>
    </message>
    <message>
        <source>Build without XLA (TF_ENABLE_XLA=0, --define=with_xla_support=false), add this processor&apos;s LLVM target to the rule&apos;s deps, or use a newer release.</source>
        <translation>XLA なしでビルドするか（TF_ENABLE_XLA=0、--define=with_xla_support=false）、このプロセッサーの LLVM ターゲットをルールの deps に追加するか、新しいリリースを使用してください。</translation>
    </message>
    <message>
        <source>Leave XNNPACK out (--define=tflite_with_xnnpack=false; in CMake, -DTFLITE_ENABLE_XNNPACK=OFF), give a usual name such as aarch64 or armv7 (--cpu, CMAKE_SYSTEM_PROCESSOR), or use a newer release.</source>
        <translation>XNNPACK を外すか（--define=tflite_with_xnnpack=false、CMake では -DTFLITE_ENABLE_XNNPACK=OFF）、aarch64 や armv7 などの一般的な名前を指定するか（--cpu、CMAKE_SYSTEM_PROCESSOR）、新しいリリースを使用してください。</translation>
    </message>
    <message>
        <source>The Android NDK, or the API level chosen for it, lacks what this release needs.</source>
        <translation>Android NDK、または選択した API レベルに、このリリースが必要とするものがありません。</translation>
    </message>
    <message>
        <source>Configure again with the NDK version that the release recommends, and an NDK API level of 21 or higher.</source>
        <translation>リリースが推奨する NDK のバージョンと、21 以上の NDK API レベルで構成し直してください。</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_arm_{set}=false, or use a newer compiler and binutils. In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>--define=xnn_enable_arm_{set}=false を追加するか、新しいコンパイラーと binutils を使用してください。CMake では -DTFLITE_ENABLE_XNNPACK=OFF を追加します。</translation>
    </message>
    <message>
        <source>Use one ABI throughout: with gnueabihf, -mfloat-abi=hard -mfpu=neon-vfpv4, and no softfp in any build file. For ARMv6, use -marm -mfpu=vfp and a toolchain made for it.</source>
        <translation>全体で 1 つの ABI を使用してください。gnueabihf では -mfloat-abi=hard -mfpu=neon-vfpv4 とし、ビルドファイルから softfp を除きます。ARMv6 では -marm -mfpu=vfp と専用のツールチェーンを使用します。</translation>
    </message>
    <message>
        <source>This release&apos;s build file for libpng leaves out its NEON or VSX sources.</source>
        <translation>このリリースの libpng のビルドファイルに、NEON または VSX のソースが含まれていません。</translation>
    </message>
    <message>
        <source>Leave that code out</source>
        <translation>そのコードを除外</translation>
    </message>
    <message>
        <source>The code is compiled as a newer C or C++ standard than it was written for. GCC 11 made C++17 its default, and GCC 15 C23.</source>
        <translation>コードが想定より新しい C または C++ の規格でコンパイルされています。GCC 11 は C++17 を、GCC 15 は C23 を既定にしました。</translation>
    </message>
    <message>
        <source>C code is compiled as strict ISO C, which hides the GNU and POSIX names that it uses.</source>
        <translation>C のコードが厳密な ISO C としてコンパイルされ、使用している GNU と POSIX の名前が見えなくなっています。</translation>
    </message>
    <message>
        <source>C code is compiled as C++: the compiler that Bazel was given is g++ or clang++, or a flag for C reaches C++ code.</source>
        <translation>C のコードが C++ としてコンパイルされています。Bazel に指定したコンパイラーが g++ や clang++ であるか、C 用のフラグが C++ のコードに渡されています。</translation>
    </message>
    <message>
        <source>Name gcc or clang in CC and GCC_HOST_COMPILER_PATH, give C flags with --conlyopt, run bazel clean --expunge and configure again.</source>
        <translation>CC と GCC_HOST_COMPILER_PATH には gcc か clang を指定し、C のフラグは --conlyopt で渡して、bazel clean --expunge を実行してから構成し直してください。</translation>
    </message>
    <message>
        <source>A flag for C++ reaches the C compiler, or the reverse: --copt and the optimisation flags go to both.</source>
        <translation>C++ 用のフラグが C コンパイラーに渡されているか、その逆です。--copt と最適化フラグは両方に渡されます。</translation>
    </message>
    <message>
        <source>Give C++ flags with --cxxopt, and C flags with --conlyopt.</source>
        <translation>C++ のフラグは --cxxopt で、C のフラグは --conlyopt で指定してください。</translation>
    </message>
    <message>
        <source>The code cannot be compiled with the present {flag} setting.</source>
        <translation>現在の {flag} の設定では、このコードをコンパイルできません。</translation>
    </message>
    <message>
        <source>Remove -ffast-math, -Ofast and -fno-rtti from the optimisation flags, --copt and CXXFLAGS.</source>
        <translation>最適化フラグ、--copt、CXXFLAGS から -ffast-math、-Ofast、-fno-rtti を削除してください。</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler rejects the code. TensorFlow is written for GCC and Clang.</source>
        <translation>Intel のコンパイラーがコードを拒否しています。TensorFlow は GCC と Clang 向けに書かれています。</translation>
    </message>
    <message>
        <source>The cross compiler reads the host&apos;s headers in /usr/include, which the toolchain adds to find Python&apos;s.</source>
        <translation>クロスコンパイラーがホストの /usr/include のヘッダーを読んでいます。ツールチェーンが Python のヘッダーを探すために追加したものです。</translation>
    </message>
    <message>
        <source>A script written for Bash was run by sh, which is another shell here.</source>
        <translation>Bash 用のスクリプトが sh で実行されましたが、このシステムの sh は別のシェルです。</translation>
    </message>
    <message>
        <source>Run it with bash in place of sh. For make, add SHELL=/bin/bash.</source>
        <translation>sh ではなく bash で実行してください。make では SHELL=/bin/bash を追加してください。</translation>
    </message>
    <message>
        <source>The script needs the variable {name}, which is not set.</source>
        <translation>スクリプトには変数 {name} が必要ですが、設定されていません。</translation>
    </message>
    <message>
        <source>The distribution no longer offers a package, or a package source, that the script installs from.</source>
        <translation>スクリプトがインストールしようとするパッケージやその配布元を、ディストリビューションがもう提供していません。</translation>
    </message>
    <message>
        <source>Update the package lists, then correct the package&apos;s name or source in the script or Dockerfile, or use the distribution release that it was written for.</source>
        <translation>パッケージ一覧を更新し、スクリプトや Dockerfile のパッケージ名または配布元を修正するか、想定されたバージョンのディストリビューションを使ってください。</translation>
    </message>
    <message>
        <source>A dependency is built with GNU Autotools, which are not all installed.</source>
        <translation>依存ライブラリの一つは GNU Autotools でビルドされますが、一部がインストールされていません。</translation>
    </message>
    <message>
        <source>Install autoconf, automake and libtool, and run the script again.</source>
        <translation>autoconf、automake、libtool をインストールして、スクリプトを再実行してください。</translation>
    </message>
    <message>
        <source>The Makefile build lacks a file: download_dependencies.sh has not run to its end, or its lists no longer fit this revision.</source>
        <translation>Makefile ビルドに必要なファイルがありません。download_dependencies.sh が最後まで実行されていないか、そのリストがこのリビジョンに合っていません。</translation>
    </message>
    <message>
        <source>Cross-compiling TensorFlow Lite needs a flatc that runs on this machine.</source>
        <translation>TensorFlow Lite のクロスコンパイルには、このマシンで動く flatc が必要です。</translation>
    </message>
    <message>
        <source>Build tensorflow/lite/tools/cmake/native_tools/flatbuffers for the host first, and give its folder as -DTFLITE_HOST_TOOLS_DIR.</source>
        <translation>先に tensorflow/lite/tools/cmake/native_tools/flatbuffers をホスト向けにビルドし、そのフォルダーを -DTFLITE_HOST_TOOLS_DIR に指定してください。</translation>
    </message>
    <message>
        <source>CMake cannot find the package {name}.</source>
        <translation>CMake がパッケージ {name} を見つけられません。</translation>
    </message>
    <message>
        <source>Install its development package or add its folder to CMAKE_PREFIX_PATH, and run CMake in an empty build folder.</source>
        <translation>開発用パッケージをインストールするかそのフォルダーを CMAKE_PREFIX_PATH に追加し、空のビルドフォルダーで CMake を実行してください。</translation>
    </message>
    <message>
        <source>The CMake files name a file or target that is not there: this revision&apos;s lists are out of step, the option is broken in it, or the source folder is the wrong one.</source>
        <translation>CMake ファイルが存在しないファイルやターゲットを参照しています。このリビジョンのリストが合っていないか、そのオプションが壊れているか、ソースフォルダーが違います。</translation>
    </message>
    <message>
        <source>Run CMake on tensorflow/lite of another release tag, in an empty build folder and with the default options, and build before you install.</source>
        <translation>別のリリースタグの tensorflow/lite に対して、空のビルドフォルダーで既定のオプションのまま CMake を実行し、インストールの前にビルドしてください。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s build image could not be made. The Dockerfiles of old releases install today&apos;s pip and packages, which no longer support their Python and distribution.</source>
        <translation>TensorFlow のビルド用イメージを作成できませんでした。古いリリースの Dockerfile は現在の pip やパッケージをインストールしますが、それらは当時の Python やディストリビューションにもう対応していません。</translation>
    </message>
    <message>
        <source>Unset SWIG_LIB, run bazel clean --expunge and build again. Where the build takes the system&apos;s SWIG, install 3.0.8 or a later 3.x.</source>
        <translation>SWIG_LIB を解除し、bazel clean --expunge の後に再ビルドしてください。システムの SWIG を使うビルドでは、3.0.8 以降の 3.x をインストールしてください。</translation>
    </message>
    <message>
        <source>Read the last line of the traceback. Build in a new virtual environment that holds only the packages which the release lists, and configure again with its Python.</source>
        <translation>トレースバックの最終行を確認してください。リリースが挙げるパッケージだけを入れた新しい仮想環境を作り、その Python で configure をやり直してビルドしてください。</translation>
    </message>
    <message>
        <source>The configure script of a bundled library failed: a tool or library that it needs is missing, or it cannot run the compiler.</source>
        <translation>同梱ライブラリの configure スクリプトが失敗しました。必要なツールやライブラリがないか、コンパイラーを実行できません。</translation>
    </message>
    <message>
        <source>Everything compiled, and making the wheel failed. That step needs a recent patchelf, and a valid wheel name and version.</source>
        <translation>コンパイルはすべて終わりましたが、wheel の作成が失敗しました。このステップには新しい patchelf と、有効な wheel の名前とバージョンが必要です。</translation>
    </message>
    <message>
        <source>Install patchelf in /usr/bin, check --repo_env=WHEEL_NAME and the space in the temporary folder, and build again. Finished files are kept.</source>
        <translation>patchelf を /usr/bin にインストールし、--repo_env=WHEEL_NAME と一時フォルダーの空き容量を確認して再ビルドしてください。完了したファイルは保持されます。</translation>
    </message>
    <message>
        <source>The protoc that the build runs is too old, or lacks its standard .proto files or a plugin.</source>
        <translation>ビルドが実行する protoc が古すぎるか、標準の .proto ファイルやプラグインがありません。</translation>
    </message>
    <message>
        <source>Let the build use its bundled protobuf and gRPC (not TF_SYSTEM_LIBS), or install the protoc version that the release pins, with its include folder.</source>
        <translation>同梱の protobuf と gRPC を使う (TF_SYSTEM_LIBS に含めない) か、リリースが固定しているバージョンの protoc を include フォルダーごとインストールしてください。</translation>
    </message>
    <message>
        <source>Build in a new virtual environment and on a local Linux disk, with no spaces in any path, after bazel clean --expunge.</source>
        <translation>bazel clean --expunge の後、どのパスにも空白がない状態で、新しい仮想環境とローカルの Linux ディスクでビルドしてください。</translation>
    </message>
    <message>
        <source>The Java compiler that Bazel runs failed: its JDK does not suit this Bazel or processor, or it ran out of memory.</source>
        <translation>Bazel が実行した Java コンパイラーが失敗しました。JDK がこの Bazel やプロセッサーに合わないか、メモリが不足しました。</translation>
    </message>
    <message>
        <source>The library was linked by an old gold, whose symbol table other linkers refuse.</source>
        <translation>このライブラリは古い gold でリンクされており、ほかのリンカーはそのシンボルテーブルを拒否します。</translation>
    </message>
    <message>
        <source>Link with gold too (-fuse-ld=gold), or build the library again with newer binutils.</source>
        <translation>同じく gold でリンクするか（-fuse-ld=gold）、新しい binutils でライブラリをビルドし直してください。</translation>
    </message>
    <message>
        <source>Install libc6-dev and this compiler&apos;s libgcc and libstdc++ packages (libstdc++-static on Red Hat). Compile and link with one compiler, named by its real path, with the right sysroot.</source>
        <translation>libc6-dev と、このコンパイラーの libgcc および libstdc++ パッケージ（Red Hat では libstdc++-static）をインストールしてください。実際のパスで指定した 1 つのコンパイラーと正しい sysroot でコンパイルとリンクを行います。</translation>
    </message>
    <message>
        <source>The linker cannot find TensorFlow&apos;s library. From 1.14 its file name ends in a version, such as libtensorflow_framework.so.2.</source>
        <translation>リンカーが TensorFlow のライブラリを見つけられません。1.14 以降、ファイル名は libtensorflow_framework.so.2 のようにバージョンで終わります。</translation>
    </message>
    <message>
        <source>Build it if it is not there, give its folder with -L, and link it by its full name (-l:NAME) or through a link without the version.</source>
        <translation>なければビルドし、そのフォルダーを -L で指定して、完全な名前（-l:NAME）またはバージョンなしのシンボリックリンクでリンクしてください。</translation>
    </message>
    <message>
        <source>Code that is not position-independent, often a static library, is linked into a shared library or a PIE program.</source>
        <translation>位置独立でないコード（多くは静的ライブラリ）が、共有ライブラリまたは PIE プログラムにリンクされています。</translation>
    </message>
    <message>
        <source>Add -l{name} at the end of the link command; in Bazel, with --linkopt and --host_linkopt.</source>
        <translation>リンクコマンドの末尾に -l{name} を追加してください。Bazel では --linkopt と --host_linkopt で指定します。</translation>
    </message>
    <message>
        <source>An op library was built against another TensorFlow, with another C++ ABI setting, or without linking libtensorflow_framework.</source>
        <translation>オペレーションのライブラリが、別の TensorFlow に対して、別の C++ ABI 設定で、または libtensorflow_framework をリンクせずにビルドされています。</translation>
    </message>
    <message>
        <source>Build it again against this TensorFlow with the flags of tf.sysconfig (get_compile_flags, get_link_flags). If it came with TensorFlow, install into a new environment, and build without --config=monolithic.</source>
        <translation>tf.sysconfig のフラグ（get_compile_flags、get_link_flags）で、この TensorFlow に対してビルドし直してください。TensorFlow に付属のものなら、新しい環境にインストールし、--config=monolithic なしでビルドしてください。</translation>
    </message>
    <message>
        <source>A part of TensorFlow Lite is missing from the link. Its static library does not hold its dependencies, and its CMake and make files sometimes miss a source file.</source>
        <translation>リンクに TensorFlow Lite の一部が欠けています。静的ライブラリは依存ライブラリを含まず、CMake や make のファイルにソースファイルが抜けていることもあります。</translation>
    </message>
    <message>
        <source>Link the shared library for your API (libtensorflowlite for C++), or every static one (XNNPACK, ruy, cpuinfo, FlatBuffers and the rest), after your own files. If none has the symbol, add its source to the build or use another release.</source>
        <translation>使用する API の共有ライブラリ（C++ では libtensorflowlite）、またはすべての静的ライブラリ（XNNPACK、ruy、cpuinfo、FlatBuffers など）を、自分のファイルの後にリンクしてください。どれにもシンボルがなければ、そのソースをビルドに追加するか、別のリリースを使用してください。</translation>
    </message>
    <message>
        <source>Build a release tag with an unedited WORKSPACE, without --config=monolithic, system libraries or the optional part that brings the second copy. For C code under GCC 10 or later, add --copt=-fcommon.</source>
        <translation>編集していない WORKSPACE でリリースタグをビルドし、--config=monolithic、システムライブラリ、2 つ目のコピーを持ち込むオプション機能は外してください。GCC 10 以降の C コードでは --copt=-fcommon を追加します。</translation>
    </message>
    <message>
        <source>Run it in an empty folder, on tensorflow/lite. Only TensorFlow Lite has a CMake build, from 2.4.</source>
        <translation>空のフォルダーで tensorflow/lite に対して実行してください。CMake ビルドがあるのは 2.4 以降の TensorFlow Lite だけです。</translation>
    </message>
    <message>
        <source>A build step could not execute its program: it was compiled for another processor, or its file or disk forbids execution.</source>
        <translation>ビルドステップがプログラムを実行できませんでした。別のプロセッサー向けにコンパイルされているか、ファイルまたはディスクが実行を禁止しています。</translation>
    </message>
    <message>
        <source>When cross-compiling, keep the host&apos;s compiler for the build&apos;s own tools (--host_crosstool_top). Otherwise check the file&apos;s mode, and that the disk is not mounted noexec.</source>
        <translation>クロスコンパイルでは、ビルド自身のツールにはホストのコンパイラーを使用してください（--host_crosstool_top）。それ以外では、ファイルのモードと、ディスクが noexec でマウントされていないことを確認してください。</translation>
    </message>
    <message>
        <source>The build failed in an optional part ({part}), which may not suit this compiler, processor or library version.</source>
        <translation>ビルドはオプション機能（{part}）で失敗しました。このコンパイラー、プロセッサー、またはライブラリのバージョンに合わない可能性があります。</translation>
    </message>
    <message>
        <source>Turn it off in ./configure or with its --config option, or use the versions that the release was tested with.</source>
        <translation>./configure または対応する --config オプションで無効にするか、リリースでテスト済みのバージョンを使用してください。</translation>
    </message>
    <message>
        <source>Build again with fewer jobs (--jobs), close other programs, or add RAM or swap. In Docker Desktop, WSL or a virtual machine, raise its memory limit. Finished files are kept.</source>
        <translation>ジョブ数 (--jobs) を減らして再ビルドするか、ほかのプログラムを閉じるか、RAM やスワップを増やしてください。Docker Desktop、WSL、仮想マシンでは、そのメモリ上限を引き上げてください。ビルド済みのファイルは保持されます。</translation>
    </message>
    <message>
        <source>Lift the limit (ulimit -v unlimited) or use a machine without one. Or ask for a smaller heap: bazel --host_jvm_args=-Xmx1g build ...</source>
        <translation>制限を解除するか (ulimit -v unlimited)、制限のないマシンを使ってください。または、より小さいヒープを指定してください: bazel --host_jvm_args=-Xmx1g build ...</translation>
    </message>
    <message>
        <source>Raise ulimit -u or the container&apos;s limit on processes, and run bazel shutdown. Or use fewer jobs and threads (--jobs=4 --loading_phase_threads=4).</source>
        <translation>ulimit -u またはコンテナーのプロセス数の上限を引き上げて、bazel shutdown を実行してください。または、ジョブ数とスレッド数を減らしてください (--jobs=4 --loading_phase_threads=4)。</translation>
    </message>
    <message>
        <source>A file grew past the size that the shell&apos;s limit or the file system allows.</source>
        <translation>ファイルのサイズが、シェルの制限またはファイルシステムの上限を超えました。</translation>
    </message>
    <message>
        <source>Lift the limit (ulimit -f unlimited) and run bazel shutdown, or build on a Linux file system. Without full debug information, the files are far smaller.</source>
        <translation>制限を解除して (ulimit -f unlimited) bazel shutdown を実行するか、Linux のファイルシステム上でビルドしてください。完全なデバッグ情報を含めなければ、ファイルははるかに小さくなります。</translation>
    </message>
    <message>
        <source>Make the real file readable (sudo chmod a+r FILE), and build again. For a whole CUDA folder, run sudo chmod -R a+rX /usr/local/cuda; never do that to a home or system folder.</source>
        <translation>ファイルの実体を読み取り可能にして (sudo chmod a+r FILE)、再ビルドしてください。CUDA フォルダー全体なら sudo chmod -R a+rX /usr/local/cuda を実行します。ホームフォルダーやシステムフォルダーには決して実行しないでください。</translation>
    </message>
    <message>
        <source>Make a virtual environment and use its Python, or install with pip install --user.</source>
        <translation>仮想環境を作成してその Python を使うか、pip install --user でインストールしてください。</translation>
    </message>
    <message>
        <source>A file cannot be read or written: the disk or its file system is damaged, or it is a network or shared folder that failed.</source>
        <translation>ファイルの読み取りまたは書き込みができません。ディスクやそのファイルシステムが破損しているか、ネットワークフォルダーや共有フォルダーで障害が起きています。</translation>
    </message>
    <message>
        <source>The TLS certificate of a download server has expired, or this machine&apos;s clock or CA certificates are out of date.</source>
        <translation>ダウンロード元サーバーの TLS 証明書が期限切れか、このマシンの時計がずれているか、CA 証明書が古くなっています。</translation>
    </message>
    <message>
        <source>Check the date and update ca-certificates. If the server is at fault, download the archive from another mirror and supply it through --distdir, or change its URL in the workspace file.</source>
        <translation>日付を確認し、ca-certificates を更新してください。サーバー側の問題であれば、アーカイブを別のミラーからダウンロードして --distdir で渡すか、ワークスペースファイルでその URL を変更してください。</translation>
    </message>
    <message>
        <source>The Java that runs Bazel cannot make HTTPS connections: its certificate store is empty, or it lacks the ciphers that the server asks for.</source>
        <translation>Bazel を実行する Java が HTTPS で接続できません。証明書ストアが空か、サーバーが要求する暗号スイートがありません。</translation>
    </message>
    <message>
        <source>The server&apos;s TLS certificate is not trusted. Usually a proxy or firewall re-signs HTTPS, or the CA certificates are missing or old (Bazel uses Java&apos;s, not the system&apos;s); at times the server itself is at fault.</source>
        <translation>サーバーの TLS 証明書が信頼されていません。通常は、プロキシやファイアウォールが HTTPS を再署名しているか、CA 証明書がないか古いためです (Bazel はシステムではなく Java の CA 証明書を使います)。サーバー自体に問題があることもあります。</translation>
    </message>
    <message>
        <source>Update ca-certificates-java, import your network&apos;s CA with keytool, and start Bazel with --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts (the path on Debian and Ubuntu). Or download the archive by hand and supply it through --distdir, or change its URL in the workspace file.</source>
        <translation>ca-certificates-java を更新し、利用中のネットワークの CA を keytool でインポートして、--host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts (Debian と Ubuntu でのパス) を付けて Bazel を起動してください。または、アーカイブを手動でダウンロードして --distdir で渡すか、ワークスペースファイルでその URL を変更してください。</translation>
    </message>
    <message>
        <source>Write the proxy in full in HTTP_PROXY and HTTPS_PROXY, as http://user:password@host:port, and run bazel shutdown. Or download the archives elsewhere and use --distdir.</source>
        <translation>HTTP_PROXY と HTTPS_PROXY に、プロキシを http://user:password@host:port の形式で省略せずに指定し、bazel shutdown を実行してください。または、アーカイブを別の場所でダウンロードして --distdir を使ってください。</translation>
    </message>
    <message>
        <source>Bazel cannot reach golang.org, from which gRPC&apos;s build rules fetch Go. Its list of versions has no checksum, so --distdir cannot supply it.</source>
        <translation>gRPC のビルドルールが Go の取得に使う golang.org に、Bazel が接続できません。そのバージョン一覧にはチェックサムがないため、--distdir では渡せません。</translation>
    </message>
    <message>
        <source>Set a proxy that reaches it (HTTPS_PROXY) and run bazel shutdown. Without a network, install Go and have go_register_toolchains use the version “host”, or copy Bazel&apos;s external folder from a machine that has fetched everything.</source>
        <translation>そこへ接続できるプロキシを設定し (HTTPS_PROXY)、bazel shutdown を実行してください。ネットワークがない場合は、Go をインストールして go_register_toolchains のバージョンを「host」にするか、すべて取得済みのマシンから Bazel の external フォルダーをコピーしてください。</translation>
    </message>
    <message>
        <source>Run the same command again: finished downloads are kept. If it keeps failing, check DNS, set HTTP_PROXY and HTTPS_PROXY and run bazel shutdown. Without a connection, fetch the dependency elsewhere and point the workspace file at your copy, or supply it through --distdir.</source>
        <translation>同じコマンドをもう一度実行してください。完了したダウンロードは保持されます。失敗が続く場合は、DNS を確認し、HTTP_PROXY と HTTPS_PROXY を設定して bazel shutdown を実行してください。接続がない場合は、依存ライブラリを別の場所で取得し、ワークスペースファイルの参照先をそのコピーにするか、--distdir で渡してください。</translation>
    </message>
    <message>
        <source>Update to the head of the release&apos;s branch or a newer release, or put another address of that archive in the workspace file (tensorflow/workspace*.bzl); a copy can also go in --distdir. If the address opens from another network, a proxy or firewall blocks it.</source>
        <translation>リリースのブランチの最新コミットか新しいリリースに更新するか、そのアーカイブの別のアドレスをワークスペースファイル (tensorflow/workspace*.bzl) に記入してください。コピーを --distdir に置くこともできます。別のネットワークからそのアドレスを開ける場合は、プロキシかファイアウォールが遮断しています。</translation>
    </message>
    <message>
        <source>A git repository could not be cloned: the connection is unsteady or blocked, or the git client built into an old Bazel fails with this server or proxy.</source>
        <translation>git リポジトリをクローンできませんでした。接続が不安定か遮断されているか、古い Bazel に内蔵の git クライアントがこのサーバーやプロキシでは動作しません。</translation>
    </message>
    <message>
        <source>Run the same command again, and check the proxy (HTTPS_PROXY). If git clone works by hand, point the workspace file at that clone (local_repository), or use a newer TensorFlow and Bazel, which download archives.</source>
        <translation>同じコマンドをもう一度実行し、プロキシ (HTTPS_PROXY) を確認してください。手動の git clone が成功する場合は、ワークスペースファイルの参照先をそのクローンにするか (local_repository)、アーカイブをダウンロードする方式の新しい TensorFlow と Bazel を使ってください。</translation>
    </message>
    <message>
        <source>A dependency could not be downloaded: the connection is slow or blocked, or its server is down or refuses Bazel.</source>
        <translation>依存ライブラリをダウンロードできませんでした。接続が遅いか遮断されているか、サーバーが停止しているか Bazel からの接続を拒否しています。</translation>
    </message>
    <message>
        <source>Run the same command again: finished downloads are kept. If it keeps failing, check the proxy (HTTPS_PROXY), or download the archive by hand and supply it through --distdir or another URL in the workspace file.</source>
        <translation>同じコマンドをもう一度実行してください。完了したダウンロードは保持されます。失敗が続く場合は、プロキシ (HTTPS_PROXY) を確認するか、アーカイブを手動でダウンロードして、--distdir またはワークスペースファイルに書いた別の URL で渡してください。</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, in an unchanged checkout with Unix line endings. Check that GNU patch is installed and can write to Bazel&apos;s folder.</source>
        <translation>リリースタグまたはより新しいコミットを、改行コードが Unix 形式の未変更のチェックアウトで使ってください。GNU patch がインストールされていて、Bazel のフォルダーに書き込めることを確認してください。</translation>
    </message>
    <message>
        <source>A patch does not fit the files that it is meant for: this revision updated a dependency without its patch, or the patch or its line endings were changed.</source>
        <translation>パッチが適用先のファイルに合いません。このリビジョンがパッチを更新せずに依存ライブラリを更新したか、パッチの内容や改行コードが変更されています。</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, in an unchanged checkout with Unix line endings. Or update the patch, or remove it if the dependency already has the change.</source>
        <translation>リリースタグまたはより新しいコミットを、改行コードが Unix 形式の未変更のチェックアウトで使ってください。または、パッチを更新するか、依存ライブラリにその変更がすでに入っていればパッチを削除してください。</translation>
    </message>
    <message>
        <source>git, which the build runs to record the version, cannot read one of its configuration files.</source>
        <translation>ビルドがバージョンの記録のために実行する git が、設定ファイルの 1 つを読み取れません。</translation>
    </message>
    <message>
        <source>Correct or remove the setting that this line names, until git status works in the source folder.</source>
        <translation>ソースフォルダーで git status が動作するようになるまで、この行にある設定を修正または削除してください。</translation>
    </message>
    <message>
        <source>Use the repository&apos;s https address, and remove any insteadOf rule in ~/.gitconfig that turns it into an SSH one. Otherwise check that it still exists, or set up your SSH key.</source>
        <translation>リポジトリの https アドレスを使い、それを SSH アドレスに変換する insteadOf ルールが ~/.gitconfig にあれば削除してください。それ以外の場合は、リポジトリがまだ存在するか確認するか、SSH 鍵を設定してください。</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to Clang as the CUDA compiler. To keep Clang, leave --config=cuda out of the command.</source>
        <translation>./configure をやり直し、Clang を CUDA コンパイラーにするかの質問に no と答えてください。Clang を使い続ける場合は、コマンドから --config=cuda を外してください。</translation>
    </message>
    <message>
        <source>Bazel 0.27 and later reject a rule written for older ones. It belongs to an older release, or is the rule that TensorFlow uses for the system&apos;s protobuf (TF_SYSTEM_LIBS).</source>
        <translation>Bazel 0.27 以降は、それより古い Bazel 向けに書かれたルールを拒否します。そのルールは古いリリースのものか、TensorFlow がシステムの protobuf (TF_SYSTEM_LIBS) に使うものです。</translation>
    </message>
    <message>
        <source>Bazel rejects the source&apos;s build files. Most often this Bazel is newer or older than the one they were written for; otherwise they were edited, or this revision has a mistake.</source>
        <translation>Bazel がソースのビルドファイルを受け付けません。多くの場合、この Bazel がビルドファイルの想定より新しいか古いためです。そうでなければ、ファイルが編集されたか、このリビジョンに誤りがあります。</translation>
    </message>
    <message>
        <source>This Bazel no longer takes its memory limit in that form.</source>
        <translation>この Bazel は、その形式でのメモリ上限の指定を受け付けなくなっています。</translation>
    </message>
    <message>
        <source>Write --local_ram_resources=2048 and --local_cpu_resources=1 in its place, with your own numbers. From Bazel 7.1, write --local_resources=memory=2048 and --local_resources=cpu=1.</source>
        <translation>代わりに --local_ram_resources=2048 と --local_cpu_resources=1 を、数値を環境に合わせて指定してください。Bazel 7.1 以降では --local_resources=memory=2048 と --local_resources=cpu=1 を指定します。</translation>
    </message>
    <message>
        <source>{option} is a startup option, which Bazel takes only before the command.</source>
        <translation>{option} は起動オプションであり、Bazel はコマンドの前でしか受け付けません。</translation>
    </message>
    <message>
        <source>Write it before the word build, as in bazel --output_user_root=FOLDER build. In .bazelrc, its line starts with startup.</source>
        <translation>bazel --output_user_root=FOLDER build のように、build という語の前に書いてください。.bazelrc では、その行を startup で始めます。</translation>
    </message>
    <message>
        <source>{option} is an option of the build command, and was written before it.</source>
        <translation>{option} は build コマンドのオプションですが、コマンドの前に書かれています。</translation>
    </message>
    <message>
        <source>Write it after the word build: bazel build OPTIONS //package:target.</source>
        <translation>build という語の後に書いてください: bazel build OPTIONS //package:target。</translation>
    </message>
    <message>
        <source>{flag} is a flag for the compiler, but was given to Bazel itself.</source>
        <translation>{flag} はコンパイラーのフラグですが、Bazel 自体に渡されています。</translation>
    </message>
    <message>
        <source>Write it as --copt={flag}, with one --copt for each flag and no space after the equals sign.</source>
        <translation>--copt={flag} と書いてください。フラグごとに --copt を 1 つ使い、等号の後には空白を入れません。</translation>
    </message>
    <message>
        <source>Run ./configure in TensorFlow&apos;s top folder and build from there, or write -c opt in its place. If you did configure, add the line import %workspace%/.tf_configure.bazelrc to .bazelrc.</source>
        <translation>TensorFlow の最上位フォルダーで ./configure を実行してそこからビルドするか、代わりに -c opt を指定してください。configure を実行済みの場合は、.bazelrc に import %workspace%/.tf_configure.bazelrc という行を追加してください。</translation>
    </message>
    <message>
        <source>Bazel did not read the file that defines --config={name}. Up to TensorFlow 1.12 that is tools/bazel.rc, which Bazel 0.19 and later skip.</source>
        <translation>--config={name} を定義するファイルを Bazel が読み込んでいません。TensorFlow 1.12 以前ではそのファイルは tools/bazel.rc ですが、Bazel 0.19 以降はこれを読み込みません。</translation>
    </message>
    <message>
        <source>Put the line import %workspace%/tools/bazel.rc at the top of .bazelrc, or use Bazel 0.18 or older. With a later release, build from the folder that holds TensorFlow&apos;s own .bazelrc.</source>
        <translation>.bazelrc の先頭に import %workspace%/tools/bazel.rc という行を追加するか、Bazel 0.18 以前を使ってください。それより新しいリリースでは、TensorFlow 自身の .bazelrc があるフォルダーからビルドしてください。</translation>
    </message>
    <message>
        <source>configure offered to download Clang, but this release no longer has that feature.</source>
        <translation>configure は Clang のダウンロードを提案しましたが、このリリースにはその機能がもうありません。</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to downloading a fresh release of Clang (TF_DOWNLOAD_CLANG=0). Use an installed compiler.</source>
        <translation>./configure をやり直し、Clang の新しいリリースをダウンロードするかの質問に no と答えてください (TF_DOWNLOAD_CLANG=0)。インストール済みのコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>Do not download Clang</source>
        <translation>Clang のダウンロードを無効化</translation>
    </message>
    <message>
        <source>Drop or correct the option: this release&apos;s .bazelrc lists the names that it has. Run ./configure first, and build from TensorFlow&apos;s top folder.</source>
        <translation>そのオプションを外すか修正してください。使える名前は、このリリースの .bazelrc に記載されています。先に ./configure を実行し、TensorFlow の最上位フォルダーからビルドしてください。</translation>
    </message>
    <message>
        <source>Change to the folder that holds TensorFlow&apos;s WORKSPACE file and run the command there. An installed pip package has none: clone the source, and do not make an empty WORKSPACE.</source>
        <translation>TensorFlow の WORKSPACE ファイルがあるフォルダーに移動し、そこでコマンドを実行してください。インストール済みの pip パッケージにはこのファイルがありません。空の WORKSPACE は作らず、ソースをクローンしてください。</translation>
    </message>
    <message>
        <source>The target that builds the wheel has another name in this release.</source>
        <translation>このリリースでは、wheel をビルドする Bazel ターゲットの名前が異なります。</translation>
    </message>
    <message>
        <source>Build //tensorflow/tools/pip_package:wheel from 2.17, and //tensorflow/tools/pip_package:build_pip_package before.</source>
        <translation>2.17 以降では //tensorflow/tools/pip_package:wheel を、それより前では //tensorflow/tools/pip_package:build_pip_package をビルドしてください。</translation>
    </message>
    <message>
        <source>There is no package {package} where Bazel was started. Usually that is not the top of TensorFlow&apos;s source, but a subfolder, another project (such as tensorflow/models) or the installed pip package; otherwise the name is mistyped or has moved.</source>
        <translation>Bazel を起動した場所にパッケージ {package} がありません。通常は、その場所が TensorFlow のソースの最上位ではなく、サブフォルダー、別のプロジェクト (tensorflow/models など)、またはインストール済みの pip パッケージであるためです。そうでなければ、名前の入力ミスか、パッケージが移動しています。</translation>
    </message>
    <message>
        <source>Clone tensorflow/tensorflow, run ./configure in its top folder and build there, with a target that starts with //tensorflow/. If you are there, check the name: tensorflow/ is not doubled, contrib/lite became lite in 1.13, and 2.0 has no contrib.</source>
        <translation>tensorflow/tensorflow をクローンし、その最上位フォルダーで ./configure を実行して、//tensorflow/ で始まる Bazel ターゲットをそこでビルドしてください。すでにそこにいる場合は、名前を確認してください。tensorflow/ は 2 回重ねません。また、contrib/lite は 1.13 で lite になり、2.0 には contrib がありません。</translation>
    </message>
    <message>
        <source>This source has no target {target}. The name is mistyped, belongs to another release or folder, or is that of a macro, which makes targets with other names.</source>
        <translation>このソースには Bazel ターゲット {target} がありません。名前の入力ミスか、別のリリースやフォルダーのものか、別名のターゲットを生成するマクロの名前です。</translation>
    </message>
    <message>
        <source>Take the name that Bazel suggests, or list the real ones with bazel query {package}:all. TensorFlow&apos;s libraries are in //tensorflow, as in //tensorflow:libtensorflow_cc.so. A target that you added is named after the folder of its BUILD file.</source>
        <translation>Bazel が提案する名前を使うか、bazel query {package}:all で実在する名前を一覧表示してください。TensorFlow のライブラリは、//tensorflow:libtensorflow_cc.so のように //tensorflow にあります。自分で追加したターゲットの名前は、その BUILD ファイルがあるフォルダーに基づきます。</translation>
    </message>
    <message>
        <source>This early Bazel (0.1) does not find its own tools: their folder, base_workspace, is not on its package path.</source>
        <translation>この初期の Bazel (0.1) が自身のツールを見つけられません。ツールのフォルダー base_workspace がパッケージパスにありません。</translation>
    </message>
    <message>
        <source>Install Bazel again with its installer, which writes the --package_path lines to ~/.bazelrc, and build as the same user. Or add --package_path=%workspace%:FOLDER, with the path of base_workspace as FOLDER.</source>
        <translation>インストーラーで Bazel をインストールし直し (~/.bazelrc に --package_path の行が書き込まれます)、同じユーザーでビルドしてください。または、FOLDER を base_workspace のパスにして --package_path=%workspace%:FOLDER を追加してください。</translation>
    </message>
    <message>
        <source>A Java tool of the build (usually from rules_closure, for TensorBoard) is started with -client, which this processor&apos;s Java does not know.</source>
        <translation>ビルドで使う Java ツール (通常は TensorBoard 用の rules_closure のもの) が -client 付きで起動されますが、このプロセッサー向けの Java はこれを認識しません。</translation>
    </message>
    <message>
        <source>Remove -client from rules_closure&apos;s BUILD files, or add the line -client IGNORE to the JDK&apos;s jvm.cfg (keep a copy of it). TensorFlow 1.3 and later do not build TensorBoard.</source>
        <translation>rules_closure の BUILD ファイルから -client を削除するか、JDK の jvm.cfg に -client IGNORE という行を追加してください (元のファイルのコピーを残してください)。TensorFlow 1.3 以降は TensorBoard をビルドしません。</translation>
    </message>
    <message>
        <source>Give that id an entry in /etc/passwd (useradd, or mount the host&apos;s file into the container). Or set USER and HOME, and pass them on with --action_env=USER --action_env=HOME.</source>
        <translation>その ID のエントリーを /etc/passwd に追加してください (useradd を使うか、ホストのファイルをコンテナーにマウントします)。または、USER と HOME を設定し、--action_env=USER --action_env=HOME で引き渡してください。</translation>
    </message>
    <message>
        <source>Add srcs_version = &quot;PY2AND3&quot; to that target in the BUILD file that the error names, or update to a later revision and its Bazel version.</source>
        <translation>エラーが示す BUILD ファイルで、そのターゲットに srcs_version = &quot;PY2AND3&quot; を追加するか、より新しいリビジョンとそれに対応するバージョンの Bazel に更新してください。</translation>
    </message>
    <message>
        <source>In third_party/nccl/build_defs.bzl.tpl, change output.append(outputs) to outputs.append(output). Or use CUDA 11.2, or a later TensorFlow; with one GPU, --config=nonccl also avoids it.</source>
        <translation>third_party/nccl/build_defs.bzl.tpl で、output.append(outputs) を outputs.append(output) に変更してください。または、CUDA 11.2 を使うか、より新しい TensorFlow のリリースを使ってください。GPU が 1 基なら --config=nonccl でも回避できます。</translation>
    </message>
    <message>
        <source>This release&apos;s build rules have a mistake that shows only when Clang compiles the CUDA code.</source>
        <translation>このリリースのビルドルールには、CUDA コードを Clang でコンパイルする場合にだけ表面化する誤りがあります。</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to Clang as the CUDA compiler, or use a later release.</source>
        <translation>./configure をやり直して Clang を CUDA コンパイラーにするかの質問に no と答えるか、より新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Compile CUDA with nvcc</source>
        <translation>CUDA を nvcc でコンパイル</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or add a load() line for {name} at the top of that file.</source>
        <translation>ブランチの最新コミットかリリースタグに更新するか、そのファイルの先頭に {name} の load() 行を追加してください。</translation>
    </message>
    <message>
        <source>A cross-compiler&apos;s toolchain is described in the old CROSSTOOL form, which this Bazel no longer reads.</source>
        <translation>クロスコンパイラーのツールチェーンが、この Bazel ではもう読み込めない古い CROSSTOOL 形式で記述されています。</translation>
    </message>
    <message>
        <source>Give its cc_toolchain rule a toolchain_config written in Starlark, or cross-compile with a toolchain that the release has, such as --config=elinux_aarch64.</source>
        <translation>その cc_toolchain ルールに Starlark で書いた toolchain_config を指定するか、--config=elinux_aarch64 など、リリースに含まれるツールチェーンでクロスコンパイルしてください。</translation>
    </message>
    <message>
        <source>Set GCC_HOST_COMPILER_PREFIX to the folder that holds ld, and undo any patch that empties linker_bin_path in third_party/gpus/cuda_configure.bzl. Then configure again.</source>
        <translation>GCC_HOST_COMPILER_PREFIX を ld があるフォルダーに設定し、third_party/gpus/cuda_configure.bzl の linker_bin_path を空にするパッチがあれば元に戻してください。その後 configure をやり直してください。</translation>
    </message>
    <message>
        <source>Leave that target out (as in bazel build -- //tensorflow/... -//PACKAGE/...), or turn off the feature that needs it, and check --cpu and --config. Otherwise add a //conditions:default branch to that select(), or use a later revision.</source>
        <translation>そのターゲットを除外するか (例: bazel build -- //tensorflow/... -//PACKAGE/...)、それを必要とする機能を無効にし、--cpu と --config を確認してください。それ以外の場合は、その select() に //conditions:default の分岐を追加するか、より新しいリビジョンを使ってください。</translation>
    </message>
    <message>
        <source>A target lists one dependency twice: two features that both add it are on, such as CUDA and ROCm, or this revision has a mistake, or was written for another Bazel.</source>
        <translation>Bazel ターゲットに同じ依存関係が 2 回記載されています。CUDA と ROCm のように、それを追加する 2 つの機能が両方とも有効か、このリビジョンに誤りがあるか、別の Bazel 向けに書かれています。</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or remove that line from tensorflow/tools/pip_package/BUILD. Run bazel clean --expunge, in case the download was incomplete.</source>
        <translation>ブランチの最新コミットかリリースタグに更新するか、tensorflow/tools/pip_package/BUILD からその行を削除してください。ダウンロードが不完全だった場合に備えて、bazel clean --expunge を実行してください。</translation>
    </message>
    <message>
        <source>A build file is not valid: an edit or a merge broke it, or a web page was saved in its place.</source>
        <translation>ビルドファイルが正しくありません。編集やマージで壊れたか、代わりに Web ページが保存されています。</translation>
    </message>
    <message>
        <source>Correct the line that the error names, or restore the file with git checkout -- FILE, which discards your edits to it.</source>
        <translation>エラーが示す行を修正するか、git checkout -- FILE でファイルを復元してください。復元すると、そのファイルへの編集内容は失われます。</translation>
    </message>
    <message>
        <source>A folder that the workspace takes code from is missing, empty or out of date: a git submodule was not fetched or updated, or its path is wrong.</source>
        <translation>ワークスペースがコードを取り込むフォルダーが、存在しないか、空か、古くなっています。git サブモジュールが取得または更新されていないか、そのパスが間違っています。</translation>
    </message>
    <message>
        <source>A system library (TF_SYSTEM_LIBS) needs the folder {name}, which TensorFlow&apos;s own bazelrc defines. Bazel did not read that file: another project embeds TensorFlow, or this Bazel is too new for the release.</source>
        <translation>システムライブラリ (TF_SYSTEM_LIBS) には、TensorFlow 自身の bazelrc で定義されるフォルダー {name} が必要ですが、Bazel がそのファイルを読み込んでいません。別のプロジェクトが TensorFlow を組み込んでいるか、この Bazel がリリースに対して新しすぎます。</translation>
    </message>
    <message>
        <source>Add --define={name}=FOLDER (by default /usr for PREFIX, /usr/lib for LIBDIR and /usr/include for the others), or leave TF_SYSTEM_LIBS empty.</source>
        <translation>--define={name}=FOLDER を追加するか (既定値は PREFIX が /usr、LIBDIR が /usr/lib、それ以外が /usr/include)、TF_SYSTEM_LIBS を空にしてください。</translation>
    </message>
    <message>
        <source>This source is from before TensorFlow 0.11, and describes its CUDA toolchain in a form that this Bazel no longer takes.</source>
        <translation>このソースは TensorFlow 0.11 より前のもので、CUDA ツールチェーンが、この Bazel ではもう受け付けられない形式で記述されています。</translation>
    </message>
    <message>
        <source>Bazel&apos;s output folder lies inside the source tree, so its link back to the source loops. This happens when HOME or TEST_TMPDIR points there.</source>
        <translation>Bazel の出力フォルダーがソースツリーの中にあるため、ソースへ戻るリンクが循環しています。HOME や TEST_TMPDIR がそこを指していると起こります。</translation>
    </message>
    <message>
        <source>Put the output outside the source: bazel --output_user_root=FOLDER build, or change that variable.</source>
        <translation>bazel --output_user_root=FOLDER build で出力先をソースの外にするか、その変数を変更してください。</translation>
    </message>
    <message>
        <source>Move them out of the tree (git status --ignored lists them; run it in submodules too), or start from a fresh clone. Then run bazel clean --expunge.</source>
        <translation>それらをツリーの外へ移動するか (git status --ignored で一覧表示できます。サブモジュール内でも実行してください)、新しくクローンし直してください。その後 bazel clean --expunge を実行してください。</translation>
    </message>
    <message>
        <source>Build without the override. If you need it, override llvm-raw, not llvm-project, with the commit that third_party/llvm/workspace.bzl names.</source>
        <translation>オーバーライドせずにビルドしてください。必要な場合は、llvm-project ではなく llvm-raw を、third_party/llvm/workspace.bzl に記載のコミットでオーバーライドしてください。</translation>
    </message>
    <message>
        <source>Downloads are turned off (--nofetch or --fetch=false), and a dependency was not fetched before, or was fetched with another path, configuration or environment.</source>
        <translation>ダウンロードが無効になっていますが (--nofetch または --fetch=false)、依存ライブラリが未取得か、別のパス、構成、または環境で取得されています。</translation>
    </message>
    <message>
        <source>Run the same build once with a network, with the same folder, options and answers. Or put the archives in a folder, name it with --distdir, and leave out the option that turns downloads off.</source>
        <translation>フォルダー、オプション、回答を変えずに、ネットワークのある状態で同じビルドを一度実行してください。または、アーカイブをフォルダーに置いて --distdir で指定し、ダウンロードを無効にするオプションを外してください。</translation>
    </message>
    <message>
        <source>Build again with --experimental_scale_timeouts=10, and keep Bazel&apos;s output on a fast local disk.</source>
        <translation>--experimental_scale_timeouts=10 を付けて再ビルドし、Bazel の出力先は高速なローカルディスクにしてください。</translation>
    </message>
    <message>
        <source>The installed {library} is damaged: its download or copy was cut short, or a link to it became a plain file.</source>
        <translation>インストール済みの {library} が破損しています。ダウンロードやコピーが途中で終わったか、それへのリンクが通常のファイルになっています。</translation>
    </message>
    <message>
        <source>Download and install that library again, copying with cp -P to keep its links. Then run bazel clean --expunge and configure again.</source>
        <translation>そのライブラリをダウンロードしてインストールし直してください。リンクを保つため、コピーには cp -P を使います。その後 bazel clean --expunge を実行し、configure をやり直してください。</translation>
    </message>
    <message>
        <source>Run ./configure again and give it the folder of a complete installation, or answer no to that feature. For MKL, let configure download it.</source>
        <translation>./configure をやり直して完全なインストールがあるフォルダーを指定するか、その機能に no と答えてください。MKL の場合は、configure にダウンロードさせてください。</translation>
    </message>
    <message>
        <source>Clone the source again with Linux&apos;s git, into your Linux home folder, and configure and build there.</source>
        <translation>Linux の git でソースを Linux のホームフォルダーにクローンし直し、そこで configure とビルドを実行してください。</translation>
    </message>
    <message>
        <source>A build file lists a file that is not there: the checkout is incomplete or has changed since configure, this revision has a mistake, or the target is not meant to be built with these options.</source>
        <translation>ビルドファイルに、存在しないファイルが記載されています。チェックアウトが不完全か configure の後に変更された、このリビジョンに誤りがある、その Bazel ターゲットがこれらのオプションでのビルドを想定していない、のいずれかです。</translation>
    </message>
    <message>
        <source>Restore the file (git status shows deleted ones), run bazel clean --expunge and configure again. If it recurs, use a release tag, and build a documented target such as the pip package, not a pattern that ends in three dots.</source>
        <translation>ファイルを復元し (削除されたファイルは git status で確認できます)、bazel clean --expunge を実行して configure をやり直してください。再発する場合は、リリースタグを使い、3 つのドットで終わるパターンではなく、pip パッケージなどドキュメントに記載のターゲットをビルドしてください。</translation>
    </message>
    <message>
        <source>Check the file that this line names, then run bazel clean --expunge and configure again. If it recurs, leave out --spawn_strategy=sandboxed, or use a fresh checkout of a release tag.</source>
        <translation>この行にあるファイルを確認してから、bazel clean --expunge を実行して configure をやり直してください。再発する場合は、--spawn_strategy=sandboxed を外すか、リリースタグを新しくチェックアウトして使ってください。</translation>
    </message>
    <message>
        <source>The record of the current git branch is missing or out of date: the branch changed since configure, or git has packed its references.</source>
        <translation>現在の git ブランチの記録がないか、古くなっています。configure の後にブランチが変わったか、git が参照をパックしています。</translation>
    </message>
    <message>
        <source>A link to Python&apos;s folders in util/python is missing or leads nowhere: configure has not run, or was given a folder that does not exist.</source>
        <translation>util/python にある Python のフォルダーへのリンクが、存在しないか切れています。configure が実行されていないか、存在しないフォルダーが指定されました。</translation>
    </message>
    <message>
        <source>Run ./configure with a Python that has its headers and NumPy, and a library path that exists. Check with ls -lL util/python that each link leads somewhere.</source>
        <translation>ヘッダーと NumPy がある Python と、実在するライブラリパスを指定して ./configure を実行してください。各リンクの参照先が存在することを ls -lL util/python で確認してください。</translation>
    </message>
    <message>
        <source>The source has not been configured for this kind of build, or Bazel no longer has configure&apos;s answers.</source>
        <translation>ソースがこの種類のビルド向けに構成されていないか、Bazel に configure の回答が残っていません。</translation>
    </message>
    <message>
        <source>Run ./configure in TensorFlow&apos;s folder, with CUDA turned on if you build with --config=cuda. If you did, or another project embeds TensorFlow, export the answers (such as TF_NEED_CUDA=1), run bazel clean --expunge, and configure and build in that same shell.</source>
        <translation>TensorFlow のフォルダーで ./configure を実行してください。--config=cuda でビルドする場合は CUDA を有効にします。実行済みの場合や、別のプロジェクトが TensorFlow を組み込んでいる場合は、回答 (TF_NEED_CUDA=1 など) を export し、bazel clean --expunge を実行して、同じシェルで configure とビルドを実行してください。</translation>
    </message>
    <message>
        <source>Bazel does not start. Most often the exact version that the source&apos;s .bazelversion names is not installed; otherwise its Java or its output folder is unusable.</source>
        <translation>Bazel が起動しません。多くの場合、ソースの .bazelversion の指定と完全に一致するバージョンがインストールされていないためです。そうでなければ、Bazel の Java か出力フォルダーが使えない状態です。</translation>
    </message>
    <message>
        <source>Install that version, or Bazelisk, which fetches it. If you have it, run bazel version in the source folder to see the reason, and keep Bazel&apos;s output on a local disk.</source>
        <translation>そのバージョンか、それを取得してくれる Bazelisk をインストールしてください。インストール済みの場合は、ソースフォルダーで bazel version を実行して原因を確認し、Bazel の出力先はローカルディスクにしてください。</translation>
    </message>
    <message>
        <source>Bazel itself crashed, which can hide an ordinary error.</source>
        <translation>Bazel 自体がクラッシュしました。その陰に通常のエラーが隠れていることがあります。</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, and configure again with the compiler&apos;s real path (readlink -f) in CC and GCC_HOST_COMPILER_PATH, or with another compiler. If it recurs, add the listed folders as cxx_builtin_include_directory entries of the toolchain; for CUDA it is in third_party/gpus/crosstool.</source>
        <translation>bazel clean --expunge を実行し、CC と GCC_HOST_COMPILER_PATH にコンパイラーの実体のパス (readlink -f) を指定するか別のコンパイラーを使って、configure をやり直してください。再発する場合は、列挙されたフォルダーをツールチェーンの cxx_builtin_include_directory に追加してください。CUDA のツールチェーンは third_party/gpus/crosstool にあります。</translation>
    </message>
    <message>
        <source>A compiler flag names the include folder {folder}, and Bazel refuses folders outside its workspace and toolchain.</source>
        <translation>コンパイラーのフラグで include フォルダー {folder} が指定されていますが、Bazel はワークスペースとツールチェーンの外のフォルダーを拒否します。</translation>
    </message>
    <message>
        <source>Take that -I or -isystem flag out of --copt, configure&apos;s optimisation flags or the BUILD file. If the folder is needed, add it to the toolchain&apos;s cxx_builtin_include_directory list, or wrap it in a new_local_repository.</source>
        <translation>その -I または -isystem フラグを、--copt、configure の最適化フラグ、または BUILD ファイルから外してください。そのフォルダーが必要な場合は、ツールチェーンの cxx_builtin_include_directory のリストに追加するか、new_local_repository でラップしてください。</translation>
    </message>
    <message>
        <source>With a sanitizer on, Clang reads its own list of exceptions, from a folder that Bazel&apos;s toolchain does not list.</source>
        <translation>サニタイザーが有効な場合、Clang は自身の除外リストを、Bazel のツールチェーンに登録されていないフォルダーから読み込みます。</translation>
    </message>
    <message>
        <source>Add --copt=-fno-sanitize-{list}.</source>
        <translation>--copt=-fno-sanitize-{list} を追加してください。</translation>
    </message>
    <message>
        <source>Leave that list out</source>
        <translation>そのリストを無効化</translation>
    </message>
    <message>
        <source>Python&apos;s include folder holds a second set of NumPy&apos;s headers, which the compiler finds before those that Bazel declared.</source>
        <translation>Python の include フォルダーに NumPy のヘッダーがもう 1 組あり、コンパイラーが Bazel の宣言したものより先にそちらを見つけています。</translation>
    </message>
    <message>
        <source>Use a Python with no numpy in its include folder, such as conda&apos;s. Or remove that link (such as /usr/include/python3.8/numpy) if you made it; if the package python3-numpy did, uninstall the package, unless other programs need it, and install NumPy with pip. Then run bazel clean --expunge and configure again.</source>
        <translation>conda の Python など、include フォルダーに numpy がない Python を使ってください。または、そのリンク (/usr/include/python3.8/numpy など) を自分で作成したのであれば削除してください。python3-numpy パッケージが作成したのであれば、ほかのプログラムが必要としていない限りそのパッケージをアンインストールし、NumPy を pip でインストールしてください。その後 bazel clean --expunge を実行し、configure をやり直してください。</translation>
    </message>
    <message>
        <source>The compiler read Python&apos;s or NumPy&apos;s headers from their installed folder, not from the copy that Bazel declared.</source>
        <translation>コンパイラーが Python または NumPy のヘッダーを、Bazel が宣言したコピーではなくインストール先のフォルダーから読み込みました。</translation>
    </message>
    <message>
        <source>Set ROCM_PATH to the real folder, such as /opt/rocm-5.6.0, run bazel clean --expunge and configure again. If it recurs, add the listed include folders in third_party/gpus/rocm_configure.bzl, or use the ROCm that the release was made for.</source>
        <translation>ROCM_PATH を /opt/rocm-5.6.0 などの実体のフォルダーに設定し、bazel clean --expunge を実行して configure をやり直してください。再発する場合は、列挙された include フォルダーを third_party/gpus/rocm_configure.bzl に追加するか、リリースが想定する ROCm を使ってください。</translation>
    </message>
    <message>
        <source>Unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH, or build in a container that lacks that library, and run bazel clean --expunge. If you chose it with TF_SYSTEM_LIBS, set PREFIX to where it is installed.</source>
        <translation>CPATH、C_INCLUDE_PATH、CPLUS_INCLUDE_PATH の設定を解除するか、そのライブラリがないコンテナーでビルドするようにして、bazel clean --expunge を実行してください。TF_SYSTEM_LIBS でそのライブラリを選んだ場合は、PREFIX をそのインストール先に設定してください。</translation>
    </message>
    <message>
        <source>GCC replaced the path of a bundled header with its shorter real path, which Bazel does not recognise. This happens when Bazel&apos;s output folder has a short path.</source>
        <translation>GCC が同梱のヘッダーのパスをより短い実体のパスに置き換えたため、Bazel が認識できません。Bazel の出力フォルダーのパスが短いと起こります。</translation>
    </message>
    <message>
        <source>A dependency&apos;s config.guess script is older than this processor family, and does not recognise it.</source>
        <translation>依存ライブラリの config.guess スクリプトがこのプロセッサーファミリーより古いため、プロセッサーを認識できません。</translation>
    </message>
    <message>
        <source>Replace config.guess and config.sub in that dependency with current copies (/usr/share/misc, or automake&apos;s folder), or use a later release.</source>
        <translation>その依存ライブラリの config.guess と config.sub を最新のもの (/usr/share/misc または automake のフォルダーにあります) に置き換えるか、より新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>A helper program of XLA&apos;s ahead-of-time tests has no entry for this processor.</source>
        <translation>XLA の事前 (AOT) コンパイルのテストで使う補助プログラムに、このプロセッサーのエントリーがありません。</translation>
    </message>
    <message>
        <source>Leave that test out, as the wheel does not need it. Or add the processor to the file that this line names, or use a later revision.</source>
        <translation>そのテストは wheel には不要なので、除外してください。または、この行にあるファイルにプロセッサーを追加するか、より新しいリビジョンを使ってください。</translation>
    </message>
    <message>
        <source>To cross-compile, use a configuration that brings a toolchain, such as --config=elinux_aarch64; otherwise leave --cpu out. If this machine is {cpu}, install a Bazel and JDK built for it and run bazel clean --expunge, or correct the name in the BUILD file that this line names.</source>
        <translation>クロスコンパイルするには、--config=elinux_aarch64 など、ツールチェーンを含む構成を使ってください。そうでなければ --cpu を外してください。このマシンが {cpu} の場合は、それ向けにビルドされた Bazel と JDK をインストールして bazel clean --expunge を実行するか、この行にある BUILD ファイル内の名前を修正してください。</translation>
    </message>
    <message>
        <source>The Android SDK or NDK is missing, was not given to configure, or is of a version that this release cannot use.</source>
        <translation>Android SDK または NDK が、存在しないか、configure に指定されていないか、このリリースでは使えないバージョンです。</translation>
    </message>
    <message>
        <source>Install the SDK and NDK versions that the release documents. Run ./configure, answer yes to setting up the workspace for Android, and give their paths.</source>
        <translation>リリースのドキュメントに記載のバージョンの SDK と NDK をインストールしてください。./configure を実行し、ワークスペースを Android 向けに設定するかの質問に yes と答えて、それぞれのパスを指定してください。</translation>
    </message>
    <message>
        <source>Remove what causes the warning, or hide it with --repo_env=PYTHONWARNINGS=ignore. If it is about distutils, use Python 3.9 or older, or a newer TensorFlow.</source>
        <translation>警告の原因を取り除くか、--repo_env=PYTHONWARNINGS=ignore で警告を非表示にしてください。distutils に関する警告であれば、Python 3.9 以前か、より新しい TensorFlow を使ってください。</translation>
    </message>
    <message>
        <source>The Python given to configure is not there: the path is mistyped, starts with two slashes, names a folder, or belongs to an environment that is gone.</source>
        <translation>configure に指定した Python が存在しません。パスが入力ミスである、2 つのスラッシュで始まっている、フォルダーを指している、すでにない環境のものである、のいずれかです。</translation>
    </message>
    <message>
        <source>Write the full path of a Python that works without any variables, such as /usr/bin/python3, into the first line of crosstool_wrapper_driver_is_not_gcc.tpl (in third_party/gpus/crosstool/clang/bin). Take pyenv&apos;s shims off PATH, and configure again.</source>
        <translation>/usr/bin/python3 など、環境変数なしで動作する Python のフルパスを、crosstool_wrapper_driver_is_not_gcc.tpl (third_party/gpus/crosstool/clang/bin にあります) の 1 行目に書いてください。pyenv の shim を PATH から外し、configure をやり直してください。</translation>
    </message>
    <message>
        <source>A build script runs a python command that is not on its PATH. Many systems have only python3, and some steps run with no PATH at all.</source>
        <translation>ビルドスクリプトが、その PATH 上にない python コマンドを実行しています。python3 しかないシステムは多く、また、PATH がまったくない状態で実行されるステップもあります。</translation>
    </message>
    <message>
        <source>Install the command that this line names (for python, the package python-is-python3), or use a virtual environment, which has python. If the command exists, add --action_env=PATH, or write its full path into the script&apos;s first line. Check PYTHON_BIN_PATH too.</source>
        <translation>この行にあるコマンドをインストールするか (python なら python-is-python3 パッケージ)、python を備えた仮想環境を使ってください。コマンドが存在する場合は、--action_env=PATH を追加するか、そのフルパスをスクリプトの 1 行目に書いてください。PYTHON_BIN_PATH も確認してください。</translation>
    </message>
    <message>
        <source>The ARM build took the headers of Python {version}, whose armhf part is not installed. Usually that is not the Python that the build image was made for.</source>
        <translation>ARM 向けビルドが Python {version} のヘッダーを使いましたが、その armhf 用の部分がインストールされていません。通常、これはビルドイメージが想定する Python ではありません。</translation>
    </message>
    <message>
        <source>Tell the build which Python the image has. For PI-PYTHON37, set CI_DOCKER_EXTRA_PARAMS=&apos;-e CI_BUILD_PYTHON=python3.7 -e CROSSTOOL_PYTHON_INCLUDE_PATH=/usr/include/python3.7&apos;, written after any sudo. If you do want {version}, install libpython{version}-dev:armhf where the build runs.</source>
        <translation>イメージに入っている Python をビルドに指定してください。PI-PYTHON37 では CI_DOCKER_EXTRA_PARAMS=&apos;-e CI_BUILD_PYTHON=python3.7 -e CROSSTOOL_PYTHON_INCLUDE_PATH=/usr/include/python3.7&apos; を設定します (sudo を使う場合はその後ろに書きます)。{version} を使いたい場合は、ビルドを実行する環境に libpython{version}-dev:armhf をインストールしてください。</translation>
    </message>
    <message>
        <source>The compiler cannot find Python&apos;s pyconfig.h for the target processor. Debian and Ubuntu keep one for each architecture, in a folder that a cross compiler or a compiler outside /usr does not search.</source>
        <translation>コンパイラーが、ターゲットのプロセッサー向けの Python の pyconfig.h を見つけられません。Debian と Ubuntu はこれをアーキテクチャーごとに用意していますが、そのフォルダーは、クロスコンパイラーや /usr の外にあるコンパイラーでは検索されません。</translation>
    </message>
    <message>
        <source>When cross-compiling, install the target&apos;s package for this Python version (dpkg --add-architecture arm64, then libpython3-dev:arm64), and check that the build uses the Python that you meant. Otherwise install python3-dev and add /usr/include to the compiler&apos;s include folders.</source>
        <translation>クロスコンパイルの場合は、この Python バージョンのターゲット向けパッケージをインストールし (dpkg --add-architecture arm64 の後に libpython3-dev:arm64)、意図した Python がビルドで使われていることを確認してください。それ以外の場合は、python3-dev をインストールし、コンパイラーの include フォルダーに /usr/include を追加してください。</translation>
    </message>
    <message>
        <source>Install python3-dev or python3-devel for the same Python version (python-dev for Python 2). For a Python in a folder of its own, give ./configure its full path; Bazel does not pass CPLUS_INCLUDE_PATH on by default. Then run bazel clean --expunge and configure again.</source>
        <translation>同じ Python バージョン用の python3-dev または python3-devel をインストールしてください (Python 2 では python-dev)。専用のフォルダーにある Python の場合は、./configure にそのフルパスを指定してください。Bazel は既定では CPLUS_INCLUDE_PATH を引き渡しません。その後 bazel clean --expunge を実行し、configure をやり直してください。</translation>
    </message>
    <message>
        <source>Python cannot load its own standard library: it was built without that module or moved, or PYTHONHOME or PYTHONPATH points at another version.</source>
        <translation>Python が自身の標準ライブラリを読み込めません。そのモジュールなしでビルドされたか、移動されたか、PYTHONHOME や PYTHONPATH が別のバージョンを指しています。</translation>
    </message>
    <message>
        <source>Configure again with a complete Python; if you compiled it, install that module&apos;s library (libffi-dev for _ctypes) and compile it again. Unset PYTHONHOME and PYTHONPATH and run bazel shutdown.</source>
        <translation>完全な Python で configure をやり直してください。自分でコンパイルした Python であれば、そのモジュールに必要なライブラリ (_ctypes なら libffi-dev) をインストールしてコンパイルし直してください。PYTHONHOME と PYTHONPATH の設定を解除し、bazel shutdown を実行してください。</translation>
    </message>
    <message>
        <source>Python 3.7 made async a keyword, and this release or a package that it bundles (astor) still uses it as a name.</source>
        <translation>Python 3.7 で async はキーワードになりましたが、このリリースまたは同梱のパッケージ (astor) はまだ名前として使っています。</translation>
    </message>
    <message>
        <source>Configure again with Python 3.6, or build TensorFlow 1.13.1 or later.</source>
        <translation>Python 3.6 で configure をやり直すか、TensorFlow 1.13.1 以降をビルドしてください。</translation>
    </message>
    <message>
        <source>Configure again with a newer Python that the release supports, put it first on PATH as python, and add --action_env=PATH. If a step still runs the old one, write the new path into that script&apos;s first line.</source>
        <translation>リリースが対応する、より新しい Python で configure をやり直し、それを python という名前で PATH の先頭に置いて、--action_env=PATH を追加してください。それでも古い Python を実行するステップがある場合は、そのスクリプトの 1 行目に新しいパスを書いてください。</translation>
    </message>
    <message>
        <source>A script is run by a Python version that it was not written for, often by a Python 2 named python. On a development branch, the script itself may be broken.</source>
        <translation>スクリプトが想定外のバージョンの Python (多くは python という名前の Python 2) で実行されています。開発ブランチでは、スクリプト自体が壊れている可能性もあります。</translation>
    </message>
    <message>
        <source>Make both PYTHON_BIN_PATH and python on PATH a version that the release supports, and configure again. If they are, use a release tag or a later commit.</source>
        <translation>PYTHON_BIN_PATH と PATH 上の python の両方をリリースが対応するバージョンにして、configure をやり直してください。すでにそうなっている場合は、リリースタグまたはより新しいコミットを使ってください。</translation>
    </message>
    <message>
        <source>Install numpy into that interpreter or a virtual environment, and give ./configure that Python. If you rely on PYTHONPATH, add --action_env=PYTHONPATH and, before Bazel 6, --distinct_host_configuration=false so that it reaches the build&apos;s own tools.</source>
        <translation>そのインタープリターか仮想環境に numpy をインストールし、その Python を ./configure に指定してください。PYTHONPATH に頼る場合は、--action_env=PYTHONPATH を追加し、Bazel 6 より前では、ビルド自身のツールにも渡るように --distinct_host_configuration=false も追加してください。</translation>
    </message>
    <message>
        <source>Install numpy for the build&apos;s Python, run bazel clean --expunge and configure again with that Python. As a last resort, link the numpy folder under numpy.get_include() into Python&apos;s include folder; remove the link afterwards, as it can break other builds.</source>
        <translation>ビルドで使う Python に numpy をインストールし、bazel clean --expunge を実行して、その Python で configure をやり直してください。最後の手段として、numpy.get_include() の下にある numpy フォルダーへのリンクを Python の include フォルダーに作成する方法もあります。ほかのビルドを壊すおそれがあるため、このリンクは後で削除してください。</translation>
    </message>
    <message>
        <source>The Python that the build uses cannot import NumPy: it is not installed there, or is broken.</source>
        <translation>ビルドで使う Python が NumPy をインポートできません。その Python にインストールされていないか、壊れています。</translation>
    </message>
    <message>
        <source>Install numpy with that interpreter (python -m pip install numpy), check that importing it prints nothing, and configure again.</source>
        <translation>そのインタープリターで numpy をインストールし (python -m pip install numpy)、インポート時に何も出力されないことを確認して、configure をやり直してください。</translation>
    </message>
    <message>
        <source>The code that adds bfloat16 to NumPy does not compile. Up to TensorFlow 2.3 that happens with NumPy 1.19 or later.</source>
        <translation>NumPy に bfloat16 を追加するコードをコンパイルできません。TensorFlow 2.3 以前では、NumPy 1.19 以降を使うと起こります。</translation>
    </message>
    <message>
        <source>The NumPy that the build found is older than the code needs. Often it is the system&apos;s old copy.</source>
        <translation>ビルドが見つけた NumPy は、コードが必要とするものより古いバージョンです。多くの場合、システムに入っている古い NumPy です。</translation>
    </message>
    <message>
        <source>The installed keras_preprocessing or keras_applications is too old for this release.</source>
        <translation>インストール済みの keras_preprocessing または keras_applications が、このリリースには古すぎます。</translation>
    </message>
    <message>
        <source>Run pip install -U --no-deps keras_applications keras_preprocessing with the interpreter given to ./configure, and build again.</source>
        <translation>./configure に指定したインタープリターで pip install -U --no-deps keras_applications keras_preprocessing を実行し、再ビルドしてください。</translation>
    </message>
    <message>
        <source>Install tf-nightly to build their master branch, or check out the branch that matches the installed TensorFlow.</source>
        <translation>それらの master ブランチをビルドするには tf-nightly をインストールしてください。または、インストール済みの TensorFlow に合うブランチをチェックアウトしてください。</translation>
    </message>
    <message>
        <source>This target compiles a model ahead of time, which needs XLA, and XLA is turned off.</source>
        <translation>この Bazel ターゲットはモデルを事前 (AOT) コンパイルするため XLA が必要ですが、XLA が無効になっています。</translation>
    </message>
    <message>
        <source>Add --define=with_xla_support=true, or leave the aot_compiled targets and their tests out.</source>
        <translation>--define=with_xla_support=true を追加するか、aot_compiled のターゲットとそのテストを除外してください。</translation>
    </message>
    <message>
        <source>A step of the build cannot import TensorFlow&apos;s own module {module}: this revision leaves it out of the target&apos;s deps, or an installed TensorFlow or stale files hide it.</source>
        <translation>ビルドのステップが TensorFlow 自身のモジュール {module} をインポートできません。このリビジョンで Bazel ターゲットの deps から漏れているか、インストール済みの TensorFlow や古いファイルに隠されています。</translation>
    </message>
    <message>
        <source>Estimator or Keras cannot be imported: an installed copy is for another TensorFlow version, or a package that it loads if present, such as pandas or dask, is broken.</source>
        <translation>Estimator または Keras をインポートできません。インストール済みのものが別のバージョンの TensorFlow 向けか、存在すれば読み込まれる pandas や dask などのパッケージが壊れています。</translation>
    </message>
    <message>
        <source>Build in a new virtual environment. Or uninstall tensorflow-estimator, keras and their nightly packages, and upgrade or remove pandas and dask. Afterwards install the versions that the wheel asks for.</source>
        <translation>新しい仮想環境でビルドしてください。または、tensorflow-estimator、keras、およびそれらの nightly パッケージをアンインストールし、pandas と dask を更新または削除してください。その後、wheel が要求するバージョンをインストールしてください。</translation>
    </message>
    <message>
        <source>Uninstall or upgrade the package that the traceback ends in, or build in a new virtual environment without it.</source>
        <translation>トレースバックの末尾にあるパッケージをアンインストールまたは更新するか、それを含まない新しい仮想環境でビルドしてください。</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit. Or add the package to the requirements_lock file of your Python version and to the target&apos;s deps.</source>
        <translation>リリースタグまたはより新しいコミットを使ってください。または、使用する Python バージョンの requirements_lock ファイルとターゲットの deps に、そのパッケージを追加してください。</translation>
    </message>
    <message>
        <source>The installed six package is too old for this release.</source>
        <translation>インストール済みの six パッケージが、このリリースには古すぎます。</translation>
    </message>
    <message>
        <source>Run python -m pip install -U six with the build&apos;s Python, and remove any older copy that hides it.</source>
        <translation>ビルドで使う Python で python -m pip install -U six を実行し、それより優先される古い six があれば削除してください。</translation>
    </message>
    <message>
        <source>The installed gast package is too new for this release.</source>
        <translation>インストール済みの gast パッケージが、このリリースには新しすぎます。</translation>
    </message>
    <message>
        <source>Run pip uninstall enum and pip install enum34 with the build&apos;s Python, or build with Python 3.</source>
        <translation>ビルドで使う Python で pip uninstall enum と pip install enum34 を実行するか、Python 3 でビルドしてください。</translation>
    </message>
    <message>
        <source>A build script met text that it cannot decode, such as a tool&apos;s translated messages or a path with non-ASCII letters.</source>
        <translation>ビルドスクリプトが、デコードできないテキストに遭遇しました。ツールの翻訳されたメッセージや、ASCII 以外の文字を含むパスなどです。</translation>
    </message>
    <message>
        <source>See its real name with objdump -p FILE | grep SONAME, and give ./configure exactly that version (7 for libcudnn.so.7). If no name is shown, install the library afresh from NVIDIA, and check that objdump (binutils) works.</source>
        <translation>objdump -p FILE | grep SONAME で実際の名前を確認し、そのとおりのバージョンを ./configure に指定してください (libcudnn.so.7 なら 7)。名前が表示されない場合は、ライブラリを NVIDIA から入手してインストールし直し、objdump (binutils) が動作することを確認してください。</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s several headers is missing. Only cudnn.h was copied, or this cuDNN is newer than the release: cuDNN 8 split that header, and 9 renamed the parts.</source>
        <translation>複数ある cuDNN のヘッダーの 1 つがありません。cudnn.h だけがコピーされたか、この cuDNN がリリースより新しいものです。このヘッダーは cuDNN 8 で分割され、9 で各部分の名前が変わりました。</translation>
    </message>
    <message>
        <source>Bazel 0.27 and later order the linker&apos;s command differently, which leaves a symbol out of this release&apos;s TensorRT wrapper.</source>
        <translation>Bazel 0.27 以降はリンカーのコマンドの順序が異なるため、このリリースの TensorRT ラッパーからシンボルが 1 つ欠落します。</translation>
    </message>
    <message>
        <source>Add --noincompatible_do_not_split_linking_cmdline to the build, or turn TensorRT off in ./configure.</source>
        <translation>ビルドに --noincompatible_do_not_split_linking_cmdline を追加するか、./configure で TensorRT を無効にしてください。</translation>
    </message>
    <message>
        <source>Copy or link NCCL-SLA.txt (or LICENSE.txt, under that name) into the NCCL folder given to ./configure, or let the build download its own NCCL.</source>
        <translation>./configure に指定した NCCL のフォルダーに NCCL-SLA.txt を (または LICENSE.txt をその名前で) コピーまたはリンクするか、ビルドに NCCL をダウンロードさせてください。</translation>
    </message>
    <message>
        <source>Leave the NCCL version empty in ./configure (before TensorFlow 1.13, enter 1.3), so that the build downloads it. To use an installed one, give a folder that holds include/nccl.h and lib/libnccl.so.2, making links if need be.</source>
        <translation>ビルドが NCCL をダウンロードするように、./configure で NCCL のバージョンを空欄にしてください (リリース 1.13 より前では 1.3 を指定します)。インストール済みのものを使うには、必要に応じてリンクを作成し、include/nccl.h と lib/libnccl.so.2 があるフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>An add-on is compiled against an installed wheel, which does not hold CUDA&apos;s headers at the path that TensorFlow&apos;s own headers name.</source>
        <translation>アドオンがインストール済みの wheel を使ってコンパイルされていますが、その wheel には、TensorFlow 自身のヘッダーが参照するパスに CUDA のヘッダーがありません。</translation>
    </message>
    <message>
        <source>Pass -I for the toolkit&apos;s include folder, and link that folder into the wheel&apos;s include folder under the path in this line (such as third_party/gpus/cuda/include). If cuda_config.h is missing, copy it from a CUDA build of the same release.</source>
        <translation>ツールキットの include フォルダーを -I で渡し、そのフォルダーへのリンクを、wheel の include フォルダー内のこの行にあるパス (third_party/gpus/cuda/include など) に作成してください。cuda_config.h がない場合は、同じリリースの CUDA ビルドからコピーしてください。</translation>
    </message>
    <message>
        <source>This release looks for nvvm/libdevice/libdevice.10.bc, which only CUDA 9 and later have, and which distributions&apos; packages keep elsewhere.</source>
        <translation>このリリースは nvvm/libdevice/libdevice.10.bc を探しますが、このファイルは CUDA 9 以降にしかなく、ディストリビューションのパッケージでは別の場所に置かれています。</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s CUDA 9.0 or later. With CUDA 8 or older, copy libdevice.compute_50.10.bc in the toolkit&apos;s nvvm/libdevice folder to libdevice.10.bc, or build release 1.4 or older.</source>
        <translation>NVIDIA 公式の CUDA 9.0 以降を使ってください。CUDA 8 以前では、ツールキットの nvvm/libdevice フォルダーにある libdevice.compute_50.10.bc を libdevice.10.bc としてコピーするか、リリース 1.4 以前をビルドしてください。</translation>
    </message>
    <message>
        <source>CUDA 10.1 and 10.2 keep cuBLAS outside the toolkit&apos;s folder (in /usr, or in another CUDA&apos;s folder), and their libraries end in .so.10. This source does not expect that.</source>
        <translation>CUDA 10.1 と 10.2 では、cuBLAS がツールキットのフォルダーの外 (/usr や別の CUDA のフォルダー) に置かれ、ライブラリ名の末尾が .so.10 になっています。このソースはそれを想定していません。</translation>
    </message>
    <message>
        <source>Copy cublas*.h and libcublas* into the toolkit&apos;s include and lib64 folders, or configure with TF_CUDA_PATHS=/usr/local/cuda,/usr. Releases up to 1.13 need CUDA 10.0; for 10.1, build 1.14 or later.</source>
        <translation>cublas*.h と libcublas* をツールキットの include と lib64 フォルダーにコピーするか、TF_CUDA_PATHS=/usr/local/cuda,/usr を指定して configure を実行してください。1.13 以前のリリースには CUDA 10.0 が必要です。10.1 を使う場合は 1.14 以降をビルドしてください。</translation>
    </message>
    <message>
        <source>The script that looks for CUDA fails on text that is not ASCII, such as the translated output of ldconfig.</source>
        <translation>CUDA を探すスクリプトが、ldconfig の翻訳された出力など、ASCII 以外のテキストで失敗しています。</translation>
    </message>
    <message>
        <source>Run ./configure and Bazel with LC_ALL=C and LANGUAGE=en, or change ascii to utf-8 in third_party/gpus/find_cuda_config.py.</source>
        <translation>LC_ALL=C と LANGUAGE=en を設定して ./configure と Bazel を実行するか、third_party/gpus/find_cuda_config.py の ascii を utf-8 に変更してください。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own toolkit in /usr/local/cuda and give only that folder to ./configure. Or gather links to the packaged parts in one folder laid out the same way (bin, include, lib64 with stubs, nvvm, extras/CUPTI), and give that.</source>
        <translation>NVIDIA 公式のツールキットを /usr/local/cuda にインストールし、そのフォルダーだけを ./configure に指定してください。または、パッケージの各部分へのリンクを同じ構成 (bin、include、stubs を含む lib64、nvvm、extras/CUPTI) の 1 つのフォルダーに集め、それを指定してください。</translation>
    </message>
    <message>
        <source>CUPTI, the profiling part of the CUDA toolkit, was not found. A distribution&apos;s CUDA package lacks it or keeps it elsewhere, and is often too old as well.</source>
        <translation>CUDA ツールキットのプロファイリング機能である CUPTI が見つかりませんでした。ディストリビューションの CUDA パッケージは、これを含まないか別の場所に置いており、バージョンが古すぎることもよくあります。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s whole toolkit in the release&apos;s tested version, and give ./configure its folder. If your CUDA is that version, install cuda-cupti or libcupti-dev, and link its files into extras/CUPTI/include and extras/CUPTI/lib64.</source>
        <translation>リリースでテスト済みのバージョンの NVIDIA ツールキット全体をインストールし、そのフォルダーを ./configure に指定してください。すでにそのバージョンの CUDA を使っている場合は、cuda-cupti または libcupti-dev をインストールし、そのファイルへのリンクを extras/CUPTI/include と extras/CUPTI/lib64 に作成してください。</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, run ./configure with CUDA on and the toolkit&apos;s real folder (not a link), and build again. If only root may read the cuDNN header and libraries, run sudo chmod a+r on them first.</source>
        <translation>bazel clean --expunge を実行し、CUDA を有効にしてツールキットの (リンクではなく) 実体のフォルダーで ./configure を実行してから、再ビルドしてください。cuDNN のヘッダーとライブラリを root しか読み取れない場合は、先にそれらに sudo chmod a+r を実行してください。</translation>
    </message>
    <message>
        <source>The build looks for CUDA {version}, and the folder that it was given holds no library with exactly that number.</source>
        <translation>ビルドは CUDA {version} を探していますが、指定されたフォルダーには、その番号と完全に一致するライブラリがありません。</translation>
    </message>
    <message>
        <source>Give ./configure the real folder of a whole toolkit, with bin/nvcc.profile, include and nvvm in it, and put its bin folder first in PATH, ahead of any link to nvcc. Then run bazel clean --expunge and configure again.</source>
        <translation>bin/nvcc.profile、include、nvvm がそろった完全なツールキットの実体のフォルダーを ./configure に指定し、その bin フォルダーを PATH の先頭 (nvcc へのどのリンクよりも前) に置いてください。その後 bazel clean --expunge を実行し、configure をやり直してください。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s whole toolkit, not only the driver; without an NVIDIA GPU, answer no to CUDA. Give ./configure its top folder (TF_CUDA_PATHS, several joined by commas without spaces) and the number that nvcc --version shows, such as 11.2. If it is all there, take other toolkits out of PATH and run bazel clean --expunge.</source>
        <translation>ドライバーだけでなく、NVIDIA のツールキット全体をインストールしてください。NVIDIA の GPU がない場合は、CUDA に no と答えてください。./configure には、ツールキットの最上位フォルダー (TF_CUDA_PATHS。複数ある場合は空白なしのカンマ区切り) と、nvcc --version が表示する番号 (11.2 など) を指定してください。すべてそろっている場合は、ほかのツールキットを PATH から外し、bazel clean --expunge を実行してください。</translation>
    </message>
    <message>
        <source>Bazel could not set up CUDA; the lines that follow say why. Most often the installation does not match the answers given to configure.</source>
        <translation>Bazel が CUDA をセットアップできませんでした。理由は後続の行に示されています。多くの場合、インストール内容が configure への回答と一致していないためです。</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested CUDA, cuDNN, Bazel and Python, run bazel clean --expunge, and give ./configure their right folders. If you do not need the GPU, answer no to CUDA.</source>
        <translation>リリースでテスト済みの CUDA、cuDNN、Bazel、Python を使い、bazel clean --expunge を実行して、それぞれの正しいフォルダーを ./configure に指定してください。GPU が不要な場合は、CUDA に no と答えてください。</translation>
    </message>
    <message>
        <source>A part of ROCm is not where this release looks. It is not installed, or this ROCm version or package keeps it under another name or folder.</source>
        <translation>ROCm の一部が、このリリースが探す場所にありません。インストールされていないか、この ROCm のバージョンやパッケージでは名前やフォルダーが異なります。</translation>
    </message>
    <message>
        <source>Install the whole of ROCm and set ROCM_PATH, then build AMD&apos;s branch for that version (ROCm/tensorflow-upstream), or correct the path in third_party/gpus/rocm_configure.bzl (from ROCm 3.5, hip_hcc is amdhip64). Without an AMD GPU, turn ROCm off.</source>
        <translation>ROCm 全体をインストールして ROCM_PATH を設定してから、そのバージョン向けの AMD のブランチ (ROCm/tensorflow-upstream) をビルドするか、third_party/gpus/rocm_configure.bzl 内のパスを修正してください (ROCm 3.5 以降、hip_hcc は amdhip64 です)。AMD の GPU がない場合は、ROCm を無効にしてください。</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s GPU delegate needs newer OpenCL declarations than it gets: CL_TARGET_OPENCL_VERSION is set too low, or the system&apos;s old headers in /usr/include/CL hide the bundled ones.</source>
        <translation>TensorFlow Lite の GPU デリゲートには、現在のものより新しい OpenCL の宣言が必要です。CL_TARGET_OPENCL_VERSION の設定が低すぎるか、/usr/include/CL にあるシステムの古いヘッダーが同梱のものより優先されています。</translation>
    </message>
    <message>
        <source>Drop your own CL_TARGET_OPENCL_VERSION, or set it to 220 or more; the delegate still runs on OpenCL 1.2. Otherwise update or uninstall the system&apos;s package of OpenCL headers (opencl-c-headers), also when cross-compiling.</source>
        <translation>独自に指定した CL_TARGET_OPENCL_VERSION を外すか、220 以上に設定してください。その場合もデリゲートは OpenCL 1.2 で動作します。それ以外の場合は、クロスコンパイル時も含め、システムの OpenCL ヘッダーのパッケージ (opencl-c-headers) を更新またはアンインストールしてください。</translation>
    </message>
    <message>
        <source>OpenCL (SYCL) support is on. Its compiler is missing, or that support is broken in this source, as it was in most releases.</source>
        <translation>OpenCL (SYCL) サポートが有効になっています。そのコンパイラーがないか、ほとんどのリリースと同様に、このソースでもそのサポートが壊れています。</translation>
    </message>
    <message>
        <source>CUDA 7.5 and older do not know the headers of GCC 5 and glibc 2.23, as in Ubuntu 16.04.</source>
        <translation>CUDA 7.5 以前は、Ubuntu 16.04 などに含まれる GCC 5 と glibc 2.23 のヘッダーに対応していません。</translation>
    </message>
    <message>
        <source>Use CUDA 8 or later. Or add -D_FORCE_INLINES and -D_MWAITXINTRIN_H_INCLUDED as cxx_flag lines in third_party/gpus/crosstool/CROSSTOOL, and use GCC 4.9 if errors remain.</source>
        <translation>CUDA 8 以降を使ってください。または、third_party/gpus/crosstool/CROSSTOOL に -D_FORCE_INLINES と -D_MWAITXINTRIN_H_INCLUDED を cxx_flag の行として追加し、エラーが残る場合は GCC 4.9 を使ってください。</translation>
    </message>
    <message>
        <source>The system&apos;s glibc (2.26 or later) declares a 128-bit float type that this CUDA&apos;s nvcc does not know.</source>
        <translation>システムの glibc (2.26 以降) が、この CUDA の nvcc では認識できない 128 ビット浮動小数点型を宣言しています。</translation>
    </message>
    <message>
        <source>Use CUDA 9.2 or later with a GCC that it supports. Or build in a container with an older glibc, such as Ubuntu 16.04, with GCC 4.9 or 5.4. On POWER, add -mno-float128.</source>
        <translation>CUDA 9.2 以降を、それが対応する GCC とともに使ってください。または、Ubuntu 16.04 など glibc が古いコンテナーで、GCC 4.9 か 5.4 を使ってビルドしてください。POWER では -mno-float128 を追加してください。</translation>
    </message>
    <message>
        <source>Build in a container of an older system, such as Ubuntu 22.04. Or build with your own copy of the toolkit, and add noexcept(true) to the declarations of these functions in its include/crt/math_functions.h.</source>
        <translation>Ubuntu 22.04 など、古いシステムのコンテナーでビルドしてください。または、ツールキットの自分用のコピーを使ってビルドし、その include/crt/math_functions.h にあるこれらの関数の宣言に noexcept(true) を追加してください。</translation>
    </message>
    <message>
        <source>The host compiler (GCC or Clang), or the system&apos;s headers, are newer than this CUDA toolkit&apos;s nvcc can handle.</source>
        <translation>ホストコンパイラー (GCC または Clang) かシステムのヘッダーが新しすぎて、この CUDA ツールキットの nvcc では扱えません。</translation>
    </message>
    <message>
        <source>The script that calls the GPU compiler imports pipes, which Python 3.13 removed.</source>
        <translation>GPU コンパイラーを呼び出すスクリプトが、Python 3.13 で削除された pipes をインポートしています。</translation>
    </message>
    <message>
        <source>Put Python 3.12 or older first in PATH and configure again, or replace pipes with shlex in the wrapper scripts under third_party/gpus/crosstool.</source>
        <translation>Python 3.12 以前を PATH の先頭に置いて configure をやり直すか、third_party/gpus/crosstool 以下のラッパースクリプトで pipes を shlex に置き換えてください。</translation>
    </message>
    <message>
        <source>Run ./configure again, and give the path of gcc, not of nvcc, as the host compiler (GCC_HOST_COMPILER_PATH).</source>
        <translation>./configure をやり直し、ホストコンパイラーには nvcc ではなく gcc のパスを指定してください (GCC_HOST_COMPILER_PATH)。</translation>
    </message>
    <message>
        <source>Plain GCC is compiling GPU code, which only nvcc or Clang can do. Usually CUDA was turned on, but --config=cuda is not in effect.</source>
        <translation>nvcc か Clang でしかコンパイルできない GPU コードを、通常の GCC がコンパイルしています。たいていは、CUDA を有効にしたのに --config=cuda が効いていないためです。</translation>
    </message>
    <message>
        <source>Run ./configure again with CUDA on (TF_NEED_CUDA=1), and build with --config=cuda. Compile a kernel of your own with nvcc.</source>
        <translation>CUDA を有効にして (TF_NEED_CUDA=1) ./configure をやり直し、--config=cuda でビルドしてください。自作のカーネルは nvcc でコンパイルしてください。</translation>
    </message>
    <message>
        <source>Plain GCC receives options meant for nvcc. A --copt of your own passes them to every file, or the build bypasses TensorFlow&apos;s wrapper script, which sends CUDA files to nvcc.</source>
        <translation>nvcc 向けのオプションが通常の GCC に渡されています。独自に指定した --copt がそれらをすべてのファイルに渡しているか、CUDA ファイルを nvcc に振り分ける TensorFlow のラッパースクリプトをビルドが経由していません。</translation>
    </message>
    <message>
        <source>Remove any such --copt, or limit it to .cu.cc files with --per_file_copt. Otherwise set aside your edits (git stash) under third_party/gpus/crosstool, so that the compiler is crosstool_wrapper_driver_is_not_gcc again. Name your GCC only in ./configure, with CUDA on, and build with --config=cuda.</source>
        <translation>そのような --copt があれば削除するか、--per_file_copt で .cu.cc ファイルだけに限定してください。それ以外の場合は、third_party/gpus/crosstool 以下の編集内容を退避し (git stash)、コンパイラーを crosstool_wrapper_driver_is_not_gcc に戻してください。GCC は、CUDA を有効にした ./configure でのみ指定し、--config=cuda でビルドしてください。</translation>
    </message>
    <message>
        <source>Configure again with CUDA on, unset CC, and choose one way: --config=cuda_clang alone for Clang, or --config=cuda_nvcc (--config=cuda in releases that lack it) for nvcc. If you run nvcc yourself, add --expt-relaxed-constexpr.</source>
        <translation>CUDA を有効にして configure をやり直し、CC の設定を解除して、どちらか一方を選んでください。Clang なら --config=cuda_clang のみ、nvcc なら --config=cuda_nvcc (これがないリリースでは --config=cuda) です。nvcc を自分で実行する場合は、--expt-relaxed-constexpr を追加してください。</translation>
    </message>
    <message>
        <source>Run ./configure again and list only your own GPU&apos;s capability. If that is the one refused, use an older CUDA and release; below 3.0, build for the CPU only.</source>
        <translation>./configure をやり直し、使用する GPU の Compute Capability だけを指定してください。拒否されたのがその値であれば、より古い CUDA とリリースを使ってください。3.0 未満の場合は、CPU 専用でビルドしてください。</translation>
    </message>
    <message>
        <source>Look it up (with a recent driver, nvidia-smi --query-gpu=compute_cap --format=csv), and give it as 6.1 or 7.5,8.6, without spaces or quotes. Old releases cannot read 10.0 and higher: give 9.0 there, with CUDA 11.8 or later.</source>
        <translation>値を調べて (最近のドライバーなら nvidia-smi --query-gpu=compute_cap --format=csv)、6.1 や 7.5,8.6 のように、空白や引用符なしで指定してください。古いリリースは 10.0 以上を読み取れないため、その場合は CUDA 11.8 以降を使って 9.0 を指定してください。</translation>
    </message>
    <message>
        <source>The CUDA toolchain passes --cuda-path to plain C files too, and a bundled library makes Clang&apos;s warning about that an error.</source>
        <translation>CUDA ツールチェーンは通常の C ファイルにも --cuda-path を渡しますが、それに対する Clang の警告を、同梱のライブラリがエラーとして扱っています。</translation>
    </message>
    <message>
        <source>CUDA&apos;s headers define __noinline__ as a macro, which breaks the C++ library of GCC 12 and later when an older Clang compiles CUDA code.</source>
        <translation>CUDA のヘッダーは __noinline__ をマクロとして定義するため、古い Clang で CUDA コードをコンパイルすると、GCC 12 以降の C++ ライブラリでエラーになります。</translation>
    </message>
    <message>
        <source>Use Clang 17 or later, or have Clang use GCC 11&apos;s library (with Clang 16, --copt=--gcc-install-dir=FOLDER). Or answer no to Clang as the CUDA compiler, and give nvcc GCC 11.</source>
        <translation>Clang 17 以降を使うか、Clang に GCC 11 のライブラリを使わせてください (Clang 16 では --copt=--gcc-install-dir=FOLDER)。または、Clang を CUDA コンパイラーにするかの質問に no と答え、nvcc に GCC 11 を指定してください。</translation>
    </message>
    <message>
        <source>This Clang cannot compile the CUDA code: it does not suit the CUDA toolkit or the system&apos;s headers, or lacks NVIDIA support.</source>
        <translation>この Clang は CUDA コードをコンパイルできません。CUDA ツールキットやシステムのヘッダーに合っていないか、NVIDIA 向けのサポートが含まれていません。</translation>
    </message>
    <message>
        <source>Answer no to Clang as the CUDA compiler in ./configure (TF_CUDA_CLANG=0), so that nvcc and GCC are used. Or use the Clang and CUDA versions that the release was tested with.</source>
        <translation>nvcc と GCC が使われるように、./configure で Clang を CUDA コンパイラーにするかの質問に no と答えてください (TF_CUDA_CLANG=0)。または、リリースでテスト済みのバージョンの Clang と CUDA を使ってください。</translation>
    </message>
    <message>
        <source>Uninstall the older cuBLAS or toolkit package (libcublas-dev, nvidia-cuda-toolkit), or give ./configure only the right toolkit&apos;s folder (TF_CUDA_PATHS). Then run bazel clean --expunge and configure again.</source>
        <translation>古い cuBLAS またはツールキットのパッケージ (libcublas-dev、nvidia-cuda-toolkit) をアンインストールするか、正しいツールキットのフォルダーだけを ./configure に指定してください (TF_CUDA_PATHS)。その後 bazel clean --expunge を実行し、configure をやり直してください。</translation>
    </message>
    <message>
        <source>The installed cuDNN is older or newer than this source was written for.</source>
        <translation>インストール済みの cuDNN が、このソースの想定より古いか新しいバージョンです。</translation>
    </message>
    <message>
        <source>This CUDA toolkit is too old for the code of this release.</source>
        <translation>この CUDA ツールキットは、このリリースのコードには古すぎます。</translation>
    </message>
    <message>
        <source>The source does not fit the installed CUDA. Most often that is older or newer than the source was written for; otherwise this revision was broken.</source>
        <translation>ソースがインストール済みの CUDA に合いません。多くの場合、CUDA がソースの想定より古いか新しいためです。そうでなければ、このリビジョンが壊れています。</translation>
    </message>
    <message>
        <source>In a folder of your own, make a link named libcuda.so.1 to the toolkit&apos;s lib64/stubs/libcuda.so; with a driver installed, use the driver&apos;s folder instead. Add the folder to LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH, or list it in a new file in /etc/ld.so.conf.d and run ldconfig. Take the stub out again after the build, as it hides a real driver.</source>
        <translation>自分用のフォルダーに、ツールキットの lib64/stubs/libcuda.so へのリンクを libcuda.so.1 という名前で作成してください。ドライバーがインストールされている場合は、代わりにドライバーのフォルダーを使います。そのフォルダーを LD_LIBRARY_PATH に追加して --action_env=LD_LIBRARY_PATH でビルドするか、/etc/ld.so.conf.d の新しいファイルに記載して ldconfig を実行してください。スタブは本物のドライバーを隠してしまうため、ビルド後に取り除いてください。</translation>
    </message>
    <message>
        <source>The code that calls CUDA and cuDNN did not compile. Usually one of them is older or newer than the release was written for.</source>
        <translation>CUDA と cuDNN を呼び出すコードをコンパイルできませんでした。通常は、どちらかがリリースの想定より古いか新しいためです。</translation>
    </message>
    <message>
        <source>The code that calls CUDA or cuDNN does not compile: the installed version does not suit it, or the source is a revision that was broken.</source>
        <translation>CUDA または cuDNN を呼び出すコードをコンパイルできません。インストール済みのバージョンがコードに合っていないか、ソースが壊れたリビジョンです。</translation>
    </message>
    <message>
        <source>Build a release tag, or update the branch, and use the CUDA, cuDNN and compiler versions that it was tested with.</source>
        <translation>リリースタグをビルドするかブランチを更新し、そのソースでテスト済みのバージョンの CUDA、cuDNN、コンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>List only your own GPU (the compute capability, or TF_ROCM_AMDGPU_TARGETS), and use the release&apos;s tested toolkit. Or leave the generator out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=False (in 2.4, --define=tensorflow_enable_mlir_generated_gpu_kernels=0).</source>
        <translation>自分の GPU だけを指定し (Compute Capability または TF_ROCM_AMDGPU_TARGETS)、リリースのテスト済みツールキットを使ってください。または、--//tensorflow/core/kernels/mlir_generated:enable_gpu=False (2.4 では --define=tensorflow_enable_mlir_generated_gpu_kernels=0) でジェネレーターを除外してください。</translation>
    </message>
    <message>
        <source>A GPU kernel does not compile. Most often the CUDA version, or the GCC or Clang that works with it, is not one that the release was tested with; otherwise this revision was broken.</source>
        <translation>GPU カーネルをコンパイルできません。多くの場合、CUDA のバージョン、またはそれと組み合わせる GCC や Clang が、リリースでテスト済みのものではありません。そうでなければ、このリビジョンが壊れています。</translation>
    </message>
    <message>
        <source>Open MPI&apos;s mpi.h includes its C++ header, which the build does not copy and TensorFlow does not need.</source>
        <translation>Open MPI の mpi.h は C++ 用ヘッダーをインクルードしますが、ビルドはこれをコピーせず、TensorFlow にも必要ありません。</translation>
    </message>
    <message>
        <source>Add --copt=-DOMPI_SKIP_MPICXX to the build, or answer no to MPI in ./configure.</source>
        <translation>ビルドに --copt=-DOMPI_SKIP_MPICXX を追加するか、./configure で MPI に no と回答してください。</translation>
    </message>
    <message>
        <source>Turn MPI off</source>
        <translation>MPI を無効化</translation>
    </message>
    <message>
        <source>A step of the build imports TensorFlow, which starts MPI, and MPI fails there. Either TensorFlow&apos;s MPI support is on, or h5py or mpi4py is built for a cluster&apos;s MPI.</source>
        <translation>ビルドのステップが TensorFlow をインポートした際に MPI が起動し、そこで失敗しています。TensorFlow の MPI サポートが有効か、h5py または mpi4py がクラスターの MPI 向けにビルドされています。</translation>
    </message>
    <message>
        <source>Answer no to MPI in ./configure. If it is off already, build in a new virtual environment with an ordinary h5py and no mpi4py, with the MPI and parallel HDF5 modules unloaded.</source>
        <translation>./configure で MPI に no と回答してください。すでに無効なら、MPI と並列 HDF5 のモジュールをアンロードし、通常の h5py を入れた、mpi4py のない新しい仮想環境でビルドしてください。</translation>
    </message>
    <message>
        <source>MPI, verbs or GDR support is on, and does not build. It was often broken in the source itself; otherwise its library is missing.</source>
        <translation>MPI、verbs、または GDR のサポートが有効ですが、ビルドできません。これらはソース自体が壊れていることがよくありました。そうでなければ、必要なライブラリがありません。</translation>
    </message>
    <message>
        <source>Turn MPI, verbs and GDR off</source>
        <translation>MPI、verbs、GDR を無効化</translation>
    </message>
    <message>
        <source>Leave it out with --config=noaws (in older releases, answer no to Amazon in ./configure). To keep it, give this processor the Linux sources in the select() of third_party/aws, or use a newer release.</source>
        <translation>--config=noaws で除外してください (古いリリースでは ./configure で Amazon に no と回答します)。残す場合は、third_party/aws の select() でこのプロセッサーに Linux 用のソースを割り当てるか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Google Cloud support uses the system&apos;s libcurl, which is missing or too old.</source>
        <translation>Google Cloud サポートはシステムの libcurl を使いますが、それがないか、古すぎます。</translation>
    </message>
    <message>
        <source>Answer no to Google Cloud in ./configure (or add --config=nogcp), or install a recent libcurl with its headers (libcurl4-openssl-dev).</source>
        <translation>./configure で Google Cloud に no と回答する (または --config=nogcp を追加する) か、新しい libcurl をヘッダーとともに (libcurl4-openssl-dev) インストールしてください。</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested compiler or a newer release, or leave oneDNN out: no --config=mkl, and --define=tensorflow_mkldnn_contraction_kernel=0. On ARM, use --config=mkl_aarch64 if you want it, and leave out the MKL tests and benchmarks, which are for x86.</source>
        <translation>リリースのテスト済みコンパイラーか新しいリリースを使うか、oneDNN を除外してください (--config=mkl を外し、--define=tensorflow_mkldnn_contraction_kernel=0 を指定)。ARM で oneDNN を使いたい場合は --config=mkl_aarch64 を使い、x86 向けである MKL のテストとベンチマークは除外してください。</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library are loaded: that of the MKL build, and another, usually from Conda&apos;s NumPy.</source>
        <translation>OpenMP ライブラリが 2 つ読み込まれています。MKL ビルドのものと、もう 1 つ (通常は Conda の NumPy のもの) です。</translation>
    </message>
    <message>
        <source>Use a virtual environment with NumPy from pip, or build without --config=mkl. Setting KMP_DUPLICATE_LIB_OK=TRUE gets past the check, at some risk.</source>
        <translation>pip の NumPy を入れた仮想環境を使うか、--config=mkl なしでビルドしてください。KMP_DUPLICATE_LIB_OK=TRUE を設定すればこのチェックを回避できますが、多少のリスクがあります。</translation>
    </message>
    <message>
        <source>A library of this build (oneDNN, MKL or cuSOLVER) uses OpenMP, whose header or library is not found.</source>
        <translation>このビルドのライブラリ (oneDNN、MKL、または cuSOLVER) が OpenMP を使いますが、そのヘッダーまたはライブラリが見つかりません。</translation>
    </message>
    <message>
        <source>With Clang, install libomp-dev; with GCC, add --linkopt=-fopenmp and --host_linkopt=-fopenmp. Or build without --config=mkl.</source>
        <translation>Clang では libomp-dev をインストールし、GCC では --linkopt=-fopenmp と --host_linkopt=-fopenmp を追加してください。または、--config=mkl なしでビルドしてください。</translation>
    </message>
    <message>
        <source>Build a release tag or a newer revision, or build without --config=mkl; from 2.5 the ordinary build has oneDNN too.</source>
        <translation>リリースタグか新しいリビジョンをビルドするか、--config=mkl なしでビルドしてください。2.5 以降は通常のビルドにも oneDNN が含まれます。</translation>
    </message>
    <message>
        <source>The code that calls NCCL does not build with the NCCL that was chosen, which may be too old.</source>
        <translation>NCCL を呼び出すコードを、選択した NCCL ではビルドできません。NCCL が古すぎる可能性があります。</translation>
    </message>
    <message>
        <source>With one GPU, add --config=nonccl. Otherwise leave the NCCL version empty in ./configure (before TensorFlow 1.13, enter 1.3), so that the build downloads the right one.</source>
        <translation>GPU が 1 基なら --config=nonccl を追加してください。それ以外の場合は、./configure で NCCL のバージョンを空欄にして (1.13 より前のリリースでは 1.3 を指定)、適切なものをビルドにダウンロードさせてください。</translation>
    </message>
    <message>
        <source>The copy of NCCL that the build downloads and compiles does not build with this CUDA, compiler or revision.</source>
        <translation>ビルドがダウンロードしてコンパイルする NCCL を、この CUDA、コンパイラー、またはリビジョンではビルドできません。</translation>
    </message>
    <message>
        <source>With one GPU, add --config=nonccl. Otherwise install NVIDIA&apos;s NCCL 2 and give its version to ./configure (TF_NCCL_VERSION=2), or build a release tag with its tested CUDA, Bazel and compiler.</source>
        <translation>GPU が 1 基なら --config=nonccl を追加してください。それ以外の場合は、NVIDIA の NCCL 2 をインストールしてそのバージョンを ./configure に指定する (TF_NCCL_VERSION=2) か、リリースタグをテスト済みの CUDA、Bazel、コンパイラーでビルドしてください。</translation>
    </message>
    <message>
        <source>Use the libtpu made for this release, or build in an environment without it. Without a TPU, drop --config=tpu and with_tpu_support.</source>
        <translation>このリリース用の libtpu を使うか、libtpu のない環境でビルドしてください。TPU がなければ、--config=tpu と with_tpu_support を外してください。</translation>
    </message>
    <message>
        <source>The compiler rejects a kernel of XNNPACK. The compiler is too old for these instructions, or this revision pins an XNNPACK that is faulty with GCC on this processor.</source>
        <translation>コンパイラーが XNNPACK のカーネルを受け付けません。コンパイラーが古くてこれらの命令に対応していないか、このリビジョンが固定している XNNPACK に、このプロセッサーで GCC を使うと起きる不具合があります。</translation>
    </message>
    <message>
        <source>At configure&apos;s question about optimisation flags, separate whole flags with spaces, not commas, as in -mavx2 -mfma. On Bazel&apos;s command line, give each its own --copt. Or go back to the recommended flags.</source>
        <translation>configure の最適化フラグの質問では、-mavx2 -mfma のように、完全な形のフラグをカンマではなく空白で区切ってください。Bazel のコマンドラインでは、フラグごとに --copt を付けてください。または、推奨のフラグに戻してください。</translation>
    </message>
    <message>
        <source>Replace -march=native with -mcpu=native in the optimisation flags (CC_OPT_FLAGS), and in .tf_configure.bazelrc for the host too. When cross-compiling, name the target&apos;s processor instead.</source>
        <translation>最適化フラグ (CC_OPT_FLAGS) の -march=native を -mcpu=native に置き換え、.tf_configure.bazelrc のホスト用の設定も同様にしてください。クロスコンパイルでは、代わりにターゲットのプロセッサーを指定してください。</translation>
    </message>
    <message>
        <source>Name the target&apos;s processor in the optimisation flags (CC_OPT_FLAGS), such as -march=armv7-a, z13 or rv64gc, and remove -march=native from .tf_configure.bazelrc. Or build with -c opt in place of --config=opt.</source>
        <translation>最適化フラグ (CC_OPT_FLAGS) で -march=armv7-a、z13、rv64gc などターゲットのプロセッサーを指定し、.tf_configure.bazelrc から -march=native を削除してください。または、--config=opt の代わりに -c opt でビルドしてください。</translation>
    </message>
    <message>
        <source>Remove it from your flags, or from the build file that adds it (newer releases do not). When cross-compiling, CC alone is not enough: use --config=elinux_aarch64 or elinux_armhf, or --crosstool_top with --cpu.</source>
        <translation>自分のフラグ、またはそれを追加しているビルドファイルから削除してください (新しいリリースでは追加されません)。クロスコンパイルでは CC だけでは不十分です。--config=elinux_aarch64 か elinux_armhf、または --crosstool_top と --cpu を使ってください。</translation>
    </message>
    <message>
        <source>Use a newer compiler, and check that Bazel runs it and not an older one in /usr/bin. If the flag is yours, correct it or name an older processor. If it is XNNPACK&apos;s, you can leave that out: --define=tflite_with_xnnpack=false, or -DTFLITE_ENABLE_XNNPACK=OFF in CMake.</source>
        <translation>新しいコンパイラーを使い、Bazel が /usr/bin の古いものではなくそれを実行していることを確認してください。自分で付けたフラグなら、修正するか古いプロセッサーを指定してください。XNNPACK のフラグなら、--define=tflite_with_xnnpack=false (CMake では -DTFLITE_ENABLE_XNNPACK=OFF) で XNNPACK を除外できます。</translation>
    </message>
    <message>
        <source>Add --copt=-DDEBUG_BUILD, which leaves that code out (--config=dbg does so in newer releases), or build without AWS support (--config=noaws).</source>
        <translation>そのコードを除外する --copt=-DDEBUG_BUILD を追加する (新しいリリースでは --config=dbg がこれを行います) か、AWS サポートなし (--config=noaws) でビルドしてください。</translation>
    </message>
    <message>
        <source>Build with -c opt, and add --copt=-g --strip=never if you need to debug. If the build is optimised already, use a newer revision or compiler.</source>
        <translation>-c opt でビルドし、デバッグが必要なら --copt=-g --strip=never を追加してください。すでに最適化している場合は、新しいリビジョンかコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>The build compiles the x86 code of oneDNN (MKL-DNN) for another processor. Even a build without MKL uses it.</source>
        <translation>oneDNN (MKL-DNN) の x86 用コードを、別のプロセッサー向けにコンパイルしています。MKL なしのビルドでも oneDNN は使われます。</translation>
    </message>
    <message>
        <source>Add --define=tensorflow_mkldnn_contraction_kernel=0 and leave out --config=mkl, or use a newer release.</source>
        <translation>--define=tensorflow_mkldnn_contraction_kernel=0 を追加して --config=mkl を外すか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Use a newer revision, or turn off or patch the part that this file belongs to (such as hwloc, MKL or AWS). When cross-compiling, check that --cpu and the compiler name the target.</source>
        <translation>新しいリビジョンを使うか、このファイルが属する部分 (hwloc、MKL、AWS など) を無効にするか、その部分にパッチを適用してください。クロスコンパイルでは、--cpu とコンパイラーがターゲットに合っていることを確認してください。</translation>
    </message>
    <message>
        <source>Add --copt=-DRASPBERRY_PI and --host_copt=-DRASPBERRY_PI. In a release that ignores those, remove the IS_MOBILE_PLATFORM line for __arm__ from tensorflow/core/platform/platform.h.</source>
        <translation>--copt=-DRASPBERRY_PI と --host_copt=-DRASPBERRY_PI を追加してください。これらを無視するリリースでは、tensorflow/core/platform/platform.h から __arm__ 向けの IS_MOBILE_PLATFORM の行を削除してください。</translation>
    </message>
    <message>
        <source>The code, most often XLA&apos;s, assumes a 64-bit system.</source>
        <translation>コード (多くは XLA のもの) が 64 ビットシステムを前提としています。</translation>
    </message>
    <message>
        <source>Turn XLA off: run ./configure with TF_ENABLE_XLA=0. If the file is still compiled, make its casts go through intptr_t, build on a 64-bit system, or build only TensorFlow Lite.</source>
        <translation>TF_ENABLE_XLA=0 で ./configure を実行して、XLA を無効にしてください。それでもこのファイルがコンパイルされる場合は、キャストを intptr_t 経由にするか、64 ビットシステムでビルドするか、TensorFlow Lite だけをビルドしてください。</translation>
    </message>
    <message>
        <source>The code mixes two integer types that are the same only on some systems. This shows most often on 32-bit processors.</source>
        <translation>一部のシステムでしか同じ型にならない 2 つの整数型を、コードが混用しています。32 ビットプロセッサーで特によく表面化します。</translation>
    </message>
    <message>
        <source>Name the type in that call, as in std::max&lt;int64_t&gt;(a, b), use a newer revision, or build on a 64-bit system.</source>
        <translation>その呼び出しで std::max&lt;int64_t&gt;(a, b) のように型を明示するか、新しいリビジョンを使うか、64 ビットシステムでビルドしてください。</translation>
    </message>
    <message>
        <source>gemmlowp refuses to compile without vector instructions, and this build turns none on.</source>
        <translation>gemmlowp はベクトル命令なしでのコンパイルを拒否しますが、このビルドではどれも有効になっていません。</translation>
    </message>
    <message>
        <source>On x86 add --copt=-msse4.1, or use --config=opt. On any processor, --copt=-DGEMMLOWP_ALLOW_SLOW_SCALAR_FALLBACK lets it compile.</source>
        <translation>x86 では --copt=-msse4.1 を追加するか、--config=opt を使ってください。どのプロセッサーでも、--copt=-DGEMMLOWP_ALLOW_SLOW_SCALAR_FALLBACK を付ければコンパイルできます。</translation>
    </message>
    <message>
        <source>GCC before version 5 gives vector types of different widths the same name, so Eigen&apos;s AVX code clashes with its SSE code.</source>
        <translation>バージョン 5 より前の GCC は幅の異なるベクトル型に同じ名前を付けるため、Eigen の AVX コードが SSE コードと衝突します。</translation>
    </message>
    <message>
        <source>Code for ARM&apos;s cryptography instructions, most often Abseil&apos;s, is compiled without the flag that turns them on.</source>
        <translation>ARM の暗号化命令を使うコード (多くは Abseil のもの) が、その命令を有効にするフラグなしでコンパイルされています。</translation>
    </message>
    <message>
        <source>Clang reads GCC&apos;s own headers for vector instructions, which only GCC can compile.</source>
        <translation>GCC でしかコンパイルできない、GCC 専用のベクトル命令のヘッダーを Clang が読み込んでいます。</translation>
    </message>
    <message>
        <source>Take GCC&apos;s include folder (lib/gcc/…/include) out of CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH and your -I flags, and run bazel clean --expunge. Or build with GCC.</source>
        <translation>GCC の include フォルダー (lib/gcc/…/include) を CPATH、C_INCLUDE_PATH、CPLUS_INCLUDE_PATH、自分の -I フラグから外し、bazel clean --expunge を実行してください。または、GCC でビルドしてください。</translation>
    </message>
    <message>
        <source>The AVX-512 code of this revision, in Eigen or ruy, does not compile with this compiler or this choice of AVX-512 flags.</source>
        <translation>このリビジョンの Eigen または ruy の AVX-512 コードは、このコンパイラーやこの AVX-512 フラグの組み合わせではコンパイルできません。</translation>
    </message>
    <message>
        <source>Build without AVX-512: use -march=haswell in place of -march=native and any -mavx512 flags. To keep it, use a newer release and a newer compiler.</source>
        <translation>-march=native とすべての -mavx512 フラグの代わりに -march=haswell を使い、AVX-512 なしでビルドしてください。AVX-512 を残す場合は、新しいリリースと新しいコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>Use the recommended flags, or one -march value in place of single -m flags, and remove any -mno- flags; on 32-bit ARM, add -mfpu=neon-vfpv4. If the flags are not yours, use a newer revision or compiler.</source>
        <translation>推奨のフラグを使うか、個別の -m フラグの代わりに -march の値を 1 つ指定し、-mno- フラグはすべて削除してください。32 ビット ARM では -mfpu=neon-vfpv4 を追加します。自分で付けたフラグでなければ、新しいリビジョンかコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>On POWER, with a strict -std=c++ flag, altivec.h turns bool and vector into macros, which breaks the code that follows it.</source>
        <translation>POWER で厳密な -std=c++ フラグを使うと、altivec.h が bool と vector をマクロにするため、後続のコードが壊れます。</translation>
    </message>
    <message>
        <source>Give the same standard as -std=gnu++11 or gnu++14, in --cxxopt and --host_cxxopt, or use a newer release.</source>
        <translation>--cxxopt と --host_cxxopt で同じ規格を -std=gnu++11 または gnu++14 の形で指定するか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>The vector code for this processor (AVX, NEON, VSX or z/Vector) does not compile. Most often it is a bug in this revision or its copy of Eigen, or the compiler is too old for it.</source>
        <translation>このプロセッサー向けのベクトルコード (AVX、NEON、VSX、または z/Vector) をコンパイルできません。多くの場合、このリビジョンや同梱の Eigen のバグか、コンパイラーが古すぎることが原因です。</translation>
    </message>
    <message>
        <source>The compiler lacks ARM vector types or intrinsics that this code uses: it is too old, or the flags for 32-bit ARM do not turn them on.</source>
        <translation>このコードが使う ARM のベクトル型や組み込み関数がコンパイラーにありません。コンパイラーが古すぎるか、32 ビット ARM 用のフラグでそれらが有効になっていません。</translation>
    </message>
    <message>
        <source>Use a newer GCC (10 or later where the release allows) or a newer release. On 32-bit ARM, add --copt=-mfpu=neon-vfpv4 --copt=-mfp16-format=ieee, or leave XNNPACK out (--define=tflite_with_xnnpack=false).</source>
        <translation>新しい GCC (リリースが対応していれば 10 以降) か新しいリリースを使ってください。32 ビット ARM では、--copt=-mfpu=neon-vfpv4 --copt=-mfp16-format=ieee を追加するか、XNNPACK を除外してください (--define=tflite_with_xnnpack=false)。</translation>
    </message>
    <message>
        <source>Add the missing #include at the top of the file in this line, or use a newer TensorFlow revision, which has it. For an old release, you can instead use the older GCC that it was tested with.</source>
        <translation>この行にあるファイルの先頭に不足している #include を追加するか、追加済みの新しい TensorFlow のリビジョンを使ってください。古いリリースでは、代わりにテスト済みの古い GCC を使うこともできます。</translation>
    </message>
    <message>
        <source>The compiler that Bazel runs is too old for this release, or was told to use an older C++ standard than it needs.</source>
        <translation>Bazel が実行するコンパイラーがこのリリースには古すぎるか、必要なものより古い C++ 規格を使うよう指定されています。</translation>
    </message>
    <message>
        <source>The C code needs C99 or later, and GCC before version 5 compiles it as C90.</source>
        <translation>この C コードには C99 以降が必要ですが、バージョン 5 より前の GCC は C90 としてコンパイルします。</translation>
    </message>
    <message>
        <source>Add --conlyopt=-std=gnu99 (and --host_conlyopt where Bazel has it), or use GCC 5 or later.</source>
        <translation>--conlyopt=-std=gnu99 を (Bazel が対応していれば --host_conlyopt も) 追加するか、GCC 5 以降を使ってください。</translation>
    </message>
    <message>
        <source>Bazel has no compiler for the chosen --cpu, and runs /bin/false in its place. With armeabi-v7a, this means that no Android NDK is set up.</source>
        <translation>選択した --cpu 用のコンパイラーが Bazel になく、代わりに /bin/false が実行されています。armeabi-v7a の場合は、Android NDK が設定されていないということです。</translation>
    </message>
    <message>
        <source>For Android, give ./configure the NDK and SDK (in old releases, name them in WORKSPACE) and build with --config=android_arm. For ARM Linux, name a cross toolchain, as --config=elinux_armhf does.</source>
        <translation>Android 向けには、./configure に NDK と SDK を指定し (古いリリースでは WORKSPACE に記述)、--config=android_arm でビルドしてください。ARM Linux 向けには、--config=elinux_armhf などでクロスツールチェーンを指定してください。</translation>
    </message>
    <message>
        <source>The compiler needs {library} from a folder in LD_LIBRARY_PATH, which Bazel does not pass on to it.</source>
        <translation>コンパイラーには LD_LIBRARY_PATH 上のフォルダーにある {library} が必要ですが、Bazel はこの変数をコンパイラーに渡しません。</translation>
    </message>
    <message>
        <source>Add --action_env=LD_LIBRARY_PATH (and --host_action_env where Bazel has it). If the build&apos;s own tools still fail, add the folder to a file in /etc/ld.so.conf.d and run sudo ldconfig, or name in CC a script that sets the variable and runs the compiler. Or use another compiler.</source>
        <translation>--action_env=LD_LIBRARY_PATH を (Bazel が対応していれば --host_action_env も) 追加してください。それでもビルド自身のツールが失敗する場合は、そのフォルダーを /etc/ld.so.conf.d 内のファイルに追加して sudo ldconfig を実行するか、この変数を設定してからコンパイラーを実行するスクリプトを CC に指定してください。または、別のコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>Build with the older GCC that the release was tested with, and no -std= flag of your own, or use a newer TensorFlow revision.</source>
        <translation>独自の -std= フラグを付けずにリリースのテスト済みの古い GCC でビルドするか、新しい TensorFlow のリビジョンを使ってください。</translation>
    </message>
    <message>
        <source>This version of the compiler, most often an old GCC, rejects C++ that the compilers of TensorFlow&apos;s developers accept. Or it is run with an older C++ standard than the code needs.</source>
        <translation>このバージョンのコンパイラー (多くは古い GCC) は、TensorFlow の開発者のコンパイラーでは通る C++ を受け付けません。または、コードが必要とするものより古い C++ 規格で実行されています。</translation>
    </message>
    <message>
        <source>“{word}” reaches the compiler, but is not a compiler flag. Usually it was typed at configure&apos;s question about optimisation flags.</source>
        <translation>「{word}」がコンパイラーに渡されていますが、コンパイラーのフラグではありません。通常は、configure の最適化フラグの質問で入力されたものです。</translation>
    </message>
    <message>
        <source>Remove it from the --copt lines of .tf_configure.bazelrc, or configure again and answer that question with Enter or with whole flags, such as -march=native or -mavx2. Check your own --copt values too, and retype any curly quotes.</source>
        <translation>.tf_configure.bazelrc の --copt の行から削除するか、configure をやり直し、その質問に Enter だけ、または -march=native や -mavx2 など完全な形のフラグで回答してください。自分の --copt の値も確認し、曲がった引用符があれば入力し直してください。</translation>
    </message>
    <message>
        <source>Remove -mfpmath=both from --copt and the optimisation flags.</source>
        <translation>--copt と最適化フラグから -mfpmath=both を削除してください。</translation>
    </message>
    <message>
        <source>The installed cuDNN or CUDA is newer than this release, and has values that its code does not handle. The build treats that warning as an error.</source>
        <translation>インストールされている cuDNN または CUDA がこのリリースより新しく、リリースのコードが処理しない値を含んでいます。ビルドはその警告をエラーとして扱います。</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error=switch, or use the cuDNN and CUDA versions that the release was tested with.</source>
        <translation>--copt=-Wno-error=switch を追加するか、リリースでテスト済みのバージョンの cuDNN と CUDA を使ってください。</translation>
    </message>
    <message>
        <source>Remove the -DEIGEN_USE_ and -DMKL_ILP64 flags. To build with MKL, use --config=mkl alone.</source>
        <translation>-DEIGEN_USE_ と -DMKL_ILP64 のフラグを削除してください。MKL を使ってビルドするには、--config=mkl だけを指定してください。</translation>
    </message>
    <message>
        <source>The file is compiled without -DEIGEN_AVOID_STL_ARRAY, which TensorFlow&apos;s own rules add and its code relies on.</source>
        <translation>このファイルは -DEIGEN_AVOID_STL_ARRAY なしでコンパイルされています。これは TensorFlow 自身のルールが追加するフラグで、コードもそれを前提としています。</translation>
    </message>
    <message>
        <source>Add -DEIGEN_AVOID_STL_ARRAY to the compiler&apos;s flags, or write that array&apos;s values in braces.</source>
        <translation>コンパイラーのフラグに -DEIGEN_AVOID_STL_ARRAY を追加するか、その配列の値を波かっこで囲んで書いてください。</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-{warning} and --host_copt=-Wno-{warning}; if that is not enough, -w in their place turns all warnings off. Or use the compiler version that the release was tested with, or a newer TensorFlow.</source>
        <translation>--copt=-Wno-{warning} と --host_copt=-Wno-{warning} を追加してください。それで足りなければ、代わりに -w を指定するとすべての警告が無効になります。または、リリースでテスト済みのバージョンのコンパイラーか、新しい TensorFlow を使ってください。</translation>
    </message>
    <message>
        <source>-stdlib=libc++ is an option of Clang, and the compiler is GCC. In some releases --config=c++17 and --config=c++1z add it.</source>
        <translation>-stdlib=libc++ は Clang のオプションですが、コンパイラーは GCC です。一部のリリースでは、--config=c++17 と --config=c++1z がこれを追加します。</translation>
    </message>
    <message>
        <source>Use --cxxopt=-std=c++17 in place of that --config, or build with Clang and libc++.</source>
        <translation>その --config の代わりに --cxxopt=-std=c++17 を使うか、Clang と libc++ でビルドしてください。</translation>
    </message>
    <message>
        <source>The build is set up for Clang and runs GCC, which does not know the option {option}.</source>
        <translation>ビルドは Clang 用に構成されていますが、実行されているのは GCC で、オプション {option} を認識しません。</translation>
    </message>
    <message>
        <source>Install Clang and name it in ./configure and CC. To stay with GCC, answer no to Clang in ./configure, and remove the option from .bazelrc if it is there. Then run bazel clean --expunge.</source>
        <translation>Clang をインストールし、./configure と CC に指定してください。GCC を使い続ける場合は、./configure で Clang に no と回答し、.bazelrc にこのオプションがあれば削除してください。その後、bazel clean --expunge を実行してください。</translation>
    </message>
    <message>
        <source>The build is set up for GCC and runs Clang, which does not know the option {option}.</source>
        <translation>ビルドは GCC 用に構成されていますが、実行されているのは Clang で、オプション {option} を認識しません。</translation>
    </message>
    <message>
        <source>Name GCC in CC and GCC_HOST_COMPILER_PATH, or answer yes to Clang in ./configure (for CUDA, as the CUDA compiler). Then run bazel clean --expunge. If the option is yours, remove it.</source>
        <translation>CC と GCC_HOST_COMPILER_PATH に GCC を指定するか、./configure で Clang (CUDA の場合は CUDA コンパイラーとしての Clang) に yes と回答してください。その後、bazel clean --expunge を実行してください。自分で付けたオプションなら削除してください。</translation>
    </message>
    <message>
        <source>The compiler does not know the option {option}: it is too old for it, or the option is mistyped or meant for another compiler.</source>
        <translation>コンパイラーがオプション {option} を認識しません。コンパイラーが古すぎるか、オプションが入力ミスか、別のコンパイラー用です。</translation>
    </message>
    <message>
        <source>If the option is yours, remove it. Otherwise use a newer GCC or Clang, run bazel clean --expunge and configure again. If that is the release&apos;s tested compiler, this revision added the option by mistake: update, or take it out of the build file.</source>
        <translation>自分で付けたオプションなら削除してください。そうでなければ、新しい GCC か Clang を使い、bazel clean --expunge の後に configure をやり直してください。リリースのテスト済みコンパイラーで起きる場合は、このリビジョンが誤ってオプションを追加しています。更新するか、ビルドファイルから削除してください。</translation>
    </message>
    <message>
        <source>Patch gRPC to rename its gettid function (this wizard has the patch), or use TensorFlow 2.2 or later.</source>
        <translation>gRPC にパッチを適用して gettid 関数の名前を変更する (このウィザードにパッチがあります) か、TensorFlow 2.2 以降を使ってください。</translation>
    </message>
    <message>
        <source>The bundled hwloc is set up to include sys/sysctl.h, which glibc 2.32 removed.</source>
        <translation>同梱の hwloc は、glibc 2.32 で削除された sys/sysctl.h をインクルードするよう構成されています。</translation>
    </message>
    <message>
        <source>Build without --config=numa, remove the HAVE_SYS_SYSCTL_H line from the build file in third_party/hwloc, or use a newer release.</source>
        <translation>--config=numa なしでビルドするか、third_party/hwloc のビルドファイルから HAVE_SYS_SYSCTL_H の行を削除するか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Build in a container of an older distribution, use a newer TensorFlow, or patch the file in this line. In Abseil&apos;s failure_signal_handler.cc, write std::max&lt;size_t&gt;(SIGSTKSZ, 65536).</source>
        <translation>古いディストリビューションのコンテナーでビルドするか、新しい TensorFlow を使うか、この行にあるファイルにパッチを適用してください。Abseil の failure_signal_handler.cc では、std::max&lt;size_t&gt;(SIGSTKSZ, 65536) と書きます。</translation>
    </message>
    <message>
        <source>An old glibc gives C++ code the PRI macros of &lt;inttypes.h&gt; only on request.</source>
        <translation>古い glibc は、明示的に要求しない限り &lt;inttypes.h&gt; の PRI マクロを C++ コードに提供しません。</translation>
    </message>
    <message>
        <source>The system&apos;s glibc or kernel headers lack a name that this code needs: most often they are too old.</source>
        <translation>システムの glibc またはカーネルのヘッダーに、このコードが必要とする名前がありません。多くの場合、それらが古すぎます。</translation>
    </message>
    <message>
        <source>Build in a container of a distribution that has glibc. On Alpine up to 3.16, libexecinfo-dev and --linkopt=-lexecinfo supply execinfo.h and backtrace. For an error about initial-exec TLS, answer no to jemalloc in ./configure.</source>
        <translation>glibc を使うディストリビューションのコンテナーでビルドしてください。Alpine 3.16 までは、libexecinfo-dev と --linkopt=-lexecinfo で execinfo.h と backtrace を補えます。initial-exec TLS に関するエラーなら、./configure で jemalloc に no と回答してください。</translation>
    </message>
    <message>
        <source>Build in the release&apos;s container (tensorflow/tools/ci_build/ci_build.sh), take /usr/include out of the cross toolchain, or remove the package that the headers belong to (often libssl-dev).</source>
        <translation>リリースのコンテナー (tensorflow/tools/ci_build/ci_build.sh) でビルドするか、クロスツールチェーンから /usr/include を外すか、そのヘッダーを含むパッケージ (多くは libssl-dev) を削除してください。</translation>
    </message>
    <message>
        <source>/usr/include is searched before the folders of a bundled library, so a system header (error.h) replaces the library&apos;s own.</source>
        <translation>同梱ライブラリのフォルダーより先に /usr/include が検索されるため、ライブラリ自身のヘッダーの代わりにシステムのヘッダー (error.h) が使われています。</translation>
    </message>
    <message>
        <source>Remove -isystem /usr/include from the toolchain or your flags, and /usr/include from CPATH and C_INCLUDE_PATH. When cross-compiling, add --host_crosstool_top=@bazel_tools//tools/cpp:toolchain.</source>
        <translation>ツールチェーンや自分のフラグから -isystem /usr/include を、CPATH と C_INCLUDE_PATH から /usr/include を削除してください。クロスコンパイルでは、--host_crosstool_top=@bazel_tools//tools/cpp:toolchain を追加してください。</translation>
    </message>
    <message>
        <source>The code calls protobuf, gRPC or another library in a way that the version which the compiler found does not allow.</source>
        <translation>コードが protobuf、gRPC、またはその他のライブラリを、コンパイラーが見つけたバージョンでは許されない方法で呼び出しています。</translation>
    </message>
    <message>
        <source>Use the version that this release bundles: drop it from TF_SYSTEM_LIBS, take other copies (/usr/local, Conda) off the include path, and run bazel clean --expunge. If it was the bundled one, update to a newer commit or a release tag.</source>
        <translation>このリリースに同梱のバージョンを使ってください。そのライブラリを TF_SYSTEM_LIBS から外し、他のコピー (/usr/local、Conda) をインクルードパスから除いて、bazel clean --expunge を実行します。すでに同梱のものだった場合は、新しいコミットかリリースタグに更新してください。</translation>
    </message>
    <message>
        <source>The Eigen that the compiler found is not the snapshot that this source needs: it is another copy, or its download failed or is stale. On a development branch, the revision may be broken.</source>
        <translation>コンパイラーが見つけた Eigen は、このソースが必要とするスナップショットではありません。別のコピーであるか、ダウンロードが失敗したか古くなっています。開発ブランチでは、リビジョンが壊れている可能性もあります。</translation>
    </message>
    <message>
        <source>Use exactly the Eigen commit that workspace.bzl names, not a numbered release; if its Bitbucket address is dead, take it from the mirror listed there. Take other copies off the include path, and run bazel clean --expunge or delete make&apos;s downloads folder. If it was the right one, update to a newer commit or a release tag.</source>
        <translation>番号付きのリリースではなく、workspace.bzl が指定するとおりの Eigen のコミットを使ってください。Bitbucket のアドレスが無効なら、そこに記載のミラーから取得します。他のコピーをインクルードパスから除き、bazel clean --expunge を実行するか make の downloads フォルダーを削除してください。すでに正しい Eigen だった場合は、新しいコミットかリリースタグに更新してください。</translation>
    </message>
    <message>
        <source>Take it out of TF_SYSTEM_LIBS, so that the bundled one is used. Or put its include folder in CPATH, pass that with --action_env, and run bazel clean --expunge. In a program of your own, add -I for the headers of the version that TensorFlow bundles.</source>
        <translation>TF_SYSTEM_LIBS から外して、同梱のものが使われるようにしてください。または、その include フォルダーを CPATH に入れて --action_env で渡し、bazel clean --expunge を実行してください。自作のプログラムでは、TensorFlow に同梱のバージョンのヘッダーを -I で追加してください。</translation>
    </message>
    <message>
        <source>{header} is generated during the build. It has not been made yet, or its folder is not on the include path.</source>
        <translation>{header} はビルド中に生成されます。まだ生成されていないか、そのフォルダーがインクルードパスにありません。</translation>
    </message>
    <message>
        <source>With make, build tensorflow/contrib/makefile first, run it again with -j1, and have its gen/proto and gen/proto_text on the include path. After a Bazel build, add -I for bazel-bin (in old releases, bazel-genfiles) or the wheel&apos;s include. Lite&apos;s Makefile never makes it: update that broken revision, or build the library alone.</source>
        <translation>make では、先に tensorflow/contrib/makefile をビルドし、-j1 で再実行して、その gen/proto と gen/proto_text をインクルードパスに入れてください。Bazel でビルドした後なら、bazel-bin (古いリリースでは bazel-genfiles) か wheel の include を -I で追加してください。Lite の Makefile はこれを生成しません。その壊れたリビジョンを更新するか、ライブラリだけをビルドしてください。</translation>
    </message>
    <message>
        <source>The compiler cannot find {header}: its folder is not on the include path, it has not been downloaded, or this revision does not have it.</source>
        <translation>コンパイラーが {header} を見つけられません。そのフォルダーがインクルードパスにないか、ダウンロードされていないか、このリビジョンに含まれていません。</translation>
    </message>
    <message>
        <source>Give ./configure your compiler&apos;s path and leave out any release --config. Or install that compiler version there, or build in TensorFlow&apos;s build image.</source>
        <translation>./configure に自分のコンパイラーのパスを指定し、リリース用の --config はすべて外してください。または、そのバージョンのコンパイラーをその場所にインストールするか、TensorFlow のビルドイメージでビルドしてください。</translation>
    </message>
    <message>
        <source>The cross compiler or NDK tool is not at the path that Bazel expects, or cannot start here: it is made for x86 Linux, and an old one needs 32-bit libraries.</source>
        <translation>クロスコンパイラーまたは NDK のツールが、Bazel の想定するパスにないか、ここでは起動できません。これは x86 Linux 用で、古いものには 32 ビットライブラリが必要です。</translation>
    </message>
    <message>
        <source>Cross-compile on an x86-64 machine (with libc6-i386 for an old toolchain), after bazel clean --expunge. For Android, use the NDK version that the release recommends; on the ARM machine itself, leave out the cross-compiling --config.</source>
        <translation>bazel clean --expunge の後、x86-64 マシンでクロスコンパイルしてください (古いツールチェーンには libc6-i386 が必要です)。Android 向けには、リリースが推奨するバージョンの NDK を使ってください。ARM マシン自体でビルドする場合は、クロスコンパイル用の --config を外してください。</translation>
    </message>
    <message>
        <source>Install the g++ of exactly the same version as that gcc (g++-9 for gcc-9; gcc-c++ on Red Hat), or Clang. Give configure the compiler&apos;s real path, not a link or a copy, and run bazel clean --expunge.</source>
        <translation>その gcc とまったく同じバージョンの g++ (gcc-9 なら g++-9、Red Hat では gcc-c++) か、Clang をインストールしてください。configure にはリンクやコピーではなくコンパイラーの実体のパスを指定し、bazel clean --expunge を実行してください。</translation>
    </message>
    <message>
        <source>Take ccache&apos;s folder off PATH and name the real compiler by its full path (CC, GCC_HOST_COMPILER_PATH). Then run bazel clean --expunge and configure again.</source>
        <translation>ccache のフォルダーを PATH から外し、実際のコンパイラーをフルパスで指定してください (CC、GCC_HOST_COMPILER_PATH)。その後、bazel clean --expunge を実行して configure をやり直してください。</translation>
    </message>
    <message>
        <source>Use the distribution&apos;s compiler, or build GCC, GMP and MPFR again on this machine. If the failing file changes, use fewer jobs and test the memory.</source>
        <translation>ディストリビューションのコンパイラーを使うか、このマシンで GCC、GMP、MPFR を再ビルドしてください。失敗するファイルが変わる場合は、ジョブ数を減らし、メモリをテストしてください。</translation>
    </message>
    <message>
        <source>Build with a newer GCC, such as 8 if your CUDA allows it. Or leave out -march=native and the -mavx and -mfma flags.</source>
        <translation>新しい GCC (CUDA が対応していれば 8 など) でビルドしてください。または、-march=native と、-mavx および -mfma フラグを外してください。</translation>
    </message>
    <message>
        <source>Install the latest update of the CUDA version that the release was tested with, and configure again. If the failing file changes from run to run, use fewer jobs.</source>
        <translation>リリースでテスト済みの CUDA バージョンの最新アップデートをインストールし、configure をやり直してください。失敗するファイルが実行のたびに変わる場合は、ジョブ数を減らしてください。</translation>
    </message>
    <message>
        <source>LLVM&apos;s code generator TableGen crashed. Usually this revision&apos;s definitions are out of step with the LLVM that it pins.</source>
        <translation>LLVM のコードジェネレーター TableGen がクラッシュしました。通常は、このリビジョンの定義が、固定している LLVM と合っていません。</translation>
    </message>
    <message>
        <source>Build again with fewer jobs: finished files are kept. If other files crash, test the memory (memtest86), undo any overclocking and update the BIOS. If it is the same file, use another compiler version.</source>
        <translation>ジョブ数を減らして再ビルドしてください。コンパイル済みのファイルは残ります。別のファイルでクラッシュする場合は、メモリをテストし (memtest86)、オーバークロックを解除して、BIOS を更新してください。同じファイルなら、別のバージョンのコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>A step of the build runs Perl, which lacks the module {module}.</source>
        <translation>ビルドのステップが実行する Perl に、モジュール {module} がありません。</translation>
    </message>
    <message>
        <source>Install the full Perl (perl-core on Red Hat, perl on Debian), or the module&apos;s own package, such as perl-Data-Dumper.</source>
        <translation>完全な Perl (Red Hat では perl-core、Debian では perl) か、perl-Data-Dumper などそのモジュールのパッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>Install the package that provides it, and build again. If it is installed outside /usr/bin, link it there or add --action_env=PATH.</source>
        <translation>それを提供するパッケージをインストールして、再ビルドしてください。/usr/bin 以外にインストールされている場合は、/usr/bin にリンクを作成するか、--action_env=PATH を追加してください。</translation>
    </message>
    <message>
        <source>A tool that the build must run here was compiled for the target&apos;s processor.</source>
        <translation>ビルドがこのマシンで実行する必要のあるツールが、ターゲットのプロセッサー向けにコンパイルされています。</translation>
    </message>
    <message>
        <source>Add --distinct_host_configuration=true (before Bazel 6) and --host_crosstool_top=@bazel_tools//tools/cpp:toolchain, so that tools are compiled for this machine. Do not name the cross compiler in CC.</source>
        <translation>ツールがこのマシン向けにコンパイルされるよう、--distinct_host_configuration=true (Bazel 6 より前) と --host_crosstool_top=@bazel_tools//tools/cpp:toolchain を追加してください。CC にはクロスコンパイラーを指定しないでください。</translation>
    </message>
    <message>
        <source>In a cross-build, the kernels that the build generates with MLIR are made for the build machine&apos;s processor, so the target&apos;s linker refuses them.</source>
        <translation>クロスビルドでは、MLIR で生成されるカーネルがビルドマシンのプロセッサー向けになるため、ターゲットのリンカーが受け付けません。</translation>
    </message>
    <message>
        <source>Leave them out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=false (enable_cpu=false for the CPU&apos;s), or build on the target machine itself.</source>
        <translation>--//tensorflow/core/kernels/mlir_generated:enable_gpu=false (CPU 用のカーネルは enable_cpu=false) で除外するか、ターゲットのマシン自体でビルドしてください。</translation>
    </message>
    <message>
        <source>A shell script has a syntax error: this revision is broken, the script was edited, or this Bash is too old for it.</source>
        <translation>シェルスクリプトに構文エラーがあります。このリビジョンが壊れているか、スクリプトが編集されたか、この Bash が古すぎます。</translation>
    </message>
    <message>
        <source>Set any edits aside (git stash), and update to a later commit or check out a release tag. Run the script with Bash 4 or later.</source>
        <translation>編集内容があれば退避し (git stash)、新しいコミットに更新するかリリースタグをチェックアウトしてください。スクリプトは Bash 4 以降で実行してください。</translation>
    </message>
    <message>
        <source>Run ./configure again, or export it and pass it to Bazel&apos;s steps with --action_env. If it is one of TensorFlow&apos;s own and stays unset, use a release tag or a later commit.</source>
        <translation>./configure を再実行するか、その変数を export して --action_env で Bazel のステップに渡してください。TensorFlow 自身の変数なのに未設定のままなら、リリースタグか新しいコミットを使ってください。</translation>
    </message>
    <message>
        <source>Build in a container without libicu-dev, or uninstall that package while you build. Then run bazel clean and build again.</source>
        <translation>libicu-dev のないコンテナーでビルドするか、ビルドの間そのパッケージをアンインストールしてください。その後、bazel clean を実行して再ビルドしてください。</translation>
    </message>
    <message>
        <source>The cross compiler of a Yocto SDK was run without its --sysroot, so it finds no standard headers. TensorFlow&apos;s Makefiles replace the SDK&apos;s CC and CXX, which hold that flag.</source>
        <translation>Yocto SDK のクロスコンパイラーが --sysroot なしで実行されたため、標準ヘッダーが見つかりません。このフラグを含む SDK の CC と CXX を、TensorFlow の Makefile が置き換えています。</translation>
    </message>
    <message>
        <source>Source the SDK&apos;s environment-setup script, and add --sysroot=$SDKTARGETSYSROOT and the SDK&apos;s -march and float flags to the C and C++ flags.</source>
        <translation>SDK の environment-setup スクリプトを source で読み込み、C と C++ のフラグに、--sysroot=$SDKTARGETSYSROOT と、SDK の -march および浮動小数点のフラグを追加してください。</translation>
    </message>
    <message>
        <source>GCC cannot find its own standard headers. It was named by a link or a copy outside its installation, it is a cross compiler without its sysroot, or the headers are not installed.</source>
        <translation>GCC が自身の標準ヘッダーを見つけられません。インストール先の外にあるリンクやコピーで指定されたか、sysroot のないクロスコンパイラーであるか、ヘッダーがインストールされていません。</translation>
    </message>
    <message>
        <source>Install libc6-dev and the g++ of the same version, give ./configure the compiler&apos;s real path (readlink -f), and run bazel clean --expunge. Give a cross compiler its --sysroot (in a Yocto SDK, $SDKTARGETSYSROOT); for Android, use the recommended NDK.</source>
        <translation>libc6-dev と、同じバージョンの g++ をインストールし、./configure にコンパイラーの実体のパス (readlink -f) を指定して、bazel clean --expunge を実行してください。クロスコンパイラーには --sysroot (Yocto SDK では $SDKTARGETSYSROOT) を指定してください。Android 向けには、推奨の NDK を使ってください。</translation>
    </message>
    <message>
        <source>Install libc6-dev, and libstdc++-dev or g++ for the newest GCC in /usr/lib/gcc (libstdc++-12-dev on Ubuntu 22.04). For Android, configure with the NDK version that the release recommends.</source>
        <translation>libc6-dev と、/usr/lib/gcc にある最も新しい GCC 用の libstdc++-dev または g++ (Ubuntu 22.04 では libstdc++-12-dev) をインストールしてください。Android 向けには、リリースが推奨するバージョンの NDK で configure を実行してください。</translation>
    </message>
    <message>
        <source>This target is for Android and includes {header}, but it is not compiled with the NDK, or with too low an API level.</source>
        <translation>このターゲットは Android 用で {header} をインクルードしますが、NDK でコンパイルされていないか、API レベルが低すぎます。</translation>
    </message>
    <message>
        <source>This target includes {header}, which exists only on another system or inside Google. It cannot be built here.</source>
        <translation>このターゲットは、別のシステムか Google 社内にしか存在しない {header} をインクルードしています。ここではビルドできません。</translation>
    </message>
    <message>
        <source>Build only the target that you need, such as the pip package, in place of a pattern like //tensorflow/..., or leave this one out. If the pip package needs it, use a release tag or a later commit.</source>
        <translation>//tensorflow/... のようなパターンではなく、pip パッケージなど必要なターゲットだけをビルドするか、このターゲットを除外してください。pip パッケージがこれを必要とする場合は、リリースタグか新しいコミットを使ってください。</translation>
    </message>
    <message>
        <source>The compiler cannot find {header}, a header of the system or of a system library.</source>
        <translation>コンパイラーが、システムまたはシステムライブラリのヘッダー {header} を見つけられません。</translation>
    </message>
    <message>
        <source>Install the development package that holds it (apt-file search or dnf provides names it), such as zlib1g-dev for zlib.h or libomp-dev for omp.h. If it is installed outside the compiler&apos;s own folders, put its folder in CPATH, pass that with --action_env, and run bazel clean --expunge.</source>
        <translation>それを含む開発パッケージ (apt-file search や dnf provides で調べられます) をインストールしてください。たとえば zlib.h なら zlib1g-dev、omp.h なら libomp-dev です。コンパイラー自身のフォルダー以外にインストールされている場合は、そのフォルダーを CPATH に入れて --action_env で渡し、bazel clean --expunge を実行してください。</translation>
    </message>
    <message>
        <source>The Makefile build cannot find {header}: download_dependencies.sh did not fetch everything, or the Makefile&apos;s lists of files and include folders do not fit this revision.</source>
        <translation>Makefile のビルドが {header} を見つけられません。download_dependencies.sh の取得が不完全か、Makefile のファイルと include フォルダーのリストがこのリビジョンに合っていません。</translation>
    </message>
    <message>
        <source>SWIG is told to read an interface file that is not there. Usually the packaging script is out of step with this revision, which has moved from SWIG to pybind11.</source>
        <translation>SWIG が、存在しないインターフェイスファイルを読むよう指示されています。通常は、SWIG から pybind11 に移行済みのこのリビジョンに、パッケージ化スクリプトが合っていません。</translation>
    </message>
    <message>
        <source>Update to a newer revision, or check out a release tag, and run its own script from a clean tree.</source>
        <translation>新しいリビジョンに更新するかリリースタグをチェックアウトし、それに付属するスクリプトをクリーンなツリーから実行してください。</translation>
    </message>
    <message>
        <source>The build&apos;s own tools were compiled with a sanitizer too, and it stops them when the build runs them.</source>
        <translation>ビルド自身のツールもサニタイザー付きでコンパイルされており、ビルドがそれらを実行するとサニタイザーに停止させられます。</translation>
    </message>
    <message>
        <source>Add --action_env=ASAN_OPTIONS=detect_leaks=0:detect_odr_violation=0, or sanitize only the files of interest with --per_file_copt. The asan, msan and ubsan configurations are not tested with the public source.</source>
        <translation>--action_env=ASAN_OPTIONS=detect_leaks=0:detect_odr_violation=0 を追加するか、--per_file_copt で調べたいファイルだけにサニタイザーを適用してください。asan、msan、ubsan の構成は、公開ソースではテストされていません。</translation>
    </message>
    <message>
        <source>TensorFlow built, but tfcompile rejects the graph that it was given. It needs fixed shapes, and only operations and types that XLA supports.</source>
        <translation>TensorFlow はビルドできましたが、tfcompile が渡されたグラフを受け付けません。形状が固定で、XLA が対応するオペレーションと型だけを使っている必要があります。</translation>
    </message>
    <message>
        <source>Install the development package of what its message names (for zlib, zlib1g-dev or zlib-devel) for the whole system: Bazel hides CPATH and LIBRARY_PATH from it. If the compiler is outside /usr, put it on PATH and pass its libraries with --action_env=LD_LIBRARY_PATH.</source>
        <translation>メッセージにあるものの開発パッケージ (zlib なら zlib1g-dev または zlib-devel) を、システム全体にインストールしてください。Bazel はこのスクリプトに CPATH と LIBRARY_PATH を渡しません。コンパイラーが /usr 以外にある場合は、PATH に追加し、そのライブラリを --action_env=LD_LIBRARY_PATH で渡してください。</translation>
    </message>
    <message>
        <source>Add --action_env=LD_LIBRARY_PATH or link libstdc++ statically. The rules for SWIG and protoc ignore that flag until you add use_default_shell_env = True to their action (tensorflow.bzl, protobuf.bzl). To see the generator&apos;s own message, run the command that --verbose_failures shows.</source>
        <translation>--action_env=LD_LIBRARY_PATH を追加するか、libstdc++ を静的リンクしてください。SWIG と protoc のルールは、そのアクション (tensorflow.bzl、protobuf.bzl) に use_default_shell_env = True を追加しない限り、このフラグを無視します。ジェネレーター自身のメッセージを見るには、--verbose_failures で表示されるコマンドを実行してください。</translation>
    </message>
    <message>
        <source>A program that uses libtensorflow_framework does not link. In a CUDA build, the linker usually cannot find the CUDA or cuDNN libraries.</source>
        <translation>libtensorflow_framework を使うプログラムをリンクできません。CUDA ビルドでは通常、リンカーが CUDA または cuDNN のライブラリを見つけられないことが原因です。</translation>
    </message>
    <message>
        <source>Add their folders (such as /usr/local/cuda/lib64) to a file in /etc/ld.so.conf.d and run sudo ldconfig, or pass them with --action_env=LD_LIBRARY_PATH. For 2.1 with CUDA, add --noincompatible_do_not_split_linking_cmdline. The linker&apos;s own lines, next to this one, say more.</source>
        <translation>それらのフォルダー (/usr/local/cuda/lib64 など) を /etc/ld.so.conf.d 内のファイルに追加して sudo ldconfig を実行するか、--action_env=LD_LIBRARY_PATH で渡してください。2.1 で CUDA を使う場合は、--noincompatible_do_not_split_linking_cmdline を追加してください。詳細は、この行の前後にあるリンカー自身の出力で分かります。</translation>
    </message>
    <message>
        <source>protoc cannot start a plugin of the build: it had not been built yet, because this revision&apos;s rule does not wait for it, or it cannot run on this machine.</source>
        <translation>protoc がビルドのプラグインを起動できません。このリビジョンのルールがプラグインの完成を待たないためにまだビルドされていなかったか、このマシンでは実行できません。</translation>
    </message>
    <message>
        <source>Run the build again, or update to a newer revision or a release tag. If the plugin is there, run it by hand to see what it lacks. When cross-compiling, build it with the host&apos;s compiler.</source>
        <translation>ビルドを再実行するか、新しいリビジョンかリリースタグに更新してください。プラグインが存在する場合は、手動で実行して何が足りないか確認してください。クロスコンパイルでは、プラグインをホストのコンパイラーでビルドしてください。</translation>
    </message>
    <message>
        <source>The program is too large for this linker on ARM or POWER: it fails to place the stubs that carry long jumps. The gold linker is known for this.</source>
        <translation>ARM または POWER で、プログラムがこのリンカーには大きすぎるため、長距離ジャンプ用のスタブを配置できません。gold リンカーで起こることが知られています。</translation>
    </message>
    <message>
        <source>The library has more symbols than this processor&apos;s small offset table holds.</source>
        <translation>ライブラリのシンボルが多すぎて、このプロセッサーの小さいオフセットテーブルに収まりません。</translation>
    </message>
    <message>
        <source>Compile with -fPIC in place of -fpic, and on MIPS add --copt=-mxgot and --host_copt=-mxgot.</source>
        <translation>-fpic の代わりに -fPIC でコンパイルし、MIPS では --copt=-mxgot と --host_copt=-mxgot を追加してください。</translation>
    </message>
    <message>
        <source>The linker died as it wrote its output, most often because the disk or the temporary folder is full.</source>
        <translation>リンカーが出力の書き込み中に異常終了しました。多くの場合、ディスクか一時フォルダーがいっぱいです。</translation>
    </message>
    <message>
        <source>Free disk space, or move the build (--output_user_root) to a larger local disk, and build again with fewer jobs.</source>
        <translation>ディスクの空き容量を増やすか、ビルドをより大きなローカルディスクに移し (--output_user_root)、ジョブ数を減らして再ビルドしてください。</translation>
    </message>
    <message>
        <source>The compiler cannot find or use the linker that the build asks for: ld, gold or lld.</source>
        <translation>ビルドが要求するリンカー (ld、gold、または lld) を、コンパイラーが見つけられないか、使えません。</translation>
    </message>
    <message>
        <source>The linker is older than the compiler or assembler, or than the tools that made a library, and does not understand their output.</source>
        <translation>リンカーが、コンパイラーやアセンブラー、またはライブラリを作成したツールより古く、その出力を解釈できません。</translation>
    </message>
    <message>
        <source>The linker does not know an option: it is meant for another linker (gold, lld or that of macOS), or this linker is too old.</source>
        <translation>リンカーがオプションを認識しません。別のリンカー (gold、lld、または macOS のもの) 用のオプションか、このリンカーが古すぎます。</translation>
    </message>
    <message>
        <source>This Bazel is too new for the release: it no longer turns the name of a linker script into its path.</source>
        <translation>この Bazel はリリースに対して新しすぎ、リンカースクリプトの名前をパスに変換しなくなっています。</translation>
    </message>
    <message>
        <source>Unpack or install the toolchain again, in a new folder on a Linux file system; where a script downloads it, move the source there. As a stopgap, link with -fno-use-linker-plugin.</source>
        <translation>Linux のファイルシステム上の新しいフォルダーに、ツールチェーンを展開またはインストールし直してください。スクリプトがダウンロードする場合は、ソースをそこへ移してください。応急処置としては、-fno-use-linker-plugin を付けてリンクします。</translation>
    </message>
    <message>
        <source>Give each flag by itself: one --linkopt or linker_flag line for each. In BAZEL_LINKOPTS and BAZEL_LINKLIBS, put colons between them.</source>
        <translation>フラグごとに --linkopt または linker_flag の行を分けて、1 つずつ指定してください。BAZEL_LINKOPTS と BAZEL_LINKLIBS では、コロンで区切ってください。</translation>
    </message>
    <message>
        <source>The link mixes files for two processors. In a cross-build, the build&apos;s own tools are linked for the host, and cannot use the target&apos;s libraries, such as its CUDA.</source>
        <translation>2 種類のプロセッサー向けのファイルがリンクで混在しています。クロスビルドでは、ビルド自身のツールはホスト向けにリンクされるため、CUDA などターゲット用のライブラリを使えません。</translation>
    </message>
    <message>
        <source>Build on the target machine itself, or give the host and the target each their own compiler and libraries. The file command shows what the file in this line was made for.</source>
        <translation>ターゲットのマシン自体でビルドするか、ホストとターゲットにそれぞれ専用のコンパイラーとライブラリを用意してください。この行にあるファイルが何向けかは、file コマンドで確認できます。</translation>
    </message>
    <message>
        <source>The linker found the library but skipped it, because it was made for another processor architecture.</source>
        <translation>リンカーはライブラリを見つけましたが、別のプロセッサーアーキテクチャ向けのためスキップしました。</translation>
    </message>
    <message>
        <source>Install the library&apos;s package for the processor that you build for (on a Jetson, CUDA and cuDNN come with JetPack). The file command shows what a library was made for.</source>
        <translation>ビルド対象のプロセッサー用の、そのライブラリのパッケージをインストールしてください (Jetson では、CUDA と cuDNN は JetPack に含まれます)。ライブラリが何向けかは、file コマンドで確認できます。</translation>
    </message>
    <message>
        <source>Build outside Conda, in a virtual environment, after bazel clean --expunge. Or take both compiler and linker from Conda; if the line names compiler_compat/ld, rename that file.</source>
        <translation>bazel clean --expunge の後、Conda の外の仮想環境でビルドしてください。または、コンパイラーとリンカーの両方を Conda のものにしてください。この行に compiler_compat/ld がある場合は、そのファイルの名前を変更してください。</translation>
    </message>
    <message>
        <source>Compile and link with one compiler, install the newest libgcc development package, and add --linkopt=-lgcc and --host_linkopt=-lgcc. With Clang, link with --rtlib=compiler-rt instead. For names that begin with __aarch64, --copt=-mno-outline-atomics avoids the call.</source>
        <translation>同じコンパイラーでコンパイルとリンクを行い、最新の libgcc の開発パッケージをインストールして、--linkopt=-lgcc と --host_linkopt=-lgcc を追加してください。Clang では、代わりに --rtlib=compiler-rt でリンクしてください。__aarch64 で始まる名前なら、--copt=-mno-outline-atomics でその呼び出しを避けられます。</translation>
    </message>
    <message>
        <source>The target links lib{name}, which Android does not have: its C library holds those functions.</source>
        <translation>ターゲットが lib{name} をリンクしていますが、Android にはありません。それらの関数は Android の C ライブラリに含まれています。</translation>
    </message>
    <message>
        <source>Remove -l{name} from the linkopts of the target or its dependency. Or build a target that is meant for Android, from a release tag.</source>
        <translation>ターゲットまたはその依存ライブラリの linkopts から -l{name} を削除してください。または、リリースタグから Android 向けのターゲットをビルドしてください。</translation>
    </message>
    <message>
        <source>The target links lib{name}, which only Android has.</source>
        <translation>ターゲットが、Android にしかない lib{name} をリンクしています。</translation>
    </message>
    <message>
        <source>For Linux, remove -l{name} from the target&apos;s linkopts (for the GPU delegate, in tensorflow/lite/delegates/gpu/build_defs.bzl), or use a newer release. For Android, build with --config=android_arm64 and an API level of 26 or more.</source>
        <translation>Linux 向けには、ターゲットの linkopts (GPU デリゲートでは tensorflow/lite/delegates/gpu/build_defs.bzl 内) から -l{name} を削除するか、新しいリリースを使ってください。Android 向けには、--config=android_arm64 と API レベル 26 以上でビルドしてください。</translation>
    </message>
    <message>
        <source>The linker cannot find the C++ library. Clang takes it from the newest GCC that is installed, even one without its C++ part.</source>
        <translation>リンカーが C++ ライブラリを見つけられません。Clang は、C++ 部分がなくても、インストール済みの最も新しい GCC のものを使おうとします。</translation>
    </message>
    <message>
        <source>Install g++ or libstdc++-N-dev for that GCC (clang -v names it; on Ubuntu 22.04, libstdc++-12-dev). For a GCC outside /usr, add its lib64 folder with --linkopt=-L.</source>
        <translation>その GCC 用の g++ または libstdc++-N-dev をインストールしてください (どの GCC かは clang -v で分かります。Ubuntu 22.04 では libstdc++-12-dev)。/usr 以外にある GCC では、その lib64 フォルダーを --linkopt=-L で追加してください。</translation>
    </message>
    <message>
        <source>Build with -c opt (add --copt=-g for debug information), or use a newer release. Or define the member in its .cc file, outside the class: constexpr int Class::kName;</source>
        <translation>-c opt でビルドする (デバッグ情報が必要なら --copt=-g を追加) か、新しいリリースを使ってください。または、その .cc ファイルのクラスの外で、メンバーを次のように定義してください: constexpr int Class::kName;</translation>
    </message>
    <message>
        <source>This Python has only a static library, which cannot be linked into a shared one.</source>
        <translation>この Python には静的ライブラリしかなく、それを共有ライブラリにリンクすることはできません。</translation>
    </message>
    <message>
        <source>Use the distribution&apos;s Python with its development package, or build Python again with --enable-shared (for pyenv, in PYTHON_CONFIGURE_OPTS).</source>
        <translation>ディストリビューションの Python を開発パッケージとともに使うか、--enable-shared を付けて (pyenv では PYTHON_CONFIGURE_OPTS に指定) Python を再ビルドしてください。</translation>
    </message>
    <message>
        <source>If this line names an installed library, link its shared form (install its development package). Otherwise compile the code with -fPIC: --copt=-fPIC and --host_copt=-fPIC in Bazel, CMAKE_POSITION_INDEPENDENT_CODE=ON in CMake.</source>
        <translation>この行にあるのがインストール済みのライブラリなら、その共有ライブラリ版をリンクしてください (開発パッケージをインストールします)。そうでなければ、コードを -fPIC でコンパイルしてください。Bazel では --copt=-fPIC と --host_copt=-fPIC、CMake では CMAKE_POSITION_INDEPENDENT_CODE=ON を指定します。</translation>
    </message>
    <message>
        <source>Bazel itself was compiled with a newer GCC, and its helper programs load the system&apos;s older libstdc++, because Bazel clears LD_LIBRARY_PATH.</source>
        <translation>Bazel 自体が新しい GCC でコンパイルされていますが、Bazel が LD_LIBRARY_PATH を消去するため、その補助プログラムがシステムの古い libstdc++ を読み込んでいます。</translation>
    </message>
    <message>
        <source>Update it (conda install -c conda-forge libstdcxx-ng), or rename the file in this line and put a link to the compiler&apos;s own in its place. Or link libstdc++ statically, or use a Python from outside Conda.</source>
        <translation>それを更新する (conda install -c conda-forge libstdcxx-ng) か、この行にあるファイルの名前を変更して、代わりにコンパイラー付属のものへのリンクを置いてください。または、libstdc++ を静的リンクするか、Conda 以外の Python を使ってください。</translation>
    </message>
    <message>
        <source>A program compiled with a newer GCC loads the system&apos;s older libstdc++. Bazel runs the build&apos;s own tools without LD_LIBRARY_PATH.</source>
        <translation>新しい GCC でコンパイルされたプログラムが、システムの古い libstdc++ を読み込んでいます。Bazel はビルド自身のツールを LD_LIBRARY_PATH なしで実行します。</translation>
    </message>
    <message>
        <source>Link libstdc++ statically (BAZEL_LINKOPTS=-static-libstdc++, BAZEL_LINKLIBS=-l%:libstdc++.a), or name the newer GCC&apos;s lib64 with -Wl,-rpath in --linkopt and --host_linkopt (with old Bazel, as a linker_flag in CROSSTOOL). Or put that folder on LD_LIBRARY_PATH, pass it with --action_env, and add use_default_shell_env = True to the failing step&apos;s action (for protoc, in protobuf.bzl).</source>
        <translation>libstdc++ を静的リンクする (BAZEL_LINKOPTS=-static-libstdc++、BAZEL_LINKLIBS=-l%:libstdc++.a) か、--linkopt と --host_linkopt (古い Bazel では CROSSTOOL の linker_flag) で、新しい GCC の lib64 を -Wl,-rpath に指定してください。または、そのフォルダーを LD_LIBRARY_PATH に入れて --action_env で渡し、失敗するステップのアクション (protoc では protobuf.bzl 内) に use_default_shell_env = True を追加してください。</translation>
    </message>
    <message>
        <source>To build without a driver, make a link named libcuda.so.1 to libcuda.so in /usr/local/cuda/lib64/stubs, name that folder in a file in /etc/ld.so.conf.d and run ldconfig; LD_LIBRARY_PATH does not reach every step. After the build, remove that file and run ldconfig again, or the stub can hide the real driver. Otherwise install the driver and run sudo ldconfig, or start the container with --gpus all.</source>
        <translation>ドライバーなしでビルドするには、/usr/local/cuda/lib64/stubs に libcuda.so を指すリンク libcuda.so.1 を作成し、そのフォルダーを /etc/ld.so.conf.d 内のファイルに記述して ldconfig を実行してください。LD_LIBRARY_PATH はすべてのステップに渡るわけではありません。ビルド後はそのファイルを削除して ldconfig を再実行してください。残しておくと、スタブが本物のドライバーを隠すことがあります。または、ドライバーをインストールして sudo ldconfig を実行するか、コンテナーを --gpus all で起動してください。</translation>
    </message>
    <message>
        <source>A tool of the build cannot load {library}: the sandbox of this old Bazel hides CUDA&apos;s folder and clears LD_LIBRARY_PATH.</source>
        <translation>ビルドのツールが {library} を読み込めません。この古い Bazel のサンドボックスが CUDA のフォルダーを隠し、LD_LIBRARY_PATH を消去しています。</translation>
    </message>
    <message>
        <source>Build with --genrule_strategy=standalone and --spawn_strategy=standalone. If it still fails, add CUDA&apos;s lib64 to a file in /etc/ld.so.conf.d and run sudo ldconfig.</source>
        <translation>--genrule_strategy=standalone と --spawn_strategy=standalone を付けてビルドしてください。それでも失敗する場合は、CUDA の lib64 を /etc/ld.so.conf.d 内のファイルに追加して sudo ldconfig を実行してください。</translation>
    </message>
    <message>
        <source>The NVIDIA library {library} is not on the library path, or that version is not installed.</source>
        <translation>NVIDIA のライブラリ {library} がライブラリパスにないか、そのバージョンがインストールされていません。</translation>
    </message>
    <message>
        <source>Add its folder (such as /usr/local/cuda/lib64) to a file in /etc/ld.so.conf.d and run sudo ldconfig. Without root, put it on LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH (with Bazel before 0.4, --genrule_strategy=standalone). If no folder has it, install that version of CUDA or cuDNN.</source>
        <translation>そのフォルダー (/usr/local/cuda/lib64 など) を /etc/ld.so.conf.d 内のファイルに追加して sudo ldconfig を実行してください。root 権限がなければ、LD_LIBRARY_PATH に入れて --action_env=LD_LIBRARY_PATH (0.4 より前の Bazel では --genrule_strategy=standalone) でビルドしてください。どのフォルダーにもない場合は、そのバージョンの CUDA または cuDNN をインストールしてください。</translation>
    </message>
    <message>
        <source>The Python module that was just built lacks libtensorflow_framework or a part of it. Usually the build is monolithic, which the Python package of newer releases does not support.</source>
        <translation>ビルドしたばかりの Python モジュールに、libtensorflow_framework またはその一部がありません。通常はモノリシックビルドが原因で、新しいリリースの Python パッケージはこれに対応していません。</translation>
    </message>
    <message>
        <source>If it is installed, add its folder to a file in /etc/ld.so.conf.d and run sudo ldconfig, or put it on LD_LIBRARY_PATH. Bazel hides that variable from the build unless you add --action_env=LD_LIBRARY_PATH. Otherwise install it.</source>
        <translation>インストール済みなら、そのフォルダーを /etc/ld.so.conf.d 内のファイルに追加して sudo ldconfig を実行するか、LD_LIBRARY_PATH に入れてください。--action_env=LD_LIBRARY_PATH を追加しない限り、Bazel はこの変数をビルドに渡しません。インストールされていなければ、インストールしてください。</translation>
    </message>
    <message>
        <source>The library asks for an executable stack, which glibc 2.41 and later, SELinux and WSL 1 refuse.</source>
        <translation>ライブラリが実行可能スタックを要求していますが、glibc 2.41 以降、SELinux、WSL 1 はこれを拒否します。</translation>
    </message>
    <message>
        <source>The library&apos;s layout does not suit this system: an old patchelf or strip damaged it, or it was linked for smaller memory pages.</source>
        <translation>ライブラリのレイアウトがこのシステムに合いません。古い patchelf や strip で破損したか、より小さいメモリページ向けにリンクされています。</translation>
    </message>
    <message>
        <source>Make the wheel again with a current patchelf, and do not strip it afterwards. On ARM or POWER with 64 KB pages, link with -Wl,-z,max-page-size=65536.</source>
        <translation>最新の patchelf で wheel を作り直し、その後は strip しないでください。ページサイズが 64 KB の ARM や POWER では、-Wl,-z,max-page-size=65536 でリンクしてください。</translation>
    </message>
    <message>
        <source>The same protobuf definitions are in two libraries that one process loads: a build option links them twice, or a second TensorFlow is loaded.</source>
        <translation>1 つのプロセスが読み込む 2 つのライブラリに、同じ protobuf の定義が含まれています。ビルドオプションによって二重にリンクされたか、2 つ目の TensorFlow が読み込まれています。</translation>
    </message>
    <message>
        <source>Build with the bundled protobuf (take com_google_protobuf out of TF_SYSTEM_LIBS), without --config=tpu or --dynamic_mode, and with no other TensorFlow installed. In your own program, link only one library that holds TensorFlow&apos;s protos.</source>
        <translation>同梱の protobuf を使い (TF_SYSTEM_LIBS から com_google_protobuf を外す)、--config=tpu や --dynamic_mode を付けず、他の TensorFlow がインストールされていない状態でビルドしてください。自作のプログラムでは、TensorFlow の proto を含むライブラリを 1 つだけリンクしてください。</translation>
    </message>
    <message>
        <source>Two copies of TensorFlow, or of a part of it, are loaded into one process.</source>
        <translation>TensorFlow またはその一部が、1 つのプロセスに二重に読み込まれています。</translation>
    </message>
    <message>
        <source>Keep one TensorFlow in the environment, and build it without system libraries (TF_SYSTEM_LIBS) or --config=monolithic. An op library or program of your own must link the shared libtensorflow_framework, not a second copy of its code.</source>
        <translation>環境内の TensorFlow は 1 つだけにし、システムライブラリ (TF_SYSTEM_LIBS) や --config=monolithic なしでビルドしてください。自作のオペレーションのライブラリやプログラムは、コードの 2 つ目のコピーではなく、共有ライブラリの libtensorflow_framework をリンクする必要があります。</translation>
    </message>
    <message>
        <source>GCC 8 and older keep std::filesystem in a library of its own, which is not linked.</source>
        <translation>GCC 8 以前では std::filesystem が別のライブラリにありますが、それがリンクされていません。</translation>
    </message>
    <message>
        <source>Use GCC 9 or later, or add --linkopt=-lstdc++fs and --host_linkopt=-lstdc++fs.</source>
        <translation>GCC 9 以降を使うか、--linkopt=-lstdc++fs と --host_linkopt=-lstdc++fs を追加してください。</translation>
    </message>
    <message>
        <source>Some of the code was compiled for Clang&apos;s libc++, but the link takes GCC&apos;s libstdc++ or none.</source>
        <translation>コードの一部が Clang の libc++ 向けにコンパイルされていますが、リンクでは GCC の libstdc++ が使われているか、どちらも使われていません。</translation>
    </message>
    <message>
        <source>The code was compiled with a sanitizer or for coverage, but its runtime library is not linked or loaded.</source>
        <translation>コードがサニタイザー付き、またはカバレッジ用にコンパイルされていますが、そのランタイムライブラリがリンクされていないか、読み込まれていません。</translation>
    </message>
    <message>
        <source>Give the same -fsanitize or --coverage flag in --linkopt as in --copt, or remove it. For a Python module, name the sanitizer&apos;s library in LD_PRELOAD.</source>
        <translation>--copt と同じ -fsanitize または --coverage フラグを --linkopt にも指定するか、そのフラグを削除してください。Python モジュールでは、サニタイザーのライブラリを LD_PRELOAD に指定してください。</translation>
    </message>
    <message>
        <source>The code was compiled with Intel&apos;s compiler, whose runtime libraries are not linked.</source>
        <translation>コードが Intel のコンパイラーでコンパイルされていますが、そのランタイムライブラリがリンクされていません。</translation>
    </message>
    <message>
        <source>The code calls one of Android&apos;s libraries, which is not linked.</source>
        <translation>コードが Android のライブラリを呼び出していますが、それがリンクされていません。</translation>
    </message>
    <message>
        <source>For Android, link -llog, or for AHardwareBuffer -lnativewindow with an API level of 26 or more. For Linux, leave out the Android-only target, or use a newer release.</source>
        <translation>Android 向けには -llog をリンクし、AHardwareBuffer の場合は API レベル 26 以上で -lnativewindow をリンクしてください。Linux 向けには、Android 専用のターゲットを除外するか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Remove -z defs and --no-undefined from your linker flags, and build only the target that you need. For a program, link libpython (python3-config --ldflags --embed).</source>
        <translation>リンカーフラグから -z defs と --no-undefined を削除し、必要なターゲットだけをビルドしてください。プログラムの場合は、libpython をリンクしてください (python3-config --ldflags --embed)。</translation>
    </message>
    <message>
        <source>A bug in some older versions of GCC leaves out a constructor of std::allocator that Abseil&apos;s containers need.</source>
        <translation>一部の古いバージョンの GCC のバグにより、Abseil のコンテナーに必要な std::allocator のコンストラクターが生成されません。</translation>
    </message>
    <message>
        <source>A tool that the build just made loads the wrong libtensorflow_framework.so: usually an older one that is installed, in /usr/local/lib or on LD_LIBRARY_PATH.</source>
        <translation>ビルドが作成したばかりのツールが、誤った libtensorflow_framework.so を読み込んでいます。通常は、/usr/local/lib や LD_LIBRARY_PATH 上にインストールされている古いものです。</translation>
    </message>
    <message>
        <source>Build with GCC 11 or older, and without -O3. Or instantiate it explicitly in tensorflow/core/kernels/sparse/transpose_op.cc, for each device and type that these lines name.</source>
        <translation>GCC 11 以前を使い、-O3 なしでビルドしてください。または、tensorflow/core/kernels/sparse/transpose_op.cc で、これらの行にあるデバイスと型ごとに明示的にインスタンス化してください。</translation>
    </message>
    <message>
        <source>Bazel 0.19 and later no longer read tools/bazel.rc, where TensorFlow 1.12 and older keep their settings, so gRPC is built and linked wrongly.</source>
        <translation>TensorFlow 1.12 以前は設定を tools/bazel.rc に置いていますが、Bazel 0.19 以降はこれを読み込まないため、gRPC が正しくビルド、リンクされません。</translation>
    </message>
    <message>
        <source>Use Bazel 0.18 or older (0.15 was tested), or put the line import %workspace%/tools/bazel.rc at the top of .bazelrc.</source>
        <translation>Bazel 0.18 以前 (テスト済みは 0.15) を使うか、.bazelrc の先頭に import %workspace%/tools/bazel.rc という行を入れてください。</translation>
    </message>
    <message>
        <source>The GPU kernels that the build generates with MLIR came out empty or were left out. Usually the generator loaded a system LLVM, or does not work with this compiler.</source>
        <translation>ビルドが MLIR で生成する GPU カーネルが、空になったか除外されました。通常は、ジェネレーターがシステムの LLVM を読み込んだか、このコンパイラーでは動作しません。</translation>
    </message>
    <message>
        <source>Parts of the build were compiled with different C++ settings. Most often it is the standard: Abseil&apos;s string_view is one type in C++14 and another in C++17.</source>
        <translation>ビルドの各部分が、異なる C++ の設定でコンパイルされています。多くの場合は規格の違いで、Abseil の string_view は C++14 と C++17 で別の型になります。</translation>
    </message>
    <message>
        <source>Remove --config=c++17 (or c++17_gcc, c++1z), --config=libc++ and your own -std and _GLIBCXX_USE_CXX11_ABI flags. Then run bazel clean --expunge and build with no other TensorFlow on the library path. For C++17, use TensorFlow 2.10 or later, or give the same -std in --cxxopt and --host_cxxopt.</source>
        <translation>--config=c++17 (または c++17_gcc、c++1z)、--config=libc++、独自の -std と _GLIBCXX_USE_CXX11_ABI のフラグを削除してください。その後、bazel clean --expunge を実行し、ライブラリパスに他の TensorFlow がない状態でビルドしてください。C++17 を使うには、TensorFlow 2.10 以降を使うか、--cxxopt と --host_cxxopt に同じ -std を指定してください。</translation>
    </message>
    <message>
        <source>Add --noincompatible_do_not_split_linking_cmdline, or use a newer release. For libtensorflow_cc, --config=monolithic also avoids it.</source>
        <translation>--noincompatible_do_not_split_linking_cmdline を追加するか、新しいリリースを使ってください。libtensorflow_cc では、--config=monolithic でも回避できます。</translation>
    </message>
    <message>
        <source>Make gcc, g++ and CUDA&apos;s host compiler the same version, then run bazel clean --expunge, configure and build again. Compile your own program with the library&apos;s _GLIBCXX_USE_CXX11_ABI value, and link libtensorflow_framework too.</source>
        <translation>gcc、g++、CUDA のホストコンパイラーを同じバージョンにそろえ、bazel clean --expunge の後に configure とビルドをやり直してください。自作のプログラムは、ライブラリと同じ _GLIBCXX_USE_CXX11_ABI の値でコンパイルし、libtensorflow_framework もリンクしてください。</translation>
    </message>
    <message>
        <source>A kernel is used with a type or device that it was not compiled for. Usually this revision leaves it out, which may show only in a debug build or with another compiler.</source>
        <translation>カーネルが、コンパイル対象になっていない型やデバイスで使われています。通常はこのリビジョンでの漏れが原因で、デバッグビルドや別のコンパイラーでのみ表面化することがあります。</translation>
    </message>
    <message>
        <source>TensorFlow Lite calls its NEON code, but that code was not compiled: the processor flags differ between files, or this revision&apos;s build file leaves it out.</source>
        <translation>TensorFlow Lite が NEON コードを呼び出していますが、そのコードはコンパイルされていません。プロセッサーのフラグがファイルによって異なるか、このリビジョンのビルドファイルから漏れています。</translation>
    </message>
    <message>
        <source>On 32-bit ARM, add --copt=-march=armv7-a --copt=-mfpu=neon-vfpv4, or cross-compile with --config=elinux_armhf. On x86, build without -march=native and -msse4 flags, or use a newer release.</source>
        <translation>32 ビット ARM では、--copt=-march=armv7-a --copt=-mfpu=neon-vfpv4 を追加するか、--config=elinux_armhf でクロスコンパイルしてください。x86 では、-march=native と -msse4 フラグなしでビルドするか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>The target is linked as a program, but has no main function. Usually it is meant to be a library.</source>
        <translation>ターゲットがプログラムとしてリンクされていますが、main 関数がありません。通常は、ライブラリにするはずのものです。</translation>
    </message>
    <message>
        <source>If the target is yours, name it libNAME.so and set linkshared = 1; cc_binary makes no static libraries. If it is TensorFlow&apos;s, build only the target that you need, or use another revision.</source>
        <translation>自作のターゲットなら、名前を libNAME.so にして linkshared = 1 を設定してください。cc_binary は静的ライブラリを作成しません。TensorFlow のターゲットなら、必要なターゲットだけをビルドするか、別のリビジョンを使ってください。</translation>
    </message>
    <message>
        <source>A function of OpenSSL or BoringSSL is missing. Usually the headers of one are mixed with the library of the other, or of another version.</source>
        <translation>OpenSSL または BoringSSL の関数がありません。通常は、一方のヘッダーが、もう一方のライブラリや別のバージョンのライブラリと混在しています。</translation>
    </message>
    <message>
        <source>Build with -c opt and the release&apos;s tested compiler, or use a newer release.</source>
        <translation>-c opt とリリースのテスト済みコンパイラーでビルドするか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>A library lacks a symbol at load time: another TensorFlow&apos;s library is loaded in place of its own, or this revision or build option leaves the code out.</source>
        <translation>読み込み時に、ライブラリのシンボルが見つかりません。本来のものの代わりに別の TensorFlow のライブラリが読み込まれているか、このリビジョンやビルドオプションでそのコードが除外されています。</translation>
    </message>
    <message>
        <source>The build runs programs that it has just compiled, and the -march or -m flags gave them instructions that this machine&apos;s CPU does not have.</source>
        <translation>ビルドはコンパイルしたばかりのプログラムを実行しますが、-march や -m フラグにより、このマシンの CPU にない命令がそれらに含まれています。</translation>
    </message>
    <message>
        <source>Use only flags that this CPU supports (-march=native), or build on a machine that has those instructions. To build for a newer CPU, give its flags with --copt only, not --host_copt, and add --distinct_host_configuration=true before Bazel 6.</source>
        <translation>この CPU が対応するフラグ (-march=native) だけを使うか、その命令を持つマシンでビルドしてください。新しい CPU 向けにビルドするには、そのフラグを --host_copt ではなく --copt だけで指定し、Bazel 6 より前では --distinct_host_configuration=true を追加してください。</translation>
    </message>
    <message>
        <source>Clone the source with git on Linux, onto a Linux file system. Or copy the file that it names over it.</source>
        <translation>Linux 上の git で、Linux のファイルシステムにソースをクローンしてください。または、このファイルに書かれているファイルをコピーして上書きしてください。</translation>
    </message>
    <message>
        <source>protoc cannot find a file that another imports. Most often the rule lacks that dependency in this revision, which shows in Bazel&apos;s sandbox; or a system protobuf lacks its .proto files.</source>
        <translation>protoc が、別のファイルからインポートされているファイルを見つけられません。多くの場合、このリビジョンのルールにその依存関係がなく、Bazel のサンドボックスで表面化しています。または、システムの protobuf に .proto ファイルがありません。</translation>
    </message>
    <message>
        <source>tfcompile cannot compile the graph: it holds an operation or type that XLA does not support, or the feeds and fetches do not fit it.</source>
        <translation>tfcompile がグラフをコンパイルできません。XLA が対応していないオペレーションや型が含まれているか、feed と fetch がグラフに合っていません。</translation>
    </message>
    <message>
        <source>Change what this line names in the graph or its config file. Use a frozen graph that is not quantised.</source>
        <translation>グラフまたはその config ファイルで、この行が示す箇所を変更してください。量子化されていないフリーズ済みのグラフを使ってください。</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Java tools (singlejar, ijar) do not work on this processor in this version of Bazel.</source>
        <translation>このバージョンの Bazel では、Bazel 自身の Java ツール (singlejar、ijar) がこのプロセッサーで動作しません。</translation>
    </message>
    <message>
        <source>Use a newer Bazel, compiled on this machine. Or leave the Java targets out: build only libtensorflow_jni, and take the jar, which suits any processor, from Maven.</source>
        <translation>このマシンでコンパイルした新しい Bazel を使ってください。または、Java のターゲットを除外してください。libtensorflow_jni だけをビルドし、どのプロセッサーでも使える jar は Maven から入手します。</translation>
    </message>
    <message>
        <source>A program that the build compiled crashed when the build ran it. This revision has a bug, or the program was miscompiled or loaded a library of another version; the lines after this may say which.</source>
        <translation>ビルドがコンパイルしたプログラムが、ビルド中の実行でクラッシュしました。このリビジョンにバグがあるか、プログラムが誤ってコンパイルされたか、別のバージョンのライブラリを読み込んでいます。どれが原因かは、この後の行で分かることがあります。</translation>
    </message>
    <message>
        <source>Build again with fewer jobs, down to --jobs=1, and add swap: 8 GB or more on a small board. If dmesg shows no killed process and the same file fails, use another compiler version.</source>
        <translation>ジョブ数を減らして (必要なら --jobs=1 まで) 再ビルドし、スワップを追加してください (小型ボードでは 8 GB 以上)。dmesg に強制終了されたプロセスがなく、同じファイルで失敗する場合は、別のバージョンのコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>The bundled library {library} did not compile. Most often the compiler is much newer or older than the release, or is not set up correctly.</source>
        <translation>同梱のライブラリ {library} をコンパイルできませんでした。多くの場合、コンパイラーがリリースより大幅に新しいか古い、または正しく設定されていないことが原因です。</translation>
    </message>
    <message>
        <source>For a download, check the network and proxy and try again; a newer release may have a working address. Otherwise install the tool that the next lines name, or take the library out of TF_SYSTEM_LIBS. Then run bazel clean --expunge and configure again.</source>
        <translation>ダウンロードの失敗なら、ネットワークとプロキシを確認して再試行してください。新しいリリースには有効なアドレスがあるかもしれません。それ以外の場合は、続く行にあるツールをインストールするか、そのライブラリを TF_SYSTEM_LIBS から外してください。その後、bazel clean --expunge を実行して configure をやり直してください。</translation>
    </message>
    <message>
        <source>No checksum is known for this release&apos;s source archive, so the download is protected by HTTPS alone.</source>
        <translation>このリリースのソースアーカイブには既知のチェックサムがないため、ダウンロードは HTTPS でのみ保護されます。</translation>
    </message>
    <message>
        <source>The target&apos;s glibc and libstdc++ are not known. The wheel may need GLIBCXX_{compiler.libstdcxx}.</source>
        <translation>ターゲットの glibc と libstdc++ が不明です。wheel には GLIBCXX_{compiler.libstdcxx} が必要になる可能性があります。</translation>
    </message>
    <message>
        <source>This machine&apos;s libstdc++ is older than the compiler&apos;s, so the wheel will load the one in {compiler.runtime}.</source>
        <translation>このマシンの libstdc++ はコンパイラーのものより古いため、wheel は {compiler.runtime} にあるものを読み込みます。</translation>
    </message>
    <message>
        <source>TensorFlow Lite does not use CUDA.</source>
        <translation>TensorFlow Lite は CUDA を使いません。</translation>
    </message>
    <message>
        <source>The {gpu.name} and its driver can run CUDA {cuda.version}, which is fetched for you.</source>
        <translation>{gpu.name} とそのドライバーは CUDA {cuda.version} を実行できます。これは自動で取得されます。</translation>
    </message>
    <message>
        <source>This version is fetched for you.</source>
        <translation>このバージョンは自動で取得されます。</translation>
    </message>
    <message>
        <source>I accept NVIDIA&apos;s licences for CUDA and cuDNN</source>
        <translation>NVIDIA の CUDA と cuDNN のライセンスに同意する</translation>
    </message>
    <message>
        <source>Clang is chosen as nvcc&apos;s host compiler.</source>
        <translation>nvcc のホストコンパイラーとして Clang が選ばれています。</translation>
    </message>
    <message>
        <source>Clang {compiler.version} cannot compile for compute capability {capabilities.highest}.</source>
        <translation>Clang {compiler.version} は Compute Capability {capabilities.highest} 向けにコンパイルできません。</translation>
    </message>
    <message>
        <source>Compiler for nvcc</source>
        <translation>nvcc 用のコンパイラー</translation>
    </message>
    <message>
        <source>Host compiler for nvcc</source>
        <translation>nvcc のホストコンパイラー</translation>
    </message>
    <message>
        <source>nvcc compiles the code for the GPU, and leaves the code for the CPU to this compiler.</source>
        <translation>nvcc は GPU 用のコードをコンパイルし、CPU 用のコードはこのコンパイラーに任せます。</translation>
    </message>
    <message>
        <source>The OpenMP library that oneDNN uses is built with Perl scripts.</source>
        <translation>oneDNN が使う OpenMP ライブラリは Perl スクリプトでビルドされます。</translation>
    </message>
    <message>
        <source>The official wheel of TensorFlow {tensorflow} runs on the CPU that you are building for, and a build of your own is often only a little faster.</source>
        <translation>TensorFlow {tensorflow} の公式 wheel はビルド対象の CPU で動作します。自分でビルドしても、多くの場合は少し速くなる程度です。</translation>
    </message>
    <message>
        <source>The official GPU wheel of TensorFlow {tensorflow} is made for CUDA {release.cuda} and runs on the CPU that you are building for.</source>
        <translation>TensorFlow {tensorflow} の公式 GPU 版 wheel は CUDA {release.cuda} 向けで、ビルド対象の CPU で動作します。</translation>
    </message>
    <message>
        <source>This release builds with a version of h5py that has no wheel for 64-bit ARM, so the download step compiles it against HDF5.</source>
        <translation>このリリースがビルドに使うバージョンの h5py には 64 ビット ARM 用の wheel がないため、ダウンロードのステップで HDF5 を使ってコンパイルします。</translation>
    </message>
    <message>
        <source>Install libhdf5-dev or hdf5-devel, or choose TensorFlow 2.19 or later.</source>
        <translation>libhdf5-dev か hdf5-devel をインストールするか、TensorFlow 2.19 以降を選んでください。</translation>
    </message>
    <message>
        <source>Switch the patch wheel-with-path on again, or install patchelf in /usr/bin.</source>
        <translation>パッチ wheel-with-path を再びオンにするか、patchelf を /usr/bin にインストールしてください。</translation>
    </message>
    <message>
        <source>Build in a container</source>
        <translation>コンテナーでビルド</translation>
    </message>
    <message>
        <source>Use GCC {cuda.max_gcc} or older, or a newer toolkit.</source>
        <translation>GCC {cuda.max_gcc} 以前か、より新しいツールキットを使ってください。</translation>
    </message>
    <message>
        <source>Build in the GPU container</source>
        <translation>GPU コンテナーでビルド</translation>
    </message>
    <message>
        <source>Compile GPU code with nvcc.</source>
        <translation>GPU コードを nvcc でコンパイルしてください。</translation>
    </message>
    <message>
        <source>Use nvcc</source>
        <translation>nvcc を使う</translation>
    </message>
    <message>
        <source>Choose a suitable compiler</source>
        <translation>適したコンパイラーを選ぶ</translation>
    </message>
    <message>
        <source>Choose the same compiler by a path that ends in /clang, or use a fetched one.</source>
        <translation>同じコンパイラーを /clang で終わるパスで選ぶか、取得したものを使ってください。</translation>
    </message>
    <message>
        <source>This build links with lld, and {compiler.path} cannot find it.</source>
        <translation>このビルドは lld でリンクしますが、{compiler.path} は lld を見つけられません。</translation>
    </message>
    <message>
        <source>CUDA&apos;s headers clash with the C++ library of GCC 12 and later when Clang {compiler.version} compiles them.</source>
        <translation>Clang {compiler.version} でコンパイルすると、CUDA のヘッダーが GCC 12 以降の C++ ライブラリと衝突します。</translation>
    </message>
    <message>
        <source>The headers of glibc {glibc} clash with those of CUDA {cuda.version}.</source>
        <translation>glibc {glibc} のヘッダーは CUDA {cuda.version} のヘッダーと衝突します。</translation>
    </message>
    <message>
        <source>Choose GCC 5.4 or older, or build in a container of an older system.</source>
        <translation>GCC 5.4 以前を選ぶか、古いシステムのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>Choose 2.18 or later, or compile GPU code with Clang.</source>
        <translation>2.18 以降を選ぶか、GPU コードを Clang でコンパイルしてください。</translation>
    </message>
    <message>
        <source>Compile GPU code with Clang, or use CUDA 12.</source>
        <translation>GPU コードを Clang でコンパイルするか、CUDA 12 を使ってください。</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn} were not found.</source>
        <translation>CUDA {cuda.wanted} と cuDNN {cuda.wanted_cudnn} が見つからないため、このビルドは {gpu.name} を使いません。</translation>
    </message>
    <message>
        <source>Fetch CUDA and cuDNN</source>
        <translation>CUDA と cuDNN を取得</translation>
    </message>
    <message>
        <source>Build TensorFlow {gpu.release} for the GPU</source>
        <translation>GPU 向けに TensorFlow {gpu.release} をビルド</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA {cuda.wanted} needs NVIDIA driver {cuda.wanted_driver} or later, not {driver.version}.</source>
        <translation>CUDA {cuda.wanted} には NVIDIA ドライバー {cuda.wanted_driver} 以降が必要ですが、現在は {driver.version} のため、このビルドは {gpu.name} を使いません。</translation>
    </message>
    <message>
        <source>Upgrade the driver, or choose an earlier release.</source>
        <translation>ドライバーを更新するか、以前のリリースを選んでください。</translation>
    </message>
    <message>
        <source>Choose a later release.</source>
        <translation>より新しいリリースを選んでください。</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because NVIDIA offers no CUDA for this release on {arch}.</source>
        <translation>NVIDIA はこのリリース用の CUDA を {arch} 向けに提供していないため、このビルドは {gpu.name} を使いません。</translation>
    </message>
    <message>
        <source>Choose an earlier release, which uses an installed toolkit.</source>
        <translation>インストール済みのツールキットを使う、以前のリリースを選んでください。</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA is turned off.</source>
        <translation>CUDA がオフのため、このビルドは {gpu.name} を使いません。</translation>
    </message>
    <message>
        <source>Use the GPU</source>
        <translation>GPU を使う</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because TensorFlow Lite does not use CUDA.</source>
        <translation>TensorFlow Lite は CUDA を使わないため、このビルドは {gpu.name} を使いません。</translation>
    </message>
    <message>
        <source>ROCm {rocm.version} is installed, but this build will not use an AMD GPU.</source>
        <translation>ROCm {rocm.version} がインストールされていますが、このビルドは AMD GPU を使いません。</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} and cuDNN {cudnn.version} will be fetched for you, once you accept NVIDIA&apos;s licences for them.</source>
        <translation>NVIDIA のライセンスに同意すると、CUDA {cuda.version} と cuDNN {cudnn.version} が自動で取得されます。</translation>
    </message>
    <message>
        <source>Accept the licences</source>
        <translation>ライセンスに同意</translation>
    </message>
    <message>
        <source>The extra Bazel flags ask for CUDA, but it is turned off.</source>
        <translation>追加の Bazel フラグは CUDA を求めていますが、CUDA はオフです。</translation>
    </message>
    <message>
        <source>Turn CUDA on, or remove that flag.</source>
        <translation>CUDA をオンにするか、そのフラグを削除してください。</translation>
    </message>
    <message>
        <source>This build needs CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn}, and no CUDA toolkit was found.</source>
        <translation>このビルドには CUDA {cuda.wanted} と cuDNN {cuda.wanted_cudnn} が必要ですが、CUDA ツールキットが見つかりません。</translation>
    </message>
    <message>
        <source>Get cuDNN {cuda.wanted_cudnn} for CUDA {cuda.version} from https://developer.nvidia.com/rdp/cudnn-archive and copy its headers and libraries into {cuda.path}.</source>
        <translation>https://developer.nvidia.com/rdp/cudnn-archive から CUDA {cuda.version} 用の cuDNN {cuda.wanted_cudnn} を入手し、ヘッダーとライブラリを {cuda.path} にコピーしてください。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with CUDA {cuda.version}. It needs CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn}.</source>
        <translation>TensorFlow {tensorflow} は CUDA {cuda.version} ではビルドできません。CUDA {cuda.wanted} と cuDNN {cuda.wanted_cudnn} が必要です。</translation>
    </message>
    <message>
        <source>Use the recommended version</source>
        <translation>推奨バージョンを使う</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot download CUDA {HERMETIC_CUDA_VERSION}.</source>
        <translation>TensorFlow {tensorflow} は CUDA {HERMETIC_CUDA_VERSION} をダウンロードできません。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot download cuDNN {HERMETIC_CUDNN_VERSION}.</source>
        <translation>TensorFlow {tensorflow} は cuDNN {HERMETIC_CUDNN_VERSION} をダウンロードできません。</translation>
    </message>
    <message>
        <source>cuDNN {HERMETIC_CUDNN_VERSION} does not run on all the GPUs that the build is for.</source>
        <translation>cuDNN {HERMETIC_CUDNN_VERSION} は、ビルド対象の GPU の一部で動作しません。</translation>
    </message>
    <message>
        <source>Use CUDA 12.8 or older.</source>
        <translation>CUDA 12.8 以前を使ってください。</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs glibc 2.27, and this system has {glibc}.</source>
        <translation>CUDA {cuda.version} には glibc 2.27 が必要ですが、このシステムは {glibc} です。</translation>
    </message>
    <message>
        <source>Build and run in a container of a newer system, or upgrade this one.</source>
        <translation>新しいシステムのコンテナーでビルドして実行するか、このシステムを更新してください。</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs glibc 2.27, and the target has {target.glibc}.</source>
        <translation>CUDA {cuda.version} には glibc 2.27 が必要ですが、ターゲットは {target.glibc} です。</translation>
    </message>
    <message>
        <source>Install them there and add their folder to LD_LIBRARY_PATH, or run it in a container that has them.</source>
        <translation>そこにインストールしてフォルダーを LD_LIBRARY_PATH に追加するか、それらを含むコンテナーで実行してください。</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs NVIDIA driver {cuda.driver} or later, not {driver.version}.</source>
        <translation>CUDA {cuda.version} には NVIDIA ドライバー {cuda.driver} 以降が必要ですが、現在は {driver.version} です。</translation>
    </message>
    <message>
        <source>Let Bazel download NCCL.</source>
        <translation>Bazel に NCCL をダウンロードさせてください。</translation>
    </message>
    <message>
        <source>To use them, build on a machine that has them.</source>
        <translation>使うには、それらを備えたマシンでビルドしてください。</translation>
    </message>
    <message>
        <source>With GCC, -mcpu keeps XNNPACK from compiling its kernels for other ARM CPUs.</source>
        <translation>GCC で -mcpu を指定すると、XNNPACK はほかの ARM CPU 向けのカーネルをコンパイルできません。</translation>
    </message>
    <message>
        <source>Name the instruction sets with -march, as the preset does.</source>
        <translation>初期値と同じように、-march で命令セットを指定してください。</translation>
    </message>
    <message>
        <source>Remove the -std flag, or give it to Bazel with --cxxopt.</source>
        <translation>-std フラグを削除するか、--cxxopt で Bazel に渡してください。</translation>
    </message>
    <message>
        <source>In TensorFlow {tensorflow}, XLA does not compile with the OpenMP threads that --config=mkl asks for.</source>
        <translation>TensorFlow {tensorflow} では、--config=mkl が求める OpenMP のスレッドを使うと XLA をコンパイルできません。</translation>
    </message>
    <message>
        <source>Remove that flag and turn on the option “oneDNN (MKL)”, which uses TensorFlow&apos;s own threads.</source>
        <translation>そのフラグを削除し、TensorFlow 自身のスレッドを使うオプション「oneDNN (MKL)」をオンにしてください。</translation>
    </message>
    <message>
        <source>Turn off “Single library”.</source>
        <translation>「単一ライブラリ」をオフにしてください。</translation>
    </message>
    <message>
        <source>The server does not have the file {address}.</source>
        <translation>サーバーにファイル {address} がありません。</translation>
    </message>
    <message>
        <source>If this is a mirror, put the file on it, or correct its address. Otherwise check that this version exists.</source>
        <translation>ミラーの場合は、そこにファイルを置くか、アドレスを修正してください。それ以外の場合は、このバージョンが存在するか確認してください。</translation>
    </message>
    <message>
        <source>Use the Bazel version that this line or .bazelversion names, and configure again.</source>
        <translation>この行または .bazelversion が示す Bazel のバージョンを使い、configure をやり直してください。</translation>
    </message>
    <message>
        <source>Add the flags that avoid this</source>
        <translation>これを回避するフラグを追加</translation>
    </message>
    <message>
        <source>Configure again with an older Python that has its headers (python3-dev), or build a newer release.</source>
        <translation>ヘッダー (python3-dev) のある、より古い Python で configure をやり直すか、より新しいリリースをビルドしてください。</translation>
    </message>
    <message>
        <source>Run python -m pip install &apos;numpy&lt;2.4&apos; in that environment; TensorFlow need not be built again. In a virtual machine, you can instead pass the host&apos;s CPU type through.</source>
        <translation>その環境で python -m pip install &apos;numpy&lt;2.4&apos; を実行してください。TensorFlow の再ビルドは不要です。仮想マシンでは、代わりにホストの CPU タイプをパススルーすることもできます。</translation>
    </message>
    <message>
        <source>Install a NumPy that suits the release. Before building again, run bazel clean --expunge to drop the cached headers.</source>
        <translation>リリースに合う NumPy をインストールしてください。再ビルドの前に bazel clean --expunge でキャッシュされたヘッダーを消してください。</translation>
    </message>
    <message>
        <source>Install the protobuf version that the wheel asks for.</source>
        <translation>wheel が要求するバージョンの protobuf をインストールしてください。</translation>
    </message>
    <message>
        <source>Install the cuDNN that this release was tested with, or build 2.3 or later. With cuDNN 8, copy all the cudnn*.h files, not only cudnn.h.</source>
        <translation>このリリースがテストされた cuDNN をインストールするか、2.3 以降をビルドしてください。cuDNN 8 では cudnn.h だけでなく cudnn*.h をすべてコピーしてください。</translation>
    </message>
    <message>
        <source>This CUDA is newer than the release: it has renamed or removed a library, a header or a macro that the source looks for.</source>
        <translation>この CUDA はリリースより新しく、ソースが探すライブラリ、ヘッダー、またはマクロが改名または削除されています。</translation>
    </message>
    <message>
        <source>Install the release&apos;s tested Clang, give its full path to ./configure (CLANG_CUDA_COMPILER_PATH), and unset CC.</source>
        <translation>リリースがテストされた Clang をインストールし、そのフルパスを ./configure に指定して (CLANG_CUDA_COMPILER_PATH)、CC を解除してください。</translation>
    </message>
    <message>
        <source>The nvcc of CUDA 12.9 and later rejects TensorFlow&apos;s concat and split kernels, which declare one shared array with two alignments.</source>
        <translation>CUDA 12.9 以降の nvcc は、1 つの共有配列を 2 通りのアラインメントで宣言している TensorFlow の concat と split のカーネルを受け付けません。</translation>
    </message>
    <message>
        <source>Use CUDA 12.8</source>
        <translation>CUDA 12.8 を使用</translation>
    </message>
    <message>
        <source>With Clang as nvcc&apos;s host compiler, TensorFlow&apos;s GPU header uses a built-in function that only Clang has, and nvcc rejects it.</source>
        <translation>Clang を nvcc のホストコンパイラーにすると、TensorFlow の GPU ヘッダーが Clang にしかない組み込み関数を使い、nvcc がそれを受け付けません。</translation>
    </message>
    <message>
        <source>Compile the GPU code with Clang itself (TF_CUDA_CLANG=1, without --config=cuda_nvcc), or give nvcc GCC as its host compiler.</source>
        <translation>GPU コードを Clang 自体でコンパイルするか (TF_CUDA_CLANG=1、--config=cuda_nvcc なし)、nvcc のホストコンパイラーを GCC にしてください。</translation>
    </message>
    <message>
        <source>Give ./configure an older GCC (GCC_HOST_COMPILER_PATH), or use a newer CUDA that the release supports. With CUDA 8 to 9.1, GCC 4.8 or 4.9 is safest.</source>
        <translation>./configure により古い GCC を指定するか (GCC_HOST_COMPILER_PATH)、リリースが対応するより新しい CUDA を使ってください。CUDA 8〜9.1 では GCC 4.8 か 4.9 が最も安全です。</translation>
    </message>
    <message>
        <source>A compute capability was asked for that is too old for TensorFlow or for this CUDA.</source>
        <translation>TensorFlow またはこの CUDA には古すぎる Compute Capability が指定されました。</translation>
    </message>
    <message>
        <source>The MKL (oneDNN) part does not build. That configuration is tested less than the ordinary one, and is broken in some revisions and releases, such as 2.16.</source>
        <translation>MKL (oneDNN) の部分をビルドできません。この構成は通常の構成ほどテストされておらず、2.16 など一部のリビジョンやリリースでは壊れています。</translation>
    </message>
    <message>
        <source>Leave out XNNPACK</source>
        <translation>XNNPACK を除外</translation>
    </message>
    <message>
        <source>Install a newer compiler, name it in CC and GCC_HOST_COMPILER_PATH so that Bazel does not take the one in /usr/bin, run bazel clean --expunge and configure again. If it is new enough, give -std=c++14 (from 2.10, -std=c++17) as both --cxxopt and --host_cxxopt, or move to a later revision.</source>
        <translation>より新しいコンパイラーをインストールし、Bazel が /usr/bin のものを使わないよう CC と GCC_HOST_COMPILER_PATH に指定して、bazel clean --expunge の後に configure をやり直してください。十分に新しい場合は、--cxxopt と --host_cxxopt の両方に -std=c++14 (2.10 以降は -std=c++17) を指定するか、後のリビジョンに移ってください。</translation>
    </message>
    <message>
        <source>nvcc rejects the code. CUDA, its host compiler or the compute capability may not be one that the release supports; on a development branch, the commit itself is often broken.</source>
        <translation>nvcc がコードを受け付けません。CUDA、ホストコンパイラー、または Compute Capability がリリースの対応外である可能性があります。開発ブランチでは、コミット自体が壊れていることもよくあります。</translation>
    </message>
    <message>
        <source>If you edited the source, check that edit first. Otherwise check out a release tag, and use its tested CUDA with a GCC that this CUDA supports, and no compute capability below 3.0.</source>
        <translation>ソースを編集した場合は、まずその編集を確認してください。それ以外の場合はリリースタグをチェックアウトし、テスト済みの CUDA とそれが対応する GCC を使い、3.0 未満の Compute Capability は指定しないでください。</translation>
    </message>
    <message>
        <source>Check out a release tag, leave out flags of your own, name its tested compiler in CC, run bazel clean --expunge and configure again. If Clang compiles the CUDA code, try nvcc (TF_CUDA_CLANG=0).</source>
        <translation>リリースタグをチェックアウトし、独自のフラグを外し、テスト済みのコンパイラーを CC に指定して、bazel clean --expunge の後に configure をやり直してください。Clang で CUDA コードをコンパイルしている場合は nvcc (TF_CUDA_CLANG=0) を試してください。</translation>
    </message>
    <message>
        <source>Add -fclang-abi-compat=17 as --cxxopt and --host_cxxopt, or build everything with Clang 17. TensorFlow&apos;s wrapper hides that flag from nvcc, so with nvcc also add --action_env=NVCC_APPEND_FLAGS=-Xcompiler=-fclang-abi-compat=17, or compile the GPU code with Clang alone (--config=cuda_clang).</source>
        <translation>--cxxopt と --host_cxxopt に -fclang-abi-compat=17 を追加するか、すべてを Clang 17 でビルドしてください。TensorFlow のラッパーはこのフラグを nvcc に渡さないため、nvcc では --action_env=NVCC_APPEND_FLAGS=-Xcompiler=-fclang-abi-compat=17 も追加するか、GPU コードを Clang のみでコンパイルしてください (--config=cuda_clang)。</translation>
    </message>
    <message>
        <source>Try again; finished work is kept.</source>
        <translation>再試行してください。完了した作業は保持されます。</translation>
    </message>
    <message>
        <source>Use fewer jobs, close other programs, or add RAM or swap.</source>
        <translation>ジョブ数を減らすか、他のプログラムを閉じるか、RAM またはスワップを増やしてください。</translation>
    </message>
    <message>
        <source>Raise the memory budget, since Bazel&apos;s heap grows with it.</source>
        <translation>メモリ予算を増やしてください。Bazel のヒープもそれに応じて大きくなります。</translation>
    </message>
    <message>
        <source>Free some space on the disks that hold the build and the temporary folder, and try again.</source>
        <translation>ビルドと一時フォルダーがあるディスクの空き容量を増やして、再試行してください。</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that exists and has room.</source>
        <translation>TMPDIR を、存在していて空き容量のあるフォルダーに設定してください。</translation>
    </message>
    <message>
        <source>Check the owner and the permissions of the path in this line, and that its disk is not read-only or mounted noexec.</source>
        <translation>この行のパスの所有者と権限、およびディスクが読み取り専用や noexec でマウントされていないことを確認してください。</translation>
    </message>
    <message>
        <source>Build as an ordinary user who has a name and a home folder, and not as root.</source>
        <translation>root ではなく、名前とホームフォルダーのある一般ユーザーでビルドしてください。</translation>
    </message>
    <message>
        <source>Check the connection, and the proxy and the mirror in Settings; then try again.</source>
        <translation>接続と、設定のプロキシおよびミラーを確認してから再試行してください。</translation>
    </message>
    <message>
        <source>Check the connection, and [proxy] and [mirror] in settings.ini; then resume the build.</source>
        <translation>接続と、settings.ini の [proxy] および [mirror] を確認してからビルドを再開してください。</translation>
    </message>
    <message>
        <source>If a mirror is named in Settings, put the file on it, or correct or clear its address. Otherwise check that this version exists.</source>
        <translation>設定でミラーを指定している場合は、ミラーにファイルを置くか、そのアドレスを修正または消去してください。それ以外の場合は、このバージョンが存在するか確認してください。</translation>
    </message>
    <message>
        <source>If settings.ini names a [mirror], put the file on it, or correct or remove its address. Otherwise check that this version exists.</source>
        <translation>settings.ini で [mirror] を指定している場合は、ミラーにファイルを置くか、そのアドレスを修正または削除してください。それ以外の場合は、このバージョンが存在するか確認してください。</translation>
    </message>
    <message>
        <source>You can also get the original file elsewhere, and put it in a folder of archives.</source>
        <translation>元のファイルを別の場所で入手して、アーカイブフォルダーに置くこともできます。</translation>
    </message>
    <message>
        <source>Check this machine&apos;s clock, update ca-certificates and ca-certificates-java, and add your network&apos;s CA certificate if it has one.</source>
        <translation>このマシンの時計を確認し、ca-certificates と ca-certificates-java を更新して、ネットワークの CA 証明書があれば追加してください。</translation>
    </message>
    <message>
        <source>Correct the remote server&apos;s address and credentials, or build without it.</source>
        <translation>リモートサーバーのアドレスと認証情報を修正するか、使わずにビルドしてください。</translation>
    </message>
    <message>
        <source>If the library is installed, add its folder to a file in /etc/ld.so.conf.d and run sudo ldconfig; otherwise install it.</source>
        <translation>ライブラリがインストール済みなら、そのフォルダーを /etc/ld.so.conf.d のファイルに追加して sudo ldconfig を実行してください。なければインストールしてください。</translation>
    </message>
    <message>
        <source>Start this program outside Conda and without CPATH, LD_LIBRARY_PATH or PYTHONPATH, and remove such variables from the plan.</source>
        <translation>Conda の外で、CPATH、LD_LIBRARY_PATH、PYTHONPATH なしでこのプログラムを起動し、プランからもそのような変数を削除してください。</translation>
    </message>
    <message>
        <source>Add LC_ALL=C.UTF-8 to the build&apos;s environment variables.</source>
        <translation>ビルドの環境変数に LC_ALL=C.UTF-8 を追加してください。</translation>
    </message>
    <message>
        <source>Building in a container gives this release the system libraries and tools that it expects.</source>
        <translation>コンテナーでビルドすると、このリリースが想定するシステムライブラリとツールを使えます。</translation>
    </message>
    <message>
        <source>Choose another container image, or build on this machine.</source>
        <translation>別のコンテナーイメージを選ぶか、このマシンでビルドしてください。</translation>
    </message>
    <message>
        <source>Choose another compiler.</source>
        <translation>別のコンパイラーを選んでください。</translation>
    </message>
    <message>
        <source>Choose a newer compiler, with its own assembler and linker.</source>
        <translation>専用のアセンブラーとリンカーを備えた、より新しいコンパイラーを選んでください。</translation>
    </message>
    <message>
        <source>Choose an older compiler.</source>
        <translation>より古いコンパイラーを選んでください。</translation>
    </message>
    <message>
        <source>Choose the Bazel version that this source was written for.</source>
        <translation>このソースが想定している Bazel のバージョンを選んでください。</translation>
    </message>
    <message>
        <source>Choose another Python that this release supports.</source>
        <translation>このリリースが対応している別の Python を選んでください。</translation>
    </message>
    <message>
        <source>Build in a new Python environment, where the right packages are installed for you.</source>
        <translation>適切なパッケージが自動でインストールされる、新しい Python 環境でビルドしてください。</translation>
    </message>
    <message>
        <source>Check that pip can reach its index, or that the folder of archives has the package.</source>
        <translation>pip がインデックスに接続できるか、またはアーカイブフォルダーにそのパッケージがあるか確認してください。</translation>
    </message>
    <message>
        <source>Another TensorFlow release may not have this fault.</source>
        <translation>別の TensorFlow リリースでは、この問題が起きない可能性があります。</translation>
    </message>
    <message>
        <source>If you have changed the source, check that change first.</source>
        <translation>ソースを変更した場合は、まずその変更を確認してください。</translation>
    </message>
    <message>
        <source>Correct or remove your extra Bazel flags.</source>
        <translation>追加の Bazel フラグを修正または削除してください。</translation>
    </message>
    <message>
        <source>Among the extra Bazel flags, write each compiler flag as --copt=FLAG.</source>
        <translation>追加の Bazel フラグでは、コンパイラーのフラグを 1 つずつ --copt=FLAG の形で書いてください。</translation>
    </message>
    <message>
        <source>Correct the optimisation flags, or return them to their preset.</source>
        <translation>最適化フラグを修正するか、初期値に戻してください。</translation>
    </message>
    <message>
        <source>Build for an older CPU, so that fewer instruction sets are used.</source>
        <translation>使用する命令セットが少なくなるよう、より古い CPU 向けにビルドしてください。</translation>
    </message>
    <message>
        <source>Turn the debug build off.</source>
        <translation>デバッグビルドをオフにしてください。</translation>
    </message>
    <message>
        <source>Empty the list of system libraries, so that TensorFlow&apos;s own copies are used.</source>
        <translation>TensorFlow 同梱のコピーが使われるよう、システムライブラリの一覧を空にしてください。</translation>
    </message>
    <message>
        <source>Install OpenSSL&apos;s headers, and add boringssl to the system libraries.</source>
        <translation>OpenSSL のヘッダーをインストールし、システムライブラリに boringssl を追加してください。</translation>
    </message>
    <message>
        <source>Correct the setting that this line names, or return it to its preset.</source>
        <translation>この行に示された設定を修正するか、初期値に戻してください。</translation>
    </message>
    <message>
        <source>Choose an older CUDA.</source>
        <translation>より古い CUDA を選んでください。</translation>
    </message>
    <message>
        <source>List only the compute capabilities of your own GPUs, and choose a CUDA that supports them.</source>
        <translation>使用する GPU の Compute Capability だけを指定し、それに対応する CUDA を選んでください。</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver, and run sudo ldconfig.</source>
        <translation>NVIDIA ドライバーをインストールし、sudo ldconfig を実行してください。</translation>
    </message>
    <message>
        <source>With one GPU, you can leave NCCL out.</source>
        <translation>GPU が 1 つなら、NCCL を除外できます。</translation>
    </message>
    <message>
        <source>Build without the optional part that the error belongs to.</source>
        <translation>エラーが起きたオプション機能を除いてビルドしてください。</translation>
    </message>
    <message>
        <source>--config=opt is defined by configure, which has not been run in this source folder, or whose answers this Bazel did not read.</source>
        <translation>--config=opt は configure が定義しますが、このソースフォルダーではまだ実行されていないか、この Bazel がその回答を読み込んでいません。</translation>
    </message>
    <message>
        <source>nvcc receives options meant for GCC, because it was given to configure as the host compiler.</source>
        <translation>configure でホストコンパイラーとして nvcc を指定したため、GCC 向けのオプションが nvcc に渡されています。</translation>
    </message>
    <message>
        <source>Trial compiled</source>
        <translation>試験コンパイル済み</translation>
    </message>
    <message>
        <source>A sample of the full package has been compiled, but not all of it.</source>
        <translation>フルパッケージの一部だけコンパイルを確認済みです。</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>構成まで確認</translation>
    </message>
    <message>
        <source>Its configure has been run with a real Bazel, but no build has been taken further.</source>
        <translation>実際の Bazel で configure を実行しましたが、その先は試していません。</translation>
    </message>
    <message>
        <source>Partly configured</source>
        <translation>構成の一部を確認</translation>
    </message>
    <message>
        <source>Its configure has been run, but not with a real Bazel.</source>
        <translation>configure は実行しましたが、実際の Bazel は使っていません。</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>未確認</translation>
    </message>
    <message>
        <source>None exists</source>
        <translation>存在しません</translation>
    </message>
    <message>
        <source>Needs AVX</source>
        <translation>AVX が必要</translation>
    </message>
    <message>
        <source>Needs glibc 2.27</source>
        <translation>glibc 2.27 が必要</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU のみ</translation>
    </message>
    <message>
        <source>interpreter, conda, pyenv</source>
        <translation>パイソン, インタープリター</translation>
    </message>
    <message>
        <source>GPU, graphics card, GeForce, RTX, cuDNN</source>
        <translation>グラフィックカード, グラフィックボード, グラボ</translation>
    </message>
    <message>
        <source>AVX, SSE, illegal instruction, crash, old processor, server</source>
        <translation>不正な命令, クラッシュ, 落ちる, 古いプロセッサー, サーバー</translation>
    </message>
    <message>
        <source>fast, small, size, time, minimal</source>
        <translation>速い, 高速, 小さい, 軽量, サイズ, 時間, 最小</translation>
    </message>
    <message>
        <source>pip, virtualenv, destination</source>
        <translation>仮想環境, インストール先</translation>
    </message>
    <message>
        <source>old Linux, CentOS, server, manylinux</source>
        <translation>古い Linux, サーバー</translation>
    </message>
    <message>
        <source>AVX, SSE, FMA, march, speed, optimization</source>
        <translation>速度, 最適化, 性能</translation>
    </message>
    <message>
        <source>Intel, speed</source>
        <translation>インテル, 速度</translation>
    </message>
    <message>
        <source>graphics card, Radeon</source>
        <translation>グラフィックカード, グラボ</translation>
    </message>
    <message>
        <source>cores, threads, parallel, RAM, out of memory, freeze</source>
        <translation>コア, スレッド, 並列, メモリ不足, フリーズ</translation>
    </message>
    <message>
        <source>RAM, swap, out of memory, freeze</source>
        <translation>スワップ, メモリ不足, フリーズ</translation>
    </message>
    <message>
        <source>offline, no network, air gap, firewall</source>
        <translation>オフライン, ネットワークなし, 閉域網, ファイアウォール</translation>
    </message>
    <message>
        <source>diff, fix, change the source</source>
        <translation>差分, 修正, ソースの変更</translation>
    </message>
    <message>
        <source>Docker, Podman</source>
        <translation>ドッカー, コンテナ</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>the dependencies</source>
        <translation>依存ライブラリ</translation>
    </message>
    <message>
        <source>LLVM</source>
        <translation>LLVM</translation>
    </message>
    <message>
        <source>CUDA and cuDNN</source>
        <translation>CUDA と cuDNN</translation>
    </message>
    <message>
        <source>Its tflite-runtime wheel has been built and run. Of the full package, only a part has been compiled.</source>
        <translation>tflite-runtime の wheel はビルドして実行しました。フルパッケージは一部だけコンパイルしました。</translation>
    </message>
    <message>
        <source>Kernel compiled</source>
        <translation>カーネルをコンパイル済み</translation>
    </message>
    <message>
        <source>A GPU kernel has been compiled with its rules and a real CUDA toolkit. No whole GPU build has been run.</source>
        <translation>このリリースのルールと実際の CUDA ツールキットで GPU カーネルを 1 つコンパイルしました。GPU ビルド全体は実行していません。</translation>
    </message>
    <message>
        <source>Built and tested</source>
        <translation>ビルド・テスト済み</translation>
    </message>
    <message>
        <source>The full package has been built, and has passed a sample of TensorFlow&apos;s own tests.</source>
        <translation>フルパッケージをビルドし、TensorFlow 自身のテストの一部に合格しました。</translation>
    </message>
    <message>
        <source>TensorFlow for Python</source>
        <translation>Python 用 TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow Lite for Python</source>
        <translation>Python 用 TensorFlow Lite</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s C library</source>
        <translation>TensorFlow の C ライブラリ</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s C++ library</source>
        <translation>TensorFlow の C++ ライブラリ</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s C library</source>
        <translation>TensorFlow Lite の C ライブラリ</translation>
    </message>
    <message>
        <source>The C++ library of this release expects TensorFlow&apos;s separate libraries, and may not load as a single one.</source>
        <translation>このリリースの C++ ライブラリは、TensorFlow のライブラリが分かれていることを前提としているため、単一ライブラリにすると読み込めない可能性があります。</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>オフにする</translation>
    </message>
    <message>
        <source>The target machine&apos;s description lists no NVIDIA GPU.</source>
        <translation>ターゲットのマシン情報に NVIDIA GPU がありません。</translation>
    </message>
    <message>
        <source>No CUDA version that this release supports can compile for the {gpu.name}.</source>
        <translation>このリリースが対応するどの CUDA バージョンでも、{gpu.name} 向けにはコンパイルできません。</translation>
    </message>
    <message>
        <source>This release was tested with this version.</source>
        <translation>このリリースは、このバージョンでテストされています。</translation>
    </message>
    <message>
        <source>This folder contains libcudnn.so, either directly or in its lib64 subfolder.</source>
        <translation>直下またはサブフォルダー lib64 に libcudnn.so があるフォルダーです。</translation>
    </message>
    <message>
        <source>CUDA and cuDNN are fetched for you, unless you enter the folders of your own copies here.</source>
        <translation>手元の CUDA と cuDNN のフォルダーをここに入力しなければ、自動で取得されます。</translation>
    </message>
    <message>
        <source>Enter a three-part version, such as 12.5.1, or leave this empty to use the release&apos;s default.</source>
        <translation>12.5.1 のような 3 つの数字からなるバージョンを入力してください。空欄の場合はリリースの既定値を使います。</translation>
    </message>
    <message>
        <source>The release&apos;s default version is too old for the GPU.</source>
        <translation>リリースの既定のバージョンは、この GPU には古すぎます。</translation>
    </message>
    <message>
        <source>Enter a three-part version, such as 9.3.0, or leave this empty to use the release&apos;s default.</source>
        <translation>9.3.0 のような 3 つの数字からなるバージョンを入力してください。空欄の場合はリリースの既定値を使います。</translation>
    </message>
    <message>
        <source>This version matches CUDA {cuda.version}.</source>
        <translation>CUDA {cuda.version} に合うバージョンです。</translation>
    </message>
    <message>
        <source>A compute capability is NVIDIA&apos;s number for a GPU generation, such as 6.1 or 7.5. List only those of the GPUs that will run the wheel, separated by commas, because each one makes the build longer.</source>
        <translation>Compute Capability は、NVIDIA が GPU の世代に付けた 6.1 や 7.5 などの番号です。1 つ増やすごとにビルド時間が延びるため、wheel を実行する GPU のものだけをカンマ区切りで指定してください。</translation>
    </message>
    <message>
        <source>This is the highest compute capability that CUDA {cuda.version} can compile for.</source>
        <translation>CUDA {cuda.version} でコンパイルできる最も高い Compute Capability です。</translation>
    </message>
    <message>
        <source>No GPU could be identified, so this list covers the common GPUs.</source>
        <translation>GPU を特定できなかったため、一般的な GPU に対応するリストにしています。</translation>
    </message>
    <message>
        <source>This folder contains libnvinfer.so, either directly or in its lib or lib64 subfolder.</source>
        <translation>直下またはサブフォルダー lib か lib64 に libnvinfer.so があるフォルダーです。</translation>
    </message>
    <message>
        <source>CUDA and cuDNN are fetched from conda-forge only if you accept. The Review page links to both licences.</source>
        <translation>同意した場合にのみ、CUDA と cuDNN を conda-forge から取得します。両方のライセンスへのリンクは「確認」ページにあります。</translation>
    </message>
    <message>
        <source>This is the C++ compiler that comes with the compiler chosen for the build.</source>
        <translation>ビルド用に選択したコンパイラーに付属する C++ コンパイラーです。</translation>
    </message>
    <message>
        <source>This uses Codeplay&apos;s ComputeCpp for SYCL. When it is off, triSYCL is used.</source>
        <translation>SYCL に Codeplay の ComputeCpp を使います。オフの場合は triSYCL を使います。</translation>
    </message>
    <message>
        <source>This compiles CUDA code with Clang. When it is off, NVIDIA&apos;s nvcc is used.</source>
        <translation>CUDA コードを Clang でコンパイルします。オフの場合は NVIDIA の nvcc を使います。</translation>
    </message>
    <message>
        <source>This compiles the code for the CPU. It must not be newer than the CUDA toolkit supports.</source>
        <translation>CPU 用のコードをコンパイルします。CUDA ツールキットが対応するバージョンより新しいものは使えません。</translation>
    </message>
    <message>
        <source>The official wheels are built with Clang. When this is off, GCC is used.</source>
        <translation>公式 wheel は Clang でビルドされています。オフの場合は GCC を使います。</translation>
    </message>
    <message>
        <source>These flags decide which CPU instructions the wheel uses, and therefore which CPUs can run it.</source>
        <translation>このフラグで wheel が使う CPU 命令が決まり、それによって実行できる CPU も決まります。</translation>
    </message>
    <message>
        <source>This uses the instruction sets that both the target CPU and the compiler support.</source>
        <translation>ターゲット CPU とコンパイラーの両方が対応する命令セットを使います。</translation>
    </message>
    <message>
        <source>This uses every instruction set that this CPU supports.</source>
        <translation>この CPU が対応するすべての命令セットを使います。</translation>
    </message>
    <message>
        <source>The compiler has no flag for this CPU, so the code is not optimised for any particular CPU.</source>
        <translation>コンパイラーにこの CPU 用のフラグがないため、特定の CPU 向けの最適化は行いません。</translation>
    </message>
    <message>
        <source>This lets configure download MKL. When it is off, an installed copy is used.</source>
        <translation>configure で MKL をダウンロードします。オフの場合はインストール済みのものを使います。</translation>
    </message>
    <message>
        <source>The bundled jemalloc has no build settings for this kind of CPU.</source>
        <translation>同梱の jemalloc には、この種類の CPU 用のビルド設定がありません。</translation>
    </message>
    <message>
        <source>List dependencies here, separated by commas, to make Bazel use the system&apos;s copies instead of building its own.</source>
        <translation>依存ライブラリをカンマ区切りで指定すると、Bazel はそれらをビルドせず、システムにあるものを使います。</translation>
    </message>
    <message>
        <source>Your program must have the same ABI as the library, and most programs use the compiler&apos;s default.</source>
        <translation>プログラムとライブラリの ABI は同じにする必要があります。ほとんどのプログラムはコンパイラーの既定値を使います。</translation>
    </message>
    <message>
        <source>This uses oneDNN for operations on the CPU. It uses OpenMP threads if the release can be built with them.</source>
        <translation>CPU での演算に oneDNN を使います。OpenMP 付きでビルドできるリリースでは、OpenMP のスレッドを使います。</translation>
    </message>
    <message>
        <source>When this is off, Bazel downloads its own Clang and ignores the chosen compiler.</source>
        <translation>オフの場合、Bazel は専用の Clang をダウンロードし、選択したコンパイラーを無視します。</translation>
    </message>
    <message>
        <source>The Clang that Bazel downloads produces code that needs glibc 2.27 or later.</source>
        <translation>Bazel がダウンロードする Clang が生成するコードには、glibc 2.27 以降が必要です。</translation>
    </message>
    <message>
        <source>This release can download its own Clang only for x86-64 and 64-bit ARM.</source>
        <translation>このリリースが専用の Clang をダウンロードできるのは、x86-64 と 64 ビット ARM だけです。</translation>
    </message>
    <message>
        <source>On machines with several CPU sockets, this keeps memory close to the CPU that uses it.</source>
        <translation>CPU ソケットが複数あるマシンで、メモリをそれを使う CPU の近くに配置します。</translation>
    </message>
    <message>
        <source>NCCL is needed only for training on several GPUs, and the build is shorter without it.</source>
        <translation>NCCL は複数の GPU で学習する場合にのみ必要です。除外するとビルド時間が短くなります。</translation>
    </message>
    <message>
        <source>The bundled AWS library has no build settings for this kind of CPU.</source>
        <translation>同梱の AWS ライブラリには、この種類の CPU 用のビルド設定がありません。</translation>
    </message>
    <message>
        <source>The patch program applies fixes to the source and its dependencies.</source>
        <translation>patch プログラムは、ソースとその依存ライブラリに修正を適用します。</translation>
    </message>
    <message>
        <source>XLA uses xxd to embed its GPU description files, even in a CPU-only build.</source>
        <translation>XLA は、CPU 専用ビルドでも、GPU の定義ファイルの埋め込みに xxd を使います。</translation>
    </message>
    <message>
        <source>This version of Bazel needs JDK 8, and does not work with a later JDK.</source>
        <translation>このバージョンの Bazel には JDK 8 が必要で、それより新しい JDK では動作しません。</translation>
    </message>
    <message>
        <source>There is no recipe for TensorFlow {tensorflow}, so the recipe for {release.id} is used instead.</source>
        <translation>TensorFlow {tensorflow} のレシピがないため、代わりに {release.id} のレシピを使います。</translation>
    </message>
    <message>
        <source>Choose the release that is in the folder, so that the questions, tools and patches match it.</source>
        <translation>質問、ツール、パッチがソースに合うよう、フォルダーに入っているリリースを選んでください。</translation>
    </message>
    <message>
        <source>To be sure that the source is genuine, use a folder or an archive that you have verified yourself.</source>
        <translation>ソースが本物であることを確実にするには、自分で検証したフォルダーかアーカイブを使ってください。</translation>
    </message>
    <message>
        <source>If a download fails, put a copy of that archive in a local folder, and set that as the plan&apos;s folder of archives.</source>
        <translation>ダウンロードに失敗する場合は、そのアーカイブのコピーをローカルのフォルダーに置き、プランの「アーカイブフォルダー」に指定してください。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not tested on POWER. Packagers build it there with the system&apos;s OpenSSL, and with patches to XLA that the wizard does not have.</source>
        <translation>TensorFlow {tensorflow} は POWER ではテストされていません。パッケージの作成者は、システムの OpenSSL と、ウィザードにはない XLA 用のパッチを使ってビルドしています。</translation>
    </message>
    <message>
        <source>Add boringssl to the system libraries and apply EasyBuild&apos;s patches for this release, or choose TensorFlow 2.6 or earlier.</source>
        <translation>「システムライブラリ」に boringssl を追加してこのリリース用の EasyBuild のパッチを適用するか、TensorFlow 2.6 以前を選んでください。</translation>
    </message>
    <message>
        <source>The path of the build folder, {folder.build}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>ビルドフォルダーのパス {folder.build} に、空白など、Bazel や TensorFlow のスクリプトが扱えない文字が含まれています。</translation>
    </message>
    <message>
        <source>The path of the source folder, {folder.source}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>ソースフォルダーのパス {folder.source} に、空白など、Bazel や TensorFlow のスクリプトが扱えない文字が含まれています。</translation>
    </message>
    <message>
        <source>The path of the Python environment, {folder.environment}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>Python 環境のパス {folder.environment} に、空白など、Bazel や TensorFlow のスクリプトが扱えない文字が含まれています。</translation>
    </message>
    <message>
        <source>The path of one of the build&apos;s folders contains a character that the shell treats specially, and not all of TensorFlow&apos;s scripts quote their paths.</source>
        <translation>ビルドに使うフォルダーのパスに、シェルが特別扱いする文字が含まれています。TensorFlow のスクリプトには、パスを引用符で囲んでいないものがあります。</translation>
    </message>
    <message>
        <source>There is no official Bazel {bazel.version} for {arch}, so it will be compiled first. Old versions of Bazel do not always compile on a new system.</source>
        <translation>{arch} 向けの公式の Bazel {bazel.version} がないため、先に Bazel をコンパイルします。古いバージョンの Bazel は、新しいシステムではコンパイルできないことがあります。</translation>
    </message>
    <message>
        <source>The system has no python command. The build&apos;s environment has one, but a few steps of this release do not use that environment&apos;s PATH.</source>
        <translation>システムに python コマンドがありません。ビルド用環境にはありますが、このリリースの一部のステップはその環境の PATH を使いません。</translation>
    </message>
    <message>
        <source>Bazel ignores your PATH when it makes the wheel, so the last step of the build will not find {program.patchelf}.</source>
        <translation>Bazel は wheel の作成時にユーザーの PATH を無視するため、ビルドの最後のステップで {program.patchelf} が見つかりません。</translation>
    </message>
    <message>
        <source>The assembler in binutils {binutils} does not support the AVX-512 BF16 instructions in XNNPACK, which are compiled regardless of the CPU.</source>
        <translation>binutils {binutils} のアセンブラーは、XNNPACK の AVX-512 BF16 命令に対応していません。この命令は CPU に関係なくコンパイルされます。</translation>
    </message>
    <message>
        <source>Use a fetched compiler, which includes its own binutils, or install binutils 2.36 or later.</source>
        <translation>コンパイラーを取得して使う (binutils が付属します) か、binutils 2.36 以降をインストールしてください。</translation>
    </message>
    <message>
        <source>The assembler in binutils {binutils} may not support all the instructions in XNNPACK, which are compiled regardless of the CPU.</source>
        <translation>binutils {binutils} のアセンブラーは、XNNPACK の一部の命令に対応していない可能性があります。これらの命令は CPU に関係なくコンパイルされます。</translation>
    </message>
    <message>
        <source>The compiler that Bazel downloads produces code that needs glibc 2.27, but this system has {glibc}.</source>
        <translation>Bazel がダウンロードするコンパイラーが生成するコードには glibc 2.27 が必要ですが、このシステムは {glibc} です。</translation>
    </message>
    <message>
        <source>When the compiler is run as {compiler.path}, it may report its headers as being under /lib, and Bazel rejects those as undeclared inclusions.</source>
        <translation>コンパイラーを {compiler.path} として実行すると、ヘッダーの場所が /lib 以下と報告されることがあり、Bazel はそれを未宣言のインクルードとして拒否します。</translation>
    </message>
    <message>
        <source>Register that compiler&apos;s library folder with ldconfig, or use a fetched compiler.</source>
        <translation>そのコンパイラーのライブラリフォルダーを ldconfig で登録するか、コンパイラーを取得して使ってください。</translation>
    </message>
    <message>
        <source>Turn off “Let Bazel download Clang”.</source>
        <translation>「Bazel で Clang をダウンロード」をオフにしてください。</translation>
    </message>
    <message>
        <source>The flag -mtune only affects how instructions are ordered. It does not choose which instruction sets are used.</source>
        <translation>-mtune フラグは命令の並べ方にだけ影響します。使う命令セットを選ぶものではありません。</translation>
    </message>
    <message>
        <source>Make an optimised build, and use --per_file_copt to add -g for only the files that you want to debug.</source>
        <translation>最適化ビルドにして、デバッグしたいファイルにだけ --per_file_copt で -g を追加してください。</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} supports GCC only up to version {cuda.max_gcc}, but the chosen compiler is GCC {compiler.version}.</source>
        <translation>CUDA {cuda.version} の nvcc が対応する GCC はバージョン {cuda.max_gcc} までですが、選択したコンパイラーは GCC {compiler.version} です。</translation>
    </message>
    <message>
        <source>The wizard cannot fetch a GCC that old. Install one yourself and choose it, or build in a container with an older system.</source>
        <translation>そこまで古い GCC はウィザードでは取得できません。自分でインストールして選ぶか、古いシステムのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} is known to fail on the headers of some versions of GCC 10.</source>
        <translation>CUDA {cuda.version} の nvcc は、GCC 10 の一部のバージョンのヘッダーで失敗することが知られています。</translation>
    </message>
    <message>
        <source>Choose GCC 9, or a GCC 10 of version 10.4 or later.</source>
        <translation>GCC 9 か、バージョン 10.4 以降の GCC 10 を選んでください。</translation>
    </message>
    <message>
        <source>The plan compiles GPU code with Clang, but the chosen compiler is GCC.</source>
        <translation>GPU コードを Clang でコンパイルするプランですが、選択したコンパイラーは GCC です。</translation>
    </message>
    <message>
        <source>The plan compiles GPU code with nvcc and GCC, but the chosen compiler is Clang.</source>
        <translation>GPU コードを nvcc と GCC でコンパイルするプランですが、選択したコンパイラーは Clang です。</translation>
    </message>
    <message>
        <source>The setting that chooses between Clang and GCC does not match the chosen compiler, {compiler.path}.</source>
        <translation>Clang と GCC のどちらを使うかの設定が、選択したコンパイラー {compiler.path} と一致していません。</translation>
    </message>
    <message>
        <source>Change that setting, or choose a compiler that matches it.</source>
        <translation>その設定を変更するか、設定に合うコンパイラーを選んでください。</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules do not support Clang {compiler.version}.</source>
        <translation>このリリースの CUDA のビルドルールは、Clang {compiler.version} に対応していません。</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules mistake {compiler.path} for GCC, because its file name is not “clang”.</source>
        <translation>{compiler.path} はファイル名が「clang」ではないため、このリリースの CUDA のビルドルールに GCC と誤認されます。</translation>
    </message>
    <message>
        <source>Install the lld version that matches this Clang, or use a fetched compiler, which includes lld.</source>
        <translation>この Clang に合うバージョンの lld をインストールするか、コンパイラーを取得して使ってください (lld が付属します)。</translation>
    </message>
    <message>
        <source>Use a fetched compiler, which includes the headers of an older glibc.</source>
        <translation>コンパイラーを取得して使ってください。古い glibc のヘッダーが付属します。</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} cannot compile the AVX-512 headers of GCC 5.5.</source>
        <translation>CUDA {cuda.version} の nvcc は、GCC 5.5 の AVX-512 ヘッダーをコンパイルできません。</translation>
    </message>
    <message>
        <source>On Arm, nvcc cannot compile this release&apos;s Abseil library.</source>
        <translation>Arm では、nvcc はこのリリースの Abseil ライブラリをコンパイルできません。</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} cannot compile this release&apos;s Abseil library.</source>
        <translation>CUDA {cuda.version} の nvcc は、このリリースの Abseil ライブラリをコンパイルできません。</translation>
    </message>
    <message>
        <source>To install them, get the runfile installer for the latest update of CUDA {cuda.wanted} from https://developer.nvidia.com/cuda-toolkit-archive and run “sudo sh cuda_{cuda.wanted}.* --silent --toolkit --override”. Then get cuDNN {cuda.wanted_cudnn} for it from https://developer.nvidia.com/rdp/cudnn-archive and copy its headers and libraries into /usr/local/cuda-{cuda.wanted}.</source>
        <translation>インストールするには、https://developer.nvidia.com/cuda-toolkit-archive から CUDA {cuda.wanted} の最新アップデートの runfile インストーラーを入手し、「sudo sh cuda_{cuda.wanted}.* --silent --toolkit --override」を実行してください。次に、https://developer.nvidia.com/rdp/cudnn-archive からその CUDA 用の cuDNN {cuda.wanted_cudnn} を入手し、ヘッダーとライブラリを /usr/local/cuda-{cuda.wanted} にコピーしてください。</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because that GPU is newer than every CUDA version that TensorFlow {tensorflow} supports.</source>
        <translation>{gpu.name} は、TensorFlow {tensorflow} が対応するどの CUDA バージョンよりも新しいため、このビルドでは使われません。</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because that GPU is too old for every CUDA version that TensorFlow {tensorflow} supports.</source>
        <translation>{gpu.name} は、TensorFlow {tensorflow} が対応するどの CUDA バージョンにとっても古すぎるため、このビルドでは使われません。</translation>
    </message>
    <message>
        <source>An earlier release may support this GPU. No release supports a GPU below compute capability 3.0.</source>
        <translation>以前のリリースなら、この GPU に対応している可能性があります。Compute Capability が 3.0 未満の GPU に対応するリリースはありません。</translation>
    </message>
    <message>
        <source>Turn CUDA on to use this GPU.</source>
        <translation>この GPU を使うには、CUDA をオンにしてください。</translation>
    </message>
    <message>
        <source>Build the tensorflow package to use this GPU.</source>
        <translation>この GPU を使うには、tensorflow パッケージをビルドしてください。</translation>
    </message>
    <message>
        <source>This build will not use a GPU, because the target machine&apos;s description does not list one.</source>
        <translation>ターゲットのマシン情報に GPU がないため、このビルドは GPU を使いません。</translation>
    </message>
    <message>
        <source>If the target machine has a GPU, run nvidia-smi there and add the output to the machine&apos;s description.</source>
        <translation>ターゲットのマシンに GPU がある場合は、そのマシンで nvidia-smi を実行し、出力をマシン情報に追加してください。</translation>
    </message>
    <message>
        <source>To use an AMD GPU, choose the matching branch of ROCm/tensorflow-upstream as the source, and turn ROCm on.</source>
        <translation>AMD GPU を使うには、ROCm/tensorflow-upstream の対応するブランチをソースに選び、ROCm をオンにしてください。</translation>
    </message>
    <message>
        <source>A build can include only one of CUDA, ROCm and OpenCL.</source>
        <translation>1 つのビルドに含められるのは、CUDA、ROCm、OpenCL のうち 1 つだけです。</translation>
    </message>
    <message>
        <source>Read https://docs.nvidia.com/cuda/eula/ and https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html first. In a plan file, accept them with accept_nvidia_licence = true under [options].</source>
        <translation>先に https://docs.nvidia.com/cuda/eula/ と https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html を読んでください。プランファイルでは、[options] に accept_nvidia_licence = true と書くと同意したことになります。</translation>
    </message>
    <message>
        <source>This release downloads CUDA during the build, but NVIDIA offers no download for {arch}.</source>
        <translation>このリリースはビルド中に CUDA をダウンロードしますが、NVIDIA は {arch} 向けのものを提供していません。</translation>
    </message>
    <message>
        <source>Enter the version that is installed, or the folder of the toolkit that you want.</source>
        <translation>インストール済みのバージョンか、使いたいツールキットのフォルダーを入力してください。</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with CUDA {release.cuda}, and can download only the CUDA versions that are listed in its source.</source>
        <translation>TensorFlow {tensorflow} は CUDA {release.cuda} でテストされており、ダウンロードできるのはソースに記載された CUDA バージョンだけです。</translation>
    </message>
    <message>
        <source>Enter the full number of a version that is listed in this release&apos;s source, or leave the field empty.</source>
        <translation>このリリースのソースに記載されたバージョンの番号を省略せずに入力するか、空欄にしてください。</translation>
    </message>
    <message>
        <source>Use cuDNN 9.7 or later for compute capability 10.0 and above, and cuDNN 9.10 or earlier for compute capabilities below 7.5.</source>
        <translation>Compute Capability が 10.0 以上なら cuDNN 9.7 以降を、7.5 未満なら cuDNN 9.10 以前を使ってください。</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} rejects several of this release&apos;s GPU kernels.</source>
        <translation>CUDA {cuda.version} の nvcc は、このリリースの GPU カーネルのいくつかを受け付けません。</translation>
    </message>
    <message>
        <source>Upgrade the target machine. Or run the wheel there in a container, and enter the container&apos;s glibc version as the target&apos;s.</source>
        <translation>ターゲットのマシンをアップグレードしてください。または、そのマシンではコンテナー内で wheel を実行することにして、コンテナーの glibc のバージョンを「ターゲットの glibc」に入力してください。</translation>
    </message>
    <message>
        <source>The result needs the libraries of CUDA {cuda.version} and cuDNN {cudnn.version} on every machine that runs it.</source>
        <translation>ビルド結果を実行するすべてのマシンに、CUDA {cuda.version} と cuDNN {cudnn.version} のライブラリが必要です。</translation>
    </message>
    <message>
        <source>The plan asks for cuDNN {TF_CUDNN_VERSION}, but {cudnn.header} is from cuDNN {cudnn.version}.</source>
        <translation>プランでは cuDNN {TF_CUDNN_VERSION} を指定していますが、{cudnn.header} は cuDNN {cudnn.version} のものです。</translation>
    </message>
    <message>
        <source>Install libcublas10 and libcublas-dev at version 10.2.1.243-1, and hold those packages at that version.</source>
        <translation>バージョン 10.2.1.243-1 の libcublas10 と libcublas-dev をインストールし、そのバージョンに固定してください。</translation>
    </message>
    <message>
        <source>Driver {driver.version} is older than driver {cuda.driver}, which came with CUDA {cuda.version}, so code compiled at run time may fail.</source>
        <translation>ドライバー {driver.version} は CUDA {cuda.version} に付属のドライバー {cuda.driver} より古いため、実行時にコンパイルされるコードが失敗する可能性があります。</translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found on this machine, so the wheel can be built but not tested on a GPU.</source>
        <translation>このマシンには動作する NVIDIA ドライバーが見つからないため、wheel はビルドできますが、GPU ではテストできません。</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows, {driver.cuda}, is the newest one that the driver supports. It is not the version of an installed toolkit.</source>
        <translation>nvidia-smi が表示する CUDA バージョン {driver.cuda} は、ドライバーが対応する最新のバージョンです。インストール済みのツールキットのバージョンではありません。</translation>
    </message>
    <message>
        <source>The toolkit does not have to match it: the driver runs any toolkit up to that version.</source>
        <translation>ツールキットをこれに合わせる必要はありません。ドライバーは、そのバージョンまでのどのツールキットでも実行できます。</translation>
    </message>
    <message>
        <source>The requirements of CUDA {cuda.version} are not known, so the driver, compiler and GPU were not checked against them.</source>
        <translation>CUDA {cuda.version} の要件が不明なため、ドライバー、コンパイラー、GPU が要件を満たすかはチェックしていません。</translation>
    </message>
    <message>
        <source>Remove it from the list. A GPU that old needs an older toolkit, or else a CPU-only build.</source>
        <translation>リストから削除してください。そこまで古い GPU には、古いツールキットか CPU 専用ビルドが必要です。</translation>
    </message>
    <message>
        <source>Remove the compute capabilities above {cuda.max_capability} from the list, or use a newer toolkit.</source>
        <translation>{cuda.max_capability} を超える Compute Capability をリストから削除するか、新しいツールキットを使ってください。</translation>
    </message>
    <message>
        <source>A GPU of compute capability {gpu.lowest} cannot run code that is compiled for {capabilities.lowest} and above.</source>
        <translation>Compute Capability {gpu.lowest} の GPU では、{capabilities.lowest} 以上向けにコンパイルしたコードを実行できません。</translation>
    </message>
    <message>
        <source>The compute capability of the {gpu.unknown} could not be determined.</source>
        <translation>{gpu.unknown} の Compute Capability を判定できませんでした。</translation>
    </message>
    <message>
        <source>This release&apos;s build rules for an installed NCCL refer to a file that does not exist.</source>
        <translation>このリリースのインストール済み NCCL 用のビルドルールは、存在しないファイルを参照しています。</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and this build needs about {release.disk_gb} GB.</source>
        <translation>ディスクの空きは {disk.free_gb} GB しかありませんが、このビルドには約 {release.disk_gb} GB が必要です。</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and this build may need {release.disk_gb} GB.</source>
        <translation>ディスクの空きは {disk.free_gb} GB しかありませんが、このビルドには {release.disk_gb} GB が必要になる可能性があります。</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and tflite-runtime needs about 3 GB.</source>
        <translation>ディスクの空きは {disk.free_gb} GB しかありませんが、tflite-runtime には約 3 GB が必要です。</translation>
    </message>
    <message>
        <source>RAM and swap total {memory.with_swap_gb} GB, which is too little to run Bazel and even one compiler.</source>
        <translation>RAM とスワップの合計は {memory.with_swap_gb} GB で、Bazel とコンパイラー 1 つを実行するにも足りません。</translation>
    </message>
    <message>
        <source>Add swap, or build on a machine with more memory.</source>
        <translation>スワップを追加するか、メモリの多いマシンでビルドしてください。</translation>
    </message>
    <message>
        <source>This machine has {memory.total_gb} GB of RAM and {swap.total_gb} GB of swap, but compiling the largest files of this release needs about {release.memory_gb} GB.</source>
        <translation>このマシンの RAM は {memory.total_gb} GB、スワップは {swap.total_gb} GB ですが、このリリースの最も大きいファイルのコンパイルには約 {release.memory_gb} GB が必要です。</translation>
    </message>
    <message>
        <source>Use few jobs and add swap. The build is very slow while it swaps, but it does finish.</source>
        <translation>ジョブ数を少なくして、スワップを追加してください。スワップを使っている間は非常に遅くなりますが、ビルドは完了します。</translation>
    </message>
    <message>
        <source>This machine has {memory.total_gb} GB of RAM, and tflite-runtime needs about 2 GB.</source>
        <translation>このマシンの RAM は {memory.total_gb} GB ですが、tflite-runtime には約 2 GB が必要です。</translation>
    </message>
    <message>
        <source>Other programs leave only {memory.available_gb} GB of the {memory.total_gb} GB of RAM free, and this build needs about {release.memory_gb} GB.</source>
        <translation>他のプログラムが使っているため、RAM {memory.total_gb} GB のうち空きは {memory.available_gb} GB しかありません。このビルドには約 {release.memory_gb} GB が必要です。</translation>
    </message>
    <message>
        <source>With {build.jobs} jobs in {memory.total_gb} GB of RAM, memory is likely to run out, and Linux would then kill a compiler or Bazel itself.</source>
        <translation>RAM {memory.total_gb} GB でジョブ数を {build.jobs} にすると、メモリが不足して、Linux がコンパイラーや Bazel 自体を強制終了するおそれがあります。</translation>
    </message>
    <message>
        <source>Use the preset optimisation flags, and do not turn on instruction sets in the extra Bazel flags.</source>
        <translation>最適化フラグは初期値を使い、追加の Bazel フラグでは命令セットを有効にしないでください。</translation>
    </message>
    <message>
        <source>The build does not use {sets.withheld}, because with those instructions TensorFlow {tensorflow} and this compiler fail or compute wrong results.</source>
        <translation>このビルドは {sets.withheld} を使いません。これらの命令を使うと、TensorFlow {tensorflow} とこのコンパイラーでは失敗するか、計算結果が誤るためです。</translation>
    </message>
    <message>
        <source>To use those instructions, choose a later release or a newer compiler.</source>
        <translation>これらの命令を使うには、より新しいリリースかコンパイラーを選んでください。</translation>
    </message>
    <message>
        <source>The wheel does not use these instruction sets of the target, so that it can also run on this machine: {sets.spared}.</source>
        <translation>このマシンでも実行できるよう、wheel はターゲットの次の命令セットを使いません: {sets.spared}。</translation>
    </message>
    <message>
        <source>This release runs the newly compiled library during the build, but this CPU lacks these instruction sets: {cpu.exceeded}.</source>
        <translation>このリリースはコンパイルしたばかりのライブラリをビルド中に実行しますが、この CPU には次の命令セットがありません: {cpu.exceeded}。</translation>
    </message>
    <message>
        <source>The wheel will not run on this machine, because its CPU lacks these instruction sets: {cpu.exceeded}.</source>
        <translation>このマシンの CPU には次の命令セットがないため、wheel はこのマシンでは動作しません: {cpu.exceeded}。</translation>
    </message>
    <message>
        <source>Choose flags that this CPU supports, or set the machine that will run the wheel as the target.</source>
        <translation>この CPU が対応するフラグを選ぶか、wheel を実行するマシンをターゲットに設定してください。</translation>
    </message>
    <message>
        <source>The target&apos;s CPU flags do not include “lm”. Either the list is incomplete, or that CPU cannot run 64-bit code.</source>
        <translation>ターゲットの CPU フラグに「lm」がありません。一覧が不完全か、その CPU が 64 ビットのコードを実行できないかのどちらかです。</translation>
    </message>
    <message>
        <source>To run the wheel on another machine, set that machine as the target.</source>
        <translation>別のマシンで wheel を実行するには、そのマシンをターゲットに設定してください。</translation>
    </message>
    <message>
        <source>“native” stands for a different CPU on each machine, so files that are compiled with it must not be shared between machines.</source>
        <translation>「native」が指す CPU はマシンごとに異なるため、これを指定してコンパイルしたファイルをマシン間で共有してはいけません。</translation>
    </message>
    <message>
        <source>TensorFlow Lite turns SSE4.2 on by itself, so it would crash on the older CPU that the flags specify.</source>
        <translation>TensorFlow Lite は SSE4.2 を自動的に有効にするため、フラグで指定した古い CPU ではクラッシュします。</translation>
    </message>
    <message>
        <source>A --config option in the extra Bazel flags turns on instructions that the CPU which runs the wheel may lack.</source>
        <translation>追加の Bazel フラグにある --config オプションが、wheel を実行する CPU にない可能性のある命令を有効にします。</translation>
    </message>
    <message>
        <source>Remove the --config option whose name starts with release, avx or native from the extra Bazel flags.</source>
        <translation>名前が release、avx、native で始まる --config オプションを、追加の Bazel フラグから削除してください。</translation>
    </message>
    <message>
        <source>The target has glibc {target.glibc}, so it will probably fail to load a wheel that is built against glibc {glibc}.</source>
        <translation>ターゲットの glibc は {target.glibc} のため、glibc {glibc} でビルドした wheel はおそらく読み込めません。</translation>
    </message>
    <message>
        <source>Use a fetched compiler, or build in a container whose system is as old as the target&apos;s.</source>
        <translation>コンパイラーを取得して使うか、ターゲットと同じくらい古いシステムのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>Build in a container whose system is as old as the target&apos;s.</source>
        <translation>ターゲットと同じくらい古いシステムのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>The compiler links against a libstdc++ with GLIBCXX_{compiler.libstdcxx}, so a target with {target.libstdcxx} will probably fail to load the wheel.</source>
        <translation>このコンパイラーは GLIBCXX_{compiler.libstdcxx} の libstdc++ をリンクするため、{target.libstdcxx} のターゲットではおそらく wheel を読み込めません。</translation>
    </message>
    <message>
        <source>Run “ldd --version” on the target and add the output to its description. The wizard then chooses a suitable compiler.</source>
        <translation>ターゲットで「ldd --version」を実行し、出力をマシン情報に追加してください。ウィザードが適切なコンパイラーを選びます。</translation>
    </message>
    <message>
        <source>The C++ library is linked statically, because the copy on the target or on this machine is older than GLIBCXX_{compiler.libstdcxx}.</source>
        <translation>ターゲットまたはこのマシンの C++ ライブラリが GLIBCXX_{compiler.libstdcxx} より古いため、C++ ライブラリを静的リンクします。</translation>
    </message>
    <message>
        <source>To link it dynamically, build in a container whose system is as old as the target&apos;s.</source>
        <translation>動的リンクにするには、ターゲットと同じくらい古いシステムのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>One of the flags changes arithmetic, type information or Eigen&apos;s BLAS in a way that makes TensorFlow fail to compile or compute wrong results.</source>
        <translation>算術演算、型情報、または Eigen の BLAS を変更するフラグがあり、TensorFlow のコンパイルが失敗するか、計算結果が誤ります。</translation>
    </message>
    <message>
        <source>Remove -ffast-math, -Ofast and similar flags, as well as -mfpmath, -fno-rtti and any flag that starts with -DEIGEN_USE_.</source>
        <translation>-ffast-math、-Ofast などのフラグと、-mfpmath、-fno-rtti、および -DEIGEN_USE_ で始まるフラグを削除してください。</translation>
    </message>
    <message>
        <source>The optimisation flags and --copt also apply to C files, and Clang rejects a C++ standard for a C file.</source>
        <translation>最適化フラグと --copt は C のファイルにも適用されますが、Clang は C のファイルに対する C++ 規格の指定を受け付けません。</translation>
    </message>
    <message>
        <source>The extra Bazel flags use a --config option that TensorFlow {tensorflow} no longer has.</source>
        <translation>追加の Bazel フラグに、TensorFlow {tensorflow} では廃止された --config オプションがあります。</translation>
    </message>
    <message>
        <source>Remove the --config option for noaws, nohdfs, nokafka, noignite, numa or v1. The choices that this release still supports are available as the wizard&apos;s options.</source>
        <translation>noaws、nohdfs、nokafka、noignite、numa、v1 の --config オプションを削除してください。このリリースで引き続き使えるものは、ウィザードの設定項目で選べます。</translation>
    </message>
    <message>
        <source>The Python package of this release expects TensorFlow&apos;s separate libraries, and may fail to load if they are linked into one.</source>
        <translation>このリリースの Python パッケージは、TensorFlow のライブラリが分かれていることを前提としているため、1 つにまとめてリンクすると読み込めない可能性があります。</translation>
    </message>
    <message>
        <source>Use fewer jobs (--jobs), add RAM or swap, and lift any ulimit -v. On a 32-bit system one process cannot use more than about 3 GB, so build without debug information (--copt=-g0), or cross-compile.</source>
        <translation>ジョブ数 (--jobs) を減らし、RAM かスワップを追加し、ulimit -v の制限があれば解除してください。32 ビットシステムでは 1 つのプロセスが約 3 GB までしか使えないため、デバッグ情報なし (--copt=-g0) でビルドするか、クロスコンパイルしてください。</translation>
    </message>
    <message>
        <source>Bazel&apos;s Java runtime cannot reserve its memory at startup. Either virtual memory is limited, which is common on a cluster&apos;s login node, or the requested heap is too large for this system.</source>
        <translation>Bazel の Java ランタイムが起動時にメモリを確保できません。仮想メモリが制限されている (クラスターのログインノードでよくあります) か、要求したヒープがこのシステムには大きすぎます。</translation>
    </message>
    <message>
        <source>Start Bazel with a larger heap (bazel --host_jvm_args=-Xmx4g build ...), make sure that there is enough RAM or swap for it, and add --discard_analysis_cache. For Bazel&apos;s compile.sh, set BAZEL_JAVAC_OPTS=-J-Xmx1g.</source>
        <translation>ヒープを大きくして Bazel を起動し (bazel --host_jvm_args=-Xmx4g build ...)、それに足りる RAM かスワップがあることを確認して、--discard_analysis_cache を追加してください。Bazel の compile.sh では、BAZEL_JAVAC_OPTS=-J-Xmx1g を設定してください。</translation>
    </message>
    <message>
        <source>A command line exceeded the system&apos;s length limit.</source>
        <translation>コマンドラインの長さがシステムの上限を超えました。</translation>
    </message>
    <message>
        <source>Give the source and Bazel&apos;s output shorter paths (bazel --output_base=/tmp/b build ...), drop large environment variables, or raise ulimit -s. If the step copies CUDA&apos;s headers from /usr/include, use a CUDA toolkit that is installed in its own folder.</source>
        <translation>ソースと Bazel の出力先のパスを短くする (bazel --output_base=/tmp/b build ...) か、大きな環境変数を削除するか、ulimit -s を増やしてください。CUDA のヘッダーを /usr/include からコピーするステップの場合は、専用のフォルダーにインストールした CUDA ツールキットを使ってください。</translation>
    </message>
    <message>
        <source>The build was stopped from outside: by a time limit, a closed session, or a service that kills processes when memory is low, such as earlyoom.</source>
        <translation>ビルドが外部から停止されました。時間制限、セッションの終了、またはメモリ不足時にプロセスを強制終了する earlyoom などのサービスが原因です。</translation>
    </message>
    <message>
        <source>Build again with a longer time limit and fewer jobs, in a session that stays open. Finished files are kept.</source>
        <translation>制限時間を延ばし、ジョブ数を減らして、途中で閉じられないセッションで再ビルドしてください。完了したファイルは保持されます。</translation>
    </message>
    <message>
        <source>Your user account has no permission to read an installed file that the build needs. This often happens when cuDNN or CUDA is copied into place with sudo.</source>
        <translation>ビルドに必要なインストール済みのファイルを読み取る権限が、現在のユーザーにありません。cuDNN や CUDA を sudo でコピーした場合によく起こります。</translation>
    </message>
    <message>
        <source>Your user account has no permission to change or read the packages of the system&apos;s Python.</source>
        <translation>システムの Python のパッケージを変更または読み取る権限が、現在のユーザーにありません。</translation>
    </message>
    <message>
        <source>Check the owner and permissions of the path in this line. If you ran a build with sudo, run sudo chown -R $USER on the source and ~/.cache/bazel, and on nothing else. If the path should be a program, it must be executable (chmod +x) and not a folder. If the disk is read-only, mounted noexec or on a network, build on another disk.</source>
        <translation>この行にあるパスの所有者とパーミッションを確認してください。sudo でビルドしたことがある場合は、ソースと ~/.cache/bazel だけに sudo chown -R $USER を実行してください。そのパスがプログラムのはずなら、フォルダーではなく、実行可能 (chmod +x) である必要があります。ディスクが読み取り専用、noexec でのマウント、またはネットワーク上の場合は、別のディスクでビルドしてください。</translation>
    </message>
    <message>
        <source>A file system operation failed. Network, encrypted and shared folders (a VM&apos;s, or /mnt/c in WSL) often lack the links, locks or long names that Bazel needs.</source>
        <translation>ファイルシステムの操作に失敗しました。ネットワーク上のフォルダー、暗号化フォルダー、共有フォルダー (仮想マシンのものや WSL の /mnt/c) では、Bazel に必要なリンク、ロック、長い名前を使えないことがよくあります。</translation>
    </message>
    <message>
        <source>Put the source and Bazel&apos;s output (--output_user_root) on a local Linux file system. If they already are, check the disk for errors.</source>
        <translation>ソースと Bazel の出力先 (--output_user_root) をローカルの Linux ファイルシステムに置いてください。すでにそうしている場合は、ディスクにエラーがないか確認してください。</translation>
    </message>
    <message>
        <source>Look for disk errors in dmesg, back up your files, and repair the file system with fsck while it is unmounted. In Docker Desktop, resetting the disk image helps, but deletes all images, containers and volumes. Then run bazel clean --expunge and build again, on a healthy local disk.</source>
        <translation>dmesg でディスクのエラーを確認し、ファイルをバックアップしてから、アンマウントした状態で fsck を使ってファイルシステムを修復してください。Docker Desktop ではディスクイメージのリセットが有効ですが、すべてのイメージ、コンテナー、ボリュームが削除されます。その後、正常なローカルディスクで bazel clean --expunge を実行して再ビルドしてください。</translation>
    </message>
    <message>
        <source>This user has no permission to use the container engine&apos;s socket.</source>
        <translation>このユーザーには、コンテナーエンジンのソケットを使う権限がありません。</translation>
    </message>
    <message>
        <source>Use rootless Podman, or have the user added to the docker group (which gives root privileges) and log in again.</source>
        <translation>ルートレスの Podman を使うか、ユーザーを docker グループに追加してもらい (root 権限が付与されます)、ログインし直してください。</translation>
    </message>
    <message>
        <source>Check the image&apos;s name and tag, put the registry before the name, and log in if the image is private.</source>
        <translation>イメージの名前とタグを確認し、名前の前にレジストリを付けてください。非公開のイメージならログインしてください。</translation>
    </message>
    <message>
        <source>A downloaded archive does not have the checksum that the source pins. Usually the site that hosts it, such as GitHub, has regenerated the archive. Otherwise it was damaged or replaced in transit.</source>
        <translation>ダウンロードしたアーカイブのチェックサムが、ソースに指定されたものと一致しません。多くの場合、GitHub などの配布サイトがアーカイブを再生成したことが原因です。そうでなければ、転送中に破損したか、差し替えられています。</translation>
    </message>
    <message>
        <source>If every attempt gives the same checksum, update to the head of the release&apos;s branch, or put the new sha256 in the workspace file (tensorflow/workspace*.bzl), but only after comparing the archive&apos;s files with the pinned commit. If the checksum varies, download the archive by hand and supply it through --distdir.</source>
        <translation>毎回同じチェックサムになる場合は、リリースのブランチの最新コミットに更新するか、アーカイブ内のファイルを指定のコミットと必ず比較したうえで、新しい sha256 をワークスペースファイル (tensorflow/workspace*.bzl) に書いてください。チェックサムが毎回変わる場合は、アーカイブを手動でダウンロードして --distdir で渡してください。</translation>
    </message>
    <message>
        <source>Install ca-certificates-java and run sudo update-ca-certificates -f, or update the JDK (and nss on Red Hat) or use a Bazel that includes its own JDK. Then run bazel shutdown and build again.</source>
        <translation>ca-certificates-java をインストールして sudo update-ca-certificates -f を実行するか、JDK (Red Hat では nss も) を更新するか、JDK 同梱の Bazel を使ってください。その後、bazel shutdown を実行して再ビルドしてください。</translation>
    </message>
    <message>
        <source>The proxy refused the connection: its address is wrong, or it requires credentials that it did not get.</source>
        <translation>プロキシが接続を拒否しました。アドレスが誤っているか、必要な認証情報が渡されていません。</translation>
    </message>
    <message>
        <source>The top folder of a downloaded archive is not the one that the workspace file names (strip_prefix). The archive&apos;s address or version was changed, or the server sent a different file.</source>
        <translation>ダウンロードしたアーカイブの最上位フォルダーが、ワークスペースファイルの指定 (strip_prefix) と異なります。アーカイブのアドレスかバージョンが変更されたか、サーバーが別のファイルを返しました。</translation>
    </message>
    <message>
        <source>Set strip_prefix to the folder that the archive holds, or use a release tag or a later commit. If the file is not an archive at all, check the proxy and run bazel clean --expunge.</source>
        <translation>strip_prefix をアーカイブ内のフォルダーに合わせるか、リリースタグまたは新しいコミットを使ってください。ファイルがそもそもアーカイブでない場合は、プロキシを確認して bazel clean --expunge を実行してください。</translation>
    </message>
    <message>
        <source>A download is incomplete, or the server sent an error page instead of the archive, which happens when its address has changed.</source>
        <translation>ダウンロードが不完全か、サーバーがアーカイブの代わりにエラーページを返しました。後者はアドレスが変わった場合に起こります。</translation>
    </message>
    <message>
        <source>Try again. If the error persists, open the address to see what the server returns. Then correct the address, or supply the archive through --distdir.</source>
        <translation>再試行してください。エラーが続く場合は、アドレスを開いてサーバーの応答を確認し、アドレスを修正するか、アーカイブを --distdir で渡してください。</translation>
    </message>
    <message>
        <source>The patch program failed on a dependency. Usually the patch does not fit: this revision updated the dependency but not its patch, or the patch&apos;s line endings were changed.</source>
        <translation>依存ライブラリに対する patch プログラムの実行に失敗しました。多くの場合、パッチが合っていません。このリビジョンで依存ライブラリだけが更新されてパッチが古いままか、パッチの改行コードが変更されています。</translation>
    </message>
    <message>
        <source>Install git 1.8.5 or later, and put it first on PATH.</source>
        <translation>git 1.8.5 以降をインストールし、PATH の先頭に置いてください。</translation>
    </message>
    <message>
        <source>git refuses the checkout because it belongs to another user, which is common in a container or under sudo.</source>
        <translation>チェックアウトの所有者が別のユーザーのため、git が処理を拒否しています。コンテナー内や sudo での実行でよく起こります。</translation>
    </message>
    <message>
        <source>Run git fetch --tags and check the name: TensorFlow&apos;s tags look like v2.14.1, and its branches like r2.14.</source>
        <translation>git fetch --tags を実行し、名前を確認してください。TensorFlow のタグは v2.14.1、ブランチは r2.14 のような形式です。</translation>
    </message>
    <message>
        <source>Add the processor to the toolchains of third_party/gpus/crosstool/BUILD.tpl, with the same value as the k8 entry, or use a newer release.</source>
        <translation>third_party/gpus/crosstool/BUILD.tpl の toolchains に、k8 のエントリーと同じ値でこのプロセッサーを追加するか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>This Bazel is newer than this TensorFlow release accepts. TensorFlow 1.5 and earlier also mistake Bazel 0.10 and later for versions that are too old.</source>
        <translation>この Bazel は、この TensorFlow リリースが受け付けるバージョンより新しいものです。また、TensorFlow 1.5 以前は Bazel 0.10 以降を古すぎるバージョンと誤認します。</translation>
    </message>
    <message>
        <source>This revision&apos;s build files have a mistake: on this processor, two conditions of one select() match at the same time.</source>
        <translation>このリビジョンのビルドファイルに誤りがあります。このプロセッサーでは、1 つの select() の 2 つの条件が同時に一致します。</translation>
    </message>
    <message>
        <source>Remove one of the two listed conditions from the select() that the error names, or drop the option that turns the other on. A later revision may have fixed it.</source>
        <translation>エラーに示された select() から、表示された 2 つの条件の一方を削除するか、もう一方を有効にしているオプションを外してください。新しいリビジョンでは修正済みの可能性があります。</translation>
    </message>
    <message>
        <source>Two conditions in a build file match at the same time. Either this Bazel interprets them differently from the version that the release requires, or the two options or platforms in the next lines exclude each other.</source>
        <translation>ビルドファイルの 2 つの条件が同時に一致しています。この Bazel の解釈がリリースの要求するバージョンと異なるか、続く行にある 2 つのオプションまたはプラットフォームが両立しません。</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release was tested with, and turn off one of the two options. If you chose neither of them, remove one condition from that select(), or use a newer release.</source>
        <translation>リリースのテストに使われたバージョンの Bazel を使い、2 つのオプションの一方をオフにしてください。どちらも選んでいない場合は、その select() から条件を 1 つ削除するか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Add --incompatible_no_support_tools_in_action_inputs=false, or take protobuf out of TF_SYSTEM_LIBS. For TensorFlow 2.0 or older, use the Bazel version that the release requires, which is 0.26.1 at most.</source>
        <translation>--incompatible_no_support_tools_in_action_inputs=false を追加するか、TF_SYSTEM_LIBS から protobuf を外してください。TensorFlow 2.0 以前では、リリースが要求するバージョンの Bazel (新しくても 0.26.1) を使ってください。</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires (from TensorFlow 2.1, it is in .bazelversion), run bazel clean --expunge and configure again. If you already use that version, set your edits aside (git stash), or update to the branch&apos;s newest commit or a release tag.</source>
        <translation>リリースが要求するバージョンの Bazel (TensorFlow 2.1 以降は .bazelversion に記載) を使い、bazel clean --expunge の後に configure をやり直してください。すでにそのバージョンの場合は、自分の編集を退避する (git stash) か、ブランチの最新コミットまたはリリースタグに更新してください。</translation>
    </message>
    <message>
        <source>A target depends on another target that is not visible to it. Either this Bazel is stricter than the version that the release requires, or this revision or a target that you added has a mistake.</source>
        <translation>ある Bazel ターゲットが、参照を許可されていない別のターゲットに依存しています。この Bazel がリリースの要求するバージョンより厳格か、このリビジョンまたは追加したターゲットに誤りがあります。</translation>
    </message>
    <message>
        <source>Use a release tag with the Bazel version that it requires, widen that target&apos;s visibility, or add --nocheck_visibility.</source>
        <translation>リリースタグとそれが要求するバージョンの Bazel を使うか、そのターゲットの visibility を広げるか、--nocheck_visibility を追加してください。</translation>
    </message>
    <message>
        <source>A .bazelrc file is faulty: a configuration or import refers to itself, or an import&apos;s path holds a space.</source>
        <translation>.bazelrc ファイルに誤りがあります。構成または import が自分自身を参照しているか、import のパスに空白が含まれています。</translation>
    </message>
    <message>
        <source>The files that Bazel unpacked from its own binary are damaged.</source>
        <translation>Bazel が自身のバイナリから展開したファイルが破損しています。</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel needs (8 for the 0.x versions) and set JAVA_HOME to the JDK&apos;s own folder, or use a Bazel binary that includes a JDK. If Bazel asks for --host_javabase, put --host_javabase=@local_jdk//:jdk after the word build or test.</source>
        <translation>この Bazel に必要な JDK (0.x では 8) をインストールして JAVA_HOME に JDK 自体のフォルダーを設定するか、JDK 同梱の Bazel バイナリを使ってください。Bazel が --host_javabase を要求する場合は、build または test の後に --host_javabase=@local_jdk//:jdk を付けてください。</translation>
    </message>
    <message>
        <source>Bazel&apos;s sandbox does not work on this system, which is common in containers.</source>
        <translation>このシステムでは Bazel のサンドボックスが動作しません。コンテナー内でよく起こります。</translation>
    </message>
    <message>
        <source>The build runs under a user id that has no name, which is common in containers.</source>
        <translation>名前のないユーザー ID でビルドが実行されています。コンテナー内でよく起こります。</translation>
    </message>
    <message>
        <source>Building Bazel itself failed. It needs its dist archive, a JDK from the same period, and a processor that this Bazel version supports.</source>
        <translation>Bazel 自体のビルドに失敗しました。dist アーカイブ、同時期の JDK、およびこのバージョンの Bazel が対応するプロセッサーが必要です。</translation>
    </message>
    <message>
        <source>Use a prebuilt Bazel binary if there is one. Otherwise unpack bazel-VERSION-dist.zip, not a git checkout, and run compile.sh with the JDK that its documentation specifies.</source>
        <translation>ビルド済みの Bazel バイナリがあれば、それを使ってください。なければ、git のチェックアウトではなく bazel-VERSION-dist.zip を展開し、ドキュメントで指定された JDK で compile.sh を実行してください。</translation>
    </message>
    <message>
        <source>This revision&apos;s build rules for NCCL have a typo that causes an error with CUDA 11.3 and later.</source>
        <translation>このリビジョンの NCCL のビルドルールには書き間違いがあり、CUDA 11.3 以降でエラーになります。</translation>
    </message>
    <message>
        <source>A build file uses TensorFlow&apos;s macro {name} without loading it. That is a mistake in this revision or in an edit.</source>
        <translation>ビルドファイルが、TensorFlow のマクロ {name} を読み込まずに使っています。このリビジョンまたは編集内容の誤りです。</translation>
    </message>
    <message>
        <source>The compiler mistook its output file for an input, because an option with no value took the -o before that file as its value. The CUDA toolchain passes such an empty -B option when its linker folder is blank.</source>
        <translation>値のないオプションが出力ファイルの前の -o を値として取り込んだため、コンパイラーが出力ファイルを入力と誤認しました。CUDA ツールチェーンは、リンカーのフォルダーが空欄だと、このような空の -B オプションを渡します。</translation>
    </message>
    <message>
        <source>A select() in a build file has no branch for this processor or these options. The target is meant for other platforms, or this revision does not cover your platform.</source>
        <translation>ビルドファイルの select() に、このプロセッサーまたはオプションに該当する分岐がありません。その Bazel ターゲットが他のプラットフォーム用か、このリビジョンがこのプラットフォームに対応していません。</translation>
    </message>
    <message>
        <source>Configure again with only one kind of GPU, and use the Bazel version that the release requires. If it recurs, remove the second entry from that BUILD file, or update to a later revision.</source>
        <translation>GPU を 1 種類だけにして configure をやり直し、リリースが要求するバージョンの Bazel を使ってください。再発する場合は、その BUILD ファイルから 2 つ目のエントリーを削除するか、新しいリビジョンに更新してください。</translation>
    </message>
    <message>
        <source>The package&apos;s list of licences names a file that a dependency does not offer. Usually this is a mistake in one revision that was soon fixed.</source>
        <translation>パッケージのライセンス一覧に、依存ライブラリが提供していないファイルがあります。多くの場合、特定のリビジョンだけの誤りで、すぐに修正されています。</translation>
    </message>
    <message>
        <source>A build file depends on a target that does not exist or cannot be used there. This is a mistake in this revision or in an edit, which another Bazel version may accept.</source>
        <translation>ビルドファイルが、存在しないか、そこでは使えない Bazel ターゲットに依存しています。このリビジョンまたは編集内容の誤りですが、別のバージョンの Bazel では通ることもあります。</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or correct the dependency that this line names. If only a test or a pattern such as //tensorflow/... reaches it, leave that target out. On an unedited release, use the Bazel version that it requires, and no system libraries, after bazel clean --expunge.</source>
        <translation>ブランチの最新コミットまたはリリースタグに更新するか、この行に示された依存関係を修正してください。テストや //tensorflow/... などのパターンからしか参照されない場合は、そのターゲットを除外してください。未編集のリリースでは、bazel clean --expunge の後、システムライブラリなしで、リリースが要求するバージョンの Bazel を使ってください。</translation>
    </message>
    <message>
        <source>A library is listed in TF_SYSTEM_LIBS, but either this release cannot use the system&apos;s copy of that library, or the system&apos;s copy is incomplete.</source>
        <translation>TF_SYSTEM_LIBS に指定されたライブラリについて、このリリースがシステムのものを使えないか、システムのものが不完全です。</translation>
    </message>
    <message>
        <source>Bazel searches a whole system folder and meets a link that loops. Usually configure was given /usr as CUDA&apos;s folder, which happens with a distribution&apos;s CUDA package.</source>
        <translation>Bazel がシステムのフォルダー全体を検索し、循環するリンクに行き当たりました。多くの場合、configure で CUDA のフォルダーに /usr を指定したことが原因で、ディストリビューションの CUDA パッケージで起こります。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own toolkit in /usr/local/cuda, or gather links to only CUDA&apos;s files in a new folder. Then run bazel clean --expunge, and give that folder to ./configure.</source>
        <translation>NVIDIA 公式のツールキットを /usr/local/cuda にインストールするか、CUDA のファイルだけへのリンクを新しいフォルダーに集めてください。その後、bazel clean --expunge を実行し、そのフォルダーを ./configure に指定してください。</translation>
    </message>
    <message>
        <source>Bazel fails on files in the source tree that do not belong there, such as another project, a Python environment, the output of make or a link that loops.</source>
        <translation>別のプロジェクト、Python 環境、make の出力、循環するリンクなど、ソースツリーに本来ないファイルが原因で Bazel が失敗しています。</translation>
    </message>
    <message>
        <source>Bazel&apos;s copy of the dependency {name} lacks a file: the copy is left over from another revision or an interrupted download, or this revision refers to a file that the dependency does not have.</source>
        <translation>Bazel が持つ依存ライブラリ {name} のコピーに、足りないファイルがあります。別のリビジョンや中断されたダウンロードの残りであるか、このリビジョンが依存ライブラリにないファイルを参照しています。</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, configure again and build with downloads allowed. If it recurs, update to the branch&apos;s newest commit or a release tag, with the Bazel version that it requires. A copy that you supply yourself needs the archive&apos;s folder layout and a BUILD file (build_file in new_local_repository).</source>
        <translation>bazel clean --expunge の後に configure をやり直し、ダウンロードを許可してビルドしてください。再発する場合は、ブランチの最新コミットまたはリリースタグに更新し、それが要求するバージョンの Bazel を使ってください。自分で用意したコピーには、アーカイブと同じフォルダー構成と BUILD ファイル (new_local_repository の build_file) が必要です。</translation>
    </message>
    <message>
        <source>A step that unpacks or prepares a dependency exceeded Bazel&apos;s time limit, which can happen on a slow disk or network.</source>
        <translation>依存ライブラリを展開または準備するステップが、Bazel の制限時間を超えました。ディスクやネットワークが遅いと起こることがあります。</translation>
    </message>
    <message>
        <source>The workspace does not define {name}: the WORKSPACE file is not TensorFlow&apos;s own or does not fit it, a dependency was added or replaced, or this revision is missing the definition.</source>
        <translation>ワークスペースに {name} が定義されていません。WORKSPACE ファイルが TensorFlow 自身のものでないか合っていない、依存ライブラリが追加または差し替えられた、このリビジョンに定義が欠けている、のいずれかです。</translation>
    </message>
    <message>
        <source>Build in the top folder of a full checkout of a release tag, with its own WORKSPACE and the Bazel version that it requires. If you replaced a dependency, take exactly the revision that TensorFlow pins; if you added something, declare {name} in workspace.bzl too. In your own project&apos;s WORKSPACE, repeat all the calls from TensorFlow&apos;s WORKSPACE, in the same order.</source>
        <translation>リリースタグの完全なチェックアウトの最上位フォルダーで、付属の WORKSPACE と、それが要求するバージョンの Bazel を使ってビルドしてください。依存ライブラリを差し替えた場合は TensorFlow が指定するリビジョンをそのまま使い、何かを追加した場合は workspace.bzl でも {name} を宣言してください。自分のプロジェクトの WORKSPACE では、TensorFlow の WORKSPACE の呼び出しをすべて同じ順序で書いてください。</translation>
    </message>
    <message>
        <source>A build file or dependency failed to load earlier, and these lines are only a consequence of that. Usually the Bazel version is wrong, or a download failed.</source>
        <translation>これより前にビルドファイルか依存ライブラリの読み込みが失敗しており、これらの行はその結果にすぎません。多くの場合、Bazel のバージョンが違うか、ダウンロードに失敗しています。</translation>
    </message>
    <message>
        <source>Diagnose the whole log, from its first error. Use a release tag with the Bazel version that it requires.</source>
        <translation>最初のエラーから、ログ全体を診断してください。リリースタグと、それが要求するバージョンの Bazel を使ってください。</translation>
    </message>
    <message>
        <source>A file of {part} that configure should have linked into the source is missing: configure skipped that step, or the installation is incomplete, has a different layout or has changed since then.</source>
        <translation>configure がソース内にリンクするはずの {part} のファイルがありません。configure がその処理を省略したか、インストール内容が不完全、構成が異なる、またはその後に変更されています。</translation>
    </message>
    <message>
        <source>Bazel cannot find a file in the source tree, which seems to be on a Windows drive under WSL. File names and links behave differently there than on Linux.</source>
        <translation>Bazel がソースツリー内のファイルを見つけられません。ソースツリーは WSL から見た Windows のドライブにあるようです。そこでは、ファイル名とリンクの動作が Linux と異なります。</translation>
    </message>
    <message>
        <source>A file that Bazel expects is gone or changed: the output folder is stale or damaged, something was moved since configure, or this revision names a file that does not exist. A symbolic link may also be broken because it was created in the sandbox.</source>
        <translation>Bazel が想定するファイルがなくなったか、変更されています。出力フォルダーが古いか破損している、configure の後に何かが移動された、このリビジョンが存在しないファイルを指定している、のいずれかです。サンドボックス内で作られたシンボリックリンクが切れている可能性もあります。</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge and ./configure again. If the error persists, make a new branch (git checkout -b build) and configure once more.</source>
        <translation>bazel clean --expunge の後に ./configure をやり直してください。エラーが続く場合は、新しいブランチを作成して (git checkout -b build)、もう一度 configure を実行してください。</translation>
    </message>
    <message>
        <source>configure rejected an answer, or an environment variable that supplies an answer.</source>
        <translation>configure が、回答または回答を渡す環境変数を受け付けませんでした。</translation>
    </message>
    <message>
        <source>The source tree is inconsistent. It is incomplete, was edited or is a broken revision, or it is being built from the wrong folder or with the wrong Bazel.</source>
        <translation>ソースツリーに不整合があります。不完全、編集済み、または壊れたリビジョンであるか、ビルドするフォルダーか Bazel が誤っています。</translation>
    </message>
    <message>
        <source>Use a fresh checkout of a release tag with its submodules (git submodule update --init --recursive), the Bazel version that it requires, and no system libraries. Work from its top folder, run bazel clean --expunge and configure again.</source>
        <translation>リリースタグをサブモジュールごと新しくチェックアウトし (git submodule update --init --recursive)、システムライブラリなしで、それが要求するバージョンの Bazel を使ってください。最上位フォルダーで bazel clean --expunge を実行し、configure をやり直してください。</translation>
    </message>
    <message>
        <source>configure failed while it examined a compiler or library: the path or version given is empty, or not of the form that it expects.</source>
        <translation>configure がコンパイラーまたはライブラリを調べている途中で失敗しました。指定したパスかバージョンが空か、想定された形式ではありません。</translation>
    </message>
    <message>
        <source>Run bazel shutdown, and build again with --keep_going to see any such error. If it crashes again, run bazel clean --expunge and use the Bazel version that the release requires.</source>
        <translation>bazel shutdown を実行し、そうしたエラーがないか確認するため --keep_going を付けて再ビルドしてください。再びクラッシュする場合は、bazel clean --expunge を実行し、リリースが要求するバージョンの Bazel を使ってください。</translation>
    </message>
    <message>
        <source>The compiler read headers from a folder that Bazel&apos;s toolchain does not list. Usually the compiler is in an unusual place, is reached through a link or wrapper, or has changed since configure ran.</source>
        <translation>コンパイラーが、Bazel のツールチェーンに登録されていないフォルダーからヘッダーを読み込みました。多くの場合、コンパイラーが通常と異なる場所にあるか、リンクやラッパー経由で呼ばれているか、configure の後に変更されています。</translation>
    </message>
    <message>
        <source>Unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH, and remove any numpy link that you made in the system&apos;s include folders. Then run bazel clean --expunge and configure again with Python&apos;s real path. If it recurs, for example with OpenCL (SYCL), add this folder to that toolchain&apos;s cxx_builtin_include_directory list.</source>
        <translation>CPATH、C_INCLUDE_PATH、CPLUS_INCLUDE_PATH の設定を解除し、システムのインクルードフォルダーに numpy のリンクを作っていれば削除してください。その後、bazel clean --expunge を実行し、Python の実体のパスで configure をやり直してください。OpenCL (SYCL) などで再発する場合は、このフォルダーをそのツールチェーンの cxx_builtin_include_directory に追加してください。</translation>
    </message>
    <message>
        <source>The compiler read ROCm&apos;s headers from a folder that Bazel&apos;s toolchain does not list: this ROCm is newer than the release supports, or /opt/rocm is a link.</source>
        <translation>コンパイラーが、Bazel のツールチェーンに登録されていないフォルダーから ROCm のヘッダーを読み込みました。この ROCm がリリースの対応範囲より新しいか、/opt/rocm がリンクです。</translation>
    </message>
    <message>
        <source>The compiler read CUDA&apos;s headers through a different path from the one that Bazel&apos;s toolchain lists, for example because the toolkit&apos;s folder is a symbolic link.</source>
        <translation>コンパイラーが、Bazel のツールチェーンに登録されたものと異なるパスで CUDA のヘッダーを読み込みました。ツールキットのフォルダーがシンボリックリンクの場合などに起こります。</translation>
    </message>
    <message>
        <source>The compiler read the headers of an installed library, which are not declared to Bazel, instead of the copy that TensorFlow bundles.</source>
        <translation>コンパイラーが、TensorFlow に同梱のものではなく、Bazel に宣言されていないインストール済みライブラリのヘッダーを読み込みました。</translation>
    </message>
    <message>
        <source>Use Bazel&apos;s default output folder, or one with a longer path. Or pass -fno-canonical-system-headers to GCC, including from the nvcc wrapper in third_party/gpus/crosstool.</source>
        <translation>Bazel の既定の出力フォルダーか、パスがより長いフォルダーを使ってください。または、third_party/gpus/crosstool の nvcc ラッパーからの呼び出しも含めて、GCC に -fno-canonical-system-headers を渡してください。</translation>
    </message>
    <message>
        <source>A build file of this revision does not declare a header that its code includes. Such mistakes are often in an optional part, and some are detected only by certain Bazel versions.</source>
        <translation>このリビジョンのビルドファイルに、コードがインクルードするヘッダーの宣言がありません。こうした誤りはオプション機能に多く、特定のバージョンの Bazel でしか検出されないものもあります。</translation>
    </message>
    <message>
        <source>Update to a later revision, turn that feature off, or add the library that holds this header to the rule&apos;s deps. If this is a release that is known to build, use the Bazel version that it requires, run bazel clean --expunge and leave out TF_SYSTEM_LIBS.</source>
        <translation>新しいリビジョンに更新するか、その機能をオフにするか、このヘッダーを含むライブラリをルールの deps に追加してください。ビルドできると分かっているリリースなら、それが要求するバージョンの Bazel を使い、bazel clean --expunge を実行して TF_SYSTEM_LIBS を外してください。</translation>
    </message>
    <message>
        <source>Bazel cannot build for this platform: it found no usable compiler, or Bazel or the release does not support this processor.</source>
        <translation>Bazel はこのプラットフォーム向けにビルドできません。使えるコンパイラーが見つからないか、Bazel またはリリースがこのプロセッサーに対応していません。</translation>
    </message>
    <message>
        <source>From TensorFlow 2.14, the build downloads its own Python, and there is none for this processor or C library (it needs glibc).</source>
        <translation>TensorFlow 2.14 以降のビルドは専用の Python をダウンロードしますが、このプロセッサーまたは C ライブラリ向けのものがありません (glibc が必要です)。</translation>
    </message>
    <message>
        <source>Build in a container that has glibc, update rules_python in the workspace to a version that supports this processor, or use a release before 2.14.</source>
        <translation>glibc のあるコンテナーでビルドするか、ワークスペースの rules_python をこのプロセッサーに対応するバージョンに更新するか、2.14 より前のリリースを使ってください。</translation>
    </message>
    <message>
        <source>The Python that the build downloads cannot be set up as the root user.</source>
        <translation>ビルドがダウンロードする Python は、root ユーザーではセットアップできません。</translation>
    </message>
    <message>
        <source>Python printed a warning when the build asked it for its include folders, and the build treats any such output as a failure.</source>
        <translation>ビルドがインクルードフォルダーを問い合わせたときに、Python が警告を出力しました。ビルドはこうした出力をすべて失敗とみなします。</translation>
    </message>
    <message>
        <source>The GPU compiler&apos;s wrapper is a Python script, which Bazel runs with an almost empty environment. The python that it finds does not work there, for example with a pyenv shim or a Python outside /usr.</source>
        <translation>GPU コンパイラーのラッパーは Python スクリプトで、Bazel はこれを環境変数がほとんどない状態で実行します。そこで見つかる python が、その状態では動作しません。pyenv の shim や /usr の外にある Python などで起こります。</translation>
    </message>
    <message>
        <source>The build cannot find Python&apos;s development headers (Python.h): they are not installed, or it was configured for a Python that does not have them.</source>
        <translation>Python の開発用ヘッダー (Python.h) が見つかりません。インストールされていないか、ヘッダーのない Python を configure に指定しています。</translation>
    </message>
    <message>
        <source>Install its backport with that Python&apos;s pip: enum34 for enum, future for builtins, futures for concurrent.futures, and otherwise the package of the same name. If you meant Python 3, make python on PATH run it and configure again.</source>
        <translation>その Python の pip でバックポートをインストールしてください。enum には enum34、builtins には future、concurrent.futures には futures、それ以外は同名のパッケージです。Python 3 を使うつもりだった場合は、PATH 上の python で Python 3 が起動するようにして、configure をやり直してください。</translation>
    </message>
    <message>
        <source>This Python is newer than the release&apos;s code supports.</source>
        <translation>この Python は、リリースのコードが対応するバージョンより新しいものです。</translation>
    </message>
    <message>
        <source>The Python extension of the bundled protobuf does not compile. Most often this Python is newer than the release supports, or its headers are missing.</source>
        <translation>同梱の protobuf の Python 拡張をコンパイルできません。多くの場合、この Python がリリースの対応範囲より新しいか、そのヘッダーがありません。</translation>
    </message>
    <message>
        <source>A script of the build is run by a Python that is too old for it. Some steps take python from PATH or /usr/bin, regardless of the Python that configure was given.</source>
        <translation>ビルドのスクリプトが、古すぎる Python で実行されています。一部のステップは、configure に指定した Python に関係なく、PATH や /usr/bin の python を使います。</translation>
    </message>
    <message>
        <source>Bazel&apos;s list of NumPy&apos;s headers no longer fits the installed NumPy, for example after an upgrade or a change of environment.</source>
        <translation>Bazel が持つ NumPy のヘッダー一覧が、インストール済みの NumPy と合わなくなっています。更新や環境の変更の後などに起こります。</translation>
    </message>
    <message>
        <source>Install the NumPy that the release requires, run bazel clean --expunge, and configure and build again.</source>
        <translation>リリースが要求する NumPy をインストールし、bazel clean --expunge の後に configure とビルドをやり直してください。</translation>
    </message>
    <message>
        <source>The Python that the build runs cannot see NumPy: it is not installed there, or it can be found only through PYTHONPATH, which Bazel does not pass on.</source>
        <translation>ビルドが実行する Python から NumPy が見つかりません。インストールされていないか、Bazel が引き継がない PYTHONPATH 経由でしか見つからない状態です。</translation>
    </message>
    <message>
        <source>The installed NumPy needs instructions that this CPU lacks. From NumPy 2.4, its wheels need x86-64-v2 (SSE4.2 and POPCNT), regardless of the CPU that TensorFlow was built for.</source>
        <translation>インストール済みの NumPy は、この CPU にない命令を必要とします。NumPy 2.4 以降の wheel には、TensorFlow のビルド対象の CPU に関係なく x86-64-v2 (SSE4.2 と POPCNT) が必要です。</translation>
    </message>
    <message>
        <source>NumPy&apos;s headers are not on the compiler&apos;s include path: the configured Python has no NumPy, or the build did not find where it is, which can happen with Anaconda.</source>
        <translation>NumPy のヘッダーがコンパイラーのインクルードパスにありません。configure に指定した Python に NumPy がないか、ビルドがその場所を見つけられませんでした。後者は Anaconda で起こることがあります。</translation>
    </message>
    <message>
        <source>Upgrade to the NumPy that the release requires, remove other copies, run bazel clean --expunge and configure again.</source>
        <translation>リリースが要求する NumPy に更新して他のものを削除し、bazel clean --expunge の後に configure をやり直してください。</translation>
    </message>
    <message>
        <source>Keep one NumPy, of the version that the release requires. Then run bazel clean --expunge, since Bazel keeps the old headers, and build again. For a finished wheel, install the NumPy that it was built with.</source>
        <translation>リリースが要求するバージョンの NumPy を 1 つだけ残してください。Bazel には古いヘッダーが残るため、その後 bazel clean --expunge を実行して再ビルドしてください。完成済みの wheel には、ビルド時と同じ NumPy をインストールしてください。</translation>
    </message>
    <message>
        <source>Run pip install --no-deps keras_applications keras_preprocessing with the interpreter given to ./configure, and build again. If you have them, the build runs another Python, or they can be found only through PYTHONPATH. In that case, use a virtual environment and configure again.</source>
        <translation>./configure に指定したインタープリターで pip install --no-deps keras_applications keras_preprocessing を実行し、再ビルドしてください。インストール済みなら、ビルドが別の Python を実行しているか、PYTHONPATH 経由でしか見つからない状態です。その場合は、仮想環境を使って configure をやり直してください。</translation>
    </message>
    <message>
        <source>This Python lacks the distutils or imp module, or warns about it. Python 3.10 deprecated distutils, 3.12 removed both, and Debian ships distutils as a separate package.</source>
        <translation>この Python には distutils または imp モジュールがないか、それについて警告が出ています。distutils は Python 3.10 で非推奨になり、3.12 では両方とも削除されました。また、Debian では distutils は別パッケージです。</translation>
    </message>
    <message>
        <source>Uninstall every TensorFlow package from the build&apos;s Python, unset PYTHONPATH and run bazel clean --expunge. If the error persists, use a release tag or a later commit.</source>
        <translation>ビルド用の Python から TensorFlow のパッケージをすべてアンインストールし、PYTHONPATH の設定を解除して、bazel clean --expunge を実行してください。エラーが続く場合は、リリースタグか新しいコミットを使ってください。</translation>
    </message>
    <message>
        <source>Uninstall every copy of protobuf, including the system&apos;s, and install the version that the release requires, preferably in a new virtual environment.</source>
        <translation>システムのものも含めて protobuf をすべてアンインストールし、リリースが要求するバージョンを、できれば新しい仮想環境にインストールしてください。</translation>
    </message>
    <message>
        <source>TensorFlow imports pandas, dask, SciPy, h5py and JAX if they are installed, and the package in this traceback is broken or does not suit this machine or the other packages.</source>
        <translation>TensorFlow は、pandas、dask、SciPy、h5py、JAX がインストールされていればインポートします。このトレースバックにあるパッケージが壊れているか、このマシンや他のパッケージに合っていません。</translation>
    </message>
    <message>
        <source>Leave the source directory, uninstall every TensorFlow package and install only the version that the code is for. If the build itself fails this way, use a release tag.</source>
        <translation>ソースのフォルダーの外に移動し、TensorFlow のパッケージをすべてアンインストールして、コードが対象とするバージョンだけをインストールしてください。ビルド自体がこのように失敗する場合は、リリースタグを使ってください。</translation>
    </message>
    <message>
        <source>The build&apos;s own Python lacks the module {module}. From TensorFlow 2.14, that Python sees only the packages that the source pins and the target depends on, not those that you install.</source>
        <translation>ビルド専用の Python にモジュール {module} がありません。TensorFlow 2.14 以降、この Python から見えるのは、ソースで指定され、かつ Bazel ターゲットが依存するパッケージだけで、自分でインストールしたものは見えません。</translation>
    </message>
    <message>
        <source>Install the package that provides it with the interpreter given to ./configure (python -m pip install ...), and check that the build runs that one. If it can be found only through PYTHONPATH, add --action_env=PYTHONPATH and, before Bazel 6, --distinct_host_configuration=false.</source>
        <translation>./configure に指定したインタープリターでそれを提供するパッケージをインストールし (python -m pip install ...)、ビルドがそのインタープリターを実行していることを確認してください。PYTHONPATH 経由でしか見つからない場合は、--action_env=PYTHONPATH を追加し、Bazel 6 より前では --distinct_host_configuration=false も追加してください。</translation>
    </message>
    <message>
        <source>Run python -m pip install -U wheel setuptools packaging, and package again. If they are current and the release is old, install a setuptools version from the same period as the release.</source>
        <translation>python -m pip install -U wheel setuptools packaging を実行し、パッケージを作り直してください。これらが最新で、リリースが古い場合は、リリースと同時期の setuptools をインストールしてください。</translation>
    </message>
    <message>
        <source>Cython rejects a file: the installed Cython, NumPy or Python is newer than this release supports.</source>
        <translation>Cython がファイルを受け付けません。インストール済みの Cython、NumPy、または Python が、このリリースの対応範囲より新しいものです。</translation>
    </message>
    <message>
        <source>Build in a new virtual environment without Cython, with the Python and NumPy versions that the release requires.</source>
        <translation>リリースが要求するバージョンの Python と NumPy を使い、Cython のない新しい仮想環境でビルドしてください。</translation>
    </message>
    <message>
        <source>Install the version of gast that tensorflow/tools/pip_package/setup.py asks for. If it sets no upper limit, install gast 0.2.2.</source>
        <translation>tensorflow/tools/pip_package/setup.py が要求するバージョンの gast をインストールしてください。上限の指定がない場合は、gast 0.2.2 をインストールしてください。</translation>
    </message>
    <message>
        <source>The package enum is installed in this Python 2, but TensorFlow needs enum34.</source>
        <translation>この Python 2 には enum パッケージがインストールされていますが、TensorFlow に必要なのは enum34 です。</translation>
    </message>
    <message>
        <source>pip has no prebuilt h5py wheel for this system, and building one needs HDF5.</source>
        <translation>pip にはこのシステム用のビルド済み h5py wheel がなく、ビルドするには HDF5 が必要です。</translation>
    </message>
    <message>
        <source>pip has no prebuilt wheel of {name} for this Python, and building it failed.</source>
        <translation>pip にはこの Python 用の {name} のビルド済み wheel がなく、そのビルドにも失敗しました。</translation>
    </message>
    <message>
        <source>pip had to build a package from its source, as it has no prebuilt wheel for this Python and processor, and that failed.</source>
        <translation>この Python とプロセッサー用のビルド済み wheel がないため、pip がパッケージをソースからビルドしようとして失敗しました。</translation>
    </message>
    <message>
        <source>The lock file does not pin all of a package&apos;s dependencies: it was edited, or was made for another Python or platform.</source>
        <translation>ロックファイルで、パッケージの依存関係の一部が固定されていません。編集されたか、別の Python またはプラットフォーム用に作られたものです。</translation>
    </message>
    <message>
        <source>This Bazel arranges the built files differently from what the release&apos;s packaging script expects.</source>
        <translation>この Bazel によるビルド済みファイルの配置が、リリースのパッケージ作成スクリプトの想定と異なります。</translation>
    </message>
    <message>
        <source>Update TensorFlow, or build with a Bazel version from the same period as the release. Or correct the paths in build_pip_package.sh to the folders that build_pip_package.runfiles holds.</source>
        <translation>TensorFlow を更新するか、リリースと同時期の Bazel でビルドしてください。または、build_pip_package.sh 内のパスを、build_pip_package.runfiles にあるフォルダーに合わせて修正してください。</translation>
    </message>
    <message>
        <source>Packaging cannot find files that Bazel should have built. The build did not finish, or it built a different target or ran in a different folder.</source>
        <translation>パッケージの作成時に、Bazel がビルドしたはずのファイルが見つかりません。ビルドが完了していないか、別の Bazel ターゲットをビルドしたか、別のフォルダーで実行されています。</translation>
    </message>
    <message>
        <source>Build the pip package&apos;s target until Bazel reports success, then package from the top of the source tree. If files are still missing, build a release tag from scratch with the Bazel version that it requires.</source>
        <translation>Bazel が成功を報告するまで pip パッケージのターゲットをビルドし、ソースツリーの最上位でパッケージを作成してください。それでもファイルが足りない場合は、リリースタグを、それが要求するバージョンの Bazel で最初からビルドしてください。</translation>
    </message>
    <message>
        <source>A library is too large for the wheel, which happens with debug information or many GPU architectures.</source>
        <translation>ライブラリが大きすぎて wheel に入りません。デバッグ情報がある場合や、GPU アーキテクチャが多い場合に起こります。</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) with --strip=always and fewer compute capabilities, or package with a current Python 3 and wheel.</source>
        <translation>--strip=always を付け、Compute Capability を減らして最適化ビルド (-c opt) にするか、最新の Python 3 と wheel でパッケージを作成してください。</translation>
    </message>
    <message>
        <source>This Python environment also contains another TensorFlow, or a different version of Keras, Estimator or TensorBoard, and the packages conflict.</source>
        <translation>この Python 環境には、別の TensorFlow か、バージョンの異なる Keras、Estimator、TensorBoard も入っており、パッケージが競合しています。</translation>
    </message>
    <message>
        <source>Python or one of its packages is not the version that the code expects, or two installations are mixed.</source>
        <translation>Python かそのパッケージのバージョンがコードの想定と異なるか、2 つのインストールが混在しています。</translation>
    </message>
    <message>
        <source>Start from a new virtual environment, with the Python and package versions that the release requires.</source>
        <translation>リリースが要求するバージョンの Python とパッケージを使い、新しい仮想環境でやり直してください。</translation>
    </message>
    <message>
        <source>Run export LC_ALL=C.UTF-8 LANG=C LANGUAGE=en so that tools print their messages in English, then bazel shutdown, and build again, in a folder whose path is plain ASCII.</source>
        <translation>ツールのメッセージが英語になるよう export LC_ALL=C.UTF-8 LANG=C LANGUAGE=en を実行し、bazel shutdown の後、パスが ASCII 文字だけのフォルダーで再ビルドしてください。</translation>
    </message>
    <message>
        <source>The library was found, but the name recorded inside it (its SONAME) is not the one asked for. It is a link to another version or is damaged, or configure was given a version number with too many parts.</source>
        <translation>ライブラリは見つかりましたが、内部に記録された名前 (SONAME) が要求されたものと異なります。別のバージョンへのリンクであるか、破損しているか、configure に指定したバージョン番号が細かすぎます。</translation>
    </message>
    <message>
        <source>The version of cuDNN cannot be read from cudnn.h. From cuDNN 8, the version is in cudnn_version.h, which TensorFlow releases before 2.3 do not read.</source>
        <translation>cudnn.h から cuDNN のバージョンを読み取れません。cuDNN 8 以降ではバージョンは cudnn_version.h にありますが、2.3 より前の TensorFlow はこれを読みません。</translation>
    </message>
    <message>
        <source>Install the release&apos;s tested cuDNN with all of its cudnn*.h files, or build a release that is made for your cuDNN version. Uninstall other versions, run bazel clean --expunge and configure again.</source>
        <translation>リリースのテストに使われた cuDNN を、すべての cudnn*.h ファイルとともにインストールするか、手元の cuDNN のバージョンに対応したリリースをビルドしてください。他のバージョンはアンインストールし、bazel clean --expunge の後に configure をやり直してください。</translation>
    </message>
    <message>
        <source>cuDNN&apos;s headers or library are not where the build looks, or are not the version that was given to configure.</source>
        <translation>cuDNN のヘッダーかライブラリが、ビルドの探す場所にないか、configure に指定したバージョンと異なります。</translation>
    </message>
    <message>
        <source>Copy all of cuDNN&apos;s cudnn*.h and libcudnn* files (cp -P) into the CUDA toolkit&apos;s include and lib64 folders. Give ./configure that toolkit folder. For the cuDNN version, enter only the major version (such as 7), or leave it empty. Releases before 2.3 need cuDNN 7 or older.</source>
        <translation>cuDNN の cudnn*.h と libcudnn* をすべて、CUDA ツールキットの include と lib64 フォルダーにコピーしてください (cp -P)。./configure にはそのツールキットのフォルダーを指定します。cuDNN のバージョンは、メジャーバージョン (7 など) だけを入力するか、空欄にしてください。2.3 より前のリリースには cuDNN 7 以前が必要です。</translation>
    </message>
    <message>
        <source>Answer no to TensorRT in ./configure; the GPU works without it. If you already did, the revision is faulty: build a release tag. To keep TensorRT, install its headers too (libnvinfer-dev, libnvinfer-plugin-dev) in a version that the release supports, and give a folder that holds both include and lib (TF_CUDA_PATHS).</source>
        <translation>./configure で TensorRT に no と答えてください。TensorRT がなくても GPU は使えます。すでにそうしている場合はリビジョンの不具合なので、リリースタグをビルドしてください。TensorRT を使うには、リリースが対応するバージョンのヘッダー (libnvinfer-dev、libnvinfer-plugin-dev) もインストールし、include と lib の両方を含むフォルダーを指定してください (TF_CUDA_PATHS)。</translation>
    </message>
    <message>
        <source>The TensorRT wrapper does not compile or link. Most often the installed TensorRT is newer than this release supports; otherwise this revision of the wrapper is faulty.</source>
        <translation>TensorRT ラッパーをコンパイルまたはリンクできません。多くの場合、インストール済みの TensorRT がこのリリースの対応範囲より新しいことが原因です。そうでなければ、このリビジョンのラッパーの不具合です。</translation>
    </message>
    <message>
        <source>Turn TensorRT off (TF_NEED_TENSORRT=0), or install a version that suits the release. If your version already suits it, update the source to a release tag.</source>
        <translation>TensorRT をオフにする (TF_NEED_TENSORRT=0) か、リリースに合うバージョンをインストールしてください。すでに合っている場合は、ソースをリリースタグに更新してください。</translation>
    </message>
    <message>
        <source>NCCL&apos;s header or library is not where the build looks, or is not the version that was given to configure.</source>
        <translation>NCCL のヘッダーかライブラリが、ビルドの探す場所にないか、configure に指定したバージョンと異なります。</translation>
    </message>
    <message>
        <source>Code that includes CUDA&apos;s headers is compiled without them. In a CPU build, that is a bug in this revision or in an optional part such as verbs. In a GPU build, it means that CUDA is not fully turned on.</source>
        <translation>CUDA のヘッダーをインクルードするコードが、そのヘッダーなしでコンパイルされています。CPU ビルドでは、このリビジョンか、verbs などのオプション機能のバグです。GPU ビルドでは、CUDA が完全には有効になっていません。</translation>
    </message>
    <message>
        <source>For a CPU build, answer no to verbs, GDR and MPI, do not list GPU targets, and build a release tag or a newer revision. For a GPU build, configure with CUDA on and the correct CUDA folder, and build with --config=cuda.</source>
        <translation>CPU ビルドでは、verbs、GDR、MPI に no と答え、GPU 用の Bazel ターゲットを指定せずに、リリースタグか新しいリビジョンをビルドしてください。GPU ビルドでは、CUDA をオンにして正しい CUDA のフォルダーで configure を実行し、--config=cuda を付けてビルドしてください。</translation>
    </message>
    <message>
        <source>Clang finds no CUDA toolkit that it can use: it looks in another folder, or this CUDA is newer than it supports.</source>
        <translation>Clang が、使える CUDA ツールキットを見つけられません。別のフォルダーを探しているか、この CUDA が Clang の対応範囲より新しいものです。</translation>
    </message>
    <message>
        <source>The build does not find cuBLAS&apos;s headers. They are not installed, or lie outside the toolkit&apos;s folder: CUDA 10.1 and 10.2 put them in /usr/include. If they are in place, the failing target lacks its dependency on them.</source>
        <translation>cuBLAS のヘッダーが見つかりません。インストールされていないか、ツールキットのフォルダーの外にあります (CUDA 10.1 と 10.2 では /usr/include に置かれます)。正しい場所にある場合は、失敗した Bazel ターゲットにそのヘッダーへの依存関係が欠けています。</translation>
    </message>
    <message>
        <source>Install cuBLAS&apos;s development package, copy cublas*.h and libcublas* into the toolkit&apos;s include and lib64 folders, run bazel clean --expunge and configure again. Releases up to 1.13 need CUDA 10.0 or older. If the files were already there, build a release tag with --config=cuda and no --define of your own.</source>
        <translation>cuBLAS の開発用パッケージをインストールし、cublas*.h と libcublas* をツールキットの include と lib64 フォルダーにコピーして、bazel clean --expunge の後に configure をやり直してください。1.13 までのリリースには CUDA 10.0 以前が必要です。ファイルがすでにあった場合は、独自の --define を付けずに、--config=cuda でリリースタグをビルドしてください。</translation>
    </message>
    <message>
        <source>Use the latest update of the CUDA version that the release was tested with, or build a release that is made for your CUDA version.</source>
        <translation>リリースのテストに使われた CUDA バージョンの最新アップデートを使うか、手元の CUDA のバージョンに対応したリリースをビルドしてください。</translation>
    </message>
    <message>
        <source>The build expects the CUDA toolkit in one folder of its own, but this one is spread over /usr, which is how distributions package it, or mixed with a second copy.</source>
        <translation>ビルドは CUDA ツールキットが専用の 1 つのフォルダーにあることを想定していますが、このツールキットは /usr 以下に分散している (ディストリビューションのパッケージの形式です) か、別のものと混在しています。</translation>
    </message>
    <message>
        <source>Bazel&apos;s copy of the CUDA files is missing or out of date: configure was not run with CUDA on, or the toolkit has changed since. Or your user account has no permission to read the files.</source>
        <translation>Bazel が持つ CUDA ファイルのコピーがないか、古くなっています。CUDA をオンにして configure を実行していないか、その後ツールキットが変更されています。または、現在のユーザーにファイルの読み取り権限がありません。</translation>
    </message>
    <message>
        <source>Give ./configure the installed version in two parts (8.0, not 8 or 8.0.61) and the toolkit&apos;s top folder; in a script, set TF_CUDA_VERSION and CUDA_TOOLKIT_PATH. The earliest releases do not ask for a version and need CUDA 7.0: install that, or build a newer release.</source>
        <translation>./configure に、インストール済みのバージョンを 2 つの数字 (8 や 8.0.61 ではなく 8.0) で指定し、ツールキットの最上位フォルダーを指定してください。スクリプトでは TF_CUDA_VERSION と CUDA_TOOLKIT_PATH を設定します。最初期のリリースはバージョンを尋ねず、CUDA 7.0 を必要とします。それをインストールするか、新しいリリースをビルドしてください。</translation>
    </message>
    <message>
        <source>nvcc cannot find the rest of its toolkit. It searches relative to its own location, so this happens when nvcc is a link or a copy, or when the nvvm folder is missing.</source>
        <translation>nvcc がツールキットの残りの部分を見つけられません。nvcc は自身の場所を基準に探すため、nvcc がリンクやコピーの場合や、nvvm フォルダーがない場合に起こります。</translation>
    </message>
    <message>
        <source>A part of the CUDA toolkit is missing from the folders that were given to configure, or is not the version that was given.</source>
        <translation>CUDA ツールキットの一部が、configure に指定したフォルダーにないか、指定したバージョンと異なります。</translation>
    </message>
    <message>
        <source>Set HERMETIC_CUDA_VERSION and HERMETIC_CUDNN_VERSION to versions from the list in this line, and give all three parts of each number.</source>
        <translation>HERMETIC_CUDA_VERSION と HERMETIC_CUDNN_VERSION に、この行の一覧にあるバージョンを、3 つの数字を省略せずに設定してください。</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules treat the compiler as Clang, but do not recognise its version. It is too old or too new, or it is really GCC.</source>
        <translation>このリリースの CUDA のビルドルールはコンパイラーを Clang として扱っていますが、そのバージョンを認識できません。古すぎるか、新しすぎるか、実際には GCC です。</translation>
    </message>
    <message>
        <source>A command that looks for the GPU libraries printed a warning, and the build treats any such output as a failure. The libraries themselves may be fine.</source>
        <translation>GPU ライブラリを探すコマンドが警告を出力しました。ビルドはこうした出力をすべて失敗とみなします。ライブラリ自体には問題がない可能性があります。</translation>
    </message>
    <message>
        <source>If the warning comes from Python, use an ordinary (not debug) Python of a tested version, or add --repo_env=PYTHONWARNINGS=ignore. If it comes from the shell, fix what it reports: take Conda&apos;s lib folder out of LD_LIBRARY_PATH, or set LC_ALL=C.</source>
        <translation>Python の警告なら、テスト済みのバージョンの通常の (デバッグ版でない) Python を使うか、--repo_env=PYTHONWARNINGS=ignore を追加してください。シェルの警告なら、その内容に応じて、Conda の lib フォルダーを LD_LIBRARY_PATH から外すか、LC_ALL=C を設定してください。</translation>
    </message>
    <message>
        <source>This ROCm or this release does not support the AMD GPU (gfx target) that was asked for or found.</source>
        <translation>この ROCm またはこのリリースは、指定または検出された AMD GPU (gfx ターゲット) に対応していません。</translation>
    </message>
    <message>
        <source>List only targets that both ROCm and the release support in TF_ROCM_AMDGPU_TARGETS, or use a newer ROCm and release.</source>
        <translation>TF_ROCM_AMDGPU_TARGETS には ROCm とリリースの両方が対応するターゲットだけを指定するか、新しい ROCm とリリースを使ってください。</translation>
    </message>
    <message>
        <source>Keep one ROCm installed, and build the release branch that AMD made for it (ROCm/tensorflow-upstream), or build in AMD&apos;s container image for that version.</source>
        <translation>ROCm は 1 つだけインストールした状態にして、AMD がそれ用に作ったリリースブランチ (ROCm/tensorflow-upstream) をビルドするか、そのバージョン用の AMD のコンテナーイメージでビルドしてください。</translation>
    </message>
    <message>
        <source>Answer no to OpenCL in ./configure; it is not needed for NVIDIA GPUs. To keep OpenCL, use Codeplay&apos;s branch of TensorFlow with the matching ComputeCpp version.</source>
        <translation>./configure で OpenCL に no と答えてください。NVIDIA GPU には不要です。OpenCL を使うには、Codeplay の TensorFlow ブランチと、それに合うバージョンの ComputeCpp を使ってください。</translation>
    </message>
    <message>
        <source>Use CUDA 12.8 or older (HERMETIC_CUDA_VERSION=12.8.1), or TensorFlow 2.21 or later. To keep both your CUDA and your release, apply TensorFlow&apos;s pull requests 99046 and 99364.</source>
        <translation>CUDA 12.8 以前 (HERMETIC_CUDA_VERSION=12.8.1) か、TensorFlow 2.21 以降を使ってください。CUDA もリリースも変えない場合は、TensorFlow のプルリクエスト 99046 と 99364 を適用してください。</translation>
    </message>
    <message>
        <source>Patch the header that includes them so that it skips them when __CUDACC__ is defined (in Abseil, base/config.h), or use a newer release and CUDA.</source>
        <translation>それらをインクルードするヘッダー (Abseil では base/config.h) にパッチを当て、__CUDACC__ が定義されているときはインクルードしないようにするか、新しいリリースと CUDA を使ってください。</translation>
    </message>
    <message>
        <source>glibc 2.41 and later declare cospi, sinpi and, in newer versions, rsqrt, which the headers of CUDA 12 declare differently. Every compiler that uses the system&apos;s headers has this problem.</source>
        <translation>glibc 2.41 以降は cospi と sinpi を (さらに新しいバージョンでは rsqrt も) 宣言しますが、CUDA 12 のヘッダーでの宣言と異なります。システムのヘッダーを使うすべてのコンパイラーでこの問題が起こります。</translation>
    </message>
    <message>
        <source>The build mixes the two ways of compiling CUDA code: options for nvcc reach Clang, those for Clang reach GCC or nvcc, or nvcc does not get the options that it needs.</source>
        <translation>CUDA コードの 2 つのコンパイル方法が混在しています。nvcc 用のオプションが Clang に渡されているか、Clang 用のものが GCC や nvcc に渡されているか、nvcc に必要なオプションが渡されていません。</translation>
    </message>
    <message>
        <source>The compute capability given to configure is not one that this release can read. The compute capability is a number that describes the GPU, and is not the CUDA version.</source>
        <translation>configure に指定した Compute Capability を、このリリースは解釈できません。Compute Capability は GPU を表す番号で、CUDA のバージョンではありません。</translation>
    </message>
    <message>
        <source>Use a CUDA version that supports the GPU, or give ./configure the highest compute capability that your CUDA supports. If Clang rejects it, use a newer Clang, or nvcc.</source>
        <translation>その GPU に対応するバージョンの CUDA を使うか、手元の CUDA が対応する最も高い Compute Capability を ./configure に指定してください。Clang が受け付けない場合は、新しい Clang か nvcc を使ってください。</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-unused-command-line-argument and pass the same value to --host_copt, or build with --config=cuda_clang.</source>
        <translation>--copt=-Wno-unused-command-line-argument を追加して --host_copt にも同じ値を渡すか、--config=cuda_clang でビルドしてください。</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt), or add --copt=-DNDEBUG.</source>
        <translation>最適化ビルド (-c opt) にするか、--copt=-DNDEBUG を追加してください。</translation>
    </message>
    <message>
        <source>Set GCC_HOST_COMPILER_PATH to the real path of a gcc whose matching g++ is installed, drop flags of your own, check that TMPDIR is writable, and configure again.</source>
        <translation>GCC_HOST_COMPILER_PATH に、対応する g++ もインストールされている gcc の実体のパスを設定し、独自のフラグを外し、TMPDIR に書き込めることを確認して、configure をやり直してください。</translation>
    </message>
    <message>
        <source>The GPU kernels were compiled with different settings from the rest of the code (C++ standard, C++ ABI or host compiler), so the two do not link.</source>
        <translation>GPU カーネルが他のコードと異なる設定 (C++ 規格、C++ ABI、またはホストコンパイラー) でコンパイルされたため、両者をリンクできません。</translation>
    </message>
    <message>
        <source>Drop your own -std flags (and --config=c++17), and use one GCC for both (GCC_HOST_COMPILER_PATH). If the compilers must differ, for example with ROCm&apos;s hipcc, add -D_GLIBCXX_USE_CXX11_ABI=0 as --cxxopt and --host_cxxopt. Then run bazel clean and build again.</source>
        <translation>独自の -std フラグ (と --config=c++17) を外し、両方に同じ GCC を使ってください (GCC_HOST_COMPILER_PATH)。ROCm の hipcc など、別のコンパイラーを使う必要がある場合は、--cxxopt と --host_cxxopt で -D_GLIBCXX_USE_CXX11_ABI=0 を追加してください。その後、bazel clean を実行して再ビルドしてください。</translation>
    </message>
    <message>
        <source>The cuBLAS headers are from a different CUDA version than the rest of the toolkit. Usually an older package left them in /usr/include.</source>
        <translation>cuBLAS のヘッダーが、ツールキットの他の部分と異なるバージョンの CUDA のものです。多くの場合、古いパッケージのヘッダーが /usr/include に残っています。</translation>
    </message>
    <message>
        <source>Use the latest updates of the CUDA and cuDNN versions that the release was tested with, and keep other versions out of PATH and /usr/include. If you already use them, or are building a branch, update to a release tag that is made for your CUDA version.</source>
        <translation>リリースのテストに使われたバージョンの CUDA と cuDNN の最新アップデートを使い、他のバージョンは PATH と /usr/include から外してください。すでにそうしている場合や、ブランチをビルドしている場合は、手元の CUDA のバージョンに対応したリリースタグに更新してください。</translation>
    </message>
    <message>
        <source>The linker does not find libcuda.so.1, the library of the NVIDIA driver, which is common in a container or on a machine without a GPU.</source>
        <translation>リンカーが NVIDIA ドライバーのライブラリ libcuda.so.1 を見つけられません。コンテナー内や GPU のないマシンでよく起こります。</translation>
    </message>
    <message>
        <source>nvcc&apos;s code calls an internal function of the CUDA runtime that is not linked. TensorFlow&apos;s stub for that library lacks it, which happens in debug builds with NCCL, or the runtime is older than nvcc.</source>
        <translation>nvcc のコードが、リンクされていない CUDA ランタイムの内部関数を呼び出しています。TensorFlow のそのライブラリ用のスタブに関数がない (NCCL 付きのデバッグビルドで起こります) か、ランタイムが nvcc より古いものです。</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt), build with --config=nonccl, or update the source. Keep one CUDA toolkit, of the release&apos;s tested version, and run bazel clean --expunge after changing it.</source>
        <translation>最適化ビルド (-c opt) にするか、--config=nonccl でビルドするか、ソースを更新してください。CUDA ツールキットはリリースのテストに使われたバージョンを 1 つだけ残し、変更したら bazel clean --expunge を実行してください。</translation>
    </message>
    <message>
        <source>The source calls a function that TensorFlow&apos;s stub library for this CUDA or cuDNN version lacks. Most often that version is too old for the release; otherwise the revision was broken.</source>
        <translation>ソースが呼び出す関数が、このバージョンの CUDA または cuDNN 用の TensorFlow のスタブライブラリにありません。多くの場合、そのバージョンがリリースには古すぎます。そうでなければ、リビジョンが壊れています。</translation>
    </message>
    <message>
        <source>The linker or loader does not find a CUDA library, or finds a version that does not match the headers.</source>
        <translation>リンカーかローダーが CUDA ライブラリを見つけられないか、見つけたもののバージョンがヘッダーと一致しません。</translation>
    </message>
    <message>
        <source>Add the toolkit&apos;s lib64 folder, and cuDNN&apos;s, to a new file in /etc/ld.so.conf.d and run ldconfig, or to LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH. Keep one CUDA and cuDNN, in the release&apos;s tested versions. From 1.14 TensorFlow links its own stub libraries for them, so the revision may be faulty: build a release tag.</source>
        <translation>ツールキットと cuDNN の lib64 フォルダーを、/etc/ld.so.conf.d の新しいファイルに書いて ldconfig を実行するか、LD_LIBRARY_PATH に追加して --action_env=LD_LIBRARY_PATH でビルドしてください。CUDA と cuDNN は、リリースのテストに使われたバージョンを 1 つずつだけ残してください。1.14 以降の TensorFlow は独自のスタブライブラリをリンクするため、リビジョンの不具合の可能性もあります。その場合はリリースタグをビルドしてください。</translation>
    </message>
    <message>
        <source>Use exactly the CUDA and cuDNN versions that the release was tested with (for CUDA 10.1, that is Update 2), or build a release that is made for your versions.</source>
        <translation>リリースのテストに使われたものとまったく同じバージョンの CUDA と cuDNN (CUDA 10.1 では Update 2) を使うか、手元のバージョンに対応したリリースをビルドしてください。</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s GPU kernel generator fails. Most often it cannot compile for one of the listed GPUs because that GPU is very old or very new, or it does not suit this CUDA or ROCm.</source>
        <translation>TensorFlow の GPU カーネルジェネレーターが失敗しています。多くの場合、指定した GPU のどれかが古すぎるか新しすぎてコンパイルできないか、ジェネレーターがこの CUDA または ROCm に合っていません。</translation>
    </message>
    <message>
        <source>Answer no to MPI, verbs and GDR in ./configure, and drop their --config flags; a single machine needs none of them. To keep them, build a later release, with their development packages installed (libopenmpi-dev, libibverbs-dev, librdmacm-dev).</source>
        <translation>./configure で MPI、verbs、GDR に no と答え、それらの --config フラグを外してください。マシンが 1 台ならどれも不要です。使う場合は、開発用パッケージ (libopenmpi-dev、libibverbs-dev、librdmacm-dev) をインストールして、より新しいリリースをビルドしてください。</translation>
    </message>
    <message>
        <source>The bundled jemalloc does not suit this system, for example with kernels before 2.6.38.</source>
        <translation>同梱の jemalloc がこのシステムに合いません。2.6.38 より前のカーネルなどで起こります。</translation>
    </message>
    <message>
        <source>The bundled AWS library lacks its platform-specific files in this build: its build file lists them only for some processors, such as x86-64.</source>
        <translation>このビルドでは、同梱の AWS ライブラリにプラットフォーム固有のファイルがありません。ビルドファイルには、x86-64 など一部のプロセッサー用のものしか記載されていません。</translation>
    </message>
    <message>
        <source>XNNPACK or its cpuinfo library does not support this processor, or does not recognise the processor name that it was given.</source>
        <translation>XNNPACK またはその cpuinfo ライブラリが、このプロセッサーに対応していないか、渡されたプロセッサー名を認識できません。</translation>
    </message>
    <message>
        <source>Use a newer release, whose XNNPACK is fixed, and GCC 10 or later without -march or -mfpu flags of your own. Or leave XNNPACK out (--define=tflite_with_xnnpack=false; in CMake, -DTFLITE_ENABLE_XNNPACK=OFF).</source>
        <translation>XNNPACK が修正された新しいリリースと GCC 10 以降を使い、独自の -march や -mfpu フラグは付けないでください。または、XNNPACK を除外してください (--define=tflite_with_xnnpack=false、CMake では -DTFLITE_ENABLE_XNNPACK=OFF)。</translation>
    </message>
    <message>
        <source>The compiler is given “{flag}”, which is not a valid flag. It is mistyped, is meant for Windows, or is several flags joined together.</source>
        <translation>コンパイラーに渡された「{flag}」は無効なフラグです。入力ミスか、Windows 用のフラグか、複数のフラグがつながっています。</translation>
    </message>
    <message>
        <source>This compiler cannot work out what “native” means: it is a cross compiler, or cannot detect this processor, for example with old GCCs on ARM and s390x, or on RISC-V.</source>
        <translation>このコンパイラーは「native」が何を指すか判定できません。クロスコンパイラーであるか、このプロセッサーを検出できません。ARM や s390x の古い GCC、RISC-V などで起こります。</translation>
    </message>
    <message>
        <source>XNNPACK compiles kernels for {set}, an instruction set that this compiler is too old to support.</source>
        <translation>XNNPACK は命令セット {set} 用のカーネルをコンパイルしますが、このコンパイラーは古いため対応していません。</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_{set}=false, or use a newer compiler (GCC 13 and Clang 16 support all of these instruction sets). In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>--define=xnn_enable_{set}=false を追加するか、新しいコンパイラーを使ってください (GCC 13 と Clang 16 は、これらの命令セットすべてに対応しています)。CMake では -DTFLITE_ENABLE_XNNPACK=OFF を追加してください。</translation>
    </message>
    <message>
        <source>XNNPACK compiles kernels for AMX, an instruction set that this compiler is too old to support.</source>
        <translation>XNNPACK は命令セット AMX 用のカーネルをコンパイルしますが、このコンパイラーは古いため対応していません。</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_avx512amx=false, or use a newer compiler (GCC 13 and Clang 16 support AMX). In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>--define=xnn_enable_avx512amx=false を追加するか、新しいコンパイラーを使ってください (GCC 13 と Clang 16 は AMX に対応しています)。CMake では -DTFLITE_ENABLE_XNNPACK=OFF を追加してください。</translation>
    </message>
    <message>
        <source>{flag} is meant for a different processor family from the one that this compiler builds for. 64-bit ARM accepts neither x86 flags nor 32-bit ARM flags.</source>
        <translation>{flag} は、このコンパイラーの対象とは別の系統のプロセッサー用です。64 ビット ARM では、x86 のフラグも 32 ビット ARM のフラグも使えません。</translation>
    </message>
    <message>
        <source>The flags, the compiler and the libraries disagree about floating point on 32-bit ARM: whether to use the hard or the soft ABI, or which FPU to use.</source>
        <translation>32 ビット ARM の浮動小数点の扱い (hard と soft のどちらの ABI か、どの FPU を使うか) が、フラグ、コンパイラー、ライブラリの間で一致していません。</translation>
    </message>
    <message>
        <source>The assembly code of AWS&apos;s checksum library does not compile without optimisation, for example in a debug build.</source>
        <translation>AWS のチェックサムライブラリのアセンブリコードは、デバッグビルドなど、最適化なしではコンパイルできません。</translation>
    </message>
    <message>
        <source>This vector code compiles only with optimisation, and the build has none, for example with -c dbg or -O0.</source>
        <translation>このベクトル演算のコードは最適化ありでしかコンパイルできませんが、-c dbg や -O0 などのため、このビルドは最適化なしです。</translation>
    </message>
    <message>
        <source>Hand-written assembly, such as gemmlowp&apos;s on ARM, needs more registers than these flags leave free.</source>
        <translation>ARM 用の gemmlowp などの手書きのアセンブリには、このフラグで使える数より多くのレジスターが必要です。</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) with --copt=-fomit-frame-pointer and, on 32-bit ARM, --copt=-marm. If the error persists, add --copt=-DTENSORFLOW_DISABLE_META or use another compiler version.</source>
        <translation>--copt=-fomit-frame-pointer を付け、32 ビット ARM では --copt=-marm も付けて、最適化ビルド (-c opt) にしてください。エラーが続く場合は、--copt=-DTENSORFLOW_DISABLE_META を追加するか、別のバージョンのコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>Code for another processor family, most often x86, is compiled: this revision does not support this processor, or the build mistakes it for another.</source>
        <translation>別の系統のプロセッサー (多くは x86) 用のコードがコンパイルされています。このリビジョンがこのプロセッサーに対応していないか、ビルドが別のものと誤認しています。</translation>
    </message>
    <message>
        <source>Install newer binutils, and check that the compiler runs that assembler, not /usr/bin/as. Or turn on fewer instruction sets than -march=native does; on 32-bit ARM, name the right ones (-march=armv7-a -mfpu=neon-vfpv4). For a file of XNNPACK, turn its instruction set off, for example with --define=xnn_enable_avxvnni=false.</source>
        <translation>新しい binutils をインストールし、コンパイラーが /usr/bin/as ではなくそのアセンブラーを実行することを確認してください。または、有効にする命令セットを -march=native より減らしてください。32 ビット ARM では正しいものを指定します (-march=armv7-a -mfpu=neon-vfpv4)。XNNPACK のファイルの場合は、--define=xnn_enable_avxvnni=false などでその命令セットをオフにしてください。</translation>
    </message>
    <message>
        <source>The source assumes that 32-bit ARM means a mobile device, and leaves some code out.</source>
        <translation>ソースが 32 ビット ARM をモバイル端末とみなし、一部のコードを除外しています。</translation>
    </message>
    <message>
        <source>The code assumes that char is signed, as it is on x86. On ARM, POWER and s390x it is unsigned.</source>
        <translation>コードは、x86 と同じく char が符号付きであることを前提としています。ARM、POWER、s390x では符号なしです。</translation>
    </message>
    <message>
        <source>Add --copt=-fsigned-char and pass the same value to --host_copt, or use a newer revision.</source>
        <translation>--copt=-fsigned-char を追加して --host_copt にも同じ値を渡すか、新しいリビジョンを使ってください。</translation>
    </message>
    <message>
        <source>The bundled BoringSSL does not support this processor. That applies to s390x and, in newer releases, to POWER.</source>
        <translation>同梱の BoringSSL はこのプロセッサーに対応していません。s390x と、新しいリリースでは POWER が該当します。</translation>
    </message>
    <message>
        <source>Install OpenSSL&apos;s headers and set TF_SYSTEM_LIBS=boringssl. In old releases that lack this choice, turn off what needs it (Google Cloud, AWS, Kafka); if it is still compiled, this revision pulls it in by mistake, so update or remove that dependency. Or add the processor to BoringSSL&apos;s base.h.</source>
        <translation>OpenSSL のヘッダーをインストールし、TF_SYSTEM_LIBS=boringssl を設定してください。これを選べない古いリリースでは、BoringSSL を必要とする機能 (Google Cloud、AWS、Kafka) をオフにしてください。それでもコンパイルされる場合は、このリビジョンが誤って取り込んでいるので、更新するか、その依存関係を削除してください。または、BoringSSL の base.h にこのプロセッサーを追加してください。</translation>
    </message>
    <message>
        <source>Use GCC 5 or later (7 for AVX-512), or build without the AVX flags and -march=native. For AVX and AVX2, -fabi-version=6 as --cxxopt and --host_cxxopt also works.</source>
        <translation>GCC 5 以降 (AVX-512 には 7 以降) を使うか、AVX のフラグと -march=native なしでビルドしてください。AVX と AVX2 なら、--cxxopt と --host_cxxopt で -fabi-version=6 を指定しても解決します。</translation>
    </message>
    <message>
        <source>Add --copt=-march=armv8-a+crypto and pass the same value to --host_copt, or use a newer release.</source>
        <translation>--copt=-march=armv8-a+crypto を追加して --host_copt にも同じ値を渡すか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>Use a newer revision or another release tag, and a newer compiler. To build this revision, turn on fewer instruction sets: leave out -march=native, -mavx2 or the -mcpu flag.</source>
        <translation>新しいリビジョンか別のリリースタグと、新しいコンパイラーを使ってください。このリビジョンをビルドするには、-march=native、-mavx2、-mcpu フラグを外して、有効にする命令セットを減らしてください。</translation>
    </message>
    <message>
        <source>Add --copt=-DPNG_ARM_NEON_OPT=0 (on POWER, -DPNG_POWERPC_VSX_OPT=0) and pass the same value to --host_copt, or use a newer release.</source>
        <translation>--copt=-DPNG_ARM_NEON_OPT=0 (POWER では -DPNG_POWERPC_VSX_OPT=0) を追加して --host_copt にも同じ値を渡すか、新しいリリースを使ってください。</translation>
    </message>
    <message>
        <source>The file uses a standard name without including its header. Other compilers bring that header in indirectly, and this one does not: GCC 11 stopped doing so for &lt;limits&gt;, and GCC 13 for &lt;cstdint&gt;.</source>
        <translation>ファイルが、ヘッダーをインクルードせずに標準ライブラリの名前を使っています。他のコンパイラーはそのヘッダーを間接的に取り込みますが、このコンパイラーは取り込みません。&lt;limits&gt; は GCC 11 から、&lt;cstdint&gt; は GCC 13 から取り込まれなくなりました。</translation>
    </message>
    <message>
        <source>Remove any -std= flag or --config=c++17 of your own. Otherwise use the compiler that the release was tested with, or name its standard (--cxxopt=-std=c++14 before 2.10, --conlyopt=-std=gnu17) and give the same standard for the host tools.</source>
        <translation>独自の -std= フラグや --config=c++17 があれば削除してください。なければ、リリースのテストに使われたコンパイラーを使うか、その規格 (2.10 より前では --cxxopt=-std=c++14、--conlyopt=-std=gnu17) を指定し、ホスト用のツールにも同じ規格を指定してください。</translation>
    </message>
    <message>
        <source>Use -std=gnu11 in place of -std=c99 or c11 (--conlyopt=-std=gnu11), and add --copt=-D_GNU_SOURCE. For S_IREAD and S_IWRITE, --copt=-DS_IREAD=S_IRUSR --copt=-DS_IWRITE=S_IWUSR also works.</source>
        <translation>-std=c99 や c11 の代わりに -std=gnu11 を使い (--conlyopt=-std=gnu11)、--copt=-D_GNU_SOURCE を追加してください。S_IREAD と S_IWRITE については、--copt=-DS_IREAD=S_IRUSR --copt=-DS_IWRITE=S_IWUSR でも解決します。</translation>
    </message>
    <message>
        <source>This compiler rejects code that older ones accepted ({warning}).</source>
        <translation>古いコンパイラーでは通ったコードを、このコンパイラーは受け付けません ({warning})。</translation>
    </message>
    <message>
        <source>Use the compiler version that the release was tested with, or add --copt=-Wno-{warning} and pass the same value to --host_copt.</source>
        <translation>リリースのテストに使われたバージョンのコンパイラーを使うか、--copt=-Wno-{warning} を追加して --host_copt にも同じ値を渡してください。</translation>
    </message>
    <message>
        <source>The C++ library of this GCC, which Clang uses too, is newer than the code and rejects code that older versions accepted.</source>
        <translation>この GCC の C++ ライブラリ (Clang もこれを使います) はコードより新しく、古いバージョンでは通ったコードを受け付けません。</translation>
    </message>
    <message>
        <source>The flag -mfpmath=both (or 387) makes float_t a long double, and this code assumes that it is a float.</source>
        <translation>-mfpmath=both (または 387) フラグを付けると float_t が long double になりますが、このコードは float であることを前提としています。</translation>
    </message>
    <message>
        <source>A flag such as -DEIGEN_USE_MKL_ALL or -DMKL_ILP64 makes Eigen call an external BLAS library, which does not work with TensorFlow&apos;s copy of Eigen.</source>
        <translation>-DEIGEN_USE_MKL_ALL や -DMKL_ILP64 などのフラグを付けると Eigen が外部の BLAS ライブラリを呼び出しますが、TensorFlow に同梱の Eigen ではこれは動作しません。</translation>
    </message>
    <message>
        <source>The system&apos;s glibc is newer than this code supports. For example, from glibc 2.34, SIGSTKSZ is no longer a constant.</source>
        <translation>システムの glibc が、このコードの対応範囲より新しいものです。たとえば glibc 2.34 以降では、SIGSTKSZ は定数ではありません。</translation>
    </message>
    <message>
        <source>Add --copt=-D__STDC_FORMAT_MACROS and pass the same value to --host_copt, or use a newer revision.</source>
        <translation>--copt=-D__STDC_FORMAT_MACROS を追加して --host_copt にも同じ値を渡すか、新しいリビジョンを使ってください。</translation>
    </message>
    <message>
        <source>Build in a container of a newer distribution, or install newer kernel headers. Otherwise patch the file so that it does not use that name, or use another TensorFlow release.</source>
        <translation>新しいディストリビューションのコンテナーでビルドするか、新しいカーネルヘッダーをインストールしてください。できない場合は、その名前を使わないようファイルにパッチを当てるか、別の TensorFlow リリースを使ってください。</translation>
    </message>
    <message>
        <source>The code needs glibc, and this system has another C library, such as musl on Alpine.</source>
        <translation>このコードには glibc が必要ですが、このシステムの C ライブラリは別のもの (Alpine の musl など) です。</translation>
    </message>
    <message>
        <source>Generated code does not fit the protobuf or FlatBuffers headers that the compiler found: they are from a different version, or a system macro clashes with its names.</source>
        <translation>生成されたコードが、コンパイラーの見つけた protobuf または FlatBuffers のヘッダーと合いません。ヘッダーのバージョンが異なるか、システムのマクロと名前が衝突しています。</translation>
    </message>
    <message>
        <source>Use exactly the version that this release bundles, for generator and headers alike. Take other copies (/usr/local, Conda, TF_SYSTEM_LIBS) off the paths, and build from scratch.</source>
        <translation>ジェネレーターもヘッダーも、このリリースに同梱のものとまったく同じバージョンを使ってください。他のもの (/usr/local、Conda、TF_SYSTEM_LIBS) はパスから外し、最初からビルドしてください。</translation>
    </message>
    <message>
        <source>The code assumes that Abseil&apos;s string_view is the standard one, which is true only when everything is compiled as C++17 with the bundled Abseil.</source>
        <translation>コードは Abseil の string_view が標準のものと同じであることを前提としていますが、そうなるのは、同梱の Abseil を使ってすべてを C++17 でコンパイルした場合だけです。</translation>
    </message>
    <message>
        <source>From 2.10, give -std=c++17 as both --cxxopt and --host_cxxopt, and do not use an Abseil from the system or Conda. Before 2.10, remove any -std= flag of your own. Otherwise update to a newer commit or a release tag.</source>
        <translation>2.10 以降では、--cxxopt と --host_cxxopt の両方に -std=c++17 を指定し、システムや Conda の Abseil は使わないでください。2.10 より前では、独自の -std= フラグを削除してください。それ以外の場合は、新しいコミットかリリースタグに更新してください。</translation>
    </message>
    <message>
        <source>Generated code cannot find {header}. Most often protobuf or gRPC is taken from the system (TF_SYSTEM_LIBS), and its headers are in a folder that the compiler does not search, or are from a different version.</source>
        <translation>生成されたコードが {header} を見つけられません。多くの場合、システムの protobuf か gRPC を使っており (TF_SYSTEM_LIBS)、そのヘッダーがコンパイラーの探さないフォルダーにあるか、バージョンが異なります。</translation>
    </message>
    <message>
        <source>Bazel did not give the compiler {header}: the rule lacks that dependency, which happens in a broken revision or an add-on for another release, or the output is stale.</source>
        <translation>Bazel がコンパイラーに {header} を渡していません。ルールにその依存関係が欠けている (壊れたリビジョンや、別のリリース用のアドオンで起こります) か、出力が古くなっています。</translation>
    </message>
    <message>
        <source>Update to a newer commit or check out a release tag, run bazel clean --expunge, and build with the Bazel version that it requires, and without TF_SYSTEM_LIBS. Or add the header&apos;s library to the rule&apos;s deps; --spawn_strategy=standalone may work around that.</source>
        <translation>新しいコミットに更新するかリリースタグをチェックアウトし、bazel clean --expunge の後、TF_SYSTEM_LIBS なしで、それが要求するバージョンの Bazel でビルドしてください。または、ヘッダーを含むライブラリをルールの deps に追加してください。--spawn_strategy=standalone で回避できることもあります。</translation>
    </message>
    <message>
        <source>The build runs the compiler {path}, which is not on this machine. It was removed since configure ran, or a release --config in .bazelrc refers to it. Those configurations are meant for TensorFlow&apos;s own build image.</source>
        <translation>ビルドがコンパイラー {path} を実行しようとしていますが、このマシンにはありません。configure の後に削除されたか、.bazelrc の release 用の --config が参照しています。これらの構成は TensorFlow 自身のビルド用イメージ向けです。</translation>
    </message>
    <message>
        <source>The C++ compiler is not installed, or the gcc that the build runs cannot find its C or C++ compiler program (cc1, cc1plus).</source>
        <translation>C++ コンパイラーがインストールされていないか、ビルドが実行する gcc が C または C++ のコンパイラー本体 (cc1、cc1plus) を見つけられません。</translation>
    </message>
    <message>
        <source>The build cannot find {program}, a part of binutils. It looks in the compiler&apos;s folder, which fails with a GCC outside /usr/bin.</source>
        <translation>binutils の一部である {program} が見つかりません。ビルドはコンパイラーのフォルダーを探すため、/usr/bin の外にある GCC では失敗します。</translation>
    </message>
    <message>
        <source>Install binutils, and link as, ar, ld and nm into the folder that holds that gcc (ln -s /usr/bin/{program} FOLDER). Or correct the tool_path lines in the toolchain&apos;s CROSSTOOL file. A fetched compiler includes its own binutils.</source>
        <translation>binutils をインストールし、その gcc のあるフォルダーに as、ar、ld、nm へのリンクを作成してください (ln -s /usr/bin/{program} FOLDER)。または、ツールチェーンの CROSSTOOL ファイルの tool_path の行を修正してください。取得したコンパイラーには binutils が付属します。</translation>
    </message>
    <message>
        <source>Bazel mistook the ccache wrapper for the compiler.</source>
        <translation>Bazel が ccache のラッパーをコンパイラーと誤認しました。</translation>
    </message>
    <message>
        <source>The compiler itself ran an instruction that this CPU does not have: it, or its GMP or MPFR library, was built for another processor. If the crash happens in a different file each time, the hardware is unstable.</source>
        <translation>コンパイラー自体が、この CPU にない命令を実行しました。コンパイラーか、その GMP または MPFR ライブラリが別のプロセッサー向けにビルドされています。クラッシュするファイルが毎回異なる場合は、ハードウェアが不安定です。</translation>
    </message>
    <message>
        <source>A bug in some older versions of GCC, such as 6, makes it crash on Eigen&apos;s vector code when AVX or AVX-512 is on, for example with -march=native.</source>
        <translation>GCC 6 など一部の古い GCC には、-march=native などで AVX や AVX-512 を有効にすると、Eigen のベクトル演算のコードでクラッシュするバグがあります。</translation>
    </message>
    <message>
        <source>nvcc crashed on this code. That is a bug in this CUDA version. The release candidate of CUDA 8.0, for example, has it.</source>
        <translation>nvcc がこのコードでクラッシュしました。このバージョンの CUDA のバグです。たとえば CUDA 8.0 のリリース候補版にこのバグがあります。</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, after bazel clean --expunge. If a release fails this way, build with its tested compiler and no flags of your own.</source>
        <translation>bazel clean --expunge の後、リリースタグか新しいコミットを使ってください。リリースでこのように失敗する場合は、独自のフラグを付けずに、テストに使われたコンパイラーでビルドしてください。</translation>
    </message>
    <message>
        <source>The compiler or linker stopped because of an internal bug, which this code and these flags trigger in this version.</source>
        <translation>コンパイラーかリンカーが内部のバグで停止しました。このバージョンでは、このコードとフラグの組み合わせでバグが起こります。</translation>
    </message>
    <message>
        <source>Use another version of that tool, preferably a newer one or the one that the release was tested with, or a later TensorFlow. Until then, building with -c opt and without -march, -mfpu and -O3 flags often avoids the bug.</source>
        <translation>そのツールの別のバージョン (できれば新しいものか、リリースのテストに使われたもの) か、より新しい TensorFlow を使ってください。当面は、-march、-mfpu、-O3 フラグを外して -c opt でビルドすると、多くの場合バグを回避できます。</translation>
    </message>
    <message>
        <source>The compiler or linker crashed. If it crashes in a different place each time, memory is short or faulty, or the processor is unstable. If it always crashes in the same place, that version has a bug.</source>
        <translation>コンパイラーかリンカーがクラッシュしました。クラッシュする場所が毎回異なる場合は、メモリの不足か故障、またはプロセッサーが不安定なことが原因です。いつも同じ場所なら、そのバージョンのバグです。</translation>
    </message>
    <message>
        <source>The compiler rejects code in a bundled library or a standard header. On a development branch the revision is often broken; otherwise the compiler is newer or older than the code supports.</source>
        <translation>コンパイラーが、同梱のライブラリか標準ヘッダーのコードを受け付けません。開発ブランチではリビジョンが壊れていることがよくあります。そうでなければ、コンパイラーがコードの対応範囲より新しいか古いものです。</translation>
    </message>
    <message>
        <source>A program or library was built for a different processor architecture, such as a prebuilt 64-bit x86 tool on a 32-bit or ARM system. Or the file is not a program at all, because a wrong path was given or its download failed.</source>
        <translation>プログラムかライブラリが、別のプロセッサーアーキテクチャ向けにビルドされています (32 ビットや ARM のシステムで、ビルド済みの 64 ビット x86 用ツールを使う場合など)。または、パスの誤りやダウンロードの失敗により、ファイルがそもそもプログラムではありません。</translation>
    </message>
    <message>
        <source>Check it with the file command. Replace it with one for this machine or build on a 64-bit x86 system; if it is not a program, give ./configure the right path, such as /usr/bin/g++. When cross-compiling, keep the host&apos;s compiler apart from the target&apos;s.</source>
        <translation>file コマンドで確認してください。このマシン用のものに置き換えるか、64 ビット x86 のシステムでビルドしてください。プログラムでない場合は、/usr/bin/g++ などの正しいパスを ./configure に指定してください。クロスコンパイルでは、ホスト用とターゲット用のコンパイラーを分けてください。</translation>
    </message>
    <message>
        <source>A build script uses an option that this system&apos;s version of a tool lacks. That is common with BusyBox and with very old tools.</source>
        <translation>ビルドスクリプトが、このシステムのツールにないオプションを使っています。BusyBox や非常に古いツールでよく起こります。</translation>
    </message>
    <message>
        <source>Install the current GNU version of that tool (coreutils, findutils, sed, tar, patch), and put it first on PATH.</source>
        <translation>そのツール (coreutils、findutils、sed、tar、patch) の最新の GNU 版をインストールし、PATH の先頭に置いてください。</translation>
    </message>
    <message>
        <source>A prebuilt program cannot start, because its loader or interpreter is not on this system. That happens on Alpine and NixOS, and when 32-bit libraries are missing.</source>
        <translation>ローダーかインタープリターがこのシステムにないため、ビルド済みのプログラムを起動できません。Alpine や NixOS の場合や、32 ビットのライブラリがない場合に起こります。</translation>
    </message>
    <message>
        <source>Check the program with the file command and install the loader that it shows, or build in a container of a distribution that has glibc.</source>
        <translation>file コマンドでプログラムを確認し、表示されたローダーをインストールするか、glibc のあるディストリビューションのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>The compiler found headers from a different protobuf version than the one that generated the code.</source>
        <translation>コンパイラーが、コードを生成したものとは異なるバージョンの protobuf のヘッダーを見つけました。</translation>
    </message>
    <message>
        <source>Take the other protobuf off the include path (libprotobuf-dev, /usr/local/include, a Conda environment, CPATH), and build again from scratch. Outside Bazel, use the protobuf that TensorFlow pins, and generate all .pb.h files with it; for the Makefile&apos;s examples, finish the Makefile build first.</source>
        <translation>もう一方の protobuf (libprotobuf-dev、/usr/local/include、Conda 環境、CPATH) をインクルードパスから外し、最初からビルドし直してください。Bazel の外では、TensorFlow が指定する protobuf を使い、すべての .pb.h ファイルをそれで生成してください。Makefile のサンプルでは、先に Makefile のビルドを完了させてください。</translation>
    </message>
    <message>
        <source>The bundled ICU is compiled against the system&apos;s ICU headers, which are from a different version. The cross toolchains for ARM put /usr/include on the path.</source>
        <translation>同梱の ICU が、バージョンの異なるシステムの ICU ヘッダーでコンパイルされています。ARM 用のクロスツールチェーンは /usr/include をパスに追加します。</translation>
    </message>
    <message>
        <source>Deactivate Conda, unset CPATH and CPLUS_INCLUDE_PATH, drop -I flags of your own and TF_SYSTEM_LIBS, and build again from scratch. If the header is still found (it is in /usr/local/include, or belongs to pybind11 or OpenSSL), build in a container, or uninstall its development package or your own copy while you build.</source>
        <translation>Conda を無効にし、CPATH と CPLUS_INCLUDE_PATH の設定を解除し、独自の -I フラグと TF_SYSTEM_LIBS を外して、最初からビルドし直してください。それでもヘッダーが見つかってしまう場合 (/usr/local/include にあるか、pybind11 や OpenSSL のものの場合) は、コンテナーでビルドするか、その開発用パッケージや自分で入れたものをビルドの間アンインストールしてください。</translation>
    </message>
    <message>
        <source>Clang cannot find the standard library&apos;s headers. It takes them from the newest GCC installed, whose C++ part may not be installed.</source>
        <translation>Clang が標準ライブラリのヘッダーを見つけられません。Clang はインストール済みの最新の GCC のヘッダーを使いますが、その C++ 部分がインストールされていない可能性があります。</translation>
    </message>
    <message>
        <source>The build files do not give the compiler {header}. Usually this revision is broken, for example after an update of LLVM or another bundled library, or the option or target is not maintained in it.</source>
        <translation>ビルドファイルがコンパイラーに {header} を渡していません。多くの場合、LLVM など同梱のライブラリの更新などでこのリビジョンが壊れているか、そのオプションや Bazel ターゲットが保守されていません。</translation>
    </message>
    <message>
        <source>Build a release tag or a later commit with the Bazel version that it requires, after bazel clean --expunge. If you changed the source, add the header&apos;s library to the rule&apos;s deps; if it belongs to a system library, install its development package.</source>
        <translation>bazel clean --expunge の後、リリースタグか新しいコミットを、それが要求するバージョンの Bazel でビルドしてください。ソースを変更した場合は、ヘッダーを含むライブラリをルールの deps に追加してください。システムライブラリのヘッダーなら、開発用パッケージをインストールしてください。</translation>
    </message>
    <message>
        <source>SWIG is not the version that the release or its Python needs, or it cannot find its own library files.</source>
        <translation>SWIG のバージョンがリリースやその Python に必要なものと異なるか、SWIG が自身のライブラリファイルを見つけられません。</translation>
    </message>
    <message>
        <source>The step that generates the Python API could not import the new TensorFlow. Usually a Python package is missing or has the wrong version, or another TensorFlow is installed.</source>
        <translation>Python API を生成するステップが、新しい TensorFlow をインポートできませんでした。多くの場合、Python パッケージが足りないかバージョンが違う、または別の TensorFlow がインストールされています。</translation>
    </message>
    <message>
        <source>A code generator that the build compiled fails to run. Bazel starts it with an empty environment, so it often cannot find the libraries of a compiler or CUDA outside /usr.</source>
        <translation>ビルド中にコンパイルしたコードジェネレーターを実行できません。Bazel は環境変数なしでこれを起動するため、/usr の外にあるコンパイラーや CUDA のライブラリが見つからないことがよくあります。</translation>
    </message>
    <message>
        <source>Bazel could not create the symbolic links to the package&apos;s files. Old versions refuse a file name with a space, as some Python packages have, and some file systems do not support links.</source>
        <translation>Bazel がパッケージのファイルへのシンボリックリンクを作成できませんでした。古いバージョンは、一部の Python パッケージにあるような空白を含むファイル名を受け付けません。また、リンクに対応していないファイルシステムもあります。</translation>
    </message>
    <message>
        <source>Install a JDK from the same period as this Bazel and set JAVA_HOME, use the Bazel version that the release requires, and build with fewer jobs.</source>
        <translation>この Bazel と同時期の JDK をインストールして JAVA_HOME を設定し、リリースが要求するバージョンの Bazel を使って、ジョブ数を減らしてビルドしてください。</translation>
    </message>
    <message>
        <source>Link with another linker: install lld and add --linkopt=-fuse-ld=lld, or add --linkopt=-fuse-ld=bfd. To stay with gold, use newer binutils or a smaller N in --linkopt=-Wl,--stub-group-size=N, and make an optimised build.</source>
        <translation>別のリンカーを使ってください。lld をインストールして --linkopt=-fuse-ld=lld を追加するか、--linkopt=-fuse-ld=bfd を追加します。gold を使い続けるには、新しい binutils を使うか --linkopt=-Wl,--stub-group-size=N の N を小さくして、最適化ビルドにしてください。</translation>
    </message>
    <message>
        <source>The library grew past what 32-bit relocations can address, which happens with full debug information or many GPU architectures.</source>
        <translation>ライブラリが、32 ビットの再配置で扱える大きさを超えました。完全なデバッグ情報がある場合や、GPU アーキテクチャが多い場合に起こります。</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) and add -g only for the files of interest with --per_file_copt, or list fewer compute capabilities.</source>
        <translation>最適化ビルド (-c opt) にして、必要なファイルにだけ --per_file_copt で -g を追加するか、Compute Capability を減らしてください。</translation>
    </message>
    <message>
        <source>The linker crashed because of a bug in the linker itself.</source>
        <translation>リンカーが、それ自体のバグでクラッシュしました。</translation>
    </message>
    <message>
        <source>Use another linker with --linkopt=-fuse-ld=bfd (or gold, or lld) and pass the same value to --host_linkopt, or install newer binutils. A fetched compiler includes its own binutils.</source>
        <translation>--linkopt=-fuse-ld=bfd (または gold、lld) で別のリンカーを指定して --host_linkopt にも同じ値を渡すか、新しい binutils をインストールしてください。取得したコンパイラーには binutils が付属します。</translation>
    </message>
    <message>
        <source>Install binutils with gold, or lld for Clang (a fetched compiler includes its own linker), then run bazel clean --expunge and configure again. If the linker is outside /usr/bin, link ld and ld.gold into the compiler&apos;s folder, or set GCC_HOST_COMPILER_PREFIX to its folder for CUDA. If GCC rejects -fuse-ld=lld, use Clang or GCC 9 or later.</source>
        <translation>gold を含む binutils か、Clang では lld をインストールし (取得したコンパイラーにはリンカーが付属します)、bazel clean --expunge の後に configure をやり直してください。リンカーが /usr/bin の外にある場合は、コンパイラーのフォルダーに ld と ld.gold へのリンクを作成するか、CUDA では GCC_HOST_COMPILER_PREFIX にそのフォルダーを設定してください。GCC が -fuse-ld=lld を受け付けない場合は、Clang か GCC 9 以降を使ってください。</translation>
    </message>
    <message>
        <source>Install current binutils, then run bazel clean --expunge and configure again. CUDA builds use the linker in /usr/bin even with a newer GCC: set GCC_HOST_COMPILER_PREFIX to the newer linker&apos;s folder, or in old releases change -B/usr/bin in third_party/gpus. A fetched compiler includes its own linker.</source>
        <translation>最新の binutils をインストールし、bazel clean --expunge の後に configure をやり直してください。CUDA のビルドは、新しい GCC でも /usr/bin のリンカーを使います。GCC_HOST_COMPILER_PREFIX に新しいリンカーのフォルダーを設定するか、古いリリースでは third_party/gpus の -B/usr/bin を変更してください。取得したコンパイラーにはリンカーが付属します。</translation>
    </message>
    <message>
        <source>If you added the option or a -fuse-ld flag, remove it. Otherwise install current binutils with gold, or lld for Clang (a fetched compiler includes its own linker), then run bazel clean --expunge and configure again. For a linker outside /usr/bin in a CUDA build, set GCC_HOST_COMPILER_PREFIX to its folder.</source>
        <translation>そのオプションや -fuse-ld フラグを自分で追加した場合は、削除してください。それ以外の場合は、gold を含む最新の binutils か、Clang では lld をインストールし (取得したコンパイラーにはリンカーが付属します)、bazel clean --expunge の後に configure をやり直してください。CUDA のビルドでリンカーが /usr/bin の外にある場合は、GCC_HOST_COMPILER_PREFIX にそのフォルダーを設定してください。</translation>
    </message>
    <message>
        <source>lld 17 and later reject a version script that lists a missing symbol, and this release&apos;s version scripts list such symbols.</source>
        <translation>lld 17 以降は、存在しないシンボルを含むバージョンスクリプトを受け付けませんが、このリリースのバージョンスクリプトにはそうしたシンボルがあります。</translation>
    </message>
    <message>
        <source>Add --linkopt=-Wl,--undefined-version and pass the same value to --host_linkopt, or use Clang and lld 16.</source>
        <translation>--linkopt=-Wl,--undefined-version を追加して --host_linkopt にも同じ値を渡すか、Clang 16 と lld 16 を使ってください。</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires. Or write $(location LABEL) in place of the .lds label in linkopts, in tensorflow.bzl or the BUILD file that the error names.</source>
        <translation>リリースが要求するバージョンの Bazel を使ってください。または、tensorflow.bzl かエラーに示された BUILD ファイルで、linkopts の .lds ラベルを $(location LABEL) に書き換えてください。</translation>
    </message>
    <message>
        <source>GCC lacks its linker plugin, liblto_plugin.so, or the linker cannot load it. Usually the toolchain was copied or unpacked without its links, for example on a shared or Windows disk.</source>
        <translation>GCC のリンカープラグイン liblto_plugin.so がないか、リンカーがそれを読み込めません。多くの場合、共有ディスクや Windows のディスクなどに、ツールチェーンをリンクなしでコピーまたは展開したことが原因です。</translation>
    </message>
    <message>
        <source>Link-time optimisation fails: the linker or archiver lacks this compiler&apos;s plugin, or the code does not work with it.</source>
        <translation>リンク時最適化に失敗しています。リンカーかアーカイバーにこのコンパイラーのプラグインがないか、コードがリンク時最適化に対応していません。</translation>
    </message>
    <message>
        <source>Remove -flto from the flags, including any that the distribution&apos;s packaging adds, and build from scratch.</source>
        <translation>ディストリビューションのパッケージ作成で追加されるものも含めて、フラグから -flto を削除し、最初からビルドしてください。</translation>
    </message>
    <message>
        <source>Several linker flags were given as one, so the linker treats them all as the name of one library.</source>
        <translation>複数のリンカーフラグが 1 つにまとめて渡されたため、リンカーが全体を 1 つのライブラリ名として扱っています。</translation>
    </message>
    <message>
        <source>Conda&apos;s linker is used with the system&apos;s compiler or libraries, and does not find those libraries.</source>
        <translation>Conda のリンカーがシステムのコンパイラーやライブラリと一緒に使われており、それらのライブラリを見つけられません。</translation>
    </message>
    <message>
        <source>The link lacks the compiler&apos;s own start files or runtime library, or uses those of another compiler.</source>
        <translation>リンク時に、コンパイラー自身のスタートアップファイルやランタイムライブラリがないか、別のコンパイラーのものが使われています。</translation>
    </message>
    <message>
        <source>The compiler calls a helper function that is missing or hidden in libgcc. Either libgcc is older than the compiler, or it is not linked.</source>
        <translation>コンパイラーが呼び出すヘルパー関数が、libgcc にないか、非公開になっています。libgcc がコンパイラーより古いか、リンクされていません。</translation>
    </message>
    <message>
        <source>Install its development package. If it is installed, add its folder with --linkopt=-L and --host_linkopt=-L, and check that the folder has a file or link for the library whose name ends in .so, with no version.</source>
        <translation>その開発用パッケージをインストールしてください。インストール済みの場合は、--linkopt=-L と --host_linkopt=-L でフォルダーを追加し、名前がバージョンなしの .so で終わるそのライブラリのファイルかリンクがフォルダーにあることを確認してください。</translation>
    </message>
    <message>
        <source>The source declares a static constexpr member and never defines it. Before C++17 that links only in an optimised build, so it breaks debug builds.</source>
        <translation>ソースが static constexpr メンバーを宣言していますが、定義していません。C++17 より前では最適化ビルドでしかリンクできないため、デバッグビルドは失敗します。</translation>
    </message>
    <message>
        <source>Use an official Bazel binary, or build Bazel again with BAZEL_LINKOPTS=-static-libstdc++:-static-libgcc and BAZEL_LINKLIBS=-l%:libstdc++.a:-lm. Passing the newer GCC&apos;s lib64 with --action_env=LD_LIBRARY_PATH fixes only some steps.</source>
        <translation>公式の Bazel バイナリを使うか、BAZEL_LINKOPTS=-static-libstdc++:-static-libgcc と BAZEL_LINKLIBS=-l%:libstdc++.a:-lm を設定して Bazel をビルドし直してください。新しい GCC の lib64 を --action_env=LD_LIBRARY_PATH で渡しても、一部のステップしか直りません。</translation>
    </message>
    <message>
        <source>Conda&apos;s libstdc++ is loaded, and is older than the libstdc++ of the compiler that built the failing file.</source>
        <translation>Conda の libstdc++ が読み込まれていますが、これは失敗したファイルをビルドしたコンパイラーの libstdc++ より古いものです。</translation>
    </message>
    <message>
        <source>Build it on this system, or on one whose glibc is no newer. If it is a tool or library that the build downloaded, such as Clang, use an installed one, or build in a container of a newer system.</source>
        <translation>このシステムか、glibc がこれより新しくないシステムでビルドしてください。Clang など、ビルドがダウンロードしたツールやライブラリの場合は、インストール済みのものを使うか、新しいシステムのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>The link uses an older glibc than one of its files was built for, for example when Conda&apos;s compiler or a cross compiler is used with the system&apos;s libraries or headers.</source>
        <translation>リンクに使われた glibc が、入力ファイルのビルド時のものより古くなっています。Conda のコンパイラーやクロスコンパイラーを、システムのライブラリやヘッダーと一緒に使った場合などに起こります。</translation>
    </message>
    <message>
        <source>Take the compiler, linker and libraries from one place (deactivate Conda, or use only Conda&apos;s), and run bazel clean --expunge. If a prebuilt library is the cause, build it again with this toolchain, or link with a newer one.</source>
        <translation>コンパイラー、リンカー、ライブラリの出どころを 1 つにそろえ (Conda を無効にするか、Conda のものだけを使います)、bazel clean --expunge を実行してください。ビルド済みのライブラリが原因の場合は、それをこのツールチェーンでビルドし直すか、新しいツールチェーンでリンクしてください。</translation>
    </message>
    <message>
        <source>libcuda.so.1 cannot be found. It comes with the NVIDIA driver, not with CUDA, so it is missing during docker build and on machines without a GPU.</source>
        <translation>libcuda.so.1 が見つかりません。これは CUDA ではなく NVIDIA ドライバーに付属するため、docker build の実行中や GPU のないマシンにはありません。</translation>
    </message>
    <message>
        <source>Build without --config=monolithic (remove it from any script that adds it, such as build_aar.sh), or use another release.</source>
        <translation>--config=monolithic なしでビルドする (build_aar.sh など、これを追加するスクリプトからも削除します) か、別のリリースを使ってください。</translation>
    </message>
    <message>
        <source>Check that it is there, and examine it with the file command. If it is missing, build a release tag with the Bazel version that it requires and package again. For your own program, add its folder to LD_LIBRARY_PATH.</source>
        <translation>ファイルがあることを確認し、file コマンドで調べてください。ない場合は、リリースタグをそれが要求するバージョンの Bazel でビルドし、パッケージを作り直してください。自分のプログラムでは、そのフォルダーを LD_LIBRARY_PATH に追加してください。</translation>
    </message>
    <message>
        <source>Clear that flag with patchelf --clear-execstack or execstack -c on the library in this line, or build it with --linkopt=-Wl,-z,noexecstack.</source>
        <translation>この行のライブラリに patchelf --clear-execstack か execstack -c を実行してそのフラグを解除するか、--linkopt=-Wl,-z,noexecstack を付けてビルドしてください。</translation>
    </message>
    <message>
        <source>Two copies of LLVM are in one program: either TensorFlow&apos;s copy is loaded twice, or it is loaded together with that of the system, ROCm or another package.</source>
        <translation>1 つのプログラムに LLVM が 2 つ入っています。TensorFlow の LLVM が 2 回読み込まれているか、システム、ROCm、または別のパッケージのものと一緒に読み込まれています。</translation>
    </message>
    <message>
        <source>If a tool of the build fails, take other LLVM libraries off the linker flags and LD_LIBRARY_PATH, and build from scratch, or use a newer release. If an import fails, do not load the other package in the same process.</source>
        <translation>ビルド用のツールが失敗する場合は、他の LLVM ライブラリをリンカーフラグと LD_LIBRARY_PATH から外して最初からビルドするか、新しいリリースを使ってください。インポートが失敗する場合は、もう一方のパッケージを同じプロセスで読み込まないでください。</translation>
    </message>
    <message>
        <source>The compiler&apos;s own libstdc++ is not linked. Either gcc or clang is linking without -lstdc++, or it uses the system&apos;s older library, which happens with a devtoolset GCC.</source>
        <translation>コンパイラー自身の libstdc++ がリンクされていません。gcc や clang が -lstdc++ なしでリンクしているか、システムの古いライブラリを使っています。後者は devtoolset の GCC で起こります。</translation>
    </message>
    <message>
        <source>Set CC to gcc or clang, not g++ or clang++, and BAZEL_LINKLIBS=-l%:libstdc++.a (or add --linkopt=-lstdc++ and --host_linkopt=-lstdc++), then build from scratch with one compiler. Link your own program with that g++.</source>
        <translation>CC に g++ や clang++ ではなく gcc か clang を設定し、BAZEL_LINKLIBS=-l%:libstdc++.a を設定して (または --linkopt=-lstdc++ と --host_linkopt=-lstdc++ を追加して)、1 つのコンパイラーで最初からビルドしてください。自分のプログラムはその g++ でリンクしてください。</translation>
    </message>
    <message>
        <source>Remove -stdlib=libc++ and --config=libc++, and build from scratch. To keep libc++, give -stdlib=libc++ to every compile and link, the host&apos;s too, and link -lc++.</source>
        <translation>-stdlib=libc++ と --config=libc++ を削除し、最初からビルドしてください。libc++ を使う場合は、ホスト用も含むすべてのコンパイルとリンクに -stdlib=libc++ を指定し、-lc++ をリンクしてください。</translation>
    </message>
    <message>
        <source>Code that calls Python is linked without Python&apos;s library. Either a program depends on a Python module, or a linker flag forbids unresolved symbols.</source>
        <translation>Python を呼び出すコードが、Python のライブラリなしでリンクされています。プログラムが Python モジュールに依存しているか、リンカーフラグが未解決のシンボルを禁止しています。</translation>
    </message>
    <message>
        <source>The system library lib{name} is not linked, or comes before the code that needs it in the link command.</source>
        <translation>システムライブラリ lib{name} がリンクされていないか、リンクコマンドでそれを必要とするコードより前にあります。</translation>
    </message>
    <message>
        <source>Build from scratch with GCC 7.5 or later, if your CUDA version supports it.</source>
        <translation>手元の CUDA が対応していれば、GCC 7.5 以降で最初からビルドしてください。</translation>
    </message>
    <message>
        <source>Move the installed libtensorflow* files away (ldd on the tool shows which one it loads), or take their folder off LD_LIBRARY_PATH. Then run sudo ldconfig, ./configure and the build again. If it loads the build&apos;s own copy, this revision is broken: use another release.</source>
        <translation>インストール済みの libtensorflow* ファイルを別の場所に移す (どれが読み込まれるかは、ツールに ldd を実行すると分かります) か、そのフォルダーを LD_LIBRARY_PATH から外してください。その後、sudo ldconfig を実行し、./configure とビルドをやり直してください。ビルド自身のものが読み込まれている場合は、このリビジョンが壊れているので、別のリリースを使ってください。</translation>
    </message>
    <message>
        <source>The source has a bug: other files need the template CSRSparseMatrixTranspose, but it is never instantiated for them. GCC 12, and others with -O3, leave no copy to link.</source>
        <translation>ソースのバグです。他のファイルがテンプレート CSRSparseMatrixTranspose を必要としていますが、それら向けにインスタンス化されていません。GCC 12 や、-O3 を付けた他のコンパイラーでは、リンクできる実体が残りません。</translation>
    </message>
    <message>
        <source>The code was compiled with the system&apos;s ICU headers and linked with TensorFlow&apos;s own ICU, which is a different version. It happens most when CUDA or cuDNN is installed in /usr.</source>
        <translation>コードがシステムの ICU ヘッダーでコンパイルされ、バージョンの異なる TensorFlow 同梱の ICU とリンクされました。CUDA や cuDNN が /usr にインストールされている場合に特によく起こります。</translation>
    </message>
    <message>
        <source>Remove the system&apos;s ICU headers (libicu-dev) while you build, or use a CUDA and cuDNN in a folder of their own, then build from scratch. Or use the system&apos;s ICU throughout, with TF_SYSTEM_LIBS=icu.</source>
        <translation>ビルドの間システムの ICU ヘッダー (libicu-dev) を削除するか、専用のフォルダーにある CUDA と cuDNN を使って、最初からビルドしてください。または、TF_SYSTEM_LIBS=icu でシステムの ICU に統一してください。</translation>
    </message>
    <message>
        <source>Clang 18 and later name some Abseil functions differently from GCC, nvcc and older Clang, and this link mixes code from both groups of compilers.</source>
        <translation>Clang 18 以降は、一部の Abseil の関数に GCC、nvcc、古い Clang とは異なる名前を付けます。このリンクには両方のコンパイラーのコードが混在しています。</translation>
    </message>
    <message>
        <source>Build from scratch with the release&apos;s tested Clang, with no other LLVM or TensorFlow on the library path. Or leave those kernels out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=false.</source>
        <translation>ライブラリパスに他の LLVM や TensorFlow がない状態で、リリースのテストに使われた Clang で最初からビルドしてください。または、--//tensorflow/core/kernels/mlir_generated:enable_gpu=false で該当するカーネルを除外してください。</translation>
    </message>
    <message>
        <source>Some of TensorFlow&apos;s own code was left out of libtensorflow_framework. Usually Bazel is newer than the release expects: from Bazel 1 on, libraries are no longer linked with --whole-archive.</source>
        <translation>TensorFlow 自身のコードの一部が libtensorflow_framework に含まれていません。多くの場合、Bazel がリリースの想定より新しいことが原因です。Bazel 1 以降は、ライブラリを --whole-archive でリンクしません。</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires (see .bazelversion). Or add --noincompatible_remove_legacy_whole_archive, and from Bazel 6.1 also add --features=-force_no_whole_archive and --host_features=-force_no_whole_archive. If Bazel is the right one, this revision is broken: use a release tag.</source>
        <translation>リリースが要求するバージョンの Bazel (.bazelversion を参照) を使ってください。または、--noincompatible_remove_legacy_whole_archive を追加し、Bazel 6.1 以降では --features=-force_no_whole_archive と --host_features=-force_no_whole_archive も追加してください。Bazel が正しい場合は、このリビジョンが壊れているので、リリースタグを使ってください。</translation>
    </message>
    <message>
        <source>The link command does not include libtensorflow_framework, or lists it before the code that needs it. The GPU toolchains of releases around 2.1 order the link wrongly with Bazel 0.27 and later.</source>
        <translation>リンクコマンドに libtensorflow_framework がないか、それを必要とするコードより前にあります。2.1 前後のリリースの GPU ツールチェーンは、Bazel 0.27 以降ではリンクの順序を誤ります。</translation>
    </message>
    <message>
        <source>Parts of the link use the old C++ string ABI and parts the new: they come from different compilers (GCC 4 together with GCC 5 or later, possibly as nvcc&apos;s host compiler), or differ in _GLIBCXX_USE_CXX11_ABI.</source>
        <translation>リンクするコードに、C++ の文字列の新旧の ABI が混在しています。異なるコンパイラー (GCC 4 と GCC 5 以降。nvcc のホストコンパイラーの場合もあります) でコンパイルされたか、_GLIBCXX_USE_CXX11_ABI の値が異なります。</translation>
    </message>
    <message>
        <source>Update to a newer revision or a release tag, and build from scratch with -c opt and its tested compiler. Or instantiate the template for that type in the kernel&apos;s source; for an op of your own, compile and link its .cu.cc file with GOOGLE_CUDA=1.</source>
        <translation>新しいリビジョンかリリースタグに更新し、-c opt とテストに使われたコンパイラーで最初からビルドしてください。または、カーネルのソースでその型のテンプレートをインスタンス化してください。独自の op では、その .cu.cc ファイルを GOOGLE_CUDA=1 でコンパイルしてリンクしてください。</translation>
    </message>
    <message>
        <source>Build from scratch with the bundled boringssl, curl and gRPC (not TF_SYSTEM_LIBS), and keep OpenSSL&apos;s headers in Conda or /usr/local off the include path. On a processor other than x86 or ARM, use the system&apos;s OpenSSL throughout (TF_SYSTEM_LIBS=boringssl).</source>
        <translation>TF_SYSTEM_LIBS ではなく同梱の boringssl、curl、gRPC で最初からビルドし、Conda や /usr/local にある OpenSSL のヘッダーはインクルードパスから外してください。x86 と ARM 以外のプロセッサーでは、システムの OpenSSL に統一してください (TF_SYSTEM_LIBS=boringssl)。</translation>
    </message>
    <message>
        <source>The same TensorFlow source is linked twice, through two targets that both contain it. That is a mistake in this revision, or in a dependency that was added by hand.</source>
        <translation>同じ TensorFlow のソースが、それを含む 2 つの Bazel ターゲットを通じて二重にリンクされています。このリビジョンか、手動で追加した依存関係の誤りです。</translation>
    </message>
    <message>
        <source>Update to a newer revision or a release tag and build from scratch. If you edited the target&apos;s deps, keep only one of the two libraries that these lines name. As a stopgap, add --linkopt=-Wl,--allow-multiple-definition.</source>
        <translation>新しいリビジョンかリリースタグに更新し、最初からビルドしてください。ターゲットの deps を編集した場合は、これらの行に示された 2 つのライブラリの一方だけを残してください。応急処置としては、--linkopt=-Wl,--allow-multiple-definition を追加してください。</translation>
    </message>
    <message>
        <source>A symbol of protobuf or Abseil is missing: headers and library differ in version, C++ standard or ABI, or the library is not linked.</source>
        <translation>protobuf または Abseil のシンボルがありません。ヘッダーとライブラリでバージョン、C++ 規格、ABI のいずれかが異なるか、ライブラリがリンクされていません。</translation>
    </message>
    <message>
        <source>Build a release tag from scratch with the Bazel version that it requires, without other copies (TF_SYSTEM_LIBS, /usr/local, Conda). For your own program, link libtensorflow_framework and the bundled version, with the same -std and _GLIBCXX_USE_CXX11_ABI.</source>
        <translation>他のもの (TF_SYSTEM_LIBS、/usr/local、Conda) を使わずに、リリースタグを、それが要求するバージョンの Bazel で最初からビルドしてください。自分のプログラムでは、-std と _GLIBCXX_USE_CXX11_ABI をそろえて、libtensorflow_framework と同梱のバージョンをリンクしてください。</translation>
    </message>
    <message>
        <source>The link lacks a part of TensorFlow. Usually this revision&apos;s build files leave it out, which happens with tools, tests and unusual options.</source>
        <translation>リンクに TensorFlow の一部が欠けています。多くの場合、このリビジョンのビルドファイルから漏れています。ツール、テスト、あまり使われないオプションで起こります。</translation>
    </message>
    <message>
        <source>Use a newer revision or a release tag, with its required Bazel version and tested compiler, or add the library that defines the symbol to the target&apos;s deps. For a program of your own, use tf_cc_binary in place of cc_binary, or build with --config=monolithic.</source>
        <translation>新しいリビジョンかリリースタグを、それが要求するバージョンの Bazel とテストに使われたコンパイラーでビルドするか、シンボルを定義するライブラリをターゲットの deps に追加してください。自分のプログラムでは、cc_binary の代わりに tf_cc_binary を使うか、--config=monolithic でビルドしてください。</translation>
    </message>
    <message>
        <source>The code uses a symbol that nothing in this library defines. That is a bug in this revision, which often shows only without optimisation. The linker&apos;s advice to use -fPIC is misleading.</source>
        <translation>コードが、このライブラリのどこにも定義されていないシンボルを使っています。このリビジョンのバグで、最適化なしの場合にだけ現れることがよくあります。-fPIC を使うようにというリンカーの助言は当てはまりません。</translation>
    </message>
    <message>
        <source>Remove other TensorFlow copies (pip, /usr/local/lib, LD_LIBRARY_PATH). Build a release tag from scratch, optimised, with its tested Bazel and compiler and one _GLIBCXX_USE_CXX11_ABI value. If the symbol names an optional part, such as XLA, turn that off. Rebuild add-ons against the result.</source>
        <translation>他の TensorFlow (pip、/usr/local/lib、LD_LIBRARY_PATH) を取り除いてください。テストに使われた Bazel とコンパイラーを使い、_GLIBCXX_USE_CXX11_ABI の値をそろえて、リリースタグを最初から最適化ビルドしてください。XLA などのオプション機能のシンボルなら、その機能をオフにしてください。アドオンはその結果に合わせてビルドし直してください。</translation>
    </message>
    <message>
        <source>Build a release tag from scratch, optimised, with its tested Bazel and compiler, and without system libraries (TF_SYSTEM_LIBS), copies in /usr/local or ABI flags of your own. For your own program, link libtensorflow_cc and libtensorflow_framework, with the same ABI.</source>
        <translation>システムライブラリ (TF_SYSTEM_LIBS)、/usr/local にあるもの、独自の ABI フラグを使わずに、テストに使われた Bazel とコンパイラーで、リリースタグを最初から最適化ビルドしてください。自分のプログラムでは、ABI をそろえて libtensorflow_cc と libtensorflow_framework をリンクしてください。</translation>
    </message>
    <message>
        <source>Two objects in one link define the same symbol. Often a library is in the build twice, under two names or together with the system&apos;s copy.</source>
        <translation>リンクする 2 つのオブジェクトが同じシンボルを定義しています。多くの場合、同じライブラリが 2 つの名前で、またはシステムのものと一緒に、二重にビルドに含まれています。</translation>
    </message>
    <message>
        <source>The NVIDIA kernel module and its libraries have different versions, for example after a driver update.</source>
        <translation>NVIDIA のカーネルモジュールとそのライブラリのバージョンが異なります。ドライバーの更新後などに起こります。</translation>
    </message>
    <message>
        <source>Restart the machine. If the error persists, install the driver again.</source>
        <translation>マシンを再起動してください。エラーが続く場合は、ドライバーをインストールし直してください。</translation>
    </message>
    <message>
        <source>The cuDNN that is loaded at run time is not the version that the build used.</source>
        <translation>実行時に読み込まれた cuDNN が、ビルドに使ったバージョンと異なります。</translation>
    </message>
    <message>
        <source>cuBLAS could not start: it is from a different CUDA version than the build used (such as cuBLAS from 10.2 with CUDA 10.1), or the GPU has no free memory.</source>
        <translation>cuBLAS を起動できませんでした。ビルドに使ったものと異なるバージョンの CUDA のものである (CUDA 10.1 に 10.2 の cuBLAS など) か、GPU のメモリに空きがありません。</translation>
    </message>
    <message>
        <source>Install the libcublas of the build&apos;s CUDA version and hold that package at that version. Check free memory with nvidia-smi.</source>
        <translation>ビルドに使った CUDA バージョンの libcublas をインストールし、そのバージョンに固定してください。メモリの空きは nvidia-smi で確認してください。</translation>
    </message>
    <message>
        <source>This file should be a symbolic link, and holds only the path of its target: the source was cloned or unpacked without links, which happens on Windows.</source>
        <translation>このファイルはシンボリックリンクのはずですが、リンク先のパスが書かれているだけです。ソースがリンクなしでクローンまたは展開されています。Windows で起こります。</translation>
    </message>
    <message>
        <source>Update to a newer commit or a release tag, or add the dependency to the rule; --spawn_strategy=standalone may work around it. For a file of google/protobuf, take protobuf out of TF_SYSTEM_LIBS, or name its include folder with --define=PROTOBUF_INCLUDE_PATH=FOLDER.</source>
        <translation>新しいコミットかリリースタグに更新するか、ルールに依存関係を追加してください。--spawn_strategy=standalone で回避できることもあります。google/protobuf のファイルの場合は、TF_SYSTEM_LIBS から protobuf を外すか、--define=PROTOBUF_INCLUDE_PATH=FOLDER でインクルードフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>A code generator (protoc, flatc or TableGen) rejects its input: it is not the version that the source needs, or this revision is broken.</source>
        <translation>コードジェネレーター (protoc、flatc、TableGen) が入力を受け付けません。ソースに必要なバージョンと異なるか、このリビジョンが壊れています。</translation>
    </message>
    <message>
        <source>Build a release tag from scratch with the Bazel version that it requires, and the generator that it bundles, not the system&apos;s (TF_SYSTEM_LIBS, PATH).</source>
        <translation>リリースタグを、それが要求するバージョンの Bazel で最初からビルドしてください。ジェネレーターは、システムのもの (TF_SYSTEM_LIBS、PATH) ではなく同梱のものを使ってください。</translation>
    </message>
    <message>
        <source>The code uses a name that nothing declares. An edit or this revision has a mistake, or a library or the compiler is not the version that the code expects.</source>
        <translation>コードが、どこにも宣言されていない名前を使っています。編集内容かこのリビジョンに誤りがあるか、ライブラリやコンパイラーのバージョンがコードの想定と異なります。</translation>
    </message>
    <message>
        <source>If you edited the source, check that edit first. Otherwise drop flags of your own, check out a release tag (for example v2.4.1, not the branch r2.4), and run bazel clean --expunge. If a tag fails too, use its bundled libraries and name its tested compiler in CC. A test or an optional part, such as XLA or MKL, can be left out instead.</source>
        <translation>ソースを編集した場合は、まずその編集を確認してください。それ以外の場合は、独自のフラグを外し、リリースタグ (ブランチ r2.4 ではなく v2.4.1 など) をチェックアウトして、bazel clean --expunge を実行してください。タグでも失敗する場合は、同梱のライブラリを使い、テストに使われたコンパイラーを CC に指定してください。テストや、XLA、MKL などのオプション機能なら、除外することもできます。</translation>
    </message>
    <message>
        <source>The compiler rejects a call, a type or a declaration. An edit or this revision has a mistake, which may show only with this compiler or these options; or a library is not the version that the code expects.</source>
        <translation>コンパイラーが呼び出し、型、または宣言を受け付けません。編集内容かこのリビジョンに誤りがある (このコンパイラーやオプションでだけ現れることもあります) か、ライブラリのバージョンがコードの想定と異なります。</translation>
    </message>
    <message>
        <source>Update to a newer commit or a release tag, and build it from scratch with its tested compiler, without flags of your own, MKL or system libraries, in a new Python environment. If the target is only a test, leave it out.</source>
        <translation>新しいコミットかリリースタグに更新し、独自のフラグ、MKL、システムライブラリを使わずに、新しい Python 環境で、テストに使われたコンパイラーで最初からビルドしてください。その Bazel ターゲットが単なるテストなら、除外してください。</translation>
    </message>
    <message>
        <source>A Python script of the build failed: Python or a package is not the version that it expects, or this revision is broken.</source>
        <translation>ビルドの Python スクリプトが失敗しました。Python かパッケージのバージョンが想定と異なるか、このリビジョンが壊れています。</translation>
    </message>
    <message>
        <source>In a new virtual environment, import TensorFlow before any other package. If it still crashes, build with the release&apos;s tested compiler and no flags of your own.</source>
        <translation>新しい仮想環境で、他のパッケージより先に TensorFlow をインポートしてください。それでもクラッシュする場合は、独自のフラグを付けずに、リリースのテストに使われたコンパイラーでビルドしてください。</translation>
    </message>
    <message>
        <source>TensorFlow fails as it is imported: Python or a package is not the version that it expects, or two installations are mixed.</source>
        <translation>TensorFlow がインポート時に失敗しています。Python かパッケージのバージョンが想定と異なるか、2 つのインストールが混在しています。</translation>
    </message>
    <message>
        <source>A GPU kernel was not built; the compiler&apos;s own message comes before this line. Usually memory ran out, or CUDA or ROCm, the host compiler or glibc is not a version that the release was tested with.</source>
        <translation>GPU カーネルをビルドできませんでした。コンパイラー自身のメッセージはこの行より前にあります。多くの場合、メモリ不足か、CUDA や ROCm、ホストコンパイラー、glibc のいずれかがリリースのテストに使われたバージョンと異なることが原因です。</translation>
    </message>
    <message>
        <source>Build again with --verbose_failures and fewer jobs, and add swap on a small machine such as a Jetson. If the same file fails, build a release tag with the latest update of its tested toolkit, and with its tested compiler.</source>
        <translation>--verbose_failures を付け、ジョブ数を減らして再ビルドしてください。Jetson などの小さなマシンではスワップを追加してください。同じファイルで失敗する場合は、テストに使われたツールキットの最新アップデートとコンパイラーで、リリースタグをビルドしてください。</translation>
    </message>
    <message>
        <source>The linker rejects its input: files are left over from another compiler, or the linker does not work with this compiler.</source>
        <translation>リンカーが入力を受け付けません。別のコンパイラーで作られたファイルが残っているか、リンカーがこのコンパイラーに対応していません。</translation>
    </message>
    <message>
        <source>Bazel rejects the source&apos;s build files: they are for another Bazel version, were edited, or are from a broken revision.</source>
        <translation>Bazel がソースのビルドファイルを受け付けません。別のバージョンの Bazel 用か、編集されているか、壊れたリビジョンのものです。</translation>
    </message>
    <message>
        <source>Fix or undo any edit. Otherwise build a release tag with the Bazel version that it requires, after bazel clean --expunge.</source>
        <translation>編集した箇所があれば、修正するか元に戻してください。なければ、bazel clean --expunge の後、リリースタグをそれが要求するバージョンの Bazel でビルドしてください。</translation>
    </message>
    <message>
        <source>Raise that limit (with ulimit, or in the container&apos;s settings), and start this program again from the same shell.</source>
        <translation>その上限を (ulimit かコンテナーの設定で) 引き上げ、同じシェルからこのプログラムを起動し直してください。</translation>
    </message>
    <message>
        <source>Build on a healthy local Linux disk, in a short path with only ASCII letters and no spaces. You can choose the builds folder in Settings.</source>
        <translation>正常なローカルの Linux ディスク上の、ASCII 文字だけで空白を含まない短いパスでビルドしてください。「ビルドの保存先」は「設定」で選べます。</translation>
    </message>
    <message>
        <source>Build on a healthy local Linux disk, in a short path with only ASCII letters and no spaces: build PLAN --folder DIR.</source>
        <translation>正常なローカルの Linux ディスク上の、ASCII 文字だけで空白を含まない短いパスでビルドしてください: build PLAN --folder DIR。</translation>
    </message>
    <message>
        <source>Press “Clean rebuild”, in case files from an earlier attempt are causing the error.</source>
        <translation>以前の試行のファイルが原因の可能性があるため、「クリーンビルド」を押してください。</translation>
    </message>
    <message>
        <source>Run build DIR --clean, in case files from an earlier attempt are causing the error.</source>
        <translation>以前の試行のファイルが原因の可能性があるため、build DIR --clean を実行してください。</translation>
    </message>
    <message>
        <source>Install the system package that provides the file or program in the error message, and try again.</source>
        <translation>エラーメッセージにあるファイルやプログラムを提供するシステムのパッケージをインストールして、再試行してください。</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel needs and set JAVA_HOME, or choose a Bazel that includes a JDK.</source>
        <translation>この Bazel に必要な JDK をインストールして JAVA_HOME を設定するか、JDK 同梱の Bazel を選んでください。</translation>
    </message>
    <message>
        <source>Install the result into a new environment that you have permission to write to.</source>
        <translation>書き込み権限のある新しい環境に、ビルド結果をインストールしてください。</translation>
    </message>
    <message>
        <source>Choose Python 3.10, for which pip installs a NumPy older than 2.4, or set this CPU as the target.</source>
        <translation>pip が 2.4 より古い NumPy をインストールする Python 3.10 を選ぶか、この CPU をターゲットに設定してください。</translation>
    </message>
    <message>
        <source>Build from the official release archive, in case this copy of the source is faulty.</source>
        <translation>このソースに問題がある可能性があるため、公式のリリースアーカイブからビルドしてください。</translation>
    </message>
    <message>
        <source>Check the repository&apos;s address and the name of the tag or branch: TensorFlow&apos;s tags look like v2.14.1, and its branches like r2.14.</source>
        <translation>リポジトリのアドレスと、タグまたはブランチの名前を確認してください。TensorFlow のタグは v2.14.1、ブランチは r2.14 のような形式です。</translation>
    </message>
    <message>
        <source>Correct your edit or patch, or take it out, and try again. Only the files that it affects are compiled again.</source>
        <translation>編集内容やパッチを修正するか取り除いて、再試行してください。影響を受けるファイルだけがコンパイルし直されます。</translation>
    </message>
    <message>
        <source>One of the wizard&apos;s patches is switched off.</source>
        <translation>ウィザードのパッチの 1 つが無効になっています。</translation>
    </message>
    <message>
        <source>Switch the patches on</source>
        <translation>パッチを有効化</translation>
    </message>
    <message>
        <source>Choose a complete CUDA toolkit that is installed in its own folder, in a version that this release supports.</source>
        <translation>このリリースが対応するバージョンで、専用のフォルダーにインストールされた完全な CUDA ツールキットを選んでください。</translation>
    </message>
    <message>
        <source>Keep only one cuDNN installed, with all its headers and in a version that this release supports, and choose that one.</source>
        <translation>このリリースが対応するバージョンで、ヘッダーがすべてそろった cuDNN を 1 つだけ残し、それを選んでください。</translation>
    </message>
    <message>
        <source>GPU code can be compiled either with Clang alone, or with nvcc and GCC. Try the way that you are not using now.</source>
        <translation>GPU コードは、Clang だけでも、nvcc と GCC の組み合わせでもコンパイルできます。今使っていないほうを試してください。</translation>
    </message>
    <message>
        <source>Choose the real folder (not a link) of a complete ROCm installation that this release supports, or turn ROCm off.</source>
        <translation>このリリースが対応する完全な ROCm の実体のフォルダー (リンクではないもの) を選ぶか、ROCm をオフにしてください。</translation>
    </message>
    <message>
        <source>The folder contains files from an earlier run, but this step expects a fresh folder.</source>
        <translation>フォルダーに以前の実行のファイルが残っていますが、このステップには新しいフォルダーが必要です。</translation>
    </message>
    <message>
        <source>Bazel skipped a word of the command that it read as a target name, because there is no such target. Often it is an option pasted with a long dash in place of two hyphens.</source>
        <translation>Bazel がコマンド内の語をターゲット名と解釈し、該当するターゲットがないためスキップしました。多くの場合、貼り付けたオプションの 2 つのハイフンが長いダッシュになっています。</translation>
    </message>
    <message>
        <source>Look for the word that follows “Skipping” near the top of the log, type the command again by hand, and build again.</source>
        <translation>ログの先頭付近で「Skipping」に続く語を確認し、コマンドを手で入力し直して再ビルドしてください。</translation>
    </message>
    <message>
        <source>A Python target is not marked as compatible with Python 3, so Bazel tries to convert it with a 2to3 tool that does not work.</source>
        <translation>Python の Bazel ターゲットに Python 3 対応の指定がないため、Bazel が動作しない 2to3 ツールで変換しようとしています。</translation>
    </message>
    <message>
        <source>Build a later release, or use a Bazel from the same period as this source (0.2 for TensorFlow 0.8 and 0.9).</source>
        <translation>より新しいリリースをビルドするか、このソースと同時期の Bazel (TensorFlow 0.8 と 0.9 では 0.2) を使ってください。</translation>
    </message>
    <message>
        <source>The LLVM source in use is not the one that this TensorFlow revision expects, for example when --override_repository points to your own.</source>
        <translation>使われている LLVM のソースが、この TensorFlow のリビジョンが想定するものと異なります。--override_repository で独自のものを指定した場合などに起こります。</translation>
    </message>
    <message>
        <source>The toolchain that Bazel detected has no entry for {cpu}: --cpu specifies a different processor from this machine&apos;s, or this Bazel detected the machine&apos;s processor wrongly.</source>
        <translation>Bazel が検出したツールチェーンに {cpu} のエントリーがありません。--cpu でこのマシンと異なるプロセッサーを指定しているか、この Bazel がマシンのプロセッサーを誤って検出しています。</translation>
    </message>
    <message>
        <source>Estimator and Keras are built against the installed TensorFlow, which is missing or does not match their version.</source>
        <translation>Estimator と Keras はインストール済みの TensorFlow を使ってビルドされますが、TensorFlow がないか、バージョンが一致していません。</translation>
    </message>
    <message>
        <source>Install the wheel with this same interpreter: python -m pip install FILE.whl.</source>
        <translation>この同じインタープリターで wheel をインストールしてください: python -m pip install FILE.whl。</translation>
    </message>
    <message>
        <source>The import failed: Python was started inside TensorFlow&apos;s source directory, or an old protobuf package is interfering.</source>
        <translation>インポートに失敗しました。TensorFlow のソースのフォルダー内で Python を起動したか、古い protobuf パッケージが干渉しています。</translation>
    </message>
    <message>
        <source>There is no wheel of that name: its version and tags differ from those in the instructions, or packaging did not write a wheel.</source>
        <translation>その名前の wheel はありません。バージョンやタグが手順に書かれたものと異なるか、パッケージの作成で wheel が出力されていません。</translation>
    </message>
    <message>
        <source>The installed libtpu.so lacks a function that this source expects: the library and the source are from different dates.</source>
        <translation>インストール済みの libtpu.so に、このソースが想定する関数がありません。ライブラリとソースの時期が異なります。</translation>
    </message>
    <message>
        <source>Build with the GCC or Clang that the release was tested with; MKL and AVX-512 work with those too. To try Intel&apos;s compiler anyway, name icc in CC, not icpc.</source>
        <translation>リリースのテストに使われた GCC か Clang でビルドしてください。これらでも MKL と AVX-512 は使えます。それでも Intel のコンパイラーを試す場合は、CC に icpc ではなく icc を指定してください。</translation>
    </message>
    <message>
        <source>Add -I for the folder that holds it: under bazel-bin, Bazel&apos;s external folder, CMake&apos;s build folder or the wheel&apos;s include. With make, delete the downloads folder and run download_dependencies.sh. If TensorFlow&apos;s own build fails this way, update to a newer commit or a release tag, with the Bazel version that it requires.</source>
        <translation>それがあるフォルダー (bazel-bin 以下、Bazel の external フォルダー、CMake のビルドフォルダー、または wheel の include) を -I で追加してください。make の場合は、downloads フォルダーを削除して download_dependencies.sh を実行してください。TensorFlow 自体のビルドがこのように失敗する場合は、新しいコミットかリリースタグに更新し、それが要求するバージョンの Bazel を使ってください。</translation>
    </message>
    <message>
        <source>On a release tag, delete the gen and downloads folders and run download_dependencies.sh with bash from the top folder. The Makefiles are no longer maintained, so prefer CMake or Bazel.</source>
        <translation>リリースタグで gen と downloads フォルダーを削除し、最上位フォルダーから bash で download_dependencies.sh を実行してください。Makefile はもう保守されていないため、CMake か Bazel をおすすめします。</translation>
    </message>
    <message>
        <source>Pin the versions in the install script that failed (tensorflow/tools/ci_build/install), or use a newer release or a prebuilt image.</source>
        <translation>失敗したインストールスクリプト (tensorflow/tools/ci_build/install) でバージョンを固定するか、新しいリリースまたはビルド済みのイメージを使ってください。</translation>
    </message>
    <message>
        <source>For Android, give ./configure the NDK and a higher API level if need be, and build with --config=android_arm64. Otherwise leave this target out, and do not build a pattern such as //tensorflow/... that includes it.</source>
        <translation>Android 向けなら、./configure に NDK と、必要に応じてより高い API レベルを指定し、--config=android_arm64 でビルドしてください。それ以外の場合は、この Bazel ターゲットを除外し、これを含む //tensorflow/... などのパターンもビルドしないでください。</translation>
    </message>
    <message>
        <source>Delete the downloads folder, run an unchanged download_dependencies.sh and check that it ends without errors. If the error persists, use another release tag, or correct the Makefile: add the header&apos;s folder, or leave out a test file that needs it.</source>
        <translation>downloads フォルダーを削除し、未変更の download_dependencies.sh を実行して、エラーなく終了することを確認してください。エラーが続く場合は、別のリリースタグを使うか、Makefile を修正してください (ヘッダーのフォルダーを追加するか、それを必要とするテストファイルを除外します)。</translation>
    </message>
    <message>
        <source>Fix the node that this line names, or set the feeds and fetches in the config so as to leave it out (string operations, dynamic control flow). Check that the feeds&apos; shapes are those that the graph expects.</source>
        <translation>この行に示されたノードを修正するか、そのノード (文字列演算、動的な制御フロー) が除外されるよう config の feed と fetch を設定してください。feed の形状がグラフの想定どおりかも確認してください。</translation>
    </message>
    <message>
        <source>CMake was given the wrong source folder, or a build folder that belongs to another source folder.</source>
        <translation>CMake に指定したソースフォルダーが誤っているか、ビルドフォルダーが別のソースフォルダー用のものです。</translation>
    </message>
    <message>
        <source>The compiler runs a linker that is for another processor, usually the host&apos;s linker in a cross-build.</source>
        <translation>コンパイラーが別のプロセッサー用のリンカーを実行しています。多くの場合、クロスビルドでホスト用のリンカーが使われています。</translation>
    </message>
    <message>
        <source>Install binutils for the target (such as binutils-aarch64-linux-gnu), and give their folder with --linkopt=-B in place of /usr/bin. With Clang, --linkopt=-fuse-ld=lld works for every processor.</source>
        <translation>ターゲット用の binutils (binutils-aarch64-linux-gnu など) をインストールし、/usr/bin の代わりにそのフォルダーを --linkopt=-B で指定してください。Clang では、--linkopt=-fuse-ld=lld がどのプロセッサーでも使えます。</translation>
    </message>
    <message>
        <source>Build from scratch with GCC or Clang, or link Intel&apos;s libraries (-lirc, -lsvml, -limf) with --linkopt and --host_linkopt.</source>
        <translation>GCC か Clang で最初からビルドするか、--linkopt と --host_linkopt で Intel のライブラリ (-lirc、-lsvml、-limf) をリンクしてください。</translation>
    </message>
    <message>
        <source>The tools that generate each operation&apos;s wrappers would need a second copy of TensorFlow&apos;s core library. This patch lets them use the wheel&apos;s copy, which shortens the build.</source>
        <translation>各演算のラッパーを生成するツールには、TensorFlow のコアライブラリがもう 1 つ必要になります。このパッチは wheel のものを共用させ、ビルド時間を短くします。</translation>
    </message>
    <message>
        <source>The tool that generates GPU kernels would need a second copy of LLVM, MLIR and much of TensorFlow. This patch lets it use the wheel&apos;s copy, which shortens the build.</source>
        <translation>GPU カーネルを生成するツールには、LLVM、MLIR、TensorFlow の大部分がもう 1 組必要になります。このパッチは wheel のものを共用させ、ビルド時間を短くします。</translation>
    </message>
    <message>
        <source>The tool that generates GPU kernels also asks for its own copy of TensorFlow&apos;s core library. This patch lets it use the wheel&apos;s copy.</source>
        <translation>GPU カーネルを生成するツールも、専用の TensorFlow のコアライブラリを要求します。このパッチは wheel のものを共用させます。</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 11 or later, the bundled Abseil does not compile because it lacks an include of &lt;limits&gt;. This patch adds it.</source>
        <translation>同梱の Abseil には &lt;limits&gt; のインクルードがないため、GCC 11 以降の C++ ライブラリではコンパイルできません。このパッチはそれを追加します。</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 11 or later, the bundled ruy does not compile because it lacks an include of &lt;limits&gt;. This patch adds it.</source>
        <translation>同梱の ruy には &lt;limits&gt; のインクルードがないため、GCC 11 以降の C++ ライブラリではコンパイルできません。このパッチはそれを追加します。</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, the bundled Abseil does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>同梱の Abseil には固定幅整数のヘッダーがないため、GCC 13 以降の C++ ライブラリではコンパイルできません。このパッチはそのインクルードを追加します。</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, TensorFlow&apos;s table cache does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>TensorFlow のテーブルキャッシュには固定幅整数のヘッダーがないため、GCC 13 以降の C++ ライブラリではコンパイルできません。このパッチはそのインクルードを追加します。</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, the spectrogram code of TensorFlow Lite does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>TensorFlow Lite のスペクトログラムのコードには固定幅整数のヘッダーがないため、GCC 13 以降の C++ ライブラリではコンパイルできません。このパッチはそのインクルードを追加します。</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, TensorFlow&apos;s floating-point setup for Arm does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>TensorFlow の Arm 用の浮動小数点設定のコードには固定幅整数のヘッダーがないため、GCC 13 以降の C++ ライブラリではコンパイルできません。このパッチはそのインクルードを追加します。</translation>
    </message>
    <message>
        <source>GCC rejects an inherited constructor in the TensorFlow Lite converter as ambiguous. This patch declares the constructor that is needed, as later releases do.</source>
        <translation>GCC は、TensorFlow Lite コンバーターの継承コンストラクターをあいまいだとして受け付けません。このパッチは、後のリリースと同様に、必要なコンストラクターを宣言します。</translation>
    </message>
    <message>
        <source>CUDA 10.2 dropped the --bin2c-path option, which the NCCL build still passes. This patch removes it.</source>
        <translation>CUDA 10.2 で廃止された --bin2c-path オプションを、NCCL のビルドがまだ渡しています。このパッチはそれを削除します。</translation>
    </message>
    <message>
        <source>CUDA 9.1 moved a header that the bundled Eigen includes. This patch uses the Eigen version from TensorFlow 1.5, which looks in the new location.</source>
        <translation>同梱の Eigen がインクルードするヘッダーの場所が、CUDA 9.1 で変わりました。このパッチは、新しい場所を参照する TensorFlow 1.5 の Eigen を使います。</translation>
    </message>
    <message>
        <source>With CUDA 11.3 and later, the NCCL build removes unneeded GPU code, using a build rule that has a typo. This patch corrects the rule.</source>
        <translation>CUDA 11.3 以降では NCCL のビルドが不要な GPU コードを削除しますが、そのビルドルールに書き間違いがあります。このパッチはルールを修正します。</translation>
    </message>
    <message>
        <source>CUDA 12.8 changed two function templates that TensorFlow specialises. This patch uses overloads instead, which work with both the old and the new templates.</source>
        <translation>TensorFlow が特殊化している 2 つの関数テンプレートが、CUDA 12.8 で変更されました。このパッチは、新旧どちらのテンプレートでも動作するオーバーロードに置き換えます。</translation>
    </message>
    <message>
        <source>When Clang is nvcc&apos;s host compiler, TensorFlow calls a built-in function that only Clang has. This patch makes nvcc use the alternative code.</source>
        <translation>nvcc のホストコンパイラーが Clang の場合、TensorFlow は Clang にしかない組み込み関数を呼び出します。このパッチは、nvcc が代替のコードを使うようにします。</translation>
    </message>
    <message>
        <source>The wheel would demand CUDA and cuDNN libraries that are older than those it is built with. This patch allows newer ones.</source>
        <translation>そのままでは、wheel はビルドに使ったものより古い CUDA と cuDNN のライブラリを要求します。このパッチは新しいものも許可します。</translation>
    </message>
    <message>
        <source>The ICU archive on GitHub changed and no longer matches its checksum. This patch takes the original from the mirror that later releases use.</source>
        <translation>GitHub の ICU のアーカイブが変更され、チェックサムと一致しなくなりました。このパッチは、後のリリースが使うミラーから元のアーカイブを取得します。</translation>
    </message>
    <message>
        <source>A Bazel that is newer than the one this release was made for leaves the generated GPU kernels out of the library, which then fails to link or load. This patch declares the kernels in the way that newer Bazel versions require.</source>
        <translation>このリリースの想定より新しい Bazel は、生成された GPU カーネルをライブラリに含めないため、リンクや読み込みに失敗します。このパッチは、新しい Bazel が要求する方法でカーネルを宣言します。</translation>
    </message>
    <message>
        <source>NumPy 1.19 changed a function type, so the bfloat16 code no longer compiles with it. This patch makes that code accept older and newer NumPy alike.</source>
        <translation>NumPy 1.19 で関数の型が変更されたため、bfloat16 のコードをコンパイルできなくなりました。このパッチは、そのコードを新旧どちらの NumPy にも対応させます。</translation>
    </message>
    <message>
        <source>XLA embeds some files with xxd, which is not installed. This patch does the same with od, which every system has.</source>
        <translation>XLA は一部のファイルの埋め込みに xxd を使いますが、インストールされていません。このパッチは、どのシステムにもある od で同じ処理を行います。</translation>
    </message>
    <message>
        <source>Bazel ignores your PATH when it makes the wheel, so the last step of the build would not find patchelf. This patch passes PATH to that step, as later releases do.</source>
        <translation>Bazel は wheel の作成時にユーザーの PATH を無視するため、ビルドの最後のステップで patchelf が見つかりません。このパッチは、後のリリースと同様に、そのステップに PATH を渡します。</translation>
    </message>
    <message>
        <source>Without Google Cloud, the wheel lacks a module that tf.contrib imports, so none of tf.contrib would load. This patch removes the import.</source>
        <translation>Google Cloud を除外すると、tf.contrib がインポートするモジュールが wheel に含まれず、tf.contrib 全体を読み込めなくなります。このパッチはそのインポートを削除します。</translation>
    </message>
    <message>
        <source>On POWER the bundled BoringSSL defines its SHA-1 routine twice and does not compile. This patch keeps only the POWER version.</source>
        <translation>POWER では、同梱の BoringSSL が SHA-1 ルーチンを二重に定義するため、コンパイルできません。このパッチは POWER 用のものだけを残します。</translation>
    </message>
    <message>
        <source>The bundled curl is set up for x86-64 and includes stropts.h, which POWER distributions may lack. This patch sets it up for POWER.</source>
        <translation>同梱の curl は x86-64 向けに設定されており、POWER のディストリビューションにはないことがある stropts.h をインクルードします。このパッチは POWER 向けに設定します。</translation>
    </message>
    <message>
        <source>glibc 2.30 and later declare gettid, which clashes with a function of that name in the bundled gRPC. This patch renames gRPC&apos;s function to sys_gettid.</source>
        <translation>glibc 2.30 以降が宣言する gettid が、同梱の gRPC の同名の関数と衝突します。このパッチは gRPC の関数の名前を sys_gettid に変更します。</translation>
    </message>
    <message>
        <source>The bundled curl includes stropts.h, which current distributions no longer have. This patch builds curl without that header.</source>
        <translation>同梱の curl は、現在のディストリビューションにはない stropts.h をインクルードします。このパッチは、そのヘッダーなしで curl をビルドします。</translation>
    </message>
    <message>
        <source>For NUMA, the bundled hwloc includes sys/sysctl.h, which glibc 2.32 removed. This patch builds hwloc without that header.</source>
        <translation>同梱の hwloc は NUMA のために sys/sysctl.h をインクルードしますが、これは glibc 2.32 で削除されました。このパッチは、そのヘッダーなしで hwloc をビルドします。</translation>
    </message>
    <message>
        <source>The code uses instructions, such as AVX, that the CPU which ran it does not have.</source>
        <translation>実行した CPU にない命令 (AVX など) をコードが使っています。</translation>
    </message>
    <message>
        <source>Build TensorFlow for that CPU, with a value of -march that it supports. If it was the build that crashed, the value must also suit the machine that builds. On 64-bit ARM, NumPy 1.19.5 crashes in the same way: use another version, or set OPENBLAS_CORETYPE=ARMV8.</source>
        <translation>その CPU が対応する -march の値で TensorFlow をビルドしてください。ビルド自体がクラッシュした場合は、ビルドするマシンにも合う値が必要です。64 ビット ARM では NumPy 1.19.5 も同じようにクラッシュします。別のバージョンを使うか、OPENBLAS_CORETYPE=ARMV8 を設定してください。</translation>
    </message>
    <message>
        <source>TF Lite built</source>
        <translation>TF Lite はビルド済み</translation>
    </message>
    <message>
        <source>We have not run it. Its settings come from nearby releases and from other packagers.</source>
        <translation>このリリースは試していません。設定は、前後のリリースや他の配布元を参考にしています。</translation>
    </message>
</context>
<context>
    <name>StorageDialog</name>
    <message>
        <source>Storage</source>
        <translation>ストレージ</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Choose what to delete.</source>
        <translation>削除する項目を選んでください。</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>計測中…</translation>
    </message>
    <message>
        <source>What</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>削除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Limit for the cache of compiled files</source>
        <translation>コンパイル済みファイルのキャッシュの上限(&amp;L)</translation>
    </message>
    <message>
        <source>If the cache is over this limit when a build ends, the least recently used files are deleted.</source>
        <translation>ビルドの終了時にキャッシュがこの上限を超えていると、最も長く使われていないファイルから削除されます。</translation>
    </message>
    <message>
        <source>No builds or caches are using disk space.</source>
        <translation>ディスク領域を使っているビルドやキャッシュはありません。</translation>
    </message>
</context>
<context>
    <name>Wheelwright</name>
    <message>
        <source>It needs %1.</source>
        <translation>%1 が必要です。</translation>
    </message>
    <message numerus="yes">
        <source>Probably %1: %n function(s)</source>
        <translation>
            <numerusform>おそらく %1: 関数 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, chosen at run time: %n function(s)</source>
        <translation>
            <numerusform>%1 (実行時に選択): 関数 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>this pattern matches even an empty line.</source>
        <translation>このパターンは空行にも一致します。</translation>
    </message>
    <message>
        <source>%1: no clear difference, at %2 times the speed (%3 to %4).</source>
        <translation>%1: 明確な差はありません。速度は %2 倍 (%3～%4) です。</translation>
    </message>
    <message>
        <source>%1: faster, at %2 times the speed (%3 to %4).</source>
        <translation>%1: 速くなりました。速度は %2 倍 (%3～%4) です。</translation>
    </message>
    <message>
        <source>%1: slower, at %2 times the speed (%3 to %4).</source>
        <translation>%1: 遅くなりました。速度は %2 倍 (%3～%4) です。</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>行列積</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>畳み込み</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>In %1, line %2 is not of the form name=value.</source>
        <translation>%1 の %2 行目が name=value の形式ではありません。</translation>
    </message>
    <message>
        <source>In %1, %2 is “%3”, which is not one of: %4.</source>
        <translation>%1 の %2 は「%3」ですが、次のいずれかにする必要があります: %4。</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of %1.</source>
        <translation>値のネストが上限の %1 段を超えています。</translation>
    </message>
    <message>
        <source>“%1” holds a NUL character.</source>
        <translation>「%1」に NUL 文字が含まれています。</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1).</source>
        <translation>TOML として無効です (%1)。</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>「%1」は引用符で囲んだ文字列にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>「%1」は true または false にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>「%1」は %2 から %3 までの整数にしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets.</source>
        <translation>「%1」は角かっこで囲んだリストにしてください。</translation>
    </message>
    <message>
        <source>“%1” must be a table.</source>
        <translation>「%1」はテーブルにしてください。</translation>
    </message>
    <message>
        <source>“%1” is given twice, in different letter case.</source>
        <translation>「%1」が大文字と小文字を変えて 2 回指定されています。</translation>
    </message>
    <message>
        <source>the key “%1” is missing.</source>
        <translation>キー「%1」がありません。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>「%1」は変数名に使えません。</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be one of: %3.</source>
        <translation>「%1」は「%2」ですが、次のいずれかにする必要があります: %3。</translation>
    </message>
    <message>
        <source>unknown key “%1”. The keys here are: %2.</source>
        <translation>不明なキー「%1」です。ここで使えるキー: %2。</translation>
    </message>
    <message>
        <source>format %1 needs a newer TF Wheelwright; this one reads format %2.</source>
        <translation>形式 %1 には新しい TF Wheelwright が必要です。このバージョンが読めるのは形式 %2 です。</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 時間 %2 分</translation>
    </message>
    <message>
        <source>“%1” is not a valid regular expression: %2.</source>
        <translation>「%1」は正規表現として無効です: %2。</translation>
    </message>
    <message>
        <source>“%1” must not be empty.</source>
        <translation>「%1」は空にできません。</translation>
    </message>
    <message>
        <source>an id holds only letters, digits and the signs _ . + -</source>
        <translation>id に使えるのは英字、数字と記号 _ . + - だけです</translation>
    </message>
    <message>
        <source>this id must be a version in two parts, such as 2.14.</source>
        <translation>この id は、2.14 のように 2 つの数字からなるバージョンにしてください。</translation>
    </message>
    <message>
        <source>there is no earlier entry “%1”.</source>
        <translation>これより前にエントリー「%1」がありません。</translation>
    </message>
    <message>
        <source>“latest” must be a version of %1, such as %1.0.</source>
        <translation>「latest」は %1.0 のような %1 系のバージョンにしてください。</translation>
    </message>
    <message>
        <source>“verify” must begin with one of the program&apos;s verification scripts.</source>
        <translation>「verify」は、このプログラムの検証スクリプトのいずれかで始めてください。</translation>
    </message>
    <message>
        <source>unknown fact “%1”.</source>
        <translation>不明なファクト「%1」です。</translation>
    </message>
    <message>
        <source>a fix cannot change “%1”.</source>
        <translation>fix では「%1」を変更できません。</translation>
    </message>
    <message>
        <source>Describe this machine.</source>
        <translation>このマシンの情報を表示します。</translation>
    </message>
    <message>
        <source>Print the recommended plan as TOML.</source>
        <translation>推奨のプランを TOML で出力します。</translation>
    </message>
    <message>
        <source>List what would go wrong. This runs the tools that the plan names.</source>
        <translation>起こりうる問題を一覧表示します。プランで指定されたツールを実行します。</translation>
    </message>
    <message>
        <source>Print a Bash script that does the same build without this program.</source>
        <translation>このプログラムなしで同じビルドを行う Bash スクリプトを出力します。</translation>
    </message>
    <message>
        <source>Say why a build failed and what to do, from any log.</source>
        <translation>任意のログから、ビルドの失敗原因と対処方法を示します。</translation>
    </message>
    <message>
        <source>Write a log for others to read, without its secrets.</source>
        <translation>機密情報を除いた共有用のログを書き出します。</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source. With no command, the wizard opens.</source>
        <translation>TensorFlow をソースからビルドします。コマンドを省略するとウィザードが開きます。</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 a blocker, a failed build or a wheel that does not fit; 2 bad usage or input.</source>
        <translation>終了ステータス: 0 は正常、1 はブロッカー、ビルドの失敗、または wheel の不適合、2 は使い方または入力の誤りです。</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>引数の数が正しくありません。</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>不明なコマンド「%1」です。</translation>
    </message>
    <message>
        <source>%1 is an opened bundle, which is only for review.</source>
        <translation>%1 は展開済みのバンドルで、閲覧専用です。</translation>
    </message>
    <message>
        <source>%1 is a folder. Give a plan, or the folder of an earlier build and nothing else.</source>
        <translation>%1 はフォルダーです。プランを指定するか、以前のビルドのフォルダーだけを指定してください。</translation>
    </message>
    <message>
        <source>Build folder: %1</source>
        <translation>ビルドフォルダー: %1</translation>
    </message>
    <message>
        <source>Give --format with one of: %1.</source>
        <translation>--format に次のいずれかを指定してください: %1。</translation>
    </message>
    <message>
        <source>Give the file to write with -o, or “-o -” for standard output.</source>
        <translation>出力先のファイルを -o で指定してください。標準出力の場合は「-o -」です。</translation>
    </message>
    <message>
        <source>Name the release, as in: tf-wheelwright plan --tensorflow 2.14.1</source>
        <translation>リリースを指定してください。例: tf-wheelwright plan --tensorflow 2.14.1</translation>
    </message>
    <message>
        <source>The package must be one of: %1.</source>
        <translation>パッケージには次のいずれかを指定してください: %1。</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>ビルドを妨げる問題はありません。</translation>
    </message>
    <message>
        <source>Built, installed and verified in %1.</source>
        <translation>ビルド、インストール、検証が %1で完了しました。</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>wheel: %1</translation>
    </message>
    <message>
        <source>Installed in: %1</source>
        <translation>インストール先: %1</translation>
    </message>
    <message>
        <source>Stopped during “%1”.</source>
        <translation>「%1」の途中で停止しました。</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>「%1」に失敗しました: %2</translation>
    </message>
    <message>
        <source>From the log: %1</source>
        <translation>ログの抜粋: %1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>ログ: %1</translation>
    </message>
    <message>
        <source>To go on from here: %1</source>
        <translation>ここから再開するには: %1</translation>
    </message>
    <message>
        <source>The log ends in success.</source>
        <translation>ログは成功で終わっています。</translation>
    </message>
    <message>
        <source>The log ends in failure.</source>
        <translation>ログは失敗で終わっています。</translation>
    </message>
    <message>
        <source>The log shows no error, and does not say how it ended.</source>
        <translation>ログにエラーはなく、結果も記録されていません。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>対処: %1</translation>
    </message>
    <message>
        <source>The cause is not recognised. The first error is:</source>
        <translation>原因を特定できません。最初のエラーは次のとおりです:</translation>
    </message>
    <message>
        <source>the rule&apos;s texts use “%1”, which this pattern does not capture.</source>
        <translation>ルールのテキストが「%1」を使っていますが、このパターンはそれをキャプチャしません。</translation>
    </message>
    <message>
        <source>Starting Bazel</source>
        <translation>Bazel を起動中</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>取得中</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>解析中</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>コンパイル中</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>リンク中</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>実行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完了</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失敗</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>中断</translation>
    </message>
    <message numerus="yes">
        <source>A compiler or Bazel was killed, so the build goes on with %n job(s) (retry %1 of at most %2).</source>
        <translation>
            <numerusform>コンパイラーまたは Bazel が強制終了されたため、ジョブ数 %n でビルドを続行します (再試行 %1 回目、最大 %2 回)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused, because the disk is nearly full. Free a gigabyte or more, and the build goes on by itself.</source>
        <translation>ディスクの空きが少ないため、一時停止しました。1 GB 以上空けると、自動的に続行します。</translation>
    </message>
    <message>
        <source>(no recipe knows this question and no window is open, so it takes its default)</source>
        <translation>(この質問はどのレシピにもなく、ウィンドウも開いていないため、既定値を使います)</translation>
    </message>
    <message>
        <source>TensorFlow is being built</source>
        <translation>TensorFlow をビルド中</translation>
    </message>
    <message>
        <source>%1 %2 is built</source>
        <translation>%1 %2 のビルドが完了しました</translation>
    </message>
    <message>
        <source>The build of %1 %2 failed</source>
        <translation>%1 %2 のビルドに失敗しました</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>所要時間は %1でした。</translation>
    </message>
    <message>
        <source>The time left is not known yet.</source>
        <translation>残り時間はまだわかりません。</translation>
    </message>
    <message>
        <source>A minute or two are left.</source>
        <translation>残り 1～2 分です。</translation>
    </message>
    <message numerus="yes">
        <source>About %1 to %n minute(s) are left.</source>
        <translation>
            <numerusform>残り約 %1～%n 分です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 to %n hour(s) are left.</source>
        <translation>
            <numerusform>残り約 %1～%n 時間です。</numerusform>
        </translation>
    </message>
    <message>
        <source>RAM and swap are both nearly full, so a compiler may be killed. Close other programs now.</source>
        <translation>RAM もスワップもほぼいっぱいで、コンパイラーが強制終了されるおそれがあります。今すぐ他のプログラムを終了してください。</translation>
    </message>
    <message>
        <source>The machine is reading %1 a second back from swap, which makes the build very slow. Close other programs, or build with fewer jobs.</source>
        <translation>スワップから毎秒 %1 を読み戻しているため、ビルドが非常に遅くなっています。他のプログラムを終了するか、ジョブ数を減らしてください。</translation>
    </message>
    <message>
        <source>The machine spends %1% of its time waiting for memory. Close other programs, or build with fewer jobs.</source>
        <translation>時間の %1% がメモリ待ちに費やされています。他のプログラムを終了するか、ジョブ数を減らしてください。</translation>
    </message>
    <message>
        <source>Only %1 of RAM is left and there is no swap, so a compiler may be killed. Close other programs now.</source>
        <translation>RAM の残りが %1 しかなく、スワップもないため、コンパイラーが強制終了されるおそれがあります。今すぐ他のプログラムを終了してください。</translation>
    </message>
    <message>
        <source>Only %1 of RAM is left, so the build is about to swap. Close other programs.</source>
        <translation>RAM の残りが %1 しかなく、まもなくスワップが始まります。他のプログラムを終了してください。</translation>
    </message>
    <message numerus="yes">
        <source>Memory is tight, so %n compiler(s) must wait for a larger one to finish.</source>
        <translation>
            <numerusform>メモリに余裕がないため、%n 個のコンパイラーが、メモリを多く使うコンパイラーの終了を待っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 が %2 を使用しています。</translation>
    </message>
    <message>
        <source>Put the user and the password in their own fields, so that the password goes to the keychain.</source>
        <translation>パスワードをキーチェーンに保存できるよう、ユーザー名とパスワードは専用の欄に入力してください。</translation>
    </message>
    <message>
        <source>A proxy&apos;s address looks like http://proxy.example:3128.</source>
        <translation>プロキシのアドレスは http://proxy.example:3128 の形式で指定してください。</translation>
    </message>
    <message>
        <source>Cache of compiled files</source>
        <translation>コンパイル済みファイルのキャッシュ</translation>
    </message>
    <message>
        <source>The next build compiles everything again.</source>
        <translation>次回のビルドでは、すべてコンパイルし直します。</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>They are downloaded again when they are needed.</source>
        <translation>必要になったときに再度ダウンロードされます。</translation>
    </message>
    <message>
        <source>Python environments for building</source>
        <translation>ビルド用の Python 環境</translation>
    </message>
    <message>
        <source>They are made again when they are needed.</source>
        <translation>必要になったときに再作成されます。</translation>
    </message>
    <message>
        <source>Work files of unfinished kits</source>
        <translation>未完成のキットの作業ファイル</translation>
    </message>
    <message>
        <source>Such a kit starts its downloads again.</source>
        <translation>該当するキットは、ダウンロードを最初からやり直します。</translation>
    </message>
    <message>
        <source>A kit is being made, and needs these files.</source>
        <translation>作成中のキットがこれらのファイルを必要としています。</translation>
    </message>
    <message>
        <source>Work files of %1</source>
        <translation>%1 の作業ファイル</translation>
    </message>
    <message>
        <source>The wheel, its environment and the log stay. A resumed build starts from the source again.</source>
        <translation>wheel とその環境、ログは残ります。ビルドを再開すると、ソースの取得からやり直します。</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 のすべて</translation>
    </message>
    <message>
        <source>The wheel, its environment and the log are deleted too.</source>
        <translation>wheel とその環境、ログも削除されます。</translation>
    </message>
    <message>
        <source>The build in %1 is running, and needs these files.</source>
        <translation>%1 のビルドが実行中で、これらのファイルを使っています。</translation>
    </message>
    <message>
        <source>The selection is larger than %1, the limit for copying. Export it instead.</source>
        <translation>選択範囲がコピーの上限 %1 を超えています。代わりにエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 has more lines than the limit of %L2.</source>
        <translation>%1 の行数が上限の %L2 を超えています。</translation>
    </message>
    <message>
        <source>The expression takes too long to match.</source>
        <translation>正規表現の照合に時間がかかりすぎます。</translation>
    </message>
    <message>
        <source>%1 is a folder, not a log.</source>
        <translation>%1 はログではなくフォルダーです。</translation>
    </message>
    <message>
        <source>%1 is larger than %2, the limit for a log.</source>
        <translation>%1 はログの上限 %2 を超えています。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>%1 failed without a message.</source>
        <translation>%1 がメッセージを出さずに失敗しました。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 free of %2, the container&apos;s limit</source>
        <translation>空き %1 / %2 (コンテナーの上限)</translation>
    </message>
    <message>
        <source>%1 free of %2</source>
        <translation>空き %1 / %2</translation>
    </message>
    <message>
        <source>%1, which runs CUDA up to %2</source>
        <translation>%1 (CUDA %2 まで対応)</translation>
    </message>
    <message>
        <source>%1, compute capability %2</source>
        <translation>%1、Compute Capability %2</translation>
    </message>
    <message>
        <source>%1, without headers</source>
        <translation>%1 (ヘッダーなし)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>プロセッサー</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2), %n core(s)</source>
        <translation>
            <numerusform>%1 (%2)、%n コア</numerusform>
        </translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>名称不明</translation>
    </message>
    <message>
        <source>Instruction sets</source>
        <translation>命令セット</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>メモリ</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>スワップ</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>ディスク</translation>
    </message>
    <message>
        <source>%1 free for %2</source>
        <translation>空き %1 (%2)</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>NVIDIA GPU</translation>
    </message>
    <message>
        <source>NVIDIA driver</source>
        <translation>NVIDIA ドライバー</translation>
    </message>
    <message>
        <source>CUDA toolkits</source>
        <translation>CUDA ツールキット</translation>
    </message>
    <message>
        <source>Other GPU libraries</source>
        <translation>他の GPU ライブラリ</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 が時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>見つかりません</translation>
    </message>
    <message>
        <source>There is no display to open the wizard on. The commands need none: see tf-wheelwright --help.</source>
        <translation>ウィザードを表示するディスプレイがありません。コマンドはディスプレイなしで使えます。tf-wheelwright --help を参照してください。</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>「%1」はイメージ名として無効です。</translation>
    </message>
    <message>
        <source>The plan names no container image. Choose one first.</source>
        <translation>プランにコンテナーイメージが指定されていません。先に選んでください。</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>ブロッカー</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>情報</translation>
    </message>
    <message>
        <source>the source is a folder, an archive or a git ref, not several of them.</source>
        <translation>ソースには、フォルダー、アーカイブ、git の ref のうち 1 つだけを指定してください。</translation>
    </message>
    <message>
        <source>unknown key “%1”: no release has this in [%2].</source>
        <translation>不明なキー「%1」です。どのリリースの [%2] にもありません。</translation>
    </message>
    <message>
        <source>“%1” names another program than %2, which the plan has chosen already.</source>
        <translation>「%1」が、プランで選択済みの %2 とは別のプログラムを指定しています。</translation>
    </message>
    <message>
        <source>“%1” is not a TensorFlow version such as 2.14.1.</source>
        <translation>「%1」は TensorFlow のバージョン (例: 2.14.1) ではありません。</translation>
    </message>
    <message>
        <source>TensorFlow %1 is older than %2, the oldest release that has a recipe.</source>
        <translation>TensorFlow %1 は、レシピのある最も古いリリース %2 より前のものです。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>ビルド可能</translation>
    </message>
    <message>
        <source>Will fetch %1</source>
        <translation>%1 を取得予定</translation>
    </message>
    <message>
        <source>Check the plan</source>
        <translation>プランのチェック</translation>
    </message>
    <message>
        <source>Start the container</source>
        <translation>コンテナーの起動</translation>
    </message>
    <message>
        <source>Get the source</source>
        <translation>ソースの取得</translation>
    </message>
    <message>
        <source>Fetch the toolchain</source>
        <translation>ツールチェーンの取得</translation>
    </message>
    <message>
        <source>Set up Bazel</source>
        <translation>Bazel のセットアップ</translation>
    </message>
    <message>
        <source>Prepare Python</source>
        <translation>Python の準備</translation>
    </message>
    <message>
        <source>Apply patches</source>
        <translation>パッチの適用</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>コンパイル</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>インストール</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>検証</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln action(s) came from a cache (%2%).</source>
        <translation>
            <numerusform>%Ln 件のアクションのうち %L1 件がキャッシュにヒットしました (%2%)。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a regular file. Choose another file.</source>
        <translation>%1 は通常のファイルではありません。別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>プラン</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>wheel</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>ビルドログ</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>It imports, as version %1.</source>
        <translation>インポートできます (バージョン %1)。</translation>
    </message>
    <message>
        <source>It imports, but as another version: %1.</source>
        <translation>インポートできますが、バージョンが異なります: %1。</translation>
    </message>
    <message>
        <source>It was loaded from %1.</source>
        <translation>%1 から読み込まれました。</translation>
    </message>
    <message>
        <source>It was loaded from outside the environment: %1.</source>
        <translation>環境の外から読み込まれました: %1。</translation>
    </message>
    <message>
        <source>A matrix product gives a wrong answer: %1.</source>
        <translation>行列積の結果が誤っています: %1。</translation>
    </message>
    <message>
        <source>It sees these GPUs: %1.</source>
        <translation>次の GPU を認識しています: %1。</translation>
    </message>
    <message>
        <source>It sees no GPU on this machine (%1).</source>
        <translation>このマシンの GPU を認識していません (%1)。</translation>
    </message>
    <message>
        <source>A matrix product is right on %1.</source>
        <translation>%1 で行列積を正しく計算できます。</translation>
    </message>
    <message>
        <source>A matrix product fails on %1.</source>
        <translation>%1 で行列積の計算に失敗します。</translation>
    </message>
    <message>
        <source>It no longer warns of instructions that this CPU has and it does not use.</source>
        <translation>この CPU の命令を活用していないという警告は出なくなりました。</translation>
    </message>
    <message>
        <source>It warns that it does not use these instructions of this CPU: %1.</source>
        <translation>この CPU の次の命令を使っていないという警告が出ます: %1。</translation>
    </message>
    <message>
        <source>A model gives the right answer: %1.</source>
        <translation>モデルの出力は正しい値です: %1。</translation>
    </message>
    <message>
        <source>A model gives a wrong answer: %1.</source>
        <translation>モデルの出力が誤っています: %1。</translation>
    </message>
    <message>
        <source>About TF Wheelwright</source>
        <translation>TF Wheelwright について</translation>
    </message>
    <message>
        <source>Free software under the Apache License 2.0, running on Qt %1. The translations are model-made.</source>
        <translation>Apache License 2.0 のフリーソフトウェアで、Qt %1 上で動作しています。翻訳は AI モデルによるものです。</translation>
    </message>
    <message>
        <source>This is not a part of the TensorFlow project.</source>
        <translation>TensorFlow プロジェクトの一部ではありません。</translation>
    </message>
    <message numerus="yes">
        <source>%n more function(s)</source>
        <translation>
            <numerusform>ほか %n 個の関数</numerusform>
        </translation>
    </message>
    <message>
        <source>Library and function</source>
        <translation>ライブラリと関数</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>命令数</translation>
    </message>
    <message>
        <source>Sets that the target lacks</source>
        <translation>ターゲットにない命令セット</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>%1 の検査</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>The build&apos;s target</source>
        <translation>ビルドのターゲット</translation>
    </message>
    <message>
        <source>&amp;Paste cpuinfo…</source>
        <translation>cpuinfo を貼り付け(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Open cpuinfo…</source>
        <translation>cpuinfo を開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>ターゲット(&amp;T)</translation>
    </message>
    <message>
        <source>The pasted machine</source>
        <translation>貼り付けたマシン</translation>
    </message>
    <message>
        <source>&amp;Run it as the target</source>
        <translation>ターゲットとして実行(&amp;R)</translation>
    </message>
    <message>
        <source>Share compiled files</source>
        <translation>コンパイル済みファイルを共有</translation>
    </message>
    <message>
        <source>A cache on this disk makes a repeat build fast. It takes about as much room as a build.</source>
        <translation>このディスク上のキャッシュで、2 回目以降のビルドを高速化します。ビルド 1 回分ほどの容量を使います。</translation>
    </message>
    <message>
        <source>Extra Bazel flags</source>
        <translation>追加の Bazel フラグ</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=value.</source>
        <translation>「%1」は NAME=value の形式ではありません。</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>環境変数</translation>
    </message>
    <message>
        <source>Write NAME=value for each. They are stored in the plan, so put no passwords here.</source>
        <translation>それぞれ NAME=value の形式で指定します。プランに保存されるため、パスワードは入力しないでください。</translation>
    </message>
    <message>
        <source>Install into</source>
        <translation>インストール先</translation>
    </message>
    <message>
        <source>A new environment in the build folder</source>
        <translation>ビルドフォルダー内の新しい環境</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>ジョブ数</translation>
    </message>
    <message>
        <source>Memory budget in MB</source>
        <translation>メモリの上限 (MB)</translation>
    </message>
    <message>
        <source>Folder of archives</source>
        <translation>アーカイブフォルダー</translation>
    </message>
    <message>
        <source>Get the image</source>
        <translation>イメージを取得</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>In the release&apos;s official image</source>
        <translation>リリースの公式イメージ</translation>
    </message>
    <message>
        <source>In an image of my own</source>
        <translation>独自のイメージ</translation>
    </message>
    <message>
        <source>Where to build</source>
        <translation>ビルドする場所</translation>
    </message>
    <message>
        <source>The one that is installed</source>
        <translation>インストール済みのもの</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>エンジン</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>イメージ</translation>
    </message>
    <message>
        <source>Base image</source>
        <translation>ベースイメージ</translation>
    </message>
    <message>
        <source>A Debian or Ubuntu image to start from, such as one with your CUDA. Leave it empty for the usual one.</source>
        <translation>元にする Debian または Ubuntu のイメージです (使いたい CUDA 入りのものなど)。空欄にすると標準のイメージを使います。</translation>
    </message>
    <message>
        <source>The image is missing</source>
        <translation>イメージがありません</translation>
    </message>
    <message>
        <source>It is downloaded or built once, and may take several gigabytes.</source>
        <translation>初回のみダウンロードまたはビルドします。数 GB になることがあります。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>Upload results</source>
        <translation>結果をアップロード</translation>
    </message>
    <message>
        <source>What is compiled here goes to the cache, for other machines to use.</source>
        <translation>ここでコンパイルした結果をキャッシュに送り、他のマシンでも使えるようにします。</translation>
    </message>
    <message>
        <source>Remote jobs</source>
        <translation>リモートのジョブ数</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>接続</translation>
    </message>
    <message>
        <source>The same test is made before each build.</source>
        <translation>各ビルドの前にも同じテストを行います。</translation>
    </message>
    <message>
        <source>Remote cache</source>
        <translation>リモートキャッシュ</translation>
    </message>
    <message>
        <source>Remote executor</source>
        <translation>リモートエグゼキューター</translation>
    </message>
    <message>
        <source>A server of the Remote Execution API, whose workers do the compiling.</source>
        <translation>Remote Execution API のサーバーです。そのワーカーがコンパイルを行います。</translation>
    </message>
    <message>
        <source>Instance name</source>
        <translation>インスタンス名</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>For a server that asks for a password.</source>
        <translation>パスワードを要求するサーバーの場合に指定します。</translation>
    </message>
    <message>
        <source>API key header</source>
        <translation>API キーのヘッダー</translation>
    </message>
    <message>
        <source>For a server that asks for a key instead.</source>
        <translation>パスワードの代わりにキーを要求するサーバーの場合に指定します。</translation>
    </message>
    <message>
        <source>Trusted certificate</source>
        <translation>信頼する証明書</translation>
    </message>
    <message>
        <source>A PEM file, for a server that this system does not trust yet.</source>
        <translation>このシステムがまだ信頼していないサーバー用の PEM ファイルです。</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>クライアント証明書</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>クライアントの秘密鍵</translation>
    </message>
    <message>
        <source>The client certificate&apos;s key, with no passphrase.</source>
        <translation>クライアント証明書の秘密鍵です (パスフレーズなし)。</translation>
    </message>
    <message>
        <source>Target CPU</source>
        <translation>ターゲット CPU</translation>
    </message>
    <message>
        <source>Other machines</source>
        <translation>他のマシン</translation>
    </message>
    <message>
        <source>The target&apos;s glibc</source>
        <translation>ターゲットの glibc</translation>
    </message>
    <message>
        <source>The target&apos;s Python</source>
        <translation>ターゲットの Python</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>自動: %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Fetch one that suits this release</source>
        <translation>このリリースに合うものを取得</translation>
    </message>
    <message>
        <source>Environment for the build</source>
        <translation>ビルド用環境</translation>
    </message>
    <message>
        <source>NumPy and the other prerequisites are installed here.</source>
        <translation>NumPy などの必須パッケージをここにインストールします。</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>コンパイラー</translation>
    </message>
    <message>
        <source>Each release works with only a few versions of Bazel.</source>
        <translation>各リリースで使える Bazel のバージョンは限られています。</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>ログ(&amp;L)</translation>
    </message>
    <message>
        <source>Where the &amp;time went</source>
        <translation>時間の内訳(&amp;T)</translation>
    </message>
    <message>
        <source>%1 is not a build folder.</source>
        <translation>%1 はビルドフォルダーではありません。</translation>
    </message>
    <message>
        <source>Choose the &amp;source folder…</source>
        <translation>ソースフォルダーを選択(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Audit in detail…</source>
        <translation>詳しく検査(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Verify again</source>
        <translation>再検証(&amp;V)</translation>
    </message>
    <message>
        <source>Verified again: %1</source>
        <translation>再検証: %1</translation>
    </message>
    <message>
        <source>The Python of an environment with another TensorFlow</source>
        <translation>別の TensorFlow が入った環境の Python</translation>
    </message>
    <message>
        <source>Compare the &amp;speed</source>
        <translation>速度を比較(&amp;S)</translation>
    </message>
    <message>
        <source>Timed against %2: %1</source>
        <translation>%2 と比較: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>フォルダー</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>How to use it</source>
        <translation>使い方</translation>
    </message>
    <message>
        <source>It is installed for this Python already:</source>
        <translation>次の Python にはインストール済みです:</translation>
    </message>
    <message>
        <source>To install it in another environment with the same version of Python:</source>
        <translation>同じバージョンの Python を使う別の環境にインストールするには:</translation>
    </message>
    <message>
        <source>What was verified</source>
        <translation>検証した内容</translation>
    </message>
    <message>
        <source>Did it help?</source>
        <translation>ビルドの効果</translation>
    </message>
    <message>
        <source>You may not write in %1.</source>
        <translation>%1 への書き込み権限がありません。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>No AVX: the official wheel has not run on such a CPU since TensorFlow 1.6.</source>
        <translation>AVX なし: TensorFlow 1.6 以降、公式の wheel はこのような CPU では動作しません。</translation>
    </message>
    <message>
        <source>%1 is not a TF Wheelwright bundle.</source>
        <translation>%1 は TF Wheelwright のバンドルではありません。</translation>
    </message>
    <message>
        <source>Build time</source>
        <translation>ビルド時間</translation>
    </message>
    <message>
        <source>“%1” is not a range of versions such as 3.9..3.12, &gt;=3.9 or =3.11.</source>
        <translation>「%1」はバージョンの範囲 (例: 3.9..3.12、&gt;=3.9、=3.11) ではありません。</translation>
    </message>
    <message>
        <source>system</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>マシンの追加</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>貼り付け…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>%1 %2 (to be fetched)</source>
        <translation>%1 %2 (取得予定)</translation>
    </message>
    <message>
        <source>Copy the pip command</source>
        <translation>pip コマンドをコピー</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>To try it, run this on the target: %1</source>
        <translation>試すには、ターゲットで次を実行してください: %1</translation>
    </message>
    <message>
        <source>Build, verify and install, or resume a build. With --trial, stop after the trial compile.</source>
        <translation>ビルド、検証、インストールを行うか、ビルドを再開します。--trial を付けると試験コンパイルの後で停止します。</translation>
    </message>
    <message>
        <source>Built and installed in %1, but not run on the hardware that it is for.</source>
        <translation>%1 でビルドとインストールが完了しましたが、ターゲットのハードウェアでは実行していません。</translation>
    </message>
    <message>
        <source>The trial compile has passed.</source>
        <translation>試験コンパイルに合格しました。</translation>
    </message>
    <message>
        <source>it is not text. A log may be plain, or packed as gzip, xz, bzip2, zstd or zip.</source>
        <translation>テキストではありません。ログはプレーンテキストか、gzip、xz、bzip2、zstd、zip で圧縮したものを使えます。</translation>
    </message>
    <message>
        <source>A mirror&apos;s address looks like https://mirror.example/files.</source>
        <translation>ミラーのアドレスは https://mirror.example/files のような形式です。</translation>
    </message>
    <message>
        <source>Download dependencies</source>
        <translation>依存ライブラリのダウンロード</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>試験コンパイル</translation>
    </message>
    <message>
        <source>The trial compile has passed, so it is safe to walk away.</source>
        <translation>試験コンパイルに合格したので、席を離れても大丈夫です。</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1% 完了</translation>
    </message>
    <message numerus="yes">
        <source>%1% done, about %n minute(s) left</source>
        <translation>
            <numerusform>%1% 完了、残り約 %n 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, about %n hour(s) left</source>
        <translation>
            <numerusform>%1% 完了、残り約 %n 時間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling should take %1 to %n minute(s) on this machine.</source>
        <translation>
            <numerusform>このマシンでのコンパイルは %1〜%n 分の見込みです。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling should take %1 to %n hour(s) on this machine.</source>
        <translation>
            <numerusform>このマシンでのコンパイルは %1〜%n 時間の見込みです。</numerusform>
        </translation>
    </message>
    <message>
        <source>This CPU cannot run it, so it was run only under emulation.</source>
        <translation>この CPU では実行できないため、エミュレーションでのみ実行しました。</translation>
    </message>
    <message>
        <source>It was not run, since this CPU cannot. Its instructions and libraries were checked instead.</source>
        <translation>この CPU では実行できないため、実行していません。代わりに命令とライブラリをチェックしました。</translation>
    </message>
    <message>
        <source>%1 is one of a build&apos;s own files. Choose another file.</source>
        <translation>%1 はビルド自身のファイルです。別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>In %1, %2 is “%3”, which is not a whole number from 1 to %4.</source>
        <translation>%1 の %2 は「%3」ですが、1 から %4 までの整数ではありません。</translation>
    </message>
    <message>
        <source>The build in %1 uses %2.</source>
        <translation>%1 のビルドが %2 を使っています。</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 ほか %n 件</numerusform>
        </translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>%1 のソース</translation>
    </message>
    <message>
        <source>A resumed build gets the source again, without any edits.</source>
        <translation>ビルドを再開すると、編集のないソースを取得し直します。</translation>
    </message>
    <message>
        <source>The source may hold edits of yours: there is no record to compare it with.</source>
        <translation>ソースにあなたの編集が含まれている可能性があります。比較できる記録がありません。</translation>
    </message>
    <message>
        <source>Your edits to the source will be lost: %1.</source>
        <translation>ソースへの編集が失われます: %1。</translation>
    </message>
    <message>
        <source>What was added or changed after the build will be lost: %1.</source>
        <translation>ビルドの後に追加または変更したものが失われます: %1。</translation>
    </message>
    <message>
        <source>These files have changed since they were listed, so nothing was deleted.</source>
        <translation>一覧を表示した後にファイルが変更されたため、何も削除しませんでした。</translation>
    </message>
    <message>
        <source>The target&apos;s libstdc++</source>
        <translation>ターゲットの libstdc++</translation>
    </message>
    <message>
        <source>quantisation</source>
        <translation>量子化</translation>
    </message>
    <message>
        <source>reductions</source>
        <translation>リダクション</translation>
    </message>
    <message>
        <source>a convolution</source>
        <translation>畳み込み</translation>
    </message>
    <message>
        <source>training steps</source>
        <translation>学習ステップ</translation>
    </message>
    <message>
        <source>saving and loading</source>
        <translation>保存と読み込み</translation>
    </message>
    <message>
        <source>On %1, these could not be tried: %2. They compile GPU code as they run, which needs CUDA&apos;s ptxas and libdevice.</source>
        <translation>%1 で次の項目を試せませんでした: %2。実行時に GPU コードをコンパイルするため、CUDA の ptxas と libdevice が必要です。</translation>
    </message>
    <message>
        <source>On %1, these agree with NumPy: %2.</source>
        <translation>%1 で次の結果が NumPy と一致しました: %2。</translation>
    </message>
    <message>
        <source>On %1, these fail or disagree with NumPy: %2.</source>
        <translation>%1 で次の項目が失敗したか、NumPy と一致しません: %2。</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”.</source>
        <translation>「%1」というファイルやフォルダーはありません。</translation>
    </message>
    <message>
        <source>--clean is for the folder of an earlier build.</source>
        <translation>--clean は以前のビルドのフォルダーに対して使います。</translation>
    </message>
    <message>
        <source>Say where to save it, with -o.</source>
        <translation>保存先を -o で指定してください。</translation>
    </message>
    <message>
        <source>Built for: %1</source>
        <translation>ビルド対象: %1</translation>
    </message>
    <message>
        <source>To install and verify it on the machine that it is for, make a package: %1</source>
        <translation>ターゲットのマシンでインストールして検証するには、パッケージを作成してください: %1</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>ソース</translation>
    </message>
    <message>
        <source>In the plan, see %1.</source>
        <translation>プランの %1 を参照してください。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>set %1 = %2</source>
        <translation>%1 = %2 を設定</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 を削除</translation>
    </message>
    <message>
        <source>add %1 to build.flags</source>
        <translation>build.flags に %1 を追加</translation>
    </message>
    <message>
        <source>In the build&apos;s plan.toml, %1; then resume the build.</source>
        <translation>ビルドの plan.toml で %1 してから、ビルドを再開してください。</translation>
    </message>
    <message>
        <source>Press “%1” on the Result page.</source>
        <translation>結果ページで「%1」を押してください。</translation>
    </message>
    <message>
        <source>If that does not help:</source>
        <translation>それでも解決しない場合:</translation>
    </message>
    <message>
        <source>The error is in %1, which you have edited or patched.</source>
        <translation>エラーは、編集またはパッチを適用した %1 にあります。</translation>
    </message>
    <message>
        <source>The code does not compile, most likely because of your change to %1.</source>
        <translation>コードをコンパイルできません。%1 への変更が原因である可能性が高いです。</translation>
    </message>
    <message>
        <source>%1 for each TensorFlow release: %2.</source>
        <translation>TensorFlow のリリースごとの %1: %2。</translation>
    </message>
    <message>
        <source>The newest GCC for each CUDA version: %1.</source>
        <translation>CUDA のバージョンごとに使える最新の GCC: %1。</translation>
    </message>
    <message>
        <source>The compute capabilities of each CUDA version: %1.</source>
        <translation>CUDA のバージョンごとの Compute Capability: %1。</translation>
    </message>
    <message>
        <source>TensorFlow %1 is known to build with %2.</source>
        <translation>TensorFlow %1 は %2 でビルドできることが分かっています。</translation>
    </message>
    <message>
        <source>less than a minute</source>
        <translation>1 分未満</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>約 %n 分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>約 %n 時間</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiling this feature here takes %1.</source>
        <translation>このマシンでは、この機能のコンパイルに%1かかります。</translation>
    </message>
    <message>
        <source>Its compile time has not been measured for this release.</source>
        <translation>このリリースでのコンパイル時間は未計測です。</translation>
    </message>
    <message>
        <source>Here that saves %1.</source>
        <translation>このマシンで短縮できる時間は%1です。</translation>
    </message>
    <message>
        <source>The time saved has not been measured for this release.</source>
        <translation>このリリースで短縮できる時間は未計測です。</translation>
    </message>
    <message>
        <source>Your flags: %1</source>
        <translation>指定したフラグ: %1</translation>
    </message>
    <message>
        <source>This computer (%1)</source>
        <translation>このマシン (%1)</translation>
    </message>
    <message>
        <source>Another machine (%1)</source>
        <translation>別のマシン (%1)</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Clang</source>
        <translation>Bazel が取得する Clang</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>コンテナー内</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1 (ソース: %2)</translation>
    </message>
    <message>
        <source>Only what the folder of archives lacks</source>
        <translation>アーカイブフォルダーにないものだけ</translation>
    </message>
    <message>
        <source>At least %1 the first time</source>
        <translation>初回は %1 以上</translation>
    </message>
    <message>
        <source>At least %1 the first time, plus %2</source>
        <translation>初回は %1 以上、ほかに %2</translation>
    </message>
    <message>
        <source>Less than %1 (%2 free)</source>
        <translation>%1 未満 (空き %2)</translation>
    </message>
    <message>
        <source>About %1 (%2 free)</source>
        <translation>約 %1 (空き %2)</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>パッケージ</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>使用しません</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>ツール</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>To download</source>
        <translation>ダウンロード</translation>
    </message>
    <message>
        <source>Not certain</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>No release meets these conditions.</source>
        <translation>条件に合うリリースはありません。</translation>
    </message>
    <message>
        <source>It is the newest, but none can be built here yet. The Review page says what to fix.</source>
        <translation>最新のリリースですが、ここではまだどれもビルドできません。解消すべき点は「確認」ページに表示されます。</translation>
    </message>
    <message>
        <source>It is the newest release that can be built here and can use the GPU.</source>
        <translation>ここでビルドでき、GPU を使える最新のリリースです。</translation>
    </message>
    <message>
        <source>It is the newest release for Python %1 that can be built here and can use the GPU.</source>
        <translation>ここでビルドでき、GPU を使える、Python %1 向けの最新のリリースです。</translation>
    </message>
    <message>
        <source>It is the newest release that can be built here.</source>
        <translation>ここでビルドできる最新のリリースです。</translation>
    </message>
    <message>
        <source>It is the newest release for Python %1 that can be built here.</source>
        <translation>ここでビルドできる、Python %1 向けの最新のリリースです。</translation>
    </message>
    <message>
        <source>not for this release</source>
        <translation>このリリースには不適</translation>
    </message>
    <message>
        <source>lacks headers or venv</source>
        <translation>ヘッダーか venv がありません</translation>
    </message>
    <message>
        <source>The target has this version, and this computer does not.</source>
        <translation>このバージョンはターゲットにはありますが、このマシンにはありません。</translation>
    </message>
    <message>
        <source>The compiler is fetched, and cannot read the headers of the system&apos;s Python.</source>
        <translation>取得するコンパイラーは、システムの Python のヘッダーを読めません。</translation>
    </message>
    <message>
        <source>%1 is missing, or has changed since it was verified. Build again to restore it.</source>
        <translation>%1 が見つからないか、検証後に変更されています。もう一度ビルドして復元してください。</translation>
    </message>
    <message>
        <source>As a manylinux wheel it would need glibc %1, and the target has %2. Use the wheel as it is.</source>
        <translation>manylinux wheel にすると glibc %1 が必要ですが、ターゲットにあるのは %2 です。wheel をそのまま使ってください。</translation>
    </message>
    <message>
        <source>The build&apos;s work files have been deleted, so a new wheel cannot be verified. Build again first.</source>
        <translation>ビルドの作業ファイルが削除されているため、新しい wheel を検証できません。先にもう一度ビルドしてください。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Verified again, and saved as %1.</source>
        <translation>再検証し、%1 として保存しました。</translation>
    </message>
    <message>
        <source>Saved as %1 (%2). Copy it to the other machine, and run this there:</source>
        <translation>%1 (%2) として保存しました。別のマシンにコピーし、そこで次を実行してください:</translation>
    </message>
    <message>
        <source>These are not the versions that the wheel was verified with here, since the target needs others: %1.</source>
        <translation>次のものは、ターゲットに別のバージョンが必要なため、ここで wheel を検証したときのバージョンと異なります: %1。</translation>
    </message>
    <message>
        <source>%1 is one of the build&apos;s own folders. Choose another folder.</source>
        <translation>%1 はビルド自身のフォルダーです。別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>時間内に応答がありませんでした。</translation>
    </message>
    <message>
        <source>The audit found something that may not work on the machine that it is for.</source>
        <translation>検査で、ターゲットのマシンでは動かない可能性のある箇所が見つかりました。</translation>
    </message>
    <message>
        <source>It gave the right answers on the CPU, but this computer has no GPU that it is for.</source>
        <translation>CPU では正しい結果を返しましたが、このマシンには対象の GPU がありません。</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer&apos;s CPU and GPU.</source>
        <translation>このマシンの CPU と GPU で正しい結果を返しました。</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer, and ran with only the target&apos;s instructions.</source>
        <translation>このマシンで正しい結果を返し、ターゲットの命令だけでも動作しました。</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer&apos;s CPU.</source>
        <translation>このマシンの CPU で正しい結果を返しました。</translation>
    </message>
    <message>
        <source>Another machine</source>
        <translation>別のマシン</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>Bazel command</source>
        <translation>Bazel のコマンド</translation>
    </message>
    <message>
        <source>target&apos;s GPU</source>
        <translation>ターゲットの GPU</translation>
    </message>
    <message>
        <source>Leave out what most people never use</source>
        <translation>ほとんど使われない機能を除く</translation>
    </message>
    <message>
        <source>Turn off %1</source>
        <translation>「%1」をオフ</translation>
    </message>
    <message>
        <source>Smaller and quicker</source>
        <translation>軽量化と時間短縮</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add a patch file…</source>
        <translation>パッチファイルを追加…</translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff);;All files (*)</source>
        <translation>パッチ (*.patch *.diff);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Your own patches</source>
        <translation>独自のパッチ</translation>
    </message>
    <message>
        <source>The machine that you described</source>
        <translation>情報を入力したマシン</translation>
    </message>
    <message>
        <source>The target&apos;s GPUs</source>
        <translation>ターゲットの GPU</translation>
    </message>
    <message>
        <source>Give the name or the compute capability of each card in the other machine, with commas between them.</source>
        <translation>別のマシンにある各カードの名前か Compute Capability を、カンマで区切って入力します。</translation>
    </message>
    <message>
        <source>The target&apos;s NVIDIA driver</source>
        <translation>ターゲットの NVIDIA ドライバー</translation>
    </message>
    <message>
        <source>Python %1 (installed)</source>
        <translation>Python %1 (インストール済み)</translation>
    </message>
    <message>
        <source>For this release, Bazel downloads a Clang of its own to compile TensorFlow.</source>
        <translation>このリリースでは、Bazel が独自の Clang をダウンロードして TensorFlow をコンパイルします。</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>ビルド対象</translation>
    </message>
    <message>
        <source>Paste what this command prints on the other machine:</source>
        <translation>別のマシンでこのコマンドを実行し、出力を貼り付けてください:</translation>
    </message>
    <message>
        <source>To build and run the example program with pkg-config:</source>
        <translation>pkg-config でサンプルプログラムをビルドして実行するには:</translation>
    </message>
    <message>
        <source>Or with CMake:</source>
        <translation>CMake の場合:</translation>
    </message>
    <message>
        <source>The check stopped early: %1</source>
        <translation>チェックが途中で終了しました: %1</translation>
    </message>
    <message>
        <source>An example program compiles and links against the archive alone, with %1.</source>
        <translation>%1 を使い、アーカイブだけでサンプルプログラムをコンパイル、リンクできます。</translation>
    </message>
    <message>
        <source>The example program cannot be built against the archive: %1</source>
        <translation>このアーカイブではサンプルプログラムをビルドできません: %1</translation>
    </message>
    <message>
        <source>The library loads, as version %1.</source>
        <translation>ライブラリを読み込めます (バージョン %1)。</translation>
    </message>
    <message>
        <source>The library loads, but as another version: %1.</source>
        <translation>ライブラリを読み込めますが、バージョンが異なります: %1。</translation>
    </message>
    <message>
        <source>The program gives the right answer: %1.</source>
        <translation>プログラムの出力は正しい値です: %1。</translation>
    </message>
    <message>
        <source>The program does not give the right answer: %1</source>
        <translation>プログラムが正しい値を出力しません: %1</translation>
    </message>
    <message>
        <source>The package crashes on the target.</source>
        <translation>このパッケージはターゲットでクラッシュします。</translation>
    </message>
    <message>
        <source>The package is suspect: it may not run on the target.</source>
        <translation>このパッケージは要注意です。ターゲットで動作しない可能性があります。</translation>
    </message>
    <message>
        <source>The package is suspect, and no test run has shown that it works.</source>
        <translation>このパッケージは要注意で、テスト実行による動作確認もできていません。</translation>
    </message>
    <message>
        <source>The package fits the target.</source>
        <translation>このパッケージはターゲットに適合しています。</translation>
    </message>
    <message>
        <source>The package was not run. A scan of its files found no problem.</source>
        <translation>パッケージは実行していません。ファイルの解析では問題は見つかりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>No known CPU check: %n function(s)</source>
        <translation>
            <numerusform>既知の CPU 判定なし: 関数 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the package…</source>
        <translation>パッケージを読み込み中…</translation>
    </message>
    <message>
        <source>Running the package…</source>
        <translation>パッケージを実行中…</translation>
    </message>
    <message>
        <source>Gather all that the plan downloads, so that FOLDER/plan.toml builds with no network.</source>
        <translation>プランがダウンロードするものをすべて集め、FOLDER/plan.toml をネットワークなしでビルドできるようにします。</translation>
    </message>
    <message>
        <source>Copy a build&apos;s result and its report. With --manylinux, make a manylinux wheel of it.</source>
        <translation>ビルド結果とそのレポートをコピーします。--manylinux を付けると、manylinux wheel にします。</translation>
    </message>
    <message>
        <source>Write one archive that installs and verifies the result on another machine, with no network.</source>
        <translation>別のマシンでネットワークなしにビルド結果をインストールして検証できるアーカイブを 1 つ書き出します。</translation>
    </message>
    <message>
        <source>Say whether a wheel or a library runs on a CPU: this one, or those described.</source>
        <translation>wheel やライブラリが、この CPU または指定した CPU で動作するかを判定します。</translation>
    </message>
    <message>
        <source>Open a plan, a log, a bundle, a wheel, a library or a build folder in the window.</source>
        <translation>プラン、ログ、バンドル、wheel、ライブラリ、ビルドフォルダーをウィンドウで開きます。</translation>
    </message>
    <message>
        <source>The kit is complete, and takes %1. To build from it: %2</source>
        <translation>キットが完成しました (サイズ %1)。このキットからビルドするには: %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>停止しました。</translation>
    </message>
    <message>
        <source>The kit is not complete. What was downloaded is kept, so making it again in the same folder goes on from here.</source>
        <translation>キットは未完成です。ダウンロード済みのものは保持されるため、同じフォルダーでもう一度作成すると続きから再開します。</translation>
    </message>
    <message>
        <source>Built and verified in %1.</source>
        <translation>ビルドと検証が %1で完了しました。</translation>
    </message>
    <message>
        <source>Built in %1, but not run on the hardware that it is for.</source>
        <translation>ビルドは %1で完了しましたが、対象のハードウェアでは実行していません。</translation>
    </message>
    <message>
        <source>Archive: %1</source>
        <translation>アーカイブ: %1</translation>
    </message>
    <message>
        <source>The build was interrupted. Run it again to continue.</source>
        <translation>ビルドは中断されました。もう一度実行すると続きから再開します。</translation>
    </message>
    <message>
        <source>Other possible causes (“diagnose --json” shows their remedies):</source>
        <translation>その他の考えられる原因 (対処法は「diagnose --json」で表示されます):</translation>
    </message>
    <message>
        <source>Nothing: the kit has everything</source>
        <translation>なし (すべてキットに含まれています)</translation>
    </message>
    <message>
        <source>No installed version suits this release.</source>
        <translation>このリリースに合うバージョンはインストールされていません。</translation>
    </message>
    <message>
        <source>The installed compiler&apos;s output would not load on the target&apos;s older system.</source>
        <translation>インストール済みのコンパイラーの出力は、ターゲットの古いシステムでは読み込めません。</translation>
    </message>
    <message>
        <source>No installed compiler suits this CUDA version.</source>
        <translation>この CUDA バージョンに合うコンパイラーはインストールされていません。</translation>
    </message>
    <message>
        <source>No installed compiler suits your answers.</source>
        <translation>現在の設定に合うコンパイラーはインストールされていません。</translation>
    </message>
    <message>
        <source>The build in %1 has no result that has passed its checks.</source>
        <translation>%1 のビルドには、チェックに合格した結果がありません。</translation>
    </message>
    <message>
        <source>This build has made a library, and only a wheel can be a manylinux wheel.</source>
        <translation>このビルドで作られたのはライブラリです。manylinux wheel にできるのは wheel だけです。</translation>
    </message>
    <message>
        <source>micromamba cannot install these packages: %1</source>
        <translation>micromamba で次のパッケージをインストールできません: %1</translation>
    </message>
    <message>
        <source>pip cannot install %1.</source>
        <translation>pip で %1 をインストールできません。</translation>
    </message>
    <message>
        <source>The remaining downloads can only be listed once these problems are solved.</source>
        <translation>これらの問題を解消するまで、残りのダウンロードは一覧にできません。</translation>
    </message>
    <message>
        <source>Test the kit with no network</source>
        <translation>ネットワークなしでのキットのテスト</translation>
    </message>
    <message>
        <source>Copy the kit to its folder</source>
        <translation>キットのフォルダーへのコピー</translation>
    </message>
    <message>
        <source>Pack the downloads</source>
        <translation>ダウンロードしたファイルの格納</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1</source>
        <translation>正規表現が無効です: %1</translation>
    </message>
    <message>
        <source>“commit” must be a whole commit id of 40 hexadecimal digits.</source>
        <translation>「commit」には、16 進数 40 桁の完全なコミット ID を指定してください。</translation>
    </message>
    <message>
        <source>Make the package</source>
        <translation>パッケージの作成</translation>
    </message>
    <message>
        <source>Audit the package</source>
        <translation>パッケージの検査</translation>
    </message>
    <message>
        <source>Bazel has been idle for %1. It is probably waiting for a download.</source>
        <translation>Bazel が %1にわたって何も処理していません。ダウンロードを待っていると思われます。</translation>
    </message>
    <message>
        <source>The build has been idle for %1, so it may be stuck. If you stop and resume it, the finished files are kept.</source>
        <translation>ビルドが %1にわたって何も処理しておらず、止まっている可能性があります。停止してから再開しても、完了したファイルは保持されます。</translation>
    </message>
    <message>
        <source>%1 is taking a long time, but the build is still working on it.</source>
        <translation>%1 に時間がかかっていますが、処理は続いています。</translation>
    </message>
    <message numerus="yes">
        <source>The files that need the most memory are done, so the build goes on with %n job(s).</source>
        <translation>
            <numerusform>メモリを最も必要とするファイルが完了したため、ジョブ数 %n でビルドを続けます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The build is paused. The compilers still take up memory.</source>
        <translation>ビルドは一時停止中です。コンパイラーはメモリを使用したままです。</translation>
    </message>
    <message>
        <source>%1 is being exported and cannot be overwritten. Choose another file.</source>
        <translation>%1 はエクスポート元のため、上書きできません。別のファイルを選んでください。</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>アーカイブ</translation>
    </message>
    <message>
        <source>This plan already builds from a kit. Copy that kit, or start from the plan that it was made from.</source>
        <translation>このプランはすでにキットからビルドするものです。そのキットをコピーするか、キットの元になったプランから始めてください。</translation>
    </message>
    <message>
        <source>A kit cannot carry a container image. Make the kit for a build with no container.</source>
        <translation>キットにコンテナーイメージは含められません。コンテナーを使わないビルド用にキットを作成してください。</translation>
    </message>
    <message>
        <source>A kit cannot carry a source folder. Pack the folder as an archive, and choose that archive as the source.</source>
        <translation>キットにソースフォルダーは含められません。フォルダーをアーカイブにまとめ、そのアーカイブをソースに選んでください。</translation>
    </message>
    <message>
        <source>Bazelisk downloads Bazel when it runs. Let the wizard fetch Bazel instead.</source>
        <translation>Bazelisk は実行時に Bazel をダウンロードします。代わりにウィザードで Bazel を取得してください。</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source when no official wheel suits your machine.</source>
        <translation>マシンに合う公式 wheel がないときに、TensorFlow をソースからビルドします。</translation>
    </message>
    <message>
        <source>Leave empty to find a Python that suits the wheel</source>
        <translation>空欄の場合は wheel に合う Python を探します</translation>
    </message>
    <message>
        <source>This runs the package&apos;s code on this machine, with your rights. Run only a package that you trust.</source>
        <translation>パッケージのコードを、このマシンで現在のユーザー権限で実行します。信頼できるものだけを実行してください。</translation>
    </message>
    <message>
        <source>These flags are added after the wizard&apos;s own. Put double quotes around a flag that contains a space.</source>
        <translation>これらのフラグは、ウィザード自身のフラグの後に追加されます。空白を含むフラグは二重引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Choose an existing venv or conda environment, or a folder in which to create one.</source>
        <translation>既存の venv か conda 環境、または環境を新しく作成するフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The number of files that are compiled at the same time.</source>
        <translation>同時にコンパイルするファイルの数です。</translation>
    </message>
    <message>
        <source>The preset is based on this machine&apos;s cores and free memory.</source>
        <translation>初期値は、このマシンのコア数と空きメモリに基づいています。</translation>
    </message>
    <message>
        <source>Fewer files are compiled at a time if the build would otherwise use more memory than this.</source>
        <translation>メモリの使用量がこの値を超えそうな場合は、同時にコンパイルするファイルを減らします。</translation>
    </message>
    <message>
        <source>The preset is the free memory minus what Bazel itself needs.</source>
        <translation>初期値は、空きメモリから Bazel 自体に必要な分を引いた値です。</translation>
    </message>
    <message>
        <source>Bazel, pip and the wizard look for files here before downloading them. Use it on a machine with no internet access.</source>
        <translation>Bazel、pip、ウィザードは、ダウンロードする前にここでファイルを探します。インターネットに接続できないマシンで使います。</translation>
    </message>
    <message>
        <source>In a generated image with tools that suit the release</source>
        <translation>リリースに合うツール入りの自動生成イメージ</translation>
    </message>
    <message>
        <source>A Podman or Docker container provides the older system that an old release needs.</source>
        <translation>古いリリースに必要な古いシステムを、Podman や Docker のコンテナーで用意します。</translation>
    </message>
    <message>
        <source>If both are installed, Podman is used.</source>
        <translation>両方がインストールされている場合は、Podman を使います。</translation>
    </message>
    <message>
        <source>The image must include Bash. The wizard detects the compilers and other tools in it.</source>
        <translation>イメージには Bash が必要です。イメージ内のコンパイラーなどのツールは、ウィザードが検出します。</translation>
    </message>
    <message>
        <source>These patches are applied to the source in this order before the build. Create them with git diff.</source>
        <translation>これらのパッチは、ビルドの前にこの順序でソースに適用されます。git diff で作成してください。</translation>
    </message>
    <message>
        <source>The number of files that the executor compiles at the same time.</source>
        <translation>エグゼキューターが同時にコンパイルするファイルの数です。</translation>
    </message>
    <message>
        <source>It is sent only to the addresses above. Leave it empty to use the saved one.</source>
        <translation>上記のアドレスにだけ送信されます。空欄の場合は保存済みのものを使います。</translation>
    </message>
    <message>
        <source>Machines with the same tools share compiled files through this server.</source>
        <translation>同じツールを使うマシン同士が、このサーバーを通じてコンパイル済みファイルを共有します。</translation>
    </message>
    <message>
        <source>Needed only if the server hosts several instances.</source>
        <translation>サーバーに複数のインスタンスがある場合にのみ必要です。</translation>
    </message>
    <message>
        <source>A PEM file, for a server that requires mutual TLS.</source>
        <translation>相互 TLS を要求するサーバー用の PEM ファイルです。</translation>
    </message>
    <message>
        <source>The processor that the package must run on. A virtual machine often lacks some instruction sets of its CPU model.</source>
        <translation>パッケージを実行するプロセッサーです。仮想マシンでは、その CPU モデルの命令セットの一部を使えないことがよくあります。</translation>
    </message>
    <message>
        <source>Add the /proc/cpuinfo or lscpu output of each machine. The package uses only the instruction sets that they all have.</source>
        <translation>各マシンの /proc/cpuinfo か lscpu の出力を追加してください。パッケージは、すべてのマシンに共通する命令セットだけを使います。</translation>
    </message>
    <message>
        <source>Switching off an instruction set also switches off those that depend on it.</source>
        <translation>命令セットを無効にすると、それに依存する命令セットも無効になります。</translation>
    </message>
    <message>
        <source>Run “nvidia-smi” on the target to see the driver&apos;s version. It limits which CUDA versions can be used.</source>
        <translation>ドライバーのバージョンは、ターゲットで「nvidia-smi」を実行すると分かります。使える CUDA のバージョンはこれで決まります。</translation>
    </message>
    <message>
        <source>Run “ldd --version” on the target to see its glibc version. The wizard recommends a compiler that suits it.</source>
        <translation>glibc のバージョンは、ターゲットで「ldd --version」を実行すると分かります。ウィザードがそれに合うコンパイラーをおすすめします。</translation>
    </message>
    <message>
        <source>The newest GLIBCXX version on the target, such as 3.4.19. If you leave it empty, it is estimated from the glibc version.</source>
        <translation>ターゲットにある最新の GLIBCXX のバージョン (3.4.19 など) です。空欄の場合は glibc のバージョンから推定します。</translation>
    </message>
    <message>
        <source>Enter the target&apos;s Python version to be warned if the wheel cannot be installed there.</source>
        <translation>ターゲットの Python のバージョンを入力すると、wheel をそこにインストールできない場合に警告します。</translation>
    </message>
    <message>
        <source>This program does not run, or is not the tool that this field asks for.</source>
        <translation>このプログラムは実行できないか、この欄に指定すべきツールではありません。</translation>
    </message>
    <message>
        <source>A new environment</source>
        <translation>新しい環境</translation>
    </message>
    <message>
        <source>A new environment that can also use this Python&apos;s packages</source>
        <translation>この Python のパッケージも使える新しい環境</translation>
    </message>
    <message>
        <source>This Python&apos;s existing environment</source>
        <translation>この Python の既存の環境</translation>
    </message>
    <message>
        <source>This Python lacks some prerequisites, or already has TensorFlow installed.</source>
        <translation>この Python には、必要なパッケージの一部がないか、すでに TensorFlow がインストールされています。</translation>
    </message>
    <message>
        <source>This Python already has all the prerequisites.</source>
        <translation>この Python には、必要なパッケージがすべてそろっています。</translation>
    </message>
    <message>
        <source>The wheel can be installed only with this version of Python.</source>
        <translation>wheel は、このバージョンの Python にだけインストールできます。</translation>
    </message>
    <message>
        <source>Python for Bazel</source>
        <translation>Bazel 用の Python</translation>
    </message>
    <message>
        <source>Bazel runs TensorFlow&apos;s build scripts with it. The library does not need Python.</source>
        <translation>Bazel はこれで TensorFlow のビルドスクリプトを実行します。ライブラリ自体に Python は不要です。</translation>
    </message>
    <message>
        <source>Both are being timed in turn…</source>
        <translation>両方を交互に計測しています…</translation>
    </message>
    <message>
        <source>To verify it on the machine that it is for, make a package and install that there.</source>
        <translation>対象のマシンで検証するには、パッケージを作成し、そのマシンにインストールしてください。</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>A matrix product gives the right answer (%1).</source>
        <translation>行列積を正しく計算できます (%1)。</translation>
    </message>
    <message>
        <source>Press “Change the plan” on the Result page, and see %1.</source>
        <translation>結果ページの「プランを変更」を押して、%1を確認してください。</translation>
    </message>
    <message>
        <source>Would work</source>
        <translation>使用可能</translation>
    </message>
    <message>
        <source>Same as Jobs</source>
        <translation>ジョブ数と同じ</translation>
    </message>
</context>
<context>
    <name>wheelwright::BuildPage</name>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>The build goes on if you close this window.</source>
        <translation>このウィンドウを閉じてもビルドは続きます。</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進捗</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Review the &amp;log</source>
        <translation>ログを確認(&amp;L)</translation>
    </message>
    <message>
        <source>Leave empty for the default</source>
        <translation>空欄の場合は既定値</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>回答(&amp;A)</translation>
    </message>
    <message>
        <source>Build %1 %2</source>
        <translation>%1 %2 のビルド</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Longest running: %1</source>
        <translation>最も長く実行中: %1</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>続行(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Downloading %1 (%2 so far)</source>
        <translation>%1 をダウンロード中 (%2 受信済み)</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln action(s)</source>
        <translation>
            <numerusform>%L1 / %Ln アクション</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>停止しています…</translation>
    </message>
    <message>
        <source>configure asks a question that the wizard does not know</source>
        <translation>configure から想定外の質問がありました</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>回答を待っています</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The build waits until you answer.</source>
        <translation>回答するまでビルドは待機します。</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待機中</translation>
    </message>
</context>
<context>
    <name>wheelwright::BuildsView</name>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状態</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>開始日時</translation>
    </message>
    <message>
        <source>&amp;Open the build</source>
        <translation>ビルドを開く(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;view the log</source>
        <translation>ログを確認(&amp;V)</translation>
    </message>
    <message>
        <source>No builds yet. Running and finished ones will be listed here.</source>
        <translation>ビルドはまだありません。実行中のビルドと終了したビルドがここに表示されます。</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>ビルド対象</translation>
    </message>
    <message>
        <source>&amp;Storage…</source>
        <translation>ストレージ(&amp;S)…</translation>
    </message>
    <message>
        <source>You can drop a plan, a wheel, a log or a build folder on this window.</source>
        <translation>プラン、wheel、ログ、ビルドフォルダーはこのウィンドウにドロップできます。</translation>
    </message>
</context>
<context>
    <name>wheelwright::ConfigurePage</name>
    <message>
        <source>Compiler and processor</source>
        <translation>コンパイラーとプロセッサー</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>機能</translation>
    </message>
    <message>
        <source>File systems and data sources</source>
        <translation>ファイルシステムとデータソース</translation>
    </message>
    <message>
        <source>Distributed training</source>
        <translation>分散学習</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>コンテナー</translation>
    </message>
    <message>
        <source>Remote cache and execution</source>
        <translation>リモートキャッシュとリモート実行</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>すべてリセット(&amp;R)</translation>
    </message>
    <message>
        <source>Configure TensorFlow %1</source>
        <translation>TensorFlow %1 の構成</translation>
    </message>
    <message>
        <source>Return every setting on this page to its preset?</source>
        <translation>このページの設定をすべて初期値に戻しますか?</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>すべてリセット</translation>
    </message>
    <message>
        <source>Show &amp;advanced</source>
        <translation>詳細設定を表示(&amp;A)</translation>
    </message>
    <message>
        <source>Show &amp;my changes</source>
        <translation>変更点を表示(&amp;M)</translation>
    </message>
    <message>
        <source>Main choices</source>
        <translation>主な設定</translation>
    </message>
    <message>
        <source>Search, for example “AVX” or “offline”</source>
        <translation>検索 (例: 「AVX」「オフライン」)</translation>
    </message>
    <message>
        <source>Correct “%1” to continue.</source>
        <translation>続行するには「%1」を修正してください。</translation>
    </message>
    <message>
        <source>You have not changed any settings.</source>
        <translation>変更した設定はありません。</translation>
    </message>
    <message>
        <source>No settings of this release match your search.</source>
        <translation>このリリースには、検索に一致する設定がありません。</translation>
    </message>
</context>
<context>
    <name>wheelwright::DiagnosisBanner</name>
    <message>
        <source>Reading the log…</source>
        <translation>ログを読み込み中…</translation>
    </message>
    <message>
        <source>&amp;Show the line</source>
        <translation>該当行を表示(&amp;S)</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>ビルドは実行中です。</translation>
    </message>
    <message>
        <source>The build succeeded.</source>
        <translation>ビルドに成功しました。</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>ビルドに失敗しました。</translation>
    </message>
    <message>
        <source>The build was interrupted.</source>
        <translation>ビルドは中断されました。</translation>
    </message>
    <message>
        <source>The log does not say how the build ended.</source>
        <translation>ログにビルドの結果が記録されていません。</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因: %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>対処: %1</translation>
    </message>
    <message>
        <source>First error: %1</source>
        <translation>最初のエラー: %1</translation>
    </message>
</context>
<context>
    <name>wheelwright::ErrorDialog</name>
    <message>
        <source>Re&amp;view the log</source>
        <translation>ログを確認(&amp;V)</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>エラーの説明</translation>
    </message>
    <message>
        <source>Paste the error of a build, or of TensorFlow itself, with the lines around it.</source>
        <translation>ビルドまたは TensorFlow 自体のエラーを、前後の行と一緒に貼り付けてください。</translation>
    </message>
    <message>
        <source>Open a &amp;log…</source>
        <translation>ログを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>ログを開く</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>ログを読み込み中…</translation>
    </message>
    <message>
        <source>This build succeeded.</source>
        <translation>このビルドは成功しています。</translation>
    </message>
    <message>
        <source>The cause is not recognised.</source>
        <translation>原因を特定できません。</translation>
    </message>
    <message>
        <source>The whole log may tell more. A build made with the wizard gets tools that suit its release, which avoids the most common failures.</source>
        <translation>ログ全体があれば分かるかもしれません。ウィザードでビルドするとリリースに合うツールが使われ、よくある失敗を避けられます。</translation>
    </message>
    <message>
        <source>Build for that machine</source>
        <translation>そのマシン向けにビルド</translation>
    </message>
    <message>
        <source>Build for my GPU</source>
        <translation>自分の GPU 向けにビルド</translation>
    </message>
    <message>
        <source>Build with the wizard</source>
        <translation>ウィザードでビルド</translation>
    </message>
</context>
<context>
    <name>wheelwright::ExportDialog</name>
    <message>
        <source>Export the log</source>
        <translation>ログのエクスポート</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>キャンセルしました。</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>テキスト(&amp;T)</translation>
    </message>
    <message>
        <source>One highlighted page, with the summary and the diagnosis.</source>
        <translation>概要と診断を含む、ハイライト付きの 1 ページです。</translation>
    </message>
    <message>
        <source>Fits a GitHub issue: machine, plan, cause and the lines that matter.</source>
        <translation>GitHub の issue に収まる形式です。マシン、プラン、原因、重要な行を含みます。</translation>
    </message>
    <message>
        <source>&amp;Bundle</source>
        <translation>バンドル(&amp;B)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>すべて(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;election</source>
        <translation>選択範囲(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Filtered view</source>
        <translation>絞り込み結果(&amp;F)</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>プライバシー</translation>
    </message>
    <message>
        <source>Passwords, tokens and keys are always removed.</source>
        <translation>パスワード、トークン、キーは常に除去されます。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>Lines in which something is hidden</source>
        <translation>伏せた箇所のある行</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>ログを読み込み中…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Lines in which something is hidden, from the first part of the log</source>
        <translation>伏せた箇所のある行 (ログの先頭部分のみ)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>キャンセル(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Hide the &amp;user name, the host and the home folder</source>
        <translation>ユーザー名、ホスト名、ホームフォルダーを伏せる(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>コピー(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Write it in E&amp;nglish</source>
        <translation>英語で書き出す(&amp;N)</translation>
    </message>
    <message>
        <source>Plain text without colour codes.</source>
        <translation>カラーコードを含まないプレーンテキストです。</translation>
    </message>
    <message>
        <source>A zip of the plan, machine, script and log that TF Wheelwright can open.</source>
        <translation>プラン、マシン情報、スクリプト、ログをまとめた zip で、TF Wheelwright で開けます。</translation>
    </message>
</context>
<context>
    <name>wheelwright::FailureView</name>
    <message>
        <source>Nothing is lost: the steps and files that are finished are kept.</source>
        <translation>完了したステップとファイルは残っており、失われたものはありません。</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>再試行(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>再開(&amp;R)</translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation>プランを変更(&amp;P)</translation>
    </message>
    <message>
        <source>The wizard does not recognise this failure.</source>
        <translation>ウィザードはこの失敗の原因を特定できません。</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>原因: %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>対処: %1</translation>
    </message>
    <message>
        <source>This changes the plan and resumes the build.</source>
        <translation>プランを変更してビルドを再開します。</translation>
    </message>
</context>
<context>
    <name>wheelwright::Field</name>
    <message>
        <source>Reset</source>
        <translation>リセット</translation>
    </message>
</context>
<context>
    <name>wheelwright::FindingsView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>Build anyway</source>
        <translation>無視してビルド</translation>
    </message>
</context>
<context>
    <name>wheelwright::GeneralForm</name>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>言語(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>テーマ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Builds folder</source>
        <translation>ビルドの保存先(&amp;B)</translation>
    </message>
    <message>
        <source>New builds go here. Earlier ones stay where they are, and stay listed.</source>
        <translation>新しいビルドをここに保存します。以前のビルドは元の場所に残り、一覧にも引き続き表示されます。</translation>
    </message>
    <message>
        <source>C&amp;ache folder</source>
        <translation>キャッシュフォルダー(&amp;A)</translation>
    </message>
    <message>
        <source>Downloads and compiled files are kept in tf-wheelwright inside this folder. What an earlier cache holds is neither moved nor deleted.</source>
        <translation>ダウンロードしたファイルとコンパイル済みのファイルを、このフォルダー内の tf-wheelwright に保存します。以前のキャッシュは移動も削除もされません。</translation>
    </message>
</context>
<context>
    <name>wheelwright::HandoverView</name>
    <message>
        <source>Package for another &amp;machine…</source>
        <translation>別のマシン用にパッケージ化(&amp;M)…</translation>
    </message>
    <message>
        <source>Save the &amp;wheel…</source>
        <translation>wheel を保存(&amp;W)…</translation>
    </message>
    <message>
        <source>Save as manylinu&amp;x…</source>
        <translation>manylinux として保存(&amp;X)…</translation>
    </message>
    <message>
        <source>auditwheel adds the libraries that the wheel needs, and the tag that a package index wants. The new wheel is verified again.</source>
        <translation>auditwheel が、wheel に必要なライブラリと、パッケージインデックスが求めるタグを追加します。新しい wheel は再検証されます。</translation>
    </message>
    <message>
        <source>Making and verifying a manylinux wheel…</source>
        <translation>manylinux wheel を作成して検証しています…</translation>
    </message>
    <message>
        <source>Gathering the packages that it needs…</source>
        <translation>必要なパッケージを集めています…</translation>
    </message>
    <message>
        <source>Package for another machine</source>
        <translation>別のマシン用のパッケージ</translation>
    </message>
    <message>
        <source>&amp;Save the archive…</source>
        <translation>アーカイブを保存(&amp;S)…</translation>
    </message>
    <message>
        <source>One archive that installs and verifies it there, with no network.</source>
        <translation>そのマシンでネットワークなしにインストールと検証ができる、1 つのアーカイブです。</translation>
    </message>
    <message>
        <source>Copying the file…</source>
        <translation>ファイルをコピーしています…</translation>
    </message>
    <message>
        <source>Choose a folder to save it in</source>
        <translation>保存先のフォルダーの選択</translation>
    </message>
</context>
<context>
    <name>wheelwright::IssueList</name>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>発生元</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>件数</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>エラーと警告</translation>
    </message>
</context>
<context>
    <name>wheelwright::KitDialog</name>
    <message>
        <source>&amp;Make the kit</source>
        <translation>キットを作成(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Make an offline kit</source>
        <translation>オフラインキットの作成</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Kit &amp;folder</source>
        <translation>キットのフォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>A kit is a folder with everything that this build downloads: the source, the tools and all dependencies. Copy it to a machine with no network, and build from it there.</source>
        <translation>キットは、このビルドがダウンロードするもの (ソース、ツール、すべての依存ライブラリ) をまとめたフォルダーです。ネットワークのないマシンにコピーすると、そこでキットからビルドできます。</translation>
    </message>
    <message>
        <source>If that machine differs from this one, describe it on the Machine page first. It needs this program, and any tool that you chose by its path.</source>
        <translation>そのマシンがこのマシンと異なる場合は、先に「マシン」ページでその情報を入力してください。そのマシンには、このプログラムと、パスで指定したツールが必要です。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message>
        <source>The kit is complete, and has passed a test with no network. Copy the whole folder to the other machine, and open its plan.toml there.</source>
        <translation>キットが完成し、ネットワークなしでのテストに合格しました。フォルダー全体を別のマシンにコピーし、そこで plan.toml を開いてください。</translation>
    </message>
    <message>
        <source>Stopped. What was downloaded is kept for the next attempt.</source>
        <translation>停止しました。ダウンロード済みのものは、次回のために保持されます。</translation>
    </message>
    <message>
        <source>The kit could not be made.</source>
        <translation>キットを作成できませんでした。</translation>
    </message>
</context>
<context>
    <name>wheelwright::LogOutline</name>
    <message>
        <source>Attempt %1</source>
        <translation>試行 %1</translation>
    </message>
    <message>
        <source>Load and analyse</source>
        <translation>読み込みと解析</translation>
    </message>
    <message>
        <source>Attempts and steps</source>
        <translation>試行とステップ</translation>
    </message>
</context>
<context>
    <name>wheelwright::LogReview</name>
    <message>
        <source>&amp;Follow</source>
        <translation>末尾を追跡(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export the log…</source>
        <translation>ログをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Previous error or warning</source>
        <translation>前のエラーまたは警告</translation>
    </message>
    <message>
        <source>Next error or warning</source>
        <translation>次のエラーまたは警告</translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2.</source>
        <translation>エラー %L1 件、警告 %L2 件</translation>
    </message>
    <message>
        <source>Reading the log: %1%</source>
        <translation>ログを読み込み中: %1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s), %1</source>
        <translation>
            <numerusform>%Ln 行、%1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::LogView</name>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Wrap lines</source>
        <translation>行を折り返す(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;times</source>
        <translation>時間を表示(&amp;T)</translation>
    </message>
    <message>
        <source>Fold &amp;progress lines</source>
        <translation>進捗行を折りたたむ(&amp;P)</translation>
    </message>
    <message>
        <source>Fold &amp;long lines</source>
        <translation>長い行を折りたたむ(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal size</source>
        <translation>標準サイズ(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier line(s)</source>
        <translation>
            <numerusform>前の %Ln 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more character(s)</source>
        <translation>
            <numerusform>ほか %Ln 文字</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>ログは空です。</translation>
    </message>
    <message>
        <source>No lines match the filter.</source>
        <translation>絞り込みの条件に一致する行はありません。</translation>
    </message>
</context>
<context>
    <name>wheelwright::MachinePage</name>
    <message>
        <source>&amp;Look again</source>
        <translation>再検出(&amp;L)</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>検出中…</translation>
    </message>
    <message>
        <source>Where it is built, and where it will run</source>
        <translation>ビルドするマシンと実行するマシン</translation>
    </message>
    <message>
        <source>This computer builds it</source>
        <translation>ビルドするマシン (このマシン)</translation>
    </message>
    <message>
        <source>The result will run on</source>
        <translation>ビルド結果を実行するマシン</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found on this computer. If it has one, install its driver and look again. If the GPU is in another machine, describe that machine.</source>
        <translation>このマシンに NVIDIA GPU は見つかりませんでした。搭載している場合は、ドライバーをインストールして再検出してください。GPU が別のマシンにある場合は、そのマシンの情報を入力してください。</translation>
    </message>
    <message>
        <source>The settings on the next pages are preset from these details. If Bazel, Python or a compiler is missing, it is fetched for you.</source>
        <translation>以降のページの初期値は、この情報を基に設定されます。Bazel、Python、コンパイラーが足りない場合は、自動で取得されます。</translation>
    </message>
</context>
<context>
    <name>wheelwright::MarkStrip</name>
    <message>
        <source>Marks of errors, warnings and matches</source>
        <translation>エラー、警告、一致箇所のマーク</translation>
    </message>
</context>
<context>
    <name>wheelwright::MemoryGauges</name>
    <message>
        <source>%1 of %2 in use</source>
        <translation>%1 / %2 使用中</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Copy the commands that add swap</source>
        <translation>スワップを追加するコマンドをコピー</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>スワップ</translation>
    </message>
</context>
<context>
    <name>wheelwright::MemoryPlot</name>
    <message>
        <source>RAM and swap over time</source>
        <translation>RAM とスワップの推移</translation>
    </message>
    <message>
        <source>After %1: RAM %2%, swap %3%</source>
        <translation>%1経過: RAM %2%、スワップ %3%</translation>
    </message>
    <message>
        <source>RAM (filled) and swap (dashed) over %1</source>
        <translation>RAM (塗りつぶし) とスワップ (破線) の推移 (%1)</translation>
    </message>
    <message>
        <source>RAM over %1</source>
        <translation>RAM の推移 (%1)</translation>
    </message>
</context>
<context>
    <name>wheelwright::Message</name>
    <message>
        <source>%1 could not be timed: %2</source>
        <translation>%1 を計測できませんでした: %2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 を起動できません: %2</translation>
    </message>
    <message>
        <source>%1 is not a Python that runs.</source>
        <translation>%1 は実行可能な Python ではありません。</translation>
    </message>
    <message>
        <source>It died of an illegal instruction, %1, in %2.</source>
        <translation>%2 で不正な命令 %1 により異常終了しました。</translation>
    </message>
    <message>
        <source>It failed when it was run: %1</source>
        <translation>実行に失敗しました: %1</translation>
    </message>
    <message>
        <source>The run could not finish: %1</source>
        <translation>実行を完了できませんでした: %1</translation>
    </message>
    <message>
        <source>It has not been run, only read.</source>
        <translation>静的に解析しただけで、実行はしていません。</translation>
    </message>
    <message>
        <source>It was not run: qemu-x86_64 (qemu-user) is not installed where it would run.</source>
        <translation>実行していません。実行する環境に qemu-x86_64 (qemu-user) がインストールされていません。</translation>
    </message>
    <message>
        <source>It was not run: that takes a Python for “%1”.</source>
        <translation>実行していません。「%1」に対応する Python が必要です。</translation>
    </message>
    <message>
        <source>Under qemu, as the target&apos;s CPU, a matrix product and a convolution gave the right answers.</source>
        <translation>qemu でターゲットの CPU をエミュレートし、行列積と畳み込みで正しい結果が得られました。</translation>
    </message>
    <message>
        <source>On this CPU, which has the target&apos;s instruction sets, a matrix product and a convolution gave the right answers.</source>
        <translation>ターゲットの命令セットを持つこの CPU で、行列積と畳み込みの正しい結果が得られました。</translation>
    </message>
    <message>
        <source>Its modules import with the target&apos;s instruction sets. That is weaker proof than a computation, but none is known for this package.</source>
        <translation>ターゲットの命令セットでモジュールをインポートできました。計算による確認ほど確実ではありませんが、このパッケージ用の計算テストはありません。</translation>
    </message>
    <message>
        <source>It computed a wrong answer: %1.</source>
        <translation>計算結果が誤っていました: %1。</translation>
    </message>
    <message>
        <source>The run took too long, and was ended.</source>
        <translation>時間がかかりすぎたため、実行を打ち切りました。</translation>
    </message>
    <message>
        <source>It is built for %1, and the target is Linux on %2.</source>
        <translation>%1 向けにビルドされていますが、ターゲットは %2 の Linux です。</translation>
    </message>
    <message>
        <source>It needs glibc %1, and the target has %2.</source>
        <translation>glibc %1 が必要ですが、ターゲットは %2 です。</translation>
    </message>
    <message>
        <source>It is for Python “%1”, and the target has %2.</source>
        <translation>Python「%1」向けですが、ターゲットは %2 です。</translation>
    </message>
    <message>
        <source>The library %1 is damaged.</source>
        <translation>ライブラリ %1 が破損しています。</translation>
    </message>
    <message>
        <source>It holds no machine code.</source>
        <translation>機械語のコードは含まれていません。</translation>
    </message>
    <message>
        <source>Code for %1 is not decoded, so only a computation can vouch for it.</source>
        <translation>%1 向けのコードは解析しないため、実際に計算しなければ確認できません。</translation>
    </message>
    <message>
        <source>No other function has an instruction that the target lacks.</source>
        <translation>その他の関数には、ターゲットにない命令はありません。</translation>
    </message>
    <message>
        <source>No function has an instruction that the target lacks.</source>
        <translation>ターゲットにない命令を含む関数はありません。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1 は上限の %2 を超えています。</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>%1 を展開できません: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 に書き込めません: %2</translation>
    </message>
    <message>
        <source>%1 was written by a newer TF Wheelwright.</source>
        <translation>%1 は、より新しい TF Wheelwright で作成されています。</translation>
    </message>
    <message>
        <source>Cannot save the settings in %1.</source>
        <translation>設定を %1 に保存できません。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 の %2 行目: %3</translation>
    </message>
    <message>
        <source>A build is already running in %1.</source>
        <translation>%1 ではすでにビルドが実行中です。</translation>
    </message>
    <message>
        <source>%1 holds other files. A build needs a folder that is new or empty.</source>
        <translation>%1 には他のファイルがあります。ビルドには新規または空のフォルダーが必要です。</translation>
    </message>
    <message numerus="yes">
        <source>The build ran out of memory again after %n restart(s).</source>
        <translation>
            <numerusform>%n 回再起動しましたが、再びメモリ不足になりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>One file does not fit even alone: it needs more than the %1 that is free for it. Free or add at least %2 of RAM or swap, and resume.</source>
        <translation>単独でもメモリに収まらないファイルがあり、使える %1 では足りません。RAM またはスワップを %2 以上空けるか追加して、再開してください。</translation>
    </message>
    <message>
        <source>Starting again with more jobs.</source>
        <translation>ジョブ数を増やして再起動します。</translation>
    </message>
    <message>
        <source>Cannot open a terminal for configure: %1</source>
        <translation>configure 用の端末を開けません: %1</translation>
    </message>
    <message>
        <source>configure printed nothing for %1.</source>
        <translation>configure からの出力が %1にわたってありませんでした。</translation>
    </message>
    <message>
        <source>configure refused “%1” as the answer for %2.</source>
        <translation>configure が %2 への回答「%1」を受け付けませんでした。</translation>
    </message>
    <message>
        <source>configure does not accept the default for this question: %1</source>
        <translation>configure は、この質問では既定値を受け付けません: %1</translation>
    </message>
    <message>
        <source>configure gave up without writing %1, although it ended with status 0.</source>
        <translation>configure はステータス 0 で終了しましたが、%1 を書き出していません。</translation>
    </message>
    <message>
        <source>configure did not keep the answer for %1: %2 lacks “%3”.</source>
        <translation>configure が %1 への回答を反映しませんでした。%2 に「%3」がありません。</translation>
    </message>
    <message>
        <source>configure did not keep the answer for %1: %2 has “%3”.</source>
        <translation>configure が %1 への回答を反映しませんでした。%2 に「%3」があります。</translation>
    </message>
    <message>
        <source>Cannot open the build&apos;s control socket: %1</source>
        <translation>ビルドの制御ソケットを開けません: %1</translation>
    </message>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>%1 をダウンロードできません: %2</translation>
    </message>
    <message>
        <source>%1 does not hold a SHA-256 checksum.</source>
        <translation>%1 に SHA-256 チェックサムが含まれていません。</translation>
    </message>
    <message>
        <source>%1 was not used, because its SHA-256 is %2 and should be %3.</source>
        <translation>%1 は使用しませんでした。SHA-256 は %3 のはずですが、実際は %2 です。</translation>
    </message>
    <message>
        <source>The patch %1 does not fit this source, so it was not applied. It can be switched off in the plan.</source>
        <translation>パッチ %1 はこのソースに合わないため、適用しませんでした。プランで無効にできます。</translation>
    </message>
    <message>
        <source>The program %1 is not installed, or is not on PATH.</source>
        <translation>プログラム %1 がインストールされていないか、PATH 上にありません。</translation>
    </message>
    <message>
        <source>%1 was ended by a signal: %2.</source>
        <translation>%1 がシグナルで終了しました: %2。</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>%1 がステータス %2 で終了しました。</translation>
    </message>
    <message>
        <source>%1 answers, but takes no uploads. Check the address and your rights, or switch uploading off.</source>
        <translation>%1 は応答しますが、アップロードを受け付けません。アドレスと権限を確認するか、アップロードを無効にしてください。</translation>
    </message>
    <message>
        <source>%1 stored a test file and gave it back.</source>
        <translation>%1 でテストファイルの保存と取得ができました。</translation>
    </message>
    <message>
        <source>%1 answers, but does not run actions.</source>
        <translation>%1 は応答しますが、アクションを実行しません。</translation>
    </message>
    <message>
        <source>%1 answers, but not in version 2.0 of the API, which Bazel 7 and older need.</source>
        <translation>%1 は応答しますが、Bazel 7 以前に必要な API バージョン 2.0 に対応していません。</translation>
    </message>
    <message>
        <source>%1 answers, but not as a cache for Bazel.</source>
        <translation>%1 は応答しますが、Bazel のキャッシュではありません。</translation>
    </message>
    <message>
        <source>%1 did not accept the password or key. Enter it again.</source>
        <translation>%1 がパスワードまたはキーを受け付けませんでした。入力し直してください。</translation>
    </message>
    <message>
        <source>%1 wants a user and a password, or an API key.</source>
        <translation>%1 にはユーザー名とパスワード、または API キーが必要です。</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 を使用できません: %2</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 が応答しません。</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1 に PEM 形式の証明書が含まれていません。</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted RSA or EC key in PEM form.</source>
        <translation>%1 に、暗号化されていない PEM 形式の RSA 鍵または EC 鍵が含まれていません。</translation>
    </message>
    <message>
        <source>The key for %1 is not one line of ASCII. Enter it again.</source>
        <translation>%1 のキーが 1 行の ASCII 文字列ではありません。入力し直してください。</translation>
    </message>
    <message>
        <source>Another build is using %1. Resume this one when that has ended.</source>
        <translation>別のビルドが %1 を使用中です。そのビルドが終わってから再開してください。</translation>
    </message>
    <message>
        <source>The password for %1 is not available: the keychain is missing, is locked or does not have it. Unlock the keychain, enter the password again in the network settings, or set %2.</source>
        <translation>%1 のパスワードを取得できません。キーチェーンがないか、ロックされているか、パスワードが保存されていません。キーチェーンのロックを解除するか、「ネットワーク」の設定でパスワードを入力し直すか、%2 を設定してください。</translation>
    </message>
    <message>
        <source>The password or key for %1 is not available: the keychain is missing, is locked or does not have it. Unlock the keychain, enter it on the Configure page, or set %2.</source>
        <translation>%1 のパスワードまたはキーを取得できません。キーチェーンがないか、ロックされているか、保存されていません。キーチェーンのロックを解除するか、「構成」ページで入力するか、%2 を設定してください。</translation>
    </message>
    <message>
        <source>%1 is not a report that this version can read.</source>
        <translation>%1 は、このバージョンで読み込めるレポートではありません。</translation>
    </message>
    <message>
        <source>%1 is not a wheel: it has no METADATA.</source>
        <translation>%1 は wheel ではありません。METADATA がありません。</translation>
    </message>
    <message>
        <source>There is no wheel in %1.</source>
        <translation>%1 に wheel がありません。</translation>
    </message>
    <message>
        <source>The run could not finish: the target has %1, and qemu cannot emulate that.</source>
        <translation>実行を完了できませんでした。ターゲットにある %1 を qemu がエミュレートできません。</translation>
    </message>
    <message>
        <source>It was not run: qemu cannot emulate the target here.</source>
        <translation>実行していません。この環境の qemu ではターゲットをエミュレートできません。</translation>
    </message>
    <message>
        <source>qemu emulated the target without %1.</source>
        <translation>qemu は %1 なしでターゲットをエミュレートしました。</translation>
    </message>
    <message>
        <source>it has more entries than the limit of %1.</source>
        <translation>エントリー数が上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1.</source>
        <translation>展開後のサイズが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>its entry “%1” points outside the folder.</source>
        <translation>エントリー「%1」がフォルダーの外を指しています。</translation>
    </message>
    <message>
        <source>its entry “%1” is not a file, a folder or a link.</source>
        <translation>エントリー「%1」はファイル、フォルダー、リンクのいずれでもありません。</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2</source>
        <translation>フォルダー %1 を作成できません: %2</translation>
    </message>
    <message>
        <source>Cannot make %1 executable: %2</source>
        <translation>%1 に実行権限を付けられません: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 を削除できません: %2</translation>
    </message>
    <message>
        <source>the connection keeps breaking off.</source>
        <translation>接続が繰り返し切断されます。</translation>
    </message>
    <message>
        <source>the proxy wants a user and a password, or did not accept them.</source>
        <translation>プロキシにユーザー名とパスワードが必要か、それらが拒否されました。</translation>
    </message>
    <message>
        <source>the server wants a user and a password, or did not accept them.</source>
        <translation>サーバーにユーザー名とパスワードが必要か、それらが拒否されました。</translation>
    </message>
    <message>
        <source>nothing arrived for a minute.</source>
        <translation>1 分間、データを受信できませんでした。</translation>
    </message>
    <message>
        <source>the server answered %1 %2.</source>
        <translation>サーバーが %1 %2 を返しました。</translation>
    </message>
    <message>
        <source>only HTTPS is allowed.</source>
        <translation>HTTPS 以外は使えません。</translation>
    </message>
    <message>
        <source>the server&apos;s redirects never reach a file.</source>
        <translation>サーバーのリダイレクトが続き、ファイルに到達できません。</translation>
    </message>
    <message>
        <source>it is no zip archive, or only the beginning of one.</source>
        <translation>zip アーカイブではないか、途中で切れています。</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged.</source>
        <translation>エントリー「%1」が破損しています。</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged: %2</source>
        <translation>エントリー「%1」が破損しています: %2</translation>
    </message>
    <message>
        <source>It needs a libstdc++ with GLIBCXX_%1, and the target&apos;s system has %2.</source>
        <translation>GLIBCXX_%1 の libstdc++ が必要ですが、ターゲットのシステムは %2 です。</translation>
    </message>
    <message>
        <source>It needs a libstdc++ with GLIBCXX_%1, and a system with glibc %2 usually has %3.</source>
        <translation>GLIBCXX_%1 の libstdc++ が必要ですが、glibc %2 のシステムは通常 %3 です。</translation>
    </message>
    <message>
        <source>The target&apos;s libstdc++ is not known. It must have GLIBCXX_%1.</source>
        <translation>ターゲットの libstdc++ は不明です。GLIBCXX_%1 を備えている必要があります。</translation>
    </message>
    <message>
        <source>pip refuses its tag “%1” on the target, which has glibc %2.</source>
        <translation>glibc %2 のターゲットでは、pip がタグ「%1」を受け付けません。</translation>
    </message>
    <message>
        <source>It lacks its own %1.</source>
        <translation>自身の %1 が含まれていません。</translation>
    </message>
    <message>
        <source>It looks for libraries in %1, which only the machine that built it has.</source>
        <translation>ビルドしたマシンにしかない %1 でライブラリを探します。</translation>
    </message>
    <message>
        <source>Its files name %1, which only the machine that built it has.</source>
        <translation>ビルドしたマシンにしかない %1 がファイルに書かれています。</translation>
    </message>
    <message>
        <source>It ran with glibc %1.</source>
        <translation>glibc %1 で実行しました。</translation>
    </message>
    <message>
        <source>It ran with glibc %1 and a libstdc++ with GLIBCXX_%2.</source>
        <translation>glibc %1 と GLIBCXX_%2 の libstdc++ で実行しました。</translation>
    </message>
    <message>
        <source>Cannot read %1 through a temporary file in %2: %3</source>
        <translation>%2 の一時ファイルを介して %1 を読み取れません: %3</translation>
    </message>
    <message>
        <source>There is not enough memory to read %1.</source>
        <translation>%1 を読み取るためのメモリが足りません。</translation>
    </message>
    <message>
        <source>it is protected by a password.</source>
        <translation>パスワードで保護されています。</translation>
    </message>
    <message>
        <source>it holds more than one file. Unpack it, and open the one that you want.</source>
        <translation>複数のファイルが入っています。展開してから、目的のファイルを開いてください。</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1).</source>
        <translation>破損しているか、途中で切れています (%1)。</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a setting. Those of the network are: %3.</source>
        <translation>%1 の「%2」は設定項目ではありません。ネットワークの設定項目は次のとおりです: %3。</translation>
    </message>
    <message>
        <source>In %1, %2 is given twice, with different values.</source>
        <translation>%1 で %2 が異なる値で 2 回指定されています。</translation>
    </message>
    <message>
        <source>In %1, %2 cannot be used. %3</source>
        <translation>%1 の %2 は使用できません。%3</translation>
    </message>
    <message>
        <source>The variable %1 cannot be used. %2</source>
        <translation>環境変数 %1 は使用できません。%2</translation>
    </message>
    <message>
        <source>A proxy&apos;s address looks like http://proxy.example:3128.</source>
        <translation>プロキシのアドレスは http://proxy.example:3128 の形式で指定してください。</translation>
    </message>
    <message>
        <source>Your edits were carried over to the new source. The earlier source is kept in %1.</source>
        <translation>編集内容を新しいソースに引き継ぎました。以前のソースは %1 に残してあります。</translation>
    </message>
    <message>
        <source>The source was replaced. Any edits of yours are in %1, and are not part of this build.</source>
        <translation>ソースを置き換えました。編集した内容があれば %1 にあり、このビルドには含まれません。</translation>
    </message>
    <message>
        <source>These files were edited here, and differ in the new source as well: %1. Your versions are in %2. Bring over what you still want, and resume.</source>
        <translation>次のファイルはここで編集されており、新しいソースでも変更されています: %1。編集した版は %2 にあります。必要な内容を移してから再開してください。</translation>
    </message>
    <message>
        <source>Bazel did not list this build&apos;s actions, so none could be tried first.</source>
        <translation>Bazel がこのビルドのアクションを一覧にしなかったため、事前に試すことができませんでした。</translation>
    </message>
    <message>
        <source>It holds GPU machine code (SASS) for compute capability %1, and no PTX.</source>
        <translation>Compute Capability %1 向けの GPU 機械語コード (SASS) を含み、PTX は含みません。</translation>
    </message>
    <message>
        <source>It holds PTX for compute capability %1, and no GPU machine code (SASS).</source>
        <translation>Compute Capability %1 向けの PTX を含み、GPU 機械語コード (SASS) は含みません。</translation>
    </message>
    <message>
        <source>It holds GPU machine code (SASS) for compute capability %1, and PTX for %2.</source>
        <translation>Compute Capability %1 向けの GPU 機械語コード (SASS) と、%2 向けの PTX を含みます。</translation>
    </message>
    <message>
        <source>The compute capability of the target&apos;s %1 is not known, so its GPU code was not checked against that card.</source>
        <translation>ターゲットの %1 の Compute Capability が不明なため、このカードについては GPU コードを確認していません。</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 can run that machine code.</source>
        <translation>ターゲットの GPU (Compute Capability %1) はこの機械語コードを実行できます。</translation>
    </message>
    <message>
        <source>It holds no code for NVIDIA GPUs, so the target&apos;s GPU stays unused.</source>
        <translation>NVIDIA GPU 向けのコードを含まないため、ターゲットの GPU は使われません。</translation>
    </message>
    <message>
        <source>auditwheel is not installed, and could not be fetched: %1</source>
        <translation>auditwheel がインストールされておらず、取得もできませんでした: %1</translation>
    </message>
    <message>
        <source>auditwheel could not make a manylinux wheel: %1</source>
        <translation>auditwheel は manylinux wheel を作成できませんでした: %1</translation>
    </message>
    <message>
        <source>The manylinux wheel fails verification, so it was not saved: %1</source>
        <translation>manylinux wheel は検証に失敗したため、保存されませんでした: %1</translation>
    </message>
    <message>
        <source>Your patch %1 does not fit this source, so it was not applied. Correct it, or take it out of the plan.</source>
        <translation>独自のパッチ %1 はこのソースに合わないため、適用されませんでした。修正するか、プランから外してください。</translation>
    </message>
    <message>
        <source>It loads CUDA and cuDNN from %1. Another machine must have its own.</source>
        <translation>CUDA と cuDNN を %1 から読み込みます。別のマシンでは、そのマシンにもインストールが必要です。</translation>
    </message>
    <message>
        <source>it is not a tar archive.</source>
        <translation>tar アーカイブではありません。</translation>
    </message>
    <message>
        <source>There is no library archive in %1.</source>
        <translation>%1 にライブラリのアーカイブがありません。</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 cannot run the GPU code in %2. Build the package with %1 among its compute capabilities.</source>
        <translation>ターゲットの GPU (Compute Capability %1) では、%2 の GPU コードを実行できません。Compute Capability に %1 を含めてパッケージをビルドしてください。</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 must compile the PTX first. That can take many minutes, and needs a driver at least as new as the package&apos;s CUDA.</source>
        <translation>ターゲットの GPU (Compute Capability %1) では、最初に PTX のコンパイルが必要です。これには何分もかかることがあり、パッケージの CUDA と同じかそれより新しいドライバーも必要です。</translation>
    </message>
    <message>
        <source>It needs %1, which neither the package nor this machine&apos;s system has.</source>
        <translation>%1 が必要ですが、パッケージにもこのマシンのシステムにもありません。</translation>
    </message>
    <message>
        <source>The run failed in %1, which is not part of the package: %2</source>
        <translation>パッケージの一部ではない %1 で実行に失敗しました: %2</translation>
    </message>
    <message>
        <source>Under qemu, as the target&apos;s CPU, the example program gave the right answer.</source>
        <translation>qemu でターゲットの CPU として実行し、サンプルプログラムは正しい値を出力しました。</translation>
    </message>
    <message>
        <source>On this CPU, which has the target&apos;s instruction sets, the example program gave the right answer.</source>
        <translation>ターゲットの命令セットを備えたこの CPU で、サンプルプログラムは正しい値を出力しました。</translation>
    </message>
    <message>
        <source>The example program cannot be built against the archive: %1</source>
        <translation>このアーカイブではサンプルプログラムをビルドできません: %1</translation>
    </message>
    <message>
        <source>It was not run, because the audit&apos;s scripts need Python.</source>
        <translation>検査のスクリプトに Python が必要なため、実行していません。</translation>
    </message>
    <message>
        <source>It was not run, because something that it needs is missing: %1</source>
        <translation>必要なものが足りないため、実行していません: %1</translation>
    </message>
    <message>
        <source>%1 holds no library.</source>
        <translation>%1 にライブラリが含まれていません。</translation>
    </message>
    <message>
        <source>Correct the proxy or the mirror in the settings.</source>
        <translation>設定でプロキシまたはミラーを修正してください。</translation>
    </message>
    <message>
        <source>This is not an x86-64, 64-bit ARM or POWER CPU, or its flags are cut short.</source>
        <translation>x86-64、64 ビット ARM、POWER のいずれの CPU でもないか、フラグが途中で切れています。</translation>
    </message>
    <message>
        <source>This is not the whole output of “tf-wheelwright detect --json”.</source>
        <translation>「tf-wheelwright detect --json」の出力が完全ではありません。</translation>
    </message>
    <message>
        <source>There are no CPU flags in this text. Give the other machine&apos;s /proc/cpuinfo, or what lscpu or “tf-wheelwright detect --json” prints there.</source>
        <translation>このテキストには CPU フラグがありません。対象のマシンの /proc/cpuinfo か、そのマシンでの lscpu または「tf-wheelwright detect --json」の出力を指定してください。</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1.</source>
        <translation>テキストが上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>One wheel cannot run on both %1 and %2.</source>
        <translation>1 つの wheel を %1 と %2 の両方で動かすことはできません。</translation>
    </message>
    <message>
        <source>Not all the packages that the wheel needs could be downloaded for the target. Connect to the network, or put their wheels into the plan&apos;s folder of archives. The reason: %1</source>
        <translation>wheel に必要なパッケージの一部を、ターゲット用にダウンロードできませんでした。ネットワークに接続するか、それらの wheel をプランの「アーカイブフォルダー」に置いてください。理由: %1</translation>
    </message>
    <message>
        <source>With no network, “%1” fails: %2</source>
        <translation>ネットワークなしでは「%1」に失敗します: %2</translation>
    </message>
    <message>
        <source>%1 holds other files. A kit needs a folder that is new or empty.</source>
        <translation>%1 には他のファイルがあります。キットには新規または空のフォルダーが必要です。</translation>
    </message>
    <message>
        <source>A kit is already being made in %1.</source>
        <translation>%1 ではすでにキットを作成中です。</translation>
    </message>
    <message>
        <source>micromamba has not kept the package %1.</source>
        <translation>micromamba がパッケージ %1 を保持していません。</translation>
    </message>
    <message>
        <source>The machine that the kit is for has glibc %1, which is too old for these packages: %2. Make the kit on a system that is as old as that one.</source>
        <translation>キットの対象マシンの glibc %1 は、次のパッケージには古すぎます: %2。そのマシンと同じくらい古いシステムでキットを作成してください。</translation>
    </message>
    <message>
        <source>The repository did not say which commit “%1” stands for.</source>
        <translation>「%1」がどのコミットを指すか、リポジトリから回答がありませんでした。</translation>
    </message>
    <message>
        <source>%1 answers and grants access.</source>
        <translation>%1 は応答し、アクセスを許可しています。</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of this program.</source>
        <translation>%1 は、このプログラムのより新しいバージョンで作成されています。</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the manifest of a kit.</source>
        <translation>%1 は破損しているか、キットのマニフェストではありません。</translation>
    </message>
    <message>
        <source>Enter an absolute path, which begins with /.</source>
        <translation>/ で始まる絶対パスを入力してください。</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>ファイル %1 がありません。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>フォルダー %1 がありません。</translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation>この項目は必須です。</translation>
    </message>
    <message>
        <source>configure cannot pass on quotes, backslashes, # or line breaks.</source>
        <translation>configure には引用符、バックスラッシュ、#、改行を渡せません。</translation>
    </message>
    <message>
        <source>Each flag begins with a hyphen, as in -march=native.</source>
        <translation>各フラグは -march=native のようにハイフンで始めてください。</translation>
    </message>
    <message>
        <source>Give a version number, such as 10.1.</source>
        <translation>10.1 のようなバージョン番号を指定してください。</translation>
    </message>
    <message>
        <source>Give numbers with commas between them, such as 6.1,7.5.</source>
        <translation>6.1,7.5 のように、数値をカンマで区切って指定してください。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>次のいずれかを選んでください: %1。</translation>
    </message>
    <message>
        <source>TensorFlow has no official image for %1.</source>
        <translation>%1 向けの TensorFlow 公式イメージはありません。</translation>
    </message>
    <message>
        <source>Choose a generated image, or one of your own.</source>
        <translation>自動生成のイメージか、独自のイメージを選んでください。</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>「%1」はイメージ名として無効です。</translation>
    </message>
    <message>
        <source>Write it as in ubuntu:22.04.</source>
        <translation>ubuntu:22.04 の形式で指定してください。</translation>
    </message>
    <message>
        <source>The plan builds in a container, but %1 is not installed.</source>
        <translation>コンテナーでビルドするプランですが、%1 がインストールされていません。</translation>
    </message>
    <message>
        <source>Install it with your system&apos;s package manager.</source>
        <translation>システムのパッケージマネージャーでインストールしてください。</translation>
    </message>
    <message>
        <source>No container could be started: %1</source>
        <translation>コンテナーを起動できませんでした: %1</translation>
    </message>
    <message>
        <source>Make sure that the engine works for your user, and that the image has Bash.</source>
        <translation>現在のユーザーでエンジンを使えることと、イメージに Bash があることを確認してください。</translation>
    </message>
    <message>
        <source>The image %1 is not on this machine yet.</source>
        <translation>イメージ %1 はまだこのマシンにありません。</translation>
    </message>
    <message>
        <source>Press “Get the image” on the Configure page. The build command gets it by itself.</source>
        <translation>「構成」ページで「イメージを取得」を押してください。build コマンドでは自動的に取得されます。</translation>
    </message>
    <message>
        <source>The tools were looked up in the image %1, and the checks are about that image.</source>
        <translation>ツールはイメージ %1 内で検出しました。チェックの対象もそのイメージです。</translation>
    </message>
    <message>
        <source>Add what is missing to the image. The wheel is verified there, and lands in the build folder.</source>
        <translation>足りないものはイメージに追加してください。wheel はイメージ内で検証され、ビルドフォルダーに出力されます。</translation>
    </message>
    <message>
        <source>A container cannot install into an environment of this machine.</source>
        <translation>コンテナーからこのマシンの環境にはインストールできません。</translation>
    </message>
    <message>
        <source>Leave “Install into” empty, and install the wheel with pip afterwards.</source>
        <translation>「インストール先」を空欄にして、後から pip で wheel をインストールしてください。</translation>
    </message>
    <message>
        <source>%1 has a colon, so a container cannot mount it.</source>
        <translation>%1 はコロンを含むため、コンテナーにマウントできません。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>別のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>The image has glibc %1 and this machine %2, so the wheel may not run outside the container.</source>
        <translation>glibc がイメージは %1、このマシンは %2 のため、コンテナーの外では wheel が動作しない可能性があります。</translation>
    </message>
    <message>
        <source>Choose an older image.</source>
        <translation>より古いイメージを選んでください。</translation>
    </message>
    <message>
        <source>%1 is not installed. %2</source>
        <translation>%1 がインストールされていません。%2</translation>
    </message>
    <message>
        <source>Install it: %1</source>
        <translation>インストールしてください: %1</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 が時間内に応答しませんでした。</translation>
    </message>
    <message>
        <source>Check again when the machine is less busy. If it still does not answer, run it in a terminal to see what it is waiting for.</source>
        <translation>マシンの負荷が低いときに再チェックしてください。それでも応答しない場合は、端末で実行して、何を待っているか確認してください。</translation>
    </message>
    <message>
        <source>Copy the whole kit again, or make a new one.</source>
        <translation>キット全体をコピーし直すか、新しいキットを作成してください。</translation>
    </message>
    <message numerus="yes">
        <source>The kit in %1 lacks %n file(s): %2</source>
        <translation>
            <numerusform>%1 のキットに %n 個のファイルが足りません: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kit in %1 has %n damaged file(s): %2</source>
        <translation>
            <numerusform>%1 のキットで %n 個のファイルが破損しています: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>These wheels are not in the kit&apos;s manifest, but pip may install them: %1</source>
        <translation>次の wheel はキットのマニフェストにありませんが、pip がインストールする可能性があります: %1</translation>
    </message>
    <message>
        <source>Remove them, unless you added them on purpose.</source>
        <translation>意図して追加したものでなければ、削除してください。</translation>
    </message>
    <message>
        <source>Make a new kit from a plan that describes this machine.</source>
        <translation>このマシンの情報を含むプランから、新しいキットを作成してください。</translation>
    </message>
    <message>
        <source>The kit was made for %1, but this machine is %2.</source>
        <translation>キットは %1 向けに作成されていますが、このマシンは %2 です。</translation>
    </message>
    <message>
        <source>Make the kit on a machine of the same architecture.</source>
        <translation>同じアーキテクチャのマシンでキットを作成してください。</translation>
    </message>
    <message>
        <source>The kit&apos;s packages need glibc %1, but this machine has %2.</source>
        <translation>キットのパッケージには glibc %1 が必要ですが、このマシンは %2 です。</translation>
    </message>
    <message>
        <source>%1 is “%2” in the kit and “%3” here.</source>
        <translation>%1 は、キットでは「%2」ですが、ここでは「%3」です。</translation>
    </message>
    <message>
        <source>The kit was made for another plan.</source>
        <translation>このキットは別のプラン用に作成されています。</translation>
    </message>
    <message>
        <source>Undo these changes, or make a new kit for this plan.</source>
        <translation>これらの変更を元に戻すか、このプラン用に新しいキットを作成してください。</translation>
    </message>
    <message>
        <source>Correct the patch, or take it out of the plan. Make it with “git diff” at the top of the source.</source>
        <translation>パッチを修正するか、プランから外してください。パッチはソースの最上位で「git diff」を使って作成します。</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>自動で選択</translation>
    </message>
    <message>
        <source>Correct the path, or let the wizard find or fetch it.</source>
        <translation>パスを修正するか、ウィザードに検出または取得させてください。</translation>
    </message>
    <message>
        <source>%1 did not answer in time, so the plan was made without its answer.</source>
        <translation>%1 が時間内に応答しなかったため、その応答なしでプランを作成しました。</translation>
    </message>
    <message>
        <source>“%1” (%2) cannot be “%3”.</source>
        <translation>「%1」(%2) に「%3」は指定できません。</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>初期値を使用</translation>
    </message>
    <message>
        <source>These answers do not apply to this build and are ignored: %1.</source>
        <translation>次の設定はこのビルドに該当しないため、無視されます: %1。</translation>
    </message>
    <message>
        <source>They belong to another release, or to a feature that is switched off.</source>
        <translation>別のリリースか、無効になっている機能の設定です。</translation>
    </message>
    <message>
        <source>%1 refuses the optimisation flags: %2</source>
        <translation>%1 が最適化フラグを受け付けません: %2</translation>
    </message>
    <message>
        <source>Use flags that this compiler knows, or a newer compiler.</source>
        <translation>このコンパイラーが対応するフラグか、新しいコンパイラーを使ってください。</translation>
    </message>
    <message>
        <source>One of the extra Bazel flags is empty.</source>
        <translation>追加の Bazel フラグに空のものがあります。</translation>
    </message>
    <message>
        <source>“%1” is not a single, complete Bazel flag.</source>
        <translation>「%1」は、単独の完全な Bazel フラグではありません。</translation>
    </message>
    <message>
        <source>Give each flag by itself with its value, as in --config=mkl, or remove it.</source>
        <translation>--config=mkl のように値を付けて 1 つずつ指定するか、削除してください。</translation>
    </message>
    <message>
        <source>The plan switches off the patch “%1”, but there is none of that name.</source>
        <translation>プランでパッチ「%1」を無効にしていますが、その名前のパッチはありません。</translation>
    </message>
    <message>
        <source>Correct the name, or remove it from the plan.</source>
        <translation>名前を修正するか、プランから削除してください。</translation>
    </message>
    <message>
        <source>%1 has to make a new environment, but has neither a working venv nor virtualenv.</source>
        <translation>%1 で新しい環境を作る必要がありますが、使える venv も virtualenv もありません。</translation>
    </message>
    <message>
        <source>Install virtualenv into it with pip, or use another Python.</source>
        <translation>pip で virtualenv をインストールするか、別の Python を使ってください。</translation>
    </message>
    <message>
        <source>Fetch a suitable Python</source>
        <translation>適切な Python を取得</translation>
    </message>
    <message>
        <source>Build in that environment</source>
        <translation>その Python の環境でビルド</translation>
    </message>
    <message>
        <source>Correct the source, or use the release archive.</source>
        <translation>ソースの指定を修正するか、リリースアーカイブを使ってください。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>フォルダー %1 に書き込めません。</translation>
    </message>
    <message>
        <source>Choose another folder, or correct its permissions.</source>
        <translation>別のフォルダーを選ぶか、パーミッションを修正してください。</translation>
    </message>
    <message>
        <source>Correct the folder of archives, or leave it out.</source>
        <translation>アーカイブフォルダーを修正するか、指定を外してください。</translation>
    </message>
    <message>
        <source>The folder of archives %1 is empty.</source>
        <translation>アーカイブフォルダー %1 は空です。</translation>
    </message>
    <message>
        <source>Put the archives there, or leave it out. To gather all downloads, make an offline kit.</source>
        <translation>そこにアーカイブを置くか、指定を外してください。ダウンロードするものをすべて集めるには、オフラインキットを作成してください。</translation>
    </message>
    <message>
        <source>These will be installed into your environment %1: %2</source>
        <translation>環境 %1 に次のパッケージがインストールされます: %2</translation>
    </message>
    <message>
        <source>To leave it unchanged, build in a new environment.</source>
        <translation>この環境を変更したくない場合は、新しい環境でビルドしてください。</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>新しい環境を使用</translation>
    </message>
    <message>
        <source>The wheel is built for Python %1, but %2 has Python %3.</source>
        <translation>wheel は Python %1 向けにビルドされますが、%2 は Python %3 です。</translation>
    </message>
    <message>
        <source>Build with that environment&apos;s Python, or install into a new environment.</source>
        <translation>その環境の Python でビルドするか、新しい環境にインストールしてください。</translation>
    </message>
    <message>
        <source>Build with its Python</source>
        <translation>その環境の Python でビルド</translation>
    </message>
    <message>
        <source>The wheel will replace any %1 in %2.</source>
        <translation>%2 に %1 がある場合は、この wheel で置き換えられます。</translation>
    </message>
    <message>
        <source>To keep both, install into a new environment.</source>
        <translation>両方を残すには、新しい環境にインストールしてください。</translation>
    </message>
    <message>
        <source>%1 holds files, but is not a Python environment.</source>
        <translation>%1 にはファイルがありますが、Python 環境ではありません。</translation>
    </message>
    <message>
        <source>Name an environment, or a folder that is new or empty.</source>
        <translation>環境か、新規または空のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>The repository&apos;s address holds a password, which would end up in the plan and the log. Use git&apos;s credential helper.</source>
        <translation>リポジトリのアドレスにパスワードが含まれており、プランとログに残ってしまいます。git の認証情報ヘルパーを使ってください。</translation>
    </message>
    <message>
        <source>“%1” is not a tag or a branch.</source>
        <translation>「%1」はタグでもブランチでもありません。</translation>
    </message>
    <message>
        <source>Choose the folder that holds the source.</source>
        <translation>ソースのあるフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>Choose the archive that holds the source.</source>
        <translation>ソースのアーカイブを選んでください。</translation>
    </message>
    <message>
        <source>%1 has no configure script, so it is not the top of a TensorFlow source tree.</source>
        <translation>%1 には configure スクリプトがないため、TensorFlow のソースツリーの最上位ではありません。</translation>
    </message>
    <message>
        <source>TensorFlow %1 has no %2 package that Bazel builds.</source>
        <translation>TensorFlow %1 には、Bazel でビルドできる %2 パッケージがありません。</translation>
    </message>
    <message>
        <source>Choose the tensorflow package, or a later release.</source>
        <translation>tensorflow パッケージか、より新しいリリースを選んでください。</translation>
    </message>
    <message>
        <source>No recipe says where to get the source of TensorFlow %1.</source>
        <translation>TensorFlow %1 のソースの入手先が、どのレシピにもありません。</translation>
    </message>
    <message>
        <source>Correct the downloads in your own recipes, or build from a folder or an archive.</source>
        <translation>独自のレシピのダウンロード設定を修正するか、フォルダーまたはアーカイブからビルドしてください。</translation>
    </message>
    <message>
        <source>There is no Bazel at %1.</source>
        <translation>%1 に Bazel がありません。</translation>
    </message>
    <message>
        <source>%1 does not run, or is not Bazel.</source>
        <translation>%1 は実行できないか、Bazel ではありません。</translation>
    </message>
    <message>
        <source>There is no Python at %1.</source>
        <translation>%1 に Python がありません。</translation>
    </message>
    <message>
        <source>%1 does not run, or is not Python.</source>
        <translation>%1 は実行できないか、Python ではありません。</translation>
    </message>
    <message>
        <source>No C++ compiler is installed, and no suitable one can be fetched.</source>
        <translation>C++ コンパイラーがインストールされておらず、適切なものを取得することもできません。</translation>
    </message>
    <message>
        <source>Install %1, or a version close to it.</source>
        <translation>%1 か、それに近いバージョンをインストールしてください。</translation>
    </message>
    <message>
        <source>There is no C++ compiler at %1.</source>
        <translation>%1 に C++ コンパイラーがありません。</translation>
    </message>
    <message>
        <source>%1 does not run, or is not a C++ compiler.</source>
        <translation>%1 は実行できないか、C++ コンパイラーではありません。</translation>
    </message>
    <message>
        <source>The missing tools cannot be fetched for %1.</source>
        <translation>%1 向けには、足りないツールを取得できません。</translation>
    </message>
    <message>
        <source>Install Bazel, Python and a compiler that suit the release, and name them in the plan.</source>
        <translation>リリースに合う Bazel、Python、コンパイラーをインストールし、プランで指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) will be applied to your folder %1.</source>
        <translation>
            <numerusform>指定したフォルダー %1 に %n 個のパッチが適用されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>To leave it as it is, switch them off or build from a copy.</source>
        <translation>フォルダーを変更したくない場合は、パッチを無効にするか、コピーからビルドしてください。</translation>
    </message>
    <message>
        <source>Put the user and the password in their own fields, so that the password goes to the keychain.</source>
        <translation>パスワードをキーチェーンに保存できるよう、ユーザー名とパスワードは専用の欄に入力してください。</translation>
    </message>
    <message>
        <source>An executor&apos;s address looks like grpcs://build.example:443, or grpc:// without TLS.</source>
        <translation>エグゼキューターのアドレスは grpcs://build.example:443 の形式で指定してください。TLS なしの場合は grpc:// です。</translation>
    </message>
    <message>
        <source>A cache&apos;s address looks like https://cache.example/path or grpcs://cache.example:443, or http:// or grpc:// without TLS.</source>
        <translation>キャッシュのアドレスは https://cache.example/path または grpcs://cache.example:443 の形式で指定してください。TLS なしの場合は http:// または grpc:// です。</translation>
    </message>
    <message>
        <source>Give only the header&apos;s name, such as x-buildbuddy-api-key. The key goes to the keychain.</source>
        <translation>ヘッダー名だけを指定してください (例: x-buildbuddy-api-key)。キーはキーチェーンに保存されます。</translation>
    </message>
    <message>
        <source>The plan&apos;s %1 cannot be used.</source>
        <translation>プランの %1 は使用できません。</translation>
    </message>
    <message>
        <source>An extra Bazel flag holds a password or a key, which would reach the logs.</source>
        <translation>追加の Bazel フラグにパスワードまたはキーが含まれており、ログに残ってしまいます。</translation>
    </message>
    <message>
        <source>Remove it, and use the settings of the remote cache instead.</source>
        <translation>そのフラグを削除し、代わりにリモートキャッシュの設定を使ってください。</translation>
    </message>
    <message>
        <source>The remote server has both a user and an API key header.</source>
        <translation>リモートサーバーに、ユーザー名と API キーのヘッダーの両方が指定されています。</translation>
    </message>
    <message>
        <source>Keep the one that the server asks for.</source>
        <translation>サーバーが要求するほうだけを残してください。</translation>
    </message>
    <message>
        <source>The password or key goes to %1 unencrypted.</source>
        <translation>パスワードまたはキーが、暗号化されずに %1 へ送信されます。</translation>
    </message>
    <message>
        <source>Use https:// or grpcs:// if the server offers it.</source>
        <translation>サーバーが対応していれば、https:// または grpcs:// を使ってください。</translation>
    </message>
    <message>
        <source>Name the PEM files that the server&apos;s administrator gave you.</source>
        <translation>サーバーの管理者から受け取った PEM ファイルを指定してください。</translation>
    </message>
    <message>
        <source>A client certificate and its key are needed together.</source>
        <translation>クライアント証明書とその秘密鍵は、両方とも必要です。</translation>
    </message>
    <message>
        <source>Bazel cannot use an HTTP cache together with an executor.</source>
        <translation>Bazel では、HTTP キャッシュとエグゼキューターを併用できません。</translation>
    </message>
    <message>
        <source>This build downloads its compiler or CUDA into %1. If the executor&apos;s workers do not have that folder, everything is compiled on this machine.</source>
        <translation>このビルドは、コンパイラーまたは CUDA を %1 にダウンロードします。エグゼキューターのワーカーにそのフォルダーがない場合は、すべてこのマシンでコンパイルされます。</translation>
    </message>
    <message>
        <source>Choose tools that the workers have too, or copy that folder to the same path on each worker.</source>
        <translation>ワーカーにもあるツールを選ぶか、そのフォルダーを各ワーカーの同じパスにコピーしてください。</translation>
    </message>
    <message>
        <source>The executor compiles only if its workers have the same compiler and headers as this machine.</source>
        <translation>エグゼキューターでコンパイルできるのは、ワーカーにこのマシンと同じコンパイラーとヘッダーがある場合だけです。</translation>
    </message>
    <message>
        <source>The build checks this before it compiles, and otherwise uses the executor only as a cache.</source>
        <translation>ビルドはコンパイルの前にこれをチェックし、異なる場合はエグゼキューターをキャッシュとしてのみ使います。</translation>
    </message>
    <message>
        <source>A remote cache or executor needs Bazel 0.17 or later, and this build uses %1.</source>
        <translation>リモートキャッシュやエグゼキューターには Bazel 0.17 以降が必要ですが、このビルドは %1 を使います。</translation>
    </message>
    <message>
        <source>Choose a newer Bazel if this release takes one, or build without the server.</source>
        <translation>より新しい Bazel を選ぶか (このリリースが対応している場合)、サーバーを使わずにビルドしてください。</translation>
    </message>
    <message>
        <source>The CPU “%1” is unknown. Give its flags, or one of: %2.</source>
        <translation>CPU「%1」は不明です。そのフラグか、次のいずれかを指定してください: %2。</translation>
    </message>
    <message>
        <source>“%1” is not an instruction set that can be chosen for %2.</source>
        <translation>「%1」は、%2 で切り替えられる命令セットではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 2.17 or 3.11.</source>
        <translation>「%1」はバージョン (例: 2.17、3.11) ではありません。</translation>
    </message>
    <message>
        <source>“%1” is not a GLIBCXX version such as 3.4.19.</source>
        <translation>「%1」は 3.4.19 のような GLIBCXX のバージョンではありません。</translation>
    </message>
    <message>
        <source>“%1” is neither a compute capability such as 8.6 nor the name of a GPU.</source>
        <translation>「%1」は 8.6 のような Compute Capability でも GPU の名前でもありません。</translation>
    </message>
    <message>
        <source>“%1” is not the version of an NVIDIA driver, such as 550.54.</source>
        <translation>「%1」は 550.54 のような NVIDIA ドライバーのバージョンではありません。</translation>
    </message>
    <message>
        <source>The target is %1 and this machine is %2. The wizard does not cross-compile, so build on a machine with the target&apos;s architecture.</source>
        <translation>ターゲットは %1 ですが、このマシンは %2 です。ウィザードはクロスコンパイルを行わないため、ターゲットと同じアーキテクチャのマシンでビルドしてください。</translation>
    </message>
    <message>
        <source>Correct the target, or leave it out to build for this machine.</source>
        <translation>ターゲットを修正するか、指定を外してこのマシン向けにビルドしてください。</translation>
    </message>
    <message>
        <source>The package could not be scanned, perhaps for lack of memory. %1</source>
        <translation>パッケージを解析できませんでした。メモリ不足の可能性があります。%1</translation>
    </message>
    <message numerus="yes">
        <source>%n download(s) failed:
%1</source>
        <translation>
            <numerusform>%n 件のダウンロードに失敗しました:
%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The build goes on without the remote server and keeps all finished work. It will use the server again as soon as that works. %1</source>
        <translation>完了した作業はすべて保持したまま、リモートサーバーなしでビルドを続けます。サーバーが使えるようになり次第、再び使用します。%1</translation>
    </message>
    <message>
        <source>Bazel failed while it was using the remote server, so the build tries again without the server and keeps all finished work. If that succeeds, the server will be tried again later.</source>
        <translation>リモートサーバーの使用中に Bazel が失敗したため、完了した作業はすべて保持したまま、サーバーなしで再試行します。成功した場合は、後でもう一度サーバーを試します。</translation>
    </message>
    <message>
        <source>The build had to do without the remote server for a while, and is now using it again. No finished work was lost.</source>
        <translation>しばらくリモートサーバーなしでビルドしていましたが、再び使用しています。完了した作業は失われていません。</translation>
    </message>
    <message>
        <source>The executor is used only as a cache, because its worker does not have the same compiler and headers as this machine. The first file that differs is %1. To compile there, install the same packages on both, or build in a container of the workers&apos; image.</source>
        <translation>ワーカーのコンパイラーとヘッダーがこのマシンと異なるため、エグゼキューターはキャッシュとしてのみ使います。最初に違いが見つかったファイルは %1 です。ワーカーでコンパイルするには、両方に同じパッケージをインストールするか、ワーカーのイメージのコンテナーでビルドしてください。</translation>
    </message>
    <message>
        <source>The remote server has refused a request from Bazel. Check the password or key, and that you are allowed to upload.</source>
        <translation>リモートサーバーが Bazel の要求を拒否しました。パスワードまたはキーと、アップロードの権限があるかを確認してください。</translation>
    </message>
    <message>
        <source>The repository could not be checked for newer commits, so the build goes on with %1.</source>
        <translation>リポジトリに新しいコミットがあるか確認できなかったため、%1 でビルドを続けます。</translation>
    </message>
    <message>
        <source>The patch %1 is not UTF-8 text.</source>
        <translation>パッチ %1 は UTF-8 のテキストではありません。</translation>
    </message>
    <message>
        <source>%1 is not a patch: it holds no unified diff.</source>
        <translation>%1 はパッチではありません。unified diff が含まれていません。</translation>
    </message>
    <message>
        <source>The patch %1 does not apply to the source in %2: %3</source>
        <translation>パッチ %1 を %2 のソースに適用できません: %3</translation>
    </message>
    <message numerus="yes">
        <source>The target lacks %1, which is used with no known CPU check in %n function(s).</source>
        <translation>
            <numerusform>ターゲットにない %1 が、%n 個の関数で使われています。これらの関数が事前に CPU を判定するかは不明です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Instructions that the target lacks are in %n unnamed function(s), probably of %1, which checks the CPU first. Only a test run can confirm that.</source>
        <translation>
            <numerusform>名前のない %n 個の関数に、ターゲットにない命令があります。おそらく、事前に CPU を判定する %1 のものですが、実際に実行しなければ確認できません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Code that checks the CPU before it runs is safe: %n function(s), of %1.</source>
        <translation>
            <numerusform>事前に CPU を判定するコードは安全です: %1 の関数 %n 個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the address of the remote cache, because the executor has a cache of its own.</source>
        <translation>エグゼキューターには専用のキャッシュがあるため、リモートキャッシュのアドレスを削除してください。</translation>
    </message>
</context>
<context>
    <name>wheelwright::NetworkForm</name>
    <message>
        <source>Proxy</source>
        <translation>プロキシ</translation>
    </message>
    <message>
        <source>Used for all downloads, Bazel&apos;s and pip&apos;s too. Left empty, the system&apos;s proxy applies.</source>
        <translation>Bazel と pip を含むすべてのダウンロードに使います。空欄ならシステムのプロキシを使います。</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>ミラー</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>変更なし</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>アドレス</translation>
    </message>
    <message>
        <source>User</source>
        <translation>ユーザー名</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>パスワード</translation>
    </message>
    <message>
        <source>The source archive, Bazel, micromamba and the archives that Bazel fetches come from ADDRESS/host/path in place of https://host/path.</source>
        <translation>ソースのアーカイブ、Bazel、micromamba、および Bazel が取得するアーカイブを、https://host/path の代わりに「アドレス/host/path」から取得します。</translation>
    </message>
</context>
<context>
    <name>wheelwright::OtherCauses</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>対処: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n other possible cause(s)</source>
        <translation>
            <numerusform>その他の考えられる原因 %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::PageList</name>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>About</source>
        <translation>バージョン情報</translation>
    </message>
</context>
<context>
    <name>wheelwright::PatchesView</name>
    <message>
        <source>Patches</source>
        <translation>パッチ</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>変更内容</translation>
    </message>
    <message>
        <source>This build needs no patches.</source>
        <translation>このビルドにパッチは不要です。</translation>
    </message>
    <message>
        <source>This is your own patch, %1.</source>
        <translation>独自のパッチです: %1</translation>
    </message>
</context>
<context>
    <name>wheelwright::PathEdit</name>
    <message>
        <source>Browse…</source>
        <translation>参照…</translation>
    </message>
</context>
<context>
    <name>wheelwright::ReleaseList</name>
    <message>
        <source>Looking…</source>
        <translation>検出中…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>リリース</translation>
    </message>
    <message>
        <source>Official wheel</source>
        <translation>公式 wheel</translation>
    </message>
    <message>
        <source>Proven by us</source>
        <translation>動作確認</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>このマシン</translation>
    </message>
    <message>
        <source>For P&amp;ython</source>
        <translation>対象の Python(&amp;Y)</translation>
    </message>
    <message>
        <source>The target&apos;s (%1)</source>
        <translation>ターゲットと同じ (%1)</translation>
    </message>
    <message>
        <source>Any version</source>
        <translation>すべて</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Recommended: TensorFlow %1</source>
        <translation>おすすめ: TensorFlow %1</translation>
    </message>
    <message>
        <source>Only releases that can use the &amp;GPU</source>
        <translation>GPU を使えるリリースのみ(&amp;G)</translation>
    </message>
    <message>
        <source>Use this release</source>
        <translation>このリリースを使用</translation>
    </message>
    <message>
        <source>Change a filter, or type a version below.</source>
        <translation>絞り込みの条件を変更するか、下にバージョンを入力してください。</translation>
    </message>
    <message>
        <source>%1 (GPU)</source>
        <translation>%1 (GPU)</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>wheelwright::RemoteSecretEdit</name>
    <message>
        <source>Password or key</source>
        <translation>パスワードまたはキー</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>消去</translation>
    </message>
    <message>
        <source>It is forgotten.</source>
        <translation>消去しました。</translation>
    </message>
    <message>
        <source>It is saved in the keychain.</source>
        <translation>キーチェーンに保存しました。</translation>
    </message>
    <message>
        <source>It is gone from memory. The keychain answered: %1</source>
        <translation>メモリからは消去しました。キーチェーンの応答: %1</translation>
    </message>
    <message>
        <source>The keychain did not take the password for %1 (%2). It is kept in memory until this window closes.</source>
        <translation>%1 のパスワードをキーチェーンに保存できませんでした (%2)。このウィンドウを閉じるまでメモリに保持します。</translation>
    </message>
</context>
<context>
    <name>wheelwright::RemoteTester</name>
    <message>
        <source>Test</source>
        <translation>テスト</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1 に問い合わせ中…</translation>
    </message>
</context>
<context>
    <name>wheelwright::ResultPage</name>
    <message>
        <source>&amp;Export the log…</source>
        <translation>ログをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Open the build &amp;folder</source>
        <translation>ビルドフォルダーを開く(&amp;F)</translation>
    </message>
    <message>
        <source>The wheel is built, but it is suspect</source>
        <translation>wheel はビルドできましたが、要注意です</translation>
    </message>
    <message>
        <source>The wheel is built, and it runs</source>
        <translation>wheel をビルドし、動作を確認しました</translation>
    </message>
    <message>
        <source>The wheel is built, but has not been run</source>
        <translation>wheel はビルドできましたが、動作は未確認です</translation>
    </message>
    <message>
        <source>“%1” failed</source>
        <translation>「%1」に失敗しました</translation>
    </message>
    <message>
        <source>Stopped during “%1”</source>
        <translation>「%1」の途中で停止しました</translation>
    </message>
    <message>
        <source>Interrupted during “%1”</source>
        <translation>「%1」の途中で中断されました</translation>
    </message>
    <message>
        <source>Review the &amp;log</source>
        <translation>ログを確認(&amp;L)</translation>
    </message>
    <message>
        <source>The wheel is built, but it now fails verification</source>
        <translation>wheel はビルドできましたが、現在は検証に失敗します</translation>
    </message>
    <message>
        <source>The wheel is built, but has not been run on a GPU</source>
        <translation>wheel はビルドできましたが、GPU では実行していません</translation>
    </message>
    <message>
        <source>The wheel is built, and it runs under emulation</source>
        <translation>wheel はビルドでき、エミュレーションで動作します</translation>
    </message>
    <message>
        <source>The trial compile has passed</source>
        <translation>試験コンパイルに合格しました</translation>
    </message>
    <message>
        <source>Build a&amp;gain</source>
        <translation>もう一度ビルド(&amp;G)</translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation>プランを変更(&amp;P)</translation>
    </message>
    <message>
        <source>Clea&amp;n rebuild…</source>
        <translation>クリーンビルド(&amp;N)…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>ビルドし直す</translation>
    </message>
    <message>
        <source>This compiles only what has changed, and verifies the result again.</source>
        <translation>変更された部分だけをコンパイルし、結果を再検証します。</translation>
    </message>
    <message>
        <source>A clean rebuild deletes all that this build has compiled, and starts again without the shared cache. It takes as long as a first build.

Your source folder, your edits, your environments and any earlier result are kept.</source>
        <translation>クリーンビルドは、このビルドでコンパイルしたものをすべて削除し、共有キャッシュを使わずに最初からやり直します。初回のビルドと同じくらい時間がかかります。

ソースフォルダー、編集内容、環境、以前のビルド結果は保持されます。</translation>
    </message>
    <message>
        <source>The library is built, but it now fails verification</source>
        <translation>ライブラリはビルドできましたが、現在は検証に失敗します</translation>
    </message>
    <message>
        <source>The library is built, but it is suspect</source>
        <translation>ライブラリはビルドできましたが、要注意です</translation>
    </message>
    <message>
        <source>The library is built, but has not been run on a GPU</source>
        <translation>ライブラリはビルドできましたが、GPU では実行していません</translation>
    </message>
    <message>
        <source>The library is built, and it runs under emulation</source>
        <translation>ライブラリはビルドでき、エミュレーションで動作します</translation>
    </message>
    <message>
        <source>The library is built, but has not been run</source>
        <translation>ライブラリはビルドできましたが、動作は未確認です</translation>
    </message>
    <message>
        <source>The library is built, and it runs</source>
        <translation>ライブラリをビルドし、動作を確認しました</translation>
    </message>
</context>
<context>
    <name>wheelwright::ReviewPage</name>
    <message>
        <source>E&amp;xport the script…</source>
        <translation>スクリプトをエクスポート(&amp;X)…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>パッチ</translation>
    </message>
    <message>
        <source>Save the &amp;plan…</source>
        <translation>プランを保存(&amp;P)…</translation>
    </message>
    <message>
        <source>C&amp;heck again</source>
        <translation>再チェック(&amp;H)</translation>
    </message>
    <message>
        <source>Build &amp;folder</source>
        <translation>ビルドフォルダー(&amp;F)</translation>
    </message>
    <message>
        <source>Review the build of %1 %2</source>
        <translation>%1 %2 のビルド内容の確認</translation>
    </message>
    <message>
        <source>Patches (%1)</source>
        <translation>パッチ (%1)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>チェック中…</translation>
    </message>
    <message numerus="yes">
        <source>Ready to build, with %n warning(s).</source>
        <translation>
            <numerusform>ビルドできます (警告 %n 件)。</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to build.</source>
        <translation>ビルドできます。</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>プランの保存</translation>
    </message>
    <message>
        <source>Export the script</source>
        <translation>スクリプトのエクスポート</translation>
    </message>
    <message>
        <source>Export a Containerfile…</source>
        <translation>Containerfile をエクスポート…</translation>
    </message>
    <message>
        <source>The Containerfile needs its script beside it. Replace %1?</source>
        <translation>Containerfile と同じ場所にスクリプトが必要です。%1 を置き換えますか?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>概要</translation>
    </message>
    <message>
        <source>What is built</source>
        <translation>ビルドするもの</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>必要なもの</translation>
    </message>
    <message>
        <source>The commands appear when the problems are fixed.</source>
        <translation>問題を解消するとコマンドが表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s) before building.</source>
        <translation>
            <numerusform>ビルドの前に %n 件の問題を解消してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Make an offline &amp;kit…</source>
        <translation>オフラインキットを作成(&amp;K)…</translation>
    </message>
    <message>
        <source>The plan was saved without the commit, so a later build may get a newer source.</source>
        <translation>プランはコミットを含めずに保存されたため、後でビルドすると、より新しいソースが取得される可能性があります。</translation>
    </message>
</context>
<context>
    <name>wheelwright::SearchBar</name>
    <message>
        <source>Match case</source>
        <translation>大文字と小文字を区別</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正規表現</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Only &amp;matches</source>
        <translation>一致行のみ(&amp;M)</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>重大度</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>エラーと警告</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>エラー</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>すべてのステップ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>前の一致</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>次の一致</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索中…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>全般(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>ネットワーク(&amp;N)</translation>
    </message>
    <message>
        <source>The keychain did not take the password for %1 (%2). It is kept in memory until this window closes.</source>
        <translation>%1 のパスワードをキーチェーンに保存できませんでした (%2)。このウィンドウを閉じるまでメモリに保持します。</translation>
    </message>
</context>
<context>
    <name>wheelwright::SitesNotice</name>
    <message>
        <source>Check that the download sites can be reached</source>
        <translation>ダウンロード元に接続できるかチェック</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1 に接続できません: %2</translation>
    </message>
    <message>
        <source>The build would stop at its first download. Check the network, and the proxy or mirror under Settings. Or make an offline kit on a machine that has access.</source>
        <translation>このままでは、最初のダウンロードでビルドが止まります。ネットワークと、「設定」のプロキシやミラーを確認してください。または、接続できるマシンでオフラインキットを作成してください。</translation>
    </message>
</context>
<context>
    <name>wheelwright::StartPage</name>
    <message>
        <source>the compiler, with %1</source>
        <translation>コンパイラー (フラグ: %1)</translation>
    </message>
    <message>
        <source>a container of the image %1</source>
        <translation>イメージ %1 のコンテナー</translation>
    </message>
    <message>
        <source>&amp;Recent plans</source>
        <translation>最近のプラン(&amp;R)</translation>
    </message>
    <message>
        <source>Running and past builds</source>
        <translation>実行中のビルドと履歴</translation>
    </message>
    <message>
        <source>New build</source>
        <translation>新規ビルド</translation>
    </message>
    <message>
        <source>Open a &amp;plan…</source>
        <translation>プランを開く(&amp;P)…</translation>
    </message>
    <message>
        <source>Open a &amp;log…</source>
        <translation>ログを開く(&amp;L)…</translation>
    </message>
    <message>
        <source>Audit a &amp;wheel…</source>
        <translation>wheel を検査(&amp;W)…</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>プランを開く</translation>
    </message>
    <message>
        <source>Plans (*.toml);;All files (*)</source>
        <translation>プラン (*.toml);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Open a log or a bundle</source>
        <translation>ログまたはバンドルを開く</translation>
    </message>
    <message>
        <source>Audit a wheel</source>
        <translation>wheel の検査</translation>
    </message>
    <message>
        <source>Replace your answers with the plan %1?</source>
        <translation>現在の設定内容をプラン %1 で置き換えますか?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>%1 is not a build folder.</source>
        <translation>%1 はビルドフォルダーではありません。</translation>
    </message>
    <message>
        <source>Check the plan</source>
        <comment>button</comment>
        <translation>プランをチェック</translation>
    </message>
    <message>
        <source>the patch %1, whose code the build runs</source>
        <translation>パッチ %1 (そのコードをビルドが実行します)</translation>
    </message>
    <message>
        <source>What do you need TensorFlow built for?</source>
        <translation>何のために TensorFlow をビルドしますか?</translation>
    </message>
    <message>
        <source>It crashes, or is for another machine</source>
        <translation>クラッシュを直す・別のマシンで使う</translation>
    </message>
    <message>
        <source>Get a wheel that fits that machine&apos;s processor and system. This cures “Illegal instruction”.</source>
        <translation>そのマシンのプロセッサーとシステムに合う wheel を作ります。「Illegal instruction」が解消します。</translation>
    </message>
    <message>
        <source>Use my GPU</source>
        <translation>GPU を使う</translation>
    </message>
    <message>
        <source>Build for your NVIDIA card, with a CUDA version that suits the card and its driver.</source>
        <translation>NVIDIA のカードとドライバーに合うバージョンの CUDA でビルドします。</translation>
    </message>
    <message>
        <source>Make it fastest on this computer</source>
        <translation>このマシンで最速にする</translation>
    </message>
    <message>
        <source>Use every instruction that this processor has, which the official wheel does not.</source>
        <translation>公式 wheel とは違い、このプロセッサーの命令をすべて使います。</translation>
    </message>
    <message>
        <source>A C or C++ library</source>
        <translation>C または C++ のライブラリ</translation>
    </message>
    <message>
        <source>Get the library and its headers, for a program that does not use Python.</source>
        <translation>Python を使わないプログラム向けに、ライブラリとヘッダーを作ります。</translation>
    </message>
    <message>
        <source>A build of mine failed</source>
        <translation>ビルドに失敗した</translation>
    </message>
    <message>
        <source>Paste the error or open a log, and see the cause and what to do.</source>
        <translation>エラーを貼り付けるかログを開くと、原因と対処が分かります。</translation>
    </message>
    <message>
        <source>Wheels and libraries (*.whl *.tar.gz);;All files (*)</source>
        <translation>wheel とライブラリ (*.whl *.tar.gz);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>To check this plan, the wizard runs the following:

%1

Continue only if you trust the plan&apos;s author.</source>
        <translation>このプランをチェックするため、ウィザードは次のものを実行します:

%1

プランの作成者を信頼できる場合にのみ続行してください。</translation>
    </message>
</context>
<context>
    <name>wheelwright::TargetPanel</name>
    <message>
        <source>2. Paste what it prints:</source>
        <translation>2. 出力を貼り付けます:</translation>
    </message>
    <message>
        <source>For several machines, paste one after another.</source>
        <translation>複数のマシンは続けて貼り付けます。</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>コマンドをコピー</translation>
    </message>
    <message>
        <source>It has no AVX, so official wheels since TensorFlow 1.6 crash there with “Illegal instruction”. Yours will be built without AVX.</source>
        <translation>AVX がないため、TensorFlow 1.6 以降の公式 wheel は「Illegal instruction」でクラッシュします。今回は AVX なしでビルドします。</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>マシンの追加</translation>
    </message>
    <message>
        <source>&amp;This computer</source>
        <translation>このマシン(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Another machine</source>
        <translation>別のマシン(&amp;A)</translation>
    </message>
    <message>
        <source>The result will use every instruction set of this processor, so it may not run on an older one.</source>
        <translation>ビルド結果はこのプロセッサーのすべての命令セットを使うため、古いプロセッサーでは動作しない可能性があります。</translation>
    </message>
    <message>
        <source>1. Run this command on that machine:</source>
        <translation>1. そのマシンで次のコマンドを実行します:</translation>
    </message>
</context>
<context>
    <name>wheelwright::TargetSets</name>
    <message>
        <source>Choose the sets</source>
        <translation>命令セットを選択</translation>
    </message>
</context>
<context>
    <name>wheelwright::TimingsView</name>
    <message>
        <source>Compare with…</source>
        <translation>他のビルドと比較…</translation>
    </message>
    <message>
        <source>Time by step</source>
        <translation>ステップ別の時間</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>キャッシュヒット</translation>
    </message>
    <message>
        <source>Slowest actions</source>
        <translation>時間のかかったアクション</translation>
    </message>
    <message>
        <source>Double-click a row, or click the plot, to see that place in the log.</source>
        <translation>行をダブルクリックするかグラフをクリックすると、ログの該当箇所を表示します。</translation>
    </message>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1 (試行 %2)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>The plans and the machines are the same.</source>
        <translation>プランもマシンも同じです。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>設定項目</translation>
    </message>
    <message>
        <source>This build</source>
        <translation>このビルド</translation>
    </message>
    <message>
        <source>Other build</source>
        <translation>比較対象</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>割合</translation>
    </message>
    <message>
        <source>Bazel run</source>
        <translation>Bazel の実行</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>キャッシュ</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>最低所要時間</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>アクション</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>相違点</translation>
    </message>
    <message>
        <source>Bazel reports only some of its running actions, so this list is incomplete.</source>
        <translation>Bazel は実行中のアクションの一部しか報告しないため、この一覧は完全ではありません。</translation>
    </message>
    <message>
        <source>Memory in the last attempt</source>
        <translation>最後の試行のメモリ</translation>
    </message>
</context>
<context>
    <name>wheelwright::VersionPage</name>
    <message>
        <source>Choose a release</source>
        <translation>リリースの選択</translation>
    </message>
    <message>
        <source>Download the release archive</source>
        <translation>リリースアーカイブをダウンロード</translation>
    </message>
    <message>
        <source>Clone a git tag or branch</source>
        <translation>git のタグまたはブランチをクローン</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>バージョン(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Package</source>
        <translation>パッケージ(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;ource</source>
        <translation>ソース(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tag or branch</source>
        <translation>タグまたはブランチ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>リポジトリ(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;ath</source>
        <translation>パス(&amp;A)</translation>
    </message>
    <message>
        <source>Use a local archive</source>
        <translation>ローカルのアーカイブを使用</translation>
    </message>
    <message>
        <source>Use a local folder</source>
        <translation>ローカルのフォルダーを使用</translation>
    </message>
    <message>
        <source>The official TensorFlow repository</source>
        <translation>TensorFlow の公式リポジトリ</translation>
    </message>
</context>
<context>
    <name>wheelwright::Wizard</name>
    <message>
        <source>Start page</source>
        <translation>スタートページ</translation>
    </message>
    <message>
        <source>&lt; &amp;Back</source>
        <translation>&lt; 戻る(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next &gt;</source>
        <translation>次へ(&amp;N) &gt;</translation>
    </message>
    <message>
        <source>B&amp;uild</source>
        <translation>ビルド(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Correct or remove that file, and start again.</source>
        <translation>そのファイルを修正または削除して、起動し直してください。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>マシン</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>バージョン</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>構成</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>ビルド</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>wheelwright::WorkRow</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
</TS>
