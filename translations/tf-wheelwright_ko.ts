<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>Recipes</name>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>This is the Python of the build&apos;s environment.</source>
        <translation>빌드 환경의 Python입니다.</translation>
    </message>
    <message>
        <source>Python library folder</source>
        <translation>Python 라이브러리 폴더</translation>
    </message>
    <message>
        <source>Leave this empty to use the site-packages folder of the build&apos;s environment.</source>
        <translation>비워 두면 빌드 환경의 site-packages 폴더를 사용합니다.</translation>
    </message>
    <message>
        <source>NVIDIA GPUs (CUDA)</source>
        <translation>NVIDIA GPU(CUDA)</translation>
    </message>
    <message>
        <source>This lets TensorFlow compute on NVIDIA GPUs, and makes the build much longer.</source>
        <translation>TensorFlow가 NVIDIA GPU에서 연산할 수 있게 합니다. 빌드 시간이 크게 늘어납니다.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>NVIDIA GPU를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The {gpu.name} and its driver can run CUDA {cuda.version}, which Bazel downloads.</source>
        <translation>{gpu.name} GPU와 드라이버는 Bazel이 다운로드하는 CUDA {cuda.version} 버전을 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>The {gpu.name} was found, with CUDA {cuda.version} and cuDNN {cudnn.version}.</source>
        <translation>{gpu.name} GPU와 CUDA {cuda.version}, cuDNN {cudnn.version} 버전을 찾았습니다.</translation>
    </message>
    <message>
        <source>The driver, CUDA toolkit or cuDNN that this release needs was not found.</source>
        <translation>이 릴리스에 필요한 드라이버, CUDA 툴킷 또는 cuDNN을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>CUDA version</source>
        <translation>CUDA 버전</translation>
    </message>
    <message>
        <source>This is the version of the installed toolkit, such as 10.1.</source>
        <translation>설치된 툴킷의 버전입니다(예: 10.1).</translation>
    </message>
    <message>
        <source>It was found in {cuda.path}.</source>
        <translation>{cuda.path}에서 찾았습니다.</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>CUDA 폴더</translation>
    </message>
    <message>
        <source>This folder holds bin/nvcc and lib64/libcudart.so.</source>
        <translation>bin/nvcc와 lib64/libcudart.so가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>cuDNN version</source>
        <translation>cuDNN 버전</translation>
    </message>
    <message>
        <source>The major version is enough, such as 7 for libcudnn.so.7.</source>
        <translation>주 버전만 입력해도 됩니다(예: libcudnn.so.7이면 7).</translation>
    </message>
    <message>
        <source>It was read from {cudnn.header}.</source>
        <translation>{cudnn.header}에서 읽은 값입니다.</translation>
    </message>
    <message>
        <source>cuDNN folder</source>
        <translation>cuDNN 폴더</translation>
    </message>
    <message>
        <source>The library was found in {cudnn.lib}.</source>
        <translation>{cudnn.lib}에서 라이브러리를 찾았습니다.</translation>
    </message>
    <message>
        <source>CUDA search folders</source>
        <translation>CUDA 검색 폴더</translation>
    </message>
    <message>
        <source>These folders, separated by commas, are searched for CUDA, cuBLAS, cuDNN, NCCL and TensorRT.</source>
        <translation>CUDA, cuBLAS, cuDNN, NCCL, TensorRT를 찾을 폴더입니다. 쉼표로 구분합니다.</translation>
    </message>
    <message>
        <source>CUDA and its libraries were found there.</source>
        <translation>이 위치에서 CUDA와 관련 라이브러리를 찾았습니다.</translation>
    </message>
    <message>
        <source>CUDA version to download</source>
        <translation>다운로드할 CUDA 버전</translation>
    </message>
    <message>
        <source>cuDNN version to download</source>
        <translation>다운로드할 cuDNN 버전</translation>
    </message>
    <message>
        <source>Local CUDA folder</source>
        <translation>로컬 CUDA 폴더</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download CUDA, as TensorFlow advises.</source>
        <translation>비워 두면 TensorFlow의 권장 방식대로 Bazel이 CUDA를 다운로드합니다.</translation>
    </message>
    <message>
        <source>Local cuDNN folder</source>
        <translation>로컬 cuDNN 폴더</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download cuDNN, as TensorFlow advises.</source>
        <translation>비워 두면 TensorFlow의 권장 방식대로 Bazel이 cuDNN을 다운로드합니다.</translation>
    </message>
    <message>
        <source>Local NCCL folder</source>
        <translation>로컬 NCCL 폴더</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download NCCL, as TensorFlow advises.</source>
        <translation>비워 두면 TensorFlow의 권장 방식대로 Bazel이 NCCL을 다운로드합니다.</translation>
    </message>
    <message>
        <source>Compute capabilities</source>
        <translation>Compute Capability</translation>
    </message>
    <message>
        <source>This matches the {gpu.name}.</source>
        <translation>{gpu.name}에 맞는 값입니다.</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>This lets TensorFlow hand trained models to NVIDIA&apos;s TensorRT for faster inference.</source>
        <translation>TensorFlow가 학습된 모델을 NVIDIA TensorRT에 넘겨 더 빠르게 추론할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>TensorRT was not found.</source>
        <translation>TensorRT를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>TensorRT {tensorrt.version} was found in {tensorrt.path}.</source>
        <translation>{tensorrt.path}에서 TensorRT {tensorrt.version} 버전을 찾았습니다.</translation>
    </message>
    <message>
        <source>TensorRT {tensorrt.version} is not known to work with this release.</source>
        <translation>TensorRT {tensorrt.version} 버전은 이 릴리스에서 동작이 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>TensorRT folder</source>
        <translation>TensorRT 폴더</translation>
    </message>
    <message>
        <source>The library was found there.</source>
        <translation>이 위치에서 라이브러리를 찾았습니다.</translation>
    </message>
    <message>
        <source>TensorRT version</source>
        <translation>TensorRT 버전</translation>
    </message>
    <message>
        <source>The major version is enough, such as 6 for libnvinfer.so.6.</source>
        <translation>주 버전만 입력해도 됩니다(예: libnvinfer.so.6이면 6).</translation>
    </message>
    <message>
        <source>It was read from {tensorrt.header}.</source>
        <translation>{tensorrt.header}에서 읽은 값입니다.</translation>
    </message>
    <message>
        <source>NCCL version</source>
        <translation>NCCL 버전</translation>
    </message>
    <message>
        <source>Give the version of an installed NCCL to use it in place of the one that Bazel downloads.</source>
        <translation>설치된 NCCL의 버전을 입력하면 Bazel이 다운로드하는 NCCL 대신 사용합니다.</translation>
    </message>
    <message>
        <source>Bazel downloads this version, so nothing has to be installed.</source>
        <translation>Bazel이 이 버전을 다운로드하므로 따로 설치할 필요가 없습니다.</translation>
    </message>
    <message>
        <source>NCCL folder</source>
        <translation>NCCL 폴더</translation>
    </message>
    <message>
        <source>This folder holds lib/libnccl.so and include/nccl.h.</source>
        <translation>lib/libnccl.so와 include/nccl.h가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>NCCL {nccl.version} was found there.</source>
        <translation>이 위치에서 NCCL {nccl.version} 버전을 찾았습니다.</translation>
    </message>
    <message>
        <source>Library search path</source>
        <translation>라이브러리 검색 경로</translation>
    </message>
    <message>
        <source>Tools that run during the build look for the CUDA libraries in these folders, separated by colons.</source>
        <translation>빌드 중 실행되는 도구가 CUDA 라이브러리를 찾을 폴더입니다. 콜론으로 구분합니다.</translation>
    </message>
    <message>
        <source>The CUDA libraries were found there.</source>
        <translation>이 위치에서 CUDA 라이브러리를 찾았습니다.</translation>
    </message>
    <message>
        <source>AMD GPUs (ROCm)</source>
        <translation>AMD GPU(ROCm)</translation>
    </message>
    <message>
        <source>This lets TensorFlow compute on AMD GPUs, and cannot be combined with CUDA.</source>
        <translation>TensorFlow가 AMD GPU에서 연산할 수 있게 합니다. CUDA와 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>ROCm folder</source>
        <translation>ROCm 폴더</translation>
    </message>
    <message>
        <source>This is where ROCm is installed, usually /opt/rocm.</source>
        <translation>ROCm이 설치된 위치로, 보통 /opt/rocm입니다.</translation>
    </message>
    <message>
        <source>ROCm {rocm.version} was found there.</source>
        <translation>이 위치에서 ROCm {rocm.version} 버전을 찾았습니다.</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>This experimental support for OpenCL devices needs the ComputeCpp compiler.</source>
        <translation>OpenCL 장치를 지원하는 실험적 기능으로, ComputeCpp 컴파일러가 필요합니다.</translation>
    </message>
    <message>
        <source>OpenCL (SYCL)</source>
        <translation>OpenCL(SYCL)</translation>
    </message>
    <message>
        <source>This experimental support for OpenCL devices needs ComputeCpp or triSYCL.</source>
        <translation>OpenCL 장치를 지원하는 실험적 기능으로, ComputeCpp 또는 triSYCL이 필요합니다.</translation>
    </message>
    <message>
        <source>C compiler for SYCL builds</source>
        <translation>SYCL 빌드용 C 컴파일러</translation>
    </message>
    <message>
        <source>This compiles the C code that runs on the CPU.</source>
        <translation>CPU에서 실행되는 C 코드를 컴파일합니다.</translation>
    </message>
    <message>
        <source>This is the compiler chosen for the build.</source>
        <translation>빌드에 사용하도록 선택한 컴파일러입니다.</translation>
    </message>
    <message>
        <source>C++ compiler for SYCL builds</source>
        <translation>SYCL 빌드용 C++ 컴파일러</translation>
    </message>
    <message>
        <source>This compiles the C++ code that runs on the CPU.</source>
        <translation>CPU에서 실행되는 C++ 코드를 컴파일합니다.</translation>
    </message>
    <message>
        <source>ComputeCpp</source>
        <translation>ComputeCpp</translation>
    </message>
    <message>
        <source>ComputeCpp folder</source>
        <translation>ComputeCpp 폴더</translation>
    </message>
    <message>
        <source>This folder holds lib/libComputeCpp.so.</source>
        <translation>lib/libComputeCpp.so가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>triSYCL include folder</source>
        <translation>triSYCL include 폴더</translation>
    </message>
    <message>
        <source>This folder holds triSYCL&apos;s headers.</source>
        <translation>triSYCL 헤더가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>Compile GPU code with Clang</source>
        <translation>Clang으로 GPU 코드 컴파일</translation>
    </message>
    <message>
        <source>The compiler chosen for the build is Clang.</source>
        <translation>선택한 컴파일러가 Clang입니다.</translation>
    </message>
    <message>
        <source>The compiler chosen for the build is GCC.</source>
        <translation>선택한 컴파일러가 GCC입니다.</translation>
    </message>
    <message>
        <source>Let Bazel download Clang</source>
        <translation>Bazel로 Clang 다운로드</translation>
    </message>
    <message>
        <source>This experimental setting replaces the chosen compiler with a Clang from the Chromium project.</source>
        <translation>선택한 컴파일러 대신 Chromium 프로젝트의 Clang을 사용하는 실험적 설정입니다.</translation>
    </message>
    <message>
        <source>Clang</source>
        <translation>Clang</translation>
    </message>
    <message>
        <source>This compiles the code for both the CPU and the GPU.</source>
        <translation>CPU 코드와 GPU 코드를 모두 컴파일합니다.</translation>
    </message>
    <message>
        <source>Compile with Clang</source>
        <translation>Clang으로 컴파일</translation>
    </message>
    <message>
        <source>This compiles all the C and C++ code.</source>
        <translation>모든 C 및 C++ 코드를 컴파일합니다.</translation>
    </message>
    <message>
        <source>Optimisation flags</source>
        <translation>최적화 플래그</translation>
    </message>
    <message>
        <source>XLA compiler</source>
        <translation>XLA 컴파일러</translation>
    </message>
    <message>
        <source>XLA can speed models up by compiling them as they run, and makes the build longer.</source>
        <translation>XLA는 실행 중에 모델을 컴파일해 속도를 높일 수 있습니다. 빌드 시간이 늘어납니다.</translation>
    </message>
    <message>
        <source>XLA needs a GPU of compute capability 3.5 or higher.</source>
        <translation>XLA에는 Compute Capability 3.5 이상의 GPU가 필요합니다.</translation>
    </message>
    <message>
        <source>Intel MKL</source>
        <translation>Intel MKL</translation>
    </message>
    <message>
        <source>This uses Intel&apos;s Math Kernel Library for some operations on the CPU.</source>
        <translation>일부 CPU 연산에 Intel Math Kernel Library를 사용합니다.</translation>
    </message>
    <message>
        <source>Download MKL</source>
        <translation>MKL 다운로드</translation>
    </message>
    <message>
        <source>MKL folder</source>
        <translation>MKL 폴더</translation>
    </message>
    <message>
        <source>This folder holds lib/libmklml_intel.so or lib/intel64/libmkl_rt.so.</source>
        <translation>lib/libmklml_intel.so 또는 lib/intel64/libmkl_rt.so가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>jemalloc</source>
        <translation>jemalloc</translation>
    </message>
    <message>
        <source>This replaces the C library&apos;s memory allocator with one that suits many threads.</source>
        <translation>C 라이브러리의 메모리 할당자를 스레드가 많을 때 유리한 할당자로 바꿉니다.</translation>
    </message>
    <message>
        <source>Intel nGraph</source>
        <translation>Intel nGraph</translation>
    </message>
    <message>
        <source>This lets Intel&apos;s nGraph compiler run parts of a model.</source>
        <translation>Intel nGraph 컴파일러가 모델의 일부를 실행할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>System libraries</source>
        <translation>시스템 라이브러리</translation>
    </message>
    <message>
        <source>To set up MKL, this release&apos;s configure runs the command locate, which many systems lack.</source>
        <translation>이 릴리스의 configure는 MKL을 설정할 때 locate 명령을 실행하는데, 이 명령이 없는 시스템이 많습니다.</translation>
    </message>
    <message>
        <source>Install plocate or mlocate, and run updatedb once.</source>
        <translation>plocate나 mlocate를 설치하고 updatedb를 한 번 실행하세요.</translation>
    </message>
    <message>
        <source>Google Cloud Storage</source>
        <translation>Google Cloud Storage</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write gs:// paths.</source>
        <translation>TensorFlow가 gs:// 경로를 읽고 쓸 수 있게 합니다.</translation>
    </message>
    <message>
        <source>It is left out because few builds need it and it takes time to compile.</source>
        <translation>필요한 경우가 드물고 컴파일에 시간이 걸려 제외했습니다.</translation>
    </message>
    <message>
        <source>Hadoop file system</source>
        <translation>Hadoop 파일 시스템</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write hdfs:// paths.</source>
        <translation>TensorFlow가 hdfs:// 경로를 읽고 쓸 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write s3:// paths.</source>
        <translation>TensorFlow가 s3:// 경로를 읽고 쓸 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Amazon Web Services</source>
        <translation>Amazon Web Services</translation>
    </message>
    <message>
        <source>This lets TensorFlow use s3:// paths and Kinesis streams.</source>
        <translation>TensorFlow가 s3:// 경로와 Kinesis 스트림을 사용할 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Apache Kafka</source>
        <translation>Apache Kafka</translation>
    </message>
    <message>
        <source>This lets TensorFlow read data sets from Kafka topics.</source>
        <translation>TensorFlow가 Kafka 토픽에서 데이터셋을 읽을 수 있게 합니다.</translation>
    </message>
    <message>
        <source>Apache Ignite</source>
        <translation>Apache Ignite</translation>
    </message>
    <message>
        <source>This lets TensorFlow read data sets from an Ignite cache.</source>
        <translation>TensorFlow가 Ignite 캐시에서 데이터셋을 읽을 수 있게 합니다.</translation>
    </message>
    <message>
        <source>InfiniBand verbs</source>
        <translation>InfiniBand verbs</translation>
    </message>
    <message>
        <source>This moves tensors between machines by RDMA, and needs the libibverbs headers.</source>
        <translation>RDMA로 컴퓨터 간에 텐서를 전송합니다. libibverbs 헤더가 필요합니다.</translation>
    </message>
    <message>
        <source>GPUDirect RDMA</source>
        <translation>GPUDirect RDMA</translation>
    </message>
    <message>
        <source>This moves tensors straight between the GPUs of different machines, and needs the librdmacm headers.</source>
        <translation>서로 다른 컴퓨터의 GPU 간에 텐서를 직접 전송합니다. librdmacm 헤더가 필요합니다.</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>This moves tensors between machines through an installed MPI library.</source>
        <translation>설치된 MPI 라이브러리로 컴퓨터 간에 텐서를 전송합니다.</translation>
    </message>
    <message>
        <source>MPI folder</source>
        <translation>MPI 폴더</translation>
    </message>
    <message>
        <source>This folder holds include/mpi.h and lib/libmpi.so.</source>
        <translation>include/mpi.h와 lib/libmpi.so가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>Set up for Android</source>
        <translation>Android용 설정</translation>
    </message>
    <message>
        <source>This prepares the source folder for Android builds of your own, and does not change the wheel.</source>
        <translation>Android용으로 직접 빌드할 수 있게 소스 폴더를 준비합니다. wheel에는 영향이 없습니다.</translation>
    </message>
    <message>
        <source>Android NDK folder</source>
        <translation>Android NDK 폴더</translation>
    </message>
    <message>
        <source>This folder holds the NDK&apos;s source.properties.</source>
        <translation>NDK의 source.properties가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>Lowest Android API level</source>
        <translation>최소 Android API 수준</translation>
    </message>
    <message>
        <source>Native code will run on this API level and later ones.</source>
        <translation>네이티브 코드가 이 API 수준 이상에서 실행됩니다.</translation>
    </message>
    <message>
        <source>This is the lowest level for 64-bit Arm.</source>
        <translation>64비트 Arm의 최소 수준입니다.</translation>
    </message>
    <message>
        <source>Android SDK folder</source>
        <translation>Android SDK 폴더</translation>
    </message>
    <message>
        <source>This folder holds the SDK&apos;s platforms and build-tools.</source>
        <translation>SDK의 platforms와 build-tools가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>Android SDK API level</source>
        <translation>Android SDK API 수준</translation>
    </message>
    <message>
        <source>Leave this empty to let configure choose among the installed platforms.</source>
        <translation>비워 두면 configure가 설치된 플랫폼 중에서 선택합니다.</translation>
    </message>
    <message>
        <source>Android build tools version</source>
        <translation>Android 빌드 도구 버전</translation>
    </message>
    <message>
        <source>Leave this empty to let configure choose among the installed versions.</source>
        <translation>비워 두면 configure가 설치된 버전 중에서 선택합니다.</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>API 버전</translation>
    </message>
    <message>
        <source>This decides whether importing tensorflow gives the 1.x or the 2.x interface.</source>
        <translation>tensorflow를 임포트했을 때 1.x와 2.x 중 어느 인터페이스를 제공할지 정합니다.</translation>
    </message>
    <message>
        <source>C++ library ABI</source>
        <translation>C++ 라이브러리 ABI</translation>
    </message>
    <message>
        <source>Custom operations must be compiled with the same ABI as the wheel that loads them.</source>
        <translation>사용자 정의 연산은 이를 로드할 wheel과 같은 ABI로 컴파일해야 합니다.</translation>
    </message>
    <message>
        <source>The official wheels of this release use the old ABI.</source>
        <translation>이 릴리스의 공식 wheel은 이전 ABI를 사용합니다.</translation>
    </message>
    <message>
        <source>The compiler&apos;s default is the new ABI, as in the official wheels.</source>
        <translation>컴파일러의 기본값은 공식 wheel과 같은 새 ABI입니다.</translation>
    </message>
    <message>
        <source>oneDNN (MKL)</source>
        <translation>oneDNN(MKL)</translation>
    </message>
    <message>
        <source>Use this machine&apos;s compiler</source>
        <translation>이 컴퓨터의 컴파일러 사용</translation>
    </message>
    <message>
        <source>Link the C++ library statically</source>
        <translation>C++ 라이브러리 정적 링크</translation>
    </message>
    <message>
        <source>This lets the build&apos;s tools and the wheel run where the system&apos;s libstdc++ is older than the compiler&apos;s.</source>
        <translation>시스템의 libstdc++가 컴파일러의 것보다 오래된 환경에서도 빌드 도구와 wheel이 실행되게 합니다.</translation>
    </message>
    <message>
        <source>NUMA</source>
        <translation>NUMA</translation>
    </message>
    <message>
        <source>Single library</source>
        <translation>단일 라이브러리</translation>
    </message>
    <message>
        <source>This links TensorFlow into one library, which cannot load most custom operations.</source>
        <translation>TensorFlow를 라이브러리 하나로 링크합니다. 대부분의 사용자 정의 연산을 로드할 수 없게 됩니다.</translation>
    </message>
    <message>
        <source>Separate kernel libraries</source>
        <translation>커널 라이브러리 분리</translation>
    </message>
    <message>
        <source>This experimental setting builds some kernels as libraries of their own.</source>
        <translation>일부 커널을 별도 라이브러리로 빌드하는 실험적 설정입니다.</translation>
    </message>
    <message>
        <source>Debug build</source>
        <translation>디버그 빌드</translation>
    </message>
    <message>
        <source>This turns optimisation off and adds debug information, which takes far more disk and memory.</source>
        <translation>최적화를 끄고 디버그 정보를 추가합니다. 디스크와 메모리를 훨씬 많이 사용합니다.</translation>
    </message>
    <message>
        <source>Leave out NCCL</source>
        <translation>NCCL 제외</translation>
    </message>
    <message>
        <source>NCCL is not installed, which suggests that this machine does not train on several GPUs.</source>
        <translation>NCCL이 설치되어 있지 않아 이 컴퓨터에서는 다중 GPU 학습을 하지 않는 것으로 보입니다.</translation>
    </message>
    <message>
        <source>Leave out Amazon S3</source>
        <translation>Amazon S3 제외</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use s3:// paths by itself.</source>
        <translation>빌드가 빨라지지만 TensorFlow만으로는 s3:// 경로를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Leave out Google Cloud Storage</source>
        <translation>Google Cloud Storage 제외</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use gs:// paths.</source>
        <translation>빌드가 빨라지지만 TensorFlow에서 gs:// 경로를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Leave out the Hadoop file system</source>
        <translation>Hadoop 파일 시스템 제외</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use hdfs:// paths by itself.</source>
        <translation>빌드가 빨라지지만 TensorFlow만으로는 hdfs:// 경로를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Leave out Apache Kafka</source>
        <translation>Apache Kafka 제외</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot read from Kafka topics.</source>
        <translation>빌드가 빨라지지만 TensorFlow에서 Kafka 토픽을 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Leave out Apache Ignite</source>
        <translation>Apache Ignite 제외</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot read from an Ignite cache.</source>
        <translation>빌드가 빨라지지만 TensorFlow에서 Ignite 캐시를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s scripts are written for Bash.</source>
        <translation>TensorFlow의 스크립트는 Bash용으로 작성되어 있습니다.</translation>
    </message>
    <message>
        <source>The source, or one of its dependencies, is fetched with git.</source>
        <translation>소스나 일부 의존성을 가져올 때 git을 사용합니다.</translation>
    </message>
    <message>
        <source>The last step of the build sets the wheel&apos;s library paths with patchelf.</source>
        <translation>빌드 마지막 단계에서 patchelf로 wheel의 라이브러리 경로를 설정합니다.</translation>
    </message>
    <message>
        <source>This version of Bazel is unpacked with unzip.</source>
        <translation>이 버전의 Bazel은 unzip으로 압축을 풉니다.</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, which needs zip.</source>
        <translation>이 컴퓨터용 Bazel을 컴파일해야 하므로 zip이 필요합니다.</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, which needs the system&apos;s C++ compiler.</source>
        <translation>이 컴퓨터용 Bazel을 컴파일해야 하므로 시스템의 C++ 컴파일러가 필요합니다.</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, and this version is made for JDK 11.</source>
        <translation>이 컴퓨터용 Bazel을 컴파일해야 하며, 이 버전은 JDK 11용입니다.</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, and this version needs JDK 21.</source>
        <translation>이 컴퓨터용 Bazel을 컴파일해야 하며, 이 버전에는 JDK 21이 필요합니다.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s Python modules are compiled against Python.h.</source>
        <translation>TensorFlow의 Python 모듈을 컴파일하려면 Python.h가 필요합니다.</translation>
    </message>
    <message>
        <source>The build gets a Python environment of its own, made with virtualenv.</source>
        <translation>virtualenv로 빌드 전용 Python 환경을 만듭니다.</translation>
    </message>
    <message>
        <source>The build gets a Python environment of its own, made with venv.</source>
        <translation>venv로 빌드 전용 Python 환경을 만듭니다.</translation>
    </message>
    <message>
        <source>Read the commands before building, or add a recipe of your own for this release.</source>
        <translation>빌드하기 전에 명령을 확인하거나 이 릴리스용 레시피를 직접 추가하세요.</translation>
    </message>
    <message>
        <source>The source folder holds TensorFlow {source.version}, but the plan is for {tensorflow}.</source>
        <translation>소스 폴더에는 TensorFlow {source.version} 버전이 있지만 계획은 {tensorflow}용입니다.</translation>
    </message>
    <message>
        <source>The tag v1.12.1 holds code from shortly before 1.14, which the recipe for 1.12 cannot build.</source>
        <translation>v1.12.1 태그에는 1.14 직전의 코드가 들어 있어 1.12용 레시피로는 빌드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose 1.12.3 or 1.14.0.</source>
        <translation>1.12.3 또는 1.14.0을 선택하세요.</translation>
    </message>
    <message>
        <source>If you need no special settings, pip install tensorflow=={tensorflow} saves hours.</source>
        <translation>특별한 설정이 필요 없다면 pip install tensorflow=={tensorflow} 명령으로 몇 시간을 아낄 수 있습니다.</translation>
    </message>
    <message>
        <source>If you need no special settings, installing it with pip saves hours.</source>
        <translation>특별한 설정이 필요 없다면 pip로 설치해 몇 시간을 아낄 수 있습니다.</translation>
    </message>
    <message>
        <source>TensorFlow Lite is moving to the LiteRT project, and this release&apos;s script for tflite-runtime may no longer work.</source>
        <translation>TensorFlow Lite가 LiteRT 프로젝트로 이전 중이어서 이 릴리스의 tflite-runtime 스크립트가 동작하지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Choose an earlier release if the build fails.</source>
        <translation>빌드가 실패하면 이전 릴리스를 선택하세요.</translation>
    </message>
    <message>
        <source>Some archives that TensorFlow {tensorflow} depends on are gone from their original addresses, and only TensorFlow&apos;s mirror may still have them.</source>
        <translation>TensorFlow {tensorflow}에 필요한 일부 아카이브가 원래 주소에서 사라져 TensorFlow 미러에만 남아 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Bazel {bazel.version} cannot be given a folder of archives, so it will download them all.</source>
        <translation>Bazel {bazel.version}에는 아카이브 폴더를 지정할 수 없어 아카이브를 모두 다운로드합니다.</translation>
    </message>
    <message>
        <source>Build with access to the internet, or choose TensorFlow 1.10 or later.</source>
        <translation>인터넷에 연결된 상태에서 빌드하거나 TensorFlow 1.10 이상을 선택하세요.</translation>
    </message>
    <message>
        <source>Use a folder whose whole path has only letters, digits, dots, hyphens and underscores.</source>
        <translation>전체 경로가 영문자, 숫자, 점, 하이픈, 밑줄로만 된 폴더를 사용하세요.</translation>
    </message>
    <message>
        <source>Bazel {bazel.version} crashes when the path of the build or source folder has characters outside ASCII.</source>
        <translation>Bazel {bazel.version} 버전은 빌드 폴더나 소스 폴더 경로에 ASCII가 아닌 문자가 있으면 비정상 종료됩니다.</translation>
    </message>
    <message>
        <source>Use folders whose whole paths have only ASCII letters, digits, dots, hyphens and underscores.</source>
        <translation>전체 경로가 ASCII 영문자, 숫자, 점, 하이픈, 밑줄로만 된 폴더를 사용하세요.</translation>
    </message>
    <message>
        <source>The path of the build or source folder has characters outside ASCII, which Bazel often mishandles.</source>
        <translation>빌드 폴더나 소스 폴더 경로에 ASCII가 아닌 문자가 있습니다. Bazel은 이런 문자를 잘못 처리하는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with Bazel {bazel.version}.</source>
        <translation>Bazel {bazel.version} 버전으로는 TensorFlow {tensorflow} 버전을 빌드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Use Bazel {release.bazel}, which can be fetched for you.</source>
        <translation>Bazel {release.bazel} 버전을 사용하세요. 자동으로 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>Fetch a suitable Bazel</source>
        <translation>알맞은 Bazel 가져오기</translation>
    </message>
    <message>
        <source>If your vendor or distribution has a suitable Bazel, choose that one.</source>
        <translation>제조사나 배포판에서 알맞은 Bazel을 제공한다면 그것을 선택하세요.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} does not support Python {python.version}.</source>
        <translation>TensorFlow {tensorflow}에서는 Python {python.version} 버전을 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Use Python {release.python_fetch}, which can be fetched for you.</source>
        <translation>Python {release.python_fetch} 버전을 사용하세요. 자동으로 가져올 수 있습니다.</translation>
    </message>
    <message>
        <source>Fetch a suitable Python</source>
        <translation>알맞은 Python 가져오기</translation>
    </message>
    <message>
        <source>This release&apos;s build scripts run the command python, and there is none on PATH.</source>
        <translation>이 릴리스의 빌드 스크립트는 python 명령을 실행하는데 PATH에 이 명령이 없습니다.</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>새 환경 사용</translation>
    </message>
    <message>
        <source>Install python-is-python3, or python-unversioned-command on Fedora.</source>
        <translation>python-is-python3(Fedora에서는 python-unversioned-command)를 설치하세요.</translation>
    </message>
    <message>
        <source>On Debian and Ubuntu, a fetched compiler cannot find some headers of the system&apos;s Python.</source>
        <translation>Debian과 Ubuntu에서는 가져온 컴파일러가 시스템 Python의 일부 헤더를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>On those systems, use a fetched Python together with a fetched compiler.</source>
        <translation>이런 시스템에서 가져온 컴파일러를 쓸 때는 Python도 가져와서 사용하세요.</translation>
    </message>
    <message>
        <source>The chosen environment has NumPy {python.numpy}, but TensorFlow {tensorflow} works only with NumPy 1.</source>
        <translation>선택한 환경에는 NumPy {python.numpy} 버전이 있지만 TensorFlow {tensorflow}에서는 NumPy 1만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Fetch a suitable compiler</source>
        <translation>알맞은 컴파일러 가져오기</translation>
    </message>
    <message>
        <source>Use this machine&apos;s compiler, or build on a newer system.</source>
        <translation>이 컴퓨터의 컴파일러를 사용하거나 더 최신 시스템에서 빌드하세요.</translation>
    </message>
    <message>
        <source>GCC {compiler.version} is too old for the C++ that TensorFlow {tensorflow} is written in.</source>
        <translation>GCC {compiler.version} 버전은 TensorFlow {tensorflow}의 C++ 코드를 컴파일하기에는 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Use a newer compiler; this release was tested with {release.tested_compiler}.</source>
        <translation>더 최신 컴파일러를 사용하세요. 이 릴리스에서 테스트된 컴파일러는 {release.tested_compiler}입니다.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with GCC {compiler.version}.</source>
        <translation>TensorFlow {tensorflow} 버전은 GCC {compiler.version}에서 빌드되는지 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Use a compiler closer to {release.tested_compiler}, with which it was tested.</source>
        <translation>테스트에 쓰인 {release.tested_compiler}에 더 가까운 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with Clang {compiler.version}.</source>
        <translation>TensorFlow {tensorflow} 버전은 Clang {compiler.version}에서 빌드되는지 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Bazel will download its own Clang for this release, and will not compile with the chosen compiler.</source>
        <translation>이 릴리스에서는 Bazel이 자체 Clang을 다운로드하며 선택한 컴파일러를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Choose the same compiler by its path under /usr/bin.</source>
        <translation>같은 컴파일러를 /usr/bin 아래의 경로로 선택하세요.</translation>
    </message>
    <message>
        <source>Use the path under /usr</source>
        <translation>/usr 아래의 경로 사용</translation>
    </message>
    <message>
        <source>{compiler.path} is ccache, which often fails under Bazel because it cannot reach its cache.</source>
        <translation>{compiler.path} 파일은 ccache입니다. Bazel에서는 ccache가 캐시에 접근하지 못해 실패하는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Choose the real compiler, since Bazel keeps a cache of its own.</source>
        <translation>Bazel에는 자체 캐시가 있으므로 실제 컴파일러를 선택하세요.</translation>
    </message>
    <message>
        <source>{compiler.path} is not the system&apos;s compiler, so the tools that it builds may load an older libstdc++ and fail.</source>
        <translation>{compiler.path} 파일은 시스템 컴파일러가 아니므로, 이것으로 빌드한 도구가 오래된 libstdc++를 로드해 실패할 수 있습니다.</translation>
    </message>
    <message>
        <source>Link the C++ library statically, or use a fetched compiler.</source>
        <translation>C++ 라이브러리를 정적으로 링크하거나 컴파일러를 가져와서 사용하세요.</translation>
    </message>
    <message>
        <source>Link it statically</source>
        <translation>정적으로 링크</translation>
    </message>
    <message>
        <source>In this release, downloading Clang needs a Bazel setting that the source lacks.</source>
        <translation>이 릴리스에서 Clang을 다운로드하는 데 필요한 Bazel 설정이 소스에 없습니다.</translation>
    </message>
    <message>
        <source>Use the chosen compiler</source>
        <translation>선택한 컴파일러 사용</translation>
    </message>
    <message>
        <source>Building with a Clang that Bazel downloads was never more than an experiment.</source>
        <translation>Bazel이 다운로드한 Clang으로 빌드하는 기능은 실험 단계에 그쳤습니다.</translation>
    </message>
    <message>
        <source>Compilers for POWER have no -march flag.</source>
        <translation>POWER용 컴파일러에는 -march 플래그가 없습니다.</translation>
    </message>
    <message>
        <source>Name the CPU with -mcpu, as in -mcpu=power8.</source>
        <translation>-mcpu=power8처럼 -mcpu로 CPU를 지정하세요.</translation>
    </message>
    <message>
        <source>Use -mcpu=power8</source>
        <translation>-mcpu=power8 사용</translation>
    </message>
    <message>
        <source>In this release --config=opt adds -march=native, which compilers for POWER do not have.</source>
        <translation>이 릴리스에서 --config=opt는 POWER용 컴파일러에 없는 -march=native를 추가합니다.</translation>
    </message>
    <message>
        <source>Remove --config=opt from the extra flags, since the build is optimised without it.</source>
        <translation>추가 플래그에서 --config=opt를 제거하세요. 이 플래그가 없어도 빌드는 최적화됩니다.</translation>
    </message>
    <message>
        <source>On POWER this release can be given only one optimisation flag.</source>
        <translation>POWER에서는 이 릴리스에 최적화 플래그를 하나만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Keep one, and add each of the others to the extra Bazel flags with --copt.</source>
        <translation>하나만 남기고 나머지는 각각 --copt를 붙여 추가 Bazel 플래그에 넣으세요.</translation>
    </message>
    <message>
        <source>Optimise for this CPU</source>
        <translation>이 CPU에 맞게 최적화</translation>
    </message>
    <message>
        <source>Name the CPU with -march on x86-64, or with -mcpu elsewhere.</source>
        <translation>x86-64에서는 -march로, 그 밖의 아키텍처에서는 -mcpu로 CPU를 지정하세요.</translation>
    </message>
    <message>
        <source>A debug build of all of TensorFlow has more debug information than one library can hold, so it fails at the final link.</source>
        <translation>TensorFlow 전체를 디버그 빌드하면 디버그 정보가 라이브러리 하나에 담을 수 있는 양을 넘어 마지막 링크에서 실패합니다.</translation>
    </message>
    <message>
        <source>Build optimised</source>
        <translation>최적화 빌드 사용</translation>
    </message>
    <message>
        <source>The tflite-runtime package cannot use CUDA.</source>
        <translation>tflite-runtime 패키지는 CUDA를 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Turn CUDA off, or build the tensorflow package.</source>
        <translation>CUDA를 끄거나 tensorflow 패키지를 빌드하세요.</translation>
    </message>
    <message>
        <source>Build for the CPU only</source>
        <translation>CPU 전용으로 빌드</translation>
    </message>
    <message>
        <source>The tflite-runtime package cannot use ROCm.</source>
        <translation>tflite-runtime 패키지는 ROCm을 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Turn ROCm off, or build the tensorflow package.</source>
        <translation>ROCm을 끄거나 tensorflow 패키지를 빌드하세요.</translation>
    </message>
    <message>
        <source>Turn ROCm off</source>
        <translation>ROCm 끄기</translation>
    </message>
    <message>
        <source>Turn all but one of them off.</source>
        <translation>하나만 남기고 모두 끄세요.</translation>
    </message>
    <message>
        <source>ROCm is turned on, but it was not found.</source>
        <translation>ROCm이 켜져 있지만 ROCm을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Install ROCm, give its folder, or turn it off.</source>
        <translation>ROCm을 설치하거나, 폴더를 지정하거나, ROCm을 끄세요.</translation>
    </message>
    <message>
        <source>AMD tests ROCm with its own branches of TensorFlow, and the plain release often fails to build with it.</source>
        <translation>AMD는 자체 TensorFlow 브랜치로 ROCm을 테스트하며, 일반 릴리스는 ROCm 빌드에 실패하는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Use the matching branch of ROCm/tensorflow-upstream as the source.</source>
        <translation>ROCm/tensorflow-upstream의 해당 브랜치를 소스로 사용하세요.</translation>
    </message>
    <message>
        <source>CUDA is turned on, but the cuDNN headers were not found.</source>
        <translation>CUDA가 켜져 있지만 cuDNN 헤더를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with CUDA {release.cuda}, not {cuda.version}.</source>
        <translation>TensorFlow {tensorflow}에서 테스트된 CUDA는 {cuda.version} 버전이 아닌 {release.cuda}입니다.</translation>
    </message>
    <message>
        <source>It is expected to work; if it does not, install CUDA {release.cuda}.</source>
        <translation>동작할 것으로 예상되지만, 동작하지 않으면 CUDA {release.cuda} 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>The plan asks for CUDA {TF_CUDA_VERSION}, but the toolkit in {cuda.path} is {cuda.version}.</source>
        <translation>계획에 지정된 CUDA는 {TF_CUDA_VERSION}인데 {cuda.path}의 툴킷은 {cuda.version}입니다.</translation>
    </message>
    <message>
        <source>Use the installed version</source>
        <translation>설치된 버전 사용</translation>
    </message>
    <message>
        <source>Leave the CUDA version empty unless you need this one.</source>
        <translation>꼭 이 버전이 필요한 경우가 아니면 CUDA 버전을 비워 두세요.</translation>
    </message>
    <message>
        <source>TensorFlow expects local CUDA folders to be laid out like NVIDIA&apos;s archives, and an ordinary installation often is not.</source>
        <translation>TensorFlow는 로컬 CUDA 폴더가 NVIDIA 아카이브와 같은 구조라고 가정하지만, 일반적인 설치는 구조가 다른 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Leave them empty to let Bazel download what it needs.</source>
        <translation>비워 두면 Bazel이 필요한 것을 다운로드합니다.</translation>
    </message>
    <message>
        <source>Let Bazel download them</source>
        <translation>Bazel로 다운로드</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with cuDNN {cudnn.version}.</source>
        <translation>cuDNN {cudnn.version} 버전으로는 TensorFlow {tensorflow} 버전을 빌드할 수 없습니다.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with cuDNN {release.cudnn}, not {cudnn.version}.</source>
        <translation>TensorFlow {tensorflow}에서 테스트된 cuDNN은 {cudnn.version} 버전이 아닌 {release.cudnn}입니다.</translation>
    </message>
    <message>
        <source>It is expected to work; if it does not, install cuDNN {release.cudnn}.</source>
        <translation>동작할 것으로 예상되지만, 동작하지 않으면 cuDNN {release.cudnn} 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>Keep one cuDNN installed and give its version, so that the headers and the library agree.</source>
        <translation>헤더와 라이브러리가 일치하도록 cuDNN을 하나만 남기고 그 버전을 입력하세요.</translation>
    </message>
    <message>
        <source>The build uses cuDNN {cudnn.version}, but {cudnn.rival} holds another version of it, which the wheel may load instead.</source>
        <translation>빌드에는 cuDNN {cudnn.version} 버전을 쓰지만 {cudnn.rival}에 다른 버전이 있어 wheel이 그쪽을 로드할 수 있습니다.</translation>
    </message>
    <message>
        <source>Keep one cuDNN {cudnn.major} installed, or put {cudnn.lib} first in LD_LIBRARY_PATH.</source>
        <translation>cuDNN {cudnn.major} 버전을 하나만 남기거나 {cudnn.lib} 경로를 LD_LIBRARY_PATH 맨 앞에 두세요.</translation>
    </message>
    <message>
        <source>cuBLAS {cublas.version} belongs to CUDA 10.2, and with CUDA 10.1 the first matrix product on the GPU fails.</source>
        <translation>cuBLAS {cublas.version} 버전은 CUDA 10.2용이어서 CUDA 10.1과 함께 쓰면 GPU의 첫 행렬 곱이 실패합니다.</translation>
    </message>
    <message>
        <source>Upgrade the driver (on the host, if this is a container), or use an older toolkit.</source>
        <translation>드라이버를 업그레이드하거나(컨테이너라면 호스트에서) 이전 툴킷을 사용하세요.</translation>
    </message>
    <message>
        <source>Upgrade the driver if TensorFlow reports an unsupported PTX version.</source>
        <translation>TensorFlow에서 지원되지 않는 PTX 버전이라는 오류가 나면 드라이버를 업그레이드하세요.</translation>
    </message>
    <message>
        <source>Install the driver, or give the container access to the host&apos;s GPU.</source>
        <translation>드라이버를 설치하거나 컨테이너가 호스트의 GPU에 접근할 수 있게 하세요.</translation>
    </message>
    <message>
        <source>Check them in NVIDIA&apos;s release notes, or add a recipe for this toolkit.</source>
        <translation>NVIDIA 릴리스 노트에서 확인하거나 이 툴킷용 레시피를 추가하세요.</translation>
    </message>
    <message>
        <source>Choose Clang, or compile GPU code with nvcc.</source>
        <translation>Clang을 선택하거나 GPU 코드를 nvcc로 컴파일하세요.</translation>
    </message>
    <message>
        <source>Follow the chosen compiler</source>
        <translation>선택한 컴파일러에 맞추기</translation>
    </message>
    <message>
        <source>Choose GCC, or compile GPU code with Clang.</source>
        <translation>GCC를 선택하거나 GPU 코드를 Clang으로 컴파일하세요.</translation>
    </message>
    <message>
        <source>Use {release.tested_compiler}.</source>
        <translation>{release.tested_compiler} 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>Use Clang</source>
        <translation>Clang 사용</translation>
    </message>
    <message>
        <source>Compute capability {capabilities.lowest} is below {cuda.min_capability}, the lowest that TensorFlow can use with CUDA {cuda.version}.</source>
        <translation>Compute Capability {capabilities.lowest} 값은 TensorFlow가 CUDA {cuda.version}에서 쓸 수 있는 최솟값인 {cuda.min_capability}보다 낮습니다.</translation>
    </message>
    <message>
        <source>Use the recommended capabilities</source>
        <translation>권장 Compute Capability 사용</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} cannot compile for compute capability {capabilities.highest}.</source>
        <translation>CUDA {cuda.version}에서는 Compute Capability {capabilities.highest}용으로 컴파일할 수 없습니다.</translation>
    </message>
    <message>
        <source>Add that capability to the list if the wheel is to use this GPU.</source>
        <translation>wheel에서 이 GPU를 쓰려면 그 값을 목록에 추가하세요.</translation>
    </message>
    <message>
        <source>A GPU of compute capability {gpu.highest} is newer than CUDA {cuda.version}, so the driver must translate every kernel at first use, which is slow and can fail.</source>
        <translation>Compute Capability {gpu.highest} GPU는 CUDA {cuda.version}보다 최신이어서, 커널을 처음 쓸 때마다 드라이버가 변환해야 합니다. 이 과정은 느리고 실패할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Use a newer toolkit, with a release that accepts it.</source>
        <translation>더 최신 툴킷과 이를 지원하는 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Look it up at https://developer.nvidia.com/cuda-gpus and make sure that it is in the list.</source>
        <translation>https://developer.nvidia.com/cuda-gpus 페이지에서 값을 찾아 목록에 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>XLA does not work on GPUs below compute capability 3.5.</source>
        <translation>XLA는 Compute Capability 3.5 미만의 GPU에서 동작하지 않습니다.</translation>
    </message>
    <message>
        <source>Turn XLA off.</source>
        <translation>XLA를 끄세요.</translation>
    </message>
    <message>
        <source>Turn XLA off</source>
        <translation>XLA 끄기</translation>
    </message>
    <message>
        <source>TensorRT is turned on, but its headers were not found.</source>
        <translation>TensorRT가 켜져 있지만 헤더를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Install TensorRT with its development files, or turn it off.</source>
        <translation>TensorRT를 개발 파일과 함께 설치하거나 TensorRT를 끄세요.</translation>
    </message>
    <message>
        <source>Turn TensorRT off</source>
        <translation>TensorRT 끄기</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with TensorRT {tensorrt.version}, and such a build tends to fail only near its end.</source>
        <translation>TensorFlow {tensorflow} 버전은 TensorRT {tensorrt.version}에서 빌드되는지 확인되지 않았으며, 이런 빌드는 끝날 무렵에야 실패하곤 합니다.</translation>
    </message>
    <message>
        <source>Turn TensorRT off, since TensorFlow uses the GPU without it.</source>
        <translation>TensorRT를 끄세요. TensorRT가 없어도 TensorFlow는 GPU를 사용합니다.</translation>
    </message>
    <message>
        <source>TensorRT is in {tensorrt.path}, which is not among the CUDA search folders.</source>
        <translation>TensorRT의 위치({tensorrt.path})가 CUDA 검색 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>Add that folder, or turn TensorRT off.</source>
        <translation>그 폴더를 추가하거나 TensorRT를 끄세요.</translation>
    </message>
    <message>
        <source>Use the folders that were found</source>
        <translation>찾은 폴더 사용</translation>
    </message>
    <message>
        <source>The plan asks for an installed NCCL {TF_NCCL_VERSION}, but none was found.</source>
        <translation>계획에는 설치된 NCCL {TF_NCCL_VERSION} 버전을 쓰도록 되어 있지만 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Install NCCL with its development files, or let Bazel download it.</source>
        <translation>NCCL을 개발 파일과 함께 설치하거나 Bazel이 다운로드하게 하세요.</translation>
    </message>
    <message>
        <source>Let Bazel download NCCL</source>
        <translation>Bazel로 NCCL 다운로드</translation>
    </message>
    <message>
        <source>This release needs NCCL-SLA.txt at the top of the NCCL folder, where NVIDIA&apos;s system packages do not put it.</source>
        <translation>이 릴리스는 NCCL 폴더 최상위에 NCCL-SLA.txt가 있어야 하는데, NVIDIA의 시스템 패키지는 이 파일을 다른 곳에 둡니다.</translation>
    </message>
    <message>
        <source>Copy that file into {NCCL_INSTALL_PATH}, or let Bazel download NCCL.</source>
        <translation>그 파일을 {NCCL_INSTALL_PATH}에 복사하거나 Bazel이 NCCL을 다운로드하게 하세요.</translation>
    </message>
    <message>
        <source>Free some space, or choose a build folder on a larger disk.</source>
        <translation>공간을 확보하거나 더 큰 디스크의 빌드 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Build with one job, and add swap.</source>
        <translation>작업 1개로 빌드하고 스왑을 추가하세요.</translation>
    </message>
    <message>
        <source>Use one job</source>
        <translation>작업 1개 사용</translation>
    </message>
    <message>
        <source>Close large programs, such as web browsers, before building.</source>
        <translation>빌드하기 전에 웹 브라우저처럼 메모리를 많이 쓰는 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>Allow at least 2 GB for each job.</source>
        <translation>작업당 2 GB 이상을 확보하세요.</translation>
    </message>
    <message>
        <source>Use the recommended number</source>
        <translation>권장 작업 수 사용</translation>
    </message>
    <message>
        <source>The build runs {build.jobs} jobs on {cpu.cores} cores, which takes more memory and saves no time.</source>
        <translation>코어 {cpu.cores}개에서 작업 {build.jobs}개를 실행하면 메모리만 더 쓰고 시간은 줄지 않습니다.</translation>
    </message>
    <message>
        <source>Use at most one job for each core.</source>
        <translation>작업 수를 코어 수 이하로 하세요.</translation>
    </message>
    <message>
        <source>The compiler flags ask for instructions that the target lacks: {target.exceeded}.</source>
        <translation>컴파일러 플래그가 대상에 없는 명령어를 요구합니다: {target.exceeded}.</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>추천값 사용</translation>
    </message>
    <message>
        <source>The wheel will not use these instruction sets of the target: {target.unused}.</source>
        <translation>wheel이 대상의 다음 명령어 집합을 사용하지 않습니다: {target.unused}.</translation>
    </message>
    <message>
        <source>The optimisation flags leave them out, or the compiler is too old for them.</source>
        <translation>최적화 플래그에서 빠져 있거나 컴파일러가 너무 오래되어 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Switch those instruction sets off, or build on a machine that has them.</source>
        <translation>해당 명령어 집합을 끄거나 이를 지원하는 컴퓨터에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Try the wheel on the target, or switch those instruction sets off.</source>
        <translation>대상에서 wheel을 실행해 보거나 해당 명령어 집합을 끄세요.</translation>
    </message>
    <message>
        <source>Give the whole list of flags.</source>
        <translation>전체 플래그 목록을 입력하세요.</translation>
    </message>
    <message>
        <source>Remove it from the flags, and choose a target instead.</source>
        <translation>플래그에서 제거하고 대신 대상을 선택하세요.</translation>
    </message>
    <message>
        <source>Add --copt=-mno-sse4.2 to the Bazel flags.</source>
        <translation>Bazel 플래그에 --copt=-mno-sse4.2를 추가하세요.</translation>
    </message>
    <message>
        <source>Turn SSE4.2 off</source>
        <translation>SSE4.2 끄기</translation>
    </message>
    <message>
        <source>The target&apos;s glibc {target.glibc} is older than the one that comes with the compiler.</source>
        <translation>대상의 glibc {target.glibc} 버전은 컴파일러에 포함된 것보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>The wheel will need Python {python.minor}, but the target has {target.python}.</source>
        <translation>wheel에는 Python {python.minor} 버전이 필요한데 대상의 버전은 {target.python}입니다.</translation>
    </message>
    <message>
        <source>Build with the target&apos;s version of Python, or install this one there.</source>
        <translation>대상의 Python 버전으로 빌드하거나 대상에 이 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>The compiler or linker was killed, almost certainly because the machine ran out of memory.</source>
        <translation>컴파일러나 링커가 강제 종료되었습니다. 메모리 부족이 거의 확실합니다.</translation>
    </message>
    <message>
        <source>Go on with half the jobs</source>
        <translation>작업 수 절반으로 줄이기</translation>
    </message>
    <message>
        <source>A tool asked for more memory than the system would give it.</source>
        <translation>도구가 시스템이 허용하는 것보다 많은 메모리를 요청했습니다.</translation>
    </message>
    <message>
        <source>The system refused another process or thread: a limit on their number, or on memory, was reached.</source>
        <translation>개수 또는 메모리 한도에 도달해 시스템이 프로세스나 스레드 생성을 거부했습니다.</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Java heap is too small for the build graph. Swap alone does not enlarge it.</source>
        <translation>Bazel의 Java 힙이 빌드 그래프를 담기에 너무 작습니다. 스왑만 추가해서는 힙이 커지지 않습니다.</translation>
    </message>
    <message>
        <source>Make Bazel keep less in memory</source>
        <translation>Bazel 메모리 사용량 줄이기</translation>
    </message>
    <message>
        <source>Bazel&apos;s server died in mid-build, most often because the machine ran out of memory and the kernel killed it.</source>
        <translation>빌드 도중 Bazel 서버가 종료되었습니다. 대개 메모리가 부족해 커널이 강제 종료한 경우입니다.</translation>
    </message>
    <message>
        <source>Look for “Out of memory” in dmesg, then build again with fewer jobs (--jobs) or more swap. Finished files are kept.</source>
        <translation>dmesg에서 “Out of memory”를 찾아본 뒤 작업 수(--jobs)를 줄이거나 스왑을 늘려 다시 빌드하세요. 완료된 파일은 유지됩니다.</translation>
    </message>
    <message>
        <source>The disk that holds the build, or the temporary folder, is full.</source>
        <translation>빌드 폴더나 임시 폴더가 있는 디스크가 가득 찼습니다.</translation>
    </message>
    <message>
        <source>Free disk space, or move the build (--output_user_root) and TMPDIR to a larger disk, and build again.</source>
        <translation>디스크 공간을 확보하거나 빌드(--output_user_root)와 TMPDIR을 더 큰 디스크로 옮긴 뒤 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>The build reached the limit on open files.</source>
        <translation>빌드가 열린 파일 수 한도에 도달했습니다.</translation>
    </message>
    <message>
        <source>Raise it in the shell that starts the build (ulimit -n 65536), and run bazel shutdown so that the server gets the new limit.</source>
        <translation>빌드를 시작하는 셸에서 한도를 높이고(ulimit -n 65536), 서버에 새 한도가 적용되도록 bazel shutdown을 실행하세요.</translation>
    </message>
    <message>
        <source>The remote cache or executor refused the credentials, or does not offer this account that service.</source>
        <translation>원격 캐시나 실행기가 인증 정보를 거부했거나 이 계정에 해당 서비스를 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>Correct the user and password or token, and check the account&apos;s rights; or build without the server.</source>
        <translation>사용자와 비밀번호 또는 토큰을 수정하고 계정 권한을 확인하세요. 또는 서버 없이 빌드하세요.</translation>
    </message>
    <message>
        <source>The remote server and this Bazel share no version of the remote API.</source>
        <translation>원격 서버와 이 Bazel이 함께 지원하는 원격 API 버전이 없습니다.</translation>
    </message>
    <message>
        <source>Use a server version that suits this Bazel, reach the cache over HTTP, or build without it.</source>
        <translation>이 Bazel에 맞는 버전의 서버를 사용하거나, HTTP로 캐시에 접속하거나, 서버 없이 빌드하세요.</translation>
    </message>
    <message>
        <source>The remote cache or executor cannot be reached.</source>
        <translation>원격 캐시나 실행기에 연결할 수 없습니다.</translation>
    </message>
    <message>
        <source>Check its address, port and scheme (grpc or grpcs) and that it is running, or build without it.</source>
        <translation>주소, 포트, 스킴(grpc 또는 grpcs)과 서버 실행 여부를 확인하거나 서버 없이 빌드하세요.</translation>
    </message>
    <message>
        <source>The remote cache or executor cannot be reached, or refuses this Bazel.</source>
        <translation>원격 캐시나 실행기에 연결할 수 없거나 서버가 이 Bazel을 거부합니다.</translation>
    </message>
    <message>
        <source>Check its address and credentials, or build without it.</source>
        <translation>주소와 인증 정보를 확인하거나 서버 없이 빌드하세요.</translation>
    </message>
    <message>
        <source>The container engine&apos;s service is not running.</source>
        <translation>컨테이너 엔진 서비스가 실행 중이 아닙니다.</translation>
    </message>
    <message>
        <source>Start it (systemctl start docker), and check DOCKER_HOST or CONTAINER_HOST.</source>
        <translation>서비스를 시작하고(systemctl start docker) DOCKER_HOST 또는 CONTAINER_HOST를 확인하세요.</translation>
    </message>
    <message>
        <source>The container image does not exist for this platform, or needs a login.</source>
        <translation>이 플랫폼용 컨테이너 이미지가 없거나 로그인이 필요합니다.</translation>
    </message>
    <message>
        <source>The container engine cannot give the container a GPU.</source>
        <translation>컨테이너 엔진이 컨테이너에 GPU를 제공할 수 없습니다.</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver and Container Toolkit; then restart Docker, or for Podman run nvidia-ctk cdi generate.</source>
        <translation>NVIDIA 드라이버와 Container Toolkit을 설치한 뒤 Docker를 다시 시작하세요. Podman이라면 nvidia-ctk cdi generate를 실행하세요.</translation>
    </message>
    <message>
        <source>This user cannot run rootless containers.</source>
        <translation>이 사용자는 루트리스 컨테이너를 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Install uidmap, give the user ranges in /etc/subuid and /etc/subgid, allow user namespaces, and run podman system migrate.</source>
        <translation>uidmap을 설치하고, /etc/subuid와 /etc/subgid에 사용자의 범위를 지정하고, 사용자 네임스페이스를 허용한 뒤 podman system migrate를 실행하세요.</translation>
    </message>
    <message>
        <source>A download failed because the server could not be reached, or the connection broke.</source>
        <translation>서버에 연결할 수 없거나 연결이 끊겨 다운로드에 실패했습니다.</translation>
    </message>
    <message>
        <source>An archive that this release needs is no longer served at any of its addresses (URLs).</source>
        <translation>이 릴리스에 필요한 아카이브가 어느 주소(URL)에서도 더 이상 제공되지 않습니다.</translation>
    </message>
    <message>
        <source>This Bazel is older than this TensorFlow release needs, or reports its version in a way that the release misreads.</source>
        <translation>Bazel이 이 TensorFlow 릴리스에 필요한 버전보다 오래되었거나, 릴리스가 Bazel의 버전 표기를 잘못 읽었습니다.</translation>
    </message>
    <message>
        <source>The Bazel version that this source asks for is not installed.</source>
        <translation>이 소스가 요구하는 Bazel 버전이 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install that version, or Bazelisk, which fetches it.</source>
        <translation>해당 버전을 설치하거나 이를 가져와 주는 Bazelisk를 설치하세요.</translation>
    </message>
    <message>
        <source>Bazel does not accept the option {option}: it is mistyped, or belongs to another Bazel version.</source>
        <translation>Bazel이 {option} 옵션을 받아들이지 않습니다. 오타이거나 다른 Bazel 버전의 옵션입니다.</translation>
    </message>
    <message>
        <source>If the option is yours, correct it. If it comes from the source&apos;s .bazelrc, use the Bazel version of that release.</source>
        <translation>직접 추가한 옵션이면 수정하세요. 소스의 .bazelrc에 있는 옵션이면 그 릴리스에 맞는 Bazel 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>No .bazelrc that Bazel read defines --config={name}.</source>
        <translation>Bazel이 읽은 어느 .bazelrc에도 --config={name} 정의가 없습니다.</translation>
    </message>
    <message>
        <source>Bazel was started outside the source tree.</source>
        <translation>Bazel이 소스 트리 밖에서 실행되었습니다.</translation>
    </message>
    <message>
        <source>Remove the install folder that this line names; Bazel unpacks it again.</source>
        <translation>이 줄에 나온 install 폴더를 삭제하세요. Bazel이 다시 압축을 풉니다.</translation>
    </message>
    <message>
        <source>Build without it: --spawn_strategy=standalone --genrule_strategy=standalone.</source>
        <translation>샌드박스 없이 빌드하세요: --spawn_strategy=standalone --genrule_strategy=standalone.</translation>
    </message>
    <message>
        <source>Build without the sandbox</source>
        <translation>샌드박스 없이 빌드</translation>
    </message>
    <message>
        <source>Correct the setting that this line names, and configure again.</source>
        <translation>이 줄에 나온 설정을 수정하고 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>A script has Windows line endings.</source>
        <translation>스크립트의 줄 끝이 Windows 형식입니다.</translation>
    </message>
    <message>
        <source>Check the source out again with git config core.autocrlf false.</source>
        <translation>git config core.autocrlf false로 설정하고 소스를 다시 체크아웃하세요.</translation>
    </message>
    <message>
        <source>The installed NumPy is too new for this release: 1.19, 1.24 and 2.0 each changed what older code relies on.</source>
        <translation>설치된 NumPy가 이 릴리스에서 쓰기에는 너무 최신입니다. 1.19, 1.24, 2.0에서 각각 기존 코드가 의존하던 동작이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>The NumPy that is loaded does not match the NumPy that the code was compiled against.</source>
        <translation>로드된 NumPy가 코드를 컴파일할 때 쓴 NumPy와 다릅니다.</translation>
    </message>
    <message>
        <source>The build imports {module}, which is not installed in its Python.</source>
        <translation>빌드가 임포트하는 {module} 모듈이 빌드용 Python에 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Python was started inside TensorFlow&apos;s source directory, so the unbuilt sources hide the installed package.</source>
        <translation>TensorFlow 소스 디렉터리 안에서 Python을 실행해, 빌드되지 않은 소스가 설치된 패키지를 가리고 있습니다.</translation>
    </message>
    <message>
        <source>Change to a directory outside the source tree and import again.</source>
        <translation>소스 트리 밖의 디렉터리로 이동해 다시 임포트하세요.</translation>
    </message>
    <message>
        <source>Python took tensorflow from the current directory, which is the unbuilt source tree, in place of the installed package.</source>
        <translation>Python이 설치된 패키지 대신 현재 디렉터리의 빌드되지 않은 소스 트리에서 tensorflow를 불러왔습니다.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s native module did not load: Python runs inside the source directory, a library that it needs is missing, or the installation is incomplete.</source>
        <translation>TensorFlow 네이티브 모듈이 로드되지 않았습니다. 소스 디렉터리 안에서 Python을 실행했거나, 필요한 라이브러리가 없거나, 설치가 불완전합니다.</translation>
    </message>
    <message>
        <source>Import from a directory outside the source tree. If it still fails, run ldd on the installed _pywrap_tensorflow library, and install the wheel again.</source>
        <translation>소스 트리 밖의 디렉터리에서 임포트하세요. 그래도 실패하면 설치된 _pywrap_tensorflow 라이브러리를 ldd로 확인하고 wheel을 다시 설치하세요.</translation>
    </message>
    <message>
        <source>Install setuptools or python3-distutils, or use an older Python that this release supports.</source>
        <translation>setuptools나 python3-distutils를 설치하거나 이 릴리스가 지원하는 이전 Python을 사용하세요.</translation>
    </message>
    <message>
        <source>Python cannot find the module {module}.</source>
        <translation>Python이 {module} 모듈을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The wheel or setuptools package is missing, or of an unsuitable version, in the Python that packages the build.</source>
        <translation>패키징에 쓰는 Python에 wheel 또는 setuptools 패키지가 없거나 버전이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>This release does not support the chosen Python version.</source>
        <translation>이 릴리스는 선택한 Python 버전을 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Choose a Python version that it supports (from 2.17, with --repo_env=HERMETIC_PYTHON_VERSION), or a release that supports yours.</source>
        <translation>지원되는 Python 버전을 선택하거나(2.17부터는 --repo_env=HERMETIC_PYTHON_VERSION 사용) 현재 Python을 지원하는 릴리스를 선택하세요.</translation>
    </message>
    <message>
        <source>The enum34 package hides Python 3&apos;s own enum module.</source>
        <translation>enum34 패키지가 Python 3의 표준 enum 모듈을 가리고 있습니다.</translation>
    </message>
    <message>
        <source>Run pip uninstall enum34.</source>
        <translation>pip uninstall enum34를 실행하세요.</translation>
    </message>
    <message>
        <source>The installed protobuf package is too new for the generated code in this release.</source>
        <translation>설치된 protobuf 패키지가 이 릴리스의 생성된 코드에서 쓰기에는 너무 최신입니다.</translation>
    </message>
    <message>
        <source>The installed protobuf package is older than the generated code needs.</source>
        <translation>설치된 protobuf 패키지가 생성된 코드에 필요한 버전보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Upgrade protobuf to the version that the wheel asks for, and remove any older copy that hides it.</source>
        <translation>protobuf를 wheel이 요구하는 버전으로 업그레이드하고 이를 가리는 이전 사본을 제거하세요.</translation>
    </message>
    <message>
        <source>The tags in the wheel&apos;s file name do not match this Python or platform.</source>
        <translation>wheel 파일 이름의 태그가 이 Python이나 플랫폼과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>pip found no version of {name} for this Python and platform.</source>
        <translation>pip가 이 Python과 플랫폼에 맞는 {name} 버전을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Upgrade pip, install the development libraries that it needs (libhdf5-dev for h5py), or use a Python version that has a wheel.</source>
        <translation>pip를 업그레이드하거나, 필요한 개발 라이브러리(h5py는 libhdf5-dev)를 설치하거나, wheel이 제공되는 Python 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>The system&apos;s Python does not let pip install into it, or cannot make a virtual environment.</source>
        <translation>시스템 Python이 pip 설치를 허용하지 않거나 가상 환경을 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Install python3-venv and work in a virtual environment.</source>
        <translation>python3-venv를 설치하고 가상 환경을 사용하세요.</translation>
    </message>
    <message>
        <source>Packaging runs patchelf, which is not in a folder that the step can see.</source>
        <translation>패키징에 쓰는 patchelf가 이 단계에서 접근할 수 있는 폴더에 없습니다.</translation>
    </message>
    <message>
        <source>Install patchelf system-wide (in /usr/bin), and build the wheel again.</source>
        <translation>patchelf를 시스템 전역(/usr/bin)에 설치하고 wheel을 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>From 2.17 the wheel is a Bazel target, and build_pip_package is no longer run by hand.</source>
        <translation>2.17부터 wheel은 Bazel 타깃이며 build_pip_package를 직접 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>Build //tensorflow/tools/pip_package:wheel; the wheel lands in bazel-bin/tensorflow/tools/pip_package/wheel_house.</source>
        <translation>//tensorflow/tools/pip_package:wheel을 빌드하세요. wheel은 bazel-bin/tensorflow/tools/pip_package/wheel_house에 생성됩니다.</translation>
    </message>
    <message>
        <source>The wheel needs a newer glibc or libstdc++ than the manylinux tag that auditwheel was asked for allows.</source>
        <translation>wheel에 필요한 glibc 또는 libstdc++가 auditwheel에 지정한 manylinux 태그의 허용 버전보다 최신입니다.</translation>
    </message>
    <message>
        <source>Ask auditwheel for a newer tag (--plat), or build in a container of an older distribution.</source>
        <translation>auditwheel에 더 최신 태그를 지정하거나(--plat) 오래된 배포판의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>The build cannot use the Python that it was given.</source>
        <translation>빌드에 지정된 Python을 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>Configure again with a Python that the release supports, with its headers and NumPy, and check that it starts without warnings.</source>
        <translation>릴리스가 지원하고 헤더와 NumPy를 갖춘 Python으로 configure를 다시 실행하고, 그 Python이 경고 없이 시작되는지 확인하세요.</translation>
    </message>
    <message>
        <source>A compute capability was asked for that this CUDA toolkit or Clang cannot compile for.</source>
        <translation>이 CUDA 툴킷이나 Clang이 컴파일할 수 없는 Compute Capability가 지정되었습니다.</translation>
    </message>
    <message>
        <source>Use the cuDNN that was found</source>
        <translation>찾은 cuDNN 사용</translation>
    </message>
    <message>
        <source>TensorRT support is on, but TensorRT&apos;s headers or libraries were not found in the version asked for.</source>
        <translation>TensorRT 지원이 켜져 있지만 지정한 버전의 TensorRT 헤더나 라이브러리를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The build expects NCCL&apos;s licence file at the top of the NCCL folder, and packaged NCCL keeps it elsewhere.</source>
        <translation>빌드는 NCCL 폴더 최상위에서 라이선스 파일을 찾지만 패키지로 설치한 NCCL은 이 파일을 다른 곳에 둡니다.</translation>
    </message>
    <message>
        <source>Use the toolkit that was found</source>
        <translation>찾은 툴킷 사용</translation>
    </message>
    <message>
        <source>A CUDA wheel was asked for without the configuration that keeps the downloaded CUDA libraries out of it.</source>
        <translation>다운로드한 CUDA 라이브러리를 wheel에서 제외하는 구성 없이 CUDA wheel을 빌드하려고 했습니다.</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel to the bazel build command.</source>
        <translation>bazel build 명령에 --config=cuda_wheel을 추가하세요.</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel</source>
        <translation>--config=cuda_wheel 추가</translation>
    </message>
    <message>
        <source>This release cannot download the CUDA or cuDNN version that was asked for.</source>
        <translation>이 릴리스는 지정한 버전의 CUDA나 cuDNN을 다운로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Use the tested versions</source>
        <translation>테스트된 버전 사용</translation>
    </message>
    <message>
        <source>This compiler has no -march=native for this processor. On POWER the option is -mcpu.</source>
        <translation>이 컴파일러는 이 프로세서에서 -march=native를 지원하지 않습니다. POWER에서는 -mcpu 옵션을 씁니다.</translation>
    </message>
    <message>
        <source>Use -mcpu=native</source>
        <translation>-mcpu=native 사용</translation>
    </message>
    <message>
        <source>Leave those kernels out</source>
        <translation>해당 커널 제외</translation>
    </message>
    <message>
        <source>The compiler does not know a processor or instruction set named in the flags: it is too old, or the flag is for another architecture.</source>
        <translation>컴파일러가 플래그에 지정된 프로세서나 명령어 집합을 인식하지 못합니다. 컴파일러가 너무 오래되었거나 다른 아키텍처용 플래그입니다.</translation>
    </message>
    <message>
        <source>Use recommended flags and compiler</source>
        <translation>권장 플래그와 컴파일러 사용</translation>
    </message>
    <message>
        <source>The assembler (binutils) does not know an instruction in the code: it is too old, or the flags name another processor.</source>
        <translation>어셈블러(binutils)가 코드의 명령어를 인식하지 못합니다. 어셈블러가 너무 오래되었거나 플래그에 다른 프로세서가 지정되었습니다.</translation>
    </message>
    <message>
        <source>The code uses instructions that the optimisation flags do not turn on.</source>
        <translation>코드가 최적화 플래그에서 켜지 않은 명령어를 사용합니다.</translation>
    </message>
    <message>
        <source>The compiler gives a warning ({warning}) in code that is compiled with warnings as errors; newer compilers warn about more.</source>
        <translation>경고를 오류로 처리하는 코드에서 컴파일러 경고({warning})가 발생했습니다. 최신 컴파일러일수록 경고가 많습니다.</translation>
    </message>
    <message>
        <source>Turn that warning off</source>
        <translation>해당 경고 끄기</translation>
    </message>
    <message>
        <source>glibc 2.30 and later declare gettid, which the bundled gRPC defines too.</source>
        <translation>glibc 2.30 이상에서 선언하는 gettid를 내장 gRPC도 정의합니다.</translation>
    </message>
    <message>
        <source>The bundled BoringSSL defines its SHA-1 routine twice on POWER.</source>
        <translation>내장 BoringSSL이 POWER에서 SHA-1 루틴을 중복 정의합니다.</translation>
    </message>
    <message>
        <source>Apply the BoringSSL patch for ppc64le (this wizard has it), or use a newer release.</source>
        <translation>ppc64le용 BoringSSL 패치(이 마법사에 포함됨)를 적용하거나 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Turn MKL off</source>
        <translation>MKL 끄기</translation>
    </message>
    <message>
        <source>The compiler cannot find the header {header}.</source>
        <translation>컴파일러가 {header} 헤더를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>For a system library&apos;s header, install its development package. Otherwise use a release tag without overridden or system libraries, run bazel clean --expunge and configure again.</source>
        <translation>시스템 라이브러리의 헤더라면 개발 패키지를 설치하세요. 아니라면 재정의한 라이브러리나 시스템 라이브러리 없이 릴리스 태그를 사용하고, bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The build runs {program}, which is not installed or not on its PATH.</source>
        <translation>빌드가 실행하는 {program} 프로그램이 설치되어 있지 않거나 빌드의 PATH에 없습니다.</translation>
    </message>
    <message>
        <source>A program or wheel was built against a newer glibc than this system has.</source>
        <translation>프로그램이나 wheel이 이 시스템보다 최신 glibc를 기준으로 빌드되었습니다.</translation>
    </message>
    <message>
        <source>The linker cannot find the library lib{name}.</source>
        <translation>링커가 lib{name} 라이브러리를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>This old glibc keeps the function in librt, which is not linked.</source>
        <translation>이 오래된 glibc에서는 해당 함수가 librt에 있는데 librt가 링크되지 않았습니다.</translation>
    </message>
    <message>
        <source>Add --linkopt=-lrt and --host_linkopt=-lrt.</source>
        <translation>--linkopt=-lrt와 --host_linkopt=-lrt를 추가하세요.</translation>
    </message>
    <message>
        <source>Link librt</source>
        <translation>librt 링크</translation>
    </message>
    <message>
        <source>The maths library, libm, is not linked.</source>
        <translation>수학 라이브러리 libm이 링크되지 않았습니다.</translation>
    </message>
    <message>
        <source>Add --linkopt=-lm and --host_linkopt=-lm.</source>
        <translation>--linkopt=-lm과 --host_linkopt=-lm을 추가하세요.</translation>
    </message>
    <message>
        <source>Link libm</source>
        <translation>libm 링크</translation>
    </message>
    <message>
        <source>This processor&apos;s atomic operations are in libatomic, which is not linked.</source>
        <translation>이 프로세서의 원자적 연산은 libatomic에 있는데 libatomic이 링크되지 않았습니다.</translation>
    </message>
    <message>
        <source>Add --linkopt=-latomic and --host_linkopt=-latomic.</source>
        <translation>--linkopt=-latomic과 --host_linkopt=-latomic을 추가하세요.</translation>
    </message>
    <message>
        <source>Link libatomic</source>
        <translation>libatomic 링크</translation>
    </message>
    <message>
        <source>The shared library {library} cannot be found at run time.</source>
        <translation>실행 시 공유 라이브러리 {library} 파일을 찾을 수 없습니다.</translation>
    </message>
    <message>
        <source>A library that needs static thread-local storage was loaded too late.</source>
        <translation>정적 스레드 로컬 저장소가 필요한 라이브러리가 너무 늦게 로드되었습니다.</translation>
    </message>
    <message>
        <source>Import tensorflow first, or name the library of this line in LD_PRELOAD.</source>
        <translation>tensorflow를 가장 먼저 임포트하거나 이 줄에 나온 라이브러리를 LD_PRELOAD에 지정하세요.</translation>
    </message>
    <message>
        <source>The linker finds no definition of a symbol: a library is missing from the link, or was built with another compiler or C++ ABI.</source>
        <translation>링커가 심볼 정의를 찾지 못합니다. 라이브러리가 링크에서 빠졌거나 다른 컴파일러 또는 C++ ABI로 빌드되었습니다.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is older than the CUDA runtime that TensorFlow was built against.</source>
        <translation>NVIDIA 드라이버가 TensorFlow 빌드에 쓰인 CUDA 런타임보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Upgrade the driver, or build against a CUDA version no newer than the one that nvidia-smi shows.</source>
        <translation>드라이버를 업그레이드하거나 nvidia-smi에 표시되는 버전 이하의 CUDA로 빌드하세요.</translation>
    </message>
    <message>
        <source>Keep a single cuDNN installed, or put the right one first on LD_LIBRARY_PATH, or build again against the loaded one.</source>
        <translation>cuDNN을 하나만 남기거나, 올바른 cuDNN을 LD_LIBRARY_PATH 맨 앞에 두거나, 로드되는 버전으로 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>The build holds no code for this GPU&apos;s compute capability.</source>
        <translation>빌드에 이 GPU의 Compute Capability용 코드가 없습니다.</translation>
    </message>
    <message>
        <source>Build again with this GPU&apos;s compute capability in the list.</source>
        <translation>이 GPU의 Compute Capability를 목록에 넣고 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>The GPU has no free memory.</source>
        <translation>GPU에 여유 메모리가 없습니다.</translation>
    </message>
    <message>
        <source>Close the other programs that nvidia-smi lists, set TF_FORCE_GPU_ALLOW_GROWTH=true, or use smaller batches.</source>
        <translation>nvidia-smi에 표시되는 다른 프로그램을 닫거나, TF_FORCE_GPU_ALLOW_GROWTH=true를 설정하거나, 배치 크기를 줄이세요.</translation>
    </message>
    <message>
        <source>cuDNN could not start: the GPU has no free memory, or cuDNN does not match the driver or CUDA.</source>
        <translation>cuDNN을 시작하지 못했습니다. GPU에 여유 메모리가 없거나 cuDNN이 드라이버 또는 CUDA와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Set TF_FORCE_GPU_ALLOW_GROWTH=true and close other GPU programs, then check the cuDNN and driver versions.</source>
        <translation>TF_FORCE_GPU_ALLOW_GROWTH=true를 설정하고 다른 GPU 프로그램을 닫은 뒤 cuDNN과 드라이버 버전을 확인하세요.</translation>
    </message>
    <message>
        <source>XLA cannot find CUDA&apos;s libdevice at run time.</source>
        <translation>XLA가 실행 시 CUDA의 libdevice를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Set XLA_FLAGS=--xla_gpu_cuda_data_dir to the CUDA toolkit&apos;s folder.</source>
        <translation>XLA_FLAGS=--xla_gpu_cuda_data_dir에 CUDA 툴킷 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>TensorFlow runs, but without the GPU: a CUDA library is missing, or the build has no code for this GPU.</source>
        <translation>TensorFlow가 실행되지만 GPU를 사용하지 않습니다. CUDA 라이브러리가 없거나 빌드에 이 GPU용 코드가 없습니다.</translation>
    </message>
    <message>
        <source>If you want the GPU, install the CUDA and cuDNN versions of the build, and build for this GPU&apos;s compute capability.</source>
        <translation>GPU를 쓰려면 빌드와 같은 버전의 CUDA와 cuDNN을 설치하고 이 GPU의 Compute Capability용으로 빌드하세요.</translation>
    </message>
    <message>
        <source>The process was killed, most often by the kernel for lack of memory.</source>
        <translation>프로세스가 강제 종료되었습니다. 대개 메모리가 부족해 커널이 종료한 경우입니다.</translation>
    </message>
    <message>
        <source>Look for “Out of memory” in dmesg, then use fewer jobs or add swap.</source>
        <translation>dmesg에서 “Out of memory”를 찾아본 뒤 작업 수를 줄이거나 스왑을 추가하세요.</translation>
    </message>
    <message>
        <source>The source refuses this compiler, platform or configuration: {reason}</source>
        <translation>소스가 이 컴파일러, 플랫폼 또는 구성을 거부합니다: {reason}</translation>
    </message>
    <message>
        <source>Change what the message names, or use a release that supports it.</source>
        <translation>메시지에 나온 항목을 바꾸거나 이를 지원하는 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Build a release tag in a new virtual environment, with a Python version that it supports.</source>
        <translation>지원되는 Python 버전의 새 가상 환경에서 릴리스 태그를 빌드하세요.</translation>
    </message>
    <message>
        <source>TensorFlow crashes as it is imported. Usually a library that it loads was built with another compiler, ABI or version.</source>
        <translation>TensorFlow가 임포트 도중 비정상 종료됩니다. 대개 로드하는 라이브러리의 컴파일러, ABI 또는 버전이 다른 경우입니다.</translation>
    </message>
    <message>
        <source>Install the wheel into a new virtual environment of the Python version that it was built for.</source>
        <translation>빌드할 때와 같은 Python 버전의 새 가상 환경에 wheel을 설치하세요.</translation>
    </message>
    <message>
        <source>A file that the build needs is not there.</source>
        <translation>빌드에 필요한 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Install or restore the file that this line names. If the build should have made it, use a release tag, run bazel clean --expunge and configure again.</source>
        <translation>이 줄에 나온 파일을 설치하거나 복원하세요. 빌드가 만들었어야 할 파일이면 릴리스 태그를 사용하고, bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge and build without linker flags of your own. If it recurs, use newer binutils or lld.</source>
        <translation>bazel clean --expunge를 실행하고 직접 추가한 링커 플래그 없이 빌드하세요. 다시 발생하면 더 최신 binutils나 lld를 사용하세요.</translation>
    </message>
    <message>
        <source>Bazel could not fetch or set up the dependency {name}.</source>
        <translation>Bazel이 {name} 의존성을 가져오거나 설정하지 못했습니다.</translation>
    </message>
    <message>
        <source>This git is too old for Bazel, which needs its -C option.</source>
        <translation>이 git은 -C 옵션이 필요한 Bazel에 쓰기에는 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Install libhdf5-dev or hdf5-devel, and install the wheel again.</source>
        <translation>libhdf5-dev 또는 hdf5-devel을 설치하고 wheel을 다시 설치하세요.</translation>
    </message>
    <message>
        <source>Answer no to jemalloc in ./configure (TF_NEED_JEMALLOC=0).</source>
        <translation>./configure에서 jemalloc에 아니요로 답하세요(TF_NEED_JEMALLOC=0).</translation>
    </message>
    <message>
        <source>Turn jemalloc off</source>
        <translation>jemalloc 끄기</translation>
    </message>
    <message>
        <source>The support for a cloud service (AWS, Google Cloud, HDFS, Kafka or Ignite) does not build with this processor or compiler.</source>
        <translation>클라우드 서비스(AWS, Google Cloud, HDFS, Kafka, Ignite) 지원이 이 프로세서 또는 컴파일러에서 빌드되지 않습니다.</translation>
    </message>
    <message>
        <source>Leave it out: add --config=noaws, nogcp, nohdfs, nokafka or noignite, or in older releases answer no in ./configure.</source>
        <translation>해당 기능을 빼세요. --config=noaws, nogcp, nohdfs, nokafka 또는 noignite를 추가하거나, 오래된 릴리스에서는 ./configure에서 아니요로 답하세요.</translation>
    </message>
    <message>
        <source>GCC refuses a conversion between NEON vector types that this code relies on.</source>
        <translation>이 코드가 의존하는 NEON 벡터 타입 간 변환을 GCC가 거부합니다.</translation>
    </message>
    <message>
        <source>Add --copt=-flax-vector-conversions, or use a newer release.</source>
        <translation>--copt=-flax-vector-conversions를 추가하거나 더 새로운 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>The compiler took a header installed on the system in place of the version that TensorFlow bundles.</source>
        <translation>컴파일러가 TensorFlow에 내장된 버전 대신 시스템에 설치된 헤더를 사용했습니다.</translation>
    </message>
    <message>
        <source>The C++ library cannot reach the C headers: /usr/include was given as an extra include folder, or they are not installed.</source>
        <translation>C++ 라이브러리가 C 헤더를 찾지 못합니다. /usr/include가 추가 include 폴더로 지정되었거나, 헤더가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Do not give /usr as the folder of cuDNN or another library, unset CPATH and CPLUS_INCLUDE_PATH, and check that libc6-dev is installed.</source>
        <translation>/usr를 cuDNN이나 다른 라이브러리의 폴더로 지정하지 말고, CPATH와 CPLUS_INCLUDE_PATH를 해제한 다음 libc6-dev가 설치되어 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>Allow missing symbols</source>
        <translation>없는 심볼 허용</translation>
    </message>
    <message>
        <source>One of TensorFlow&apos;s own libraries cannot be loaded: it is missing from the wheel or the loader&apos;s path, or was built for another processor.</source>
        <translation>TensorFlow 자체 라이브러리 하나를 불러올 수 없습니다. wheel이나 로더 경로에 없거나, 다른 프로세서용으로 빌드되었습니다.</translation>
    </message>
    <message>
        <source>The compiler died, most often because the machine ran out of memory.</source>
        <translation>컴파일러가 비정상 종료되었습니다. 대개 컴퓨터의 메모리가 부족해서입니다.</translation>
    </message>
    <message>
        <source>A build step could not start its program: python, another command or a shared library is not on the paths that Bazel passes on.</source>
        <translation>빌드 단계에서 프로그램을 시작하지 못했습니다. python이나 다른 명령, 또는 공유 라이브러리가 Bazel이 전달하는 경로에 없습니다.</translation>
    </message>
    <message>
        <source>Check that python runs (python-is-python3), and pass the paths on with --action_env=PATH and --action_env=LD_LIBRARY_PATH.</source>
        <translation>python이 실행되는지 확인하고(python-is-python3), --action_env=PATH와 --action_env=LD_LIBRARY_PATH로 경로를 전달하세요.</translation>
    </message>
    <message>
        <source>This CMake version does not suit the source.</source>
        <translation>이 CMake 버전은 소스와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Install the CMake version that this line asks for. With CMake 4, add -DCMAKE_POLICY_VERSION_MINIMUM=3.5.</source>
        <translation>이 줄에서 요구하는 CMake 버전을 설치하세요. CMake 4에서는 -DCMAKE_POLICY_VERSION_MINIMUM=3.5를 추가하세요.</translation>
    </message>
    <message>
        <source>Build in a new environment, which has that command, or install python-is-python3.</source>
        <translation>이 명령이 있는 전용 환경에서 빌드하거나 python-is-python3를 설치하세요.</translation>
    </message>
    <message>
        <source>Build in a new environment, or install an older NumPy in this one.</source>
        <translation>전용 환경에서 빌드하거나 이 환경에 이전 버전의 NumPy를 설치하세요.</translation>
    </message>
    <message>
        <source>To use the chosen one, turn on “Use this machine&apos;s compiler”.</source>
        <translation>선택한 컴파일러를 쓰려면 “이 컴퓨터의 컴파일러 사용”을 켜세요.</translation>
    </message>
    <message>
        <source>nvcc rejects an assertion in Abseil that is compiled only when NDEBUG is not defined.</source>
        <translation>NDEBUG가 정의되지 않았을 때만 컴파일되는 Abseil의 어설션을 nvcc가 거부합니다.</translation>
    </message>
    <message>
        <source>The build is not allowed to read, write or run a file that it needs.</source>
        <translation>빌드에 필요한 파일을 읽거나 쓰거나 실행할 권한이 없습니다.</translation>
    </message>
    <message>
        <source>The temporary folder does not exist, or cannot be written.</source>
        <translation>임시 폴더가 없거나 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Set TMPDIR and TMP to a folder that exists and has room, run bazel shutdown and build again.</source>
        <translation>TMPDIR과 TMP를 존재하고 여유 공간이 있는 폴더로 설정하고, bazel shutdown을 실행한 뒤 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Bazel patches its dependencies with the patch program, which is not installed.</source>
        <translation>Bazel은 patch 프로그램으로 의존성에 패치를 적용하는데, 이 프로그램이 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install the patch package and build again.</source>
        <translation>patch 패키지를 설치하고 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Build as the folder&apos;s owner, or run git config --global --add safe.directory with its path.</source>
        <translation>폴더 소유자로 빌드하거나, 그 경로로 git config --global --add safe.directory를 실행하세요.</translation>
    </message>
    <message>
        <source>The repository has no branch, tag or commit of that name, or the clone is too shallow to hold it.</source>
        <translation>저장소에 그런 이름의 브랜치, 태그, 커밋이 없거나, 클론이 얕아서 포함되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The step that records the source&apos;s version failed. It needs a working python and, in some projects, a git checkout with its tags.</source>
        <translation>소스 버전을 기록하는 단계가 실패했습니다. 이 단계에는 동작하는 python이 필요하고, 일부 프로젝트에서는 태그가 있는 git 체크아웃도 필요합니다.</translation>
    </message>
    <message>
        <source>Check that python runs, use a git clone with its tags in place of an archive, and run ./configure again.</source>
        <translation>python이 실행되는지 확인하고, 아카이브 대신 태그가 포함된 git 클론을 사용한 뒤 ./configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Start again in a new build folder, from a fresh checkout.</source>
        <translation>새로 체크아웃하여 새 빌드 폴더에서 다시 시작하세요.</translation>
    </message>
    <message>
        <source>git was asked to log in: the address is an SSH one, or the repository is private or gone.</source>
        <translation>git에 로그인이 요구되었습니다. SSH 주소이거나, 저장소가 비공개이거나 사라졌습니다.</translation>
    </message>
    <message>
        <source>Bazel could not clone a dependency with git.</source>
        <translation>Bazel이 git으로 의존성을 복제하지 못했습니다.</translation>
    </message>
    <message>
        <source>Check that git 1.8.5 or later is installed and can reach the repository, through the proxy if there is one.</source>
        <translation>git 1.8.5 이상이 설치되어 있고, 프록시가 있다면 프록시를 거쳐 저장소에 접근할 수 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>The CUDA toolchain of this source has no entry for this processor.</source>
        <translation>이 소스의 CUDA 툴체인에 이 프로세서용 항목이 없습니다.</translation>
    </message>
    <message>
        <source>The build asks for both nvcc and Clang as the CUDA compiler: configure chose one, and a --config option the other.</source>
        <translation>빌드가 CUDA 컴파일러로 nvcc와 Clang을 모두 요구합니다. configure는 한쪽을, --config 옵션은 다른 쪽을 선택했습니다.</translation>
    </message>
    <message>
        <source>Turn that check off</source>
        <translation>해당 검사 끄기</translation>
    </message>
    <message>
        <source>Bazel cannot make sense of the command: a target or option is mistyped, or was pasted with brackets, long dashes or a stray backslash.</source>
        <translation>Bazel이 명령을 해석하지 못합니다. 타깃이나 옵션에 오타가 있거나, 대괄호, 긴 대시, 불필요한 백슬래시가 함께 붙여넣어졌습니다.</translation>
    </message>
    <message>
        <source>Type it again in the source&apos;s top folder, as bazel build OPTIONS //package:target. Leave out placeholders such as [--config=option].</source>
        <translation>소스의 최상위 폴더에서 bazel build 옵션 //패키지:타깃 형식으로 다시 입력하세요. [--config=option] 같은 자리 표시자는 빼세요.</translation>
    </message>
    <message>
        <source>Correct that line, build from a path with no spaces, and answer configure&apos;s question about optimisation with compiler flags only, not --config=opt.</source>
        <translation>그 줄을 고치고, 공백이 없는 경로에서 빌드하고, configure의 최적화 질문에는 --config=opt가 아닌 컴파일러 플래그만 답하세요.</translation>
    </message>
    <message>
        <source>The file installed as Bazel cannot run here: it is for another processor, was cut short or stripped, or is an error page.</source>
        <translation>Bazel로 설치된 파일을 여기서 실행할 수 없습니다. 다른 프로세서용이거나, 잘렸거나 strip되었거나, 오류 페이지입니다.</translation>
    </message>
    <message>
        <source>Download Bazel again for the architecture that uname -m prints. If there is none, build it from its dist archive.</source>
        <translation>uname -m이 출력하는 아키텍처용 Bazel을 다시 다운로드하세요. 없으면 dist 아카이브로 빌드하세요.</translation>
    </message>
    <message>
        <source>This Bazel binary needs a newer glibc or libstdc++ than the system has.</source>
        <translation>이 Bazel 바이너리에는 시스템에 있는 것보다 새로운 glibc 또는 libstdc++가 필요합니다.</translation>
    </message>
    <message>
        <source>Build that Bazel version here from its dist archive, with BAZEL_LINKOPTS=-static-libstdc++, or work in a container of a newer distribution.</source>
        <translation>해당 Bazel 버전을 dist 아카이브로 이 컴퓨터에서 BAZEL_LINKOPTS=-static-libstdc++를 설정해 빌드하거나, 더 새로운 배포판의 컨테이너에서 작업하세요.</translation>
    </message>
    <message>
        <source>Bazel finds no Java (JDK) of a version and architecture that it can use.</source>
        <translation>Bazel이 사용할 수 있는 버전과 아키텍처의 Java(JDK)를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>A path that the build uses holds a space, which this Bazel cannot work with.</source>
        <translation>빌드에 쓰이는 경로에 공백이 있는데, 이 Bazel은 이를 처리하지 못합니다.</translation>
    </message>
    <message>
        <source>Move the source, Python or file that this line names to a path with no spaces.</source>
        <translation>이 줄에 나온 소스, Python 또는 파일을 공백이 없는 경로로 옮기세요.</translation>
    </message>
    <message>
        <source>The Java code that protoc generated does not fit the protobuf library that it is compiled with.</source>
        <translation>protoc이 생성한 Java 코드가 함께 컴파일되는 protobuf 라이브러리와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Use protoc and protobuf-java of the same version. To build Bazel, use its dist archive, which holds the generated code.</source>
        <translation>protoc과 protobuf-java를 같은 버전으로 사용하세요. Bazel을 빌드하려면 생성된 코드가 들어 있는 dist 아카이브를 사용하세요.</translation>
    </message>
    <message>
        <source>Run git submodule update --init --recursive, or correct the path in WORKSPACE or --override_repository.</source>
        <translation>git submodule update --init --recursive를 실행하거나, WORKSPACE 또는 --override_repository의 경로를 고치세요.</translation>
    </message>
    <message>
        <source>Take that library out of TF_SYSTEM_LIBS, or install its development files and tools. Then run bazel clean --expunge and configure again.</source>
        <translation>해당 라이브러리를 TF_SYSTEM_LIBS에서 빼거나, 개발 파일과 도구를 설치하세요. 그런 다음 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>--crosstool_top names the CUDA toolchain by a label that TensorFlow no longer has.</source>
        <translation>--crosstool_top이 TensorFlow에 더 이상 없는 레이블로 CUDA 툴체인을 지정합니다.</translation>
    </message>
    <message>
        <source>In the project&apos;s bazel.rc, change it to --crosstool_top=@local_config_cuda//crosstool:toolchain.</source>
        <translation>프로젝트의 bazel.rc에서 --crosstool_top=@local_config_cuda//crosstool:toolchain으로 바꾸세요.</translation>
    </message>
    <message>
        <source>Bazel runs without an option that TensorFlow sets in its own .bazelrc, which is not read when another project embeds it.</source>
        <translation>TensorFlow가 자체 .bazelrc에서 설정하는 옵션 없이 Bazel이 실행됩니다. 다른 프로젝트에 포함되면 이 파일은 읽히지 않습니다.</translation>
    </message>
    <message>
        <source>Add the option that this line names to your .bazelrc, or copy TensorFlow&apos;s .bazelrc into the project.</source>
        <translation>이 줄에 나온 옵션을 .bazelrc에 추가하거나 TensorFlow의 .bazelrc를 프로젝트에 복사하세요.</translation>
    </message>
    <message>
        <source>Bazel turned on Clang&apos;s check of header layering, which these build files do not pass.</source>
        <translation>Bazel이 Clang의 헤더 계층 검사를 켰는데, 이 빌드 파일은 그 검사를 통과하지 못합니다.</translation>
    </message>
    <message>
        <source>Add --features=-layering_check, and with Bazel 6.1 or later also --host_features=-layering_check.</source>
        <translation>--features=-layering_check를 추가하고, Bazel 6.1 이상에서는 --host_features=-layering_check도 추가하세요.</translation>
    </message>
    <message>
        <source>Give ./configure the toolkit&apos;s real folder and exact version, after bazel clean --expunge. If it recurs, add this include folder to the CUDA toolchain&apos;s cxx_builtin_include_directory list.</source>
        <translation>bazel clean --expunge 후 ./configure에 툴킷의 실제 폴더와 정확한 버전을 지정하세요. 다시 발생하면 이 include 폴더를 CUDA 툴체인의 cxx_builtin_include_directory 목록에 추가하세요.</translation>
    </message>
    <message>
        <source>A script asked a question, and no terminal was there to answer it.</source>
        <translation>스크립트가 질문을 했지만 답할 터미널이 없었습니다.</translation>
    </message>
    <message>
        <source>Export the answers as variables, and take the defaults for the rest: yes &apos;&apos; | ./configure.</source>
        <translation>답을 변수로 내보내고 나머지는 기본값을 사용하세요: yes &apos;&apos; | ./configure.</translation>
    </message>
    <message>
        <source>configure cannot read Bazel&apos;s version: Bazel does not start, or is a development or distribution build that reports none.</source>
        <translation>configure가 Bazel 버전을 읽지 못합니다. Bazel이 시작되지 않거나, 버전을 알려 주지 않는 개발용 또는 배포판 빌드입니다.</translation>
    </message>
    <message>
        <source>Run bazel version in the source folder, and install the official Bazel release that this source names.</source>
        <translation>소스 폴더에서 bazel version을 실행해 보고, 이 소스가 지정한 공식 Bazel 릴리스를 설치하세요.</translation>
    </message>
    <message>
        <source>Install what the last question asked about and answer with its full path and exact version, or answer no to that feature. If the answer was right, use a later release.</source>
        <translation>마지막 질문에서 물은 것을 설치하고 전체 경로와 정확한 버전으로 답하거나, 그 기능에 아니요로 답하세요. 답이 맞았다면 더 나중 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Check that gcc and g++ run and that --cpu and --config suit the machine, then run bazel clean --expunge and configure again. A newer processor family needs a newer release and Bazel, or its own entry in the toolchain&apos;s files.</source>
        <translation>gcc와 g++가 실행되는지, --cpu와 --config가 이 컴퓨터에 맞는지 확인한 다음 bazel clean --expunge를 실행하고 다시 구성하세요. 새로운 프로세서 계열에는 더 새로운 릴리스와 Bazel, 또는 툴체인 파일의 전용 항목이 필요합니다.</translation>
    </message>
    <message>
        <source>Build as an ordinary user, or set ignore_root_user_error = True in the workspace&apos;s python_register_toolchains.</source>
        <translation>일반 사용자로 빌드하거나, 워크스페이스의 python_register_toolchains에 ignore_root_user_error = True를 설정하세요.</translation>
    </message>
    <message>
        <source>Run ./configure again with the interpreter&apos;s full path (PYTHON_BIN_PATH) and a site-packages folder that exists (PYTHON_LIB_PATH).</source>
        <translation>인터프리터의 전체 경로(PYTHON_BIN_PATH)와 실제로 있는 site-packages 폴더(PYTHON_LIB_PATH)로 ./configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>A module compiled for one Python version is loaded by another.</source>
        <translation>어떤 Python 버전용으로 컴파일된 모듈을 다른 버전이 불러왔습니다.</translation>
    </message>
    <message>
        <source>Use one Python throughout: for ./configure, as python on PATH, and to install the wheel. After a change, run bazel clean --expunge and configure again.</source>
        <translation>./configure, PATH의 python, wheel 설치에 모두 같은 Python을 사용하세요. 바꾼 뒤에는 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The build runs Python 2, which lacks the module {module}.</source>
        <translation>빌드가 Python 2를 실행하는데, 여기에는 {module} 모듈이 없습니다.</translation>
    </message>
    <message>
        <source>This environment was made by an old virtualenv, whose site module cannot tell configure where packages are.</source>
        <translation>이 환경은 오래된 virtualenv로 만들어져, site 모듈이 configure에 패키지 위치를 알려 주지 못합니다.</translation>
    </message>
    <message>
        <source>Type the environment&apos;s site-packages folder when configure asks (PYTHON_LIB_PATH), or make the environment with python3 -m venv.</source>
        <translation>configure가 물을 때 환경의 site-packages 폴더를 입력하거나(PYTHON_LIB_PATH), python3 -m venv로 환경을 만드세요.</translation>
    </message>
    <message>
        <source>This Python has no TensorFlow: the wheel was not installed, or went into another interpreter or environment.</source>
        <translation>이 Python에는 TensorFlow가 없습니다. wheel을 설치하지 않았거나 다른 인터프리터 또는 환경에 설치했습니다.</translation>
    </message>
    <message>
        <source>Python cannot find protobuf: it is not installed, or another package named google hides it.</source>
        <translation>Python이 protobuf를 찾지 못합니다. 설치되지 않았거나, google이라는 이름의 다른 패키지가 가리고 있습니다.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s own module {module} is not there: Python runs inside the source directory, another version is installed, or this revision leaves it out.</source>
        <translation>TensorFlow 자체 모듈인 {module} 모듈이 없습니다. Python을 소스 디렉터리 안에서 실행했거나, 다른 버전이 설치되어 있거나, 이 리비전에 빠져 있습니다.</translation>
    </message>
    <message>
        <source>Import from a directory outside the source tree. If it still fails, uninstall protobuf and tensorflow, and install the wheel again.</source>
        <translation>소스 트리 밖의 디렉터리에서 import하세요. 그래도 실패하면 protobuf와 tensorflow를 제거하고 wheel을 다시 설치하세요.</translation>
    </message>
    <message>
        <source>List the output folder (from 2.17, bazel-bin/tensorflow/tools/pip_package/wheel_house) and give pip the name found there. If it is empty, package again.</source>
        <translation>출력 폴더(2.17부터는 bazel-bin/tensorflow/tools/pip_package/wheel_house)의 목록을 보고 거기 있는 이름을 pip에 지정하세요. 비어 있으면 다시 패키징하세요.</translation>
    </message>
    <message>
        <source>This pip is too old, missing or broken, or too new for its Python.</source>
        <translation>이 pip가 너무 오래되었거나, 없거나, 손상되었거나, Python에 비해 너무 새롭습니다.</translation>
    </message>
    <message>
        <source>In a virtual environment, install the newest pip that this Python supports (below 21 for Python 2.7 and 3.5), and run it as python -m pip.</source>
        <translation>가상 환경에서 이 Python이 지원하는 최신 pip(Python 2.7과 3.5는 21 미만)를 설치하고 python -m pip로 실행하세요.</translation>
    </message>
    <message>
        <source>Keep the wheel&apos;s file name, and install it with an up-to-date pip of the Python version in that name. To build for another version, configure with it; from 2.14 set TF_PYTHON_VERSION, or HERMETIC_PYTHON_VERSION from 2.17.</source>
        <translation>wheel의 파일 이름을 그대로 두고, 그 이름에 있는 Python 버전의 최신 pip로 설치하세요. 다른 버전용으로 빌드하려면 그 버전으로 configure하세요. 2.14부터는 TF_PYTHON_VERSION, 2.17부터는 HERMETIC_PYTHON_VERSION을 설정합니다.</translation>
    </message>
    <message>
        <source>Upgrade pip, check that it reaches its index, and use a Python version that the release supports. If the package does not exist for this platform, or is a nightly one, install the wheel with --no-deps and the rest by hand.</source>
        <translation>pip를 업그레이드하고 인덱스에 접속되는지 확인한 뒤, 릴리스가 지원하는 Python 버전을 사용하세요. 이 플랫폼용 패키지가 없거나 nightly 패키지라면 wheel을 --no-deps로 설치하고 나머지는 직접 설치하세요.</translation>
    </message>
    <message>
        <source>Upgrade pip and setuptools, install what that package needs to compile, or use a Python version that the release supports.</source>
        <translation>pip와 setuptools를 업그레이드하거나, 그 패키지의 컴파일에 필요한 것을 설치하거나, 릴리스가 지원하는 Python 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>Make the requirements_lock file again with the release&apos;s requirements updater, for your Python version.</source>
        <translation>릴리스의 requirements 업데이트 도구로 사용하는 Python 버전에 맞게 requirements_lock 파일을 다시 만드세요.</translation>
    </message>
    <message>
        <source>The build could not install {name}, a Python package that it pins: there is no wheel for this Python and processor, or pip cannot reach its index.</source>
        <translation>빌드가 버전을 고정한 Python 패키지 {name}의 설치에 실패했습니다. 이 Python과 프로세서용 wheel이 없거나, pip가 인덱스에 접속하지 못합니다.</translation>
    </message>
    <message>
        <source>Check pip&apos;s network and proxy. Otherwise install what the package needs to compile, or change its version in the requirements_lock file of your Python.</source>
        <translation>pip의 네트워크와 프록시를 확인하세요. 문제가 없으면 패키지 컴파일에 필요한 것을 설치하거나, 사용하는 Python의 requirements_lock 파일에서 버전을 바꾸세요.</translation>
    </message>
    <message>
        <source>build_pip_package was run without the folder to write the wheel to.</source>
        <translation>wheel을 쓸 폴더를 지정하지 않고 build_pip_package를 실행했습니다.</translation>
    </message>
    <message>
        <source>Give the folder as its argument: build_pip_package /tmp/tensorflow_pkg.</source>
        <translation>폴더를 인수로 지정하세요: build_pip_package /tmp/tensorflow_pkg.</translation>
    </message>
    <message>
        <source>A file is dated before 1980, which a wheel cannot record.</source>
        <translation>1980년 이전 날짜의 파일이 있는데, wheel에는 이를 기록할 수 없습니다.</translation>
    </message>
    <message>
        <source>Set SOURCE_DATE_EPOCH=315532800 or later, and package again.</source>
        <translation>SOURCE_DATE_EPOCH를 315532800 이상으로 설정하고 다시 패키징하세요.</translation>
    </message>
    <message>
        <source>Uninstall them all, nightly ones too, or use a new virtual environment. Build there, and install only the versions that the wheel asks for, from outside the source tree.</source>
        <translation>nightly 패키지까지 모두 제거하거나 새 가상 환경을 사용하세요. 거기서 빌드하고, 소스 트리 밖에서 wheel이 요구하는 버전만 설치하세요.</translation>
    </message>
    <message>
        <source>auditwheel cannot find {library}, which the wheel needs.</source>
        <translation>auditwheel이 wheel에 필요한 {library}을(를) 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Add its folder to LD_LIBRARY_PATH, or leave it out with --exclude if the user&apos;s system or another package provides it.</source>
        <translation>그 폴더를 LD_LIBRARY_PATH에 추가하거나, 사용자 시스템이나 다른 패키지가 제공한다면 --exclude로 제외하세요.</translation>
    </message>
    <message>
        <source>CUDA 9.1 moved math_functions.hpp into include/crt, where the bundled Eigen does not look.</source>
        <translation>CUDA 9.1에서 math_functions.hpp가 include/crt로 옮겨졌는데, 내장 Eigen은 그곳을 찾지 않습니다.</translation>
    </message>
    <message>
        <source>Link include/crt/math_functions.hpp into the toolkit&apos;s include folder, or use CUDA 9.0 or a newer release.</source>
        <translation>include/crt/math_functions.hpp를 툴킷의 include 폴더에 링크하거나, CUDA 9.0 또는 더 새로운 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested Clang and CUDA with --config=cuda, give the toolkit with --copt=--cuda-path=, or compile CUDA code with nvcc.</source>
        <translation>릴리스에서 테스트된 Clang과 CUDA를 --config=cuda와 함께 사용하거나, --copt=--cuda-path=로 툴킷을 지정하거나, CUDA 코드를 nvcc로 컴파일하세요.</translation>
    </message>
    <message>
        <source>NVIDIA offers no download of this CUDA part for this processor, in the version asked for.</source>
        <translation>NVIDIA가 이 프로세서용으로는 요청한 버전의 이 CUDA 구성 요소를 배포하지 않습니다.</translation>
    </message>
    <message>
        <source>Choose another CUDA or cuDNN version, or name installed copies in LOCAL_CUDA_PATH, LOCAL_CUDNN_PATH and LOCAL_NCCL_PATH.</source>
        <translation>다른 CUDA 또는 cuDNN 버전을 고르거나, 설치된 것을 LOCAL_CUDA_PATH, LOCAL_CUDNN_PATH, LOCAL_NCCL_PATH에 지정하세요.</translation>
    </message>
    <message>
        <source>The nvcc of the first CUDA 10.1 release has a bug that breaks this header of Protocol Buffers.</source>
        <translation>CUDA 10.1 첫 릴리스의 nvcc에는 Protocol Buffers의 이 헤더를 잘못 처리하는 버그가 있습니다.</translation>
    </message>
    <message>
        <source>Use CUDA 10.1 Update 1 or later, or CUDA 10.0.</source>
        <translation>CUDA 10.1 Update 1 이상이나 CUDA 10.0을 사용하세요.</translation>
    </message>
    <message>
        <source>The ROCm code does not build. Each release or branch fits only a few ROCm versions.</source>
        <translation>ROCm 코드가 빌드되지 않습니다. 릴리스나 브랜치마다 맞는 ROCm 버전은 몇 개뿐입니다.</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s GPU delegate lacks EGL or OpenGL ES, or the X11 headers that EGL includes redefine its names, such as Status.</source>
        <translation>TensorFlow Lite의 GPU 델리게이트에 EGL 또는 OpenGL ES가 없거나, EGL이 포함하는 X11 헤더가 Status 같은 이름을 재정의합니다.</translation>
    </message>
    <message>
        <source>Install libegl-dev and libgles-dev for the target, link both, and add --copt=-DEGL_NO_X11 --copt=-DMESA_EGL_NO_X11_HEADERS. For OpenCL alone, add --copt=-DCL_DELEGATE_NO_GL.</source>
        <translation>대상용 libegl-dev와 libgles-dev를 설치해 둘 다 링크하고, --copt=-DEGL_NO_X11 --copt=-DMESA_EGL_NO_X11_HEADERS를 추가하세요. OpenCL만 쓰려면 --copt=-DCL_DELEGATE_NO_GL을 추가하세요.</translation>
    </message>
    <message>
        <source>nvcc cannot read ARM&apos;s vector types, which Abseil, Eigen or glibc 2.38 and later include in GPU code.</source>
        <translation>nvcc는 ARM의 벡터 타입을 읽지 못하는데, Abseil, Eigen 또는 glibc 2.38 이상이 이를 GPU 코드에 포함합니다.</translation>
    </message>
    <message>
        <source>nvcc cannot use the host compiler that it was given, or a flag of your own confuses it.</source>
        <translation>nvcc가 지정된 호스트 컴파일러를 사용할 수 없거나, 직접 추가한 플래그를 잘못 해석합니다.</translation>
    </message>
    <message>
        <source>Build a release tag with its tested CUDA and compiler. If Clang compiles the CUDA code, try nvcc in its place (TF_CUDA_CLANG=0).</source>
        <translation>릴리스 태그를 테스트된 CUDA와 컴파일러로 빌드하세요. Clang으로 CUDA 코드를 컴파일한다면 대신 nvcc를 써 보세요(TF_CUDA_CLANG=0).</translation>
    </message>
    <message>
        <source>The bundled oneDNN, which even a build without MKL uses, does not compile with this compiler or for this processor.</source>
        <translation>MKL 없는 빌드에서도 쓰이는 내장 oneDNN이 이 컴파일러로, 또는 이 프로세서용으로 컴파일되지 않습니다.</translation>
    </message>
    <message>
        <source>nGraph support is on, and does not build in this release.</source>
        <translation>nGraph 지원이 켜져 있는데, 이 릴리스에서는 빌드되지 않습니다.</translation>
    </message>
    <message>
        <source>Build without --config=ngraph, and answer no to nGraph in ./configure.</source>
        <translation>--config=ngraph 없이 빌드하고, ./configure에서 nGraph에 no로 답하세요.</translation>
    </message>
    <message>
        <source>XLA&apos;s copy of LLVM is not set up for this processor, or for the host of a cross build.</source>
        <translation>XLA에 들어 있는 LLVM이 이 프로세서 또는 크로스 빌드의 호스트에 맞게 설정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Build without XLA (TF_ENABLE_XLA=0, --define=with_xla_support=false), add this processor&apos;s LLVM target to the rule&apos;s deps, or use a newer release.</source>
        <translation>XLA 없이 빌드하거나(TF_ENABLE_XLA=0, --define=with_xla_support=false), 이 프로세서의 LLVM 타깃을 규칙의 deps에 추가하거나, 더 새로운 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Leave XNNPACK out (--define=tflite_with_xnnpack=false; in CMake, -DTFLITE_ENABLE_XNNPACK=OFF), give a usual name such as aarch64 or armv7 (--cpu, CMAKE_SYSTEM_PROCESSOR), or use a newer release.</source>
        <translation>XNNPACK을 빼거나(--define=tflite_with_xnnpack=false, CMake에서는 -DTFLITE_ENABLE_XNNPACK=OFF), aarch64나 armv7 같은 일반적인 이름을 지정하거나(--cpu, CMAKE_SYSTEM_PROCESSOR), 더 새로운 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>The Android NDK, or the API level chosen for it, lacks what this release needs.</source>
        <translation>Android NDK 또는 선택한 API 레벨에 이 릴리스가 필요로 하는 것이 없습니다.</translation>
    </message>
    <message>
        <source>Configure again with the NDK version that the release recommends, and an NDK API level of 21 or higher.</source>
        <translation>릴리스가 권장하는 NDK 버전과 21 이상의 NDK API 레벨로 다시 구성하세요.</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_arm_{set}=false, or use a newer compiler and binutils. In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>--define=xnn_enable_arm_{set}=false를 추가하거나 더 새로운 컴파일러와 binutils를 사용하세요. CMake에서는 -DTFLITE_ENABLE_XNNPACK=OFF를 추가하세요.</translation>
    </message>
    <message>
        <source>Use one ABI throughout: with gnueabihf, -mfloat-abi=hard -mfpu=neon-vfpv4, and no softfp in any build file. For ARMv6, use -marm -mfpu=vfp and a toolchain made for it.</source>
        <translation>전체에서 하나의 ABI를 사용하세요. gnueabihf라면 -mfloat-abi=hard -mfpu=neon-vfpv4를 쓰고 어떤 빌드 파일에도 softfp를 두지 마세요. ARMv6에는 -marm -mfpu=vfp와 전용 툴체인을 사용하세요.</translation>
    </message>
    <message>
        <source>This release&apos;s build file for libpng leaves out its NEON or VSX sources.</source>
        <translation>이 릴리스의 libpng 빌드 파일에 NEON 또는 VSX 소스가 빠져 있습니다.</translation>
    </message>
    <message>
        <source>Leave that code out</source>
        <translation>그 코드 빼기</translation>
    </message>
    <message>
        <source>The code is compiled as a newer C or C++ standard than it was written for. GCC 11 made C++17 its default, and GCC 15 C23.</source>
        <translation>코드가 작성될 때보다 새로운 C 또는 C++ 표준으로 컴파일됩니다. GCC 11은 C++17을, GCC 15는 C23을 기본값으로 삼았습니다.</translation>
    </message>
    <message>
        <source>C code is compiled as strict ISO C, which hides the GNU and POSIX names that it uses.</source>
        <translation>C 코드가 엄격한 ISO C로 컴파일되어, 코드가 쓰는 GNU와 POSIX 이름이 가려집니다.</translation>
    </message>
    <message>
        <source>C code is compiled as C++: the compiler that Bazel was given is g++ or clang++, or a flag for C reaches C++ code.</source>
        <translation>C 코드가 C++로 컴파일됩니다. Bazel에 지정한 컴파일러가 g++ 또는 clang++이거나, C용 플래그가 C++ 코드에 전달됩니다.</translation>
    </message>
    <message>
        <source>Name gcc or clang in CC and GCC_HOST_COMPILER_PATH, give C flags with --conlyopt, run bazel clean --expunge and configure again.</source>
        <translation>CC와 GCC_HOST_COMPILER_PATH에 gcc 또는 clang을 지정하고, C 플래그는 --conlyopt로 지정한 뒤, bazel clean --expunge를 실행하고 다시 구성하세요.</translation>
    </message>
    <message>
        <source>A flag for C++ reaches the C compiler, or the reverse: --copt and the optimisation flags go to both.</source>
        <translation>C++용 플래그가 C 컴파일러에 전달되거나 그 반대입니다. --copt와 최적화 플래그는 양쪽 모두에 전달됩니다.</translation>
    </message>
    <message>
        <source>Give C++ flags with --cxxopt, and C flags with --conlyopt.</source>
        <translation>C++ 플래그는 --cxxopt로, C 플래그는 --conlyopt로 지정하세요.</translation>
    </message>
    <message>
        <source>The code cannot be compiled with the present {flag} setting.</source>
        <translation>현재의 {flag} 설정으로는 이 코드를 컴파일할 수 없습니다.</translation>
    </message>
    <message>
        <source>Remove -ffast-math, -Ofast and -fno-rtti from the optimisation flags, --copt and CXXFLAGS.</source>
        <translation>최적화 플래그, --copt, CXXFLAGS에서 -ffast-math, -Ofast, -fno-rtti를 빼세요.</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler rejects the code. TensorFlow is written for GCC and Clang.</source>
        <translation>Intel 컴파일러가 코드를 거부합니다. TensorFlow는 GCC와 Clang용으로 작성되었습니다.</translation>
    </message>
    <message>
        <source>The cross compiler reads the host&apos;s headers in /usr/include, which the toolchain adds to find Python&apos;s.</source>
        <translation>크로스 컴파일러가 호스트의 /usr/include 헤더를 읽습니다. 툴체인이 Python 헤더를 찾으려고 이 폴더를 추가합니다.</translation>
    </message>
    <message>
        <source>A script written for Bash was run by sh, which is another shell here.</source>
        <translation>Bash용 스크립트를 sh로 실행했는데, 이 시스템의 sh는 다른 셸입니다.</translation>
    </message>
    <message>
        <source>Run it with bash in place of sh. For make, add SHELL=/bin/bash.</source>
        <translation>sh 대신 bash로 실행하세요. make에는 SHELL=/bin/bash를 추가하세요.</translation>
    </message>
    <message>
        <source>The script needs the variable {name}, which is not set.</source>
        <translation>스크립트에 변수 {name}이(가) 필요하지만 설정되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The distribution no longer offers a package, or a package source, that the script installs from.</source>
        <translation>스크립트가 설치하려는 패키지나 패키지 저장소를 배포판이 더 이상 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>Update the package lists, then correct the package&apos;s name or source in the script or Dockerfile, or use the distribution release that it was written for.</source>
        <translation>패키지 목록을 갱신한 뒤 스크립트나 Dockerfile의 패키지 이름 또는 저장소를 고치거나, 스크립트가 대상으로 한 배포판 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>A dependency is built with GNU Autotools, which are not all installed.</source>
        <translation>어떤 의존성이 GNU Autotools로 빌드되는데, 일부가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install autoconf, automake and libtool, and run the script again.</source>
        <translation>autoconf, automake, libtool을 설치하고 스크립트를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The Makefile build lacks a file: download_dependencies.sh has not run to its end, or its lists no longer fit this revision.</source>
        <translation>Makefile 빌드에 필요한 파일이 없습니다. download_dependencies.sh가 끝까지 실행되지 않았거나, 그 목록이 이 리비전과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Cross-compiling TensorFlow Lite needs a flatc that runs on this machine.</source>
        <translation>TensorFlow Lite를 크로스 컴파일하려면 이 컴퓨터에서 실행되는 flatc가 필요합니다.</translation>
    </message>
    <message>
        <source>Build tensorflow/lite/tools/cmake/native_tools/flatbuffers for the host first, and give its folder as -DTFLITE_HOST_TOOLS_DIR.</source>
        <translation>먼저 tensorflow/lite/tools/cmake/native_tools/flatbuffers를 호스트용으로 빌드하고, 그 폴더를 -DTFLITE_HOST_TOOLS_DIR로 지정하세요.</translation>
    </message>
    <message>
        <source>CMake cannot find the package {name}.</source>
        <translation>CMake가 {name} 패키지를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Install its development package or add its folder to CMAKE_PREFIX_PATH, and run CMake in an empty build folder.</source>
        <translation>개발 패키지를 설치하거나 그 폴더를 CMAKE_PREFIX_PATH에 추가하고, 빈 빌드 폴더에서 CMake를 실행하세요.</translation>
    </message>
    <message>
        <source>The CMake files name a file or target that is not there: this revision&apos;s lists are out of step, the option is broken in it, or the source folder is the wrong one.</source>
        <translation>CMake 파일이 존재하지 않는 파일이나 타깃을 가리킵니다. 이 리비전의 목록이 맞지 않거나, 해당 옵션이 고장 났거나, 소스 폴더가 잘못되었습니다.</translation>
    </message>
    <message>
        <source>Run CMake on tensorflow/lite of another release tag, in an empty build folder and with the default options, and build before you install.</source>
        <translation>다른 릴리스 태그의 tensorflow/lite에 대해 빈 빌드 폴더에서 기본 옵션으로 CMake를 실행하고, 설치하기 전에 빌드하세요.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s build image could not be made. The Dockerfiles of old releases install today&apos;s pip and packages, which no longer support their Python and distribution.</source>
        <translation>TensorFlow의 빌드 이미지를 만들지 못했습니다. 오래된 릴리스의 Dockerfile은 최신 pip와 패키지를 설치하는데, 이들은 당시의 Python과 배포판을 더 이상 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Unset SWIG_LIB, run bazel clean --expunge and build again. Where the build takes the system&apos;s SWIG, install 3.0.8 or a later 3.x.</source>
        <translation>SWIG_LIB를 해제하고 bazel clean --expunge 후 다시 빌드하세요. 시스템의 SWIG를 쓰는 빌드라면 3.0.8 이상의 3.x를 설치하세요.</translation>
    </message>
    <message>
        <source>Read the last line of the traceback. Build in a new virtual environment that holds only the packages which the release lists, and configure again with its Python.</source>
        <translation>트레이스백의 마지막 줄을 확인하세요. 릴리스가 명시한 패키지만 있는 새 가상 환경을 만들고, 그 Python으로 configure를 다시 실행해 빌드하세요.</translation>
    </message>
    <message>
        <source>The configure script of a bundled library failed: a tool or library that it needs is missing, or it cannot run the compiler.</source>
        <translation>함께 제공되는 라이브러리의 configure 스크립트가 실패했습니다. 필요한 도구나 라이브러리가 없거나 컴파일러를 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>Everything compiled, and making the wheel failed. That step needs a recent patchelf, and a valid wheel name and version.</source>
        <translation>컴파일은 모두 끝났으나 wheel 생성이 실패했습니다. 이 단계에는 최신 patchelf와 올바른 wheel 이름 및 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Install patchelf in /usr/bin, check --repo_env=WHEEL_NAME and the space in the temporary folder, and build again. Finished files are kept.</source>
        <translation>patchelf를 /usr/bin에 설치하고, --repo_env=WHEEL_NAME과 임시 폴더의 여유 공간을 확인한 뒤 다시 빌드하세요. 완료된 파일은 유지됩니다.</translation>
    </message>
    <message>
        <source>The protoc that the build runs is too old, or lacks its standard .proto files or a plugin.</source>
        <translation>빌드가 실행하는 protoc가 너무 오래되었거나, 표준 .proto 파일 또는 플러그인이 없습니다.</translation>
    </message>
    <message>
        <source>Let the build use its bundled protobuf and gRPC (not TF_SYSTEM_LIBS), or install the protoc version that the release pins, with its include folder.</source>
        <translation>빌드가 내장 protobuf와 gRPC를 쓰게 하거나(TF_SYSTEM_LIBS 제외), 릴리스가 고정한 버전의 protoc를 include 폴더와 함께 설치하세요.</translation>
    </message>
    <message>
        <source>Build in a new virtual environment and on a local Linux disk, with no spaces in any path, after bazel clean --expunge.</source>
        <translation>bazel clean --expunge 후, 어떤 경로에도 공백이 없도록 하여 새 가상 환경과 로컬 Linux 디스크에서 빌드하세요.</translation>
    </message>
    <message>
        <source>The Java compiler that Bazel runs failed: its JDK does not suit this Bazel or processor, or it ran out of memory.</source>
        <translation>Bazel이 실행한 Java 컴파일러가 실패했습니다. JDK가 이 Bazel이나 프로세서에 맞지 않거나 메모리가 부족했습니다.</translation>
    </message>
    <message>
        <source>The library was linked by an old gold, whose symbol table other linkers refuse.</source>
        <translation>이 라이브러리는 오래된 gold로 링크되었고, 다른 링커는 그 심볼 테이블을 거부합니다.</translation>
    </message>
    <message>
        <source>Link with gold too (-fuse-ld=gold), or build the library again with newer binutils.</source>
        <translation>마찬가지로 gold로 링크하거나(-fuse-ld=gold), 더 새로운 binutils로 라이브러리를 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Install libc6-dev and this compiler&apos;s libgcc and libstdc++ packages (libstdc++-static on Red Hat). Compile and link with one compiler, named by its real path, with the right sysroot.</source>
        <translation>libc6-dev와 이 컴파일러의 libgcc, libstdc++ 패키지(Red Hat에서는 libstdc++-static)를 설치하세요. 실제 경로로 지정한 하나의 컴파일러와 올바른 sysroot로 컴파일하고 링크하세요.</translation>
    </message>
    <message>
        <source>The linker cannot find TensorFlow&apos;s library. From 1.14 its file name ends in a version, such as libtensorflow_framework.so.2.</source>
        <translation>링커가 TensorFlow 라이브러리를 찾지 못합니다. 1.14부터 파일 이름이 libtensorflow_framework.so.2처럼 버전으로 끝납니다.</translation>
    </message>
    <message>
        <source>Build it if it is not there, give its folder with -L, and link it by its full name (-l:NAME) or through a link without the version.</source>
        <translation>없다면 빌드하고, 그 폴더를 -L로 지정한 뒤, 전체 이름(-l:NAME)이나 버전 없는 심볼릭 링크로 링크하세요.</translation>
    </message>
    <message>
        <source>Code that is not position-independent, often a static library, is linked into a shared library or a PIE program.</source>
        <translation>위치 독립적이지 않은 코드(대개 정적 라이브러리)가 공유 라이브러리나 PIE 프로그램에 링크됩니다.</translation>
    </message>
    <message>
        <source>Add -l{name} at the end of the link command; in Bazel, with --linkopt and --host_linkopt.</source>
        <translation>링크 명령 끝에 -l{name} 옵션을 추가하세요. Bazel에서는 --linkopt와 --host_linkopt로 추가합니다.</translation>
    </message>
    <message>
        <source>An op library was built against another TensorFlow, with another C++ ABI setting, or without linking libtensorflow_framework.</source>
        <translation>연산 라이브러리가 다른 TensorFlow에 대해, 다른 C++ ABI 설정으로, 또는 libtensorflow_framework를 링크하지 않고 빌드되었습니다.</translation>
    </message>
    <message>
        <source>Build it again against this TensorFlow with the flags of tf.sysconfig (get_compile_flags, get_link_flags). If it came with TensorFlow, install into a new environment, and build without --config=monolithic.</source>
        <translation>tf.sysconfig의 플래그(get_compile_flags, get_link_flags)로 이 TensorFlow에 대해 다시 빌드하세요. TensorFlow에 딸려 온 것이라면 새 환경에 설치하고 --config=monolithic 없이 빌드하세요.</translation>
    </message>
    <message>
        <source>A part of TensorFlow Lite is missing from the link. Its static library does not hold its dependencies, and its CMake and make files sometimes miss a source file.</source>
        <translation>링크에 TensorFlow Lite의 일부가 빠져 있습니다. 정적 라이브러리에는 의존 라이브러리가 들어 있지 않고, CMake와 make 파일이 소스 파일을 빠뜨리기도 합니다.</translation>
    </message>
    <message>
        <source>Link the shared library for your API (libtensorflowlite for C++), or every static one (XNNPACK, ruy, cpuinfo, FlatBuffers and the rest), after your own files. If none has the symbol, add its source to the build or use another release.</source>
        <translation>사용하는 API의 공유 라이브러리(C++는 libtensorflowlite) 또는 모든 정적 라이브러리(XNNPACK, ruy, cpuinfo, FlatBuffers 등)를 자신의 파일 뒤에 링크하세요. 어디에도 심볼이 없으면 그 소스를 빌드에 추가하거나 다른 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Build a release tag with an unedited WORKSPACE, without --config=monolithic, system libraries or the optional part that brings the second copy. For C code under GCC 10 or later, add --copt=-fcommon.</source>
        <translation>수정하지 않은 WORKSPACE로 릴리스 태그를 빌드하되, --config=monolithic, 시스템 라이브러리, 두 번째 사본을 들여오는 선택 기능은 빼세요. GCC 10 이상의 C 코드에는 --copt=-fcommon을 추가하세요.</translation>
    </message>
    <message>
        <source>Run it in an empty folder, on tensorflow/lite. Only TensorFlow Lite has a CMake build, from 2.4.</source>
        <translation>빈 폴더에서 tensorflow/lite를 대상으로 실행하세요. CMake 빌드는 2.4부터 TensorFlow Lite에만 있습니다.</translation>
    </message>
    <message>
        <source>A build step could not execute its program: it was compiled for another processor, or its file or disk forbids execution.</source>
        <translation>빌드 단계가 프로그램을 실행하지 못했습니다. 다른 프로세서용으로 컴파일되었거나, 파일 또는 디스크가 실행을 금지합니다.</translation>
    </message>
    <message>
        <source>When cross-compiling, keep the host&apos;s compiler for the build&apos;s own tools (--host_crosstool_top). Otherwise check the file&apos;s mode, and that the disk is not mounted noexec.</source>
        <translation>크로스 컴파일할 때는 빌드 자체의 도구에 호스트 컴파일러를 쓰세요(--host_crosstool_top). 그 밖에는 파일 모드와, 디스크가 noexec으로 마운트되지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>The build failed in an optional part ({part}), which may not suit this compiler, processor or library version.</source>
        <translation>빌드가 선택 기능({part})에서 실패했습니다. 이 컴파일러, 프로세서 또는 라이브러리 버전에 맞지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Turn it off in ./configure or with its --config option, or use the versions that the release was tested with.</source>
        <translation>./configure나 해당 --config 옵션으로 끄거나, 릴리스에서 테스트된 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>Build again with fewer jobs (--jobs), close other programs, or add RAM or swap. In Docker Desktop, WSL or a virtual machine, raise its memory limit. Finished files are kept.</source>
        <translation>작업 수(--jobs)를 줄여 다시 빌드하거나, 다른 프로그램을 닫거나, RAM 또는 스왑을 늘리세요. Docker Desktop, WSL, 가상 머신에서는 메모리 한도를 높이세요. 완료된 파일은 유지됩니다.</translation>
    </message>
    <message>
        <source>Lift the limit (ulimit -v unlimited) or use a machine without one. Or ask for a smaller heap: bazel --host_jvm_args=-Xmx1g build ...</source>
        <translation>제한을 해제하거나(ulimit -v unlimited) 제한이 없는 컴퓨터를 사용하세요. 또는 더 작은 힙을 요청하세요: bazel --host_jvm_args=-Xmx1g build ...</translation>
    </message>
    <message>
        <source>Raise ulimit -u or the container&apos;s limit on processes, and run bazel shutdown. Or use fewer jobs and threads (--jobs=4 --loading_phase_threads=4).</source>
        <translation>ulimit -u나 컨테이너의 프로세스 수 한도를 높이고 bazel shutdown을 실행하세요. 또는 작업과 스레드 수를 줄이세요(--jobs=4 --loading_phase_threads=4).</translation>
    </message>
    <message>
        <source>A file grew past the size that the shell&apos;s limit or the file system allows.</source>
        <translation>파일이 셸의 한도나 파일 시스템이 허용하는 크기를 넘었습니다.</translation>
    </message>
    <message>
        <source>Lift the limit (ulimit -f unlimited) and run bazel shutdown, or build on a Linux file system. Without full debug information, the files are far smaller.</source>
        <translation>제한을 해제하고(ulimit -f unlimited) bazel shutdown을 실행하거나, Linux 파일 시스템에서 빌드하세요. 전체 디버그 정보를 넣지 않으면 파일이 훨씬 작아집니다.</translation>
    </message>
    <message>
        <source>Make the real file readable (sudo chmod a+r FILE), and build again. For a whole CUDA folder, run sudo chmod -R a+rX /usr/local/cuda; never do that to a home or system folder.</source>
        <translation>실제 파일을 읽을 수 있게 하고(sudo chmod a+r FILE) 다시 빌드하세요. CUDA 폴더 전체에는 sudo chmod -R a+rX /usr/local/cuda를 실행하되, 홈 폴더나 시스템 폴더에는 절대 이렇게 하지 마세요.</translation>
    </message>
    <message>
        <source>Make a virtual environment and use its Python, or install with pip install --user.</source>
        <translation>가상 환경을 만들어 그 Python을 사용하거나, pip install --user로 설치하세요.</translation>
    </message>
    <message>
        <source>A file cannot be read or written: the disk or its file system is damaged, or it is a network or shared folder that failed.</source>
        <translation>파일을 읽거나 쓸 수 없습니다. 디스크나 파일 시스템이 손상되었거나, 네트워크 폴더 또는 공유 폴더에 장애가 생겼습니다.</translation>
    </message>
    <message>
        <source>The TLS certificate of a download server has expired, or this machine&apos;s clock or CA certificates are out of date.</source>
        <translation>다운로드 서버의 TLS 인증서가 만료되었거나, 이 컴퓨터의 시계가 맞지 않거나 CA 인증서가 오래되었습니다.</translation>
    </message>
    <message>
        <source>Check the date and update ca-certificates. If the server is at fault, download the archive from another mirror and supply it through --distdir, or change its URL in the workspace file.</source>
        <translation>날짜를 확인하고 ca-certificates를 업데이트하세요. 서버 문제라면 다른 미러에서 아카이브를 다운로드하여 --distdir로 제공하거나, 워크스페이스 파일에서 URL을 바꾸세요.</translation>
    </message>
    <message>
        <source>The Java that runs Bazel cannot make HTTPS connections: its certificate store is empty, or it lacks the ciphers that the server asks for.</source>
        <translation>Bazel을 실행하는 Java가 HTTPS 연결을 맺지 못합니다. 인증서 저장소가 비어 있거나 서버가 요구하는 암호화 방식이 없습니다.</translation>
    </message>
    <message>
        <source>The server&apos;s TLS certificate is not trusted. Usually a proxy or firewall re-signs HTTPS, or the CA certificates are missing or old (Bazel uses Java&apos;s, not the system&apos;s); at times the server itself is at fault.</source>
        <translation>서버의 TLS 인증서를 신뢰할 수 없습니다. 대개 프록시나 방화벽이 HTTPS를 다시 서명하거나 CA 인증서가 없거나 오래된 경우이며(Bazel은 시스템이 아닌 Java의 인증서를 사용합니다), 서버 자체의 문제일 때도 있습니다.</translation>
    </message>
    <message>
        <source>Update ca-certificates-java, import your network&apos;s CA with keytool, and start Bazel with --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts (the path on Debian and Ubuntu). Or download the archive by hand and supply it through --distdir, or change its URL in the workspace file.</source>
        <translation>ca-certificates-java를 업데이트하고, keytool로 사용 중인 네트워크의 CA를 가져온 뒤, --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts 옵션(Debian과 Ubuntu의 경로)으로 Bazel을 시작하세요. 또는 아카이브를 직접 다운로드하여 --distdir로 제공하거나, 워크스페이스 파일에서 URL을 바꾸세요.</translation>
    </message>
    <message>
        <source>Write the proxy in full in HTTP_PROXY and HTTPS_PROXY, as http://user:password@host:port, and run bazel shutdown. Or download the archives elsewhere and use --distdir.</source>
        <translation>HTTP_PROXY와 HTTPS_PROXY에 프록시를 http://user:password@host:port 형식으로 빠짐없이 적고 bazel shutdown을 실행하세요. 또는 다른 곳에서 아카이브를 다운로드하여 --distdir를 사용하세요.</translation>
    </message>
    <message>
        <source>Bazel cannot reach golang.org, from which gRPC&apos;s build rules fetch Go. Its list of versions has no checksum, so --distdir cannot supply it.</source>
        <translation>gRPC의 빌드 규칙이 Go를 가져오는 golang.org에 Bazel이 접속하지 못합니다. 그곳의 버전 목록에는 체크섬이 없어 --distdir로는 제공할 수 없습니다.</translation>
    </message>
    <message>
        <source>Set a proxy that reaches it (HTTPS_PROXY) and run bazel shutdown. Without a network, install Go and have go_register_toolchains use the version “host”, or copy Bazel&apos;s external folder from a machine that has fetched everything.</source>
        <translation>그곳에 접속할 수 있는 프록시를 설정하고(HTTPS_PROXY) bazel shutdown을 실행하세요. 네트워크가 없다면 Go를 설치하고 go_register_toolchains가 “host” 버전을 쓰게 하거나, 모든 것을 가져온 컴퓨터에서 Bazel의 external 폴더를 복사하세요.</translation>
    </message>
    <message>
        <source>Run the same command again: finished downloads are kept. If it keeps failing, check DNS, set HTTP_PROXY and HTTPS_PROXY and run bazel shutdown. Without a connection, fetch the dependency elsewhere and point the workspace file at your copy, or supply it through --distdir.</source>
        <translation>같은 명령을 다시 실행하세요. 완료된 다운로드는 유지됩니다. 계속 실패하면 DNS를 확인하고, HTTP_PROXY와 HTTPS_PROXY를 설정한 뒤 bazel shutdown을 실행하세요. 연결이 없다면 다른 곳에서 의존성을 가져와 워크스페이스 파일이 그 사본을 가리키게 하거나 --distdir로 제공하세요.</translation>
    </message>
    <message>
        <source>Update to the head of the release&apos;s branch or a newer release, or put another address of that archive in the workspace file (tensorflow/workspace*.bzl); a copy can also go in --distdir. If the address opens from another network, a proxy or firewall blocks it.</source>
        <translation>릴리스 브랜치의 최신 커밋이나 더 최신 릴리스로 업데이트하거나, 워크스페이스 파일(tensorflow/workspace*.bzl)에 그 아카이브의 다른 주소를 넣으세요. 사본을 --distdir에 두어도 됩니다. 다른 네트워크에서는 주소가 열린다면 프록시나 방화벽이 차단하고 있는 것입니다.</translation>
    </message>
    <message>
        <source>A git repository could not be cloned: the connection is unsteady or blocked, or the git client built into an old Bazel fails with this server or proxy.</source>
        <translation>git 저장소를 클론하지 못했습니다. 연결이 불안정하거나 차단되었거나, 오래된 Bazel에 내장된 git 클라이언트가 이 서버나 프록시에서 동작하지 않습니다.</translation>
    </message>
    <message>
        <source>Run the same command again, and check the proxy (HTTPS_PROXY). If git clone works by hand, point the workspace file at that clone (local_repository), or use a newer TensorFlow and Bazel, which download archives.</source>
        <translation>같은 명령을 다시 실행하고 프록시(HTTPS_PROXY)를 확인하세요. 직접 실행한 git clone이 된다면 워크스페이스 파일이 그 클론을 가리키게 하거나(local_repository), 아카이브를 다운로드하는 더 최신 TensorFlow와 Bazel을 사용하세요.</translation>
    </message>
    <message>
        <source>A dependency could not be downloaded: the connection is slow or blocked, or its server is down or refuses Bazel.</source>
        <translation>의존성을 다운로드하지 못했습니다. 연결이 느리거나 차단되었거나, 서버가 다운되었거나 Bazel을 거부합니다.</translation>
    </message>
    <message>
        <source>Run the same command again: finished downloads are kept. If it keeps failing, check the proxy (HTTPS_PROXY), or download the archive by hand and supply it through --distdir or another URL in the workspace file.</source>
        <translation>같은 명령을 다시 실행하세요. 완료된 다운로드는 유지됩니다. 계속 실패하면 프록시(HTTPS_PROXY)를 확인하거나, 아카이브를 직접 다운로드하여 --distdir 또는 워크스페이스 파일의 다른 URL로 제공하세요.</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, in an unchanged checkout with Unix line endings. Check that GNU patch is installed and can write to Bazel&apos;s folder.</source>
        <translation>릴리스 태그나 이후 커밋을, 수정하지 않았고 Unix 줄 끝 문자를 쓰는 체크아웃으로 사용하세요. GNU patch가 설치되어 있고 Bazel 폴더에 쓸 수 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>A patch does not fit the files that it is meant for: this revision updated a dependency without its patch, or the patch or its line endings were changed.</source>
        <translation>패치가 적용할 파일에 맞지 않습니다. 이 리비전이 패치는 그대로 둔 채 의존성만 업데이트했거나, 패치 또는 그 줄 끝 문자가 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, in an unchanged checkout with Unix line endings. Or update the patch, or remove it if the dependency already has the change.</source>
        <translation>릴리스 태그나 이후 커밋을, 수정하지 않았고 Unix 줄 끝 문자를 쓰는 체크아웃으로 사용하세요. 또는 패치를 업데이트하거나, 의존성에 그 변경이 이미 들어 있다면 패치를 제거하세요.</translation>
    </message>
    <message>
        <source>git, which the build runs to record the version, cannot read one of its configuration files.</source>
        <translation>빌드가 버전을 기록하려고 실행하는 git이 설정 파일 중 하나를 읽지 못합니다.</translation>
    </message>
    <message>
        <source>Correct or remove the setting that this line names, until git status works in the source folder.</source>
        <translation>소스 폴더에서 git status가 동작하도록 이 줄에 나온 설정을 고치거나 제거하세요.</translation>
    </message>
    <message>
        <source>Use the repository&apos;s https address, and remove any insteadOf rule in ~/.gitconfig that turns it into an SSH one. Otherwise check that it still exists, or set up your SSH key.</source>
        <translation>저장소의 https 주소를 사용하고, ~/.gitconfig에 이를 SSH 주소로 바꾸는 insteadOf 규칙이 있으면 제거하세요. 그 밖의 경우에는 저장소가 아직 있는지 확인하거나 SSH 키를 설정하세요.</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to Clang as the CUDA compiler. To keep Clang, leave --config=cuda out of the command.</source>
        <translation>./configure를 다시 실행하고 Clang을 CUDA 컴파일러로 쓸지 묻는 질문에 no로 답하세요. Clang을 계속 쓰려면 명령에서 --config=cuda를 빼세요.</translation>
    </message>
    <message>
        <source>Bazel 0.27 and later reject a rule written for older ones. It belongs to an older release, or is the rule that TensorFlow uses for the system&apos;s protobuf (TF_SYSTEM_LIBS).</source>
        <translation>Bazel 0.27 이상은 이전 버전용으로 작성된 규칙을 거부합니다. 오래된 릴리스의 규칙이거나, TensorFlow가 시스템 protobuf(TF_SYSTEM_LIBS)에 쓰는 규칙입니다.</translation>
    </message>
    <message>
        <source>Bazel rejects the source&apos;s build files. Most often this Bazel is newer or older than the one they were written for; otherwise they were edited, or this revision has a mistake.</source>
        <translation>Bazel이 소스의 빌드 파일을 거부합니다. 대개 이 Bazel이 빌드 파일이 전제한 버전보다 최신이거나 오래된 경우이며, 그렇지 않다면 파일이 수정되었거나 이 리비전에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>This Bazel no longer takes its memory limit in that form.</source>
        <translation>이 Bazel은 더 이상 그 형식으로 메모리 한도를 받지 않습니다.</translation>
    </message>
    <message>
        <source>Write --local_ram_resources=2048 and --local_cpu_resources=1 in its place, with your own numbers. From Bazel 7.1, write --local_resources=memory=2048 and --local_resources=cpu=1.</source>
        <translation>대신 --local_ram_resources=2048과 --local_cpu_resources=1을 원하는 숫자로 바꿔 쓰세요. Bazel 7.1부터는 --local_resources=memory=2048과 --local_resources=cpu=1을 쓰세요.</translation>
    </message>
    <message>
        <source>{option} is a startup option, which Bazel takes only before the command.</source>
        <translation>{option} 옵션은 시작 옵션이므로 Bazel은 명령 앞에 있을 때만 받아들입니다.</translation>
    </message>
    <message>
        <source>Write it before the word build, as in bazel --output_user_root=FOLDER build. In .bazelrc, its line starts with startup.</source>
        <translation>bazel --output_user_root=FOLDER build처럼 build 앞에 쓰세요. .bazelrc에서는 해당 줄을 startup으로 시작합니다.</translation>
    </message>
    <message>
        <source>{option} is an option of the build command, and was written before it.</source>
        <translation>{option} 옵션은 build 명령의 옵션인데 명령 앞에 쓰였습니다.</translation>
    </message>
    <message>
        <source>Write it after the word build: bazel build OPTIONS //package:target.</source>
        <translation>build 뒤에 쓰세요: bazel build OPTIONS //package:target.</translation>
    </message>
    <message>
        <source>{flag} is a flag for the compiler, but was given to Bazel itself.</source>
        <translation>{flag} 플래그는 컴파일러용인데 Bazel 자체에 전달되었습니다.</translation>
    </message>
    <message>
        <source>Write it as --copt={flag}, with one --copt for each flag and no space after the equals sign.</source>
        <translation>--copt={flag} 형식으로 쓰세요. 플래그마다 --copt를 하나씩 쓰고 등호 뒤에는 공백을 넣지 마세요.</translation>
    </message>
    <message>
        <source>Run ./configure in TensorFlow&apos;s top folder and build from there, or write -c opt in its place. If you did configure, add the line import %workspace%/.tf_configure.bazelrc to .bazelrc.</source>
        <translation>TensorFlow 최상위 폴더에서 ./configure를 실행하고 거기서 빌드하거나, 대신 -c opt를 쓰세요. 이미 configure를 실행했다면 .bazelrc에 import %workspace%/.tf_configure.bazelrc 줄을 추가하세요.</translation>
    </message>
    <message>
        <source>Bazel did not read the file that defines --config={name}. Up to TensorFlow 1.12 that is tools/bazel.rc, which Bazel 0.19 and later skip.</source>
        <translation>Bazel이 --config={name} 옵션을 정의하는 파일을 읽지 않았습니다. TensorFlow 1.12까지는 tools/bazel.rc가 그 파일인데, Bazel 0.19 이상은 이를 건너뜁니다.</translation>
    </message>
    <message>
        <source>Put the line import %workspace%/tools/bazel.rc at the top of .bazelrc, or use Bazel 0.18 or older. With a later release, build from the folder that holds TensorFlow&apos;s own .bazelrc.</source>
        <translation>.bazelrc 맨 위에 import %workspace%/tools/bazel.rc 줄을 넣거나 Bazel 0.18 이하를 사용하세요. 이후 릴리스에서는 TensorFlow 자체의 .bazelrc가 있는 폴더에서 빌드하세요.</translation>
    </message>
    <message>
        <source>configure offered to download Clang, but this release no longer has that feature.</source>
        <translation>configure가 Clang 다운로드를 제안했지만 이 릴리스에는 더 이상 그 기능이 없습니다.</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to downloading a fresh release of Clang (TF_DOWNLOAD_CLANG=0). Use an installed compiler.</source>
        <translation>./configure를 다시 실행하고 Clang의 새 릴리스를 다운로드할지 묻는 질문에 no로 답하세요(TF_DOWNLOAD_CLANG=0). 설치된 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>Do not download Clang</source>
        <translation>Clang 다운로드 안 함</translation>
    </message>
    <message>
        <source>Drop or correct the option: this release&apos;s .bazelrc lists the names that it has. Run ./configure first, and build from TensorFlow&apos;s top folder.</source>
        <translation>옵션을 빼거나 고치세요. 쓸 수 있는 이름은 이 릴리스의 .bazelrc에 나와 있습니다. 먼저 ./configure를 실행하고 TensorFlow 최상위 폴더에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Change to the folder that holds TensorFlow&apos;s WORKSPACE file and run the command there. An installed pip package has none: clone the source, and do not make an empty WORKSPACE.</source>
        <translation>TensorFlow의 WORKSPACE 파일이 있는 폴더로 이동하여 거기서 명령을 실행하세요. 설치된 pip 패키지에는 이 파일이 없으므로 소스를 클론하고, 빈 WORKSPACE를 만들지 마세요.</translation>
    </message>
    <message>
        <source>The target that builds the wheel has another name in this release.</source>
        <translation>이 릴리스에서는 wheel을 빌드하는 타깃의 이름이 다릅니다.</translation>
    </message>
    <message>
        <source>Build //tensorflow/tools/pip_package:wheel from 2.17, and //tensorflow/tools/pip_package:build_pip_package before.</source>
        <translation>2.17부터는 //tensorflow/tools/pip_package:wheel을, 그 전에는 //tensorflow/tools/pip_package:build_pip_package를 빌드하세요.</translation>
    </message>
    <message>
        <source>There is no package {package} where Bazel was started. Usually that is not the top of TensorFlow&apos;s source, but a subfolder, another project (such as tensorflow/models) or the installed pip package; otherwise the name is mistyped or has moved.</source>
        <translation>Bazel을 실행한 위치에 {package} 패키지가 없습니다. 대개 그 위치가 TensorFlow 소스의 최상위가 아니라 하위 폴더, 다른 프로젝트(tensorflow/models 등) 또는 설치된 pip 패키지인 경우이며, 그렇지 않다면 이름을 잘못 입력했거나 패키지가 옮겨졌습니다.</translation>
    </message>
    <message>
        <source>Clone tensorflow/tensorflow, run ./configure in its top folder and build there, with a target that starts with //tensorflow/. If you are there, check the name: tensorflow/ is not doubled, contrib/lite became lite in 1.13, and 2.0 has no contrib.</source>
        <translation>tensorflow/tensorflow를 클론하고, 최상위 폴더에서 ./configure를 실행한 뒤, 거기서 //tensorflow/로 시작하는 타깃을 빌드하세요. 이미 그 위치라면 이름을 확인하세요. tensorflow/는 두 번 쓰지 않으며, contrib/lite는 1.13에서 lite가 되었고, 2.0에는 contrib가 없습니다.</translation>
    </message>
    <message>
        <source>This source has no target {target}. The name is mistyped, belongs to another release or folder, or is that of a macro, which makes targets with other names.</source>
        <translation>이 소스에는 {target} 타깃이 없습니다. 이름을 잘못 입력했거나, 다른 릴리스나 폴더의 이름이거나, 다른 이름의 타깃을 만드는 매크로의 이름입니다.</translation>
    </message>
    <message>
        <source>Take the name that Bazel suggests, or list the real ones with bazel query {package}:all. TensorFlow&apos;s libraries are in //tensorflow, as in //tensorflow:libtensorflow_cc.so. A target that you added is named after the folder of its BUILD file.</source>
        <translation>Bazel이 제안하는 이름을 쓰거나 bazel query {package}:all로 실제 이름을 나열하세요. TensorFlow의 라이브러리는 //tensorflow:libtensorflow_cc.so처럼 //tensorflow에 있습니다. 직접 추가한 타깃의 이름은 그 BUILD 파일이 있는 폴더를 따릅니다.</translation>
    </message>
    <message>
        <source>This early Bazel (0.1) does not find its own tools: their folder, base_workspace, is not on its package path.</source>
        <translation>이 초기 Bazel(0.1)이 자체 도구를 찾지 못합니다. 도구가 있는 base_workspace 폴더가 패키지 경로에 없습니다.</translation>
    </message>
    <message>
        <source>Install Bazel again with its installer, which writes the --package_path lines to ~/.bazelrc, and build as the same user. Or add --package_path=%workspace%:FOLDER, with the path of base_workspace as FOLDER.</source>
        <translation>~/.bazelrc에 --package_path 줄을 써 주는 설치 프로그램으로 Bazel을 다시 설치하고, 같은 사용자로 빌드하세요. 또는 --package_path=%workspace%:FOLDER를 추가하되 FOLDER에는 base_workspace의 경로를 넣으세요.</translation>
    </message>
    <message>
        <source>A Java tool of the build (usually from rules_closure, for TensorBoard) is started with -client, which this processor&apos;s Java does not know.</source>
        <translation>빌드의 Java 도구(대개 TensorBoard용 rules_closure의 도구)가 -client 옵션으로 시작되는데, 이 프로세서용 Java는 이 옵션을 인식하지 못합니다.</translation>
    </message>
    <message>
        <source>Remove -client from rules_closure&apos;s BUILD files, or add the line -client IGNORE to the JDK&apos;s jvm.cfg (keep a copy of it). TensorFlow 1.3 and later do not build TensorBoard.</source>
        <translation>rules_closure의 BUILD 파일에서 -client를 제거하거나, JDK의 jvm.cfg에 -client IGNORE 줄을 추가하세요(사본을 보관해 두세요). TensorFlow 1.3 이상은 TensorBoard를 빌드하지 않습니다.</translation>
    </message>
    <message>
        <source>Give that id an entry in /etc/passwd (useradd, or mount the host&apos;s file into the container). Or set USER and HOME, and pass them on with --action_env=USER --action_env=HOME.</source>
        <translation>/etc/passwd에 그 ID의 항목을 만드세요(useradd를 쓰거나 호스트의 파일을 컨테이너에 마운트). 또는 USER와 HOME을 설정하고 --action_env=USER --action_env=HOME으로 전달하세요.</translation>
    </message>
    <message>
        <source>Add srcs_version = &quot;PY2AND3&quot; to that target in the BUILD file that the error names, or update to a later revision and its Bazel version.</source>
        <translation>오류에 나온 BUILD 파일의 해당 타깃에 srcs_version = &quot;PY2AND3&quot;을 추가하거나, 이후 리비전과 그에 맞는 Bazel 버전으로 업데이트하세요.</translation>
    </message>
    <message>
        <source>In third_party/nccl/build_defs.bzl.tpl, change output.append(outputs) to outputs.append(output). Or use CUDA 11.2, or a later TensorFlow; with one GPU, --config=nonccl also avoids it.</source>
        <translation>third_party/nccl/build_defs.bzl.tpl에서 output.append(outputs)를 outputs.append(output)으로 바꾸세요. 또는 CUDA 11.2를 쓰거나 이후 TensorFlow 릴리스를 사용하세요. GPU가 하나라면 --config=nonccl로도 피할 수 있습니다.</translation>
    </message>
    <message>
        <source>This release&apos;s build rules have a mistake that shows only when Clang compiles the CUDA code.</source>
        <translation>이 릴리스의 빌드 규칙에 Clang으로 CUDA 코드를 컴파일할 때만 드러나는 오류가 있습니다.</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to Clang as the CUDA compiler, or use a later release.</source>
        <translation>./configure를 다시 실행하고 Clang을 CUDA 컴파일러로 쓸지 묻는 질문에 no로 답하거나, 이후 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Compile CUDA with nvcc</source>
        <translation>nvcc로 CUDA 컴파일</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or add a load() line for {name} at the top of that file.</source>
        <translation>브랜치의 최신 커밋이나 릴리스 태그로 업데이트하거나, 그 파일 맨 위에 {name}용 load() 줄을 추가하세요.</translation>
    </message>
    <message>
        <source>A cross-compiler&apos;s toolchain is described in the old CROSSTOOL form, which this Bazel no longer reads.</source>
        <translation>크로스 컴파일러의 툴체인이 예전 CROSSTOOL 형식으로 기술되어 있는데, 이 Bazel은 더 이상 이 형식을 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Give its cc_toolchain rule a toolchain_config written in Starlark, or cross-compile with a toolchain that the release has, such as --config=elinux_aarch64.</source>
        <translation>해당 cc_toolchain 규칙에 Starlark로 작성한 toolchain_config를 지정하거나, --config=elinux_aarch64처럼 릴리스에 포함된 툴체인으로 크로스 컴파일하세요.</translation>
    </message>
    <message>
        <source>Set GCC_HOST_COMPILER_PREFIX to the folder that holds ld, and undo any patch that empties linker_bin_path in third_party/gpus/cuda_configure.bzl. Then configure again.</source>
        <translation>GCC_HOST_COMPILER_PREFIX를 ld가 있는 폴더로 설정하고, third_party/gpus/cuda_configure.bzl의 linker_bin_path를 비우는 패치가 있으면 되돌리세요. 그런 다음 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Leave that target out (as in bazel build -- //tensorflow/... -//PACKAGE/...), or turn off the feature that needs it, and check --cpu and --config. Otherwise add a //conditions:default branch to that select(), or use a later revision.</source>
        <translation>그 타깃을 빼거나(예: bazel build -- //tensorflow/... -//PACKAGE/...) 그 타깃이 필요한 기능을 끄고, --cpu와 --config를 확인하세요. 아니면 그 select()에 //conditions:default 분기를 추가하거나 이후 리비전을 사용하세요.</translation>
    </message>
    <message>
        <source>A target lists one dependency twice: two features that both add it are on, such as CUDA and ROCm, or this revision has a mistake, or was written for another Bazel.</source>
        <translation>타깃에 같은 의존성이 두 번 나열되어 있습니다. CUDA와 ROCm처럼 그 의존성을 추가하는 두 기능이 함께 켜져 있거나, 이 리비전에 오류가 있거나, 이 리비전이 다른 Bazel용으로 작성되었습니다.</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or remove that line from tensorflow/tools/pip_package/BUILD. Run bazel clean --expunge, in case the download was incomplete.</source>
        <translation>브랜치의 최신 커밋이나 릴리스 태그로 업데이트하거나, tensorflow/tools/pip_package/BUILD에서 그 줄을 제거하세요. 다운로드가 불완전했을 수도 있으니 bazel clean --expunge를 실행하세요.</translation>
    </message>
    <message>
        <source>A build file is not valid: an edit or a merge broke it, or a web page was saved in its place.</source>
        <translation>빌드 파일이 올바르지 않습니다. 수정이나 병합으로 깨졌거나, 그 자리에 웹 페이지가 저장되었습니다.</translation>
    </message>
    <message>
        <source>Correct the line that the error names, or restore the file with git checkout -- FILE, which discards your edits to it.</source>
        <translation>오류에 나온 줄을 고치거나 git checkout -- FILE로 파일을 복원하세요. 복원하면 그 파일에서 수정한 내용은 사라집니다.</translation>
    </message>
    <message>
        <source>A folder that the workspace takes code from is missing, empty or out of date: a git submodule was not fetched or updated, or its path is wrong.</source>
        <translation>워크스페이스가 코드를 가져오는 폴더가 없거나 비어 있거나 오래되었습니다. git 서브모듈을 가져오지 않았거나 업데이트하지 않았거나, 경로가 잘못되었습니다.</translation>
    </message>
    <message>
        <source>A system library (TF_SYSTEM_LIBS) needs the folder {name}, which TensorFlow&apos;s own bazelrc defines. Bazel did not read that file: another project embeds TensorFlow, or this Bazel is too new for the release.</source>
        <translation>시스템 라이브러리(TF_SYSTEM_LIBS)에는 TensorFlow 자체의 bazelrc가 정의하는 {name} 폴더가 필요한데, Bazel이 그 파일을 읽지 않았습니다. 다른 프로젝트에 TensorFlow가 포함되어 있거나, 이 Bazel이 릴리스에 비해 너무 최신입니다.</translation>
    </message>
    <message>
        <source>Add --define={name}=FOLDER (by default /usr for PREFIX, /usr/lib for LIBDIR and /usr/include for the others), or leave TF_SYSTEM_LIBS empty.</source>
        <translation>--define={name}=FOLDER를 추가하거나(기본값은 PREFIX가 /usr, LIBDIR가 /usr/lib, 나머지는 /usr/include), TF_SYSTEM_LIBS를 비워 두세요.</translation>
    </message>
    <message>
        <source>This source is from before TensorFlow 0.11, and describes its CUDA toolchain in a form that this Bazel no longer takes.</source>
        <translation>이 소스는 TensorFlow 0.11보다 오래된 것으로, 이 Bazel이 더 이상 받지 않는 형식으로 CUDA 툴체인을 기술합니다.</translation>
    </message>
    <message>
        <source>Bazel&apos;s output folder lies inside the source tree, so its link back to the source loops. This happens when HOME or TEST_TMPDIR points there.</source>
        <translation>Bazel의 출력 폴더가 소스 트리 안에 있어 소스를 다시 가리키는 링크가 순환합니다. HOME이나 TEST_TMPDIR가 그곳을 가리킬 때 발생합니다.</translation>
    </message>
    <message>
        <source>Put the output outside the source: bazel --output_user_root=FOLDER build, or change that variable.</source>
        <translation>출력을 소스 밖에 두세요. bazel --output_user_root=FOLDER build를 쓰거나 그 변수를 바꾸면 됩니다.</translation>
    </message>
    <message>
        <source>Move them out of the tree (git status --ignored lists them; run it in submodules too), or start from a fresh clone. Then run bazel clean --expunge.</source>
        <translation>그 파일들을 트리 밖으로 옮기거나(git status --ignored로 나열할 수 있으며, 서브모듈에서도 실행하세요) 새로 클론하여 시작하세요. 그런 다음 bazel clean --expunge를 실행하세요.</translation>
    </message>
    <message>
        <source>Build without the override. If you need it, override llvm-raw, not llvm-project, with the commit that third_party/llvm/workspace.bzl names.</source>
        <translation>재정의 없이 빌드하세요. 재정의가 필요하다면 llvm-project가 아닌 llvm-raw를 third_party/llvm/workspace.bzl에 지정된 커밋으로 재정의하세요.</translation>
    </message>
    <message>
        <source>Downloads are turned off (--nofetch or --fetch=false), and a dependency was not fetched before, or was fetched with another path, configuration or environment.</source>
        <translation>다운로드가 꺼져 있는데(--nofetch 또는 --fetch=false), 의존성을 미리 가져오지 않았거나 다른 경로, 구성 또는 환경으로 가져왔습니다.</translation>
    </message>
    <message>
        <source>Run the same build once with a network, with the same folder, options and answers. Or put the archives in a folder, name it with --distdir, and leave out the option that turns downloads off.</source>
        <translation>네트워크에 연결된 상태에서 같은 폴더, 옵션, 답변으로 같은 빌드를 한 번 실행하세요. 또는 아카이브를 한 폴더에 넣어 --distdir로 지정하고, 다운로드를 끄는 그 옵션은 빼세요.</translation>
    </message>
    <message>
        <source>Build again with --experimental_scale_timeouts=10, and keep Bazel&apos;s output on a fast local disk.</source>
        <translation>--experimental_scale_timeouts=10으로 다시 빌드하고, Bazel 출력은 빠른 로컬 디스크에 두세요.</translation>
    </message>
    <message>
        <source>The installed {library} is damaged: its download or copy was cut short, or a link to it became a plain file.</source>
        <translation>설치된 {library} 라이브러리가 손상되었습니다. 다운로드나 복사가 도중에 끊겼거나, 이를 가리키는 링크가 일반 파일이 되었습니다.</translation>
    </message>
    <message>
        <source>Download and install that library again, copying with cp -P to keep its links. Then run bazel clean --expunge and configure again.</source>
        <translation>그 라이브러리를 다시 다운로드하여 설치하되, 링크가 유지되도록 cp -P로 복사하세요. 그런 다음 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Run ./configure again and give it the folder of a complete installation, or answer no to that feature. For MKL, let configure download it.</source>
        <translation>./configure를 다시 실행하여 완전하게 설치된 폴더를 지정하거나, 그 기능에 no로 답하세요. MKL은 configure가 다운로드하게 하세요.</translation>
    </message>
    <message>
        <source>Clone the source again with Linux&apos;s git, into your Linux home folder, and configure and build there.</source>
        <translation>Linux의 git으로 Linux 홈 폴더에 소스를 다시 클론하고, 거기서 configure와 빌드를 실행하세요.</translation>
    </message>
    <message>
        <source>A build file lists a file that is not there: the checkout is incomplete or has changed since configure, this revision has a mistake, or the target is not meant to be built with these options.</source>
        <translation>빌드 파일에 존재하지 않는 파일이 나열되어 있습니다. 체크아웃이 불완전하거나 configure 이후에 바뀌었거나, 이 리비전에 오류가 있거나, 이 옵션으로 빌드하도록 만든 타깃이 아닙니다.</translation>
    </message>
    <message>
        <source>Restore the file (git status shows deleted ones), run bazel clean --expunge and configure again. If it recurs, use a release tag, and build a documented target such as the pip package, not a pattern that ends in three dots.</source>
        <translation>파일을 복원하고(삭제된 파일은 git status에 표시됩니다), bazel clean --expunge 후 configure를 다시 실행하세요. 다시 발생하면 릴리스 태그를 사용하고, 점 세 개로 끝나는 패턴 대신 pip 패키지처럼 문서에 나온 타깃을 빌드하세요.</translation>
    </message>
    <message>
        <source>Check the file that this line names, then run bazel clean --expunge and configure again. If it recurs, leave out --spawn_strategy=sandboxed, or use a fresh checkout of a release tag.</source>
        <translation>이 줄에 나온 파일을 확인한 다음, bazel clean --expunge 후 configure를 다시 실행하세요. 다시 발생하면 --spawn_strategy=sandboxed를 빼거나 릴리스 태그를 새로 체크아웃하여 사용하세요.</translation>
    </message>
    <message>
        <source>The record of the current git branch is missing or out of date: the branch changed since configure, or git has packed its references.</source>
        <translation>현재 git 브랜치의 기록이 없거나 오래되었습니다. configure 이후에 브랜치가 바뀌었거나, git이 참조를 패킹했습니다.</translation>
    </message>
    <message>
        <source>A link to Python&apos;s folders in util/python is missing or leads nowhere: configure has not run, or was given a folder that does not exist.</source>
        <translation>util/python에서 Python 폴더를 가리키는 링크가 없거나 끊어져 있습니다. configure를 실행하지 않았거나, configure에 존재하지 않는 폴더를 지정했습니다.</translation>
    </message>
    <message>
        <source>Run ./configure with a Python that has its headers and NumPy, and a library path that exists. Check with ls -lL util/python that each link leads somewhere.</source>
        <translation>헤더와 NumPy를 갖춘 Python과 실제로 있는 라이브러리 경로로 ./configure를 실행하세요. ls -lL util/python으로 끊어진 링크가 없는지 확인하세요.</translation>
    </message>
    <message>
        <source>The source has not been configured for this kind of build, or Bazel no longer has configure&apos;s answers.</source>
        <translation>소스가 이런 종류의 빌드에 맞게 구성되지 않았거나, Bazel에 configure의 답변이 더 이상 남아 있지 않습니다.</translation>
    </message>
    <message>
        <source>Run ./configure in TensorFlow&apos;s folder, with CUDA turned on if you build with --config=cuda. If you did, or another project embeds TensorFlow, export the answers (such as TF_NEED_CUDA=1), run bazel clean --expunge, and configure and build in that same shell.</source>
        <translation>TensorFlow 폴더에서 ./configure를 실행하고, --config=cuda로 빌드한다면 CUDA를 켜세요. 이미 그렇게 했거나 다른 프로젝트에 TensorFlow가 포함되어 있다면 답변(TF_NEED_CUDA=1 등)을 export하고, bazel clean --expunge 후 같은 셸에서 configure와 빌드를 실행하세요.</translation>
    </message>
    <message>
        <source>Bazel does not start. Most often the exact version that the source&apos;s .bazelversion names is not installed; otherwise its Java or its output folder is unusable.</source>
        <translation>Bazel이 시작되지 않습니다. 대개 소스의 .bazelversion에 지정된 바로 그 버전이 설치되어 있지 않은 경우이며, 그렇지 않다면 Bazel의 Java나 출력 폴더를 사용할 수 없는 것입니다.</translation>
    </message>
    <message>
        <source>Install that version, or Bazelisk, which fetches it. If you have it, run bazel version in the source folder to see the reason, and keep Bazel&apos;s output on a local disk.</source>
        <translation>그 버전을 설치하거나, 그 버전을 가져와 주는 Bazelisk를 설치하세요. 이미 있다면 소스 폴더에서 bazel version을 실행하여 원인을 확인하고, Bazel 출력은 로컬 디스크에 두세요.</translation>
    </message>
    <message>
        <source>Bazel itself crashed, which can hide an ordinary error.</source>
        <translation>Bazel 자체가 비정상 종료되었으며, 이 때문에 일반적인 오류가 가려질 수 있습니다.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, and configure again with the compiler&apos;s real path (readlink -f) in CC and GCC_HOST_COMPILER_PATH, or with another compiler. If it recurs, add the listed folders as cxx_builtin_include_directory entries of the toolchain; for CUDA it is in third_party/gpus/crosstool.</source>
        <translation>bazel clean --expunge 후, CC와 GCC_HOST_COMPILER_PATH에 컴파일러의 실제 경로(readlink -f)를 넣거나 다른 컴파일러를 써서 configure를 다시 실행하세요. 다시 발생하면 나열된 폴더를 툴체인의 cxx_builtin_include_directory 항목으로 추가하세요. CUDA 툴체인은 third_party/gpus/crosstool에 있습니다.</translation>
    </message>
    <message>
        <source>A compiler flag names the include folder {folder}, and Bazel refuses folders outside its workspace and toolchain.</source>
        <translation>컴파일러 플래그에 include 폴더로 {folder} 경로가 지정되어 있는데, Bazel은 워크스페이스와 툴체인 밖의 폴더를 거부합니다.</translation>
    </message>
    <message>
        <source>Take that -I or -isystem flag out of --copt, configure&apos;s optimisation flags or the BUILD file. If the folder is needed, add it to the toolchain&apos;s cxx_builtin_include_directory list, or wrap it in a new_local_repository.</source>
        <translation>--copt, configure의 최적화 플래그 또는 BUILD 파일에서 그 -I나 -isystem 플래그를 빼세요. 그 폴더가 필요하다면 툴체인의 cxx_builtin_include_directory 목록에 추가하거나 new_local_repository로 감싸세요.</translation>
    </message>
    <message>
        <source>With a sanitizer on, Clang reads its own list of exceptions, from a folder that Bazel&apos;s toolchain does not list.</source>
        <translation>새니타이저가 켜져 있으면 Clang이 자체 예외 목록을 읽는데, 그 폴더가 Bazel 툴체인의 목록에 없습니다.</translation>
    </message>
    <message>
        <source>Add --copt=-fno-sanitize-{list}.</source>
        <translation>--copt=-fno-sanitize-{list} 옵션을 추가하세요.</translation>
    </message>
    <message>
        <source>Leave that list out</source>
        <translation>해당 목록 제외</translation>
    </message>
    <message>
        <source>Python&apos;s include folder holds a second set of NumPy&apos;s headers, which the compiler finds before those that Bazel declared.</source>
        <translation>Python의 include 폴더에 NumPy 헤더가 한 벌 더 있어, 컴파일러가 Bazel이 선언한 헤더보다 이것을 먼저 찾습니다.</translation>
    </message>
    <message>
        <source>Use a Python with no numpy in its include folder, such as conda&apos;s. Or remove that link (such as /usr/include/python3.8/numpy) if you made it; if the package python3-numpy did, uninstall the package, unless other programs need it, and install NumPy with pip. Then run bazel clean --expunge and configure again.</source>
        <translation>conda의 Python처럼 include 폴더에 numpy가 없는 Python을 사용하세요. 또는 그 링크(/usr/include/python3.8/numpy 등)를 직접 만들었다면 제거하세요. python3-numpy 패키지가 만든 것이라면 다른 프로그램에 필요하지 않은 경우에 한해 그 패키지를 제거하고 pip로 NumPy를 설치하세요. 그런 다음 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The compiler read Python&apos;s or NumPy&apos;s headers from their installed folder, not from the copy that Bazel declared.</source>
        <translation>컴파일러가 Python이나 NumPy의 헤더를 Bazel이 선언한 사본이 아닌 설치 폴더에서 읽었습니다.</translation>
    </message>
    <message>
        <source>Set ROCM_PATH to the real folder, such as /opt/rocm-5.6.0, run bazel clean --expunge and configure again. If it recurs, add the listed include folders in third_party/gpus/rocm_configure.bzl, or use the ROCm that the release was made for.</source>
        <translation>ROCM_PATH를 /opt/rocm-5.6.0 같은 실제 폴더로 설정하고, bazel clean --expunge 후 configure를 다시 실행하세요. 다시 발생하면 나열된 include 폴더를 third_party/gpus/rocm_configure.bzl에 추가하거나, 릴리스에 맞는 ROCm을 사용하세요.</translation>
    </message>
    <message>
        <source>Unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH, or build in a container that lacks that library, and run bazel clean --expunge. If you chose it with TF_SYSTEM_LIBS, set PREFIX to where it is installed.</source>
        <translation>CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH 설정을 해제하거나 그 라이브러리가 없는 컨테이너에서 빌드하고, bazel clean --expunge를 실행하세요. TF_SYSTEM_LIBS로 그 라이브러리를 선택했다면 PREFIX를 설치 위치로 설정하세요.</translation>
    </message>
    <message>
        <source>GCC replaced the path of a bundled header with its shorter real path, which Bazel does not recognise. This happens when Bazel&apos;s output folder has a short path.</source>
        <translation>GCC가 내장 헤더의 경로를 더 짧은 실제 경로로 바꾸었는데, Bazel은 이 경로를 인식하지 못합니다. Bazel 출력 폴더의 경로가 짧을 때 발생합니다.</translation>
    </message>
    <message>
        <source>A dependency&apos;s config.guess script is older than this processor family, and does not recognise it.</source>
        <translation>의존성의 config.guess 스크립트가 이 프로세서 계열보다 오래되어 이를 인식하지 못합니다.</translation>
    </message>
    <message>
        <source>Replace config.guess and config.sub in that dependency with current copies (/usr/share/misc, or automake&apos;s folder), or use a later release.</source>
        <translation>그 의존성의 config.guess와 config.sub를 최신 사본(/usr/share/misc 또는 automake 폴더)으로 교체하거나, 이후 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>A helper program of XLA&apos;s ahead-of-time tests has no entry for this processor.</source>
        <translation>XLA의 사전(AOT) 컴파일 테스트용 보조 프로그램에 이 프로세서의 항목이 없습니다.</translation>
    </message>
    <message>
        <source>Leave that test out, as the wheel does not need it. Or add the processor to the file that this line names, or use a later revision.</source>
        <translation>wheel에는 필요 없으므로 그 테스트를 빼세요. 또는 이 줄에 나온 파일에 프로세서를 추가하거나 이후 리비전을 사용하세요.</translation>
    </message>
    <message>
        <source>To cross-compile, use a configuration that brings a toolchain, such as --config=elinux_aarch64; otherwise leave --cpu out. If this machine is {cpu}, install a Bazel and JDK built for it and run bazel clean --expunge, or correct the name in the BUILD file that this line names.</source>
        <translation>크로스 컴파일하려면 --config=elinux_aarch64처럼 툴체인이 포함된 구성을 사용하고, 그렇지 않으면 --cpu를 빼세요. 이 컴퓨터가 {cpu} 아키텍처라면 그에 맞게 빌드된 Bazel과 JDK를 설치하고 bazel clean --expunge를 실행하거나, 이 줄에 나온 BUILD 파일에서 이름을 고치세요.</translation>
    </message>
    <message>
        <source>The Android SDK or NDK is missing, was not given to configure, or is of a version that this release cannot use.</source>
        <translation>Android SDK나 NDK가 없거나, configure에 지정되지 않았거나, 이 릴리스에서 쓸 수 없는 버전입니다.</translation>
    </message>
    <message>
        <source>Install the SDK and NDK versions that the release documents. Run ./configure, answer yes to setting up the workspace for Android, and give their paths.</source>
        <translation>릴리스 문서에 나온 버전의 SDK와 NDK를 설치하세요. ./configure를 실행하여 Android용 워크스페이스를 설정할지 묻는 질문에 yes로 답하고 각 경로를 지정하세요.</translation>
    </message>
    <message>
        <source>Remove what causes the warning, or hide it with --repo_env=PYTHONWARNINGS=ignore. If it is about distutils, use Python 3.9 or older, or a newer TensorFlow.</source>
        <translation>경고의 원인을 없애거나 --repo_env=PYTHONWARNINGS=ignore로 숨기세요. distutils에 관한 경고라면 Python 3.9 이하나 더 최신 TensorFlow를 사용하세요.</translation>
    </message>
    <message>
        <source>The Python given to configure is not there: the path is mistyped, starts with two slashes, names a folder, or belongs to an environment that is gone.</source>
        <translation>configure에 지정한 Python이 없습니다. 경로를 잘못 입력했거나, 경로가 슬래시 두 개로 시작하거나, 폴더를 가리키거나, 없어진 환경의 경로입니다.</translation>
    </message>
    <message>
        <source>Write the full path of a Python that works without any variables, such as /usr/bin/python3, into the first line of crosstool_wrapper_driver_is_not_gcc.tpl (in third_party/gpus/crosstool/clang/bin). Take pyenv&apos;s shims off PATH, and configure again.</source>
        <translation>/usr/bin/python3처럼 환경 변수 없이도 동작하는 Python의 전체 경로를 crosstool_wrapper_driver_is_not_gcc.tpl(third_party/gpus/crosstool/clang/bin에 있음)의 첫 줄에 쓰세요. PATH에서 pyenv의 shim을 빼고 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>A build script runs a python command that is not on its PATH. Many systems have only python3, and some steps run with no PATH at all.</source>
        <translation>빌드 스크립트가 자신의 PATH에 없는 python 명령을 실행합니다. python3만 있는 시스템이 많고, 일부 단계는 PATH가 아예 없는 상태로 실행됩니다.</translation>
    </message>
    <message>
        <source>Install the command that this line names (for python, the package python-is-python3), or use a virtual environment, which has python. If the command exists, add --action_env=PATH, or write its full path into the script&apos;s first line. Check PYTHON_BIN_PATH too.</source>
        <translation>이 줄에 나온 명령을 설치하거나(python이라면 python-is-python3 패키지), python이 들어 있는 가상 환경을 사용하세요. 명령이 이미 있다면 --action_env=PATH를 추가하거나 스크립트 첫 줄에 전체 경로를 쓰세요. PYTHON_BIN_PATH도 확인하세요.</translation>
    </message>
    <message>
        <source>The ARM build took the headers of Python {version}, whose armhf part is not installed. Usually that is not the Python that the build image was made for.</source>
        <translation>ARM 빌드가 Python {version} 헤더를 사용했는데, 그 armhf 부분이 설치되어 있지 않습니다. 대개 빌드 이미지가 전제한 Python과 다른 경우입니다.</translation>
    </message>
    <message>
        <source>Tell the build which Python the image has. For PI-PYTHON37, set CI_DOCKER_EXTRA_PARAMS=&apos;-e CI_BUILD_PYTHON=python3.7 -e CROSSTOOL_PYTHON_INCLUDE_PATH=/usr/include/python3.7&apos;, written after any sudo. If you do want {version}, install libpython{version}-dev:armhf where the build runs.</source>
        <translation>이미지에 어떤 Python이 있는지 빌드에 알려 주세요. PI-PYTHON37에서는 CI_DOCKER_EXTRA_PARAMS=&apos;-e CI_BUILD_PYTHON=python3.7 -e CROSSTOOL_PYTHON_INCLUDE_PATH=/usr/include/python3.7&apos;을 설정하되, sudo를 쓴다면 그 뒤에 적으세요. 정말 {version} 버전을 원한다면 빌드가 실행되는 곳에 libpython{version}-dev:armhf를 설치하세요.</translation>
    </message>
    <message>
        <source>The compiler cannot find Python&apos;s pyconfig.h for the target processor. Debian and Ubuntu keep one for each architecture, in a folder that a cross compiler or a compiler outside /usr does not search.</source>
        <translation>컴파일러가 대상 프로세서용 Python pyconfig.h를 찾지 못합니다. Debian과 Ubuntu는 이 파일을 아키텍처마다 따로 두는데, 크로스 컴파일러나 /usr 밖의 컴파일러는 그 폴더를 탐색하지 않습니다.</translation>
    </message>
    <message>
        <source>When cross-compiling, install the target&apos;s package for this Python version (dpkg --add-architecture arm64, then libpython3-dev:arm64), and check that the build uses the Python that you meant. Otherwise install python3-dev and add /usr/include to the compiler&apos;s include folders.</source>
        <translation>크로스 컴파일한다면 이 Python 버전의 대상 아키텍처용 패키지를 설치하고(dpkg --add-architecture arm64 후 libpython3-dev:arm64), 빌드가 의도한 Python을 쓰는지 확인하세요. 그렇지 않으면 python3-dev를 설치하고 컴파일러의 include 폴더에 /usr/include를 추가하세요.</translation>
    </message>
    <message>
        <source>Install python3-dev or python3-devel for the same Python version (python-dev for Python 2). For a Python in a folder of its own, give ./configure its full path; Bazel does not pass CPLUS_INCLUDE_PATH on by default. Then run bazel clean --expunge and configure again.</source>
        <translation>같은 Python 버전의 python3-dev나 python3-devel을 설치하세요(Python 2는 python-dev). 별도의 폴더에 있는 Python이라면 ./configure에 전체 경로를 지정하세요. Bazel은 기본적으로 CPLUS_INCLUDE_PATH를 전달하지 않습니다. 그런 다음 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Python cannot load its own standard library: it was built without that module or moved, or PYTHONHOME or PYTHONPATH points at another version.</source>
        <translation>Python이 자체 표준 라이브러리를 로드하지 못합니다. 그 모듈 없이 빌드되었거나 위치가 옮겨졌거나, PYTHONHOME 또는 PYTHONPATH가 다른 버전을 가리킵니다.</translation>
    </message>
    <message>
        <source>Configure again with a complete Python; if you compiled it, install that module&apos;s library (libffi-dev for _ctypes) and compile it again. Unset PYTHONHOME and PYTHONPATH and run bazel shutdown.</source>
        <translation>완전한 Python으로 configure를 다시 실행하세요. 직접 컴파일한 Python이라면 그 모듈에 필요한 라이브러리(_ctypes는 libffi-dev)를 설치하고 다시 컴파일하세요. PYTHONHOME과 PYTHONPATH 설정을 해제하고 bazel shutdown을 실행하세요.</translation>
    </message>
    <message>
        <source>Python 3.7 made async a keyword, and this release or a package that it bundles (astor) still uses it as a name.</source>
        <translation>Python 3.7에서 async가 키워드가 되었는데, 이 릴리스나 내장 패키지(astor)가 여전히 이를 이름으로 사용합니다.</translation>
    </message>
    <message>
        <source>Configure again with Python 3.6, or build TensorFlow 1.13.1 or later.</source>
        <translation>Python 3.6으로 configure를 다시 실행하거나 TensorFlow 1.13.1 이상을 빌드하세요.</translation>
    </message>
    <message>
        <source>Configure again with a newer Python that the release supports, put it first on PATH as python, and add --action_env=PATH. If a step still runs the old one, write the new path into that script&apos;s first line.</source>
        <translation>릴리스가 지원하는 더 최신 Python으로 configure를 다시 실행하고, 그 Python을 python이라는 이름으로 PATH 맨 앞에 두고, --action_env=PATH를 추가하세요. 그래도 이전 Python을 실행하는 단계가 있으면 그 스크립트의 첫 줄에 새 경로를 쓰세요.</translation>
    </message>
    <message>
        <source>A script is run by a Python version that it was not written for, often by a Python 2 named python. On a development branch, the script itself may be broken.</source>
        <translation>스크립트가 작성 당시 전제하지 않은 Python 버전으로 실행됩니다. python이라는 이름의 Python 2인 경우가 많습니다. 개발 브랜치에서는 스크립트 자체에 오류가 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Make both PYTHON_BIN_PATH and python on PATH a version that the release supports, and configure again. If they are, use a release tag or a later commit.</source>
        <translation>PYTHON_BIN_PATH와 PATH의 python을 모두 릴리스가 지원하는 버전으로 맞추고 configure를 다시 실행하세요. 이미 그렇다면 릴리스 태그나 이후 커밋을 사용하세요.</translation>
    </message>
    <message>
        <source>Install numpy into that interpreter or a virtual environment, and give ./configure that Python. If you rely on PYTHONPATH, add --action_env=PYTHONPATH and, before Bazel 6, --distinct_host_configuration=false so that it reaches the build&apos;s own tools.</source>
        <translation>그 인터프리터나 가상 환경에 numpy를 설치하고 ./configure에 그 Python을 지정하세요. PYTHONPATH에 의존한다면 --action_env=PYTHONPATH를 추가하고, Bazel 6 미만에서는 빌드 자체의 도구에도 전달되도록 --distinct_host_configuration=false도 추가하세요.</translation>
    </message>
    <message>
        <source>Install numpy for the build&apos;s Python, run bazel clean --expunge and configure again with that Python. As a last resort, link the numpy folder under numpy.get_include() into Python&apos;s include folder; remove the link afterwards, as it can break other builds.</source>
        <translation>빌드용 Python에 numpy를 설치하고, bazel clean --expunge 후 그 Python으로 configure를 다시 실행하세요. 최후의 수단으로 numpy.get_include() 아래에 있는 numpy 폴더의 링크를 Python의 include 폴더에 만드세요. 이 링크는 다른 빌드를 망가뜨릴 수 있으므로 나중에 제거하세요.</translation>
    </message>
    <message>
        <source>The Python that the build uses cannot import NumPy: it is not installed there, or is broken.</source>
        <translation>빌드가 사용하는 Python이 NumPy를 import하지 못합니다. 그 Python에 설치되어 있지 않거나 손상되었습니다.</translation>
    </message>
    <message>
        <source>Install numpy with that interpreter (python -m pip install numpy), check that importing it prints nothing, and configure again.</source>
        <translation>그 인터프리터로 numpy를 설치하고(python -m pip install numpy), import할 때 아무것도 출력되지 않는지 확인한 뒤 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The code that adds bfloat16 to NumPy does not compile. Up to TensorFlow 2.3 that happens with NumPy 1.19 or later.</source>
        <translation>NumPy에 bfloat16을 추가하는 코드가 컴파일되지 않습니다. TensorFlow 2.3까지는 NumPy 1.19 이상에서 이 문제가 발생합니다.</translation>
    </message>
    <message>
        <source>The NumPy that the build found is older than the code needs. Often it is the system&apos;s old copy.</source>
        <translation>빌드가 찾은 NumPy가 코드에 필요한 버전보다 오래되었습니다. 시스템의 오래된 사본인 경우가 많습니다.</translation>
    </message>
    <message>
        <source>The installed keras_preprocessing or keras_applications is too old for this release.</source>
        <translation>설치된 keras_preprocessing이나 keras_applications가 이 릴리스에 비해 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Run pip install -U --no-deps keras_applications keras_preprocessing with the interpreter given to ./configure, and build again.</source>
        <translation>./configure에 지정한 인터프리터로 pip install -U --no-deps keras_applications keras_preprocessing을 실행하고 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Install tf-nightly to build their master branch, or check out the branch that matches the installed TensorFlow.</source>
        <translation>master 브랜치를 빌드하려면 tf-nightly를 설치하세요. 또는 설치된 TensorFlow에 맞는 브랜치를 체크아웃하세요.</translation>
    </message>
    <message>
        <source>This target compiles a model ahead of time, which needs XLA, and XLA is turned off.</source>
        <translation>이 타깃은 모델을 사전(AOT) 컴파일하므로 XLA가 필요한데, XLA가 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Add --define=with_xla_support=true, or leave the aot_compiled targets and their tests out.</source>
        <translation>--define=with_xla_support=true를 추가하거나, aot_compiled 타깃과 그 테스트를 빼세요.</translation>
    </message>
    <message>
        <source>A step of the build cannot import TensorFlow&apos;s own module {module}: this revision leaves it out of the target&apos;s deps, or an installed TensorFlow or stale files hide it.</source>
        <translation>빌드의 한 단계가 TensorFlow 자체 모듈인 {module} 모듈을 import하지 못합니다. 이 리비전에서 타깃의 deps에 빠져 있거나, 설치된 TensorFlow 또는 오래된 파일이 이를 가리고 있습니다.</translation>
    </message>
    <message>
        <source>Estimator or Keras cannot be imported: an installed copy is for another TensorFlow version, or a package that it loads if present, such as pandas or dask, is broken.</source>
        <translation>Estimator나 Keras를 import할 수 없습니다. 설치된 사본이 다른 TensorFlow 버전용이거나, pandas나 dask처럼 설치되어 있으면 함께 로드되는 패키지가 손상되었습니다.</translation>
    </message>
    <message>
        <source>Build in a new virtual environment. Or uninstall tensorflow-estimator, keras and their nightly packages, and upgrade or remove pandas and dask. Afterwards install the versions that the wheel asks for.</source>
        <translation>새 가상 환경에서 빌드하세요. 또는 tensorflow-estimator, keras와 그 nightly 패키지를 제거하고, pandas와 dask를 업그레이드하거나 제거하세요. 그 뒤에 wheel이 요구하는 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>Uninstall or upgrade the package that the traceback ends in, or build in a new virtual environment without it.</source>
        <translation>트레이스백 마지막에 나온 패키지를 제거하거나 업그레이드하세요. 또는 그 패키지가 없는 새 가상 환경에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit. Or add the package to the requirements_lock file of your Python version and to the target&apos;s deps.</source>
        <translation>릴리스 태그나 이후 커밋을 사용하세요. 또는 사용하는 Python 버전의 requirements_lock 파일과 타깃의 deps에 그 패키지를 추가하세요.</translation>
    </message>
    <message>
        <source>The installed six package is too old for this release.</source>
        <translation>설치된 six 패키지가 이 릴리스에 비해 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Run python -m pip install -U six with the build&apos;s Python, and remove any older copy that hides it.</source>
        <translation>빌드용 Python으로 python -m pip install -U six를 실행하고, 이를 가리는 오래된 사본이 있으면 제거하세요.</translation>
    </message>
    <message>
        <source>The installed gast package is too new for this release.</source>
        <translation>설치된 gast 패키지가 이 릴리스에 비해 너무 최신입니다.</translation>
    </message>
    <message>
        <source>Run pip uninstall enum and pip install enum34 with the build&apos;s Python, or build with Python 3.</source>
        <translation>빌드용 Python으로 pip uninstall enum과 pip install enum34를 실행하거나, Python 3으로 빌드하세요.</translation>
    </message>
    <message>
        <source>A build script met text that it cannot decode, such as a tool&apos;s translated messages or a path with non-ASCII letters.</source>
        <translation>빌드 스크립트가 디코딩할 수 없는 텍스트를 만났습니다. 도구의 번역된 메시지나 ASCII가 아닌 문자가 든 경로 등이 원인입니다.</translation>
    </message>
    <message>
        <source>See its real name with objdump -p FILE | grep SONAME, and give ./configure exactly that version (7 for libcudnn.so.7). If no name is shown, install the library afresh from NVIDIA, and check that objdump (binutils) works.</source>
        <translation>objdump -p FILE | grep SONAME으로 실제 이름을 확인하고 ./configure에 정확히 그 버전을 지정하세요(libcudnn.so.7이면 7). 이름이 표시되지 않으면 NVIDIA에서 라이브러리를 받아 새로 설치하고, objdump(binutils)가 동작하는지 확인하세요.</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s several headers is missing. Only cudnn.h was copied, or this cuDNN is newer than the release: cuDNN 8 split that header, and 9 renamed the parts.</source>
        <translation>cuDNN의 여러 헤더 중 하나가 없습니다. cudnn.h만 복사했거나, 이 cuDNN이 릴리스보다 최신입니다. cuDNN 8에서 이 헤더가 여러 개로 나뉘었고, 9에서 나뉜 헤더의 이름이 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Bazel 0.27 and later order the linker&apos;s command differently, which leaves a symbol out of this release&apos;s TensorRT wrapper.</source>
        <translation>Bazel 0.27 이상은 링커 명령의 순서가 달라서 이 릴리스의 TensorRT 래퍼에서 심볼 하나가 빠집니다.</translation>
    </message>
    <message>
        <source>Add --noincompatible_do_not_split_linking_cmdline to the build, or turn TensorRT off in ./configure.</source>
        <translation>빌드에 --noincompatible_do_not_split_linking_cmdline을 추가하거나 ./configure에서 TensorRT를 끄세요.</translation>
    </message>
    <message>
        <source>Copy or link NCCL-SLA.txt (or LICENSE.txt, under that name) into the NCCL folder given to ./configure, or let the build download its own NCCL.</source>
        <translation>./configure에 지정한 NCCL 폴더에 NCCL-SLA.txt(또는 LICENSE.txt를 그 이름으로)를 복사하거나 링크하세요. 또는 빌드가 NCCL을 직접 다운로드하게 하세요.</translation>
    </message>
    <message>
        <source>Leave the NCCL version empty in ./configure (before TensorFlow 1.13, enter 1.3), so that the build downloads it. To use an installed one, give a folder that holds include/nccl.h and lib/libnccl.so.2, making links if need be.</source>
        <translation>빌드가 NCCL을 다운로드하도록 ./configure에서 NCCL 버전을 비워 두세요(1.13 미만의 릴리스에서는 1.3 입력). 설치된 NCCL을 쓰려면 include/nccl.h와 lib/libnccl.so.2가 있는 폴더를 지정하고, 필요하면 링크를 만드세요.</translation>
    </message>
    <message>
        <source>An add-on is compiled against an installed wheel, which does not hold CUDA&apos;s headers at the path that TensorFlow&apos;s own headers name.</source>
        <translation>애드온을 설치된 wheel을 기준으로 컴파일하는데, 이 wheel에는 TensorFlow 자체 헤더가 가리키는 경로에 CUDA 헤더가 없습니다.</translation>
    </message>
    <message>
        <source>Pass -I for the toolkit&apos;s include folder, and link that folder into the wheel&apos;s include folder under the path in this line (such as third_party/gpus/cuda/include). If cuda_config.h is missing, copy it from a CUDA build of the same release.</source>
        <translation>툴킷의 include 폴더를 -I로 전달하고, wheel의 include 폴더 안에 이 줄에 나온 경로(third_party/gpus/cuda/include 등)로 그 폴더의 링크를 만드세요. cuda_config.h가 없으면 같은 릴리스의 CUDA 빌드에서 복사하세요.</translation>
    </message>
    <message>
        <source>This release looks for nvvm/libdevice/libdevice.10.bc, which only CUDA 9 and later have, and which distributions&apos; packages keep elsewhere.</source>
        <translation>이 릴리스는 nvvm/libdevice/libdevice.10.bc를 찾는데, 이 파일은 CUDA 9 이상에만 있고 배포판 패키지에서는 다른 위치에 있습니다.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s CUDA 9.0 or later. With CUDA 8 or older, copy libdevice.compute_50.10.bc in the toolkit&apos;s nvvm/libdevice folder to libdevice.10.bc, or build release 1.4 or older.</source>
        <translation>NVIDIA의 CUDA 9.0 이상을 사용하세요. CUDA 8 이하에서는 툴킷의 nvvm/libdevice 폴더에 있는 libdevice.compute_50.10.bc를 libdevice.10.bc로 복사하거나, 1.4 이하의 릴리스를 빌드하세요.</translation>
    </message>
    <message>
        <source>CUDA 10.1 and 10.2 keep cuBLAS outside the toolkit&apos;s folder (in /usr, or in another CUDA&apos;s folder), and their libraries end in .so.10. This source does not expect that.</source>
        <translation>CUDA 10.1과 10.2는 cuBLAS를 툴킷 폴더 밖(/usr 또는 다른 CUDA의 폴더)에 두며, 라이브러리 이름이 .so.10으로 끝납니다. 이 소스는 이를 고려하지 않습니다.</translation>
    </message>
    <message>
        <source>Copy cublas*.h and libcublas* into the toolkit&apos;s include and lib64 folders, or configure with TF_CUDA_PATHS=/usr/local/cuda,/usr. Releases up to 1.13 need CUDA 10.0; for 10.1, build 1.14 or later.</source>
        <translation>cublas*.h와 libcublas*를 툴킷의 include와 lib64 폴더에 복사하거나, TF_CUDA_PATHS=/usr/local/cuda,/usr로 configure를 실행하세요. 1.13까지의 릴리스에는 CUDA 10.0이 필요합니다. 10.1을 쓰려면 1.14 이상을 빌드하세요.</translation>
    </message>
    <message>
        <source>The script that looks for CUDA fails on text that is not ASCII, such as the translated output of ldconfig.</source>
        <translation>CUDA를 찾는 스크립트가 ldconfig의 번역된 출력처럼 ASCII가 아닌 텍스트를 처리하지 못합니다.</translation>
    </message>
    <message>
        <source>Run ./configure and Bazel with LC_ALL=C and LANGUAGE=en, or change ascii to utf-8 in third_party/gpus/find_cuda_config.py.</source>
        <translation>LC_ALL=C와 LANGUAGE=en으로 ./configure와 Bazel을 실행하거나, third_party/gpus/find_cuda_config.py에서 ascii를 utf-8로 바꾸세요.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own toolkit in /usr/local/cuda and give only that folder to ./configure. Or gather links to the packaged parts in one folder laid out the same way (bin, include, lib64 with stubs, nvvm, extras/CUPTI), and give that.</source>
        <translation>NVIDIA가 제공하는 툴킷을 /usr/local/cuda에 설치하고 ./configure에 그 폴더만 지정하세요. 또는 패키지로 설치된 구성 요소의 링크를 같은 구조(bin, include, stubs가 든 lib64, nvvm, extras/CUPTI)의 폴더 하나에 모으고 그 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>CUPTI, the profiling part of the CUDA toolkit, was not found. A distribution&apos;s CUDA package lacks it or keeps it elsewhere, and is often too old as well.</source>
        <translation>CUDA 툴킷의 프로파일링 구성 요소인 CUPTI를 찾지 못했습니다. 배포판의 CUDA 패키지에는 CUPTI가 없거나 다른 위치에 있으며, 패키지가 너무 오래된 경우도 많습니다.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s whole toolkit in the release&apos;s tested version, and give ./configure its folder. If your CUDA is that version, install cuda-cupti or libcupti-dev, and link its files into extras/CUPTI/include and extras/CUPTI/lib64.</source>
        <translation>릴리스에서 테스트된 버전의 NVIDIA 툴킷 전체를 설치하고 ./configure에 그 폴더를 지정하세요. CUDA가 이미 그 버전이라면 cuda-cupti나 libcupti-dev를 설치하고, extras/CUPTI/include와 extras/CUPTI/lib64에 그 파일의 링크를 만드세요.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, run ./configure with CUDA on and the toolkit&apos;s real folder (not a link), and build again. If only root may read the cuDNN header and libraries, run sudo chmod a+r on them first.</source>
        <translation>bazel clean --expunge를 실행하고, CUDA를 켜고 툴킷의 실제 폴더(링크가 아닌 폴더)를 지정하여 ./configure를 실행한 뒤 다시 빌드하세요. cuDNN 헤더와 라이브러리를 root만 읽을 수 있다면 먼저 그 파일에 sudo chmod a+r를 실행하세요.</translation>
    </message>
    <message>
        <source>The build looks for CUDA {version}, and the folder that it was given holds no library with exactly that number.</source>
        <translation>빌드가 CUDA {version} 버전을 찾는데, 지정된 폴더에 정확히 그 번호를 가진 라이브러리가 없습니다.</translation>
    </message>
    <message>
        <source>Give ./configure the real folder of a whole toolkit, with bin/nvcc.profile, include and nvvm in it, and put its bin folder first in PATH, ahead of any link to nvcc. Then run bazel clean --expunge and configure again.</source>
        <translation>./configure에 bin/nvcc.profile, include, nvvm이 들어 있는 완전한 툴킷의 실제 폴더를 지정하고, 그 bin 폴더를 nvcc의 어떤 링크보다도 앞서도록 PATH 맨 앞에 두세요. 그런 다음 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s whole toolkit, not only the driver; without an NVIDIA GPU, answer no to CUDA. Give ./configure its top folder (TF_CUDA_PATHS, several joined by commas without spaces) and the number that nvcc --version shows, such as 11.2. If it is all there, take other toolkits out of PATH and run bazel clean --expunge.</source>
        <translation>드라이버만이 아니라 NVIDIA 툴킷 전체를 설치하세요. NVIDIA GPU가 없다면 CUDA에 no로 답하세요. ./configure에 툴킷의 최상위 폴더(TF_CUDA_PATHS, 여러 개는 공백 없이 쉼표로 연결)와 nvcc --version에 표시되는 번호(예: 11.2)를 지정하세요. 모두 갖춰져 있다면 PATH에서 다른 툴킷을 빼고 bazel clean --expunge를 실행하세요.</translation>
    </message>
    <message>
        <source>Bazel could not set up CUDA; the lines that follow say why. Most often the installation does not match the answers given to configure.</source>
        <translation>Bazel이 CUDA를 설정하지 못했습니다. 이유는 이어지는 줄에 나와 있습니다. 대개 설치된 내용이 configure에 준 답변과 맞지 않는 경우입니다.</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested CUDA, cuDNN, Bazel and Python, run bazel clean --expunge, and give ./configure their right folders. If you do not need the GPU, answer no to CUDA.</source>
        <translation>릴리스에서 테스트된 CUDA, cuDNN, Bazel, Python을 사용하고, bazel clean --expunge 후 ./configure에 각각의 올바른 폴더를 지정하세요. GPU가 필요 없다면 CUDA에 no로 답하세요.</translation>
    </message>
    <message>
        <source>A part of ROCm is not where this release looks. It is not installed, or this ROCm version or package keeps it under another name or folder.</source>
        <translation>ROCm의 일부가 이 릴리스가 찾는 위치에 없습니다. 설치되어 있지 않거나, 이 ROCm 버전이나 패키지에서는 이름 또는 폴더가 다릅니다.</translation>
    </message>
    <message>
        <source>Install the whole of ROCm and set ROCM_PATH, then build AMD&apos;s branch for that version (ROCm/tensorflow-upstream), or correct the path in third_party/gpus/rocm_configure.bzl (from ROCm 3.5, hip_hcc is amdhip64). Without an AMD GPU, turn ROCm off.</source>
        <translation>ROCm 전체를 설치하고 ROCM_PATH를 설정한 다음, 그 버전용 AMD 브랜치(ROCm/tensorflow-upstream)를 빌드하거나 third_party/gpus/rocm_configure.bzl에서 경로를 고치세요(ROCm 3.5부터 hip_hcc는 amdhip64입니다). AMD GPU가 없다면 ROCm을 끄세요.</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s GPU delegate needs newer OpenCL declarations than it gets: CL_TARGET_OPENCL_VERSION is set too low, or the system&apos;s old headers in /usr/include/CL hide the bundled ones.</source>
        <translation>TensorFlow Lite의 GPU 델리게이트에 지금보다 최신인 OpenCL 선언이 필요합니다. CL_TARGET_OPENCL_VERSION이 너무 낮게 설정되었거나, /usr/include/CL에 있는 시스템의 오래된 헤더가 내장 헤더를 가리고 있습니다.</translation>
    </message>
    <message>
        <source>Drop your own CL_TARGET_OPENCL_VERSION, or set it to 220 or more; the delegate still runs on OpenCL 1.2. Otherwise update or uninstall the system&apos;s package of OpenCL headers (opencl-c-headers), also when cross-compiling.</source>
        <translation>직접 지정한 CL_TARGET_OPENCL_VERSION을 빼거나 220 이상으로 설정하세요. 그래도 델리게이트는 OpenCL 1.2에서 실행됩니다. 그 밖의 경우에는 시스템의 OpenCL 헤더 패키지(opencl-c-headers)를 업데이트하거나 제거하세요. 크로스 컴파일할 때도 마찬가지입니다.</translation>
    </message>
    <message>
        <source>OpenCL (SYCL) support is on. Its compiler is missing, or that support is broken in this source, as it was in most releases.</source>
        <translation>OpenCL(SYCL) 지원이 켜져 있습니다. 그 컴파일러가 없거나, 대부분의 릴리스에서 그랬듯이 이 소스에서도 이 지원이 동작하지 않습니다.</translation>
    </message>
    <message>
        <source>CUDA 7.5 and older do not know the headers of GCC 5 and glibc 2.23, as in Ubuntu 16.04.</source>
        <translation>CUDA 7.5 이하는 Ubuntu 16.04 등에 들어 있는 GCC 5와 glibc 2.23의 헤더를 인식하지 못합니다.</translation>
    </message>
    <message>
        <source>Use CUDA 8 or later. Or add -D_FORCE_INLINES and -D_MWAITXINTRIN_H_INCLUDED as cxx_flag lines in third_party/gpus/crosstool/CROSSTOOL, and use GCC 4.9 if errors remain.</source>
        <translation>CUDA 8 이상을 사용하세요. 또는 third_party/gpus/crosstool/CROSSTOOL에 -D_FORCE_INLINES와 -D_MWAITXINTRIN_H_INCLUDED를 cxx_flag 줄로 추가하고, 오류가 남으면 GCC 4.9를 사용하세요.</translation>
    </message>
    <message>
        <source>The system&apos;s glibc (2.26 or later) declares a 128-bit float type that this CUDA&apos;s nvcc does not know.</source>
        <translation>시스템의 glibc(2.26 이상)가 이 CUDA의 nvcc가 인식하지 못하는 128비트 부동 소수점 타입을 선언합니다.</translation>
    </message>
    <message>
        <source>Use CUDA 9.2 or later with a GCC that it supports. Or build in a container with an older glibc, such as Ubuntu 16.04, with GCC 4.9 or 5.4. On POWER, add -mno-float128.</source>
        <translation>CUDA 9.2 이상을 그 버전이 지원하는 GCC와 함께 사용하세요. 또는 Ubuntu 16.04처럼 glibc가 더 오래된 컨테이너에서 GCC 4.9나 5.4로 빌드하세요. POWER에서는 -mno-float128을 추가하세요.</translation>
    </message>
    <message>
        <source>Build in a container of an older system, such as Ubuntu 22.04. Or build with your own copy of the toolkit, and add noexcept(true) to the declarations of these functions in its include/crt/math_functions.h.</source>
        <translation>Ubuntu 22.04처럼 더 오래된 시스템의 컨테이너에서 빌드하세요. 또는 툴킷의 사본을 따로 만들어, 그 include/crt/math_functions.h에 있는 이 함수들의 선언에 noexcept(true)를 추가하고 그 사본으로 빌드하세요.</translation>
    </message>
    <message>
        <source>The host compiler (GCC or Clang), or the system&apos;s headers, are newer than this CUDA toolkit&apos;s nvcc can handle.</source>
        <translation>호스트 컴파일러(GCC 또는 Clang)나 시스템 헤더가 이 CUDA 툴킷의 nvcc가 처리할 수 있는 것보다 최신입니다.</translation>
    </message>
    <message>
        <source>The script that calls the GPU compiler imports pipes, which Python 3.13 removed.</source>
        <translation>GPU 컴파일러를 호출하는 스크립트가 Python 3.13에서 제거된 pipes를 import합니다.</translation>
    </message>
    <message>
        <source>Put Python 3.12 or older first in PATH and configure again, or replace pipes with shlex in the wrapper scripts under third_party/gpus/crosstool.</source>
        <translation>Python 3.12 이하를 PATH 맨 앞에 두고 configure를 다시 실행하거나, third_party/gpus/crosstool 아래의 래퍼 스크립트에서 pipes를 shlex로 바꾸세요.</translation>
    </message>
    <message>
        <source>Run ./configure again, and give the path of gcc, not of nvcc, as the host compiler (GCC_HOST_COMPILER_PATH).</source>
        <translation>./configure를 다시 실행하고 호스트 컴파일러(GCC_HOST_COMPILER_PATH)로 nvcc가 아닌 gcc의 경로를 지정하세요.</translation>
    </message>
    <message>
        <source>Plain GCC is compiling GPU code, which only nvcc or Clang can do. Usually CUDA was turned on, but --config=cuda is not in effect.</source>
        <translation>nvcc나 Clang만 컴파일할 수 있는 GPU 코드를 일반 GCC가 컴파일하고 있습니다. 대개 CUDA는 켰지만 --config=cuda가 적용되지 않은 경우입니다.</translation>
    </message>
    <message>
        <source>Run ./configure again with CUDA on (TF_NEED_CUDA=1), and build with --config=cuda. Compile a kernel of your own with nvcc.</source>
        <translation>CUDA를 켜고(TF_NEED_CUDA=1) ./configure를 다시 실행한 뒤 --config=cuda로 빌드하세요. 직접 만든 커널은 nvcc로 컴파일하세요.</translation>
    </message>
    <message>
        <source>Plain GCC receives options meant for nvcc. A --copt of your own passes them to every file, or the build bypasses TensorFlow&apos;s wrapper script, which sends CUDA files to nvcc.</source>
        <translation>일반 GCC가 nvcc용 옵션을 받습니다. 직접 추가한 --copt가 그 옵션을 모든 파일에 전달하거나, CUDA 파일을 nvcc로 보내는 TensorFlow의 래퍼 스크립트를 빌드가 거치지 않습니다.</translation>
    </message>
    <message>
        <source>Remove any such --copt, or limit it to .cu.cc files with --per_file_copt. Otherwise set aside your edits (git stash) under third_party/gpus/crosstool, so that the compiler is crosstool_wrapper_driver_is_not_gcc again. Name your GCC only in ./configure, with CUDA on, and build with --config=cuda.</source>
        <translation>그런 --copt가 있으면 제거하거나 --per_file_copt로 .cu.cc 파일에만 적용하세요. 그 밖의 경우에는 컴파일러가 다시 crosstool_wrapper_driver_is_not_gcc가 되도록 third_party/gpus/crosstool 아래에서 수정한 내용을 따로 치워 두세요(git stash). GCC는 CUDA를 켠 ./configure에서만 지정하고 --config=cuda로 빌드하세요.</translation>
    </message>
    <message>
        <source>Configure again with CUDA on, unset CC, and choose one way: --config=cuda_clang alone for Clang, or --config=cuda_nvcc (--config=cuda in releases that lack it) for nvcc. If you run nvcc yourself, add --expt-relaxed-constexpr.</source>
        <translation>CUDA를 켜고 configure를 다시 실행하고, CC 설정을 해제하고, 한 가지 방식만 선택하세요. Clang은 --config=cuda_clang만, nvcc는 --config=cuda_nvcc(이것이 없는 릴리스에서는 --config=cuda)를 씁니다. nvcc를 직접 실행한다면 --expt-relaxed-constexpr를 추가하세요.</translation>
    </message>
    <message>
        <source>Run ./configure again and list only your own GPU&apos;s capability. If that is the one refused, use an older CUDA and release; below 3.0, build for the CPU only.</source>
        <translation>./configure를 다시 실행하고 사용하는 GPU의 Compute Capability만 나열하세요. 바로 그 값이 거부된다면 더 오래된 CUDA와 릴리스를 사용하고, 3.0 미만이라면 CPU 전용으로 빌드하세요.</translation>
    </message>
    <message>
        <source>Look it up (with a recent driver, nvidia-smi --query-gpu=compute_cap --format=csv), and give it as 6.1 or 7.5,8.6, without spaces or quotes. Old releases cannot read 10.0 and higher: give 9.0 there, with CUDA 11.8 or later.</source>
        <translation>값을 조회하여(최신 드라이버에서는 nvidia-smi --query-gpu=compute_cap --format=csv) 공백이나 따옴표 없이 6.1 또는 7.5,8.6처럼 지정하세요. 오래된 릴리스는 10.0 이상을 읽지 못하므로, 이때는 CUDA 11.8 이상을 쓰고 9.0을 지정하세요.</translation>
    </message>
    <message>
        <source>The CUDA toolchain passes --cuda-path to plain C files too, and a bundled library makes Clang&apos;s warning about that an error.</source>
        <translation>CUDA 툴체인이 일반 C 파일에도 --cuda-path를 전달하는데, 내장 라이브러리 하나가 이에 대한 Clang의 경고를 오류로 처리합니다.</translation>
    </message>
    <message>
        <source>CUDA&apos;s headers define __noinline__ as a macro, which breaks the C++ library of GCC 12 and later when an older Clang compiles CUDA code.</source>
        <translation>CUDA 헤더가 __noinline__을 매크로로 정의하기 때문에, 오래된 Clang으로 CUDA 코드를 컴파일하면 GCC 12 이상의 C++ 라이브러리에서 오류가 납니다.</translation>
    </message>
    <message>
        <source>Use Clang 17 or later, or have Clang use GCC 11&apos;s library (with Clang 16, --copt=--gcc-install-dir=FOLDER). Or answer no to Clang as the CUDA compiler, and give nvcc GCC 11.</source>
        <translation>Clang 17 이상을 사용하거나 Clang이 GCC 11의 라이브러리를 쓰게 하세요(Clang 16에서는 --copt=--gcc-install-dir=FOLDER). 또는 Clang을 CUDA 컴파일러로 쓸지 묻는 질문에 no로 답하고 nvcc에 GCC 11을 지정하세요.</translation>
    </message>
    <message>
        <source>This Clang cannot compile the CUDA code: it does not suit the CUDA toolkit or the system&apos;s headers, or lacks NVIDIA support.</source>
        <translation>이 Clang은 CUDA 코드를 컴파일할 수 없습니다. CUDA 툴킷이나 시스템 헤더와 맞지 않거나, NVIDIA 지원이 빠져 있습니다.</translation>
    </message>
    <message>
        <source>Answer no to Clang as the CUDA compiler in ./configure (TF_CUDA_CLANG=0), so that nvcc and GCC are used. Or use the Clang and CUDA versions that the release was tested with.</source>
        <translation>nvcc와 GCC가 쓰이도록 ./configure에서 Clang을 CUDA 컴파일러로 쓸지 묻는 질문에 no로 답하세요(TF_CUDA_CLANG=0). 또는 릴리스에서 테스트된 Clang과 CUDA 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>Uninstall the older cuBLAS or toolkit package (libcublas-dev, nvidia-cuda-toolkit), or give ./configure only the right toolkit&apos;s folder (TF_CUDA_PATHS). Then run bazel clean --expunge and configure again.</source>
        <translation>오래된 cuBLAS나 툴킷 패키지(libcublas-dev, nvidia-cuda-toolkit)를 제거하거나, ./configure에 올바른 툴킷의 폴더만 지정하세요(TF_CUDA_PATHS). 그런 다음 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The installed cuDNN is older or newer than this source was written for.</source>
        <translation>설치된 cuDNN이 이 소스가 전제한 버전보다 오래되었거나 최신입니다.</translation>
    </message>
    <message>
        <source>This CUDA toolkit is too old for the code of this release.</source>
        <translation>이 CUDA 툴킷은 이 릴리스의 코드에 비해 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>The source does not fit the installed CUDA. Most often that is older or newer than the source was written for; otherwise this revision was broken.</source>
        <translation>소스가 설치된 CUDA와 맞지 않습니다. 대개 CUDA가 소스가 전제한 버전보다 오래되었거나 최신인 경우이며, 그렇지 않다면 이 리비전에 결함이 있습니다.</translation>
    </message>
    <message>
        <source>In a folder of your own, make a link named libcuda.so.1 to the toolkit&apos;s lib64/stubs/libcuda.so; with a driver installed, use the driver&apos;s folder instead. Add the folder to LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH, or list it in a new file in /etc/ld.so.conf.d and run ldconfig. Take the stub out again after the build, as it hides a real driver.</source>
        <translation>직접 만든 폴더에 툴킷의 lib64/stubs/libcuda.so를 가리키는 libcuda.so.1이라는 링크를 만드세요. 드라이버가 설치되어 있다면 대신 드라이버의 폴더를 사용하세요. 그 폴더를 LD_LIBRARY_PATH에 추가하고 --action_env=LD_LIBRARY_PATH로 빌드하거나, /etc/ld.so.conf.d의 새 파일에 적고 ldconfig를 실행하세요. 스텁은 실제 드라이버를 가리므로 빌드가 끝나면 다시 빼세요.</translation>
    </message>
    <message>
        <source>The code that calls CUDA and cuDNN did not compile. Usually one of them is older or newer than the release was written for.</source>
        <translation>CUDA와 cuDNN을 호출하는 코드가 컴파일되지 않았습니다. 대개 둘 중 하나가 릴리스가 전제한 버전보다 오래되었거나 최신인 경우입니다.</translation>
    </message>
    <message>
        <source>The code that calls CUDA or cuDNN does not compile: the installed version does not suit it, or the source is a revision that was broken.</source>
        <translation>CUDA나 cuDNN을 호출하는 코드가 컴파일되지 않습니다. 설치된 버전이 코드와 맞지 않거나, 소스가 결함이 있는 리비전입니다.</translation>
    </message>
    <message>
        <source>Build a release tag, or update the branch, and use the CUDA, cuDNN and compiler versions that it was tested with.</source>
        <translation>릴리스 태그를 빌드하거나 브랜치를 업데이트하고, 거기서 테스트된 CUDA, cuDNN, 컴파일러 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>List only your own GPU (the compute capability, or TF_ROCM_AMDGPU_TARGETS), and use the release&apos;s tested toolkit. Or leave the generator out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=False (in 2.4, --define=tensorflow_enable_mlir_generated_gpu_kernels=0).</source>
        <translation>사용 중인 GPU만 나열하고(Compute Capability 또는 TF_ROCM_AMDGPU_TARGETS), 릴리스에서 테스트된 툴킷을 사용하세요. 또는 --//tensorflow/core/kernels/mlir_generated:enable_gpu=False로 생성기를 빼세요(2.4에서는 --define=tensorflow_enable_mlir_generated_gpu_kernels=0).</translation>
    </message>
    <message>
        <source>A GPU kernel does not compile. Most often the CUDA version, or the GCC or Clang that works with it, is not one that the release was tested with; otherwise this revision was broken.</source>
        <translation>GPU 커널이 컴파일되지 않습니다. 대부분 CUDA 버전이나 함께 쓰는 GCC 또는 Clang이 릴리스에서 테스트된 것이 아니기 때문이며, 그렇지 않다면 이 리비전에 결함이 있습니다.</translation>
    </message>
    <message>
        <source>Open MPI&apos;s mpi.h includes its C++ header, which the build does not copy and TensorFlow does not need.</source>
        <translation>Open MPI의 mpi.h가 C++ 헤더를 포함하는데, 이 헤더는 빌드가 복사하지 않으며 TensorFlow에 필요하지도 않습니다.</translation>
    </message>
    <message>
        <source>Add --copt=-DOMPI_SKIP_MPICXX to the build, or answer no to MPI in ./configure.</source>
        <translation>빌드에 --copt=-DOMPI_SKIP_MPICXX를 추가하거나, ./configure에서 MPI에 아니요로 답하세요.</translation>
    </message>
    <message>
        <source>Turn MPI off</source>
        <translation>MPI 끄기</translation>
    </message>
    <message>
        <source>A step of the build imports TensorFlow, which starts MPI, and MPI fails there. Either TensorFlow&apos;s MPI support is on, or h5py or mpi4py is built for a cluster&apos;s MPI.</source>
        <translation>빌드의 한 단계에서 TensorFlow를 임포트하면서 MPI가 시작되는데, 여기서 MPI가 실패합니다. TensorFlow의 MPI 지원이 켜져 있거나, h5py 또는 mpi4py가 클러스터의 MPI용으로 빌드되어 있습니다.</translation>
    </message>
    <message>
        <source>Answer no to MPI in ./configure. If it is off already, build in a new virtual environment with an ordinary h5py and no mpi4py, with the MPI and parallel HDF5 modules unloaded.</source>
        <translation>./configure에서 MPI에 아니요로 답하세요. 이미 꺼져 있다면 MPI와 병렬 HDF5 모듈을 언로드하고, mpi4py 없이 일반 h5py를 설치한 새 가상 환경에서 빌드하세요.</translation>
    </message>
    <message>
        <source>MPI, verbs or GDR support is on, and does not build. It was often broken in the source itself; otherwise its library is missing.</source>
        <translation>MPI, verbs 또는 GDR 지원이 켜져 있는데 빌드되지 않습니다. 소스 자체에 결함이 있는 경우가 많았으며, 그렇지 않다면 해당 라이브러리가 없는 것입니다.</translation>
    </message>
    <message>
        <source>Turn MPI, verbs and GDR off</source>
        <translation>MPI, verbs, GDR 끄기</translation>
    </message>
    <message>
        <source>Leave it out with --config=noaws (in older releases, answer no to Amazon in ./configure). To keep it, give this processor the Linux sources in the select() of third_party/aws, or use a newer release.</source>
        <translation>--config=noaws로 이 라이브러리를 빼세요(오래된 릴리스에서는 ./configure에서 Amazon에 아니요로 답하세요). 계속 쓰려면 third_party/aws의 select()에서 이 프로세서에 Linux 소스를 지정하거나 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Google Cloud support uses the system&apos;s libcurl, which is missing or too old.</source>
        <translation>Google Cloud 지원에 쓰이는 시스템의 libcurl이 없거나 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Answer no to Google Cloud in ./configure (or add --config=nogcp), or install a recent libcurl with its headers (libcurl4-openssl-dev).</source>
        <translation>./configure에서 Google Cloud에 아니요로 답하거나(또는 --config=nogcp 추가), 최근 버전의 libcurl을 헤더와 함께 설치하세요(libcurl4-openssl-dev).</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested compiler or a newer release, or leave oneDNN out: no --config=mkl, and --define=tensorflow_mkldnn_contraction_kernel=0. On ARM, use --config=mkl_aarch64 if you want it, and leave out the MKL tests and benchmarks, which are for x86.</source>
        <translation>릴리스에서 테스트된 컴파일러나 더 최신 릴리스를 사용하세요. 또는 --config=mkl 없이 --define=tensorflow_mkldnn_contraction_kernel=0을 지정해 oneDNN을 빼세요. ARM에서 oneDNN을 쓰려면 --config=mkl_aarch64를 사용하고, x86용인 MKL 테스트와 벤치마크는 빼세요.</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library are loaded: that of the MKL build, and another, usually from Conda&apos;s NumPy.</source>
        <translation>OpenMP 라이브러리 사본이 두 개 로드됩니다. 하나는 MKL 빌드의 것이고, 다른 하나는 보통 Conda의 NumPy에서 온 것입니다.</translation>
    </message>
    <message>
        <source>Use a virtual environment with NumPy from pip, or build without --config=mkl. Setting KMP_DUPLICATE_LIB_OK=TRUE gets past the check, at some risk.</source>
        <translation>pip로 NumPy를 설치한 가상 환경을 사용하거나 --config=mkl 없이 빌드하세요. KMP_DUPLICATE_LIB_OK=TRUE를 설정하면 이 점검을 넘어갈 수 있지만 다소 위험합니다.</translation>
    </message>
    <message>
        <source>A library of this build (oneDNN, MKL or cuSOLVER) uses OpenMP, whose header or library is not found.</source>
        <translation>이 빌드의 라이브러리(oneDNN, MKL 또는 cuSOLVER)가 OpenMP를 사용하는데, OpenMP의 헤더나 라이브러리를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>With Clang, install libomp-dev; with GCC, add --linkopt=-fopenmp and --host_linkopt=-fopenmp. Or build without --config=mkl.</source>
        <translation>Clang에서는 libomp-dev를 설치하고, GCC에서는 --linkopt=-fopenmp와 --host_linkopt=-fopenmp를 추가하세요. 또는 --config=mkl 없이 빌드하세요.</translation>
    </message>
    <message>
        <source>Build a release tag or a newer revision, or build without --config=mkl; from 2.5 the ordinary build has oneDNN too.</source>
        <translation>릴리스 태그나 더 최신 리비전을 빌드하거나, --config=mkl 없이 빌드하세요. 2.5부터는 일반 빌드에도 oneDNN이 들어 있습니다.</translation>
    </message>
    <message>
        <source>The code that calls NCCL does not build with the NCCL that was chosen, which may be too old.</source>
        <translation>NCCL을 호출하는 코드가 선택한 NCCL로는 빌드되지 않습니다. NCCL이 너무 오래되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>With one GPU, add --config=nonccl. Otherwise leave the NCCL version empty in ./configure (before TensorFlow 1.13, enter 1.3), so that the build downloads the right one.</source>
        <translation>GPU가 하나라면 --config=nonccl을 추가하세요. 그렇지 않으면 빌드가 알맞은 버전을 다운로드하도록 ./configure에서 NCCL 버전을 비워 두세요(1.13 미만 릴리스에서는 1.3 입력).</translation>
    </message>
    <message>
        <source>The copy of NCCL that the build downloads and compiles does not build with this CUDA, compiler or revision.</source>
        <translation>빌드가 다운로드해 컴파일하는 NCCL 사본이 이 CUDA, 컴파일러 또는 리비전에서는 빌드되지 않습니다.</translation>
    </message>
    <message>
        <source>With one GPU, add --config=nonccl. Otherwise install NVIDIA&apos;s NCCL 2 and give its version to ./configure (TF_NCCL_VERSION=2), or build a release tag with its tested CUDA, Bazel and compiler.</source>
        <translation>GPU가 하나라면 --config=nonccl을 추가하세요. 그렇지 않으면 NVIDIA의 NCCL 2를 설치하고 ./configure에 그 버전을 지정하거나(TF_NCCL_VERSION=2), 릴리스 태그를 테스트된 CUDA, Bazel, 컴파일러로 빌드하세요.</translation>
    </message>
    <message>
        <source>Use the libtpu made for this release, or build in an environment without it. Without a TPU, drop --config=tpu and with_tpu_support.</source>
        <translation>이 릴리스용으로 만든 libtpu를 사용하거나 libtpu가 없는 환경에서 빌드하세요. TPU가 없다면 --config=tpu와 with_tpu_support를 빼세요.</translation>
    </message>
    <message>
        <source>The compiler rejects a kernel of XNNPACK. The compiler is too old for these instructions, or this revision pins an XNNPACK that is faulty with GCC on this processor.</source>
        <translation>컴파일러가 XNNPACK의 커널을 거부합니다. 컴파일러가 너무 오래되어 이 명령어를 지원하지 않거나, 이 리비전이 고정한 XNNPACK이 이 프로세서의 GCC에서 문제를 일으킵니다.</translation>
    </message>
    <message>
        <source>At configure&apos;s question about optimisation flags, separate whole flags with spaces, not commas, as in -mavx2 -mfma. On Bazel&apos;s command line, give each its own --copt. Or go back to the recommended flags.</source>
        <translation>configure의 최적화 플래그 질문에는 -mavx2 -mfma처럼 온전한 플래그를 쉼표가 아닌 공백으로 구분해 입력하세요. Bazel 명령줄에서는 플래그마다 --copt를 따로 붙이세요. 또는 권장 플래그로 되돌리세요.</translation>
    </message>
    <message>
        <source>Replace -march=native with -mcpu=native in the optimisation flags (CC_OPT_FLAGS), and in .tf_configure.bazelrc for the host too. When cross-compiling, name the target&apos;s processor instead.</source>
        <translation>최적화 플래그(CC_OPT_FLAGS)에서 -march=native를 -mcpu=native로 바꾸고, .tf_configure.bazelrc의 호스트용 설정도 바꾸세요. 크로스 컴파일할 때는 대신 대상 프로세서를 지정하세요.</translation>
    </message>
    <message>
        <source>Name the target&apos;s processor in the optimisation flags (CC_OPT_FLAGS), such as -march=armv7-a, z13 or rv64gc, and remove -march=native from .tf_configure.bazelrc. Or build with -c opt in place of --config=opt.</source>
        <translation>최적화 플래그(CC_OPT_FLAGS)에 -march=armv7-a, z13, rv64gc처럼 대상 프로세서를 지정하고, .tf_configure.bazelrc에서 -march=native를 제거하세요. 또는 --config=opt 대신 -c opt로 빌드하세요.</translation>
    </message>
    <message>
        <source>Remove it from your flags, or from the build file that adds it (newer releases do not). When cross-compiling, CC alone is not enough: use --config=elinux_aarch64 or elinux_armhf, or --crosstool_top with --cpu.</source>
        <translation>직접 지정한 플래그에서, 또는 이를 추가하는 빌드 파일에서 이 플래그를 제거하세요(더 최신 릴리스는 추가하지 않습니다). 크로스 컴파일할 때는 CC만으로는 부족합니다. --config=elinux_aarch64나 elinux_armhf를 사용하거나, --crosstool_top을 --cpu와 함께 사용하세요.</translation>
    </message>
    <message>
        <source>Use a newer compiler, and check that Bazel runs it and not an older one in /usr/bin. If the flag is yours, correct it or name an older processor. If it is XNNPACK&apos;s, you can leave that out: --define=tflite_with_xnnpack=false, or -DTFLITE_ENABLE_XNNPACK=OFF in CMake.</source>
        <translation>더 최신 컴파일러를 사용하고, Bazel이 /usr/bin의 오래된 컴파일러가 아닌 그 컴파일러를 실행하는지 확인하세요. 직접 지정한 플래그라면 고치거나 더 오래된 프로세서를 지정하세요. XNNPACK의 플래그라면 --define=tflite_with_xnnpack=false로, CMake에서는 -DTFLITE_ENABLE_XNNPACK=OFF로 XNNPACK을 뺄 수 있습니다.</translation>
    </message>
    <message>
        <source>Add --copt=-DDEBUG_BUILD, which leaves that code out (--config=dbg does so in newer releases), or build without AWS support (--config=noaws).</source>
        <translation>그 코드를 빼는 --copt=-DDEBUG_BUILD를 추가하거나(더 최신 릴리스에서는 --config=dbg가 그렇게 합니다), AWS 지원 없이 빌드하세요(--config=noaws).</translation>
    </message>
    <message>
        <source>Build with -c opt, and add --copt=-g --strip=never if you need to debug. If the build is optimised already, use a newer revision or compiler.</source>
        <translation>-c opt로 빌드하고, 디버깅이 필요하면 --copt=-g --strip=never를 추가하세요. 이미 최적화 빌드라면 더 최신 리비전이나 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>The build compiles the x86 code of oneDNN (MKL-DNN) for another processor. Even a build without MKL uses it.</source>
        <translation>빌드가 oneDNN(MKL-DNN)의 x86 코드를 다른 프로세서용으로 컴파일합니다. MKL 없는 빌드에서도 oneDNN은 사용됩니다.</translation>
    </message>
    <message>
        <source>Add --define=tensorflow_mkldnn_contraction_kernel=0 and leave out --config=mkl, or use a newer release.</source>
        <translation>--define=tensorflow_mkldnn_contraction_kernel=0을 추가하고 --config=mkl을 빼거나, 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Use a newer revision, or turn off or patch the part that this file belongs to (such as hwloc, MKL or AWS). When cross-compiling, check that --cpu and the compiler name the target.</source>
        <translation>더 최신 리비전을 사용하거나, 이 파일이 속한 부분(hwloc, MKL, AWS 등)을 끄거나 패치하세요. 크로스 컴파일할 때는 --cpu와 컴파일러가 대상에 맞게 지정되었는지 확인하세요.</translation>
    </message>
    <message>
        <source>Add --copt=-DRASPBERRY_PI and --host_copt=-DRASPBERRY_PI. In a release that ignores those, remove the IS_MOBILE_PLATFORM line for __arm__ from tensorflow/core/platform/platform.h.</source>
        <translation>--copt=-DRASPBERRY_PI와 --host_copt=-DRASPBERRY_PI를 추가하세요. 이를 무시하는 릴리스에서는 tensorflow/core/platform/platform.h에서 __arm__용 IS_MOBILE_PLATFORM 줄을 제거하세요.</translation>
    </message>
    <message>
        <source>The code, most often XLA&apos;s, assumes a 64-bit system.</source>
        <translation>코드(대부분 XLA의 코드)가 64비트 시스템을 전제로 합니다.</translation>
    </message>
    <message>
        <source>Turn XLA off: run ./configure with TF_ENABLE_XLA=0. If the file is still compiled, make its casts go through intptr_t, build on a 64-bit system, or build only TensorFlow Lite.</source>
        <translation>TF_ENABLE_XLA=0으로 ./configure를 실행해 XLA를 끄세요. 그래도 이 파일이 컴파일되면 파일의 캐스트가 intptr_t를 거치도록 고치거나, 64비트 시스템에서 빌드하거나, TensorFlow Lite만 빌드하세요.</translation>
    </message>
    <message>
        <source>The code mixes two integer types that are the same only on some systems. This shows most often on 32-bit processors.</source>
        <translation>코드가 일부 시스템에서만 서로 같은 두 정수 타입을 섞어 씁니다. 주로 32비트 프로세서에서 드러납니다.</translation>
    </message>
    <message>
        <source>Name the type in that call, as in std::max&lt;int64_t&gt;(a, b), use a newer revision, or build on a 64-bit system.</source>
        <translation>그 호출에 std::max&lt;int64_t&gt;(a, b)처럼 타입을 명시하거나, 더 최신 리비전을 사용하거나, 64비트 시스템에서 빌드하세요.</translation>
    </message>
    <message>
        <source>gemmlowp refuses to compile without vector instructions, and this build turns none on.</source>
        <translation>gemmlowp는 벡터 명령어 없이는 컴파일을 거부하는데, 이 빌드는 벡터 명령어를 하나도 켜지 않습니다.</translation>
    </message>
    <message>
        <source>On x86 add --copt=-msse4.1, or use --config=opt. On any processor, --copt=-DGEMMLOWP_ALLOW_SLOW_SCALAR_FALLBACK lets it compile.</source>
        <translation>x86에서는 --copt=-msse4.1을 추가하거나 --config=opt를 사용하세요. 어떤 프로세서에서든 --copt=-DGEMMLOWP_ALLOW_SLOW_SCALAR_FALLBACK을 지정하면 컴파일됩니다.</translation>
    </message>
    <message>
        <source>GCC before version 5 gives vector types of different widths the same name, so Eigen&apos;s AVX code clashes with its SSE code.</source>
        <translation>버전 5 미만의 GCC는 너비가 다른 벡터 타입에 같은 이름을 붙이므로 Eigen의 AVX 코드가 SSE 코드와 충돌합니다.</translation>
    </message>
    <message>
        <source>Code for ARM&apos;s cryptography instructions, most often Abseil&apos;s, is compiled without the flag that turns them on.</source>
        <translation>ARM 암호화 명령어용 코드(대부분 Abseil의 코드)가 그 명령어를 켜는 플래그 없이 컴파일됩니다.</translation>
    </message>
    <message>
        <source>Clang reads GCC&apos;s own headers for vector instructions, which only GCC can compile.</source>
        <translation>Clang이 GCC 자체의 벡터 명령어 헤더를 읽는데, 이 헤더는 GCC만 컴파일할 수 있습니다.</translation>
    </message>
    <message>
        <source>Take GCC&apos;s include folder (lib/gcc/…/include) out of CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH and your -I flags, and run bazel clean --expunge. Or build with GCC.</source>
        <translation>CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH와 직접 지정한 -I 플래그에서 GCC의 include 폴더(lib/gcc/…/include)를 빼고 bazel clean --expunge를 실행하세요. 또는 GCC로 빌드하세요.</translation>
    </message>
    <message>
        <source>The AVX-512 code of this revision, in Eigen or ruy, does not compile with this compiler or this choice of AVX-512 flags.</source>
        <translation>이 리비전의 Eigen 또는 ruy에 있는 AVX-512 코드가 이 컴파일러나 이 AVX-512 플래그 조합으로는 컴파일되지 않습니다.</translation>
    </message>
    <message>
        <source>Build without AVX-512: use -march=haswell in place of -march=native and any -mavx512 flags. To keep it, use a newer release and a newer compiler.</source>
        <translation>AVX-512 없이 빌드하세요. -march=native와 모든 -mavx512 플래그 대신 -march=haswell을 쓰면 됩니다. AVX-512를 계속 쓰려면 더 최신 릴리스와 더 최신 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>Use the recommended flags, or one -march value in place of single -m flags, and remove any -mno- flags; on 32-bit ARM, add -mfpu=neon-vfpv4. If the flags are not yours, use a newer revision or compiler.</source>
        <translation>권장 플래그를 쓰거나 개별 -m 플래그 대신 -march 값 하나를 쓰고, -mno- 플래그는 모두 제거하세요. 32비트 ARM에서는 -mfpu=neon-vfpv4를 추가하세요. 직접 지정한 플래그가 아니라면 더 최신 리비전이나 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>On POWER, with a strict -std=c++ flag, altivec.h turns bool and vector into macros, which breaks the code that follows it.</source>
        <translation>POWER에서 엄격한 -std=c++ 플래그를 쓰면 altivec.h가 bool과 vector를 매크로로 바꾸어 그 뒤의 코드가 깨집니다.</translation>
    </message>
    <message>
        <source>Give the same standard as -std=gnu++11 or gnu++14, in --cxxopt and --host_cxxopt, or use a newer release.</source>
        <translation>--cxxopt와 --host_cxxopt에 같은 표준을 -std=gnu++11 또는 gnu++14 형태로 지정하거나, 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>The vector code for this processor (AVX, NEON, VSX or z/Vector) does not compile. Most often it is a bug in this revision or its copy of Eigen, or the compiler is too old for it.</source>
        <translation>이 프로세서용 벡터 코드(AVX, NEON, VSX 또는 z/Vector)가 컴파일되지 않습니다. 대부분 이 리비전이나 그 안의 Eigen 사본에 버그가 있거나, 컴파일러가 너무 오래된 경우입니다.</translation>
    </message>
    <message>
        <source>The compiler lacks ARM vector types or intrinsics that this code uses: it is too old, or the flags for 32-bit ARM do not turn them on.</source>
        <translation>이 코드가 쓰는 ARM 벡터 타입이나 인트린식이 컴파일러에 없습니다. 컴파일러가 너무 오래되었거나, 32비트 ARM용 플래그가 이를 켜지 않습니다.</translation>
    </message>
    <message>
        <source>Use a newer GCC (10 or later where the release allows) or a newer release. On 32-bit ARM, add --copt=-mfpu=neon-vfpv4 --copt=-mfp16-format=ieee, or leave XNNPACK out (--define=tflite_with_xnnpack=false).</source>
        <translation>더 최신 GCC(릴리스가 허용하면 10 이상)나 더 최신 릴리스를 사용하세요. 32비트 ARM에서는 --copt=-mfpu=neon-vfpv4 --copt=-mfp16-format=ieee를 추가하거나 XNNPACK을 빼세요(--define=tflite_with_xnnpack=false).</translation>
    </message>
    <message>
        <source>Add the missing #include at the top of the file in this line, or use a newer TensorFlow revision, which has it. For an old release, you can instead use the older GCC that it was tested with.</source>
        <translation>이 줄에 나온 파일의 맨 위에 빠진 #include를 추가하거나, 이미 추가되어 있는 더 최신 TensorFlow 리비전을 사용하세요. 오래된 릴리스라면 대신 그 릴리스에서 테스트된 이전 GCC를 사용해도 됩니다.</translation>
    </message>
    <message>
        <source>The compiler that Bazel runs is too old for this release, or was told to use an older C++ standard than it needs.</source>
        <translation>Bazel이 실행하는 컴파일러가 이 릴리스에 비해 너무 오래되었거나, 필요한 것보다 오래된 C++ 표준을 쓰도록 지정되었습니다.</translation>
    </message>
    <message>
        <source>The C code needs C99 or later, and GCC before version 5 compiles it as C90.</source>
        <translation>이 C 코드에는 C99 이상이 필요한데, 버전 5 미만의 GCC는 C90으로 컴파일합니다.</translation>
    </message>
    <message>
        <source>Add --conlyopt=-std=gnu99 (and --host_conlyopt where Bazel has it), or use GCC 5 or later.</source>
        <translation>--conlyopt=-std=gnu99를 추가하거나(Bazel이 지원하면 --host_conlyopt도 추가), GCC 5 이상을 사용하세요.</translation>
    </message>
    <message>
        <source>Bazel has no compiler for the chosen --cpu, and runs /bin/false in its place. With armeabi-v7a, this means that no Android NDK is set up.</source>
        <translation>선택한 --cpu에 맞는 컴파일러가 없어 Bazel이 대신 /bin/false를 실행합니다. armeabi-v7a라면 Android NDK가 설정되지 않았다는 뜻입니다.</translation>
    </message>
    <message>
        <source>For Android, give ./configure the NDK and SDK (in old releases, name them in WORKSPACE) and build with --config=android_arm. For ARM Linux, name a cross toolchain, as --config=elinux_armhf does.</source>
        <translation>Android용이라면 ./configure에 NDK와 SDK를 지정하고(오래된 릴리스에서는 WORKSPACE에 지정) --config=android_arm으로 빌드하세요. ARM Linux용이라면 --config=elinux_armhf처럼 크로스 툴체인을 지정하세요.</translation>
    </message>
    <message>
        <source>The compiler needs {library} from a folder in LD_LIBRARY_PATH, which Bazel does not pass on to it.</source>
        <translation>컴파일러에 LD_LIBRARY_PATH의 폴더에 있는 {library} 라이브러리가 필요한데, Bazel은 이 변수를 컴파일러에 전달하지 않습니다.</translation>
    </message>
    <message>
        <source>Add --action_env=LD_LIBRARY_PATH (and --host_action_env where Bazel has it). If the build&apos;s own tools still fail, add the folder to a file in /etc/ld.so.conf.d and run sudo ldconfig, or name in CC a script that sets the variable and runs the compiler. Or use another compiler.</source>
        <translation>--action_env=LD_LIBRARY_PATH를 추가하세요(Bazel이 지원하면 --host_action_env도 추가). 그래도 빌드 자체 도구가 실패하면 그 폴더를 /etc/ld.so.conf.d의 파일에 추가하고 sudo ldconfig를 실행하거나, 이 변수를 설정한 뒤 컴파일러를 실행하는 스크립트를 CC에 지정하세요. 또는 다른 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>Build with the older GCC that the release was tested with, and no -std= flag of your own, or use a newer TensorFlow revision.</source>
        <translation>-std= 플래그를 직접 지정하지 말고 릴리스에서 테스트된 이전 GCC로 빌드하거나, 더 최신 TensorFlow 리비전을 사용하세요.</translation>
    </message>
    <message>
        <source>This version of the compiler, most often an old GCC, rejects C++ that the compilers of TensorFlow&apos;s developers accept. Or it is run with an older C++ standard than the code needs.</source>
        <translation>이 버전의 컴파일러(대부분 오래된 GCC)가 TensorFlow 개발자의 컴파일러에서는 허용되는 C++ 코드를 거부합니다. 또는 코드에 필요한 것보다 오래된 C++ 표준으로 실행되고 있습니다.</translation>
    </message>
    <message>
        <source>“{word}” reaches the compiler, but is not a compiler flag. Usually it was typed at configure&apos;s question about optimisation flags.</source>
        <translation>“{word}” 값이 컴파일러에 전달되지만 컴파일러 플래그가 아닙니다. 보통 configure의 최적화 플래그 질문에 입력한 값입니다.</translation>
    </message>
    <message>
        <source>Remove it from the --copt lines of .tf_configure.bazelrc, or configure again and answer that question with Enter or with whole flags, such as -march=native or -mavx2. Check your own --copt values too, and retype any curly quotes.</source>
        <translation>.tf_configure.bazelrc의 --copt 줄에서 이 값을 제거하거나, configure를 다시 실행해 그 질문에 Enter만 누르거나 -march=native, -mavx2 같은 온전한 플래그로 답하세요. 직접 지정한 --copt 값도 확인하고, 둥근 따옴표가 있으면 다시 입력하세요.</translation>
    </message>
    <message>
        <source>Remove -mfpmath=both from --copt and the optimisation flags.</source>
        <translation>--copt와 최적화 플래그에서 -mfpmath=both를 제거하세요.</translation>
    </message>
    <message>
        <source>The installed cuDNN or CUDA is newer than this release, and has values that its code does not handle. The build treats that warning as an error.</source>
        <translation>설치된 cuDNN이나 CUDA가 이 릴리스보다 최신이어서 릴리스의 코드가 처리하지 않는 값이 있습니다. 빌드는 이 경고를 오류로 취급합니다.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error=switch, or use the cuDNN and CUDA versions that the release was tested with.</source>
        <translation>--copt=-Wno-error=switch를 추가하거나, 릴리스에서 테스트된 cuDNN과 CUDA 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>Remove the -DEIGEN_USE_ and -DMKL_ILP64 flags. To build with MKL, use --config=mkl alone.</source>
        <translation>-DEIGEN_USE_ 및 -DMKL_ILP64 플래그를 제거하세요. MKL로 빌드하려면 --config=mkl만 사용하세요.</translation>
    </message>
    <message>
        <source>The file is compiled without -DEIGEN_AVOID_STL_ARRAY, which TensorFlow&apos;s own rules add and its code relies on.</source>
        <translation>파일이 -DEIGEN_AVOID_STL_ARRAY 없이 컴파일됩니다. 이 플래그는 TensorFlow 자체 규칙이 추가하는 것으로, TensorFlow 코드가 이에 의존합니다.</translation>
    </message>
    <message>
        <source>Add -DEIGEN_AVOID_STL_ARRAY to the compiler&apos;s flags, or write that array&apos;s values in braces.</source>
        <translation>컴파일러 플래그에 -DEIGEN_AVOID_STL_ARRAY를 추가하거나, 그 배열의 값을 중괄호 안에 쓰세요.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-{warning} and --host_copt=-Wno-{warning}; if that is not enough, -w in their place turns all warnings off. Or use the compiler version that the release was tested with, or a newer TensorFlow.</source>
        <translation>--copt=-Wno-{warning} 및 --host_copt=-Wno-{warning} 플래그를 추가하세요. 그것으로 부족하면 그 자리에 -w를 써서 모든 경고를 끌 수 있습니다. 또는 릴리스에서 테스트된 컴파일러 버전이나 더 최신 TensorFlow를 사용하세요.</translation>
    </message>
    <message>
        <source>-stdlib=libc++ is an option of Clang, and the compiler is GCC. In some releases --config=c++17 and --config=c++1z add it.</source>
        <translation>-stdlib=libc++는 Clang의 옵션인데 컴파일러는 GCC입니다. 일부 릴리스에서는 --config=c++17과 --config=c++1z가 이 옵션을 추가합니다.</translation>
    </message>
    <message>
        <source>Use --cxxopt=-std=c++17 in place of that --config, or build with Clang and libc++.</source>
        <translation>그 --config 대신 --cxxopt=-std=c++17을 사용하거나, Clang과 libc++로 빌드하세요.</translation>
    </message>
    <message>
        <source>The build is set up for Clang and runs GCC, which does not know the option {option}.</source>
        <translation>빌드가 Clang용으로 설정되어 있는데 GCC를 실행하며, GCC는 {option} 옵션을 인식하지 못합니다.</translation>
    </message>
    <message>
        <source>Install Clang and name it in ./configure and CC. To stay with GCC, answer no to Clang in ./configure, and remove the option from .bazelrc if it is there. Then run bazel clean --expunge.</source>
        <translation>Clang을 설치하고 ./configure와 CC에 지정하세요. GCC를 계속 쓰려면 ./configure에서 Clang에 아니요로 답하고, .bazelrc에 이 옵션이 있으면 제거하세요. 그런 다음 bazel clean --expunge를 실행하세요.</translation>
    </message>
    <message>
        <source>The build is set up for GCC and runs Clang, which does not know the option {option}.</source>
        <translation>빌드가 GCC용으로 설정되어 있는데 Clang을 실행하며, Clang은 {option} 옵션을 인식하지 못합니다.</translation>
    </message>
    <message>
        <source>Name GCC in CC and GCC_HOST_COMPILER_PATH, or answer yes to Clang in ./configure (for CUDA, as the CUDA compiler). Then run bazel clean --expunge. If the option is yours, remove it.</source>
        <translation>CC와 GCC_HOST_COMPILER_PATH에 GCC를 지정하거나, ./configure에서 Clang에 예로 답하세요(CUDA에서는 CUDA 컴파일러로 선택). 그런 다음 bazel clean --expunge를 실행하세요. 직접 지정한 옵션이라면 제거하세요.</translation>
    </message>
    <message>
        <source>The compiler does not know the option {option}: it is too old for it, or the option is mistyped or meant for another compiler.</source>
        <translation>컴파일러가 {option} 옵션을 인식하지 못합니다. 컴파일러가 너무 오래되었거나, 옵션에 오타가 있거나, 다른 컴파일러용 옵션입니다.</translation>
    </message>
    <message>
        <source>If the option is yours, remove it. Otherwise use a newer GCC or Clang, run bazel clean --expunge and configure again. If that is the release&apos;s tested compiler, this revision added the option by mistake: update, or take it out of the build file.</source>
        <translation>직접 지정한 옵션이라면 제거하세요. 그렇지 않으면 더 최신 GCC나 Clang을 사용하고, bazel clean --expunge 후 configure를 다시 실행하세요. 이미 릴리스에서 테스트된 컴파일러라면 이 리비전이 실수로 옵션을 추가한 것이므로, 업데이트하거나 빌드 파일에서 옵션을 빼세요.</translation>
    </message>
    <message>
        <source>Patch gRPC to rename its gettid function (this wizard has the patch), or use TensorFlow 2.2 or later.</source>
        <translation>gRPC의 gettid 함수 이름을 바꾸는 패치(이 마법사에 포함됨)를 적용하거나 TensorFlow 2.2 이상을 사용하세요.</translation>
    </message>
    <message>
        <source>The bundled hwloc is set up to include sys/sysctl.h, which glibc 2.32 removed.</source>
        <translation>내장 hwloc이 glibc 2.32에서 제거된 sys/sysctl.h를 포함하도록 설정되어 있습니다.</translation>
    </message>
    <message>
        <source>Build without --config=numa, remove the HAVE_SYS_SYSCTL_H line from the build file in third_party/hwloc, or use a newer release.</source>
        <translation>--config=numa 없이 빌드하거나, third_party/hwloc의 빌드 파일에서 HAVE_SYS_SYSCTL_H 줄을 제거하거나, 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Build in a container of an older distribution, use a newer TensorFlow, or patch the file in this line. In Abseil&apos;s failure_signal_handler.cc, write std::max&lt;size_t&gt;(SIGSTKSZ, 65536).</source>
        <translation>더 오래된 배포판의 컨테이너에서 빌드하거나, 더 최신 TensorFlow를 사용하거나, 이 줄에 나온 파일을 패치하세요. Abseil의 failure_signal_handler.cc에서는 std::max&lt;size_t&gt;(SIGSTKSZ, 65536)으로 고쳐 쓰세요.</translation>
    </message>
    <message>
        <source>An old glibc gives C++ code the PRI macros of &lt;inttypes.h&gt; only on request.</source>
        <translation>오래된 glibc는 따로 요청해야만 C++ 코드에 &lt;inttypes.h&gt;의 PRI 매크로를 제공합니다.</translation>
    </message>
    <message>
        <source>The system&apos;s glibc or kernel headers lack a name that this code needs: most often they are too old.</source>
        <translation>시스템의 glibc나 커널 헤더에 이 코드에 필요한 이름이 없습니다. 대부분 너무 오래되었기 때문입니다.</translation>
    </message>
    <message>
        <source>Build in a container of a distribution that has glibc. On Alpine up to 3.16, libexecinfo-dev and --linkopt=-lexecinfo supply execinfo.h and backtrace. For an error about initial-exec TLS, answer no to jemalloc in ./configure.</source>
        <translation>glibc가 있는 배포판의 컨테이너에서 빌드하세요. Alpine 3.16까지는 libexecinfo-dev와 --linkopt=-lexecinfo로 execinfo.h와 backtrace를 쓸 수 있습니다. initial-exec TLS 관련 오류라면 ./configure에서 jemalloc에 아니요로 답하세요.</translation>
    </message>
    <message>
        <source>Build in the release&apos;s container (tensorflow/tools/ci_build/ci_build.sh), take /usr/include out of the cross toolchain, or remove the package that the headers belong to (often libssl-dev).</source>
        <translation>릴리스의 컨테이너(tensorflow/tools/ci_build/ci_build.sh)에서 빌드하거나, 크로스 툴체인에서 /usr/include를 빼거나, 그 헤더가 속한 패키지(흔히 libssl-dev)를 제거하세요.</translation>
    </message>
    <message>
        <source>/usr/include is searched before the folders of a bundled library, so a system header (error.h) replaces the library&apos;s own.</source>
        <translation>/usr/include가 내장 라이브러리의 폴더보다 먼저 검색되어, 라이브러리 자체 헤더 대신 시스템 헤더(error.h)가 쓰입니다.</translation>
    </message>
    <message>
        <source>Remove -isystem /usr/include from the toolchain or your flags, and /usr/include from CPATH and C_INCLUDE_PATH. When cross-compiling, add --host_crosstool_top=@bazel_tools//tools/cpp:toolchain.</source>
        <translation>툴체인이나 직접 지정한 플래그에서 -isystem /usr/include를 제거하고, CPATH와 C_INCLUDE_PATH에서 /usr/include를 제거하세요. 크로스 컴파일할 때는 --host_crosstool_top=@bazel_tools//tools/cpp:toolchain을 추가하세요.</translation>
    </message>
    <message>
        <source>The code calls protobuf, gRPC or another library in a way that the version which the compiler found does not allow.</source>
        <translation>코드가 protobuf, gRPC 또는 다른 라이브러리를, 컴파일러가 찾은 버전에서는 허용되지 않는 방식으로 호출합니다.</translation>
    </message>
    <message>
        <source>Use the version that this release bundles: drop it from TF_SYSTEM_LIBS, take other copies (/usr/local, Conda) off the include path, and run bazel clean --expunge. If it was the bundled one, update to a newer commit or a release tag.</source>
        <translation>이 릴리스에 내장된 버전을 사용하세요. 해당 라이브러리를 TF_SYSTEM_LIBS에서 빼고, 다른 사본(/usr/local, Conda)을 include 경로에서 뺀 뒤 bazel clean --expunge를 실행하면 됩니다. 이미 내장 버전이었다면 더 최신 커밋이나 릴리스 태그로 업데이트하세요.</translation>
    </message>
    <message>
        <source>The Eigen that the compiler found is not the snapshot that this source needs: it is another copy, or its download failed or is stale. On a development branch, the revision may be broken.</source>
        <translation>컴파일러가 찾은 Eigen이 이 소스에 필요한 스냅샷이 아닙니다. 다른 사본이거나, 다운로드가 실패했거나 오래된 것입니다. 개발 브랜치라면 리비전에 결함이 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Use exactly the Eigen commit that workspace.bzl names, not a numbered release; if its Bitbucket address is dead, take it from the mirror listed there. Take other copies off the include path, and run bazel clean --expunge or delete make&apos;s downloads folder. If it was the right one, update to a newer commit or a release tag.</source>
        <translation>번호가 붙은 릴리스가 아니라 workspace.bzl에 지정된 바로 그 Eigen 커밋을 사용하세요. Bitbucket 주소가 더 이상 유효하지 않으면 그 파일에 적힌 미러에서 받으세요. 다른 사본을 include 경로에서 빼고, bazel clean --expunge를 실행하거나 make의 downloads 폴더를 삭제하세요. 이미 올바른 Eigen이었다면 더 최신 커밋이나 릴리스 태그로 업데이트하세요.</translation>
    </message>
    <message>
        <source>Take it out of TF_SYSTEM_LIBS, so that the bundled one is used. Or put its include folder in CPATH, pass that with --action_env, and run bazel clean --expunge. In a program of your own, add -I for the headers of the version that TensorFlow bundles.</source>
        <translation>내장 버전이 쓰이도록 해당 라이브러리를 TF_SYSTEM_LIBS에서 빼세요. 또는 그 include 폴더를 CPATH에 넣고 --action_env로 전달한 뒤 bazel clean --expunge를 실행하세요. 직접 만든 프로그램이라면 TensorFlow에 내장된 버전의 헤더를 -I로 추가하세요.</translation>
    </message>
    <message>
        <source>{header} is generated during the build. It has not been made yet, or its folder is not on the include path.</source>
        <translation>{header} 헤더는 빌드 중에 생성됩니다. 아직 만들어지지 않았거나, 그 폴더가 include 경로에 없습니다.</translation>
    </message>
    <message>
        <source>With make, build tensorflow/contrib/makefile first, run it again with -j1, and have its gen/proto and gen/proto_text on the include path. After a Bazel build, add -I for bazel-bin (in old releases, bazel-genfiles) or the wheel&apos;s include. Lite&apos;s Makefile never makes it: update that broken revision, or build the library alone.</source>
        <translation>make를 쓴다면 tensorflow/contrib/makefile을 먼저 빌드하고, -j1로 다시 실행하고, 그 gen/proto와 gen/proto_text를 include 경로에 넣으세요. Bazel 빌드 후라면 bazel-bin(오래된 릴리스에서는 bazel-genfiles)이나 wheel의 include를 -I로 추가하세요. Lite의 Makefile은 이 헤더를 만들지 않으므로, 결함이 있는 그 리비전을 업데이트하거나 라이브러리만 빌드하세요.</translation>
    </message>
    <message>
        <source>The compiler cannot find {header}: its folder is not on the include path, it has not been downloaded, or this revision does not have it.</source>
        <translation>컴파일러가 {header} 헤더를 찾지 못합니다. 그 폴더가 include 경로에 없거나, 다운로드되지 않았거나, 이 리비전에 없는 헤더입니다.</translation>
    </message>
    <message>
        <source>Give ./configure your compiler&apos;s path and leave out any release --config. Or install that compiler version there, or build in TensorFlow&apos;s build image.</source>
        <translation>./configure에 사용 중인 컴파일러의 경로를 지정하고 릴리스용 --config는 모두 빼세요. 또는 그 위치에 해당 버전의 컴파일러를 설치하거나, TensorFlow의 빌드 이미지에서 빌드하세요.</translation>
    </message>
    <message>
        <source>The cross compiler or NDK tool is not at the path that Bazel expects, or cannot start here: it is made for x86 Linux, and an old one needs 32-bit libraries.</source>
        <translation>크로스 컴파일러나 NDK 도구가 Bazel이 기대하는 경로에 없거나 여기서 시작되지 않습니다. 이 도구는 x86 Linux용이며, 오래된 것은 32비트 라이브러리가 필요합니다.</translation>
    </message>
    <message>
        <source>Cross-compile on an x86-64 machine (with libc6-i386 for an old toolchain), after bazel clean --expunge. For Android, use the NDK version that the release recommends; on the ARM machine itself, leave out the cross-compiling --config.</source>
        <translation>bazel clean --expunge 후 x86-64 컴퓨터에서 크로스 컴파일하세요(오래된 툴체인에는 libc6-i386 필요). Android용이라면 릴리스가 권장하는 NDK 버전을 사용하고, ARM 컴퓨터에서 직접 빌드한다면 크로스 컴파일용 --config를 빼세요.</translation>
    </message>
    <message>
        <source>Install the g++ of exactly the same version as that gcc (g++-9 for gcc-9; gcc-c++ on Red Hat), or Clang. Give configure the compiler&apos;s real path, not a link or a copy, and run bazel clean --expunge.</source>
        <translation>그 gcc와 정확히 같은 버전의 g++(gcc-9에는 g++-9, Red Hat에서는 gcc-c++)나 Clang을 설치하세요. configure에 링크나 사본이 아닌 컴파일러의 실제 경로를 지정하고 bazel clean --expunge를 실행하세요.</translation>
    </message>
    <message>
        <source>Take ccache&apos;s folder off PATH and name the real compiler by its full path (CC, GCC_HOST_COMPILER_PATH). Then run bazel clean --expunge and configure again.</source>
        <translation>PATH에서 ccache 폴더를 빼고 실제 컴파일러를 전체 경로로 지정하세요(CC, GCC_HOST_COMPILER_PATH). 그런 다음 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Use the distribution&apos;s compiler, or build GCC, GMP and MPFR again on this machine. If the failing file changes, use fewer jobs and test the memory.</source>
        <translation>배포판의 컴파일러를 사용하거나, 이 컴퓨터에서 GCC, GMP, MPFR을 다시 빌드하세요. 실패하는 파일이 바뀐다면 작업 수를 줄이고 메모리를 테스트하세요.</translation>
    </message>
    <message>
        <source>Build with a newer GCC, such as 8 if your CUDA allows it. Or leave out -march=native and the -mavx and -mfma flags.</source>
        <translation>더 최신 GCC(CUDA가 허용하면 8 등)로 빌드하세요. 또는 -march=native와 -mavx, -mfma 플래그를 빼세요.</translation>
    </message>
    <message>
        <source>Install the latest update of the CUDA version that the release was tested with, and configure again. If the failing file changes from run to run, use fewer jobs.</source>
        <translation>릴리스에서 테스트된 CUDA 버전의 최신 업데이트를 설치하고 configure를 다시 실행하세요. 실패하는 파일이 실행할 때마다 바뀐다면 작업 수를 줄이세요.</translation>
    </message>
    <message>
        <source>LLVM&apos;s code generator TableGen crashed. Usually this revision&apos;s definitions are out of step with the LLVM that it pins.</source>
        <translation>LLVM의 코드 생성기 TableGen이 비정상 종료했습니다. 보통 이 리비전의 정의가 리비전이 고정한 LLVM과 맞지 않는 경우입니다.</translation>
    </message>
    <message>
        <source>Build again with fewer jobs: finished files are kept. If other files crash, test the memory (memtest86), undo any overclocking and update the BIOS. If it is the same file, use another compiler version.</source>
        <translation>작업 수를 줄여 다시 빌드하세요. 완료된 파일은 유지됩니다. 다른 파일에서 비정상 종료하면 메모리를 테스트하고(memtest86), 오버클러킹을 해제하고, BIOS를 업데이트하세요. 같은 파일이라면 다른 버전의 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>A step of the build runs Perl, which lacks the module {module}.</source>
        <translation>빌드의 한 단계에서 Perl을 실행하는데, Perl에 {module} 모듈이 없습니다.</translation>
    </message>
    <message>
        <source>Install the full Perl (perl-core on Red Hat, perl on Debian), or the module&apos;s own package, such as perl-Data-Dumper.</source>
        <translation>전체 Perl(Red Hat에서는 perl-core, Debian에서는 perl)을 설치하거나, perl-Data-Dumper 같은 해당 모듈의 패키지를 설치하세요.</translation>
    </message>
    <message>
        <source>Install the package that provides it, and build again. If it is installed outside /usr/bin, link it there or add --action_env=PATH.</source>
        <translation>이를 제공하는 패키지를 설치하고 다시 빌드하세요. /usr/bin 밖에 설치되어 있다면 /usr/bin에 링크를 만들거나 --action_env=PATH를 추가하세요.</translation>
    </message>
    <message>
        <source>A tool that the build must run here was compiled for the target&apos;s processor.</source>
        <translation>빌드가 이 컴퓨터에서 실행해야 하는 도구가 대상 프로세서용으로 컴파일되었습니다.</translation>
    </message>
    <message>
        <source>Add --distinct_host_configuration=true (before Bazel 6) and --host_crosstool_top=@bazel_tools//tools/cpp:toolchain, so that tools are compiled for this machine. Do not name the cross compiler in CC.</source>
        <translation>도구가 이 컴퓨터용으로 컴파일되도록 --distinct_host_configuration=true(Bazel 6 미만)와 --host_crosstool_top=@bazel_tools//tools/cpp:toolchain을 추가하세요. CC에 크로스 컴파일러를 지정하지 마세요.</translation>
    </message>
    <message>
        <source>In a cross-build, the kernels that the build generates with MLIR are made for the build machine&apos;s processor, so the target&apos;s linker refuses them.</source>
        <translation>크로스 빌드에서는 빌드가 MLIR로 생성하는 커널이 빌드하는 컴퓨터의 프로세서용으로 만들어지므로, 대상의 링커가 이를 거부합니다.</translation>
    </message>
    <message>
        <source>Leave them out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=false (enable_cpu=false for the CPU&apos;s), or build on the target machine itself.</source>
        <translation>--//tensorflow/core/kernels/mlir_generated:enable_gpu=false(CPU용 커널은 enable_cpu=false)로 그 커널을 빼거나, 대상 컴퓨터에서 직접 빌드하세요.</translation>
    </message>
    <message>
        <source>A shell script has a syntax error: this revision is broken, the script was edited, or this Bash is too old for it.</source>
        <translation>셸 스크립트에 구문 오류가 있습니다. 이 리비전에 결함이 있거나, 스크립트가 수정되었거나, 이 Bash가 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Set any edits aside (git stash), and update to a later commit or check out a release tag. Run the script with Bash 4 or later.</source>
        <translation>수정한 내용이 있으면 따로 보관하고(git stash), 이후 커밋으로 업데이트하거나 릴리스 태그를 체크아웃하세요. 스크립트는 Bash 4 이상으로 실행하세요.</translation>
    </message>
    <message>
        <source>Run ./configure again, or export it and pass it to Bazel&apos;s steps with --action_env. If it is one of TensorFlow&apos;s own and stays unset, use a release tag or a later commit.</source>
        <translation>./configure를 다시 실행하거나, 그 변수를 export하고 --action_env로 Bazel의 단계에 전달하세요. TensorFlow 자체 변수인데도 계속 설정되지 않는다면 릴리스 태그나 이후 커밋을 사용하세요.</translation>
    </message>
    <message>
        <source>Build in a container without libicu-dev, or uninstall that package while you build. Then run bazel clean and build again.</source>
        <translation>libicu-dev가 없는 컨테이너에서 빌드하거나, 빌드하는 동안 그 패키지를 제거하세요. 그런 다음 bazel clean을 실행하고 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>The cross compiler of a Yocto SDK was run without its --sysroot, so it finds no standard headers. TensorFlow&apos;s Makefiles replace the SDK&apos;s CC and CXX, which hold that flag.</source>
        <translation>Yocto SDK의 크로스 컴파일러가 --sysroot 없이 실행되어 표준 헤더를 찾지 못합니다. 이 플래그가 들어 있는 SDK의 CC와 CXX를 TensorFlow의 Makefile이 덮어씁니다.</translation>
    </message>
    <message>
        <source>Source the SDK&apos;s environment-setup script, and add --sysroot=$SDKTARGETSYSROOT and the SDK&apos;s -march and float flags to the C and C++ flags.</source>
        <translation>SDK의 environment-setup 스크립트를 source로 실행하고, C와 C++ 플래그에 --sysroot=$SDKTARGETSYSROOT와 SDK의 -march 및 부동 소수점 플래그를 추가하세요.</translation>
    </message>
    <message>
        <source>GCC cannot find its own standard headers. It was named by a link or a copy outside its installation, it is a cross compiler without its sysroot, or the headers are not installed.</source>
        <translation>GCC가 자체 표준 헤더를 찾지 못합니다. 설치 위치 밖의 링크나 사본으로 지정되었거나, sysroot가 없는 크로스 컴파일러이거나, 헤더가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install libc6-dev and the g++ of the same version, give ./configure the compiler&apos;s real path (readlink -f), and run bazel clean --expunge. Give a cross compiler its --sysroot (in a Yocto SDK, $SDKTARGETSYSROOT); for Android, use the recommended NDK.</source>
        <translation>libc6-dev와 함께 GCC와 버전이 같은 g++를 설치하고, ./configure에 컴파일러의 실제 경로(readlink -f)를 지정한 뒤 bazel clean --expunge를 실행하세요. 크로스 컴파일러에는 --sysroot를 지정하고(Yocto SDK에서는 $SDKTARGETSYSROOT), Android용이라면 권장 NDK를 사용하세요.</translation>
    </message>
    <message>
        <source>Install libc6-dev, and libstdc++-dev or g++ for the newest GCC in /usr/lib/gcc (libstdc++-12-dev on Ubuntu 22.04). For Android, configure with the NDK version that the release recommends.</source>
        <translation>libc6-dev를 설치하고, /usr/lib/gcc에 있는 가장 최신 GCC용 libstdc++-dev나 g++도 설치하세요(Ubuntu 22.04에서는 libstdc++-12-dev). Android용이라면 릴리스가 권장하는 NDK 버전으로 configure를 실행하세요.</translation>
    </message>
    <message>
        <source>This target is for Android and includes {header}, but it is not compiled with the NDK, or with too low an API level.</source>
        <translation>이 타깃은 Android용이며 {header} 헤더를 포함하는데, NDK로 컴파일되지 않거나 너무 낮은 API 레벨로 컴파일됩니다.</translation>
    </message>
    <message>
        <source>This target includes {header}, which exists only on another system or inside Google. It cannot be built here.</source>
        <translation>이 타깃은 다른 시스템이나 Google 내부에만 있는 {header} 헤더를 포함합니다. 여기서는 빌드할 수 없습니다.</translation>
    </message>
    <message>
        <source>Build only the target that you need, such as the pip package, in place of a pattern like //tensorflow/..., or leave this one out. If the pip package needs it, use a release tag or a later commit.</source>
        <translation>//tensorflow/... 같은 패턴 대신 pip 패키지 등 필요한 타깃만 빌드하거나, 이 타깃을 빼세요. pip 패키지에 이 타깃이 필요하다면 릴리스 태그나 이후 커밋을 사용하세요.</translation>
    </message>
    <message>
        <source>The compiler cannot find {header}, a header of the system or of a system library.</source>
        <translation>컴파일러가 시스템 또는 시스템 라이브러리의 헤더인 {header} 파일을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>Install the development package that holds it (apt-file search or dnf provides names it), such as zlib1g-dev for zlib.h or libomp-dev for omp.h. If it is installed outside the compiler&apos;s own folders, put its folder in CPATH, pass that with --action_env, and run bazel clean --expunge.</source>
        <translation>zlib.h는 zlib1g-dev, omp.h는 libomp-dev처럼 그 헤더가 들어 있는 개발 패키지를 설치하세요(apt-file search나 dnf provides로 찾을 수 있습니다). 컴파일러 자체 폴더 밖에 설치되어 있다면 그 폴더를 CPATH에 넣고 --action_env로 전달한 뒤 bazel clean --expunge를 실행하세요.</translation>
    </message>
    <message>
        <source>The Makefile build cannot find {header}: download_dependencies.sh did not fetch everything, or the Makefile&apos;s lists of files and include folders do not fit this revision.</source>
        <translation>Makefile 빌드가 {header} 헤더를 찾지 못합니다. download_dependencies.sh가 일부를 가져오지 못했거나, Makefile의 파일 및 include 폴더 목록이 이 리비전과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>SWIG is told to read an interface file that is not there. Usually the packaging script is out of step with this revision, which has moved from SWIG to pybind11.</source>
        <translation>SWIG가 읽도록 지정된 인터페이스 파일이 없습니다. 보통 SWIG에서 pybind11로 옮겨 간 이 리비전과 패키징 스크립트가 맞지 않는 경우입니다.</translation>
    </message>
    <message>
        <source>Update to a newer revision, or check out a release tag, and run its own script from a clean tree.</source>
        <translation>더 최신 리비전으로 업데이트하거나 릴리스 태그를 체크아웃하고, 깨끗한 트리에서 거기에 들어 있는 스크립트를 실행하세요.</translation>
    </message>
    <message>
        <source>The build&apos;s own tools were compiled with a sanitizer too, and it stops them when the build runs them.</source>
        <translation>빌드 자체 도구까지 새니타이저를 켜고 컴파일되어, 빌드가 이 도구를 실행할 때 새니타이저가 도구를 중지시킵니다.</translation>
    </message>
    <message>
        <source>Add --action_env=ASAN_OPTIONS=detect_leaks=0:detect_odr_violation=0, or sanitize only the files of interest with --per_file_copt. The asan, msan and ubsan configurations are not tested with the public source.</source>
        <translation>--action_env=ASAN_OPTIONS=detect_leaks=0:detect_odr_violation=0을 추가하거나, --per_file_copt로 필요한 파일에만 새니타이저를 적용하세요. asan, msan, ubsan 구성은 공개 소스로는 테스트되지 않습니다.</translation>
    </message>
    <message>
        <source>TensorFlow built, but tfcompile rejects the graph that it was given. It needs fixed shapes, and only operations and types that XLA supports.</source>
        <translation>TensorFlow는 빌드되었지만 tfcompile이 전달받은 그래프를 거부합니다. 형상이 고정되어 있어야 하고, XLA가 지원하는 연산과 타입만 있어야 합니다.</translation>
    </message>
    <message>
        <source>Install the development package of what its message names (for zlib, zlib1g-dev or zlib-devel) for the whole system: Bazel hides CPATH and LIBRARY_PATH from it. If the compiler is outside /usr, put it on PATH and pass its libraries with --action_env=LD_LIBRARY_PATH.</source>
        <translation>메시지에 나온 항목의 개발 패키지(zlib이라면 zlib1g-dev 또는 zlib-devel)를 시스템 전체에 설치하세요. Bazel은 이 스크립트에 CPATH와 LIBRARY_PATH를 전달하지 않습니다. 컴파일러가 /usr 밖에 있다면 PATH에 넣고, 그 라이브러리를 --action_env=LD_LIBRARY_PATH로 전달하세요.</translation>
    </message>
    <message>
        <source>Add --action_env=LD_LIBRARY_PATH or link libstdc++ statically. The rules for SWIG and protoc ignore that flag until you add use_default_shell_env = True to their action (tensorflow.bzl, protobuf.bzl). To see the generator&apos;s own message, run the command that --verbose_failures shows.</source>
        <translation>--action_env=LD_LIBRARY_PATH를 추가하거나 libstdc++를 정적으로 링크하세요. SWIG와 protoc의 규칙은 해당 액션(tensorflow.bzl, protobuf.bzl)에 use_default_shell_env = True를 추가하기 전까지 이 플래그를 무시합니다. 생성기 자체의 메시지를 보려면 --verbose_failures가 보여 주는 명령을 실행하세요.</translation>
    </message>
    <message>
        <source>A program that uses libtensorflow_framework does not link. In a CUDA build, the linker usually cannot find the CUDA or cuDNN libraries.</source>
        <translation>libtensorflow_framework를 쓰는 프로그램이 링크되지 않습니다. CUDA 빌드라면 보통 링커가 CUDA나 cuDNN 라이브러리를 찾지 못하는 경우입니다.</translation>
    </message>
    <message>
        <source>Add their folders (such as /usr/local/cuda/lib64) to a file in /etc/ld.so.conf.d and run sudo ldconfig, or pass them with --action_env=LD_LIBRARY_PATH. For 2.1 with CUDA, add --noincompatible_do_not_split_linking_cmdline. The linker&apos;s own lines, next to this one, say more.</source>
        <translation>그 폴더(/usr/local/cuda/lib64 등)를 /etc/ld.so.conf.d의 파일에 추가하고 sudo ldconfig를 실행하거나, --action_env=LD_LIBRARY_PATH로 전달하세요. 2.1에서 CUDA를 쓴다면 --noincompatible_do_not_split_linking_cmdline을 추가하세요. 자세한 내용은 이 줄 근처의 링커 출력에 나와 있습니다.</translation>
    </message>
    <message>
        <source>protoc cannot start a plugin of the build: it had not been built yet, because this revision&apos;s rule does not wait for it, or it cannot run on this machine.</source>
        <translation>protoc가 빌드의 플러그인을 시작하지 못합니다. 이 리비전의 규칙이 플러그인을 기다리지 않아 아직 빌드되지 않았거나, 이 컴퓨터에서 실행할 수 없는 플러그인입니다.</translation>
    </message>
    <message>
        <source>Run the build again, or update to a newer revision or a release tag. If the plugin is there, run it by hand to see what it lacks. When cross-compiling, build it with the host&apos;s compiler.</source>
        <translation>빌드를 다시 실행하거나, 더 최신 리비전이나 릴리스 태그로 업데이트하세요. 플러그인이 있다면 직접 실행해 무엇이 없는지 확인하세요. 크로스 컴파일할 때는 플러그인을 호스트용 컴파일러로 빌드하세요.</translation>
    </message>
    <message>
        <source>The program is too large for this linker on ARM or POWER: it fails to place the stubs that carry long jumps. The gold linker is known for this.</source>
        <translation>프로그램이 ARM이나 POWER의 이 링커가 다루기에 너무 커서, 링커가 먼 거리 점프용 스텁을 배치하지 못합니다. gold 링커에서 잘 알려진 문제입니다.</translation>
    </message>
    <message>
        <source>The library has more symbols than this processor&apos;s small offset table holds.</source>
        <translation>라이브러리의 심볼이 이 프로세서의 작은 오프셋 테이블에 담을 수 있는 것보다 많습니다.</translation>
    </message>
    <message>
        <source>Compile with -fPIC in place of -fpic, and on MIPS add --copt=-mxgot and --host_copt=-mxgot.</source>
        <translation>-fpic 대신 -fPIC로 컴파일하고, MIPS에서는 --copt=-mxgot와 --host_copt=-mxgot를 추가하세요.</translation>
    </message>
    <message>
        <source>The linker died as it wrote its output, most often because the disk or the temporary folder is full.</source>
        <translation>링커가 출력을 쓰는 도중에 비정상 종료했습니다. 대부분 디스크나 임시 폴더가 가득 찼기 때문입니다.</translation>
    </message>
    <message>
        <source>Free disk space, or move the build (--output_user_root) to a larger local disk, and build again with fewer jobs.</source>
        <translation>디스크 공간을 확보하거나 빌드를 더 큰 로컬 디스크로 옮기고(--output_user_root), 작업 수를 줄여 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>The compiler cannot find or use the linker that the build asks for: ld, gold or lld.</source>
        <translation>빌드가 요청한 링커(ld, gold 또는 lld)를 컴파일러가 찾지 못하거나 사용하지 못합니다.</translation>
    </message>
    <message>
        <source>The linker is older than the compiler or assembler, or than the tools that made a library, and does not understand their output.</source>
        <translation>링커가 컴파일러나 어셈블러, 또는 라이브러리를 만든 도구보다 오래되어 그 출력을 이해하지 못합니다.</translation>
    </message>
    <message>
        <source>The linker does not know an option: it is meant for another linker (gold, lld or that of macOS), or this linker is too old.</source>
        <translation>링커가 옵션을 인식하지 못합니다. 다른 링커(gold, lld 또는 macOS의 링커)용 옵션이거나, 이 링커가 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>This Bazel is too new for the release: it no longer turns the name of a linker script into its path.</source>
        <translation>이 Bazel은 릴리스에 비해 너무 최신이어서 링커 스크립트의 이름을 더 이상 경로로 바꿔 주지 않습니다.</translation>
    </message>
    <message>
        <source>Unpack or install the toolchain again, in a new folder on a Linux file system; where a script downloads it, move the source there. As a stopgap, link with -fno-use-linker-plugin.</source>
        <translation>Linux 파일 시스템의 새 폴더에 툴체인을 다시 풀거나 설치하세요. 스크립트가 툴체인을 다운로드하는 경우에는 소스를 그곳으로 옮기세요. 임시방편으로는 -fno-use-linker-plugin으로 링크하세요.</translation>
    </message>
    <message>
        <source>Give each flag by itself: one --linkopt or linker_flag line for each. In BAZEL_LINKOPTS and BAZEL_LINKLIBS, put colons between them.</source>
        <translation>플래그마다 --linkopt나 linker_flag 줄을 하나씩 써서 따로 지정하세요. BAZEL_LINKOPTS와 BAZEL_LINKLIBS에서는 콜론으로 구분하세요.</translation>
    </message>
    <message>
        <source>The link mixes files for two processors. In a cross-build, the build&apos;s own tools are linked for the host, and cannot use the target&apos;s libraries, such as its CUDA.</source>
        <translation>링크에 두 가지 프로세서용 파일이 섞여 있습니다. 크로스 빌드에서 빌드 자체 도구는 호스트용으로 링크되므로, 대상의 CUDA 같은 대상용 라이브러리를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Build on the target machine itself, or give the host and the target each their own compiler and libraries. The file command shows what the file in this line was made for.</source>
        <translation>대상 컴퓨터에서 직접 빌드하거나, 호스트와 대상에 각각의 컴파일러와 라이브러리를 지정하세요. 이 줄에 나온 파일이 어느 프로세서용인지는 file 명령으로 알 수 있습니다.</translation>
    </message>
    <message>
        <source>The linker found the library but skipped it, because it was made for another processor architecture.</source>
        <translation>링커가 라이브러리를 찾았지만 다른 프로세서 아키텍처용이어서 건너뛰었습니다.</translation>
    </message>
    <message>
        <source>Install the library&apos;s package for the processor that you build for (on a Jetson, CUDA and cuDNN come with JetPack). The file command shows what a library was made for.</source>
        <translation>빌드 대상 프로세서용 라이브러리 패키지를 설치하세요(Jetson에서는 CUDA와 cuDNN이 JetPack에 들어 있습니다). 라이브러리가 어느 프로세서용인지는 file 명령으로 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Build outside Conda, in a virtual environment, after bazel clean --expunge. Or take both compiler and linker from Conda; if the line names compiler_compat/ld, rename that file.</source>
        <translation>bazel clean --expunge 후 Conda 밖의 가상 환경에서 빌드하세요. 또는 컴파일러와 링커를 모두 Conda의 것으로 사용하세요. 이 줄에 compiler_compat/ld가 나오면 그 파일의 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>Compile and link with one compiler, install the newest libgcc development package, and add --linkopt=-lgcc and --host_linkopt=-lgcc. With Clang, link with --rtlib=compiler-rt instead. For names that begin with __aarch64, --copt=-mno-outline-atomics avoids the call.</source>
        <translation>하나의 컴파일러로 컴파일과 링크를 하고, 최신 libgcc 개발 패키지를 설치하고, --linkopt=-lgcc와 --host_linkopt=-lgcc를 추가하세요. Clang에서는 대신 --rtlib=compiler-rt로 링크하세요. __aarch64로 시작하는 이름이라면 --copt=-mno-outline-atomics로 그 호출을 피할 수 있습니다.</translation>
    </message>
    <message>
        <source>The target links lib{name}, which Android does not have: its C library holds those functions.</source>
        <translation>타깃이 Android에 없는 lib{name} 라이브러리를 링크합니다. Android에서는 그 함수들이 C 라이브러리에 들어 있습니다.</translation>
    </message>
    <message>
        <source>Remove -l{name} from the linkopts of the target or its dependency. Or build a target that is meant for Android, from a release tag.</source>
        <translation>타깃이나 그 의존성의 linkopts에서 -l{name} 플래그를 제거하세요. 또는 릴리스 태그에서 Android용 타깃을 빌드하세요.</translation>
    </message>
    <message>
        <source>The target links lib{name}, which only Android has.</source>
        <translation>타깃이 Android에만 있는 lib{name} 라이브러리를 링크합니다.</translation>
    </message>
    <message>
        <source>For Linux, remove -l{name} from the target&apos;s linkopts (for the GPU delegate, in tensorflow/lite/delegates/gpu/build_defs.bzl), or use a newer release. For Android, build with --config=android_arm64 and an API level of 26 or more.</source>
        <translation>Linux용이라면 타깃의 linkopts(GPU 델리게이트는 tensorflow/lite/delegates/gpu/build_defs.bzl에 있음)에서 -l{name} 플래그를 제거하거나 더 최신 릴리스를 사용하세요. Android용이라면 --config=android_arm64와 API 레벨 26 이상으로 빌드하세요.</translation>
    </message>
    <message>
        <source>The linker cannot find the C++ library. Clang takes it from the newest GCC that is installed, even one without its C++ part.</source>
        <translation>링커가 C++ 라이브러리를 찾지 못합니다. Clang은 설치된 가장 최신 GCC에 C++ 부분이 없더라도 그 GCC에서 이 라이브러리를 찾습니다.</translation>
    </message>
    <message>
        <source>Install g++ or libstdc++-N-dev for that GCC (clang -v names it; on Ubuntu 22.04, libstdc++-12-dev). For a GCC outside /usr, add its lib64 folder with --linkopt=-L.</source>
        <translation>그 GCC용 g++나 libstdc++-N-dev를 설치하세요(어느 GCC인지는 clang -v로 알 수 있으며, Ubuntu 22.04에서는 libstdc++-12-dev입니다). GCC가 /usr 밖에 있다면 그 lib64 폴더를 --linkopt=-L로 추가하세요.</translation>
    </message>
    <message>
        <source>Build with -c opt (add --copt=-g for debug information), or use a newer release. Or define the member in its .cc file, outside the class: constexpr int Class::kName;</source>
        <translation>-c opt로 빌드하거나(디버그 정보가 필요하면 --copt=-g 추가), 더 최신 릴리스를 사용하세요. 또는 해당 .cc 파일의 클래스 밖에서 멤버를 다음과 같이 정의하세요: constexpr int Class::kName;</translation>
    </message>
    <message>
        <source>This Python has only a static library, which cannot be linked into a shared one.</source>
        <translation>이 Python에는 정적 라이브러리만 있으며, 이는 공유 라이브러리에 링크할 수 없습니다.</translation>
    </message>
    <message>
        <source>Use the distribution&apos;s Python with its development package, or build Python again with --enable-shared (for pyenv, in PYTHON_CONFIGURE_OPTS).</source>
        <translation>배포판의 Python을 개발 패키지와 함께 사용하거나, --enable-shared로 Python을 다시 빌드하세요(pyenv에서는 PYTHON_CONFIGURE_OPTS에 지정).</translation>
    </message>
    <message>
        <source>If this line names an installed library, link its shared form (install its development package). Otherwise compile the code with -fPIC: --copt=-fPIC and --host_copt=-fPIC in Bazel, CMAKE_POSITION_INDEPENDENT_CODE=ON in CMake.</source>
        <translation>이 줄에 설치된 라이브러리가 나온다면 그 공유 라이브러리 버전을 링크하세요(개발 패키지 설치). 그렇지 않으면 코드를 -fPIC로 컴파일하세요. Bazel에서는 --copt=-fPIC와 --host_copt=-fPIC를, CMake에서는 CMAKE_POSITION_INDEPENDENT_CODE=ON을 씁니다.</translation>
    </message>
    <message>
        <source>Bazel itself was compiled with a newer GCC, and its helper programs load the system&apos;s older libstdc++, because Bazel clears LD_LIBRARY_PATH.</source>
        <translation>Bazel 자체는 더 최신 GCC로 컴파일되었는데, Bazel이 LD_LIBRARY_PATH를 비우기 때문에 그 보조 프로그램이 시스템의 오래된 libstdc++를 로드합니다.</translation>
    </message>
    <message>
        <source>Update it (conda install -c conda-forge libstdcxx-ng), or rename the file in this line and put a link to the compiler&apos;s own in its place. Or link libstdc++ statically, or use a Python from outside Conda.</source>
        <translation>libstdc++를 업데이트하거나(conda install -c conda-forge libstdcxx-ng), 이 줄에 나온 파일의 이름을 바꾸고 그 자리에 컴파일러 자체 라이브러리의 링크를 두세요. 또는 libstdc++를 정적으로 링크하거나 Conda 밖의 Python을 사용하세요.</translation>
    </message>
    <message>
        <source>A program compiled with a newer GCC loads the system&apos;s older libstdc++. Bazel runs the build&apos;s own tools without LD_LIBRARY_PATH.</source>
        <translation>더 최신 GCC로 컴파일한 프로그램이 시스템의 오래된 libstdc++를 로드합니다. Bazel은 빌드 자체 도구를 LD_LIBRARY_PATH 없이 실행합니다.</translation>
    </message>
    <message>
        <source>Link libstdc++ statically (BAZEL_LINKOPTS=-static-libstdc++, BAZEL_LINKLIBS=-l%:libstdc++.a), or name the newer GCC&apos;s lib64 with -Wl,-rpath in --linkopt and --host_linkopt (with old Bazel, as a linker_flag in CROSSTOOL). Or put that folder on LD_LIBRARY_PATH, pass it with --action_env, and add use_default_shell_env = True to the failing step&apos;s action (for protoc, in protobuf.bzl).</source>
        <translation>libstdc++를 정적으로 링크하거나(BAZEL_LINKOPTS=-static-libstdc++, BAZEL_LINKLIBS=-l%:libstdc++.a), --linkopt와 --host_linkopt에서 -Wl,-rpath로 더 최신 GCC의 lib64를 지정하세요(오래된 Bazel에서는 CROSSTOOL의 linker_flag로 지정). 또는 그 폴더를 LD_LIBRARY_PATH에 넣어 --action_env로 전달하고, 실패하는 단계의 액션(protoc는 protobuf.bzl에 있음)에 use_default_shell_env = True를 추가하세요.</translation>
    </message>
    <message>
        <source>To build without a driver, make a link named libcuda.so.1 to libcuda.so in /usr/local/cuda/lib64/stubs, name that folder in a file in /etc/ld.so.conf.d and run ldconfig; LD_LIBRARY_PATH does not reach every step. After the build, remove that file and run ldconfig again, or the stub can hide the real driver. Otherwise install the driver and run sudo ldconfig, or start the container with --gpus all.</source>
        <translation>드라이버 없이 빌드하려면 /usr/local/cuda/lib64/stubs에서 libcuda.so를 가리키는 libcuda.so.1 링크를 만들고, 그 폴더를 /etc/ld.so.conf.d의 파일에 적은 뒤 ldconfig를 실행하세요. LD_LIBRARY_PATH는 모든 단계에 전달되지는 않습니다. 빌드 후에는 그 파일을 삭제하고 ldconfig를 다시 실행하세요. 그러지 않으면 스텁이 실제 드라이버를 가릴 수 있습니다. 그 밖의 경우에는 드라이버를 설치하고 sudo ldconfig를 실행하거나, 컨테이너를 --gpus all로 시작하세요.</translation>
    </message>
    <message>
        <source>A tool of the build cannot load {library}: the sandbox of this old Bazel hides CUDA&apos;s folder and clears LD_LIBRARY_PATH.</source>
        <translation>빌드의 도구가 {library} 라이브러리를 로드하지 못합니다. 이 오래된 Bazel의 샌드박스가 CUDA 폴더를 숨기고 LD_LIBRARY_PATH를 비웁니다.</translation>
    </message>
    <message>
        <source>Build with --genrule_strategy=standalone and --spawn_strategy=standalone. If it still fails, add CUDA&apos;s lib64 to a file in /etc/ld.so.conf.d and run sudo ldconfig.</source>
        <translation>--genrule_strategy=standalone과 --spawn_strategy=standalone으로 빌드하세요. 그래도 실패하면 CUDA의 lib64를 /etc/ld.so.conf.d의 파일에 추가하고 sudo ldconfig를 실행하세요.</translation>
    </message>
    <message>
        <source>The NVIDIA library {library} is not on the library path, or that version is not installed.</source>
        <translation>NVIDIA의 {library} 라이브러리가 라이브러리 경로에 없거나, 그 버전이 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Add its folder (such as /usr/local/cuda/lib64) to a file in /etc/ld.so.conf.d and run sudo ldconfig. Without root, put it on LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH (with Bazel before 0.4, --genrule_strategy=standalone). If no folder has it, install that version of CUDA or cuDNN.</source>
        <translation>그 폴더(/usr/local/cuda/lib64 등)를 /etc/ld.so.conf.d의 파일에 추가하고 sudo ldconfig를 실행하세요. root 권한이 없다면 LD_LIBRARY_PATH에 넣고 --action_env=LD_LIBRARY_PATH(Bazel 0.4 미만에서는 --genrule_strategy=standalone)로 빌드하세요. 어느 폴더에도 없다면 그 버전의 CUDA나 cuDNN을 설치하세요.</translation>
    </message>
    <message>
        <source>The Python module that was just built lacks libtensorflow_framework or a part of it. Usually the build is monolithic, which the Python package of newer releases does not support.</source>
        <translation>방금 빌드한 Python 모듈에 libtensorflow_framework나 그 일부가 없습니다. 보통 모놀리식 빌드인 경우인데, 더 최신 릴리스의 Python 패키지는 이를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>If it is installed, add its folder to a file in /etc/ld.so.conf.d and run sudo ldconfig, or put it on LD_LIBRARY_PATH. Bazel hides that variable from the build unless you add --action_env=LD_LIBRARY_PATH. Otherwise install it.</source>
        <translation>설치되어 있다면 그 폴더를 /etc/ld.so.conf.d의 파일에 추가하고 sudo ldconfig를 실행하거나, LD_LIBRARY_PATH에 넣으세요. --action_env=LD_LIBRARY_PATH를 추가하지 않으면 Bazel은 이 변수를 빌드에 전달하지 않습니다. 설치되어 있지 않다면 설치하세요.</translation>
    </message>
    <message>
        <source>The library asks for an executable stack, which glibc 2.41 and later, SELinux and WSL 1 refuse.</source>
        <translation>라이브러리가 실행 가능한 스택을 요구하는데, glibc 2.41 이상, SELinux, WSL 1은 이를 거부합니다.</translation>
    </message>
    <message>
        <source>The library&apos;s layout does not suit this system: an old patchelf or strip damaged it, or it was linked for smaller memory pages.</source>
        <translation>라이브러리의 레이아웃이 이 시스템에 맞지 않습니다. 오래된 patchelf나 strip이 손상시켰거나, 더 작은 메모리 페이지용으로 링크되었습니다.</translation>
    </message>
    <message>
        <source>Make the wheel again with a current patchelf, and do not strip it afterwards. On ARM or POWER with 64 KB pages, link with -Wl,-z,max-page-size=65536.</source>
        <translation>최신 patchelf로 wheel을 다시 만들고, 그 뒤에 strip하지 마세요. 64 KB 페이지를 쓰는 ARM이나 POWER에서는 -Wl,-z,max-page-size=65536으로 링크하세요.</translation>
    </message>
    <message>
        <source>The same protobuf definitions are in two libraries that one process loads: a build option links them twice, or a second TensorFlow is loaded.</source>
        <translation>한 프로세스가 로드하는 두 라이브러리에 같은 protobuf 정의가 들어 있습니다. 빌드 옵션 때문에 두 번 링크되었거나, 또 다른 TensorFlow가 로드되었습니다.</translation>
    </message>
    <message>
        <source>Build with the bundled protobuf (take com_google_protobuf out of TF_SYSTEM_LIBS), without --config=tpu or --dynamic_mode, and with no other TensorFlow installed. In your own program, link only one library that holds TensorFlow&apos;s protos.</source>
        <translation>다른 TensorFlow가 설치되지 않은 상태에서, --config=tpu나 --dynamic_mode 없이 내장 protobuf로 빌드하세요(TF_SYSTEM_LIBS에서 com_google_protobuf 제외). 직접 만든 프로그램에서는 TensorFlow의 proto가 들어 있는 라이브러리를 하나만 링크하세요.</translation>
    </message>
    <message>
        <source>Two copies of TensorFlow, or of a part of it, are loaded into one process.</source>
        <translation>TensorFlow 또는 그 일부의 사본 두 개가 한 프로세스에 로드됩니다.</translation>
    </message>
    <message>
        <source>Keep one TensorFlow in the environment, and build it without system libraries (TF_SYSTEM_LIBS) or --config=monolithic. An op library or program of your own must link the shared libtensorflow_framework, not a second copy of its code.</source>
        <translation>환경에 TensorFlow를 하나만 두고, 시스템 라이브러리(TF_SYSTEM_LIBS)나 --config=monolithic 없이 빌드하세요. 직접 만든 연산 라이브러리나 프로그램은 그 코드의 또 다른 사본이 아니라 공유 라이브러리 libtensorflow_framework를 링크해야 합니다.</translation>
    </message>
    <message>
        <source>GCC 8 and older keep std::filesystem in a library of its own, which is not linked.</source>
        <translation>GCC 8 이하에서는 std::filesystem이 별도 라이브러리에 들어 있는데, 이 라이브러리가 링크되지 않았습니다.</translation>
    </message>
    <message>
        <source>Use GCC 9 or later, or add --linkopt=-lstdc++fs and --host_linkopt=-lstdc++fs.</source>
        <translation>GCC 9 이상을 사용하거나, --linkopt=-lstdc++fs와 --host_linkopt=-lstdc++fs를 추가하세요.</translation>
    </message>
    <message>
        <source>Some of the code was compiled for Clang&apos;s libc++, but the link takes GCC&apos;s libstdc++ or none.</source>
        <translation>코드 일부가 Clang의 libc++용으로 컴파일되었는데, 링크에는 GCC의 libstdc++가 쓰이거나 아무것도 쓰이지 않습니다.</translation>
    </message>
    <message>
        <source>The code was compiled with a sanitizer or for coverage, but its runtime library is not linked or loaded.</source>
        <translation>코드가 새니타이저를 켜거나 커버리지 측정용으로 컴파일되었는데, 그 런타임 라이브러리가 링크되거나 로드되지 않았습니다.</translation>
    </message>
    <message>
        <source>Give the same -fsanitize or --coverage flag in --linkopt as in --copt, or remove it. For a Python module, name the sanitizer&apos;s library in LD_PRELOAD.</source>
        <translation>--copt에 쓴 것과 같은 -fsanitize 또는 --coverage 플래그를 --linkopt에도 지정하거나, 그 플래그를 제거하세요. Python 모듈이라면 LD_PRELOAD에 새니타이저 라이브러리를 지정하세요.</translation>
    </message>
    <message>
        <source>The code was compiled with Intel&apos;s compiler, whose runtime libraries are not linked.</source>
        <translation>코드가 Intel 컴파일러로 컴파일되었는데, 그 런타임 라이브러리가 링크되지 않았습니다.</translation>
    </message>
    <message>
        <source>The code calls one of Android&apos;s libraries, which is not linked.</source>
        <translation>코드가 Android 라이브러리 중 하나를 호출하는데, 그 라이브러리가 링크되지 않았습니다.</translation>
    </message>
    <message>
        <source>For Android, link -llog, or for AHardwareBuffer -lnativewindow with an API level of 26 or more. For Linux, leave out the Android-only target, or use a newer release.</source>
        <translation>Android용이라면 -llog를 링크하거나, AHardwareBuffer의 경우 API 레벨 26 이상에서 -lnativewindow를 링크하세요. Linux용이라면 Android 전용 타깃을 빼거나 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Remove -z defs and --no-undefined from your linker flags, and build only the target that you need. For a program, link libpython (python3-config --ldflags --embed).</source>
        <translation>링커 플래그에서 -z defs와 --no-undefined를 제거하고 필요한 타깃만 빌드하세요. 프로그램이라면 libpython을 링크하세요(python3-config --ldflags --embed).</translation>
    </message>
    <message>
        <source>A bug in some older versions of GCC leaves out a constructor of std::allocator that Abseil&apos;s containers need.</source>
        <translation>일부 오래된 GCC 버전의 버그로 Abseil 컨테이너에 필요한 std::allocator 생성자가 빠집니다.</translation>
    </message>
    <message>
        <source>A tool that the build just made loads the wrong libtensorflow_framework.so: usually an older one that is installed, in /usr/local/lib or on LD_LIBRARY_PATH.</source>
        <translation>빌드가 방금 만든 도구가 엉뚱한 libtensorflow_framework.so를 로드합니다. 보통 /usr/local/lib나 LD_LIBRARY_PATH에 설치된 이전 버전입니다.</translation>
    </message>
    <message>
        <source>Build with GCC 11 or older, and without -O3. Or instantiate it explicitly in tensorflow/core/kernels/sparse/transpose_op.cc, for each device and type that these lines name.</source>
        <translation>GCC 11 이하로 -O3 없이 빌드하세요. 또는 tensorflow/core/kernels/sparse/transpose_op.cc에서 이 줄들에 나온 각 디바이스와 타입에 대해 템플릿을 명시적으로 인스턴스화하세요.</translation>
    </message>
    <message>
        <source>Bazel 0.19 and later no longer read tools/bazel.rc, where TensorFlow 1.12 and older keep their settings, so gRPC is built and linked wrongly.</source>
        <translation>Bazel 0.19 이상은 TensorFlow 1.12 이하가 설정을 두는 tools/bazel.rc를 더 이상 읽지 않으므로, gRPC가 잘못 빌드되고 링크됩니다.</translation>
    </message>
    <message>
        <source>Use Bazel 0.18 or older (0.15 was tested), or put the line import %workspace%/tools/bazel.rc at the top of .bazelrc.</source>
        <translation>Bazel 0.18 이하(테스트된 버전은 0.15)를 사용하거나, .bazelrc 맨 위에 import %workspace%/tools/bazel.rc 줄을 넣으세요.</translation>
    </message>
    <message>
        <source>The GPU kernels that the build generates with MLIR came out empty or were left out. Usually the generator loaded a system LLVM, or does not work with this compiler.</source>
        <translation>빌드가 MLIR로 생성하는 GPU 커널이 비어 있거나 빠졌습니다. 보통 생성기가 시스템 LLVM을 로드했거나 이 컴파일러에서 동작하지 않는 경우입니다.</translation>
    </message>
    <message>
        <source>Parts of the build were compiled with different C++ settings. Most often it is the standard: Abseil&apos;s string_view is one type in C++14 and another in C++17.</source>
        <translation>빌드의 각 부분이 서로 다른 C++ 설정으로 컴파일되었습니다. 대부분 표준이 다른 경우로, Abseil의 string_view는 C++14와 C++17에서 서로 다른 타입입니다.</translation>
    </message>
    <message>
        <source>Remove --config=c++17 (or c++17_gcc, c++1z), --config=libc++ and your own -std and _GLIBCXX_USE_CXX11_ABI flags. Then run bazel clean --expunge and build with no other TensorFlow on the library path. For C++17, use TensorFlow 2.10 or later, or give the same -std in --cxxopt and --host_cxxopt.</source>
        <translation>--config=c++17(또는 c++17_gcc, c++1z), --config=libc++와 직접 지정한 -std 및 _GLIBCXX_USE_CXX11_ABI 플래그를 제거하세요. 그런 다음 bazel clean --expunge를 실행하고, 라이브러리 경로에 다른 TensorFlow가 없는 상태에서 빌드하세요. C++17을 쓰려면 TensorFlow 2.10 이상을 사용하거나, --cxxopt와 --host_cxxopt에 같은 -std를 지정하세요.</translation>
    </message>
    <message>
        <source>Add --noincompatible_do_not_split_linking_cmdline, or use a newer release. For libtensorflow_cc, --config=monolithic also avoids it.</source>
        <translation>--noincompatible_do_not_split_linking_cmdline을 추가하거나 더 최신 릴리스를 사용하세요. libtensorflow_cc라면 --config=monolithic으로도 피할 수 있습니다.</translation>
    </message>
    <message>
        <source>Make gcc, g++ and CUDA&apos;s host compiler the same version, then run bazel clean --expunge, configure and build again. Compile your own program with the library&apos;s _GLIBCXX_USE_CXX11_ABI value, and link libtensorflow_framework too.</source>
        <translation>gcc, g++, CUDA의 호스트 컴파일러를 같은 버전으로 맞추고, bazel clean --expunge 후 configure와 빌드를 다시 실행하세요. 직접 만든 프로그램은 라이브러리와 같은 _GLIBCXX_USE_CXX11_ABI 값으로 컴파일하고 libtensorflow_framework도 링크하세요.</translation>
    </message>
    <message>
        <source>A kernel is used with a type or device that it was not compiled for. Usually this revision leaves it out, which may show only in a debug build or with another compiler.</source>
        <translation>커널이 컴파일되지 않은 타입이나 디바이스에 대해 사용됩니다. 보통 이 리비전에서 빠뜨린 것으로, 디버그 빌드나 다른 컴파일러에서만 드러나기도 합니다.</translation>
    </message>
    <message>
        <source>TensorFlow Lite calls its NEON code, but that code was not compiled: the processor flags differ between files, or this revision&apos;s build file leaves it out.</source>
        <translation>TensorFlow Lite가 NEON 코드를 호출하는데 그 코드가 컴파일되지 않았습니다. 파일마다 프로세서 플래그가 다르거나, 이 리비전의 빌드 파일에 그 코드가 빠져 있습니다.</translation>
    </message>
    <message>
        <source>On 32-bit ARM, add --copt=-march=armv7-a --copt=-mfpu=neon-vfpv4, or cross-compile with --config=elinux_armhf. On x86, build without -march=native and -msse4 flags, or use a newer release.</source>
        <translation>32비트 ARM에서는 --copt=-march=armv7-a --copt=-mfpu=neon-vfpv4를 추가하거나 --config=elinux_armhf로 크로스 컴파일하세요. x86에서는 -march=native와 -msse4 플래그 없이 빌드하거나 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>The target is linked as a program, but has no main function. Usually it is meant to be a library.</source>
        <translation>타깃이 프로그램으로 링크되는데 main 함수가 없습니다. 보통 라이브러리로 만들려던 타깃입니다.</translation>
    </message>
    <message>
        <source>If the target is yours, name it libNAME.so and set linkshared = 1; cc_binary makes no static libraries. If it is TensorFlow&apos;s, build only the target that you need, or use another revision.</source>
        <translation>직접 만든 타깃이라면 이름을 libNAME.so로 하고 linkshared = 1을 설정하세요. cc_binary는 정적 라이브러리를 만들지 않습니다. TensorFlow의 타깃이라면 필요한 타깃만 빌드하거나 다른 리비전을 사용하세요.</translation>
    </message>
    <message>
        <source>A function of OpenSSL or BoringSSL is missing. Usually the headers of one are mixed with the library of the other, or of another version.</source>
        <translation>OpenSSL 또는 BoringSSL의 함수가 없습니다. 보통 한쪽의 헤더가 다른 쪽의 라이브러리나 다른 버전의 라이브러리와 섞인 경우입니다.</translation>
    </message>
    <message>
        <source>Build with -c opt and the release&apos;s tested compiler, or use a newer release.</source>
        <translation>-c opt와 릴리스에서 테스트된 컴파일러로 빌드하거나, 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>A library lacks a symbol at load time: another TensorFlow&apos;s library is loaded in place of its own, or this revision or build option leaves the code out.</source>
        <translation>로드 시점에 라이브러리에 심볼이 없습니다. 자체 라이브러리 대신 다른 TensorFlow의 라이브러리가 로드되었거나, 이 리비전이나 빌드 옵션에서 그 코드가 빠집니다.</translation>
    </message>
    <message>
        <source>The build runs programs that it has just compiled, and the -march or -m flags gave them instructions that this machine&apos;s CPU does not have.</source>
        <translation>빌드는 방금 컴파일한 프로그램을 실행하는데, -march나 -m 플래그 때문에 그 프로그램에 이 컴퓨터의 CPU에 없는 명령어가 들어갔습니다.</translation>
    </message>
    <message>
        <source>Use only flags that this CPU supports (-march=native), or build on a machine that has those instructions. To build for a newer CPU, give its flags with --copt only, not --host_copt, and add --distinct_host_configuration=true before Bazel 6.</source>
        <translation>이 CPU가 지원하는 플래그만 사용하거나(-march=native), 그 명령어가 있는 컴퓨터에서 빌드하세요. 더 최신 CPU용으로 빌드하려면 그 플래그를 --host_copt가 아닌 --copt로만 지정하고, Bazel 6 미만에서는 --distinct_host_configuration=true를 추가하세요.</translation>
    </message>
    <message>
        <source>Clone the source with git on Linux, onto a Linux file system. Or copy the file that it names over it.</source>
        <translation>Linux에서 git으로 Linux 파일 시스템에 소스를 클론하세요. 또는 이 파일에 적힌 파일을 복사해 이 파일을 덮어쓰세요.</translation>
    </message>
    <message>
        <source>protoc cannot find a file that another imports. Most often the rule lacks that dependency in this revision, which shows in Bazel&apos;s sandbox; or a system protobuf lacks its .proto files.</source>
        <translation>protoc가 다른 파일에서 임포트하는 파일을 찾지 못합니다. 대부분 이 리비전의 규칙에 그 의존성이 빠져 있어 Bazel 샌드박스에서 드러나는 경우입니다. 또는 시스템 protobuf에 .proto 파일이 없습니다.</translation>
    </message>
    <message>
        <source>tfcompile cannot compile the graph: it holds an operation or type that XLA does not support, or the feeds and fetches do not fit it.</source>
        <translation>tfcompile이 그래프를 컴파일하지 못합니다. 그래프에 XLA가 지원하지 않는 연산이나 타입이 있거나, feed와 fetch가 그래프와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Change what this line names in the graph or its config file. Use a frozen graph that is not quantised.</source>
        <translation>이 줄에 나온 항목을 그래프나 그 config 파일에서 바꾸세요. 양자화되지 않은 동결 그래프를 사용하세요.</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Java tools (singlejar, ijar) do not work on this processor in this version of Bazel.</source>
        <translation>이 버전의 Bazel에서는 Bazel 자체 Java 도구(singlejar, ijar)가 이 프로세서에서 동작하지 않습니다.</translation>
    </message>
    <message>
        <source>Use a newer Bazel, compiled on this machine. Or leave the Java targets out: build only libtensorflow_jni, and take the jar, which suits any processor, from Maven.</source>
        <translation>이 컴퓨터에서 컴파일한 더 최신 Bazel을 사용하세요. 또는 Java 타깃을 빼고 libtensorflow_jni만 빌드한 뒤, 어느 프로세서에서나 쓸 수 있는 jar는 Maven에서 받으세요.</translation>
    </message>
    <message>
        <source>A program that the build compiled crashed when the build ran it. This revision has a bug, or the program was miscompiled or loaded a library of another version; the lines after this may say which.</source>
        <translation>빌드가 컴파일한 프로그램이 빌드 중 실행되다가 비정상 종료했습니다. 이 리비전에 버그가 있거나, 프로그램이 잘못 컴파일되었거나 다른 버전의 라이브러리를 로드했습니다. 어느 쪽인지는 이 뒤의 줄에 나와 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Build again with fewer jobs, down to --jobs=1, and add swap: 8 GB or more on a small board. If dmesg shows no killed process and the same file fails, use another compiler version.</source>
        <translation>작업 수를 줄여(필요하면 --jobs=1까지) 다시 빌드하고 스왑을 추가하세요. 소형 보드에서는 8 GB 이상이 필요합니다. dmesg에 강제 종료된 프로세스가 없고 같은 파일이 실패하면 다른 버전의 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>The bundled library {library} did not compile. Most often the compiler is much newer or older than the release, or is not set up correctly.</source>
        <translation>내장 {library} 라이브러리가 컴파일되지 않았습니다. 대부분 컴파일러가 릴리스보다 훨씬 최신이거나 오래되었거나, 올바르게 설정되지 않은 경우입니다.</translation>
    </message>
    <message>
        <source>For a download, check the network and proxy and try again; a newer release may have a working address. Otherwise install the tool that the next lines name, or take the library out of TF_SYSTEM_LIBS. Then run bazel clean --expunge and configure again.</source>
        <translation>다운로드 문제라면 네트워크와 프록시를 확인하고 다시 시도하세요. 더 최신 릴리스에는 유효한 주소가 있을 수 있습니다. 그렇지 않으면 다음 줄들에 나온 도구를 설치하거나, TF_SYSTEM_LIBS에서 그 라이브러리를 빼세요. 그런 다음 bazel clean --expunge 후 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>No checksum is known for this release&apos;s source archive, so the download is protected by HTTPS alone.</source>
        <translation>이 릴리스의 소스 아카이브는 알려진 체크섬이 없어 다운로드가 HTTPS로만 보호됩니다.</translation>
    </message>
    <message>
        <source>The target&apos;s glibc and libstdc++ are not known. The wheel may need GLIBCXX_{compiler.libstdcxx}.</source>
        <translation>대상의 glibc와 libstdc++ 버전을 알 수 없습니다. wheel에 GLIBCXX_{compiler.libstdcxx} 버전이 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>This machine&apos;s libstdc++ is older than the compiler&apos;s, so the wheel will load the one in {compiler.runtime}.</source>
        <translation>이 컴퓨터의 libstdc++가 컴파일러의 것보다 오래되어 wheel은 {compiler.runtime}에 있는 것을 불러옵니다.</translation>
    </message>
    <message>
        <source>TensorFlow Lite does not use CUDA.</source>
        <translation>TensorFlow Lite는 CUDA를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>The {gpu.name} and its driver can run CUDA {cuda.version}, which is fetched for you.</source>
        <translation>{gpu.name} 및 드라이버는 CUDA {cuda.version} 버전을 실행할 수 있으며, 이 버전을 자동으로 가져옵니다.</translation>
    </message>
    <message>
        <source>This version is fetched for you.</source>
        <translation>이 버전을 자동으로 가져옵니다.</translation>
    </message>
    <message>
        <source>I accept NVIDIA&apos;s licences for CUDA and cuDNN</source>
        <translation>NVIDIA의 CUDA 및 cuDNN 라이선스에 동의</translation>
    </message>
    <message>
        <source>Clang is chosen as nvcc&apos;s host compiler.</source>
        <translation>nvcc의 호스트 컴파일러로 Clang이 선택되어 있습니다.</translation>
    </message>
    <message>
        <source>Clang {compiler.version} cannot compile for compute capability {capabilities.highest}.</source>
        <translation>Clang {compiler.version} 버전은 Compute Capability {capabilities.highest}용으로 컴파일할 수 없습니다.</translation>
    </message>
    <message>
        <source>Compiler for nvcc</source>
        <translation>nvcc용 컴파일러</translation>
    </message>
    <message>
        <source>Host compiler for nvcc</source>
        <translation>nvcc의 호스트 컴파일러</translation>
    </message>
    <message>
        <source>nvcc compiles the code for the GPU, and leaves the code for the CPU to this compiler.</source>
        <translation>nvcc는 GPU용 코드를 컴파일하고 CPU용 코드는 이 컴파일러에 맡깁니다.</translation>
    </message>
    <message>
        <source>The OpenMP library that oneDNN uses is built with Perl scripts.</source>
        <translation>oneDNN이 사용하는 OpenMP 라이브러리는 Perl 스크립트로 빌드됩니다.</translation>
    </message>
    <message>
        <source>The official wheel of TensorFlow {tensorflow} runs on the CPU that you are building for, and a build of your own is often only a little faster.</source>
        <translation>TensorFlow {tensorflow}의 공식 wheel은 빌드 대상 CPU에서 실행되며, 직접 빌드해도 대개 조금만 빨라집니다.</translation>
    </message>
    <message>
        <source>The official GPU wheel of TensorFlow {tensorflow} is made for CUDA {release.cuda} and runs on the CPU that you are building for.</source>
        <translation>TensorFlow {tensorflow}의 공식 GPU wheel은 CUDA {release.cuda}용이며 빌드 대상 CPU에서 실행됩니다.</translation>
    </message>
    <message>
        <source>This release builds with a version of h5py that has no wheel for 64-bit ARM, so the download step compiles it against HDF5.</source>
        <translation>이 릴리스가 빌드에 사용하는 h5py 버전에는 64비트 ARM용 wheel이 없어, 다운로드 단계에서 HDF5를 사용해 컴파일합니다.</translation>
    </message>
    <message>
        <source>Install libhdf5-dev or hdf5-devel, or choose TensorFlow 2.19 or later.</source>
        <translation>libhdf5-dev 또는 hdf5-devel을 설치하거나 TensorFlow 2.19 이상을 선택하세요.</translation>
    </message>
    <message>
        <source>Switch the patch wheel-with-path on again, or install patchelf in /usr/bin.</source>
        <translation>wheel-with-path 패치를 다시 켜거나 patchelf를 /usr/bin에 설치하세요.</translation>
    </message>
    <message>
        <source>Build in a container</source>
        <translation>컨테이너에서 빌드</translation>
    </message>
    <message>
        <source>Use GCC {cuda.max_gcc} or older, or a newer toolkit.</source>
        <translation>GCC {cuda.max_gcc} 이하 또는 더 새로운 툴킷을 사용하세요.</translation>
    </message>
    <message>
        <source>Build in the GPU container</source>
        <translation>GPU 컨테이너에서 빌드</translation>
    </message>
    <message>
        <source>Compile GPU code with nvcc.</source>
        <translation>GPU 코드를 nvcc로 컴파일하세요.</translation>
    </message>
    <message>
        <source>Use nvcc</source>
        <translation>nvcc 사용</translation>
    </message>
    <message>
        <source>Choose a suitable compiler</source>
        <translation>알맞은 컴파일러 선택</translation>
    </message>
    <message>
        <source>Choose the same compiler by a path that ends in /clang, or use a fetched one.</source>
        <translation>같은 컴파일러를 /clang으로 끝나는 경로로 선택하거나, 가져온 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>This build links with lld, and {compiler.path} cannot find it.</source>
        <translation>이 빌드는 lld로 링크하지만 {compiler.path} 컴파일러가 lld를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>CUDA&apos;s headers clash with the C++ library of GCC 12 and later when Clang {compiler.version} compiles them.</source>
        <translation>Clang {compiler.version} 버전으로 컴파일하면 CUDA의 헤더가 GCC 12 이상의 C++ 라이브러리와 충돌합니다.</translation>
    </message>
    <message>
        <source>The headers of glibc {glibc} clash with those of CUDA {cuda.version}.</source>
        <translation>glibc {glibc}의 헤더가 CUDA {cuda.version}의 헤더와 충돌합니다.</translation>
    </message>
    <message>
        <source>Choose GCC 5.4 or older, or build in a container of an older system.</source>
        <translation>GCC 5.4 이하를 선택하거나 이전 시스템의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Choose 2.18 or later, or compile GPU code with Clang.</source>
        <translation>2.18 이상을 선택하거나 GPU 코드를 Clang으로 컴파일하세요.</translation>
    </message>
    <message>
        <source>Compile GPU code with Clang, or use CUDA 12.</source>
        <translation>GPU 코드를 Clang으로 컴파일하거나 CUDA 12를 사용하세요.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn} were not found.</source>
        <translation>CUDA {cuda.wanted} 및 cuDNN {cuda.wanted_cudnn} 버전을 찾지 못했으므로 이 빌드는 {gpu.name} 장치를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Fetch CUDA and cuDNN</source>
        <translation>CUDA와 cuDNN 가져오기</translation>
    </message>
    <message>
        <source>Build TensorFlow {gpu.release} for the GPU</source>
        <translation>GPU용 TensorFlow {gpu.release} 빌드</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA {cuda.wanted} needs NVIDIA driver {cuda.wanted_driver} or later, not {driver.version}.</source>
        <translation>CUDA {cuda.wanted}에는 NVIDIA 드라이버 {cuda.wanted_driver} 이상이 필요하지만 현재 {driver.version} 버전이므로 이 빌드는 {gpu.name} 장치를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Upgrade the driver, or choose an earlier release.</source>
        <translation>드라이버를 업그레이드하거나 이전 릴리스를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose a later release.</source>
        <translation>이후 릴리스를 선택하세요.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because NVIDIA offers no CUDA for this release on {arch}.</source>
        <translation>NVIDIA가 {arch}용으로 이 릴리스에 맞는 CUDA를 제공하지 않으므로 이 빌드는 {gpu.name} 장치를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Choose an earlier release, which uses an installed toolkit.</source>
        <translation>설치된 툴킷을 사용하는 이전 릴리스를 선택하세요.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA is turned off.</source>
        <translation>CUDA가 꺼져 있으므로 이 빌드는 {gpu.name} 장치를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Use the GPU</source>
        <translation>GPU 사용</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because TensorFlow Lite does not use CUDA.</source>
        <translation>TensorFlow Lite는 CUDA를 사용하지 않으므로 이 빌드는 {gpu.name} 장치를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>ROCm {rocm.version} is installed, but this build will not use an AMD GPU.</source>
        <translation>ROCm {rocm.version} 버전이 설치되어 있지만 이 빌드는 AMD GPU를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} and cuDNN {cudnn.version} will be fetched for you, once you accept NVIDIA&apos;s licences for them.</source>
        <translation>NVIDIA의 라이선스에 동의하면 CUDA {cuda.version} 및 cuDNN {cudnn.version} 버전을 자동으로 가져옵니다.</translation>
    </message>
    <message>
        <source>Accept the licences</source>
        <translation>라이선스에 동의</translation>
    </message>
    <message>
        <source>The extra Bazel flags ask for CUDA, but it is turned off.</source>
        <translation>추가 Bazel 플래그가 CUDA를 요구하지만 CUDA가 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Turn CUDA on, or remove that flag.</source>
        <translation>CUDA를 켜거나 해당 플래그를 제거하세요.</translation>
    </message>
    <message>
        <source>This build needs CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn}, and no CUDA toolkit was found.</source>
        <translation>이 빌드에는 CUDA {cuda.wanted} 및 cuDNN {cuda.wanted_cudnn} 버전이 필요하지만 CUDA 툴킷을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Get cuDNN {cuda.wanted_cudnn} for CUDA {cuda.version} from https://developer.nvidia.com/rdp/cudnn-archive and copy its headers and libraries into {cuda.path}.</source>
        <translation>https://developer.nvidia.com/rdp/cudnn-archive 에서 CUDA {cuda.version}용 cuDNN {cuda.wanted_cudnn} 버전을 받아 헤더와 라이브러리를 {cuda.path} 폴더에 복사하세요.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with CUDA {cuda.version}. It needs CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn}.</source>
        <translation>TensorFlow {tensorflow} 버전은 CUDA {cuda.version} 버전으로 빌드할 수 없습니다. CUDA {cuda.wanted} 및 cuDNN {cuda.wanted_cudnn} 버전이 필요합니다.</translation>
    </message>
    <message>
        <source>Use the recommended version</source>
        <translation>추천 버전 사용</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot download CUDA {HERMETIC_CUDA_VERSION}.</source>
        <translation>TensorFlow {tensorflow} 버전은 CUDA {HERMETIC_CUDA_VERSION} 버전을 다운로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot download cuDNN {HERMETIC_CUDNN_VERSION}.</source>
        <translation>TensorFlow {tensorflow} 버전은 cuDNN {HERMETIC_CUDNN_VERSION} 버전을 다운로드할 수 없습니다.</translation>
    </message>
    <message>
        <source>cuDNN {HERMETIC_CUDNN_VERSION} does not run on all the GPUs that the build is for.</source>
        <translation>cuDNN {HERMETIC_CUDNN_VERSION} 버전은 이 빌드의 대상 GPU 중 일부에서 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>Use CUDA 12.8 or older.</source>
        <translation>CUDA 12.8 이하를 사용하세요.</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs glibc 2.27, and this system has {glibc}.</source>
        <translation>CUDA {cuda.version}에는 glibc 2.27이 필요하지만 이 시스템은 {glibc} 버전입니다.</translation>
    </message>
    <message>
        <source>Build and run in a container of a newer system, or upgrade this one.</source>
        <translation>더 새로운 시스템의 컨테이너에서 빌드하고 실행하거나 이 시스템을 업그레이드하세요.</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs glibc 2.27, and the target has {target.glibc}.</source>
        <translation>CUDA {cuda.version}에는 glibc 2.27이 필요하지만 대상은 {target.glibc} 버전입니다.</translation>
    </message>
    <message>
        <source>Install them there and add their folder to LD_LIBRARY_PATH, or run it in a container that has them.</source>
        <translation>그곳에 설치하고 폴더를 LD_LIBRARY_PATH에 추가하거나, 이 라이브러리가 있는 컨테이너에서 실행하세요.</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs NVIDIA driver {cuda.driver} or later, not {driver.version}.</source>
        <translation>CUDA {cuda.version}에는 NVIDIA 드라이버 {cuda.driver} 이상이 필요하지만 현재 {driver.version} 버전입니다.</translation>
    </message>
    <message>
        <source>Let Bazel download NCCL.</source>
        <translation>Bazel이 NCCL을 다운로드하게 하세요.</translation>
    </message>
    <message>
        <source>To use them, build on a machine that has them.</source>
        <translation>사용하려면 해당 명령어 집합이 있는 컴퓨터에서 빌드하세요.</translation>
    </message>
    <message>
        <source>With GCC, -mcpu keeps XNNPACK from compiling its kernels for other ARM CPUs.</source>
        <translation>GCC에서 -mcpu를 사용하면 XNNPACK이 다른 ARM CPU용 커널을 컴파일하지 못합니다.</translation>
    </message>
    <message>
        <source>Name the instruction sets with -march, as the preset does.</source>
        <translation>추천값처럼 -march로 명령어 집합을 지정하세요.</translation>
    </message>
    <message>
        <source>Remove the -std flag, or give it to Bazel with --cxxopt.</source>
        <translation>-std 플래그를 제거하거나 --cxxopt로 Bazel에 전달하세요.</translation>
    </message>
    <message>
        <source>In TensorFlow {tensorflow}, XLA does not compile with the OpenMP threads that --config=mkl asks for.</source>
        <translation>TensorFlow {tensorflow}에서는 --config=mkl이 요구하는 OpenMP 스레드로 XLA가 컴파일되지 않습니다.</translation>
    </message>
    <message>
        <source>Remove that flag and turn on the option “oneDNN (MKL)”, which uses TensorFlow&apos;s own threads.</source>
        <translation>그 플래그를 제거하고, TensorFlow 자체 스레드를 사용하는 “oneDNN (MKL)” 옵션을 켜세요.</translation>
    </message>
    <message>
        <source>Turn off “Single library”.</source>
        <translation>“단일 라이브러리” 옵션을 끄세요.</translation>
    </message>
    <message>
        <source>The server does not have the file {address}.</source>
        <translation>서버에 {address} 파일이 없습니다.</translation>
    </message>
    <message>
        <source>If this is a mirror, put the file on it, or correct its address. Otherwise check that this version exists.</source>
        <translation>미러라면 미러에 파일을 올리거나 주소를 고치세요. 그렇지 않으면 이 버전이 실제로 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>Use the Bazel version that this line or .bazelversion names, and configure again.</source>
        <translation>이 줄이나 .bazelversion에 나온 Bazel 버전을 사용하고 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Add the flags that avoid this</source>
        <translation>이를 피하는 플래그 추가</translation>
    </message>
    <message>
        <source>Configure again with an older Python that has its headers (python3-dev), or build a newer release.</source>
        <translation>헤더(python3-dev)가 있는 더 오래된 Python으로 configure를 다시 실행하거나 더 새로운 릴리스를 빌드하세요.</translation>
    </message>
    <message>
        <source>Run python -m pip install &apos;numpy&lt;2.4&apos; in that environment; TensorFlow need not be built again. In a virtual machine, you can instead pass the host&apos;s CPU type through.</source>
        <translation>그 환경에서 python -m pip install &apos;numpy&lt;2.4&apos;를 실행하세요. TensorFlow를 다시 빌드할 필요는 없습니다. 가상 머신이라면 호스트의 CPU 종류를 그대로 전달해도 됩니다.</translation>
    </message>
    <message>
        <source>Install a NumPy that suits the release. Before building again, run bazel clean --expunge to drop the cached headers.</source>
        <translation>릴리스에 맞는 NumPy를 설치하세요. 다시 빌드하기 전에 bazel clean --expunge로 캐시된 헤더를 지우세요.</translation>
    </message>
    <message>
        <source>Install the protobuf version that the wheel asks for.</source>
        <translation>wheel이 요구하는 protobuf 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>Install the cuDNN that this release was tested with, or build 2.3 or later. With cuDNN 8, copy all the cudnn*.h files, not only cudnn.h.</source>
        <translation>이 릴리스가 테스트된 cuDNN을 설치하거나 2.3 이상을 빌드하세요. cuDNN 8에서는 cudnn.h뿐 아니라 cudnn*.h 파일을 모두 복사하세요.</translation>
    </message>
    <message>
        <source>This CUDA is newer than the release: it has renamed or removed a library, a header or a macro that the source looks for.</source>
        <translation>이 CUDA는 릴리스보다 새 버전이어서, 소스가 찾는 라이브러리, 헤더 또는 매크로의 이름이 바뀌었거나 없어졌습니다.</translation>
    </message>
    <message>
        <source>Install the release&apos;s tested Clang, give its full path to ./configure (CLANG_CUDA_COMPILER_PATH), and unset CC.</source>
        <translation>릴리스가 테스트된 Clang을 설치하고 ./configure에 전체 경로(CLANG_CUDA_COMPILER_PATH)를 지정한 뒤 CC를 해제하세요.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA 12.9 and later rejects TensorFlow&apos;s concat and split kernels, which declare one shared array with two alignments.</source>
        <translation>CUDA 12.9 이상의 nvcc는 하나의 공유 배열을 두 가지 정렬로 선언하는 TensorFlow의 concat 및 split 커널을 거부합니다.</translation>
    </message>
    <message>
        <source>Use CUDA 12.8</source>
        <translation>CUDA 12.8 사용</translation>
    </message>
    <message>
        <source>With Clang as nvcc&apos;s host compiler, TensorFlow&apos;s GPU header uses a built-in function that only Clang has, and nvcc rejects it.</source>
        <translation>Clang이 nvcc의 호스트 컴파일러이면 TensorFlow의 GPU 헤더가 Clang에만 있는 내장 함수를 사용하고, nvcc가 이를 거부합니다.</translation>
    </message>
    <message>
        <source>Compile the GPU code with Clang itself (TF_CUDA_CLANG=1, without --config=cuda_nvcc), or give nvcc GCC as its host compiler.</source>
        <translation>GPU 코드를 Clang으로 직접 컴파일하거나(TF_CUDA_CLANG=1, --config=cuda_nvcc 없이) nvcc의 호스트 컴파일러로 GCC를 지정하세요.</translation>
    </message>
    <message>
        <source>Give ./configure an older GCC (GCC_HOST_COMPILER_PATH), or use a newer CUDA that the release supports. With CUDA 8 to 9.1, GCC 4.8 or 4.9 is safest.</source>
        <translation>./configure에 더 오래된 GCC(GCC_HOST_COMPILER_PATH)를 지정하거나, 릴리스가 지원하는 더 새로운 CUDA를 사용하세요. CUDA 8~9.1에서는 GCC 4.8이나 4.9가 가장 안전합니다.</translation>
    </message>
    <message>
        <source>A compute capability was asked for that is too old for TensorFlow or for this CUDA.</source>
        <translation>TensorFlow 또는 이 CUDA에서 쓰기에는 너무 오래된 Compute Capability를 요청했습니다.</translation>
    </message>
    <message>
        <source>The MKL (oneDNN) part does not build. That configuration is tested less than the ordinary one, and is broken in some revisions and releases, such as 2.16.</source>
        <translation>MKL(oneDNN) 부분이 빌드되지 않습니다. 이 구성은 일반 구성보다 덜 테스트되며, 2.16 같은 일부 리비전과 릴리스에서는 깨져 있습니다.</translation>
    </message>
    <message>
        <source>Leave out XNNPACK</source>
        <translation>XNNPACK 제외</translation>
    </message>
    <message>
        <source>Install a newer compiler, name it in CC and GCC_HOST_COMPILER_PATH so that Bazel does not take the one in /usr/bin, run bazel clean --expunge and configure again. If it is new enough, give -std=c++14 (from 2.10, -std=c++17) as both --cxxopt and --host_cxxopt, or move to a later revision.</source>
        <translation>더 새로운 컴파일러를 설치하고, Bazel이 /usr/bin의 것을 쓰지 않도록 CC와 GCC_HOST_COMPILER_PATH에 지정한 뒤, bazel clean --expunge 후 configure를 다시 실행하세요. 충분히 새 버전이라면 --cxxopt와 --host_cxxopt 양쪽에 -std=c++14(2.10부터는 -std=c++17)를 지정하거나 더 나중 리비전으로 옮기세요.</translation>
    </message>
    <message>
        <source>nvcc rejects the code. CUDA, its host compiler or the compute capability may not be one that the release supports; on a development branch, the commit itself is often broken.</source>
        <translation>nvcc가 코드를 거부합니다. CUDA, 호스트 컴파일러 또는 Compute Capability가 릴리스가 지원하는 것이 아닐 수 있으며, 개발 브랜치에서는 커밋 자체가 깨진 경우도 많습니다.</translation>
    </message>
    <message>
        <source>If you edited the source, check that edit first. Otherwise check out a release tag, and use its tested CUDA with a GCC that this CUDA supports, and no compute capability below 3.0.</source>
        <translation>소스를 편집했다면 그 내용부터 확인하세요. 그렇지 않으면 릴리스 태그를 체크아웃하고, 테스트된 CUDA와 그 CUDA가 지원하는 GCC를 사용하며, 3.0 미만의 Compute Capability는 쓰지 마세요.</translation>
    </message>
    <message>
        <source>Check out a release tag, leave out flags of your own, name its tested compiler in CC, run bazel clean --expunge and configure again. If Clang compiles the CUDA code, try nvcc (TF_CUDA_CLANG=0).</source>
        <translation>릴리스 태그를 체크아웃하고 직접 추가한 플래그를 뺀 뒤, 테스트된 컴파일러를 CC에 지정하고 bazel clean --expunge 후 configure를 다시 실행하세요. Clang이 CUDA 코드를 컴파일한다면 nvcc(TF_CUDA_CLANG=0)를 시도하세요.</translation>
    </message>
    <message>
        <source>Add -fclang-abi-compat=17 as --cxxopt and --host_cxxopt, or build everything with Clang 17. TensorFlow&apos;s wrapper hides that flag from nvcc, so with nvcc also add --action_env=NVCC_APPEND_FLAGS=-Xcompiler=-fclang-abi-compat=17, or compile the GPU code with Clang alone (--config=cuda_clang).</source>
        <translation>--cxxopt와 --host_cxxopt로 -fclang-abi-compat=17을 추가하거나 전부 Clang 17로 빌드하세요. TensorFlow의 래퍼는 이 플래그를 nvcc에 전달하지 않으므로, nvcc를 쓸 때는 --action_env=NVCC_APPEND_FLAGS=-Xcompiler=-fclang-abi-compat=17도 추가하거나 GPU 코드를 Clang만으로 컴파일하세요(--config=cuda_clang).</translation>
    </message>
    <message>
        <source>Try again; finished work is kept.</source>
        <translation>다시 시도하세요. 끝난 작업은 유지됩니다.</translation>
    </message>
    <message>
        <source>Use fewer jobs, close other programs, or add RAM or swap.</source>
        <translation>작업 수를 줄이거나, 다른 프로그램을 닫거나, RAM 또는 스왑을 늘리세요.</translation>
    </message>
    <message>
        <source>Raise the memory budget, since Bazel&apos;s heap grows with it.</source>
        <translation>메모리 예산을 늘리세요. Bazel의 힙도 함께 커집니다.</translation>
    </message>
    <message>
        <source>Free some space on the disks that hold the build and the temporary folder, and try again.</source>
        <translation>빌드와 임시 폴더가 있는 디스크의 공간을 확보한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that exists and has room.</source>
        <translation>TMPDIR을 실제로 있고 여유 공간이 있는 폴더로 설정하세요.</translation>
    </message>
    <message>
        <source>Check the owner and the permissions of the path in this line, and that its disk is not read-only or mounted noexec.</source>
        <translation>이 줄에 있는 경로의 소유자와 권한을 확인하고, 디스크가 읽기 전용이거나 noexec로 마운트되지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>Build as an ordinary user who has a name and a home folder, and not as root.</source>
        <translation>root가 아닌, 이름과 홈 폴더가 있는 일반 사용자로 빌드하세요.</translation>
    </message>
    <message>
        <source>Check the connection, and the proxy and the mirror in Settings; then try again.</source>
        <translation>연결 상태와 설정의 프록시 및 미러를 확인한 뒤 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Check the connection, and [proxy] and [mirror] in settings.ini; then resume the build.</source>
        <translation>연결 상태와 settings.ini의 [proxy] 및 [mirror]를 확인한 뒤 빌드를 재개하세요.</translation>
    </message>
    <message>
        <source>If a mirror is named in Settings, put the file on it, or correct or clear its address. Otherwise check that this version exists.</source>
        <translation>설정에 미러가 지정되어 있으면 미러에 파일을 올리거나 주소를 고치거나 지우세요. 그렇지 않으면 이 버전이 실제로 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>If settings.ini names a [mirror], put the file on it, or correct or remove its address. Otherwise check that this version exists.</source>
        <translation>settings.ini에 [mirror]가 지정되어 있으면 미러에 파일을 올리거나 주소를 고치거나 지우세요. 그렇지 않으면 이 버전이 실제로 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>You can also get the original file elsewhere, and put it in a folder of archives.</source>
        <translation>원본 파일을 다른 곳에서 구해 아카이브 폴더에 넣을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Check this machine&apos;s clock, update ca-certificates and ca-certificates-java, and add your network&apos;s CA certificate if it has one.</source>
        <translation>이 컴퓨터의 시계를 확인하고 ca-certificates와 ca-certificates-java를 업데이트한 뒤, 네트워크의 CA 인증서가 있으면 추가하세요.</translation>
    </message>
    <message>
        <source>Correct the remote server&apos;s address and credentials, or build without it.</source>
        <translation>원격 서버의 주소와 인증 정보를 고치거나, 원격 서버 없이 빌드하세요.</translation>
    </message>
    <message>
        <source>If the library is installed, add its folder to a file in /etc/ld.so.conf.d and run sudo ldconfig; otherwise install it.</source>
        <translation>라이브러리가 설치되어 있으면 그 폴더를 /etc/ld.so.conf.d의 파일에 추가하고 sudo ldconfig를 실행하세요. 없으면 설치하세요.</translation>
    </message>
    <message>
        <source>Start this program outside Conda and without CPATH, LD_LIBRARY_PATH or PYTHONPATH, and remove such variables from the plan.</source>
        <translation>Conda 밖에서 CPATH, LD_LIBRARY_PATH, PYTHONPATH 없이 이 프로그램을 시작하고, 계획에서도 그런 변수를 지우세요.</translation>
    </message>
    <message>
        <source>Add LC_ALL=C.UTF-8 to the build&apos;s environment variables.</source>
        <translation>빌드의 환경 변수에 LC_ALL=C.UTF-8을 추가하세요.</translation>
    </message>
    <message>
        <source>Building in a container gives this release the system libraries and tools that it expects.</source>
        <translation>컨테이너에서 빌드하면 이 릴리스에 맞는 시스템 라이브러리와 도구를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Choose another container image, or build on this machine.</source>
        <translation>다른 컨테이너 이미지를 선택하거나 이 컴퓨터에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Choose another compiler.</source>
        <translation>다른 컴파일러를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose a newer compiler, with its own assembler and linker.</source>
        <translation>자체 어셈블러와 링커가 있는 더 새로운 컴파일러를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose an older compiler.</source>
        <translation>더 오래된 컴파일러를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose the Bazel version that this source was written for.</source>
        <translation>이 소스에 맞는 Bazel 버전을 선택하세요.</translation>
    </message>
    <message>
        <source>Choose another Python that this release supports.</source>
        <translation>이 릴리스가 지원하는 다른 Python을 선택하세요.</translation>
    </message>
    <message>
        <source>Build in a new Python environment, where the right packages are installed for you.</source>
        <translation>알맞은 패키지가 자동으로 설치되는 새 Python 환경에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Check that pip can reach its index, or that the folder of archives has the package.</source>
        <translation>pip가 인덱스에 접속할 수 있는지, 또는 아카이브 폴더에 그 패키지가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>Another TensorFlow release may not have this fault.</source>
        <translation>다른 TensorFlow 릴리스에는 이 문제가 없을 수 있습니다.</translation>
    </message>
    <message>
        <source>If you have changed the source, check that change first.</source>
        <translation>소스를 변경했다면 그 변경부터 확인하세요.</translation>
    </message>
    <message>
        <source>Correct or remove your extra Bazel flags.</source>
        <translation>추가 Bazel 플래그를 고치거나 지우세요.</translation>
    </message>
    <message>
        <source>Among the extra Bazel flags, write each compiler flag as --copt=FLAG.</source>
        <translation>추가 Bazel 플래그에서는 컴파일러 플래그를 각각 --copt=FLAG 형식으로 쓰세요.</translation>
    </message>
    <message>
        <source>Correct the optimisation flags, or return them to their preset.</source>
        <translation>최적화 플래그를 고치거나 추천값으로 되돌리세요.</translation>
    </message>
    <message>
        <source>Build for an older CPU, so that fewer instruction sets are used.</source>
        <translation>더 적은 명령어 집합을 쓰도록 더 오래된 CPU용으로 빌드하세요.</translation>
    </message>
    <message>
        <source>Turn the debug build off.</source>
        <translation>디버그 빌드를 끄세요.</translation>
    </message>
    <message>
        <source>Empty the list of system libraries, so that TensorFlow&apos;s own copies are used.</source>
        <translation>TensorFlow의 내장 사본을 쓰도록 시스템 라이브러리 목록을 비우세요.</translation>
    </message>
    <message>
        <source>Install OpenSSL&apos;s headers, and add boringssl to the system libraries.</source>
        <translation>OpenSSL 헤더를 설치하고 시스템 라이브러리에 boringssl을 추가하세요.</translation>
    </message>
    <message>
        <source>Correct the setting that this line names, or return it to its preset.</source>
        <translation>이 줄에 나온 설정을 고치거나 추천값으로 되돌리세요.</translation>
    </message>
    <message>
        <source>Choose an older CUDA.</source>
        <translation>더 오래된 CUDA를 선택하세요.</translation>
    </message>
    <message>
        <source>List only the compute capabilities of your own GPUs, and choose a CUDA that supports them.</source>
        <translation>사용할 GPU의 Compute Capability만 나열하고, 그것을 지원하는 CUDA를 선택하세요.</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver, and run sudo ldconfig.</source>
        <translation>NVIDIA 드라이버를 설치하고 sudo ldconfig를 실행하세요.</translation>
    </message>
    <message>
        <source>With one GPU, you can leave NCCL out.</source>
        <translation>GPU가 하나라면 NCCL을 빼도 됩니다.</translation>
    </message>
    <message>
        <source>Build without the optional part that the error belongs to.</source>
        <translation>오류가 난 선택 기능을 빼고 빌드하세요.</translation>
    </message>
    <message>
        <source>--config=opt is defined by configure, which has not been run in this source folder, or whose answers this Bazel did not read.</source>
        <translation>--config=opt는 configure가 정의하는데, 이 소스 폴더에서 configure를 실행하지 않았거나 이 Bazel이 그 답변을 읽지 않았습니다.</translation>
    </message>
    <message>
        <source>nvcc receives options meant for GCC, because it was given to configure as the host compiler.</source>
        <translation>configure에 nvcc를 호스트 컴파일러로 지정했기 때문에 nvcc가 GCC용 옵션을 받습니다.</translation>
    </message>
    <message>
        <source>Trial compiled</source>
        <translation>시험 컴파일됨</translation>
    </message>
    <message>
        <source>A sample of the full package has been compiled, but not all of it.</source>
        <translation>전체 패키지의 일부만 컴파일해 보았습니다.</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>구성됨</translation>
    </message>
    <message>
        <source>Its configure has been run with a real Bazel, but no build has been taken further.</source>
        <translation>실제 Bazel로 configure를 실행해 보았지만 그 이상은 진행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Partly configured</source>
        <translation>일부 구성됨</translation>
    </message>
    <message>
        <source>Its configure has been run, but not with a real Bazel.</source>
        <translation>configure는 실행해 보았지만 실제 Bazel은 사용하지 않았습니다.</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>시도 안 함</translation>
    </message>
    <message>
        <source>None exists</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Needs AVX</source>
        <translation>AVX 필요</translation>
    </message>
    <message>
        <source>Needs glibc 2.27</source>
        <translation>glibc 2.27 필요</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>CPU 전용</translation>
    </message>
    <message>
        <source>interpreter, conda, pyenv</source>
        <translation>파이썬, 인터프리터, 콘다</translation>
    </message>
    <message>
        <source>GPU, graphics card, GeForce, RTX, cuDNN</source>
        <translation>그래픽 카드, 그래픽카드, 지포스, 엔비디아</translation>
    </message>
    <message>
        <source>AVX, SSE, illegal instruction, crash, old processor, server</source>
        <translation>잘못된 명령어, 비정상 종료, 충돌, 구형, 오래된 프로세서, 서버</translation>
    </message>
    <message>
        <source>fast, small, size, time, minimal</source>
        <translation>빠르게, 빠른, 작게, 크기, 용량, 시간, 최소</translation>
    </message>
    <message>
        <source>pip, virtualenv, destination</source>
        <translation>가상 환경, 가상환경, 설치 위치</translation>
    </message>
    <message>
        <source>old Linux, CentOS, server, manylinux</source>
        <translation>오래된 리눅스, 구형, 서버</translation>
    </message>
    <message>
        <source>AVX, SSE, FMA, march, speed, optimization</source>
        <translation>속도, 최적화, 성능</translation>
    </message>
    <message>
        <source>Intel, speed</source>
        <translation>인텔, 속도</translation>
    </message>
    <message>
        <source>graphics card, Radeon</source>
        <translation>그래픽 카드, 그래픽카드, 라데온</translation>
    </message>
    <message>
        <source>cores, threads, parallel, RAM, out of memory, freeze</source>
        <translation>코어, 스레드, 병렬, 램, 메모리 부족, 멈춤</translation>
    </message>
    <message>
        <source>RAM, swap, out of memory, freeze</source>
        <translation>램, 스왑, 메모리 부족, 멈춤</translation>
    </message>
    <message>
        <source>offline, no network, air gap, firewall</source>
        <translation>오프라인, 네트워크 없음, 폐쇄망, 방화벽</translation>
    </message>
    <message>
        <source>diff, fix, change the source</source>
        <translation>수정, 소스 변경</translation>
    </message>
    <message>
        <source>Docker, Podman</source>
        <translation>도커, 포드맨</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>the dependencies</source>
        <translation>의존성</translation>
    </message>
    <message>
        <source>LLVM</source>
        <translation>LLVM</translation>
    </message>
    <message>
        <source>CUDA and cuDNN</source>
        <translation>CUDA 및 cuDNN</translation>
    </message>
    <message>
        <source>Its tflite-runtime wheel has been built and run. Of the full package, only a part has been compiled.</source>
        <translation>tflite-runtime wheel은 빌드하고 실행했습니다. 전체 패키지는 일부만 컴파일했습니다.</translation>
    </message>
    <message>
        <source>Kernel compiled</source>
        <translation>커널 컴파일됨</translation>
    </message>
    <message>
        <source>A GPU kernel has been compiled with its rules and a real CUDA toolkit. No whole GPU build has been run.</source>
        <translation>이 릴리스의 규칙과 실제 CUDA 툴킷으로 GPU 커널 하나를 컴파일했습니다. GPU 빌드 전체는 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>Built and tested</source>
        <translation>빌드 및 테스트됨</translation>
    </message>
    <message>
        <source>The full package has been built, and has passed a sample of TensorFlow&apos;s own tests.</source>
        <translation>전체 패키지를 빌드했고, TensorFlow 자체 테스트 일부를 통과했습니다.</translation>
    </message>
    <message>
        <source>TensorFlow for Python</source>
        <translation>Python용 TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow Lite for Python</source>
        <translation>Python용 TensorFlow Lite</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s C library</source>
        <translation>TensorFlow C 라이브러리</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s C++ library</source>
        <translation>TensorFlow C++ 라이브러리</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s C library</source>
        <translation>TensorFlow Lite C 라이브러리</translation>
    </message>
    <message>
        <source>The C++ library of this release expects TensorFlow&apos;s separate libraries, and may not load as a single one.</source>
        <translation>이 릴리스의 C++ 라이브러리는 TensorFlow 라이브러리가 나뉘어 있다고 가정하므로, 하나로 합치면 로드되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>The target machine&apos;s description lists no NVIDIA GPU.</source>
        <translation>대상 컴퓨터의 정보에 NVIDIA GPU가 없습니다.</translation>
    </message>
    <message>
        <source>No CUDA version that this release supports can compile for the {gpu.name}.</source>
        <translation>이 릴리스가 지원하는 CUDA 버전으로는 {gpu.name}용으로 컴파일할 수 없습니다.</translation>
    </message>
    <message>
        <source>This release was tested with this version.</source>
        <translation>이 릴리스는 이 버전으로 테스트되었습니다.</translation>
    </message>
    <message>
        <source>This folder contains libcudnn.so, either directly or in its lib64 subfolder.</source>
        <translation>바로 아래나 lib64 하위 폴더에 libcudnn.so가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>CUDA and cuDNN are fetched for you, unless you enter the folders of your own copies here.</source>
        <translation>직접 설치한 CUDA와 cuDNN의 폴더를 여기에 입력하지 않으면 자동으로 가져옵니다.</translation>
    </message>
    <message>
        <source>Enter a three-part version, such as 12.5.1, or leave this empty to use the release&apos;s default.</source>
        <translation>12.5.1처럼 세 자리 버전을 입력하세요. 비워 두면 릴리스의 기본값을 사용합니다.</translation>
    </message>
    <message>
        <source>The release&apos;s default version is too old for the GPU.</source>
        <translation>릴리스의 기본 버전은 이 GPU에 쓰기에는 너무 오래되었습니다.</translation>
    </message>
    <message>
        <source>Enter a three-part version, such as 9.3.0, or leave this empty to use the release&apos;s default.</source>
        <translation>9.3.0처럼 세 자리 버전을 입력하세요. 비워 두면 릴리스의 기본값을 사용합니다.</translation>
    </message>
    <message>
        <source>This version matches CUDA {cuda.version}.</source>
        <translation>CUDA {cuda.version}에 맞는 버전입니다.</translation>
    </message>
    <message>
        <source>A compute capability is NVIDIA&apos;s number for a GPU generation, such as 6.1 or 7.5. List only those of the GPUs that will run the wheel, separated by commas, because each one makes the build longer.</source>
        <translation>Compute Capability는 6.1이나 7.5처럼 NVIDIA가 GPU 세대에 붙인 번호입니다. 하나 늘어날 때마다 빌드가 길어지므로 wheel을 실행할 GPU의 값만 쉼표로 구분해 입력하세요.</translation>
    </message>
    <message>
        <source>This is the highest compute capability that CUDA {cuda.version} can compile for.</source>
        <translation>CUDA {cuda.version}에서 컴파일할 수 있는 가장 높은 Compute Capability입니다.</translation>
    </message>
    <message>
        <source>No GPU could be identified, so this list covers the common GPUs.</source>
        <translation>GPU를 식별하지 못해 널리 쓰이는 GPU를 목록에 넣었습니다.</translation>
    </message>
    <message>
        <source>This folder contains libnvinfer.so, either directly or in its lib or lib64 subfolder.</source>
        <translation>바로 아래나 lib 또는 lib64 하위 폴더에 libnvinfer.so가 있는 폴더입니다.</translation>
    </message>
    <message>
        <source>CUDA and cuDNN are fetched from conda-forge only if you accept. The Review page links to both licences.</source>
        <translation>동의해야만 conda-forge에서 CUDA와 cuDNN을 가져옵니다. “검토” 페이지에 두 라이선스의 링크가 있습니다.</translation>
    </message>
    <message>
        <source>This is the C++ compiler that comes with the compiler chosen for the build.</source>
        <translation>빌드용으로 선택한 컴파일러에 딸린 C++ 컴파일러입니다.</translation>
    </message>
    <message>
        <source>This uses Codeplay&apos;s ComputeCpp for SYCL. When it is off, triSYCL is used.</source>
        <translation>SYCL에 Codeplay의 ComputeCpp를 사용합니다. 끄면 triSYCL을 사용합니다.</translation>
    </message>
    <message>
        <source>This compiles CUDA code with Clang. When it is off, NVIDIA&apos;s nvcc is used.</source>
        <translation>CUDA 코드를 Clang으로 컴파일합니다. 끄면 NVIDIA의 nvcc를 사용합니다.</translation>
    </message>
    <message>
        <source>This compiles the code for the CPU. It must not be newer than the CUDA toolkit supports.</source>
        <translation>CPU용 코드를 컴파일합니다. CUDA 툴킷이 지원하는 버전보다 최신이면 안 됩니다.</translation>
    </message>
    <message>
        <source>The official wheels are built with Clang. When this is off, GCC is used.</source>
        <translation>공식 wheel은 Clang으로 빌드됩니다. 끄면 GCC를 사용합니다.</translation>
    </message>
    <message>
        <source>These flags decide which CPU instructions the wheel uses, and therefore which CPUs can run it.</source>
        <translation>이 플래그에 따라 wheel이 사용하는 CPU 명령어와 wheel을 실행할 수 있는 CPU가 정해집니다.</translation>
    </message>
    <message>
        <source>This uses the instruction sets that both the target CPU and the compiler support.</source>
        <translation>대상 CPU와 컴파일러가 모두 지원하는 명령어 집합을 사용합니다.</translation>
    </message>
    <message>
        <source>This uses every instruction set that this CPU supports.</source>
        <translation>이 CPU가 지원하는 모든 명령어 집합을 사용합니다.</translation>
    </message>
    <message>
        <source>The compiler has no flag for this CPU, so the code is not optimised for any particular CPU.</source>
        <translation>컴파일러에 이 CPU용 플래그가 없어 특정 CPU에 맞게 최적화하지 않습니다.</translation>
    </message>
    <message>
        <source>This lets configure download MKL. When it is off, an installed copy is used.</source>
        <translation>configure가 MKL을 다운로드하게 합니다. 끄면 설치된 MKL을 사용합니다.</translation>
    </message>
    <message>
        <source>The bundled jemalloc has no build settings for this kind of CPU.</source>
        <translation>내장 jemalloc에는 이런 종류의 CPU용 빌드 설정이 없습니다.</translation>
    </message>
    <message>
        <source>List dependencies here, separated by commas, to make Bazel use the system&apos;s copies instead of building its own.</source>
        <translation>여기에 의존성을 쉼표로 구분해 입력하면 Bazel이 직접 빌드하지 않고 시스템에 있는 것을 사용합니다.</translation>
    </message>
    <message>
        <source>Your program must have the same ABI as the library, and most programs use the compiler&apos;s default.</source>
        <translation>프로그램과 라이브러리의 ABI는 같아야 하며, 대부분의 프로그램은 컴파일러의 기본값을 사용합니다.</translation>
    </message>
    <message>
        <source>This uses oneDNN for operations on the CPU. It uses OpenMP threads if the release can be built with them.</source>
        <translation>CPU 연산에 oneDNN을 사용합니다. 릴리스를 OpenMP 스레드로 빌드할 수 있으면 이를 사용합니다.</translation>
    </message>
    <message>
        <source>When this is off, Bazel downloads its own Clang and ignores the chosen compiler.</source>
        <translation>끄면 Bazel이 자체 Clang을 다운로드하고 선택한 컴파일러는 무시합니다.</translation>
    </message>
    <message>
        <source>The Clang that Bazel downloads produces code that needs glibc 2.27 or later.</source>
        <translation>Bazel이 다운로드하는 Clang은 glibc 2.27 이상이 필요한 코드를 만듭니다.</translation>
    </message>
    <message>
        <source>This release can download its own Clang only for x86-64 and 64-bit ARM.</source>
        <translation>이 릴리스는 x86-64와 64비트 ARM에서만 자체 Clang을 다운로드할 수 있습니다.</translation>
    </message>
    <message>
        <source>On machines with several CPU sockets, this keeps memory close to the CPU that uses it.</source>
        <translation>CPU 소켓이 여러 개인 컴퓨터에서 각 CPU가 자신과 가까운 메모리를 쓰게 합니다.</translation>
    </message>
    <message>
        <source>NCCL is needed only for training on several GPUs, and the build is shorter without it.</source>
        <translation>NCCL은 여러 GPU로 학습할 때만 필요하며, 제외하면 빌드가 짧아집니다.</translation>
    </message>
    <message>
        <source>The bundled AWS library has no build settings for this kind of CPU.</source>
        <translation>내장 AWS 라이브러리에는 이런 종류의 CPU용 빌드 설정이 없습니다.</translation>
    </message>
    <message>
        <source>The patch program applies fixes to the source and its dependencies.</source>
        <translation>patch 프로그램은 소스와 의존성에 수정 사항을 적용합니다.</translation>
    </message>
    <message>
        <source>XLA uses xxd to embed its GPU description files, even in a CPU-only build.</source>
        <translation>XLA는 CPU 전용 빌드에서도 xxd로 GPU 설명 파일을 포함합니다.</translation>
    </message>
    <message>
        <source>This version of Bazel needs JDK 8, and does not work with a later JDK.</source>
        <translation>이 버전의 Bazel에는 JDK 8이 필요하며, 이후 JDK에서는 동작하지 않습니다.</translation>
    </message>
    <message>
        <source>There is no recipe for TensorFlow {tensorflow}, so the recipe for {release.id} is used instead.</source>
        <translation>TensorFlow {tensorflow}용 레시피가 없어 {release.id}용 레시피를 대신 사용합니다.</translation>
    </message>
    <message>
        <source>Choose the release that is in the folder, so that the questions, tools and patches match it.</source>
        <translation>질문, 도구, 패치가 소스와 맞도록 폴더에 들어 있는 릴리스를 선택하세요.</translation>
    </message>
    <message>
        <source>To be sure that the source is genuine, use a folder or an archive that you have verified yourself.</source>
        <translation>소스가 원본임을 확실히 하려면 직접 검증한 폴더나 아카이브를 사용하세요.</translation>
    </message>
    <message>
        <source>If a download fails, put a copy of that archive in a local folder, and set that as the plan&apos;s folder of archives.</source>
        <translation>다운로드가 실패하면 그 아카이브의 사본을 로컬 폴더에 넣고, 그 폴더를 계획의 “아카이브 폴더”로 지정하세요.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not tested on POWER. Packagers build it there with the system&apos;s OpenSSL, and with patches to XLA that the wizard does not have.</source>
        <translation>TensorFlow {tensorflow} 릴리스는 POWER에서 테스트되지 않았습니다. 패키지 제작자들은 시스템의 OpenSSL과, 마법사에는 없는 XLA 패치를 사용해 POWER에서 빌드합니다.</translation>
    </message>
    <message>
        <source>Add boringssl to the system libraries and apply EasyBuild&apos;s patches for this release, or choose TensorFlow 2.6 or earlier.</source>
        <translation>“시스템 라이브러리”에 boringssl을 추가하고 이 릴리스용 EasyBuild 패치를 적용하거나, TensorFlow 2.6 이하를 선택하세요.</translation>
    </message>
    <message>
        <source>The path of the build folder, {folder.build}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>빌드 폴더 경로({folder.build})에 공백 등 Bazel이나 TensorFlow의 스크립트가 처리하지 못하는 문자가 있습니다.</translation>
    </message>
    <message>
        <source>The path of the source folder, {folder.source}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>소스 폴더 경로({folder.source})에 공백 등 Bazel이나 TensorFlow의 스크립트가 처리하지 못하는 문자가 있습니다.</translation>
    </message>
    <message>
        <source>The path of the Python environment, {folder.environment}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>Python 환경 경로({folder.environment})에 공백 등 Bazel이나 TensorFlow의 스크립트가 처리하지 못하는 문자가 있습니다.</translation>
    </message>
    <message>
        <source>The path of one of the build&apos;s folders contains a character that the shell treats specially, and not all of TensorFlow&apos;s scripts quote their paths.</source>
        <translation>빌드에 쓰는 폴더 중 하나의 경로에 셸이 특수하게 처리하는 문자가 있는데, TensorFlow의 일부 스크립트는 경로를 따옴표로 감싸지 않습니다.</translation>
    </message>
    <message>
        <source>There is no official Bazel {bazel.version} for {arch}, so it will be compiled first. Old versions of Bazel do not always compile on a new system.</source>
        <translation>{arch}용 공식 Bazel {bazel.version} 버전이 없어 먼저 Bazel을 컴파일합니다. 오래된 Bazel은 최신 시스템에서 컴파일되지 않을 수도 있습니다.</translation>
    </message>
    <message>
        <source>The system has no python command. The build&apos;s environment has one, but a few steps of this release do not use that environment&apos;s PATH.</source>
        <translation>시스템에 python 명령이 없습니다. 빌드 환경에는 있지만, 이 릴리스의 몇몇 단계는 그 환경의 PATH를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>Bazel ignores your PATH when it makes the wheel, so the last step of the build will not find {program.patchelf}.</source>
        <translation>Bazel은 wheel을 만들 때 사용자의 PATH를 무시하므로 빌드의 마지막 단계에서 {program.patchelf} 프로그램을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>The assembler in binutils {binutils} does not support the AVX-512 BF16 instructions in XNNPACK, which are compiled regardless of the CPU.</source>
        <translation>binutils {binutils}의 어셈블러는 XNNPACK의 AVX-512 BF16 명령어를 지원하지 않는데, 이 명령어는 CPU와 관계없이 컴파일됩니다.</translation>
    </message>
    <message>
        <source>Use a fetched compiler, which includes its own binutils, or install binutils 2.36 or later.</source>
        <translation>자체 binutils가 포함된 컴파일러를 가져와서 사용하거나 binutils 2.36 이상을 설치하세요.</translation>
    </message>
    <message>
        <source>The assembler in binutils {binutils} may not support all the instructions in XNNPACK, which are compiled regardless of the CPU.</source>
        <translation>binutils {binutils}의 어셈블러는 XNNPACK의 일부 명령어를 지원하지 않을 수 있는데, 이 명령어는 CPU와 관계없이 컴파일됩니다.</translation>
    </message>
    <message>
        <source>The compiler that Bazel downloads produces code that needs glibc 2.27, but this system has {glibc}.</source>
        <translation>Bazel이 다운로드하는 컴파일러는 glibc 2.27이 필요한 코드를 만드는데, 이 시스템의 버전은 {glibc}입니다.</translation>
    </message>
    <message>
        <source>When the compiler is run as {compiler.path}, it may report its headers as being under /lib, and Bazel rejects those as undeclared inclusions.</source>
        <translation>컴파일러를 {compiler.path} 경로로 실행하면 헤더가 /lib 아래에 있다고 보고할 수 있으며, Bazel은 이를 선언되지 않은 헤더로 보고 거부합니다.</translation>
    </message>
    <message>
        <source>Register that compiler&apos;s library folder with ldconfig, or use a fetched compiler.</source>
        <translation>그 컴파일러의 라이브러리 폴더를 ldconfig에 등록하거나 컴파일러를 가져와서 사용하세요.</translation>
    </message>
    <message>
        <source>Turn off “Let Bazel download Clang”.</source>
        <translation>“Bazel로 Clang 다운로드” 옵션을 끄세요.</translation>
    </message>
    <message>
        <source>The flag -mtune only affects how instructions are ordered. It does not choose which instruction sets are used.</source>
        <translation>-mtune 플래그는 명령어의 순서에만 영향을 줍니다. 사용할 명령어 집합을 정하지는 않습니다.</translation>
    </message>
    <message>
        <source>Make an optimised build, and use --per_file_copt to add -g for only the files that you want to debug.</source>
        <translation>최적화 빌드를 사용하고, 디버깅할 파일에만 --per_file_copt로 -g를 추가하세요.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} supports GCC only up to version {cuda.max_gcc}, but the chosen compiler is GCC {compiler.version}.</source>
        <translation>CUDA {cuda.version}의 nvcc는 GCC {cuda.max_gcc}까지만 지원하는데, 선택한 컴파일러는 GCC {compiler.version}입니다.</translation>
    </message>
    <message>
        <source>The wizard cannot fetch a GCC that old. Install one yourself and choose it, or build in a container with an older system.</source>
        <translation>마법사는 그렇게 오래된 GCC를 가져올 수 없습니다. 직접 설치해서 선택하거나 더 오래된 시스템의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} is known to fail on the headers of some versions of GCC 10.</source>
        <translation>CUDA {cuda.version}의 nvcc는 일부 GCC 10 버전의 헤더에서 실패하는 것으로 알려져 있습니다.</translation>
    </message>
    <message>
        <source>Choose GCC 9, or a GCC 10 of version 10.4 or later.</source>
        <translation>GCC 9 또는 10.4 이상의 GCC 10을 선택하세요.</translation>
    </message>
    <message>
        <source>The plan compiles GPU code with Clang, but the chosen compiler is GCC.</source>
        <translation>GPU 코드를 Clang으로 컴파일하는 계획이지만 선택한 컴파일러는 GCC입니다.</translation>
    </message>
    <message>
        <source>The plan compiles GPU code with nvcc and GCC, but the chosen compiler is Clang.</source>
        <translation>GPU 코드를 nvcc와 GCC로 컴파일하는 계획이지만 선택한 컴파일러는 Clang입니다.</translation>
    </message>
    <message>
        <source>The setting that chooses between Clang and GCC does not match the chosen compiler, {compiler.path}.</source>
        <translation>Clang과 GCC 중 하나를 고르는 설정이 선택한 컴파일러({compiler.path})와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Change that setting, or choose a compiler that matches it.</source>
        <translation>그 설정을 바꾸거나 설정에 맞는 컴파일러를 선택하세요.</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules do not support Clang {compiler.version}.</source>
        <translation>이 릴리스의 CUDA 빌드 규칙은 Clang {compiler.version} 버전을 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules mistake {compiler.path} for GCC, because its file name is not “clang”.</source>
        <translation>{compiler.path}의 파일 이름이 “clang”이 아니어서 이 릴리스의 CUDA 빌드 규칙이 이를 GCC로 잘못 인식합니다.</translation>
    </message>
    <message>
        <source>Install the lld version that matches this Clang, or use a fetched compiler, which includes lld.</source>
        <translation>이 Clang에 맞는 버전의 lld를 설치하거나, lld가 포함된 컴파일러를 가져와서 사용하세요.</translation>
    </message>
    <message>
        <source>Use a fetched compiler, which includes the headers of an older glibc.</source>
        <translation>더 오래된 glibc의 헤더가 포함된 컴파일러를 가져와서 사용하세요.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} cannot compile the AVX-512 headers of GCC 5.5.</source>
        <translation>CUDA {cuda.version}의 nvcc는 GCC 5.5의 AVX-512 헤더를 컴파일하지 못합니다.</translation>
    </message>
    <message>
        <source>On Arm, nvcc cannot compile this release&apos;s Abseil library.</source>
        <translation>Arm에서는 nvcc가 이 릴리스의 Abseil 라이브러리를 컴파일하지 못합니다.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} cannot compile this release&apos;s Abseil library.</source>
        <translation>CUDA {cuda.version}의 nvcc는 이 릴리스의 Abseil 라이브러리를 컴파일하지 못합니다.</translation>
    </message>
    <message>
        <source>To install them, get the runfile installer for the latest update of CUDA {cuda.wanted} from https://developer.nvidia.com/cuda-toolkit-archive and run “sudo sh cuda_{cuda.wanted}.* --silent --toolkit --override”. Then get cuDNN {cuda.wanted_cudnn} for it from https://developer.nvidia.com/rdp/cudnn-archive and copy its headers and libraries into /usr/local/cuda-{cuda.wanted}.</source>
        <translation>설치하려면 https://developer.nvidia.com/cuda-toolkit-archive 페이지에서 CUDA {cuda.wanted} 최신 업데이트의 runfile 설치 프로그램을 받아 “sudo sh cuda_{cuda.wanted}.* --silent --toolkit --override”를 실행하세요. 그런 다음 https://developer.nvidia.com/rdp/cudnn-archive 페이지에서 그에 맞는 cuDNN {cuda.wanted_cudnn} 버전을 받아 헤더와 라이브러리를 /usr/local/cuda-{cuda.wanted} 폴더에 복사하세요.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because that GPU is newer than every CUDA version that TensorFlow {tensorflow} supports.</source>
        <translation>{gpu.name} GPU는 TensorFlow {tensorflow}에서 지원하는 어느 CUDA 버전보다도 최신이어서 이 빌드에서 사용되지 않습니다.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because that GPU is too old for every CUDA version that TensorFlow {tensorflow} supports.</source>
        <translation>{gpu.name} GPU는 TensorFlow {tensorflow}에서 지원하는 모든 CUDA 버전에 비해 너무 오래되어 이 빌드에서 사용되지 않습니다.</translation>
    </message>
    <message>
        <source>An earlier release may support this GPU. No release supports a GPU below compute capability 3.0.</source>
        <translation>이전 릴리스는 이 GPU를 지원할 수도 있습니다. Compute Capability 3.0 미만의 GPU를 지원하는 릴리스는 없습니다.</translation>
    </message>
    <message>
        <source>Turn CUDA on to use this GPU.</source>
        <translation>이 GPU를 사용하려면 CUDA를 켜세요.</translation>
    </message>
    <message>
        <source>Build the tensorflow package to use this GPU.</source>
        <translation>이 GPU를 사용하려면 tensorflow 패키지를 빌드하세요.</translation>
    </message>
    <message>
        <source>This build will not use a GPU, because the target machine&apos;s description does not list one.</source>
        <translation>대상 컴퓨터의 정보에 GPU가 없어 이 빌드는 GPU를 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>If the target machine has a GPU, run nvidia-smi there and add the output to the machine&apos;s description.</source>
        <translation>대상 컴퓨터에 GPU가 있다면 그 컴퓨터에서 nvidia-smi를 실행하고 출력을 컴퓨터 정보에 추가하세요.</translation>
    </message>
    <message>
        <source>To use an AMD GPU, choose the matching branch of ROCm/tensorflow-upstream as the source, and turn ROCm on.</source>
        <translation>AMD GPU를 사용하려면 ROCm/tensorflow-upstream에서 알맞은 브랜치를 소스로 선택하고 ROCm을 켜세요.</translation>
    </message>
    <message>
        <source>A build can include only one of CUDA, ROCm and OpenCL.</source>
        <translation>빌드에는 CUDA, ROCm, OpenCL 중 하나만 포함할 수 있습니다.</translation>
    </message>
    <message>
        <source>Read https://docs.nvidia.com/cuda/eula/ and https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html first. In a plan file, accept them with accept_nvidia_licence = true under [options].</source>
        <translation>먼저 https://docs.nvidia.com/cuda/eula/ 및 https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html 문서를 읽어 보세요. 계획 파일에서는 [options] 아래에 accept_nvidia_licence = true를 넣어 동의합니다.</translation>
    </message>
    <message>
        <source>This release downloads CUDA during the build, but NVIDIA offers no download for {arch}.</source>
        <translation>이 릴리스는 빌드 중에 CUDA를 다운로드하는데, NVIDIA는 {arch}용 다운로드를 제공하지 않습니다.</translation>
    </message>
    <message>
        <source>Enter the version that is installed, or the folder of the toolkit that you want.</source>
        <translation>설치된 버전이나 원하는 툴킷의 폴더를 입력하세요.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with CUDA {release.cuda}, and can download only the CUDA versions that are listed in its source.</source>
        <translation>TensorFlow {tensorflow} 릴리스는 CUDA {release.cuda} 버전으로 테스트되었으며, 소스에 나열된 CUDA 버전만 다운로드할 수 있습니다.</translation>
    </message>
    <message>
        <source>Enter the full number of a version that is listed in this release&apos;s source, or leave the field empty.</source>
        <translation>이 릴리스의 소스에 나열된 버전의 전체 번호를 입력하거나 입력란을 비워 두세요.</translation>
    </message>
    <message>
        <source>Use cuDNN 9.7 or later for compute capability 10.0 and above, and cuDNN 9.10 or earlier for compute capabilities below 7.5.</source>
        <translation>Compute Capability 10.0 이상에는 cuDNN 9.7 이상을, 7.5 미만에는 cuDNN 9.10 이하를 사용하세요.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} rejects several of this release&apos;s GPU kernels.</source>
        <translation>CUDA {cuda.version}의 nvcc는 이 릴리스의 GPU 커널 몇 개를 거부합니다.</translation>
    </message>
    <message>
        <source>Upgrade the target machine. Or run the wheel there in a container, and enter the container&apos;s glibc version as the target&apos;s.</source>
        <translation>대상 컴퓨터를 업그레이드하세요. 또는 그 컴퓨터의 컨테이너에서 wheel을 실행하고, 컨테이너의 glibc 버전을 “대상의 glibc”에 입력하세요.</translation>
    </message>
    <message>
        <source>The result needs the libraries of CUDA {cuda.version} and cuDNN {cudnn.version} on every machine that runs it.</source>
        <translation>결과물을 실행하는 모든 컴퓨터에 CUDA {cuda.version} 및 cuDNN {cudnn.version}의 라이브러리가 필요합니다.</translation>
    </message>
    <message>
        <source>The plan asks for cuDNN {TF_CUDNN_VERSION}, but {cudnn.header} is from cuDNN {cudnn.version}.</source>
        <translation>계획은 cuDNN {TF_CUDNN_VERSION} 버전을 요구하지만 {cudnn.header} 파일은 cuDNN {cudnn.version}의 것입니다.</translation>
    </message>
    <message>
        <source>Install libcublas10 and libcublas-dev at version 10.2.1.243-1, and hold those packages at that version.</source>
        <translation>libcublas10과 libcublas-dev를 10.2.1.243-1 버전으로 설치하고 그 버전에 고정하세요.</translation>
    </message>
    <message>
        <source>Driver {driver.version} is older than driver {cuda.driver}, which came with CUDA {cuda.version}, so code compiled at run time may fail.</source>
        <translation>드라이버 {driver.version} 버전이 CUDA {cuda.version}에 포함된 드라이버 {cuda.driver}보다 오래되어, 실행 시 컴파일되는 코드가 실패할 수 있습니다.</translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found on this machine, so the wheel can be built but not tested on a GPU.</source>
        <translation>이 컴퓨터에서 동작하는 NVIDIA 드라이버를 찾지 못했습니다. wheel을 빌드할 수는 있지만 GPU에서 테스트할 수는 없습니다.</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows, {driver.cuda}, is the newest one that the driver supports. It is not the version of an installed toolkit.</source>
        <translation>nvidia-smi가 표시하는 CUDA 버전({driver.cuda})은 드라이버가 지원하는 가장 최신 버전입니다. 설치된 툴킷의 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>The toolkit does not have to match it: the driver runs any toolkit up to that version.</source>
        <translation>툴킷이 이 버전과 같을 필요는 없습니다. 드라이버는 그 버전 이하의 모든 툴킷을 실행합니다.</translation>
    </message>
    <message>
        <source>The requirements of CUDA {cuda.version} are not known, so the driver, compiler and GPU were not checked against them.</source>
        <translation>CUDA {cuda.version}의 요구 사항을 알 수 없어 드라이버, 컴파일러, GPU가 이에 맞는지 점검하지 않았습니다.</translation>
    </message>
    <message>
        <source>Remove it from the list. A GPU that old needs an older toolkit, or else a CPU-only build.</source>
        <translation>목록에서 제거하세요. 그렇게 오래된 GPU에는 더 오래된 툴킷을 쓰거나 CPU 전용으로 빌드해야 합니다.</translation>
    </message>
    <message>
        <source>Remove the compute capabilities above {cuda.max_capability} from the list, or use a newer toolkit.</source>
        <translation>{cuda.max_capability}보다 높은 Compute Capability를 목록에서 제거하거나 더 최신 툴킷을 사용하세요.</translation>
    </message>
    <message>
        <source>A GPU of compute capability {gpu.lowest} cannot run code that is compiled for {capabilities.lowest} and above.</source>
        <translation>Compute Capability {gpu.lowest}의 GPU는 {capabilities.lowest} 이상용으로 컴파일한 코드를 실행할 수 없습니다.</translation>
    </message>
    <message>
        <source>The compute capability of the {gpu.unknown} could not be determined.</source>
        <translation>{gpu.unknown}의 Compute Capability를 알아내지 못했습니다.</translation>
    </message>
    <message>
        <source>This release&apos;s build rules for an installed NCCL refer to a file that does not exist.</source>
        <translation>이 릴리스에서 설치된 NCCL을 쓰는 빌드 규칙이 존재하지 않는 파일을 참조합니다.</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and this build needs about {release.disk_gb} GB.</source>
        <translation>디스크 여유 공간이 {disk.free_gb} GB뿐인데 이 빌드에는 약 {release.disk_gb} GB가 필요합니다.</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and this build may need {release.disk_gb} GB.</source>
        <translation>디스크 여유 공간이 {disk.free_gb} GB뿐인데 이 빌드에는 {release.disk_gb} GB가 필요할 수 있습니다.</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and tflite-runtime needs about 3 GB.</source>
        <translation>디스크 여유 공간이 {disk.free_gb} GB뿐인데 tflite-runtime에는 약 3 GB가 필요합니다.</translation>
    </message>
    <message>
        <source>RAM and swap total {memory.with_swap_gb} GB, which is too little to run Bazel and even one compiler.</source>
        <translation>RAM과 스왑을 합쳐 {memory.with_swap_gb} GB로, Bazel과 컴파일러 하나를 실행하기에도 부족합니다.</translation>
    </message>
    <message>
        <source>Add swap, or build on a machine with more memory.</source>
        <translation>스왑을 추가하거나 메모리가 더 많은 컴퓨터에서 빌드하세요.</translation>
    </message>
    <message>
        <source>This machine has {memory.total_gb} GB of RAM and {swap.total_gb} GB of swap, but compiling the largest files of this release needs about {release.memory_gb} GB.</source>
        <translation>이 컴퓨터의 RAM은 {memory.total_gb} GB, 스왑은 {swap.total_gb} GB인데, 이 릴리스에서 가장 큰 파일을 컴파일하려면 약 {release.memory_gb} GB가 필요합니다.</translation>
    </message>
    <message>
        <source>Use few jobs and add swap. The build is very slow while it swaps, but it does finish.</source>
        <translation>작업 수를 줄이고 스왑을 추가하세요. 스왑을 쓰는 동안에는 매우 느리지만 빌드는 끝납니다.</translation>
    </message>
    <message>
        <source>This machine has {memory.total_gb} GB of RAM, and tflite-runtime needs about 2 GB.</source>
        <translation>이 컴퓨터의 RAM은 {memory.total_gb} GB인데 tflite-runtime에는 약 2 GB가 필요합니다.</translation>
    </message>
    <message>
        <source>Other programs leave only {memory.available_gb} GB of the {memory.total_gb} GB of RAM free, and this build needs about {release.memory_gb} GB.</source>
        <translation>다른 프로그램 때문에 RAM {memory.total_gb} GB 중 {memory.available_gb} GB만 남아 있는데, 이 빌드에는 약 {release.memory_gb} GB가 필요합니다.</translation>
    </message>
    <message>
        <source>With {build.jobs} jobs in {memory.total_gb} GB of RAM, memory is likely to run out, and Linux would then kill a compiler or Bazel itself.</source>
        <translation>RAM {memory.total_gb} GB에서 작업 {build.jobs}개를 실행하면 메모리가 부족해지기 쉽고, 그러면 Linux가 컴파일러나 Bazel을 강제 종료합니다.</translation>
    </message>
    <message>
        <source>Use the preset optimisation flags, and do not turn on instruction sets in the extra Bazel flags.</source>
        <translation>“최적화 플래그”는 추천값을 사용하고, “추가 Bazel 플래그”에서 명령어 집합을 켜지 마세요.</translation>
    </message>
    <message>
        <source>The build does not use {sets.withheld}, because with those instructions TensorFlow {tensorflow} and this compiler fail or compute wrong results.</source>
        <translation>{sets.withheld} 명령어를 쓰면 TensorFlow {tensorflow} 릴리스와 이 컴파일러의 조합이 실패하거나 틀린 결과를 내므로, 빌드에서 사용하지 않습니다.</translation>
    </message>
    <message>
        <source>To use those instructions, choose a later release or a newer compiler.</source>
        <translation>그 명령어를 사용하려면 이후 릴리스나 더 최신 컴파일러를 선택하세요.</translation>
    </message>
    <message>
        <source>The wheel does not use these instruction sets of the target, so that it can also run on this machine: {sets.spared}.</source>
        <translation>wheel이 이 컴퓨터에서도 실행되도록 대상의 다음 명령어 집합은 사용하지 않습니다: {sets.spared}.</translation>
    </message>
    <message>
        <source>This release runs the newly compiled library during the build, but this CPU lacks these instruction sets: {cpu.exceeded}.</source>
        <translation>이 릴리스는 새로 컴파일한 라이브러리를 빌드 중에 실행하는데, 이 CPU에는 다음 명령어 집합이 없습니다: {cpu.exceeded}.</translation>
    </message>
    <message>
        <source>The wheel will not run on this machine, because its CPU lacks these instruction sets: {cpu.exceeded}.</source>
        <translation>CPU에 다음 명령어 집합이 없어 이 컴퓨터에서는 wheel이 실행되지 않습니다: {cpu.exceeded}.</translation>
    </message>
    <message>
        <source>Choose flags that this CPU supports, or set the machine that will run the wheel as the target.</source>
        <translation>이 CPU가 지원하는 플래그를 선택하거나 wheel을 실행할 컴퓨터를 대상으로 지정하세요.</translation>
    </message>
    <message>
        <source>The target&apos;s CPU flags do not include “lm”. Either the list is incomplete, or that CPU cannot run 64-bit code.</source>
        <translation>대상의 CPU 플래그에 “lm”이 없습니다. 목록이 불완전하거나 그 CPU가 64비트 코드를 실행하지 못하는 것입니다.</translation>
    </message>
    <message>
        <source>To run the wheel on another machine, set that machine as the target.</source>
        <translation>wheel을 다른 컴퓨터에서 실행하려면 그 컴퓨터를 대상으로 지정하세요.</translation>
    </message>
    <message>
        <source>“native” stands for a different CPU on each machine, so files that are compiled with it must not be shared between machines.</source>
        <translation>“native”는 컴퓨터마다 다른 CPU를 뜻하므로, 이 값으로 컴파일한 파일을 컴퓨터끼리 공유하면 안 됩니다.</translation>
    </message>
    <message>
        <source>TensorFlow Lite turns SSE4.2 on by itself, so it would crash on the older CPU that the flags specify.</source>
        <translation>TensorFlow Lite는 스스로 SSE4.2를 켜므로, 플래그에 지정된 구형 CPU에서는 비정상 종료됩니다.</translation>
    </message>
    <message>
        <source>A --config option in the extra Bazel flags turns on instructions that the CPU which runs the wheel may lack.</source>
        <translation>“추가 Bazel 플래그”의 --config 옵션이 wheel을 실행할 CPU에 없을 수도 있는 명령어를 켭니다.</translation>
    </message>
    <message>
        <source>Remove the --config option whose name starts with release, avx or native from the extra Bazel flags.</source>
        <translation>“추가 Bazel 플래그”에서 이름이 release, avx, native로 시작하는 --config 옵션을 제거하세요.</translation>
    </message>
    <message>
        <source>The target has glibc {target.glibc}, so it will probably fail to load a wheel that is built against glibc {glibc}.</source>
        <translation>대상의 glibc는 {target.glibc} 버전이므로 glibc {glibc} 기준으로 빌드한 wheel을 로드하지 못할 가능성이 큽니다.</translation>
    </message>
    <message>
        <source>Use a fetched compiler, or build in a container whose system is as old as the target&apos;s.</source>
        <translation>컴파일러를 가져와서 사용하거나, 대상만큼 오래된 시스템의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Build in a container whose system is as old as the target&apos;s.</source>
        <translation>대상만큼 오래된 시스템의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>The compiler links against a libstdc++ with GLIBCXX_{compiler.libstdcxx}, so a target with {target.libstdcxx} will probably fail to load the wheel.</source>
        <translation>컴파일러가 GLIBCXX_{compiler.libstdcxx} 버전의 libstdc++에 링크하므로, {target.libstdcxx} 버전인 대상은 wheel을 로드하지 못할 가능성이 큽니다.</translation>
    </message>
    <message>
        <source>Run “ldd --version” on the target and add the output to its description. The wizard then chooses a suitable compiler.</source>
        <translation>대상에서 “ldd --version”을 실행하고 출력을 대상 정보에 추가하세요. 그러면 마법사가 알맞은 컴파일러를 선택합니다.</translation>
    </message>
    <message>
        <source>The C++ library is linked statically, because the copy on the target or on this machine is older than GLIBCXX_{compiler.libstdcxx}.</source>
        <translation>대상 또는 이 컴퓨터의 C++ 라이브러리가 GLIBCXX_{compiler.libstdcxx}보다 오래되어 정적으로 링크합니다.</translation>
    </message>
    <message>
        <source>To link it dynamically, build in a container whose system is as old as the target&apos;s.</source>
        <translation>동적으로 링크하려면 대상만큼 오래된 시스템의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>One of the flags changes arithmetic, type information or Eigen&apos;s BLAS in a way that makes TensorFlow fail to compile or compute wrong results.</source>
        <translation>플래그 중 하나가 산술 연산, 타입 정보 또는 Eigen의 BLAS를 바꾸어, TensorFlow가 컴파일되지 않거나 틀린 결과를 내게 됩니다.</translation>
    </message>
    <message>
        <source>Remove -ffast-math, -Ofast and similar flags, as well as -mfpmath, -fno-rtti and any flag that starts with -DEIGEN_USE_.</source>
        <translation>-ffast-math, -Ofast 및 비슷한 플래그와 -mfpmath, -fno-rtti, 그리고 -DEIGEN_USE_로 시작하는 플래그를 모두 제거하세요.</translation>
    </message>
    <message>
        <source>The optimisation flags and --copt also apply to C files, and Clang rejects a C++ standard for a C file.</source>
        <translation>최적화 플래그와 --copt는 C 파일에도 적용되는데, Clang은 C 파일에 C++ 표준을 지정하면 거부합니다.</translation>
    </message>
    <message>
        <source>The extra Bazel flags use a --config option that TensorFlow {tensorflow} no longer has.</source>
        <translation>“추가 Bazel 플래그”에 TensorFlow {tensorflow}에서는 없어진 --config 옵션이 있습니다.</translation>
    </message>
    <message>
        <source>Remove the --config option for noaws, nohdfs, nokafka, noignite, numa or v1. The choices that this release still supports are available as the wizard&apos;s options.</source>
        <translation>noaws, nohdfs, nokafka, noignite, numa, v1에 대한 --config 옵션을 제거하세요. 이 릴리스가 아직 지원하는 항목은 마법사의 옵션으로 선택할 수 있습니다.</translation>
    </message>
    <message>
        <source>The Python package of this release expects TensorFlow&apos;s separate libraries, and may fail to load if they are linked into one.</source>
        <translation>이 릴리스의 Python 패키지는 TensorFlow 라이브러리가 나뉘어 있다고 가정하므로, 하나로 링크하면 로드되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Use fewer jobs (--jobs), add RAM or swap, and lift any ulimit -v. On a 32-bit system one process cannot use more than about 3 GB, so build without debug information (--copt=-g0), or cross-compile.</source>
        <translation>작업 수(--jobs)를 줄이고, RAM이나 스왑을 늘리고, ulimit -v 제한이 있으면 해제하세요. 32비트 시스템에서는 프로세스 하나가 약 3 GB까지만 쓸 수 있으므로 디버그 정보 없이(--copt=-g0) 빌드하거나 크로스 컴파일하세요.</translation>
    </message>
    <message>
        <source>Bazel&apos;s Java runtime cannot reserve its memory at startup. Either virtual memory is limited, which is common on a cluster&apos;s login node, or the requested heap is too large for this system.</source>
        <translation>Bazel의 Java 런타임이 시작할 때 메모리를 확보하지 못합니다. 클러스터의 로그인 노드에서 흔히 그렇듯 가상 메모리가 제한되어 있거나, 요청한 힙이 이 시스템에 비해 너무 큽니다.</translation>
    </message>
    <message>
        <source>Start Bazel with a larger heap (bazel --host_jvm_args=-Xmx4g build ...), make sure that there is enough RAM or swap for it, and add --discard_analysis_cache. For Bazel&apos;s compile.sh, set BAZEL_JAVAC_OPTS=-J-Xmx1g.</source>
        <translation>Bazel을 더 큰 힙으로 시작하고(bazel --host_jvm_args=-Xmx4g build ...), RAM이나 스왑이 충분한지 확인한 뒤 --discard_analysis_cache를 추가하세요. Bazel의 compile.sh에서는 BAZEL_JAVAC_OPTS=-J-Xmx1g를 설정하세요.</translation>
    </message>
    <message>
        <source>A command line exceeded the system&apos;s length limit.</source>
        <translation>명령줄이 시스템의 길이 한도를 넘었습니다.</translation>
    </message>
    <message>
        <source>Give the source and Bazel&apos;s output shorter paths (bazel --output_base=/tmp/b build ...), drop large environment variables, or raise ulimit -s. If the step copies CUDA&apos;s headers from /usr/include, use a CUDA toolkit that is installed in its own folder.</source>
        <translation>소스와 Bazel 출력의 경로를 짧게 하거나(bazel --output_base=/tmp/b build ...), 큰 환경 변수를 없애거나, ulimit -s를 높이세요. /usr/include에서 CUDA 헤더를 복사하는 단계라면 별도 폴더에 설치된 CUDA 툴킷을 사용하세요.</translation>
    </message>
    <message>
        <source>The build was stopped from outside: by a time limit, a closed session, or a service that kills processes when memory is low, such as earlyoom.</source>
        <translation>시간 제한, 세션 종료, 또는 메모리가 부족할 때 프로세스를 강제 종료하는 earlyoom 같은 서비스 때문에 빌드가 외부에서 중지되었습니다.</translation>
    </message>
    <message>
        <source>Build again with a longer time limit and fewer jobs, in a session that stays open. Finished files are kept.</source>
        <translation>시간 제한을 늘리고 작업 수를 줄여, 계속 열려 있는 세션에서 다시 빌드하세요. 완료된 파일은 유지됩니다.</translation>
    </message>
    <message>
        <source>Your user account has no permission to read an installed file that the build needs. This often happens when cuDNN or CUDA is copied into place with sudo.</source>
        <translation>빌드에 필요한 설치 파일을 읽을 권한이 현재 사용자에게 없습니다. cuDNN이나 CUDA를 sudo로 복사했을 때 자주 생깁니다.</translation>
    </message>
    <message>
        <source>Your user account has no permission to change or read the packages of the system&apos;s Python.</source>
        <translation>시스템 Python의 패키지를 바꾸거나 읽을 권한이 현재 사용자에게 없습니다.</translation>
    </message>
    <message>
        <source>Check the owner and permissions of the path in this line. If you ran a build with sudo, run sudo chown -R $USER on the source and ~/.cache/bazel, and on nothing else. If the path should be a program, it must be executable (chmod +x) and not a folder. If the disk is read-only, mounted noexec or on a network, build on another disk.</source>
        <translation>이 줄에 나온 경로의 소유자와 권한을 확인하세요. sudo로 빌드한 적이 있다면 소스와 ~/.cache/bazel에만 sudo chown -R $USER를 실행하세요. 프로그램이어야 하는 경로라면 폴더가 아니어야 하고 실행 권한(chmod +x)이 있어야 합니다. 디스크가 읽기 전용이거나 noexec로 마운트되었거나 네트워크에 있다면 다른 디스크에서 빌드하세요.</translation>
    </message>
    <message>
        <source>A file system operation failed. Network, encrypted and shared folders (a VM&apos;s, or /mnt/c in WSL) often lack the links, locks or long names that Bazel needs.</source>
        <translation>파일 시스템 작업이 실패했습니다. 네트워크 폴더, 암호화된 폴더, 공유 폴더(VM의 공유 폴더나 WSL의 /mnt/c)는 Bazel에 필요한 링크, 잠금, 긴 이름을 지원하지 않는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Put the source and Bazel&apos;s output (--output_user_root) on a local Linux file system. If they already are, check the disk for errors.</source>
        <translation>소스와 Bazel 출력(--output_user_root)을 로컬 Linux 파일 시스템에 두세요. 이미 그렇다면 디스크에 오류가 있는지 점검하세요.</translation>
    </message>
    <message>
        <source>Look for disk errors in dmesg, back up your files, and repair the file system with fsck while it is unmounted. In Docker Desktop, resetting the disk image helps, but deletes all images, containers and volumes. Then run bazel clean --expunge and build again, on a healthy local disk.</source>
        <translation>dmesg에서 디스크 오류를 찾아보고, 파일을 백업한 뒤, 마운트를 해제한 상태에서 fsck로 파일 시스템을 복구하세요. Docker Desktop에서는 디스크 이미지를 초기화하면 해결되지만 이미지, 컨테이너, 볼륨이 모두 삭제됩니다. 그런 다음 bazel clean --expunge를 실행하고 정상인 로컬 디스크에서 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>This user has no permission to use the container engine&apos;s socket.</source>
        <translation>이 사용자에게는 컨테이너 엔진의 소켓을 사용할 권한이 없습니다.</translation>
    </message>
    <message>
        <source>Use rootless Podman, or have the user added to the docker group (which gives root privileges) and log in again.</source>
        <translation>루트리스 Podman을 사용하거나, 사용자를 docker 그룹에 추가하고(root 권한이 부여됩니다) 다시 로그인하세요.</translation>
    </message>
    <message>
        <source>Check the image&apos;s name and tag, put the registry before the name, and log in if the image is private.</source>
        <translation>이미지 이름과 태그를 확인하고, 이름 앞에 레지스트리를 붙이고, 비공개 이미지라면 로그인하세요.</translation>
    </message>
    <message>
        <source>A downloaded archive does not have the checksum that the source pins. Usually the site that hosts it, such as GitHub, has regenerated the archive. Otherwise it was damaged or replaced in transit.</source>
        <translation>다운로드한 아카이브의 체크섬이 소스에 고정된 값과 다릅니다. 보통은 GitHub 같은 호스팅 사이트가 아카이브를 다시 만든 경우입니다. 그렇지 않다면 전송 중에 손상되었거나 바뀐 것입니다.</translation>
    </message>
    <message>
        <source>If every attempt gives the same checksum, update to the head of the release&apos;s branch, or put the new sha256 in the workspace file (tensorflow/workspace*.bzl), but only after comparing the archive&apos;s files with the pinned commit. If the checksum varies, download the archive by hand and supply it through --distdir.</source>
        <translation>시도할 때마다 체크섬이 같다면 릴리스 브랜치의 최신 커밋으로 업데이트하세요. 또는 아카이브의 파일을 고정된 커밋과 반드시 비교한 뒤에 새 sha256을 워크스페이스 파일(tensorflow/workspace*.bzl)에 넣으세요. 체크섬이 매번 다르다면 아카이브를 직접 다운로드해 --distdir로 제공하세요.</translation>
    </message>
    <message>
        <source>Install ca-certificates-java and run sudo update-ca-certificates -f, or update the JDK (and nss on Red Hat) or use a Bazel that includes its own JDK. Then run bazel shutdown and build again.</source>
        <translation>ca-certificates-java를 설치하고 sudo update-ca-certificates -f를 실행하거나, JDK를(Red Hat에서는 nss도) 업데이트하거나, 자체 JDK가 포함된 Bazel을 사용하세요. 그런 다음 bazel shutdown을 실행하고 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>The proxy refused the connection: its address is wrong, or it requires credentials that it did not get.</source>
        <translation>프록시가 연결을 거부했습니다. 주소가 잘못되었거나 필요한 인증 정보를 받지 못했습니다.</translation>
    </message>
    <message>
        <source>The top folder of a downloaded archive is not the one that the workspace file names (strip_prefix). The archive&apos;s address or version was changed, or the server sent a different file.</source>
        <translation>다운로드한 아카이브의 최상위 폴더가 워크스페이스 파일에 지정된 폴더(strip_prefix)와 다릅니다. 아카이브의 주소나 버전이 바뀌었거나 서버가 다른 파일을 보냈습니다.</translation>
    </message>
    <message>
        <source>Set strip_prefix to the folder that the archive holds, or use a release tag or a later commit. If the file is not an archive at all, check the proxy and run bazel clean --expunge.</source>
        <translation>strip_prefix를 아카이브에 들어 있는 폴더로 설정하거나, 릴리스 태그 또는 이후 커밋을 사용하세요. 파일이 아예 아카이브가 아니라면 프록시를 확인하고 bazel clean --expunge를 실행하세요.</translation>
    </message>
    <message>
        <source>A download is incomplete, or the server sent an error page instead of the archive, which happens when its address has changed.</source>
        <translation>다운로드가 불완전하거나 서버가 아카이브 대신 오류 페이지를 보냈습니다. 오류 페이지는 주소가 바뀌었을 때 옵니다.</translation>
    </message>
    <message>
        <source>Try again. If the error persists, open the address to see what the server returns. Then correct the address, or supply the archive through --distdir.</source>
        <translation>다시 시도하세요. 오류가 계속되면 주소를 열어 서버가 무엇을 보내는지 확인하세요. 그런 다음 주소를 수정하거나 아카이브를 --distdir로 제공하세요.</translation>
    </message>
    <message>
        <source>The patch program failed on a dependency. Usually the patch does not fit: this revision updated the dependency but not its patch, or the patch&apos;s line endings were changed.</source>
        <translation>patch 프로그램이 의존성에서 실패했습니다. 보통은 패치가 맞지 않는 경우로, 이 리비전이 의존성만 업데이트하고 패치는 그대로 두었거나 패치의 줄 끝 형식이 바뀐 것입니다.</translation>
    </message>
    <message>
        <source>Install git 1.8.5 or later, and put it first on PATH.</source>
        <translation>git 1.8.5 이상을 설치하고 PATH의 맨 앞에 두세요.</translation>
    </message>
    <message>
        <source>git refuses the checkout because it belongs to another user, which is common in a container or under sudo.</source>
        <translation>체크아웃이 다른 사용자의 소유여서 git이 거부합니다. 컨테이너나 sudo에서 흔히 생깁니다.</translation>
    </message>
    <message>
        <source>Run git fetch --tags and check the name: TensorFlow&apos;s tags look like v2.14.1, and its branches like r2.14.</source>
        <translation>git fetch --tags를 실행하고 이름을 확인하세요. TensorFlow의 태그는 v2.14.1, 브랜치는 r2.14 같은 형식입니다.</translation>
    </message>
    <message>
        <source>Add the processor to the toolchains of third_party/gpus/crosstool/BUILD.tpl, with the same value as the k8 entry, or use a newer release.</source>
        <translation>third_party/gpus/crosstool/BUILD.tpl의 toolchains에 이 프로세서를 k8 항목과 같은 값으로 추가하거나 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>This Bazel is newer than this TensorFlow release accepts. TensorFlow 1.5 and earlier also mistake Bazel 0.10 and later for versions that are too old.</source>
        <translation>이 Bazel은 이 TensorFlow 릴리스가 허용하는 것보다 최신입니다. 또한 TensorFlow 1.5 이하는 Bazel 0.10 이상을 너무 오래된 버전으로 잘못 인식합니다.</translation>
    </message>
    <message>
        <source>This revision&apos;s build files have a mistake: on this processor, two conditions of one select() match at the same time.</source>
        <translation>이 리비전의 빌드 파일에 오류가 있습니다. 이 프로세서에서는 한 select()의 두 조건이 동시에 일치합니다.</translation>
    </message>
    <message>
        <source>Remove one of the two listed conditions from the select() that the error names, or drop the option that turns the other on. A later revision may have fixed it.</source>
        <translation>오류에 나온 select()에서 나열된 두 조건 중 하나를 제거하거나, 다른 조건을 켜는 옵션을 빼세요. 이후 리비전에서는 수정되었을 수 있습니다.</translation>
    </message>
    <message>
        <source>Two conditions in a build file match at the same time. Either this Bazel interprets them differently from the version that the release requires, or the two options or platforms in the next lines exclude each other.</source>
        <translation>빌드 파일의 두 조건이 동시에 일치합니다. 이 Bazel이 릴리스가 요구하는 버전과 다르게 조건을 해석하거나, 다음 줄에 나온 두 옵션 또는 플랫폼을 함께 쓸 수 없는 것입니다.</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release was tested with, and turn off one of the two options. If you chose neither of them, remove one condition from that select(), or use a newer release.</source>
        <translation>릴리스 테스트에 쓰인 Bazel 버전을 사용하고 두 옵션 중 하나를 끄세요. 둘 다 선택한 적이 없다면 그 select()에서 조건 하나를 제거하거나 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Add --incompatible_no_support_tools_in_action_inputs=false, or take protobuf out of TF_SYSTEM_LIBS. For TensorFlow 2.0 or older, use the Bazel version that the release requires, which is 0.26.1 at most.</source>
        <translation>--incompatible_no_support_tools_in_action_inputs=false를 추가하거나 TF_SYSTEM_LIBS에서 protobuf를 빼세요. TensorFlow 2.0 이하에서는 릴리스가 요구하는 Bazel 버전(최대 0.26.1)을 사용하세요.</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires (from TensorFlow 2.1, it is in .bazelversion), run bazel clean --expunge and configure again. If you already use that version, set your edits aside (git stash), or update to the branch&apos;s newest commit or a release tag.</source>
        <translation>릴리스가 요구하는 Bazel 버전을 사용하고(TensorFlow 2.1부터는 .bazelversion에 있습니다), bazel clean --expunge와 configure를 다시 실행하세요. 이미 그 버전이라면 수정한 내용을 치워 두거나(git stash), 브랜치의 최신 커밋 또는 릴리스 태그로 업데이트하세요.</translation>
    </message>
    <message>
        <source>A target depends on another target that is not visible to it. Either this Bazel is stricter than the version that the release requires, or this revision or a target that you added has a mistake.</source>
        <translation>타깃이 자신에게 공개되지 않은 다른 타깃에 의존합니다. 이 Bazel이 릴리스가 요구하는 버전보다 엄격하거나, 이 리비전 또는 직접 추가한 타깃에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>Use a release tag with the Bazel version that it requires, widen that target&apos;s visibility, or add --nocheck_visibility.</source>
        <translation>릴리스 태그와 그 태그가 요구하는 Bazel 버전을 사용하거나, 그 타깃의 visibility를 넓히거나, --nocheck_visibility를 추가하세요.</translation>
    </message>
    <message>
        <source>A .bazelrc file is faulty: a configuration or import refers to itself, or an import&apos;s path holds a space.</source>
        <translation>.bazelrc 파일에 문제가 있습니다. 구성이나 import가 자기 자신을 참조하거나 import 경로에 공백이 있습니다.</translation>
    </message>
    <message>
        <source>The files that Bazel unpacked from its own binary are damaged.</source>
        <translation>Bazel이 자체 바이너리에서 풀어낸 파일이 손상되었습니다.</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel needs (8 for the 0.x versions) and set JAVA_HOME to the JDK&apos;s own folder, or use a Bazel binary that includes a JDK. If Bazel asks for --host_javabase, put --host_javabase=@local_jdk//:jdk after the word build or test.</source>
        <translation>이 Bazel에 필요한 JDK(0.x 버전은 8)를 설치하고 JAVA_HOME을 그 JDK의 폴더로 설정하거나, JDK가 포함된 Bazel 바이너리를 사용하세요. Bazel이 --host_javabase를 요구하면 build 또는 test 뒤에 --host_javabase=@local_jdk//:jdk를 넣으세요.</translation>
    </message>
    <message>
        <source>Bazel&apos;s sandbox does not work on this system, which is common in containers.</source>
        <translation>이 시스템에서는 Bazel의 샌드박스가 동작하지 않습니다. 컨테이너에서 흔히 생깁니다.</translation>
    </message>
    <message>
        <source>The build runs under a user id that has no name, which is common in containers.</source>
        <translation>빌드가 이름 없는 사용자 ID로 실행됩니다. 컨테이너에서 흔히 생깁니다.</translation>
    </message>
    <message>
        <source>Building Bazel itself failed. It needs its dist archive, a JDK from the same period, and a processor that this Bazel version supports.</source>
        <translation>Bazel 자체의 빌드가 실패했습니다. Bazel의 dist 아카이브, 같은 시기의 JDK, 그리고 이 Bazel 버전이 지원하는 프로세서가 필요합니다.</translation>
    </message>
    <message>
        <source>Use a prebuilt Bazel binary if there is one. Otherwise unpack bazel-VERSION-dist.zip, not a git checkout, and run compile.sh with the JDK that its documentation specifies.</source>
        <translation>미리 빌드된 Bazel 바이너리가 있으면 그것을 사용하세요. 없으면 git 체크아웃 대신 bazel-VERSION-dist.zip의 압축을 풀고, 문서에 지정된 JDK로 compile.sh를 실행하세요.</translation>
    </message>
    <message>
        <source>This revision&apos;s build rules for NCCL have a typo that causes an error with CUDA 11.3 and later.</source>
        <translation>이 리비전의 NCCL 빌드 규칙에 오타가 있어 CUDA 11.3 이상에서 오류가 납니다.</translation>
    </message>
    <message>
        <source>A build file uses TensorFlow&apos;s macro {name} without loading it. That is a mistake in this revision or in an edit.</source>
        <translation>빌드 파일이 TensorFlow의 {name} 매크로를 로드하지 않고 사용합니다. 이 리비전이나 수정한 내용의 오류입니다.</translation>
    </message>
    <message>
        <source>The compiler mistook its output file for an input, because an option with no value took the -o before that file as its value. The CUDA toolchain passes such an empty -B option when its linker folder is blank.</source>
        <translation>값이 없는 옵션이 출력 파일 앞의 -o를 값으로 가져가는 바람에 컴파일러가 출력 파일을 입력으로 잘못 인식했습니다. CUDA 툴체인은 링커 폴더가 비어 있으면 이렇게 빈 -B 옵션을 전달합니다.</translation>
    </message>
    <message>
        <source>A select() in a build file has no branch for this processor or these options. The target is meant for other platforms, or this revision does not cover your platform.</source>
        <translation>빌드 파일의 select()에 이 프로세서나 옵션에 해당하는 분기가 없습니다. 다른 플랫폼용 타깃이거나 이 리비전이 현재 플랫폼을 다루지 않습니다.</translation>
    </message>
    <message>
        <source>Configure again with only one kind of GPU, and use the Bazel version that the release requires. If it recurs, remove the second entry from that BUILD file, or update to a later revision.</source>
        <translation>GPU를 한 종류만 선택해 configure를 다시 실행하고, 릴리스가 요구하는 Bazel 버전을 사용하세요. 또 발생하면 그 BUILD 파일에서 두 번째 항목을 제거하거나 이후 리비전으로 업데이트하세요.</translation>
    </message>
    <message>
        <source>The package&apos;s list of licences names a file that a dependency does not offer. Usually this is a mistake in one revision that was soon fixed.</source>
        <translation>패키지의 라이선스 목록에 의존성이 제공하지 않는 파일이 있습니다. 보통은 특정 리비전에만 있다가 곧 수정된 오류입니다.</translation>
    </message>
    <message>
        <source>A build file depends on a target that does not exist or cannot be used there. This is a mistake in this revision or in an edit, which another Bazel version may accept.</source>
        <translation>빌드 파일이 존재하지 않거나 그곳에서 쓸 수 없는 타깃에 의존합니다. 이 리비전이나 수정한 내용의 오류이며, 다른 Bazel 버전은 이를 허용할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or correct the dependency that this line names. If only a test or a pattern such as //tensorflow/... reaches it, leave that target out. On an unedited release, use the Bazel version that it requires, and no system libraries, after bazel clean --expunge.</source>
        <translation>브랜치의 최신 커밋이나 릴리스 태그로 업데이트하거나, 이 줄에 나온 의존성을 수정하세요. 테스트나 //tensorflow/... 같은 패턴에서만 쓰인다면 그 타깃을 제외하세요. 수정하지 않은 릴리스라면 bazel clean --expunge를 실행한 뒤, 시스템 라이브러리 없이 릴리스가 요구하는 Bazel 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>A library is listed in TF_SYSTEM_LIBS, but either this release cannot use the system&apos;s copy of that library, or the system&apos;s copy is incomplete.</source>
        <translation>TF_SYSTEM_LIBS에 지정된 라이브러리가 있는데, 이 릴리스가 시스템의 그 라이브러리를 쓸 수 없거나 시스템의 라이브러리가 불완전합니다.</translation>
    </message>
    <message>
        <source>Bazel searches a whole system folder and meets a link that loops. Usually configure was given /usr as CUDA&apos;s folder, which happens with a distribution&apos;s CUDA package.</source>
        <translation>Bazel이 시스템 폴더 전체를 검색하다가 순환하는 링크를 만났습니다. 보통은 configure에 CUDA 폴더로 /usr을 지정한 경우로, 배포판의 CUDA 패키지를 쓸 때 생깁니다.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own toolkit in /usr/local/cuda, or gather links to only CUDA&apos;s files in a new folder. Then run bazel clean --expunge, and give that folder to ./configure.</source>
        <translation>NVIDIA가 제공하는 툴킷을 /usr/local/cuda에 설치하거나, 새 폴더에 CUDA 파일의 링크만 모으세요. 그런 다음 bazel clean --expunge를 실행하고 ./configure에 그 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>Bazel fails on files in the source tree that do not belong there, such as another project, a Python environment, the output of make or a link that loops.</source>
        <translation>다른 프로젝트, Python 환경, make의 출력, 순환하는 링크처럼 소스 트리에 있으면 안 되는 파일 때문에 Bazel이 실패합니다.</translation>
    </message>
    <message>
        <source>Bazel&apos;s copy of the dependency {name} lacks a file: the copy is left over from another revision or an interrupted download, or this revision refers to a file that the dependency does not have.</source>
        <translation>Bazel이 보관한 {name} 의존성의 사본에 파일이 빠져 있습니다. 다른 리비전이나 중단된 다운로드에서 남은 사본이거나, 이 리비전이 의존성에 없는 파일을 참조합니다.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, configure again and build with downloads allowed. If it recurs, update to the branch&apos;s newest commit or a release tag, with the Bazel version that it requires. A copy that you supply yourself needs the archive&apos;s folder layout and a BUILD file (build_file in new_local_repository).</source>
        <translation>bazel clean --expunge와 configure를 다시 실행하고, 다운로드를 허용한 채 빌드하세요. 또 발생하면 브랜치의 최신 커밋이나 릴리스 태그로 업데이트하고 그에 필요한 Bazel 버전을 사용하세요. 사본을 직접 제공하려면 아카이브와 같은 폴더 구조와 BUILD 파일(new_local_repository의 build_file)이 필요합니다.</translation>
    </message>
    <message>
        <source>A step that unpacks or prepares a dependency exceeded Bazel&apos;s time limit, which can happen on a slow disk or network.</source>
        <translation>의존성의 압축을 풀거나 준비하는 단계가 Bazel의 시간 제한을 넘었습니다. 디스크나 네트워크가 느리면 생길 수 있습니다.</translation>
    </message>
    <message>
        <source>The workspace does not define {name}: the WORKSPACE file is not TensorFlow&apos;s own or does not fit it, a dependency was added or replaced, or this revision is missing the definition.</source>
        <translation>워크스페이스에 {name} 정의가 없습니다. WORKSPACE 파일이 TensorFlow의 것이 아니거나 맞지 않는 경우, 의존성을 추가하거나 바꾼 경우, 또는 이 리비전에 정의가 빠진 경우입니다.</translation>
    </message>
    <message>
        <source>Build in the top folder of a full checkout of a release tag, with its own WORKSPACE and the Bazel version that it requires. If you replaced a dependency, take exactly the revision that TensorFlow pins; if you added something, declare {name} in workspace.bzl too. In your own project&apos;s WORKSPACE, repeat all the calls from TensorFlow&apos;s WORKSPACE, in the same order.</source>
        <translation>릴리스 태그를 통째로 체크아웃한 최상위 폴더에서, 그 태그의 WORKSPACE와 태그가 요구하는 Bazel 버전으로 빌드하세요. 의존성을 바꿨다면 TensorFlow가 고정한 리비전을 그대로 쓰고, 추가했다면 workspace.bzl에도 {name} 항목을 선언하세요. 자신의 프로젝트의 WORKSPACE에는 TensorFlow의 WORKSPACE에 있는 호출을 모두 같은 순서로 넣으세요.</translation>
    </message>
    <message>
        <source>A build file or dependency failed to load earlier, and these lines are only a consequence of that. Usually the Bazel version is wrong, or a download failed.</source>
        <translation>앞에서 빌드 파일이나 의존성을 로드하지 못했고, 이 줄들은 그 결과일 뿐입니다. 보통은 Bazel 버전이 맞지 않거나 다운로드가 실패한 경우입니다.</translation>
    </message>
    <message>
        <source>Diagnose the whole log, from its first error. Use a release tag with the Bazel version that it requires.</source>
        <translation>첫 오류부터 로그 전체를 진단하세요. 릴리스 태그와 그 태그가 요구하는 Bazel 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>A file of {part} that configure should have linked into the source is missing: configure skipped that step, or the installation is incomplete, has a different layout or has changed since then.</source>
        <translation>configure가 소스에 링크했어야 할 {part} 파일이 없습니다. configure가 그 단계를 건너뛰었거나, 설치가 불완전하거나 구조가 다르거나 그 뒤에 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Bazel cannot find a file in the source tree, which seems to be on a Windows drive under WSL. File names and links behave differently there than on Linux.</source>
        <translation>Bazel이 소스 트리에서 파일을 찾지 못합니다. 소스가 WSL의 Windows 드라이브에 있는 것으로 보이는데, 그곳에서는 파일 이름과 링크가 Linux와 다르게 동작합니다.</translation>
    </message>
    <message>
        <source>A file that Bazel expects is gone or changed: the output folder is stale or damaged, something was moved since configure, or this revision names a file that does not exist. A symbolic link may also be broken because it was created in the sandbox.</source>
        <translation>Bazel에 필요한 파일이 없어졌거나 바뀌었습니다. 출력 폴더가 오래되었거나 손상된 경우, configure 이후 무언가를 옮긴 경우, 또는 이 리비전이 없는 파일을 지정한 경우입니다. 샌드박스 안에서 만든 심볼릭 링크가 끊어졌을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge and ./configure again. If the error persists, make a new branch (git checkout -b build) and configure once more.</source>
        <translation>bazel clean --expunge와 ./configure를 다시 실행하세요. 오류가 계속되면 새 브랜치를 만들고(git checkout -b build) configure를 한 번 더 실행하세요.</translation>
    </message>
    <message>
        <source>configure rejected an answer, or an environment variable that supplies an answer.</source>
        <translation>configure가 답변이나 답변을 전달하는 환경 변수를 거부했습니다.</translation>
    </message>
    <message>
        <source>The source tree is inconsistent. It is incomplete, was edited or is a broken revision, or it is being built from the wrong folder or with the wrong Bazel.</source>
        <translation>소스 트리에 서로 맞지 않는 부분이 있습니다. 불완전하거나 수정되었거나 문제가 있는 리비전이거나, 잘못된 폴더 또는 맞지 않는 Bazel로 빌드하고 있습니다.</translation>
    </message>
    <message>
        <source>Use a fresh checkout of a release tag with its submodules (git submodule update --init --recursive), the Bazel version that it requires, and no system libraries. Work from its top folder, run bazel clean --expunge and configure again.</source>
        <translation>릴리스 태그를 서브모듈과 함께 새로 체크아웃하고(git submodule update --init --recursive), 시스템 라이브러리 없이 태그가 요구하는 Bazel 버전을 사용하세요. 최상위 폴더에서 bazel clean --expunge와 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>configure failed while it examined a compiler or library: the path or version given is empty, or not of the form that it expects.</source>
        <translation>configure가 컴파일러나 라이브러리를 조사하다가 실패했습니다. 지정한 경로나 버전이 비어 있거나 예상한 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>Run bazel shutdown, and build again with --keep_going to see any such error. If it crashes again, run bazel clean --expunge and use the Bazel version that the release requires.</source>
        <translation>bazel shutdown을 실행하고 --keep_going으로 다시 빌드해 그런 오류가 있는지 확인하세요. 또 비정상 종료되면 bazel clean --expunge를 실행하고 릴리스가 요구하는 Bazel 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>The compiler read headers from a folder that Bazel&apos;s toolchain does not list. Usually the compiler is in an unusual place, is reached through a link or wrapper, or has changed since configure ran.</source>
        <translation>컴파일러가 Bazel 툴체인에 등록되지 않은 폴더에서 헤더를 읽었습니다. 보통은 컴파일러가 흔치 않은 위치에 있거나, 링크 또는 래퍼를 거쳐 실행되거나, configure 이후에 바뀐 경우입니다.</translation>
    </message>
    <message>
        <source>Unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH, and remove any numpy link that you made in the system&apos;s include folders. Then run bazel clean --expunge and configure again with Python&apos;s real path. If it recurs, for example with OpenCL (SYCL), add this folder to that toolchain&apos;s cxx_builtin_include_directory list.</source>
        <translation>CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH를 해제하고, 시스템 include 폴더에 직접 만든 numpy 링크가 있으면 제거하세요. 그런 다음 bazel clean --expunge를 실행하고 Python의 실제 경로로 configure를 다시 실행하세요. OpenCL(SYCL) 등에서 또 발생하면 그 툴체인의 cxx_builtin_include_directory 목록에 이 폴더를 추가하세요.</translation>
    </message>
    <message>
        <source>The compiler read ROCm&apos;s headers from a folder that Bazel&apos;s toolchain does not list: this ROCm is newer than the release supports, or /opt/rocm is a link.</source>
        <translation>컴파일러가 Bazel 툴체인에 등록되지 않은 폴더에서 ROCm 헤더를 읽었습니다. 이 ROCm이 릴리스가 지원하는 것보다 최신이거나 /opt/rocm이 링크입니다.</translation>
    </message>
    <message>
        <source>The compiler read CUDA&apos;s headers through a different path from the one that Bazel&apos;s toolchain lists, for example because the toolkit&apos;s folder is a symbolic link.</source>
        <translation>컴파일러가 Bazel 툴체인에 등록된 것과 다른 경로로 CUDA 헤더를 읽었습니다. 툴킷 폴더가 심볼릭 링크일 때 등에 생깁니다.</translation>
    </message>
    <message>
        <source>The compiler read the headers of an installed library, which are not declared to Bazel, instead of the copy that TensorFlow bundles.</source>
        <translation>컴파일러가 TensorFlow의 내장 라이브러리 대신, Bazel에 선언되지 않은 설치된 라이브러리의 헤더를 읽었습니다.</translation>
    </message>
    <message>
        <source>Use Bazel&apos;s default output folder, or one with a longer path. Or pass -fno-canonical-system-headers to GCC, including from the nvcc wrapper in third_party/gpus/crosstool.</source>
        <translation>Bazel의 기본 출력 폴더나 경로가 더 긴 폴더를 사용하세요. 또는 GCC에 -fno-canonical-system-headers를 전달하세요. third_party/gpus/crosstool의 nvcc 래퍼에서도 전달해야 합니다.</translation>
    </message>
    <message>
        <source>A build file of this revision does not declare a header that its code includes. Such mistakes are often in an optional part, and some are detected only by certain Bazel versions.</source>
        <translation>이 리비전의 빌드 파일이 코드에서 포함하는 헤더를 선언하지 않았습니다. 이런 오류는 선택 기능에 있는 경우가 많고, 일부는 특정 Bazel 버전에서만 드러납니다.</translation>
    </message>
    <message>
        <source>Update to a later revision, turn that feature off, or add the library that holds this header to the rule&apos;s deps. If this is a release that is known to build, use the Bazel version that it requires, run bazel clean --expunge and leave out TF_SYSTEM_LIBS.</source>
        <translation>이후 리비전으로 업데이트하거나, 그 기능을 끄거나, 이 헤더가 있는 라이브러리를 규칙의 deps에 추가하세요. 빌드되는 것으로 알려진 릴리스라면 릴리스가 요구하는 Bazel 버전을 사용하고, bazel clean --expunge를 실행하고, TF_SYSTEM_LIBS를 빼세요.</translation>
    </message>
    <message>
        <source>Bazel cannot build for this platform: it found no usable compiler, or Bazel or the release does not support this processor.</source>
        <translation>Bazel이 이 플랫폼용으로 빌드하지 못합니다. 쓸 수 있는 컴파일러를 찾지 못했거나, Bazel 또는 릴리스가 이 프로세서를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>From TensorFlow 2.14, the build downloads its own Python, and there is none for this processor or C library (it needs glibc).</source>
        <translation>TensorFlow 2.14부터는 빌드가 자체 Python을 다운로드하는데, 이 프로세서나 C 라이브러리에 맞는 것이 없습니다(glibc가 필요합니다).</translation>
    </message>
    <message>
        <source>Build in a container that has glibc, update rules_python in the workspace to a version that supports this processor, or use a release before 2.14.</source>
        <translation>glibc가 있는 컨테이너에서 빌드하거나, 워크스페이스의 rules_python을 이 프로세서를 지원하는 버전으로 업데이트하거나, 2.14 미만의 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>The Python that the build downloads cannot be set up as the root user.</source>
        <translation>빌드가 다운로드하는 Python은 root 사용자로 설정할 수 없습니다.</translation>
    </message>
    <message>
        <source>Python printed a warning when the build asked it for its include folders, and the build treats any such output as a failure.</source>
        <translation>빌드가 include 폴더를 조회할 때 Python이 경고를 출력했는데, 빌드는 이런 출력을 모두 실패로 간주합니다.</translation>
    </message>
    <message>
        <source>The GPU compiler&apos;s wrapper is a Python script, which Bazel runs with an almost empty environment. The python that it finds does not work there, for example with a pyenv shim or a Python outside /usr.</source>
        <translation>GPU 컴파일러의 래퍼는 Python 스크립트이며, Bazel은 이를 거의 빈 환경에서 실행합니다. 이때 찾은 python이 그 환경에서 동작하지 않습니다. pyenv shim이나 /usr 밖의 Python이 그런 예입니다.</translation>
    </message>
    <message>
        <source>The build cannot find Python&apos;s development headers (Python.h): they are not installed, or it was configured for a Python that does not have them.</source>
        <translation>빌드가 Python 개발 헤더(Python.h)를 찾지 못합니다. 설치되어 있지 않거나, 헤더가 없는 Python으로 구성되었습니다.</translation>
    </message>
    <message>
        <source>Install its backport with that Python&apos;s pip: enum34 for enum, future for builtins, futures for concurrent.futures, and otherwise the package of the same name. If you meant Python 3, make python on PATH run it and configure again.</source>
        <translation>그 Python의 pip로 백포트를 설치하세요. enum은 enum34, builtins는 future, concurrent.futures는 futures이며 그 밖에는 같은 이름의 패키지입니다. Python 3을 쓰려던 것이라면 PATH의 python이 Python 3을 실행하게 하고 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>This Python is newer than the release&apos;s code supports.</source>
        <translation>이 Python은 릴리스의 코드가 지원하는 것보다 최신입니다.</translation>
    </message>
    <message>
        <source>The Python extension of the bundled protobuf does not compile. Most often this Python is newer than the release supports, or its headers are missing.</source>
        <translation>내장 protobuf의 Python 확장이 컴파일되지 않습니다. 대개 이 Python이 릴리스가 지원하는 것보다 최신이거나 헤더가 없는 경우입니다.</translation>
    </message>
    <message>
        <source>A script of the build is run by a Python that is too old for it. Some steps take python from PATH or /usr/bin, regardless of the Python that configure was given.</source>
        <translation>빌드 스크립트가 너무 오래된 Python으로 실행됩니다. 일부 단계는 configure에 지정한 Python과 관계없이 PATH나 /usr/bin의 python을 사용합니다.</translation>
    </message>
    <message>
        <source>Bazel&apos;s list of NumPy&apos;s headers no longer fits the installed NumPy, for example after an upgrade or a change of environment.</source>
        <translation>Bazel의 NumPy 헤더 목록이 설치된 NumPy와 더 이상 맞지 않습니다. 업그레이드하거나 환경을 바꾼 뒤 등에 생깁니다.</translation>
    </message>
    <message>
        <source>Install the NumPy that the release requires, run bazel clean --expunge, and configure and build again.</source>
        <translation>릴리스가 요구하는 NumPy를 설치하고 bazel clean --expunge를 실행한 뒤, configure와 빌드를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The Python that the build runs cannot see NumPy: it is not installed there, or it can be found only through PYTHONPATH, which Bazel does not pass on.</source>
        <translation>빌드가 실행하는 Python이 NumPy를 찾지 못합니다. 그 Python에 설치되어 있지 않거나, Bazel이 전달하지 않는 PYTHONPATH로만 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>The installed NumPy needs instructions that this CPU lacks. From NumPy 2.4, its wheels need x86-64-v2 (SSE4.2 and POPCNT), regardless of the CPU that TensorFlow was built for.</source>
        <translation>설치된 NumPy에 이 CPU에 없는 명령어가 필요합니다. NumPy 2.4부터는 TensorFlow의 대상 CPU와 관계없이 NumPy wheel에 x86-64-v2(SSE4.2와 POPCNT)가 필요합니다.</translation>
    </message>
    <message>
        <source>NumPy&apos;s headers are not on the compiler&apos;s include path: the configured Python has no NumPy, or the build did not find where it is, which can happen with Anaconda.</source>
        <translation>NumPy 헤더가 컴파일러의 include 경로에 없습니다. 구성한 Python에 NumPy가 없거나 빌드가 그 위치를 찾지 못한 것으로, Anaconda에서 생길 수 있습니다.</translation>
    </message>
    <message>
        <source>Upgrade to the NumPy that the release requires, remove other copies, run bazel clean --expunge and configure again.</source>
        <translation>릴리스가 요구하는 NumPy로 업그레이드하고 다른 사본을 제거한 뒤, bazel clean --expunge와 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Keep one NumPy, of the version that the release requires. Then run bazel clean --expunge, since Bazel keeps the old headers, and build again. For a finished wheel, install the NumPy that it was built with.</source>
        <translation>릴리스가 요구하는 버전의 NumPy 하나만 남기세요. Bazel이 이전 헤더를 보관하고 있으므로 bazel clean --expunge를 실행한 뒤 다시 빌드하세요. 이미 완성된 wheel이라면 빌드할 때 쓴 NumPy를 설치하세요.</translation>
    </message>
    <message>
        <source>Run pip install --no-deps keras_applications keras_preprocessing with the interpreter given to ./configure, and build again. If you have them, the build runs another Python, or they can be found only through PYTHONPATH. In that case, use a virtual environment and configure again.</source>
        <translation>./configure에 지정한 인터프리터로 pip install --no-deps keras_applications keras_preprocessing을 실행하고 다시 빌드하세요. 이미 설치되어 있다면 빌드가 다른 Python을 실행하거나 PYTHONPATH로만 찾을 수 있는 것입니다. 그럴 때는 가상 환경을 사용하고 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>This Python lacks the distutils or imp module, or warns about it. Python 3.10 deprecated distutils, 3.12 removed both, and Debian ships distutils as a separate package.</source>
        <translation>이 Python에 distutils 또는 imp 모듈이 없거나 이에 대한 경고가 나옵니다. Python 3.10에서 distutils가 지원 중단 예정이 되었고 3.12에서 둘 다 제거되었으며, Debian은 distutils를 별도 패키지로 제공합니다.</translation>
    </message>
    <message>
        <source>Uninstall every TensorFlow package from the build&apos;s Python, unset PYTHONPATH and run bazel clean --expunge. If the error persists, use a release tag or a later commit.</source>
        <translation>빌드용 Python에서 TensorFlow 패키지를 모두 제거하고, PYTHONPATH를 해제한 뒤 bazel clean --expunge를 실행하세요. 오류가 계속되면 릴리스 태그나 이후 커밋을 사용하세요.</translation>
    </message>
    <message>
        <source>Uninstall every copy of protobuf, including the system&apos;s, and install the version that the release requires, preferably in a new virtual environment.</source>
        <translation>시스템의 것을 포함해 protobuf를 모두 제거하고 릴리스가 요구하는 버전을 설치하세요. 새 가상 환경에 설치하는 것이 좋습니다.</translation>
    </message>
    <message>
        <source>TensorFlow imports pandas, dask, SciPy, h5py and JAX if they are installed, and the package in this traceback is broken or does not suit this machine or the other packages.</source>
        <translation>TensorFlow는 pandas, dask, SciPy, h5py, JAX가 설치되어 있으면 임포트하는데, 이 트레이스백에 나온 패키지가 손상되었거나 이 컴퓨터 또는 다른 패키지와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Leave the source directory, uninstall every TensorFlow package and install only the version that the code is for. If the build itself fails this way, use a release tag.</source>
        <translation>소스 폴더에서 나와 TensorFlow 패키지를 모두 제거하고 코드에 맞는 버전만 설치하세요. 빌드 자체가 이렇게 실패한다면 릴리스 태그를 사용하세요.</translation>
    </message>
    <message>
        <source>The build&apos;s own Python lacks the module {module}. From TensorFlow 2.14, that Python sees only the packages that the source pins and the target depends on, not those that you install.</source>
        <translation>빌드의 자체 Python에 {module} 모듈이 없습니다. TensorFlow 2.14부터 이 Python은 사용자가 설치한 패키지가 아니라, 소스에 고정되어 있고 타깃이 의존하는 패키지만 인식합니다.</translation>
    </message>
    <message>
        <source>Install the package that provides it with the interpreter given to ./configure (python -m pip install ...), and check that the build runs that one. If it can be found only through PYTHONPATH, add --action_env=PYTHONPATH and, before Bazel 6, --distinct_host_configuration=false.</source>
        <translation>./configure에 지정한 인터프리터로 그 모듈을 제공하는 패키지를 설치하고(python -m pip install ...), 빌드가 그 인터프리터를 실행하는지 확인하세요. PYTHONPATH로만 찾을 수 있다면 --action_env=PYTHONPATH를 추가하고, Bazel 6 미만에서는 --distinct_host_configuration=false도 추가하세요.</translation>
    </message>
    <message>
        <source>Run python -m pip install -U wheel setuptools packaging, and package again. If they are current and the release is old, install a setuptools version from the same period as the release.</source>
        <translation>python -m pip install -U wheel setuptools packaging을 실행하고 다시 패키징하세요. 이미 최신이고 릴리스가 오래되었다면 릴리스와 같은 시기의 setuptools 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>Cython rejects a file: the installed Cython, NumPy or Python is newer than this release supports.</source>
        <translation>Cython이 파일을 거부합니다. 설치된 Cython, NumPy 또는 Python이 이 릴리스가 지원하는 것보다 최신입니다.</translation>
    </message>
    <message>
        <source>Build in a new virtual environment without Cython, with the Python and NumPy versions that the release requires.</source>
        <translation>Cython이 없는 새 가상 환경에서 릴리스가 요구하는 Python과 NumPy 버전으로 빌드하세요.</translation>
    </message>
    <message>
        <source>Install the version of gast that tensorflow/tools/pip_package/setup.py asks for. If it sets no upper limit, install gast 0.2.2.</source>
        <translation>tensorflow/tools/pip_package/setup.py가 요구하는 버전의 gast를 설치하세요. 상한이 없다면 gast 0.2.2를 설치하세요.</translation>
    </message>
    <message>
        <source>The package enum is installed in this Python 2, but TensorFlow needs enum34.</source>
        <translation>이 Python 2에는 enum 패키지가 설치되어 있지만 TensorFlow에는 enum34가 필요합니다.</translation>
    </message>
    <message>
        <source>pip has no prebuilt h5py wheel for this system, and building one needs HDF5.</source>
        <translation>pip에 이 시스템용으로 미리 빌드된 h5py wheel이 없고, 직접 빌드하려면 HDF5가 필요합니다.</translation>
    </message>
    <message>
        <source>pip has no prebuilt wheel of {name} for this Python, and building it failed.</source>
        <translation>pip에 이 Python용으로 미리 빌드된 {name} wheel이 없고, 직접 빌드하는 데도 실패했습니다.</translation>
    </message>
    <message>
        <source>pip had to build a package from its source, as it has no prebuilt wheel for this Python and processor, and that failed.</source>
        <translation>이 Python과 프로세서용으로 미리 빌드된 wheel이 없어 pip가 패키지를 소스에서 빌드하다가 실패했습니다.</translation>
    </message>
    <message>
        <source>The lock file does not pin all of a package&apos;s dependencies: it was edited, or was made for another Python or platform.</source>
        <translation>잠금 파일에 패키지의 의존성이 모두 고정되어 있지 않습니다. 파일이 수정되었거나 다른 Python 또는 플랫폼용으로 만들어졌습니다.</translation>
    </message>
    <message>
        <source>This Bazel arranges the built files differently from what the release&apos;s packaging script expects.</source>
        <translation>이 Bazel은 빌드한 파일을 릴리스의 패키징 스크립트가 예상하는 것과 다르게 배치합니다.</translation>
    </message>
    <message>
        <source>Update TensorFlow, or build with a Bazel version from the same period as the release. Or correct the paths in build_pip_package.sh to the folders that build_pip_package.runfiles holds.</source>
        <translation>TensorFlow를 업데이트하거나 릴리스와 같은 시기의 Bazel 버전으로 빌드하세요. 또는 build_pip_package.sh의 경로를 build_pip_package.runfiles에 있는 폴더에 맞게 수정하세요.</translation>
    </message>
    <message>
        <source>Packaging cannot find files that Bazel should have built. The build did not finish, or it built a different target or ran in a different folder.</source>
        <translation>Bazel이 빌드했어야 할 파일을 패키징 단계에서 찾지 못합니다. 빌드가 끝나지 않았거나, 다른 타깃을 빌드했거나, 다른 폴더에서 실행되었습니다.</translation>
    </message>
    <message>
        <source>Build the pip package&apos;s target until Bazel reports success, then package from the top of the source tree. If files are still missing, build a release tag from scratch with the Bazel version that it requires.</source>
        <translation>Bazel이 성공을 보고할 때까지 pip 패키지의 타깃을 빌드한 뒤, 소스 트리의 최상위 폴더에서 패키징하세요. 그래도 파일이 없으면 릴리스 태그를 그 태그가 요구하는 Bazel 버전으로 처음부터 빌드하세요.</translation>
    </message>
    <message>
        <source>A library is too large for the wheel, which happens with debug information or many GPU architectures.</source>
        <translation>라이브러리가 wheel에 넣기에는 너무 큽니다. 디버그 정보가 있거나 GPU 아키텍처가 많을 때 생깁니다.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) with --strip=always and fewer compute capabilities, or package with a current Python 3 and wheel.</source>
        <translation>Compute Capability를 줄이고 --strip=always로 최적화 빌드(-c opt)를 하거나, 최신 Python 3과 wheel로 패키징하세요.</translation>
    </message>
    <message>
        <source>This Python environment also contains another TensorFlow, or a different version of Keras, Estimator or TensorBoard, and the packages conflict.</source>
        <translation>이 Python 환경에 다른 TensorFlow나 다른 버전의 Keras, Estimator, TensorBoard도 있어 패키지가 충돌합니다.</translation>
    </message>
    <message>
        <source>Python or one of its packages is not the version that the code expects, or two installations are mixed.</source>
        <translation>Python이나 그 패키지 중 하나가 코드에 필요한 버전이 아니거나, 두 설치본이 섞여 있습니다.</translation>
    </message>
    <message>
        <source>Start from a new virtual environment, with the Python and package versions that the release requires.</source>
        <translation>새 가상 환경에서 릴리스가 요구하는 Python과 패키지 버전으로 시작하세요.</translation>
    </message>
    <message>
        <source>Run export LC_ALL=C.UTF-8 LANG=C LANGUAGE=en so that tools print their messages in English, then bazel shutdown, and build again, in a folder whose path is plain ASCII.</source>
        <translation>도구가 메시지를 영어로 출력하도록 export LC_ALL=C.UTF-8 LANG=C LANGUAGE=en을 실행하고 bazel shutdown을 실행한 뒤, 경로에 ASCII 문자만 있는 폴더에서 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>The library was found, but the name recorded inside it (its SONAME) is not the one asked for. It is a link to another version or is damaged, or configure was given a version number with too many parts.</source>
        <translation>라이브러리를 찾았지만 안에 기록된 이름(SONAME)이 요청한 것과 다릅니다. 다른 버전을 가리키는 링크이거나 손상되었거나, configure에 지정한 버전 번호의 자릿수가 너무 많습니다.</translation>
    </message>
    <message>
        <source>The version of cuDNN cannot be read from cudnn.h. From cuDNN 8, the version is in cudnn_version.h, which TensorFlow releases before 2.3 do not read.</source>
        <translation>cudnn.h에서 cuDNN 버전을 읽을 수 없습니다. cuDNN 8부터는 버전이 cudnn_version.h에 있는데, 2.3 미만의 TensorFlow 릴리스는 이 파일을 읽지 않습니다.</translation>
    </message>
    <message>
        <source>Install the release&apos;s tested cuDNN with all of its cudnn*.h files, or build a release that is made for your cuDNN version. Uninstall other versions, run bazel clean --expunge and configure again.</source>
        <translation>릴리스 테스트에 쓰인 cuDNN을 모든 cudnn*.h 파일과 함께 설치하거나, 설치된 cuDNN 버전에 맞는 릴리스를 빌드하세요. 다른 버전은 제거하고 bazel clean --expunge와 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>cuDNN&apos;s headers or library are not where the build looks, or are not the version that was given to configure.</source>
        <translation>cuDNN의 헤더나 라이브러리가 빌드가 찾는 위치에 없거나, configure에 지정한 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>Copy all of cuDNN&apos;s cudnn*.h and libcudnn* files (cp -P) into the CUDA toolkit&apos;s include and lib64 folders. Give ./configure that toolkit folder. For the cuDNN version, enter only the major version (such as 7), or leave it empty. Releases before 2.3 need cuDNN 7 or older.</source>
        <translation>cuDNN의 cudnn*.h와 libcudnn* 파일을 모두 CUDA 툴킷의 include 및 lib64 폴더에 복사하세요(cp -P). ./configure에는 그 툴킷 폴더를 지정하세요. cuDNN 버전은 주 버전(예: 7)만 입력하거나 비워 두세요. 2.3 미만의 릴리스에는 cuDNN 7 이하가 필요합니다.</translation>
    </message>
    <message>
        <source>Answer no to TensorRT in ./configure; the GPU works without it. If you already did, the revision is faulty: build a release tag. To keep TensorRT, install its headers too (libnvinfer-dev, libnvinfer-plugin-dev) in a version that the release supports, and give a folder that holds both include and lib (TF_CUDA_PATHS).</source>
        <translation>./configure에서 TensorRT에 no로 답하세요. TensorRT 없이도 GPU는 동작합니다. 이미 그렇게 했다면 리비전의 문제이므로 릴리스 태그를 빌드하세요. TensorRT를 계속 쓰려면 릴리스가 지원하는 버전의 헤더(libnvinfer-dev, libnvinfer-plugin-dev)도 설치하고, include와 lib가 모두 있는 폴더를 지정하세요(TF_CUDA_PATHS).</translation>
    </message>
    <message>
        <source>The TensorRT wrapper does not compile or link. Most often the installed TensorRT is newer than this release supports; otherwise this revision of the wrapper is faulty.</source>
        <translation>TensorRT 래퍼가 컴파일되거나 링크되지 않습니다. 대개 설치된 TensorRT가 이 릴리스가 지원하는 것보다 최신인 경우이며, 그렇지 않다면 이 리비전의 래퍼에 문제가 있습니다.</translation>
    </message>
    <message>
        <source>Turn TensorRT off (TF_NEED_TENSORRT=0), or install a version that suits the release. If your version already suits it, update the source to a release tag.</source>
        <translation>TensorRT를 끄거나(TF_NEED_TENSORRT=0) 릴리스에 맞는 버전을 설치하세요. 이미 맞는 버전이라면 소스를 릴리스 태그로 업데이트하세요.</translation>
    </message>
    <message>
        <source>NCCL&apos;s header or library is not where the build looks, or is not the version that was given to configure.</source>
        <translation>NCCL의 헤더나 라이브러리가 빌드가 찾는 위치에 없거나, configure에 지정한 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>Code that includes CUDA&apos;s headers is compiled without them. In a CPU build, that is a bug in this revision or in an optional part such as verbs. In a GPU build, it means that CUDA is not fully turned on.</source>
        <translation>CUDA 헤더를 포함하는 코드가 그 헤더 없이 컴파일됩니다. CPU 빌드라면 이 리비전이나 verbs 같은 선택 기능의 버그입니다. GPU 빌드라면 CUDA가 완전히 켜지지 않은 것입니다.</translation>
    </message>
    <message>
        <source>For a CPU build, answer no to verbs, GDR and MPI, do not list GPU targets, and build a release tag or a newer revision. For a GPU build, configure with CUDA on and the correct CUDA folder, and build with --config=cuda.</source>
        <translation>CPU 빌드라면 verbs, GDR, MPI에 no로 답하고, GPU 타깃을 지정하지 말고, 릴리스 태그나 더 최신 리비전을 빌드하세요. GPU 빌드라면 CUDA를 켜고 올바른 CUDA 폴더로 configure를 실행한 뒤 --config=cuda로 빌드하세요.</translation>
    </message>
    <message>
        <source>Clang finds no CUDA toolkit that it can use: it looks in another folder, or this CUDA is newer than it supports.</source>
        <translation>Clang이 쓸 수 있는 CUDA 툴킷을 찾지 못합니다. 다른 폴더에서 찾고 있거나, 이 CUDA가 Clang이 지원하는 것보다 최신입니다.</translation>
    </message>
    <message>
        <source>The build does not find cuBLAS&apos;s headers. They are not installed, or lie outside the toolkit&apos;s folder: CUDA 10.1 and 10.2 put them in /usr/include. If they are in place, the failing target lacks its dependency on them.</source>
        <translation>빌드가 cuBLAS 헤더를 찾지 못합니다. 설치되어 있지 않거나 툴킷 폴더 밖에 있습니다. CUDA 10.1과 10.2는 이 헤더를 /usr/include에 둡니다. 헤더가 제자리에 있다면 실패한 타깃에 그 의존성이 빠진 것입니다.</translation>
    </message>
    <message>
        <source>Install cuBLAS&apos;s development package, copy cublas*.h and libcublas* into the toolkit&apos;s include and lib64 folders, run bazel clean --expunge and configure again. Releases up to 1.13 need CUDA 10.0 or older. If the files were already there, build a release tag with --config=cuda and no --define of your own.</source>
        <translation>cuBLAS 개발 패키지를 설치하고 cublas*.h와 libcublas*를 툴킷의 include 및 lib64 폴더에 복사한 뒤, bazel clean --expunge와 configure를 다시 실행하세요. 1.13 이하의 릴리스에는 CUDA 10.0 이하가 필요합니다. 파일이 이미 있었다면 직접 추가한 --define 없이 --config=cuda로 릴리스 태그를 빌드하세요.</translation>
    </message>
    <message>
        <source>Use the latest update of the CUDA version that the release was tested with, or build a release that is made for your CUDA version.</source>
        <translation>릴리스 테스트에 쓰인 CUDA 버전의 최신 업데이트를 사용하거나, 설치된 CUDA 버전에 맞는 릴리스를 빌드하세요.</translation>
    </message>
    <message>
        <source>The build expects the CUDA toolkit in one folder of its own, but this one is spread over /usr, which is how distributions package it, or mixed with a second copy.</source>
        <translation>빌드는 CUDA 툴킷이 별도 폴더 하나에 있다고 가정하는데, 이 툴킷은 배포판 패키지처럼 /usr 곳곳에 흩어져 있거나 다른 사본과 섞여 있습니다.</translation>
    </message>
    <message>
        <source>Bazel&apos;s copy of the CUDA files is missing or out of date: configure was not run with CUDA on, or the toolkit has changed since. Or your user account has no permission to read the files.</source>
        <translation>Bazel이 보관한 CUDA 파일 사본이 없거나 오래되었습니다. CUDA를 켜지 않고 configure를 실행했거나 그 뒤에 툴킷이 바뀌었습니다. 또는 현재 사용자에게 그 파일을 읽을 권한이 없습니다.</translation>
    </message>
    <message>
        <source>Give ./configure the installed version in two parts (8.0, not 8 or 8.0.61) and the toolkit&apos;s top folder; in a script, set TF_CUDA_VERSION and CUDA_TOOLKIT_PATH. The earliest releases do not ask for a version and need CUDA 7.0: install that, or build a newer release.</source>
        <translation>./configure에 설치된 버전을 두 자리로(8이나 8.0.61이 아닌 8.0) 입력하고 툴킷의 최상위 폴더를 지정하세요. 스크립트에서는 TF_CUDA_VERSION과 CUDA_TOOLKIT_PATH를 설정하세요. 초기 릴리스는 버전을 묻지 않고 CUDA 7.0을 요구하므로, 그 버전을 설치하거나 더 최신 릴리스를 빌드하세요.</translation>
    </message>
    <message>
        <source>nvcc cannot find the rest of its toolkit. It searches relative to its own location, so this happens when nvcc is a link or a copy, or when the nvvm folder is missing.</source>
        <translation>nvcc가 툴킷의 나머지 부분을 찾지 못합니다. nvcc는 자기 위치를 기준으로 검색하므로, nvcc가 링크나 사본이거나 nvvm 폴더가 없을 때 생깁니다.</translation>
    </message>
    <message>
        <source>A part of the CUDA toolkit is missing from the folders that were given to configure, or is not the version that was given.</source>
        <translation>CUDA 툴킷의 일부가 configure에 지정한 폴더에 없거나 지정한 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>Set HERMETIC_CUDA_VERSION and HERMETIC_CUDNN_VERSION to versions from the list in this line, and give all three parts of each number.</source>
        <translation>HERMETIC_CUDA_VERSION과 HERMETIC_CUDNN_VERSION을 이 줄의 목록에 있는 버전으로 설정하고, 번호는 세 자리를 모두 입력하세요.</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules treat the compiler as Clang, but do not recognise its version. It is too old or too new, or it is really GCC.</source>
        <translation>이 릴리스의 CUDA 빌드 규칙이 컴파일러를 Clang으로 취급하지만 그 버전을 인식하지 못합니다. 너무 오래되었거나 너무 최신이거나, 실제로는 GCC입니다.</translation>
    </message>
    <message>
        <source>A command that looks for the GPU libraries printed a warning, and the build treats any such output as a failure. The libraries themselves may be fine.</source>
        <translation>GPU 라이브러리를 찾는 명령이 경고를 출력했는데, 빌드는 이런 출력을 모두 실패로 간주합니다. 라이브러리 자체에는 문제가 없을 수 있습니다.</translation>
    </message>
    <message>
        <source>If the warning comes from Python, use an ordinary (not debug) Python of a tested version, or add --repo_env=PYTHONWARNINGS=ignore. If it comes from the shell, fix what it reports: take Conda&apos;s lib folder out of LD_LIBRARY_PATH, or set LC_ALL=C.</source>
        <translation>Python에서 나온 경고라면 테스트된 버전의 일반 Python(디버그용이 아닌 것)을 사용하거나 --repo_env=PYTHONWARNINGS=ignore를 추가하세요. 셸에서 나온 경고라면 그 내용을 해결하세요. LD_LIBRARY_PATH에서 Conda의 lib 폴더를 빼거나 LC_ALL=C를 설정하면 됩니다.</translation>
    </message>
    <message>
        <source>This ROCm or this release does not support the AMD GPU (gfx target) that was asked for or found.</source>
        <translation>이 ROCm이나 이 릴리스는 요청했거나 감지된 AMD GPU(gfx 타깃)를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>List only targets that both ROCm and the release support in TF_ROCM_AMDGPU_TARGETS, or use a newer ROCm and release.</source>
        <translation>TF_ROCM_AMDGPU_TARGETS에 ROCm과 릴리스가 모두 지원하는 타깃만 지정하거나, 더 최신 ROCm과 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Keep one ROCm installed, and build the release branch that AMD made for it (ROCm/tensorflow-upstream), or build in AMD&apos;s container image for that version.</source>
        <translation>ROCm을 하나만 설치해 두고 AMD가 그 버전용으로 만든 릴리스 브랜치(ROCm/tensorflow-upstream)를 빌드하거나, 그 버전의 AMD 컨테이너 이미지에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Answer no to OpenCL in ./configure; it is not needed for NVIDIA GPUs. To keep OpenCL, use Codeplay&apos;s branch of TensorFlow with the matching ComputeCpp version.</source>
        <translation>./configure에서 OpenCL에 no로 답하세요. NVIDIA GPU에는 필요 없습니다. OpenCL을 계속 쓰려면 Codeplay의 TensorFlow 브랜치와 그에 맞는 ComputeCpp 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>Use CUDA 12.8 or older (HERMETIC_CUDA_VERSION=12.8.1), or TensorFlow 2.21 or later. To keep both your CUDA and your release, apply TensorFlow&apos;s pull requests 99046 and 99364.</source>
        <translation>CUDA 12.8 이하(HERMETIC_CUDA_VERSION=12.8.1)나 TensorFlow 2.21 이상을 사용하세요. 지금의 CUDA와 릴리스를 모두 유지하려면 TensorFlow의 풀 리퀘스트 99046과 99364를 적용하세요.</translation>
    </message>
    <message>
        <source>Patch the header that includes them so that it skips them when __CUDACC__ is defined (in Abseil, base/config.h), or use a newer release and CUDA.</source>
        <translation>__CUDACC__가 정의되어 있으면 이를 건너뛰도록 포함하는 쪽 헤더(Abseil에서는 base/config.h)를 패치하거나, 더 최신 릴리스와 CUDA를 사용하세요.</translation>
    </message>
    <message>
        <source>glibc 2.41 and later declare cospi, sinpi and, in newer versions, rsqrt, which the headers of CUDA 12 declare differently. Every compiler that uses the system&apos;s headers has this problem.</source>
        <translation>glibc 2.41 이상은 cospi와 sinpi를, 더 최신 버전은 rsqrt도 선언하는데, CUDA 12의 헤더는 이를 다르게 선언합니다. 시스템 헤더를 쓰는 모든 컴파일러에 이 문제가 있습니다.</translation>
    </message>
    <message>
        <source>The build mixes the two ways of compiling CUDA code: options for nvcc reach Clang, those for Clang reach GCC or nvcc, or nvcc does not get the options that it needs.</source>
        <translation>빌드에 CUDA 코드를 컴파일하는 두 방식이 섞여 있습니다. nvcc용 옵션이 Clang에 전달되거나, Clang용 옵션이 GCC 또는 nvcc에 전달되거나, nvcc가 필요한 옵션을 받지 못합니다.</translation>
    </message>
    <message>
        <source>The compute capability given to configure is not one that this release can read. The compute capability is a number that describes the GPU, and is not the CUDA version.</source>
        <translation>configure에 지정한 Compute Capability를 이 릴리스가 읽지 못합니다. Compute Capability는 GPU를 나타내는 번호이며 CUDA 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>Use a CUDA version that supports the GPU, or give ./configure the highest compute capability that your CUDA supports. If Clang rejects it, use a newer Clang, or nvcc.</source>
        <translation>GPU를 지원하는 CUDA 버전을 사용하거나, 설치된 CUDA가 지원하는 가장 높은 Compute Capability를 ./configure에 지정하세요. Clang이 거부하면 더 최신 Clang이나 nvcc를 사용하세요.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-unused-command-line-argument and pass the same value to --host_copt, or build with --config=cuda_clang.</source>
        <translation>--copt=-Wno-unused-command-line-argument를 추가하고 --host_copt에도 같은 값을 전달하거나, --config=cuda_clang으로 빌드하세요.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt), or add --copt=-DNDEBUG.</source>
        <translation>최적화 빌드(-c opt)를 하거나 --copt=-DNDEBUG를 추가하세요.</translation>
    </message>
    <message>
        <source>Set GCC_HOST_COMPILER_PATH to the real path of a gcc whose matching g++ is installed, drop flags of your own, check that TMPDIR is writable, and configure again.</source>
        <translation>GCC_HOST_COMPILER_PATH를 짝이 되는 g++가 설치된 gcc의 실제 경로로 설정하고, 직접 추가한 플래그를 빼고, TMPDIR에 쓸 수 있는지 확인한 뒤 configure를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The GPU kernels were compiled with different settings from the rest of the code (C++ standard, C++ ABI or host compiler), so the two do not link.</source>
        <translation>GPU 커널이 나머지 코드와 다른 설정(C++ 표준, C++ ABI 또는 호스트 컴파일러)으로 컴파일되어 서로 링크되지 않습니다.</translation>
    </message>
    <message>
        <source>Drop your own -std flags (and --config=c++17), and use one GCC for both (GCC_HOST_COMPILER_PATH). If the compilers must differ, for example with ROCm&apos;s hipcc, add -D_GLIBCXX_USE_CXX11_ABI=0 as --cxxopt and --host_cxxopt. Then run bazel clean and build again.</source>
        <translation>직접 추가한 -std 플래그와 --config=c++17을 빼고, 양쪽에 같은 GCC를 사용하세요(GCC_HOST_COMPILER_PATH). ROCm의 hipcc처럼 컴파일러가 달라야 한다면 -D_GLIBCXX_USE_CXX11_ABI=0을 --cxxopt와 --host_cxxopt로 추가하세요. 그런 다음 bazel clean을 실행하고 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>The cuBLAS headers are from a different CUDA version than the rest of the toolkit. Usually an older package left them in /usr/include.</source>
        <translation>cuBLAS 헤더의 CUDA 버전이 툴킷의 나머지 부분과 다릅니다. 보통은 이전 패키지가 /usr/include에 남긴 헤더입니다.</translation>
    </message>
    <message>
        <source>Use the latest updates of the CUDA and cuDNN versions that the release was tested with, and keep other versions out of PATH and /usr/include. If you already use them, or are building a branch, update to a release tag that is made for your CUDA version.</source>
        <translation>릴리스 테스트에 쓰인 CUDA와 cuDNN 버전의 최신 업데이트를 사용하고, 다른 버전은 PATH와 /usr/include에 두지 마세요. 이미 그렇게 하고 있거나 브랜치를 빌드하는 중이라면 설치된 CUDA 버전에 맞는 릴리스 태그로 업데이트하세요.</translation>
    </message>
    <message>
        <source>The linker does not find libcuda.so.1, the library of the NVIDIA driver, which is common in a container or on a machine without a GPU.</source>
        <translation>링커가 NVIDIA 드라이버의 라이브러리인 libcuda.so.1을 찾지 못합니다. 컨테이너나 GPU가 없는 컴퓨터에서 흔히 생깁니다.</translation>
    </message>
    <message>
        <source>nvcc&apos;s code calls an internal function of the CUDA runtime that is not linked. TensorFlow&apos;s stub for that library lacks it, which happens in debug builds with NCCL, or the runtime is older than nvcc.</source>
        <translation>nvcc가 만든 코드가 링크되지 않은 CUDA 런타임 내부 함수를 호출합니다. NCCL을 쓰는 디버그 빌드에서처럼 그 라이브러리의 TensorFlow 스텁에 함수가 없거나, 런타임이 nvcc보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt), build with --config=nonccl, or update the source. Keep one CUDA toolkit, of the release&apos;s tested version, and run bazel clean --expunge after changing it.</source>
        <translation>최적화 빌드(-c opt)를 하거나, --config=nonccl로 빌드하거나, 소스를 업데이트하세요. CUDA 툴킷은 릴리스 테스트에 쓰인 버전 하나만 남기고, 툴킷을 바꾼 뒤에는 bazel clean --expunge를 실행하세요.</translation>
    </message>
    <message>
        <source>The source calls a function that TensorFlow&apos;s stub library for this CUDA or cuDNN version lacks. Most often that version is too old for the release; otherwise the revision was broken.</source>
        <translation>소스가 이 CUDA 또는 cuDNN 버전용 TensorFlow 스텁 라이브러리에 없는 함수를 호출합니다. 대개 그 버전이 릴리스에 비해 너무 오래된 경우이며, 그렇지 않다면 리비전의 문제입니다.</translation>
    </message>
    <message>
        <source>The linker or loader does not find a CUDA library, or finds a version that does not match the headers.</source>
        <translation>링커나 로더가 CUDA 라이브러리를 찾지 못하거나, 헤더와 맞지 않는 버전을 찾습니다.</translation>
    </message>
    <message>
        <source>Add the toolkit&apos;s lib64 folder, and cuDNN&apos;s, to a new file in /etc/ld.so.conf.d and run ldconfig, or to LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH. Keep one CUDA and cuDNN, in the release&apos;s tested versions. From 1.14 TensorFlow links its own stub libraries for them, so the revision may be faulty: build a release tag.</source>
        <translation>툴킷과 cuDNN의 lib64 폴더를 /etc/ld.so.conf.d의 새 파일에 추가하고 ldconfig를 실행하거나, LD_LIBRARY_PATH에 추가하고 --action_env=LD_LIBRARY_PATH로 빌드하세요. CUDA와 cuDNN은 릴리스 테스트에 쓰인 버전 하나씩만 남기세요. TensorFlow 1.14부터는 자체 스텁 라이브러리를 링크하므로 리비전의 문제일 수 있습니다. 릴리스 태그를 빌드하세요.</translation>
    </message>
    <message>
        <source>Use exactly the CUDA and cuDNN versions that the release was tested with (for CUDA 10.1, that is Update 2), or build a release that is made for your versions.</source>
        <translation>릴리스 테스트에 쓰인 것과 똑같은 CUDA 및 cuDNN 버전을 사용하거나(CUDA 10.1은 Update 2), 설치된 버전에 맞는 릴리스를 빌드하세요.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s GPU kernel generator fails. Most often it cannot compile for one of the listed GPUs because that GPU is very old or very new, or it does not suit this CUDA or ROCm.</source>
        <translation>TensorFlow의 GPU 커널 생성기가 실패합니다. 대개 목록의 GPU 중 하나가 아주 오래되었거나 아주 최신이어서 컴파일하지 못하거나, 생성기가 이 CUDA 또는 ROCm과 맞지 않는 경우입니다.</translation>
    </message>
    <message>
        <source>Answer no to MPI, verbs and GDR in ./configure, and drop their --config flags; a single machine needs none of them. To keep them, build a later release, with their development packages installed (libopenmpi-dev, libibverbs-dev, librdmacm-dev).</source>
        <translation>./configure에서 MPI, verbs, GDR에 no로 답하고 해당 --config 플래그를 빼세요. 컴퓨터가 한 대라면 모두 필요 없습니다. 계속 쓰려면 개발 패키지(libopenmpi-dev, libibverbs-dev, librdmacm-dev)를 설치하고 이후 릴리스를 빌드하세요.</translation>
    </message>
    <message>
        <source>The bundled jemalloc does not suit this system, for example with kernels before 2.6.38.</source>
        <translation>내장 jemalloc이 이 시스템과 맞지 않습니다. 2.6.38 미만의 커널이 그런 예입니다.</translation>
    </message>
    <message>
        <source>The bundled AWS library lacks its platform-specific files in this build: its build file lists them only for some processors, such as x86-64.</source>
        <translation>이 빌드의 내장 AWS 라이브러리에 플랫폼별 파일이 빠져 있습니다. 빌드 파일에 x86-64 등 일부 프로세서용으로만 나열되어 있기 때문입니다.</translation>
    </message>
    <message>
        <source>XNNPACK or its cpuinfo library does not support this processor, or does not recognise the processor name that it was given.</source>
        <translation>XNNPACK이나 그 cpuinfo 라이브러리가 이 프로세서를 지원하지 않거나, 지정된 프로세서 이름을 인식하지 못합니다.</translation>
    </message>
    <message>
        <source>Use a newer release, whose XNNPACK is fixed, and GCC 10 or later without -march or -mfpu flags of your own. Or leave XNNPACK out (--define=tflite_with_xnnpack=false; in CMake, -DTFLITE_ENABLE_XNNPACK=OFF).</source>
        <translation>XNNPACK이 수정된 더 최신 릴리스와 GCC 10 이상을 사용하고, -march나 -mfpu 플래그를 직접 추가하지 마세요. 또는 XNNPACK을 제외하세요(--define=tflite_with_xnnpack=false, CMake에서는 -DTFLITE_ENABLE_XNNPACK=OFF).</translation>
    </message>
    <message>
        <source>The compiler is given “{flag}”, which is not a valid flag. It is mistyped, is meant for Windows, or is several flags joined together.</source>
        <translation>컴파일러에 전달된 “{flag}” 값은 올바른 플래그가 아닙니다. 오타가 있거나, Windows용이거나, 여러 플래그가 하나로 붙어 있습니다.</translation>
    </message>
    <message>
        <source>This compiler cannot work out what “native” means: it is a cross compiler, or cannot detect this processor, for example with old GCCs on ARM and s390x, or on RISC-V.</source>
        <translation>이 컴파일러는 “native”가 무엇을 뜻하는지 알아내지 못합니다. 크로스 컴파일러이거나 이 프로세서를 감지하지 못하는 것으로, ARM과 s390x의 오래된 GCC나 RISC-V가 그런 예입니다.</translation>
    </message>
    <message>
        <source>XNNPACK compiles kernels for {set}, an instruction set that this compiler is too old to support.</source>
        <translation>XNNPACK이 {set} 명령어 집합용 커널을 컴파일하는데, 이 컴파일러는 너무 오래되어 이를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_{set}=false, or use a newer compiler (GCC 13 and Clang 16 support all of these instruction sets). In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>--define=xnn_enable_{set}=false를 추가하거나 더 최신 컴파일러를 사용하세요(GCC 13과 Clang 16은 이 명령어 집합을 모두 지원합니다). CMake에서는 -DTFLITE_ENABLE_XNNPACK=OFF를 추가하세요.</translation>
    </message>
    <message>
        <source>XNNPACK compiles kernels for AMX, an instruction set that this compiler is too old to support.</source>
        <translation>XNNPACK이 AMX 명령어 집합용 커널을 컴파일하는데, 이 컴파일러는 너무 오래되어 이를 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_avx512amx=false, or use a newer compiler (GCC 13 and Clang 16 support AMX). In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>--define=xnn_enable_avx512amx=false를 추가하거나 더 최신 컴파일러를 사용하세요(GCC 13과 Clang 16은 AMX를 지원합니다). CMake에서는 -DTFLITE_ENABLE_XNNPACK=OFF를 추가하세요.</translation>
    </message>
    <message>
        <source>{flag} is meant for a different processor family from the one that this compiler builds for. 64-bit ARM accepts neither x86 flags nor 32-bit ARM flags.</source>
        <translation>{flag} 플래그는 이 컴파일러의 대상과 다른 프로세서 계열용입니다. 64비트 ARM에서는 x86 플래그도 32비트 ARM 플래그도 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The flags, the compiler and the libraries disagree about floating point on 32-bit ARM: whether to use the hard or the soft ABI, or which FPU to use.</source>
        <translation>32비트 ARM의 부동 소수점 설정(hard와 soft 중 어느 ABI를 쓸지, 어느 FPU를 쓸지)이 플래그, 컴파일러, 라이브러리 사이에서 서로 다릅니다.</translation>
    </message>
    <message>
        <source>The assembly code of AWS&apos;s checksum library does not compile without optimisation, for example in a debug build.</source>
        <translation>AWS 체크섬 라이브러리의 어셈블리 코드는 디버그 빌드처럼 최적화가 없으면 컴파일되지 않습니다.</translation>
    </message>
    <message>
        <source>This vector code compiles only with optimisation, and the build has none, for example with -c dbg or -O0.</source>
        <translation>이 벡터 코드는 최적화를 해야만 컴파일되는데, -c dbg나 -O0 등으로 빌드의 최적화가 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Hand-written assembly, such as gemmlowp&apos;s on ARM, needs more registers than these flags leave free.</source>
        <translation>ARM의 gemmlowp처럼 직접 작성된 어셈블리 코드에 이 플래그로 쓸 수 있는 것보다 많은 레지스터가 필요합니다.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) with --copt=-fomit-frame-pointer and, on 32-bit ARM, --copt=-marm. If the error persists, add --copt=-DTENSORFLOW_DISABLE_META or use another compiler version.</source>
        <translation>--copt=-fomit-frame-pointer로 최적화 빌드(-c opt)를 하고, 32비트 ARM에서는 --copt=-marm도 추가하세요. 오류가 계속되면 --copt=-DTENSORFLOW_DISABLE_META를 추가하거나 다른 컴파일러 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>Code for another processor family, most often x86, is compiled: this revision does not support this processor, or the build mistakes it for another.</source>
        <translation>다른 프로세서 계열(대개 x86)용 코드가 컴파일됩니다. 이 리비전이 이 프로세서를 지원하지 않거나 빌드가 다른 프로세서로 잘못 인식합니다.</translation>
    </message>
    <message>
        <source>Install newer binutils, and check that the compiler runs that assembler, not /usr/bin/as. Or turn on fewer instruction sets than -march=native does; on 32-bit ARM, name the right ones (-march=armv7-a -mfpu=neon-vfpv4). For a file of XNNPACK, turn its instruction set off, for example with --define=xnn_enable_avxvnni=false.</source>
        <translation>더 최신 binutils를 설치하고, 컴파일러가 /usr/bin/as가 아닌 그 어셈블러를 실행하는지 확인하세요. 또는 -march=native보다 명령어 집합을 적게 켜고, 32비트 ARM에서는 알맞은 것을 직접 지정하세요(-march=armv7-a -mfpu=neon-vfpv4). XNNPACK의 파일이라면 --define=xnn_enable_avxvnni=false처럼 해당 명령어 집합을 끄세요.</translation>
    </message>
    <message>
        <source>The source assumes that 32-bit ARM means a mobile device, and leaves some code out.</source>
        <translation>소스가 32비트 ARM을 모바일 기기로 간주해 일부 코드를 제외합니다.</translation>
    </message>
    <message>
        <source>The code assumes that char is signed, as it is on x86. On ARM, POWER and s390x it is unsigned.</source>
        <translation>코드가 x86에서처럼 char에 부호가 있다고 가정합니다. ARM, POWER, s390x에서는 부호가 없습니다.</translation>
    </message>
    <message>
        <source>Add --copt=-fsigned-char and pass the same value to --host_copt, or use a newer revision.</source>
        <translation>--copt=-fsigned-char를 추가하고 --host_copt에도 같은 값을 전달하거나, 더 최신 리비전을 사용하세요.</translation>
    </message>
    <message>
        <source>The bundled BoringSSL does not support this processor. That applies to s390x and, in newer releases, to POWER.</source>
        <translation>내장 BoringSSL이 이 프로세서를 지원하지 않습니다. s390x가 이에 해당하며, 최근 릴리스에서는 POWER도 해당합니다.</translation>
    </message>
    <message>
        <source>Install OpenSSL&apos;s headers and set TF_SYSTEM_LIBS=boringssl. In old releases that lack this choice, turn off what needs it (Google Cloud, AWS, Kafka); if it is still compiled, this revision pulls it in by mistake, so update or remove that dependency. Or add the processor to BoringSSL&apos;s base.h.</source>
        <translation>OpenSSL 헤더를 설치하고 TF_SYSTEM_LIBS=boringssl을 설정하세요. 이 설정이 없는 오래된 릴리스에서는 BoringSSL이 필요한 기능(Google Cloud, AWS, Kafka)을 끄세요. 그래도 컴파일된다면 이 리비전이 실수로 포함하는 것이므로 업데이트하거나 그 의존성을 제거하세요. 또는 BoringSSL의 base.h에 이 프로세서를 추가하세요.</translation>
    </message>
    <message>
        <source>Use GCC 5 or later (7 for AVX-512), or build without the AVX flags and -march=native. For AVX and AVX2, -fabi-version=6 as --cxxopt and --host_cxxopt also works.</source>
        <translation>GCC 5 이상(AVX-512는 7 이상)을 사용하거나, AVX 플래그와 -march=native 없이 빌드하세요. AVX와 AVX2는 -fabi-version=6을 --cxxopt와 --host_cxxopt로 지정해도 됩니다.</translation>
    </message>
    <message>
        <source>Add --copt=-march=armv8-a+crypto and pass the same value to --host_copt, or use a newer release.</source>
        <translation>--copt=-march=armv8-a+crypto를 추가하고 --host_copt에도 같은 값을 전달하거나, 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Use a newer revision or another release tag, and a newer compiler. To build this revision, turn on fewer instruction sets: leave out -march=native, -mavx2 or the -mcpu flag.</source>
        <translation>더 최신 리비전이나 다른 릴리스 태그와 더 최신 컴파일러를 사용하세요. 이 리비전을 빌드하려면 -march=native, -mavx2 또는 -mcpu 플래그를 빼서 명령어 집합을 적게 켜세요.</translation>
    </message>
    <message>
        <source>Add --copt=-DPNG_ARM_NEON_OPT=0 (on POWER, -DPNG_POWERPC_VSX_OPT=0) and pass the same value to --host_copt, or use a newer release.</source>
        <translation>--copt=-DPNG_ARM_NEON_OPT=0(POWER에서는 -DPNG_POWERPC_VSX_OPT=0)을 추가하고 --host_copt에도 같은 값을 전달하거나, 더 최신 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>The file uses a standard name without including its header. Other compilers bring that header in indirectly, and this one does not: GCC 11 stopped doing so for &lt;limits&gt;, and GCC 13 for &lt;cstdint&gt;.</source>
        <translation>파일이 헤더를 포함하지 않고 표준 이름을 사용합니다. 다른 컴파일러는 그 헤더를 간접적으로 포함하지만 이 컴파일러는 그렇지 않습니다. &lt;limits&gt;는 GCC 11부터, &lt;cstdint&gt;는 GCC 13부터 간접적으로 포함되지 않습니다.</translation>
    </message>
    <message>
        <source>Remove any -std= flag or --config=c++17 of your own. Otherwise use the compiler that the release was tested with, or name its standard (--cxxopt=-std=c++14 before 2.10, --conlyopt=-std=gnu17) and give the same standard for the host tools.</source>
        <translation>직접 추가한 -std= 플래그나 --config=c++17이 있으면 제거하세요. 없다면 릴리스 테스트에 쓰인 컴파일러를 사용하거나, 그 표준을 지정하고(2.10 미만은 --cxxopt=-std=c++14, --conlyopt=-std=gnu17) 호스트 도구에도 같은 표준을 지정하세요.</translation>
    </message>
    <message>
        <source>Use -std=gnu11 in place of -std=c99 or c11 (--conlyopt=-std=gnu11), and add --copt=-D_GNU_SOURCE. For S_IREAD and S_IWRITE, --copt=-DS_IREAD=S_IRUSR --copt=-DS_IWRITE=S_IWUSR also works.</source>
        <translation>-std=c99나 c11 대신 -std=gnu11을 사용하고(--conlyopt=-std=gnu11) --copt=-D_GNU_SOURCE를 추가하세요. S_IREAD와 S_IWRITE는 --copt=-DS_IREAD=S_IRUSR --copt=-DS_IWRITE=S_IWUSR로도 해결됩니다.</translation>
    </message>
    <message>
        <source>This compiler rejects code that older ones accepted ({warning}).</source>
        <translation>이전 컴파일러가 허용하던 코드를 이 컴파일러가 거부합니다({warning}).</translation>
    </message>
    <message>
        <source>Use the compiler version that the release was tested with, or add --copt=-Wno-{warning} and pass the same value to --host_copt.</source>
        <translation>릴리스 테스트에 쓰인 컴파일러 버전을 사용하거나, --copt=-Wno-{warning} 옵션을 추가하고 --host_copt에도 같은 값을 전달하세요.</translation>
    </message>
    <message>
        <source>The C++ library of this GCC, which Clang uses too, is newer than the code and rejects code that older versions accepted.</source>
        <translation>Clang도 함께 쓰는 이 GCC의 C++ 라이브러리가 코드보다 최신이어서, 이전 버전이 허용하던 코드를 거부합니다.</translation>
    </message>
    <message>
        <source>The flag -mfpmath=both (or 387) makes float_t a long double, and this code assumes that it is a float.</source>
        <translation>-mfpmath=both(또는 387) 플래그를 쓰면 float_t가 long double이 되는데, 이 코드는 float라고 가정합니다.</translation>
    </message>
    <message>
        <source>A flag such as -DEIGEN_USE_MKL_ALL or -DMKL_ILP64 makes Eigen call an external BLAS library, which does not work with TensorFlow&apos;s copy of Eigen.</source>
        <translation>-DEIGEN_USE_MKL_ALL이나 -DMKL_ILP64 같은 플래그를 쓰면 Eigen이 외부 BLAS 라이브러리를 호출하는데, TensorFlow의 Eigen에서는 동작하지 않습니다.</translation>
    </message>
    <message>
        <source>The system&apos;s glibc is newer than this code supports. For example, from glibc 2.34, SIGSTKSZ is no longer a constant.</source>
        <translation>시스템의 glibc가 이 코드가 지원하는 것보다 최신입니다. 예를 들어 glibc 2.34부터는 SIGSTKSZ가 상수가 아닙니다.</translation>
    </message>
    <message>
        <source>Add --copt=-D__STDC_FORMAT_MACROS and pass the same value to --host_copt, or use a newer revision.</source>
        <translation>--copt=-D__STDC_FORMAT_MACROS를 추가하고 --host_copt에도 같은 값을 전달하거나, 더 최신 리비전을 사용하세요.</translation>
    </message>
    <message>
        <source>Build in a container of a newer distribution, or install newer kernel headers. Otherwise patch the file so that it does not use that name, or use another TensorFlow release.</source>
        <translation>더 최신 배포판의 컨테이너에서 빌드하거나 더 최신 커널 헤더를 설치하세요. 아니면 그 이름을 쓰지 않도록 파일을 패치하거나 다른 TensorFlow 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>The code needs glibc, and this system has another C library, such as musl on Alpine.</source>
        <translation>코드에 glibc가 필요한데, 이 시스템은 Alpine의 musl 같은 다른 C 라이브러리를 사용합니다.</translation>
    </message>
    <message>
        <source>Generated code does not fit the protobuf or FlatBuffers headers that the compiler found: they are from a different version, or a system macro clashes with its names.</source>
        <translation>생성된 코드가 컴파일러가 찾은 protobuf 또는 FlatBuffers 헤더와 맞지 않습니다. 헤더의 버전이 다르거나 시스템 매크로가 코드의 이름과 충돌합니다.</translation>
    </message>
    <message>
        <source>Use exactly the version that this release bundles, for generator and headers alike. Take other copies (/usr/local, Conda, TF_SYSTEM_LIBS) off the paths, and build from scratch.</source>
        <translation>생성기와 헤더 모두 이 릴리스에 내장된 것과 똑같은 버전을 사용하세요. 다른 사본(/usr/local, Conda, TF_SYSTEM_LIBS)은 경로에서 빼고 처음부터 빌드하세요.</translation>
    </message>
    <message>
        <source>The code assumes that Abseil&apos;s string_view is the standard one, which is true only when everything is compiled as C++17 with the bundled Abseil.</source>
        <translation>코드가 Abseil의 string_view를 표준 string_view라고 가정하는데, 이는 모든 코드를 내장 Abseil과 함께 C++17로 컴파일할 때만 맞습니다.</translation>
    </message>
    <message>
        <source>From 2.10, give -std=c++17 as both --cxxopt and --host_cxxopt, and do not use an Abseil from the system or Conda. Before 2.10, remove any -std= flag of your own. Otherwise update to a newer commit or a release tag.</source>
        <translation>2.10부터는 -std=c++17을 --cxxopt와 --host_cxxopt 모두에 지정하고, 시스템이나 Conda의 Abseil을 쓰지 마세요. 2.10 미만에서는 직접 추가한 -std= 플래그를 제거하세요. 그래도 안 되면 더 최신 커밋이나 릴리스 태그로 업데이트하세요.</translation>
    </message>
    <message>
        <source>Generated code cannot find {header}. Most often protobuf or gRPC is taken from the system (TF_SYSTEM_LIBS), and its headers are in a folder that the compiler does not search, or are from a different version.</source>
        <translation>생성된 코드가 {header} 헤더를 찾지 못합니다. 대개 시스템의 protobuf나 gRPC를 쓰는데(TF_SYSTEM_LIBS), 그 헤더가 컴파일러가 검색하지 않는 폴더에 있거나 버전이 다른 경우입니다.</translation>
    </message>
    <message>
        <source>Bazel did not give the compiler {header}: the rule lacks that dependency, which happens in a broken revision or an add-on for another release, or the output is stale.</source>
        <translation>Bazel이 컴파일러에 {header} 헤더를 제공하지 않았습니다. 문제가 있는 리비전이나 다른 릴리스용 애드온에서처럼 규칙에 그 의존성이 빠져 있거나, 출력이 오래되었습니다.</translation>
    </message>
    <message>
        <source>Update to a newer commit or check out a release tag, run bazel clean --expunge, and build with the Bazel version that it requires, and without TF_SYSTEM_LIBS. Or add the header&apos;s library to the rule&apos;s deps; --spawn_strategy=standalone may work around that.</source>
        <translation>더 최신 커밋으로 업데이트하거나 릴리스 태그를 체크아웃하고, bazel clean --expunge를 실행한 뒤, 그에 필요한 Bazel 버전으로 TF_SYSTEM_LIBS 없이 빌드하세요. 또는 헤더의 라이브러리를 규칙의 deps에 추가하세요. --spawn_strategy=standalone으로 우회할 수도 있습니다.</translation>
    </message>
    <message>
        <source>The build runs the compiler {path}, which is not on this machine. It was removed since configure ran, or a release --config in .bazelrc refers to it. Those configurations are meant for TensorFlow&apos;s own build image.</source>
        <translation>빌드가 이 컴퓨터에 없는 {path} 컴파일러를 실행합니다. configure 이후에 삭제되었거나 .bazelrc의 release --config가 이를 참조합니다. 그런 구성은 TensorFlow의 자체 빌드 이미지용입니다.</translation>
    </message>
    <message>
        <source>The C++ compiler is not installed, or the gcc that the build runs cannot find its C or C++ compiler program (cc1, cc1plus).</source>
        <translation>C++ 컴파일러가 설치되어 있지 않거나, 빌드가 실행하는 gcc가 C 또는 C++ 컴파일러 프로그램(cc1, cc1plus)을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>The build cannot find {program}, a part of binutils. It looks in the compiler&apos;s folder, which fails with a GCC outside /usr/bin.</source>
        <translation>빌드가 binutils의 {program} 프로그램을 찾지 못합니다. 컴파일러의 폴더에서 찾기 때문에 GCC가 /usr/bin 밖에 있으면 실패합니다.</translation>
    </message>
    <message>
        <source>Install binutils, and link as, ar, ld and nm into the folder that holds that gcc (ln -s /usr/bin/{program} FOLDER). Or correct the tool_path lines in the toolchain&apos;s CROSSTOOL file. A fetched compiler includes its own binutils.</source>
        <translation>binutils를 설치하고 그 gcc가 있는 폴더에 as, ar, ld, nm의 링크를 만드세요(ln -s /usr/bin/{program} FOLDER). 또는 툴체인의 CROSSTOOL 파일에서 tool_path 줄을 수정하세요. 가져온 컴파일러에는 자체 binutils가 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>Bazel mistook the ccache wrapper for the compiler.</source>
        <translation>Bazel이 ccache 래퍼를 컴파일러로 잘못 인식했습니다.</translation>
    </message>
    <message>
        <source>The compiler itself ran an instruction that this CPU does not have: it, or its GMP or MPFR library, was built for another processor. If the crash happens in a different file each time, the hardware is unstable.</source>
        <translation>컴파일러 자체가 이 CPU에 없는 명령어를 실행했습니다. 컴파일러나 그 GMP 또는 MPFR 라이브러리가 다른 프로세서용으로 빌드된 것입니다. 매번 다른 파일에서 비정상 종료된다면 하드웨어가 불안정한 것입니다.</translation>
    </message>
    <message>
        <source>A bug in some older versions of GCC, such as 6, makes it crash on Eigen&apos;s vector code when AVX or AVX-512 is on, for example with -march=native.</source>
        <translation>GCC 6 등 일부 오래된 버전에는 -march=native 등으로 AVX나 AVX-512를 켜면 Eigen의 벡터 코드에서 비정상 종료되는 버그가 있습니다.</translation>
    </message>
    <message>
        <source>nvcc crashed on this code. That is a bug in this CUDA version. The release candidate of CUDA 8.0, for example, has it.</source>
        <translation>nvcc가 이 코드에서 비정상 종료되었습니다. 이 CUDA 버전의 버그로, 예를 들어 CUDA 8.0의 릴리스 후보에 이 버그가 있습니다.</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, after bazel clean --expunge. If a release fails this way, build with its tested compiler and no flags of your own.</source>
        <translation>bazel clean --expunge를 실행한 뒤 릴리스 태그나 이후 커밋을 사용하세요. 릴리스가 이렇게 실패한다면 직접 추가한 플래그 없이 테스트된 컴파일러로 빌드하세요.</translation>
    </message>
    <message>
        <source>The compiler or linker stopped because of an internal bug, which this code and these flags trigger in this version.</source>
        <translation>컴파일러나 링커가 내부 버그 때문에 멈췄습니다. 이 버전에서 이 코드와 플래그를 쓰면 나타나는 버그입니다.</translation>
    </message>
    <message>
        <source>Use another version of that tool, preferably a newer one or the one that the release was tested with, or a later TensorFlow. Until then, building with -c opt and without -march, -mfpu and -O3 flags often avoids the bug.</source>
        <translation>그 도구의 다른 버전(가능하면 더 최신 버전이나 릴리스 테스트에 쓰인 버전) 또는 이후의 TensorFlow를 사용하세요. 그때까지는 -march, -mfpu, -O3 플래그 없이 -c opt로 빌드하면 버그를 피할 수 있는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>The compiler or linker crashed. If it crashes in a different place each time, memory is short or faulty, or the processor is unstable. If it always crashes in the same place, that version has a bug.</source>
        <translation>컴파일러나 링커가 비정상 종료되었습니다. 위치가 매번 다르다면 메모리가 부족하거나 불량이거나 프로세서가 불안정한 것입니다. 위치가 늘 같다면 그 버전의 버그입니다.</translation>
    </message>
    <message>
        <source>The compiler rejects code in a bundled library or a standard header. On a development branch the revision is often broken; otherwise the compiler is newer or older than the code supports.</source>
        <translation>컴파일러가 내장 라이브러리나 표준 헤더의 코드를 거부합니다. 개발 브랜치라면 리비전의 문제인 경우가 많고, 그렇지 않다면 컴파일러가 코드가 지원하는 것보다 최신이거나 오래된 것입니다.</translation>
    </message>
    <message>
        <source>A program or library was built for a different processor architecture, such as a prebuilt 64-bit x86 tool on a 32-bit or ARM system. Or the file is not a program at all, because a wrong path was given or its download failed.</source>
        <translation>프로그램이나 라이브러리가 다른 프로세서 아키텍처용으로 빌드되었습니다. 32비트나 ARM 시스템에서 미리 빌드된 64비트 x86 도구를 쓰는 경우가 그런 예입니다. 또는 경로가 잘못되었거나 다운로드가 실패해 파일이 아예 프로그램이 아닙니다.</translation>
    </message>
    <message>
        <source>Check it with the file command. Replace it with one for this machine or build on a 64-bit x86 system; if it is not a program, give ./configure the right path, such as /usr/bin/g++. When cross-compiling, keep the host&apos;s compiler apart from the target&apos;s.</source>
        <translation>file 명령으로 확인하세요. 이 컴퓨터용 파일로 바꾸거나 64비트 x86 시스템에서 빌드하고, 프로그램이 아니라면 ./configure에 /usr/bin/g++ 같은 올바른 경로를 지정하세요. 크로스 컴파일할 때는 호스트용 컴파일러와 대상용 컴파일러를 구분하세요.</translation>
    </message>
    <message>
        <source>A build script uses an option that this system&apos;s version of a tool lacks. That is common with BusyBox and with very old tools.</source>
        <translation>빌드 스크립트가 이 시스템의 도구 버전에 없는 옵션을 사용합니다. BusyBox나 아주 오래된 도구에서 흔히 생깁니다.</translation>
    </message>
    <message>
        <source>Install the current GNU version of that tool (coreutils, findutils, sed, tar, patch), and put it first on PATH.</source>
        <translation>그 도구(coreutils, findutils, sed, tar, patch)의 최신 GNU 버전을 설치하고 PATH의 맨 앞에 두세요.</translation>
    </message>
    <message>
        <source>A prebuilt program cannot start, because its loader or interpreter is not on this system. That happens on Alpine and NixOS, and when 32-bit libraries are missing.</source>
        <translation>미리 빌드된 프로그램의 로더나 인터프리터가 이 시스템에 없어 프로그램이 시작되지 않습니다. Alpine이나 NixOS에서, 또는 32비트 라이브러리가 없을 때 생깁니다.</translation>
    </message>
    <message>
        <source>Check the program with the file command and install the loader that it shows, or build in a container of a distribution that has glibc.</source>
        <translation>file 명령으로 프로그램을 확인해 표시되는 로더를 설치하거나, glibc가 있는 배포판의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>The compiler found headers from a different protobuf version than the one that generated the code.</source>
        <translation>컴파일러가 코드를 생성한 것과 다른 버전의 protobuf 헤더를 찾았습니다.</translation>
    </message>
    <message>
        <source>Take the other protobuf off the include path (libprotobuf-dev, /usr/local/include, a Conda environment, CPATH), and build again from scratch. Outside Bazel, use the protobuf that TensorFlow pins, and generate all .pb.h files with it; for the Makefile&apos;s examples, finish the Makefile build first.</source>
        <translation>다른 protobuf(libprotobuf-dev, /usr/local/include, Conda 환경, CPATH)를 include 경로에서 빼고 처음부터 다시 빌드하세요. Bazel 밖에서는 TensorFlow가 고정한 protobuf를 사용해 모든 .pb.h 파일을 생성하세요. Makefile의 예제는 Makefile 빌드를 먼저 끝내야 합니다.</translation>
    </message>
    <message>
        <source>The bundled ICU is compiled against the system&apos;s ICU headers, which are from a different version. The cross toolchains for ARM put /usr/include on the path.</source>
        <translation>내장 ICU가 버전이 다른 시스템의 ICU 헤더로 컴파일됩니다. ARM용 크로스 툴체인은 /usr/include를 경로에 넣습니다.</translation>
    </message>
    <message>
        <source>Deactivate Conda, unset CPATH and CPLUS_INCLUDE_PATH, drop -I flags of your own and TF_SYSTEM_LIBS, and build again from scratch. If the header is still found (it is in /usr/local/include, or belongs to pybind11 or OpenSSL), build in a container, or uninstall its development package or your own copy while you build.</source>
        <translation>Conda를 비활성화하고, CPATH와 CPLUS_INCLUDE_PATH를 해제하고, 직접 추가한 -I 플래그와 TF_SYSTEM_LIBS를 뺀 뒤 처음부터 다시 빌드하세요. 그래도 그 헤더가 쓰인다면(/usr/local/include에 있거나 pybind11 또는 OpenSSL의 헤더인 경우) 컨테이너에서 빌드하거나, 빌드하는 동안 그 개발 패키지나 직접 설치한 사본을 제거하세요.</translation>
    </message>
    <message>
        <source>Clang cannot find the standard library&apos;s headers. It takes them from the newest GCC installed, whose C++ part may not be installed.</source>
        <translation>Clang이 표준 라이브러리의 헤더를 찾지 못합니다. Clang은 설치된 가장 최신 GCC의 헤더를 쓰는데, 그 GCC의 C++ 부분이 설치되어 있지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>The build files do not give the compiler {header}. Usually this revision is broken, for example after an update of LLVM or another bundled library, or the option or target is not maintained in it.</source>
        <translation>빌드 파일이 컴파일러에 {header} 헤더를 제공하지 않습니다. 보통은 LLVM 등 내장 라이브러리가 업데이트된 뒤처럼 이 리비전에 문제가 있거나, 이 리비전에서 관리되지 않는 옵션 또는 타깃인 경우입니다.</translation>
    </message>
    <message>
        <source>Build a release tag or a later commit with the Bazel version that it requires, after bazel clean --expunge. If you changed the source, add the header&apos;s library to the rule&apos;s deps; if it belongs to a system library, install its development package.</source>
        <translation>bazel clean --expunge를 실행한 뒤 릴리스 태그나 이후 커밋을 그에 필요한 Bazel 버전으로 빌드하세요. 소스를 수정했다면 헤더의 라이브러리를 규칙의 deps에 추가하고, 시스템 라이브러리의 헤더라면 개발 패키지를 설치하세요.</translation>
    </message>
    <message>
        <source>SWIG is not the version that the release or its Python needs, or it cannot find its own library files.</source>
        <translation>SWIG가 릴리스나 그 Python에 필요한 버전이 아니거나, 자체 라이브러리 파일을 찾지 못합니다.</translation>
    </message>
    <message>
        <source>The step that generates the Python API could not import the new TensorFlow. Usually a Python package is missing or has the wrong version, or another TensorFlow is installed.</source>
        <translation>Python API를 생성하는 단계에서 새 TensorFlow를 임포트하지 못했습니다. 보통은 Python 패키지가 없거나 버전이 맞지 않거나, 다른 TensorFlow가 설치된 경우입니다.</translation>
    </message>
    <message>
        <source>A code generator that the build compiled fails to run. Bazel starts it with an empty environment, so it often cannot find the libraries of a compiler or CUDA outside /usr.</source>
        <translation>빌드가 컴파일한 코드 생성기가 실행되지 않습니다. Bazel이 빈 환경에서 시작하므로 /usr 밖에 있는 컴파일러나 CUDA의 라이브러리를 찾지 못하는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Bazel could not create the symbolic links to the package&apos;s files. Old versions refuse a file name with a space, as some Python packages have, and some file systems do not support links.</source>
        <translation>Bazel이 패키지 파일의 심볼릭 링크를 만들지 못했습니다. 오래된 버전은 일부 Python 패키지에 있는 것처럼 공백이 든 파일 이름을 거부하며, 링크를 지원하지 않는 파일 시스템도 있습니다.</translation>
    </message>
    <message>
        <source>Install a JDK from the same period as this Bazel and set JAVA_HOME, use the Bazel version that the release requires, and build with fewer jobs.</source>
        <translation>이 Bazel과 같은 시기의 JDK를 설치해 JAVA_HOME을 설정하고, 릴리스가 요구하는 Bazel 버전을 사용하고, 작업 수를 줄여 빌드하세요.</translation>
    </message>
    <message>
        <source>Link with another linker: install lld and add --linkopt=-fuse-ld=lld, or add --linkopt=-fuse-ld=bfd. To stay with gold, use newer binutils or a smaller N in --linkopt=-Wl,--stub-group-size=N, and make an optimised build.</source>
        <translation>다른 링커로 링크하세요. lld를 설치하고 --linkopt=-fuse-ld=lld를 추가하거나 --linkopt=-fuse-ld=bfd를 추가하면 됩니다. gold를 계속 쓰려면 더 최신 binutils를 사용하거나 --linkopt=-Wl,--stub-group-size=N의 N을 줄이고, 최적화 빌드를 하세요.</translation>
    </message>
    <message>
        <source>The library grew past what 32-bit relocations can address, which happens with full debug information or many GPU architectures.</source>
        <translation>라이브러리가 32비트 재배치로 다룰 수 있는 크기를 넘었습니다. 디버그 정보를 모두 넣거나 GPU 아키텍처가 많을 때 생깁니다.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) and add -g only for the files of interest with --per_file_copt, or list fewer compute capabilities.</source>
        <translation>최적화 빌드(-c opt)를 하고 필요한 파일에만 --per_file_copt로 -g를 추가하거나, Compute Capability를 줄이세요.</translation>
    </message>
    <message>
        <source>The linker crashed because of a bug in the linker itself.</source>
        <translation>링커가 자체 버그 때문에 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>Use another linker with --linkopt=-fuse-ld=bfd (or gold, or lld) and pass the same value to --host_linkopt, or install newer binutils. A fetched compiler includes its own binutils.</source>
        <translation>--linkopt=-fuse-ld=bfd(또는 gold, lld)로 다른 링커를 사용하고 --host_linkopt에도 같은 값을 전달하거나, 더 최신 binutils를 설치하세요. 가져온 컴파일러에는 자체 binutils가 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>Install binutils with gold, or lld for Clang (a fetched compiler includes its own linker), then run bazel clean --expunge and configure again. If the linker is outside /usr/bin, link ld and ld.gold into the compiler&apos;s folder, or set GCC_HOST_COMPILER_PREFIX to its folder for CUDA. If GCC rejects -fuse-ld=lld, use Clang or GCC 9 or later.</source>
        <translation>gold가 포함된 binutils를, Clang이라면 lld를 설치한 뒤(가져온 컴파일러에는 자체 링커가 포함되어 있습니다) bazel clean --expunge와 configure를 다시 실행하세요. 링커가 /usr/bin 밖에 있다면 컴파일러 폴더에 ld와 ld.gold의 링크를 만들거나, CUDA에서는 GCC_HOST_COMPILER_PREFIX를 링커의 폴더로 설정하세요. GCC가 -fuse-ld=lld를 거부하면 Clang이나 GCC 9 이상을 사용하세요.</translation>
    </message>
    <message>
        <source>Install current binutils, then run bazel clean --expunge and configure again. CUDA builds use the linker in /usr/bin even with a newer GCC: set GCC_HOST_COMPILER_PREFIX to the newer linker&apos;s folder, or in old releases change -B/usr/bin in third_party/gpus. A fetched compiler includes its own linker.</source>
        <translation>최신 binutils를 설치한 뒤 bazel clean --expunge와 configure를 다시 실행하세요. CUDA 빌드는 더 최신 GCC를 쓰더라도 /usr/bin의 링커를 사용하므로, GCC_HOST_COMPILER_PREFIX를 새 링커의 폴더로 설정하거나 오래된 릴리스에서는 third_party/gpus의 -B/usr/bin을 바꾸세요. 가져온 컴파일러에는 자체 링커가 포함되어 있습니다.</translation>
    </message>
    <message>
        <source>If you added the option or a -fuse-ld flag, remove it. Otherwise install current binutils with gold, or lld for Clang (a fetched compiler includes its own linker), then run bazel clean --expunge and configure again. For a linker outside /usr/bin in a CUDA build, set GCC_HOST_COMPILER_PREFIX to its folder.</source>
        <translation>그 옵션이나 -fuse-ld 플래그를 직접 추가했다면 제거하세요. 아니라면 gold가 포함된 최신 binutils를, Clang이라면 lld를 설치한 뒤(가져온 컴파일러에는 자체 링커가 포함되어 있습니다) bazel clean --expunge와 configure를 다시 실행하세요. CUDA 빌드에서 링커가 /usr/bin 밖에 있다면 GCC_HOST_COMPILER_PREFIX를 그 폴더로 설정하세요.</translation>
    </message>
    <message>
        <source>lld 17 and later reject a version script that lists a missing symbol, and this release&apos;s version scripts list such symbols.</source>
        <translation>lld 17 이상은 없는 심볼이 나열된 버전 스크립트를 거부하는데, 이 릴리스의 버전 스크립트에 그런 심볼이 있습니다.</translation>
    </message>
    <message>
        <source>Add --linkopt=-Wl,--undefined-version and pass the same value to --host_linkopt, or use Clang and lld 16.</source>
        <translation>--linkopt=-Wl,--undefined-version을 추가하고 --host_linkopt에도 같은 값을 전달하거나, Clang과 lld 16을 사용하세요.</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires. Or write $(location LABEL) in place of the .lds label in linkopts, in tensorflow.bzl or the BUILD file that the error names.</source>
        <translation>릴리스가 요구하는 Bazel 버전을 사용하세요. 또는 tensorflow.bzl이나 오류에 나온 BUILD 파일의 linkopts에서 .lds 레이블 대신 $(location LABEL)을 쓰세요.</translation>
    </message>
    <message>
        <source>GCC lacks its linker plugin, liblto_plugin.so, or the linker cannot load it. Usually the toolchain was copied or unpacked without its links, for example on a shared or Windows disk.</source>
        <translation>GCC에 링커 플러그인 liblto_plugin.so가 없거나 링커가 이를 로드하지 못합니다. 보통은 공유 디스크나 Windows 디스크 등에서 툴체인을 링크 없이 복사하거나 압축을 푼 경우입니다.</translation>
    </message>
    <message>
        <source>Link-time optimisation fails: the linker or archiver lacks this compiler&apos;s plugin, or the code does not work with it.</source>
        <translation>링크 시 최적화가 실패합니다. 링커나 아카이버에 이 컴파일러의 플러그인이 없거나, 코드가 이 최적화와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Remove -flto from the flags, including any that the distribution&apos;s packaging adds, and build from scratch.</source>
        <translation>배포판의 패키징이 추가하는 것까지 포함해 플래그에서 -flto를 제거하고 처음부터 빌드하세요.</translation>
    </message>
    <message>
        <source>Several linker flags were given as one, so the linker treats them all as the name of one library.</source>
        <translation>여러 링커 플래그가 하나로 전달되어 링커가 전체를 라이브러리 하나의 이름으로 취급합니다.</translation>
    </message>
    <message>
        <source>Conda&apos;s linker is used with the system&apos;s compiler or libraries, and does not find those libraries.</source>
        <translation>Conda의 링커가 시스템의 컴파일러나 라이브러리와 함께 쓰이고 있는데, 그 라이브러리를 찾지 못합니다.</translation>
    </message>
    <message>
        <source>The link lacks the compiler&apos;s own start files or runtime library, or uses those of another compiler.</source>
        <translation>링크에 컴파일러의 시작 파일이나 런타임 라이브러리가 빠져 있거나, 다른 컴파일러의 것이 쓰입니다.</translation>
    </message>
    <message>
        <source>The compiler calls a helper function that is missing or hidden in libgcc. Either libgcc is older than the compiler, or it is not linked.</source>
        <translation>컴파일러가 libgcc에 없거나 숨겨진 보조 함수를 호출합니다. libgcc가 컴파일러보다 오래되었거나 링크되지 않았습니다.</translation>
    </message>
    <message>
        <source>Install its development package. If it is installed, add its folder with --linkopt=-L and --host_linkopt=-L, and check that the folder has a file or link for the library whose name ends in .so, with no version.</source>
        <translation>개발 패키지를 설치하세요. 이미 설치되어 있다면 --linkopt=-L과 --host_linkopt=-L로 그 폴더를 추가하고, 폴더에 이름이 버전 없이 .so로 끝나는 라이브러리 파일이나 링크가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>The source declares a static constexpr member and never defines it. Before C++17 that links only in an optimised build, so it breaks debug builds.</source>
        <translation>소스가 static constexpr 멤버를 선언만 하고 정의하지 않습니다. C++17 이전에는 최적화 빌드에서만 링크되므로 디버그 빌드가 실패합니다.</translation>
    </message>
    <message>
        <source>Use an official Bazel binary, or build Bazel again with BAZEL_LINKOPTS=-static-libstdc++:-static-libgcc and BAZEL_LINKLIBS=-l%:libstdc++.a:-lm. Passing the newer GCC&apos;s lib64 with --action_env=LD_LIBRARY_PATH fixes only some steps.</source>
        <translation>공식 Bazel 바이너리를 사용하거나, BAZEL_LINKOPTS=-static-libstdc++:-static-libgcc와 BAZEL_LINKLIBS=-l%:libstdc++.a:-lm으로 Bazel을 다시 빌드하세요. 더 최신 GCC의 lib64를 --action_env=LD_LIBRARY_PATH로 전달하면 일부 단계만 해결됩니다.</translation>
    </message>
    <message>
        <source>Conda&apos;s libstdc++ is loaded, and is older than the libstdc++ of the compiler that built the failing file.</source>
        <translation>Conda의 libstdc++가 로드되는데, 실패한 파일을 빌드한 컴파일러의 libstdc++보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Build it on this system, or on one whose glibc is no newer. If it is a tool or library that the build downloaded, such as Clang, use an installed one, or build in a container of a newer system.</source>
        <translation>이 시스템이나 glibc가 이보다 최신이 아닌 시스템에서 빌드하세요. Clang처럼 빌드가 다운로드한 도구나 라이브러리라면 설치된 것을 사용하거나 더 최신 시스템의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>The link uses an older glibc than one of its files was built for, for example when Conda&apos;s compiler or a cross compiler is used with the system&apos;s libraries or headers.</source>
        <translation>링크에 쓰는 glibc가 링크할 파일 중 하나를 빌드할 때 기준으로 삼은 것보다 오래되었습니다. Conda의 컴파일러나 크로스 컴파일러를 시스템의 라이브러리 또는 헤더와 함께 쓸 때 등에 생깁니다.</translation>
    </message>
    <message>
        <source>Take the compiler, linker and libraries from one place (deactivate Conda, or use only Conda&apos;s), and run bazel clean --expunge. If a prebuilt library is the cause, build it again with this toolchain, or link with a newer one.</source>
        <translation>컴파일러, 링커, 라이브러리를 한곳의 것으로 통일하고(Conda를 비활성화하거나 Conda의 것만 사용) bazel clean --expunge를 실행하세요. 미리 빌드된 라이브러리가 원인이라면 이 툴체인으로 다시 빌드하거나 더 최신 툴체인으로 링크하세요.</translation>
    </message>
    <message>
        <source>libcuda.so.1 cannot be found. It comes with the NVIDIA driver, not with CUDA, so it is missing during docker build and on machines without a GPU.</source>
        <translation>libcuda.so.1을 찾을 수 없습니다. CUDA가 아니라 NVIDIA 드라이버에 포함된 파일이므로 docker build 중이거나 GPU가 없는 컴퓨터에는 없습니다.</translation>
    </message>
    <message>
        <source>Build without --config=monolithic (remove it from any script that adds it, such as build_aar.sh), or use another release.</source>
        <translation>--config=monolithic 없이 빌드하거나(build_aar.sh처럼 이를 추가하는 스크립트에서도 제거) 다른 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>Check that it is there, and examine it with the file command. If it is missing, build a release tag with the Bazel version that it requires and package again. For your own program, add its folder to LD_LIBRARY_PATH.</source>
        <translation>파일이 있는지 확인하고 file 명령으로 살펴보세요. 없다면 릴리스 태그를 그 태그가 요구하는 Bazel 버전으로 빌드하고 다시 패키징하세요. 직접 만든 프로그램이라면 그 파일의 폴더를 LD_LIBRARY_PATH에 추가하세요.</translation>
    </message>
    <message>
        <source>Clear that flag with patchelf --clear-execstack or execstack -c on the library in this line, or build it with --linkopt=-Wl,-z,noexecstack.</source>
        <translation>이 줄에 나온 라이브러리에 patchelf --clear-execstack이나 execstack -c를 실행해 그 플래그를 지우거나, --linkopt=-Wl,-z,noexecstack으로 빌드하세요.</translation>
    </message>
    <message>
        <source>Two copies of LLVM are in one program: either TensorFlow&apos;s copy is loaded twice, or it is loaded together with that of the system, ROCm or another package.</source>
        <translation>한 프로그램에 LLVM이 두 개 들어 있습니다. TensorFlow의 LLVM이 두 번 로드되었거나, 시스템, ROCm 또는 다른 패키지의 LLVM과 함께 로드되었습니다.</translation>
    </message>
    <message>
        <source>If a tool of the build fails, take other LLVM libraries off the linker flags and LD_LIBRARY_PATH, and build from scratch, or use a newer release. If an import fails, do not load the other package in the same process.</source>
        <translation>빌드의 도구가 실패한다면 링커 플래그와 LD_LIBRARY_PATH에서 다른 LLVM 라이브러리를 빼고 처음부터 빌드하거나 더 최신 릴리스를 사용하세요. 임포트가 실패한다면 그 패키지를 같은 프로세스에서 로드하지 마세요.</translation>
    </message>
    <message>
        <source>The compiler&apos;s own libstdc++ is not linked. Either gcc or clang is linking without -lstdc++, or it uses the system&apos;s older library, which happens with a devtoolset GCC.</source>
        <translation>컴파일러의 자체 libstdc++가 링크되지 않았습니다. gcc나 clang이 -lstdc++ 없이 링크하고 있거나, devtoolset GCC에서처럼 시스템의 더 오래된 라이브러리를 사용합니다.</translation>
    </message>
    <message>
        <source>Set CC to gcc or clang, not g++ or clang++, and BAZEL_LINKLIBS=-l%:libstdc++.a (or add --linkopt=-lstdc++ and --host_linkopt=-lstdc++), then build from scratch with one compiler. Link your own program with that g++.</source>
        <translation>CC를 g++나 clang++가 아닌 gcc 또는 clang으로 설정하고 BAZEL_LINKLIBS=-l%:libstdc++.a를 설정한 뒤(또는 --linkopt=-lstdc++와 --host_linkopt=-lstdc++ 추가), 컴파일러 하나로 처음부터 빌드하세요. 직접 만든 프로그램은 그 g++로 링크하세요.</translation>
    </message>
    <message>
        <source>Remove -stdlib=libc++ and --config=libc++, and build from scratch. To keep libc++, give -stdlib=libc++ to every compile and link, the host&apos;s too, and link -lc++.</source>
        <translation>-stdlib=libc++와 --config=libc++를 제거하고 처음부터 빌드하세요. libc++를 계속 쓰려면 호스트용을 포함한 모든 컴파일과 링크에 -stdlib=libc++를 지정하고 -lc++를 링크하세요.</translation>
    </message>
    <message>
        <source>Code that calls Python is linked without Python&apos;s library. Either a program depends on a Python module, or a linker flag forbids unresolved symbols.</source>
        <translation>Python을 호출하는 코드가 Python 라이브러리 없이 링크됩니다. 프로그램이 Python 모듈에 의존하거나, 링커 플래그가 정의되지 않은 심볼을 금지합니다.</translation>
    </message>
    <message>
        <source>The system library lib{name} is not linked, or comes before the code that needs it in the link command.</source>
        <translation>시스템의 lib{name} 라이브러리가 링크되지 않았거나, 링크 명령에서 이를 필요로 하는 코드보다 앞에 있습니다.</translation>
    </message>
    <message>
        <source>Build from scratch with GCC 7.5 or later, if your CUDA version supports it.</source>
        <translation>CUDA 버전이 지원한다면 GCC 7.5 이상으로 처음부터 빌드하세요.</translation>
    </message>
    <message>
        <source>Move the installed libtensorflow* files away (ldd on the tool shows which one it loads), or take their folder off LD_LIBRARY_PATH. Then run sudo ldconfig, ./configure and the build again. If it loads the build&apos;s own copy, this revision is broken: use another release.</source>
        <translation>설치된 libtensorflow* 파일을 다른 곳으로 옮기거나(도구에 ldd를 실행하면 어느 파일을 로드하는지 알 수 있습니다) 그 폴더를 LD_LIBRARY_PATH에서 빼세요. 그런 다음 sudo ldconfig, ./configure, 빌드를 다시 실행하세요. 빌드가 만든 파일을 로드하고 있다면 이 리비전의 문제이므로 다른 릴리스를 사용하세요.</translation>
    </message>
    <message>
        <source>The source has a bug: other files need the template CSRSparseMatrixTranspose, but it is never instantiated for them. GCC 12, and others with -O3, leave no copy to link.</source>
        <translation>소스의 버그입니다. 다른 파일에 CSRSparseMatrixTranspose 템플릿이 필요한데 그 파일용으로 인스턴스화되지 않습니다. GCC 12와, -O3을 쓴 다른 컴파일러는 링크할 사본을 남기지 않습니다.</translation>
    </message>
    <message>
        <source>The code was compiled with the system&apos;s ICU headers and linked with TensorFlow&apos;s own ICU, which is a different version. It happens most when CUDA or cuDNN is installed in /usr.</source>
        <translation>코드가 시스템의 ICU 헤더로 컴파일된 뒤 버전이 다른 TensorFlow의 자체 ICU와 링크되었습니다. CUDA나 cuDNN이 /usr에 설치되어 있을 때 가장 자주 생깁니다.</translation>
    </message>
    <message>
        <source>Remove the system&apos;s ICU headers (libicu-dev) while you build, or use a CUDA and cuDNN in a folder of their own, then build from scratch. Or use the system&apos;s ICU throughout, with TF_SYSTEM_LIBS=icu.</source>
        <translation>빌드하는 동안 시스템의 ICU 헤더(libicu-dev)를 제거하거나 별도 폴더에 있는 CUDA와 cuDNN을 사용한 뒤 처음부터 빌드하세요. 또는 TF_SYSTEM_LIBS=icu로 시스템의 ICU만 사용하세요.</translation>
    </message>
    <message>
        <source>Clang 18 and later name some Abseil functions differently from GCC, nvcc and older Clang, and this link mixes code from both groups of compilers.</source>
        <translation>Clang 18 이상은 일부 Abseil 함수의 이름을 GCC, nvcc, 이전 Clang과 다르게 붙이는데, 이 링크에는 양쪽 컴파일러의 코드가 섞여 있습니다.</translation>
    </message>
    <message>
        <source>Build from scratch with the release&apos;s tested Clang, with no other LLVM or TensorFlow on the library path. Or leave those kernels out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=false.</source>
        <translation>라이브러리 경로에 다른 LLVM이나 TensorFlow가 없는 상태에서, 릴리스 테스트에 쓰인 Clang으로 처음부터 빌드하세요. 또는 --//tensorflow/core/kernels/mlir_generated:enable_gpu=false로 해당 커널을 제외하세요.</translation>
    </message>
    <message>
        <source>Some of TensorFlow&apos;s own code was left out of libtensorflow_framework. Usually Bazel is newer than the release expects: from Bazel 1 on, libraries are no longer linked with --whole-archive.</source>
        <translation>TensorFlow 코드의 일부가 libtensorflow_framework에서 빠졌습니다. 보통은 Bazel이 릴리스가 예상하는 것보다 최신인 경우입니다. Bazel 1부터는 라이브러리를 --whole-archive로 링크하지 않습니다.</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires (see .bazelversion). Or add --noincompatible_remove_legacy_whole_archive, and from Bazel 6.1 also add --features=-force_no_whole_archive and --host_features=-force_no_whole_archive. If Bazel is the right one, this revision is broken: use a release tag.</source>
        <translation>릴리스가 요구하는 Bazel 버전을 사용하세요(.bazelversion 참고). 또는 --noincompatible_remove_legacy_whole_archive를 추가하고, Bazel 6.1부터는 --features=-force_no_whole_archive와 --host_features=-force_no_whole_archive도 추가하세요. Bazel 버전이 맞다면 이 리비전의 문제이므로 릴리스 태그를 사용하세요.</translation>
    </message>
    <message>
        <source>The link command does not include libtensorflow_framework, or lists it before the code that needs it. The GPU toolchains of releases around 2.1 order the link wrongly with Bazel 0.27 and later.</source>
        <translation>링크 명령에 libtensorflow_framework가 없거나, 이를 필요로 하는 코드보다 앞에 있습니다. 2.1 전후 릴리스의 GPU 툴체인은 Bazel 0.27 이상에서 링크 순서를 잘못 정합니다.</translation>
    </message>
    <message>
        <source>Parts of the link use the old C++ string ABI and parts the new: they come from different compilers (GCC 4 together with GCC 5 or later, possibly as nvcc&apos;s host compiler), or differ in _GLIBCXX_USE_CXX11_ABI.</source>
        <translation>링크할 코드 중 일부는 이전 C++ 문자열 ABI를, 일부는 새 ABI를 사용합니다. 서로 다른 컴파일러로 만들었거나(GCC 4와 GCC 5 이상을 함께 쓴 경우로, nvcc의 호스트 컴파일러일 수도 있습니다) _GLIBCXX_USE_CXX11_ABI 값이 다릅니다.</translation>
    </message>
    <message>
        <source>Update to a newer revision or a release tag, and build from scratch with -c opt and its tested compiler. Or instantiate the template for that type in the kernel&apos;s source; for an op of your own, compile and link its .cu.cc file with GOOGLE_CUDA=1.</source>
        <translation>더 최신 리비전이나 릴리스 태그로 업데이트하고, 테스트된 컴파일러와 -c opt로 처음부터 빌드하세요. 또는 커널의 소스에서 그 타입으로 템플릿을 인스턴스화하세요. 직접 만든 연산이라면 .cu.cc 파일을 GOOGLE_CUDA=1로 컴파일하고 링크하세요.</translation>
    </message>
    <message>
        <source>Build from scratch with the bundled boringssl, curl and gRPC (not TF_SYSTEM_LIBS), and keep OpenSSL&apos;s headers in Conda or /usr/local off the include path. On a processor other than x86 or ARM, use the system&apos;s OpenSSL throughout (TF_SYSTEM_LIBS=boringssl).</source>
        <translation>TF_SYSTEM_LIBS 대신 내장 boringssl, curl, gRPC로 처음부터 빌드하고, Conda나 /usr/local의 OpenSSL 헤더는 include 경로에서 빼세요. x86이나 ARM이 아닌 프로세서에서는 시스템의 OpenSSL만 사용하세요(TF_SYSTEM_LIBS=boringssl).</translation>
    </message>
    <message>
        <source>The same TensorFlow source is linked twice, through two targets that both contain it. That is a mistake in this revision, or in a dependency that was added by hand.</source>
        <translation>같은 TensorFlow 소스가 이를 포함한 두 타깃을 통해 두 번 링크됩니다. 이 리비전이나 직접 추가한 의존성의 오류입니다.</translation>
    </message>
    <message>
        <source>Update to a newer revision or a release tag and build from scratch. If you edited the target&apos;s deps, keep only one of the two libraries that these lines name. As a stopgap, add --linkopt=-Wl,--allow-multiple-definition.</source>
        <translation>더 최신 리비전이나 릴리스 태그로 업데이트하고 처음부터 빌드하세요. 타깃의 deps를 수정했다면 이 줄들에 나온 두 라이브러리 중 하나만 남기세요. 임시로는 --linkopt=-Wl,--allow-multiple-definition을 추가하면 됩니다.</translation>
    </message>
    <message>
        <source>A symbol of protobuf or Abseil is missing: headers and library differ in version, C++ standard or ABI, or the library is not linked.</source>
        <translation>protobuf나 Abseil의 심볼이 없습니다. 헤더와 라이브러리의 버전, C++ 표준 또는 ABI가 다르거나 라이브러리가 링크되지 않았습니다.</translation>
    </message>
    <message>
        <source>Build a release tag from scratch with the Bazel version that it requires, without other copies (TF_SYSTEM_LIBS, /usr/local, Conda). For your own program, link libtensorflow_framework and the bundled version, with the same -std and _GLIBCXX_USE_CXX11_ABI.</source>
        <translation>다른 사본(TF_SYSTEM_LIBS, /usr/local, Conda) 없이 릴리스 태그를 그 태그가 요구하는 Bazel 버전으로 처음부터 빌드하세요. 직접 만든 프로그램이라면 -std와 _GLIBCXX_USE_CXX11_ABI를 똑같이 맞추고 libtensorflow_framework와 내장 버전을 링크하세요.</translation>
    </message>
    <message>
        <source>The link lacks a part of TensorFlow. Usually this revision&apos;s build files leave it out, which happens with tools, tests and unusual options.</source>
        <translation>링크에 TensorFlow의 일부가 빠져 있습니다. 보통은 이 리비전의 빌드 파일에서 빠진 것으로, 도구, 테스트, 흔치 않은 옵션에서 생깁니다.</translation>
    </message>
    <message>
        <source>Use a newer revision or a release tag, with its required Bazel version and tested compiler, or add the library that defines the symbol to the target&apos;s deps. For a program of your own, use tf_cc_binary in place of cc_binary, or build with --config=monolithic.</source>
        <translation>더 최신 리비전이나 릴리스 태그를 그에 필요한 Bazel 버전 및 테스트된 컴파일러와 함께 사용하거나, 심볼을 정의하는 라이브러리를 타깃의 deps에 추가하세요. 직접 만든 프로그램이라면 cc_binary 대신 tf_cc_binary를 쓰거나 --config=monolithic으로 빌드하세요.</translation>
    </message>
    <message>
        <source>The code uses a symbol that nothing in this library defines. That is a bug in this revision, which often shows only without optimisation. The linker&apos;s advice to use -fPIC is misleading.</source>
        <translation>코드가 이 라이브러리 어디에도 정의되지 않은 심볼을 사용합니다. 이 리비전의 버그이며 최적화를 껐을 때만 드러나는 경우가 많습니다. -fPIC를 쓰라는 링커의 안내는 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Remove other TensorFlow copies (pip, /usr/local/lib, LD_LIBRARY_PATH). Build a release tag from scratch, optimised, with its tested Bazel and compiler and one _GLIBCXX_USE_CXX11_ABI value. If the symbol names an optional part, such as XLA, turn that off. Rebuild add-ons against the result.</source>
        <translation>다른 TensorFlow 사본(pip, /usr/local/lib, LD_LIBRARY_PATH)을 제거하세요. 테스트된 Bazel과 컴파일러를 쓰고 _GLIBCXX_USE_CXX11_ABI 값을 하나로 맞춰, 릴리스 태그를 처음부터 최적화 빌드하세요. XLA 같은 선택 기능의 심볼이라면 그 기능을 끄세요. 애드온은 그 결과물에 맞춰 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Build a release tag from scratch, optimised, with its tested Bazel and compiler, and without system libraries (TF_SYSTEM_LIBS), copies in /usr/local or ABI flags of your own. For your own program, link libtensorflow_cc and libtensorflow_framework, with the same ABI.</source>
        <translation>시스템 라이브러리(TF_SYSTEM_LIBS), /usr/local의 사본, 직접 추가한 ABI 플래그 없이 테스트된 Bazel과 컴파일러로 릴리스 태그를 처음부터 최적화 빌드하세요. 직접 만든 프로그램이라면 같은 ABI로 libtensorflow_cc와 libtensorflow_framework를 링크하세요.</translation>
    </message>
    <message>
        <source>Two objects in one link define the same symbol. Often a library is in the build twice, under two names or together with the system&apos;s copy.</source>
        <translation>함께 링크되는 두 오브젝트가 같은 심볼을 정의합니다. 라이브러리가 두 이름으로, 또는 시스템의 사본과 함께 빌드에 두 번 들어간 경우가 많습니다.</translation>
    </message>
    <message>
        <source>The NVIDIA kernel module and its libraries have different versions, for example after a driver update.</source>
        <translation>NVIDIA 커널 모듈과 라이브러리의 버전이 다릅니다. 드라이버를 업데이트한 뒤 등에 생깁니다.</translation>
    </message>
    <message>
        <source>Restart the machine. If the error persists, install the driver again.</source>
        <translation>컴퓨터를 다시 시작하세요. 오류가 계속되면 드라이버를 다시 설치하세요.</translation>
    </message>
    <message>
        <source>The cuDNN that is loaded at run time is not the version that the build used.</source>
        <translation>실행 시 로드되는 cuDNN이 빌드에 쓴 버전과 다릅니다.</translation>
    </message>
    <message>
        <source>cuBLAS could not start: it is from a different CUDA version than the build used (such as cuBLAS from 10.2 with CUDA 10.1), or the GPU has no free memory.</source>
        <translation>cuBLAS를 시작하지 못했습니다. 빌드에 쓴 것과 다른 CUDA 버전의 cuBLAS이거나(예: CUDA 10.1에 10.2의 cuBLAS) GPU에 여유 메모리가 없습니다.</translation>
    </message>
    <message>
        <source>Install the libcublas of the build&apos;s CUDA version and hold that package at that version. Check free memory with nvidia-smi.</source>
        <translation>빌드에 쓴 CUDA 버전의 libcublas를 설치하고 패키지를 그 버전에 고정하세요. 여유 메모리는 nvidia-smi로 확인하세요.</translation>
    </message>
    <message>
        <source>This file should be a symbolic link, and holds only the path of its target: the source was cloned or unpacked without links, which happens on Windows.</source>
        <translation>이 파일은 심볼릭 링크여야 하는데 가리킬 경로만 들어 있습니다. 소스를 링크 없이 클론했거나 압축을 푼 것으로, Windows에서 생깁니다.</translation>
    </message>
    <message>
        <source>Update to a newer commit or a release tag, or add the dependency to the rule; --spawn_strategy=standalone may work around it. For a file of google/protobuf, take protobuf out of TF_SYSTEM_LIBS, or name its include folder with --define=PROTOBUF_INCLUDE_PATH=FOLDER.</source>
        <translation>더 최신 커밋이나 릴리스 태그로 업데이트하거나 규칙에 의존성을 추가하세요. --spawn_strategy=standalone으로 우회할 수도 있습니다. google/protobuf의 파일이라면 TF_SYSTEM_LIBS에서 protobuf를 빼거나 --define=PROTOBUF_INCLUDE_PATH=FOLDER로 include 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>A code generator (protoc, flatc or TableGen) rejects its input: it is not the version that the source needs, or this revision is broken.</source>
        <translation>코드 생성기(protoc, flatc 또는 TableGen)가 입력을 거부합니다. 소스에 필요한 버전이 아니거나 이 리비전에 문제가 있습니다.</translation>
    </message>
    <message>
        <source>Build a release tag from scratch with the Bazel version that it requires, and the generator that it bundles, not the system&apos;s (TF_SYSTEM_LIBS, PATH).</source>
        <translation>릴리스 태그를 그 태그가 요구하는 Bazel 버전으로 처음부터 빌드하고, 시스템의 생성기(TF_SYSTEM_LIBS, PATH) 대신 내장 생성기를 사용하세요.</translation>
    </message>
    <message>
        <source>The code uses a name that nothing declares. An edit or this revision has a mistake, or a library or the compiler is not the version that the code expects.</source>
        <translation>코드가 어디에도 선언되지 않은 이름을 사용합니다. 수정한 내용이나 이 리비전에 오류가 있거나, 라이브러리 또는 컴파일러가 코드에 필요한 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>If you edited the source, check that edit first. Otherwise drop flags of your own, check out a release tag (for example v2.4.1, not the branch r2.4), and run bazel clean --expunge. If a tag fails too, use its bundled libraries and name its tested compiler in CC. A test or an optional part, such as XLA or MKL, can be left out instead.</source>
        <translation>소스를 수정했다면 그 부분부터 확인하세요. 아니라면 직접 추가한 플래그를 빼고 릴리스 태그(예: r2.4 브랜치가 아닌 v2.4.1)를 체크아웃한 뒤 bazel clean --expunge를 실행하세요. 태그도 실패하면 내장 라이브러리를 사용하고 CC에 테스트된 컴파일러를 지정하세요. 테스트나 XLA, MKL 같은 선택 기능이라면 대신 제외해도 됩니다.</translation>
    </message>
    <message>
        <source>The compiler rejects a call, a type or a declaration. An edit or this revision has a mistake, which may show only with this compiler or these options; or a library is not the version that the code expects.</source>
        <translation>컴파일러가 호출, 타입 또는 선언을 거부합니다. 수정한 내용이나 이 리비전에 오류가 있거나(이 컴파일러나 옵션에서만 드러날 수 있습니다), 라이브러리가 코드에 필요한 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>Update to a newer commit or a release tag, and build it from scratch with its tested compiler, without flags of your own, MKL or system libraries, in a new Python environment. If the target is only a test, leave it out.</source>
        <translation>더 최신 커밋이나 릴리스 태그로 업데이트하고, 새 Python 환경에서 직접 추가한 플래그, MKL, 시스템 라이브러리 없이 테스트된 컴파일러로 처음부터 빌드하세요. 테스트용 타깃일 뿐이라면 제외하세요.</translation>
    </message>
    <message>
        <source>A Python script of the build failed: Python or a package is not the version that it expects, or this revision is broken.</source>
        <translation>빌드의 Python 스크립트가 실패했습니다. Python이나 패키지가 필요한 버전이 아니거나 이 리비전에 문제가 있습니다.</translation>
    </message>
    <message>
        <source>In a new virtual environment, import TensorFlow before any other package. If it still crashes, build with the release&apos;s tested compiler and no flags of your own.</source>
        <translation>새 가상 환경에서 다른 패키지보다 먼저 TensorFlow를 임포트하세요. 그래도 비정상 종료되면 직접 추가한 플래그 없이 릴리스 테스트에 쓰인 컴파일러로 빌드하세요.</translation>
    </message>
    <message>
        <source>TensorFlow fails as it is imported: Python or a package is not the version that it expects, or two installations are mixed.</source>
        <translation>TensorFlow가 임포트 중에 실패합니다. Python이나 패키지가 필요한 버전이 아니거나 두 설치본이 섞여 있습니다.</translation>
    </message>
    <message>
        <source>A GPU kernel was not built; the compiler&apos;s own message comes before this line. Usually memory ran out, or CUDA or ROCm, the host compiler or glibc is not a version that the release was tested with.</source>
        <translation>GPU 커널이 빌드되지 않았습니다. 컴파일러의 메시지는 이 줄 앞에 있습니다. 보통은 메모리가 부족했거나, CUDA 또는 ROCm, 호스트 컴파일러, glibc가 릴리스 테스트에 쓰인 버전이 아닌 경우입니다.</translation>
    </message>
    <message>
        <source>Build again with --verbose_failures and fewer jobs, and add swap on a small machine such as a Jetson. If the same file fails, build a release tag with the latest update of its tested toolkit, and with its tested compiler.</source>
        <translation>작업 수를 줄이고 --verbose_failures로 다시 빌드하세요. Jetson 같은 소형 컴퓨터에서는 스왑도 추가하세요. 같은 파일이 실패하면 테스트된 툴킷의 최신 업데이트와 테스트된 컴파일러로 릴리스 태그를 빌드하세요.</translation>
    </message>
    <message>
        <source>The linker rejects its input: files are left over from another compiler, or the linker does not work with this compiler.</source>
        <translation>링커가 입력을 거부합니다. 다른 컴파일러로 만든 파일이 남아 있거나 링커가 이 컴파일러와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Bazel rejects the source&apos;s build files: they are for another Bazel version, were edited, or are from a broken revision.</source>
        <translation>Bazel이 소스의 빌드 파일을 거부합니다. 다른 Bazel 버전용이거나, 수정되었거나, 문제가 있는 리비전의 파일입니다.</translation>
    </message>
    <message>
        <source>Fix or undo any edit. Otherwise build a release tag with the Bazel version that it requires, after bazel clean --expunge.</source>
        <translation>수정한 내용이 있으면 고치거나 되돌리세요. 없다면 bazel clean --expunge를 실행한 뒤 릴리스 태그를 그 태그가 요구하는 Bazel 버전으로 빌드하세요.</translation>
    </message>
    <message>
        <source>Raise that limit (with ulimit, or in the container&apos;s settings), and start this program again from the same shell.</source>
        <translation>ulimit이나 컨테이너 설정에서 그 한도를 높이고, 같은 셸에서 이 프로그램을 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Build on a healthy local Linux disk, in a short path with only ASCII letters and no spaces. You can choose the builds folder in Settings.</source>
        <translation>정상인 로컬 Linux 디스크에서, 공백 없이 ASCII 문자만 있는 짧은 경로로 빌드하세요. “빌드 저장 폴더”는 “설정”에서 선택할 수 있습니다.</translation>
    </message>
    <message>
        <source>Build on a healthy local Linux disk, in a short path with only ASCII letters and no spaces: build PLAN --folder DIR.</source>
        <translation>정상인 로컬 Linux 디스크에서, 공백 없이 ASCII 문자만 있는 짧은 경로로 빌드하세요: build PLAN --folder DIR.</translation>
    </message>
    <message>
        <source>Press “Clean rebuild”, in case files from an earlier attempt are causing the error.</source>
        <translation>이전 시도에서 남은 파일이 원인일 수 있으므로 “처음부터 다시 빌드”를 누르세요.</translation>
    </message>
    <message>
        <source>Run build DIR --clean, in case files from an earlier attempt are causing the error.</source>
        <translation>이전 시도에서 남은 파일이 원인일 수 있으므로 build DIR --clean을 실행하세요.</translation>
    </message>
    <message>
        <source>Install the system package that provides the file or program in the error message, and try again.</source>
        <translation>오류 메시지에 나온 파일이나 프로그램을 제공하는 시스템 패키지를 설치하고 다시 시도하세요.</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel needs and set JAVA_HOME, or choose a Bazel that includes a JDK.</source>
        <translation>이 Bazel에 필요한 JDK를 설치하고 JAVA_HOME을 설정하거나, JDK가 포함된 Bazel을 선택하세요.</translation>
    </message>
    <message>
        <source>Install the result into a new environment that you have permission to write to.</source>
        <translation>쓰기 권한이 있는 새 환경에 결과물을 설치하세요.</translation>
    </message>
    <message>
        <source>Choose Python 3.10, for which pip installs a NumPy older than 2.4, or set this CPU as the target.</source>
        <translation>pip가 2.4 미만의 NumPy를 설치하는 Python 3.10을 선택하거나, 이 CPU를 대상으로 지정하세요.</translation>
    </message>
    <message>
        <source>Build from the official release archive, in case this copy of the source is faulty.</source>
        <translation>이 소스 사본에 문제가 있을 수 있으므로 공식 릴리스 아카이브에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Check the repository&apos;s address and the name of the tag or branch: TensorFlow&apos;s tags look like v2.14.1, and its branches like r2.14.</source>
        <translation>저장소 주소와 태그 또는 브랜치 이름을 확인하세요. TensorFlow의 태그는 v2.14.1, 브랜치는 r2.14 같은 형식입니다.</translation>
    </message>
    <message>
        <source>Correct your edit or patch, or take it out, and try again. Only the files that it affects are compiled again.</source>
        <translation>수정한 내용이나 패치를 고치거나 빼고 다시 시도하세요. 영향을 받는 파일만 다시 컴파일됩니다.</translation>
    </message>
    <message>
        <source>Choose a complete CUDA toolkit that is installed in its own folder, in a version that this release supports.</source>
        <translation>이 릴리스가 지원하는 버전이면서 별도 폴더에 온전히 설치된 CUDA 툴킷을 선택하세요.</translation>
    </message>
    <message>
        <source>Keep only one cuDNN installed, with all its headers and in a version that this release supports, and choose that one.</source>
        <translation>이 릴리스가 지원하는 버전의 cuDNN 하나만 모든 헤더와 함께 설치해 두고 그것을 선택하세요.</translation>
    </message>
    <message>
        <source>GPU code can be compiled either with Clang alone, or with nvcc and GCC. Try the way that you are not using now.</source>
        <translation>GPU 코드는 Clang만으로 컴파일하거나 nvcc와 GCC로 컴파일할 수 있습니다. 지금 쓰지 않는 방식을 시도해 보세요.</translation>
    </message>
    <message>
        <source>Choose the real folder (not a link) of a complete ROCm installation that this release supports, or turn ROCm off.</source>
        <translation>이 릴리스가 지원하는 ROCm이 온전히 설치된 실제 폴더(링크가 아닌 것)를 선택하거나 ROCm을 끄세요.</translation>
    </message>
    <message>
        <source>The folder contains files from an earlier run, but this step expects a fresh folder.</source>
        <translation>폴더에 이전 실행의 파일이 남아 있는데, 이 단계에는 새 폴더가 필요합니다.</translation>
    </message>
    <message>
        <source>Bazel skipped a word of the command that it read as a target name, because there is no such target. Often it is an option pasted with a long dash in place of two hyphens.</source>
        <translation>Bazel이 명령의 한 단어를 타깃 이름으로 읽었다가 그런 타깃이 없어 건너뛰었습니다. 하이픈 두 개 대신 긴 대시가 들어간 옵션을 붙여 넣은 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Look for the word that follows “Skipping” near the top of the log, type the command again by hand, and build again.</source>
        <translation>로그 앞부분에서 “Skipping” 뒤에 나오는 단어를 찾아보고, 명령을 직접 다시 입력해 빌드하세요.</translation>
    </message>
    <message>
        <source>A Python target is not marked as compatible with Python 3, so Bazel tries to convert it with a 2to3 tool that does not work.</source>
        <translation>Python 타깃이 Python 3 호환으로 표시되어 있지 않아, Bazel이 동작하지 않는 2to3 도구로 변환하려고 합니다.</translation>
    </message>
    <message>
        <source>Build a later release, or use a Bazel from the same period as this source (0.2 for TensorFlow 0.8 and 0.9).</source>
        <translation>이후 릴리스를 빌드하거나 이 소스와 같은 시기의 Bazel을 사용하세요(TensorFlow 0.8과 0.9는 0.2).</translation>
    </message>
    <message>
        <source>The LLVM source in use is not the one that this TensorFlow revision expects, for example when --override_repository points to your own.</source>
        <translation>사용 중인 LLVM 소스가 이 TensorFlow 리비전에 필요한 것이 아닙니다. --override_repository가 직접 준비한 소스를 가리킬 때 등에 생깁니다.</translation>
    </message>
    <message>
        <source>The toolchain that Bazel detected has no entry for {cpu}: --cpu specifies a different processor from this machine&apos;s, or this Bazel detected the machine&apos;s processor wrongly.</source>
        <translation>Bazel이 감지한 툴체인에 {cpu} 항목이 없습니다. --cpu에 이 컴퓨터와 다른 프로세서가 지정되었거나, 이 Bazel이 프로세서를 잘못 감지했습니다.</translation>
    </message>
    <message>
        <source>Estimator and Keras are built against the installed TensorFlow, which is missing or does not match their version.</source>
        <translation>Estimator와 Keras는 설치된 TensorFlow를 기준으로 빌드되는데, TensorFlow가 없거나 버전이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Install the wheel with this same interpreter: python -m pip install FILE.whl.</source>
        <translation>같은 인터프리터로 wheel을 설치하세요: python -m pip install FILE.whl.</translation>
    </message>
    <message>
        <source>The import failed: Python was started inside TensorFlow&apos;s source directory, or an old protobuf package is interfering.</source>
        <translation>임포트에 실패했습니다. TensorFlow 소스 폴더 안에서 Python을 시작했거나 오래된 protobuf 패키지가 방해하고 있습니다.</translation>
    </message>
    <message>
        <source>There is no wheel of that name: its version and tags differ from those in the instructions, or packaging did not write a wheel.</source>
        <translation>그런 이름의 wheel이 없습니다. 버전과 태그가 안내에 나온 것과 다르거나, 패키징에서 wheel이 만들어지지 않았습니다.</translation>
    </message>
    <message>
        <source>The installed libtpu.so lacks a function that this source expects: the library and the source are from different dates.</source>
        <translation>설치된 libtpu.so에 이 소스에 필요한 함수가 없습니다. 라이브러리와 소스의 날짜가 서로 다릅니다.</translation>
    </message>
    <message>
        <source>Build with the GCC or Clang that the release was tested with; MKL and AVX-512 work with those too. To try Intel&apos;s compiler anyway, name icc in CC, not icpc.</source>
        <translation>릴리스 테스트에 쓰인 GCC나 Clang으로 빌드하세요. 이 컴파일러에서도 MKL과 AVX-512가 동작합니다. 그래도 Intel 컴파일러를 써 보려면 CC에 icpc가 아닌 icc를 지정하세요.</translation>
    </message>
    <message>
        <source>Add -I for the folder that holds it: under bazel-bin, Bazel&apos;s external folder, CMake&apos;s build folder or the wheel&apos;s include. With make, delete the downloads folder and run download_dependencies.sh. If TensorFlow&apos;s own build fails this way, update to a newer commit or a release tag, with the Bazel version that it requires.</source>
        <translation>그 파일이 있는 폴더를 -I로 추가하세요. bazel-bin, Bazel의 external 폴더, CMake의 빌드 폴더 또는 wheel의 include 아래에 있습니다. make에서는 downloads 폴더를 삭제하고 download_dependencies.sh를 실행하세요. TensorFlow 자체의 빌드가 이렇게 실패한다면 더 최신 커밋이나 릴리스 태그로 업데이트하고 그에 필요한 Bazel 버전을 사용하세요.</translation>
    </message>
    <message>
        <source>On a release tag, delete the gen and downloads folders and run download_dependencies.sh with bash from the top folder. The Makefiles are no longer maintained, so prefer CMake or Bazel.</source>
        <translation>릴리스 태그에서 gen과 downloads 폴더를 삭제하고, 최상위 폴더에서 bash로 download_dependencies.sh를 실행하세요. Makefile은 더 이상 관리되지 않으므로 CMake나 Bazel을 쓰는 것이 좋습니다.</translation>
    </message>
    <message>
        <source>Pin the versions in the install script that failed (tensorflow/tools/ci_build/install), or use a newer release or a prebuilt image.</source>
        <translation>실패한 설치 스크립트(tensorflow/tools/ci_build/install)에서 버전을 고정하거나, 더 최신 릴리스 또는 미리 빌드된 이미지를 사용하세요.</translation>
    </message>
    <message>
        <source>For Android, give ./configure the NDK and a higher API level if need be, and build with --config=android_arm64. Otherwise leave this target out, and do not build a pattern such as //tensorflow/... that includes it.</source>
        <translation>Android용이라면 ./configure에 NDK를 지정하고 필요하면 API 수준도 높인 뒤 --config=android_arm64로 빌드하세요. 아니라면 이 타깃을 제외하고, //tensorflow/...처럼 이 타깃이 포함되는 패턴을 빌드하지 마세요.</translation>
    </message>
    <message>
        <source>Delete the downloads folder, run an unchanged download_dependencies.sh and check that it ends without errors. If the error persists, use another release tag, or correct the Makefile: add the header&apos;s folder, or leave out a test file that needs it.</source>
        <translation>downloads 폴더를 삭제하고, 수정하지 않은 download_dependencies.sh를 실행해 오류 없이 끝나는지 확인하세요. 오류가 계속되면 다른 릴리스 태그를 사용하거나, Makefile을 수정해 헤더의 폴더를 추가하거나 그 헤더가 필요한 테스트 파일을 제외하세요.</translation>
    </message>
    <message>
        <source>Fix the node that this line names, or set the feeds and fetches in the config so as to leave it out (string operations, dynamic control flow). Check that the feeds&apos; shapes are those that the graph expects.</source>
        <translation>이 줄에 나온 노드를 고치거나, 그 노드(문자열 연산, 동적 제어 흐름)가 빠지도록 config의 feed와 fetch를 설정하세요. feed의 shape이 그래프에 맞는지 확인하세요.</translation>
    </message>
    <message>
        <source>CMake was given the wrong source folder, or a build folder that belongs to another source folder.</source>
        <translation>CMake에 잘못된 소스 폴더나 다른 소스 폴더에 속한 빌드 폴더가 지정되었습니다.</translation>
    </message>
    <message>
        <source>The compiler runs a linker that is for another processor, usually the host&apos;s linker in a cross-build.</source>
        <translation>컴파일러가 다른 프로세서용 링커를 실행합니다. 보통은 크로스 빌드에서 호스트의 링커를 쓰는 경우입니다.</translation>
    </message>
    <message>
        <source>Install binutils for the target (such as binutils-aarch64-linux-gnu), and give their folder with --linkopt=-B in place of /usr/bin. With Clang, --linkopt=-fuse-ld=lld works for every processor.</source>
        <translation>대상용 binutils(예: binutils-aarch64-linux-gnu)를 설치하고, --linkopt=-B로 /usr/bin 대신 그 폴더를 지정하세요. Clang에서는 --linkopt=-fuse-ld=lld가 모든 프로세서에서 동작합니다.</translation>
    </message>
    <message>
        <source>Build from scratch with GCC or Clang, or link Intel&apos;s libraries (-lirc, -lsvml, -limf) with --linkopt and --host_linkopt.</source>
        <translation>GCC나 Clang으로 처음부터 빌드하거나, --linkopt와 --host_linkopt로 Intel 라이브러리(-lirc, -lsvml, -limf)를 링크하세요.</translation>
    </message>
    <message>
        <source>The tools that generate each operation&apos;s wrappers would need a second copy of TensorFlow&apos;s core library. This patch lets them use the wheel&apos;s copy, which shortens the build.</source>
        <translation>각 연산의 래퍼를 생성하는 도구에는 원래 TensorFlow 코어 라이브러리의 사본이 하나 더 필요합니다. 이 패치는 wheel의 사본을 쓰게 해 빌드 시간을 줄입니다.</translation>
    </message>
    <message>
        <source>The tool that generates GPU kernels would need a second copy of LLVM, MLIR and much of TensorFlow. This patch lets it use the wheel&apos;s copy, which shortens the build.</source>
        <translation>GPU 커널을 생성하는 도구에는 원래 LLVM, MLIR, TensorFlow 상당 부분의 사본이 하나 더 필요합니다. 이 패치는 wheel의 사본을 쓰게 해 빌드 시간을 줄입니다.</translation>
    </message>
    <message>
        <source>The tool that generates GPU kernels also asks for its own copy of TensorFlow&apos;s core library. This patch lets it use the wheel&apos;s copy.</source>
        <translation>GPU 커널을 생성하는 도구는 TensorFlow 코어 라이브러리의 사본도 따로 요구합니다. 이 패치는 wheel의 사본을 쓰게 합니다.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 11 or later, the bundled Abseil does not compile because it lacks an include of &lt;limits&gt;. This patch adds it.</source>
        <translation>내장 Abseil에 &lt;limits&gt; include가 빠져 있어 GCC 11 이상의 C++ 라이브러리로는 컴파일되지 않습니다. 이 패치는 이를 추가합니다.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 11 or later, the bundled ruy does not compile because it lacks an include of &lt;limits&gt;. This patch adds it.</source>
        <translation>내장 ruy에 &lt;limits&gt; include가 빠져 있어 GCC 11 이상의 C++ 라이브러리로는 컴파일되지 않습니다. 이 패치는 이를 추가합니다.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, the bundled Abseil does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>GCC 13 이상의 C++ 라이브러리에서는 고정 폭 정수 헤더가 빠져 있어 내장 Abseil이 컴파일되지 않습니다. 이 패치는 그 include를 추가합니다.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, TensorFlow&apos;s table cache does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>GCC 13 이상의 C++ 라이브러리에서는 고정 폭 정수 헤더가 빠져 있어 TensorFlow의 테이블 캐시가 컴파일되지 않습니다. 이 패치는 그 include를 추가합니다.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, the spectrogram code of TensorFlow Lite does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>GCC 13 이상의 C++ 라이브러리에서는 고정 폭 정수 헤더가 빠져 있어 TensorFlow Lite의 스펙트로그램 코드가 컴파일되지 않습니다. 이 패치는 그 include를 추가합니다.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, TensorFlow&apos;s floating-point setup for Arm does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>GCC 13 이상의 C++ 라이브러리에서는 고정 폭 정수 헤더가 빠져 있어 TensorFlow의 Arm용 부동 소수점 설정 코드가 컴파일되지 않습니다. 이 패치는 그 include를 추가합니다.</translation>
    </message>
    <message>
        <source>GCC rejects an inherited constructor in the TensorFlow Lite converter as ambiguous. This patch declares the constructor that is needed, as later releases do.</source>
        <translation>GCC가 TensorFlow Lite 변환기의 상속된 생성자를 모호하다며 거부합니다. 이 패치는 이후 릴리스처럼 필요한 생성자를 선언합니다.</translation>
    </message>
    <message>
        <source>CUDA 10.2 dropped the --bin2c-path option, which the NCCL build still passes. This patch removes it.</source>
        <translation>CUDA 10.2에서 --bin2c-path 옵션이 없어졌는데 NCCL 빌드는 여전히 이를 전달합니다. 이 패치는 그 옵션을 제거합니다.</translation>
    </message>
    <message>
        <source>CUDA 9.1 moved a header that the bundled Eigen includes. This patch uses the Eigen version from TensorFlow 1.5, which looks in the new location.</source>
        <translation>CUDA 9.1에서 내장 Eigen이 포함하는 헤더의 위치가 바뀌었습니다. 이 패치는 새 위치에서 찾는 TensorFlow 1.5의 Eigen 버전을 사용합니다.</translation>
    </message>
    <message>
        <source>With CUDA 11.3 and later, the NCCL build removes unneeded GPU code, using a build rule that has a typo. This patch corrects the rule.</source>
        <translation>CUDA 11.3 이상에서는 NCCL 빌드가 불필요한 GPU 코드를 제거하는데, 그 빌드 규칙에 오타가 있습니다. 이 패치는 규칙을 바로잡습니다.</translation>
    </message>
    <message>
        <source>CUDA 12.8 changed two function templates that TensorFlow specialises. This patch uses overloads instead, which work with both the old and the new templates.</source>
        <translation>CUDA 12.8에서 TensorFlow가 특수화하는 함수 템플릿 두 개가 바뀌었습니다. 이 패치는 이전 템플릿과 새 템플릿 모두에서 동작하는 오버로드를 대신 사용합니다.</translation>
    </message>
    <message>
        <source>When Clang is nvcc&apos;s host compiler, TensorFlow calls a built-in function that only Clang has. This patch makes nvcc use the alternative code.</source>
        <translation>nvcc의 호스트 컴파일러가 Clang이면 TensorFlow가 Clang에만 있는 내장 함수를 호출합니다. 이 패치는 nvcc가 대체 코드를 쓰게 합니다.</translation>
    </message>
    <message>
        <source>The wheel would demand CUDA and cuDNN libraries that are older than those it is built with. This patch allows newer ones.</source>
        <translation>그대로 두면 wheel이 빌드에 쓴 것보다 오래된 CUDA와 cuDNN 라이브러리를 요구합니다. 이 패치는 더 최신 버전을 허용합니다.</translation>
    </message>
    <message>
        <source>The ICU archive on GitHub changed and no longer matches its checksum. This patch takes the original from the mirror that later releases use.</source>
        <translation>GitHub의 ICU 아카이브가 바뀌어 체크섬이 더 이상 맞지 않습니다. 이 패치는 이후 릴리스가 쓰는 미러에서 원본을 가져옵니다.</translation>
    </message>
    <message>
        <source>A Bazel that is newer than the one this release was made for leaves the generated GPU kernels out of the library, which then fails to link or load. This patch declares the kernels in the way that newer Bazel versions require.</source>
        <translation>이 릴리스가 기준으로 삼은 것보다 최신인 Bazel은 생성된 GPU 커널을 라이브러리에서 빠뜨려 링크나 로드가 실패합니다. 이 패치는 최신 Bazel이 요구하는 방식으로 커널을 선언합니다.</translation>
    </message>
    <message>
        <source>NumPy 1.19 changed a function type, so the bfloat16 code no longer compiles with it. This patch makes that code accept older and newer NumPy alike.</source>
        <translation>NumPy 1.19에서 함수 타입이 바뀌어 bfloat16 코드가 컴파일되지 않습니다. 이 패치는 그 코드가 이전 NumPy와 최신 NumPy를 모두 지원하게 합니다.</translation>
    </message>
    <message>
        <source>XLA embeds some files with xxd, which is not installed. This patch does the same with od, which every system has.</source>
        <translation>XLA는 일부 파일을 xxd로 포함하는데 xxd가 설치되어 있지 않습니다. 이 패치는 모든 시스템에 있는 od로 같은 일을 합니다.</translation>
    </message>
    <message>
        <source>Bazel ignores your PATH when it makes the wheel, so the last step of the build would not find patchelf. This patch passes PATH to that step, as later releases do.</source>
        <translation>Bazel은 wheel을 만들 때 사용자의 PATH를 무시하므로 빌드의 마지막 단계에서 patchelf를 찾지 못합니다. 이 패치는 이후 릴리스처럼 그 단계에 PATH를 전달합니다.</translation>
    </message>
    <message>
        <source>Without Google Cloud, the wheel lacks a module that tf.contrib imports, so none of tf.contrib would load. This patch removes the import.</source>
        <translation>Google Cloud를 빼면 tf.contrib가 임포트하는 모듈이 wheel에 없어 tf.contrib 전체가 로드되지 않습니다. 이 패치는 그 임포트를 제거합니다.</translation>
    </message>
    <message>
        <source>On POWER the bundled BoringSSL defines its SHA-1 routine twice and does not compile. This patch keeps only the POWER version.</source>
        <translation>POWER에서는 내장 BoringSSL이 SHA-1 루틴을 두 번 정의해 컴파일되지 않습니다. 이 패치는 POWER용만 남깁니다.</translation>
    </message>
    <message>
        <source>The bundled curl is set up for x86-64 and includes stropts.h, which POWER distributions may lack. This patch sets it up for POWER.</source>
        <translation>내장 curl은 x86-64용으로 설정되어 있고, POWER 배포판에는 없을 수 있는 stropts.h를 포함합니다. 이 패치는 curl을 POWER용으로 설정합니다.</translation>
    </message>
    <message>
        <source>glibc 2.30 and later declare gettid, which clashes with a function of that name in the bundled gRPC. This patch renames gRPC&apos;s function to sys_gettid.</source>
        <translation>glibc 2.30 이상이 선언하는 gettid가 내장 gRPC의 같은 이름의 함수와 충돌합니다. 이 패치는 gRPC의 함수 이름을 sys_gettid로 바꿉니다.</translation>
    </message>
    <message>
        <source>The bundled curl includes stropts.h, which current distributions no longer have. This patch builds curl without that header.</source>
        <translation>내장 curl은 최신 배포판에는 없는 stropts.h를 포함합니다. 이 패치는 그 헤더 없이 curl을 빌드합니다.</translation>
    </message>
    <message>
        <source>For NUMA, the bundled hwloc includes sys/sysctl.h, which glibc 2.32 removed. This patch builds hwloc without that header.</source>
        <translation>내장 hwloc은 NUMA를 위해 glibc 2.32에서 제거된 sys/sysctl.h를 포함합니다. 이 패치는 그 헤더 없이 hwloc을 빌드합니다.</translation>
    </message>
    <message>
        <source>The wheel can be installed only in this version of Python.</source>
        <translation>wheel은 이 버전의 Python에만 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>The result is made for this CPU, and may crash on an older one.</source>
        <translation>결과물은 이 CPU에 맞춰 만들어지므로 더 오래된 CPU에서는 비정상 종료될 수 있습니다.</translation>
    </message>
    <message>
        <source>To run it on another machine, set that machine as the target.</source>
        <translation>다른 컴퓨터에서 실행하려면 그 컴퓨터를 대상으로 설정하세요.</translation>
    </message>
    <message>
        <source>One of the wizard&apos;s patches is switched off.</source>
        <translation>마법사의 패치 중 하나가 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>Switch the patches on</source>
        <translation>패치 켜기</translation>
    </message>
    <message>
        <source>The code uses instructions, such as AVX, that the CPU which ran it does not have.</source>
        <translation>코드가 실행된 CPU에 없는 명령어(예: AVX)를 사용합니다.</translation>
    </message>
    <message>
        <source>Build TensorFlow for that CPU, with a value of -march that it supports. If it was the build that crashed, the value must also suit the machine that builds. On 64-bit ARM, NumPy 1.19.5 crashes in the same way: use another version, or set OPENBLAS_CORETYPE=ARMV8.</source>
        <translation>그 CPU가 지원하는 -march 값으로 TensorFlow를 빌드하세요. 빌드 자체가 비정상 종료되었다면 빌드하는 컴퓨터에도 맞는 값이어야 합니다. 64비트 ARM에서는 NumPy 1.19.5도 같은 식으로 비정상 종료되므로 다른 버전을 쓰거나 OPENBLAS_CORETYPE=ARMV8을 설정하세요.</translation>
    </message>
    <message>
        <source>TF Lite built</source>
        <translation>TF Lite 빌드됨</translation>
    </message>
    <message>
        <source>We have not run it. Its settings come from nearby releases and from other packagers.</source>
        <translation>이 릴리스는 실행해 보지 않았습니다. 설정은 인접 릴리스와 다른 배포자를 참고했습니다.</translation>
    </message>
</context>
<context>
    <name>StorageDialog</name>
    <message>
        <source>Storage</source>
        <translation>저장 공간</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Choose what to delete.</source>
        <translation>삭제할 항목을 선택하세요.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>계산 중…</translation>
    </message>
    <message>
        <source>What</source>
        <translation>항목</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>삭제(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Limit for the cache of compiled files</source>
        <translation>컴파일된 파일 캐시의 한도(&amp;L)</translation>
    </message>
    <message>
        <source>If the cache is over this limit when a build ends, the least recently used files are deleted.</source>
        <translation>빌드가 끝났을 때 캐시가 이 한도를 넘으면 가장 오랫동안 쓰지 않은 파일부터 삭제합니다.</translation>
    </message>
    <message>
        <source>No builds or caches are using disk space.</source>
        <translation>디스크 공간을 차지하는 빌드나 캐시가 없습니다.</translation>
    </message>
</context>
<context>
    <name>Wheelwright</name>
    <message>
        <source>It needs %1.</source>
        <translation>필요 사항: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Probably %1: %n function(s)</source>
        <translation>
            <numerusform>%1(추정): 함수 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, chosen at run time: %n function(s)</source>
        <translation>
            <numerusform>%1, 실행 시 선택됨: 함수 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>this pattern matches even an empty line.</source>
        <translation>이 패턴은 빈 줄과도 일치합니다.</translation>
    </message>
    <message>
        <source>%1: no clear difference, at %2 times the speed (%3 to %4).</source>
        <translation>%1: 뚜렷한 차이 없음, 속도 %2배(%3~%4).</translation>
    </message>
    <message>
        <source>%1: faster, at %2 times the speed (%3 to %4).</source>
        <translation>%1: 더 빠름, 속도 %2배(%3~%4).</translation>
    </message>
    <message>
        <source>%1: slower, at %2 times the speed (%3 to %4).</source>
        <translation>%1: 더 느림, 속도 %2배(%3~%4).</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>행렬 곱</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>합성곱</translation>
    </message>
    <message>
        <source>In %1, line %2 is not of the form name=value.</source>
        <translation>%1의 %2번째 줄이 name=value 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>In %1, %2 is “%3”, which is not one of: %4.</source>
        <translation>%1의 %2 값이 “%3”입니다. 다음 중 하나여야 합니다: %4.</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of %1.</source>
        <translation>값의 중첩 깊이가 한도(%1)를 넘습니다.</translation>
    </message>
    <message>
        <source>“%1” holds a NUL character.</source>
        <translation>“%1”에 NUL 문자가 있습니다.</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1).</source>
        <translation>올바른 TOML이 아닙니다(%1).</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>“%1” 값은 따옴표로 감싼 문자열이어야 합니다.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>“%1” 값은 true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1” 값은 %2 이상 %3 이하의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets.</source>
        <translation>“%1” 값은 대괄호로 감싼 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>“%1” must be a table.</source>
        <translation>“%1” 값은 테이블이어야 합니다.</translation>
    </message>
    <message>
        <source>“%1” is given twice, in different letter case.</source>
        <translation>“%1” 키가 대소문자만 다르게 두 번 지정되었습니다.</translation>
    </message>
    <message>
        <source>the key “%1” is missing.</source>
        <translation>“%1” 키가 없습니다.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>변수 이름으로 쓸 수 없습니다: “%1”.</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be one of: %3.</source>
        <translation>“%1” 값이 “%2”입니다. 다음 중 하나여야 합니다: %3.</translation>
    </message>
    <message>
        <source>unknown key “%1”. The keys here are: %2.</source>
        <translation>“%1” 키는 알 수 없는 키입니다. 여기에 쓸 수 있는 키: %2.</translation>
    </message>
    <message>
        <source>format %1 needs a newer TF Wheelwright; this one reads format %2.</source>
        <translation>형식 %1에는 더 최신 TF Wheelwright가 필요합니다. 이 버전이 읽는 형식은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1초</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1분 %2초</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1시간 %2분</translation>
    </message>
    <message>
        <source>“%1” is not a valid regular expression: %2.</source>
        <translation>“%1” 값은 올바른 정규식이 아닙니다: %2.</translation>
    </message>
    <message>
        <source>“%1” must not be empty.</source>
        <translation>“%1” 값은 비워 둘 수 없습니다.</translation>
    </message>
    <message>
        <source>an id holds only letters, digits and the signs _ . + -</source>
        <translation>id에는 영문자, 숫자와 _ . + - 기호만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>this id must be a version in two parts, such as 2.14.</source>
        <translation>이 id는 2.14처럼 두 자리로 된 버전이어야 합니다.</translation>
    </message>
    <message>
        <source>there is no earlier entry “%1”.</source>
        <translation>앞쪽에 “%1” 항목이 없습니다.</translation>
    </message>
    <message>
        <source>“latest” must be a version of %1, such as %1.0.</source>
        <translation>“latest”는 %1.0처럼 %1 계열의 버전이어야 합니다.</translation>
    </message>
    <message>
        <source>“verify” must begin with one of the program&apos;s verification scripts.</source>
        <translation>“verify”는 프로그램의 검증 스크립트 중 하나로 시작해야 합니다.</translation>
    </message>
    <message>
        <source>unknown fact “%1”.</source>
        <translation>알 수 없는 팩트입니다: “%1”.</translation>
    </message>
    <message>
        <source>a fix cannot change “%1”.</source>
        <translation>자동 수정으로는 “%1” 값을 바꿀 수 없습니다.</translation>
    </message>
    <message>
        <source>Describe this machine.</source>
        <translation>이 컴퓨터의 정보를 표시합니다.</translation>
    </message>
    <message>
        <source>Print the recommended plan as TOML.</source>
        <translation>권장 계획을 TOML로 출력합니다.</translation>
    </message>
    <message>
        <source>List what would go wrong. This runs the tools that the plan names.</source>
        <translation>예상되는 문제를 나열합니다. 계획에 지정된 도구를 실행합니다.</translation>
    </message>
    <message>
        <source>Print a Bash script that does the same build without this program.</source>
        <translation>이 프로그램 없이 같은 빌드를 수행하는 Bash 스크립트를 출력합니다.</translation>
    </message>
    <message>
        <source>Say why a build failed and what to do, from any log.</source>
        <translation>어떤 로그에서든 빌드 실패 원인과 해결 방법을 찾습니다.</translation>
    </message>
    <message>
        <source>Write a log for others to read, without its secrets.</source>
        <translation>비밀 정보를 제거한 공유용 로그를 만듭니다.</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source. With no command, the wizard opens.</source>
        <translation>TensorFlow를 소스에서 빌드합니다. 명령 없이 실행하면 마법사가 열립니다.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 a blocker, a failed build or a wheel that does not fit; 2 bad usage or input.</source>
        <translation>종료 상태: 0 정상, 1 차단 문제·빌드 실패·부적합한 wheel, 2 잘못된 사용법이나 입력.</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>인수 개수가 잘못되었습니다.</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>알 수 없는 명령입니다: “%1”.</translation>
    </message>
    <message>
        <source>%1 is an opened bundle, which is only for review.</source>
        <translation>%1 폴더는 번들을 연 것이므로 검토만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is a folder. Give a plan, or the folder of an earlier build and nothing else.</source>
        <translation>%1 경로는 폴더입니다. 계획을 지정하거나, 다른 인수 없이 이전 빌드의 폴더만 지정하세요.</translation>
    </message>
    <message>
        <source>Build folder: %1</source>
        <translation>빌드 폴더: %1</translation>
    </message>
    <message>
        <source>Give --format with one of: %1.</source>
        <translation>--format에 다음 중 하나를 지정하세요: %1.</translation>
    </message>
    <message>
        <source>Give the file to write with -o, or “-o -” for standard output.</source>
        <translation>-o로 출력 파일을 지정하세요. 표준 출력은 “-o -”입니다.</translation>
    </message>
    <message>
        <source>Name the release, as in: tf-wheelwright plan --tensorflow 2.14.1</source>
        <translation>릴리스를 지정하세요. 예: tf-wheelwright plan --tensorflow 2.14.1</translation>
    </message>
    <message>
        <source>The package must be one of: %1.</source>
        <translation>패키지는 다음 중 하나여야 합니다: %1.</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>빌드를 막는 문제가 없습니다.</translation>
    </message>
    <message>
        <source>Built, installed and verified in %1.</source>
        <translation>%1 만에 빌드, 설치, 검증을 마쳤습니다.</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>wheel: %1</translation>
    </message>
    <message>
        <source>Installed in: %1</source>
        <translation>설치 위치: %1</translation>
    </message>
    <message>
        <source>Stopped during “%1”.</source>
        <translation>“%1” 단계에서 중지되었습니다.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>“%1” 단계 실패: %2</translation>
    </message>
    <message>
        <source>From the log: %1</source>
        <translation>로그 내용: %1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>로그: %1</translation>
    </message>
    <message>
        <source>To go on from here: %1</source>
        <translation>이어서 진행하려면: %1</translation>
    </message>
    <message>
        <source>The log ends in success.</source>
        <translation>로그가 성공으로 끝납니다.</translation>
    </message>
    <message>
        <source>The log ends in failure.</source>
        <translation>로그가 실패로 끝납니다.</translation>
    </message>
    <message>
        <source>The log shows no error, and does not say how it ended.</source>
        <translation>로그에 오류가 없고 어떻게 끝났는지도 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>해결 방법: %1</translation>
    </message>
    <message>
        <source>The cause is not recognised. The first error is:</source>
        <translation>원인을 파악하지 못했습니다. 첫 오류는 다음과 같습니다:</translation>
    </message>
    <message>
        <source>the rule&apos;s texts use “%1”, which this pattern does not capture.</source>
        <translation>규칙의 문구에 쓰인 “%1” 값을 이 패턴이 캡처하지 않습니다.</translation>
    </message>
    <message>
        <source>Starting Bazel</source>
        <translation>Bazel 시작 중</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>가져오는 중</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>분석 중</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>컴파일 중</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>링크 중</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>대기 중</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>실행 중</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>실패</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>중지됨</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>중단됨</translation>
    </message>
    <message numerus="yes">
        <source>A compiler or Bazel was killed, so the build goes on with %n job(s) (retry %1 of at most %2).</source>
        <translation>
            <numerusform>컴파일러나 Bazel이 강제 종료되어 작업 %n개로 빌드를 계속합니다(재시도 %1회째, 최대 %2회).</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused, because the disk is nearly full. Free a gigabyte or more, and the build goes on by itself.</source>
        <translation>디스크가 거의 가득 차 일시 정지했습니다. 1 GB 이상을 확보하면 빌드가 자동으로 계속됩니다.</translation>
    </message>
    <message>
        <source>(no recipe knows this question and no window is open, so it takes its default)</source>
        <translation>(레시피에 없는 질문이고 열린 창도 없어 기본값을 사용합니다)</translation>
    </message>
    <message>
        <source>TensorFlow is being built</source>
        <translation>TensorFlow 빌드 중</translation>
    </message>
    <message>
        <source>%1 %2 is built</source>
        <translation>%1 %2 빌드 완료</translation>
    </message>
    <message>
        <source>The build of %1 %2 failed</source>
        <translation>%1 %2 빌드 실패</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>%1 걸렸습니다.</translation>
    </message>
    <message>
        <source>The time left is not known yet.</source>
        <translation>남은 시간을 아직 알 수 없습니다.</translation>
    </message>
    <message>
        <source>A minute or two are left.</source>
        <translation>1~2분 남았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>About %1 to %n minute(s) are left.</source>
        <translation>
            <numerusform>약 %1~%n분 남았습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 to %n hour(s) are left.</source>
        <translation>
            <numerusform>약 %1~%n시간 남았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>RAM and swap are both nearly full, so a compiler may be killed. Close other programs now.</source>
        <translation>RAM과 스왑이 모두 거의 가득 차 컴파일러가 강제 종료될 수 있습니다. 지금 다른 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>The machine is reading %1 a second back from swap, which makes the build very slow. Close other programs, or build with fewer jobs.</source>
        <translation>스왑에서 초당 %1씩 읽어 들이고 있어 빌드가 매우 느립니다. 다른 프로그램을 닫거나 작업 수를 줄여 빌드하세요.</translation>
    </message>
    <message>
        <source>The machine spends %1% of its time waiting for memory. Close other programs, or build with fewer jobs.</source>
        <translation>컴퓨터가 시간의 %1%를 메모리 대기에 쓰고 있습니다. 다른 프로그램을 닫거나 작업 수를 줄여 빌드하세요.</translation>
    </message>
    <message>
        <source>Only %1 of RAM is left and there is no swap, so a compiler may be killed. Close other programs now.</source>
        <translation>RAM이 %1밖에 남지 않았고 스왑도 없어 컴파일러가 강제 종료될 수 있습니다. 지금 다른 프로그램을 닫으세요.</translation>
    </message>
    <message>
        <source>Only %1 of RAM is left, so the build is about to swap. Close other programs.</source>
        <translation>RAM이 %1밖에 남지 않아 곧 스왑을 쓰게 됩니다. 다른 프로그램을 닫으세요.</translation>
    </message>
    <message numerus="yes">
        <source>Memory is tight, so %n compiler(s) must wait for a larger one to finish.</source>
        <translation>
            <numerusform>메모리가 부족해 컴파일러 %n개가 더 큰 컴파일이 끝나기를 기다립니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1에서 %2 사용 중입니다.</translation>
    </message>
    <message>
        <source>Put the user and the password in their own fields, so that the password goes to the keychain.</source>
        <translation>비밀번호가 키체인에 저장되도록 사용자와 비밀번호는 각각의 입력란에 입력하세요.</translation>
    </message>
    <message>
        <source>A proxy&apos;s address looks like http://proxy.example:3128.</source>
        <translation>프록시 주소는 http://proxy.example:3128 같은 형식입니다.</translation>
    </message>
    <message>
        <source>Cache of compiled files</source>
        <translation>컴파일된 파일 캐시</translation>
    </message>
    <message>
        <source>The next build compiles everything again.</source>
        <translation>다음 빌드에서 모두 다시 컴파일합니다.</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>다운로드한 파일</translation>
    </message>
    <message>
        <source>They are downloaded again when they are needed.</source>
        <translation>필요할 때 다시 다운로드합니다.</translation>
    </message>
    <message>
        <source>Python environments for building</source>
        <translation>빌드용 Python 환경</translation>
    </message>
    <message>
        <source>They are made again when they are needed.</source>
        <translation>필요할 때 다시 만듭니다.</translation>
    </message>
    <message>
        <source>Work files of %1</source>
        <translation>%1의 중간 파일</translation>
    </message>
    <message>
        <source>The wheel, its environment and the log stay. A resumed build starts from the source again.</source>
        <translation>wheel과 그 환경, 로그는 남습니다. 빌드를 재개하면 소스부터 다시 시작합니다.</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1 전체</translation>
    </message>
    <message>
        <source>The wheel, its environment and the log are deleted too.</source>
        <translation>wheel과 그 환경, 로그도 함께 삭제됩니다.</translation>
    </message>
    <message>
        <source>The build in %1 is running, and needs these files.</source>
        <translation>%1에서 실행 중인 빌드에 이 파일들이 필요합니다.</translation>
    </message>
    <message>
        <source>The selection is larger than %1, the limit for copying. Export it instead.</source>
        <translation>선택 영역이 복사 한도(%1)를 넘습니다. 내보내기를 사용하세요.</translation>
    </message>
    <message>
        <source>%1 has more lines than the limit of %L2.</source>
        <translation>%1의 줄 수가 한도(%L2줄)를 넘습니다.</translation>
    </message>
    <message>
        <source>The expression takes too long to match.</source>
        <translation>정규식 검색이 너무 오래 걸립니다.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a log.</source>
        <translation>%1 경로는 로그가 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>%1 is larger than %2, the limit for a log.</source>
        <translation>%1의 크기가 로그 한도(%2)를 넘습니다.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 읽기 실패: %2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>%1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>%1 failed without a message.</source>
        <translation>%1 실행이 메시지 없이 실패했습니다.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>%1 free of %2, the container&apos;s limit</source>
        <translation>컨테이너 한도 %2 중 %1 사용 가능</translation>
    </message>
    <message>
        <source>%1 free of %2</source>
        <translation>%2 중 %1 사용 가능</translation>
    </message>
    <message>
        <source>%1, which runs CUDA up to %2</source>
        <translation>%1, CUDA %2까지 지원</translation>
    </message>
    <message>
        <source>%1, compute capability %2</source>
        <translation>%1, Compute Capability %2</translation>
    </message>
    <message>
        <source>%1, without headers</source>
        <translation>%1, 헤더 없음</translation>
    </message>
    <message>
        <source>System</source>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>프로세서</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2), %n core(s)</source>
        <translation>
            <numerusform>%1(%2), 코어 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>이름 없음</translation>
    </message>
    <message>
        <source>Instruction sets</source>
        <translation>명령어 집합</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>메모리</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>스왑</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>디스크</translation>
    </message>
    <message>
        <source>%1 free for %2</source>
        <translation>%2에 %1 사용 가능</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>NVIDIA GPU</translation>
    </message>
    <message>
        <source>NVIDIA driver</source>
        <translation>NVIDIA 드라이버</translation>
    </message>
    <message>
        <source>CUDA toolkits</source>
        <translation>CUDA 툴킷</translation>
    </message>
    <message>
        <source>Other GPU libraries</source>
        <translation>기타 GPU 라이브러리</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>컴파일러</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1에서 제한 시간 안에 응답이 없었습니다.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>찾지 못함</translation>
    </message>
    <message>
        <source>There is no display to open the wizard on. The commands need none: see tf-wheelwright --help.</source>
        <translation>마법사를 열 디스플레이가 없습니다. 명령은 디스플레이 없이 쓸 수 있습니다. tf-wheelwright --help를 참고하세요.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>올바른 이미지 이름이 아닙니다: “%1”.</translation>
    </message>
    <message>
        <source>The plan names no container image. Choose one first.</source>
        <translation>계획에 컨테이너 이미지가 지정되어 있지 않습니다. 먼저 이미지를 선택하세요.</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>차단 문제</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>경고</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>참고</translation>
    </message>
    <message>
        <source>the source is a folder, an archive or a git ref, not several of them.</source>
        <translation>소스는 폴더, 아카이브, git ref 중 하나만 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>unknown key “%1”: no release has this in [%2].</source>
        <translation>“%1” 키는 알 수 없는 키입니다. 어느 릴리스의 [%2]에도 없습니다.</translation>
    </message>
    <message>
        <source>“%1” names another program than %2, which the plan has chosen already.</source>
        <translation>“%1”에 지정된 프로그램이 계획에서 이미 선택한 프로그램(%2)과 다릅니다.</translation>
    </message>
    <message>
        <source>“%1” is not a TensorFlow version such as 2.14.1.</source>
        <translation>“%1” 값은 2.14.1 같은 TensorFlow 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is older than %2, the oldest release that has a recipe.</source>
        <translation>TensorFlow %1 버전은 레시피가 있는 가장 오래된 릴리스인 %2보다 오래되었습니다.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>준비됨</translation>
    </message>
    <message>
        <source>Will fetch %1</source>
        <translation>%1 가져올 예정</translation>
    </message>
    <message>
        <source>Check the plan</source>
        <translation>계획 점검</translation>
    </message>
    <message>
        <source>Start the container</source>
        <translation>컨테이너 시작</translation>
    </message>
    <message>
        <source>Get the source</source>
        <translation>소스 가져오기</translation>
    </message>
    <message>
        <source>Fetch the toolchain</source>
        <translation>툴체인 가져오기</translation>
    </message>
    <message>
        <source>Set up Bazel</source>
        <translation>Bazel 준비</translation>
    </message>
    <message>
        <source>Prepare Python</source>
        <translation>Python 준비</translation>
    </message>
    <message>
        <source>Apply patches</source>
        <translation>패치 적용</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>구성</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>컴파일</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>설치</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>검증</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln action(s) came from a cache (%2%).</source>
        <translation>
            <numerusform>액션 %Ln개 중 %L1개를 캐시에서 가져왔습니다(%2%).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a regular file. Choose another file.</source>
        <translation>%1 경로는 일반 파일이 아닙니다. 다른 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>원인</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>계획</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>wheel</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>빌드 로그</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>캐시</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>It imports, as version %1.</source>
        <translation>임포트에 성공했으며 버전은 %1입니다.</translation>
    </message>
    <message>
        <source>It imports, but as another version: %1.</source>
        <translation>임포트되지만 버전이 다릅니다: %1.</translation>
    </message>
    <message>
        <source>It was loaded from %1.</source>
        <translation>%1에서 로드되었습니다.</translation>
    </message>
    <message>
        <source>It was loaded from outside the environment: %1.</source>
        <translation>환경 밖에서 로드되었습니다: %1.</translation>
    </message>
    <message>
        <source>A matrix product gives a wrong answer: %1.</source>
        <translation>행렬 곱의 결과가 틀립니다: %1.</translation>
    </message>
    <message>
        <source>It sees these GPUs: %1.</source>
        <translation>다음 GPU를 인식합니다: %1.</translation>
    </message>
    <message>
        <source>It sees no GPU on this machine (%1).</source>
        <translation>이 컴퓨터에서 GPU를 인식하지 못합니다(%1).</translation>
    </message>
    <message>
        <source>A matrix product is right on %1.</source>
        <translation>%1에서 행렬 곱의 결과가 올바릅니다.</translation>
    </message>
    <message>
        <source>A matrix product fails on %1.</source>
        <translation>%1에서 행렬 곱이 실패합니다.</translation>
    </message>
    <message>
        <source>It no longer warns of instructions that this CPU has and it does not use.</source>
        <translation>이 CPU의 명령어를 사용하지 않는다는 경고가 더 이상 나오지 않습니다.</translation>
    </message>
    <message>
        <source>It warns that it does not use these instructions of this CPU: %1.</source>
        <translation>이 CPU의 다음 명령어를 사용하지 않는다는 경고가 나옵니다: %1.</translation>
    </message>
    <message>
        <source>A model gives the right answer: %1.</source>
        <translation>모델의 결과가 올바릅니다: %1.</translation>
    </message>
    <message>
        <source>A model gives a wrong answer: %1.</source>
        <translation>모델의 결과가 틀립니다: %1.</translation>
    </message>
    <message>
        <source>About TF Wheelwright</source>
        <translation>TF Wheelwright 정보</translation>
    </message>
    <message>
        <source>Free software under the Apache License 2.0, running on Qt %1. The translations are model-made.</source>
        <translation>Apache License 2.0에 따른 자유 소프트웨어이며 Qt %1에서 실행 중입니다. 번역은 AI 모델이 작성했습니다.</translation>
    </message>
    <message>
        <source>This is not a part of the TensorFlow project.</source>
        <translation>이 프로그램은 TensorFlow 프로젝트의 일부가 아닙니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n more function(s)</source>
        <translation>
            <numerusform>그 외 함수 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Library and function</source>
        <translation>라이브러리 및 함수</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>명령어 수</translation>
    </message>
    <message>
        <source>Sets that the target lacks</source>
        <translation>대상에 없는 명령어 집합</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>%1 검사</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>The build&apos;s target</source>
        <translation>빌드의 대상</translation>
    </message>
    <message>
        <source>&amp;Paste cpuinfo…</source>
        <translation>cpuinfo 붙여넣기(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Open cpuinfo…</source>
        <translation>cpuinfo 열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>대상(&amp;T)</translation>
    </message>
    <message>
        <source>The pasted machine</source>
        <translation>붙여넣은 컴퓨터</translation>
    </message>
    <message>
        <source>&amp;Run it as the target</source>
        <translation>대상 CPU로 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Share compiled files</source>
        <translation>컴파일된 파일 공유</translation>
    </message>
    <message>
        <source>A cache on this disk makes a repeat build fast. It takes about as much room as a build.</source>
        <translation>이 디스크에 캐시를 두어 다시 빌드할 때 시간을 줄입니다. 빌드 하나만큼의 공간을 차지합니다.</translation>
    </message>
    <message>
        <source>Extra Bazel flags</source>
        <translation>추가 Bazel 플래그</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=value.</source>
        <translation>NAME=value 형식이 아닙니다: “%1”.</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>환경 변수</translation>
    </message>
    <message>
        <source>Write NAME=value for each. They are stored in the plan, so put no passwords here.</source>
        <translation>각각 NAME=value 형식으로 입력하세요. 계획에 저장되므로 비밀번호는 넣지 마세요.</translation>
    </message>
    <message>
        <source>Install into</source>
        <translation>설치 위치</translation>
    </message>
    <message>
        <source>A new environment in the build folder</source>
        <translation>빌드 폴더 안의 새 환경</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>작업 수</translation>
    </message>
    <message>
        <source>Memory budget in MB</source>
        <translation>메모리 한도(MB)</translation>
    </message>
    <message>
        <source>Folder of archives</source>
        <translation>아카이브 폴더</translation>
    </message>
    <message>
        <source>Get the image</source>
        <translation>이미지 가져오기</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>이 컴퓨터</translation>
    </message>
    <message>
        <source>In the release&apos;s official image</source>
        <translation>릴리스의 공식 이미지</translation>
    </message>
    <message>
        <source>In an image of my own</source>
        <translation>직접 지정한 이미지</translation>
    </message>
    <message>
        <source>Where to build</source>
        <translation>빌드 위치</translation>
    </message>
    <message>
        <source>The one that is installed</source>
        <translation>설치된 엔진</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>엔진</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Base image</source>
        <translation>베이스 이미지</translation>
    </message>
    <message>
        <source>A Debian or Ubuntu image to start from, such as one with your CUDA. Leave it empty for the usual one.</source>
        <translation>기반으로 삼을 Debian 또는 Ubuntu 이미지입니다(예: 원하는 CUDA가 든 이미지). 비워 두면 기본 이미지를 사용합니다.</translation>
    </message>
    <message>
        <source>The image is missing</source>
        <translation>이미지 없음</translation>
    </message>
    <message>
        <source>It is downloaded or built once, and may take several gigabytes.</source>
        <translation>한 번만 다운로드하거나 빌드하며 몇 GB를 차지할 수 있습니다.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>Upload results</source>
        <translation>결과 업로드</translation>
    </message>
    <message>
        <source>What is compiled here goes to the cache, for other machines to use.</source>
        <translation>여기서 컴파일한 결과를 다른 컴퓨터가 쓸 수 있게 캐시에 올립니다.</translation>
    </message>
    <message>
        <source>Remote jobs</source>
        <translation>원격 작업 수</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>연결</translation>
    </message>
    <message>
        <source>The same test is made before each build.</source>
        <translation>빌드하기 전에도 매번 같은 테스트를 합니다.</translation>
    </message>
    <message>
        <source>Remote cache</source>
        <translation>원격 캐시</translation>
    </message>
    <message>
        <source>Remote executor</source>
        <translation>원격 실행기</translation>
    </message>
    <message>
        <source>A server of the Remote Execution API, whose workers do the compiling.</source>
        <translation>워커가 컴파일을 대신 수행하는 Remote Execution API 서버입니다.</translation>
    </message>
    <message>
        <source>Instance name</source>
        <translation>인스턴스 이름</translation>
    </message>
    <message>
        <source>User</source>
        <translation>사용자</translation>
    </message>
    <message>
        <source>For a server that asks for a password.</source>
        <translation>서버가 비밀번호를 요구할 때 사용합니다.</translation>
    </message>
    <message>
        <source>API key header</source>
        <translation>API 키 헤더</translation>
    </message>
    <message>
        <source>For a server that asks for a key instead.</source>
        <translation>서버가 비밀번호 대신 키를 요구할 때 사용합니다.</translation>
    </message>
    <message>
        <source>Trusted certificate</source>
        <translation>신뢰할 인증서</translation>
    </message>
    <message>
        <source>A PEM file, for a server that this system does not trust yet.</source>
        <translation>이 시스템이 아직 신뢰하지 않는 서버에 쓸 PEM 파일입니다.</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>클라이언트 인증서</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>클라이언트 키</translation>
    </message>
    <message>
        <source>The client certificate&apos;s key, with no passphrase.</source>
        <translation>암호가 걸려 있지 않은 클라이언트 인증서 키입니다.</translation>
    </message>
    <message>
        <source>Target CPU</source>
        <translation>대상 CPU</translation>
    </message>
    <message>
        <source>Other machines</source>
        <translation>다른 컴퓨터</translation>
    </message>
    <message>
        <source>The target&apos;s glibc</source>
        <translation>대상의 glibc</translation>
    </message>
    <message>
        <source>The target&apos;s Python</source>
        <translation>대상의 Python</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>자동: %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Fetch one that suits this release</source>
        <translation>이 릴리스에 맞는 버전 가져오기</translation>
    </message>
    <message>
        <source>Environment for the build</source>
        <translation>빌드 환경</translation>
    </message>
    <message>
        <source>NumPy and the other prerequisites are installed here.</source>
        <translation>NumPy 등 필수 패키지가 여기에 설치됩니다.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>컴파일러</translation>
    </message>
    <message>
        <source>Each release works with only a few versions of Bazel.</source>
        <translation>릴리스마다 쓸 수 있는 Bazel 버전이 몇 가지로 한정됩니다.</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>로그(&amp;L)</translation>
    </message>
    <message>
        <source>Where the &amp;time went</source>
        <translation>소요 시간 분석(&amp;T)</translation>
    </message>
    <message>
        <source>%1 is not a build folder.</source>
        <translation>%1 경로는 빌드 폴더가 아닙니다.</translation>
    </message>
    <message>
        <source>Choose the &amp;source folder…</source>
        <translation>소스 폴더 선택(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Audit in detail…</source>
        <translation>자세히 검사(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Verify again</source>
        <translation>다시 검증(&amp;V)</translation>
    </message>
    <message>
        <source>Verified again: %1</source>
        <translation>다시 검증함: %1</translation>
    </message>
    <message>
        <source>The Python of an environment with another TensorFlow</source>
        <translation>다른 TensorFlow가 설치된 환경의 Python</translation>
    </message>
    <message>
        <source>Compare the &amp;speed</source>
        <translation>속도 비교(&amp;S)</translation>
    </message>
    <message>
        <source>Timed against %2: %1</source>
        <translation>%2 대비 측정: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>폴더</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>How to use it</source>
        <translation>사용 방법</translation>
    </message>
    <message>
        <source>It is installed for this Python already:</source>
        <translation>다음 Python에는 이미 설치되어 있습니다:</translation>
    </message>
    <message>
        <source>To install it in another environment with the same version of Python:</source>
        <translation>Python 버전이 같은 다른 환경에 설치하려면:</translation>
    </message>
    <message>
        <source>What was verified</source>
        <translation>검증 내용</translation>
    </message>
    <message>
        <source>Did it help?</source>
        <translation>얼마나 빨라졌나요?</translation>
    </message>
    <message>
        <source>You may not write in %1.</source>
        <translation>%1에 쓸 권한이 없습니다.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>세부 정보</translation>
    </message>
    <message>
        <source>No AVX: the official wheel has not run on such a CPU since TensorFlow 1.6.</source>
        <translation>AVX 없음: TensorFlow 1.6부터 공식 wheel은 이런 CPU에서 실행되지 않습니다.</translation>
    </message>
    <message>
        <source>%1 is not a TF Wheelwright bundle.</source>
        <translation>%1 파일은 TF Wheelwright 번들이 아닙니다.</translation>
    </message>
    <message>
        <source>Build time</source>
        <translation>빌드 시간</translation>
    </message>
    <message>
        <source>“%1” is not a range of versions such as 3.9..3.12, &gt;=3.9 or =3.11.</source>
        <translation>“%1” 값은 3.9..3.12, &gt;=3.9, =3.11 같은 버전 범위가 아닙니다.</translation>
    </message>
    <message>
        <source>system</source>
        <translation>시스템</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>컴퓨터 추가</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>붙여넣기…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>%1 %2 (to be fetched)</source>
        <translation>%1 %2(가져올 예정)</translation>
    </message>
    <message>
        <source>Copy the pip command</source>
        <translation>pip 명령 복사</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>복사했습니다.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>추가</translation>
    </message>
    <message>
        <source>To try it, run this on the target: %1</source>
        <translation>시험해 보려면 대상에서 다음을 실행하세요: %1</translation>
    </message>
    <message>
        <source>Build, verify and install, or resume a build. With --trial, stop after the trial compile.</source>
        <translation>빌드, 검증, 설치를 하거나 빌드를 재개합니다. --trial을 주면 시험 컴파일 후에 멈춥니다.</translation>
    </message>
    <message>
        <source>Built and installed in %1, but not run on the hardware that it is for.</source>
        <translation>%1 만에 빌드하고 설치했지만, 대상 하드웨어에서는 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>The trial compile has passed.</source>
        <translation>시험 컴파일을 통과했습니다.</translation>
    </message>
    <message>
        <source>it is not text. A log may be plain, or packed as gzip, xz, bzip2, zstd or zip.</source>
        <translation>텍스트가 아닙니다. 로그는 일반 텍스트이거나 gzip, xz, bzip2, zstd, zip으로 압축된 것이어야 합니다.</translation>
    </message>
    <message>
        <source>A mirror&apos;s address looks like https://mirror.example/files.</source>
        <translation>미러 주소는 https://mirror.example/files 형식입니다.</translation>
    </message>
    <message>
        <source>Download dependencies</source>
        <translation>의존성 다운로드</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>시험 컴파일</translation>
    </message>
    <message>
        <source>The trial compile has passed, so it is safe to walk away.</source>
        <translation>시험 컴파일을 통과했으므로 자리를 비워도 됩니다.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>%1% 완료</translation>
    </message>
    <message numerus="yes">
        <source>%1% done, about %n minute(s) left</source>
        <translation>
            <numerusform>%1% 완료, 약 %n분 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, about %n hour(s) left</source>
        <translation>
            <numerusform>%1% 완료, 약 %n시간 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling should take %1 to %n minute(s) on this machine.</source>
        <translation>
            <numerusform>이 컴퓨터에서 컴파일은 %1~%n분 걸릴 것으로 예상됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling should take %1 to %n hour(s) on this machine.</source>
        <translation>
            <numerusform>이 컴퓨터에서 컴파일은 %1~%n시간 걸릴 것으로 예상됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This CPU cannot run it, so it was run only under emulation.</source>
        <translation>이 CPU에서는 실행할 수 없어 에뮬레이션으로만 실행했습니다.</translation>
    </message>
    <message>
        <source>It was not run, since this CPU cannot. Its instructions and libraries were checked instead.</source>
        <translation>이 CPU에서는 실행할 수 없어 실행하지 않았습니다. 대신 명령어와 라이브러리를 점검했습니다.</translation>
    </message>
    <message>
        <source>%1 is one of a build&apos;s own files. Choose another file.</source>
        <translation>%1은(는) 빌드에 속한 파일입니다. 다른 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>In %1, %2 is “%3”, which is not a whole number from 1 to %4.</source>
        <translation>%1에서 %2의 값 “%3”은(는) 1부터 %4까지의 정수가 아닙니다.</translation>
    </message>
    <message>
        <source>The build in %1 uses %2.</source>
        <translation>%1의 빌드가 %2을(를) 사용합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 외 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>%1의 소스</translation>
    </message>
    <message>
        <source>A resumed build gets the source again, without any edits.</source>
        <translation>빌드를 재개하면 수정 내용이 없는 소스를 다시 가져옵니다.</translation>
    </message>
    <message>
        <source>The source may hold edits of yours: there is no record to compare it with.</source>
        <translation>소스에 직접 수정한 내용이 있을 수 있습니다. 비교할 기록이 없습니다.</translation>
    </message>
    <message>
        <source>Your edits to the source will be lost: %1.</source>
        <translation>소스에서 수정한 내용이 사라집니다: %1.</translation>
    </message>
    <message>
        <source>What was added or changed after the build will be lost: %1.</source>
        <translation>빌드 후에 추가하거나 바꾼 내용이 사라집니다: %1.</translation>
    </message>
    <message>
        <source>These files have changed since they were listed, so nothing was deleted.</source>
        <translation>목록을 만든 뒤에 파일이 바뀌어 아무것도 삭제하지 않았습니다.</translation>
    </message>
    <message>
        <source>The target&apos;s libstdc++</source>
        <translation>대상의 libstdc++</translation>
    </message>
    <message>
        <source>quantisation</source>
        <translation>양자화</translation>
    </message>
    <message>
        <source>reductions</source>
        <translation>리덕션</translation>
    </message>
    <message>
        <source>a convolution</source>
        <translation>합성곱</translation>
    </message>
    <message>
        <source>training steps</source>
        <translation>학습 단계</translation>
    </message>
    <message>
        <source>saving and loading</source>
        <translation>저장과 불러오기</translation>
    </message>
    <message>
        <source>On %1, these could not be tried: %2. They compile GPU code as they run, which needs CUDA&apos;s ptxas and libdevice.</source>
        <translation>%1에서 다음을 시험하지 못했습니다: %2. 실행 중에 GPU 코드를 컴파일하므로 CUDA의 ptxas와 libdevice가 필요합니다.</translation>
    </message>
    <message>
        <source>On %1, these agree with NumPy: %2.</source>
        <translation>%1에서 다음 결과가 NumPy와 일치합니다: %2.</translation>
    </message>
    <message>
        <source>On %1, these fail or disagree with NumPy: %2.</source>
        <translation>%1에서 다음이 실패했거나 NumPy와 일치하지 않습니다: %2.</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”.</source>
        <translation>“%1” 파일이나 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>--clean is for the folder of an earlier build.</source>
        <translation>--clean은 이전 빌드의 폴더에만 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Say where to save it, with -o.</source>
        <translation>저장할 위치를 -o로 지정하세요.</translation>
    </message>
    <message>
        <source>Built for: %1</source>
        <translation>빌드 대상: %1</translation>
    </message>
    <message>
        <source>To install and verify it on the machine that it is for, make a package: %1</source>
        <translation>대상 컴퓨터에 설치하고 검증하려면 패키지를 만드세요: %1</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>In the plan, see %1.</source>
        <translation>계획에서 %1 항목을 보세요.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>set %1 = %2</source>
        <translation>%1 = %2 설정</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>%1 삭제</translation>
    </message>
    <message>
        <source>add %1 to build.flags</source>
        <translation>build.flags에 %1 추가</translation>
    </message>
    <message>
        <source>In the build&apos;s plan.toml, %1; then resume the build.</source>
        <translation>빌드의 plan.toml을 다음과 같이 바꾼 뒤 빌드를 재개하세요: %1.</translation>
    </message>
    <message>
        <source>Press “%1” on the Result page.</source>
        <translation>결과 페이지에서 “%1” 버튼을 누르세요.</translation>
    </message>
    <message>
        <source>If that does not help:</source>
        <translation>그래도 해결되지 않으면:</translation>
    </message>
    <message>
        <source>The error is in %1, which you have edited or patched.</source>
        <translation>오류는 직접 편집하거나 패치한 %1 파일에 있습니다.</translation>
    </message>
    <message>
        <source>The code does not compile, most likely because of your change to %1.</source>
        <translation>코드가 컴파일되지 않습니다. %1 파일을 변경한 것이 원인일 가능성이 가장 큽니다.</translation>
    </message>
    <message>
        <source>%1 for each TensorFlow release: %2.</source>
        <translation>TensorFlow 릴리스별 %1: %2.</translation>
    </message>
    <message>
        <source>The newest GCC for each CUDA version: %1.</source>
        <translation>CUDA 버전별로 쓸 수 있는 가장 새로운 GCC: %1.</translation>
    </message>
    <message>
        <source>The compute capabilities of each CUDA version: %1.</source>
        <translation>CUDA 버전별 Compute Capability: %1.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is known to build with %2.</source>
        <translation>TensorFlow %1 릴리스는 %2 버전으로 빌드되는 것으로 알려져 있습니다.</translation>
    </message>
    <message>
        <source>less than a minute</source>
        <translation>1분 미만</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>약 %n분</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>약 %n시간</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiling this feature here takes %1.</source>
        <translation>이 컴퓨터에서 이 기능의 컴파일 시간은 %1입니다.</translation>
    </message>
    <message>
        <source>Its compile time has not been measured for this release.</source>
        <translation>이 릴리스에서는 컴파일 시간을 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>Here that saves %1.</source>
        <translation>이 컴퓨터에서 절약되는 시간은 %1입니다.</translation>
    </message>
    <message>
        <source>The time saved has not been measured for this release.</source>
        <translation>이 릴리스에서는 절약되는 시간을 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>Your flags: %1</source>
        <translation>사용자 플래그: %1</translation>
    </message>
    <message>
        <source>This computer (%1)</source>
        <translation>이 컴퓨터 (%1)</translation>
    </message>
    <message>
        <source>Another machine (%1)</source>
        <translation>다른 컴퓨터 (%1)</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Clang</source>
        <translation>Bazel 자체 Clang</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>컨테이너 안</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, 소스: %2</translation>
    </message>
    <message>
        <source>Only what the folder of archives lacks</source>
        <translation>아카이브 폴더에 없는 파일만</translation>
    </message>
    <message>
        <source>At least %1 the first time</source>
        <translation>처음에는 최소 %1</translation>
    </message>
    <message>
        <source>At least %1 the first time, plus %2</source>
        <translation>처음에는 최소 %1, 추가로 %2</translation>
    </message>
    <message>
        <source>Less than %1 (%2 free)</source>
        <translation>%1 미만 (여유 %2)</translation>
    </message>
    <message>
        <source>About %1 (%2 free)</source>
        <translation>약 %1 (여유 %2)</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>패키지</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>사용 안 함</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>To download</source>
        <translation>다운로드</translation>
    </message>
    <message>
        <source>Not certain</source>
        <translation>불확실</translation>
    </message>
    <message>
        <source>No release meets these conditions.</source>
        <translation>조건에 맞는 릴리스가 없습니다.</translation>
    </message>
    <message>
        <source>It is the newest, but none can be built here yet. The Review page says what to fix.</source>
        <translation>가장 최신이지만, 아직 여기서 빌드할 수 있는 릴리스가 없습니다. 해결할 문제는 검토 페이지에 표시됩니다.</translation>
    </message>
    <message>
        <source>It is the newest release that can be built here and can use the GPU.</source>
        <translation>여기서 빌드할 수 있고 GPU를 사용할 수 있는 최신 릴리스입니다.</translation>
    </message>
    <message>
        <source>It is the newest release for Python %1 that can be built here and can use the GPU.</source>
        <translation>Python %1용으로 여기서 빌드할 수 있고 GPU를 사용할 수 있는 최신 릴리스입니다.</translation>
    </message>
    <message>
        <source>It is the newest release that can be built here.</source>
        <translation>여기서 빌드할 수 있는 최신 릴리스입니다.</translation>
    </message>
    <message>
        <source>It is the newest release for Python %1 that can be built here.</source>
        <translation>Python %1용으로 여기서 빌드할 수 있는 최신 릴리스입니다.</translation>
    </message>
    <message>
        <source>not for this release</source>
        <translation>이 릴리스에 맞지 않음</translation>
    </message>
    <message>
        <source>lacks headers or venv</source>
        <translation>헤더 또는 venv 없음</translation>
    </message>
    <message>
        <source>The target has this version, and this computer does not.</source>
        <translation>대상에는 이 버전이 있지만 이 컴퓨터에는 없습니다.</translation>
    </message>
    <message>
        <source>The compiler is fetched, and cannot read the headers of the system&apos;s Python.</source>
        <translation>가져오는 컴파일러는 시스템 Python의 헤더를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is missing, or has changed since it was verified. Build again to restore it.</source>
        <translation>%1 파일이 없거나 검증 후에 바뀌었습니다. 다시 빌드하여 복원하세요.</translation>
    </message>
    <message>
        <source>As a manylinux wheel it would need glibc %1, and the target has %2. Use the wheel as it is.</source>
        <translation>manylinux wheel로 만들면 glibc %1 버전이 필요한데 대상에는 %2 버전이 있습니다. wheel을 그대로 사용하세요.</translation>
    </message>
    <message>
        <source>The build&apos;s work files have been deleted, so a new wheel cannot be verified. Build again first.</source>
        <translation>빌드의 작업 파일이 삭제되어 새 wheel을 검증할 수 없습니다. 먼저 다시 빌드하세요.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1에 저장했습니다.</translation>
    </message>
    <message>
        <source>Verified again, and saved as %1.</source>
        <translation>다시 검증하고 %1 파일로 저장했습니다.</translation>
    </message>
    <message>
        <source>Saved as %1 (%2). Copy it to the other machine, and run this there:</source>
        <translation>%1 파일로 저장했습니다(%2). 다른 컴퓨터로 복사한 뒤 그곳에서 다음을 실행하세요:</translation>
    </message>
    <message>
        <source>These are not the versions that the wheel was verified with here, since the target needs others: %1.</source>
        <translation>다음은 대상에 다른 버전이 필요하여, 여기서 wheel을 검증할 때 쓴 버전과 다릅니다: %1.</translation>
    </message>
    <message>
        <source>%1 is one of the build&apos;s own folders. Choose another folder.</source>
        <translation>%1 폴더는 빌드 자체의 폴더입니다. 다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>제시간에 응답하지 않았습니다.</translation>
    </message>
    <message>
        <source>The audit found something that may not work on the machine that it is for.</source>
        <translation>검사에서 대상 컴퓨터에서는 동작하지 않을 수 있는 부분을 찾았습니다.</translation>
    </message>
    <message>
        <source>It gave the right answers on the CPU, but this computer has no GPU that it is for.</source>
        <translation>CPU에서는 올바른 결과를 냈지만, 이 컴퓨터에는 대상 GPU가 없습니다.</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer&apos;s CPU and GPU.</source>
        <translation>이 컴퓨터의 CPU와 GPU에서 올바른 결과를 냈습니다.</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer, and ran with only the target&apos;s instructions.</source>
        <translation>이 컴퓨터에서 올바른 결과를 냈고, 대상의 명령어만으로도 실행되었습니다.</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer&apos;s CPU.</source>
        <translation>이 컴퓨터의 CPU에서 올바른 결과를 냈습니다.</translation>
    </message>
    <message>
        <source>Another machine</source>
        <translation>다른 컴퓨터</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>이 컴퓨터</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>Compute Capability %1</translation>
    </message>
    <message>
        <source>Bazel command</source>
        <translation>Bazel 명령</translation>
    </message>
    <message>
        <source>target&apos;s GPU</source>
        <translation>대상의 GPU</translation>
    </message>
    <message>
        <source>Leave out what most people never use</source>
        <translation>대부분 쓰지 않는 기능 제외</translation>
    </message>
    <message>
        <source>Turn off %1</source>
        <translation>%1 끄기</translation>
    </message>
    <message>
        <source>Smaller and quicker</source>
        <translation>더 작고 빠르게</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Add a patch file…</source>
        <translation>패치 파일 추가…</translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff);;All files (*)</source>
        <translation>패치 (*.patch *.diff);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Your own patches</source>
        <translation>사용자 패치</translation>
    </message>
    <message>
        <source>The machine that you described</source>
        <translation>정보를 입력한 컴퓨터</translation>
    </message>
    <message>
        <source>The target&apos;s GPUs</source>
        <translation>대상의 GPU</translation>
    </message>
    <message>
        <source>Give the name or the compute capability of each card in the other machine, with commas between them.</source>
        <translation>다른 컴퓨터에 있는 각 카드의 이름이나 Compute Capability를 쉼표로 구분해 입력하세요.</translation>
    </message>
    <message>
        <source>The target&apos;s NVIDIA driver</source>
        <translation>대상의 NVIDIA 드라이버</translation>
    </message>
    <message>
        <source>Python %1 (installed)</source>
        <translation>Python %1 (설치됨)</translation>
    </message>
    <message>
        <source>For this release, Bazel downloads a Clang of its own to compile TensorFlow.</source>
        <translation>이 릴리스에서는 Bazel이 자체 Clang을 다운로드해 TensorFlow를 컴파일합니다.</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>빌드 대상</translation>
    </message>
    <message>
        <source>Paste what this command prints on the other machine:</source>
        <translation>다른 컴퓨터에서 이 명령을 실행하고 그 출력을 여기에 붙여 넣으세요:</translation>
    </message>
    <message>
        <source>To build and run the example program with pkg-config:</source>
        <translation>pkg-config로 예제 프로그램을 빌드하고 실행하려면:</translation>
    </message>
    <message>
        <source>Or with CMake:</source>
        <translation>CMake를 쓰려면:</translation>
    </message>
    <message>
        <source>The check stopped early: %1</source>
        <translation>점검이 도중에 멈췄습니다: %1</translation>
    </message>
    <message>
        <source>An example program compiles and links against the archive alone, with %1.</source>
        <translation>예제 프로그램이 아카이브만으로 컴파일되고 링크됩니다(%1 사용).</translation>
    </message>
    <message>
        <source>The example program cannot be built against the archive: %1</source>
        <translation>이 아카이브로 예제 프로그램을 빌드할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The library loads, as version %1.</source>
        <translation>라이브러리가 로드되며 버전은 %1입니다.</translation>
    </message>
    <message>
        <source>The library loads, but as another version: %1.</source>
        <translation>라이브러리가 로드되지만 버전이 다릅니다: %1.</translation>
    </message>
    <message>
        <source>The program gives the right answer: %1.</source>
        <translation>프로그램의 결과가 올바릅니다: %1.</translation>
    </message>
    <message>
        <source>The program does not give the right answer: %1</source>
        <translation>프로그램이 올바른 결과를 내지 않습니다: %1</translation>
    </message>
    <message>
        <source>The package crashes on the target.</source>
        <translation>패키지가 대상에서 비정상 종료됩니다.</translation>
    </message>
    <message>
        <source>The package is suspect: it may not run on the target.</source>
        <translation>패키지에 의심스러운 점이 있어 대상에서 실행되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>The package is suspect, and no test run has shown that it works.</source>
        <translation>패키지에 의심스러운 점이 있고, 시험 실행으로 동작을 확인하지도 못했습니다.</translation>
    </message>
    <message>
        <source>The package fits the target.</source>
        <translation>패키지가 대상에 맞습니다.</translation>
    </message>
    <message>
        <source>The package was not run. A scan of its files found no problem.</source>
        <translation>패키지를 실행하지는 않았습니다. 파일 분석에서는 문제가 발견되지 않았습니다.</translation>
    </message>
    <message numerus="yes">
        <source>No known CPU check: %n function(s)</source>
        <translation>
            <numerusform>알려진 CPU 확인 절차 없음: 함수 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the package…</source>
        <translation>패키지 읽는 중…</translation>
    </message>
    <message>
        <source>Running the package…</source>
        <translation>패키지 실행 중…</translation>
    </message>
    <message>
        <source>Gather all that the plan downloads, so that FOLDER/plan.toml builds with no network.</source>
        <translation>FOLDER/plan.toml을 네트워크 없이 빌드할 수 있도록 계획이 다운로드하는 것을 모두 모읍니다.</translation>
    </message>
    <message>
        <source>Copy a build&apos;s result and its report. With --manylinux, make a manylinux wheel of it.</source>
        <translation>빌드 결과물과 보고서를 복사합니다. --manylinux를 지정하면 manylinux wheel로 만듭니다.</translation>
    </message>
    <message>
        <source>Write one archive that installs and verifies the result on another machine, with no network.</source>
        <translation>다른 컴퓨터에서 네트워크 없이 결과물을 설치하고 검증하는 아카이브 하나를 만듭니다.</translation>
    </message>
    <message>
        <source>Say whether a wheel or a library runs on a CPU: this one, or those described.</source>
        <translation>wheel이나 라이브러리가 이 CPU 또는 지정한 CPU에서 실행되는지 알려 줍니다.</translation>
    </message>
    <message>
        <source>Open a plan, a log, a bundle, a wheel, a library or a build folder in the window.</source>
        <translation>계획, 로그, 번들, wheel, 라이브러리 또는 빌드 폴더를 창에서 엽니다.</translation>
    </message>
    <message>
        <source>The kit is complete, and takes %1. To build from it: %2</source>
        <translation>키트가 완성되었으며 크기는 %1입니다. 키트로 빌드하려면: %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>중지되었습니다.</translation>
    </message>
    <message>
        <source>The kit is not complete. What was downloaded is kept, so making it again in the same folder goes on from here.</source>
        <translation>키트가 완성되지 않았습니다. 다운로드한 파일은 유지되므로 같은 폴더에 다시 만들면 이어서 진행합니다.</translation>
    </message>
    <message>
        <source>Built and verified in %1.</source>
        <translation>%1 만에 빌드와 검증을 마쳤습니다.</translation>
    </message>
    <message>
        <source>Built in %1, but not run on the hardware that it is for.</source>
        <translation>%1 만에 빌드했지만 대상 하드웨어에서 실행해 보지는 않았습니다.</translation>
    </message>
    <message>
        <source>Archive: %1</source>
        <translation>아카이브: %1</translation>
    </message>
    <message>
        <source>The build was interrupted. Run it again to continue.</source>
        <translation>빌드가 중단되었습니다. 계속하려면 다시 실행하세요.</translation>
    </message>
    <message>
        <source>Other possible causes (“diagnose --json” shows their remedies):</source>
        <translation>다른 가능한 원인(해결 방법은 “diagnose --json”으로 볼 수 있습니다):</translation>
    </message>
    <message>
        <source>Nothing: the kit has everything</source>
        <translation>없음: 키트에 모두 들어 있음</translation>
    </message>
    <message>
        <source>No installed version suits this release.</source>
        <translation>설치된 버전 중 이 릴리스에 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>The installed compiler&apos;s output would not load on the target&apos;s older system.</source>
        <translation>설치된 컴파일러로 만든 결과물은 대상의 더 오래된 시스템에서 로드되지 않습니다.</translation>
    </message>
    <message>
        <source>No installed compiler suits this CUDA version.</source>
        <translation>설치된 컴파일러 중 이 CUDA 버전에 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>No installed compiler suits your answers.</source>
        <translation>설치된 컴파일러 중 답변에 맞는 것이 없습니다.</translation>
    </message>
    <message>
        <source>The build in %1 has no result that has passed its checks.</source>
        <translation>%1의 빌드에는 점검을 통과한 결과물이 없습니다.</translation>
    </message>
    <message>
        <source>This build has made a library, and only a wheel can be a manylinux wheel.</source>
        <translation>이 빌드의 결과물은 라이브러리입니다. manylinux wheel은 wheel로만 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>micromamba cannot install these packages: %1</source>
        <translation>micromamba가 다음 패키지를 설치하지 못합니다: %1</translation>
    </message>
    <message>
        <source>pip cannot install %1.</source>
        <translation>pip가 %1 패키지를 설치하지 못합니다.</translation>
    </message>
    <message>
        <source>The remaining downloads can only be listed once these problems are solved.</source>
        <translation>이 문제들을 해결해야 나머지 다운로드 목록을 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>Test the kit with no network</source>
        <translation>네트워크 없이 키트 테스트</translation>
    </message>
    <message>
        <source>Copy the kit to its folder</source>
        <translation>키트를 폴더에 복사</translation>
    </message>
    <message>
        <source>Pack the downloads</source>
        <translation>다운로드한 파일 묶기</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1</source>
        <translation>정규식이 올바르지 않습니다: %1</translation>
    </message>
    <message>
        <source>“commit” must be a whole commit id of 40 hexadecimal digits.</source>
        <translation>“commit”은 16진수 40자리의 전체 커밋 ID여야 합니다.</translation>
    </message>
    <message>
        <source>Make the package</source>
        <translation>패키지 만들기</translation>
    </message>
    <message>
        <source>Audit the package</source>
        <translation>패키지 검사</translation>
    </message>
    <message>
        <source>Bazel has been idle for %1. It is probably waiting for a download.</source>
        <translation>Bazel이 %1 동안 아무 일도 하지 않았습니다. 다운로드를 기다리는 것으로 보입니다.</translation>
    </message>
    <message>
        <source>The build has been idle for %1, so it may be stuck. If you stop and resume it, the finished files are kept.</source>
        <translation>빌드가 %1 동안 아무 일도 하지 않아 멈춘 것일 수 있습니다. 중지했다가 재개해도 완료된 파일은 유지됩니다.</translation>
    </message>
    <message>
        <source>%1 is taking a long time, but the build is still working on it.</source>
        <translation>%1 처리가 오래 걸리고 있지만 빌드는 계속 진행 중입니다.</translation>
    </message>
    <message numerus="yes">
        <source>The files that need the most memory are done, so the build goes on with %n job(s).</source>
        <translation>
            <numerusform>메모리가 가장 많이 필요한 파일이 끝나 작업 %n개로 빌드를 계속합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The build is paused. The compilers still take up memory.</source>
        <translation>빌드가 일시 정지되었습니다. 컴파일러는 여전히 메모리를 차지합니다.</translation>
    </message>
    <message>
        <source>%1 is being exported and cannot be overwritten. Choose another file.</source>
        <translation>%1 파일은 내보내는 중인 원본이므로 덮어쓸 수 없습니다. 다른 파일을 선택하세요.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>아카이브</translation>
    </message>
    <message>
        <source>This plan already builds from a kit. Copy that kit, or start from the plan that it was made from.</source>
        <translation>이 계획은 이미 키트로 빌드합니다. 그 키트를 복사하거나, 키트를 만들 때 쓴 계획에서 시작하세요.</translation>
    </message>
    <message>
        <source>A kit cannot carry a container image. Make the kit for a build with no container.</source>
        <translation>키트에는 컨테이너 이미지를 담을 수 없습니다. 컨테이너를 쓰지 않는 빌드로 키트를 만드세요.</translation>
    </message>
    <message>
        <source>A kit cannot carry a source folder. Pack the folder as an archive, and choose that archive as the source.</source>
        <translation>키트에는 소스 폴더를 담을 수 없습니다. 폴더를 아카이브로 묶고 그 아카이브를 소스로 선택하세요.</translation>
    </message>
    <message>
        <source>Bazelisk downloads Bazel when it runs. Let the wizard fetch Bazel instead.</source>
        <translation>Bazelisk는 실행할 때 Bazel을 다운로드합니다. 대신 마법사가 Bazel을 가져오게 하세요.</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source when no official wheel suits your machine.</source>
        <translation>컴퓨터에 맞는 공식 wheel이 없을 때 TensorFlow를 소스에서 빌드합니다.</translation>
    </message>
    <message>
        <source>Leave empty to find a Python that suits the wheel</source>
        <translation>비워 두면 wheel에 맞는 Python을 찾습니다</translation>
    </message>
    <message>
        <source>This runs the package&apos;s code on this machine, with your rights. Run only a package that you trust.</source>
        <translation>패키지의 코드를 이 컴퓨터에서 사용자의 권한으로 실행합니다. 신뢰하는 패키지만 실행하세요.</translation>
    </message>
    <message>
        <source>These flags are added after the wizard&apos;s own. Put double quotes around a flag that contains a space.</source>
        <translation>이 플래그는 마법사의 플래그 뒤에 추가됩니다. 공백이 있는 플래그는 큰따옴표로 감싸세요.</translation>
    </message>
    <message>
        <source>Choose an existing venv or conda environment, or a folder in which to create one.</source>
        <translation>기존 venv나 conda 환경, 또는 새 환경을 만들 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The number of files that are compiled at the same time.</source>
        <translation>동시에 컴파일하는 파일의 수입니다.</translation>
    </message>
    <message>
        <source>The preset is based on this machine&apos;s cores and free memory.</source>
        <translation>추천값은 이 컴퓨터의 코어 수와 여유 메모리에 따라 정해집니다.</translation>
    </message>
    <message>
        <source>Fewer files are compiled at a time if the build would otherwise use more memory than this.</source>
        <translation>빌드가 이보다 많은 메모리를 쓰게 될 때는 동시에 컴파일하는 파일 수를 줄입니다.</translation>
    </message>
    <message>
        <source>The preset is the free memory minus what Bazel itself needs.</source>
        <translation>추천값은 여유 메모리에서 Bazel 자체에 필요한 양을 뺀 값입니다.</translation>
    </message>
    <message>
        <source>Bazel, pip and the wizard look for files here before downloading them. Use it on a machine with no internet access.</source>
        <translation>Bazel, pip, 마법사가 파일을 다운로드하기 전에 여기서 먼저 찾습니다. 인터넷에 연결되지 않은 컴퓨터에서 사용하세요.</translation>
    </message>
    <message>
        <source>In a generated image with tools that suit the release</source>
        <translation>릴리스에 맞는 도구를 갖춘 자동 생성 이미지</translation>
    </message>
    <message>
        <source>A Podman or Docker container provides the older system that an old release needs.</source>
        <translation>오래된 릴리스에 필요한 구형 시스템을 Podman이나 Docker 컨테이너가 제공합니다.</translation>
    </message>
    <message>
        <source>If both are installed, Podman is used.</source>
        <translation>둘 다 설치되어 있으면 Podman을 사용합니다.</translation>
    </message>
    <message>
        <source>The image must include Bash. The wizard detects the compilers and other tools in it.</source>
        <translation>이미지에는 Bash가 있어야 합니다. 이미지 안의 컴파일러와 다른 도구는 마법사가 감지합니다.</translation>
    </message>
    <message>
        <source>These patches are applied to the source in this order before the build. Create them with git diff.</source>
        <translation>빌드하기 전에 이 패치를 순서대로 소스에 적용합니다. 패치는 git diff로 만드세요.</translation>
    </message>
    <message>
        <source>The number of files that the executor compiles at the same time.</source>
        <translation>실행기가 동시에 컴파일하는 파일의 수입니다.</translation>
    </message>
    <message>
        <source>It is sent only to the addresses above. Leave it empty to use the saved one.</source>
        <translation>위의 주소로만 전송됩니다. 비워 두면 저장된 값을 사용합니다.</translation>
    </message>
    <message>
        <source>Machines with the same tools share compiled files through this server.</source>
        <translation>같은 도구를 쓰는 컴퓨터끼리 이 서버를 통해 컴파일된 파일을 공유합니다.</translation>
    </message>
    <message>
        <source>Needed only if the server hosts several instances.</source>
        <translation>서버에 인스턴스가 여러 개 있을 때만 필요합니다.</translation>
    </message>
    <message>
        <source>A PEM file, for a server that requires mutual TLS.</source>
        <translation>상호 TLS를 요구하는 서버에 쓰는 PEM 파일입니다.</translation>
    </message>
    <message>
        <source>The processor that the package must run on. A virtual machine often lacks some instruction sets of its CPU model.</source>
        <translation>패키지를 실행할 프로세서입니다. 가상 머신에는 해당 CPU 모델의 명령어 집합 일부가 없는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Add the /proc/cpuinfo or lscpu output of each machine. The package uses only the instruction sets that they all have.</source>
        <translation>각 컴퓨터의 /proc/cpuinfo 내용이나 lscpu 출력을 추가하세요. 패키지는 모든 컴퓨터에 있는 명령어 집합만 사용합니다.</translation>
    </message>
    <message>
        <source>Switching off an instruction set also switches off those that depend on it.</source>
        <translation>명령어 집합을 끄면 이에 의존하는 명령어 집합도 함께 꺼집니다.</translation>
    </message>
    <message>
        <source>Run “nvidia-smi” on the target to see the driver&apos;s version. It limits which CUDA versions can be used.</source>
        <translation>드라이버 버전은 대상에서 “nvidia-smi”를 실행해 확인하세요. 이 버전에 따라 쓸 수 있는 CUDA 버전이 제한됩니다.</translation>
    </message>
    <message>
        <source>Run “ldd --version” on the target to see its glibc version. The wizard recommends a compiler that suits it.</source>
        <translation>glibc 버전은 대상에서 “ldd --version”을 실행해 확인하세요. 마법사가 그에 맞는 컴파일러를 권장합니다.</translation>
    </message>
    <message>
        <source>The newest GLIBCXX version on the target, such as 3.4.19. If you leave it empty, it is estimated from the glibc version.</source>
        <translation>대상에 있는 가장 최신 GLIBCXX 버전입니다(예: 3.4.19). 비워 두면 glibc 버전으로 추정합니다.</translation>
    </message>
    <message>
        <source>Enter the target&apos;s Python version to be warned if the wheel cannot be installed there.</source>
        <translation>대상의 Python 버전을 입력하면 wheel을 대상에 설치할 수 없을 때 경고합니다.</translation>
    </message>
    <message>
        <source>This program does not run, or is not the tool that this field asks for.</source>
        <translation>이 프로그램은 실행되지 않거나 이 입력란에 필요한 도구가 아닙니다.</translation>
    </message>
    <message>
        <source>A new environment</source>
        <translation>새 환경</translation>
    </message>
    <message>
        <source>A new environment that can also use this Python&apos;s packages</source>
        <translation>이 Python의 패키지도 쓸 수 있는 새 환경</translation>
    </message>
    <message>
        <source>This Python&apos;s existing environment</source>
        <translation>이 Python의 기존 환경</translation>
    </message>
    <message>
        <source>This Python lacks some prerequisites, or already has TensorFlow installed.</source>
        <translation>이 Python에는 일부 필수 패키지가 없거나 TensorFlow가 이미 설치되어 있습니다.</translation>
    </message>
    <message>
        <source>This Python already has all the prerequisites.</source>
        <translation>이 Python에는 필수 패키지가 이미 모두 있습니다.</translation>
    </message>
    <message>
        <source>The wheel can be installed only with this version of Python.</source>
        <translation>wheel은 이 버전의 Python에만 설치할 수 있습니다.</translation>
    </message>
    <message>
        <source>Python for Bazel</source>
        <translation>Bazel용 Python</translation>
    </message>
    <message>
        <source>Bazel runs TensorFlow&apos;s build scripts with it. The library does not need Python.</source>
        <translation>Bazel이 TensorFlow의 빌드 스크립트를 실행할 때 사용합니다. 라이브러리에는 Python이 필요 없습니다.</translation>
    </message>
    <message>
        <source>Both are being timed in turn…</source>
        <translation>둘의 속도를 번갈아 측정하는 중…</translation>
    </message>
    <message>
        <source>To verify it on the machine that it is for, make a package and install that there.</source>
        <translation>대상 컴퓨터에서 검증하려면 패키지를 만들어 그 컴퓨터에 설치하세요.</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>명령 복사</translation>
    </message>
    <message>
        <source>Work files of unfinished kits</source>
        <translation>완성되지 않은 키트의 작업 파일</translation>
    </message>
    <message>
        <source>Such a kit starts its downloads again.</source>
        <translation>해당 키트는 다운로드를 처음부터 다시 합니다.</translation>
    </message>
    <message>
        <source>A kit is being made, and needs these files.</source>
        <translation>키트를 만드는 중이며 이 파일이 필요합니다.</translation>
    </message>
    <message>
        <source>A matrix product gives the right answer (%1).</source>
        <translation>행렬 곱의 결과가 올바릅니다(%1).</translation>
    </message>
    <message>
        <source>Press “Change the plan” on the Result page, and see %1.</source>
        <translation>결과 페이지에서 “계획 변경”을 누르고 %1 항목을 보세요.</translation>
    </message>
    <message>
        <source>Would work</source>
        <translation>사용 가능</translation>
    </message>
    <message>
        <source>Same as Jobs</source>
        <translation>작업 수와 같음</translation>
    </message>
</context>
<context>
    <name>wheelwright::BuildPage</name>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>The build goes on if you close this window.</source>
        <translation>이 창을 닫아도 빌드는 계속됩니다.</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>중지(&amp;T)</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Review the &amp;log</source>
        <translation>로그 검토(&amp;L)</translation>
    </message>
    <message>
        <source>Leave empty for the default</source>
        <translation>비워 두면 기본값 사용</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>답변(&amp;A)</translation>
    </message>
    <message>
        <source>Build %1 %2</source>
        <translation>%1 %2 빌드</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>빌드</translation>
    </message>
    <message>
        <source>Longest running: %1</source>
        <translation>가장 오래 실행 중: %1</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>계속(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Downloading %1 (%2 so far)</source>
        <translation>%1 다운로드 중(현재 %2)</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln action(s)</source>
        <translation>
            <numerusform>액션 %Ln개 중 %L1개</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>중지하는 중…</translation>
    </message>
    <message>
        <source>configure asks a question that the wizard does not know</source>
        <translation>configure에서 마법사가 모르는 질문이 나왔습니다</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>답변을 기다리는 중</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The build waits until you answer.</source>
        <translation>답변할 때까지 빌드가 기다립니다.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>대기 중</translation>
    </message>
</context>
<context>
    <name>wheelwright::BuildsView</name>
    <message>
        <source>Build</source>
        <translation>빌드</translation>
    </message>
    <message>
        <source>State</source>
        <translation>상태</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>시작 시각</translation>
    </message>
    <message>
        <source>&amp;Open the build</source>
        <translation>빌드 열기(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;view the log</source>
        <translation>로그 검토(&amp;V)</translation>
    </message>
    <message>
        <source>No builds yet. Running and finished ones will be listed here.</source>
        <translation>아직 빌드가 없습니다. 실행 중이거나 끝난 빌드가 여기에 표시됩니다.</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>빌드 대상</translation>
    </message>
    <message>
        <source>&amp;Storage…</source>
        <translation>저장 공간(&amp;S)…</translation>
    </message>
    <message>
        <source>You can drop a plan, a wheel, a log or a build folder on this window.</source>
        <translation>계획, wheel, 로그 또는 빌드 폴더를 이 창에 끌어다 놓을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::ConfigurePage</name>
    <message>
        <source>Compiler and processor</source>
        <translation>컴파일러 및 프로세서</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>기능</translation>
    </message>
    <message>
        <source>File systems and data sources</source>
        <translation>파일 시스템 및 데이터 소스</translation>
    </message>
    <message>
        <source>Distributed training</source>
        <translation>분산 학습</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>컨테이너</translation>
    </message>
    <message>
        <source>Remote cache and execution</source>
        <translation>원격 캐시 및 실행</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>모두 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Configure TensorFlow %1</source>
        <translation>TensorFlow %1 구성</translation>
    </message>
    <message>
        <source>Return every setting on this page to its preset?</source>
        <translation>이 페이지의 모든 설정을 추천값으로 되돌리시겠습니까?</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>모두 초기화</translation>
    </message>
    <message>
        <source>Show &amp;advanced</source>
        <translation>고급 설정 표시(&amp;A)</translation>
    </message>
    <message>
        <source>Show &amp;my changes</source>
        <translation>변경한 항목 표시(&amp;M)</translation>
    </message>
    <message>
        <source>Main choices</source>
        <translation>주요 설정</translation>
    </message>
    <message>
        <source>Search, for example “AVX” or “offline”</source>
        <translation>검색 (예: “AVX”, “오프라인”)</translation>
    </message>
    <message>
        <source>Correct “%1” to continue.</source>
        <translation>계속하려면 “%1” 항목을 수정하세요.</translation>
    </message>
    <message>
        <source>You have not changed any settings.</source>
        <translation>변경한 설정이 없습니다.</translation>
    </message>
    <message>
        <source>No settings of this release match your search.</source>
        <translation>이 릴리스의 설정 중 검색어와 일치하는 것이 없습니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::DiagnosisBanner</name>
    <message>
        <source>Reading the log…</source>
        <translation>로그 읽는 중…</translation>
    </message>
    <message>
        <source>&amp;Show the line</source>
        <translation>해당 줄 보기(&amp;S)</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>빌드가 실행 중입니다.</translation>
    </message>
    <message>
        <source>The build succeeded.</source>
        <translation>빌드에 성공했습니다.</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>빌드에 실패했습니다.</translation>
    </message>
    <message>
        <source>The build was interrupted.</source>
        <translation>빌드가 중단되었습니다.</translation>
    </message>
    <message>
        <source>The log does not say how the build ended.</source>
        <translation>빌드가 어떻게 끝났는지 로그에 나와 있지 않습니다.</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>원인: %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>해결 방법: %1</translation>
    </message>
    <message>
        <source>First error: %1</source>
        <translation>첫 오류: %1</translation>
    </message>
</context>
<context>
    <name>wheelwright::ErrorDialog</name>
    <message>
        <source>Re&amp;view the log</source>
        <translation>로그 검토(&amp;V)</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>오류 설명</translation>
    </message>
    <message>
        <source>Paste the error of a build, or of TensorFlow itself, with the lines around it.</source>
        <translation>빌드 또는 TensorFlow 자체의 오류를 앞뒤 줄과 함께 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Open a &amp;log…</source>
        <translation>로그 열기(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>로그 열기</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>로그 읽는 중…</translation>
    </message>
    <message>
        <source>This build succeeded.</source>
        <translation>이 빌드는 성공했습니다.</translation>
    </message>
    <message>
        <source>The cause is not recognised.</source>
        <translation>원인을 알아내지 못했습니다.</translation>
    </message>
    <message>
        <source>The whole log may tell more. A build made with the wizard gets tools that suit its release, which avoids the most common failures.</source>
        <translation>전체 로그에는 더 많은 정보가 있을 수 있습니다. 마법사로 빌드하면 릴리스에 맞는 도구를 사용하므로 흔한 실패를 피할 수 있습니다.</translation>
    </message>
    <message>
        <source>Build for that machine</source>
        <translation>오류가 난 컴퓨터용으로 빌드</translation>
    </message>
    <message>
        <source>Build for my GPU</source>
        <translation>내 GPU용으로 빌드</translation>
    </message>
    <message>
        <source>Build with the wizard</source>
        <translation>마법사로 빌드</translation>
    </message>
</context>
<context>
    <name>wheelwright::ExportDialog</name>
    <message>
        <source>Export the log</source>
        <translation>로그 내보내기</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>취소했습니다.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>텍스트(&amp;T)</translation>
    </message>
    <message>
        <source>One highlighted page, with the summary and the diagnosis.</source>
        <translation>구문 강조된 로그에 요약과 진단을 더한 단일 페이지입니다.</translation>
    </message>
    <message>
        <source>Fits a GitHub issue: machine, plan, cause and the lines that matter.</source>
        <translation>GitHub 이슈에 맞게 컴퓨터, 계획, 원인, 중요한 줄을 담습니다.</translation>
    </message>
    <message>
        <source>&amp;Bundle</source>
        <translation>번들(&amp;B)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>범위</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>전체(&amp;A)</translation>
    </message>
    <message>
        <source>S&amp;election</source>
        <translation>선택 영역(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Filtered view</source>
        <translation>필터 결과(&amp;F)</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>개인 정보</translation>
    </message>
    <message>
        <source>Passwords, tokens and keys are always removed.</source>
        <translation>비밀번호, 토큰, 키는 항상 제거됩니다.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>복사했습니다.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>%1에 저장했습니다.</translation>
    </message>
    <message>
        <source>Lines in which something is hidden</source>
        <translation>일부 내용이 가려진 줄</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>로그 읽는 중…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Lines in which something is hidden, from the first part of the log</source>
        <translation>일부 내용이 가려진 줄(로그 앞부분 기준)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>취소(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Hide the &amp;user name, the host and the home folder</source>
        <translation>사용자 이름, 호스트, 홈 폴더 가리기(&amp;U)</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>복사(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Write it in E&amp;nglish</source>
        <translation>영어로 작성(&amp;N)</translation>
    </message>
    <message>
        <source>Plain text without colour codes.</source>
        <translation>색상 코드가 없는 일반 텍스트입니다.</translation>
    </message>
    <message>
        <source>A zip of the plan, machine, script and log that TF Wheelwright can open.</source>
        <translation>계획, 컴퓨터 정보, 스크립트, 로그를 담은 zip 파일로, TF Wheelwright에서 열 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::FailureView</name>
    <message>
        <source>Nothing is lost: the steps and files that are finished are kept.</source>
        <translation>완료된 단계와 파일은 그대로 유지됩니다.</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>다시 시도(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>재개(&amp;R)</translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation>계획 변경(&amp;P)</translation>
    </message>
    <message>
        <source>The wizard does not recognise this failure.</source>
        <translation>마법사가 이 실패의 원인을 파악하지 못했습니다.</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>원인: %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>해결 방법: %1</translation>
    </message>
    <message>
        <source>This changes the plan and resumes the build.</source>
        <translation>계획을 변경하고 빌드를 재개합니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::Field</name>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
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
        <translation>명령 복사</translation>
    </message>
    <message>
        <source>Build anyway</source>
        <translation>무시하고 빌드</translation>
    </message>
</context>
<context>
    <name>wheelwright::GeneralForm</name>
    <message>
        <source>As the system</source>
        <translation>시스템 설정 따름</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Builds folder</source>
        <translation>빌드 저장 폴더(&amp;B)</translation>
    </message>
    <message>
        <source>New builds go here. Earlier ones stay where they are, and stay listed.</source>
        <translation>새 빌드가 여기에 저장됩니다. 이전 빌드는 원래 위치에 남고 목록에도 계속 표시됩니다.</translation>
    </message>
    <message>
        <source>C&amp;ache folder</source>
        <translation>캐시 폴더(&amp;A)</translation>
    </message>
    <message>
        <source>Downloads and compiled files are kept in tf-wheelwright inside this folder. What an earlier cache holds is neither moved nor deleted.</source>
        <translation>다운로드한 파일과 컴파일된 파일은 이 폴더 안의 tf-wheelwright에 보관됩니다. 이전 캐시의 내용은 옮기거나 삭제하지 않습니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::HandoverView</name>
    <message>
        <source>Package for another &amp;machine…</source>
        <translation>다른 컴퓨터용 패키지(&amp;M)…</translation>
    </message>
    <message>
        <source>Save the &amp;wheel…</source>
        <translation>wheel 저장(&amp;W)…</translation>
    </message>
    <message>
        <source>Save as manylinu&amp;x…</source>
        <translation>manylinux로 저장(&amp;X)…</translation>
    </message>
    <message>
        <source>auditwheel adds the libraries that the wheel needs, and the tag that a package index wants. The new wheel is verified again.</source>
        <translation>auditwheel이 wheel에 필요한 라이브러리와 패키지 인덱스가 요구하는 태그를 추가합니다. 새 wheel은 다시 검증합니다.</translation>
    </message>
    <message>
        <source>Making and verifying a manylinux wheel…</source>
        <translation>manylinux wheel을 만들고 검증하는 중…</translation>
    </message>
    <message>
        <source>Gathering the packages that it needs…</source>
        <translation>필요한 패키지를 모으는 중…</translation>
    </message>
    <message>
        <source>Package for another machine</source>
        <translation>다른 컴퓨터용 패키지</translation>
    </message>
    <message>
        <source>&amp;Save the archive…</source>
        <translation>아카이브 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>One archive that installs and verifies it there, with no network.</source>
        <translation>그 컴퓨터에서 네트워크 없이 설치하고 검증하는 아카이브 하나입니다.</translation>
    </message>
    <message>
        <source>Copying the file…</source>
        <translation>파일 복사 중…</translation>
    </message>
    <message>
        <source>Choose a folder to save it in</source>
        <translation>저장할 폴더 선택</translation>
    </message>
</context>
<context>
    <name>wheelwright::IssueList</name>
    <message>
        <source>Message</source>
        <translation>메시지</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>소스</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>횟수</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>줄</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>오류 및 경고</translation>
    </message>
</context>
<context>
    <name>wheelwright::KitDialog</name>
    <message>
        <source>&amp;Make the kit</source>
        <translation>키트 만들기(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>중지(&amp;S)</translation>
    </message>
    <message>
        <source>Make an offline kit</source>
        <translation>오프라인 키트 만들기</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Kit &amp;folder</source>
        <translation>키트 폴더(&amp;F)</translation>
    </message>
    <message>
        <source>A kit is a folder with everything that this build downloads: the source, the tools and all dependencies. Copy it to a machine with no network, and build from it there.</source>
        <translation>키트는 소스, 도구, 모든 의존성 등 이 빌드가 다운로드하는 것을 모두 담은 폴더입니다. 네트워크가 없는 컴퓨터에 복사해 그곳에서 빌드하세요.</translation>
    </message>
    <message>
        <source>If that machine differs from this one, describe it on the Machine page first. It needs this program, and any tool that you chose by its path.</source>
        <translation>그 컴퓨터가 이 컴퓨터와 다르다면 먼저 “컴퓨터” 페이지에 정보를 입력하세요. 그 컴퓨터에도 이 프로그램과, 경로로 직접 선택한 도구가 있어야 합니다.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>점검 중…</translation>
    </message>
    <message>
        <source>The kit is complete, and has passed a test with no network. Copy the whole folder to the other machine, and open its plan.toml there.</source>
        <translation>키트가 완성되었고 네트워크 없는 테스트도 통과했습니다. 폴더 전체를 다른 컴퓨터에 복사하고 그곳에서 plan.toml을 여세요.</translation>
    </message>
    <message>
        <source>Stopped. What was downloaded is kept for the next attempt.</source>
        <translation>중지되었습니다. 다운로드한 파일은 다음 시도를 위해 유지됩니다.</translation>
    </message>
    <message>
        <source>The kit could not be made.</source>
        <translation>키트를 만들지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::LogOutline</name>
    <message>
        <source>Attempt %1</source>
        <translation>%1차 시도</translation>
    </message>
    <message>
        <source>Load and analyse</source>
        <translation>로드 및 분석</translation>
    </message>
    <message>
        <source>Attempts and steps</source>
        <translation>시도 및 단계</translation>
    </message>
</context>
<context>
    <name>wheelwright::LogReview</name>
    <message>
        <source>&amp;Follow</source>
        <translation>자동 스크롤(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Export the log…</source>
        <translation>로그 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Previous error or warning</source>
        <translation>이전 오류 또는 경고</translation>
    </message>
    <message>
        <source>Next error or warning</source>
        <translation>다음 오류 또는 경고</translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2.</source>
        <translation>오류 %L1개, 경고 %L2개</translation>
    </message>
    <message>
        <source>Reading the log: %1%</source>
        <translation>로그 읽는 중: %1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s), %1</source>
        <translation>
            <numerusform>%Ln줄, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::LogView</name>
    <message>
        <source>Log</source>
        <translation>로그</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Wrap lines</source>
        <translation>자동 줄 바꿈(&amp;W)</translation>
    </message>
    <message>
        <source>Show &amp;times</source>
        <translation>시간 표시(&amp;T)</translation>
    </message>
    <message>
        <source>Fold &amp;progress lines</source>
        <translation>진행률 줄 접기(&amp;P)</translation>
    </message>
    <message>
        <source>Fold &amp;long lines</source>
        <translation>긴 줄 접기(&amp;L)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Normal size</source>
        <translation>기본 크기(&amp;N)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier line(s)</source>
        <translation>
            <numerusform>이전 %Ln줄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more character(s)</source>
        <translation>
            <numerusform>%Ln자 더 있음</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>로그가 비어 있습니다.</translation>
    </message>
    <message>
        <source>No lines match the filter.</source>
        <translation>필터와 일치하는 줄이 없습니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::MachinePage</name>
    <message>
        <source>&amp;Look again</source>
        <translation>다시 감지(&amp;L)</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>감지 중…</translation>
    </message>
    <message>
        <source>Where it is built, and where it will run</source>
        <translation>빌드할 컴퓨터와 실행할 컴퓨터</translation>
    </message>
    <message>
        <source>This computer builds it</source>
        <translation>빌드할 컴퓨터(이 컴퓨터)</translation>
    </message>
    <message>
        <source>The result will run on</source>
        <translation>결과물을 실행할 컴퓨터</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found on this computer. If it has one, install its driver and look again. If the GPU is in another machine, describe that machine.</source>
        <translation>이 컴퓨터에서 NVIDIA GPU를 찾지 못했습니다. GPU가 있다면 드라이버를 설치하고 다시 감지하세요. GPU가 다른 컴퓨터에 있다면 그 컴퓨터의 정보를 입력하세요.</translation>
    </message>
    <message>
        <source>The settings on the next pages are preset from these details. If Bazel, Python or a compiler is missing, it is fetched for you.</source>
        <translation>이 정보를 바탕으로 다음 페이지들의 추천값이 정해집니다. Bazel, Python, 컴파일러가 없으면 자동으로 가져옵니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::MarkStrip</name>
    <message>
        <source>Marks of errors, warnings and matches</source>
        <translation>오류, 경고, 일치 항목 위치 표시</translation>
    </message>
</context>
<context>
    <name>wheelwright::MemoryGauges</name>
    <message>
        <source>%1 of %2 in use</source>
        <translation>%2 중 %1 사용 중</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Copy the commands that add swap</source>
        <translation>스왑 추가 명령 복사</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>스왑</translation>
    </message>
</context>
<context>
    <name>wheelwright::MemoryPlot</name>
    <message>
        <source>RAM and swap over time</source>
        <translation>시간에 따른 RAM 및 스왑 사용량</translation>
    </message>
    <message>
        <source>After %1: RAM %2%, swap %3%</source>
        <translation>%1 경과: RAM %2%, 스왑 %3%</translation>
    </message>
    <message>
        <source>RAM (filled) and swap (dashed) over %1</source>
        <translation>%1 동안의 RAM(채운 영역) 및 스왑(점선)</translation>
    </message>
    <message>
        <source>RAM over %1</source>
        <translation>%1 동안의 RAM 사용량</translation>
    </message>
</context>
<context>
    <name>wheelwright::Message</name>
    <message>
        <source>%1 could not be timed: %2</source>
        <translation>%1의 속도를 측정하지 못했습니다: %2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 시작 실패: %2</translation>
    </message>
    <message>
        <source>%1 is not a Python that runs.</source>
        <translation>%1 파일은 실행 가능한 Python이 아닙니다.</translation>
    </message>
    <message>
        <source>It died of an illegal instruction, %1, in %2.</source>
        <translation>%2에서 잘못된 명령어(%1) 때문에 비정상 종료되었습니다.</translation>
    </message>
    <message>
        <source>It failed when it was run: %1</source>
        <translation>실행에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>The run could not finish: %1</source>
        <translation>실행을 끝내지 못했습니다: %1</translation>
    </message>
    <message>
        <source>It has not been run, only read.</source>
        <translation>실행하지 않고 내용만 분석했습니다.</translation>
    </message>
    <message>
        <source>It was not run: qemu-x86_64 (qemu-user) is not installed where it would run.</source>
        <translation>실행하지 않았습니다. 실행할 곳에 qemu-x86_64(qemu-user)가 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>It was not run: that takes a Python for “%1”.</source>
        <translation>실행하지 않았습니다. “%1”용 Python이 필요합니다.</translation>
    </message>
    <message>
        <source>Under qemu, as the target&apos;s CPU, a matrix product and a convolution gave the right answers.</source>
        <translation>qemu로 에뮬레이션한 대상 CPU에서 행렬 곱과 합성곱의 결과가 올바르게 나왔습니다.</translation>
    </message>
    <message>
        <source>On this CPU, which has the target&apos;s instruction sets, a matrix product and a convolution gave the right answers.</source>
        <translation>대상의 명령어 집합을 갖춘 이 CPU에서 행렬 곱과 합성곱의 결과가 올바르게 나왔습니다.</translation>
    </message>
    <message>
        <source>Its modules import with the target&apos;s instruction sets. That is weaker proof than a computation, but none is known for this package.</source>
        <translation>대상의 명령어 집합에서 모듈이 임포트됩니다. 실제 연산보다는 약한 근거지만 이 패키지로 시험할 연산은 알려져 있지 않습니다.</translation>
    </message>
    <message>
        <source>It computed a wrong answer: %1.</source>
        <translation>연산 결과가 틀립니다: %1.</translation>
    </message>
    <message>
        <source>The run took too long, and was ended.</source>
        <translation>실행이 너무 오래 걸려 종료했습니다.</translation>
    </message>
    <message>
        <source>It is built for %1, and the target is Linux on %2.</source>
        <translation>%1용으로 빌드되었는데 대상은 %2 Linux입니다.</translation>
    </message>
    <message>
        <source>It needs glibc %1, and the target has %2.</source>
        <translation>glibc %1 버전이 필요한데 대상의 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>It is for Python “%1”, and the target has %2.</source>
        <translation>Python “%1”용인데 대상의 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>The library %1 is damaged.</source>
        <translation>%1 라이브러리가 손상되었습니다.</translation>
    </message>
    <message>
        <source>It holds no machine code.</source>
        <translation>기계어 코드가 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Code for %1 is not decoded, so only a computation can vouch for it.</source>
        <translation>%1용 코드는 디코딩하지 않으므로 실제 연산으로만 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>No other function has an instruction that the target lacks.</source>
        <translation>그 밖에는 대상에 없는 명령어를 쓰는 함수가 없습니다.</translation>
    </message>
    <message>
        <source>No function has an instruction that the target lacks.</source>
        <translation>대상에 없는 명령어를 쓰는 함수가 없습니다.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>%1의 크기가 한도(%2)를 넘습니다.</translation>
    </message>
    <message>
        <source>it has more entries than the limit of %1.</source>
        <translation>항목 수가 한도(%1개)를 넘습니다.</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>%1의 압축을 풀 수 없습니다: %2</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1.</source>
        <translation>압축을 푼 크기가 한도(%1)를 넘습니다.</translation>
    </message>
    <message>
        <source>its entry “%1” points outside the folder.</source>
        <translation>“%1” 항목이 폴더 밖을 가리킵니다.</translation>
    </message>
    <message>
        <source>its entry “%1” is not a file, a folder or a link.</source>
        <translation>“%1” 항목은 파일, 폴더, 링크 중 어느 것도 아닙니다.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 읽기 실패: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1에 쓸 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2</source>
        <translation>%1 폴더를 만들 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Cannot make %1 executable: %2</source>
        <translation>%1에 실행 권한을 줄 수 없습니다: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>%1 삭제 실패: %2</translation>
    </message>
    <message>
        <source>%1 was written by a newer TF Wheelwright.</source>
        <translation>%1 파일은 더 최신 TF Wheelwright에서 작성되었습니다.</translation>
    </message>
    <message>
        <source>Cannot save the settings in %1.</source>
        <translation>%1에 설정을 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, %2번째 줄: %3</translation>
    </message>
    <message>
        <source>A build is already running in %1.</source>
        <translation>%1에서 이미 빌드가 실행 중입니다.</translation>
    </message>
    <message>
        <source>%1 holds other files. A build needs a folder that is new or empty.</source>
        <translation>%1에 다른 파일이 있습니다. 빌드에는 새 폴더나 빈 폴더가 필요합니다.</translation>
    </message>
    <message numerus="yes">
        <source>The build ran out of memory again after %n restart(s).</source>
        <translation>
            <numerusform>%n번 다시 시작했지만 또 메모리가 부족해졌습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>One file does not fit even alone: it needs more than the %1 that is free for it. Free or add at least %2 of RAM or swap, and resume.</source>
        <translation>파일 하나만 컴파일해도 사용 가능한 메모리(%1)를 넘습니다. RAM이나 스왑을 %2 이상 확보하거나 추가한 뒤 재개하세요.</translation>
    </message>
    <message>
        <source>Starting again with more jobs.</source>
        <translation>작업 수를 늘려 다시 시작합니다.</translation>
    </message>
    <message>
        <source>Cannot open a terminal for configure: %1</source>
        <translation>configure용 터미널을 열 수 없습니다: %1</translation>
    </message>
    <message>
        <source>configure printed nothing for %1.</source>
        <translation>configure가 %1 동안 아무것도 출력하지 않았습니다.</translation>
    </message>
    <message>
        <source>configure refused “%1” as the answer for %2.</source>
        <translation>configure가 %2에 대한 “%1” 답변을 거부했습니다.</translation>
    </message>
    <message>
        <source>configure does not accept the default for this question: %1</source>
        <translation>configure가 다음 질문의 기본값을 받아들이지 않습니다: %1</translation>
    </message>
    <message>
        <source>configure gave up without writing %1, although it ended with status 0.</source>
        <translation>configure가 상태 0으로 끝났지만 %1 파일을 쓰지 않고 중단했습니다.</translation>
    </message>
    <message>
        <source>configure did not keep the answer for %1: %2 lacks “%3”.</source>
        <translation>configure가 %1에 대한 답변을 반영하지 않았습니다. %2에 “%3” 내용이 없습니다.</translation>
    </message>
    <message>
        <source>configure did not keep the answer for %1: %2 has “%3”.</source>
        <translation>configure가 %1에 대한 답변을 반영하지 않았습니다. %2에 “%3” 내용이 있습니다.</translation>
    </message>
    <message>
        <source>Cannot open the build&apos;s control socket: %1</source>
        <translation>빌드의 제어 소켓을 열 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>%1 다운로드 실패: %2</translation>
    </message>
    <message>
        <source>the connection keeps breaking off.</source>
        <translation>연결이 계속 끊깁니다.</translation>
    </message>
    <message>
        <source>the proxy wants a user and a password, or did not accept them.</source>
        <translation>프록시가 사용자와 비밀번호를 요구하거나 입력한 값을 거부했습니다.</translation>
    </message>
    <message>
        <source>the server wants a user and a password, or did not accept them.</source>
        <translation>서버가 사용자와 비밀번호를 요구하거나 입력한 값을 거부했습니다.</translation>
    </message>
    <message>
        <source>nothing arrived for a minute.</source>
        <translation>1분 동안 받은 데이터가 없습니다.</translation>
    </message>
    <message>
        <source>the server answered %1 %2.</source>
        <translation>서버 응답은 %1 %2입니다.</translation>
    </message>
    <message>
        <source>%1 does not hold a SHA-256 checksum.</source>
        <translation>%1에 SHA-256 체크섬이 없습니다.</translation>
    </message>
    <message>
        <source>only HTTPS is allowed.</source>
        <translation>HTTPS만 허용됩니다.</translation>
    </message>
    <message>
        <source>the server&apos;s redirects never reach a file.</source>
        <translation>서버의 리디렉션이 파일에 도달하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 was not used, because its SHA-256 is %2 and should be %3.</source>
        <translation>SHA-256이 달라 %1 파일을 사용하지 않았습니다. 실제 값은 %2, 기대한 값은 %3입니다.</translation>
    </message>
    <message>
        <source>The patch %1 does not fit this source, so it was not applied. It can be switched off in the plan.</source>
        <translation>%1 패치는 이 소스와 맞지 않아 적용하지 않았습니다. 계획에서 이 패치를 끌 수 있습니다.</translation>
    </message>
    <message>
        <source>The program %1 is not installed, or is not on PATH.</source>
        <translation>%1 프로그램이 설치되어 있지 않거나 PATH에 없습니다.</translation>
    </message>
    <message>
        <source>%1 was ended by a signal: %2.</source>
        <translation>%1 프로세스가 시그널로 종료되었습니다: %2.</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>%1 프로세스가 종료되었습니다(종료 코드 %2).</translation>
    </message>
    <message>
        <source>%1 answers, but takes no uploads. Check the address and your rights, or switch uploading off.</source>
        <translation>%1 서버가 응답하지만 업로드를 받지 않습니다. 주소와 권한을 확인하거나 업로드를 끄세요.</translation>
    </message>
    <message>
        <source>%1 stored a test file and gave it back.</source>
        <translation>%1 서버에 테스트 파일을 저장하고 다시 받아 왔습니다.</translation>
    </message>
    <message>
        <source>%1 answers, but does not run actions.</source>
        <translation>%1 서버가 응답하지만 액션을 실행하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 answers, but not in version 2.0 of the API, which Bazel 7 and older need.</source>
        <translation>%1 서버가 응답하지만 Bazel 7 이하에 필요한 API 2.0 버전을 지원하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 answers, but not as a cache for Bazel.</source>
        <translation>%1 서버가 응답하지만 Bazel 캐시가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 did not accept the password or key. Enter it again.</source>
        <translation>%1 서버가 비밀번호나 키를 거부했습니다. 다시 입력하세요.</translation>
    </message>
    <message>
        <source>%1 wants a user and a password, or an API key.</source>
        <translation>%1 서버가 사용자와 비밀번호 또는 API 키를 요구합니다.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 사용 불가: %2</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>%1 서버가 응답하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>%1에 PEM 형식의 인증서가 없습니다.</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted RSA or EC key in PEM form.</source>
        <translation>%1에 암호화되지 않은 PEM 형식의 RSA 또는 EC 키가 없습니다.</translation>
    </message>
    <message>
        <source>The key for %1 is not one line of ASCII. Enter it again.</source>
        <translation>%1의 키가 ASCII 한 줄이 아닙니다. 다시 입력하세요.</translation>
    </message>
    <message>
        <source>Another build is using %1. Resume this one when that has ended.</source>
        <translation>다른 빌드가 %1 폴더를 사용 중입니다. 그 빌드가 끝난 뒤 재개하세요.</translation>
    </message>
    <message>
        <source>The password for %1 is not available: the keychain is missing, is locked or does not have it. Unlock the keychain, enter the password again in the network settings, or set %2.</source>
        <translation>%1의 비밀번호를 가져올 수 없습니다. 키체인이 없거나, 잠겨 있거나, 비밀번호가 저장되어 있지 않습니다. 키체인 잠금을 해제하거나, 네트워크 설정에서 비밀번호를 다시 입력하거나, %2 변수를 설정하세요.</translation>
    </message>
    <message>
        <source>The password or key for %1 is not available: the keychain is missing, is locked or does not have it. Unlock the keychain, enter it on the Configure page, or set %2.</source>
        <translation>%1의 비밀번호나 키를 가져올 수 없습니다. 키체인이 없거나, 잠겨 있거나, 값이 저장되어 있지 않습니다. 키체인 잠금을 해제하거나, “구성” 페이지에서 입력하거나, %2 변수를 설정하세요.</translation>
    </message>
    <message>
        <source>%1 is not a report that this version can read.</source>
        <translation>%1 파일은 이 버전에서 읽을 수 있는 보고서가 아닙니다.</translation>
    </message>
    <message>
        <source>it is no zip archive, or only the beginning of one.</source>
        <translation>zip 아카이브가 아니거나 앞부분만 있습니다.</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged.</source>
        <translation>“%1” 항목이 손상되었습니다.</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged: %2</source>
        <translation>“%1” 항목이 손상되었습니다: %2</translation>
    </message>
    <message>
        <source>%1 is not a wheel: it has no METADATA.</source>
        <translation>%1 파일은 wheel이 아닙니다. METADATA가 없습니다.</translation>
    </message>
    <message>
        <source>There is no wheel in %1.</source>
        <translation>%1에 wheel이 없습니다.</translation>
    </message>
    <message>
        <source>The run could not finish: the target has %1, and qemu cannot emulate that.</source>
        <translation>실행을 끝내지 못했습니다. 대상의 %1 기능을 qemu가 에뮬레이션하지 못합니다.</translation>
    </message>
    <message>
        <source>It was not run: qemu cannot emulate the target here.</source>
        <translation>실행하지 않았습니다. 여기서는 qemu가 대상을 에뮬레이션할 수 없습니다.</translation>
    </message>
    <message>
        <source>qemu emulated the target without %1.</source>
        <translation>qemu가 %1 없이 대상을 에뮬레이션했습니다.</translation>
    </message>
    <message>
        <source>It needs a libstdc++ with GLIBCXX_%1, and the target&apos;s system has %2.</source>
        <translation>GLIBCXX_%1 버전의 libstdc++가 필요한데 대상 시스템의 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>It needs a libstdc++ with GLIBCXX_%1, and a system with glibc %2 usually has %3.</source>
        <translation>GLIBCXX_%1 버전의 libstdc++가 필요한데 glibc %2 시스템의 버전은 보통 %3입니다.</translation>
    </message>
    <message>
        <source>The target&apos;s libstdc++ is not known. It must have GLIBCXX_%1.</source>
        <translation>대상의 libstdc++ 버전을 알 수 없습니다. GLIBCXX_%1 버전이 있어야 합니다.</translation>
    </message>
    <message>
        <source>pip refuses its tag “%1” on the target, which has glibc %2.</source>
        <translation>glibc %2 버전인 대상에서는 pip가 “%1” 태그를 거부합니다.</translation>
    </message>
    <message>
        <source>It lacks its own %1.</source>
        <translation>자체 라이브러리가 빠져 있습니다: %1.</translation>
    </message>
    <message>
        <source>It looks for libraries in %1, which only the machine that built it has.</source>
        <translation>빌드한 컴퓨터에만 있는 %1에서 라이브러리를 찾습니다.</translation>
    </message>
    <message>
        <source>Its files name %1, which only the machine that built it has.</source>
        <translation>빌드한 컴퓨터에만 있는 %1 경로가 파일에 적혀 있습니다.</translation>
    </message>
    <message>
        <source>It ran with glibc %1.</source>
        <translation>glibc %1 버전으로 실행했습니다.</translation>
    </message>
    <message>
        <source>It ran with glibc %1 and a libstdc++ with GLIBCXX_%2.</source>
        <translation>glibc %1 버전과 GLIBCXX_%2 버전의 libstdc++로 실행했습니다.</translation>
    </message>
    <message>
        <source>Cannot read %1 through a temporary file in %2: %3</source>
        <translation>%2의 임시 파일을 통해 %1을(를) 읽을 수 없습니다: %3</translation>
    </message>
    <message>
        <source>There is not enough memory to read %1.</source>
        <translation>%1을(를) 읽을 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>it is protected by a password.</source>
        <translation>비밀번호로 보호되어 있습니다.</translation>
    </message>
    <message>
        <source>it holds more than one file. Unpack it, and open the one that you want.</source>
        <translation>파일이 여러 개 들어 있습니다. 압축을 푼 뒤 원하는 파일을 여세요.</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1).</source>
        <translation>손상되었거나 중간에 잘렸습니다(%1).</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a setting. Those of the network are: %3.</source>
        <translation>%1의 “%2”은(는) 설정 항목이 아닙니다. 네트워크 설정 항목은 다음과 같습니다: %3.</translation>
    </message>
    <message>
        <source>In %1, %2 is given twice, with different values.</source>
        <translation>%1에 %2 항목이 서로 다른 값으로 두 번 지정되어 있습니다.</translation>
    </message>
    <message>
        <source>In %1, %2 cannot be used. %3</source>
        <translation>%1의 %2 값을 사용할 수 없습니다. %3</translation>
    </message>
    <message>
        <source>The variable %1 cannot be used. %2</source>
        <translation>환경 변수 %1의 값을 사용할 수 없습니다. %2</translation>
    </message>
    <message>
        <source>A proxy&apos;s address looks like http://proxy.example:3128.</source>
        <translation>프록시 주소는 http://proxy.example:3128 같은 형식입니다.</translation>
    </message>
    <message>
        <source>Your edits were carried over to the new source. The earlier source is kept in %1.</source>
        <translation>수정한 내용을 새 소스로 옮겼습니다. 이전 소스는 %1 폴더에 보관되어 있습니다.</translation>
    </message>
    <message>
        <source>The source was replaced. Any edits of yours are in %1, and are not part of this build.</source>
        <translation>소스를 교체했습니다. 수정한 내용이 있다면 %1 폴더에 있으며, 이 빌드에는 포함되지 않습니다.</translation>
    </message>
    <message>
        <source>These files were edited here, and differ in the new source as well: %1. Your versions are in %2. Bring over what you still want, and resume.</source>
        <translation>다음 파일은 여기서 수정되었고 새 소스에서도 바뀌었습니다: %1. 수정본은 %2 폴더에 있습니다. 필요한 내용을 옮긴 뒤 재개하세요.</translation>
    </message>
    <message>
        <source>Bazel did not list this build&apos;s actions, so none could be tried first.</source>
        <translation>Bazel이 이 빌드의 액션 목록을 주지 않아 미리 시험하지 못했습니다.</translation>
    </message>
    <message>
        <source>It holds GPU machine code (SASS) for compute capability %1, and no PTX.</source>
        <translation>Compute Capability %1용 GPU 기계어 코드(SASS)가 들어 있고 PTX는 없습니다.</translation>
    </message>
    <message>
        <source>It holds PTX for compute capability %1, and no GPU machine code (SASS).</source>
        <translation>Compute Capability %1용 PTX가 들어 있고 GPU 기계어 코드(SASS)는 없습니다.</translation>
    </message>
    <message>
        <source>It holds GPU machine code (SASS) for compute capability %1, and PTX for %2.</source>
        <translation>Compute Capability %1용 GPU 기계어 코드(SASS)와 %2용 PTX가 들어 있습니다.</translation>
    </message>
    <message>
        <source>The compute capability of the target&apos;s %1 is not known, so its GPU code was not checked against that card.</source>
        <translation>대상의 %1의 Compute Capability를 알 수 없어 이 카드에 대해서는 GPU 코드를 확인하지 않았습니다.</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 can run that machine code.</source>
        <translation>Compute Capability가 %1인 대상의 GPU는 이 기계어 코드를 실행할 수 있습니다.</translation>
    </message>
    <message>
        <source>It holds no code for NVIDIA GPUs, so the target&apos;s GPU stays unused.</source>
        <translation>NVIDIA GPU용 코드가 없으므로 대상의 GPU는 사용되지 않습니다.</translation>
    </message>
    <message>
        <source>auditwheel is not installed, and could not be fetched: %1</source>
        <translation>auditwheel이 설치되어 있지 않고 가져오지도 못했습니다: %1</translation>
    </message>
    <message>
        <source>auditwheel could not make a manylinux wheel: %1</source>
        <translation>auditwheel이 manylinux wheel을 만들지 못했습니다: %1</translation>
    </message>
    <message>
        <source>The manylinux wheel fails verification, so it was not saved: %1</source>
        <translation>manylinux wheel이 검증에 실패하여 저장하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>Your patch %1 does not fit this source, so it was not applied. Correct it, or take it out of the plan.</source>
        <translation>사용자 패치 %1 파일이 이 소스에 맞지 않아 적용하지 않았습니다. 패치를 고치거나 계획에서 빼세요.</translation>
    </message>
    <message>
        <source>It loads CUDA and cuDNN from %1. Another machine must have its own.</source>
        <translation>CUDA와 cuDNN을 %1에서 불러옵니다. 다른 컴퓨터에는 따로 설치되어 있어야 합니다.</translation>
    </message>
    <message>
        <source>it is not a tar archive.</source>
        <translation>tar 아카이브가 아닙니다.</translation>
    </message>
    <message>
        <source>There is no library archive in %1.</source>
        <translation>%1에 라이브러리 아카이브가 없습니다.</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 cannot run the GPU code in %2. Build the package with %1 among its compute capabilities.</source>
        <translation>대상의 GPU(Compute Capability %1)는 %2의 GPU 코드를 실행할 수 없습니다. Compute Capability 목록에 %1 값을 넣어 패키지를 빌드하세요.</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 must compile the PTX first. That can take many minutes, and needs a driver at least as new as the package&apos;s CUDA.</source>
        <translation>대상의 GPU(Compute Capability %1)는 먼저 PTX를 컴파일해야 합니다. 몇 분 이상 걸릴 수 있으며, 패키지의 CUDA와 같거나 더 최신인 드라이버가 필요합니다.</translation>
    </message>
    <message>
        <source>It needs %1, which neither the package nor this machine&apos;s system has.</source>
        <translation>%1 라이브러리가 필요한데 패키지에도 이 컴퓨터의 시스템에도 없습니다.</translation>
    </message>
    <message>
        <source>The run failed in %1, which is not part of the package: %2</source>
        <translation>패키지에 속하지 않는 %1에서 실행이 실패했습니다: %2</translation>
    </message>
    <message>
        <source>Under qemu, as the target&apos;s CPU, the example program gave the right answer.</source>
        <translation>qemu로 대상의 CPU를 에뮬레이션했을 때 예제 프로그램이 올바른 결과를 냈습니다.</translation>
    </message>
    <message>
        <source>On this CPU, which has the target&apos;s instruction sets, the example program gave the right answer.</source>
        <translation>대상의 명령어 집합을 갖춘 이 CPU에서 예제 프로그램이 올바른 결과를 냈습니다.</translation>
    </message>
    <message>
        <source>The example program cannot be built against the archive: %1</source>
        <translation>이 아카이브로 예제 프로그램을 빌드할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>It was not run, because the audit&apos;s scripts need Python.</source>
        <translation>검사 스크립트에 Python이 필요해서 실행하지 않았습니다.</translation>
    </message>
    <message>
        <source>It was not run, because something that it needs is missing: %1</source>
        <translation>필요한 것이 없어 실행하지 않았습니다: %1</translation>
    </message>
    <message>
        <source>%1 holds no library.</source>
        <translation>%1에 라이브러리가 없습니다.</translation>
    </message>
    <message>
        <source>Correct the proxy or the mirror in the settings.</source>
        <translation>설정에서 프록시나 미러를 수정하세요.</translation>
    </message>
    <message>
        <source>This is not an x86-64, 64-bit ARM or POWER CPU, or its flags are cut short.</source>
        <translation>x86-64, 64비트 ARM, POWER CPU가 아니거나 플래그 목록이 잘렸습니다.</translation>
    </message>
    <message>
        <source>This is not the whole output of “tf-wheelwright detect --json”.</source>
        <translation>“tf-wheelwright detect --json”의 전체 출력이 아닙니다.</translation>
    </message>
    <message>
        <source>There are no CPU flags in this text. Give the other machine&apos;s /proc/cpuinfo, or what lscpu or “tf-wheelwright detect --json” prints there.</source>
        <translation>이 텍스트에는 CPU 플래그가 없습니다. 해당 컴퓨터의 /proc/cpuinfo 내용이나 lscpu 또는 “tf-wheelwright detect --json”의 출력을 입력하세요.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1.</source>
        <translation>텍스트 크기가 한도(%1)를 넘습니다.</translation>
    </message>
    <message>
        <source>One wheel cannot run on both %1 and %2.</source>
        <translation>wheel 하나를 %1 및 %2 양쪽에서 실행할 수는 없습니다.</translation>
    </message>
    <message>
        <source>Not all the packages that the wheel needs could be downloaded for the target. Connect to the network, or put their wheels into the plan&apos;s folder of archives. The reason: %1</source>
        <translation>wheel에 필요한 대상용 패키지 중 일부를 다운로드하지 못했습니다. 네트워크에 연결하거나 그 패키지의 wheel을 계획의 “아카이브 폴더”에 넣으세요. 원인: %1</translation>
    </message>
    <message>
        <source>With no network, “%1” fails: %2</source>
        <translation>네트워크가 없으면 “%1” 단계가 실패합니다: %2</translation>
    </message>
    <message>
        <source>%1 holds other files. A kit needs a folder that is new or empty.</source>
        <translation>%1에 다른 파일이 있습니다. 키트에는 새 폴더나 빈 폴더가 필요합니다.</translation>
    </message>
    <message>
        <source>A kit is already being made in %1.</source>
        <translation>%1에서 이미 키트를 만들고 있습니다.</translation>
    </message>
    <message>
        <source>micromamba has not kept the package %1.</source>
        <translation>micromamba가 %1 패키지를 보관하지 않았습니다.</translation>
    </message>
    <message>
        <source>The machine that the kit is for has glibc %1, which is too old for these packages: %2. Make the kit on a system that is as old as that one.</source>
        <translation>키트를 사용할 컴퓨터의 glibc %1 버전은 다음 패키지에 비해 너무 오래되었습니다: %2. 그 컴퓨터만큼 오래된 시스템에서 키트를 만드세요.</translation>
    </message>
    <message>
        <source>The repository did not say which commit “%1” stands for.</source>
        <translation>“%1”에 해당하는 커밋을 저장소가 알려 주지 않았습니다.</translation>
    </message>
    <message>
        <source>%1 answers and grants access.</source>
        <translation>%1 서버가 응답하며 접근을 허용합니다.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of this program.</source>
        <translation>%1 파일은 이 프로그램의 더 최신 버전에서 작성되었습니다.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the manifest of a kit.</source>
        <translation>%1 파일은 손상되었거나 키트의 매니페스트가 아닙니다.</translation>
    </message>
    <message>
        <source>Enter an absolute path, which begins with /.</source>
        <translation>/로 시작하는 절대 경로를 입력하세요.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>%1 파일이 없습니다.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>%1 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation>값을 입력해야 합니다.</translation>
    </message>
    <message>
        <source>configure cannot pass on quotes, backslashes, # or line breaks.</source>
        <translation>configure는 따옴표, 백슬래시, #, 줄 바꿈을 전달하지 못합니다.</translation>
    </message>
    <message>
        <source>Each flag begins with a hyphen, as in -march=native.</source>
        <translation>각 플래그는 -march=native처럼 하이픈으로 시작해야 합니다.</translation>
    </message>
    <message>
        <source>Give a version number, such as 10.1.</source>
        <translation>10.1 같은 버전 번호를 입력하세요.</translation>
    </message>
    <message>
        <source>Give numbers with commas between them, such as 6.1,7.5.</source>
        <translation>6.1,7.5처럼 숫자를 쉼표로 구분해 입력하세요.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>다음 중 하나를 선택하세요: %1.</translation>
    </message>
    <message>
        <source>TensorFlow has no official image for %1.</source>
        <translation>%1용 TensorFlow 공식 이미지가 없습니다.</translation>
    </message>
    <message>
        <source>Choose a generated image, or one of your own.</source>
        <translation>자동 생성 이미지나 직접 지정한 이미지를 선택하세요.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>올바른 이미지 이름이 아닙니다: “%1”.</translation>
    </message>
    <message>
        <source>Write it as in ubuntu:22.04.</source>
        <translation>ubuntu:22.04 같은 형식으로 입력하세요.</translation>
    </message>
    <message>
        <source>The plan builds in a container, but %1 is not installed.</source>
        <translation>컨테이너에서 빌드하는 계획이지만 %1 엔진이 설치되어 있지 않습니다.</translation>
    </message>
    <message>
        <source>Install it with your system&apos;s package manager.</source>
        <translation>시스템의 패키지 관리자로 설치하세요.</translation>
    </message>
    <message>
        <source>No container could be started: %1</source>
        <translation>컨테이너를 시작하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>Make sure that the engine works for your user, and that the image has Bash.</source>
        <translation>현재 사용자로 엔진을 쓸 수 있는지, 이미지에 Bash가 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>The image %1 is not on this machine yet.</source>
        <translation>%1 이미지가 아직 이 컴퓨터에 없습니다.</translation>
    </message>
    <message>
        <source>Press “Get the image” on the Configure page. The build command gets it by itself.</source>
        <translation>“구성” 페이지에서 “이미지 가져오기”를 누르세요. build 명령은 이미지를 자동으로 가져옵니다.</translation>
    </message>
    <message>
        <source>The tools were looked up in the image %1, and the checks are about that image.</source>
        <translation>도구는 %1 이미지에서 찾았으며, 점검 결과도 그 이미지에 대한 것입니다.</translation>
    </message>
    <message>
        <source>Add what is missing to the image. The wheel is verified there, and lands in the build folder.</source>
        <translation>빠진 것은 이미지에 추가하세요. wheel은 이미지 안에서 검증된 뒤 빌드 폴더에 저장됩니다.</translation>
    </message>
    <message>
        <source>A container cannot install into an environment of this machine.</source>
        <translation>컨테이너에서는 이 컴퓨터의 환경에 설치할 수 없습니다.</translation>
    </message>
    <message>
        <source>Leave “Install into” empty, and install the wheel with pip afterwards.</source>
        <translation>“설치 위치”를 비워 두고 나중에 pip로 wheel을 설치하세요.</translation>
    </message>
    <message>
        <source>%1 has a colon, so a container cannot mount it.</source>
        <translation>%1에 콜론이 있어 컨테이너에 마운트할 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>다른 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>The image has glibc %1 and this machine %2, so the wheel may not run outside the container.</source>
        <translation>이미지의 glibc는 %1, 이 컴퓨터는 %2이므로 wheel이 컨테이너 밖에서 실행되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>Choose an older image.</source>
        <translation>더 오래된 이미지를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 is not installed. %2</source>
        <translation>설치되어 있지 않습니다: %1. %2</translation>
    </message>
    <message>
        <source>Install it: %1</source>
        <translation>설치 명령: %1</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1에서 제한 시간 안에 응답이 없었습니다.</translation>
    </message>
    <message>
        <source>Check again when the machine is less busy. If it still does not answer, run it in a terminal to see what it is waiting for.</source>
        <translation>컴퓨터가 덜 바쁠 때 다시 점검하세요. 그래도 응답이 없으면 터미널에서 실행해 무엇을 기다리는지 확인하세요.</translation>
    </message>
    <message>
        <source>Copy the whole kit again, or make a new one.</source>
        <translation>키트 전체를 다시 복사하거나 새로 만드세요.</translation>
    </message>
    <message numerus="yes">
        <source>The kit in %1 lacks %n file(s): %2</source>
        <translation>
            <numerusform>%1의 키트에 파일 %n개가 없습니다: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kit in %1 has %n damaged file(s): %2</source>
        <translation>
            <numerusform>%1의 키트에 손상된 파일이 %n개 있습니다: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>These wheels are not in the kit&apos;s manifest, but pip may install them: %1</source>
        <translation>다음 wheel은 키트의 매니페스트에 없지만 pip가 설치할 수도 있습니다: %1</translation>
    </message>
    <message>
        <source>Remove them, unless you added them on purpose.</source>
        <translation>일부러 추가한 것이 아니라면 제거하세요.</translation>
    </message>
    <message>
        <source>Make a new kit from a plan that describes this machine.</source>
        <translation>이 컴퓨터의 정보가 담긴 계획으로 키트를 새로 만드세요.</translation>
    </message>
    <message>
        <source>The kit was made for %1, but this machine is %2.</source>
        <translation>키트는 %1용으로 만들어졌지만 이 컴퓨터는 %2입니다.</translation>
    </message>
    <message>
        <source>Make the kit on a machine of the same architecture.</source>
        <translation>아키텍처가 같은 컴퓨터에서 키트를 만드세요.</translation>
    </message>
    <message>
        <source>The kit&apos;s packages need glibc %1, but this machine has %2.</source>
        <translation>키트의 패키지에는 glibc %1 버전이 필요한데 이 컴퓨터의 버전은 %2입니다.</translation>
    </message>
    <message>
        <source>%1 is “%2” in the kit and “%3” here.</source>
        <translation>%1 값이 키트에서는 “%2”, 여기서는 “%3”입니다.</translation>
    </message>
    <message>
        <source>The kit was made for another plan.</source>
        <translation>다른 계획용으로 만든 키트입니다.</translation>
    </message>
    <message>
        <source>Undo these changes, or make a new kit for this plan.</source>
        <translation>이 변경을 되돌리거나 이 계획용 키트를 새로 만드세요.</translation>
    </message>
    <message>
        <source>Correct the patch, or take it out of the plan. Make it with “git diff” at the top of the source.</source>
        <translation>패치를 고치거나 계획에서 빼세요. 패치는 소스의 최상위 폴더에서 “git diff”로 만드세요.</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>자동으로 선택</translation>
    </message>
    <message>
        <source>Correct the path, or let the wizard find or fetch it.</source>
        <translation>경로를 수정하거나 마법사가 찾거나 가져오게 하세요.</translation>
    </message>
    <message>
        <source>%1 did not answer in time, so the plan was made without its answer.</source>
        <translation>%1에서 제한 시간 안에 응답이 없어 그 응답 없이 계획을 만들었습니다.</translation>
    </message>
    <message>
        <source>“%1” (%2) cannot be “%3”.</source>
        <translation>“%1”(%2)에는 “%3” 값을 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>추천값 사용</translation>
    </message>
    <message>
        <source>These answers do not apply to this build and are ignored: %1.</source>
        <translation>다음 답변은 이 빌드에 해당하지 않아 무시됩니다: %1.</translation>
    </message>
    <message>
        <source>They belong to another release, or to a feature that is switched off.</source>
        <translation>다른 릴리스나 꺼져 있는 기능에 대한 답변입니다.</translation>
    </message>
    <message>
        <source>%1 refuses the optimisation flags: %2</source>
        <translation>%1에서 최적화 플래그를 거부합니다: %2</translation>
    </message>
    <message>
        <source>Use flags that this compiler knows, or a newer compiler.</source>
        <translation>이 컴파일러가 지원하는 플래그나 더 최신 컴파일러를 사용하세요.</translation>
    </message>
    <message>
        <source>One of the extra Bazel flags is empty.</source>
        <translation>추가 Bazel 플래그 중 하나가 비어 있습니다.</translation>
    </message>
    <message>
        <source>“%1” is not a single, complete Bazel flag.</source>
        <translation>“%1” 값은 완전한 Bazel 플래그 하나가 아닙니다.</translation>
    </message>
    <message>
        <source>Give each flag by itself with its value, as in --config=mkl, or remove it.</source>
        <translation>--config=mkl처럼 플래그마다 값을 붙여 따로 지정하거나 제거하세요.</translation>
    </message>
    <message>
        <source>The plan switches off the patch “%1”, but there is none of that name.</source>
        <translation>계획에서 “%1” 패치를 끄고 있지만 그런 이름의 패치가 없습니다.</translation>
    </message>
    <message>
        <source>Correct the name, or remove it from the plan.</source>
        <translation>이름을 수정하거나 계획에서 제거하세요.</translation>
    </message>
    <message>
        <source>%1 has to make a new environment, but has neither a working venv nor virtualenv.</source>
        <translation>%1에서 새 환경을 만들어야 하지만 동작하는 venv나 virtualenv가 없습니다.</translation>
    </message>
    <message>
        <source>Install virtualenv into it with pip, or use another Python.</source>
        <translation>pip로 virtualenv를 설치하거나 다른 Python을 사용하세요.</translation>
    </message>
    <message>
        <source>Fetch a suitable Python</source>
        <translation>알맞은 Python 가져오기</translation>
    </message>
    <message>
        <source>Build in that environment</source>
        <translation>이 Python의 기존 환경에서 빌드</translation>
    </message>
    <message>
        <source>Correct the source, or use the release archive.</source>
        <translation>소스를 수정하거나 릴리스 아카이브를 사용하세요.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>%1 폴더에 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Choose another folder, or correct its permissions.</source>
        <translation>다른 폴더를 선택하거나 권한을 수정하세요.</translation>
    </message>
    <message>
        <source>Correct the folder of archives, or leave it out.</source>
        <translation>아카이브 폴더를 수정하거나 비워 두세요.</translation>
    </message>
    <message>
        <source>The folder of archives %1 is empty.</source>
        <translation>아카이브 폴더(%1)가 비어 있습니다.</translation>
    </message>
    <message>
        <source>Put the archives there, or leave it out. To gather all downloads, make an offline kit.</source>
        <translation>그 폴더에 아카이브를 넣거나 폴더를 지정하지 마세요. 다운로드할 파일을 모두 모으려면 오프라인 키트를 만드세요.</translation>
    </message>
    <message>
        <source>These will be installed into your environment %1: %2</source>
        <translation>사용자의 %1 환경에 다음 패키지가 설치됩니다: %2</translation>
    </message>
    <message>
        <source>To leave it unchanged, build in a new environment.</source>
        <translation>이 환경을 그대로 두려면 새 환경에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>새 환경 사용</translation>
    </message>
    <message>
        <source>The wheel is built for Python %1, but %2 has Python %3.</source>
        <translation>wheel은 Python %1용으로 빌드되지만 %2의 Python은 %3입니다.</translation>
    </message>
    <message>
        <source>Build with that environment&apos;s Python, or install into a new environment.</source>
        <translation>그 환경의 Python으로 빌드하거나 새 환경에 설치하세요.</translation>
    </message>
    <message>
        <source>Build with its Python</source>
        <translation>그 환경의 Python으로 빌드</translation>
    </message>
    <message>
        <source>The wheel will replace any %1 in %2.</source>
        <translation>%2에 %1 패키지가 있으면 이 wheel로 교체됩니다.</translation>
    </message>
    <message>
        <source>To keep both, install into a new environment.</source>
        <translation>둘 다 유지하려면 새 환경에 설치하세요.</translation>
    </message>
    <message>
        <source>%1 holds files, but is not a Python environment.</source>
        <translation>%1 폴더에는 파일이 있지만 Python 환경이 아닙니다.</translation>
    </message>
    <message>
        <source>Name an environment, or a folder that is new or empty.</source>
        <translation>Python 환경이나 새 폴더 또는 빈 폴더를 지정하세요.</translation>
    </message>
    <message>
        <source>The repository&apos;s address holds a password, which would end up in the plan and the log. Use git&apos;s credential helper.</source>
        <translation>저장소 주소에 비밀번호가 들어 있어 계획과 로그에 남게 됩니다. git의 credential helper를 사용하세요.</translation>
    </message>
    <message>
        <source>“%1” is not a tag or a branch.</source>
        <translation>태그나 브랜치가 아닙니다: “%1”.</translation>
    </message>
    <message>
        <source>Choose the folder that holds the source.</source>
        <translation>소스가 있는 폴더를 선택하세요.</translation>
    </message>
    <message>
        <source>Choose the archive that holds the source.</source>
        <translation>소스가 들어 있는 아카이브를 선택하세요.</translation>
    </message>
    <message>
        <source>%1 has no configure script, so it is not the top of a TensorFlow source tree.</source>
        <translation>%1에는 configure 스크립트가 없으므로 TensorFlow 소스 트리의 최상위 폴더가 아닙니다.</translation>
    </message>
    <message>
        <source>TensorFlow %1 has no %2 package that Bazel builds.</source>
        <translation>TensorFlow %1에는 Bazel로 빌드하는 %2 패키지가 없습니다.</translation>
    </message>
    <message>
        <source>Choose the tensorflow package, or a later release.</source>
        <translation>tensorflow 패키지나 이후 릴리스를 선택하세요.</translation>
    </message>
    <message>
        <source>No recipe says where to get the source of TensorFlow %1.</source>
        <translation>TensorFlow %1의 소스를 받을 위치가 어느 레시피에도 없습니다.</translation>
    </message>
    <message>
        <source>Correct the downloads in your own recipes, or build from a folder or an archive.</source>
        <translation>직접 추가한 레시피의 다운로드 항목을 수정하거나 폴더 또는 아카이브에서 빌드하세요.</translation>
    </message>
    <message>
        <source>There is no Bazel at %1.</source>
        <translation>%1에 Bazel이 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not run, or is not Bazel.</source>
        <translation>%1 파일은 실행되지 않거나 Bazel이 아닙니다.</translation>
    </message>
    <message>
        <source>There is no Python at %1.</source>
        <translation>%1에 Python이 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not run, or is not Python.</source>
        <translation>%1 파일은 실행되지 않거나 Python이 아닙니다.</translation>
    </message>
    <message>
        <source>No C++ compiler is installed, and no suitable one can be fetched.</source>
        <translation>C++ 컴파일러가 설치되어 있지 않고, 알맞은 컴파일러를 가져올 수도 없습니다.</translation>
    </message>
    <message>
        <source>Install %1, or a version close to it.</source>
        <translation>%1 또는 이에 가까운 버전을 설치하세요.</translation>
    </message>
    <message>
        <source>There is no C++ compiler at %1.</source>
        <translation>%1에 C++ 컴파일러가 없습니다.</translation>
    </message>
    <message>
        <source>%1 does not run, or is not a C++ compiler.</source>
        <translation>%1 파일은 실행되지 않거나 C++ 컴파일러가 아닙니다.</translation>
    </message>
    <message>
        <source>The missing tools cannot be fetched for %1.</source>
        <translation>%1에서는 빠진 도구를 가져올 수 없습니다.</translation>
    </message>
    <message>
        <source>Install Bazel, Python and a compiler that suit the release, and name them in the plan.</source>
        <translation>릴리스에 맞는 Bazel, Python, 컴파일러를 설치하고 계획에 지정하세요.</translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) will be applied to your folder %1.</source>
        <translation>
            <numerusform>사용자의 %1 폴더에 패치 %n개가 적용됩니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>To leave it as it is, switch them off or build from a copy.</source>
        <translation>폴더를 그대로 두려면 패치를 끄거나 사본에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Put the user and the password in their own fields, so that the password goes to the keychain.</source>
        <translation>비밀번호가 키체인에 저장되도록 사용자와 비밀번호는 각각의 입력란에 입력하세요.</translation>
    </message>
    <message>
        <source>An executor&apos;s address looks like grpcs://build.example:443, or grpc:// without TLS.</source>
        <translation>실행기 주소는 grpcs://build.example:443 같은 형식이며, TLS를 쓰지 않으면 grpc://입니다.</translation>
    </message>
    <message>
        <source>A cache&apos;s address looks like https://cache.example/path or grpcs://cache.example:443, or http:// or grpc:// without TLS.</source>
        <translation>캐시 주소는 https://cache.example/path 또는 grpcs://cache.example:443 같은 형식이며, TLS를 쓰지 않으면 http:// 또는 grpc://입니다.</translation>
    </message>
    <message>
        <source>Give only the header&apos;s name, such as x-buildbuddy-api-key. The key goes to the keychain.</source>
        <translation>x-buildbuddy-api-key처럼 헤더 이름만 입력하세요. 키는 키체인에 저장됩니다.</translation>
    </message>
    <message>
        <source>The plan&apos;s %1 cannot be used.</source>
        <translation>계획의 %1 값을 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>An extra Bazel flag holds a password or a key, which would reach the logs.</source>
        <translation>추가 Bazel 플래그에 비밀번호나 키가 들어 있어 로그에 남게 됩니다.</translation>
    </message>
    <message>
        <source>Remove it, and use the settings of the remote cache instead.</source>
        <translation>이 플래그를 제거하고 원격 캐시 설정을 사용하세요.</translation>
    </message>
    <message>
        <source>The remote server has both a user and an API key header.</source>
        <translation>원격 서버에 사용자와 API 키 헤더가 모두 지정되어 있습니다.</translation>
    </message>
    <message>
        <source>Keep the one that the server asks for.</source>
        <translation>서버가 요구하는 쪽만 남기세요.</translation>
    </message>
    <message>
        <source>The password or key goes to %1 unencrypted.</source>
        <translation>비밀번호나 키가 암호화되지 않은 채 %1에 전송됩니다.</translation>
    </message>
    <message>
        <source>Use https:// or grpcs:// if the server offers it.</source>
        <translation>서버가 지원한다면 https:// 또는 grpcs://를 사용하세요.</translation>
    </message>
    <message>
        <source>Name the PEM files that the server&apos;s administrator gave you.</source>
        <translation>서버 관리자에게 받은 PEM 파일을 지정하세요.</translation>
    </message>
    <message>
        <source>A client certificate and its key are needed together.</source>
        <translation>클라이언트 인증서와 키는 함께 지정해야 합니다.</translation>
    </message>
    <message>
        <source>Bazel cannot use an HTTP cache together with an executor.</source>
        <translation>Bazel은 HTTP 캐시와 실행기를 함께 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>This build downloads its compiler or CUDA into %1. If the executor&apos;s workers do not have that folder, everything is compiled on this machine.</source>
        <translation>이 빌드는 컴파일러나 CUDA를 %1에 다운로드합니다. 실행기의 워커에 그 폴더가 없으면 모두 이 컴퓨터에서 컴파일합니다.</translation>
    </message>
    <message>
        <source>Choose tools that the workers have too, or copy that folder to the same path on each worker.</source>
        <translation>워커에도 있는 도구를 선택하거나, 그 폴더를 각 워커의 같은 경로에 복사하세요.</translation>
    </message>
    <message>
        <source>The executor compiles only if its workers have the same compiler and headers as this machine.</source>
        <translation>실행기는 워커의 컴파일러와 헤더가 이 컴퓨터와 같을 때만 컴파일합니다.</translation>
    </message>
    <message>
        <source>The build checks this before it compiles, and otherwise uses the executor only as a cache.</source>
        <translation>빌드는 컴파일하기 전에 이를 점검하고, 다르면 실행기를 캐시로만 사용합니다.</translation>
    </message>
    <message>
        <source>A remote cache or executor needs Bazel 0.17 or later, and this build uses %1.</source>
        <translation>원격 캐시나 실행기에는 Bazel 0.17 이상이 필요한데 이 빌드의 Bazel은 %1입니다.</translation>
    </message>
    <message>
        <source>Choose a newer Bazel if this release takes one, or build without the server.</source>
        <translation>이 릴리스가 지원한다면 더 최신 Bazel을 선택하고, 아니면 서버 없이 빌드하세요.</translation>
    </message>
    <message>
        <source>The CPU “%1” is unknown. Give its flags, or one of: %2.</source>
        <translation>“%1” CPU는 알 수 없습니다. CPU 플래그를 입력하거나 다음 중 하나를 지정하세요: %2.</translation>
    </message>
    <message>
        <source>“%1” is not an instruction set that can be chosen for %2.</source>
        <translation>%2에서 켜거나 끌 수 있는 명령어 집합이 아닙니다: “%1”.</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 2.17 or 3.11.</source>
        <translation>“%1” 값은 2.17이나 3.11 같은 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is not a GLIBCXX version such as 3.4.19.</source>
        <translation>“%1” 값은 3.4.19 같은 GLIBCXX 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is neither a compute capability such as 8.6 nor the name of a GPU.</source>
        <translation>“%1” 값은 8.6 같은 Compute Capability도, GPU의 이름도 아닙니다.</translation>
    </message>
    <message>
        <source>“%1” is not the version of an NVIDIA driver, such as 550.54.</source>
        <translation>“%1” 값은 550.54 같은 NVIDIA 드라이버 버전이 아닙니다.</translation>
    </message>
    <message>
        <source>The target is %1 and this machine is %2. The wizard does not cross-compile, so build on a machine with the target&apos;s architecture.</source>
        <translation>대상은 %1, 이 컴퓨터는 %2입니다. 마법사는 크로스 컴파일을 하지 않으므로 대상과 아키텍처가 같은 컴퓨터에서 빌드하세요.</translation>
    </message>
    <message>
        <source>Correct the target, or leave it out to build for this machine.</source>
        <translation>대상을 수정하세요. 비워 두면 이 컴퓨터용으로 빌드합니다.</translation>
    </message>
    <message>
        <source>The package could not be scanned, perhaps for lack of memory. %1</source>
        <translation>패키지를 분석하지 못했습니다. 메모리 부족이 원인일 수 있습니다. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n download(s) failed:
%1</source>
        <translation>
            <numerusform>다운로드 %n개가 실패했습니다:
%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The build goes on without the remote server and keeps all finished work. It will use the server again as soon as that works. %1</source>
        <translation>완료된 내용은 모두 유지한 채 원격 서버 없이 빌드를 계속합니다. 서버를 쓸 수 있게 되면 바로 다시 사용합니다. %1</translation>
    </message>
    <message>
        <source>Bazel failed while it was using the remote server, so the build tries again without the server and keeps all finished work. If that succeeds, the server will be tried again later.</source>
        <translation>원격 서버를 쓰는 중에 Bazel이 실패해, 완료된 내용은 모두 유지한 채 서버 없이 다시 시도합니다. 성공하면 나중에 서버를 다시 사용해 봅니다.</translation>
    </message>
    <message>
        <source>The build had to do without the remote server for a while, and is now using it again. No finished work was lost.</source>
        <translation>한동안 원격 서버 없이 빌드했으며 지금은 다시 서버를 사용합니다. 완료된 내용은 모두 유지되었습니다.</translation>
    </message>
    <message>
        <source>The executor is used only as a cache, because its worker does not have the same compiler and headers as this machine. The first file that differs is %1. To compile there, install the same packages on both, or build in a container of the workers&apos; image.</source>
        <translation>워커의 컴파일러와 헤더가 이 컴퓨터와 달라 실행기를 캐시로만 사용합니다. 처음으로 차이가 난 파일은 %1입니다. 실행기에서 컴파일하려면 양쪽에 같은 패키지를 설치하거나 워커 이미지의 컨테이너에서 빌드하세요.</translation>
    </message>
    <message>
        <source>The remote server has refused a request from Bazel. Check the password or key, and that you are allowed to upload.</source>
        <translation>원격 서버가 Bazel의 요청을 거부했습니다. 비밀번호나 키가 맞는지, 업로드 권한이 있는지 확인하세요.</translation>
    </message>
    <message>
        <source>The repository could not be checked for newer commits, so the build goes on with %1.</source>
        <translation>저장소에 더 최신 커밋이 있는지 확인하지 못해 %1 커밋으로 빌드를 계속합니다.</translation>
    </message>
    <message>
        <source>The patch %1 is not UTF-8 text.</source>
        <translation>패치 %1 파일은 UTF-8 텍스트가 아닙니다.</translation>
    </message>
    <message>
        <source>%1 is not a patch: it holds no unified diff.</source>
        <translation>%1 파일은 패치가 아닙니다. unified diff가 들어 있지 않습니다.</translation>
    </message>
    <message>
        <source>The patch %1 does not apply to the source in %2: %3</source>
        <translation>%1 패치를 %2의 소스에 적용할 수 없습니다: %3</translation>
    </message>
    <message numerus="yes">
        <source>The target lacks %1, which is used with no known CPU check in %n function(s).</source>
        <translation>
            <numerusform>대상에 없는 %1 명령어가 CPU 확인 여부를 알 수 없는 함수 %n개에서 사용됩니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Instructions that the target lacks are in %n unnamed function(s), probably of %1, which checks the CPU first. Only a test run can confirm that.</source>
        <translation>
            <numerusform>이름 없는 함수 %n개에 대상에 없는 명령어가 있습니다. CPU 지원 여부를 먼저 확인하는 %1의 함수로 보이지만 실제로 실행해야만 확인할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Code that checks the CPU before it runs is safe: %n function(s), of %1.</source>
        <translation>
            <numerusform>CPU 지원 여부를 먼저 확인하는 코드는 안전합니다: %1의 함수 %n개.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the address of the remote cache, because the executor has a cache of its own.</source>
        <translation>실행기에 자체 캐시가 있으므로 원격 캐시의 주소를 지우세요.</translation>
    </message>
</context>
<context>
    <name>wheelwright::NetworkForm</name>
    <message>
        <source>Proxy</source>
        <translation>프록시</translation>
    </message>
    <message>
        <source>Used for all downloads, Bazel&apos;s and pip&apos;s too. Left empty, the system&apos;s proxy applies.</source>
        <translation>Bazel과 pip를 포함한 모든 다운로드에 사용합니다. 비워 두면 시스템 프록시를 사용합니다.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>미러</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>변경 안 함</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>주소</translation>
    </message>
    <message>
        <source>User</source>
        <translation>사용자</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>비밀번호</translation>
    </message>
    <message>
        <source>The source archive, Bazel, micromamba and the archives that Bazel fetches come from ADDRESS/host/path in place of https://host/path.</source>
        <translation>소스 아카이브, Bazel, micromamba, 그리고 Bazel이 가져오는 아카이브를 https://host/path 대신 “주소/host/path”에서 받습니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::OtherCauses</name>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>해결 방법: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n other possible cause(s)</source>
        <translation>
            <numerusform>다른 가능한 원인 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::PageList</name>
    <message>
        <source>Settings…</source>
        <translation>설정…</translation>
    </message>
    <message>
        <source>About</source>
        <translation>정보</translation>
    </message>
</context>
<context>
    <name>wheelwright::PatchesView</name>
    <message>
        <source>Patches</source>
        <translation>패치</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>변경 내용</translation>
    </message>
    <message>
        <source>This build needs no patches.</source>
        <translation>이 빌드에는 패치가 필요 없습니다.</translation>
    </message>
    <message>
        <source>This is your own patch, %1.</source>
        <translation>직접 추가한 패치입니다: %1</translation>
    </message>
</context>
<context>
    <name>wheelwright::PathEdit</name>
    <message>
        <source>Browse…</source>
        <translation>찾아보기…</translation>
    </message>
</context>
<context>
    <name>wheelwright::ReleaseList</name>
    <message>
        <source>Looking…</source>
        <translation>감지 중…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>릴리스</translation>
    </message>
    <message>
        <source>Official wheel</source>
        <translation>공식 wheel</translation>
    </message>
    <message>
        <source>Proven by us</source>
        <translation>확인 수준</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>이 컴퓨터</translation>
    </message>
    <message>
        <source>For P&amp;ython</source>
        <translation>Python 버전(&amp;Y)</translation>
    </message>
    <message>
        <source>The target&apos;s (%1)</source>
        <translation>대상의 버전 (%1)</translation>
    </message>
    <message>
        <source>Any version</source>
        <translation>모든 버전</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Recommended: TensorFlow %1</source>
        <translation>권장: TensorFlow %1</translation>
    </message>
    <message>
        <source>Only releases that can use the &amp;GPU</source>
        <translation>GPU를 사용할 수 있는 릴리스만(&amp;G)</translation>
    </message>
    <message>
        <source>Use this release</source>
        <translation>이 릴리스 사용</translation>
    </message>
    <message>
        <source>Change a filter, or type a version below.</source>
        <translation>필터를 바꾸거나 아래에 버전을 입력하세요.</translation>
    </message>
    <message>
        <source>%1 (GPU)</source>
        <translation>%1 (GPU)</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
</context>
<context>
    <name>wheelwright::RemoteSecretEdit</name>
    <message>
        <source>Password or key</source>
        <translation>비밀번호 또는 키</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>It is forgotten.</source>
        <translation>지웠습니다.</translation>
    </message>
    <message>
        <source>It is saved in the keychain.</source>
        <translation>키체인에 저장했습니다.</translation>
    </message>
    <message>
        <source>It is gone from memory. The keychain answered: %1</source>
        <translation>메모리에서 지웠습니다. 키체인 응답: %1</translation>
    </message>
    <message>
        <source>The keychain did not take the password for %1 (%2). It is kept in memory until this window closes.</source>
        <translation>%1의 비밀번호를 키체인에 저장하지 못했습니다(%2). 이 창을 닫을 때까지 메모리에 보관합니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::RemoteTester</name>
    <message>
        <source>Test</source>
        <translation>테스트</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>%1에 연결하는 중…</translation>
    </message>
</context>
<context>
    <name>wheelwright::ResultPage</name>
    <message>
        <source>&amp;Export the log…</source>
        <translation>로그 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Open the build &amp;folder</source>
        <translation>빌드 폴더 열기(&amp;F)</translation>
    </message>
    <message>
        <source>The wheel is built, but it is suspect</source>
        <translation>wheel을 빌드했지만 의심스러운 점이 있습니다</translation>
    </message>
    <message>
        <source>The wheel is built, and it runs</source>
        <translation>wheel을 빌드했고 실행도 확인했습니다</translation>
    </message>
    <message>
        <source>The wheel is built, but has not been run</source>
        <translation>wheel을 빌드했지만 실행해 보지는 않았습니다</translation>
    </message>
    <message>
        <source>“%1” failed</source>
        <translation>“%1” 단계 실패</translation>
    </message>
    <message>
        <source>Stopped during “%1”</source>
        <translation>“%1” 단계에서 중지됨</translation>
    </message>
    <message>
        <source>Interrupted during “%1”</source>
        <translation>“%1” 단계에서 중단됨</translation>
    </message>
    <message>
        <source>Review the &amp;log</source>
        <translation>로그 검토(&amp;L)</translation>
    </message>
    <message>
        <source>The wheel is built, but it now fails verification</source>
        <translation>wheel을 빌드했지만 지금은 검증에 실패합니다</translation>
    </message>
    <message>
        <source>The wheel is built, but has not been run on a GPU</source>
        <translation>wheel을 빌드했지만 GPU에서는 실행하지 않았습니다</translation>
    </message>
    <message>
        <source>The wheel is built, and it runs under emulation</source>
        <translation>wheel을 빌드했고 에뮬레이션에서 실행됩니다</translation>
    </message>
    <message>
        <source>The trial compile has passed</source>
        <translation>시험 컴파일을 통과했습니다</translation>
    </message>
    <message>
        <source>Build a&amp;gain</source>
        <translation>다시 빌드(&amp;G)</translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation>계획 변경(&amp;P)</translation>
    </message>
    <message>
        <source>Clea&amp;n rebuild…</source>
        <translation>처음부터 다시 빌드(&amp;N)…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>다시 빌드</translation>
    </message>
    <message>
        <source>This compiles only what has changed, and verifies the result again.</source>
        <translation>바뀐 부분만 컴파일하고 결과물을 다시 검증합니다.</translation>
    </message>
    <message>
        <source>A clean rebuild deletes all that this build has compiled, and starts again without the shared cache. It takes as long as a first build.

Your source folder, your edits, your environments and any earlier result are kept.</source>
        <translation>처음부터 다시 빌드하면 이 빌드가 컴파일한 것을 모두 삭제하고 공유 캐시 없이 다시 시작합니다. 첫 빌드만큼 시간이 걸립니다.

소스 폴더, 수정한 내용, 환경, 이전 결과물은 유지됩니다.</translation>
    </message>
    <message>
        <source>The library is built, but it now fails verification</source>
        <translation>라이브러리를 빌드했지만 지금은 검증에 실패합니다</translation>
    </message>
    <message>
        <source>The library is built, but it is suspect</source>
        <translation>라이브러리를 빌드했지만 의심스러운 점이 있습니다</translation>
    </message>
    <message>
        <source>The library is built, but has not been run on a GPU</source>
        <translation>라이브러리를 빌드했지만 GPU에서는 실행하지 않았습니다</translation>
    </message>
    <message>
        <source>The library is built, and it runs under emulation</source>
        <translation>라이브러리를 빌드했고 에뮬레이션에서 실행됩니다</translation>
    </message>
    <message>
        <source>The library is built, but has not been run</source>
        <translation>라이브러리를 빌드했지만 실행해 보지는 않았습니다</translation>
    </message>
    <message>
        <source>The library is built, and it runs</source>
        <translation>라이브러리를 빌드했고 실행도 확인했습니다</translation>
    </message>
</context>
<context>
    <name>wheelwright::ReviewPage</name>
    <message>
        <source>E&amp;xport the script…</source>
        <translation>스크립트 내보내기(&amp;X)…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>패치</translation>
    </message>
    <message>
        <source>Save the &amp;plan…</source>
        <translation>계획 저장(&amp;P)…</translation>
    </message>
    <message>
        <source>C&amp;heck again</source>
        <translation>다시 점검(&amp;H)</translation>
    </message>
    <message>
        <source>Build &amp;folder</source>
        <translation>빌드 폴더(&amp;F)</translation>
    </message>
    <message>
        <source>Review the build of %1 %2</source>
        <translation>%1 %2 빌드 검토</translation>
    </message>
    <message>
        <source>Patches (%1)</source>
        <translation>패치(%1)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>점검 중…</translation>
    </message>
    <message numerus="yes">
        <source>Ready to build, with %n warning(s).</source>
        <translation>
            <numerusform>빌드할 준비가 되었습니다. 경고가 %n개 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to build.</source>
        <translation>빌드할 준비가 되었습니다.</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>계획 저장</translation>
    </message>
    <message>
        <source>Export the script</source>
        <translation>스크립트 내보내기</translation>
    </message>
    <message>
        <source>Export a Containerfile…</source>
        <translation>Containerfile 내보내기…</translation>
    </message>
    <message>
        <source>The Containerfile needs its script beside it. Replace %1?</source>
        <translation>Containerfile 옆에 스크립트가 있어야 합니다. %1 파일을 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>요약</translation>
    </message>
    <message>
        <source>What is built</source>
        <translation>빌드할 내용</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>필요한 시간과 자원</translation>
    </message>
    <message>
        <source>The commands appear when the problems are fixed.</source>
        <translation>문제를 해결하면 명령이 표시됩니다.</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s) before building.</source>
        <translation>
            <numerusform>빌드하기 전에 문제 %n개를 해결하세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make an offline &amp;kit…</source>
        <translation>오프라인 키트 만들기(&amp;K)…</translation>
    </message>
    <message>
        <source>The plan was saved without the commit, so a later build may get a newer source.</source>
        <translation>커밋 없이 계획을 저장했으므로 나중에 빌드하면 더 최신 소스를 받을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::SearchBar</name>
    <message>
        <source>Match case</source>
        <translation>대소문자 구분</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>정규식</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Only &amp;matches</source>
        <translation>일치하는 줄만(&amp;M)</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>심각도</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>모든 줄</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>오류 및 경고</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>오류</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>모든 단계</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>이전 일치 항목</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>다음 일치 항목</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 / %L2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>검색 중…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln줄</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>일반(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>네트워크(&amp;N)</translation>
    </message>
    <message>
        <source>The keychain did not take the password for %1 (%2). It is kept in memory until this window closes.</source>
        <translation>%1의 비밀번호를 키체인에 저장하지 못했습니다(%2). 이 창을 닫을 때까지 메모리에 보관합니다.</translation>
    </message>
</context>
<context>
    <name>wheelwright::SitesNotice</name>
    <message>
        <source>Check that the download sites can be reached</source>
        <translation>다운로드 사이트에 연결되는지 점검</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>%1에 연결할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>The build would stop at its first download. Check the network, and the proxy or mirror under Settings. Or make an offline kit on a machine that has access.</source>
        <translation>이대로는 빌드가 첫 다운로드에서 멈춥니다. 네트워크와 “설정”의 프록시 또는 미러를 확인하세요. 또는 접속할 수 있는 컴퓨터에서 오프라인 키트를 만드세요.</translation>
    </message>
</context>
<context>
    <name>wheelwright::StartPage</name>
    <message>
        <source>the compiler, with %1</source>
        <translation>컴파일러(플래그: %1)</translation>
    </message>
    <message>
        <source>a container of the image %1</source>
        <translation>%1 이미지의 컨테이너</translation>
    </message>
    <message>
        <source>&amp;Recent plans</source>
        <translation>최근 계획(&amp;R)</translation>
    </message>
    <message>
        <source>Running and past builds</source>
        <translation>실행 중인 빌드와 이전 빌드</translation>
    </message>
    <message>
        <source>New build</source>
        <translation>새 빌드</translation>
    </message>
    <message>
        <source>Open a &amp;plan…</source>
        <translation>계획 열기(&amp;P)…</translation>
    </message>
    <message>
        <source>Open a &amp;log…</source>
        <translation>로그 열기(&amp;L)…</translation>
    </message>
    <message>
        <source>Audit a &amp;wheel…</source>
        <translation>wheel 검사(&amp;W)…</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>계획 열기</translation>
    </message>
    <message>
        <source>Plans (*.toml);;All files (*)</source>
        <translation>계획 (*.toml);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>Open a log or a bundle</source>
        <translation>로그 또는 번들 열기</translation>
    </message>
    <message>
        <source>Audit a wheel</source>
        <translation>wheel 검사</translation>
    </message>
    <message>
        <source>Replace your answers with the plan %1?</source>
        <translation>현재 답변을 %1 계획의 내용으로 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>바꾸기</translation>
    </message>
    <message>
        <source>%1 is not a build folder.</source>
        <translation>%1 경로는 빌드 폴더가 아닙니다.</translation>
    </message>
    <message>
        <source>Check the plan</source>
        <comment>button</comment>
        <translation>계획 점검</translation>
    </message>
    <message>
        <source>the patch %1, whose code the build runs</source>
        <translation>패치 %1(빌드가 그 코드를 실행합니다)</translation>
    </message>
    <message>
        <source>What do you need TensorFlow built for?</source>
        <translation>어떤 목적으로 TensorFlow를 빌드하시나요?</translation>
    </message>
    <message>
        <source>It crashes, or is for another machine</source>
        <translation>실행이 안 되거나 다른 컴퓨터에서 쓸 때</translation>
    </message>
    <message>
        <source>Get a wheel that fits that machine&apos;s processor and system. This cures “Illegal instruction”.</source>
        <translation>실행할 컴퓨터의 프로세서와 시스템에 맞는 wheel을 만듭니다. “Illegal instruction” 오류가 해결됩니다.</translation>
    </message>
    <message>
        <source>Use my GPU</source>
        <translation>내 GPU 사용</translation>
    </message>
    <message>
        <source>Build for your NVIDIA card, with a CUDA version that suits the card and its driver.</source>
        <translation>NVIDIA 카드와 드라이버에 맞는 CUDA 버전으로 빌드합니다.</translation>
    </message>
    <message>
        <source>Make it fastest on this computer</source>
        <translation>이 컴퓨터에서 가장 빠르게</translation>
    </message>
    <message>
        <source>Use every instruction that this processor has, which the official wheel does not.</source>
        <translation>공식 wheel과 달리 이 프로세서의 모든 명령어를 사용합니다.</translation>
    </message>
    <message>
        <source>A C or C++ library</source>
        <translation>C 또는 C++ 라이브러리</translation>
    </message>
    <message>
        <source>Get the library and its headers, for a program that does not use Python.</source>
        <translation>Python을 쓰지 않는 프로그램을 위한 라이브러리와 헤더를 만듭니다.</translation>
    </message>
    <message>
        <source>A build of mine failed</source>
        <translation>빌드에 실패했을 때</translation>
    </message>
    <message>
        <source>Paste the error or open a log, and see the cause and what to do.</source>
        <translation>오류를 붙여 넣거나 로그를 열면 원인과 해결 방법을 알려 줍니다.</translation>
    </message>
    <message>
        <source>Wheels and libraries (*.whl *.tar.gz);;All files (*)</source>
        <translation>wheel 및 라이브러리 (*.whl *.tar.gz);;모든 파일 (*)</translation>
    </message>
    <message>
        <source>To check this plan, the wizard runs the following:

%1

Continue only if you trust the plan&apos;s author.</source>
        <translation>이 계획을 점검하기 위해 마법사가 다음을 실행합니다:

%1

계획 작성자를 신뢰하는 경우에만 계속하세요.</translation>
    </message>
</context>
<context>
    <name>wheelwright::TargetPanel</name>
    <message>
        <source>2. Paste what it prints:</source>
        <translation>2. 출력을 붙여 넣으세요:</translation>
    </message>
    <message>
        <source>For several machines, paste one after another.</source>
        <translation>컴퓨터가 여러 대라면 차례로 붙여 넣으세요.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>열기…</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>명령 복사</translation>
    </message>
    <message>
        <source>It has no AVX, so official wheels since TensorFlow 1.6 crash there with “Illegal instruction”. Yours will be built without AVX.</source>
        <translation>AVX가 없어서 TensorFlow 1.6 이후의 공식 wheel은 “Illegal instruction” 오류로 종료됩니다. 새 wheel은 AVX 없이 빌드합니다.</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>컴퓨터 추가</translation>
    </message>
    <message>
        <source>&amp;This computer</source>
        <translation>이 컴퓨터(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Another machine</source>
        <translation>다른 컴퓨터(&amp;A)</translation>
    </message>
    <message>
        <source>The result will use every instruction set of this processor, so it may not run on an older one.</source>
        <translation>결과물이 이 프로세서의 모든 명령어 집합을 사용하므로 더 오래된 프로세서에서는 실행되지 않을 수 있습니다.</translation>
    </message>
    <message>
        <source>1. Run this command on that machine:</source>
        <translation>1. 그 컴퓨터에서 이 명령을 실행하세요:</translation>
    </message>
</context>
<context>
    <name>wheelwright::TargetSets</name>
    <message>
        <source>Choose the sets</source>
        <translation>명령어 집합 선택</translation>
    </message>
</context>
<context>
    <name>wheelwright::TimingsView</name>
    <message>
        <source>Compare with…</source>
        <translation>다른 빌드와 비교…</translation>
    </message>
    <message>
        <source>Time by step</source>
        <translation>단계별 시간</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>캐시 적중</translation>
    </message>
    <message>
        <source>Slowest actions</source>
        <translation>가장 느린 액션</translation>
    </message>
    <message>
        <source>Double-click a row, or click the plot, to see that place in the log.</source>
        <translation>행을 두 번 클릭하거나 그래프를 클릭하면 로그의 해당 위치로 이동합니다.</translation>
    </message>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1(%2차 시도)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>합계</translation>
    </message>
    <message>
        <source>The plans and the machines are the same.</source>
        <translation>계획과 컴퓨터가 모두 같습니다.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>This build</source>
        <translation>이 빌드</translation>
    </message>
    <message>
        <source>Other build</source>
        <translation>다른 빌드</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>비율</translation>
    </message>
    <message>
        <source>Bazel run</source>
        <translation>Bazel 실행</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>캐시</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>최소 시간</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>액션</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>차이점</translation>
    </message>
    <message>
        <source>Bazel reports only some of its running actions, so this list is incomplete.</source>
        <translation>Bazel이 실행 중인 액션의 일부만 보고하므로 이 목록은 완전하지 않습니다.</translation>
    </message>
    <message>
        <source>Memory in the last attempt</source>
        <translation>마지막 시도의 메모리</translation>
    </message>
</context>
<context>
    <name>wheelwright::VersionPage</name>
    <message>
        <source>Choose a release</source>
        <translation>릴리스 선택</translation>
    </message>
    <message>
        <source>Download the release archive</source>
        <translation>릴리스 아카이브 다운로드</translation>
    </message>
    <message>
        <source>Clone a git tag or branch</source>
        <translation>git 태그 또는 브랜치 클론</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>버전(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Package</source>
        <translation>패키지(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;ource</source>
        <translation>소스(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Tag or branch</source>
        <translation>태그 또는 브랜치(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>저장소(&amp;R)</translation>
    </message>
    <message>
        <source>P&amp;ath</source>
        <translation>경로(&amp;A)</translation>
    </message>
    <message>
        <source>Use a local archive</source>
        <translation>로컬 아카이브 사용</translation>
    </message>
    <message>
        <source>Use a local folder</source>
        <translation>로컬 폴더 사용</translation>
    </message>
    <message>
        <source>The official TensorFlow repository</source>
        <translation>TensorFlow 공식 저장소</translation>
    </message>
</context>
<context>
    <name>wheelwright::Wizard</name>
    <message>
        <source>Start page</source>
        <translation>시작 페이지</translation>
    </message>
    <message>
        <source>&lt; &amp;Back</source>
        <translation>&lt; 뒤로(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Next &gt;</source>
        <translation>다음(&amp;N) &gt;</translation>
    </message>
    <message>
        <source>B&amp;uild</source>
        <translation>빌드(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>닫기(&amp;C)</translation>
    </message>
    <message>
        <source>Correct or remove that file, and start again.</source>
        <translation>해당 파일을 수정하거나 삭제한 뒤 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>버전</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>구성</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>검토</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>빌드</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
</context>
<context>
    <name>wheelwright::WorkRow</name>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
</context>
</TS>
