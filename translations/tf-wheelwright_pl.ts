<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Recipes</name>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>This is the Python of the build&apos;s environment.</source>
        <translation>To Python ze środowiska budowania.</translation>
    </message>
    <message>
        <source>Python library folder</source>
        <translation>Folder bibliotek Pythona</translation>
    </message>
    <message>
        <source>Leave this empty to use the site-packages folder of the build&apos;s environment.</source>
        <translation>Zostaw puste, aby użyć folderu site-packages ze środowiska budowania.</translation>
    </message>
    <message>
        <source>NVIDIA GPUs (CUDA)</source>
        <translation>GPU NVIDIA (CUDA)</translation>
    </message>
    <message>
        <source>This lets TensorFlow compute on NVIDIA GPUs, and makes the build much longer.</source>
        <translation>Pozwala TensorFlow wykonywać obliczenia na GPU NVIDIA i znacznie wydłuża budowanie.</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found.</source>
        <translation>Nie znaleziono GPU NVIDIA.</translation>
    </message>
    <message>
        <source>The {gpu.name} and its driver can run CUDA {cuda.version}, which Bazel downloads.</source>
        <translation>Karta {gpu.name} i jej sterownik obsługują CUDA {cuda.version}; tę wersję pobierze Bazel.</translation>
    </message>
    <message>
        <source>The {gpu.name} was found, with CUDA {cuda.version} and cuDNN {cudnn.version}.</source>
        <translation>Znaleziono kartę {gpu.name} oraz CUDA {cuda.version} i cuDNN {cudnn.version}.</translation>
    </message>
    <message>
        <source>The driver, CUDA toolkit or cuDNN that this release needs was not found.</source>
        <translation>Nie znaleziono sterownika, toolkitu CUDA lub cuDNN, których wymaga to wydanie.</translation>
    </message>
    <message>
        <source>CUDA version</source>
        <translation>Wersja CUDA</translation>
    </message>
    <message>
        <source>This is the version of the installed toolkit, such as 10.1.</source>
        <translation>Wersja zainstalowanego toolkitu, np. 10.1.</translation>
    </message>
    <message>
        <source>It was found in {cuda.path}.</source>
        <translation>Znaleziono w {cuda.path}.</translation>
    </message>
    <message>
        <source>CUDA folder</source>
        <translation>Folder CUDA</translation>
    </message>
    <message>
        <source>This folder holds bin/nvcc and lib64/libcudart.so.</source>
        <translation>Zawiera bin/nvcc i lib64/libcudart.so.</translation>
    </message>
    <message>
        <source>cuDNN version</source>
        <translation>Wersja cuDNN</translation>
    </message>
    <message>
        <source>The major version is enough, such as 7 for libcudnn.so.7.</source>
        <translation>Wystarczy wersja główna, np. 7 dla libcudnn.so.7.</translation>
    </message>
    <message>
        <source>It was read from {cudnn.header}.</source>
        <translation>Odczytano z {cudnn.header}.</translation>
    </message>
    <message>
        <source>cuDNN folder</source>
        <translation>Folder cuDNN</translation>
    </message>
    <message>
        <source>The library was found in {cudnn.lib}.</source>
        <translation>Bibliotekę znaleziono w {cudnn.lib}.</translation>
    </message>
    <message>
        <source>CUDA search folders</source>
        <translation>Foldery wyszukiwania CUDA</translation>
    </message>
    <message>
        <source>These folders, separated by commas, are searched for CUDA, cuBLAS, cuDNN, NCCL and TensorRT.</source>
        <translation>Rozdzielone przecinkami foldery, w których szuka się CUDA, cuBLAS, cuDNN, NCCL i TensorRT.</translation>
    </message>
    <message>
        <source>CUDA and its libraries were found there.</source>
        <translation>Tam znaleziono CUDA wraz z bibliotekami.</translation>
    </message>
    <message>
        <source>CUDA version to download</source>
        <translation>Wersja CUDA do pobrania</translation>
    </message>
    <message>
        <source>cuDNN version to download</source>
        <translation>Wersja cuDNN do pobrania</translation>
    </message>
    <message>
        <source>Local CUDA folder</source>
        <translation>Lokalny folder CUDA</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download CUDA, as TensorFlow advises.</source>
        <translation>Zostaw puste, aby Bazel pobrał CUDA, jak zaleca TensorFlow.</translation>
    </message>
    <message>
        <source>Local cuDNN folder</source>
        <translation>Lokalny folder cuDNN</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download cuDNN, as TensorFlow advises.</source>
        <translation>Zostaw puste, aby Bazel pobrał cuDNN, jak zaleca TensorFlow.</translation>
    </message>
    <message>
        <source>Local NCCL folder</source>
        <translation>Lokalny folder NCCL</translation>
    </message>
    <message>
        <source>Leave this empty to let Bazel download NCCL, as TensorFlow advises.</source>
        <translation>Zostaw puste, aby Bazel pobrał NCCL, jak zaleca TensorFlow.</translation>
    </message>
    <message>
        <source>Compute capabilities</source>
        <translation>Wersje compute capability</translation>
    </message>
    <message>
        <source>This matches the {gpu.name}.</source>
        <translation>Odpowiada karcie {gpu.name}.</translation>
    </message>
    <message>
        <source>TensorRT</source>
        <translation>TensorRT</translation>
    </message>
    <message>
        <source>This lets TensorFlow hand trained models to NVIDIA&apos;s TensorRT for faster inference.</source>
        <translation>Pozwala TensorFlow przekazywać wytrenowane modele do NVIDIA TensorRT, co przyspiesza wnioskowanie.</translation>
    </message>
    <message>
        <source>TensorRT was not found.</source>
        <translation>Nie znaleziono TensorRT.</translation>
    </message>
    <message>
        <source>TensorRT {tensorrt.version} was found in {tensorrt.path}.</source>
        <translation>Znaleziono TensorRT {tensorrt.version} w {tensorrt.path}.</translation>
    </message>
    <message>
        <source>TensorRT {tensorrt.version} is not known to work with this release.</source>
        <translation>Nie potwierdzono, że TensorRT {tensorrt.version} działa z tym wydaniem.</translation>
    </message>
    <message>
        <source>TensorRT folder</source>
        <translation>Folder TensorRT</translation>
    </message>
    <message>
        <source>The library was found there.</source>
        <translation>Tam znaleziono bibliotekę.</translation>
    </message>
    <message>
        <source>TensorRT version</source>
        <translation>Wersja TensorRT</translation>
    </message>
    <message>
        <source>The major version is enough, such as 6 for libnvinfer.so.6.</source>
        <translation>Wystarczy wersja główna, np. 6 dla libnvinfer.so.6.</translation>
    </message>
    <message>
        <source>It was read from {tensorrt.header}.</source>
        <translation>Odczytano z {tensorrt.header}.</translation>
    </message>
    <message>
        <source>NCCL version</source>
        <translation>Wersja NCCL</translation>
    </message>
    <message>
        <source>Give the version of an installed NCCL to use it in place of the one that Bazel downloads.</source>
        <translation>Podaj wersję zainstalowanej biblioteki NCCL, aby użyć jej zamiast tej, którą pobiera Bazel.</translation>
    </message>
    <message>
        <source>Bazel downloads this version, so nothing has to be installed.</source>
        <translation>Tę wersję pobiera Bazel, więc nie trzeba nic instalować.</translation>
    </message>
    <message>
        <source>NCCL folder</source>
        <translation>Folder NCCL</translation>
    </message>
    <message>
        <source>This folder holds lib/libnccl.so and include/nccl.h.</source>
        <translation>Zawiera lib/libnccl.so i include/nccl.h.</translation>
    </message>
    <message>
        <source>NCCL {nccl.version} was found there.</source>
        <translation>Tam znaleziono NCCL {nccl.version}.</translation>
    </message>
    <message>
        <source>Library search path</source>
        <translation>Ścieżka wyszukiwania bibliotek</translation>
    </message>
    <message>
        <source>Tools that run during the build look for the CUDA libraries in these folders, separated by colons.</source>
        <translation>Rozdzielone dwukropkami foldery, w których narzędzia uruchamiane podczas budowania szukają bibliotek CUDA.</translation>
    </message>
    <message>
        <source>The CUDA libraries were found there.</source>
        <translation>Tam znaleziono biblioteki CUDA.</translation>
    </message>
    <message>
        <source>AMD GPUs (ROCm)</source>
        <translation>GPU AMD (ROCm)</translation>
    </message>
    <message>
        <source>This lets TensorFlow compute on AMD GPUs, and cannot be combined with CUDA.</source>
        <translation>Pozwala TensorFlow wykonywać obliczenia na GPU AMD; nie można łączyć z CUDA.</translation>
    </message>
    <message>
        <source>ROCm folder</source>
        <translation>Folder ROCm</translation>
    </message>
    <message>
        <source>This is where ROCm is installed, usually /opt/rocm.</source>
        <translation>Miejsce instalacji ROCm, zwykle /opt/rocm.</translation>
    </message>
    <message>
        <source>ROCm {rocm.version} was found there.</source>
        <translation>Tam znaleziono ROCm {rocm.version}.</translation>
    </message>
    <message>
        <source>OpenCL</source>
        <translation>OpenCL</translation>
    </message>
    <message>
        <source>This experimental support for OpenCL devices needs the ComputeCpp compiler.</source>
        <translation>Eksperymentalna obsługa urządzeń OpenCL; wymaga kompilatora ComputeCpp.</translation>
    </message>
    <message>
        <source>OpenCL (SYCL)</source>
        <translation>OpenCL (SYCL)</translation>
    </message>
    <message>
        <source>This experimental support for OpenCL devices needs ComputeCpp or triSYCL.</source>
        <translation>Eksperymentalna obsługa urządzeń OpenCL; wymaga ComputeCpp lub triSYCL.</translation>
    </message>
    <message>
        <source>C compiler for SYCL builds</source>
        <translation>Kompilator C dla SYCL</translation>
    </message>
    <message>
        <source>This compiles the C code that runs on the CPU.</source>
        <translation>Kompiluje kod C wykonywany na procesorze.</translation>
    </message>
    <message>
        <source>This is the compiler chosen for the build.</source>
        <translation>To kompilator wybrany do budowania.</translation>
    </message>
    <message>
        <source>C++ compiler for SYCL builds</source>
        <translation>Kompilator C++ dla SYCL</translation>
    </message>
    <message>
        <source>This compiles the C++ code that runs on the CPU.</source>
        <translation>Kompiluje kod C++ wykonywany na procesorze.</translation>
    </message>
    <message>
        <source>ComputeCpp</source>
        <translation>ComputeCpp</translation>
    </message>
    <message>
        <source>ComputeCpp folder</source>
        <translation>Folder ComputeCpp</translation>
    </message>
    <message>
        <source>This folder holds lib/libComputeCpp.so.</source>
        <translation>Zawiera lib/libComputeCpp.so.</translation>
    </message>
    <message>
        <source>triSYCL include folder</source>
        <translation>Folder nagłówków triSYCL</translation>
    </message>
    <message>
        <source>This folder holds triSYCL&apos;s headers.</source>
        <translation>Zawiera nagłówki triSYCL.</translation>
    </message>
    <message>
        <source>Compile GPU code with Clang</source>
        <translation>Kompiluj kod GPU Clangiem</translation>
    </message>
    <message>
        <source>The compiler chosen for the build is Clang.</source>
        <translation>Kompilator wybrany do budowania to Clang.</translation>
    </message>
    <message>
        <source>The compiler chosen for the build is GCC.</source>
        <translation>Kompilator wybrany do budowania to GCC.</translation>
    </message>
    <message>
        <source>Let Bazel download Clang</source>
        <translation>Niech Bazel pobierze Clanga</translation>
    </message>
    <message>
        <source>This experimental setting replaces the chosen compiler with a Clang from the Chromium project.</source>
        <translation>Ustawienie eksperymentalne: zastępuje wybrany kompilator Clangiem z projektu Chromium.</translation>
    </message>
    <message>
        <source>Clang</source>
        <translation>Clang</translation>
    </message>
    <message>
        <source>This compiles the code for both the CPU and the GPU.</source>
        <translation>Kompiluje kod zarówno dla procesora, jak i dla GPU.</translation>
    </message>
    <message>
        <source>Compile with Clang</source>
        <translation>Kompiluj Clangiem</translation>
    </message>
    <message>
        <source>This compiles all the C and C++ code.</source>
        <translation>Kompiluje cały kod C i C++.</translation>
    </message>
    <message>
        <source>Optimisation flags</source>
        <translation>Flagi optymalizacji</translation>
    </message>
    <message>
        <source>XLA compiler</source>
        <translation>Kompilator XLA</translation>
    </message>
    <message>
        <source>XLA can speed models up by compiling them as they run, and makes the build longer.</source>
        <translation>XLA może przyspieszać modele, kompilując je w trakcie działania, ale wydłuża budowanie.</translation>
    </message>
    <message>
        <source>XLA needs a GPU of compute capability 3.5 or higher.</source>
        <translation>XLA wymaga GPU o compute capability co najmniej 3.5.</translation>
    </message>
    <message>
        <source>Intel MKL</source>
        <translation>Intel MKL</translation>
    </message>
    <message>
        <source>This uses Intel&apos;s Math Kernel Library for some operations on the CPU.</source>
        <translation>Używa biblioteki Intel Math Kernel Library do części operacji na procesorze.</translation>
    </message>
    <message>
        <source>Download MKL</source>
        <translation>Pobierz MKL</translation>
    </message>
    <message>
        <source>MKL folder</source>
        <translation>Folder MKL</translation>
    </message>
    <message>
        <source>This folder holds lib/libmklml_intel.so or lib/intel64/libmkl_rt.so.</source>
        <translation>Zawiera lib/libmklml_intel.so lub lib/intel64/libmkl_rt.so.</translation>
    </message>
    <message>
        <source>jemalloc</source>
        <translation>jemalloc</translation>
    </message>
    <message>
        <source>This replaces the C library&apos;s memory allocator with one that suits many threads.</source>
        <translation>Zastępuje alokator pamięci z biblioteki C takim, który lepiej radzi sobie z wieloma wątkami.</translation>
    </message>
    <message>
        <source>Intel nGraph</source>
        <translation>Intel nGraph</translation>
    </message>
    <message>
        <source>This lets Intel&apos;s nGraph compiler run parts of a model.</source>
        <translation>Pozwala kompilatorowi Intel nGraph wykonywać części modelu.</translation>
    </message>
    <message>
        <source>System libraries</source>
        <translation>Biblioteki systemowe</translation>
    </message>
    <message>
        <source>To set up MKL, this release&apos;s configure runs the command locate, which many systems lack.</source>
        <translation>Aby skonfigurować MKL, skrypt configure tego wydania uruchamia polecenie locate, którego w wielu systemach brakuje.</translation>
    </message>
    <message>
        <source>Install plocate or mlocate, and run updatedb once.</source>
        <translation>Zainstaluj plocate lub mlocate i uruchom raz updatedb.</translation>
    </message>
    <message>
        <source>Google Cloud Storage</source>
        <translation>Google Cloud Storage</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write gs:// paths.</source>
        <translation>Pozwala TensorFlow czytać i zapisywać ścieżki gs://.</translation>
    </message>
    <message>
        <source>It is left out because few builds need it and it takes time to compile.</source>
        <translation>Pominięto, bo rzadko się przydaje, a długo się kompiluje.</translation>
    </message>
    <message>
        <source>Hadoop file system</source>
        <translation>System plików Hadoop</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write hdfs:// paths.</source>
        <translation>Pozwala TensorFlow czytać i zapisywać ścieżki hdfs://.</translation>
    </message>
    <message>
        <source>Amazon S3</source>
        <translation>Amazon S3</translation>
    </message>
    <message>
        <source>This lets TensorFlow read and write s3:// paths.</source>
        <translation>Pozwala TensorFlow czytać i zapisywać ścieżki s3://.</translation>
    </message>
    <message>
        <source>Amazon Web Services</source>
        <translation>Amazon Web Services</translation>
    </message>
    <message>
        <source>This lets TensorFlow use s3:// paths and Kinesis streams.</source>
        <translation>Pozwala TensorFlow używać ścieżek s3:// i strumieni Kinesis.</translation>
    </message>
    <message>
        <source>Apache Kafka</source>
        <translation>Apache Kafka</translation>
    </message>
    <message>
        <source>This lets TensorFlow read data sets from Kafka topics.</source>
        <translation>Pozwala TensorFlow czytać zbiory danych z tematów Kafki.</translation>
    </message>
    <message>
        <source>Apache Ignite</source>
        <translation>Apache Ignite</translation>
    </message>
    <message>
        <source>This lets TensorFlow read data sets from an Ignite cache.</source>
        <translation>Pozwala TensorFlow czytać zbiory danych z pamięci podręcznej Ignite.</translation>
    </message>
    <message>
        <source>InfiniBand verbs</source>
        <translation>InfiniBand verbs</translation>
    </message>
    <message>
        <source>This moves tensors between machines by RDMA, and needs the libibverbs headers.</source>
        <translation>Przesyła tensory między komputerami przez RDMA; wymaga nagłówków libibverbs.</translation>
    </message>
    <message>
        <source>GPUDirect RDMA</source>
        <translation>GPUDirect RDMA</translation>
    </message>
    <message>
        <source>This moves tensors straight between the GPUs of different machines, and needs the librdmacm headers.</source>
        <translation>Przesyła tensory bezpośrednio między GPU różnych komputerów; wymaga nagłówków librdmacm.</translation>
    </message>
    <message>
        <source>MPI</source>
        <translation>MPI</translation>
    </message>
    <message>
        <source>This moves tensors between machines through an installed MPI library.</source>
        <translation>Przesyła tensory między komputerami za pomocą zainstalowanej biblioteki MPI.</translation>
    </message>
    <message>
        <source>MPI folder</source>
        <translation>Folder MPI</translation>
    </message>
    <message>
        <source>This folder holds include/mpi.h and lib/libmpi.so.</source>
        <translation>Zawiera include/mpi.h i lib/libmpi.so.</translation>
    </message>
    <message>
        <source>Set up for Android</source>
        <translation>Skonfiguruj dla Androida</translation>
    </message>
    <message>
        <source>This prepares the source folder for Android builds of your own, and does not change the wheel.</source>
        <translation>Przygotowuje folder źródeł do samodzielnego budowania na Androida; nie zmienia pakietu wheel.</translation>
    </message>
    <message>
        <source>Android NDK folder</source>
        <translation>Folder Android NDK</translation>
    </message>
    <message>
        <source>This folder holds the NDK&apos;s source.properties.</source>
        <translation>Zawiera plik source.properties z NDK.</translation>
    </message>
    <message>
        <source>Lowest Android API level</source>
        <translation>Najniższy poziom API Androida</translation>
    </message>
    <message>
        <source>Native code will run on this API level and later ones.</source>
        <translation>Kod natywny będzie działać na tym i wyższych poziomach API.</translation>
    </message>
    <message>
        <source>This is the lowest level for 64-bit Arm.</source>
        <translation>To najniższy poziom dla 64-bitowej architektury Arm.</translation>
    </message>
    <message>
        <source>Android SDK folder</source>
        <translation>Folder Android SDK</translation>
    </message>
    <message>
        <source>This folder holds the SDK&apos;s platforms and build-tools.</source>
        <translation>Zawiera foldery platforms i build-tools z SDK.</translation>
    </message>
    <message>
        <source>Android SDK API level</source>
        <translation>Poziom API Android SDK</translation>
    </message>
    <message>
        <source>Leave this empty to let configure choose among the installed platforms.</source>
        <translation>Zostaw puste, aby configure wybrał jedną z zainstalowanych platform.</translation>
    </message>
    <message>
        <source>Android build tools version</source>
        <translation>Wersja Android Build Tools</translation>
    </message>
    <message>
        <source>Leave this empty to let configure choose among the installed versions.</source>
        <translation>Zostaw puste, aby configure wybrał jedną z zainstalowanych wersji.</translation>
    </message>
    <message>
        <source>API version</source>
        <translation>Wersja API</translation>
    </message>
    <message>
        <source>This decides whether importing tensorflow gives the 1.x or the 2.x interface.</source>
        <translation>Decyduje, czy import tensorflow daje interfejs 1.x, czy 2.x.</translation>
    </message>
    <message>
        <source>C++ library ABI</source>
        <translation>ABI biblioteki C++</translation>
    </message>
    <message>
        <source>Custom operations must be compiled with the same ABI as the wheel that loads them.</source>
        <translation>Własne operacje trzeba kompilować z tym samym ABI co pakiet, który je wczytuje.</translation>
    </message>
    <message>
        <source>The official wheels of this release use the old ABI.</source>
        <translation>Oficjalne pakiety wheel tego wydania używają starego ABI.</translation>
    </message>
    <message>
        <source>The compiler&apos;s default is the new ABI, as in the official wheels.</source>
        <translation>Kompilator domyślnie używa nowego ABI, tak jak oficjalne pakiety wheel.</translation>
    </message>
    <message>
        <source>oneDNN (MKL)</source>
        <translation>oneDNN (MKL)</translation>
    </message>
    <message>
        <source>Use this machine&apos;s compiler</source>
        <translation>Użyj kompilatora z tego komputera</translation>
    </message>
    <message>
        <source>Link the C++ library statically</source>
        <translation>Linkuj bibliotekę C++ statycznie</translation>
    </message>
    <message>
        <source>This lets the build&apos;s tools and the wheel run where the system&apos;s libstdc++ is older than the compiler&apos;s.</source>
        <translation>Dzięki temu narzędzia budowania i pakiet działają tam, gdzie systemowa libstdc++ jest starsza niż ta z kompilatora.</translation>
    </message>
    <message>
        <source>NUMA</source>
        <translation>NUMA</translation>
    </message>
    <message>
        <source>Single library</source>
        <translation>Jedna biblioteka</translation>
    </message>
    <message>
        <source>This links TensorFlow into one library, which cannot load most custom operations.</source>
        <translation>Linkuje TensorFlow w jedną bibliotekę, która nie wczyta większości własnych operacji.</translation>
    </message>
    <message>
        <source>Separate kernel libraries</source>
        <translation>Osobne biblioteki kerneli</translation>
    </message>
    <message>
        <source>This experimental setting builds some kernels as libraries of their own.</source>
        <translation>Ustawienie eksperymentalne: buduje część kerneli jako osobne biblioteki.</translation>
    </message>
    <message>
        <source>Debug build</source>
        <translation>Wersja do debugowania</translation>
    </message>
    <message>
        <source>This turns optimisation off and adds debug information, which takes far more disk and memory.</source>
        <translation>Wyłącza optymalizację i dodaje informacje debugowania, co wymaga znacznie więcej miejsca i pamięci.</translation>
    </message>
    <message>
        <source>Leave out NCCL</source>
        <translation>Pomiń NCCL</translation>
    </message>
    <message>
        <source>NCCL is not installed, which suggests that this machine does not train on several GPUs.</source>
        <translation>Nie zainstalowano NCCL, więc ten komputer raczej nie służy do trenowania na wielu GPU.</translation>
    </message>
    <message>
        <source>Leave out Amazon S3</source>
        <translation>Pomiń Amazon S3</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use s3:// paths by itself.</source>
        <translation>Budowanie trwa krócej, ale sam TensorFlow nie obsłuży ścieżek s3://.</translation>
    </message>
    <message>
        <source>Leave out Google Cloud Storage</source>
        <translation>Pomiń Google Cloud Storage</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use gs:// paths.</source>
        <translation>Budowanie trwa krócej, ale TensorFlow nie obsłuży ścieżek gs://.</translation>
    </message>
    <message>
        <source>Leave out the Hadoop file system</source>
        <translation>Pomiń system plików Hadoop</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot use hdfs:// paths by itself.</source>
        <translation>Budowanie trwa krócej, ale sam TensorFlow nie obsłuży ścieżek hdfs://.</translation>
    </message>
    <message>
        <source>Leave out Apache Kafka</source>
        <translation>Pomiń Apache Kafka</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot read from Kafka topics.</source>
        <translation>Budowanie trwa krócej, ale TensorFlow nie odczyta tematów Kafki.</translation>
    </message>
    <message>
        <source>Leave out Apache Ignite</source>
        <translation>Pomiń Apache Ignite</translation>
    </message>
    <message>
        <source>The build is shorter, but TensorFlow cannot read from an Ignite cache.</source>
        <translation>Budowanie trwa krócej, ale TensorFlow nie odczyta pamięci podręcznej Ignite.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s scripts are written for Bash.</source>
        <translation>Skrypty TensorFlow są napisane dla Basha.</translation>
    </message>
    <message>
        <source>The source, or one of its dependencies, is fetched with git.</source>
        <translation>Źródła lub jedną z ich zależności pobiera git.</translation>
    </message>
    <message>
        <source>The last step of the build sets the wheel&apos;s library paths with patchelf.</source>
        <translation>Ostatni krok budowania ustawia ścieżki bibliotek w pakiecie programem patchelf.</translation>
    </message>
    <message>
        <source>This version of Bazel is unpacked with unzip.</source>
        <translation>Tę wersję Bazela rozpakowuje unzip.</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, which needs zip.</source>
        <translation>Bazela trzeba skompilować dla tego komputera, a do tego potrzebny jest zip.</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, which needs the system&apos;s C++ compiler.</source>
        <translation>Bazela trzeba skompilować dla tego komputera, a do tego potrzebny jest systemowy kompilator C++.</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, and this version is made for JDK 11.</source>
        <translation>Bazela trzeba skompilować dla tego komputera, a ta wersja powstała dla JDK 11.</translation>
    </message>
    <message>
        <source>Bazel has to be compiled for this machine, and this version needs JDK 21.</source>
        <translation>Bazela trzeba skompilować dla tego komputera, a ta wersja wymaga JDK 21.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s Python modules are compiled against Python.h.</source>
        <translation>Kompilacja modułów Pythona w TensorFlow wymaga Python.h.</translation>
    </message>
    <message>
        <source>The build gets a Python environment of its own, made with virtualenv.</source>
        <translation>Budowanie dostaje własne środowisko Pythona, tworzone przez virtualenv.</translation>
    </message>
    <message>
        <source>The build gets a Python environment of its own, made with venv.</source>
        <translation>Budowanie dostaje własne środowisko Pythona, tworzone przez venv.</translation>
    </message>
    <message>
        <source>Read the commands before building, or add a recipe of your own for this release.</source>
        <translation>Przed budowaniem przeczytaj polecenia albo dodaj własną recepturę dla tego wydania.</translation>
    </message>
    <message>
        <source>The source folder holds TensorFlow {source.version}, but the plan is for {tensorflow}.</source>
        <translation>Folder źródeł zawiera TensorFlow {source.version}, a plan dotyczy wersji {tensorflow}.</translation>
    </message>
    <message>
        <source>The tag v1.12.1 holds code from shortly before 1.14, which the recipe for 1.12 cannot build.</source>
        <translation>Tag v1.12.1 zawiera kod niewiele starszy od 1.14, którego receptura dla 1.12 nie zbuduje.</translation>
    </message>
    <message>
        <source>Choose 1.12.3 or 1.14.0.</source>
        <translation>Wybierz 1.12.3 lub 1.14.0.</translation>
    </message>
    <message>
        <source>If you need no special settings, pip install tensorflow=={tensorflow} saves hours.</source>
        <translation>Jeśli nie potrzebujesz specjalnych ustawień, pip install tensorflow=={tensorflow} oszczędzi wiele godzin.</translation>
    </message>
    <message>
        <source>If you need no special settings, installing it with pip saves hours.</source>
        <translation>Jeśli nie potrzebujesz specjalnych ustawień, instalacja przez pip oszczędzi wiele godzin.</translation>
    </message>
    <message>
        <source>TensorFlow Lite is moving to the LiteRT project, and this release&apos;s script for tflite-runtime may no longer work.</source>
        <translation>TensorFlow Lite przenosi się do projektu LiteRT, więc skrypt dla tflite-runtime w tym wydaniu może już nie działać.</translation>
    </message>
    <message>
        <source>Choose an earlier release if the build fails.</source>
        <translation>Jeśli budowanie się nie powiedzie, wybierz starsze wydanie.</translation>
    </message>
    <message>
        <source>Some archives that TensorFlow {tensorflow} depends on are gone from their original addresses, and only TensorFlow&apos;s mirror may still have them.</source>
        <translation>Część archiwów, od których zależy TensorFlow {tensorflow}, zniknęła spod pierwotnych adresów i może być już tylko na serwerze lustrzanym TensorFlow.</translation>
    </message>
    <message>
        <source>Bazel {bazel.version} cannot be given a folder of archives, so it will download them all.</source>
        <translation>Bazel {bazel.version} nie obsługuje folderu archiwów, więc pobierze je wszystkie.</translation>
    </message>
    <message>
        <source>Build with access to the internet, or choose TensorFlow 1.10 or later.</source>
        <translation>Buduj z dostępem do internetu albo wybierz TensorFlow 1.10 lub nowszy.</translation>
    </message>
    <message>
        <source>Use a folder whose whole path has only letters, digits, dots, hyphens and underscores.</source>
        <translation>Użyj folderu, którego cała ścieżka zawiera tylko litery, cyfry, kropki, łączniki i podkreślenia.</translation>
    </message>
    <message>
        <source>Bazel {bazel.version} crashes when the path of the build or source folder has characters outside ASCII.</source>
        <translation>Bazel {bazel.version} ulega awarii, gdy ścieżka folderu budowania lub źródeł zawiera znaki spoza ASCII.</translation>
    </message>
    <message>
        <source>Use folders whose whole paths have only ASCII letters, digits, dots, hyphens and underscores.</source>
        <translation>Użyj folderów, których całe ścieżki zawierają tylko litery ASCII (bez polskich znaków), cyfry, kropki, łączniki i podkreślenia.</translation>
    </message>
    <message>
        <source>The path of the build or source folder has characters outside ASCII, which Bazel often mishandles.</source>
        <translation>Ścieżka folderu budowania lub źródeł zawiera znaki spoza ASCII, z którymi Bazel często sobie nie radzi.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with Bazel {bazel.version}.</source>
        <translation>Bazel {bazel.version} nie zbuduje TensorFlow {tensorflow}.</translation>
    </message>
    <message>
        <source>Use Bazel {release.bazel}, which can be fetched for you.</source>
        <translation>Użyj Bazela {release.bazel}; kreator może go pobrać.</translation>
    </message>
    <message>
        <source>Fetch a suitable Bazel</source>
        <translation>Pobierz właściwego Bazela</translation>
    </message>
    <message>
        <source>If your vendor or distribution has a suitable Bazel, choose that one.</source>
        <translation>Jeśli producent lub dystrybucja udostępnia odpowiedniego Bazela, wybierz go.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} does not support Python {python.version}.</source>
        <translation>TensorFlow {tensorflow} nie obsługuje Pythona {python.version}.</translation>
    </message>
    <message>
        <source>Use Python {release.python_fetch}, which can be fetched for you.</source>
        <translation>Użyj Pythona {release.python_fetch}; kreator może go pobrać.</translation>
    </message>
    <message>
        <source>Fetch a suitable Python</source>
        <translation>Pobierz właściwego Pythona</translation>
    </message>
    <message>
        <source>This release&apos;s build scripts run the command python, and there is none on PATH.</source>
        <translation>Skrypty budowania tego wydania uruchamiają polecenie python, którego nie ma w PATH.</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>Użyj nowego środowiska</translation>
    </message>
    <message>
        <source>Install python-is-python3, or python-unversioned-command on Fedora.</source>
        <translation>Zainstaluj python-is-python3, a w Fedorze python-unversioned-command.</translation>
    </message>
    <message>
        <source>On Debian and Ubuntu, a fetched compiler cannot find some headers of the system&apos;s Python.</source>
        <translation>W Debianie i Ubuntu pobrany kompilator nie znajduje części nagłówków systemowego Pythona.</translation>
    </message>
    <message>
        <source>On those systems, use a fetched Python together with a fetched compiler.</source>
        <translation>W tych systemach z pobranym kompilatorem używaj pobranego Pythona.</translation>
    </message>
    <message>
        <source>The chosen environment has NumPy {python.numpy}, but TensorFlow {tensorflow} works only with NumPy 1.</source>
        <translation>Wybrane środowisko ma NumPy {python.numpy}, a TensorFlow {tensorflow} działa tylko z NumPy 1.</translation>
    </message>
    <message>
        <source>Fetch a suitable compiler</source>
        <translation>Pobierz właściwy kompilator</translation>
    </message>
    <message>
        <source>Use this machine&apos;s compiler, or build on a newer system.</source>
        <translation>Użyj kompilatora z tego komputera albo buduj w nowszym systemie.</translation>
    </message>
    <message>
        <source>GCC {compiler.version} is too old for the C++ that TensorFlow {tensorflow} is written in.</source>
        <translation>GCC {compiler.version} nie obsługuje jeszcze standardu C++, w którym napisano TensorFlow {tensorflow}.</translation>
    </message>
    <message>
        <source>Use a newer compiler; this release was tested with {release.tested_compiler}.</source>
        <translation>Użyj nowszego kompilatora; to wydanie testowano z kompilatorem {release.tested_compiler}.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with GCC {compiler.version}.</source>
        <translation>Nie potwierdzono, że TensorFlow {tensorflow} da się zbudować kompilatorem GCC {compiler.version}.</translation>
    </message>
    <message>
        <source>Use a compiler closer to {release.tested_compiler}, with which it was tested.</source>
        <translation>Użyj wersji bliższej kompilatorowi {release.tested_compiler}, z którym testowano to wydanie.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with Clang {compiler.version}.</source>
        <translation>Nie potwierdzono, że TensorFlow {tensorflow} da się zbudować kompilatorem Clang {compiler.version}.</translation>
    </message>
    <message>
        <source>Bazel will download its own Clang for this release, and will not compile with the chosen compiler.</source>
        <translation>Dla tego wydania Bazel pobierze własnego Clanga i nie użyje wybranego kompilatora.</translation>
    </message>
    <message>
        <source>Choose the same compiler by its path under /usr/bin.</source>
        <translation>Wybierz ten sam kompilator, podając jego ścieżkę w /usr/bin.</translation>
    </message>
    <message>
        <source>Use the path under /usr</source>
        <translation>Użyj ścieżki w /usr</translation>
    </message>
    <message>
        <source>{compiler.path} is ccache, which often fails under Bazel because it cannot reach its cache.</source>
        <translation>{compiler.path} to ccache, który pod Bazelem często zawodzi, bo nie ma dostępu do swojej pamięci podręcznej.</translation>
    </message>
    <message>
        <source>Choose the real compiler, since Bazel keeps a cache of its own.</source>
        <translation>Wybierz prawdziwy kompilator; Bazel ma własną pamięć podręczną.</translation>
    </message>
    <message>
        <source>{compiler.path} is not the system&apos;s compiler, so the tools that it builds may load an older libstdc++ and fail.</source>
        <translation>{compiler.path} nie jest kompilatorem systemowym, więc zbudowane nim narzędzia mogą wczytać starszą libstdc++ i nie zadziałać.</translation>
    </message>
    <message>
        <source>Link the C++ library statically, or use a fetched compiler.</source>
        <translation>Linkuj bibliotekę C++ statycznie albo użyj pobranego kompilatora.</translation>
    </message>
    <message>
        <source>Link it statically</source>
        <translation>Linkuj statycznie</translation>
    </message>
    <message>
        <source>In this release, downloading Clang needs a Bazel setting that the source lacks.</source>
        <translation>W tym wydaniu pobranie Clanga wymaga ustawienia Bazela, którego brakuje w źródłach.</translation>
    </message>
    <message>
        <source>Use the chosen compiler</source>
        <translation>Użyj wybranego kompilatora</translation>
    </message>
    <message>
        <source>Building with a Clang that Bazel downloads was never more than an experiment.</source>
        <translation>Budowanie Clangiem pobieranym przez Bazela nigdy nie wyszło poza fazę eksperymentu.</translation>
    </message>
    <message>
        <source>Compilers for POWER have no -march flag.</source>
        <translation>Kompilatory dla POWER nie mają flagi -march.</translation>
    </message>
    <message>
        <source>Name the CPU with -mcpu, as in -mcpu=power8.</source>
        <translation>Wskaż procesor flagą -mcpu, np. -mcpu=power8.</translation>
    </message>
    <message>
        <source>Use -mcpu=power8</source>
        <translation>Użyj -mcpu=power8</translation>
    </message>
    <message>
        <source>In this release --config=opt adds -march=native, which compilers for POWER do not have.</source>
        <translation>W tym wydaniu --config=opt dodaje flagę -march=native, której kompilatory dla POWER nie mają.</translation>
    </message>
    <message>
        <source>Remove --config=opt from the extra flags, since the build is optimised without it.</source>
        <translation>Usuń --config=opt z dodatkowych flag; optymalizacja i tak jest włączona.</translation>
    </message>
    <message>
        <source>On POWER this release can be given only one optimisation flag.</source>
        <translation>Na POWER to wydanie przyjmuje tylko jedną flagę optymalizacji.</translation>
    </message>
    <message>
        <source>Keep one, and add each of the others to the extra Bazel flags with --copt.</source>
        <translation>Zostaw jedną, a każdą z pozostałych dopisz z --copt do dodatkowych flag Bazela.</translation>
    </message>
    <message>
        <source>Optimise for this CPU</source>
        <translation>Optymalizuj dla tego procesora</translation>
    </message>
    <message>
        <source>Name the CPU with -march on x86-64, or with -mcpu elsewhere.</source>
        <translation>Wskaż procesor flagą -march na x86-64 lub -mcpu na innych architekturach.</translation>
    </message>
    <message>
        <source>A debug build of all of TensorFlow has more debug information than one library can hold, so it fails at the final link.</source>
        <translation>Cały TensorFlow w wersji do debugowania ma więcej informacji debugowania, niż mieści jedna biblioteka, więc końcowe linkowanie się nie udaje.</translation>
    </message>
    <message>
        <source>Build optimised</source>
        <translation>Buduj z optymalizacją</translation>
    </message>
    <message>
        <source>The tflite-runtime package cannot use CUDA.</source>
        <translation>Pakiet tflite-runtime nie obsługuje CUDA.</translation>
    </message>
    <message>
        <source>Turn CUDA off, or build the tensorflow package.</source>
        <translation>Wyłącz CUDA albo zbuduj pakiet tensorflow.</translation>
    </message>
    <message>
        <source>Build for the CPU only</source>
        <translation>Buduj tylko dla CPU</translation>
    </message>
    <message>
        <source>The tflite-runtime package cannot use ROCm.</source>
        <translation>Pakiet tflite-runtime nie obsługuje ROCm.</translation>
    </message>
    <message>
        <source>Turn ROCm off, or build the tensorflow package.</source>
        <translation>Wyłącz ROCm albo zbuduj pakiet tensorflow.</translation>
    </message>
    <message>
        <source>Turn ROCm off</source>
        <translation>Wyłącz ROCm</translation>
    </message>
    <message>
        <source>Turn all but one of them off.</source>
        <translation>Zostaw włączone tylko jedno z nich.</translation>
    </message>
    <message>
        <source>ROCm is turned on, but it was not found.</source>
        <translation>Włączono obsługę ROCm, ale nie znaleziono instalacji.</translation>
    </message>
    <message>
        <source>Install ROCm, give its folder, or turn it off.</source>
        <translation>Zainstaluj ROCm, podaj folder instalacji albo wyłącz tę opcję.</translation>
    </message>
    <message>
        <source>AMD tests ROCm with its own branches of TensorFlow, and the plain release often fails to build with it.</source>
        <translation>AMD testuje ROCm na własnych gałęziach TensorFlow; zwykłe wydanie często się z nim nie buduje.</translation>
    </message>
    <message>
        <source>Use the matching branch of ROCm/tensorflow-upstream as the source.</source>
        <translation>Użyj jako źródeł odpowiedniej gałęzi ROCm/tensorflow-upstream.</translation>
    </message>
    <message>
        <source>CUDA is turned on, but the cuDNN headers were not found.</source>
        <translation>Włączono obsługę CUDA, ale nie znaleziono nagłówków cuDNN.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with CUDA {release.cuda}, not {cuda.version}.</source>
        <translation>TensorFlow {tensorflow} testowano z CUDA {release.cuda}, a nie {cuda.version}.</translation>
    </message>
    <message>
        <source>It is expected to work; if it does not, install CUDA {release.cuda}.</source>
        <translation>Powinno zadziałać; jeśli nie, zainstaluj CUDA {release.cuda}.</translation>
    </message>
    <message>
        <source>The plan asks for CUDA {TF_CUDA_VERSION}, but the toolkit in {cuda.path} is {cuda.version}.</source>
        <translation>Plan wymaga CUDA {TF_CUDA_VERSION}, a toolkit w {cuda.path} ma wersję {cuda.version}.</translation>
    </message>
    <message>
        <source>Use the installed version</source>
        <translation>Użyj zainstalowanej wersji</translation>
    </message>
    <message>
        <source>Leave the CUDA version empty unless you need this one.</source>
        <translation>Zostaw wersję CUDA pustą, chyba że potrzebujesz właśnie tej.</translation>
    </message>
    <message>
        <source>TensorFlow expects local CUDA folders to be laid out like NVIDIA&apos;s archives, and an ordinary installation often is not.</source>
        <translation>TensorFlow oczekuje, że lokalne foldery CUDA mają układ archiwów NVIDIA, a zwykła instalacja często ma inny.</translation>
    </message>
    <message>
        <source>Leave them empty to let Bazel download what it needs.</source>
        <translation>Zostaw je puste, aby Bazel pobrał to, czego potrzebuje.</translation>
    </message>
    <message>
        <source>Let Bazel download them</source>
        <translation>Niech Bazel je pobierze</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with cuDNN {cudnn.version}.</source>
        <translation>TensorFlow {tensorflow} nie da się zbudować z cuDNN {cudnn.version}.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with cuDNN {release.cudnn}, not {cudnn.version}.</source>
        <translation>TensorFlow {tensorflow} testowano z cuDNN {release.cudnn}, a nie {cudnn.version}.</translation>
    </message>
    <message>
        <source>It is expected to work; if it does not, install cuDNN {release.cudnn}.</source>
        <translation>Powinno zadziałać; jeśli nie, zainstaluj cuDNN {release.cudnn}.</translation>
    </message>
    <message>
        <source>Keep one cuDNN installed and give its version, so that the headers and the library agree.</source>
        <translation>Zostaw jedną instalację cuDNN i podaj jej wersję, aby nagłówki zgadzały się z biblioteką.</translation>
    </message>
    <message>
        <source>The build uses cuDNN {cudnn.version}, but {cudnn.rival} holds another version of it, which the wheel may load instead.</source>
        <translation>Budowanie używa cuDNN {cudnn.version}, ale w {cudnn.rival} jest inna wersja, którą pakiet może wczytać zamiast tej.</translation>
    </message>
    <message>
        <source>Keep one cuDNN {cudnn.major} installed, or put {cudnn.lib} first in LD_LIBRARY_PATH.</source>
        <translation>Zostaw jedną instalację cuDNN {cudnn.major} albo umieść {cudnn.lib} na początku LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>cuBLAS {cublas.version} belongs to CUDA 10.2, and with CUDA 10.1 the first matrix product on the GPU fails.</source>
        <translation>cuBLAS {cublas.version} należy do CUDA 10.2; z CUDA 10.1 pierwsze mnożenie macierzy na GPU kończy się błędem.</translation>
    </message>
    <message>
        <source>Upgrade the driver (on the host, if this is a container), or use an older toolkit.</source>
        <translation>Zaktualizuj sterownik (na hoście, jeśli to kontener) albo użyj starszego toolkitu.</translation>
    </message>
    <message>
        <source>Upgrade the driver if TensorFlow reports an unsupported PTX version.</source>
        <translation>Zaktualizuj sterownik, jeśli TensorFlow zgłosi nieobsługiwaną wersję PTX.</translation>
    </message>
    <message>
        <source>Install the driver, or give the container access to the host&apos;s GPU.</source>
        <translation>Zainstaluj sterownik albo udostępnij kontenerowi GPU hosta.</translation>
    </message>
    <message>
        <source>Check them in NVIDIA&apos;s release notes, or add a recipe for this toolkit.</source>
        <translation>Sprawdź je w informacjach o wydaniu NVIDIA albo dodaj recepturę dla tego toolkitu.</translation>
    </message>
    <message>
        <source>Choose Clang, or compile GPU code with nvcc.</source>
        <translation>Wybierz Clanga albo kompiluj kod GPU za pomocą nvcc.</translation>
    </message>
    <message>
        <source>Follow the chosen compiler</source>
        <translation>Dopasuj do kompilatora</translation>
    </message>
    <message>
        <source>Choose GCC, or compile GPU code with Clang.</source>
        <translation>Wybierz GCC albo kompiluj kod GPU Clangiem.</translation>
    </message>
    <message>
        <source>Use {release.tested_compiler}.</source>
        <translation>Użyj kompilatora {release.tested_compiler}.</translation>
    </message>
    <message>
        <source>Use Clang</source>
        <translation>Użyj Clanga</translation>
    </message>
    <message>
        <source>Compute capability {capabilities.lowest} is below {cuda.min_capability}, the lowest that TensorFlow can use with CUDA {cuda.version}.</source>
        <translation>Compute capability {capabilities.lowest} to mniej niż {cuda.min_capability}, czyli minimum dla TensorFlow z CUDA {cuda.version}.</translation>
    </message>
    <message>
        <source>Use the recommended capabilities</source>
        <translation>Użyj zalecanych wersji</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} cannot compile for compute capability {capabilities.highest}.</source>
        <translation>CUDA {cuda.version} nie kompiluje dla compute capability {capabilities.highest}.</translation>
    </message>
    <message>
        <source>Add that capability to the list if the wheel is to use this GPU.</source>
        <translation>Dodaj tę wersję do listy, jeśli pakiet ma korzystać z tego GPU.</translation>
    </message>
    <message>
        <source>A GPU of compute capability {gpu.highest} is newer than CUDA {cuda.version}, so the driver must translate every kernel at first use, which is slow and can fail.</source>
        <translation>GPU o compute capability {gpu.highest} jest nowszy niż CUDA {cuda.version}, więc sterownik musi tłumaczyć każdy kernel przy pierwszym użyciu, co jest powolne i może się nie udać.</translation>
    </message>
    <message>
        <source>Use a newer toolkit, with a release that accepts it.</source>
        <translation>Użyj nowszego toolkitu i wydania, które go obsługuje.</translation>
    </message>
    <message>
        <source>Look it up at https://developer.nvidia.com/cuda-gpus and make sure that it is in the list.</source>
        <translation>Sprawdź tę wartość na https://developer.nvidia.com/cuda-gpus i upewnij się, że jest na liście.</translation>
    </message>
    <message>
        <source>XLA does not work on GPUs below compute capability 3.5.</source>
        <translation>XLA nie działa na GPU o compute capability poniżej 3.5.</translation>
    </message>
    <message>
        <source>Turn XLA off.</source>
        <translation>Wyłącz XLA.</translation>
    </message>
    <message>
        <source>Turn XLA off</source>
        <translation>Wyłącz XLA</translation>
    </message>
    <message>
        <source>TensorRT is turned on, but its headers were not found.</source>
        <translation>Włączono obsługę TensorRT, ale nie znaleziono nagłówków.</translation>
    </message>
    <message>
        <source>Install TensorRT with its development files, or turn it off.</source>
        <translation>Zainstaluj TensorRT z plikami deweloperskimi albo wyłącz tę opcję.</translation>
    </message>
    <message>
        <source>Turn TensorRT off</source>
        <translation>Wyłącz TensorRT</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not known to build with TensorRT {tensorrt.version}, and such a build tends to fail only near its end.</source>
        <translation>Nie potwierdzono, że TensorFlow {tensorflow} da się zbudować z TensorRT {tensorrt.version}, a takie budowanie zwykle zawodzi dopiero pod koniec.</translation>
    </message>
    <message>
        <source>Turn TensorRT off, since TensorFlow uses the GPU without it.</source>
        <translation>Wyłącz TensorRT; TensorFlow korzysta z GPU także bez niego.</translation>
    </message>
    <message>
        <source>TensorRT is in {tensorrt.path}, which is not among the CUDA search folders.</source>
        <translation>TensorRT jest w {tensorrt.path}, poza folderami wyszukiwania CUDA.</translation>
    </message>
    <message>
        <source>Add that folder, or turn TensorRT off.</source>
        <translation>Dodaj ten folder albo wyłącz TensorRT.</translation>
    </message>
    <message>
        <source>Use the folders that were found</source>
        <translation>Użyj znalezionych folderów</translation>
    </message>
    <message>
        <source>The plan asks for an installed NCCL {TF_NCCL_VERSION}, but none was found.</source>
        <translation>Plan wymaga zainstalowanej biblioteki NCCL {TF_NCCL_VERSION}, ale jej nie znaleziono.</translation>
    </message>
    <message>
        <source>Install NCCL with its development files, or let Bazel download it.</source>
        <translation>Zainstaluj NCCL z plikami deweloperskimi albo zostaw pobranie Bazelowi.</translation>
    </message>
    <message>
        <source>Let Bazel download NCCL</source>
        <translation>Niech Bazel pobierze NCCL</translation>
    </message>
    <message>
        <source>This release needs NCCL-SLA.txt at the top of the NCCL folder, where NVIDIA&apos;s system packages do not put it.</source>
        <translation>To wydanie wymaga pliku NCCL-SLA.txt bezpośrednio w folderze NCCL, a pakiety systemowe NVIDIA umieszczają go gdzie indziej.</translation>
    </message>
    <message>
        <source>Copy that file into {NCCL_INSTALL_PATH}, or let Bazel download NCCL.</source>
        <translation>Skopiuj ten plik do {NCCL_INSTALL_PATH} albo pozwól Bazelowi pobrać NCCL.</translation>
    </message>
    <message>
        <source>Free some space, or choose a build folder on a larger disk.</source>
        <translation>Zwolnij miejsce albo wybierz folder budowania na większym dysku.</translation>
    </message>
    <message>
        <source>Build with one job, and add swap.</source>
        <translation>Buduj z jednym zadaniem i dodaj swap.</translation>
    </message>
    <message>
        <source>Use one job</source>
        <translation>Użyj jednego zadania</translation>
    </message>
    <message>
        <source>Close large programs, such as web browsers, before building.</source>
        <translation>Przed budowaniem zamknij duże programy, np. przeglądarki.</translation>
    </message>
    <message>
        <source>Allow at least 2 GB for each job.</source>
        <translation>Przeznacz co najmniej 2 GB na każde zadanie.</translation>
    </message>
    <message>
        <source>Use the recommended number</source>
        <translation>Użyj zalecanej liczby</translation>
    </message>
    <message>
        <source>The build runs {build.jobs} jobs on {cpu.cores} cores, which takes more memory and saves no time.</source>
        <translation>Zadań ({build.jobs}) jest więcej niż rdzeni ({cpu.cores}), co zużywa więcej pamięci i nie oszczędza czasu.</translation>
    </message>
    <message>
        <source>Use at most one job for each core.</source>
        <translation>Użyj najwyżej jednego zadania na rdzeń.</translation>
    </message>
    <message>
        <source>The compiler flags ask for instructions that the target lacks: {target.exceeded}.</source>
        <translation>Flagi kompilatora włączają instrukcje, których nie ma komputer docelowy: {target.exceeded}.</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>Użyj propozycji</translation>
    </message>
    <message>
        <source>The wheel will not use these instruction sets of the target: {target.unused}.</source>
        <translation>Pakiet nie wykorzysta tych zestawów instrukcji komputera docelowego: {target.unused}.</translation>
    </message>
    <message>
        <source>The optimisation flags leave them out, or the compiler is too old for them.</source>
        <translation>Pomijają je flagi optymalizacji albo kompilator jest na nie za stary.</translation>
    </message>
    <message>
        <source>Switch those instruction sets off, or build on a machine that has them.</source>
        <translation>Wyłącz te zestawy instrukcji albo buduj na komputerze, który je ma.</translation>
    </message>
    <message>
        <source>Try the wheel on the target, or switch those instruction sets off.</source>
        <translation>Wypróbuj pakiet na komputerze docelowym albo wyłącz te zestawy instrukcji.</translation>
    </message>
    <message>
        <source>Give the whole list of flags.</source>
        <translation>Podaj pełną listę flag.</translation>
    </message>
    <message>
        <source>Remove it from the flags, and choose a target instead.</source>
        <translation>Usuń to z flag i wybierz procesor docelowy.</translation>
    </message>
    <message>
        <source>Add --copt=-mno-sse4.2 to the Bazel flags.</source>
        <translation>Dodaj --copt=-mno-sse4.2 do flag Bazela.</translation>
    </message>
    <message>
        <source>Turn SSE4.2 off</source>
        <translation>Wyłącz SSE4.2</translation>
    </message>
    <message>
        <source>The target&apos;s glibc {target.glibc} is older than the one that comes with the compiler.</source>
        <translation>glibc {target.glibc} na komputerze docelowym jest starsza niż dołączona do kompilatora.</translation>
    </message>
    <message>
        <source>The wheel will need Python {python.minor}, but the target has {target.python}.</source>
        <translation>Pakiet będzie wymagać Pythona {python.minor}, a komputer docelowy ma {target.python}.</translation>
    </message>
    <message>
        <source>Build with the target&apos;s version of Python, or install this one there.</source>
        <translation>Buduj z wersją Pythona z komputera docelowego albo zainstaluj tam tę wersję.</translation>
    </message>
    <message>
        <source>The compiler or linker was killed, almost certainly because the machine ran out of memory.</source>
        <translation>Proces kompilatora lub linkera został zabity, niemal na pewno z braku pamięci.</translation>
    </message>
    <message>
        <source>Go on with half the jobs</source>
        <translation>Zmniejsz liczbę zadań o połowę</translation>
    </message>
    <message>
        <source>A tool asked for more memory than the system would give it.</source>
        <translation>Narzędzie zażądało więcej pamięci, niż system mógł przydzielić.</translation>
    </message>
    <message>
        <source>The system refused another process or thread: a limit on their number, or on memory, was reached.</source>
        <translation>System odmówił utworzenia procesu lub wątku: osiągnięto limit ich liczby albo pamięci.</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Java heap is too small for the build graph. Swap alone does not enlarge it.</source>
        <translation>Sterta Javy w Bazelu jest za mała na graf budowania. Sam swap jej nie powiększy.</translation>
    </message>
    <message>
        <source>Make Bazel keep less in memory</source>
        <translation>Ogranicz pamięć zajmowaną przez Bazela</translation>
    </message>
    <message>
        <source>Bazel&apos;s server died in mid-build, most often because the machine ran out of memory and the kernel killed it.</source>
        <translation>Serwer Bazela przestał działać w trakcie budowania; najczęściej zabija go jądro z braku pamięci.</translation>
    </message>
    <message>
        <source>Look for “Out of memory” in dmesg, then build again with fewer jobs (--jobs) or more swap. Finished files are kept.</source>
        <translation>Poszukaj „Out of memory” w dmesg, potem zbuduj ponownie z mniejszą liczbą zadań (--jobs) lub większym swapem. Gotowe pliki zostają.</translation>
    </message>
    <message>
        <source>The disk that holds the build, or the temporary folder, is full.</source>
        <translation>Dysk z folderem budowania lub folderem tymczasowym jest pełny.</translation>
    </message>
    <message>
        <source>Free disk space, or move the build (--output_user_root) and TMPDIR to a larger disk, and build again.</source>
        <translation>Zwolnij miejsce albo przenieś budowanie (--output_user_root) i TMPDIR na większy dysk, po czym zbuduj ponownie.</translation>
    </message>
    <message>
        <source>The build reached the limit on open files.</source>
        <translation>Budowanie osiągnęło limit otwartych plików.</translation>
    </message>
    <message>
        <source>Raise it in the shell that starts the build (ulimit -n 65536), and run bazel shutdown so that the server gets the new limit.</source>
        <translation>Zwiększ go w powłoce, z której uruchamiasz budowanie (ulimit -n 65536), i wykonaj bazel shutdown, aby serwer dostał nowy limit.</translation>
    </message>
    <message>
        <source>The remote cache or executor refused the credentials, or does not offer this account that service.</source>
        <translation>Zdalna pamięć podręczna lub serwer wykonawczy odrzuca dane logowania albo nie udostępnia tej usługi temu kontu.</translation>
    </message>
    <message>
        <source>Correct the user and password or token, and check the account&apos;s rights; or build without the server.</source>
        <translation>Popraw użytkownika i hasło lub token oraz sprawdź uprawnienia konta albo buduj bez serwera.</translation>
    </message>
    <message>
        <source>The remote server and this Bazel share no version of the remote API.</source>
        <translation>Zdalny serwer i ten Bazel nie mają wspólnej wersji zdalnego API.</translation>
    </message>
    <message>
        <source>Use a server version that suits this Bazel, reach the cache over HTTP, or build without it.</source>
        <translation>Użyj wersji serwera zgodnej z tym Bazelem, łącz się z pamięcią podręczną przez HTTP albo buduj bez niej.</translation>
    </message>
    <message>
        <source>The remote cache or executor cannot be reached.</source>
        <translation>Brak połączenia ze zdalną pamięcią podręczną lub serwerem wykonawczym.</translation>
    </message>
    <message>
        <source>Check its address, port and scheme (grpc or grpcs) and that it is running, or build without it.</source>
        <translation>Sprawdź adres, port i schemat (grpc lub grpcs) oraz to, czy serwer działa, albo buduj bez niego.</translation>
    </message>
    <message>
        <source>The remote cache or executor cannot be reached, or refuses this Bazel.</source>
        <translation>Zdalna pamięć podręczna lub serwer wykonawczy nie odpowiada albo odrzuca tego Bazela.</translation>
    </message>
    <message>
        <source>Check its address and credentials, or build without it.</source>
        <translation>Sprawdź adres i dane logowania albo buduj bez serwera.</translation>
    </message>
    <message>
        <source>The container engine&apos;s service is not running.</source>
        <translation>Usługa silnika kontenerów nie działa.</translation>
    </message>
    <message>
        <source>Start it (systemctl start docker), and check DOCKER_HOST or CONTAINER_HOST.</source>
        <translation>Uruchom ją (systemctl start docker) i sprawdź DOCKER_HOST lub CONTAINER_HOST.</translation>
    </message>
    <message>
        <source>The container image does not exist for this platform, or needs a login.</source>
        <translation>Obraz kontenera nie istnieje dla tej platformy albo wymaga zalogowania.</translation>
    </message>
    <message>
        <source>The container engine cannot give the container a GPU.</source>
        <translation>Silnik kontenerów nie może udostępnić kontenerowi GPU.</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver and Container Toolkit; then restart Docker, or for Podman run nvidia-ctk cdi generate.</source>
        <translation>Zainstaluj sterownik NVIDIA i Container Toolkit, potem zrestartuj Dockera, a dla Podmana wykonaj nvidia-ctk cdi generate.</translation>
    </message>
    <message>
        <source>This user cannot run rootless containers.</source>
        <translation>Ten użytkownik nie może uruchamiać kontenerów rootless.</translation>
    </message>
    <message>
        <source>Install uidmap, give the user ranges in /etc/subuid and /etc/subgid, allow user namespaces, and run podman system migrate.</source>
        <translation>Zainstaluj uidmap, przydziel użytkownikowi zakresy w /etc/subuid i /etc/subgid, zezwól na przestrzenie nazw użytkowników i wykonaj podman system migrate.</translation>
    </message>
    <message>
        <source>A download failed because the server could not be reached, or the connection broke.</source>
        <translation>Pobieranie nie powiodło się: serwer był nieosiągalny albo zerwało się połączenie.</translation>
    </message>
    <message>
        <source>An archive that this release needs is no longer served at any of its addresses (URLs).</source>
        <translation>Archiwum wymagane przez to wydanie nie jest już dostępne pod żadnym ze swoich adresów URL.</translation>
    </message>
    <message>
        <source>This Bazel is older than this TensorFlow release needs, or reports its version in a way that the release misreads.</source>
        <translation>Ten Bazel jest starszy, niż wymaga to wydanie TensorFlow, albo podaje wersję w postaci, którą wydanie źle odczytuje.</translation>
    </message>
    <message>
        <source>The Bazel version that this source asks for is not installed.</source>
        <translation>Wersja Bazela wymagana przez te źródła nie jest zainstalowana.</translation>
    </message>
    <message>
        <source>Install that version, or Bazelisk, which fetches it.</source>
        <translation>Zainstaluj tę wersję albo program Bazelisk, który ją pobierze.</translation>
    </message>
    <message>
        <source>Bazel does not accept the option {option}: it is mistyped, or belongs to another Bazel version.</source>
        <translation>Bazel nie przyjmuje opcji {option}: zawiera literówkę albo pochodzi z innej wersji Bazela.</translation>
    </message>
    <message>
        <source>If the option is yours, correct it. If it comes from the source&apos;s .bazelrc, use the Bazel version of that release.</source>
        <translation>Jeśli to Twoja opcja, popraw ją. Jeśli pochodzi z .bazelrc w źródłach, użyj wersji Bazela właściwej dla wydania.</translation>
    </message>
    <message>
        <source>No .bazelrc that Bazel read defines --config={name}.</source>
        <translation>Żaden z wczytanych plików .bazelrc nie definiuje --config={name}.</translation>
    </message>
    <message>
        <source>Bazel was started outside the source tree.</source>
        <translation>Bazela uruchomiono poza drzewem źródeł.</translation>
    </message>
    <message>
        <source>Remove the install folder that this line names; Bazel unpacks it again.</source>
        <translation>Usuń folder instalacji wskazany w tym wierszu; Bazel rozpakuje się ponownie.</translation>
    </message>
    <message>
        <source>Build without it: --spawn_strategy=standalone --genrule_strategy=standalone.</source>
        <translation>Buduj bez niej: --spawn_strategy=standalone --genrule_strategy=standalone.</translation>
    </message>
    <message>
        <source>Build without the sandbox</source>
        <translation>Buduj bez piaskownicy</translation>
    </message>
    <message>
        <source>Correct the setting that this line names, and configure again.</source>
        <translation>Popraw ustawienie wskazane w tym wierszu i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>A script has Windows line endings.</source>
        <translation>Skrypt ma końce wierszy w stylu Windows.</translation>
    </message>
    <message>
        <source>Check the source out again with git config core.autocrlf false.</source>
        <translation>Pobierz źródła ponownie z ustawieniem git config core.autocrlf false.</translation>
    </message>
    <message>
        <source>The installed NumPy is too new for this release: 1.19, 1.24 and 2.0 each changed what older code relies on.</source>
        <translation>Zainstalowana wersja NumPy jest za nowa dla tego wydania: 1.19, 1.24 i 2.0 zmieniły rzeczy, na których polega starszy kod.</translation>
    </message>
    <message>
        <source>The NumPy that is loaded does not match the NumPy that the code was compiled against.</source>
        <translation>Wczytana wersja NumPy różni się od tej, z którą skompilowano kod.</translation>
    </message>
    <message>
        <source>The build imports {module}, which is not installed in its Python.</source>
        <translation>Budowanie importuje moduł {module}, którego nie ma w używanym Pythonie.</translation>
    </message>
    <message>
        <source>Python was started inside TensorFlow&apos;s source directory, so the unbuilt sources hide the installed package.</source>
        <translation>Pythona uruchomiono w folderze źródeł TensorFlow, więc niezbudowane źródła przesłaniają zainstalowany pakiet.</translation>
    </message>
    <message>
        <source>Change to a directory outside the source tree and import again.</source>
        <translation>Przejdź do folderu poza drzewem źródeł i zaimportuj ponownie.</translation>
    </message>
    <message>
        <source>Python took tensorflow from the current directory, which is the unbuilt source tree, in place of the installed package.</source>
        <translation>Zamiast zainstalowanego pakietu Python wczytał tensorflow z bieżącego folderu, czyli z niezbudowanych źródeł.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s native module did not load: Python runs inside the source directory, a library that it needs is missing, or the installation is incomplete.</source>
        <translation>Natywny moduł TensorFlow się nie wczytał: Python działa w folderze źródeł, brakuje potrzebnej biblioteki albo instalacja jest niekompletna.</translation>
    </message>
    <message>
        <source>Import from a directory outside the source tree. If it still fails, run ldd on the installed _pywrap_tensorflow library, and install the wheel again.</source>
        <translation>Importuj z folderu poza drzewem źródeł. Jeśli to nie pomoże, uruchom ldd na zainstalowanej bibliotece _pywrap_tensorflow i zainstaluj pakiet wheel ponownie.</translation>
    </message>
    <message>
        <source>Install setuptools or python3-distutils, or use an older Python that this release supports.</source>
        <translation>Zainstaluj setuptools lub python3-distutils albo użyj starszego Pythona obsługiwanego przez to wydanie.</translation>
    </message>
    <message>
        <source>Python cannot find the module {module}.</source>
        <translation>Python nie znajduje modułu {module}.</translation>
    </message>
    <message>
        <source>The wheel or setuptools package is missing, or of an unsuitable version, in the Python that packages the build.</source>
        <translation>W Pythonie używanym do pakowania brakuje modułu wheel lub setuptools albo ma on nieodpowiednią wersję.</translation>
    </message>
    <message>
        <source>This release does not support the chosen Python version.</source>
        <translation>To wydanie nie obsługuje wybranej wersji Pythona.</translation>
    </message>
    <message>
        <source>Choose a Python version that it supports (from 2.17, with --repo_env=HERMETIC_PYTHON_VERSION), or a release that supports yours.</source>
        <translation>Wybierz obsługiwaną wersję Pythona (od 2.17 przez --repo_env=HERMETIC_PYTHON_VERSION) albo wydanie, które obsługuje Twoją.</translation>
    </message>
    <message>
        <source>The enum34 package hides Python 3&apos;s own enum module.</source>
        <translation>Pakiet enum34 przesłania moduł enum Pythona 3.</translation>
    </message>
    <message>
        <source>Run pip uninstall enum34.</source>
        <translation>Wykonaj pip uninstall enum34.</translation>
    </message>
    <message>
        <source>The installed protobuf package is too new for the generated code in this release.</source>
        <translation>Zainstalowany pakiet protobuf jest za nowy dla wygenerowanego kodu w tym wydaniu.</translation>
    </message>
    <message>
        <source>The installed protobuf package is older than the generated code needs.</source>
        <translation>Zainstalowany pakiet protobuf jest starszy, niż wymaga wygenerowany kod.</translation>
    </message>
    <message>
        <source>Upgrade protobuf to the version that the wheel asks for, and remove any older copy that hides it.</source>
        <translation>Zaktualizuj protobuf do wersji wymaganej przez pakiet wheel i usuń starsze kopie, które ją przesłaniają.</translation>
    </message>
    <message>
        <source>The tags in the wheel&apos;s file name do not match this Python or platform.</source>
        <translation>Tagi w nazwie pliku wheel nie pasują do tego Pythona lub platformy.</translation>
    </message>
    <message>
        <source>pip found no version of {name} for this Python and platform.</source>
        <translation>pip nie znalazł żadnej wersji pakietu {name} dla tego Pythona i platformy.</translation>
    </message>
    <message>
        <source>Upgrade pip, install the development libraries that it needs (libhdf5-dev for h5py), or use a Python version that has a wheel.</source>
        <translation>Zaktualizuj pip, zainstaluj potrzebne biblioteki deweloperskie (libhdf5-dev dla h5py) albo użyj wersji Pythona, dla której jest gotowy pakiet.</translation>
    </message>
    <message>
        <source>The system&apos;s Python does not let pip install into it, or cannot make a virtual environment.</source>
        <translation>Systemowy Python nie pozwala na instalację przez pip albo nie potrafi utworzyć środowiska wirtualnego.</translation>
    </message>
    <message>
        <source>Install python3-venv and work in a virtual environment.</source>
        <translation>Zainstaluj python3-venv i pracuj w środowisku wirtualnym.</translation>
    </message>
    <message>
        <source>Packaging runs patchelf, which is not in a folder that the step can see.</source>
        <translation>Pakowanie uruchamia patchelf, którego nie ma w folderach widocznych dla tego kroku.</translation>
    </message>
    <message>
        <source>Install patchelf system-wide (in /usr/bin), and build the wheel again.</source>
        <translation>Zainstaluj patchelf w systemie (w /usr/bin) i zbuduj pakiet wheel ponownie.</translation>
    </message>
    <message>
        <source>From 2.17 the wheel is a Bazel target, and build_pip_package is no longer run by hand.</source>
        <translation>Od wersji 2.17 pakiet wheel jest celem Bazela, a build_pip_package nie uruchamia się już ręcznie.</translation>
    </message>
    <message>
        <source>Build //tensorflow/tools/pip_package:wheel; the wheel lands in bazel-bin/tensorflow/tools/pip_package/wheel_house.</source>
        <translation>Zbuduj //tensorflow/tools/pip_package:wheel; pakiet trafi do bazel-bin/tensorflow/tools/pip_package/wheel_house.</translation>
    </message>
    <message>
        <source>The wheel needs a newer glibc or libstdc++ than the manylinux tag that auditwheel was asked for allows.</source>
        <translation>Pakiet wymaga nowszej glibc lub libstdc++, niż dopuszcza tag manylinux podany programowi auditwheel.</translation>
    </message>
    <message>
        <source>Ask auditwheel for a newer tag (--plat), or build in a container of an older distribution.</source>
        <translation>Podaj programowi auditwheel nowszy tag (--plat) albo buduj w kontenerze ze starszą dystrybucją.</translation>
    </message>
    <message>
        <source>The build cannot use the Python that it was given.</source>
        <translation>Wskazany Python nie nadaje się do budowania.</translation>
    </message>
    <message>
        <source>Configure again with a Python that the release supports, with its headers and NumPy, and check that it starts without warnings.</source>
        <translation>Skonfiguruj ponownie z Pythonem obsługiwanym przez wydanie, z nagłówkami i NumPy, i sprawdź, czy uruchamia się bez ostrzeżeń.</translation>
    </message>
    <message>
        <source>A compute capability was asked for that this CUDA toolkit or Clang cannot compile for.</source>
        <translation>Podano compute capability, dla którego ten toolkit CUDA lub Clang nie potrafi kompilować.</translation>
    </message>
    <message>
        <source>Use the cuDNN that was found</source>
        <translation>Użyj znalezionej wersji cuDNN</translation>
    </message>
    <message>
        <source>TensorRT support is on, but TensorRT&apos;s headers or libraries were not found in the version asked for.</source>
        <translation>Włączono obsługę TensorRT, ale nie znaleziono nagłówków lub bibliotek w żądanej wersji.</translation>
    </message>
    <message>
        <source>The build expects NCCL&apos;s licence file at the top of the NCCL folder, and packaged NCCL keeps it elsewhere.</source>
        <translation>Budowanie oczekuje pliku licencji NCCL bezpośrednio w folderze NCCL, a pakiety systemowe trzymają go gdzie indziej.</translation>
    </message>
    <message>
        <source>Use the toolkit that was found</source>
        <translation>Użyj znalezionego toolkitu</translation>
    </message>
    <message>
        <source>A CUDA wheel was asked for without the configuration that keeps the downloaded CUDA libraries out of it.</source>
        <translation>Zażądano pakietu wheel z CUDA bez konfiguracji, która wyklucza z niego pobrane biblioteki CUDA.</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel to the bazel build command.</source>
        <translation>Dodaj --config=cuda_wheel do polecenia bazel build.</translation>
    </message>
    <message>
        <source>Add --config=cuda_wheel</source>
        <translation>Dodaj --config=cuda_wheel</translation>
    </message>
    <message>
        <source>This release cannot download the CUDA or cuDNN version that was asked for.</source>
        <translation>To wydanie nie potrafi pobrać żądanej wersji CUDA lub cuDNN.</translation>
    </message>
    <message>
        <source>Use the tested versions</source>
        <translation>Użyj testowanych wersji</translation>
    </message>
    <message>
        <source>This compiler has no -march=native for this processor. On POWER the option is -mcpu.</source>
        <translation>Ten kompilator nie ma -march=native dla tego procesora. Na POWER służy do tego -mcpu.</translation>
    </message>
    <message>
        <source>Use -mcpu=native</source>
        <translation>Użyj -mcpu=native</translation>
    </message>
    <message>
        <source>Leave those kernels out</source>
        <translation>Pomiń te kernele</translation>
    </message>
    <message>
        <source>The compiler does not know a processor or instruction set named in the flags: it is too old, or the flag is for another architecture.</source>
        <translation>Kompilator nie zna procesora lub zestawu instrukcji podanego we flagach: jest za stary albo flaga dotyczy innej architektury.</translation>
    </message>
    <message>
        <source>Use recommended flags and compiler</source>
        <translation>Użyj zalecanych flag i kompilatora</translation>
    </message>
    <message>
        <source>The assembler (binutils) does not know an instruction in the code: it is too old, or the flags name another processor.</source>
        <translation>Asembler (binutils) nie zna instrukcji użytej w kodzie: jest za stary albo flagi wskazują inny procesor.</translation>
    </message>
    <message>
        <source>The code uses instructions that the optimisation flags do not turn on.</source>
        <translation>Kod używa instrukcji, których flagi optymalizacji nie włączają.</translation>
    </message>
    <message>
        <source>The compiler gives a warning ({warning}) in code that is compiled with warnings as errors; newer compilers warn about more.</source>
        <translation>Kompilator zgłasza ostrzeżenie ({warning}) w kodzie, w którym ostrzeżenia są traktowane jak błędy; nowsze kompilatory ostrzegają częściej.</translation>
    </message>
    <message>
        <source>Turn that warning off</source>
        <translation>Wyłącz to ostrzeżenie</translation>
    </message>
    <message>
        <source>glibc 2.30 and later declare gettid, which the bundled gRPC defines too.</source>
        <translation>glibc od wersji 2.30 deklaruje funkcję gettid, którą definiuje też dołączone gRPC.</translation>
    </message>
    <message>
        <source>The bundled BoringSSL defines its SHA-1 routine twice on POWER.</source>
        <translation>Na POWER dołączony BoringSSL dwukrotnie definiuje procedurę SHA-1.</translation>
    </message>
    <message>
        <source>Apply the BoringSSL patch for ppc64le (this wizard has it), or use a newer release.</source>
        <translation>Nałóż łatkę BoringSSL dla ppc64le (kreator ją ma) albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Turn MKL off</source>
        <translation>Wyłącz MKL</translation>
    </message>
    <message>
        <source>The compiler cannot find the header {header}.</source>
        <translation>Kompilator nie znajduje nagłówka {header}.</translation>
    </message>
    <message>
        <source>For a system library&apos;s header, install its development package. Otherwise use a release tag without overridden or system libraries, run bazel clean --expunge and configure again.</source>
        <translation>Jeśli to nagłówek biblioteki systemowej, zainstaluj jej pakiet deweloperski. Jeśli nie, użyj tagu wydania bez podmienionych i systemowych bibliotek, wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>The build runs {program}, which is not installed or not on its PATH.</source>
        <translation>Budowanie uruchamia program {program}, którego nie zainstalowano lub nie ma w PATH.</translation>
    </message>
    <message>
        <source>A program or wheel was built against a newer glibc than this system has.</source>
        <translation>Program lub pakiet wheel zbudowano z nowszą glibc, niż ma ten system.</translation>
    </message>
    <message>
        <source>The linker cannot find the library lib{name}.</source>
        <translation>Linker nie znajduje biblioteki lib{name}.</translation>
    </message>
    <message>
        <source>This old glibc keeps the function in librt, which is not linked.</source>
        <translation>W tej starej glibc funkcja znajduje się w librt, która nie jest linkowana.</translation>
    </message>
    <message>
        <source>Add --linkopt=-lrt and --host_linkopt=-lrt.</source>
        <translation>Dodaj --linkopt=-lrt i --host_linkopt=-lrt.</translation>
    </message>
    <message>
        <source>Link librt</source>
        <translation>Linkuj librt</translation>
    </message>
    <message>
        <source>The maths library, libm, is not linked.</source>
        <translation>Biblioteka matematyczna libm nie jest linkowana.</translation>
    </message>
    <message>
        <source>Add --linkopt=-lm and --host_linkopt=-lm.</source>
        <translation>Dodaj --linkopt=-lm i --host_linkopt=-lm.</translation>
    </message>
    <message>
        <source>Link libm</source>
        <translation>Linkuj libm</translation>
    </message>
    <message>
        <source>This processor&apos;s atomic operations are in libatomic, which is not linked.</source>
        <translation>Operacje atomowe tego procesora są w libatomic, która nie jest linkowana.</translation>
    </message>
    <message>
        <source>Add --linkopt=-latomic and --host_linkopt=-latomic.</source>
        <translation>Dodaj --linkopt=-latomic i --host_linkopt=-latomic.</translation>
    </message>
    <message>
        <source>Link libatomic</source>
        <translation>Linkuj libatomic</translation>
    </message>
    <message>
        <source>The shared library {library} cannot be found at run time.</source>
        <translation>Przy uruchamianiu nie znaleziono biblioteki współdzielonej {library}.</translation>
    </message>
    <message>
        <source>A library that needs static thread-local storage was loaded too late.</source>
        <translation>Bibliotekę wymagającą statycznej pamięci lokalnej wątku (TLS) wczytano za późno.</translation>
    </message>
    <message>
        <source>Import tensorflow first, or name the library of this line in LD_PRELOAD.</source>
        <translation>Importuj tensorflow jako pierwszy albo podaj bibliotekę z tego wiersza w LD_PRELOAD.</translation>
    </message>
    <message>
        <source>The linker finds no definition of a symbol: a library is missing from the link, or was built with another compiler or C++ ABI.</source>
        <translation>Linker nie znajduje definicji symbolu: brakuje biblioteki albo zbudowano ją innym kompilatorem lub z innym ABI C++.</translation>
    </message>
    <message>
        <source>The NVIDIA driver is older than the CUDA runtime that TensorFlow was built against.</source>
        <translation>Sterownik NVIDIA jest starszy niż środowisko uruchomieniowe CUDA, z którym zbudowano TensorFlow.</translation>
    </message>
    <message>
        <source>Upgrade the driver, or build against a CUDA version no newer than the one that nvidia-smi shows.</source>
        <translation>Zaktualizuj sterownik albo buduj z wersją CUDA nie nowszą niż pokazywana przez nvidia-smi.</translation>
    </message>
    <message>
        <source>Keep a single cuDNN installed, or put the right one first on LD_LIBRARY_PATH, or build again against the loaded one.</source>
        <translation>Zostaw jedną instalację cuDNN, umieść właściwą na początku LD_LIBRARY_PATH albo zbuduj ponownie z tą, która się wczytuje.</translation>
    </message>
    <message>
        <source>The build holds no code for this GPU&apos;s compute capability.</source>
        <translation>Zbudowany pakiet nie zawiera kodu dla compute capability tego GPU.</translation>
    </message>
    <message>
        <source>Build again with this GPU&apos;s compute capability in the list.</source>
        <translation>Dodaj compute capability tego GPU do listy i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>The GPU has no free memory.</source>
        <translation>GPU nie ma wolnej pamięci.</translation>
    </message>
    <message>
        <source>Close the other programs that nvidia-smi lists, set TF_FORCE_GPU_ALLOW_GROWTH=true, or use smaller batches.</source>
        <translation>Zamknij inne programy wymienione przez nvidia-smi, ustaw TF_FORCE_GPU_ALLOW_GROWTH=true albo zmniejsz rozmiar wsadu (batch).</translation>
    </message>
    <message>
        <source>cuDNN could not start: the GPU has no free memory, or cuDNN does not match the driver or CUDA.</source>
        <translation>Nie udało się uruchomić cuDNN: GPU nie ma wolnej pamięci albo cuDNN nie pasuje do sterownika lub CUDA.</translation>
    </message>
    <message>
        <source>Set TF_FORCE_GPU_ALLOW_GROWTH=true and close other GPU programs, then check the cuDNN and driver versions.</source>
        <translation>Ustaw TF_FORCE_GPU_ALLOW_GROWTH=true i zamknij inne programy używające GPU, potem sprawdź wersje cuDNN i sterownika.</translation>
    </message>
    <message>
        <source>XLA cannot find CUDA&apos;s libdevice at run time.</source>
        <translation>XLA nie znajduje w czasie działania libdevice z CUDA.</translation>
    </message>
    <message>
        <source>Set XLA_FLAGS=--xla_gpu_cuda_data_dir to the CUDA toolkit&apos;s folder.</source>
        <translation>Wskaż folder toolkitu CUDA w XLA_FLAGS=--xla_gpu_cuda_data_dir.</translation>
    </message>
    <message>
        <source>TensorFlow runs, but without the GPU: a CUDA library is missing, or the build has no code for this GPU.</source>
        <translation>TensorFlow działa, ale bez GPU: brakuje biblioteki CUDA albo pakiet nie zawiera kodu dla tego GPU.</translation>
    </message>
    <message>
        <source>If you want the GPU, install the CUDA and cuDNN versions of the build, and build for this GPU&apos;s compute capability.</source>
        <translation>Aby korzystać z GPU, zainstaluj wersje CUDA i cuDNN użyte do budowania i buduj dla compute capability tego GPU.</translation>
    </message>
    <message>
        <source>The process was killed, most often by the kernel for lack of memory.</source>
        <translation>Proces został zabity; najczęściej robi to jądro z braku pamięci.</translation>
    </message>
    <message>
        <source>Look for “Out of memory” in dmesg, then use fewer jobs or add swap.</source>
        <translation>Poszukaj „Out of memory” w dmesg, potem zmniejsz liczbę zadań albo dodaj swap.</translation>
    </message>
    <message>
        <source>The source refuses this compiler, platform or configuration: {reason}</source>
        <translation>Źródła odrzucają ten kompilator, platformę lub konfigurację: {reason}</translation>
    </message>
    <message>
        <source>Change what the message names, or use a release that supports it.</source>
        <translation>Zmień to, co wskazuje komunikat, albo użyj wydania, które to obsługuje.</translation>
    </message>
    <message>
        <source>Build a release tag in a new virtual environment, with a Python version that it supports.</source>
        <translation>Zbuduj tag wydania w nowym środowisku wirtualnym, z obsługiwaną wersją Pythona.</translation>
    </message>
    <message>
        <source>TensorFlow crashes as it is imported. Usually a library that it loads was built with another compiler, ABI or version.</source>
        <translation>TensorFlow ulega awarii przy imporcie. Zwykle wczytuje bibliotekę zbudowaną innym kompilatorem, z innym ABI lub w innej wersji.</translation>
    </message>
    <message>
        <source>Install the wheel into a new virtual environment of the Python version that it was built for.</source>
        <translation>Zainstaluj pakiet wheel w nowym środowisku wirtualnym z wersją Pythona, dla której go zbudowano.</translation>
    </message>
    <message>
        <source>A file that the build needs is not there.</source>
        <translation>Brakuje pliku potrzebnego do budowania.</translation>
    </message>
    <message>
        <source>Install or restore the file that this line names. If the build should have made it, use a release tag, run bazel clean --expunge and configure again.</source>
        <translation>Zainstaluj lub przywróć plik wskazany w tym wierszu. Jeśli miał powstać podczas budowania, użyj tagu wydania, wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge and build without linker flags of your own. If it recurs, use newer binutils or lld.</source>
        <translation>Wykonaj bazel clean --expunge i buduj bez własnych flag linkera. Jeśli błąd wróci, użyj nowszych binutils lub lld.</translation>
    </message>
    <message>
        <source>Bazel could not fetch or set up the dependency {name}.</source>
        <translation>Bazel nie zdołał pobrać lub przygotować zależności {name}.</translation>
    </message>
    <message>
        <source>This git is too old for Bazel, which needs its -C option.</source>
        <translation>Ten git jest za stary dla Bazela, który potrzebuje opcji -C.</translation>
    </message>
    <message>
        <source>Install libhdf5-dev or hdf5-devel, and install the wheel again.</source>
        <translation>Zainstaluj libhdf5-dev lub hdf5-devel i ponownie zainstaluj pakiet wheel.</translation>
    </message>
    <message>
        <source>Answer no to jemalloc in ./configure (TF_NEED_JEMALLOC=0).</source>
        <translation>Odpowiedz „nie” na pytanie o jemalloc w ./configure (TF_NEED_JEMALLOC=0).</translation>
    </message>
    <message>
        <source>Turn jemalloc off</source>
        <translation>Wyłącz jemalloc</translation>
    </message>
    <message>
        <source>The support for a cloud service (AWS, Google Cloud, HDFS, Kafka or Ignite) does not build with this processor or compiler.</source>
        <translation>Obsługa usługi chmurowej (AWS, Google Cloud, HDFS, Kafka lub Ignite) nie buduje się z tym procesorem lub kompilatorem.</translation>
    </message>
    <message>
        <source>Leave it out: add --config=noaws, nogcp, nohdfs, nokafka or noignite, or in older releases answer no in ./configure.</source>
        <translation>Pomiń ją: dodaj --config=noaws, nogcp, nohdfs, nokafka lub noignite, a w starszych wydaniach odpowiedz „nie” w ./configure.</translation>
    </message>
    <message>
        <source>GCC refuses a conversion between NEON vector types that this code relies on.</source>
        <translation>GCC odmawia konwersji między typami wektorowymi NEON, na której polega ten kod.</translation>
    </message>
    <message>
        <source>Add --copt=-flax-vector-conversions, or use a newer release.</source>
        <translation>Dodaj --copt=-flax-vector-conversions albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>The compiler took a header installed on the system in place of the version that TensorFlow bundles.</source>
        <translation>Kompilator wziął nagłówek zainstalowany w systemie zamiast wersji dołączonej do TensorFlow.</translation>
    </message>
    <message>
        <source>The C++ library cannot reach the C headers: /usr/include was given as an extra include folder, or they are not installed.</source>
        <translation>Biblioteka C++ nie może dotrzeć do nagłówków C: podano /usr/include jako dodatkowy folder nagłówków albo nie są one zainstalowane.</translation>
    </message>
    <message>
        <source>Do not give /usr as the folder of cuDNN or another library, unset CPATH and CPLUS_INCLUDE_PATH, and check that libc6-dev is installed.</source>
        <translation>Nie podawaj /usr jako folderu cuDNN ani innej biblioteki, usuń zmienne CPATH i CPLUS_INCLUDE_PATH i sprawdź, czy zainstalowano libc6-dev.</translation>
    </message>
    <message>
        <source>Allow missing symbols</source>
        <translation>Zezwól na brakujące symbole</translation>
    </message>
    <message>
        <source>One of TensorFlow&apos;s own libraries cannot be loaded: it is missing from the wheel or the loader&apos;s path, or was built for another processor.</source>
        <translation>Nie można wczytać jednej z bibliotek samego TensorFlow: brakuje jej w pakiecie wheel lub na ścieżce wyszukiwania bibliotek albo zbudowano ją dla innego procesora.</translation>
    </message>
    <message>
        <source>The compiler died, most often because the machine ran out of memory.</source>
        <translation>Kompilator nagle zakończył działanie, najczęściej z powodu braku pamięci w komputerze.</translation>
    </message>
    <message>
        <source>A build step could not start its program: python, another command or a shared library is not on the paths that Bazel passes on.</source>
        <translation>Krok budowania nie mógł uruchomić swojego programu: polecenia python, innego polecenia lub biblioteki współdzielonej nie ma na ścieżkach przekazywanych przez Bazela.</translation>
    </message>
    <message>
        <source>Check that python runs (python-is-python3), and pass the paths on with --action_env=PATH and --action_env=LD_LIBRARY_PATH.</source>
        <translation>Sprawdź, czy polecenie python działa (python-is-python3), i przekaż ścieżki opcjami --action_env=PATH i --action_env=LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>This CMake version does not suit the source.</source>
        <translation>Ta wersja CMake nie pasuje do źródeł.</translation>
    </message>
    <message>
        <source>Install the CMake version that this line asks for. With CMake 4, add -DCMAKE_POLICY_VERSION_MINIMUM=3.5.</source>
        <translation>Zainstaluj wersję CMake, której wymaga ten wiersz. Z CMake 4 dodaj -DCMAKE_POLICY_VERSION_MINIMUM=3.5.</translation>
    </message>
    <message>
        <source>Build in a new environment, which has that command, or install python-is-python3.</source>
        <translation>Buduj w osobnym środowisku, które ma to polecenie, albo zainstaluj python-is-python3.</translation>
    </message>
    <message>
        <source>Build in a new environment, or install an older NumPy in this one.</source>
        <translation>Buduj w osobnym środowisku albo zainstaluj w tym starszą wersję NumPy.</translation>
    </message>
    <message>
        <source>To use the chosen one, turn on “Use this machine&apos;s compiler”.</source>
        <translation>Aby użyć wybranego, włącz opcję „Użyj kompilatora z tego komputera”.</translation>
    </message>
    <message>
        <source>nvcc rejects an assertion in Abseil that is compiled only when NDEBUG is not defined.</source>
        <translation>nvcc odrzuca asercję w Abseil, która jest kompilowana tylko wtedy, gdy nie zdefiniowano NDEBUG.</translation>
    </message>
    <message>
        <source>The build is not allowed to read, write or run a file that it needs.</source>
        <translation>Brak uprawnień do odczytu, zapisu lub uruchomienia pliku potrzebnego do budowania.</translation>
    </message>
    <message>
        <source>The temporary folder does not exist, or cannot be written.</source>
        <translation>Folder tymczasowy nie istnieje lub nie można w nim zapisywać.</translation>
    </message>
    <message>
        <source>Set TMPDIR and TMP to a folder that exists and has room, run bazel shutdown and build again.</source>
        <translation>Ustaw TMPDIR i TMP na istniejący folder z wolnym miejscem, uruchom bazel shutdown i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>Bazel patches its dependencies with the patch program, which is not installed.</source>
        <translation>Bazel nakłada łatki na zależności programem patch, który nie jest zainstalowany.</translation>
    </message>
    <message>
        <source>Install the patch package and build again.</source>
        <translation>Zainstaluj pakiet patch i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>Build as the folder&apos;s owner, or run git config --global --add safe.directory with its path.</source>
        <translation>Buduj jako właściciel folderu albo wykonaj git config --global --add safe.directory z jego ścieżką.</translation>
    </message>
    <message>
        <source>The repository has no branch, tag or commit of that name, or the clone is too shallow to hold it.</source>
        <translation>Repozytorium nie ma gałęzi, tagu ani commita o tej nazwie albo klon jest zbyt płytki, by go zawierać.</translation>
    </message>
    <message>
        <source>The step that records the source&apos;s version failed. It needs a working python and, in some projects, a git checkout with its tags.</source>
        <translation>Nie powiódł się krok zapisujący wersję źródeł. Wymaga działającego polecenia python, a w niektórych projektach repozytorium git z tagami.</translation>
    </message>
    <message>
        <source>Check that python runs, use a git clone with its tags in place of an archive, and run ./configure again.</source>
        <translation>Sprawdź, czy python działa, użyj klonu git z tagami zamiast archiwum i ponownie uruchom ./configure.</translation>
    </message>
    <message>
        <source>Start again in a new build folder, from a fresh checkout.</source>
        <translation>Zacznij od nowa w nowym folderze budowania, ze świeżo pobranych źródeł.</translation>
    </message>
    <message>
        <source>git was asked to log in: the address is an SSH one, or the repository is private or gone.</source>
        <translation>git został poproszony o zalogowanie: adres jest adresem SSH albo repozytorium jest prywatne lub już nie istnieje.</translation>
    </message>
    <message>
        <source>Bazel could not clone a dependency with git.</source>
        <translation>Bazel nie mógł sklonować zależności za pomocą git.</translation>
    </message>
    <message>
        <source>Check that git 1.8.5 or later is installed and can reach the repository, through the proxy if there is one.</source>
        <translation>Sprawdź, czy git 1.8.5 lub nowszy jest zainstalowany i może połączyć się z repozytorium, w razie potrzeby przez proxy.</translation>
    </message>
    <message>
        <source>The CUDA toolchain of this source has no entry for this processor.</source>
        <translation>Łańcuch narzędzi CUDA w tych źródłach nie ma wpisu dla tego procesora.</translation>
    </message>
    <message>
        <source>The build asks for both nvcc and Clang as the CUDA compiler: configure chose one, and a --config option the other.</source>
        <translation>Budowanie żąda jako kompilatora CUDA zarazem nvcc i Clanga: configure wybrał jeden, a opcja --config drugi.</translation>
    </message>
    <message>
        <source>Turn that check off</source>
        <translation>Wyłącz tę kontrolę</translation>
    </message>
    <message>
        <source>Bazel cannot make sense of the command: a target or option is mistyped, or was pasted with brackets, long dashes or a stray backslash.</source>
        <translation>Bazel nie rozumie polecenia: cel lub opcja ma literówkę albo wklejono je z nawiasami, długimi myślnikami lub zbędnym ukośnikiem.</translation>
    </message>
    <message>
        <source>Type it again in the source&apos;s top folder, as bazel build OPTIONS //package:target. Leave out placeholders such as [--config=option].</source>
        <translation>Wpisz je ponownie w głównym folderze źródeł jako bazel build OPCJE //pakiet:cel. Pomiń wzorce takie jak [--config=option].</translation>
    </message>
    <message>
        <source>Correct that line, build from a path with no spaces, and answer configure&apos;s question about optimisation with compiler flags only, not --config=opt.</source>
        <translation>Popraw ten wiersz, buduj w ścieżce bez spacji, a na pytanie configure o optymalizację odpowiadaj tylko flagami kompilatora, nie --config=opt.</translation>
    </message>
    <message>
        <source>The file installed as Bazel cannot run here: it is for another processor, was cut short or stripped, or is an error page.</source>
        <translation>Pliku zainstalowanego jako Bazel nie da się tu uruchomić: jest dla innego procesora, został ucięty lub okrojony przez strip albo jest stroną błędu.</translation>
    </message>
    <message>
        <source>Download Bazel again for the architecture that uname -m prints. If there is none, build it from its dist archive.</source>
        <translation>Pobierz Bazela ponownie dla architektury, którą podaje uname -m. Jeśli takiego nie ma, zbuduj go z archiwum dist.</translation>
    </message>
    <message>
        <source>This Bazel binary needs a newer glibc or libstdc++ than the system has.</source>
        <translation>Ten plik wykonywalny Bazela wymaga nowszej glibc lub libstdc++, niż ma system.</translation>
    </message>
    <message>
        <source>Build that Bazel version here from its dist archive, with BAZEL_LINKOPTS=-static-libstdc++, or work in a container of a newer distribution.</source>
        <translation>Zbuduj tę wersję Bazela na miejscu z archiwum dist, z BAZEL_LINKOPTS=-static-libstdc++, albo pracuj w kontenerze nowszej dystrybucji.</translation>
    </message>
    <message>
        <source>Bazel finds no Java (JDK) of a version and architecture that it can use.</source>
        <translation>Bazel nie znajduje Javy (JDK) w wersji i architekturze, których może użyć.</translation>
    </message>
    <message>
        <source>A path that the build uses holds a space, which this Bazel cannot work with.</source>
        <translation>Ścieżka używana przy budowaniu zawiera spację, z którą ten Bazel sobie nie radzi.</translation>
    </message>
    <message>
        <source>Move the source, Python or file that this line names to a path with no spaces.</source>
        <translation>Przenieś źródła, Pythona lub plik wskazany w tym wierszu do ścieżki bez spacji.</translation>
    </message>
    <message>
        <source>The Java code that protoc generated does not fit the protobuf library that it is compiled with.</source>
        <translation>Kod Java wygenerowany przez protoc nie pasuje do biblioteki protobuf, z którą jest kompilowany.</translation>
    </message>
    <message>
        <source>Use protoc and protobuf-java of the same version. To build Bazel, use its dist archive, which holds the generated code.</source>
        <translation>Użyj protoc i protobuf-java w tej samej wersji. Do zbudowania Bazela użyj archiwum dist, które zawiera wygenerowany kod.</translation>
    </message>
    <message>
        <source>Run git submodule update --init --recursive, or correct the path in WORKSPACE or --override_repository.</source>
        <translation>Wykonaj git submodule update --init --recursive albo popraw ścieżkę w WORKSPACE lub --override_repository.</translation>
    </message>
    <message>
        <source>Take that library out of TF_SYSTEM_LIBS, or install its development files and tools. Then run bazel clean --expunge and configure again.</source>
        <translation>Usuń tę bibliotekę z TF_SYSTEM_LIBS albo zainstaluj jej pliki deweloperskie i narzędzia. Potem wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>--crosstool_top names the CUDA toolchain by a label that TensorFlow no longer has.</source>
        <translation>--crosstool_top wskazuje narzędzia CUDA etykietą, której TensorFlow już nie ma.</translation>
    </message>
    <message>
        <source>In the project&apos;s bazel.rc, change it to --crosstool_top=@local_config_cuda//crosstool:toolchain.</source>
        <translation>W pliku bazel.rc projektu zmień ją na --crosstool_top=@local_config_cuda//crosstool:toolchain.</translation>
    </message>
    <message>
        <source>Bazel runs without an option that TensorFlow sets in its own .bazelrc, which is not read when another project embeds it.</source>
        <translation>Bazel działa bez opcji, którą TensorFlow ustawia we własnym .bazelrc; plik ten nie jest czytany, gdy osadza go inny projekt.</translation>
    </message>
    <message>
        <source>Add the option that this line names to your .bazelrc, or copy TensorFlow&apos;s .bazelrc into the project.</source>
        <translation>Dodaj opcję podaną w tym wierszu do swojego .bazelrc lub skopiuj .bazelrc TensorFlow do projektu.</translation>
    </message>
    <message>
        <source>Bazel turned on Clang&apos;s check of header layering, which these build files do not pass.</source>
        <translation>Bazel włączył w Clangu kontrolę warstw nagłówków, której te pliki budowania nie przechodzą.</translation>
    </message>
    <message>
        <source>Add --features=-layering_check, and with Bazel 6.1 or later also --host_features=-layering_check.</source>
        <translation>Dodaj --features=-layering_check, a w Bazelu 6.1 lub nowszym także --host_features=-layering_check.</translation>
    </message>
    <message>
        <source>Give ./configure the toolkit&apos;s real folder and exact version, after bazel clean --expunge. If it recurs, add this include folder to the CUDA toolchain&apos;s cxx_builtin_include_directory list.</source>
        <translation>Po bazel clean --expunge podaj w ./configure rzeczywisty folder i dokładną wersję toolkitu. Jeśli błąd wróci, dodaj ten folder nagłówków do listy cxx_builtin_include_directory narzędzi CUDA.</translation>
    </message>
    <message>
        <source>A script asked a question, and no terminal was there to answer it.</source>
        <translation>Skrypt zadał pytanie, a nie było terminala, z którego można by odpowiedzieć.</translation>
    </message>
    <message>
        <source>Export the answers as variables, and take the defaults for the rest: yes &apos;&apos; | ./configure.</source>
        <translation>Wyeksportuj odpowiedzi jako zmienne, a dla reszty przyjmij wartości domyślne: yes &apos;&apos; | ./configure.</translation>
    </message>
    <message>
        <source>configure cannot read Bazel&apos;s version: Bazel does not start, or is a development or distribution build that reports none.</source>
        <translation>configure nie może odczytać wersji Bazela: Bazel się nie uruchamia albo jest wersją rozwojową lub dystrybucyjną, która jej nie podaje.</translation>
    </message>
    <message>
        <source>Run bazel version in the source folder, and install the official Bazel release that this source names.</source>
        <translation>Uruchom bazel version w folderze źródeł i zainstaluj oficjalne wydanie Bazela wskazane przez te źródła.</translation>
    </message>
    <message>
        <source>Install what the last question asked about and answer with its full path and exact version, or answer no to that feature. If the answer was right, use a later release.</source>
        <translation>Zainstaluj to, czego dotyczyło ostatnie pytanie, i podaj pełną ścieżkę oraz dokładną wersję albo zrezygnuj z tej funkcji. Jeśli odpowiedź była poprawna, użyj późniejszego wydania.</translation>
    </message>
    <message>
        <source>Check that gcc and g++ run and that --cpu and --config suit the machine, then run bazel clean --expunge and configure again. A newer processor family needs a newer release and Bazel, or its own entry in the toolchain&apos;s files.</source>
        <translation>Sprawdź, czy gcc i g++ działają oraz czy --cpu i --config pasują do komputera, potem uruchom bazel clean --expunge i skonfiguruj ponownie. Nowsza rodzina procesorów wymaga nowszego wydania i Bazela albo własnego wpisu w plikach łańcucha narzędzi.</translation>
    </message>
    <message>
        <source>Build as an ordinary user, or set ignore_root_user_error = True in the workspace&apos;s python_register_toolchains.</source>
        <translation>Buduj jako zwykły użytkownik albo ustaw ignore_root_user_error = True w python_register_toolchains w workspace.</translation>
    </message>
    <message>
        <source>Run ./configure again with the interpreter&apos;s full path (PYTHON_BIN_PATH) and a site-packages folder that exists (PYTHON_LIB_PATH).</source>
        <translation>Uruchom ./configure ponownie, podając pełną ścieżkę interpretera (PYTHON_BIN_PATH) i istniejący folder site-packages (PYTHON_LIB_PATH).</translation>
    </message>
    <message>
        <source>A module compiled for one Python version is loaded by another.</source>
        <translation>Moduł skompilowany dla jednej wersji Pythona jest wczytywany przez inną.</translation>
    </message>
    <message>
        <source>Use one Python throughout: for ./configure, as python on PATH, and to install the wheel. After a change, run bazel clean --expunge and configure again.</source>
        <translation>Używaj wszędzie jednego Pythona: w ./configure, jako python w PATH i do instalacji pakietu. Po zmianie wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>The build runs Python 2, which lacks the module {module}.</source>
        <translation>Budowanie uruchamia Pythona 2, w którym nie ma modułu {module}.</translation>
    </message>
    <message>
        <source>This environment was made by an old virtualenv, whose site module cannot tell configure where packages are.</source>
        <translation>To środowisko utworzył stary virtualenv, którego moduł site nie potrafi wskazać configure miejsca pakietów.</translation>
    </message>
    <message>
        <source>Type the environment&apos;s site-packages folder when configure asks (PYTHON_LIB_PATH), or make the environment with python3 -m venv.</source>
        <translation>Wpisz folder site-packages środowiska, gdy configure o niego zapyta (PYTHON_LIB_PATH), albo utwórz środowisko przez python3 -m venv.</translation>
    </message>
    <message>
        <source>This Python has no TensorFlow: the wheel was not installed, or went into another interpreter or environment.</source>
        <translation>Ten Python nie ma TensorFlow: pakietu wheel nie zainstalowano albo trafił do innego interpretera lub środowiska.</translation>
    </message>
    <message>
        <source>Python cannot find protobuf: it is not installed, or another package named google hides it.</source>
        <translation>Python nie znajduje protobuf: nie jest zainstalowany albo zasłania go inny pakiet o nazwie google.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s own module {module} is not there: Python runs inside the source directory, another version is installed, or this revision leaves it out.</source>
        <translation>Brakuje modułu {module} samego TensorFlow: Python działa w katalogu źródeł, zainstalowana jest inna wersja albo ta rewizja go pomija.</translation>
    </message>
    <message>
        <source>Import from a directory outside the source tree. If it still fails, uninstall protobuf and tensorflow, and install the wheel again.</source>
        <translation>Importuj z katalogu spoza drzewa źródeł. Jeśli nadal się nie udaje, odinstaluj protobuf i tensorflow i zainstaluj pakiet ponownie.</translation>
    </message>
    <message>
        <source>List the output folder (from 2.17, bazel-bin/tensorflow/tools/pip_package/wheel_house) and give pip the name found there. If it is empty, package again.</source>
        <translation>Wyświetl folder wynikowy (od 2.17 bazel-bin/tensorflow/tools/pip_package/wheel_house) i podaj pip znalezioną tam nazwę. Jeśli jest pusty, spakuj ponownie.</translation>
    </message>
    <message>
        <source>This pip is too old, missing or broken, or too new for its Python.</source>
        <translation>Ten pip jest za stary, nie ma go, jest uszkodzony albo zbyt nowy dla swojego Pythona.</translation>
    </message>
    <message>
        <source>In a virtual environment, install the newest pip that this Python supports (below 21 for Python 2.7 and 3.5), and run it as python -m pip.</source>
        <translation>W środowisku wirtualnym zainstaluj najnowszy pip obsługiwany przez tego Pythona (poniżej 21 dla Pythona 2.7 i 3.5) i uruchamiaj go jako python -m pip.</translation>
    </message>
    <message>
        <source>Keep the wheel&apos;s file name, and install it with an up-to-date pip of the Python version in that name. To build for another version, configure with it; from 2.14 set TF_PYTHON_VERSION, or HERMETIC_PYTHON_VERSION from 2.17.</source>
        <translation>Zachowaj nazwę pliku wheel i zainstaluj go aktualnym pip tej wersji Pythona, która jest w nazwie. Aby zbudować dla innej wersji, skonfiguruj z nią; od 2.14 ustaw TF_PYTHON_VERSION, a od 2.17 HERMETIC_PYTHON_VERSION.</translation>
    </message>
    <message>
        <source>Upgrade pip, check that it reaches its index, and use a Python version that the release supports. If the package does not exist for this platform, or is a nightly one, install the wheel with --no-deps and the rest by hand.</source>
        <translation>Zaktualizuj pip, sprawdź, czy łączy się z indeksem, i użyj wersji Pythona obsługiwanej przez wydanie. Jeśli pakiet nie istnieje dla tej platformy lub jest wersją nightly, zainstaluj wheel z --no-deps, a resztę ręcznie.</translation>
    </message>
    <message>
        <source>Upgrade pip and setuptools, install what that package needs to compile, or use a Python version that the release supports.</source>
        <translation>Zaktualizuj pip i setuptools, zainstaluj to, czego ten pakiet potrzebuje do kompilacji, lub użyj wersji Pythona obsługiwanej przez to wydanie.</translation>
    </message>
    <message>
        <source>Make the requirements_lock file again with the release&apos;s requirements updater, for your Python version.</source>
        <translation>Utwórz ponownie plik requirements_lock dla swojej wersji Pythona za pomocą narzędzia aktualizującego z tego wydania.</translation>
    </message>
    <message>
        <source>The build could not install {name}, a Python package that it pins: there is no wheel for this Python and processor, or pip cannot reach its index.</source>
        <translation>Nie udało się zainstalować {name}, pakietu Pythona przypiętego w budowaniu: nie ma pakietu wheel dla tego Pythona i procesora albo pip nie łączy się z indeksem.</translation>
    </message>
    <message>
        <source>Check pip&apos;s network and proxy. Otherwise install what the package needs to compile, or change its version in the requirements_lock file of your Python.</source>
        <translation>Sprawdź sieć i proxy pip. Poza tym zainstaluj to, czego pakiet potrzebuje do kompilacji, albo zmień jego wersję w pliku requirements_lock swojego Pythona.</translation>
    </message>
    <message>
        <source>build_pip_package was run without the folder to write the wheel to.</source>
        <translation>build_pip_package uruchomiono bez folderu, do którego ma zapisać pakiet wheel.</translation>
    </message>
    <message>
        <source>Give the folder as its argument: build_pip_package /tmp/tensorflow_pkg.</source>
        <translation>Podaj folder jako argument: build_pip_package /tmp/tensorflow_pkg.</translation>
    </message>
    <message>
        <source>A file is dated before 1980, which a wheel cannot record.</source>
        <translation>Plik ma datę sprzed 1980 roku, której pakiet wheel nie potrafi zapisać.</translation>
    </message>
    <message>
        <source>Set SOURCE_DATE_EPOCH=315532800 or later, and package again.</source>
        <translation>Ustaw SOURCE_DATE_EPOCH=315532800 lub więcej i spakuj ponownie.</translation>
    </message>
    <message>
        <source>Uninstall them all, nightly ones too, or use a new virtual environment. Build there, and install only the versions that the wheel asks for, from outside the source tree.</source>
        <translation>Odinstaluj je wszystkie, także wersje nightly, albo użyj nowego środowiska wirtualnego. Tam buduj i, spoza drzewa źródeł, zainstaluj tylko wersje wymagane przez pakiet.</translation>
    </message>
    <message>
        <source>auditwheel cannot find {library}, which the wheel needs.</source>
        <translation>auditwheel nie może znaleźć biblioteki {library}, której potrzebuje pakiet wheel.</translation>
    </message>
    <message>
        <source>Add its folder to LD_LIBRARY_PATH, or leave it out with --exclude if the user&apos;s system or another package provides it.</source>
        <translation>Dodaj jej folder do LD_LIBRARY_PATH albo pomiń ją przez --exclude, jeśli dostarcza ją system użytkownika lub inny pakiet.</translation>
    </message>
    <message>
        <source>CUDA 9.1 moved math_functions.hpp into include/crt, where the bundled Eigen does not look.</source>
        <translation>CUDA 9.1 przeniosło math_functions.hpp do include/crt, gdzie dołączony Eigen nie szuka.</translation>
    </message>
    <message>
        <source>Link include/crt/math_functions.hpp into the toolkit&apos;s include folder, or use CUDA 9.0 or a newer release.</source>
        <translation>Dowiąż include/crt/math_functions.hpp w folderze include toolkitu albo użyj CUDA 9.0 lub nowszego wydania.</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested Clang and CUDA with --config=cuda, give the toolkit with --copt=--cuda-path=, or compile CUDA code with nvcc.</source>
        <translation>Użyj Clanga i CUDA przetestowanych z wydaniem wraz z --config=cuda, wskaż toolkit przez --copt=--cuda-path= albo kompiluj kod CUDA przez nvcc.</translation>
    </message>
    <message>
        <source>NVIDIA offers no download of this CUDA part for this processor, in the version asked for.</source>
        <translation>NVIDIA nie udostępnia tej części CUDA dla tego procesora w żądanej wersji.</translation>
    </message>
    <message>
        <source>Choose another CUDA or cuDNN version, or name installed copies in LOCAL_CUDA_PATH, LOCAL_CUDNN_PATH and LOCAL_NCCL_PATH.</source>
        <translation>Wybierz inną wersję CUDA lub cuDNN albo wskaż zainstalowane kopie w LOCAL_CUDA_PATH, LOCAL_CUDNN_PATH i LOCAL_NCCL_PATH.</translation>
    </message>
    <message>
        <source>The nvcc of the first CUDA 10.1 release has a bug that breaks this header of Protocol Buffers.</source>
        <translation>Kompilator nvcc z pierwszego wydania CUDA 10.1 ma błąd, przez który nie radzi sobie z tym nagłówkiem Protocol Buffers.</translation>
    </message>
    <message>
        <source>Use CUDA 10.1 Update 1 or later, or CUDA 10.0.</source>
        <translation>Użyj CUDA 10.1 Update 1 lub nowszej wersji albo CUDA 10.0.</translation>
    </message>
    <message>
        <source>The ROCm code does not build. Each release or branch fits only a few ROCm versions.</source>
        <translation>Kod ROCm się nie buduje. Każde wydanie lub gałąź pasuje tylko do kilku wersji ROCm.</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s GPU delegate lacks EGL or OpenGL ES, or the X11 headers that EGL includes redefine its names, such as Status.</source>
        <translation>Delegatowi GPU TensorFlow Lite brakuje EGL lub OpenGL ES albo dołączane przez EGL nagłówki X11 przedefiniowują jego nazwy, np. Status.</translation>
    </message>
    <message>
        <source>Install libegl-dev and libgles-dev for the target, link both, and add --copt=-DEGL_NO_X11 --copt=-DMESA_EGL_NO_X11_HEADERS. For OpenCL alone, add --copt=-DCL_DELEGATE_NO_GL.</source>
        <translation>Zainstaluj libegl-dev i libgles-dev dla systemu docelowego, linkuj obie i dodaj --copt=-DEGL_NO_X11 --copt=-DMESA_EGL_NO_X11_HEADERS. Dla samego OpenCL dodaj --copt=-DCL_DELEGATE_NO_GL.</translation>
    </message>
    <message>
        <source>nvcc cannot read ARM&apos;s vector types, which Abseil, Eigen or glibc 2.38 and later include in GPU code.</source>
        <translation>nvcc nie rozumie typów wektorowych ARM, które Abseil, Eigen lub glibc od 2.38 dołączają do kodu GPU.</translation>
    </message>
    <message>
        <source>nvcc cannot use the host compiler that it was given, or a flag of your own confuses it.</source>
        <translation>nvcc nie może użyć podanego kompilatora hosta albo myli go Twoja własna flaga.</translation>
    </message>
    <message>
        <source>Build a release tag with its tested CUDA and compiler. If Clang compiles the CUDA code, try nvcc in its place (TF_CUDA_CLANG=0).</source>
        <translation>Zbuduj tag wydania z testowanymi CUDA i kompilatorem. Jeśli kod CUDA kompiluje Clang, spróbuj zamiast niego nvcc (TF_CUDA_CLANG=0).</translation>
    </message>
    <message>
        <source>The bundled oneDNN, which even a build without MKL uses, does not compile with this compiler or for this processor.</source>
        <translation>Dołączony oneDNN, używany nawet bez MKL, nie kompiluje się tym kompilatorem lub dla tego procesora.</translation>
    </message>
    <message>
        <source>nGraph support is on, and does not build in this release.</source>
        <translation>Obsługa nGraph jest włączona, a w tym wydaniu się nie buduje.</translation>
    </message>
    <message>
        <source>Build without --config=ngraph, and answer no to nGraph in ./configure.</source>
        <translation>Buduj bez --config=ngraph i odpowiedz „no” na pytanie o nGraph w ./configure.</translation>
    </message>
    <message>
        <source>XLA&apos;s copy of LLVM is not set up for this processor, or for the host of a cross build.</source>
        <translation>Kopia LLVM w XLA nie jest przygotowana dla tego procesora ani dla hosta kompilacji skrośnej.</translation>
    </message>
    <message>
        <source>Build without XLA (TF_ENABLE_XLA=0, --define=with_xla_support=false), add this processor&apos;s LLVM target to the rule&apos;s deps, or use a newer release.</source>
        <translation>Buduj bez XLA (TF_ENABLE_XLA=0, --define=with_xla_support=false), dodaj cel LLVM tego procesora do deps reguły albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Leave XNNPACK out (--define=tflite_with_xnnpack=false; in CMake, -DTFLITE_ENABLE_XNNPACK=OFF), give a usual name such as aarch64 or armv7 (--cpu, CMAKE_SYSTEM_PROCESSOR), or use a newer release.</source>
        <translation>Pomiń XNNPACK (--define=tflite_with_xnnpack=false; w CMake -DTFLITE_ENABLE_XNNPACK=OFF), podaj typową nazwę, np. aarch64 lub armv7 (--cpu, CMAKE_SYSTEM_PROCESSOR), albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>The Android NDK, or the API level chosen for it, lacks what this release needs.</source>
        <translation>W Android NDK lub na wybranym poziomie API brakuje tego, czego wymaga to wydanie.</translation>
    </message>
    <message>
        <source>Configure again with the NDK version that the release recommends, and an NDK API level of 21 or higher.</source>
        <translation>Skonfiguruj ponownie z wersją NDK zalecaną przez wydanie i poziomem API NDK co najmniej 21.</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_arm_{set}=false, or use a newer compiler and binutils. In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>Dodaj --define=xnn_enable_arm_{set}=false albo użyj nowszego kompilatora i binutils. W CMake dodaj -DTFLITE_ENABLE_XNNPACK=OFF.</translation>
    </message>
    <message>
        <source>Use one ABI throughout: with gnueabihf, -mfloat-abi=hard -mfpu=neon-vfpv4, and no softfp in any build file. For ARMv6, use -marm -mfpu=vfp and a toolchain made for it.</source>
        <translation>Używaj wszędzie jednego ABI: z gnueabihf -mfloat-abi=hard -mfpu=neon-vfpv4 i bez softfp w plikach budowania. Dla ARMv6 użyj -marm -mfpu=vfp i przeznaczonych dla niego narzędzi.</translation>
    </message>
    <message>
        <source>This release&apos;s build file for libpng leaves out its NEON or VSX sources.</source>
        <translation>Plik budowania libpng w tym wydaniu pomija jego źródła NEON lub VSX.</translation>
    </message>
    <message>
        <source>Leave that code out</source>
        <translation>Pomiń ten kod</translation>
    </message>
    <message>
        <source>The code is compiled as a newer C or C++ standard than it was written for. GCC 11 made C++17 its default, and GCC 15 C23.</source>
        <translation>Kod jest kompilowany według nowszego standardu C lub C++, niż ten, dla którego powstał. GCC 11 domyślnie używa C++17, a GCC 15 C23.</translation>
    </message>
    <message>
        <source>C code is compiled as strict ISO C, which hides the GNU and POSIX names that it uses.</source>
        <translation>Kod C jest kompilowany jako ścisłe ISO C, co ukrywa używane przez niego nazwy GNU i POSIX.</translation>
    </message>
    <message>
        <source>C code is compiled as C++: the compiler that Bazel was given is g++ or clang++, or a flag for C reaches C++ code.</source>
        <translation>Kod C jest kompilowany jako C++: Bazel dostał jako kompilator g++ lub clang++ albo flaga dla C trafia do kodu C++.</translation>
    </message>
    <message>
        <source>Name gcc or clang in CC and GCC_HOST_COMPILER_PATH, give C flags with --conlyopt, run bazel clean --expunge and configure again.</source>
        <translation>Podaj gcc lub clang w CC i GCC_HOST_COMPILER_PATH, flagi C przez --conlyopt, uruchom bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>A flag for C++ reaches the C compiler, or the reverse: --copt and the optimisation flags go to both.</source>
        <translation>Flaga dla C++ trafia do kompilatora C albo odwrotnie: --copt i flagi optymalizacji trafiają do obu.</translation>
    </message>
    <message>
        <source>Give C++ flags with --cxxopt, and C flags with --conlyopt.</source>
        <translation>Flagi C++ podawaj przez --cxxopt, a flagi C przez --conlyopt.</translation>
    </message>
    <message>
        <source>The code cannot be compiled with the present {flag} setting.</source>
        <translation>Tego kodu nie da się skompilować z obecnym ustawieniem {flag}.</translation>
    </message>
    <message>
        <source>Remove -ffast-math, -Ofast and -fno-rtti from the optimisation flags, --copt and CXXFLAGS.</source>
        <translation>Usuń -ffast-math, -Ofast i -fno-rtti z flag optymalizacji, --copt i CXXFLAGS.</translation>
    </message>
    <message>
        <source>Intel&apos;s compiler rejects the code. TensorFlow is written for GCC and Clang.</source>
        <translation>Kompilator Intela odrzuca kod. TensorFlow jest pisany dla GCC i Clanga.</translation>
    </message>
    <message>
        <source>The cross compiler reads the host&apos;s headers in /usr/include, which the toolchain adds to find Python&apos;s.</source>
        <translation>Kompilator skrośny czyta nagłówki hosta z /usr/include, które zestaw narzędzi dodaje, by znaleźć nagłówki Pythona.</translation>
    </message>
    <message>
        <source>A script written for Bash was run by sh, which is another shell here.</source>
        <translation>Skrypt napisany dla Basha został uruchomiony przez sh, które tutaj jest inną powłoką.</translation>
    </message>
    <message>
        <source>Run it with bash in place of sh. For make, add SHELL=/bin/bash.</source>
        <translation>Uruchom go przez bash zamiast sh. Dla make dodaj SHELL=/bin/bash.</translation>
    </message>
    <message>
        <source>The script needs the variable {name}, which is not set.</source>
        <translation>Skrypt potrzebuje zmiennej {name}, która nie jest ustawiona.</translation>
    </message>
    <message>
        <source>The distribution no longer offers a package, or a package source, that the script installs from.</source>
        <translation>Dystrybucja nie oferuje już pakietu lub źródła pakietów, z którego instaluje skrypt.</translation>
    </message>
    <message>
        <source>Update the package lists, then correct the package&apos;s name or source in the script or Dockerfile, or use the distribution release that it was written for.</source>
        <translation>Odśwież listy pakietów, popraw nazwę lub źródło pakietu w skrypcie albo w Dockerfile, lub użyj wydania dystrybucji, dla którego go napisano.</translation>
    </message>
    <message>
        <source>A dependency is built with GNU Autotools, which are not all installed.</source>
        <translation>Jedna z zależności jest budowana przez GNU Autotools, które nie są w całości zainstalowane.</translation>
    </message>
    <message>
        <source>Install autoconf, automake and libtool, and run the script again.</source>
        <translation>Zainstaluj autoconf, automake i libtool i uruchom skrypt ponownie.</translation>
    </message>
    <message>
        <source>The Makefile build lacks a file: download_dependencies.sh has not run to its end, or its lists no longer fit this revision.</source>
        <translation>W budowaniu przez Makefile brakuje pliku: download_dependencies.sh nie wykonał się do końca albo jego listy nie pasują już do tej rewizji.</translation>
    </message>
    <message>
        <source>Cross-compiling TensorFlow Lite needs a flatc that runs on this machine.</source>
        <translation>Kompilacja skrośna TensorFlow Lite wymaga programu flatc działającego na tym komputerze.</translation>
    </message>
    <message>
        <source>Build tensorflow/lite/tools/cmake/native_tools/flatbuffers for the host first, and give its folder as -DTFLITE_HOST_TOOLS_DIR.</source>
        <translation>Najpierw zbuduj tensorflow/lite/tools/cmake/native_tools/flatbuffers dla hosta i podaj ten folder jako -DTFLITE_HOST_TOOLS_DIR.</translation>
    </message>
    <message>
        <source>CMake cannot find the package {name}.</source>
        <translation>CMake nie znajduje pakietu {name}.</translation>
    </message>
    <message>
        <source>Install its development package or add its folder to CMAKE_PREFIX_PATH, and run CMake in an empty build folder.</source>
        <translation>Zainstaluj jego pakiet deweloperski albo dodaj jego folder do CMAKE_PREFIX_PATH i uruchom CMake w pustym folderze budowania.</translation>
    </message>
    <message>
        <source>The CMake files name a file or target that is not there: this revision&apos;s lists are out of step, the option is broken in it, or the source folder is the wrong one.</source>
        <translation>Pliki CMake wskazują plik lub cel, którego nie ma: listy w tej rewizji są nieaktualne, opcja w niej nie działa albo folder źródeł jest niewłaściwy.</translation>
    </message>
    <message>
        <source>Run CMake on tensorflow/lite of another release tag, in an empty build folder and with the default options, and build before you install.</source>
        <translation>Uruchom CMake na tensorflow/lite z innego tagu wydania, w pustym folderze budowania i z domyślnymi opcjami, a przed instalacją zbuduj.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s build image could not be made. The Dockerfiles of old releases install today&apos;s pip and packages, which no longer support their Python and distribution.</source>
        <translation>Nie udało się utworzyć obrazu do budowania TensorFlow. Pliki Dockerfile starych wydań instalują dzisiejszy pip i pakiety, które nie obsługują już ich Pythona i dystrybucji.</translation>
    </message>
    <message>
        <source>Unset SWIG_LIB, run bazel clean --expunge and build again. Where the build takes the system&apos;s SWIG, install 3.0.8 or a later 3.x.</source>
        <translation>Usuń zmienną SWIG_LIB, wykonaj bazel clean --expunge i zbuduj ponownie. Jeśli budowanie używa systemowego SWIG, zainstaluj 3.0.8 lub nowszy z serii 3.x.</translation>
    </message>
    <message>
        <source>Read the last line of the traceback. Build in a new virtual environment that holds only the packages which the release lists, and configure again with its Python.</source>
        <translation>Przeczytaj ostatni wiersz śladu stosu. Buduj w nowym środowisku wirtualnym zawierającym tylko pakiety wymienione przez wydanie i skonfiguruj ponownie z jego Pythonem.</translation>
    </message>
    <message>
        <source>The configure script of a bundled library failed: a tool or library that it needs is missing, or it cannot run the compiler.</source>
        <translation>Skrypt configure dołączonej biblioteki zakończył się błędem: brakuje potrzebnego narzędzia lub biblioteki albo nie może on uruchomić kompilatora.</translation>
    </message>
    <message>
        <source>Everything compiled, and making the wheel failed. That step needs a recent patchelf, and a valid wheel name and version.</source>
        <translation>Wszystko się skompilowało, ale nie udało się utworzyć pakietu wheel. Ten krok wymaga aktualnego patchelf oraz poprawnej nazwy i wersji pakietu.</translation>
    </message>
    <message>
        <source>Install patchelf in /usr/bin, check --repo_env=WHEEL_NAME and the space in the temporary folder, and build again. Finished files are kept.</source>
        <translation>Zainstaluj patchelf w /usr/bin, sprawdź --repo_env=WHEEL_NAME i miejsce w folderze tymczasowym, po czym zbuduj ponownie. Gotowe pliki zostają zachowane.</translation>
    </message>
    <message>
        <source>The protoc that the build runs is too old, or lacks its standard .proto files or a plugin.</source>
        <translation>Program protoc uruchamiany przy budowaniu jest za stary albo brakuje mu standardowych plików .proto lub wtyczki.</translation>
    </message>
    <message>
        <source>Let the build use its bundled protobuf and gRPC (not TF_SYSTEM_LIBS), or install the protoc version that the release pins, with its include folder.</source>
        <translation>Pozwól użyć dołączonych protobuf i gRPC (bez TF_SYSTEM_LIBS) albo zainstaluj wersję protoc przypiętą w wydaniu, razem z folderem include.</translation>
    </message>
    <message>
        <source>Build in a new virtual environment and on a local Linux disk, with no spaces in any path, after bazel clean --expunge.</source>
        <translation>Po bazel clean --expunge buduj w nowym środowisku wirtualnym i na lokalnym dysku linuksowym, bez spacji w żadnej ścieżce.</translation>
    </message>
    <message>
        <source>The Java compiler that Bazel runs failed: its JDK does not suit this Bazel or processor, or it ran out of memory.</source>
        <translation>Kompilator Javy uruchamiany przez Bazela zawiódł: jego JDK nie pasuje do tego Bazela lub procesora albo zabrakło pamięci.</translation>
    </message>
    <message>
        <source>The library was linked by an old gold, whose symbol table other linkers refuse.</source>
        <translation>Bibliotekę zlinkował stary gold, którego tablicy symboli inne linkery nie przyjmują.</translation>
    </message>
    <message>
        <source>Link with gold too (-fuse-ld=gold), or build the library again with newer binutils.</source>
        <translation>Też linkuj przez gold (-fuse-ld=gold) albo zbuduj bibliotekę ponownie z nowszymi binutils.</translation>
    </message>
    <message>
        <source>Install libc6-dev and this compiler&apos;s libgcc and libstdc++ packages (libstdc++-static on Red Hat). Compile and link with one compiler, named by its real path, with the right sysroot.</source>
        <translation>Zainstaluj libc6-dev oraz pakiety libgcc i libstdc++ tego kompilatora (w Red Hat libstdc++-static). Kompiluj i linkuj jednym kompilatorem, podanym rzeczywistą ścieżką, z właściwym sysroot.</translation>
    </message>
    <message>
        <source>The linker cannot find TensorFlow&apos;s library. From 1.14 its file name ends in a version, such as libtensorflow_framework.so.2.</source>
        <translation>Linker nie znajduje biblioteki TensorFlow. Od 1.14 nazwa jej pliku kończy się wersją, np. libtensorflow_framework.so.2.</translation>
    </message>
    <message>
        <source>Build it if it is not there, give its folder with -L, and link it by its full name (-l:NAME) or through a link without the version.</source>
        <translation>Zbuduj ją, jeśli jej nie ma, podaj jej folder przez -L i linkuj pełną nazwą (-l:NAZWA) albo przez dowiązanie bez wersji.</translation>
    </message>
    <message>
        <source>Code that is not position-independent, often a static library, is linked into a shared library or a PIE program.</source>
        <translation>Kod zależny od położenia, często biblioteka statyczna, jest linkowany do biblioteki współdzielonej lub programu PIE.</translation>
    </message>
    <message>
        <source>Add -l{name} at the end of the link command; in Bazel, with --linkopt and --host_linkopt.</source>
        <translation>Dodaj -l{name} na końcu polecenia linkowania; w Bazelu przez --linkopt i --host_linkopt.</translation>
    </message>
    <message>
        <source>An op library was built against another TensorFlow, with another C++ ABI setting, or without linking libtensorflow_framework.</source>
        <translation>Bibliotekę operacji zbudowano z innym TensorFlow, z innym ustawieniem ABI C++ albo bez linkowania libtensorflow_framework.</translation>
    </message>
    <message>
        <source>Build it again against this TensorFlow with the flags of tf.sysconfig (get_compile_flags, get_link_flags). If it came with TensorFlow, install into a new environment, and build without --config=monolithic.</source>
        <translation>Zbuduj ją ponownie z tym TensorFlow i flagami z tf.sysconfig (get_compile_flags, get_link_flags). Jeśli pochodzi z TensorFlow, zainstaluj go w nowym środowisku i buduj bez --config=monolithic.</translation>
    </message>
    <message>
        <source>A part of TensorFlow Lite is missing from the link. Its static library does not hold its dependencies, and its CMake and make files sometimes miss a source file.</source>
        <translation>Przy linkowaniu brakuje części TensorFlow Lite. Jego biblioteka statyczna nie zawiera zależności, a pliki CMake i make czasem pomijają plik źródłowy.</translation>
    </message>
    <message>
        <source>Link the shared library for your API (libtensorflowlite for C++), or every static one (XNNPACK, ruy, cpuinfo, FlatBuffers and the rest), after your own files. If none has the symbol, add its source to the build or use another release.</source>
        <translation>Linkuj po własnych plikach bibliotekę współdzieloną swojego API (dla C++ libtensorflowlite) albo wszystkie statyczne (XNNPACK, ruy, cpuinfo, FlatBuffers i resztę). Jeśli żadna nie ma symbolu, dodaj jego źródło do budowania albo użyj innego wydania.</translation>
    </message>
    <message>
        <source>Build a release tag with an unedited WORKSPACE, without --config=monolithic, system libraries or the optional part that brings the second copy. For C code under GCC 10 or later, add --copt=-fcommon.</source>
        <translation>Zbuduj tag wydania z niezmienionym WORKSPACE, bez --config=monolithic, bibliotek systemowych i części opcjonalnej, która wnosi drugą kopię. Dla kodu C w GCC od 10 dodaj --copt=-fcommon.</translation>
    </message>
    <message>
        <source>Run it in an empty folder, on tensorflow/lite. Only TensorFlow Lite has a CMake build, from 2.4.</source>
        <translation>Uruchom go w pustym folderze, na tensorflow/lite. Budowanie przez CMake ma tylko TensorFlow Lite, od 2.4.</translation>
    </message>
    <message>
        <source>A build step could not execute its program: it was compiled for another processor, or its file or disk forbids execution.</source>
        <translation>Krok budowania nie zdołał wykonać programu: skompilowano go dla innego procesora albo plik lub dysk zabrania wykonywania.</translation>
    </message>
    <message>
        <source>When cross-compiling, keep the host&apos;s compiler for the build&apos;s own tools (--host_crosstool_top). Otherwise check the file&apos;s mode, and that the disk is not mounted noexec.</source>
        <translation>Przy kompilacji skrośnej zostaw kompilator hosta dla własnych narzędzi budowania (--host_crosstool_top). W innym razie sprawdź tryb pliku i czy dysk nie jest zamontowany z noexec.</translation>
    </message>
    <message>
        <source>The build failed in an optional part ({part}), which may not suit this compiler, processor or library version.</source>
        <translation>Budowanie zawiodło w części opcjonalnej ({part}), która może nie pasować do tego kompilatora, procesora lub wersji biblioteki.</translation>
    </message>
    <message>
        <source>Turn it off in ./configure or with its --config option, or use the versions that the release was tested with.</source>
        <translation>Wyłącz ją w ./configure lub jej opcją --config albo użyj wersji testowanych z wydaniem.</translation>
    </message>
    <message>
        <source>Build again with fewer jobs (--jobs), close other programs, or add RAM or swap. In Docker Desktop, WSL or a virtual machine, raise its memory limit. Finished files are kept.</source>
        <translation>Zbuduj ponownie z mniejszą liczbą zadań (--jobs), zamknij inne programy albo dodaj RAM lub swap. W Docker Desktop, WSL lub maszynie wirtualnej zwiększ limit pamięci. Gotowe pliki zostaną zachowane.</translation>
    </message>
    <message>
        <source>Lift the limit (ulimit -v unlimited) or use a machine without one. Or ask for a smaller heap: bazel --host_jvm_args=-Xmx1g build ...</source>
        <translation>Znieś limit (ulimit -v unlimited) lub użyj komputera bez limitu. Albo zażądaj mniejszej sterty: bazel --host_jvm_args=-Xmx1g build ...</translation>
    </message>
    <message>
        <source>Raise ulimit -u or the container&apos;s limit on processes, and run bazel shutdown. Or use fewer jobs and threads (--jobs=4 --loading_phase_threads=4).</source>
        <translation>Zwiększ ulimit -u lub limit procesów kontenera i wykonaj bazel shutdown. Albo zmniejsz liczbę zadań i wątków (--jobs=4 --loading_phase_threads=4).</translation>
    </message>
    <message>
        <source>A file grew past the size that the shell&apos;s limit or the file system allows.</source>
        <translation>Plik przekroczył rozmiar, na jaki pozwala limit powłoki lub system plików.</translation>
    </message>
    <message>
        <source>Lift the limit (ulimit -f unlimited) and run bazel shutdown, or build on a Linux file system. Without full debug information, the files are far smaller.</source>
        <translation>Znieś limit (ulimit -f unlimited) i wykonaj bazel shutdown albo buduj w linuksowym systemie plików. Bez pełnych informacji debugowania pliki są o wiele mniejsze.</translation>
    </message>
    <message>
        <source>Make the real file readable (sudo chmod a+r FILE), and build again. For a whole CUDA folder, run sudo chmod -R a+rX /usr/local/cuda; never do that to a home or system folder.</source>
        <translation>Nadaj prawo odczytu rzeczywistemu plikowi (sudo chmod a+r FILE) i zbuduj ponownie. Dla całego folderu CUDA wykonaj sudo chmod -R a+rX /usr/local/cuda; nigdy nie rób tego z folderem domowym ani systemowym.</translation>
    </message>
    <message>
        <source>Make a virtual environment and use its Python, or install with pip install --user.</source>
        <translation>Utwórz środowisko wirtualne i użyj jego Pythona albo instaluj przez pip install --user.</translation>
    </message>
    <message>
        <source>A file cannot be read or written: the disk or its file system is damaged, or it is a network or shared folder that failed.</source>
        <translation>Nie można odczytać lub zapisać pliku: dysk lub jego system plików jest uszkodzony albo zawiódł folder sieciowy lub współdzielony.</translation>
    </message>
    <message>
        <source>The TLS certificate of a download server has expired, or this machine&apos;s clock or CA certificates are out of date.</source>
        <translation>Certyfikat TLS serwera pobierania wygasł albo zegar lub certyfikaty CA tego komputera są nieaktualne.</translation>
    </message>
    <message>
        <source>Check the date and update ca-certificates. If the server is at fault, download the archive from another mirror and supply it through --distdir, or change its URL in the workspace file.</source>
        <translation>Sprawdź datę i zaktualizuj ca-certificates. Jeśli winny jest serwer, pobierz archiwum z innego serwera lustrzanego i dostarcz je przez --distdir albo zmień jego URL w pliku workspace.</translation>
    </message>
    <message>
        <source>The Java that runs Bazel cannot make HTTPS connections: its certificate store is empty, or it lacks the ciphers that the server asks for.</source>
        <translation>Java, na której działa Bazel, nie może nawiązywać połączeń HTTPS: jej magazyn certyfikatów jest pusty albo brakuje jej szyfrów wymaganych przez serwer.</translation>
    </message>
    <message>
        <source>The server&apos;s TLS certificate is not trusted. Usually a proxy or firewall re-signs HTTPS, or the CA certificates are missing or old (Bazel uses Java&apos;s, not the system&apos;s); at times the server itself is at fault.</source>
        <translation>Certyfikat TLS serwera nie jest zaufany. Zwykle proxy lub zapora podpisuje ruch HTTPS na nowo albo certyfikatów CA brakuje lub są stare (Bazel używa certyfikatów Javy, nie systemowych); czasem winny jest sam serwer.</translation>
    </message>
    <message>
        <source>Update ca-certificates-java, import your network&apos;s CA with keytool, and start Bazel with --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts (the path on Debian and Ubuntu). Or download the archive by hand and supply it through --distdir, or change its URL in the workspace file.</source>
        <translation>Zaktualizuj ca-certificates-java, zaimportuj certyfikat CA swojej sieci programem keytool i uruchom Bazela z --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/ssl/certs/java/cacerts (ścieżka w Debianie i Ubuntu). Możesz też pobrać archiwum ręcznie i dostarczyć je przez --distdir albo zmienić jego URL w pliku workspace.</translation>
    </message>
    <message>
        <source>Write the proxy in full in HTTP_PROXY and HTTPS_PROXY, as http://user:password@host:port, and run bazel shutdown. Or download the archives elsewhere and use --distdir.</source>
        <translation>Wpisz pełny adres proxy w HTTP_PROXY i HTTPS_PROXY, w postaci http://user:password@host:port, i wykonaj bazel shutdown. Albo pobierz archiwa gdzie indziej i użyj --distdir.</translation>
    </message>
    <message>
        <source>Bazel cannot reach golang.org, from which gRPC&apos;s build rules fetch Go. Its list of versions has no checksum, so --distdir cannot supply it.</source>
        <translation>Bazel nie może połączyć się z golang.org, skąd reguły budowania gRPC pobierają Go. Tamtejsza lista wersji nie ma sumy kontrolnej, więc nie da się jej dostarczyć przez --distdir.</translation>
    </message>
    <message>
        <source>Set a proxy that reaches it (HTTPS_PROXY) and run bazel shutdown. Without a network, install Go and have go_register_toolchains use the version “host”, or copy Bazel&apos;s external folder from a machine that has fetched everything.</source>
        <translation>Ustaw proxy, które ma tam dostęp (HTTPS_PROXY), i wykonaj bazel shutdown. Bez sieci zainstaluj Go i ustaw w go_register_toolchains wersję „host” albo skopiuj folder external Bazela z komputera, który pobrał już wszystko.</translation>
    </message>
    <message>
        <source>Run the same command again: finished downloads are kept. If it keeps failing, check DNS, set HTTP_PROXY and HTTPS_PROXY and run bazel shutdown. Without a connection, fetch the dependency elsewhere and point the workspace file at your copy, or supply it through --distdir.</source>
        <translation>Uruchom to samo polecenie ponownie: pobrane już pliki są zachowywane. Jeśli błąd się powtarza, sprawdź DNS, ustaw HTTP_PROXY i HTTPS_PROXY i wykonaj bazel shutdown. Bez połączenia pobierz zależność gdzie indziej i wskaż swoją kopię w pliku workspace albo dostarcz ją przez --distdir.</translation>
    </message>
    <message>
        <source>Update to the head of the release&apos;s branch or a newer release, or put another address of that archive in the workspace file (tensorflow/workspace*.bzl); a copy can also go in --distdir. If the address opens from another network, a proxy or firewall blocks it.</source>
        <translation>Zaktualizuj źródła do najnowszego commita gałęzi wydania lub do nowszego wydania albo wpisz inny adres tego archiwum w pliku workspace (tensorflow/workspace*.bzl); kopię można też umieścić w --distdir. Jeśli adres otwiera się z innej sieci, blokuje go proxy lub zapora.</translation>
    </message>
    <message>
        <source>A git repository could not be cloned: the connection is unsteady or blocked, or the git client built into an old Bazel fails with this server or proxy.</source>
        <translation>Nie udało się sklonować repozytorium git: połączenie jest niestabilne lub blokowane albo klient git wbudowany w starego Bazela nie radzi sobie z tym serwerem lub proxy.</translation>
    </message>
    <message>
        <source>Run the same command again, and check the proxy (HTTPS_PROXY). If git clone works by hand, point the workspace file at that clone (local_repository), or use a newer TensorFlow and Bazel, which download archives.</source>
        <translation>Uruchom to samo polecenie ponownie i sprawdź proxy (HTTPS_PROXY). Jeśli ręczne git clone działa, wskaż ten klon w pliku workspace (local_repository) albo użyj nowszego TensorFlow i Bazela, które pobierają archiwa.</translation>
    </message>
    <message>
        <source>A dependency could not be downloaded: the connection is slow or blocked, or its server is down or refuses Bazel.</source>
        <translation>Nie udało się pobrać zależności: połączenie jest wolne lub blokowane albo jej serwer nie działa lub odrzuca Bazela.</translation>
    </message>
    <message>
        <source>Run the same command again: finished downloads are kept. If it keeps failing, check the proxy (HTTPS_PROXY), or download the archive by hand and supply it through --distdir or another URL in the workspace file.</source>
        <translation>Uruchom to samo polecenie ponownie: pobrane już pliki są zachowywane. Jeśli błąd się powtarza, sprawdź proxy (HTTPS_PROXY) albo pobierz archiwum ręcznie i dostarcz je przez --distdir lub inny URL w pliku workspace.</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, in an unchanged checkout with Unix line endings. Check that GNU patch is installed and can write to Bazel&apos;s folder.</source>
        <translation>Użyj tagu wydania lub późniejszego commita, w niezmienionej kopii roboczej z uniksowymi znakami końca wiersza. Sprawdź, czy GNU patch jest zainstalowany i może zapisywać w folderze Bazela.</translation>
    </message>
    <message>
        <source>A patch does not fit the files that it is meant for: this revision updated a dependency without its patch, or the patch or its line endings were changed.</source>
        <translation>Łatka nie pasuje do plików, dla których jest przeznaczona: w tej rewizji zaktualizowano zależność, ale nie jej łatkę, albo zmieniono łatkę lub jej znaki końca wiersza.</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, in an unchanged checkout with Unix line endings. Or update the patch, or remove it if the dependency already has the change.</source>
        <translation>Użyj tagu wydania lub późniejszego commita, w niezmienionej kopii roboczej z uniksowymi znakami końca wiersza. Możesz też zaktualizować łatkę albo ją usunąć, jeśli zależność zawiera już tę zmianę.</translation>
    </message>
    <message>
        <source>git, which the build runs to record the version, cannot read one of its configuration files.</source>
        <translation>git, uruchamiany podczas budowania w celu zapisania wersji, nie może odczytać jednego ze swoich plików konfiguracyjnych.</translation>
    </message>
    <message>
        <source>Correct or remove the setting that this line names, until git status works in the source folder.</source>
        <translation>Popraw lub usuń ustawienie wskazane w tym wierszu, tak by git status działał w folderze źródeł.</translation>
    </message>
    <message>
        <source>Use the repository&apos;s https address, and remove any insteadOf rule in ~/.gitconfig that turns it into an SSH one. Otherwise check that it still exists, or set up your SSH key.</source>
        <translation>Użyj adresu https repozytorium i usuń z ~/.gitconfig ewentualną regułę insteadOf, która zamienia go na adres SSH. W przeciwnym razie sprawdź, czy repozytorium nadal istnieje, albo skonfiguruj swój klucz SSH.</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to Clang as the CUDA compiler. To keep Clang, leave --config=cuda out of the command.</source>
        <translation>Uruchom ./configure ponownie i odpowiedz „nie” na pytanie o Clanga jako kompilator CUDA. Aby pozostać przy Clangu, usuń --config=cuda z polecenia.</translation>
    </message>
    <message>
        <source>Bazel 0.27 and later reject a rule written for older ones. It belongs to an older release, or is the rule that TensorFlow uses for the system&apos;s protobuf (TF_SYSTEM_LIBS).</source>
        <translation>Bazel 0.27 i nowsze odrzucają regułę napisaną dla starszych wersji. Pochodzi ona ze starszego wydania albo jest to reguła, której TensorFlow używa dla systemowego protobuf (TF_SYSTEM_LIBS).</translation>
    </message>
    <message>
        <source>Bazel rejects the source&apos;s build files. Most often this Bazel is newer or older than the one they were written for; otherwise they were edited, or this revision has a mistake.</source>
        <translation>Bazel odrzuca pliki budowania w źródłach. Najczęściej ten Bazel jest nowszy lub starszy od tego, dla którego je napisano; jeśli nie, zostały zmienione albo ta rewizja zawiera błąd.</translation>
    </message>
    <message>
        <source>This Bazel no longer takes its memory limit in that form.</source>
        <translation>Ten Bazel nie przyjmuje już limitu pamięci w tej postaci.</translation>
    </message>
    <message>
        <source>Write --local_ram_resources=2048 and --local_cpu_resources=1 in its place, with your own numbers. From Bazel 7.1, write --local_resources=memory=2048 and --local_resources=cpu=1.</source>
        <translation>Zamiast tego wpisz --local_ram_resources=2048 i --local_cpu_resources=1, z własnymi liczbami. Od Bazela 7.1 wpisz --local_resources=memory=2048 i --local_resources=cpu=1.</translation>
    </message>
    <message>
        <source>{option} is a startup option, which Bazel takes only before the command.</source>
        <translation>{option} to opcja startowa, którą Bazel przyjmuje tylko przed poleceniem.</translation>
    </message>
    <message>
        <source>Write it before the word build, as in bazel --output_user_root=FOLDER build. In .bazelrc, its line starts with startup.</source>
        <translation>Wpisz ją przed słowem build, jak w bazel --output_user_root=FOLDER build. W .bazelrc jej wiersz zaczyna się od startup.</translation>
    </message>
    <message>
        <source>{option} is an option of the build command, and was written before it.</source>
        <translation>{option} to opcja polecenia build, a została wpisana przed nim.</translation>
    </message>
    <message>
        <source>Write it after the word build: bazel build OPTIONS //package:target.</source>
        <translation>Wpisz ją po słowie build: bazel build OPTIONS //package:target.</translation>
    </message>
    <message>
        <source>{flag} is a flag for the compiler, but was given to Bazel itself.</source>
        <translation>{flag} to flaga kompilatora, a została przekazana samemu Bazelowi.</translation>
    </message>
    <message>
        <source>Write it as --copt={flag}, with one --copt for each flag and no space after the equals sign.</source>
        <translation>Zapisz ją jako --copt={flag}, z osobnym --copt dla każdej flagi i bez spacji po znaku równości.</translation>
    </message>
    <message>
        <source>Run ./configure in TensorFlow&apos;s top folder and build from there, or write -c opt in its place. If you did configure, add the line import %workspace%/.tf_configure.bazelrc to .bazelrc.</source>
        <translation>Uruchom ./configure w głównym folderze TensorFlow i buduj stamtąd albo zamiast tej opcji wpisz -c opt. Jeśli konfiguracja była już wykonana, dodaj do .bazelrc wiersz import %workspace%/.tf_configure.bazelrc.</translation>
    </message>
    <message>
        <source>Bazel did not read the file that defines --config={name}. Up to TensorFlow 1.12 that is tools/bazel.rc, which Bazel 0.19 and later skip.</source>
        <translation>Bazel nie odczytał pliku, który definiuje --config={name}. Do TensorFlow 1.12 włącznie jest to tools/bazel.rc, pomijany przez Bazela 0.19 i nowsze.</translation>
    </message>
    <message>
        <source>Put the line import %workspace%/tools/bazel.rc at the top of .bazelrc, or use Bazel 0.18 or older. With a later release, build from the folder that holds TensorFlow&apos;s own .bazelrc.</source>
        <translation>Wstaw wiersz import %workspace%/tools/bazel.rc na początku .bazelrc albo użyj Bazela 0.18 lub starszego. W nowszym wydaniu buduj z folderu, w którym jest własny plik .bazelrc TensorFlow.</translation>
    </message>
    <message>
        <source>configure offered to download Clang, but this release no longer has that feature.</source>
        <translation>Skrypt configure zaproponował pobranie Clanga, ale to wydanie nie ma już tej funkcji.</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to downloading a fresh release of Clang (TF_DOWNLOAD_CLANG=0). Use an installed compiler.</source>
        <translation>Uruchom ./configure ponownie i odpowiedz „nie” na pytanie o pobranie świeżego wydania Clanga (TF_DOWNLOAD_CLANG=0). Użyj zainstalowanego kompilatora.</translation>
    </message>
    <message>
        <source>Do not download Clang</source>
        <translation>Nie pobieraj Clanga</translation>
    </message>
    <message>
        <source>Drop or correct the option: this release&apos;s .bazelrc lists the names that it has. Run ./configure first, and build from TensorFlow&apos;s top folder.</source>
        <translation>Usuń lub popraw tę opcję: dostępne nazwy wymienia plik .bazelrc tego wydania. Najpierw uruchom ./configure i buduj z głównego folderu TensorFlow.</translation>
    </message>
    <message>
        <source>Change to the folder that holds TensorFlow&apos;s WORKSPACE file and run the command there. An installed pip package has none: clone the source, and do not make an empty WORKSPACE.</source>
        <translation>Przejdź do folderu z plikiem WORKSPACE TensorFlow i tam uruchom polecenie. Zainstalowany pakiet pip go nie ma: sklonuj źródła i nie twórz pustego pliku WORKSPACE.</translation>
    </message>
    <message>
        <source>The target that builds the wheel has another name in this release.</source>
        <translation>Cel budujący pakiet wheel ma w tym wydaniu inną nazwę.</translation>
    </message>
    <message>
        <source>Build //tensorflow/tools/pip_package:wheel from 2.17, and //tensorflow/tools/pip_package:build_pip_package before.</source>
        <translation>Od 2.17 buduj //tensorflow/tools/pip_package:wheel, a we wcześniejszych wydaniach //tensorflow/tools/pip_package:build_pip_package.</translation>
    </message>
    <message>
        <source>There is no package {package} where Bazel was started. Usually that is not the top of TensorFlow&apos;s source, but a subfolder, another project (such as tensorflow/models) or the installed pip package; otherwise the name is mistyped or has moved.</source>
        <translation>Tam, gdzie uruchomiono Bazela, nie ma pakietu {package}. Zwykle nie jest to główny folder źródeł TensorFlow, lecz podfolder, inny projekt (np. tensorflow/models) lub zainstalowany pakiet pip; w innych przypadkach nazwa zawiera literówkę albo pakiet przeniesiono.</translation>
    </message>
    <message>
        <source>Clone tensorflow/tensorflow, run ./configure in its top folder and build there, with a target that starts with //tensorflow/. If you are there, check the name: tensorflow/ is not doubled, contrib/lite became lite in 1.13, and 2.0 has no contrib.</source>
        <translation>Sklonuj tensorflow/tensorflow, uruchom ./configure w głównym folderze i tam buduj, podając cel zaczynający się od //tensorflow/. Jeśli już tam jesteś, sprawdź nazwę: tensorflow/ nie występuje dwukrotnie, contrib/lite zmieniło się w 1.13 na lite, a 2.0 nie ma contrib.</translation>
    </message>
    <message>
        <source>This source has no target {target}. The name is mistyped, belongs to another release or folder, or is that of a macro, which makes targets with other names.</source>
        <translation>W tych źródłach nie ma celu {target}. Nazwa zawiera literówkę, pochodzi z innego wydania lub folderu albo jest nazwą makra, które tworzy cele o innych nazwach.</translation>
    </message>
    <message>
        <source>Take the name that Bazel suggests, or list the real ones with bazel query {package}:all. TensorFlow&apos;s libraries are in //tensorflow, as in //tensorflow:libtensorflow_cc.so. A target that you added is named after the folder of its BUILD file.</source>
        <translation>Użyj nazwy proponowanej przez Bazela albo wypisz istniejące poleceniem bazel query {package}:all. Biblioteki TensorFlow są w //tensorflow, np. //tensorflow:libtensorflow_cc.so. Cel dodany przez Ciebie bierze nazwę od folderu swojego pliku BUILD.</translation>
    </message>
    <message>
        <source>This early Bazel (0.1) does not find its own tools: their folder, base_workspace, is not on its package path.</source>
        <translation>Ten wczesny Bazel (0.1) nie znajduje własnych narzędzi: ich folderu, base_workspace, nie ma na jego ścieżce pakietów.</translation>
    </message>
    <message>
        <source>Install Bazel again with its installer, which writes the --package_path lines to ~/.bazelrc, and build as the same user. Or add --package_path=%workspace%:FOLDER, with the path of base_workspace as FOLDER.</source>
        <translation>Zainstaluj Bazela ponownie jego instalatorem, który zapisuje wiersze --package_path w ~/.bazelrc, i buduj jako ten sam użytkownik. Albo dodaj --package_path=%workspace%:FOLDER, podając jako FOLDER ścieżkę do base_workspace.</translation>
    </message>
    <message>
        <source>A Java tool of the build (usually from rules_closure, for TensorBoard) is started with -client, which this processor&apos;s Java does not know.</source>
        <translation>Używane przy budowaniu narzędzie w Javie (zwykle z rules_closure, dla TensorBoard) jest uruchamiane z opcją -client, której Java dla tego procesora nie zna.</translation>
    </message>
    <message>
        <source>Remove -client from rules_closure&apos;s BUILD files, or add the line -client IGNORE to the JDK&apos;s jvm.cfg (keep a copy of it). TensorFlow 1.3 and later do not build TensorBoard.</source>
        <translation>Usuń -client z plików BUILD w rules_closure albo dodaj wiersz -client IGNORE do pliku jvm.cfg w JDK (zachowaj jego kopię). TensorFlow 1.3 i nowsze nie budują TensorBoard.</translation>
    </message>
    <message>
        <source>Give that id an entry in /etc/passwd (useradd, or mount the host&apos;s file into the container). Or set USER and HOME, and pass them on with --action_env=USER --action_env=HOME.</source>
        <translation>Dodaj wpis dla tego identyfikatora w /etc/passwd (useradd albo zamontuj w kontenerze plik hosta). Możesz też ustawić USER i HOME i przekazać je przez --action_env=USER --action_env=HOME.</translation>
    </message>
    <message>
        <source>Add srcs_version = &quot;PY2AND3&quot; to that target in the BUILD file that the error names, or update to a later revision and its Bazel version.</source>
        <translation>Dodaj srcs_version = &quot;PY2AND3&quot; do tego celu w pliku BUILD wskazanym w błędzie albo przejdź na późniejszą rewizję i właściwą jej wersję Bazela.</translation>
    </message>
    <message>
        <source>In third_party/nccl/build_defs.bzl.tpl, change output.append(outputs) to outputs.append(output). Or use CUDA 11.2, or a later TensorFlow; with one GPU, --config=nonccl also avoids it.</source>
        <translation>W third_party/nccl/build_defs.bzl.tpl zmień output.append(outputs) na outputs.append(output). Albo użyj CUDA 11.2 lub nowszego wydania TensorFlow; przy jednym GPU problem omija też --config=nonccl.</translation>
    </message>
    <message>
        <source>This release&apos;s build rules have a mistake that shows only when Clang compiles the CUDA code.</source>
        <translation>Reguły budowania tego wydania zawierają błąd, który ujawnia się tylko wtedy, gdy kod CUDA kompiluje Clang.</translation>
    </message>
    <message>
        <source>Run ./configure again and answer no to Clang as the CUDA compiler, or use a later release.</source>
        <translation>Uruchom ./configure ponownie i odpowiedz „nie” na pytanie o Clanga jako kompilator CUDA albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Compile CUDA with nvcc</source>
        <translation>Kompiluj CUDA przez nvcc</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or add a load() line for {name} at the top of that file.</source>
        <translation>Zaktualizuj źródła do najnowszego commita gałęzi lub tagu wydania albo dodaj na początku tego pliku wiersz load() dla {name}.</translation>
    </message>
    <message>
        <source>A cross-compiler&apos;s toolchain is described in the old CROSSTOOL form, which this Bazel no longer reads.</source>
        <translation>Zestaw narzędzi kompilatora skrośnego jest opisany w starym formacie CROSSTOOL, którego ten Bazel już nie czyta.</translation>
    </message>
    <message>
        <source>Give its cc_toolchain rule a toolchain_config written in Starlark, or cross-compile with a toolchain that the release has, such as --config=elinux_aarch64.</source>
        <translation>Dodaj do jego reguły cc_toolchain atrybut toolchain_config napisany w Starlarku albo kompiluj skrośnie zestawem narzędzi zawartym w wydaniu, np. --config=elinux_aarch64.</translation>
    </message>
    <message>
        <source>Set GCC_HOST_COMPILER_PREFIX to the folder that holds ld, and undo any patch that empties linker_bin_path in third_party/gpus/cuda_configure.bzl. Then configure again.</source>
        <translation>Ustaw GCC_HOST_COMPILER_PREFIX na folder zawierający ld i wycofaj ewentualną łatkę, która czyści linker_bin_path w third_party/gpus/cuda_configure.bzl. Potem skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>Leave that target out (as in bazel build -- //tensorflow/... -//PACKAGE/...), or turn off the feature that needs it, and check --cpu and --config. Otherwise add a //conditions:default branch to that select(), or use a later revision.</source>
        <translation>Pomiń ten cel (jak w bazel build -- //tensorflow/... -//PACKAGE/...) albo wyłącz funkcję, która go wymaga, i sprawdź --cpu oraz --config. W przeciwnym razie dodaj do tego select() gałąź //conditions:default albo użyj późniejszej rewizji.</translation>
    </message>
    <message>
        <source>A target lists one dependency twice: two features that both add it are on, such as CUDA and ROCm, or this revision has a mistake, or was written for another Bazel.</source>
        <translation>Cel wymienia jedną zależność dwukrotnie: włączone są dwie funkcje, z których każda ją dodaje, np. CUDA i ROCm, albo ta rewizja zawiera błąd lub powstała dla innego Bazela.</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or remove that line from tensorflow/tools/pip_package/BUILD. Run bazel clean --expunge, in case the download was incomplete.</source>
        <translation>Zaktualizuj źródła do najnowszego commita gałęzi lub tagu wydania albo usuń ten wiersz z tensorflow/tools/pip_package/BUILD. Wykonaj bazel clean --expunge na wypadek, gdyby pobieranie było niepełne.</translation>
    </message>
    <message>
        <source>A build file is not valid: an edit or a merge broke it, or a web page was saved in its place.</source>
        <translation>Plik budowania jest nieprawidłowy: zepsuła go edycja lub scalanie albo w jego miejsce zapisano stronę WWW.</translation>
    </message>
    <message>
        <source>Correct the line that the error names, or restore the file with git checkout -- FILE, which discards your edits to it.</source>
        <translation>Popraw wiersz wskazany w błędzie albo przywróć plik poleceniem git checkout -- FILE, które odrzuca Twoje zmiany w tym pliku.</translation>
    </message>
    <message>
        <source>A folder that the workspace takes code from is missing, empty or out of date: a git submodule was not fetched or updated, or its path is wrong.</source>
        <translation>Folder, z którego workspace bierze kod, nie istnieje, jest pusty lub nieaktualny: nie pobrano lub nie zaktualizowano podmodułu git albo ścieżka jest błędna.</translation>
    </message>
    <message>
        <source>A system library (TF_SYSTEM_LIBS) needs the folder {name}, which TensorFlow&apos;s own bazelrc defines. Bazel did not read that file: another project embeds TensorFlow, or this Bazel is too new for the release.</source>
        <translation>Biblioteka systemowa (TF_SYSTEM_LIBS) wymaga folderu {name}, zdefiniowanego we własnym pliku bazelrc TensorFlow. Bazel nie odczytał tego pliku: TensorFlow jest osadzony w innym projekcie albo ten Bazel jest za nowy dla tego wydania.</translation>
    </message>
    <message>
        <source>Add --define={name}=FOLDER (by default /usr for PREFIX, /usr/lib for LIBDIR and /usr/include for the others), or leave TF_SYSTEM_LIBS empty.</source>
        <translation>Dodaj --define={name}=FOLDER (domyślnie /usr dla PREFIX, /usr/lib dla LIBDIR i /usr/include dla pozostałych) albo pozostaw TF_SYSTEM_LIBS puste.</translation>
    </message>
    <message>
        <source>This source is from before TensorFlow 0.11, and describes its CUDA toolchain in a form that this Bazel no longer takes.</source>
        <translation>Te źródła pochodzą sprzed TensorFlow 0.11 i opisują zestaw narzędzi CUDA w postaci, której ten Bazel już nie przyjmuje.</translation>
    </message>
    <message>
        <source>Bazel&apos;s output folder lies inside the source tree, so its link back to the source loops. This happens when HOME or TEST_TMPDIR points there.</source>
        <translation>Folder wyjściowy Bazela leży wewnątrz drzewa źródeł, więc jego dowiązanie z powrotem do źródeł tworzy pętlę. Dzieje się tak, gdy wskazuje tam HOME lub TEST_TMPDIR.</translation>
    </message>
    <message>
        <source>Put the output outside the source: bazel --output_user_root=FOLDER build, or change that variable.</source>
        <translation>Umieść folder wyjściowy poza źródłami: bazel --output_user_root=FOLDER build, albo zmień tę zmienną.</translation>
    </message>
    <message>
        <source>Move them out of the tree (git status --ignored lists them; run it in submodules too), or start from a fresh clone. Then run bazel clean --expunge.</source>
        <translation>Przenieś je poza drzewo (wypisuje je git status --ignored; uruchom to także w podmodułach) albo zacznij od świeżego klonu. Potem wykonaj bazel clean --expunge.</translation>
    </message>
    <message>
        <source>Build without the override. If you need it, override llvm-raw, not llvm-project, with the commit that third_party/llvm/workspace.bzl names.</source>
        <translation>Buduj bez tej podmiany. Jeśli jej potrzebujesz, podmień llvm-raw, a nie llvm-project, na commit podany w third_party/llvm/workspace.bzl.</translation>
    </message>
    <message>
        <source>Downloads are turned off (--nofetch or --fetch=false), and a dependency was not fetched before, or was fetched with another path, configuration or environment.</source>
        <translation>Pobieranie jest wyłączone (--nofetch lub --fetch=false), a zależności nie pobrano wcześniej albo pobrano ją przy innej ścieżce, konfiguracji lub w innym środowisku.</translation>
    </message>
    <message>
        <source>Run the same build once with a network, with the same folder, options and answers. Or put the archives in a folder, name it with --distdir, and leave out the option that turns downloads off.</source>
        <translation>Uruchom raz to samo budowanie z dostępem do sieci, z tym samym folderem, opcjami i odpowiedziami. Albo umieść archiwa w folderze, wskaż go przez --distdir i pomiń tamtą opcję.</translation>
    </message>
    <message>
        <source>Build again with --experimental_scale_timeouts=10, and keep Bazel&apos;s output on a fast local disk.</source>
        <translation>Zbuduj ponownie z --experimental_scale_timeouts=10 i trzymaj folder wyjściowy Bazela na szybkim dysku lokalnym.</translation>
    </message>
    <message>
        <source>The installed {library} is damaged: its download or copy was cut short, or a link to it became a plain file.</source>
        <translation>Zainstalowana biblioteka {library} jest uszkodzona: jej pobieranie lub kopiowanie zostało przerwane albo dowiązanie do niej stało się zwykłym plikiem.</translation>
    </message>
    <message>
        <source>Download and install that library again, copying with cp -P to keep its links. Then run bazel clean --expunge and configure again.</source>
        <translation>Pobierz i zainstaluj tę bibliotekę ponownie, kopiując przez cp -P, aby zachować jej dowiązania. Potem wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>Run ./configure again and give it the folder of a complete installation, or answer no to that feature. For MKL, let configure download it.</source>
        <translation>Uruchom ./configure ponownie i podaj folder pełnej instalacji albo odpowiedz „nie” na pytanie o tę funkcję. W przypadku MKL pozwól, by pobrał ją configure.</translation>
    </message>
    <message>
        <source>Clone the source again with Linux&apos;s git, into your Linux home folder, and configure and build there.</source>
        <translation>Sklonuj źródła ponownie linuksowym programem git do swojego folderu domowego w Linuksie i tam konfiguruj oraz buduj.</translation>
    </message>
    <message>
        <source>A build file lists a file that is not there: the checkout is incomplete or has changed since configure, this revision has a mistake, or the target is not meant to be built with these options.</source>
        <translation>Plik budowania wymienia plik, którego nie ma: kopia robocza jest niepełna lub zmieniła się od uruchomienia configure, ta rewizja zawiera błąd albo cel nie jest przeznaczony do budowania z tymi opcjami.</translation>
    </message>
    <message>
        <source>Restore the file (git status shows deleted ones), run bazel clean --expunge and configure again. If it recurs, use a release tag, and build a documented target such as the pip package, not a pattern that ends in three dots.</source>
        <translation>Przywróć plik (usunięte pokazuje git status), wykonaj bazel clean --expunge i skonfiguruj ponownie. Jeśli błąd wróci, użyj tagu wydania i buduj udokumentowany cel, np. pakiet pip, a nie wzorzec zakończony trzema kropkami.</translation>
    </message>
    <message>
        <source>Check the file that this line names, then run bazel clean --expunge and configure again. If it recurs, leave out --spawn_strategy=sandboxed, or use a fresh checkout of a release tag.</source>
        <translation>Sprawdź plik wskazany w tym wierszu, a potem wykonaj bazel clean --expunge i skonfiguruj ponownie. Jeśli błąd wróci, pomiń --spawn_strategy=sandboxed albo użyj świeżej kopii roboczej tagu wydania.</translation>
    </message>
    <message>
        <source>The record of the current git branch is missing or out of date: the branch changed since configure, or git has packed its references.</source>
        <translation>Brakuje zapisu o bieżącej gałęzi git albo jest on nieaktualny: gałąź zmieniła się od uruchomienia configure albo git spakował swoje referencje.</translation>
    </message>
    <message>
        <source>A link to Python&apos;s folders in util/python is missing or leads nowhere: configure has not run, or was given a folder that does not exist.</source>
        <translation>W util/python brakuje dowiązania do folderów Pythona albo prowadzi ono donikąd: nie uruchomiono configure albo podano mu nieistniejący folder.</translation>
    </message>
    <message>
        <source>Run ./configure with a Python that has its headers and NumPy, and a library path that exists. Check with ls -lL util/python that each link leads somewhere.</source>
        <translation>Uruchom ./configure z Pythonem, który ma nagłówki i NumPy, oraz z istniejącą ścieżką bibliotek. Sprawdź poleceniem ls -lL util/python, czy każde dowiązanie dokądś prowadzi.</translation>
    </message>
    <message>
        <source>The source has not been configured for this kind of build, or Bazel no longer has configure&apos;s answers.</source>
        <translation>Źródeł nie skonfigurowano do tego rodzaju budowania albo Bazel nie ma już odpowiedzi z configure.</translation>
    </message>
    <message>
        <source>Run ./configure in TensorFlow&apos;s folder, with CUDA turned on if you build with --config=cuda. If you did, or another project embeds TensorFlow, export the answers (such as TF_NEED_CUDA=1), run bazel clean --expunge, and configure and build in that same shell.</source>
        <translation>Uruchom ./configure w folderze TensorFlow, z włączoną obsługą CUDA, jeśli budujesz z --config=cuda. Jeśli to już zrobione albo TensorFlow jest osadzony w innym projekcie, wyeksportuj odpowiedzi (np. TF_NEED_CUDA=1), wykonaj bazel clean --expunge, a potem skonfiguruj i zbuduj w tej samej powłoce.</translation>
    </message>
    <message>
        <source>Bazel does not start. Most often the exact version that the source&apos;s .bazelversion names is not installed; otherwise its Java or its output folder is unusable.</source>
        <translation>Bazel się nie uruchamia. Najczęściej nie jest zainstalowana dokładnie ta wersja, którą podaje .bazelversion w źródłach; w innych przypadkach jego Java lub folder wyjściowy nie nadaje się do użytku.</translation>
    </message>
    <message>
        <source>Install that version, or Bazelisk, which fetches it. If you have it, run bazel version in the source folder to see the reason, and keep Bazel&apos;s output on a local disk.</source>
        <translation>Zainstaluj tę wersję albo program Bazelisk, który ją pobierze. Jeśli ją masz, wykonaj bazel version w folderze źródeł, aby poznać przyczynę, i trzymaj folder wyjściowy Bazela na dysku lokalnym.</translation>
    </message>
    <message>
        <source>Bazel itself crashed, which can hide an ordinary error.</source>
        <translation>Sam Bazel uległ awarii, co może przesłaniać zwykły błąd.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, and configure again with the compiler&apos;s real path (readlink -f) in CC and GCC_HOST_COMPILER_PATH, or with another compiler. If it recurs, add the listed folders as cxx_builtin_include_directory entries of the toolchain; for CUDA it is in third_party/gpus/crosstool.</source>
        <translation>Wykonaj bazel clean --expunge i skonfiguruj ponownie z rzeczywistą ścieżką kompilatora (readlink -f) w CC i GCC_HOST_COMPILER_PATH albo z innym kompilatorem. Jeśli błąd wróci, dodaj wymienione foldery jako wpisy cxx_builtin_include_directory zestawu narzędzi; dla CUDA jest on w third_party/gpus/crosstool.</translation>
    </message>
    <message>
        <source>A compiler flag names the include folder {folder}, and Bazel refuses folders outside its workspace and toolchain.</source>
        <translation>Flaga kompilatora wskazuje folder nagłówków {folder}, a Bazel odrzuca foldery spoza swojego workspace i zestawu narzędzi.</translation>
    </message>
    <message>
        <source>Take that -I or -isystem flag out of --copt, configure&apos;s optimisation flags or the BUILD file. If the folder is needed, add it to the toolchain&apos;s cxx_builtin_include_directory list, or wrap it in a new_local_repository.</source>
        <translation>Usuń tę flagę -I lub -isystem z --copt, z flag optymalizacji w configure lub z pliku BUILD. Jeśli folder jest potrzebny, dodaj go do listy cxx_builtin_include_directory zestawu narzędzi albo opakuj w new_local_repository.</translation>
    </message>
    <message>
        <source>With a sanitizer on, Clang reads its own list of exceptions, from a folder that Bazel&apos;s toolchain does not list.</source>
        <translation>Przy włączonym sanitizerze Clang czyta własną listę wyjątków z folderu, którego nie wymienia zestaw narzędzi Bazela.</translation>
    </message>
    <message>
        <source>Add --copt=-fno-sanitize-{list}.</source>
        <translation>Dodaj --copt=-fno-sanitize-{list}.</translation>
    </message>
    <message>
        <source>Leave that list out</source>
        <translation>Pomiń tę listę</translation>
    </message>
    <message>
        <source>Python&apos;s include folder holds a second set of NumPy&apos;s headers, which the compiler finds before those that Bazel declared.</source>
        <translation>Folder nagłówków Pythona zawiera drugi zestaw nagłówków NumPy, który kompilator znajduje przed tymi zadeklarowanymi przez Bazela.</translation>
    </message>
    <message>
        <source>Use a Python with no numpy in its include folder, such as conda&apos;s. Or remove that link (such as /usr/include/python3.8/numpy) if you made it; if the package python3-numpy did, uninstall the package, unless other programs need it, and install NumPy with pip. Then run bazel clean --expunge and configure again.</source>
        <translation>Użyj Pythona bez numpy w folderze nagłówków, np. z Condy. Albo usuń to dowiązanie (np. /usr/include/python3.8/numpy), jeśli zostało utworzone przez Ciebie; jeśli utworzył je pakiet python3-numpy, odinstaluj ten pakiet, o ile nie potrzebują go inne programy, i zainstaluj NumPy przez pip. Potem wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>The compiler read Python&apos;s or NumPy&apos;s headers from their installed folder, not from the copy that Bazel declared.</source>
        <translation>Kompilator odczytał nagłówki Pythona lub NumPy z folderu ich instalacji, a nie z kopii zadeklarowanej przez Bazela.</translation>
    </message>
    <message>
        <source>Set ROCM_PATH to the real folder, such as /opt/rocm-5.6.0, run bazel clean --expunge and configure again. If it recurs, add the listed include folders in third_party/gpus/rocm_configure.bzl, or use the ROCm that the release was made for.</source>
        <translation>Ustaw ROCM_PATH na rzeczywisty folder, np. /opt/rocm-5.6.0, wykonaj bazel clean --expunge i skonfiguruj ponownie. Jeśli błąd wróci, dodaj wymienione foldery nagłówków w third_party/gpus/rocm_configure.bzl albo użyj ROCm, dla którego powstało wydanie.</translation>
    </message>
    <message>
        <source>Unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH, or build in a container that lacks that library, and run bazel clean --expunge. If you chose it with TF_SYSTEM_LIBS, set PREFIX to where it is installed.</source>
        <translation>Usuń zmienne CPATH, C_INCLUDE_PATH i CPLUS_INCLUDE_PATH albo buduj w kontenerze bez tej biblioteki, i wykonaj bazel clean --expunge. Jeśli została wybrana przez TF_SYSTEM_LIBS, ustaw PREFIX na miejsce jej instalacji.</translation>
    </message>
    <message>
        <source>GCC replaced the path of a bundled header with its shorter real path, which Bazel does not recognise. This happens when Bazel&apos;s output folder has a short path.</source>
        <translation>GCC zastąpił ścieżkę dołączonego nagłówka jego krótszą ścieżką rzeczywistą, której Bazel nie rozpoznaje. Dzieje się tak, gdy folder wyjściowy Bazela ma krótką ścieżkę.</translation>
    </message>
    <message>
        <source>A dependency&apos;s config.guess script is older than this processor family, and does not recognise it.</source>
        <translation>Skrypt config.guess jednej z zależności jest starszy niż ta rodzina procesorów i jej nie rozpoznaje.</translation>
    </message>
    <message>
        <source>Replace config.guess and config.sub in that dependency with current copies (/usr/share/misc, or automake&apos;s folder), or use a later release.</source>
        <translation>Zastąp config.guess i config.sub w tej zależności aktualnymi kopiami (z /usr/share/misc lub folderu automake) albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>A helper program of XLA&apos;s ahead-of-time tests has no entry for this processor.</source>
        <translation>Program pomocniczy testów kompilacji z wyprzedzeniem (AOT) w XLA nie ma wpisu dla tego procesora.</translation>
    </message>
    <message>
        <source>Leave that test out, as the wheel does not need it. Or add the processor to the file that this line names, or use a later revision.</source>
        <translation>Pomiń ten test, bo pakiet wheel go nie potrzebuje. Możesz też dodać procesor do pliku wskazanego w tym wierszu albo użyć późniejszej rewizji.</translation>
    </message>
    <message>
        <source>To cross-compile, use a configuration that brings a toolchain, such as --config=elinux_aarch64; otherwise leave --cpu out. If this machine is {cpu}, install a Bazel and JDK built for it and run bazel clean --expunge, or correct the name in the BUILD file that this line names.</source>
        <translation>Do kompilacji skrośnej użyj konfiguracji z własnym zestawem narzędzi, np. --config=elinux_aarch64; w przeciwnym razie pomiń --cpu. Jeśli ten komputer to {cpu}, zainstaluj zbudowane dla niego wersje Bazela i JDK i wykonaj bazel clean --expunge albo popraw nazwę w pliku BUILD wskazanym w tym wierszu.</translation>
    </message>
    <message>
        <source>The Android SDK or NDK is missing, was not given to configure, or is of a version that this release cannot use.</source>
        <translation>Brakuje Android SDK lub NDK, nie podano go w configure albo jest w wersji, której to wydanie nie obsługuje.</translation>
    </message>
    <message>
        <source>Install the SDK and NDK versions that the release documents. Run ./configure, answer yes to setting up the workspace for Android, and give their paths.</source>
        <translation>Zainstaluj wersje SDK i NDK podane w dokumentacji wydania. Uruchom ./configure, odpowiedz „tak” na pytanie o skonfigurowanie workspace dla Androida i podaj ich ścieżki.</translation>
    </message>
    <message>
        <source>Remove what causes the warning, or hide it with --repo_env=PYTHONWARNINGS=ignore. If it is about distutils, use Python 3.9 or older, or a newer TensorFlow.</source>
        <translation>Usuń przyczynę ostrzeżenia albo ukryj je przez --repo_env=PYTHONWARNINGS=ignore. Jeśli dotyczy distutils, użyj Pythona 3.9 lub starszego albo nowszego TensorFlow.</translation>
    </message>
    <message>
        <source>The Python given to configure is not there: the path is mistyped, starts with two slashes, names a folder, or belongs to an environment that is gone.</source>
        <translation>Python podany w configure nie istnieje: ścieżka zawiera literówkę, zaczyna się od dwóch ukośników, wskazuje folder albo należy do środowiska, którego już nie ma.</translation>
    </message>
    <message>
        <source>Write the full path of a Python that works without any variables, such as /usr/bin/python3, into the first line of crosstool_wrapper_driver_is_not_gcc.tpl (in third_party/gpus/crosstool/clang/bin). Take pyenv&apos;s shims off PATH, and configure again.</source>
        <translation>Wpisz pełną ścieżkę Pythona działającego bez żadnych zmiennych, np. /usr/bin/python3, w pierwszym wierszu pliku crosstool_wrapper_driver_is_not_gcc.tpl (w third_party/gpus/crosstool/clang/bin). Usuń shimy pyenv z PATH i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>A build script runs a python command that is not on its PATH. Many systems have only python3, and some steps run with no PATH at all.</source>
        <translation>Skrypt budowania uruchamia polecenie python, którego nie ma w jego PATH. Wiele systemów ma tylko python3, a niektóre kroki działają w ogóle bez PATH.</translation>
    </message>
    <message>
        <source>Install the command that this line names (for python, the package python-is-python3), or use a virtual environment, which has python. If the command exists, add --action_env=PATH, or write its full path into the script&apos;s first line. Check PYTHON_BIN_PATH too.</source>
        <translation>Zainstaluj polecenie wskazane w tym wierszu (dla python jest to pakiet python-is-python3) albo użyj środowiska wirtualnego, które ma polecenie python. Jeśli polecenie istnieje, dodaj --action_env=PATH albo wpisz jego pełną ścieżkę w pierwszym wierszu skryptu. Sprawdź też PYTHON_BIN_PATH.</translation>
    </message>
    <message>
        <source>The ARM build took the headers of Python {version}, whose armhf part is not installed. Usually that is not the Python that the build image was made for.</source>
        <translation>Przy budowaniu dla ARM użyto nagłówków Pythona {version}, którego część armhf nie jest zainstalowana. Zwykle nie jest to Python, dla którego powstał obraz do budowania.</translation>
    </message>
    <message>
        <source>Tell the build which Python the image has. For PI-PYTHON37, set CI_DOCKER_EXTRA_PARAMS=&apos;-e CI_BUILD_PYTHON=python3.7 -e CROSSTOOL_PYTHON_INCLUDE_PATH=/usr/include/python3.7&apos;, written after any sudo. If you do want {version}, install libpython{version}-dev:armhf where the build runs.</source>
        <translation>Wskaż przy budowaniu, którego Pythona zawiera obraz. Dla PI-PYTHON37 ustaw CI_DOCKER_EXTRA_PARAMS=&apos;-e CI_BUILD_PYTHON=python3.7 -e CROSSTOOL_PYTHON_INCLUDE_PATH=/usr/include/python3.7&apos;, wpisując to po ewentualnym sudo. Jeśli rzeczywiście chcesz wersji {version}, zainstaluj libpython{version}-dev:armhf tam, gdzie odbywa się budowanie.</translation>
    </message>
    <message>
        <source>The compiler cannot find Python&apos;s pyconfig.h for the target processor. Debian and Ubuntu keep one for each architecture, in a folder that a cross compiler or a compiler outside /usr does not search.</source>
        <translation>Kompilator nie znajduje pliku pyconfig.h Pythona dla procesora docelowego. Debian i Ubuntu mają osobny dla każdej architektury, w folderze, którego nie przeszukuje kompilator skrośny ani kompilator spoza /usr.</translation>
    </message>
    <message>
        <source>When cross-compiling, install the target&apos;s package for this Python version (dpkg --add-architecture arm64, then libpython3-dev:arm64), and check that the build uses the Python that you meant. Otherwise install python3-dev and add /usr/include to the compiler&apos;s include folders.</source>
        <translation>Przy kompilacji skrośnej zainstaluj pakiet tej wersji Pythona dla architektury docelowej (dpkg --add-architecture arm64, potem libpython3-dev:arm64) i sprawdź, czy budowanie używa zamierzonego Pythona. W przeciwnym razie zainstaluj python3-dev i dodaj /usr/include do folderów nagłówków kompilatora.</translation>
    </message>
    <message>
        <source>Install python3-dev or python3-devel for the same Python version (python-dev for Python 2). For a Python in a folder of its own, give ./configure its full path; Bazel does not pass CPLUS_INCLUDE_PATH on by default. Then run bazel clean --expunge and configure again.</source>
        <translation>Zainstaluj python3-dev lub python3-devel dla tej samej wersji Pythona (python-dev dla Pythona 2). Jeśli Python jest w osobnym folderze, podaj w ./configure jego pełną ścieżkę; Bazel domyślnie nie przekazuje CPLUS_INCLUDE_PATH. Potem wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>Python cannot load its own standard library: it was built without that module or moved, or PYTHONHOME or PYTHONPATH points at another version.</source>
        <translation>Python nie może wczytać własnej biblioteki standardowej: zbudowano go bez tego modułu lub przeniesiono albo PYTHONHOME lub PYTHONPATH wskazuje inną wersję.</translation>
    </message>
    <message>
        <source>Configure again with a complete Python; if you compiled it, install that module&apos;s library (libffi-dev for _ctypes) and compile it again. Unset PYTHONHOME and PYTHONPATH and run bazel shutdown.</source>
        <translation>Skonfiguruj ponownie z kompletnym Pythonem; jeśli kompilujesz go samodzielnie, zainstaluj bibliotekę tego modułu (libffi-dev dla _ctypes) i skompiluj Pythona jeszcze raz. Usuń zmienne PYTHONHOME i PYTHONPATH i wykonaj bazel shutdown.</translation>
    </message>
    <message>
        <source>Python 3.7 made async a keyword, and this release or a package that it bundles (astor) still uses it as a name.</source>
        <translation>W Pythonie 3.7 async stało się słowem kluczowym, a to wydanie lub dołączony do niego pakiet (astor) nadal używa go jako nazwy.</translation>
    </message>
    <message>
        <source>Configure again with Python 3.6, or build TensorFlow 1.13.1 or later.</source>
        <translation>Skonfiguruj ponownie z Pythonem 3.6 albo zbuduj TensorFlow 1.13.1 lub nowszy.</translation>
    </message>
    <message>
        <source>Configure again with a newer Python that the release supports, put it first on PATH as python, and add --action_env=PATH. If a step still runs the old one, write the new path into that script&apos;s first line.</source>
        <translation>Skonfiguruj ponownie z nowszym Pythonem obsługiwanym przez wydanie, umieść go na początku PATH jako python i dodaj --action_env=PATH. Jeśli jakiś krok nadal uruchamia starego, wpisz nową ścieżkę w pierwszym wierszu tego skryptu.</translation>
    </message>
    <message>
        <source>A script is run by a Python version that it was not written for, often by a Python 2 named python. On a development branch, the script itself may be broken.</source>
        <translation>Skrypt jest uruchamiany przez wersję Pythona, dla której go nie napisano, często przez Pythona 2 o nazwie python. W gałęzi rozwojowej wadliwy może być sam skrypt.</translation>
    </message>
    <message>
        <source>Make both PYTHON_BIN_PATH and python on PATH a version that the release supports, and configure again. If they are, use a release tag or a later commit.</source>
        <translation>Zadbaj, by zarówno PYTHON_BIN_PATH, jak i python w PATH wskazywały wersję obsługiwaną przez wydanie, i skonfiguruj ponownie. Jeśli już tak jest, użyj tagu wydania lub późniejszego commita.</translation>
    </message>
    <message>
        <source>Install numpy into that interpreter or a virtual environment, and give ./configure that Python. If you rely on PYTHONPATH, add --action_env=PYTHONPATH and, before Bazel 6, --distinct_host_configuration=false so that it reaches the build&apos;s own tools.</source>
        <translation>Zainstaluj numpy w tym interpreterze lub w środowisku wirtualnym i podaj tego Pythona w ./configure. Jeśli polegasz na PYTHONPATH, dodaj --action_env=PYTHONPATH, a w Bazelu starszym niż 6 także --distinct_host_configuration=false, aby zmienna dotarła do własnych narzędzi budowania.</translation>
    </message>
    <message>
        <source>Install numpy for the build&apos;s Python, run bazel clean --expunge and configure again with that Python. As a last resort, link the numpy folder under numpy.get_include() into Python&apos;s include folder; remove the link afterwards, as it can break other builds.</source>
        <translation>Zainstaluj numpy dla Pythona używanego do budowania, wykonaj bazel clean --expunge i skonfiguruj ponownie z tym Pythonem. W ostateczności utwórz w folderze nagłówków Pythona dowiązanie do folderu numpy z numpy.get_include(); potem je usuń, bo może psuć inne budowania.</translation>
    </message>
    <message>
        <source>The Python that the build uses cannot import NumPy: it is not installed there, or is broken.</source>
        <translation>Python używany do budowania nie może zaimportować NumPy: nie jest tam zainstalowany albo jest uszkodzony.</translation>
    </message>
    <message>
        <source>Install numpy with that interpreter (python -m pip install numpy), check that importing it prints nothing, and configure again.</source>
        <translation>Zainstaluj numpy tym interpreterem (python -m pip install numpy), sprawdź, czy jego import niczego nie wypisuje, i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>The code that adds bfloat16 to NumPy does not compile. Up to TensorFlow 2.3 that happens with NumPy 1.19 or later.</source>
        <translation>Kod dodający bfloat16 do NumPy się nie kompiluje. Do TensorFlow 2.3 włącznie dzieje się tak z NumPy 1.19 lub nowszym.</translation>
    </message>
    <message>
        <source>The NumPy that the build found is older than the code needs. Often it is the system&apos;s old copy.</source>
        <translation>NumPy znaleziony przy budowaniu jest starszy, niż wymaga kod. Często jest to stara kopia systemowa.</translation>
    </message>
    <message>
        <source>The installed keras_preprocessing or keras_applications is too old for this release.</source>
        <translation>Zainstalowany pakiet keras_preprocessing lub keras_applications jest za stary dla tego wydania.</translation>
    </message>
    <message>
        <source>Run pip install -U --no-deps keras_applications keras_preprocessing with the interpreter given to ./configure, and build again.</source>
        <translation>Wykonaj pip install -U --no-deps keras_applications keras_preprocessing w interpreterze podanym w ./configure i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>Install tf-nightly to build their master branch, or check out the branch that matches the installed TensorFlow.</source>
        <translation>Zainstaluj tf-nightly, aby zbudować ich gałąź master, albo przełącz się na gałąź odpowiadającą zainstalowanemu TensorFlow.</translation>
    </message>
    <message>
        <source>This target compiles a model ahead of time, which needs XLA, and XLA is turned off.</source>
        <translation>Ten cel kompiluje model z wyprzedzeniem (AOT), co wymaga XLA, a obsługa XLA jest wyłączona.</translation>
    </message>
    <message>
        <source>Add --define=with_xla_support=true, or leave the aot_compiled targets and their tests out.</source>
        <translation>Dodaj --define=with_xla_support=true albo pomiń cele aot_compiled i ich testy.</translation>
    </message>
    <message>
        <source>A step of the build cannot import TensorFlow&apos;s own module {module}: this revision leaves it out of the target&apos;s deps, or an installed TensorFlow or stale files hide it.</source>
        <translation>Krok budowania nie może zaimportować modułu {module} z samego TensorFlow: ta rewizja pomija go w deps celu albo przesłania go zainstalowany TensorFlow lub nieaktualne pliki.</translation>
    </message>
    <message>
        <source>Estimator or Keras cannot be imported: an installed copy is for another TensorFlow version, or a package that it loads if present, such as pandas or dask, is broken.</source>
        <translation>Nie można zaimportować pakietu Estimator lub Keras: zainstalowana kopia jest dla innej wersji TensorFlow albo uszkodzony jest pakiet, który wczytuje ona, o ile jest obecny, np. pandas lub dask.</translation>
    </message>
    <message>
        <source>Build in a new virtual environment. Or uninstall tensorflow-estimator, keras and their nightly packages, and upgrade or remove pandas and dask. Afterwards install the versions that the wheel asks for.</source>
        <translation>Buduj w nowym środowisku wirtualnym. Albo odinstaluj tensorflow-estimator, keras i ich pakiety nightly oraz zaktualizuj lub usuń pandas i dask. Potem zainstaluj wersje wymagane przez pakiet wheel.</translation>
    </message>
    <message>
        <source>Uninstall or upgrade the package that the traceback ends in, or build in a new virtual environment without it.</source>
        <translation>Odinstaluj lub zaktualizuj pakiet, na którym kończy się ślad stosu, albo buduj w nowym środowisku wirtualnym bez niego.</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit. Or add the package to the requirements_lock file of your Python version and to the target&apos;s deps.</source>
        <translation>Użyj tagu wydania lub późniejszego commita. Albo dodaj pakiet do pliku requirements_lock swojej wersji Pythona i do deps celu.</translation>
    </message>
    <message>
        <source>The installed six package is too old for this release.</source>
        <translation>Zainstalowany pakiet six jest za stary dla tego wydania.</translation>
    </message>
    <message>
        <source>Run python -m pip install -U six with the build&apos;s Python, and remove any older copy that hides it.</source>
        <translation>Wykonaj python -m pip install -U six w Pythonie używanym do budowania i usuń wszelkie starsze kopie, które przesłaniają nową.</translation>
    </message>
    <message>
        <source>The installed gast package is too new for this release.</source>
        <translation>Zainstalowany pakiet gast jest za nowy dla tego wydania.</translation>
    </message>
    <message>
        <source>Run pip uninstall enum and pip install enum34 with the build&apos;s Python, or build with Python 3.</source>
        <translation>Wykonaj pip uninstall enum i pip install enum34 w Pythonie używanym do budowania albo buduj z Pythonem 3.</translation>
    </message>
    <message>
        <source>A build script met text that it cannot decode, such as a tool&apos;s translated messages or a path with non-ASCII letters.</source>
        <translation>Skrypt budowania trafił na tekst, którego nie umie zdekodować, np. przetłumaczone komunikaty narzędzia lub ścieżkę z literami spoza ASCII.</translation>
    </message>
    <message>
        <source>See its real name with objdump -p FILE | grep SONAME, and give ./configure exactly that version (7 for libcudnn.so.7). If no name is shown, install the library afresh from NVIDIA, and check that objdump (binutils) works.</source>
        <translation>Sprawdź jej rzeczywistą nazwę poleceniem objdump -p FILE | grep SONAME i podaj w ./configure dokładnie tę wersję (7 dla libcudnn.so.7). Jeśli nazwa się nie pojawia, zainstaluj bibliotekę na nowo od firmy NVIDIA i sprawdź, czy działa objdump (binutils).</translation>
    </message>
    <message>
        <source>One of cuDNN&apos;s several headers is missing. Only cudnn.h was copied, or this cuDNN is newer than the release: cuDNN 8 split that header, and 9 renamed the parts.</source>
        <translation>Brakuje jednego z kilku nagłówków cuDNN. Skopiowano tylko cudnn.h albo ta wersja cuDNN jest nowsza niż wydanie: w cuDNN 8 ten nagłówek podzielono, a w 9 zmieniono nazwy części.</translation>
    </message>
    <message>
        <source>Bazel 0.27 and later order the linker&apos;s command differently, which leaves a symbol out of this release&apos;s TensorRT wrapper.</source>
        <translation>Bazel 0.27 i nowsze inaczej porządkują polecenie linkera, przez co w nakładce TensorRT tego wydania brakuje symbolu.</translation>
    </message>
    <message>
        <source>Add --noincompatible_do_not_split_linking_cmdline to the build, or turn TensorRT off in ./configure.</source>
        <translation>Dodaj do budowania --noincompatible_do_not_split_linking_cmdline albo wyłącz TensorRT w ./configure.</translation>
    </message>
    <message>
        <source>Copy or link NCCL-SLA.txt (or LICENSE.txt, under that name) into the NCCL folder given to ./configure, or let the build download its own NCCL.</source>
        <translation>Skopiuj lub dowiąż NCCL-SLA.txt (albo LICENSE.txt pod tamtą nazwą) do folderu NCCL podanego w ./configure albo pozwól, by budowanie pobrało własną kopię NCCL.</translation>
    </message>
    <message>
        <source>Leave the NCCL version empty in ./configure (before TensorFlow 1.13, enter 1.3), so that the build downloads it. To use an installed one, give a folder that holds include/nccl.h and lib/libnccl.so.2, making links if need be.</source>
        <translation>Pozostaw wersję NCCL w ./configure pustą (w wydaniach sprzed 1.13 podaj 1.3), aby budowanie samo ją pobrało. Aby użyć zainstalowanej, podaj folder zawierający include/nccl.h i lib/libnccl.so.2, w razie potrzeby tworząc dowiązania.</translation>
    </message>
    <message>
        <source>An add-on is compiled against an installed wheel, which does not hold CUDA&apos;s headers at the path that TensorFlow&apos;s own headers name.</source>
        <translation>Dodatek jest kompilowany z użyciem zainstalowanego pakietu wheel, który nie zawiera nagłówków CUDA pod ścieżką podaną w nagłówkach samego TensorFlow.</translation>
    </message>
    <message>
        <source>Pass -I for the toolkit&apos;s include folder, and link that folder into the wheel&apos;s include folder under the path in this line (such as third_party/gpus/cuda/include). If cuda_config.h is missing, copy it from a CUDA build of the same release.</source>
        <translation>Przekaż -I z folderem include toolkitu i dowiąż ten folder w folderze include pakietu wheel pod ścieżką z tego wiersza (np. third_party/gpus/cuda/include). Jeśli brakuje cuda_config.h, skopiuj go z tego samego wydania zbudowanego z CUDA.</translation>
    </message>
    <message>
        <source>This release looks for nvvm/libdevice/libdevice.10.bc, which only CUDA 9 and later have, and which distributions&apos; packages keep elsewhere.</source>
        <translation>To wydanie szuka pliku nvvm/libdevice/libdevice.10.bc, który jest dopiero w CUDA 9 i nowszych, a w pakietach dystrybucji leży gdzie indziej.</translation>
    </message>
    <message>
        <source>Use NVIDIA&apos;s CUDA 9.0 or later. With CUDA 8 or older, copy libdevice.compute_50.10.bc in the toolkit&apos;s nvvm/libdevice folder to libdevice.10.bc, or build release 1.4 or older.</source>
        <translation>Użyj CUDA 9.0 lub nowszej od firmy NVIDIA. Przy CUDA 8 lub starszej skopiuj libdevice.compute_50.10.bc w folderze nvvm/libdevice toolkitu jako libdevice.10.bc albo zbuduj wydanie 1.4 lub starsze.</translation>
    </message>
    <message>
        <source>CUDA 10.1 and 10.2 keep cuBLAS outside the toolkit&apos;s folder (in /usr, or in another CUDA&apos;s folder), and their libraries end in .so.10. This source does not expect that.</source>
        <translation>CUDA 10.1 i 10.2 trzymają cuBLAS poza folderem toolkitu (w /usr lub w folderze innej wersji CUDA), a nazwy ich bibliotek kończą się na .so.10. Te źródła tego nie przewidują.</translation>
    </message>
    <message>
        <source>Copy cublas*.h and libcublas* into the toolkit&apos;s include and lib64 folders, or configure with TF_CUDA_PATHS=/usr/local/cuda,/usr. Releases up to 1.13 need CUDA 10.0; for 10.1, build 1.14 or later.</source>
        <translation>Skopiuj cublas*.h i libcublas* do folderów include i lib64 toolkitu albo skonfiguruj z TF_CUDA_PATHS=/usr/local/cuda,/usr. Wydania do 1.13 włącznie wymagają CUDA 10.0; dla 10.1 zbuduj wydanie 1.14 lub nowsze.</translation>
    </message>
    <message>
        <source>The script that looks for CUDA fails on text that is not ASCII, such as the translated output of ldconfig.</source>
        <translation>Skrypt szukający CUDA zawodzi na tekście spoza ASCII, takim jak przetłumaczone komunikaty ldconfig.</translation>
    </message>
    <message>
        <source>Run ./configure and Bazel with LC_ALL=C and LANGUAGE=en, or change ascii to utf-8 in third_party/gpus/find_cuda_config.py.</source>
        <translation>Uruchamiaj ./configure i Bazela z LC_ALL=C i LANGUAGE=en albo zmień ascii na utf-8 w third_party/gpus/find_cuda_config.py.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own toolkit in /usr/local/cuda and give only that folder to ./configure. Or gather links to the packaged parts in one folder laid out the same way (bin, include, lib64 with stubs, nvvm, extras/CUPTI), and give that.</source>
        <translation>Zainstaluj oryginalny toolkit NVIDIA w /usr/local/cuda i podaj w ./configure tylko ten folder. Albo zbierz dowiązania do części z pakietów w jednym folderze o takim samym układzie (bin, include, lib64 ze stubs, nvvm, extras/CUPTI) i podaj ten folder.</translation>
    </message>
    <message>
        <source>CUPTI, the profiling part of the CUDA toolkit, was not found. A distribution&apos;s CUDA package lacks it or keeps it elsewhere, and is often too old as well.</source>
        <translation>Nie znaleziono CUPTI, części toolkitu CUDA służącej do profilowania. Pakiet CUDA z dystrybucji jej nie ma lub trzyma ją gdzie indziej, a często jest też za stary.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s whole toolkit in the release&apos;s tested version, and give ./configure its folder. If your CUDA is that version, install cuda-cupti or libcupti-dev, and link its files into extras/CUPTI/include and extras/CUPTI/lib64.</source>
        <translation>Zainstaluj cały toolkit NVIDIA w wersji, z którą testowano wydanie, i podaj jego folder w ./configure. Jeśli masz CUDA w tej wersji, zainstaluj cuda-cupti lub libcupti-dev i dowiąż pliki tego pakietu w extras/CUPTI/include i extras/CUPTI/lib64.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, run ./configure with CUDA on and the toolkit&apos;s real folder (not a link), and build again. If only root may read the cuDNN header and libraries, run sudo chmod a+r on them first.</source>
        <translation>Wykonaj bazel clean --expunge, uruchom ./configure z włączoną obsługą CUDA i rzeczywistym folderem toolkitu (nie dowiązaniem) i zbuduj ponownie. Jeśli nagłówek i biblioteki cuDNN może czytać tylko root, najpierw wykonaj na nich sudo chmod a+r.</translation>
    </message>
    <message>
        <source>The build looks for CUDA {version}, and the folder that it was given holds no library with exactly that number.</source>
        <translation>Budowanie szuka CUDA {version}, a w podanym folderze nie ma biblioteki o dokładnie takim numerze.</translation>
    </message>
    <message>
        <source>Give ./configure the real folder of a whole toolkit, with bin/nvcc.profile, include and nvvm in it, and put its bin folder first in PATH, ahead of any link to nvcc. Then run bazel clean --expunge and configure again.</source>
        <translation>Podaj w ./configure rzeczywisty folder pełnego toolkitu, zawierający bin/nvcc.profile, include i nvvm, a jego folder bin umieść na początku PATH, przed wszelkimi dowiązaniami do nvcc. Potem wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s whole toolkit, not only the driver; without an NVIDIA GPU, answer no to CUDA. Give ./configure its top folder (TF_CUDA_PATHS, several joined by commas without spaces) and the number that nvcc --version shows, such as 11.2. If it is all there, take other toolkits out of PATH and run bazel clean --expunge.</source>
        <translation>Zainstaluj cały toolkit NVIDIA, nie tylko sterownik; bez GPU NVIDIA odpowiedz „nie” na pytanie o CUDA. Podaj w ./configure jego główny folder (TF_CUDA_PATHS, kilka rozdziel przecinkami bez spacji) i numer pokazywany przez nvcc --version, np. 11.2. Jeśli wszystko jest na miejscu, usuń inne toolkity z PATH i wykonaj bazel clean --expunge.</translation>
    </message>
    <message>
        <source>Bazel could not set up CUDA; the lines that follow say why. Most often the installation does not match the answers given to configure.</source>
        <translation>Bazel nie zdołał skonfigurować CUDA; przyczynę podają kolejne wiersze. Najczęściej instalacja nie zgadza się z odpowiedziami podanymi w configure.</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested CUDA, cuDNN, Bazel and Python, run bazel clean --expunge, and give ./configure their right folders. If you do not need the GPU, answer no to CUDA.</source>
        <translation>Użyj wersji CUDA, cuDNN, Bazela i Pythona, z którymi testowano wydanie, wykonaj bazel clean --expunge i podaj w ./configure ich właściwe foldery. Jeśli nie potrzebujesz GPU, odpowiedz „nie” na pytanie o CUDA.</translation>
    </message>
    <message>
        <source>A part of ROCm is not where this release looks. It is not installed, or this ROCm version or package keeps it under another name or folder.</source>
        <translation>Części ROCm nie ma tam, gdzie szuka jej to wydanie. Nie jest zainstalowana albo w tej wersji lub pakiecie ROCm ma inną nazwę lub folder.</translation>
    </message>
    <message>
        <source>Install the whole of ROCm and set ROCM_PATH, then build AMD&apos;s branch for that version (ROCm/tensorflow-upstream), or correct the path in third_party/gpus/rocm_configure.bzl (from ROCm 3.5, hip_hcc is amdhip64). Without an AMD GPU, turn ROCm off.</source>
        <translation>Zainstaluj cały ROCm i ustaw ROCM_PATH, a potem zbuduj gałąź AMD dla tej wersji (ROCm/tensorflow-upstream) albo popraw ścieżkę w third_party/gpus/rocm_configure.bzl (od ROCm 3.5 hip_hcc nazywa się amdhip64). Bez GPU AMD wyłącz ROCm.</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s GPU delegate needs newer OpenCL declarations than it gets: CL_TARGET_OPENCL_VERSION is set too low, or the system&apos;s old headers in /usr/include/CL hide the bundled ones.</source>
        <translation>Delegat GPU w TensorFlow Lite wymaga nowszych deklaracji OpenCL, niż dostaje: wartość CL_TARGET_OPENCL_VERSION jest za niska albo stare nagłówki systemowe w /usr/include/CL przesłaniają dołączone.</translation>
    </message>
    <message>
        <source>Drop your own CL_TARGET_OPENCL_VERSION, or set it to 220 or more; the delegate still runs on OpenCL 1.2. Otherwise update or uninstall the system&apos;s package of OpenCL headers (opencl-c-headers), also when cross-compiling.</source>
        <translation>Usuń własne ustawienie CL_TARGET_OPENCL_VERSION albo ustaw 220 lub więcej; delegat nadal będzie działać na OpenCL 1.2. W przeciwnym razie zaktualizuj lub odinstaluj systemowy pakiet nagłówków OpenCL (opencl-c-headers), także przy kompilacji skrośnej.</translation>
    </message>
    <message>
        <source>OpenCL (SYCL) support is on. Its compiler is missing, or that support is broken in this source, as it was in most releases.</source>
        <translation>Włączona jest obsługa OpenCL (SYCL). Brakuje jej kompilatora albo jest ona w tych źródłach wadliwa, jak w większości wydań.</translation>
    </message>
    <message>
        <source>CUDA 7.5 and older do not know the headers of GCC 5 and glibc 2.23, as in Ubuntu 16.04.</source>
        <translation>CUDA 7.5 i starsze nie znają nagłówków GCC 5 i glibc 2.23, takich jak w Ubuntu 16.04.</translation>
    </message>
    <message>
        <source>Use CUDA 8 or later. Or add -D_FORCE_INLINES and -D_MWAITXINTRIN_H_INCLUDED as cxx_flag lines in third_party/gpus/crosstool/CROSSTOOL, and use GCC 4.9 if errors remain.</source>
        <translation>Użyj CUDA 8 lub nowszej. Albo dodaj -D_FORCE_INLINES i -D_MWAITXINTRIN_H_INCLUDED jako wiersze cxx_flag w third_party/gpus/crosstool/CROSSTOOL, a jeśli błędy pozostaną, użyj GCC 4.9.</translation>
    </message>
    <message>
        <source>The system&apos;s glibc (2.26 or later) declares a 128-bit float type that this CUDA&apos;s nvcc does not know.</source>
        <translation>Systemowa glibc (2.26 lub nowsza) deklaruje 128-bitowy typ zmiennoprzecinkowy, którego nvcc z tej wersji CUDA nie zna.</translation>
    </message>
    <message>
        <source>Use CUDA 9.2 or later with a GCC that it supports. Or build in a container with an older glibc, such as Ubuntu 16.04, with GCC 4.9 or 5.4. On POWER, add -mno-float128.</source>
        <translation>Użyj CUDA 9.2 lub nowszej z obsługiwanym przez nią GCC. Albo buduj w kontenerze ze starszą glibc, np. Ubuntu 16.04, z GCC 4.9 lub 5.4. Na POWER dodaj -mno-float128.</translation>
    </message>
    <message>
        <source>Build in a container of an older system, such as Ubuntu 22.04. Or build with your own copy of the toolkit, and add noexcept(true) to the declarations of these functions in its include/crt/math_functions.h.</source>
        <translation>Buduj w kontenerze ze starszym systemem, np. Ubuntu 22.04. Albo buduj z własną kopią toolkitu i dodaj noexcept(true) do deklaracji tych funkcji w jej pliku include/crt/math_functions.h.</translation>
    </message>
    <message>
        <source>The host compiler (GCC or Clang), or the system&apos;s headers, are newer than this CUDA toolkit&apos;s nvcc can handle.</source>
        <translation>Kompilator hosta (GCC lub Clang) albo nagłówki systemowe są zbyt nowe dla nvcc z tego toolkitu CUDA.</translation>
    </message>
    <message>
        <source>The script that calls the GPU compiler imports pipes, which Python 3.13 removed.</source>
        <translation>Skrypt wywołujący kompilator GPU importuje moduł pipes, usunięty w Pythonie 3.13.</translation>
    </message>
    <message>
        <source>Put Python 3.12 or older first in PATH and configure again, or replace pipes with shlex in the wrapper scripts under third_party/gpus/crosstool.</source>
        <translation>Umieść Pythona 3.12 lub starszego na początku PATH i skonfiguruj ponownie albo zamień pipes na shlex w skryptach nakładek w third_party/gpus/crosstool.</translation>
    </message>
    <message>
        <source>Run ./configure again, and give the path of gcc, not of nvcc, as the host compiler (GCC_HOST_COMPILER_PATH).</source>
        <translation>Uruchom ./configure ponownie i jako kompilator hosta podaj ścieżkę gcc, a nie nvcc (GCC_HOST_COMPILER_PATH).</translation>
    </message>
    <message>
        <source>Plain GCC is compiling GPU code, which only nvcc or Clang can do. Usually CUDA was turned on, but --config=cuda is not in effect.</source>
        <translation>Zwykły GCC kompiluje kod GPU, co potrafią tylko nvcc i Clang. Zwykle włączono obsługę CUDA, ale opcja --config=cuda nie jest stosowana.</translation>
    </message>
    <message>
        <source>Run ./configure again with CUDA on (TF_NEED_CUDA=1), and build with --config=cuda. Compile a kernel of your own with nvcc.</source>
        <translation>Uruchom ./configure ponownie z włączoną obsługą CUDA (TF_NEED_CUDA=1) i buduj z --config=cuda. Własny kernel kompiluj przez nvcc.</translation>
    </message>
    <message>
        <source>Plain GCC receives options meant for nvcc. A --copt of your own passes them to every file, or the build bypasses TensorFlow&apos;s wrapper script, which sends CUDA files to nvcc.</source>
        <translation>Zwykły GCC dostaje opcje przeznaczone dla nvcc. Twoja własna opcja --copt przekazuje je dla każdego pliku albo budowanie omija skrypt nakładki TensorFlow, który kieruje pliki CUDA do nvcc.</translation>
    </message>
    <message>
        <source>Remove any such --copt, or limit it to .cu.cc files with --per_file_copt. Otherwise set aside your edits (git stash) under third_party/gpus/crosstool, so that the compiler is crosstool_wrapper_driver_is_not_gcc again. Name your GCC only in ./configure, with CUDA on, and build with --config=cuda.</source>
        <translation>Usuń każdą taką opcję --copt albo ogranicz ją do plików .cu.cc przez --per_file_copt. W przeciwnym razie odłóż swoje zmiany (git stash) w third_party/gpus/crosstool, aby kompilatorem znów był crosstool_wrapper_driver_is_not_gcc. Swój GCC wskazuj tylko w ./configure, z włączoną obsługą CUDA, i buduj z --config=cuda.</translation>
    </message>
    <message>
        <source>Configure again with CUDA on, unset CC, and choose one way: --config=cuda_clang alone for Clang, or --config=cuda_nvcc (--config=cuda in releases that lack it) for nvcc. If you run nvcc yourself, add --expt-relaxed-constexpr.</source>
        <translation>Skonfiguruj ponownie z włączoną obsługą CUDA, usuń zmienną CC i wybierz jeden sposób: samo --config=cuda_clang dla Clanga albo --config=cuda_nvcc (--config=cuda w wydaniach, które tej opcji nie mają) dla nvcc. Jeśli uruchamiasz nvcc samodzielnie, dodaj --expt-relaxed-constexpr.</translation>
    </message>
    <message>
        <source>Run ./configure again and list only your own GPU&apos;s capability. If that is the one refused, use an older CUDA and release; below 3.0, build for the CPU only.</source>
        <translation>Uruchom ./configure ponownie i podaj tylko compute capability swojego GPU. Jeśli odrzucana jest właśnie ta wersja, użyj starszej wersji CUDA i starszego wydania; poniżej 3.0 buduj tylko dla CPU.</translation>
    </message>
    <message>
        <source>Look it up (with a recent driver, nvidia-smi --query-gpu=compute_cap --format=csv), and give it as 6.1 or 7.5,8.6, without spaces or quotes. Old releases cannot read 10.0 and higher: give 9.0 there, with CUDA 11.8 or later.</source>
        <translation>Sprawdź ją (z nowym sterownikiem: nvidia-smi --query-gpu=compute_cap --format=csv) i podaj w postaci 6.1 lub 7.5,8.6, bez spacji i cudzysłowów. Stare wydania nie umieją odczytać 10.0 i wyższych: podaj w nich 9.0, z CUDA 11.8 lub nowszą.</translation>
    </message>
    <message>
        <source>The CUDA toolchain passes --cuda-path to plain C files too, and a bundled library makes Clang&apos;s warning about that an error.</source>
        <translation>Zestaw narzędzi CUDA przekazuje --cuda-path także dla zwykłych plików C, a dołączona biblioteka zamienia ostrzeżenie Clanga na ten temat w błąd.</translation>
    </message>
    <message>
        <source>CUDA&apos;s headers define __noinline__ as a macro, which breaks the C++ library of GCC 12 and later when an older Clang compiles CUDA code.</source>
        <translation>Nagłówki CUDA definiują __noinline__ jako makro, co psuje bibliotekę C++ z GCC 12 i nowszych, gdy kod CUDA kompiluje starszy Clang.</translation>
    </message>
    <message>
        <source>Use Clang 17 or later, or have Clang use GCC 11&apos;s library (with Clang 16, --copt=--gcc-install-dir=FOLDER). Or answer no to Clang as the CUDA compiler, and give nvcc GCC 11.</source>
        <translation>Użyj Clanga 17 lub nowszego albo każ Clangowi używać biblioteki z GCC 11 (w Clangu 16: --copt=--gcc-install-dir=FOLDER). Możesz też odpowiedzieć „nie” na pytanie o Clanga jako kompilator CUDA i wskazać GCC 11 dla nvcc.</translation>
    </message>
    <message>
        <source>This Clang cannot compile the CUDA code: it does not suit the CUDA toolkit or the system&apos;s headers, or lacks NVIDIA support.</source>
        <translation>Ten Clang nie może skompilować kodu CUDA: nie pasuje do toolkitu CUDA lub nagłówków systemowych albo nie ma obsługi NVIDIA.</translation>
    </message>
    <message>
        <source>Answer no to Clang as the CUDA compiler in ./configure (TF_CUDA_CLANG=0), so that nvcc and GCC are used. Or use the Clang and CUDA versions that the release was tested with.</source>
        <translation>Odpowiedz „nie” na pytanie o Clanga jako kompilator CUDA w ./configure (TF_CUDA_CLANG=0), aby używane były nvcc i GCC. Albo użyj wersji Clanga i CUDA, z którymi testowano wydanie.</translation>
    </message>
    <message>
        <source>Uninstall the older cuBLAS or toolkit package (libcublas-dev, nvidia-cuda-toolkit), or give ./configure only the right toolkit&apos;s folder (TF_CUDA_PATHS). Then run bazel clean --expunge and configure again.</source>
        <translation>Odinstaluj starszy pakiet cuBLAS lub toolkitu (libcublas-dev, nvidia-cuda-toolkit) albo podaj w ./configure tylko folder właściwego toolkitu (TF_CUDA_PATHS). Potem wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>The installed cuDNN is older or newer than this source was written for.</source>
        <translation>Zainstalowana wersja cuDNN jest starsza lub nowsza od tej, dla której napisano te źródła.</translation>
    </message>
    <message>
        <source>This CUDA toolkit is too old for the code of this release.</source>
        <translation>Ten toolkit CUDA jest za stary dla kodu tego wydania.</translation>
    </message>
    <message>
        <source>The source does not fit the installed CUDA. Most often that is older or newer than the source was written for; otherwise this revision was broken.</source>
        <translation>Źródła nie pasują do zainstalowanej wersji CUDA. Najczęściej jest ona starsza lub nowsza od tej, dla której je napisano; jeśli nie, ta rewizja była wadliwa.</translation>
    </message>
    <message>
        <source>In a folder of your own, make a link named libcuda.so.1 to the toolkit&apos;s lib64/stubs/libcuda.so; with a driver installed, use the driver&apos;s folder instead. Add the folder to LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH, or list it in a new file in /etc/ld.so.conf.d and run ldconfig. Take the stub out again after the build, as it hides a real driver.</source>
        <translation>We własnym folderze utwórz dowiązanie o nazwie libcuda.so.1 do pliku lib64/stubs/libcuda.so z toolkitu; jeśli sterownik jest zainstalowany, użyj zamiast tego jego folderu. Dodaj folder do LD_LIBRARY_PATH i buduj z --action_env=LD_LIBRARY_PATH albo wpisz go do nowego pliku w /etc/ld.so.conf.d i uruchom ldconfig. Po zbudowaniu usuń tę zaślepkę, bo przesłania prawdziwy sterownik.</translation>
    </message>
    <message>
        <source>The code that calls CUDA and cuDNN did not compile. Usually one of them is older or newer than the release was written for.</source>
        <translation>Kod wywołujący CUDA i cuDNN się nie skompilował. Zwykle jedna z nich jest starsza lub nowsza od wersji, dla której napisano wydanie.</translation>
    </message>
    <message>
        <source>The code that calls CUDA or cuDNN does not compile: the installed version does not suit it, or the source is a revision that was broken.</source>
        <translation>Kod wywołujący CUDA lub cuDNN się nie kompiluje: zainstalowana wersja do niego nie pasuje albo źródła pochodzą z wadliwej rewizji.</translation>
    </message>
    <message>
        <source>Build a release tag, or update the branch, and use the CUDA, cuDNN and compiler versions that it was tested with.</source>
        <translation>Zbuduj tag wydania albo zaktualizuj gałąź i użyj wersji CUDA, cuDNN i kompilatora, z którymi testowano te źródła.</translation>
    </message>
    <message>
        <source>List only your own GPU (the compute capability, or TF_ROCM_AMDGPU_TARGETS), and use the release&apos;s tested toolkit. Or leave the generator out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=False (in 2.4, --define=tensorflow_enable_mlir_generated_gpu_kernels=0).</source>
        <translation>Podaj tylko własne GPU (compute capability lub TF_ROCM_AMDGPU_TARGETS) i użyj toolkitu testowanego z tym wydaniem. Możesz też pominąć generator flagą --//tensorflow/core/kernels/mlir_generated:enable_gpu=False (w 2.4: --define=tensorflow_enable_mlir_generated_gpu_kernels=0).</translation>
    </message>
    <message>
        <source>A GPU kernel does not compile. Most often the CUDA version, or the GCC or Clang that works with it, is not one that the release was tested with; otherwise this revision was broken.</source>
        <translation>Kernel GPU się nie kompiluje. Najczęściej wydanie nie było testowane z tą wersją CUDA albo ze współpracującym z nią GCC lub Clangiem; w przeciwnym razie ta rewizja była wadliwa.</translation>
    </message>
    <message>
        <source>Open MPI&apos;s mpi.h includes its C++ header, which the build does not copy and TensorFlow does not need.</source>
        <translation>Plik mpi.h z Open MPI dołącza jego nagłówek C++, którego budowanie nie kopiuje, a TensorFlow nie potrzebuje.</translation>
    </message>
    <message>
        <source>Add --copt=-DOMPI_SKIP_MPICXX to the build, or answer no to MPI in ./configure.</source>
        <translation>Dodaj do budowania --copt=-DOMPI_SKIP_MPICXX albo odpowiedz „nie” na pytanie o MPI w ./configure.</translation>
    </message>
    <message>
        <source>Turn MPI off</source>
        <translation>Wyłącz MPI</translation>
    </message>
    <message>
        <source>A step of the build imports TensorFlow, which starts MPI, and MPI fails there. Either TensorFlow&apos;s MPI support is on, or h5py or mpi4py is built for a cluster&apos;s MPI.</source>
        <translation>Jeden z kroków budowania importuje TensorFlow, co uruchamia MPI, a MPI tam zawodzi. Albo włączona jest obsługa MPI w TensorFlow, albo h5py lub mpi4py zbudowano dla MPI klastra.</translation>
    </message>
    <message>
        <source>Answer no to MPI in ./configure. If it is off already, build in a new virtual environment with an ordinary h5py and no mpi4py, with the MPI and parallel HDF5 modules unloaded.</source>
        <translation>Odpowiedz „nie” na pytanie o MPI w ./configure. Jeśli jest już wyłączone, buduj w nowym środowisku wirtualnym ze zwykłym h5py i bez mpi4py, po usunięciu ze środowiska modułów MPI i równoległego HDF5.</translation>
    </message>
    <message>
        <source>MPI, verbs or GDR support is on, and does not build. It was often broken in the source itself; otherwise its library is missing.</source>
        <translation>Obsługa MPI, verbs lub GDR jest włączona i nie daje się zbudować. Często była wadliwa w samych źródłach; w przeciwnym razie brakuje jej biblioteki.</translation>
    </message>
    <message>
        <source>Turn MPI, verbs and GDR off</source>
        <translation>Wyłącz MPI, verbs i GDR</translation>
    </message>
    <message>
        <source>Leave it out with --config=noaws (in older releases, answer no to Amazon in ./configure). To keep it, give this processor the Linux sources in the select() of third_party/aws, or use a newer release.</source>
        <translation>Pomiń ją flagą --config=noaws (w starszych wydaniach odpowiedz „nie” na pytanie o Amazon w ./configure). Aby ją zachować, przypisz temu procesorowi źródła dla Linuksa w select() w third_party/aws albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Google Cloud support uses the system&apos;s libcurl, which is missing or too old.</source>
        <translation>Obsługa Google Cloud używa systemowej biblioteki libcurl, której brakuje lub która jest za stara.</translation>
    </message>
    <message>
        <source>Answer no to Google Cloud in ./configure (or add --config=nogcp), or install a recent libcurl with its headers (libcurl4-openssl-dev).</source>
        <translation>Odpowiedz „nie” na pytanie o Google Cloud w ./configure (lub dodaj --config=nogcp) albo zainstaluj aktualną bibliotekę libcurl z nagłówkami (libcurl4-openssl-dev).</translation>
    </message>
    <message>
        <source>Use the release&apos;s tested compiler or a newer release, or leave oneDNN out: no --config=mkl, and --define=tensorflow_mkldnn_contraction_kernel=0. On ARM, use --config=mkl_aarch64 if you want it, and leave out the MKL tests and benchmarks, which are for x86.</source>
        <translation>Użyj kompilatora testowanego z tym wydaniem lub nowszego wydania albo pomiń oneDNN: bez --config=mkl i z --define=tensorflow_mkldnn_contraction_kernel=0. Na ARM, jeśli chcesz tej biblioteki, użyj --config=mkl_aarch64 i pomiń testy oraz benchmarki MKL, które są przeznaczone dla x86.</translation>
    </message>
    <message>
        <source>Two copies of the OpenMP library are loaded: that of the MKL build, and another, usually from Conda&apos;s NumPy.</source>
        <translation>Wczytane są dwie kopie biblioteki OpenMP: ta z budowania z MKL i druga, zwykle z NumPy z Condy.</translation>
    </message>
    <message>
        <source>Use a virtual environment with NumPy from pip, or build without --config=mkl. Setting KMP_DUPLICATE_LIB_OK=TRUE gets past the check, at some risk.</source>
        <translation>Użyj środowiska wirtualnego z NumPy zainstalowanym przez pip albo buduj bez --config=mkl. Ustawienie KMP_DUPLICATE_LIB_OK=TRUE omija tę kontrolę, ale z pewnym ryzykiem.</translation>
    </message>
    <message>
        <source>A library of this build (oneDNN, MKL or cuSOLVER) uses OpenMP, whose header or library is not found.</source>
        <translation>Jedna z bibliotek w tym budowaniu (oneDNN, MKL lub cuSOLVER) używa OpenMP, którego nagłówka lub biblioteki nie znaleziono.</translation>
    </message>
    <message>
        <source>With Clang, install libomp-dev; with GCC, add --linkopt=-fopenmp and --host_linkopt=-fopenmp. Or build without --config=mkl.</source>
        <translation>Z Clangiem zainstaluj libomp-dev; z GCC dodaj --linkopt=-fopenmp i --host_linkopt=-fopenmp. Możesz też budować bez --config=mkl.</translation>
    </message>
    <message>
        <source>Build a release tag or a newer revision, or build without --config=mkl; from 2.5 the ordinary build has oneDNN too.</source>
        <translation>Zbuduj tag wydania lub nowszą rewizję albo buduj bez --config=mkl; od 2.5 zwykłe budowanie też obejmuje oneDNN.</translation>
    </message>
    <message>
        <source>The code that calls NCCL does not build with the NCCL that was chosen, which may be too old.</source>
        <translation>Kod wywołujący NCCL nie daje się zbudować z wybraną wersją NCCL, która może być za stara.</translation>
    </message>
    <message>
        <source>With one GPU, add --config=nonccl. Otherwise leave the NCCL version empty in ./configure (before TensorFlow 1.13, enter 1.3), so that the build downloads the right one.</source>
        <translation>Przy jednym GPU dodaj --config=nonccl. W przeciwnym razie zostaw pustą wersję NCCL w ./configure (przed wydaniem 1.13 podaj 1.3), aby budowanie pobrało właściwą.</translation>
    </message>
    <message>
        <source>The copy of NCCL that the build downloads and compiles does not build with this CUDA, compiler or revision.</source>
        <translation>Kopia NCCL pobierana i kompilowana podczas budowania nie daje się zbudować z tą wersją CUDA, tym kompilatorem lub tą rewizją.</translation>
    </message>
    <message>
        <source>With one GPU, add --config=nonccl. Otherwise install NVIDIA&apos;s NCCL 2 and give its version to ./configure (TF_NCCL_VERSION=2), or build a release tag with its tested CUDA, Bazel and compiler.</source>
        <translation>Przy jednym GPU dodaj --config=nonccl. W przeciwnym razie zainstaluj NCCL 2 firmy NVIDIA i podaj jego wersję w ./configure (TF_NCCL_VERSION=2) albo zbuduj tag wydania z testowanymi z nim CUDA, Bazelem i kompilatorem.</translation>
    </message>
    <message>
        <source>Use the libtpu made for this release, or build in an environment without it. Without a TPU, drop --config=tpu and with_tpu_support.</source>
        <translation>Użyj biblioteki libtpu przeznaczonej dla tego wydania albo buduj w środowisku bez niej. Jeśli nie masz TPU, usuń --config=tpu i with_tpu_support.</translation>
    </message>
    <message>
        <source>The compiler rejects a kernel of XNNPACK. The compiler is too old for these instructions, or this revision pins an XNNPACK that is faulty with GCC on this processor.</source>
        <translation>Kompilator odrzuca jeden z kerneli XNNPACK. Kompilator jest za stary dla tych instrukcji albo ta rewizja przypina wersję XNNPACK, która jest wadliwa z GCC na tym procesorze.</translation>
    </message>
    <message>
        <source>At configure&apos;s question about optimisation flags, separate whole flags with spaces, not commas, as in -mavx2 -mfma. On Bazel&apos;s command line, give each its own --copt. Or go back to the recommended flags.</source>
        <translation>W odpowiedzi na pytanie configure o flagi optymalizacji oddzielaj całe flagi spacjami, nie przecinkami, np. -mavx2 -mfma. W wierszu poleceń Bazela podaj każdą w osobnym --copt. Możesz też wrócić do zalecanych flag.</translation>
    </message>
    <message>
        <source>Replace -march=native with -mcpu=native in the optimisation flags (CC_OPT_FLAGS), and in .tf_configure.bazelrc for the host too. When cross-compiling, name the target&apos;s processor instead.</source>
        <translation>Zastąp -march=native flagą -mcpu=native we flagach optymalizacji (CC_OPT_FLAGS), a w .tf_configure.bazelrc także dla hosta. Przy kompilacji skrośnej wskaż zamiast tego procesor docelowy.</translation>
    </message>
    <message>
        <source>Name the target&apos;s processor in the optimisation flags (CC_OPT_FLAGS), such as -march=armv7-a, z13 or rv64gc, and remove -march=native from .tf_configure.bazelrc. Or build with -c opt in place of --config=opt.</source>
        <translation>Wskaż procesor docelowy we flagach optymalizacji (CC_OPT_FLAGS), np. -march=armv7-a, z13 lub rv64gc, i usuń -march=native z .tf_configure.bazelrc. Możesz też budować z -c opt zamiast --config=opt.</translation>
    </message>
    <message>
        <source>Remove it from your flags, or from the build file that adds it (newer releases do not). When cross-compiling, CC alone is not enough: use --config=elinux_aarch64 or elinux_armhf, or --crosstool_top with --cpu.</source>
        <translation>Usuń ją ze swoich flag lub z pliku budowania, który ją dodaje (nowsze wydania tego nie robią). Przy kompilacji skrośnej samo CC nie wystarcza: użyj --config=elinux_aarch64 lub elinux_armhf albo --crosstool_top z --cpu.</translation>
    </message>
    <message>
        <source>Use a newer compiler, and check that Bazel runs it and not an older one in /usr/bin. If the flag is yours, correct it or name an older processor. If it is XNNPACK&apos;s, you can leave that out: --define=tflite_with_xnnpack=false, or -DTFLITE_ENABLE_XNNPACK=OFF in CMake.</source>
        <translation>Użyj nowszego kompilatora i sprawdź, czy Bazel uruchamia właśnie jego, a nie starszy z /usr/bin. Jeśli to Twoja flaga, popraw ją lub wskaż starszy procesor. Jeśli pochodzi z XNNPACK, możesz go pominąć: --define=tflite_with_xnnpack=false, a w CMake -DTFLITE_ENABLE_XNNPACK=OFF.</translation>
    </message>
    <message>
        <source>Add --copt=-DDEBUG_BUILD, which leaves that code out (--config=dbg does so in newer releases), or build without AWS support (--config=noaws).</source>
        <translation>Dodaj flagę --copt=-DDEBUG_BUILD, która pomija ten kod (w nowszych wydaniach robi to --config=dbg), albo buduj bez obsługi AWS (--config=noaws).</translation>
    </message>
    <message>
        <source>Build with -c opt, and add --copt=-g --strip=never if you need to debug. If the build is optimised already, use a newer revision or compiler.</source>
        <translation>Buduj z -c opt, a jeśli musisz debugować, dodaj --copt=-g --strip=never. Jeśli optymalizacja jest już włączona, użyj nowszej rewizji lub nowszego kompilatora.</translation>
    </message>
    <message>
        <source>The build compiles the x86 code of oneDNN (MKL-DNN) for another processor. Even a build without MKL uses it.</source>
        <translation>Budowanie kompiluje kod x86 biblioteki oneDNN (MKL-DNN) dla innego procesora. Używa jej nawet budowanie bez MKL.</translation>
    </message>
    <message>
        <source>Add --define=tensorflow_mkldnn_contraction_kernel=0 and leave out --config=mkl, or use a newer release.</source>
        <translation>Dodaj --define=tensorflow_mkldnn_contraction_kernel=0 i pomiń --config=mkl albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Use a newer revision, or turn off or patch the part that this file belongs to (such as hwloc, MKL or AWS). When cross-compiling, check that --cpu and the compiler name the target.</source>
        <translation>Użyj nowszej rewizji albo wyłącz lub załataj część, do której należy ten plik (np. hwloc, MKL lub AWS). Przy kompilacji skrośnej sprawdź, czy --cpu i kompilator wskazują procesor docelowy.</translation>
    </message>
    <message>
        <source>Add --copt=-DRASPBERRY_PI and --host_copt=-DRASPBERRY_PI. In a release that ignores those, remove the IS_MOBILE_PLATFORM line for __arm__ from tensorflow/core/platform/platform.h.</source>
        <translation>Dodaj --copt=-DRASPBERRY_PI i --host_copt=-DRASPBERRY_PI. W wydaniu, które je ignoruje, usuń wiersz IS_MOBILE_PLATFORM dla __arm__ z tensorflow/core/platform/platform.h.</translation>
    </message>
    <message>
        <source>The code, most often XLA&apos;s, assumes a 64-bit system.</source>
        <translation>Kod, najczęściej z XLA, zakłada, że system jest 64-bitowy.</translation>
    </message>
    <message>
        <source>Turn XLA off: run ./configure with TF_ENABLE_XLA=0. If the file is still compiled, make its casts go through intptr_t, build on a 64-bit system, or build only TensorFlow Lite.</source>
        <translation>Wyłącz XLA: uruchom ./configure z TF_ENABLE_XLA=0. Jeśli plik nadal jest kompilowany, zmień jego rzutowania, aby przechodziły przez intptr_t, buduj w systemie 64-bitowym albo zbuduj tylko TensorFlow Lite.</translation>
    </message>
    <message>
        <source>The code mixes two integer types that are the same only on some systems. This shows most often on 32-bit processors.</source>
        <translation>Kod miesza dwa typy całkowite, które są tożsame tylko w niektórych systemach. Najczęściej ujawnia się to na procesorach 32-bitowych.</translation>
    </message>
    <message>
        <source>Name the type in that call, as in std::max&lt;int64_t&gt;(a, b), use a newer revision, or build on a 64-bit system.</source>
        <translation>Podaj typ w tym wywołaniu, np. std::max&lt;int64_t&gt;(a, b), użyj nowszej rewizji albo buduj w systemie 64-bitowym.</translation>
    </message>
    <message>
        <source>gemmlowp refuses to compile without vector instructions, and this build turns none on.</source>
        <translation>gemmlowp nie pozwala się skompilować bez instrukcji wektorowych, a to budowanie żadnych nie włącza.</translation>
    </message>
    <message>
        <source>On x86 add --copt=-msse4.1, or use --config=opt. On any processor, --copt=-DGEMMLOWP_ALLOW_SLOW_SCALAR_FALLBACK lets it compile.</source>
        <translation>Na x86 dodaj --copt=-msse4.1 albo użyj --config=opt. Na każdym procesorze kompilację umożliwia --copt=-DGEMMLOWP_ALLOW_SLOW_SCALAR_FALLBACK.</translation>
    </message>
    <message>
        <source>GCC before version 5 gives vector types of different widths the same name, so Eigen&apos;s AVX code clashes with its SSE code.</source>
        <translation>GCC przed wersją 5 nadaje tę samą nazwę typom wektorowym o różnej szerokości, więc kod AVX biblioteki Eigen koliduje z jej kodem SSE.</translation>
    </message>
    <message>
        <source>Code for ARM&apos;s cryptography instructions, most often Abseil&apos;s, is compiled without the flag that turns them on.</source>
        <translation>Kod używający instrukcji kryptograficznych ARM, najczęściej z biblioteki Abseil, jest kompilowany bez flagi, która je włącza.</translation>
    </message>
    <message>
        <source>Clang reads GCC&apos;s own headers for vector instructions, which only GCC can compile.</source>
        <translation>Clang czyta własne nagłówki GCC dla instrukcji wektorowych, które potrafi skompilować tylko GCC.</translation>
    </message>
    <message>
        <source>Take GCC&apos;s include folder (lib/gcc/…/include) out of CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH and your -I flags, and run bazel clean --expunge. Or build with GCC.</source>
        <translation>Usuń folder nagłówków GCC (lib/gcc/…/include) z CPATH, C_INCLUDE_PATH, CPLUS_INCLUDE_PATH i swoich flag -I, po czym wykonaj bazel clean --expunge. Możesz też budować kompilatorem GCC.</translation>
    </message>
    <message>
        <source>The AVX-512 code of this revision, in Eigen or ruy, does not compile with this compiler or this choice of AVX-512 flags.</source>
        <translation>Kod AVX-512 tej rewizji, w Eigen lub ruy, nie kompiluje się tym kompilatorem albo z tym zestawem flag AVX-512.</translation>
    </message>
    <message>
        <source>Build without AVX-512: use -march=haswell in place of -march=native and any -mavx512 flags. To keep it, use a newer release and a newer compiler.</source>
        <translation>Buduj bez AVX-512: użyj -march=haswell zamiast -march=native i wszelkich flag -mavx512. Aby zachować AVX-512, użyj nowszego wydania i nowszego kompilatora.</translation>
    </message>
    <message>
        <source>Use the recommended flags, or one -march value in place of single -m flags, and remove any -mno- flags; on 32-bit ARM, add -mfpu=neon-vfpv4. If the flags are not yours, use a newer revision or compiler.</source>
        <translation>Użyj zalecanych flag albo jednej wartości -march zamiast pojedynczych flag -m i usuń wszelkie flagi -mno-; na 32-bitowym ARM dodaj -mfpu=neon-vfpv4. Jeśli to nie Twoje flagi, użyj nowszej rewizji lub nowszego kompilatora.</translation>
    </message>
    <message>
        <source>On POWER, with a strict -std=c++ flag, altivec.h turns bool and vector into macros, which breaks the code that follows it.</source>
        <translation>Na POWER, przy ścisłej fladze -std=c++, altivec.h zamienia bool i vector w makra, co psuje następujący po nim kod.</translation>
    </message>
    <message>
        <source>Give the same standard as -std=gnu++11 or gnu++14, in --cxxopt and --host_cxxopt, or use a newer release.</source>
        <translation>Podaj ten sam standard jako -std=gnu++11 lub gnu++14 w --cxxopt i --host_cxxopt albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>The vector code for this processor (AVX, NEON, VSX or z/Vector) does not compile. Most often it is a bug in this revision or its copy of Eigen, or the compiler is too old for it.</source>
        <translation>Kod wektorowy dla tego procesora (AVX, NEON, VSX lub z/Vector) się nie kompiluje. Najczęściej to błąd w tej rewizji lub jej kopii Eigen albo kompilator jest za stary dla tego kodu.</translation>
    </message>
    <message>
        <source>The compiler lacks ARM vector types or intrinsics that this code uses: it is too old, or the flags for 32-bit ARM do not turn them on.</source>
        <translation>Kompilatorowi brakuje typów wektorowych lub funkcji wbudowanych (intrinsics) ARM, których używa ten kod: jest za stary albo flagi dla 32-bitowego ARM ich nie włączają.</translation>
    </message>
    <message>
        <source>Use a newer GCC (10 or later where the release allows) or a newer release. On 32-bit ARM, add --copt=-mfpu=neon-vfpv4 --copt=-mfp16-format=ieee, or leave XNNPACK out (--define=tflite_with_xnnpack=false).</source>
        <translation>Użyj nowszego GCC (10 lub nowszego, jeśli wydanie na to pozwala) albo nowszego wydania. Na 32-bitowym ARM dodaj --copt=-mfpu=neon-vfpv4 --copt=-mfp16-format=ieee albo pomiń XNNPACK (--define=tflite_with_xnnpack=false).</translation>
    </message>
    <message>
        <source>Add the missing #include at the top of the file in this line, or use a newer TensorFlow revision, which has it. For an old release, you can instead use the older GCC that it was tested with.</source>
        <translation>Dodaj brakującą dyrektywę #include na początku pliku wskazanego w tym wierszu albo użyj nowszej rewizji TensorFlow, która już ją ma. Przy starym wydaniu możesz zamiast tego użyć starszego GCC, z którym było testowane.</translation>
    </message>
    <message>
        <source>The compiler that Bazel runs is too old for this release, or was told to use an older C++ standard than it needs.</source>
        <translation>Kompilator uruchamiany przez Bazela jest za stary dla tego wydania albo kazano mu użyć starszego standardu C++, niż ono wymaga.</translation>
    </message>
    <message>
        <source>The C code needs C99 or later, and GCC before version 5 compiles it as C90.</source>
        <translation>Kod C wymaga standardu C99 lub nowszego, a GCC przed wersją 5 kompiluje go jako C90.</translation>
    </message>
    <message>
        <source>Add --conlyopt=-std=gnu99 (and --host_conlyopt where Bazel has it), or use GCC 5 or later.</source>
        <translation>Dodaj --conlyopt=-std=gnu99 (oraz --host_conlyopt, jeśli Bazel ma tę opcję) albo użyj GCC 5 lub nowszego.</translation>
    </message>
    <message>
        <source>Bazel has no compiler for the chosen --cpu, and runs /bin/false in its place. With armeabi-v7a, this means that no Android NDK is set up.</source>
        <translation>Bazel nie ma kompilatora dla wybranej wartości --cpu i zamiast niego uruchamia /bin/false. Przy armeabi-v7a oznacza to, że nie skonfigurowano Android NDK.</translation>
    </message>
    <message>
        <source>For Android, give ./configure the NDK and SDK (in old releases, name them in WORKSPACE) and build with --config=android_arm. For ARM Linux, name a cross toolchain, as --config=elinux_armhf does.</source>
        <translation>Dla Androida podaj w ./configure NDK i SDK (w starych wydaniach wskaż je w WORKSPACE) i buduj z --config=android_arm. Dla Linuksa na ARM wskaż skrośny zestaw narzędzi, tak jak robi to --config=elinux_armhf.</translation>
    </message>
    <message>
        <source>The compiler needs {library} from a folder in LD_LIBRARY_PATH, which Bazel does not pass on to it.</source>
        <translation>Kompilator potrzebuje biblioteki {library} z folderu podanego w zmiennej LD_LIBRARY_PATH, której Bazel mu nie przekazuje.</translation>
    </message>
    <message>
        <source>Add --action_env=LD_LIBRARY_PATH (and --host_action_env where Bazel has it). If the build&apos;s own tools still fail, add the folder to a file in /etc/ld.so.conf.d and run sudo ldconfig, or name in CC a script that sets the variable and runs the compiler. Or use another compiler.</source>
        <translation>Dodaj --action_env=LD_LIBRARY_PATH (oraz --host_action_env, jeśli Bazel ma tę opcję). Jeśli własne narzędzia budowania nadal zawodzą, dopisz folder do pliku w /etc/ld.so.conf.d i wykonaj sudo ldconfig albo wskaż w CC skrypt, który ustawia tę zmienną i uruchamia kompilator. Możesz też użyć innego kompilatora.</translation>
    </message>
    <message>
        <source>Build with the older GCC that the release was tested with, and no -std= flag of your own, or use a newer TensorFlow revision.</source>
        <translation>Buduj starszym GCC, z którym testowano wydanie, bez własnej flagi -std=, albo użyj nowszej rewizji TensorFlow.</translation>
    </message>
    <message>
        <source>This version of the compiler, most often an old GCC, rejects C++ that the compilers of TensorFlow&apos;s developers accept. Or it is run with an older C++ standard than the code needs.</source>
        <translation>Ta wersja kompilatora, najczęściej stary GCC, odrzuca kod C++, który przyjmują kompilatory twórców TensorFlow. Możliwe też, że jest uruchamiana ze starszym standardem C++, niż wymaga kod.</translation>
    </message>
    <message>
        <source>“{word}” reaches the compiler, but is not a compiler flag. Usually it was typed at configure&apos;s question about optimisation flags.</source>
        <translation>„{word}” trafia do kompilatora, ale nie jest jego flagą. Zwykle wpisano to w odpowiedzi na pytanie configure o flagi optymalizacji.</translation>
    </message>
    <message>
        <source>Remove it from the --copt lines of .tf_configure.bazelrc, or configure again and answer that question with Enter or with whole flags, such as -march=native or -mavx2. Check your own --copt values too, and retype any curly quotes.</source>
        <translation>Usuń to z wierszy --copt w .tf_configure.bazelrc albo skonfiguruj ponownie i odpowiedz na to pytanie klawiszem Enter lub całymi flagami, np. -march=native lub -mavx2. Sprawdź też własne wartości --copt, a cudzysłowy drukarskie zastąp prostymi.</translation>
    </message>
    <message>
        <source>Remove -mfpmath=both from --copt and the optimisation flags.</source>
        <translation>Usuń -mfpmath=both z --copt i z flag optymalizacji.</translation>
    </message>
    <message>
        <source>The installed cuDNN or CUDA is newer than this release, and has values that its code does not handle. The build treats that warning as an error.</source>
        <translation>Zainstalowana wersja cuDNN lub CUDA jest nowsza niż to wydanie i ma wartości, których jego kod nie obsługuje. Budowanie traktuje to ostrzeżenie jak błąd.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-error=switch, or use the cuDNN and CUDA versions that the release was tested with.</source>
        <translation>Dodaj --copt=-Wno-error=switch albo użyj wersji cuDNN i CUDA, z którymi testowano wydanie.</translation>
    </message>
    <message>
        <source>Remove the -DEIGEN_USE_ and -DMKL_ILP64 flags. To build with MKL, use --config=mkl alone.</source>
        <translation>Usuń flagi -DEIGEN_USE_ i -DMKL_ILP64. Aby budować z MKL, użyj samego --config=mkl.</translation>
    </message>
    <message>
        <source>The file is compiled without -DEIGEN_AVOID_STL_ARRAY, which TensorFlow&apos;s own rules add and its code relies on.</source>
        <translation>Plik jest kompilowany bez flagi -DEIGEN_AVOID_STL_ARRAY, którą dodają własne reguły TensorFlow i na której polega jego kod.</translation>
    </message>
    <message>
        <source>Add -DEIGEN_AVOID_STL_ARRAY to the compiler&apos;s flags, or write that array&apos;s values in braces.</source>
        <translation>Dodaj -DEIGEN_AVOID_STL_ARRAY do flag kompilatora albo zapisz wartości tej tablicy w nawiasach klamrowych.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-{warning} and --host_copt=-Wno-{warning}; if that is not enough, -w in their place turns all warnings off. Or use the compiler version that the release was tested with, or a newer TensorFlow.</source>
        <translation>Dodaj --copt=-Wno-{warning} i --host_copt=-Wno-{warning}; jeśli to nie wystarczy, -w w ich miejscu wyłącza wszystkie ostrzeżenia. Możesz też użyć wersji kompilatora, z którą testowano wydanie, albo nowszego TensorFlow.</translation>
    </message>
    <message>
        <source>-stdlib=libc++ is an option of Clang, and the compiler is GCC. In some releases --config=c++17 and --config=c++1z add it.</source>
        <translation>-stdlib=libc++ to opcja Clanga, a kompilatorem jest GCC. W niektórych wydaniach dodają ją --config=c++17 i --config=c++1z.</translation>
    </message>
    <message>
        <source>Use --cxxopt=-std=c++17 in place of that --config, or build with Clang and libc++.</source>
        <translation>Użyj --cxxopt=-std=c++17 zamiast tej opcji --config albo buduj Clangiem z libc++.</translation>
    </message>
    <message>
        <source>The build is set up for Clang and runs GCC, which does not know the option {option}.</source>
        <translation>Budowanie jest skonfigurowane dla Clanga, a uruchamia GCC, który nie zna opcji {option}.</translation>
    </message>
    <message>
        <source>Install Clang and name it in ./configure and CC. To stay with GCC, answer no to Clang in ./configure, and remove the option from .bazelrc if it is there. Then run bazel clean --expunge.</source>
        <translation>Zainstaluj Clanga i wskaż go w ./configure oraz w CC. Aby zostać przy GCC, odpowiedz „nie” na pytanie o Clanga w ./configure i usuń tę opcję z .bazelrc, jeśli tam jest. Potem wykonaj bazel clean --expunge.</translation>
    </message>
    <message>
        <source>The build is set up for GCC and runs Clang, which does not know the option {option}.</source>
        <translation>Budowanie jest skonfigurowane dla GCC, a uruchamia Clanga, który nie zna opcji {option}.</translation>
    </message>
    <message>
        <source>Name GCC in CC and GCC_HOST_COMPILER_PATH, or answer yes to Clang in ./configure (for CUDA, as the CUDA compiler). Then run bazel clean --expunge. If the option is yours, remove it.</source>
        <translation>Wskaż GCC w CC i GCC_HOST_COMPILER_PATH albo odpowiedz „tak” na pytanie o Clanga w ./configure (przy CUDA: jako kompilator CUDA). Potem wykonaj bazel clean --expunge. Jeśli to Twoja opcja, usuń ją.</translation>
    </message>
    <message>
        <source>The compiler does not know the option {option}: it is too old for it, or the option is mistyped or meant for another compiler.</source>
        <translation>Kompilator nie zna opcji {option}: jest na nią za stary albo opcja zawiera literówkę lub jest przeznaczona dla innego kompilatora.</translation>
    </message>
    <message>
        <source>If the option is yours, remove it. Otherwise use a newer GCC or Clang, run bazel clean --expunge and configure again. If that is the release&apos;s tested compiler, this revision added the option by mistake: update, or take it out of the build file.</source>
        <translation>Jeśli to Twoja opcja, usuń ją. W przeciwnym razie użyj nowszego GCC lub Clanga, wykonaj bazel clean --expunge i skonfiguruj ponownie. Jeśli to kompilator testowany z tym wydaniem, ta rewizja dodała opcję przez pomyłkę: zaktualizuj źródła albo usuń ją z pliku budowania.</translation>
    </message>
    <message>
        <source>Patch gRPC to rename its gettid function (this wizard has the patch), or use TensorFlow 2.2 or later.</source>
        <translation>Nałóż na gRPC łatkę zmieniającą nazwę jego funkcji gettid (kreator ma taką łatkę) albo użyj TensorFlow 2.2 lub nowszego.</translation>
    </message>
    <message>
        <source>The bundled hwloc is set up to include sys/sysctl.h, which glibc 2.32 removed.</source>
        <translation>Dołączona biblioteka hwloc jest skonfigurowana tak, by dołączać nagłówek sys/sysctl.h, usunięty w glibc 2.32.</translation>
    </message>
    <message>
        <source>Build without --config=numa, remove the HAVE_SYS_SYSCTL_H line from the build file in third_party/hwloc, or use a newer release.</source>
        <translation>Buduj bez --config=numa, usuń wiersz HAVE_SYS_SYSCTL_H z pliku budowania w third_party/hwloc albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Build in a container of an older distribution, use a newer TensorFlow, or patch the file in this line. In Abseil&apos;s failure_signal_handler.cc, write std::max&lt;size_t&gt;(SIGSTKSZ, 65536).</source>
        <translation>Buduj w kontenerze ze starszą dystrybucją, użyj nowszego TensorFlow albo załataj plik wskazany w tym wierszu. W pliku failure_signal_handler.cc biblioteki Abseil wpisz std::max&lt;size_t&gt;(SIGSTKSZ, 65536).</translation>
    </message>
    <message>
        <source>An old glibc gives C++ code the PRI macros of &lt;inttypes.h&gt; only on request.</source>
        <translation>Stara biblioteka glibc udostępnia kodowi C++ makra PRI z &lt;inttypes.h&gt; tylko na żądanie.</translation>
    </message>
    <message>
        <source>The system&apos;s glibc or kernel headers lack a name that this code needs: most often they are too old.</source>
        <translation>W systemowych nagłówkach glibc lub jądra brakuje nazwy potrzebnej temu kodowi: najczęściej są za stare.</translation>
    </message>
    <message>
        <source>Build in a container of a distribution that has glibc. On Alpine up to 3.16, libexecinfo-dev and --linkopt=-lexecinfo supply execinfo.h and backtrace. For an error about initial-exec TLS, answer no to jemalloc in ./configure.</source>
        <translation>Buduj w kontenerze z dystrybucją, która ma glibc. W Alpine do 3.16 włącznie libexecinfo-dev i --linkopt=-lexecinfo dostarczają execinfo.h i backtrace. Przy błędzie dotyczącym initial-exec TLS odpowiedz „nie” na pytanie o jemalloc w ./configure.</translation>
    </message>
    <message>
        <source>Build in the release&apos;s container (tensorflow/tools/ci_build/ci_build.sh), take /usr/include out of the cross toolchain, or remove the package that the headers belong to (often libssl-dev).</source>
        <translation>Buduj w kontenerze tego wydania (tensorflow/tools/ci_build/ci_build.sh), usuń /usr/include ze skrośnego zestawu narzędzi albo odinstaluj pakiet, do którego należą te nagłówki (często libssl-dev).</translation>
    </message>
    <message>
        <source>/usr/include is searched before the folders of a bundled library, so a system header (error.h) replaces the library&apos;s own.</source>
        <translation>Folder /usr/include jest przeszukiwany przed folderami dołączonej biblioteki, więc nagłówek systemowy (error.h) zastępuje jej własny.</translation>
    </message>
    <message>
        <source>Remove -isystem /usr/include from the toolchain or your flags, and /usr/include from CPATH and C_INCLUDE_PATH. When cross-compiling, add --host_crosstool_top=@bazel_tools//tools/cpp:toolchain.</source>
        <translation>Usuń -isystem /usr/include z zestawu narzędzi lub swoich flag, a /usr/include z CPATH i C_INCLUDE_PATH. Przy kompilacji skrośnej dodaj --host_crosstool_top=@bazel_tools//tools/cpp:toolchain.</translation>
    </message>
    <message>
        <source>The code calls protobuf, gRPC or another library in a way that the version which the compiler found does not allow.</source>
        <translation>Kod wywołuje protobuf, gRPC lub inną bibliotekę w sposób, na który nie pozwala wersja znaleziona przez kompilator.</translation>
    </message>
    <message>
        <source>Use the version that this release bundles: drop it from TF_SYSTEM_LIBS, take other copies (/usr/local, Conda) off the include path, and run bazel clean --expunge. If it was the bundled one, update to a newer commit or a release tag.</source>
        <translation>Użyj wersji dołączonej do tego wydania: usuń bibliotekę z TF_SYSTEM_LIBS, usuń inne kopie (/usr/local, Conda) ze ścieżki nagłówków i wykonaj bazel clean --expunge. Jeśli była to wersja dołączona, przejdź na nowszy commit lub tag wydania.</translation>
    </message>
    <message>
        <source>The Eigen that the compiler found is not the snapshot that this source needs: it is another copy, or its download failed or is stale. On a development branch, the revision may be broken.</source>
        <translation>Biblioteka Eigen znaleziona przez kompilator nie jest migawką, której potrzebują te źródła: to inna kopia albo jej pobieranie się nie udało, albo pobrane pliki są nieaktualne. Na gałęzi rozwojowej rewizja może być wadliwa.</translation>
    </message>
    <message>
        <source>Use exactly the Eigen commit that workspace.bzl names, not a numbered release; if its Bitbucket address is dead, take it from the mirror listed there. Take other copies off the include path, and run bazel clean --expunge or delete make&apos;s downloads folder. If it was the right one, update to a newer commit or a release tag.</source>
        <translation>Użyj dokładnie tego commita Eigen, który wskazuje workspace.bzl, a nie numerowanego wydania; jeśli jego adres w serwisie Bitbucket nie działa, pobierz go z podanego tam serwera lustrzanego. Usuń inne kopie ze ścieżki nagłówków i wykonaj bazel clean --expunge lub usuń folder downloads używany przez make. Jeśli była to właściwa kopia, przejdź na nowszy commit lub tag wydania.</translation>
    </message>
    <message>
        <source>Take it out of TF_SYSTEM_LIBS, so that the bundled one is used. Or put its include folder in CPATH, pass that with --action_env, and run bazel clean --expunge. In a program of your own, add -I for the headers of the version that TensorFlow bundles.</source>
        <translation>Usuń tę bibliotekę z TF_SYSTEM_LIBS, aby została użyta dołączona. Możesz też dodać jej folder nagłówków do CPATH, przekazać tę zmienną przez --action_env i wykonać bazel clean --expunge. We własnym programie dodaj -I dla nagłówków wersji dołączonej do TensorFlow.</translation>
    </message>
    <message>
        <source>{header} is generated during the build. It has not been made yet, or its folder is not on the include path.</source>
        <translation>Plik {header} jest generowany podczas budowania. Jeszcze nie powstał albo jego folderu nie ma w ścieżce nagłówków.</translation>
    </message>
    <message>
        <source>With make, build tensorflow/contrib/makefile first, run it again with -j1, and have its gen/proto and gen/proto_text on the include path. After a Bazel build, add -I for bazel-bin (in old releases, bazel-genfiles) or the wheel&apos;s include. Lite&apos;s Makefile never makes it: update that broken revision, or build the library alone.</source>
        <translation>Przy make zbuduj najpierw tensorflow/contrib/makefile, uruchom make ponownie z -j1 i umieść tamtejsze gen/proto i gen/proto_text w ścieżce nagłówków. Po budowaniu Bazelem dodaj -I dla bazel-bin (w starych wydaniach bazel-genfiles) lub folderu include z pakietu wheel. Makefile wersji Lite nigdy nie tworzy tego pliku: zaktualizuj tę wadliwą rewizję albo zbuduj samą bibliotekę.</translation>
    </message>
    <message>
        <source>The compiler cannot find {header}: its folder is not on the include path, it has not been downloaded, or this revision does not have it.</source>
        <translation>Kompilator nie może znaleźć pliku {header}: jego folderu nie ma w ścieżce nagłówków, plik nie został pobrany albo nie ma go w tej rewizji.</translation>
    </message>
    <message>
        <source>Give ./configure your compiler&apos;s path and leave out any release --config. Or install that compiler version there, or build in TensorFlow&apos;s build image.</source>
        <translation>Podaj w ./configure ścieżkę swojego kompilatora i pomiń wszelkie opcje --config typu release. Możesz też zainstalować w tym miejscu tę wersję kompilatora albo budować w obrazie do budowania TensorFlow.</translation>
    </message>
    <message>
        <source>The cross compiler or NDK tool is not at the path that Bazel expects, or cannot start here: it is made for x86 Linux, and an old one needs 32-bit libraries.</source>
        <translation>Kompilatora skrośnego lub narzędzia NDK nie ma w ścieżce oczekiwanej przez Bazela albo nie da się go tu uruchomić: jest przeznaczony dla Linuksa na x86, a stara wersja wymaga bibliotek 32-bitowych.</translation>
    </message>
    <message>
        <source>Cross-compile on an x86-64 machine (with libc6-i386 for an old toolchain), after bazel clean --expunge. For Android, use the NDK version that the release recommends; on the ARM machine itself, leave out the cross-compiling --config.</source>
        <translation>Kompiluj skrośnie na komputerze x86-64 (z libc6-i386 dla starego zestawu narzędzi), po bazel clean --expunge. Dla Androida użyj wersji NDK zalecanej przez wydanie; na samym komputerze ARM pomiń opcję --config do kompilacji skrośnej.</translation>
    </message>
    <message>
        <source>Install the g++ of exactly the same version as that gcc (g++-9 for gcc-9; gcc-c++ on Red Hat), or Clang. Give configure the compiler&apos;s real path, not a link or a copy, and run bazel clean --expunge.</source>
        <translation>Zainstaluj g++ w dokładnie tej samej wersji co ten gcc (g++-9 dla gcc-9; gcc-c++ w systemach Red Hat) albo Clanga. Podaj w configure rzeczywistą ścieżkę kompilatora, nie dowiązanie ani kopię, i wykonaj bazel clean --expunge.</translation>
    </message>
    <message>
        <source>Take ccache&apos;s folder off PATH and name the real compiler by its full path (CC, GCC_HOST_COMPILER_PATH). Then run bazel clean --expunge and configure again.</source>
        <translation>Usuń folder ccache z PATH i wskaż prawdziwy kompilator pełną ścieżką (CC, GCC_HOST_COMPILER_PATH). Potem wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>Use the distribution&apos;s compiler, or build GCC, GMP and MPFR again on this machine. If the failing file changes, use fewer jobs and test the memory.</source>
        <translation>Użyj kompilatora z dystrybucji albo zbuduj GCC, GMP i MPFR ponownie na tym komputerze. Jeśli błąd dotyczy coraz to innego pliku, zmniejsz liczbę zadań i przetestuj pamięć.</translation>
    </message>
    <message>
        <source>Build with a newer GCC, such as 8 if your CUDA allows it. Or leave out -march=native and the -mavx and -mfma flags.</source>
        <translation>Buduj nowszym GCC, np. 8, jeśli pozwala na to Twoja wersja CUDA. Możesz też pominąć -march=native oraz flagi -mavx i -mfma.</translation>
    </message>
    <message>
        <source>Install the latest update of the CUDA version that the release was tested with, and configure again. If the failing file changes from run to run, use fewer jobs.</source>
        <translation>Zainstaluj najnowszą aktualizację wersji CUDA, z którą testowano wydanie, i skonfiguruj ponownie. Jeśli przy każdej próbie błąd dotyczy innego pliku, zmniejsz liczbę zadań.</translation>
    </message>
    <message>
        <source>LLVM&apos;s code generator TableGen crashed. Usually this revision&apos;s definitions are out of step with the LLVM that it pins.</source>
        <translation>TableGen, generator kodu LLVM, uległ awarii. Zwykle definicje w tej rewizji nie zgadzają się z przypiętą w niej wersją LLVM.</translation>
    </message>
    <message>
        <source>Build again with fewer jobs: finished files are kept. If other files crash, test the memory (memtest86), undo any overclocking and update the BIOS. If it is the same file, use another compiler version.</source>
        <translation>Zbuduj ponownie z mniejszą liczbą zadań: gotowe pliki są zachowywane. Jeśli awarie wystąpią na innych plikach, przetestuj pamięć (memtest86), cofnij ewentualne podkręcanie i zaktualizuj BIOS. Jeśli na tym samym pliku, użyj innej wersji kompilatora.</translation>
    </message>
    <message>
        <source>A step of the build runs Perl, which lacks the module {module}.</source>
        <translation>Jeden z kroków budowania uruchamia Perla, któremu brakuje modułu {module}.</translation>
    </message>
    <message>
        <source>Install the full Perl (perl-core on Red Hat, perl on Debian), or the module&apos;s own package, such as perl-Data-Dumper.</source>
        <translation>Zainstaluj pełnego Perla (perl-core w systemach Red Hat, perl w Debianie) albo osobny pakiet tego modułu, np. perl-Data-Dumper.</translation>
    </message>
    <message>
        <source>Install the package that provides it, and build again. If it is installed outside /usr/bin, link it there or add --action_env=PATH.</source>
        <translation>Zainstaluj pakiet, który go dostarcza, i zbuduj ponownie. Jeśli jest zainstalowany poza /usr/bin, utwórz tam dowiązanie do niego albo dodaj --action_env=PATH.</translation>
    </message>
    <message>
        <source>A tool that the build must run here was compiled for the target&apos;s processor.</source>
        <translation>Narzędzie, które budowanie musi uruchomić na tym komputerze, skompilowano dla procesora docelowego.</translation>
    </message>
    <message>
        <source>Add --distinct_host_configuration=true (before Bazel 6) and --host_crosstool_top=@bazel_tools//tools/cpp:toolchain, so that tools are compiled for this machine. Do not name the cross compiler in CC.</source>
        <translation>Dodaj --distinct_host_configuration=true (przed Bazelem 6) i --host_crosstool_top=@bazel_tools//tools/cpp:toolchain, aby narzędzia były kompilowane dla tego komputera. Nie wskazuj kompilatora skrośnego w CC.</translation>
    </message>
    <message>
        <source>In a cross-build, the kernels that the build generates with MLIR are made for the build machine&apos;s processor, so the target&apos;s linker refuses them.</source>
        <translation>Przy kompilacji skrośnej kernele generowane za pomocą MLIR powstają dla procesora komputera budującego, więc linker dla komputera docelowego je odrzuca.</translation>
    </message>
    <message>
        <source>Leave them out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=false (enable_cpu=false for the CPU&apos;s), or build on the target machine itself.</source>
        <translation>Pomiń je flagą --//tensorflow/core/kernels/mlir_generated:enable_gpu=false (enable_cpu=false dla kerneli CPU) albo buduj bezpośrednio na komputerze docelowym.</translation>
    </message>
    <message>
        <source>A shell script has a syntax error: this revision is broken, the script was edited, or this Bash is too old for it.</source>
        <translation>Skrypt powłoki zawiera błąd składni: ta rewizja jest wadliwa, skrypt został zmieniony albo ten Bash jest dla niego za stary.</translation>
    </message>
    <message>
        <source>Set any edits aside (git stash), and update to a later commit or check out a release tag. Run the script with Bash 4 or later.</source>
        <translation>Odłóż ewentualne zmiany (git stash) i przejdź na późniejszy commit lub tag wydania. Uruchom skrypt w Bashu 4 lub nowszym.</translation>
    </message>
    <message>
        <source>Run ./configure again, or export it and pass it to Bazel&apos;s steps with --action_env. If it is one of TensorFlow&apos;s own and stays unset, use a release tag or a later commit.</source>
        <translation>Uruchom ponownie ./configure albo wyeksportuj tę zmienną i przekaż ją krokom Bazela przez --action_env. Jeśli to zmienna samego TensorFlow i nadal nie jest ustawiona, użyj tagu wydania lub późniejszego commita.</translation>
    </message>
    <message>
        <source>Build in a container without libicu-dev, or uninstall that package while you build. Then run bazel clean and build again.</source>
        <translation>Buduj w kontenerze bez libicu-dev albo odinstaluj ten pakiet na czas budowania. Potem wykonaj bazel clean i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>The cross compiler of a Yocto SDK was run without its --sysroot, so it finds no standard headers. TensorFlow&apos;s Makefiles replace the SDK&apos;s CC and CXX, which hold that flag.</source>
        <translation>Kompilator skrośny z Yocto SDK uruchomiono bez jego flagi --sysroot, więc nie znajduje standardowych nagłówków. Pliki Makefile z TensorFlow zastępują zmienne CC i CXX z SDK, które zawierają tę flagę.</translation>
    </message>
    <message>
        <source>Source the SDK&apos;s environment-setup script, and add --sysroot=$SDKTARGETSYSROOT and the SDK&apos;s -march and float flags to the C and C++ flags.</source>
        <translation>Wczytaj poleceniem source skrypt environment-setup z SDK i dodaj do flag C i C++ --sysroot=$SDKTARGETSYSROOT oraz używane przez SDK flagi -march i flagi zmiennoprzecinkowe.</translation>
    </message>
    <message>
        <source>GCC cannot find its own standard headers. It was named by a link or a copy outside its installation, it is a cross compiler without its sysroot, or the headers are not installed.</source>
        <translation>GCC nie może znaleźć własnych standardowych nagłówków. Wskazano go przez dowiązanie lub kopię spoza jego instalacji, jest to kompilator skrośny bez swojego sysroot albo nagłówki nie są zainstalowane.</translation>
    </message>
    <message>
        <source>Install libc6-dev and the g++ of the same version, give ./configure the compiler&apos;s real path (readlink -f), and run bazel clean --expunge. Give a cross compiler its --sysroot (in a Yocto SDK, $SDKTARGETSYSROOT); for Android, use the recommended NDK.</source>
        <translation>Zainstaluj libc6-dev oraz g++ w tej samej wersji co kompilator, podaj w ./configure rzeczywistą ścieżkę kompilatora (readlink -f) i wykonaj bazel clean --expunge. Kompilatorowi skrośnemu podaj jego --sysroot (w Yocto SDK: $SDKTARGETSYSROOT); dla Androida użyj zalecanego NDK.</translation>
    </message>
    <message>
        <source>Install libc6-dev, and libstdc++-dev or g++ for the newest GCC in /usr/lib/gcc (libstdc++-12-dev on Ubuntu 22.04). For Android, configure with the NDK version that the release recommends.</source>
        <translation>Zainstaluj libc6-dev oraz libstdc++-dev lub g++ dla najnowszego GCC w /usr/lib/gcc (libstdc++-12-dev w Ubuntu 22.04). Dla Androida skonfiguruj z wersją NDK zalecaną przez wydanie.</translation>
    </message>
    <message>
        <source>This target is for Android and includes {header}, but it is not compiled with the NDK, or with too low an API level.</source>
        <translation>Ten cel jest przeznaczony dla Androida i dołącza {header}, ale jest kompilowany bez NDK albo ze zbyt niskim poziomem API.</translation>
    </message>
    <message>
        <source>This target includes {header}, which exists only on another system or inside Google. It cannot be built here.</source>
        <translation>Ten cel dołącza plik {header}, który istnieje tylko w innym systemie lub wewnątrz Google. Nie da się go tu zbudować.</translation>
    </message>
    <message>
        <source>Build only the target that you need, such as the pip package, in place of a pattern like //tensorflow/..., or leave this one out. If the pip package needs it, use a release tag or a later commit.</source>
        <translation>Zamiast wzorca takiego jak //tensorflow/... buduj tylko potrzebny cel, np. pakiet pip, albo pomiń ten cel. Jeśli wymaga go pakiet pip, użyj tagu wydania lub późniejszego commita.</translation>
    </message>
    <message>
        <source>The compiler cannot find {header}, a header of the system or of a system library.</source>
        <translation>Kompilator nie może znaleźć {header}, nagłówka systemu lub biblioteki systemowej.</translation>
    </message>
    <message>
        <source>Install the development package that holds it (apt-file search or dnf provides names it), such as zlib1g-dev for zlib.h or libomp-dev for omp.h. If it is installed outside the compiler&apos;s own folders, put its folder in CPATH, pass that with --action_env, and run bazel clean --expunge.</source>
        <translation>Zainstaluj pakiet deweloperski, który go zawiera (wskaże go apt-file search lub dnf provides), np. zlib1g-dev dla zlib.h lub libomp-dev dla omp.h. Jeśli nagłówek jest zainstalowany poza własnymi folderami kompilatora, dodaj jego folder do CPATH, przekaż tę zmienną przez --action_env i wykonaj bazel clean --expunge.</translation>
    </message>
    <message>
        <source>The Makefile build cannot find {header}: download_dependencies.sh did not fetch everything, or the Makefile&apos;s lists of files and include folders do not fit this revision.</source>
        <translation>Budowanie z Makefile nie może znaleźć {header}: download_dependencies.sh nie pobrał wszystkiego albo listy plików i folderów nagłówków w Makefile nie pasują do tej rewizji.</translation>
    </message>
    <message>
        <source>SWIG is told to read an interface file that is not there. Usually the packaging script is out of step with this revision, which has moved from SWIG to pybind11.</source>
        <translation>SWIG ma odczytać plik interfejsu, którego nie ma. Zwykle skrypt pakujący nie pasuje do tej rewizji, w której SWIG zastąpiono przez pybind11.</translation>
    </message>
    <message>
        <source>Update to a newer revision, or check out a release tag, and run its own script from a clean tree.</source>
        <translation>Przejdź na nowszą rewizję lub tag wydania i uruchom pochodzący stamtąd skrypt w czystym drzewie źródeł.</translation>
    </message>
    <message>
        <source>The build&apos;s own tools were compiled with a sanitizer too, and it stops them when the build runs them.</source>
        <translation>Własne narzędzia budowania też skompilowano z sanitizerem, który je zatrzymuje, gdy budowanie je uruchamia.</translation>
    </message>
    <message>
        <source>Add --action_env=ASAN_OPTIONS=detect_leaks=0:detect_odr_violation=0, or sanitize only the files of interest with --per_file_copt. The asan, msan and ubsan configurations are not tested with the public source.</source>
        <translation>Dodaj --action_env=ASAN_OPTIONS=detect_leaks=0:detect_odr_violation=0 albo włącz sanitizer tylko dla interesujących Cię plików za pomocą --per_file_copt. Konfiguracje asan, msan i ubsan nie są testowane z publicznymi źródłami.</translation>
    </message>
    <message>
        <source>TensorFlow built, but tfcompile rejects the graph that it was given. It needs fixed shapes, and only operations and types that XLA supports.</source>
        <translation>TensorFlow się zbudował, ale tfcompile odrzuca podany mu graf. Wymaga stałych kształtów oraz wyłącznie operacji i typów obsługiwanych przez XLA.</translation>
    </message>
    <message>
        <source>Install the development package of what its message names (for zlib, zlib1g-dev or zlib-devel) for the whole system: Bazel hides CPATH and LIBRARY_PATH from it. If the compiler is outside /usr, put it on PATH and pass its libraries with --action_env=LD_LIBRARY_PATH.</source>
        <translation>Zainstaluj w całym systemie pakiet deweloperski tego, co wskazuje komunikat skryptu (dla zlib: zlib1g-dev lub zlib-devel): Bazel ukrywa przed skryptem CPATH i LIBRARY_PATH. Jeśli kompilator jest poza /usr, dodaj go do PATH i przekaż jego biblioteki przez --action_env=LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Add --action_env=LD_LIBRARY_PATH or link libstdc++ statically. The rules for SWIG and protoc ignore that flag until you add use_default_shell_env = True to their action (tensorflow.bzl, protobuf.bzl). To see the generator&apos;s own message, run the command that --verbose_failures shows.</source>
        <translation>Dodaj --action_env=LD_LIBRARY_PATH albo linkuj libstdc++ statycznie. Reguły dla SWIG i protoc ignorują tę flagę, dopóki nie dodasz use_default_shell_env = True do ich akcji (tensorflow.bzl, protobuf.bzl). Aby zobaczyć komunikat samego generatora, uruchom polecenie pokazywane przez --verbose_failures.</translation>
    </message>
    <message>
        <source>A program that uses libtensorflow_framework does not link. In a CUDA build, the linker usually cannot find the CUDA or cuDNN libraries.</source>
        <translation>Program używający libtensorflow_framework się nie linkuje. Przy budowaniu z CUDA linker zwykle nie może znaleźć bibliotek CUDA lub cuDNN.</translation>
    </message>
    <message>
        <source>Add their folders (such as /usr/local/cuda/lib64) to a file in /etc/ld.so.conf.d and run sudo ldconfig, or pass them with --action_env=LD_LIBRARY_PATH. For 2.1 with CUDA, add --noincompatible_do_not_split_linking_cmdline. The linker&apos;s own lines, next to this one, say more.</source>
        <translation>Dopisz ich foldery (np. /usr/local/cuda/lib64) do pliku w /etc/ld.so.conf.d i wykonaj sudo ldconfig albo przekaż je przez --action_env=LD_LIBRARY_PATH. Dla 2.1 z CUDA dodaj --noincompatible_do_not_split_linking_cmdline. Więcej mówią wiersze samego linkera, sąsiadujące z tym wierszem.</translation>
    </message>
    <message>
        <source>protoc cannot start a plugin of the build: it had not been built yet, because this revision&apos;s rule does not wait for it, or it cannot run on this machine.</source>
        <translation>protoc nie może uruchomić wtyczki należącej do budowania: nie została jeszcze zbudowana, bo reguła w tej rewizji na nią nie czeka, albo nie może działać na tym komputerze.</translation>
    </message>
    <message>
        <source>Run the build again, or update to a newer revision or a release tag. If the plugin is there, run it by hand to see what it lacks. When cross-compiling, build it with the host&apos;s compiler.</source>
        <translation>Uruchom budowanie ponownie albo przejdź na nowszą rewizję lub tag wydania. Jeśli wtyczka istnieje, uruchom ją ręcznie, aby zobaczyć, czego jej brakuje. Przy kompilacji skrośnej zbuduj ją kompilatorem hosta.</translation>
    </message>
    <message>
        <source>The program is too large for this linker on ARM or POWER: it fails to place the stubs that carry long jumps. The gold linker is known for this.</source>
        <translation>Program jest za duży dla tego linkera na ARM lub POWER: linker nie potrafi rozmieścić wstawek (stubs) realizujących dalekie skoki. Znany jest z tego linker gold.</translation>
    </message>
    <message>
        <source>The library has more symbols than this processor&apos;s small offset table holds.</source>
        <translation>Biblioteka ma więcej symboli, niż mieści mała tablica przesunięć tego procesora.</translation>
    </message>
    <message>
        <source>Compile with -fPIC in place of -fpic, and on MIPS add --copt=-mxgot and --host_copt=-mxgot.</source>
        <translation>Kompiluj z -fPIC zamiast -fpic, a na MIPS dodaj --copt=-mxgot i --host_copt=-mxgot.</translation>
    </message>
    <message>
        <source>The linker died as it wrote its output, most often because the disk or the temporary folder is full.</source>
        <translation>Linker uległ awarii podczas zapisywania wyniku, najczęściej z powodu zapełnienia dysku lub folderu tymczasowego.</translation>
    </message>
    <message>
        <source>Free disk space, or move the build (--output_user_root) to a larger local disk, and build again with fewer jobs.</source>
        <translation>Zwolnij miejsce na dysku albo przenieś budowanie (--output_user_root) na większy dysk lokalny i zbuduj ponownie z mniejszą liczbą zadań.</translation>
    </message>
    <message>
        <source>The compiler cannot find or use the linker that the build asks for: ld, gold or lld.</source>
        <translation>Kompilator nie może znaleźć lub użyć linkera, którego żąda budowanie: ld, gold lub lld.</translation>
    </message>
    <message>
        <source>The linker is older than the compiler or assembler, or than the tools that made a library, and does not understand their output.</source>
        <translation>Linker jest starszy niż kompilator lub asembler albo niż narzędzia, którymi zbudowano jedną z bibliotek, i nie rozumie tworzonych przez nie plików.</translation>
    </message>
    <message>
        <source>The linker does not know an option: it is meant for another linker (gold, lld or that of macOS), or this linker is too old.</source>
        <translation>Linker nie zna jednej z opcji: jest ona przeznaczona dla innego linkera (gold, lld lub linkera macOS) albo ten linker jest za stary.</translation>
    </message>
    <message>
        <source>This Bazel is too new for the release: it no longer turns the name of a linker script into its path.</source>
        <translation>Ten Bazel jest za nowy dla wydania: nie zamienia już nazwy skryptu linkera na jego ścieżkę.</translation>
    </message>
    <message>
        <source>Unpack or install the toolchain again, in a new folder on a Linux file system; where a script downloads it, move the source there. As a stopgap, link with -fno-use-linker-plugin.</source>
        <translation>Rozpakuj lub zainstaluj zestaw narzędzi ponownie, w nowym folderze w linuksowym systemie plików; jeśli pobiera go skrypt, przenieś tam źródła. Doraźnie linkuj z -fno-use-linker-plugin.</translation>
    </message>
    <message>
        <source>Give each flag by itself: one --linkopt or linker_flag line for each. In BAZEL_LINKOPTS and BAZEL_LINKLIBS, put colons between them.</source>
        <translation>Podaj każdą flagę osobno: po jednym --linkopt lub wierszu linker_flag na flagę. W BAZEL_LINKOPTS i BAZEL_LINKLIBS rozdziel je dwukropkami.</translation>
    </message>
    <message>
        <source>The link mixes files for two processors. In a cross-build, the build&apos;s own tools are linked for the host, and cannot use the target&apos;s libraries, such as its CUDA.</source>
        <translation>Linkowanie miesza pliki dla dwóch procesorów. Przy kompilacji skrośnej własne narzędzia budowania są linkowane dla hosta i nie mogą używać bibliotek komputera docelowego, np. jego CUDA.</translation>
    </message>
    <message>
        <source>Build on the target machine itself, or give the host and the target each their own compiler and libraries. The file command shows what the file in this line was made for.</source>
        <translation>Buduj bezpośrednio na komputerze docelowym albo zapewnij hostowi i komputerowi docelowemu osobne kompilatory i biblioteki. Polecenie file pokazuje, dla jakiej architektury zbudowano plik wskazany w tym wierszu.</translation>
    </message>
    <message>
        <source>The linker found the library but skipped it, because it was made for another processor architecture.</source>
        <translation>Linker znalazł bibliotekę, ale ją pominął, bo zbudowano ją dla innej architektury procesora.</translation>
    </message>
    <message>
        <source>Install the library&apos;s package for the processor that you build for (on a Jetson, CUDA and cuDNN come with JetPack). The file command shows what a library was made for.</source>
        <translation>Zainstaluj pakiet biblioteki dla procesora, dla którego budujesz (na Jetsonie CUDA i cuDNN są dostarczane z JetPack). Polecenie file pokazuje, dla jakiej architektury zbudowano bibliotekę.</translation>
    </message>
    <message>
        <source>Build outside Conda, in a virtual environment, after bazel clean --expunge. Or take both compiler and linker from Conda; if the line names compiler_compat/ld, rename that file.</source>
        <translation>Buduj poza Condą, w środowisku wirtualnym, po bazel clean --expunge. Możesz też wziąć z Condy zarówno kompilator, jak i linker; jeśli wiersz wskazuje compiler_compat/ld, zmień nazwę tego pliku.</translation>
    </message>
    <message>
        <source>Compile and link with one compiler, install the newest libgcc development package, and add --linkopt=-lgcc and --host_linkopt=-lgcc. With Clang, link with --rtlib=compiler-rt instead. For names that begin with __aarch64, --copt=-mno-outline-atomics avoids the call.</source>
        <translation>Kompiluj i linkuj jednym kompilatorem, zainstaluj najnowszy pakiet deweloperski libgcc i dodaj --linkopt=-lgcc oraz --host_linkopt=-lgcc. Z Clangiem linkuj zamiast tego z --rtlib=compiler-rt. Przy nazwach zaczynających się od __aarch64 wywołania pozwala uniknąć --copt=-mno-outline-atomics.</translation>
    </message>
    <message>
        <source>The target links lib{name}, which Android does not have: its C library holds those functions.</source>
        <translation>Cel linkuje bibliotekę lib{name}, której Android nie ma: te funkcje są w jego bibliotece C.</translation>
    </message>
    <message>
        <source>Remove -l{name} from the linkopts of the target or its dependency. Or build a target that is meant for Android, from a release tag.</source>
        <translation>Usuń -l{name} z linkopts celu lub jego zależności. Możesz też zbudować, z tagu wydania, cel przeznaczony dla Androida.</translation>
    </message>
    <message>
        <source>The target links lib{name}, which only Android has.</source>
        <translation>Cel linkuje bibliotekę lib{name}, którą ma tylko Android.</translation>
    </message>
    <message>
        <source>For Linux, remove -l{name} from the target&apos;s linkopts (for the GPU delegate, in tensorflow/lite/delegates/gpu/build_defs.bzl), or use a newer release. For Android, build with --config=android_arm64 and an API level of 26 or more.</source>
        <translation>Dla Linuksa usuń -l{name} z linkopts celu (dla delegata GPU: w tensorflow/lite/delegates/gpu/build_defs.bzl) albo użyj nowszego wydania. Dla Androida buduj z --config=android_arm64 i poziomem API 26 lub wyższym.</translation>
    </message>
    <message>
        <source>The linker cannot find the C++ library. Clang takes it from the newest GCC that is installed, even one without its C++ part.</source>
        <translation>Linker nie może znaleźć biblioteki C++. Clang bierze ją z najnowszego zainstalowanego GCC, nawet jeśli nie ma on części dla C++.</translation>
    </message>
    <message>
        <source>Install g++ or libstdc++-N-dev for that GCC (clang -v names it; on Ubuntu 22.04, libstdc++-12-dev). For a GCC outside /usr, add its lib64 folder with --linkopt=-L.</source>
        <translation>Zainstaluj g++ lub libstdc++-N-dev dla tego GCC (wskaże go clang -v; w Ubuntu 22.04: libstdc++-12-dev). Jeśli GCC jest poza /usr, dodaj jego folder lib64 przez --linkopt=-L.</translation>
    </message>
    <message>
        <source>Build with -c opt (add --copt=-g for debug information), or use a newer release. Or define the member in its .cc file, outside the class: constexpr int Class::kName;</source>
        <translation>Buduj z -c opt (dodaj --copt=-g, aby mieć informacje do debugowania) albo użyj nowszego wydania. Możesz też zdefiniować składową w jej pliku .cc, poza klasą: constexpr int Class::kName;</translation>
    </message>
    <message>
        <source>This Python has only a static library, which cannot be linked into a shared one.</source>
        <translation>Ten Python ma tylko bibliotekę statyczną, której nie da się zlinkować do biblioteki współdzielonej.</translation>
    </message>
    <message>
        <source>Use the distribution&apos;s Python with its development package, or build Python again with --enable-shared (for pyenv, in PYTHON_CONFIGURE_OPTS).</source>
        <translation>Użyj Pythona z dystrybucji wraz z jego pakietem deweloperskim albo zbuduj Pythona ponownie z --enable-shared (dla pyenv: w PYTHON_CONFIGURE_OPTS).</translation>
    </message>
    <message>
        <source>If this line names an installed library, link its shared form (install its development package). Otherwise compile the code with -fPIC: --copt=-fPIC and --host_copt=-fPIC in Bazel, CMAKE_POSITION_INDEPENDENT_CODE=ON in CMake.</source>
        <translation>Jeśli ten wiersz wskazuje zainstalowaną bibliotekę, linkuj jej wersję współdzieloną (zainstaluj jej pakiet deweloperski). W przeciwnym razie skompiluj kod z -fPIC: --copt=-fPIC i --host_copt=-fPIC w Bazelu, CMAKE_POSITION_INDEPENDENT_CODE=ON w CMake.</translation>
    </message>
    <message>
        <source>Bazel itself was compiled with a newer GCC, and its helper programs load the system&apos;s older libstdc++, because Bazel clears LD_LIBRARY_PATH.</source>
        <translation>Samego Bazela skompilowano nowszym GCC, a jego programy pomocnicze wczytują starszą, systemową bibliotekę libstdc++, bo Bazel czyści LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Update it (conda install -c conda-forge libstdcxx-ng), or rename the file in this line and put a link to the compiler&apos;s own in its place. Or link libstdc++ statically, or use a Python from outside Conda.</source>
        <translation>Zaktualizuj ją (conda install -c conda-forge libstdcxx-ng) albo zmień nazwę pliku wskazanego w tym wierszu i umieść w jego miejscu dowiązanie do biblioteki kompilatora. Możesz też linkować libstdc++ statycznie albo użyć Pythona spoza Condy.</translation>
    </message>
    <message>
        <source>A program compiled with a newer GCC loads the system&apos;s older libstdc++. Bazel runs the build&apos;s own tools without LD_LIBRARY_PATH.</source>
        <translation>Program skompilowany nowszym GCC wczytuje starszą, systemową bibliotekę libstdc++. Bazel uruchamia własne narzędzia budowania bez LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Link libstdc++ statically (BAZEL_LINKOPTS=-static-libstdc++, BAZEL_LINKLIBS=-l%:libstdc++.a), or name the newer GCC&apos;s lib64 with -Wl,-rpath in --linkopt and --host_linkopt (with old Bazel, as a linker_flag in CROSSTOOL). Or put that folder on LD_LIBRARY_PATH, pass it with --action_env, and add use_default_shell_env = True to the failing step&apos;s action (for protoc, in protobuf.bzl).</source>
        <translation>Linkuj libstdc++ statycznie (BAZEL_LINKOPTS=-static-libstdc++, BAZEL_LINKLIBS=-l%:libstdc++.a) albo wskaż folder lib64 nowszego GCC przez -Wl,-rpath w --linkopt i --host_linkopt (w starym Bazelu jako linker_flag w CROSSTOOL). Możesz też dodać ten folder do LD_LIBRARY_PATH, przekazać tę zmienną przez --action_env i dodać use_default_shell_env = True do akcji kroku, który zawodzi (dla protoc: w protobuf.bzl).</translation>
    </message>
    <message>
        <source>To build without a driver, make a link named libcuda.so.1 to libcuda.so in /usr/local/cuda/lib64/stubs, name that folder in a file in /etc/ld.so.conf.d and run ldconfig; LD_LIBRARY_PATH does not reach every step. After the build, remove that file and run ldconfig again, or the stub can hide the real driver. Otherwise install the driver and run sudo ldconfig, or start the container with --gpus all.</source>
        <translation>Aby budować bez sterownika, utwórz w /usr/local/cuda/lib64/stubs dowiązanie libcuda.so.1 do libcuda.so, wpisz ten folder do pliku w /etc/ld.so.conf.d i wykonaj ldconfig; LD_LIBRARY_PATH nie dociera do każdego kroku. Po budowaniu usuń ten plik i ponownie wykonaj ldconfig, bo inaczej zaślepka może przesłonić prawdziwy sterownik. W przeciwnym razie zainstaluj sterownik i wykonaj sudo ldconfig albo uruchom kontener z --gpus all.</translation>
    </message>
    <message>
        <source>A tool of the build cannot load {library}: the sandbox of this old Bazel hides CUDA&apos;s folder and clears LD_LIBRARY_PATH.</source>
        <translation>Jedno z narzędzi budowania nie może wczytać {library}: piaskownica tego starego Bazela ukrywa folder CUDA i czyści LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Build with --genrule_strategy=standalone and --spawn_strategy=standalone. If it still fails, add CUDA&apos;s lib64 to a file in /etc/ld.so.conf.d and run sudo ldconfig.</source>
        <translation>Buduj z --genrule_strategy=standalone i --spawn_strategy=standalone. Jeśli to nie pomoże, dopisz folder lib64 z CUDA do pliku w /etc/ld.so.conf.d i wykonaj sudo ldconfig.</translation>
    </message>
    <message>
        <source>The NVIDIA library {library} is not on the library path, or that version is not installed.</source>
        <translation>Biblioteki NVIDIA {library} nie ma w ścieżce bibliotek albo ta wersja nie jest zainstalowana.</translation>
    </message>
    <message>
        <source>Add its folder (such as /usr/local/cuda/lib64) to a file in /etc/ld.so.conf.d and run sudo ldconfig. Without root, put it on LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH (with Bazel before 0.4, --genrule_strategy=standalone). If no folder has it, install that version of CUDA or cuDNN.</source>
        <translation>Dopisz jej folder (np. /usr/local/cuda/lib64) do pliku w /etc/ld.so.conf.d i wykonaj sudo ldconfig. Bez uprawnień roota dodaj go do LD_LIBRARY_PATH i buduj z --action_env=LD_LIBRARY_PATH (z Bazelem sprzed 0.4: --genrule_strategy=standalone). Jeśli nie ma jej w żadnym folderze, zainstaluj tę wersję CUDA lub cuDNN.</translation>
    </message>
    <message>
        <source>The Python module that was just built lacks libtensorflow_framework or a part of it. Usually the build is monolithic, which the Python package of newer releases does not support.</source>
        <translation>Właśnie zbudowanemu modułowi Pythona brakuje biblioteki libtensorflow_framework lub jej części. Zwykle budowanie jest monolityczne, czego pakiet Pythona w nowszych wydaniach nie obsługuje.</translation>
    </message>
    <message>
        <source>If it is installed, add its folder to a file in /etc/ld.so.conf.d and run sudo ldconfig, or put it on LD_LIBRARY_PATH. Bazel hides that variable from the build unless you add --action_env=LD_LIBRARY_PATH. Otherwise install it.</source>
        <translation>Jeśli biblioteka jest zainstalowana, dopisz jej folder do pliku w /etc/ld.so.conf.d i wykonaj sudo ldconfig albo dodaj go do LD_LIBRARY_PATH. Bazel ukrywa tę zmienną przed budowaniem, chyba że dodasz --action_env=LD_LIBRARY_PATH. Jeśli biblioteki nie ma, zainstaluj ją.</translation>
    </message>
    <message>
        <source>The library asks for an executable stack, which glibc 2.41 and later, SELinux and WSL 1 refuse.</source>
        <translation>Biblioteka żąda wykonywalnego stosu, na co nie pozwalają glibc od wersji 2.41, SELinux ani WSL 1.</translation>
    </message>
    <message>
        <source>The library&apos;s layout does not suit this system: an old patchelf or strip damaged it, or it was linked for smaller memory pages.</source>
        <translation>Układ biblioteki nie pasuje do tego systemu: uszkodził ją stary patchelf lub strip albo zlinkowano ją dla mniejszych stron pamięci.</translation>
    </message>
    <message>
        <source>Make the wheel again with a current patchelf, and do not strip it afterwards. On ARM or POWER with 64 KB pages, link with -Wl,-z,max-page-size=65536.</source>
        <translation>Utwórz pakiet wheel ponownie z aktualnym patchelf i nie używaj potem na nim strip. Na ARM lub POWER ze stronami 64 KB linkuj z -Wl,-z,max-page-size=65536.</translation>
    </message>
    <message>
        <source>The same protobuf definitions are in two libraries that one process loads: a build option links them twice, or a second TensorFlow is loaded.</source>
        <translation>Te same definicje protobuf są w dwóch bibliotekach wczytywanych przez jeden proces: jedna z opcji budowania linkuje je dwukrotnie albo wczytywany jest drugi TensorFlow.</translation>
    </message>
    <message>
        <source>Build with the bundled protobuf (take com_google_protobuf out of TF_SYSTEM_LIBS), without --config=tpu or --dynamic_mode, and with no other TensorFlow installed. In your own program, link only one library that holds TensorFlow&apos;s protos.</source>
        <translation>Buduj z dołączonym protobuf (usuń com_google_protobuf z TF_SYSTEM_LIBS), bez --config=tpu i --dynamic_mode oraz bez innego zainstalowanego TensorFlow. We własnym programie linkuj tylko jedną bibliotekę zawierającą definicje proto z TensorFlow.</translation>
    </message>
    <message>
        <source>Two copies of TensorFlow, or of a part of it, are loaded into one process.</source>
        <translation>Do jednego procesu wczytano dwie kopie TensorFlow lub jego części.</translation>
    </message>
    <message>
        <source>Keep one TensorFlow in the environment, and build it without system libraries (TF_SYSTEM_LIBS) or --config=monolithic. An op library or program of your own must link the shared libtensorflow_framework, not a second copy of its code.</source>
        <translation>Zostaw w środowisku jeden TensorFlow i zbuduj go bez bibliotek systemowych (TF_SYSTEM_LIBS) i bez --config=monolithic. Własna biblioteka operacji lub własny program musi linkować współdzieloną bibliotekę libtensorflow_framework, a nie drugą kopię jej kodu.</translation>
    </message>
    <message>
        <source>GCC 8 and older keep std::filesystem in a library of its own, which is not linked.</source>
        <translation>W GCC 8 i starszych std::filesystem jest w osobnej bibliotece, która nie jest linkowana.</translation>
    </message>
    <message>
        <source>Use GCC 9 or later, or add --linkopt=-lstdc++fs and --host_linkopt=-lstdc++fs.</source>
        <translation>Użyj GCC 9 lub nowszego albo dodaj --linkopt=-lstdc++fs i --host_linkopt=-lstdc++fs.</translation>
    </message>
    <message>
        <source>Some of the code was compiled for Clang&apos;s libc++, but the link takes GCC&apos;s libstdc++ or none.</source>
        <translation>Część kodu skompilowano dla libc++ Clanga, ale linkowanie bierze libstdc++ z GCC albo nie bierze żadnej z nich.</translation>
    </message>
    <message>
        <source>The code was compiled with a sanitizer or for coverage, but its runtime library is not linked or loaded.</source>
        <translation>Kod skompilowano z sanitizerem lub do pomiaru pokrycia, ale odpowiednia biblioteka uruchomieniowa nie jest linkowana lub wczytywana.</translation>
    </message>
    <message>
        <source>Give the same -fsanitize or --coverage flag in --linkopt as in --copt, or remove it. For a Python module, name the sanitizer&apos;s library in LD_PRELOAD.</source>
        <translation>Podaj w --linkopt tę samą flagę -fsanitize lub --coverage co w --copt albo ją usuń. Dla modułu Pythona wskaż bibliotekę sanitizera w LD_PRELOAD.</translation>
    </message>
    <message>
        <source>The code was compiled with Intel&apos;s compiler, whose runtime libraries are not linked.</source>
        <translation>Kod skompilowano kompilatorem Intela, którego biblioteki uruchomieniowe nie są linkowane.</translation>
    </message>
    <message>
        <source>The code calls one of Android&apos;s libraries, which is not linked.</source>
        <translation>Kod wywołuje jedną z bibliotek Androida, która nie jest linkowana.</translation>
    </message>
    <message>
        <source>For Android, link -llog, or for AHardwareBuffer -lnativewindow with an API level of 26 or more. For Linux, leave out the Android-only target, or use a newer release.</source>
        <translation>Dla Androida linkuj z -llog, a dla AHardwareBuffer z -lnativewindow przy poziomie API 26 lub wyższym. Dla Linuksa pomiń cel przeznaczony tylko dla Androida albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Remove -z defs and --no-undefined from your linker flags, and build only the target that you need. For a program, link libpython (python3-config --ldflags --embed).</source>
        <translation>Usuń -z defs i --no-undefined ze swoich flag linkera i buduj tylko potrzebny cel. W przypadku programu linkuj libpython (python3-config --ldflags --embed).</translation>
    </message>
    <message>
        <source>A bug in some older versions of GCC leaves out a constructor of std::allocator that Abseil&apos;s containers need.</source>
        <translation>Błąd w niektórych starszych wersjach GCC powoduje pominięcie konstruktora std::allocator, którego potrzebują kontenery biblioteki Abseil.</translation>
    </message>
    <message>
        <source>A tool that the build just made loads the wrong libtensorflow_framework.so: usually an older one that is installed, in /usr/local/lib or on LD_LIBRARY_PATH.</source>
        <translation>Właśnie zbudowane narzędzie wczytuje niewłaściwą bibliotekę libtensorflow_framework.so: zwykle starszą, zainstalowaną w /usr/local/lib lub w folderze z LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Build with GCC 11 or older, and without -O3. Or instantiate it explicitly in tensorflow/core/kernels/sparse/transpose_op.cc, for each device and type that these lines name.</source>
        <translation>Buduj kompilatorem GCC 11 lub starszym i bez -O3. Możesz też jawnie skonkretyzować szablon w tensorflow/core/kernels/sparse/transpose_op.cc dla każdego urządzenia i typu wskazanego w tych wierszach.</translation>
    </message>
    <message>
        <source>Bazel 0.19 and later no longer read tools/bazel.rc, where TensorFlow 1.12 and older keep their settings, so gRPC is built and linked wrongly.</source>
        <translation>Bazel od wersji 0.19 nie czyta już pliku tools/bazel.rc, w którym TensorFlow 1.12 i starsze trzymają swoje ustawienia, więc gRPC jest błędnie budowane i linkowane.</translation>
    </message>
    <message>
        <source>Use Bazel 0.18 or older (0.15 was tested), or put the line import %workspace%/tools/bazel.rc at the top of .bazelrc.</source>
        <translation>Użyj Bazela 0.18 lub starszego (testowano 0.15) albo wstaw wiersz import %workspace%/tools/bazel.rc na początek .bazelrc.</translation>
    </message>
    <message>
        <source>The GPU kernels that the build generates with MLIR came out empty or were left out. Usually the generator loaded a system LLVM, or does not work with this compiler.</source>
        <translation>Kernele GPU generowane podczas budowania za pomocą MLIR wyszły puste lub zostały pominięte. Zwykle generator wczytał systemowy LLVM albo nie działa z tym kompilatorem.</translation>
    </message>
    <message>
        <source>Parts of the build were compiled with different C++ settings. Most often it is the standard: Abseil&apos;s string_view is one type in C++14 and another in C++17.</source>
        <translation>Poszczególne części skompilowano z różnymi ustawieniami C++. Najczęściej chodzi o standard: string_view z biblioteki Abseil jest jednym typem w C++14, a innym w C++17.</translation>
    </message>
    <message>
        <source>Remove --config=c++17 (or c++17_gcc, c++1z), --config=libc++ and your own -std and _GLIBCXX_USE_CXX11_ABI flags. Then run bazel clean --expunge and build with no other TensorFlow on the library path. For C++17, use TensorFlow 2.10 or later, or give the same -std in --cxxopt and --host_cxxopt.</source>
        <translation>Usuń --config=c++17 (lub c++17_gcc, c++1z), --config=libc++ oraz własne flagi -std i _GLIBCXX_USE_CXX11_ABI. Potem wykonaj bazel clean --expunge i buduj bez innego TensorFlow w ścieżce bibliotek. Dla C++17 użyj TensorFlow 2.10 lub nowszego albo podaj tę samą flagę -std w --cxxopt i --host_cxxopt.</translation>
    </message>
    <message>
        <source>Add --noincompatible_do_not_split_linking_cmdline, or use a newer release. For libtensorflow_cc, --config=monolithic also avoids it.</source>
        <translation>Dodaj --noincompatible_do_not_split_linking_cmdline albo użyj nowszego wydania. Dla libtensorflow_cc problemu pozwala też uniknąć --config=monolithic.</translation>
    </message>
    <message>
        <source>Make gcc, g++ and CUDA&apos;s host compiler the same version, then run bazel clean --expunge, configure and build again. Compile your own program with the library&apos;s _GLIBCXX_USE_CXX11_ABI value, and link libtensorflow_framework too.</source>
        <translation>Ujednolić wersje gcc, g++ i kompilatora hosta dla CUDA, potem wykonaj bazel clean --expunge, skonfiguruj i zbuduj ponownie. Własny program kompiluj z taką wartością _GLIBCXX_USE_CXX11_ABI, jaką ma biblioteka, i linkuj także libtensorflow_framework.</translation>
    </message>
    <message>
        <source>A kernel is used with a type or device that it was not compiled for. Usually this revision leaves it out, which may show only in a debug build or with another compiler.</source>
        <translation>Kernel jest używany z typem lub urządzeniem, dla którego go nie skompilowano. Zwykle ta rewizja pomija ten wariant, co może się ujawniać tylko przy budowaniu do debugowania lub z innym kompilatorem.</translation>
    </message>
    <message>
        <source>TensorFlow Lite calls its NEON code, but that code was not compiled: the processor flags differ between files, or this revision&apos;s build file leaves it out.</source>
        <translation>TensorFlow Lite wywołuje swój kod NEON, ale ten kod nie został skompilowany: flagi procesora różnią się między plikami albo pomija go plik budowania tej rewizji.</translation>
    </message>
    <message>
        <source>On 32-bit ARM, add --copt=-march=armv7-a --copt=-mfpu=neon-vfpv4, or cross-compile with --config=elinux_armhf. On x86, build without -march=native and -msse4 flags, or use a newer release.</source>
        <translation>Na 32-bitowym ARM dodaj --copt=-march=armv7-a --copt=-mfpu=neon-vfpv4 albo kompiluj skrośnie z --config=elinux_armhf. Na x86 buduj bez flag -march=native i -msse4 albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>The target is linked as a program, but has no main function. Usually it is meant to be a library.</source>
        <translation>Cel jest linkowany jako program, ale nie ma funkcji main. Zwykle ma to być biblioteka.</translation>
    </message>
    <message>
        <source>If the target is yours, name it libNAME.so and set linkshared = 1; cc_binary makes no static libraries. If it is TensorFlow&apos;s, build only the target that you need, or use another revision.</source>
        <translation>Jeśli to Twój cel, nazwij go libNAME.so i ustaw linkshared = 1; cc_binary nie tworzy bibliotek statycznych. Jeśli to cel TensorFlow, buduj tylko ten, którego potrzebujesz, albo użyj innej rewizji.</translation>
    </message>
    <message>
        <source>A function of OpenSSL or BoringSSL is missing. Usually the headers of one are mixed with the library of the other, or of another version.</source>
        <translation>Brakuje funkcji z OpenSSL lub BoringSSL. Zwykle nagłówki jednej z tych bibliotek są pomieszane z drugą biblioteką albo z inną wersją.</translation>
    </message>
    <message>
        <source>Build with -c opt and the release&apos;s tested compiler, or use a newer release.</source>
        <translation>Buduj z -c opt i kompilatorem testowanym z tym wydaniem albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>A library lacks a symbol at load time: another TensorFlow&apos;s library is loaded in place of its own, or this revision or build option leaves the code out.</source>
        <translation>Bibliotece brakuje symbolu podczas wczytywania: zamiast jej własnej wczytywana jest biblioteka innego TensorFlow albo ta rewizja lub opcja budowania pomija ten kod.</translation>
    </message>
    <message>
        <source>The build runs programs that it has just compiled, and the -march or -m flags gave them instructions that this machine&apos;s CPU does not have.</source>
        <translation>Budowanie uruchamia programy, które właśnie skompilowało, a przez flagi -march lub -m zawierają one instrukcje, których procesor tego komputera nie ma.</translation>
    </message>
    <message>
        <source>Use only flags that this CPU supports (-march=native), or build on a machine that has those instructions. To build for a newer CPU, give its flags with --copt only, not --host_copt, and add --distinct_host_configuration=true before Bazel 6.</source>
        <translation>Używaj tylko flag obsługiwanych przez ten procesor (-march=native) albo buduj na komputerze, który ma te instrukcje. Aby budować dla nowszego procesora, podaj jego flagi tylko przez --copt, nie --host_copt, a przed Bazelem 6 dodaj --distinct_host_configuration=true.</translation>
    </message>
    <message>
        <source>Clone the source with git on Linux, onto a Linux file system. Or copy the file that it names over it.</source>
        <translation>Sklonuj źródła programem git w Linuksie, do linuksowego systemu plików. Możesz też nadpisać ten plik kopią pliku, który wskazuje.</translation>
    </message>
    <message>
        <source>protoc cannot find a file that another imports. Most often the rule lacks that dependency in this revision, which shows in Bazel&apos;s sandbox; or a system protobuf lacks its .proto files.</source>
        <translation>protoc nie może znaleźć pliku importowanego przez inny plik. Najczęściej regule w tej rewizji brakuje tej zależności, co ujawnia się w piaskownicy Bazela; możliwe też, że systemowy protobuf nie ma swoich plików .proto.</translation>
    </message>
    <message>
        <source>tfcompile cannot compile the graph: it holds an operation or type that XLA does not support, or the feeds and fetches do not fit it.</source>
        <translation>tfcompile nie może skompilować grafu: zawiera on operację lub typ nieobsługiwany przez XLA albo nie pasują do niego wejścia (feed) i wyjścia (fetch).</translation>
    </message>
    <message>
        <source>Change what this line names in the graph or its config file. Use a frozen graph that is not quantised.</source>
        <translation>Zmień w grafie lub jego pliku konfiguracyjnym to, co wskazuje ten wiersz. Użyj zamrożonego grafu, który nie jest skwantyzowany.</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Java tools (singlejar, ijar) do not work on this processor in this version of Bazel.</source>
        <translation>Własne narzędzia Bazela do Javy (singlejar, ijar) nie działają na tym procesorze w tej wersji Bazela.</translation>
    </message>
    <message>
        <source>Use a newer Bazel, compiled on this machine. Or leave the Java targets out: build only libtensorflow_jni, and take the jar, which suits any processor, from Maven.</source>
        <translation>Użyj nowszego Bazela, skompilowanego na tym komputerze. Możesz też pominąć cele Javy: zbuduj tylko libtensorflow_jni, a plik jar, który pasuje do każdego procesora, weź z Mavena.</translation>
    </message>
    <message>
        <source>A program that the build compiled crashed when the build ran it. This revision has a bug, or the program was miscompiled or loaded a library of another version; the lines after this may say which.</source>
        <translation>Program skompilowany podczas budowania uległ awarii, gdy budowanie go uruchomiło. Ta rewizja ma błąd albo program został błędnie skompilowany lub wczytał bibliotekę w innej wersji; kolejne wiersze mogą wskazać przyczynę.</translation>
    </message>
    <message>
        <source>Build again with fewer jobs, down to --jobs=1, and add swap: 8 GB or more on a small board. If dmesg shows no killed process and the same file fails, use another compiler version.</source>
        <translation>Zbuduj ponownie z mniejszą liczbą zadań, nawet z --jobs=1, i dodaj swap: na małej płytce 8 GB lub więcej. Jeśli dmesg nie pokazuje zabitego procesu, a błąd dotyczy tego samego pliku, użyj innej wersji kompilatora.</translation>
    </message>
    <message>
        <source>The bundled library {library} did not compile. Most often the compiler is much newer or older than the release, or is not set up correctly.</source>
        <translation>Dołączona biblioteka {library} się nie skompilowała. Najczęściej kompilator jest dużo nowszy lub starszy niż wydanie albo nie jest poprawnie skonfigurowany.</translation>
    </message>
    <message>
        <source>For a download, check the network and proxy and try again; a newer release may have a working address. Otherwise install the tool that the next lines name, or take the library out of TF_SYSTEM_LIBS. Then run bazel clean --expunge and configure again.</source>
        <translation>Jeśli chodzi o pobieranie, sprawdź sieć i proxy i spróbuj ponownie; nowsze wydanie może mieć działający adres. W przeciwnym razie zainstaluj narzędzie wskazane w następnych wierszach albo usuń bibliotekę z TF_SYSTEM_LIBS. Potem wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>No checksum is known for this release&apos;s source archive, so the download is protected by HTTPS alone.</source>
        <translation>Suma kontrolna archiwum źródeł tego wydania nie jest znana, więc jedynym zabezpieczeniem pobierania jest HTTPS.</translation>
    </message>
    <message>
        <source>The target&apos;s glibc and libstdc++ are not known. The wheel may need GLIBCXX_{compiler.libstdcxx}.</source>
        <translation>Wersje glibc i libstdc++ na komputerze docelowym nie są znane. Pakiet może wymagać GLIBCXX_{compiler.libstdcxx}.</translation>
    </message>
    <message>
        <source>This machine&apos;s libstdc++ is older than the compiler&apos;s, so the wheel will load the one in {compiler.runtime}.</source>
        <translation>libstdc++ na tym komputerze jest starsza niż w kompilatorze, więc pakiet będzie wczytywać tę z {compiler.runtime}.</translation>
    </message>
    <message>
        <source>TensorFlow Lite does not use CUDA.</source>
        <translation>TensorFlow Lite nie używa CUDA.</translation>
    </message>
    <message>
        <source>The {gpu.name} and its driver can run CUDA {cuda.version}, which is fetched for you.</source>
        <translation>{gpu.name} i sterownik obsługują wersję CUDA {cuda.version}, która zostanie pobrana.</translation>
    </message>
    <message>
        <source>This version is fetched for you.</source>
        <translation>Ta wersja zostanie pobrana.</translation>
    </message>
    <message>
        <source>I accept NVIDIA&apos;s licences for CUDA and cuDNN</source>
        <translation>Akceptuję licencje NVIDIA na CUDA i cuDNN</translation>
    </message>
    <message>
        <source>Clang is chosen as nvcc&apos;s host compiler.</source>
        <translation>Jako kompilator hosta dla nvcc wybrano Clanga.</translation>
    </message>
    <message>
        <source>Clang {compiler.version} cannot compile for compute capability {capabilities.highest}.</source>
        <translation>Clang {compiler.version} nie kompiluje dla compute capability {capabilities.highest}.</translation>
    </message>
    <message>
        <source>Compiler for nvcc</source>
        <translation>Kompilator dla nvcc</translation>
    </message>
    <message>
        <source>Host compiler for nvcc</source>
        <translation>Kompilator hosta dla nvcc</translation>
    </message>
    <message>
        <source>nvcc compiles the code for the GPU, and leaves the code for the CPU to this compiler.</source>
        <translation>nvcc kompiluje kod dla GPU, a kod dla procesora zostawia temu kompilatorowi.</translation>
    </message>
    <message>
        <source>The OpenMP library that oneDNN uses is built with Perl scripts.</source>
        <translation>Biblioteka OpenMP, której używa oneDNN, jest budowana skryptami Perla.</translation>
    </message>
    <message>
        <source>The official wheel of TensorFlow {tensorflow} runs on the CPU that you are building for, and a build of your own is often only a little faster.</source>
        <translation>Oficjalny pakiet wheel TensorFlow {tensorflow} działa na procesorze, dla którego budujesz, a własny jest często tylko trochę szybszy.</translation>
    </message>
    <message>
        <source>The official GPU wheel of TensorFlow {tensorflow} is made for CUDA {release.cuda} and runs on the CPU that you are building for.</source>
        <translation>Oficjalny pakiet wheel TensorFlow {tensorflow} dla GPU jest przeznaczony dla CUDA {release.cuda} i działa na procesorze, dla którego budujesz.</translation>
    </message>
    <message>
        <source>This release builds with a version of h5py that has no wheel for 64-bit ARM, so the download step compiles it against HDF5.</source>
        <translation>To wydanie buduje się z wersją h5py, która nie ma pakietu wheel dla 64-bitowego ARM, więc krok pobierania kompiluje ją z użyciem HDF5.</translation>
    </message>
    <message>
        <source>Install libhdf5-dev or hdf5-devel, or choose TensorFlow 2.19 or later.</source>
        <translation>Zainstaluj libhdf5-dev lub hdf5-devel albo wybierz TensorFlow 2.19 lub nowszy.</translation>
    </message>
    <message>
        <source>Switch the patch wheel-with-path on again, or install patchelf in /usr/bin.</source>
        <translation>Włącz ponownie łatkę wheel-with-path albo zainstaluj patchelf w /usr/bin.</translation>
    </message>
    <message>
        <source>Build in a container</source>
        <translation>Zbuduj w kontenerze</translation>
    </message>
    <message>
        <source>Use GCC {cuda.max_gcc} or older, or a newer toolkit.</source>
        <translation>Użyj GCC {cuda.max_gcc} lub starszego albo nowszego toolkitu.</translation>
    </message>
    <message>
        <source>Build in the GPU container</source>
        <translation>Zbuduj w kontenerze GPU</translation>
    </message>
    <message>
        <source>Compile GPU code with nvcc.</source>
        <translation>Skompiluj kod GPU za pomocą nvcc.</translation>
    </message>
    <message>
        <source>Use nvcc</source>
        <translation>Użyj nvcc</translation>
    </message>
    <message>
        <source>Choose a suitable compiler</source>
        <translation>Wybierz odpowiedni kompilator</translation>
    </message>
    <message>
        <source>Choose the same compiler by a path that ends in /clang, or use a fetched one.</source>
        <translation>Wskaż ten sam kompilator ścieżką kończącą się na /clang albo użyj pobranego.</translation>
    </message>
    <message>
        <source>This build links with lld, and {compiler.path} cannot find it.</source>
        <translation>To budowanie konsoliduje za pomocą lld, a {compiler.path} go nie znajduje.</translation>
    </message>
    <message>
        <source>CUDA&apos;s headers clash with the C++ library of GCC 12 and later when Clang {compiler.version} compiles them.</source>
        <translation>Gdy kompiluje je Clang {compiler.version}, nagłówki CUDA kolidują z biblioteką C++ z GCC 12 i nowszych.</translation>
    </message>
    <message>
        <source>The headers of glibc {glibc} clash with those of CUDA {cuda.version}.</source>
        <translation>Nagłówki glibc {glibc} kolidują z nagłówkami CUDA {cuda.version}.</translation>
    </message>
    <message>
        <source>Choose GCC 5.4 or older, or build in a container of an older system.</source>
        <translation>Wybierz GCC 5.4 lub starszy albo zbuduj w kontenerze ze starszym systemem.</translation>
    </message>
    <message>
        <source>Choose 2.18 or later, or compile GPU code with Clang.</source>
        <translation>Wybierz 2.18 lub nowsze wydanie albo skompiluj kod GPU Clangiem.</translation>
    </message>
    <message>
        <source>Compile GPU code with Clang, or use CUDA 12.</source>
        <translation>Skompiluj kod GPU Clangiem albo użyj CUDA 12.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn} were not found.</source>
        <translation>To budowanie nie użyje {gpu.name}, bo nie znaleziono CUDA {cuda.wanted} i cuDNN {cuda.wanted_cudnn}.</translation>
    </message>
    <message>
        <source>Fetch CUDA and cuDNN</source>
        <translation>Pobierz CUDA i cuDNN</translation>
    </message>
    <message>
        <source>Build TensorFlow {gpu.release} for the GPU</source>
        <translation>Zbuduj TensorFlow {gpu.release} dla GPU</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA {cuda.wanted} needs NVIDIA driver {cuda.wanted_driver} or later, not {driver.version}.</source>
        <translation>To budowanie nie użyje {gpu.name}, bo CUDA {cuda.wanted} wymaga sterownika NVIDIA {cuda.wanted_driver} lub nowszego, a nie {driver.version}.</translation>
    </message>
    <message>
        <source>Upgrade the driver, or choose an earlier release.</source>
        <translation>Zaktualizuj sterownik albo wybierz wcześniejsze wydanie.</translation>
    </message>
    <message>
        <source>Choose a later release.</source>
        <translation>Wybierz późniejsze wydanie.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because NVIDIA offers no CUDA for this release on {arch}.</source>
        <translation>To budowanie nie użyje {gpu.name}, bo NVIDIA nie udostępnia CUDA dla tego wydania na {arch}.</translation>
    </message>
    <message>
        <source>Choose an earlier release, which uses an installed toolkit.</source>
        <translation>Wybierz wcześniejsze wydanie, które używa zainstalowanego toolkitu.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because CUDA is turned off.</source>
        <translation>To budowanie nie użyje {gpu.name}, bo obsługa CUDA jest wyłączona.</translation>
    </message>
    <message>
        <source>Use the GPU</source>
        <translation>Użyj GPU</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because TensorFlow Lite does not use CUDA.</source>
        <translation>To budowanie nie użyje {gpu.name}, bo TensorFlow Lite nie używa CUDA.</translation>
    </message>
    <message>
        <source>ROCm {rocm.version} is installed, but this build will not use an AMD GPU.</source>
        <translation>Zainstalowano ROCm {rocm.version}, ale to budowanie nie użyje GPU AMD.</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} and cuDNN {cudnn.version} will be fetched for you, once you accept NVIDIA&apos;s licences for them.</source>
        <translation>CUDA {cuda.version} i cuDNN {cudnn.version} zostaną pobrane po zaakceptowaniu licencji NVIDIA.</translation>
    </message>
    <message>
        <source>Accept the licences</source>
        <translation>Zaakceptuj licencje</translation>
    </message>
    <message>
        <source>The extra Bazel flags ask for CUDA, but it is turned off.</source>
        <translation>Dodatkowe flagi Bazela wymagają CUDA, ale jej obsługa jest wyłączona.</translation>
    </message>
    <message>
        <source>Turn CUDA on, or remove that flag.</source>
        <translation>Włącz CUDA albo usuń tę flagę.</translation>
    </message>
    <message>
        <source>This build needs CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn}, and no CUDA toolkit was found.</source>
        <translation>To budowanie wymaga CUDA {cuda.wanted} i cuDNN {cuda.wanted_cudnn}, a nie znaleziono żadnego toolkitu CUDA.</translation>
    </message>
    <message>
        <source>Get cuDNN {cuda.wanted_cudnn} for CUDA {cuda.version} from https://developer.nvidia.com/rdp/cudnn-archive and copy its headers and libraries into {cuda.path}.</source>
        <translation>Pobierz cuDNN {cuda.wanted_cudnn} dla CUDA {cuda.version} z https://developer.nvidia.com/rdp/cudnn-archive i skopiuj jego nagłówki i biblioteki do {cuda.path}.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot be built with CUDA {cuda.version}. It needs CUDA {cuda.wanted} and cuDNN {cuda.wanted_cudnn}.</source>
        <translation>TensorFlow {tensorflow} nie da się zbudować z CUDA {cuda.version}. Potrzebne są CUDA {cuda.wanted} i cuDNN {cuda.wanted_cudnn}.</translation>
    </message>
    <message>
        <source>Use the recommended version</source>
        <translation>Użyj zalecanej wersji</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot download CUDA {HERMETIC_CUDA_VERSION}.</source>
        <translation>TensorFlow {tensorflow} nie potrafi pobrać CUDA {HERMETIC_CUDA_VERSION}.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} cannot download cuDNN {HERMETIC_CUDNN_VERSION}.</source>
        <translation>TensorFlow {tensorflow} nie potrafi pobrać cuDNN {HERMETIC_CUDNN_VERSION}.</translation>
    </message>
    <message>
        <source>cuDNN {HERMETIC_CUDNN_VERSION} does not run on all the GPUs that the build is for.</source>
        <translation>cuDNN {HERMETIC_CUDNN_VERSION} nie działa na wszystkich GPU, dla których jest to budowanie.</translation>
    </message>
    <message>
        <source>Use CUDA 12.8 or older.</source>
        <translation>Użyj CUDA 12.8 lub starszej.</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs glibc 2.27, and this system has {glibc}.</source>
        <translation>CUDA {cuda.version} wymaga glibc 2.27, a ten system ma {glibc}.</translation>
    </message>
    <message>
        <source>Build and run in a container of a newer system, or upgrade this one.</source>
        <translation>Zbuduj i uruchamiaj w kontenerze z nowszym systemem albo zaktualizuj ten.</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs glibc 2.27, and the target has {target.glibc}.</source>
        <translation>CUDA {cuda.version} wymaga glibc 2.27, a komputer docelowy ma {target.glibc}.</translation>
    </message>
    <message>
        <source>Install them there and add their folder to LD_LIBRARY_PATH, or run it in a container that has them.</source>
        <translation>Zainstaluj je tam i dodaj ich folder do LD_LIBRARY_PATH albo uruchamiaj w kontenerze, który je ma.</translation>
    </message>
    <message>
        <source>CUDA {cuda.version} needs NVIDIA driver {cuda.driver} or later, not {driver.version}.</source>
        <translation>CUDA {cuda.version} wymaga sterownika NVIDIA {cuda.driver} lub nowszego, a nie {driver.version}.</translation>
    </message>
    <message>
        <source>Let Bazel download NCCL.</source>
        <translation>Pozwól Bazelowi pobrać NCCL.</translation>
    </message>
    <message>
        <source>To use them, build on a machine that has them.</source>
        <translation>Aby ich użyć, buduj na komputerze, który je ma.</translation>
    </message>
    <message>
        <source>With GCC, -mcpu keeps XNNPACK from compiling its kernels for other ARM CPUs.</source>
        <translation>W GCC flaga -mcpu nie pozwala XNNPACK skompilować jąder dla innych procesorów ARM.</translation>
    </message>
    <message>
        <source>Name the instruction sets with -march, as the preset does.</source>
        <translation>Podaj zestawy instrukcji flagą -march, tak jak w propozycji.</translation>
    </message>
    <message>
        <source>Remove the -std flag, or give it to Bazel with --cxxopt.</source>
        <translation>Usuń flagę -std albo przekaż ją Bazelowi przez --cxxopt.</translation>
    </message>
    <message>
        <source>In TensorFlow {tensorflow}, XLA does not compile with the OpenMP threads that --config=mkl asks for.</source>
        <translation>W TensorFlow {tensorflow} XLA nie kompiluje się z wątkami OpenMP, których wymaga --config=mkl.</translation>
    </message>
    <message>
        <source>Remove that flag and turn on the option “oneDNN (MKL)”, which uses TensorFlow&apos;s own threads.</source>
        <translation>Usuń tę flagę i włącz opcję „oneDNN (MKL)”, która używa własnych wątków TensorFlow.</translation>
    </message>
    <message>
        <source>Turn off “Single library”.</source>
        <translation>Wyłącz opcję „Jedna biblioteka”.</translation>
    </message>
    <message>
        <source>The server does not have the file {address}.</source>
        <translation>Na serwerze nie ma pliku {address}.</translation>
    </message>
    <message>
        <source>If this is a mirror, put the file on it, or correct its address. Otherwise check that this version exists.</source>
        <translation>Jeśli to serwer lustrzany, umieść na nim ten plik albo popraw jego adres. W przeciwnym razie sprawdź, czy ta wersja istnieje.</translation>
    </message>
    <message>
        <source>Use the Bazel version that this line or .bazelversion names, and configure again.</source>
        <translation>Użyj wersji Bazela podanej w tym wierszu lub w .bazelversion i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>Add the flags that avoid this</source>
        <translation>Dodaj flagi, które temu zapobiegają</translation>
    </message>
    <message>
        <source>Configure again with an older Python that has its headers (python3-dev), or build a newer release.</source>
        <translation>Skonfiguruj ponownie ze starszym Pythonem, który ma nagłówki (python3-dev), albo zbuduj nowsze wydanie.</translation>
    </message>
    <message>
        <source>Run python -m pip install &apos;numpy&lt;2.4&apos; in that environment; TensorFlow need not be built again. In a virtual machine, you can instead pass the host&apos;s CPU type through.</source>
        <translation>Uruchom w tym środowisku python -m pip install &apos;numpy&lt;2.4&apos;; nie trzeba ponownie budować TensorFlow. W maszynie wirtualnej możesz zamiast tego przekazać typ procesora hosta.</translation>
    </message>
    <message>
        <source>Install a NumPy that suits the release. Before building again, run bazel clean --expunge to drop the cached headers.</source>
        <translation>Zainstaluj NumPy pasujący do wydania. Przed ponownym budowaniem uruchom bazel clean --expunge, aby usunąć zapamiętane nagłówki.</translation>
    </message>
    <message>
        <source>Install the protobuf version that the wheel asks for.</source>
        <translation>Zainstaluj wersję protobuf, której wymaga pakiet wheel.</translation>
    </message>
    <message>
        <source>Install the cuDNN that this release was tested with, or build 2.3 or later. With cuDNN 8, copy all the cudnn*.h files, not only cudnn.h.</source>
        <translation>Zainstaluj cuDNN, z którym testowano to wydanie, albo zbuduj 2.3 lub nowsze. Przy cuDNN 8 skopiuj wszystkie pliki cudnn*.h, nie tylko cudnn.h.</translation>
    </message>
    <message>
        <source>This CUDA is newer than the release: it has renamed or removed a library, a header or a macro that the source looks for.</source>
        <translation>Ta wersja CUDA jest nowsza niż wydanie: zmieniono w niej nazwę biblioteki, nagłówka lub makra, których szukają źródła, albo je usunięto.</translation>
    </message>
    <message>
        <source>Install the release&apos;s tested Clang, give its full path to ./configure (CLANG_CUDA_COMPILER_PATH), and unset CC.</source>
        <translation>Zainstaluj Clanga testowanego z wydaniem, podaj jego pełną ścieżkę w ./configure (CLANG_CUDA_COMPILER_PATH) i usuń zmienną CC.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA 12.9 and later rejects TensorFlow&apos;s concat and split kernels, which declare one shared array with two alignments.</source>
        <translation>nvcc z CUDA 12.9 i nowszych odrzuca kernele concat i split TensorFlow, które deklarują jedną tablicę współdzieloną z dwoma różnymi wyrównaniami.</translation>
    </message>
    <message>
        <source>Use CUDA 12.8</source>
        <translation>Użyj CUDA 12.8</translation>
    </message>
    <message>
        <source>With Clang as nvcc&apos;s host compiler, TensorFlow&apos;s GPU header uses a built-in function that only Clang has, and nvcc rejects it.</source>
        <translation>Gdy kompilatorem hosta nvcc jest Clang, nagłówek GPU TensorFlow używa funkcji wbudowanej, którą ma tylko Clang, a nvcc ją odrzuca.</translation>
    </message>
    <message>
        <source>Compile the GPU code with Clang itself (TF_CUDA_CLANG=1, without --config=cuda_nvcc), or give nvcc GCC as its host compiler.</source>
        <translation>Kompiluj kod GPU samym Clangiem (TF_CUDA_CLANG=1, bez --config=cuda_nvcc) albo daj nvcc GCC jako kompilator hosta.</translation>
    </message>
    <message>
        <source>Give ./configure an older GCC (GCC_HOST_COMPILER_PATH), or use a newer CUDA that the release supports. With CUDA 8 to 9.1, GCC 4.8 or 4.9 is safest.</source>
        <translation>Podaj w ./configure starszy GCC (GCC_HOST_COMPILER_PATH) albo użyj nowszej wersji CUDA obsługiwanej przez wydanie. Przy CUDA od 8 do 9.1 najbezpieczniejszy jest GCC 4.8 lub 4.9.</translation>
    </message>
    <message>
        <source>A compute capability was asked for that is too old for TensorFlow or for this CUDA.</source>
        <translation>Zażądano compute capability zbyt starego dla TensorFlow lub dla tej wersji CUDA.</translation>
    </message>
    <message>
        <source>The MKL (oneDNN) part does not build. That configuration is tested less than the ordinary one, and is broken in some revisions and releases, such as 2.16.</source>
        <translation>Część MKL (oneDNN) się nie buduje. Ta konfiguracja jest testowana słabiej niż zwykła i jest wadliwa w niektórych rewizjach i wydaniach, na przykład 2.16.</translation>
    </message>
    <message>
        <source>Leave out XNNPACK</source>
        <translation>Pomiń XNNPACK</translation>
    </message>
    <message>
        <source>Install a newer compiler, name it in CC and GCC_HOST_COMPILER_PATH so that Bazel does not take the one in /usr/bin, run bazel clean --expunge and configure again. If it is new enough, give -std=c++14 (from 2.10, -std=c++17) as both --cxxopt and --host_cxxopt, or move to a later revision.</source>
        <translation>Zainstaluj nowszy kompilator, wskaż go w CC i GCC_HOST_COMPILER_PATH, aby Bazel nie brał tego z /usr/bin, uruchom bazel clean --expunge i skonfiguruj ponownie. Jeśli jest dość nowy, podaj -std=c++14 (od 2.10 -std=c++17) w --cxxopt i --host_cxxopt albo przejdź na późniejszą rewizję.</translation>
    </message>
    <message>
        <source>nvcc rejects the code. CUDA, its host compiler or the compute capability may not be one that the release supports; on a development branch, the commit itself is often broken.</source>
        <translation>nvcc odrzuca kod. CUDA, kompilator hosta lub compute capability mogą nie być obsługiwane przez wydanie; w gałęzi rozwojowej często wadliwy jest sam commit.</translation>
    </message>
    <message>
        <source>If you edited the source, check that edit first. Otherwise check out a release tag, and use its tested CUDA with a GCC that this CUDA supports, and no compute capability below 3.0.</source>
        <translation>Jeśli źródła były edytowane, sprawdź najpierw tę zmianę. W przeciwnym razie przejdź na tag wydania i użyj testowanej z nim wersji CUDA z obsługiwanym przez nią GCC, bez compute capability poniżej 3.0.</translation>
    </message>
    <message>
        <source>Check out a release tag, leave out flags of your own, name its tested compiler in CC, run bazel clean --expunge and configure again. If Clang compiles the CUDA code, try nvcc (TF_CUDA_CLANG=0).</source>
        <translation>Przejdź na tag wydania, pomiń własne flagi, wskaż testowany kompilator w CC, uruchom bazel clean --expunge i skonfiguruj ponownie. Jeśli kod CUDA kompiluje Clang, wypróbuj nvcc (TF_CUDA_CLANG=0).</translation>
    </message>
    <message>
        <source>Add -fclang-abi-compat=17 as --cxxopt and --host_cxxopt, or build everything with Clang 17. TensorFlow&apos;s wrapper hides that flag from nvcc, so with nvcc also add --action_env=NVCC_APPEND_FLAGS=-Xcompiler=-fclang-abi-compat=17, or compile the GPU code with Clang alone (--config=cuda_clang).</source>
        <translation>Dodaj -fclang-abi-compat=17 jako --cxxopt i --host_cxxopt albo zbuduj wszystko Clangiem 17. Skrypt opakowujący TensorFlow nie przekazuje tej flagi do nvcc, więc przy nvcc dodaj też --action_env=NVCC_APPEND_FLAGS=-Xcompiler=-fclang-abi-compat=17 albo kompiluj kod GPU samym Clangiem (--config=cuda_clang).</translation>
    </message>
    <message>
        <source>Try again; finished work is kept.</source>
        <translation>Spróbuj ponownie; ukończona praca jest zachowana.</translation>
    </message>
    <message>
        <source>Use fewer jobs, close other programs, or add RAM or swap.</source>
        <translation>Zmniejsz liczbę zadań, zamknij inne programy albo dodaj RAM lub swap.</translation>
    </message>
    <message>
        <source>Raise the memory budget, since Bazel&apos;s heap grows with it.</source>
        <translation>Zwiększ budżet pamięci, bo sterta Bazela rośnie wraz z nim.</translation>
    </message>
    <message>
        <source>Free some space on the disks that hold the build and the temporary folder, and try again.</source>
        <translation>Zwolnij miejsce na dyskach z budowaniem i folderem tymczasowym, a potem spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Set TMPDIR to a folder that exists and has room.</source>
        <translation>Ustaw TMPDIR na istniejący folder, w którym jest miejsce.</translation>
    </message>
    <message>
        <source>Check the owner and the permissions of the path in this line, and that its disk is not read-only or mounted noexec.</source>
        <translation>Sprawdź właściciela i uprawnienia ścieżki z tego wiersza oraz czy jej dysk nie jest zamontowany tylko do odczytu lub z noexec.</translation>
    </message>
    <message>
        <source>Build as an ordinary user who has a name and a home folder, and not as root.</source>
        <translation>Buduj jako zwykły użytkownik, który ma nazwę i folder domowy, a nie jako root.</translation>
    </message>
    <message>
        <source>Check the connection, and the proxy and the mirror in Settings; then try again.</source>
        <translation>Sprawdź połączenie oraz serwer proxy i serwer lustrzany w Ustawieniach, a potem spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Check the connection, and [proxy] and [mirror] in settings.ini; then resume the build.</source>
        <translation>Sprawdź połączenie oraz [proxy] i [mirror] w settings.ini, a potem wznów budowanie.</translation>
    </message>
    <message>
        <source>If a mirror is named in Settings, put the file on it, or correct or clear its address. Otherwise check that this version exists.</source>
        <translation>Jeśli w Ustawieniach podano serwer lustrzany, umieść na nim ten plik albo popraw lub usuń jego adres. W przeciwnym razie sprawdź, czy ta wersja istnieje.</translation>
    </message>
    <message>
        <source>If settings.ini names a [mirror], put the file on it, or correct or remove its address. Otherwise check that this version exists.</source>
        <translation>Jeśli settings.ini podaje [mirror], umieść na nim ten plik albo popraw lub usuń jego adres. W przeciwnym razie sprawdź, czy ta wersja istnieje.</translation>
    </message>
    <message>
        <source>You can also get the original file elsewhere, and put it in a folder of archives.</source>
        <translation>Możesz też zdobyć oryginalny plik gdzie indziej i umieścić go w folderze archiwów.</translation>
    </message>
    <message>
        <source>Check this machine&apos;s clock, update ca-certificates and ca-certificates-java, and add your network&apos;s CA certificate if it has one.</source>
        <translation>Sprawdź zegar tego komputera, zaktualizuj ca-certificates i ca-certificates-java oraz dodaj certyfikat CA swojej sieci, jeśli go ma.</translation>
    </message>
    <message>
        <source>Correct the remote server&apos;s address and credentials, or build without it.</source>
        <translation>Popraw adres i dane logowania serwera zdalnego albo buduj bez niego.</translation>
    </message>
    <message>
        <source>If the library is installed, add its folder to a file in /etc/ld.so.conf.d and run sudo ldconfig; otherwise install it.</source>
        <translation>Jeśli biblioteka jest zainstalowana, dopisz jej folder do pliku w /etc/ld.so.conf.d i uruchom sudo ldconfig; w przeciwnym razie ją zainstaluj.</translation>
    </message>
    <message>
        <source>Start this program outside Conda and without CPATH, LD_LIBRARY_PATH or PYTHONPATH, and remove such variables from the plan.</source>
        <translation>Uruchom ten program poza Condą i bez CPATH, LD_LIBRARY_PATH ani PYTHONPATH oraz usuń takie zmienne z planu.</translation>
    </message>
    <message>
        <source>Add LC_ALL=C.UTF-8 to the build&apos;s environment variables.</source>
        <translation>Dodaj LC_ALL=C.UTF-8 do zmiennych środowiskowych budowania.</translation>
    </message>
    <message>
        <source>Building in a container gives this release the system libraries and tools that it expects.</source>
        <translation>Budowanie w kontenerze daje temu wydaniu biblioteki systemowe i narzędzia, których ono oczekuje.</translation>
    </message>
    <message>
        <source>Choose another container image, or build on this machine.</source>
        <translation>Wybierz inny obraz kontenera albo buduj na tym komputerze.</translation>
    </message>
    <message>
        <source>Choose another compiler.</source>
        <translation>Wybierz inny kompilator.</translation>
    </message>
    <message>
        <source>Choose a newer compiler, with its own assembler and linker.</source>
        <translation>Wybierz nowszy kompilator, z własnym asemblerem i konsolidatorem.</translation>
    </message>
    <message>
        <source>Choose an older compiler.</source>
        <translation>Wybierz starszy kompilator.</translation>
    </message>
    <message>
        <source>Choose the Bazel version that this source was written for.</source>
        <translation>Wybierz wersję Bazela, dla której napisano te źródła.</translation>
    </message>
    <message>
        <source>Choose another Python that this release supports.</source>
        <translation>Wybierz innego Pythona, którego obsługuje to wydanie.</translation>
    </message>
    <message>
        <source>Build in a new Python environment, where the right packages are installed for you.</source>
        <translation>Buduj w nowym środowisku Pythona, w którym właściwe pakiety zostaną zainstalowane automatycznie.</translation>
    </message>
    <message>
        <source>Check that pip can reach its index, or that the folder of archives has the package.</source>
        <translation>Sprawdź, czy pip ma dostęp do swojego indeksu albo czy ten pakiet jest w folderze archiwów.</translation>
    </message>
    <message>
        <source>Another TensorFlow release may not have this fault.</source>
        <translation>Inne wydanie TensorFlow może nie mieć tego błędu.</translation>
    </message>
    <message>
        <source>If you have changed the source, check that change first.</source>
        <translation>Jeśli źródła były zmieniane, sprawdź najpierw tę zmianę.</translation>
    </message>
    <message>
        <source>Correct or remove your extra Bazel flags.</source>
        <translation>Popraw lub usuń dodatkowe flagi Bazela.</translation>
    </message>
    <message>
        <source>Among the extra Bazel flags, write each compiler flag as --copt=FLAG.</source>
        <translation>Wśród dodatkowych flag Bazela zapisz każdą flagę kompilatora jako --copt=FLAGA.</translation>
    </message>
    <message>
        <source>Correct the optimisation flags, or return them to their preset.</source>
        <translation>Popraw flagi optymalizacji albo przywróć ich proponowaną wartość.</translation>
    </message>
    <message>
        <source>Build for an older CPU, so that fewer instruction sets are used.</source>
        <translation>Buduj dla starszego procesora, aby użyć mniejszej liczby zestawów instrukcji.</translation>
    </message>
    <message>
        <source>Turn the debug build off.</source>
        <translation>Wyłącz budowanie debugowe.</translation>
    </message>
    <message>
        <source>Empty the list of system libraries, so that TensorFlow&apos;s own copies are used.</source>
        <translation>Opróżnij listę bibliotek systemowych, aby użyć kopii dołączonych do TensorFlow.</translation>
    </message>
    <message>
        <source>Install OpenSSL&apos;s headers, and add boringssl to the system libraries.</source>
        <translation>Zainstaluj nagłówki OpenSSL i dodaj boringssl do bibliotek systemowych.</translation>
    </message>
    <message>
        <source>Correct the setting that this line names, or return it to its preset.</source>
        <translation>Popraw ustawienie wymienione w tym wierszu albo przywróć jego proponowaną wartość.</translation>
    </message>
    <message>
        <source>Choose an older CUDA.</source>
        <translation>Wybierz starszą wersję CUDA.</translation>
    </message>
    <message>
        <source>List only the compute capabilities of your own GPUs, and choose a CUDA that supports them.</source>
        <translation>Podaj tylko compute capability swoich GPU i wybierz wersję CUDA, która je obsługuje.</translation>
    </message>
    <message>
        <source>Install the NVIDIA driver, and run sudo ldconfig.</source>
        <translation>Zainstaluj sterownik NVIDIA i uruchom sudo ldconfig.</translation>
    </message>
    <message>
        <source>With one GPU, you can leave NCCL out.</source>
        <translation>Przy jednym GPU możesz pominąć NCCL.</translation>
    </message>
    <message>
        <source>Build without the optional part that the error belongs to.</source>
        <translation>Buduj bez opcjonalnej części, której dotyczy błąd.</translation>
    </message>
    <message>
        <source>--config=opt is defined by configure, which has not been run in this source folder, or whose answers this Bazel did not read.</source>
        <translation>Opcję --config=opt definiuje skrypt configure, którego nie uruchomiono w tym folderze źródeł albo którego odpowiedzi ten Bazel nie odczytał.</translation>
    </message>
    <message>
        <source>nvcc receives options meant for GCC, because it was given to configure as the host compiler.</source>
        <translation>nvcc dostaje opcje przeznaczone dla GCC, bo podano go w configure jako kompilator hosta.</translation>
    </message>
    <message>
        <source>Trial compiled</source>
        <translation>Kompilacja próbna</translation>
    </message>
    <message>
        <source>A sample of the full package has been compiled, but not all of it.</source>
        <translation>Skompilowano próbkę pełnego pakietu, ale nie całość.</translation>
    </message>
    <message>
        <source>Configured</source>
        <translation>Skonfigurowano</translation>
    </message>
    <message>
        <source>Its configure has been run with a real Bazel, but no build has been taken further.</source>
        <translation>Skrypt configure tego wydania uruchomiono z prawdziwym Bazelem, ale dalszych kroków nie wykonano.</translation>
    </message>
    <message>
        <source>Partly configured</source>
        <translation>Częściowo skonfigurowano</translation>
    </message>
    <message>
        <source>Its configure has been run, but not with a real Bazel.</source>
        <translation>Skrypt configure tego wydania uruchomiono, ale bez prawdziwego Bazela.</translation>
    </message>
    <message>
        <source>Not tried</source>
        <translation>Nie próbowano</translation>
    </message>
    <message>
        <source>None exists</source>
        <translation>Nie istnieje</translation>
    </message>
    <message>
        <source>Needs AVX</source>
        <translation>Wymaga AVX</translation>
    </message>
    <message>
        <source>Needs glibc 2.27</source>
        <translation>Wymaga glibc 2.27</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>Tylko CPU</translation>
    </message>
    <message>
        <source>interpreter, conda, pyenv</source>
        <translation>interpreter, pythona</translation>
    </message>
    <message>
        <source>GPU, graphics card, GeForce, RTX, cuDNN</source>
        <translation>karta graficzna, grafika</translation>
    </message>
    <message>
        <source>AVX, SSE, illegal instruction, crash, old processor, server</source>
        <translation>niedozwolona instrukcja, awaria, stary procesor, serwer</translation>
    </message>
    <message>
        <source>fast, small, size, time, minimal</source>
        <translation>szybki, szybko, mały, rozmiar, czas, minimalny</translation>
    </message>
    <message>
        <source>pip, virtualenv, destination</source>
        <translation>środowisko wirtualne, miejsce instalacji</translation>
    </message>
    <message>
        <source>old Linux, CentOS, server, manylinux</source>
        <translation>stary Linux, serwer</translation>
    </message>
    <message>
        <source>AVX, SSE, FMA, march, speed, optimization</source>
        <translation>szybkość, optymalizacja, wydajność</translation>
    </message>
    <message>
        <source>Intel, speed</source>
        <translation>Intel, szybkość</translation>
    </message>
    <message>
        <source>graphics card, Radeon</source>
        <translation>karta graficzna</translation>
    </message>
    <message>
        <source>cores, threads, parallel, RAM, out of memory, freeze</source>
        <translation>rdzenie, wątki, równolegle, brak pamięci, zawieszenie</translation>
    </message>
    <message>
        <source>RAM, swap, out of memory, freeze</source>
        <translation>pamięć, brak pamięci, zawieszenie</translation>
    </message>
    <message>
        <source>offline, no network, air gap, firewall</source>
        <translation>offline, bez sieci, bez internetu, zapora</translation>
    </message>
    <message>
        <source>diff, fix, change the source</source>
        <translation>poprawka, zmiana źródeł</translation>
    </message>
    <message>
        <source>Docker, Podman</source>
        <translation>Docker, Podman</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>źródła</translation>
    </message>
    <message>
        <source>the dependencies</source>
        <translation>zależności</translation>
    </message>
    <message>
        <source>LLVM</source>
        <translation>LLVM</translation>
    </message>
    <message>
        <source>CUDA and cuDNN</source>
        <translation>CUDA i cuDNN</translation>
    </message>
    <message>
        <source>Its tflite-runtime wheel has been built and run. Of the full package, only a part has been compiled.</source>
        <translation>Jego pakiet wheel tflite-runtime zbudowano i uruchomiono. Z pełnego pakietu skompilowano tylko część.</translation>
    </message>
    <message>
        <source>Kernel compiled</source>
        <translation>Skompilowano jądro</translation>
    </message>
    <message>
        <source>A GPU kernel has been compiled with its rules and a real CUDA toolkit. No whole GPU build has been run.</source>
        <translation>Skompilowano jedno jądro GPU jego regułami i prawdziwym toolkitem CUDA. Nie wykonano całego budowania dla GPU.</translation>
    </message>
    <message>
        <source>Built and tested</source>
        <translation>Zbudowane i przetestowane</translation>
    </message>
    <message>
        <source>The full package has been built, and has passed a sample of TensorFlow&apos;s own tests.</source>
        <translation>Pełny pakiet zbudowano i przeszedł on część własnych testów TensorFlow.</translation>
    </message>
    <message>
        <source>TensorFlow for Python</source>
        <translation>TensorFlow dla Pythona</translation>
    </message>
    <message>
        <source>TensorFlow Lite for Python</source>
        <translation>TensorFlow Lite dla Pythona</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s C library</source>
        <translation>Biblioteka C TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s C++ library</source>
        <translation>Biblioteka C++ TensorFlow</translation>
    </message>
    <message>
        <source>TensorFlow Lite&apos;s C library</source>
        <translation>Biblioteka C TensorFlow Lite</translation>
    </message>
    <message>
        <source>The C++ library of this release expects TensorFlow&apos;s separate libraries, and may not load as a single one.</source>
        <translation>Biblioteka C++ tego wydania oczekuje osobnych bibliotek TensorFlow i jako jedna całość może się nie wczytać.</translation>
    </message>
    <message>
        <source>Turn it off</source>
        <translation>Wyłącz tę opcję</translation>
    </message>
    <message>
        <source>The target machine&apos;s description lists no NVIDIA GPU.</source>
        <translation>Opis komputera docelowego nie wymienia żadnego GPU NVIDIA.</translation>
    </message>
    <message>
        <source>No CUDA version that this release supports can compile for the {gpu.name}.</source>
        <translation>Żadna wersja CUDA obsługiwana przez to wydanie nie kompiluje dla karty {gpu.name}.</translation>
    </message>
    <message>
        <source>This release was tested with this version.</source>
        <translation>Z tą wersją testowano to wydanie.</translation>
    </message>
    <message>
        <source>This folder contains libcudnn.so, either directly or in its lib64 subfolder.</source>
        <translation>Ten folder zawiera libcudnn.so, bezpośrednio lub w podfolderze lib64.</translation>
    </message>
    <message>
        <source>CUDA and cuDNN are fetched for you, unless you enter the folders of your own copies here.</source>
        <translation>CUDA i cuDNN zostaną pobrane, chyba że podasz tu foldery własnych kopii.</translation>
    </message>
    <message>
        <source>Enter a three-part version, such as 12.5.1, or leave this empty to use the release&apos;s default.</source>
        <translation>Podaj wersję trzyczęściową, np. 12.5.1, albo zostaw puste pole, aby użyć domyślnej dla wydania.</translation>
    </message>
    <message>
        <source>The release&apos;s default version is too old for the GPU.</source>
        <translation>Domyślna wersja tego wydania jest za stara dla tego GPU.</translation>
    </message>
    <message>
        <source>Enter a three-part version, such as 9.3.0, or leave this empty to use the release&apos;s default.</source>
        <translation>Podaj wersję trzyczęściową, np. 9.3.0, albo zostaw puste pole, aby użyć domyślnej dla wydania.</translation>
    </message>
    <message>
        <source>This version matches CUDA {cuda.version}.</source>
        <translation>Ta wersja pasuje do CUDA {cuda.version}.</translation>
    </message>
    <message>
        <source>A compute capability is NVIDIA&apos;s number for a GPU generation, such as 6.1 or 7.5. List only those of the GPUs that will run the wheel, separated by commas, because each one makes the build longer.</source>
        <translation>Compute capability to numer, którym NVIDIA oznacza generację GPU, np. 6.1 lub 7.5. Wymień po przecinku tylko numery kart, na których pakiet będzie działać, bo każdy wydłuża budowanie.</translation>
    </message>
    <message>
        <source>This is the highest compute capability that CUDA {cuda.version} can compile for.</source>
        <translation>To najwyższa wersja compute capability, dla której kompiluje CUDA {cuda.version}.</translation>
    </message>
    <message>
        <source>No GPU could be identified, so this list covers the common GPUs.</source>
        <translation>Nie rozpoznano żadnego GPU, więc lista obejmuje popularne modele.</translation>
    </message>
    <message>
        <source>This folder contains libnvinfer.so, either directly or in its lib or lib64 subfolder.</source>
        <translation>Ten folder zawiera libnvinfer.so, bezpośrednio albo w podfolderze lib lub lib64.</translation>
    </message>
    <message>
        <source>CUDA and cuDNN are fetched from conda-forge only if you accept. The Review page links to both licences.</source>
        <translation>CUDA i cuDNN zostaną pobrane z conda-forge tylko za Twoją zgodą. Odnośniki do obu licencji są na stronie Przegląd.</translation>
    </message>
    <message>
        <source>This is the C++ compiler that comes with the compiler chosen for the build.</source>
        <translation>To kompilator C++ dołączony do kompilatora wybranego do budowania.</translation>
    </message>
    <message>
        <source>This uses Codeplay&apos;s ComputeCpp for SYCL. When it is off, triSYCL is used.</source>
        <translation>Do SYCL używa ComputeCpp firmy Codeplay. Po wyłączeniu używany jest triSYCL.</translation>
    </message>
    <message>
        <source>This compiles CUDA code with Clang. When it is off, NVIDIA&apos;s nvcc is used.</source>
        <translation>Kompiluje kod CUDA Clangiem. Po wyłączeniu używany jest nvcc firmy NVIDIA.</translation>
    </message>
    <message>
        <source>This compiles the code for the CPU. It must not be newer than the CUDA toolkit supports.</source>
        <translation>Kompiluje kod dla procesora. Nie może być nowszy, niż dopuszcza toolkit CUDA.</translation>
    </message>
    <message>
        <source>The official wheels are built with Clang. When this is off, GCC is used.</source>
        <translation>Oficjalne pakiety wheel są budowane Clangiem. Po wyłączeniu używany jest GCC.</translation>
    </message>
    <message>
        <source>These flags decide which CPU instructions the wheel uses, and therefore which CPUs can run it.</source>
        <translation>Te flagi decydują, których instrukcji używa pakiet, a więc na których procesorach będzie działać.</translation>
    </message>
    <message>
        <source>This uses the instruction sets that both the target CPU and the compiler support.</source>
        <translation>Używa zestawów instrukcji obsługiwanych zarówno przez procesor docelowy, jak i przez kompilator.</translation>
    </message>
    <message>
        <source>This uses every instruction set that this CPU supports.</source>
        <translation>Używa wszystkich zestawów instrukcji tego procesora.</translation>
    </message>
    <message>
        <source>The compiler has no flag for this CPU, so the code is not optimised for any particular CPU.</source>
        <translation>Kompilator nie ma flagi dla tego procesora, więc kod nie jest optymalizowany pod żaden konkretny model.</translation>
    </message>
    <message>
        <source>This lets configure download MKL. When it is off, an installed copy is used.</source>
        <translation>Pozwala skryptowi configure pobrać MKL. Po wyłączeniu używana jest zainstalowana kopia.</translation>
    </message>
    <message>
        <source>The bundled jemalloc has no build settings for this kind of CPU.</source>
        <translation>Dołączony jemalloc nie ma ustawień budowania dla tego rodzaju procesora.</translation>
    </message>
    <message>
        <source>List dependencies here, separated by commas, to make Bazel use the system&apos;s copies instead of building its own.</source>
        <translation>Wymień po przecinku zależności, które Bazel ma wziąć z systemu, zamiast budować własne kopie.</translation>
    </message>
    <message>
        <source>Your program must have the same ABI as the library, and most programs use the compiler&apos;s default.</source>
        <translation>Twój program musi mieć to samo ABI co biblioteka, a większość programów używa domyślnego ABI kompilatora.</translation>
    </message>
    <message>
        <source>This uses oneDNN for operations on the CPU. It uses OpenMP threads if the release can be built with them.</source>
        <translation>Używa oneDNN do operacji na procesorze. Korzysta z wątków OpenMP, jeśli wydanie da się z nimi zbudować.</translation>
    </message>
    <message>
        <source>When this is off, Bazel downloads its own Clang and ignores the chosen compiler.</source>
        <translation>Po wyłączeniu Bazel pobiera własnego Clanga i pomija wybrany kompilator.</translation>
    </message>
    <message>
        <source>The Clang that Bazel downloads produces code that needs glibc 2.27 or later.</source>
        <translation>Clang pobierany przez Bazela tworzy kod, który wymaga glibc 2.27 lub nowszej.</translation>
    </message>
    <message>
        <source>This release can download its own Clang only for x86-64 and 64-bit ARM.</source>
        <translation>To wydanie może pobrać własnego Clanga tylko dla x86-64 i 64-bitowego ARM.</translation>
    </message>
    <message>
        <source>On machines with several CPU sockets, this keeps memory close to the CPU that uses it.</source>
        <translation>Na komputerach wieloprocesorowych utrzymuje dane w pamięci bliskiej procesorowi, który ich używa.</translation>
    </message>
    <message>
        <source>NCCL is needed only for training on several GPUs, and the build is shorter without it.</source>
        <translation>NCCL przydaje się tylko do trenowania na kilku GPU, a jego pominięcie skraca budowanie.</translation>
    </message>
    <message>
        <source>The bundled AWS library has no build settings for this kind of CPU.</source>
        <translation>Dołączona biblioteka AWS nie ma ustawień budowania dla tego rodzaju procesora.</translation>
    </message>
    <message>
        <source>The patch program applies fixes to the source and its dependencies.</source>
        <translation>Program patch nakłada poprawki na źródła i ich zależności.</translation>
    </message>
    <message>
        <source>XLA uses xxd to embed its GPU description files, even in a CPU-only build.</source>
        <translation>XLA używa xxd do osadzania plików z opisami GPU, nawet przy budowaniu tylko dla CPU.</translation>
    </message>
    <message>
        <source>This version of Bazel needs JDK 8, and does not work with a later JDK.</source>
        <translation>Ta wersja Bazela wymaga JDK 8 i nie działa z nowszym JDK.</translation>
    </message>
    <message>
        <source>There is no recipe for TensorFlow {tensorflow}, so the recipe for {release.id} is used instead.</source>
        <translation>Nie ma receptury dla TensorFlow {tensorflow}, więc zostanie użyta receptura dla {release.id}.</translation>
    </message>
    <message>
        <source>Choose the release that is in the folder, so that the questions, tools and patches match it.</source>
        <translation>Wybierz wydanie, które jest w folderze, aby pytania, narzędzia i łatki do niego pasowały.</translation>
    </message>
    <message>
        <source>To be sure that the source is genuine, use a folder or an archive that you have verified yourself.</source>
        <translation>Aby mieć pewność, że źródła są autentyczne, użyj samodzielnie zweryfikowanego folderu lub archiwum.</translation>
    </message>
    <message>
        <source>If a download fails, put a copy of that archive in a local folder, and set that as the plan&apos;s folder of archives.</source>
        <translation>Jeśli pobieranie się nie uda, umieść kopię tego archiwum w lokalnym folderze i wskaż go w planie jako folder archiwów.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} is not tested on POWER. Packagers build it there with the system&apos;s OpenSSL, and with patches to XLA that the wizard does not have.</source>
        <translation>TensorFlow {tensorflow} nie jest testowany na POWER. Twórcy pakietów budują go tam z systemowym OpenSSL i z łatkami na XLA, których kreator nie ma.</translation>
    </message>
    <message>
        <source>Add boringssl to the system libraries and apply EasyBuild&apos;s patches for this release, or choose TensorFlow 2.6 or earlier.</source>
        <translation>Dodaj boringssl do bibliotek systemowych i nałóż łatki EasyBuild dla tego wydania albo wybierz TensorFlow 2.6 lub starszy.</translation>
    </message>
    <message>
        <source>The path of the build folder, {folder.build}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>Ścieżka folderu budowania, {folder.build}, zawiera spację lub inny znak, z którym nie radzi sobie Bazel albo skrypty TensorFlow.</translation>
    </message>
    <message>
        <source>The path of the source folder, {folder.source}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>Ścieżka folderu źródeł, {folder.source}, zawiera spację lub inny znak, z którym nie radzi sobie Bazel albo skrypty TensorFlow.</translation>
    </message>
    <message>
        <source>The path of the Python environment, {folder.environment}, contains a space or another character that Bazel or TensorFlow&apos;s scripts cannot handle.</source>
        <translation>Ścieżka środowiska Pythona, {folder.environment}, zawiera spację lub inny znak, z którym nie radzi sobie Bazel albo skrypty TensorFlow.</translation>
    </message>
    <message>
        <source>The path of one of the build&apos;s folders contains a character that the shell treats specially, and not all of TensorFlow&apos;s scripts quote their paths.</source>
        <translation>Ścieżka jednego z folderów budowania zawiera znak specjalny powłoki, a nie wszystkie skrypty TensorFlow ujmują ścieżki w cudzysłów.</translation>
    </message>
    <message>
        <source>There is no official Bazel {bazel.version} for {arch}, so it will be compiled first. Old versions of Bazel do not always compile on a new system.</source>
        <translation>Nie ma oficjalnego Bazela {bazel.version} dla {arch}, więc najpierw zostanie on skompilowany. Stare wersje Bazela nie zawsze kompilują się w nowym systemie.</translation>
    </message>
    <message>
        <source>The system has no python command. The build&apos;s environment has one, but a few steps of this release do not use that environment&apos;s PATH.</source>
        <translation>W systemie nie ma polecenia python. Jest ono w środowisku budowania, ale kilka kroków tego wydania nie używa zmiennej PATH tego środowiska.</translation>
    </message>
    <message>
        <source>Bazel ignores your PATH when it makes the wheel, so the last step of the build will not find {program.patchelf}.</source>
        <translation>Tworząc pakiet wheel, Bazel pomija Twoją zmienną PATH, więc ostatni krok budowania nie znajdzie {program.patchelf}.</translation>
    </message>
    <message>
        <source>The assembler in binutils {binutils} does not support the AVX-512 BF16 instructions in XNNPACK, which are compiled regardless of the CPU.</source>
        <translation>Asembler z binutils {binutils} nie obsługuje instrukcji AVX-512 BF16 w XNNPACK, które są kompilowane niezależnie od procesora.</translation>
    </message>
    <message>
        <source>Use a fetched compiler, which includes its own binutils, or install binutils 2.36 or later.</source>
        <translation>Użyj pobranego kompilatora, który ma własne binutils, albo zainstaluj binutils 2.36 lub nowsze.</translation>
    </message>
    <message>
        <source>The assembler in binutils {binutils} may not support all the instructions in XNNPACK, which are compiled regardless of the CPU.</source>
        <translation>Asembler z binutils {binutils} może nie obsługiwać wszystkich instrukcji w XNNPACK, które są kompilowane niezależnie od procesora.</translation>
    </message>
    <message>
        <source>The compiler that Bazel downloads produces code that needs glibc 2.27, but this system has {glibc}.</source>
        <translation>Kompilator pobierany przez Bazela tworzy kod, który wymaga glibc 2.27, a ten system ma {glibc}.</translation>
    </message>
    <message>
        <source>When the compiler is run as {compiler.path}, it may report its headers as being under /lib, and Bazel rejects those as undeclared inclusions.</source>
        <translation>Kompilator uruchomiony jako {compiler.path} może zgłaszać, że jego nagłówki są w /lib, a Bazel odrzuca je jako niezadeklarowane.</translation>
    </message>
    <message>
        <source>Register that compiler&apos;s library folder with ldconfig, or use a fetched compiler.</source>
        <translation>Zarejestruj folder bibliotek tego kompilatora przez ldconfig albo użyj pobranego kompilatora.</translation>
    </message>
    <message>
        <source>Turn off “Let Bazel download Clang”.</source>
        <translation>Wyłącz opcję „Niech Bazel pobierze Clanga”.</translation>
    </message>
    <message>
        <source>The flag -mtune only affects how instructions are ordered. It does not choose which instruction sets are used.</source>
        <translation>Flaga -mtune wpływa tylko na kolejność instrukcji. Nie decyduje o tym, które zestawy instrukcji są używane.</translation>
    </message>
    <message>
        <source>Make an optimised build, and use --per_file_copt to add -g for only the files that you want to debug.</source>
        <translation>Buduj z optymalizacją, a przez --per_file_copt dodaj -g tylko dla plików, które chcesz debugować.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} supports GCC only up to version {cuda.max_gcc}, but the chosen compiler is GCC {compiler.version}.</source>
        <translation>nvcc z CUDA {cuda.version} obsługuje GCC najwyżej w wersji {cuda.max_gcc}, a wybrany kompilator to GCC {compiler.version}.</translation>
    </message>
    <message>
        <source>The wizard cannot fetch a GCC that old. Install one yourself and choose it, or build in a container with an older system.</source>
        <translation>Kreator nie może pobrać tak starego GCC. Zainstaluj go samodzielnie i wybierz albo buduj w kontenerze ze starszym systemem.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} is known to fail on the headers of some versions of GCC 10.</source>
        <translation>Wiadomo, że nvcc z CUDA {cuda.version} nie radzi sobie z nagłówkami niektórych wersji GCC 10.</translation>
    </message>
    <message>
        <source>Choose GCC 9, or a GCC 10 of version 10.4 or later.</source>
        <translation>Wybierz GCC 9 albo GCC 10 w wersji co najmniej 10.4.</translation>
    </message>
    <message>
        <source>The plan compiles GPU code with Clang, but the chosen compiler is GCC.</source>
        <translation>Plan zakłada kompilację kodu GPU Clangiem, ale wybrany kompilator to GCC.</translation>
    </message>
    <message>
        <source>The plan compiles GPU code with nvcc and GCC, but the chosen compiler is Clang.</source>
        <translation>Plan zakłada kompilację kodu GPU przez nvcc i GCC, ale wybrany kompilator to Clang.</translation>
    </message>
    <message>
        <source>The setting that chooses between Clang and GCC does not match the chosen compiler, {compiler.path}.</source>
        <translation>Ustawienie wybierające między Clangiem a GCC nie pasuje do wybranego kompilatora, {compiler.path}.</translation>
    </message>
    <message>
        <source>Change that setting, or choose a compiler that matches it.</source>
        <translation>Zmień to ustawienie albo wybierz pasujący do niego kompilator.</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules do not support Clang {compiler.version}.</source>
        <translation>Reguły budowania CUDA w tym wydaniu nie obsługują Clanga {compiler.version}.</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules mistake {compiler.path} for GCC, because its file name is not “clang”.</source>
        <translation>Reguły budowania CUDA w tym wydaniu biorą {compiler.path} za GCC, bo plik nie nazywa się „clang”.</translation>
    </message>
    <message>
        <source>Install the lld version that matches this Clang, or use a fetched compiler, which includes lld.</source>
        <translation>Zainstaluj lld w wersji pasującej do tego Clanga albo użyj pobranego kompilatora, który zawiera lld.</translation>
    </message>
    <message>
        <source>Use a fetched compiler, which includes the headers of an older glibc.</source>
        <translation>Użyj pobranego kompilatora, który ma nagłówki starszej glibc.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} cannot compile the AVX-512 headers of GCC 5.5.</source>
        <translation>nvcc z CUDA {cuda.version} nie potrafi skompilować nagłówków AVX-512 z GCC 5.5.</translation>
    </message>
    <message>
        <source>On Arm, nvcc cannot compile this release&apos;s Abseil library.</source>
        <translation>Na Arm nvcc nie potrafi skompilować biblioteki Abseil z tego wydania.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} cannot compile this release&apos;s Abseil library.</source>
        <translation>nvcc z CUDA {cuda.version} nie potrafi skompilować biblioteki Abseil z tego wydania.</translation>
    </message>
    <message>
        <source>To install them, get the runfile installer for the latest update of CUDA {cuda.wanted} from https://developer.nvidia.com/cuda-toolkit-archive and run “sudo sh cuda_{cuda.wanted}.* --silent --toolkit --override”. Then get cuDNN {cuda.wanted_cudnn} for it from https://developer.nvidia.com/rdp/cudnn-archive and copy its headers and libraries into /usr/local/cuda-{cuda.wanted}.</source>
        <translation>Aby je zainstalować, pobierz instalator runfile najnowszej aktualizacji CUDA {cuda.wanted} ze strony https://developer.nvidia.com/cuda-toolkit-archive i wykonaj „sudo sh cuda_{cuda.wanted}.* --silent --toolkit --override”. Potem pobierz cuDNN {cuda.wanted_cudnn} dla tej wersji ze strony https://developer.nvidia.com/rdp/cudnn-archive i skopiuj nagłówki oraz biblioteki do /usr/local/cuda-{cuda.wanted}.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because that GPU is newer than every CUDA version that TensorFlow {tensorflow} supports.</source>
        <translation>Wynik budowania nie użyje karty {gpu.name}, bo jest ona nowsza niż wszystkie wersje CUDA obsługiwane przez TensorFlow {tensorflow}.</translation>
    </message>
    <message>
        <source>This build will not use the {gpu.name}, because that GPU is too old for every CUDA version that TensorFlow {tensorflow} supports.</source>
        <translation>Wynik budowania nie użyje karty {gpu.name}, bo jest ona za stara dla wszystkich wersji CUDA obsługiwanych przez TensorFlow {tensorflow}.</translation>
    </message>
    <message>
        <source>An earlier release may support this GPU. No release supports a GPU below compute capability 3.0.</source>
        <translation>Wcześniejsze wydanie może obsługiwać to GPU. Żadne wydanie nie obsługuje GPU o compute capability poniżej 3.0.</translation>
    </message>
    <message>
        <source>Turn CUDA on to use this GPU.</source>
        <translation>Włącz CUDA, aby używać tego GPU.</translation>
    </message>
    <message>
        <source>Build the tensorflow package to use this GPU.</source>
        <translation>Zbuduj pakiet tensorflow, aby używać tego GPU.</translation>
    </message>
    <message>
        <source>This build will not use a GPU, because the target machine&apos;s description does not list one.</source>
        <translation>Wynik budowania nie użyje GPU, bo opis komputera docelowego żadnego nie wymienia.</translation>
    </message>
    <message>
        <source>If the target machine has a GPU, run nvidia-smi there and add the output to the machine&apos;s description.</source>
        <translation>Jeśli komputer docelowy ma GPU, uruchom na nim nvidia-smi i dodaj wynik do opisu komputera.</translation>
    </message>
    <message>
        <source>To use an AMD GPU, choose the matching branch of ROCm/tensorflow-upstream as the source, and turn ROCm on.</source>
        <translation>Aby używać GPU AMD, wybierz jako źródła odpowiednią gałąź ROCm/tensorflow-upstream i włącz ROCm.</translation>
    </message>
    <message>
        <source>A build can include only one of CUDA, ROCm and OpenCL.</source>
        <translation>Można wbudować tylko jedno z trzech: CUDA, ROCm albo OpenCL.</translation>
    </message>
    <message>
        <source>Read https://docs.nvidia.com/cuda/eula/ and https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html first. In a plan file, accept them with accept_nvidia_licence = true under [options].</source>
        <translation>Przeczytaj https://docs.nvidia.com/cuda/eula/ i https://docs.nvidia.com/deeplearning/cudnn/latest/reference/eula.html przed akceptacją. W pliku planu zaakceptujesz je wpisem accept_nvidia_licence = true w sekcji [options].</translation>
    </message>
    <message>
        <source>This release downloads CUDA during the build, but NVIDIA offers no download for {arch}.</source>
        <translation>To wydanie pobiera CUDA podczas budowania, ale NVIDIA nie udostępnia plików dla {arch}.</translation>
    </message>
    <message>
        <source>Enter the version that is installed, or the folder of the toolkit that you want.</source>
        <translation>Podaj zainstalowaną wersję albo folder toolkitu, którego chcesz użyć.</translation>
    </message>
    <message>
        <source>TensorFlow {tensorflow} was tested with CUDA {release.cuda}, and can download only the CUDA versions that are listed in its source.</source>
        <translation>TensorFlow {tensorflow} testowano z CUDA {release.cuda}. Może on pobrać tylko wersje CUDA wymienione w swoich źródłach.</translation>
    </message>
    <message>
        <source>Enter the full number of a version that is listed in this release&apos;s source, or leave the field empty.</source>
        <translation>Podaj pełny numer wersji wymienionej w źródłach tego wydania albo zostaw puste pole.</translation>
    </message>
    <message>
        <source>Use cuDNN 9.7 or later for compute capability 10.0 and above, and cuDNN 9.10 or earlier for compute capabilities below 7.5.</source>
        <translation>Dla compute capability od 10.0 użyj cuDNN 9.7 lub nowszej, a dla compute capability poniżej 7.5 użyj cuDNN 9.10 lub starszej.</translation>
    </message>
    <message>
        <source>The nvcc of CUDA {cuda.version} rejects several of this release&apos;s GPU kernels.</source>
        <translation>nvcc z CUDA {cuda.version} odrzuca kilka kerneli GPU z tego wydania.</translation>
    </message>
    <message>
        <source>Upgrade the target machine. Or run the wheel there in a container, and enter the container&apos;s glibc version as the target&apos;s.</source>
        <translation>Zaktualizuj system komputera docelowego. Albo uruchamiaj tam pakiet w kontenerze i jako docelową podaj wersję glibc z kontenera.</translation>
    </message>
    <message>
        <source>The result needs the libraries of CUDA {cuda.version} and cuDNN {cudnn.version} on every machine that runs it.</source>
        <translation>Wynik wymaga bibliotek CUDA {cuda.version} i cuDNN {cudnn.version} na każdym komputerze, na którym ma działać.</translation>
    </message>
    <message>
        <source>The plan asks for cuDNN {TF_CUDNN_VERSION}, but {cudnn.header} is from cuDNN {cudnn.version}.</source>
        <translation>Plan wymaga cuDNN {TF_CUDNN_VERSION}, ale {cudnn.header} pochodzi z cuDNN {cudnn.version}.</translation>
    </message>
    <message>
        <source>Install libcublas10 and libcublas-dev at version 10.2.1.243-1, and hold those packages at that version.</source>
        <translation>Zainstaluj libcublas10 i libcublas-dev w wersji 10.2.1.243-1 i wstrzymaj aktualizacje tych pakietów.</translation>
    </message>
    <message>
        <source>Driver {driver.version} is older than driver {cuda.driver}, which came with CUDA {cuda.version}, so code compiled at run time may fail.</source>
        <translation>Sterownik {driver.version} jest starszy niż sterownik {cuda.driver} dostarczany z CUDA {cuda.version}, więc kod kompilowany w czasie działania może zawieść.</translation>
    </message>
    <message>
        <source>No working NVIDIA driver was found on this machine, so the wheel can be built but not tested on a GPU.</source>
        <translation>Na tym komputerze nie znaleziono działającego sterownika NVIDIA, więc pakiet da się zbudować, ale nie da się go przetestować na GPU.</translation>
    </message>
    <message>
        <source>The CUDA version that nvidia-smi shows, {driver.cuda}, is the newest one that the driver supports. It is not the version of an installed toolkit.</source>
        <translation>Wersja CUDA pokazywana przez nvidia-smi, {driver.cuda}, to najnowsza, którą obsługuje sterownik. Nie jest to wersja zainstalowanego toolkitu.</translation>
    </message>
    <message>
        <source>The toolkit does not have to match it: the driver runs any toolkit up to that version.</source>
        <translation>Toolkit nie musi się z nią zgadzać: sterownik obsłuży każdy toolkit do tej wersji włącznie.</translation>
    </message>
    <message>
        <source>The requirements of CUDA {cuda.version} are not known, so the driver, compiler and GPU were not checked against them.</source>
        <translation>Wymagania CUDA {cuda.version} nie są znane, więc nie sprawdzono, czy spełniają je sterownik, kompilator i GPU.</translation>
    </message>
    <message>
        <source>Remove it from the list. A GPU that old needs an older toolkit, or else a CPU-only build.</source>
        <translation>Usuń tę pozycję z listy. Tak stare GPU wymaga starszego toolkitu; można też budować tylko dla CPU.</translation>
    </message>
    <message>
        <source>Remove the compute capabilities above {cuda.max_capability} from the list, or use a newer toolkit.</source>
        <translation>Usuń z listy wersje compute capability powyżej {cuda.max_capability} albo użyj nowszego toolkitu.</translation>
    </message>
    <message>
        <source>A GPU of compute capability {gpu.lowest} cannot run code that is compiled for {capabilities.lowest} and above.</source>
        <translation>GPU o compute capability {gpu.lowest} nie uruchomi kodu skompilowanego dla {capabilities.lowest} i wyższych.</translation>
    </message>
    <message>
        <source>The compute capability of the {gpu.unknown} could not be determined.</source>
        <translation>Nie udało się ustalić compute capability karty {gpu.unknown}.</translation>
    </message>
    <message>
        <source>This release&apos;s build rules for an installed NCCL refer to a file that does not exist.</source>
        <translation>W tym wydaniu reguły budowania z zainstalowanym NCCL odwołują się do nieistniejącego pliku.</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and this build needs about {release.disk_gb} GB.</source>
        <translation>Na dysku jest tylko {disk.free_gb} GB wolnego miejsca, a to budowanie wymaga około {release.disk_gb} GB.</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and this build may need {release.disk_gb} GB.</source>
        <translation>Na dysku jest tylko {disk.free_gb} GB wolnego miejsca, a to budowanie może wymagać {release.disk_gb} GB.</translation>
    </message>
    <message>
        <source>Only {disk.free_gb} GB of disk space is free, and tflite-runtime needs about 3 GB.</source>
        <translation>Na dysku jest tylko {disk.free_gb} GB wolnego miejsca, a tflite-runtime wymaga około 3 GB.</translation>
    </message>
    <message>
        <source>RAM and swap total {memory.with_swap_gb} GB, which is too little to run Bazel and even one compiler.</source>
        <translation>RAM i swap to łącznie {memory.with_swap_gb} GB, czyli za mało dla Bazela i choćby jednego kompilatora.</translation>
    </message>
    <message>
        <source>Add swap, or build on a machine with more memory.</source>
        <translation>Dodaj swap albo buduj na komputerze z większą pamięcią.</translation>
    </message>
    <message>
        <source>This machine has {memory.total_gb} GB of RAM and {swap.total_gb} GB of swap, but compiling the largest files of this release needs about {release.memory_gb} GB.</source>
        <translation>Ten komputer ma {memory.total_gb} GB RAM i {swap.total_gb} GB swapu, a kompilacja największych plików tego wydania wymaga około {release.memory_gb} GB.</translation>
    </message>
    <message>
        <source>Use few jobs and add swap. The build is very slow while it swaps, but it does finish.</source>
        <translation>Użyj niewielu zadań i dodaj swap. Budowanie z użyciem swapu jest bardzo wolne, ale dobiega końca.</translation>
    </message>
    <message>
        <source>This machine has {memory.total_gb} GB of RAM, and tflite-runtime needs about 2 GB.</source>
        <translation>Ten komputer ma {memory.total_gb} GB RAM, a tflite-runtime wymaga około 2 GB.</translation>
    </message>
    <message>
        <source>Other programs leave only {memory.available_gb} GB of the {memory.total_gb} GB of RAM free, and this build needs about {release.memory_gb} GB.</source>
        <translation>Inne programy zostawiają wolne tylko {memory.available_gb} GB z {memory.total_gb} GB RAM, a to budowanie wymaga około {release.memory_gb} GB.</translation>
    </message>
    <message>
        <source>With {build.jobs} jobs in {memory.total_gb} GB of RAM, memory is likely to run out, and Linux would then kill a compiler or Bazel itself.</source>
        <translation>Przy tej liczbie zadań ({build.jobs}) i {memory.total_gb} GB RAM zapewne zabraknie pamięci, a wtedy Linux zakończy kompilator lub samego Bazela.</translation>
    </message>
    <message>
        <source>Use the preset optimisation flags, and do not turn on instruction sets in the extra Bazel flags.</source>
        <translation>Użyj proponowanych flag optymalizacji i nie włączaj zestawów instrukcji w dodatkowych flagach Bazela.</translation>
    </message>
    <message>
        <source>The build does not use {sets.withheld}, because with those instructions TensorFlow {tensorflow} and this compiler fail or compute wrong results.</source>
        <translation>Budowanie nie używa {sets.withheld}, bo z tymi instrukcjami TensorFlow {tensorflow} i ten kompilator zawodzą lub dają błędne wyniki.</translation>
    </message>
    <message>
        <source>To use those instructions, choose a later release or a newer compiler.</source>
        <translation>Aby użyć tych instrukcji, wybierz nowsze wydanie lub nowszy kompilator.</translation>
    </message>
    <message>
        <source>The wheel does not use these instruction sets of the target, so that it can also run on this machine: {sets.spared}.</source>
        <translation>Aby działać także na tym komputerze, pakiet nie używa tych zestawów instrukcji procesora docelowego: {sets.spared}.</translation>
    </message>
    <message>
        <source>This release runs the newly compiled library during the build, but this CPU lacks these instruction sets: {cpu.exceeded}.</source>
        <translation>To wydanie uruchamia świeżo skompilowaną bibliotekę podczas budowania, ale ten procesor nie ma tych zestawów instrukcji: {cpu.exceeded}.</translation>
    </message>
    <message>
        <source>The wheel will not run on this machine, because its CPU lacks these instruction sets: {cpu.exceeded}.</source>
        <translation>Pakiet nie zadziała na tym komputerze, bo jego procesor nie ma tych zestawów instrukcji: {cpu.exceeded}.</translation>
    </message>
    <message>
        <source>Choose flags that this CPU supports, or set the machine that will run the wheel as the target.</source>
        <translation>Wybierz flagi obsługiwane przez ten procesor albo ustaw jako docelowy komputer, na którym pakiet ma działać.</translation>
    </message>
    <message>
        <source>The target&apos;s CPU flags do not include “lm”. Either the list is incomplete, or that CPU cannot run 64-bit code.</source>
        <translation>Wśród flag procesora docelowego nie ma „lm”. Albo lista jest niepełna, albo ten procesor nie wykonuje kodu 64-bitowego.</translation>
    </message>
    <message>
        <source>To run the wheel on another machine, set that machine as the target.</source>
        <translation>Aby uruchamiać pakiet na innym komputerze, ustaw tamten komputer jako docelowy.</translation>
    </message>
    <message>
        <source>“native” stands for a different CPU on each machine, so files that are compiled with it must not be shared between machines.</source>
        <translation>„native” na każdym komputerze oznacza inny procesor, więc tak skompilowanych plików nie wolno współdzielić między komputerami.</translation>
    </message>
    <message>
        <source>TensorFlow Lite turns SSE4.2 on by itself, so it would crash on the older CPU that the flags specify.</source>
        <translation>TensorFlow Lite sam włącza SSE4.2, więc uległby awarii na starszym procesorze wskazanym we flagach.</translation>
    </message>
    <message>
        <source>A --config option in the extra Bazel flags turns on instructions that the CPU which runs the wheel may lack.</source>
        <translation>Opcja --config w dodatkowych flagach Bazela włącza instrukcje, których może nie mieć procesor uruchamiający pakiet.</translation>
    </message>
    <message>
        <source>Remove the --config option whose name starts with release, avx or native from the extra Bazel flags.</source>
        <translation>Usuń z dodatkowych flag Bazela opcję --config, której nazwa zaczyna się od release, avx lub native.</translation>
    </message>
    <message>
        <source>The target has glibc {target.glibc}, so it will probably fail to load a wheel that is built against glibc {glibc}.</source>
        <translation>Komputer docelowy ma glibc {target.glibc}, więc prawdopodobnie nie wczyta pakietu zbudowanego z glibc {glibc}.</translation>
    </message>
    <message>
        <source>Use a fetched compiler, or build in a container whose system is as old as the target&apos;s.</source>
        <translation>Użyj pobranego kompilatora albo buduj w kontenerze z systemem tak starym jak docelowy.</translation>
    </message>
    <message>
        <source>Build in a container whose system is as old as the target&apos;s.</source>
        <translation>Buduj w kontenerze z systemem tak starym jak docelowy.</translation>
    </message>
    <message>
        <source>The compiler links against a libstdc++ with GLIBCXX_{compiler.libstdcxx}, so a target with {target.libstdcxx} will probably fail to load the wheel.</source>
        <translation>Kompilator linkuje z libstdc++ w wersji GLIBCXX_{compiler.libstdcxx}, więc komputer docelowy z {target.libstdcxx} prawdopodobnie nie wczyta pakietu.</translation>
    </message>
    <message>
        <source>Run “ldd --version” on the target and add the output to its description. The wizard then chooses a suitable compiler.</source>
        <translation>Uruchom „ldd --version” na komputerze docelowym i dodaj wynik do jego opisu. Kreator dobierze wtedy odpowiedni kompilator.</translation>
    </message>
    <message>
        <source>The C++ library is linked statically, because the copy on the target or on this machine is older than GLIBCXX_{compiler.libstdcxx}.</source>
        <translation>Biblioteka C++ jest linkowana statycznie, bo jej kopia na tym lub docelowym komputerze jest starsza niż GLIBCXX_{compiler.libstdcxx}.</translation>
    </message>
    <message>
        <source>To link it dynamically, build in a container whose system is as old as the target&apos;s.</source>
        <translation>Aby linkować ją dynamicznie, buduj w kontenerze z systemem tak starym jak docelowy.</translation>
    </message>
    <message>
        <source>One of the flags changes arithmetic, type information or Eigen&apos;s BLAS in a way that makes TensorFlow fail to compile or compute wrong results.</source>
        <translation>Jedna z flag zmienia arytmetykę, informacje o typach lub BLAS w Eigen tak, że TensorFlow się nie kompiluje albo daje błędne wyniki.</translation>
    </message>
    <message>
        <source>Remove -ffast-math, -Ofast and similar flags, as well as -mfpmath, -fno-rtti and any flag that starts with -DEIGEN_USE_.</source>
        <translation>Usuń -ffast-math, -Ofast i podobne flagi, a także -mfpmath, -fno-rtti i wszystkie zaczynające się od -DEIGEN_USE_.</translation>
    </message>
    <message>
        <source>The optimisation flags and --copt also apply to C files, and Clang rejects a C++ standard for a C file.</source>
        <translation>Flagi optymalizacji i --copt dotyczą także plików C, a Clang odrzuca standard C++ dla pliku C.</translation>
    </message>
    <message>
        <source>The extra Bazel flags use a --config option that TensorFlow {tensorflow} no longer has.</source>
        <translation>Dodatkowe flagi Bazela używają opcji --config, której TensorFlow {tensorflow} już nie ma.</translation>
    </message>
    <message>
        <source>Remove the --config option for noaws, nohdfs, nokafka, noignite, numa or v1. The choices that this release still supports are available as the wizard&apos;s options.</source>
        <translation>Usuń opcję --config z wartością noaws, nohdfs, nokafka, noignite, numa lub v1. To, co wydanie nadal obsługuje, znajdziesz w opcjach kreatora.</translation>
    </message>
    <message>
        <source>The Python package of this release expects TensorFlow&apos;s separate libraries, and may fail to load if they are linked into one.</source>
        <translation>Pakiet Pythona z tego wydania oczekuje osobnych bibliotek TensorFlow i może się nie wczytać, jeśli zostaną zlinkowane w jedną.</translation>
    </message>
    <message>
        <source>Use fewer jobs (--jobs), add RAM or swap, and lift any ulimit -v. On a 32-bit system one process cannot use more than about 3 GB, so build without debug information (--copt=-g0), or cross-compile.</source>
        <translation>Użyj mniejszej liczby zadań (--jobs), dodaj RAM lub swap i znieś limit ulimit -v. W systemie 32-bitowym jeden proces może zająć najwyżej około 3 GB, więc buduj bez informacji debugowania (--copt=-g0) albo kompiluj skrośnie.</translation>
    </message>
    <message>
        <source>Bazel&apos;s Java runtime cannot reserve its memory at startup. Either virtual memory is limited, which is common on a cluster&apos;s login node, or the requested heap is too large for this system.</source>
        <translation>Środowisko Javy Bazela nie może zarezerwować pamięci przy starcie. Albo pamięć wirtualna jest ograniczona, co jest częste na węźle dostępowym klastra, albo żądana sterta jest za duża dla tego systemu.</translation>
    </message>
    <message>
        <source>Start Bazel with a larger heap (bazel --host_jvm_args=-Xmx4g build ...), make sure that there is enough RAM or swap for it, and add --discard_analysis_cache. For Bazel&apos;s compile.sh, set BAZEL_JAVAC_OPTS=-J-Xmx1g.</source>
        <translation>Uruchom Bazela z większą stertą (bazel --host_jvm_args=-Xmx4g build ...), zapewnij jej dość RAM lub swapu i dodaj --discard_analysis_cache. Dla skryptu compile.sh Bazela ustaw BAZEL_JAVAC_OPTS=-J-Xmx1g.</translation>
    </message>
    <message>
        <source>A command line exceeded the system&apos;s length limit.</source>
        <translation>Wiersz poleceń przekroczył systemowy limit długości.</translation>
    </message>
    <message>
        <source>Give the source and Bazel&apos;s output shorter paths (bazel --output_base=/tmp/b build ...), drop large environment variables, or raise ulimit -s. If the step copies CUDA&apos;s headers from /usr/include, use a CUDA toolkit that is installed in its own folder.</source>
        <translation>Skróć ścieżki źródeł i plików wyjściowych Bazela (bazel --output_base=/tmp/b build ...), usuń duże zmienne środowiskowe albo zwiększ ulimit -s. Jeśli ten krok kopiuje nagłówki CUDA z /usr/include, użyj toolkitu CUDA zainstalowanego w osobnym folderze.</translation>
    </message>
    <message>
        <source>The build was stopped from outside: by a time limit, a closed session, or a service that kills processes when memory is low, such as earlyoom.</source>
        <translation>Budowanie zatrzymano z zewnątrz: przez limit czasu, zamknięcie sesji lub usługę, która kończy procesy przy braku pamięci, np. earlyoom.</translation>
    </message>
    <message>
        <source>Build again with a longer time limit and fewer jobs, in a session that stays open. Finished files are kept.</source>
        <translation>Zbuduj ponownie z dłuższym limitem czasu i mniejszą liczbą zadań, w sesji, która pozostanie otwarta. Gotowe pliki są zachowane.</translation>
    </message>
    <message>
        <source>Your user account has no permission to read an installed file that the build needs. This often happens when cuDNN or CUDA is copied into place with sudo.</source>
        <translation>Twoje konto nie ma uprawnień do odczytu zainstalowanego pliku potrzebnego do budowania. Często zdarza się to po skopiowaniu cuDNN lub CUDA przez sudo.</translation>
    </message>
    <message>
        <source>Your user account has no permission to change or read the packages of the system&apos;s Python.</source>
        <translation>Twoje konto nie ma uprawnień do zmiany lub odczytu pakietów systemowego Pythona.</translation>
    </message>
    <message>
        <source>Check the owner and permissions of the path in this line. If you ran a build with sudo, run sudo chown -R $USER on the source and ~/.cache/bazel, and on nothing else. If the path should be a program, it must be executable (chmod +x) and not a folder. If the disk is read-only, mounted noexec or on a network, build on another disk.</source>
        <translation>Sprawdź właściciela i uprawnienia ścieżki z tego wiersza. Jeśli budowano przez sudo, wykonaj sudo chown -R $USER na źródłach i ~/.cache/bazel, i na niczym więcej. Jeśli ścieżka ma być programem, musi wskazywać plik wykonywalny (chmod +x), a nie folder. Jeśli dysk jest tylko do odczytu, sieciowy lub zamontowany z noexec, buduj na innym.</translation>
    </message>
    <message>
        <source>A file system operation failed. Network, encrypted and shared folders (a VM&apos;s, or /mnt/c in WSL) often lack the links, locks or long names that Bazel needs.</source>
        <translation>Operacja na systemie plików się nie powiodła. Foldery sieciowe, szyfrowane i współdzielone (z maszyną wirtualną lub /mnt/c w WSL) często nie obsługują dowiązań, blokad lub długich nazw, których wymaga Bazel.</translation>
    </message>
    <message>
        <source>Put the source and Bazel&apos;s output (--output_user_root) on a local Linux file system. If they already are, check the disk for errors.</source>
        <translation>Umieść źródła i pliki wyjściowe Bazela (--output_user_root) w lokalnym linuksowym systemie plików. Jeśli już tam są, sprawdź, czy dysk nie ma błędów.</translation>
    </message>
    <message>
        <source>Look for disk errors in dmesg, back up your files, and repair the file system with fsck while it is unmounted. In Docker Desktop, resetting the disk image helps, but deletes all images, containers and volumes. Then run bazel clean --expunge and build again, on a healthy local disk.</source>
        <translation>Poszukaj błędów dysku w dmesg, zrób kopię swoich plików i napraw odmontowany system plików programem fsck. W Docker Desktop pomaga zresetowanie obrazu dysku, ale usuwa ono wszystkie obrazy, kontenery i woluminy. Potem wykonaj bazel clean --expunge i zbuduj ponownie na sprawnym dysku lokalnym.</translation>
    </message>
    <message>
        <source>This user has no permission to use the container engine&apos;s socket.</source>
        <translation>Ten użytkownik nie ma dostępu do gniazda silnika kontenerów.</translation>
    </message>
    <message>
        <source>Use rootless Podman, or have the user added to the docker group (which gives root privileges) and log in again.</source>
        <translation>Użyj Podmana w trybie rootless albo poproś o dodanie użytkownika do grupy docker (co daje uprawnienia roota) i zaloguj się ponownie.</translation>
    </message>
    <message>
        <source>Check the image&apos;s name and tag, put the registry before the name, and log in if the image is private.</source>
        <translation>Sprawdź nazwę i tag obrazu, poprzedź nazwę adresem rejestru i zaloguj się, jeśli obraz jest prywatny.</translation>
    </message>
    <message>
        <source>A downloaded archive does not have the checksum that the source pins. Usually the site that hosts it, such as GitHub, has regenerated the archive. Otherwise it was damaged or replaced in transit.</source>
        <translation>Pobrane archiwum ma inną sumę kontrolną niż zapisana w źródłach. Zwykle serwis, który je udostępnia, np. GitHub, wygenerował je na nowo. W przeciwnym razie zostało po drodze uszkodzone lub podmienione.</translation>
    </message>
    <message>
        <source>If every attempt gives the same checksum, update to the head of the release&apos;s branch, or put the new sha256 in the workspace file (tensorflow/workspace*.bzl), but only after comparing the archive&apos;s files with the pinned commit. If the checksum varies, download the archive by hand and supply it through --distdir.</source>
        <translation>Jeśli każda próba daje tę samą sumę, przejdź na najnowszy commit gałęzi wydania albo wpisz nową sumę sha256 w pliku workspace (tensorflow/workspace*.bzl), ale dopiero po porównaniu plików archiwum z przypiętym commitem. Jeśli suma się zmienia, pobierz archiwum ręcznie i podaj je przez --distdir.</translation>
    </message>
    <message>
        <source>Install ca-certificates-java and run sudo update-ca-certificates -f, or update the JDK (and nss on Red Hat) or use a Bazel that includes its own JDK. Then run bazel shutdown and build again.</source>
        <translation>Zainstaluj ca-certificates-java i wykonaj sudo update-ca-certificates -f, zaktualizuj JDK (w Red Hacie także nss) albo użyj Bazela z własnym JDK. Potem wykonaj bazel shutdown i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>The proxy refused the connection: its address is wrong, or it requires credentials that it did not get.</source>
        <translation>Serwer proxy odrzucił połączenie: jego adres jest błędny albo wymaga on danych logowania, których nie dostał.</translation>
    </message>
    <message>
        <source>The top folder of a downloaded archive is not the one that the workspace file names (strip_prefix). The archive&apos;s address or version was changed, or the server sent a different file.</source>
        <translation>Główny folder pobranego archiwum jest inny niż podany w pliku workspace (strip_prefix). Zmieniono adres lub wersję archiwum albo serwer wysłał inny plik.</translation>
    </message>
    <message>
        <source>Set strip_prefix to the folder that the archive holds, or use a release tag or a later commit. If the file is not an archive at all, check the proxy and run bazel clean --expunge.</source>
        <translation>Ustaw strip_prefix na folder zawarty w archiwum albo użyj tagu wydania lub nowszego commita. Jeśli plik w ogóle nie jest archiwum, sprawdź proxy i wykonaj bazel clean --expunge.</translation>
    </message>
    <message>
        <source>A download is incomplete, or the server sent an error page instead of the archive, which happens when its address has changed.</source>
        <translation>Pobrany plik jest niekompletny albo serwer zamiast archiwum wysłał stronę błędu, co zdarza się po zmianie adresu.</translation>
    </message>
    <message>
        <source>Try again. If the error persists, open the address to see what the server returns. Then correct the address, or supply the archive through --distdir.</source>
        <translation>Spróbuj ponownie. Jeśli błąd się powtarza, otwórz ten adres i zobacz, co zwraca serwer. Potem popraw adres albo podaj archiwum przez --distdir.</translation>
    </message>
    <message>
        <source>The patch program failed on a dependency. Usually the patch does not fit: this revision updated the dependency but not its patch, or the patch&apos;s line endings were changed.</source>
        <translation>Program patch zawiódł na jednej z zależności. Zwykle łatka nie pasuje: ta rewizja zaktualizowała zależność, ale nie jej łatkę, albo w łatce zmieniono końce wierszy.</translation>
    </message>
    <message>
        <source>Install git 1.8.5 or later, and put it first on PATH.</source>
        <translation>Zainstaluj git 1.8.5 lub nowszy i umieść go na początku PATH.</translation>
    </message>
    <message>
        <source>git refuses the checkout because it belongs to another user, which is common in a container or under sudo.</source>
        <translation>git odrzuca kopię roboczą, bo należy ona do innego użytkownika, co jest częste w kontenerze lub pod sudo.</translation>
    </message>
    <message>
        <source>Run git fetch --tags and check the name: TensorFlow&apos;s tags look like v2.14.1, and its branches like r2.14.</source>
        <translation>Wykonaj git fetch --tags i sprawdź nazwę: tagi TensorFlow mają postać v2.14.1, a gałęzie r2.14.</translation>
    </message>
    <message>
        <source>Add the processor to the toolchains of third_party/gpus/crosstool/BUILD.tpl, with the same value as the k8 entry, or use a newer release.</source>
        <translation>Dodaj procesor do zestawów narzędzi w third_party/gpus/crosstool/BUILD.tpl, z tą samą wartością co wpis k8, albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>This Bazel is newer than this TensorFlow release accepts. TensorFlow 1.5 and earlier also mistake Bazel 0.10 and later for versions that are too old.</source>
        <translation>Ten Bazel jest nowszy, niż dopuszcza to wydanie TensorFlow. Ponadto TensorFlow 1.5 i starsze błędnie uznają Bazela 0.10 i nowsze za zbyt stare wersje.</translation>
    </message>
    <message>
        <source>This revision&apos;s build files have a mistake: on this processor, two conditions of one select() match at the same time.</source>
        <translation>Pliki budowania tej rewizji zawierają błąd: na tym procesorze dwa warunki jednego select() są spełnione jednocześnie.</translation>
    </message>
    <message>
        <source>Remove one of the two listed conditions from the select() that the error names, or drop the option that turns the other on. A later revision may have fixed it.</source>
        <translation>Usuń jeden z dwóch wymienionych warunków z select() wskazanego w błędzie albo zrezygnuj z opcji, która włącza drugi. W nowszej rewizji może to już być poprawione.</translation>
    </message>
    <message>
        <source>Two conditions in a build file match at the same time. Either this Bazel interprets them differently from the version that the release requires, or the two options or platforms in the next lines exclude each other.</source>
        <translation>Dwa warunki w pliku budowania są spełnione jednocześnie. Albo ten Bazel rozumie je inaczej niż wersja wymagana przez wydanie, albo dwie opcje lub platformy z następnych wierszy wzajemnie się wykluczają.</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release was tested with, and turn off one of the two options. If you chose neither of them, remove one condition from that select(), or use a newer release.</source>
        <translation>Użyj wersji Bazela, z którą testowano wydanie, i wyłącz jedną z dwóch opcji. Jeśli żadnej z nich nie wybrano, usuń jeden warunek z tego select() albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Add --incompatible_no_support_tools_in_action_inputs=false, or take protobuf out of TF_SYSTEM_LIBS. For TensorFlow 2.0 or older, use the Bazel version that the release requires, which is 0.26.1 at most.</source>
        <translation>Dodaj --incompatible_no_support_tools_in_action_inputs=false albo usuń protobuf z TF_SYSTEM_LIBS. Dla TensorFlow 2.0 i starszych użyj wersji Bazela wymaganej przez wydanie, czyli najwyżej 0.26.1.</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires (from TensorFlow 2.1, it is in .bazelversion), run bazel clean --expunge and configure again. If you already use that version, set your edits aside (git stash), or update to the branch&apos;s newest commit or a release tag.</source>
        <translation>Użyj wersji Bazela wymaganej przez wydanie (od TensorFlow 2.1 podaje ją .bazelversion), wykonaj bazel clean --expunge i skonfiguruj ponownie. Jeśli już jej używasz, odłóż swoje zmiany (git stash) albo przejdź na najnowszy commit gałęzi lub tag wydania.</translation>
    </message>
    <message>
        <source>A target depends on another target that is not visible to it. Either this Bazel is stricter than the version that the release requires, or this revision or a target that you added has a mistake.</source>
        <translation>Cel zależy od innego celu, który nie jest dla niego widoczny. Albo ten Bazel jest bardziej rygorystyczny niż wersja wymagana przez wydanie, albo błąd jest w tej rewizji lub w dodanym przez Ciebie celu.</translation>
    </message>
    <message>
        <source>Use a release tag with the Bazel version that it requires, widen that target&apos;s visibility, or add --nocheck_visibility.</source>
        <translation>Użyj tagu wydania z wymaganą przez nie wersją Bazela, rozszerz widoczność tego celu albo dodaj --nocheck_visibility.</translation>
    </message>
    <message>
        <source>A .bazelrc file is faulty: a configuration or import refers to itself, or an import&apos;s path holds a space.</source>
        <translation>Plik .bazelrc jest błędny: konfiguracja lub import odwołuje się do siebie albo ścieżka importu zawiera spację.</translation>
    </message>
    <message>
        <source>The files that Bazel unpacked from its own binary are damaged.</source>
        <translation>Pliki, które Bazel rozpakował z własnego pliku wykonywalnego, są uszkodzone.</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel needs (8 for the 0.x versions) and set JAVA_HOME to the JDK&apos;s own folder, or use a Bazel binary that includes a JDK. If Bazel asks for --host_javabase, put --host_javabase=@local_jdk//:jdk after the word build or test.</source>
        <translation>Zainstaluj JDK wymagany przez tego Bazela (8 dla wersji 0.x) i ustaw JAVA_HOME na folder samego JDK albo użyj Bazela z wbudowanym JDK. Jeśli Bazel prosi o --host_javabase, wstaw --host_javabase=@local_jdk//:jdk po słowie build lub test.</translation>
    </message>
    <message>
        <source>Bazel&apos;s sandbox does not work on this system, which is common in containers.</source>
        <translation>Piaskownica Bazela nie działa w tym systemie, co jest częste w kontenerach.</translation>
    </message>
    <message>
        <source>The build runs under a user id that has no name, which is common in containers.</source>
        <translation>Budowanie działa pod identyfikatorem użytkownika bez nazwy, co jest częste w kontenerach.</translation>
    </message>
    <message>
        <source>Building Bazel itself failed. It needs its dist archive, a JDK from the same period, and a processor that this Bazel version supports.</source>
        <translation>Nie udało się zbudować samego Bazela. Potrzebne są jego archiwum dist, JDK z tego samego okresu i procesor obsługiwany przez tę wersję Bazela.</translation>
    </message>
    <message>
        <source>Use a prebuilt Bazel binary if there is one. Otherwise unpack bazel-VERSION-dist.zip, not a git checkout, and run compile.sh with the JDK that its documentation specifies.</source>
        <translation>Użyj gotowego pliku wykonywalnego Bazela, jeśli istnieje. W przeciwnym razie rozpakuj bazel-VERSION-dist.zip (nie używaj kopii z gita) i uruchom compile.sh z JDK podanym w dokumentacji.</translation>
    </message>
    <message>
        <source>This revision&apos;s build rules for NCCL have a typo that causes an error with CUDA 11.3 and later.</source>
        <translation>Reguły budowania NCCL w tej rewizji mają literówkę, która powoduje błąd z CUDA 11.3 i nowszymi.</translation>
    </message>
    <message>
        <source>A build file uses TensorFlow&apos;s macro {name} without loading it. That is a mistake in this revision or in an edit.</source>
        <translation>Plik budowania używa makra TensorFlow {name}, ale go nie wczytuje. To błąd w tej rewizji lub we wprowadzonej zmianie.</translation>
    </message>
    <message>
        <source>The compiler mistook its output file for an input, because an option with no value took the -o before that file as its value. The CUDA toolchain passes such an empty -B option when its linker folder is blank.</source>
        <translation>Kompilator wziął plik wyjściowy za wejściowy, bo opcja bez wartości przejęła jako wartość poprzedzające go -o. Zestaw narzędzi CUDA przekazuje taką pustą opcję -B, gdy nie ma ustawionego folderu linkera.</translation>
    </message>
    <message>
        <source>A select() in a build file has no branch for this processor or these options. The target is meant for other platforms, or this revision does not cover your platform.</source>
        <translation>select() w pliku budowania nie ma wariantu dla tego procesora lub tych opcji. Cel jest przeznaczony dla innych platform albo ta rewizja nie uwzględnia Twojej.</translation>
    </message>
    <message>
        <source>Configure again with only one kind of GPU, and use the Bazel version that the release requires. If it recurs, remove the second entry from that BUILD file, or update to a later revision.</source>
        <translation>Skonfiguruj ponownie z tylko jednym rodzajem GPU i użyj wersji Bazela wymaganej przez wydanie. Jeśli błąd wróci, usuń drugi wpis z tego pliku BUILD albo przejdź na nowszą rewizję.</translation>
    </message>
    <message>
        <source>The package&apos;s list of licences names a file that a dependency does not offer. Usually this is a mistake in one revision that was soon fixed.</source>
        <translation>Lista licencji pakietu wymienia plik, którego zależność nie udostępnia. Zwykle to szybko poprawiony błąd jednej rewizji.</translation>
    </message>
    <message>
        <source>A build file depends on a target that does not exist or cannot be used there. This is a mistake in this revision or in an edit, which another Bazel version may accept.</source>
        <translation>Plik budowania zależy od celu, który nie istnieje lub nie może być tam użyty. To błąd w tej rewizji lub we wprowadzonej zmianie, który inna wersja Bazela może tolerować.</translation>
    </message>
    <message>
        <source>Update to the branch&apos;s newest commit or a release tag, or correct the dependency that this line names. If only a test or a pattern such as //tensorflow/... reaches it, leave that target out. On an unedited release, use the Bazel version that it requires, and no system libraries, after bazel clean --expunge.</source>
        <translation>Przejdź na najnowszy commit gałęzi lub tag wydania albo popraw zależność wskazaną w tym wierszu. Jeśli sięga do niej tylko test lub wzorzec taki jak //tensorflow/..., pomiń ten cel. W niezmienionym wydaniu wykonaj bazel clean --expunge i użyj wymaganej wersji Bazela, bez bibliotek systemowych.</translation>
    </message>
    <message>
        <source>A library is listed in TF_SYSTEM_LIBS, but either this release cannot use the system&apos;s copy of that library, or the system&apos;s copy is incomplete.</source>
        <translation>Biblioteka jest wymieniona w TF_SYSTEM_LIBS, ale to wydanie nie potrafi użyć jej systemowej kopii albo ta kopia jest niekompletna.</translation>
    </message>
    <message>
        <source>Bazel searches a whole system folder and meets a link that loops. Usually configure was given /usr as CUDA&apos;s folder, which happens with a distribution&apos;s CUDA package.</source>
        <translation>Bazel przeszukuje cały folder systemowy i trafia na zapętlone dowiązanie. Zwykle skryptowi configure podano /usr jako folder CUDA, co zdarza się przy pakiecie CUDA z dystrybucji.</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s own toolkit in /usr/local/cuda, or gather links to only CUDA&apos;s files in a new folder. Then run bazel clean --expunge, and give that folder to ./configure.</source>
        <translation>Zainstaluj oryginalny toolkit NVIDIA w /usr/local/cuda albo zbierz w nowym folderze dowiązania do samych plików CUDA. Potem wykonaj bazel clean --expunge i podaj ten folder w ./configure.</translation>
    </message>
    <message>
        <source>Bazel fails on files in the source tree that do not belong there, such as another project, a Python environment, the output of make or a link that loops.</source>
        <translation>Bazel nie radzi sobie z obcymi plikami w drzewie źródeł, takimi jak inny projekt, środowisko Pythona, wyniki make lub zapętlone dowiązanie.</translation>
    </message>
    <message>
        <source>Bazel&apos;s copy of the dependency {name} lacks a file: the copy is left over from another revision or an interrupted download, or this revision refers to a file that the dependency does not have.</source>
        <translation>W kopii zależności {name} u Bazela brakuje pliku: kopia została po innej rewizji lub przerwanym pobieraniu albo ta rewizja odwołuje się do pliku, którego zależność nie ma.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge, configure again and build with downloads allowed. If it recurs, update to the branch&apos;s newest commit or a release tag, with the Bazel version that it requires. A copy that you supply yourself needs the archive&apos;s folder layout and a BUILD file (build_file in new_local_repository).</source>
        <translation>Wykonaj bazel clean --expunge, skonfiguruj ponownie i buduj z włączonym pobieraniem. Jeśli błąd wróci, przejdź na najnowszy commit gałęzi lub tag wydania, z wymaganą wersją Bazela. Własna kopia musi mieć układ folderów z archiwum oraz plik BUILD (build_file w new_local_repository).</translation>
    </message>
    <message>
        <source>A step that unpacks or prepares a dependency exceeded Bazel&apos;s time limit, which can happen on a slow disk or network.</source>
        <translation>Krok, który rozpakowuje lub przygotowuje zależność, przekroczył limit czasu Bazela, co może się zdarzyć przy wolnym dysku lub sieci.</translation>
    </message>
    <message>
        <source>The workspace does not define {name}: the WORKSPACE file is not TensorFlow&apos;s own or does not fit it, a dependency was added or replaced, or this revision is missing the definition.</source>
        <translation>Obszar roboczy nie definiuje {name}: plik WORKSPACE nie pochodzi z TensorFlow lub do niego nie pasuje, dodano lub podmieniono zależność albo w tej rewizji brakuje definicji.</translation>
    </message>
    <message>
        <source>Build in the top folder of a full checkout of a release tag, with its own WORKSPACE and the Bazel version that it requires. If you replaced a dependency, take exactly the revision that TensorFlow pins; if you added something, declare {name} in workspace.bzl too. In your own project&apos;s WORKSPACE, repeat all the calls from TensorFlow&apos;s WORKSPACE, in the same order.</source>
        <translation>Buduj w głównym folderze pełnej kopii tagu wydania, z jego własnym plikiem WORKSPACE i wymaganą wersją Bazela. Podmieniając zależność, weź dokładnie tę rewizję, którą przypina TensorFlow; dodając coś, zadeklaruj {name} także w workspace.bzl. W pliku WORKSPACE własnego projektu powtórz wszystkie wywołania z WORKSPACE TensorFlow, w tej samej kolejności.</translation>
    </message>
    <message>
        <source>A build file or dependency failed to load earlier, and these lines are only a consequence of that. Usually the Bazel version is wrong, or a download failed.</source>
        <translation>Wcześniej nie udało się wczytać pliku budowania lub zależności, a te wiersze są tylko tego skutkiem. Zwykle wersja Bazela jest niewłaściwa albo nie powiodło się pobieranie.</translation>
    </message>
    <message>
        <source>Diagnose the whole log, from its first error. Use a release tag with the Bazel version that it requires.</source>
        <translation>Zdiagnozuj cały log, od pierwszego błędu. Użyj tagu wydania z wymaganą przez nie wersją Bazela.</translation>
    </message>
    <message>
        <source>A file of {part} that configure should have linked into the source is missing: configure skipped that step, or the installation is incomplete, has a different layout or has changed since then.</source>
        <translation>Brakuje pliku {part}, który configure miał dowiązać do źródeł: configure pominął ten krok albo instalacja jest niekompletna, ma inny układ lub od tamtej pory się zmieniła.</translation>
    </message>
    <message>
        <source>Bazel cannot find a file in the source tree, which seems to be on a Windows drive under WSL. File names and links behave differently there than on Linux.</source>
        <translation>Bazel nie znajduje pliku w drzewie źródeł, które najwyraźniej leży na dysku Windows pod WSL. Nazwy plików i dowiązania działają tam inaczej niż w Linuksie.</translation>
    </message>
    <message>
        <source>A file that Bazel expects is gone or changed: the output folder is stale or damaged, something was moved since configure, or this revision names a file that does not exist. A symbolic link may also be broken because it was created in the sandbox.</source>
        <translation>Plik, którego oczekuje Bazel, zniknął lub się zmienił: folder wyjściowy jest nieaktualny lub uszkodzony, coś przeniesiono po konfiguracji albo ta rewizja wymienia nieistniejący plik. Dowiązanie symboliczne może też nie działać dlatego, że powstało w piaskownicy.</translation>
    </message>
    <message>
        <source>Run bazel clean --expunge and ./configure again. If the error persists, make a new branch (git checkout -b build) and configure once more.</source>
        <translation>Wykonaj bazel clean --expunge i ponownie ./configure. Jeśli błąd się powtarza, utwórz nową gałąź (git checkout -b build) i skonfiguruj jeszcze raz.</translation>
    </message>
    <message>
        <source>configure rejected an answer, or an environment variable that supplies an answer.</source>
        <translation>Skrypt configure odrzucił odpowiedź lub zmienną środowiskową, która ją podaje.</translation>
    </message>
    <message>
        <source>The source tree is inconsistent. It is incomplete, was edited or is a broken revision, or it is being built from the wrong folder or with the wrong Bazel.</source>
        <translation>Drzewo źródeł jest niespójne. Jest niekompletne, zmienione lub pochodzi z wadliwej rewizji albo budowanie odbywa się z niewłaściwego folderu lub niewłaściwym Bazelem.</translation>
    </message>
    <message>
        <source>Use a fresh checkout of a release tag with its submodules (git submodule update --init --recursive), the Bazel version that it requires, and no system libraries. Work from its top folder, run bazel clean --expunge and configure again.</source>
        <translation>Użyj świeżej kopii tagu wydania z podmodułami (git submodule update --init --recursive) i wymaganej wersji Bazela, bez bibliotek systemowych. W jej głównym folderze wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>configure failed while it examined a compiler or library: the path or version given is empty, or not of the form that it expects.</source>
        <translation>Skrypt configure zawiódł podczas badania kompilatora lub biblioteki: podana ścieżka lub wersja jest pusta albo ma inną postać niż oczekiwana.</translation>
    </message>
    <message>
        <source>Run bazel shutdown, and build again with --keep_going to see any such error. If it crashes again, run bazel clean --expunge and use the Bazel version that the release requires.</source>
        <translation>Wykonaj bazel shutdown i zbuduj ponownie z --keep_going, aby zobaczyć ewentualny błąd tego rodzaju. Jeśli awaria się powtórzy, wykonaj bazel clean --expunge i użyj wersji Bazela wymaganej przez wydanie.</translation>
    </message>
    <message>
        <source>The compiler read headers from a folder that Bazel&apos;s toolchain does not list. Usually the compiler is in an unusual place, is reached through a link or wrapper, or has changed since configure ran.</source>
        <translation>Kompilator odczytał nagłówki z folderu, którego nie wymienia zestaw narzędzi Bazela. Zwykle kompilator leży w nietypowym miejscu, jest wywoływany przez dowiązanie lub nakładkę albo zmienił się po konfiguracji.</translation>
    </message>
    <message>
        <source>Unset CPATH, C_INCLUDE_PATH and CPLUS_INCLUDE_PATH, and remove any numpy link that you made in the system&apos;s include folders. Then run bazel clean --expunge and configure again with Python&apos;s real path. If it recurs, for example with OpenCL (SYCL), add this folder to that toolchain&apos;s cxx_builtin_include_directory list.</source>
        <translation>Usuń zmienne CPATH, C_INCLUDE_PATH i CPLUS_INCLUDE_PATH oraz własne dowiązania do numpy w systemowych folderach nagłówków. Potem wykonaj bazel clean --expunge i skonfiguruj ponownie z rzeczywistą ścieżką Pythona. Jeśli błąd wróci, np. z OpenCL (SYCL), dodaj ten folder do listy cxx_builtin_include_directory tego zestawu narzędzi.</translation>
    </message>
    <message>
        <source>The compiler read ROCm&apos;s headers from a folder that Bazel&apos;s toolchain does not list: this ROCm is newer than the release supports, or /opt/rocm is a link.</source>
        <translation>Kompilator odczytał nagłówki ROCm z folderu, którego nie wymienia zestaw narzędzi Bazela: ten ROCm jest nowszy, niż obsługuje wydanie, albo /opt/rocm jest dowiązaniem.</translation>
    </message>
    <message>
        <source>The compiler read CUDA&apos;s headers through a different path from the one that Bazel&apos;s toolchain lists, for example because the toolkit&apos;s folder is a symbolic link.</source>
        <translation>Kompilator odczytał nagłówki CUDA inną ścieżką niż wymieniona w zestawie narzędzi Bazela, np. dlatego, że folder toolkitu jest dowiązaniem symbolicznym.</translation>
    </message>
    <message>
        <source>The compiler read the headers of an installed library, which are not declared to Bazel, instead of the copy that TensorFlow bundles.</source>
        <translation>Zamiast kopii dołączonej do TensorFlow kompilator odczytał nagłówki zainstalowanej biblioteki, których nie zadeklarowano Bazelowi.</translation>
    </message>
    <message>
        <source>Use Bazel&apos;s default output folder, or one with a longer path. Or pass -fno-canonical-system-headers to GCC, including from the nvcc wrapper in third_party/gpus/crosstool.</source>
        <translation>Użyj domyślnego folderu wyjściowego Bazela lub folderu o dłuższej ścieżce. Albo przekaż GCC flagę -fno-canonical-system-headers, także z nakładki nvcc w third_party/gpus/crosstool.</translation>
    </message>
    <message>
        <source>A build file of this revision does not declare a header that its code includes. Such mistakes are often in an optional part, and some are detected only by certain Bazel versions.</source>
        <translation>Plik budowania tej rewizji nie deklaruje nagłówka, który dołącza jego kod. Takie błędy często dotyczą części opcjonalnych, a niektóre wykrywają tylko pewne wersje Bazela.</translation>
    </message>
    <message>
        <source>Update to a later revision, turn that feature off, or add the library that holds this header to the rule&apos;s deps. If this is a release that is known to build, use the Bazel version that it requires, run bazel clean --expunge and leave out TF_SYSTEM_LIBS.</source>
        <translation>Przejdź na nowszą rewizję, wyłącz tę funkcję albo dodaj bibliotekę z tym nagłówkiem do deps reguły. Jeśli wiadomo, że to wydanie się buduje, użyj wymaganej wersji Bazela, wykonaj bazel clean --expunge i zrezygnuj z TF_SYSTEM_LIBS.</translation>
    </message>
    <message>
        <source>Bazel cannot build for this platform: it found no usable compiler, or Bazel or the release does not support this processor.</source>
        <translation>Bazel nie może budować dla tej platformy: nie znalazł działającego kompilatora albo on lub wydanie nie obsługuje tego procesora.</translation>
    </message>
    <message>
        <source>From TensorFlow 2.14, the build downloads its own Python, and there is none for this processor or C library (it needs glibc).</source>
        <translation>Od TensorFlow 2.14 budowanie pobiera własnego Pythona, a nie ma go dla tego procesora lub tej biblioteki C (wymaga glibc).</translation>
    </message>
    <message>
        <source>Build in a container that has glibc, update rules_python in the workspace to a version that supports this processor, or use a release before 2.14.</source>
        <translation>Buduj w kontenerze z glibc, zaktualizuj rules_python w obszarze roboczym do wersji obsługującej ten procesor albo użyj wydania sprzed 2.14.</translation>
    </message>
    <message>
        <source>The Python that the build downloads cannot be set up as the root user.</source>
        <translation>Pythona pobieranego podczas budowania nie da się przygotować z konta root.</translation>
    </message>
    <message>
        <source>Python printed a warning when the build asked it for its include folders, and the build treats any such output as a failure.</source>
        <translation>Python zapytany o foldery nagłówków wypisał ostrzeżenie, a budowanie traktuje każdy taki komunikat jako błąd.</translation>
    </message>
    <message>
        <source>The GPU compiler&apos;s wrapper is a Python script, which Bazel runs with an almost empty environment. The python that it finds does not work there, for example with a pyenv shim or a Python outside /usr.</source>
        <translation>Nakładka kompilatora GPU to skrypt Pythona, który Bazel uruchamia w niemal pustym środowisku. Znalezione polecenie python tam nie działa, np. gdy jest to shim pyenv lub Python spoza /usr.</translation>
    </message>
    <message>
        <source>The build cannot find Python&apos;s development headers (Python.h): they are not installed, or it was configured for a Python that does not have them.</source>
        <translation>Budowanie nie znajduje nagłówków Pythona (Python.h): nie są zainstalowane albo w konfiguracji wskazano Pythona, który ich nie ma.</translation>
    </message>
    <message>
        <source>Install its backport with that Python&apos;s pip: enum34 for enum, future for builtins, futures for concurrent.futures, and otherwise the package of the same name. If you meant Python 3, make python on PATH run it and configure again.</source>
        <translation>Zainstaluj jego backport przez pip tego Pythona: enum34 dla enum, future dla builtins, futures dla concurrent.futures, a w innych przypadkach pakiet o tej samej nazwie. Jeśli chodziło o Pythona 3, spraw, by uruchamiało go polecenie python z PATH, i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>This Python is newer than the release&apos;s code supports.</source>
        <translation>Ten Python jest nowszy, niż obsługuje kod wydania.</translation>
    </message>
    <message>
        <source>The Python extension of the bundled protobuf does not compile. Most often this Python is newer than the release supports, or its headers are missing.</source>
        <translation>Rozszerzenie Pythona z dołączonego protobuf się nie kompiluje. Najczęściej ten Python jest nowszy, niż obsługuje wydanie, albo brakuje jego nagłówków.</translation>
    </message>
    <message>
        <source>A script of the build is run by a Python that is too old for it. Some steps take python from PATH or /usr/bin, regardless of the Python that configure was given.</source>
        <translation>Jeden ze skryptów budowania jest uruchamiany przez zbyt starego Pythona. Niektóre kroki biorą python z PATH lub /usr/bin, bez względu na to, co podano skryptowi configure.</translation>
    </message>
    <message>
        <source>Bazel&apos;s list of NumPy&apos;s headers no longer fits the installed NumPy, for example after an upgrade or a change of environment.</source>
        <translation>Lista nagłówków NumPy w Bazelu nie pasuje już do zainstalowanego NumPy, np. po aktualizacji lub zmianie środowiska.</translation>
    </message>
    <message>
        <source>Install the NumPy that the release requires, run bazel clean --expunge, and configure and build again.</source>
        <translation>Zainstaluj NumPy w wersji wymaganej przez wydanie, wykonaj bazel clean --expunge, a potem skonfiguruj i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>The Python that the build runs cannot see NumPy: it is not installed there, or it can be found only through PYTHONPATH, which Bazel does not pass on.</source>
        <translation>Python używany do budowania nie widzi NumPy: pakiet nie jest w nim zainstalowany albo jest dostępny tylko przez zmienną PYTHONPATH, której Bazel nie przekazuje.</translation>
    </message>
    <message>
        <source>The installed NumPy needs instructions that this CPU lacks. From NumPy 2.4, its wheels need x86-64-v2 (SSE4.2 and POPCNT), regardless of the CPU that TensorFlow was built for.</source>
        <translation>Zainstalowany NumPy wymaga instrukcji, których ten procesor nie ma. Od wersji 2.4 pakiety NumPy wymagają x86-64-v2 (SSE4.2 i POPCNT), bez względu na to, dla jakiego procesora zbudowano TensorFlow.</translation>
    </message>
    <message>
        <source>NumPy&apos;s headers are not on the compiler&apos;s include path: the configured Python has no NumPy, or the build did not find where it is, which can happen with Anaconda.</source>
        <translation>Nagłówków NumPy nie ma w ścieżce nagłówków kompilatora: skonfigurowany Python nie ma NumPy albo budowanie go nie odnalazło, co zdarza się z Anacondą.</translation>
    </message>
    <message>
        <source>Upgrade to the NumPy that the release requires, remove other copies, run bazel clean --expunge and configure again.</source>
        <translation>Zaktualizuj NumPy do wersji wymaganej przez wydanie, usuń inne kopie, wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>Keep one NumPy, of the version that the release requires. Then run bazel clean --expunge, since Bazel keeps the old headers, and build again. For a finished wheel, install the NumPy that it was built with.</source>
        <translation>Zostaw jedną kopię NumPy, w wersji wymaganej przez wydanie. Potem wykonaj bazel clean --expunge, bo Bazel przechowuje stare nagłówki, i zbuduj ponownie. Dla gotowego pakietu zainstaluj wersję NumPy, z którą go zbudowano.</translation>
    </message>
    <message>
        <source>Run pip install --no-deps keras_applications keras_preprocessing with the interpreter given to ./configure, and build again. If you have them, the build runs another Python, or they can be found only through PYTHONPATH. In that case, use a virtual environment and configure again.</source>
        <translation>Wykonaj pip install --no-deps keras_applications keras_preprocessing interpreterem podanym w ./configure i zbuduj ponownie. Jeśli już je masz, budowanie używa innego Pythona albo są one dostępne tylko przez PYTHONPATH. Wtedy użyj środowiska wirtualnego i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>This Python lacks the distutils or imp module, or warns about it. Python 3.10 deprecated distutils, 3.12 removed both, and Debian ships distutils as a separate package.</source>
        <translation>Ten Python nie ma modułu distutils lub imp albo przed nim ostrzega. Python 3.10 uznał distutils za przestarzały, 3.12 usunął oba moduły, a Debian dostarcza distutils jako osobny pakiet.</translation>
    </message>
    <message>
        <source>Uninstall every TensorFlow package from the build&apos;s Python, unset PYTHONPATH and run bazel clean --expunge. If the error persists, use a release tag or a later commit.</source>
        <translation>Odinstaluj wszystkie pakiety TensorFlow z Pythona używanego do budowania, usuń zmienną PYTHONPATH i wykonaj bazel clean --expunge. Jeśli błąd się powtarza, użyj tagu wydania lub nowszego commita.</translation>
    </message>
    <message>
        <source>Uninstall every copy of protobuf, including the system&apos;s, and install the version that the release requires, preferably in a new virtual environment.</source>
        <translation>Odinstaluj wszystkie kopie protobuf, także systemową, i zainstaluj wersję wymaganą przez wydanie, najlepiej w nowym środowisku wirtualnym.</translation>
    </message>
    <message>
        <source>TensorFlow imports pandas, dask, SciPy, h5py and JAX if they are installed, and the package in this traceback is broken or does not suit this machine or the other packages.</source>
        <translation>TensorFlow importuje pandas, dask, SciPy, h5py i JAX, jeśli są zainstalowane, a pakiet z tego śladu stosu jest uszkodzony albo nie pasuje do tego komputera lub innych pakietów.</translation>
    </message>
    <message>
        <source>Leave the source directory, uninstall every TensorFlow package and install only the version that the code is for. If the build itself fails this way, use a release tag.</source>
        <translation>Wyjdź z folderu źródeł, odinstaluj wszystkie pakiety TensorFlow i zainstaluj tylko wersję, dla której napisano kod. Jeśli tak kończy się samo budowanie, użyj tagu wydania.</translation>
    </message>
    <message>
        <source>The build&apos;s own Python lacks the module {module}. From TensorFlow 2.14, that Python sees only the packages that the source pins and the target depends on, not those that you install.</source>
        <translation>Własny Python budowania nie ma modułu {module}. Od TensorFlow 2.14 widzi on tylko pakiety przypięte w źródłach, od których zależy cel, a nie te, które instalujesz.</translation>
    </message>
    <message>
        <source>Install the package that provides it with the interpreter given to ./configure (python -m pip install ...), and check that the build runs that one. If it can be found only through PYTHONPATH, add --action_env=PYTHONPATH and, before Bazel 6, --distinct_host_configuration=false.</source>
        <translation>Zainstaluj pakiet z tym modułem interpreterem podanym w ./configure (python -m pip install ...) i sprawdź, czy budowanie używa właśnie jego. Jeśli moduł jest dostępny tylko przez PYTHONPATH, dodaj --action_env=PYTHONPATH, a przed Bazelem 6 także --distinct_host_configuration=false.</translation>
    </message>
    <message>
        <source>Run python -m pip install -U wheel setuptools packaging, and package again. If they are current and the release is old, install a setuptools version from the same period as the release.</source>
        <translation>Wykonaj python -m pip install -U wheel setuptools packaging i ponownie utwórz pakiet. Jeśli są aktualne, a wydanie jest stare, zainstaluj setuptools z tego samego okresu co wydanie.</translation>
    </message>
    <message>
        <source>Cython rejects a file: the installed Cython, NumPy or Python is newer than this release supports.</source>
        <translation>Cython odrzuca plik: zainstalowany Cython, NumPy lub Python jest nowszy, niż obsługuje to wydanie.</translation>
    </message>
    <message>
        <source>Build in a new virtual environment without Cython, with the Python and NumPy versions that the release requires.</source>
        <translation>Buduj w nowym środowisku wirtualnym bez Cythona, z wersjami Pythona i NumPy wymaganymi przez wydanie.</translation>
    </message>
    <message>
        <source>Install the version of gast that tensorflow/tools/pip_package/setup.py asks for. If it sets no upper limit, install gast 0.2.2.</source>
        <translation>Zainstaluj gast w wersji, której wymaga tensorflow/tools/pip_package/setup.py. Jeśli nie ma tam górnej granicy, zainstaluj gast 0.2.2.</translation>
    </message>
    <message>
        <source>The package enum is installed in this Python 2, but TensorFlow needs enum34.</source>
        <translation>W tym Pythonie 2 zainstalowano pakiet enum, a TensorFlow wymaga enum34.</translation>
    </message>
    <message>
        <source>pip has no prebuilt h5py wheel for this system, and building one needs HDF5.</source>
        <translation>pip nie ma gotowego pakietu h5py dla tego systemu, a jego zbudowanie wymaga HDF5.</translation>
    </message>
    <message>
        <source>pip has no prebuilt wheel of {name} for this Python, and building it failed.</source>
        <translation>pip nie ma gotowego pakietu {name} dla tego Pythona, a jego zbudowanie się nie powiodło.</translation>
    </message>
    <message>
        <source>pip had to build a package from its source, as it has no prebuilt wheel for this Python and processor, and that failed.</source>
        <translation>pip nie ma gotowego pakietu dla tego Pythona i procesora, więc musiał zbudować go ze źródeł, a to się nie powiodło.</translation>
    </message>
    <message>
        <source>The lock file does not pin all of a package&apos;s dependencies: it was edited, or was made for another Python or platform.</source>
        <translation>Plik lock nie przypina wszystkich zależności pakietu: został zmieniony albo powstał dla innego Pythona lub innej platformy.</translation>
    </message>
    <message>
        <source>This Bazel arranges the built files differently from what the release&apos;s packaging script expects.</source>
        <translation>Ten Bazel układa zbudowane pliki inaczej, niż oczekuje skrypt pakujący wydania.</translation>
    </message>
    <message>
        <source>Update TensorFlow, or build with a Bazel version from the same period as the release. Or correct the paths in build_pip_package.sh to the folders that build_pip_package.runfiles holds.</source>
        <translation>Zaktualizuj TensorFlow albo buduj Bazelem z tego samego okresu co wydanie. Możesz też poprawić ścieżki w build_pip_package.sh na foldery zawarte w build_pip_package.runfiles.</translation>
    </message>
    <message>
        <source>Packaging cannot find files that Bazel should have built. The build did not finish, or it built a different target or ran in a different folder.</source>
        <translation>Przy pakowaniu brakuje plików, które Bazel miał zbudować. Budowanie nie dobiegło końca, dotyczyło innego celu albo odbyło się w innym folderze.</translation>
    </message>
    <message>
        <source>Build the pip package&apos;s target until Bazel reports success, then package from the top of the source tree. If files are still missing, build a release tag from scratch with the Bazel version that it requires.</source>
        <translation>Buduj cel pakietu pip, aż Bazel zgłosi powodzenie, a potem utwórz pakiet z głównego folderu źródeł. Jeśli nadal brakuje plików, zbuduj od zera tag wydania z wymaganą wersją Bazela.</translation>
    </message>
    <message>
        <source>A library is too large for the wheel, which happens with debug information or many GPU architectures.</source>
        <translation>Biblioteka jest za duża na pakiet wheel, co zdarza się przy informacjach debugowania lub wielu architekturach GPU.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) with --strip=always and fewer compute capabilities, or package with a current Python 3 and wheel.</source>
        <translation>Buduj z optymalizacją (-c opt), z --strip=always i mniejszą liczbą wersji compute capability albo utwórz pakiet aktualnym Pythonem 3 i narzędziem wheel.</translation>
    </message>
    <message>
        <source>This Python environment also contains another TensorFlow, or a different version of Keras, Estimator or TensorBoard, and the packages conflict.</source>
        <translation>To środowisko Pythona zawiera też inny TensorFlow albo inną wersję Keras, Estimator lub TensorBoard i pakiety ze sobą kolidują.</translation>
    </message>
    <message>
        <source>Python or one of its packages is not the version that the code expects, or two installations are mixed.</source>
        <translation>Python lub jeden z jego pakietów ma inną wersję, niż oczekuje kod, albo pomieszały się dwie instalacje.</translation>
    </message>
    <message>
        <source>Start from a new virtual environment, with the Python and package versions that the release requires.</source>
        <translation>Zacznij od nowego środowiska wirtualnego, z wersjami Pythona i pakietów wymaganymi przez wydanie.</translation>
    </message>
    <message>
        <source>Run export LC_ALL=C.UTF-8 LANG=C LANGUAGE=en so that tools print their messages in English, then bazel shutdown, and build again, in a folder whose path is plain ASCII.</source>
        <translation>Wykonaj export LC_ALL=C.UTF-8 LANG=C LANGUAGE=en, aby narzędzia wypisywały komunikaty po angielsku, potem bazel shutdown, i zbuduj ponownie w folderze, którego ścieżka ma tylko znaki ASCII.</translation>
    </message>
    <message>
        <source>The library was found, but the name recorded inside it (its SONAME) is not the one asked for. It is a link to another version or is damaged, or configure was given a version number with too many parts.</source>
        <translation>Bibliotekę znaleziono, ale zapisana w niej nazwa (SONAME) jest inna niż żądana. Plik jest dowiązaniem do innej wersji lub jest uszkodzony albo skryptowi configure podano numer wersji o zbyt wielu częściach.</translation>
    </message>
    <message>
        <source>The version of cuDNN cannot be read from cudnn.h. From cuDNN 8, the version is in cudnn_version.h, which TensorFlow releases before 2.3 do not read.</source>
        <translation>Nie da się odczytać wersji cuDNN z cudnn.h. Od cuDNN 8 wersja jest w pliku cudnn_version.h, którego wydania TensorFlow sprzed 2.3 nie czytają.</translation>
    </message>
    <message>
        <source>Install the release&apos;s tested cuDNN with all of its cudnn*.h files, or build a release that is made for your cuDNN version. Uninstall other versions, run bazel clean --expunge and configure again.</source>
        <translation>Zainstaluj cuDNN w wersji testowanej z wydaniem, ze wszystkimi plikami cudnn*.h, albo zbuduj wydanie przeznaczone dla Twojej wersji cuDNN. Odinstaluj inne wersje, wykonaj bazel clean --expunge i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>cuDNN&apos;s headers or library are not where the build looks, or are not the version that was given to configure.</source>
        <translation>Nagłówków lub biblioteki cuDNN nie ma tam, gdzie szuka ich budowanie, albo mają inną wersję niż podana skryptowi configure.</translation>
    </message>
    <message>
        <source>Copy all of cuDNN&apos;s cudnn*.h and libcudnn* files (cp -P) into the CUDA toolkit&apos;s include and lib64 folders. Give ./configure that toolkit folder. For the cuDNN version, enter only the major version (such as 7), or leave it empty. Releases before 2.3 need cuDNN 7 or older.</source>
        <translation>Skopiuj wszystkie pliki cudnn*.h i libcudnn* (cp -P) do folderów include i lib64 toolkitu CUDA. Podaj w ./configure folder tego toolkitu. Jako wersję cuDNN wpisz tylko numer główny (np. 7) albo zostaw puste pole. Wydania sprzed 2.3 wymagają cuDNN 7 lub starszej.</translation>
    </message>
    <message>
        <source>Answer no to TensorRT in ./configure; the GPU works without it. If you already did, the revision is faulty: build a release tag. To keep TensorRT, install its headers too (libnvinfer-dev, libnvinfer-plugin-dev) in a version that the release supports, and give a folder that holds both include and lib (TF_CUDA_PATHS).</source>
        <translation>W ./configure odpowiedz przecząco na pytanie o TensorRT; GPU działa i bez niego. Jeśli już tak zrobiono, rewizja jest wadliwa: zbuduj tag wydania. Aby zachować TensorRT, zainstaluj też jego nagłówki (libnvinfer-dev, libnvinfer-plugin-dev) w wersji obsługiwanej przez wydanie i podaj folder zawierający zarówno include, jak i lib (TF_CUDA_PATHS).</translation>
    </message>
    <message>
        <source>The TensorRT wrapper does not compile or link. Most often the installed TensorRT is newer than this release supports; otherwise this revision of the wrapper is faulty.</source>
        <translation>Nakładka TensorRT się nie kompiluje lub nie linkuje. Najczęściej zainstalowany TensorRT jest nowszy, niż obsługuje to wydanie; w przeciwnym razie wadliwa jest ta rewizja nakładki.</translation>
    </message>
    <message>
        <source>Turn TensorRT off (TF_NEED_TENSORRT=0), or install a version that suits the release. If your version already suits it, update the source to a release tag.</source>
        <translation>Wyłącz TensorRT (TF_NEED_TENSORRT=0) albo zainstaluj wersję pasującą do wydania. Jeśli Twoja już pasuje, zaktualizuj źródła do tagu wydania.</translation>
    </message>
    <message>
        <source>NCCL&apos;s header or library is not where the build looks, or is not the version that was given to configure.</source>
        <translation>Nagłówka lub biblioteki NCCL nie ma tam, gdzie szuka ich budowanie, albo mają inną wersję niż podana skryptowi configure.</translation>
    </message>
    <message>
        <source>Code that includes CUDA&apos;s headers is compiled without them. In a CPU build, that is a bug in this revision or in an optional part such as verbs. In a GPU build, it means that CUDA is not fully turned on.</source>
        <translation>Kod dołączający nagłówki CUDA jest kompilowany bez nich. Przy budowaniu dla CPU to błąd tej rewizji lub części opcjonalnej, np. verbs. Przy budowaniu dla GPU oznacza to, że obsługa CUDA nie jest w pełni włączona.</translation>
    </message>
    <message>
        <source>For a CPU build, answer no to verbs, GDR and MPI, do not list GPU targets, and build a release tag or a newer revision. For a GPU build, configure with CUDA on and the correct CUDA folder, and build with --config=cuda.</source>
        <translation>Budując dla CPU, odpowiedz przecząco na pytania o verbs, GDR i MPI, nie podawaj celów GPU i zbuduj tag wydania lub nowszą rewizję. Budując dla GPU, włącz CUDA w konfiguracji, podaj właściwy folder CUDA i buduj z --config=cuda.</translation>
    </message>
    <message>
        <source>Clang finds no CUDA toolkit that it can use: it looks in another folder, or this CUDA is newer than it supports.</source>
        <translation>Clang nie znajduje toolkitu CUDA, którego mógłby użyć: szuka w innym folderze albo nie obsługuje tak nowej wersji CUDA.</translation>
    </message>
    <message>
        <source>The build does not find cuBLAS&apos;s headers. They are not installed, or lie outside the toolkit&apos;s folder: CUDA 10.1 and 10.2 put them in /usr/include. If they are in place, the failing target lacks its dependency on them.</source>
        <translation>Budowanie nie znajduje nagłówków cuBLAS. Nie są zainstalowane albo leżą poza folderem toolkitu: CUDA 10.1 i 10.2 umieszczają je w /usr/include. Jeśli są na miejscu, celowi, który zawodzi, brakuje zależności od nich.</translation>
    </message>
    <message>
        <source>Install cuBLAS&apos;s development package, copy cublas*.h and libcublas* into the toolkit&apos;s include and lib64 folders, run bazel clean --expunge and configure again. Releases up to 1.13 need CUDA 10.0 or older. If the files were already there, build a release tag with --config=cuda and no --define of your own.</source>
        <translation>Zainstaluj pakiet deweloperski cuBLAS, skopiuj cublas*.h i libcublas* do folderów include i lib64 toolkitu, wykonaj bazel clean --expunge i skonfiguruj ponownie. Wydania do 1.13 wymagają CUDA 10.0 lub starszej. Jeśli pliki już tam były, zbuduj tag wydania z --config=cuda i bez własnych --define.</translation>
    </message>
    <message>
        <source>Use the latest update of the CUDA version that the release was tested with, or build a release that is made for your CUDA version.</source>
        <translation>Użyj najnowszej aktualizacji tej wersji CUDA, z którą testowano wydanie, albo zbuduj wydanie przeznaczone dla Twojej wersji CUDA.</translation>
    </message>
    <message>
        <source>The build expects the CUDA toolkit in one folder of its own, but this one is spread over /usr, which is how distributions package it, or mixed with a second copy.</source>
        <translation>Budowanie oczekuje toolkitu CUDA w jednym osobnym folderze, a ten jest rozproszony po /usr, jak w pakietach dystrybucji, albo pomieszany z drugą kopią.</translation>
    </message>
    <message>
        <source>Bazel&apos;s copy of the CUDA files is missing or out of date: configure was not run with CUDA on, or the toolkit has changed since. Or your user account has no permission to read the files.</source>
        <translation>Kopia plików CUDA u Bazela nie istnieje lub jest nieaktualna: w configure nie włączono CUDA albo toolkit się od tamtej pory zmienił. Możliwe też, że Twoje konto nie ma uprawnień do odczytu tych plików.</translation>
    </message>
    <message>
        <source>Give ./configure the installed version in two parts (8.0, not 8 or 8.0.61) and the toolkit&apos;s top folder; in a script, set TF_CUDA_VERSION and CUDA_TOOLKIT_PATH. The earliest releases do not ask for a version and need CUDA 7.0: install that, or build a newer release.</source>
        <translation>Podaj w ./configure zainstalowaną wersję w dwóch częściach (8.0, a nie 8 ani 8.0.61) oraz główny folder toolkitu; w skrypcie ustaw TF_CUDA_VERSION i CUDA_TOOLKIT_PATH. Najwcześniejsze wydania nie pytają o wersję i wymagają CUDA 7.0: zainstaluj ją albo zbuduj nowsze wydanie.</translation>
    </message>
    <message>
        <source>nvcc cannot find the rest of its toolkit. It searches relative to its own location, so this happens when nvcc is a link or a copy, or when the nvvm folder is missing.</source>
        <translation>nvcc nie znajduje reszty swojego toolkitu. Szuka jej względem własnego położenia, więc dzieje się tak, gdy nvcc jest dowiązaniem lub kopią albo brakuje folderu nvvm.</translation>
    </message>
    <message>
        <source>A part of the CUDA toolkit is missing from the folders that were given to configure, or is not the version that was given.</source>
        <translation>W folderach podanych skryptowi configure brakuje części toolkitu CUDA albo ma ona inną wersję niż podana.</translation>
    </message>
    <message>
        <source>Set HERMETIC_CUDA_VERSION and HERMETIC_CUDNN_VERSION to versions from the list in this line, and give all three parts of each number.</source>
        <translation>Ustaw HERMETIC_CUDA_VERSION i HERMETIC_CUDNN_VERSION na wersje z listy w tym wierszu, podając wszystkie trzy części każdego numeru.</translation>
    </message>
    <message>
        <source>This release&apos;s CUDA build rules treat the compiler as Clang, but do not recognise its version. It is too old or too new, or it is really GCC.</source>
        <translation>Reguły budowania CUDA w tym wydaniu traktują kompilator jak Clanga, ale nie rozpoznają jego wersji. Jest za stary lub za nowy albo w rzeczywistości to GCC.</translation>
    </message>
    <message>
        <source>A command that looks for the GPU libraries printed a warning, and the build treats any such output as a failure. The libraries themselves may be fine.</source>
        <translation>Polecenie szukające bibliotek GPU wypisało ostrzeżenie, a budowanie traktuje każdy taki komunikat jako błąd. Same biblioteki mogą być w porządku.</translation>
    </message>
    <message>
        <source>If the warning comes from Python, use an ordinary (not debug) Python of a tested version, or add --repo_env=PYTHONWARNINGS=ignore. If it comes from the shell, fix what it reports: take Conda&apos;s lib folder out of LD_LIBRARY_PATH, or set LC_ALL=C.</source>
        <translation>Jeśli ostrzeżenie pochodzi z Pythona, użyj zwykłego (nie debugowego) Pythona w testowanej wersji albo dodaj --repo_env=PYTHONWARNINGS=ignore. Jeśli z powłoki, napraw to, co zgłasza: usuń folder lib Condy z LD_LIBRARY_PATH albo ustaw LC_ALL=C.</translation>
    </message>
    <message>
        <source>This ROCm or this release does not support the AMD GPU (gfx target) that was asked for or found.</source>
        <translation>Ten ROCm lub to wydanie nie obsługuje wskazanego lub wykrytego GPU AMD (celu gfx).</translation>
    </message>
    <message>
        <source>List only targets that both ROCm and the release support in TF_ROCM_AMDGPU_TARGETS, or use a newer ROCm and release.</source>
        <translation>Wymień w TF_ROCM_AMDGPU_TARGETS tylko cele obsługiwane i przez ROCm, i przez wydanie albo użyj nowszego ROCm i wydania.</translation>
    </message>
    <message>
        <source>Keep one ROCm installed, and build the release branch that AMD made for it (ROCm/tensorflow-upstream), or build in AMD&apos;s container image for that version.</source>
        <translation>Zostaw jedną instalację ROCm i zbuduj gałąź wydania przygotowaną dla niej przez AMD (ROCm/tensorflow-upstream) albo buduj w obrazie kontenera AMD dla tej wersji.</translation>
    </message>
    <message>
        <source>Answer no to OpenCL in ./configure; it is not needed for NVIDIA GPUs. To keep OpenCL, use Codeplay&apos;s branch of TensorFlow with the matching ComputeCpp version.</source>
        <translation>W ./configure odpowiedz przecząco na pytanie o OpenCL; GPU NVIDIA go nie potrzebują. Aby zachować OpenCL, użyj gałęzi TensorFlow firmy Codeplay z pasującą wersją ComputeCpp.</translation>
    </message>
    <message>
        <source>Use CUDA 12.8 or older (HERMETIC_CUDA_VERSION=12.8.1), or TensorFlow 2.21 or later. To keep both your CUDA and your release, apply TensorFlow&apos;s pull requests 99046 and 99364.</source>
        <translation>Użyj CUDA 12.8 lub starszej (HERMETIC_CUDA_VERSION=12.8.1) albo TensorFlow 2.21 lub nowszego. Aby zachować i swoją wersję CUDA, i wydanie, nałóż pull requesty TensorFlow 99046 i 99364.</translation>
    </message>
    <message>
        <source>Patch the header that includes them so that it skips them when __CUDACC__ is defined (in Abseil, base/config.h), or use a newer release and CUDA.</source>
        <translation>Popraw nagłówek, który je dołącza, aby je pomijał, gdy zdefiniowano __CUDACC__ (w Abseil jest to base/config.h), albo użyj nowszego wydania i nowszej CUDA.</translation>
    </message>
    <message>
        <source>glibc 2.41 and later declare cospi, sinpi and, in newer versions, rsqrt, which the headers of CUDA 12 declare differently. Every compiler that uses the system&apos;s headers has this problem.</source>
        <translation>glibc od wersji 2.41 deklaruje cospi i sinpi, a w nowszych wersjach także rsqrt, które nagłówki CUDA 12 deklarują inaczej. Problem dotyczy każdego kompilatora używającego nagłówków systemowych.</translation>
    </message>
    <message>
        <source>The build mixes the two ways of compiling CUDA code: options for nvcc reach Clang, those for Clang reach GCC or nvcc, or nvcc does not get the options that it needs.</source>
        <translation>Budowanie miesza dwa sposoby kompilacji kodu CUDA: opcje dla nvcc trafiają do Clanga, opcje dla Clanga do GCC lub nvcc albo nvcc nie dostaje potrzebnych opcji.</translation>
    </message>
    <message>
        <source>The compute capability given to configure is not one that this release can read. The compute capability is a number that describes the GPU, and is not the CUDA version.</source>
        <translation>To wydanie nie potrafi odczytać wartości compute capability podanej skryptowi configure. Compute capability to numer opisujący GPU, a nie wersja CUDA.</translation>
    </message>
    <message>
        <source>Use a CUDA version that supports the GPU, or give ./configure the highest compute capability that your CUDA supports. If Clang rejects it, use a newer Clang, or nvcc.</source>
        <translation>Użyj wersji CUDA, która obsługuje to GPU, albo podaj w ./configure najwyższą wersję compute capability obsługiwaną przez Twoją CUDA. Jeśli odrzuca ją Clang, użyj nowszego Clanga albo nvcc.</translation>
    </message>
    <message>
        <source>Add --copt=-Wno-unused-command-line-argument and pass the same value to --host_copt, or build with --config=cuda_clang.</source>
        <translation>Dodaj --copt=-Wno-unused-command-line-argument i podaj tę samą wartość w --host_copt albo buduj z --config=cuda_clang.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt), or add --copt=-DNDEBUG.</source>
        <translation>Buduj z optymalizacją (-c opt) albo dodaj --copt=-DNDEBUG.</translation>
    </message>
    <message>
        <source>Set GCC_HOST_COMPILER_PATH to the real path of a gcc whose matching g++ is installed, drop flags of your own, check that TMPDIR is writable, and configure again.</source>
        <translation>Ustaw GCC_HOST_COMPILER_PATH na rzeczywistą ścieżkę gcc, do którego zainstalowano pasujący g++, usuń własne flagi, sprawdź, czy w TMPDIR można zapisywać, i skonfiguruj ponownie.</translation>
    </message>
    <message>
        <source>The GPU kernels were compiled with different settings from the rest of the code (C++ standard, C++ ABI or host compiler), so the two do not link.</source>
        <translation>Kernele GPU skompilowano z innymi ustawieniami niż resztę kodu (standard C++, ABI C++ lub kompilator hosta), więc nie da się ich razem zlinkować.</translation>
    </message>
    <message>
        <source>Drop your own -std flags (and --config=c++17), and use one GCC for both (GCC_HOST_COMPILER_PATH). If the compilers must differ, for example with ROCm&apos;s hipcc, add -D_GLIBCXX_USE_CXX11_ABI=0 as --cxxopt and --host_cxxopt. Then run bazel clean and build again.</source>
        <translation>Usuń własne flagi -std (oraz --config=c++17) i do obu części użyj jednego GCC (GCC_HOST_COMPILER_PATH). Jeśli kompilatory muszą się różnić, np. przy hipcc z ROCm, dodaj -D_GLIBCXX_USE_CXX11_ABI=0 jako --cxxopt i --host_cxxopt. Potem wykonaj bazel clean i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>The cuBLAS headers are from a different CUDA version than the rest of the toolkit. Usually an older package left them in /usr/include.</source>
        <translation>Nagłówki cuBLAS pochodzą z innej wersji CUDA niż reszta toolkitu. Zwykle zostawił je w /usr/include starszy pakiet.</translation>
    </message>
    <message>
        <source>Use the latest updates of the CUDA and cuDNN versions that the release was tested with, and keep other versions out of PATH and /usr/include. If you already use them, or are building a branch, update to a release tag that is made for your CUDA version.</source>
        <translation>Użyj najnowszych aktualizacji tych wersji CUDA i cuDNN, z którymi testowano wydanie, a inne wersje trzymaj poza PATH i /usr/include. Jeśli już ich używasz albo budujesz gałąź, przejdź na tag wydania przeznaczonego dla Twojej wersji CUDA.</translation>
    </message>
    <message>
        <source>The linker does not find libcuda.so.1, the library of the NVIDIA driver, which is common in a container or on a machine without a GPU.</source>
        <translation>Linker nie znajduje libcuda.so.1, biblioteki sterownika NVIDIA, co jest częste w kontenerze lub na komputerze bez GPU.</translation>
    </message>
    <message>
        <source>nvcc&apos;s code calls an internal function of the CUDA runtime that is not linked. TensorFlow&apos;s stub for that library lacks it, which happens in debug builds with NCCL, or the runtime is older than nvcc.</source>
        <translation>Kod z nvcc wywołuje wewnętrzną funkcję biblioteki uruchomieniowej CUDA, która nie jest linkowana. Nie ma jej w zaślepce tej biblioteki w TensorFlow, co zdarza się w wersjach do debugowania z NCCL, albo biblioteka jest starsza niż nvcc.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt), build with --config=nonccl, or update the source. Keep one CUDA toolkit, of the release&apos;s tested version, and run bazel clean --expunge after changing it.</source>
        <translation>Buduj z optymalizacją (-c opt), buduj z --config=nonccl albo zaktualizuj źródła. Zostaw jeden toolkit CUDA, w wersji testowanej z wydaniem, a po jego zmianie wykonaj bazel clean --expunge.</translation>
    </message>
    <message>
        <source>The source calls a function that TensorFlow&apos;s stub library for this CUDA or cuDNN version lacks. Most often that version is too old for the release; otherwise the revision was broken.</source>
        <translation>Źródła wywołują funkcję, której nie ma w bibliotece-zaślepce TensorFlow dla tej wersji CUDA lub cuDNN. Najczęściej ta wersja jest za stara dla wydania; w przeciwnym razie rewizja była wadliwa.</translation>
    </message>
    <message>
        <source>The linker or loader does not find a CUDA library, or finds a version that does not match the headers.</source>
        <translation>Linker lub program ładujący nie znajduje biblioteki CUDA albo znajduje wersję niepasującą do nagłówków.</translation>
    </message>
    <message>
        <source>Add the toolkit&apos;s lib64 folder, and cuDNN&apos;s, to a new file in /etc/ld.so.conf.d and run ldconfig, or to LD_LIBRARY_PATH and build with --action_env=LD_LIBRARY_PATH. Keep one CUDA and cuDNN, in the release&apos;s tested versions. From 1.14 TensorFlow links its own stub libraries for them, so the revision may be faulty: build a release tag.</source>
        <translation>Dodaj foldery lib64 toolkitu i cuDNN do nowego pliku w /etc/ld.so.conf.d i wykonaj ldconfig albo dodaj je do LD_LIBRARY_PATH i buduj z --action_env=LD_LIBRARY_PATH. Zostaw po jednej kopii CUDA i cuDNN, w wersjach testowanych z wydaniem. Od wersji 1.14 TensorFlow linkuje zamiast nich własne zaślepki, więc wadliwa może być rewizja: zbuduj tag wydania.</translation>
    </message>
    <message>
        <source>Use exactly the CUDA and cuDNN versions that the release was tested with (for CUDA 10.1, that is Update 2), or build a release that is made for your versions.</source>
        <translation>Użyj dokładnie tych wersji CUDA i cuDNN, z którymi testowano wydanie (dla CUDA 10.1 jest to Update 2), albo zbuduj wydanie przeznaczone dla Twoich wersji.</translation>
    </message>
    <message>
        <source>TensorFlow&apos;s GPU kernel generator fails. Most often it cannot compile for one of the listed GPUs because that GPU is very old or very new, or it does not suit this CUDA or ROCm.</source>
        <translation>Generator kerneli GPU w TensorFlow zawodzi. Najczęściej nie potrafi kompilować dla jednego z wymienionych GPU, bo jest ono bardzo stare lub bardzo nowe, albo nie pasuje do tej wersji CUDA lub ROCm.</translation>
    </message>
    <message>
        <source>Answer no to MPI, verbs and GDR in ./configure, and drop their --config flags; a single machine needs none of them. To keep them, build a later release, with their development packages installed (libopenmpi-dev, libibverbs-dev, librdmacm-dev).</source>
        <translation>W ./configure odpowiedz przecząco na pytania o MPI, verbs i GDR i usuń ich flagi --config; pojedynczy komputer ich nie potrzebuje. Aby je zachować, zainstaluj ich pakiety deweloperskie (libopenmpi-dev, libibverbs-dev, librdmacm-dev) i zbuduj nowsze wydanie.</translation>
    </message>
    <message>
        <source>The bundled jemalloc does not suit this system, for example with kernels before 2.6.38.</source>
        <translation>Dołączony jemalloc nie pasuje do tego systemu, np. przy jądrach sprzed 2.6.38.</translation>
    </message>
    <message>
        <source>The bundled AWS library lacks its platform-specific files in this build: its build file lists them only for some processors, such as x86-64.</source>
        <translation>Dołączonej bibliotece AWS brakuje w tym budowaniu plików zależnych od platformy: jej plik budowania wymienia je tylko dla niektórych procesorów, np. x86-64.</translation>
    </message>
    <message>
        <source>XNNPACK or its cpuinfo library does not support this processor, or does not recognise the processor name that it was given.</source>
        <translation>XNNPACK lub jego biblioteka cpuinfo nie obsługuje tego procesora albo nie rozpoznaje podanej nazwy procesora.</translation>
    </message>
    <message>
        <source>Use a newer release, whose XNNPACK is fixed, and GCC 10 or later without -march or -mfpu flags of your own. Or leave XNNPACK out (--define=tflite_with_xnnpack=false; in CMake, -DTFLITE_ENABLE_XNNPACK=OFF).</source>
        <translation>Użyj nowszego wydania, z poprawionym XNNPACK, oraz GCC 10 lub nowszego bez własnych flag -march i -mfpu. Albo pomiń XNNPACK (--define=tflite_with_xnnpack=false; w CMake -DTFLITE_ENABLE_XNNPACK=OFF).</translation>
    </message>
    <message>
        <source>The compiler is given “{flag}”, which is not a valid flag. It is mistyped, is meant for Windows, or is several flags joined together.</source>
        <translation>Kompilator dostaje „{flag}”, a to nie jest poprawna flaga. Zawiera literówkę, jest przeznaczona dla Windows albo to kilka sklejonych flag.</translation>
    </message>
    <message>
        <source>This compiler cannot work out what “native” means: it is a cross compiler, or cannot detect this processor, for example with old GCCs on ARM and s390x, or on RISC-V.</source>
        <translation>Ten kompilator nie potrafi ustalić, co oznacza „native”: jest kompilatorem skrośnym albo nie wykrywa tego procesora, jak stare GCC na ARM i s390x lub na RISC-V.</translation>
    </message>
    <message>
        <source>XNNPACK compiles kernels for {set}, an instruction set that this compiler is too old to support.</source>
        <translation>XNNPACK kompiluje kernele dla zestawu instrukcji {set}, a ten kompilator jest za stary, by go obsłużyć.</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_{set}=false, or use a newer compiler (GCC 13 and Clang 16 support all of these instruction sets). In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>Dodaj --define=xnn_enable_{set}=false albo użyj nowszego kompilatora (GCC 13 i Clang 16 obsługują wszystkie te zestawy instrukcji). W CMake dodaj -DTFLITE_ENABLE_XNNPACK=OFF.</translation>
    </message>
    <message>
        <source>XNNPACK compiles kernels for AMX, an instruction set that this compiler is too old to support.</source>
        <translation>XNNPACK kompiluje kernele dla zestawu instrukcji AMX, a ten kompilator jest za stary, by go obsłużyć.</translation>
    </message>
    <message>
        <source>Add --define=xnn_enable_avx512amx=false, or use a newer compiler (GCC 13 and Clang 16 support AMX). In CMake, add -DTFLITE_ENABLE_XNNPACK=OFF.</source>
        <translation>Dodaj --define=xnn_enable_avx512amx=false albo użyj nowszego kompilatora (GCC 13 i Clang 16 obsługują AMX). W CMake dodaj -DTFLITE_ENABLE_XNNPACK=OFF.</translation>
    </message>
    <message>
        <source>{flag} is meant for a different processor family from the one that this compiler builds for. 64-bit ARM accepts neither x86 flags nor 32-bit ARM flags.</source>
        <translation>Flaga {flag} jest przeznaczona dla innej rodziny procesorów niż ta, dla której buduje ten kompilator. 64-bitowy ARM nie przyjmuje flag x86 ani flag 32-bitowego ARM.</translation>
    </message>
    <message>
        <source>The flags, the compiler and the libraries disagree about floating point on 32-bit ARM: whether to use the hard or the soft ABI, or which FPU to use.</source>
        <translation>Flagi, kompilator i biblioteki są niezgodne co do liczb zmiennoprzecinkowych na 32-bitowym ARM: czy użyć ABI hard czy soft albo której jednostki FPU.</translation>
    </message>
    <message>
        <source>The assembly code of AWS&apos;s checksum library does not compile without optimisation, for example in a debug build.</source>
        <translation>Kod asemblerowy biblioteki sum kontrolnych AWS nie kompiluje się bez optymalizacji, np. w wersji do debugowania.</translation>
    </message>
    <message>
        <source>This vector code compiles only with optimisation, and the build has none, for example with -c dbg or -O0.</source>
        <translation>Ten kod wektorowy kompiluje się tylko z optymalizacją, a jest ona wyłączona, np. przez -c dbg lub -O0.</translation>
    </message>
    <message>
        <source>Hand-written assembly, such as gemmlowp&apos;s on ARM, needs more registers than these flags leave free.</source>
        <translation>Ręcznie napisany kod asemblerowy, np. z gemmlowp na ARM, wymaga więcej rejestrów, niż zostawiają te flagi.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) with --copt=-fomit-frame-pointer and, on 32-bit ARM, --copt=-marm. If the error persists, add --copt=-DTENSORFLOW_DISABLE_META or use another compiler version.</source>
        <translation>Buduj z optymalizacją (-c opt) i z --copt=-fomit-frame-pointer, a na 32-bitowym ARM także z --copt=-marm. Jeśli błąd się powtarza, dodaj --copt=-DTENSORFLOW_DISABLE_META albo użyj innej wersji kompilatora.</translation>
    </message>
    <message>
        <source>Code for another processor family, most often x86, is compiled: this revision does not support this processor, or the build mistakes it for another.</source>
        <translation>Kompilowany jest kod dla innej rodziny procesorów, najczęściej x86: ta rewizja nie obsługuje tego procesora albo budowanie bierze go za inny.</translation>
    </message>
    <message>
        <source>Install newer binutils, and check that the compiler runs that assembler, not /usr/bin/as. Or turn on fewer instruction sets than -march=native does; on 32-bit ARM, name the right ones (-march=armv7-a -mfpu=neon-vfpv4). For a file of XNNPACK, turn its instruction set off, for example with --define=xnn_enable_avxvnni=false.</source>
        <translation>Zainstaluj nowsze binutils i sprawdź, czy kompilator uruchamia ich asembler, a nie /usr/bin/as. Albo włącz mniej zestawów instrukcji niż -march=native; na 32-bitowym ARM podaj właściwe (-march=armv7-a -mfpu=neon-vfpv4). Jeśli chodzi o plik XNNPACK, wyłącz jego zestaw instrukcji, np. przez --define=xnn_enable_avxvnni=false.</translation>
    </message>
    <message>
        <source>The source assumes that 32-bit ARM means a mobile device, and leaves some code out.</source>
        <translation>Źródła zakładają, że 32-bitowy ARM oznacza urządzenie mobilne, i pomijają część kodu.</translation>
    </message>
    <message>
        <source>The code assumes that char is signed, as it is on x86. On ARM, POWER and s390x it is unsigned.</source>
        <translation>Kod zakłada, że char jest typem ze znakiem, jak na x86. Na ARM, POWER i s390x jest bez znaku.</translation>
    </message>
    <message>
        <source>Add --copt=-fsigned-char and pass the same value to --host_copt, or use a newer revision.</source>
        <translation>Dodaj --copt=-fsigned-char i podaj tę samą wartość w --host_copt albo użyj nowszej rewizji.</translation>
    </message>
    <message>
        <source>The bundled BoringSSL does not support this processor. That applies to s390x and, in newer releases, to POWER.</source>
        <translation>Dołączony BoringSSL nie obsługuje tego procesora. Dotyczy to s390x, a w nowszych wydaniach także POWER.</translation>
    </message>
    <message>
        <source>Install OpenSSL&apos;s headers and set TF_SYSTEM_LIBS=boringssl. In old releases that lack this choice, turn off what needs it (Google Cloud, AWS, Kafka); if it is still compiled, this revision pulls it in by mistake, so update or remove that dependency. Or add the processor to BoringSSL&apos;s base.h.</source>
        <translation>Zainstaluj nagłówki OpenSSL i ustaw TF_SYSTEM_LIBS=boringssl. W starych wydaniach bez tej możliwości wyłącz to, co go wymaga (Google Cloud, AWS, Kafka); jeśli nadal jest kompilowany, ta rewizja dołącza go przez pomyłkę, więc zaktualizuj ją lub usuń tę zależność. Możesz też dodać procesor do pliku base.h w BoringSSL.</translation>
    </message>
    <message>
        <source>Use GCC 5 or later (7 for AVX-512), or build without the AVX flags and -march=native. For AVX and AVX2, -fabi-version=6 as --cxxopt and --host_cxxopt also works.</source>
        <translation>Użyj GCC 5 lub nowszego (7 dla AVX-512) albo buduj bez flag AVX i -march=native. Dla AVX i AVX2 pomaga też -fabi-version=6 jako --cxxopt i --host_cxxopt.</translation>
    </message>
    <message>
        <source>Add --copt=-march=armv8-a+crypto and pass the same value to --host_copt, or use a newer release.</source>
        <translation>Dodaj --copt=-march=armv8-a+crypto i podaj tę samą wartość w --host_copt albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>Use a newer revision or another release tag, and a newer compiler. To build this revision, turn on fewer instruction sets: leave out -march=native, -mavx2 or the -mcpu flag.</source>
        <translation>Użyj nowszej rewizji lub innego tagu wydania oraz nowszego kompilatora. Aby zbudować tę rewizję, włącz mniej zestawów instrukcji: pomiń -march=native, -mavx2 lub flagę -mcpu.</translation>
    </message>
    <message>
        <source>Add --copt=-DPNG_ARM_NEON_OPT=0 (on POWER, -DPNG_POWERPC_VSX_OPT=0) and pass the same value to --host_copt, or use a newer release.</source>
        <translation>Dodaj --copt=-DPNG_ARM_NEON_OPT=0 (na POWER -DPNG_POWERPC_VSX_OPT=0) i podaj tę samą wartość w --host_copt albo użyj nowszego wydania.</translation>
    </message>
    <message>
        <source>The file uses a standard name without including its header. Other compilers bring that header in indirectly, and this one does not: GCC 11 stopped doing so for &lt;limits&gt;, and GCC 13 for &lt;cstdint&gt;.</source>
        <translation>Plik używa standardowej nazwy, nie dołączając jej nagłówka. Inne kompilatory dołączają go pośrednio, a ten nie: GCC 11 przestał to robić dla &lt;limits&gt;, a GCC 13 dla &lt;cstdint&gt;.</translation>
    </message>
    <message>
        <source>Remove any -std= flag or --config=c++17 of your own. Otherwise use the compiler that the release was tested with, or name its standard (--cxxopt=-std=c++14 before 2.10, --conlyopt=-std=gnu17) and give the same standard for the host tools.</source>
        <translation>Usuń własne flagi -std= i --config=c++17. Jeśli ich nie ma, użyj kompilatora, z którym testowano wydanie, albo podaj jego standard (--cxxopt=-std=c++14 przed 2.10, --conlyopt=-std=gnu17) i ten sam standard dla narzędzi hosta.</translation>
    </message>
    <message>
        <source>Use -std=gnu11 in place of -std=c99 or c11 (--conlyopt=-std=gnu11), and add --copt=-D_GNU_SOURCE. For S_IREAD and S_IWRITE, --copt=-DS_IREAD=S_IRUSR --copt=-DS_IWRITE=S_IWUSR also works.</source>
        <translation>Użyj -std=gnu11 zamiast -std=c99 lub c11 (--conlyopt=-std=gnu11) i dodaj --copt=-D_GNU_SOURCE. Dla S_IREAD i S_IWRITE pomaga też --copt=-DS_IREAD=S_IRUSR --copt=-DS_IWRITE=S_IWUSR.</translation>
    </message>
    <message>
        <source>This compiler rejects code that older ones accepted ({warning}).</source>
        <translation>Ten kompilator odrzuca kod, który starsze przyjmowały ({warning}).</translation>
    </message>
    <message>
        <source>Use the compiler version that the release was tested with, or add --copt=-Wno-{warning} and pass the same value to --host_copt.</source>
        <translation>Użyj wersji kompilatora, z którą testowano wydanie, albo dodaj --copt=-Wno-{warning} i podaj tę samą wartość w --host_copt.</translation>
    </message>
    <message>
        <source>The C++ library of this GCC, which Clang uses too, is newer than the code and rejects code that older versions accepted.</source>
        <translation>Biblioteka C++ tego GCC, której używa też Clang, jest nowsza niż kod i odrzuca to, co starsze wersje przyjmowały.</translation>
    </message>
    <message>
        <source>The flag -mfpmath=both (or 387) makes float_t a long double, and this code assumes that it is a float.</source>
        <translation>Flaga -mfpmath=both (lub 387) zmienia float_t w long double, a ten kod zakłada, że to float.</translation>
    </message>
    <message>
        <source>A flag such as -DEIGEN_USE_MKL_ALL or -DMKL_ILP64 makes Eigen call an external BLAS library, which does not work with TensorFlow&apos;s copy of Eigen.</source>
        <translation>Flaga taka jak -DEIGEN_USE_MKL_ALL lub -DMKL_ILP64 każe Eigen wywoływać zewnętrzną bibliotekę BLAS, co nie działa z kopią Eigen z TensorFlow.</translation>
    </message>
    <message>
        <source>The system&apos;s glibc is newer than this code supports. For example, from glibc 2.34, SIGSTKSZ is no longer a constant.</source>
        <translation>Systemowa glibc jest nowsza, niż obsługuje ten kod. Na przykład od glibc 2.34 SIGSTKSZ nie jest już stałą.</translation>
    </message>
    <message>
        <source>Add --copt=-D__STDC_FORMAT_MACROS and pass the same value to --host_copt, or use a newer revision.</source>
        <translation>Dodaj --copt=-D__STDC_FORMAT_MACROS i podaj tę samą wartość w --host_copt albo użyj nowszej rewizji.</translation>
    </message>
    <message>
        <source>Build in a container of a newer distribution, or install newer kernel headers. Otherwise patch the file so that it does not use that name, or use another TensorFlow release.</source>
        <translation>Buduj w kontenerze z nowszą dystrybucją albo zainstaluj nowsze nagłówki jądra. Możesz też poprawić plik, aby nie używał tej nazwy, albo wybrać inne wydanie TensorFlow.</translation>
    </message>
    <message>
        <source>The code needs glibc, and this system has another C library, such as musl on Alpine.</source>
        <translation>Kod wymaga glibc, a ten system ma inną bibliotekę C, np. musl w Alpine.</translation>
    </message>
    <message>
        <source>Generated code does not fit the protobuf or FlatBuffers headers that the compiler found: they are from a different version, or a system macro clashes with its names.</source>
        <translation>Wygenerowany kod nie pasuje do nagłówków protobuf lub FlatBuffers znalezionych przez kompilator: pochodzą one z innej wersji albo makro systemowe koliduje z nazwami w kodzie.</translation>
    </message>
    <message>
        <source>Use exactly the version that this release bundles, for generator and headers alike. Take other copies (/usr/local, Conda, TF_SYSTEM_LIBS) off the paths, and build from scratch.</source>
        <translation>Zarówno generator, jak i nagłówki weź dokładnie z wersji dołączonej do tego wydania. Usuń inne kopie ze ścieżek (/usr/local, Conda, TF_SYSTEM_LIBS) i zbuduj od zera.</translation>
    </message>
    <message>
        <source>The code assumes that Abseil&apos;s string_view is the standard one, which is true only when everything is compiled as C++17 with the bundled Abseil.</source>
        <translation>Kod zakłada, że string_view z Abseil to typ standardowy, a jest tak tylko wtedy, gdy wszystko kompiluje się jako C++17 z dołączonym Abseil.</translation>
    </message>
    <message>
        <source>From 2.10, give -std=c++17 as both --cxxopt and --host_cxxopt, and do not use an Abseil from the system or Conda. Before 2.10, remove any -std= flag of your own. Otherwise update to a newer commit or a release tag.</source>
        <translation>Od wersji 2.10 podaj -std=c++17 jako --cxxopt i --host_cxxopt i nie używaj Abseil z systemu ani z Condy. Przed 2.10 usuń własne flagi -std=. Jeśli to nie pomoże, przejdź na nowszy commit lub tag wydania.</translation>
    </message>
    <message>
        <source>Generated code cannot find {header}. Most often protobuf or gRPC is taken from the system (TF_SYSTEM_LIBS), and its headers are in a folder that the compiler does not search, or are from a different version.</source>
        <translation>Wygenerowany kod nie znajduje {header}. Najczęściej protobuf lub gRPC pochodzi z systemu (TF_SYSTEM_LIBS), a jego nagłówki leżą w folderze, którego kompilator nie przeszukuje, albo są z innej wersji.</translation>
    </message>
    <message>
        <source>Bazel did not give the compiler {header}: the rule lacks that dependency, which happens in a broken revision or an add-on for another release, or the output is stale.</source>
        <translation>Bazel nie przekazał kompilatorowi {header}: regule brakuje tej zależności, co zdarza się w wadliwej rewizji lub dodatku do innego wydania, albo pliki wyjściowe są nieaktualne.</translation>
    </message>
    <message>
        <source>Update to a newer commit or check out a release tag, run bazel clean --expunge, and build with the Bazel version that it requires, and without TF_SYSTEM_LIBS. Or add the header&apos;s library to the rule&apos;s deps; --spawn_strategy=standalone may work around that.</source>
        <translation>Przejdź na nowszy commit lub tag wydania, wykonaj bazel clean --expunge i buduj wymaganą wersją Bazela, bez TF_SYSTEM_LIBS. Albo dodaj bibliotekę z tym nagłówkiem do deps reguły; obejściem może być --spawn_strategy=standalone.</translation>
    </message>
    <message>
        <source>The build runs the compiler {path}, which is not on this machine. It was removed since configure ran, or a release --config in .bazelrc refers to it. Those configurations are meant for TensorFlow&apos;s own build image.</source>
        <translation>Budowanie uruchamia kompilator {path}, którego nie ma na tym komputerze. Usunięto go po konfiguracji albo odwołuje się do niego --config typu release z .bazelrc. Te konfiguracje są przeznaczone dla własnego obrazu budowania TensorFlow.</translation>
    </message>
    <message>
        <source>The C++ compiler is not installed, or the gcc that the build runs cannot find its C or C++ compiler program (cc1, cc1plus).</source>
        <translation>Nie zainstalowano kompilatora C++ albo gcc używany do budowania nie znajduje swojego programu kompilującego C lub C++ (cc1, cc1plus).</translation>
    </message>
    <message>
        <source>The build cannot find {program}, a part of binutils. It looks in the compiler&apos;s folder, which fails with a GCC outside /usr/bin.</source>
        <translation>Budowanie nie znajduje programu {program} z binutils. Szuka go w folderze kompilatora, co zawodzi przy GCC spoza /usr/bin.</translation>
    </message>
    <message>
        <source>Install binutils, and link as, ar, ld and nm into the folder that holds that gcc (ln -s /usr/bin/{program} FOLDER). Or correct the tool_path lines in the toolchain&apos;s CROSSTOOL file. A fetched compiler includes its own binutils.</source>
        <translation>Zainstaluj binutils i dowiąż as, ar, ld oraz nm do folderu z tym gcc (ln -s /usr/bin/{program} FOLDER). Albo popraw wiersze tool_path w pliku CROSSTOOL zestawu narzędzi. Pobrany kompilator ma własne binutils.</translation>
    </message>
    <message>
        <source>Bazel mistook the ccache wrapper for the compiler.</source>
        <translation>Bazel wziął nakładkę ccache za kompilator.</translation>
    </message>
    <message>
        <source>The compiler itself ran an instruction that this CPU does not have: it, or its GMP or MPFR library, was built for another processor. If the crash happens in a different file each time, the hardware is unstable.</source>
        <translation>Sam kompilator wykonał instrukcję, której ten procesor nie ma: jego lub jego bibliotekę GMP albo MPFR zbudowano dla innego procesora. Jeśli awaria za każdym razem dotyczy innego pliku, sprzęt jest niestabilny.</translation>
    </message>
    <message>
        <source>A bug in some older versions of GCC, such as 6, makes it crash on Eigen&apos;s vector code when AVX or AVX-512 is on, for example with -march=native.</source>
        <translation>Niektóre starsze wersje GCC, np. 6, mają błąd, przez który ulegają awarii na kodzie wektorowym Eigen, gdy włączono AVX lub AVX-512, np. przez -march=native.</translation>
    </message>
    <message>
        <source>nvcc crashed on this code. That is a bug in this CUDA version. The release candidate of CUDA 8.0, for example, has it.</source>
        <translation>nvcc uległ awarii na tym kodzie. To błąd tej wersji CUDA. Ma go na przykład wersja kandydująca CUDA 8.0.</translation>
    </message>
    <message>
        <source>Use a release tag or a later commit, after bazel clean --expunge. If a release fails this way, build with its tested compiler and no flags of your own.</source>
        <translation>Wykonaj bazel clean --expunge i użyj tagu wydania lub nowszego commita. Jeśli tak zawodzi wydanie, buduj testowanym z nim kompilatorem i bez własnych flag.</translation>
    </message>
    <message>
        <source>The compiler or linker stopped because of an internal bug, which this code and these flags trigger in this version.</source>
        <translation>Kompilator lub linker przerwał pracę z powodu wewnętrznego błędu, który w tej wersji wywołują ten kod i te flagi.</translation>
    </message>
    <message>
        <source>Use another version of that tool, preferably a newer one or the one that the release was tested with, or a later TensorFlow. Until then, building with -c opt and without -march, -mfpu and -O3 flags often avoids the bug.</source>
        <translation>Użyj innej wersji tego narzędzia, najlepiej nowszej lub testowanej z wydaniem, albo nowszego TensorFlow. Do tego czasu błąd często omija budowanie z -c opt i bez flag -march, -mfpu oraz -O3.</translation>
    </message>
    <message>
        <source>The compiler or linker crashed. If it crashes in a different place each time, memory is short or faulty, or the processor is unstable. If it always crashes in the same place, that version has a bug.</source>
        <translation>Kompilator lub linker uległ awarii. Jeśli za każdym razem w innym miejscu, pamięci brakuje lub jest ona wadliwa albo procesor jest niestabilny. Jeśli zawsze w tym samym, ta wersja ma błąd.</translation>
    </message>
    <message>
        <source>The compiler rejects code in a bundled library or a standard header. On a development branch the revision is often broken; otherwise the compiler is newer or older than the code supports.</source>
        <translation>Kompilator odrzuca kod w dołączonej bibliotece lub standardowym nagłówku. Na gałęzi rozwojowej często wadliwa jest rewizja; w przeciwnym razie kompilator jest nowszy lub starszy, niż obsługuje kod.</translation>
    </message>
    <message>
        <source>A program or library was built for a different processor architecture, such as a prebuilt 64-bit x86 tool on a 32-bit or ARM system. Or the file is not a program at all, because a wrong path was given or its download failed.</source>
        <translation>Program lub bibliotekę zbudowano dla innej architektury procesora, np. gotowe narzędzie dla 64-bitowego x86 trafiło do systemu 32-bitowego lub ARM. Albo plik w ogóle nie jest programem, bo podano złą ścieżkę lub nie udało się go pobrać.</translation>
    </message>
    <message>
        <source>Check it with the file command. Replace it with one for this machine or build on a 64-bit x86 system; if it is not a program, give ./configure the right path, such as /usr/bin/g++. When cross-compiling, keep the host&apos;s compiler apart from the target&apos;s.</source>
        <translation>Sprawdź go poleceniem file. Zastąp go wersją dla tego komputera albo buduj w 64-bitowym systemie x86; jeśli to nie program, podaj w ./configure właściwą ścieżkę, np. /usr/bin/g++. Przy kompilacji skrośnej nie mieszaj kompilatora hosta z docelowym.</translation>
    </message>
    <message>
        <source>A build script uses an option that this system&apos;s version of a tool lacks. That is common with BusyBox and with very old tools.</source>
        <translation>Skrypt budowania używa opcji, której nie ma systemowa wersja narzędzia. Jest to częste w BusyBox i bardzo starych narzędziach.</translation>
    </message>
    <message>
        <source>Install the current GNU version of that tool (coreutils, findutils, sed, tar, patch), and put it first on PATH.</source>
        <translation>Zainstaluj aktualną wersję GNU tego narzędzia (coreutils, findutils, sed, tar, patch) i umieść ją na początku PATH.</translation>
    </message>
    <message>
        <source>A prebuilt program cannot start, because its loader or interpreter is not on this system. That happens on Alpine and NixOS, and when 32-bit libraries are missing.</source>
        <translation>Gotowy program nie może się uruchomić, bo w systemie nie ma jego programu ładującego lub interpretera. Zdarza się to w Alpine i NixOS oraz przy braku bibliotek 32-bitowych.</translation>
    </message>
    <message>
        <source>Check the program with the file command and install the loader that it shows, or build in a container of a distribution that has glibc.</source>
        <translation>Sprawdź program poleceniem file i zainstaluj wskazany program ładujący albo buduj w kontenerze z dystrybucją, która ma glibc.</translation>
    </message>
    <message>
        <source>The compiler found headers from a different protobuf version than the one that generated the code.</source>
        <translation>Kompilator znalazł nagłówki z innej wersji protobuf niż ta, która wygenerowała kod.</translation>
    </message>
    <message>
        <source>Take the other protobuf off the include path (libprotobuf-dev, /usr/local/include, a Conda environment, CPATH), and build again from scratch. Outside Bazel, use the protobuf that TensorFlow pins, and generate all .pb.h files with it; for the Makefile&apos;s examples, finish the Makefile build first.</source>
        <translation>Usuń drugi protobuf ze ścieżki nagłówków (libprotobuf-dev, /usr/local/include, środowisko Condy, CPATH) i zbuduj od zera. Poza Bazelem użyj wersji protobuf przypiętej przez TensorFlow i wygeneruj nią wszystkie pliki .pb.h; dla przykładów z Makefile najpierw dokończ budowanie przez Makefile.</translation>
    </message>
    <message>
        <source>The bundled ICU is compiled against the system&apos;s ICU headers, which are from a different version. The cross toolchains for ARM put /usr/include on the path.</source>
        <translation>Dołączona biblioteka ICU jest kompilowana z systemowymi nagłówkami ICU, które pochodzą z innej wersji. Narzędzia skrośne dla ARM dodają /usr/include do ścieżki.</translation>
    </message>
    <message>
        <source>Deactivate Conda, unset CPATH and CPLUS_INCLUDE_PATH, drop -I flags of your own and TF_SYSTEM_LIBS, and build again from scratch. If the header is still found (it is in /usr/local/include, or belongs to pybind11 or OpenSSL), build in a container, or uninstall its development package or your own copy while you build.</source>
        <translation>Dezaktywuj Condę, usuń zmienne CPATH i CPLUS_INCLUDE_PATH, własne flagi -I oraz TF_SYSTEM_LIBS i zbuduj od zera. Jeśli nagłówek nadal jest znajdowany (leży w /usr/local/include albo należy do pybind11 lub OpenSSL), buduj w kontenerze albo na czas budowania odinstaluj jego pakiet deweloperski lub własną kopię.</translation>
    </message>
    <message>
        <source>Clang cannot find the standard library&apos;s headers. It takes them from the newest GCC installed, whose C++ part may not be installed.</source>
        <translation>Clang nie znajduje nagłówków biblioteki standardowej. Bierze je z najnowszego zainstalowanego GCC, któremu może brakować części C++.</translation>
    </message>
    <message>
        <source>The build files do not give the compiler {header}. Usually this revision is broken, for example after an update of LLVM or another bundled library, or the option or target is not maintained in it.</source>
        <translation>Pliki budowania nie przekazują kompilatorowi {header}. Zwykle ta rewizja jest wadliwa, np. po aktualizacji LLVM lub innej dołączonej biblioteki, albo ta opcja lub cel nie są w niej utrzymywane.</translation>
    </message>
    <message>
        <source>Build a release tag or a later commit with the Bazel version that it requires, after bazel clean --expunge. If you changed the source, add the header&apos;s library to the rule&apos;s deps; if it belongs to a system library, install its development package.</source>
        <translation>Wykonaj bazel clean --expunge i zbuduj tag wydania lub nowszy commit wymaganą wersją Bazela. Jeśli źródła zmieniono, dodaj bibliotekę z tym nagłówkiem do deps reguły; jeśli należy on do biblioteki systemowej, zainstaluj jej pakiet deweloperski.</translation>
    </message>
    <message>
        <source>SWIG is not the version that the release or its Python needs, or it cannot find its own library files.</source>
        <translation>SWIG ma inną wersję, niż wymaga wydanie lub jego Python, albo nie znajduje własnych plików bibliotecznych.</translation>
    </message>
    <message>
        <source>The step that generates the Python API could not import the new TensorFlow. Usually a Python package is missing or has the wrong version, or another TensorFlow is installed.</source>
        <translation>Krok generujący API Pythona nie mógł zaimportować nowego TensorFlow. Zwykle brakuje pakietu Pythona lub ma on złą wersję albo zainstalowano inny TensorFlow.</translation>
    </message>
    <message>
        <source>A code generator that the build compiled fails to run. Bazel starts it with an empty environment, so it often cannot find the libraries of a compiler or CUDA outside /usr.</source>
        <translation>Generator kodu skompilowany podczas budowania nie chce działać. Bazel uruchamia go w pustym środowisku, więc często nie znajduje on bibliotek kompilatora lub CUDA spoza /usr.</translation>
    </message>
    <message>
        <source>Bazel could not create the symbolic links to the package&apos;s files. Old versions refuse a file name with a space, as some Python packages have, and some file systems do not support links.</source>
        <translation>Bazel nie mógł utworzyć dowiązań symbolicznych do plików pakietu. Stare wersje odrzucają nazwy plików ze spacją, spotykane w niektórych pakietach Pythona, a część systemów plików nie obsługuje dowiązań.</translation>
    </message>
    <message>
        <source>Install a JDK from the same period as this Bazel and set JAVA_HOME, use the Bazel version that the release requires, and build with fewer jobs.</source>
        <translation>Zainstaluj JDK z tego samego okresu co ten Bazel i ustaw JAVA_HOME, użyj wersji Bazela wymaganej przez wydanie i buduj z mniejszą liczbą zadań.</translation>
    </message>
    <message>
        <source>Link with another linker: install lld and add --linkopt=-fuse-ld=lld, or add --linkopt=-fuse-ld=bfd. To stay with gold, use newer binutils or a smaller N in --linkopt=-Wl,--stub-group-size=N, and make an optimised build.</source>
        <translation>Użyj innego linkera: zainstaluj lld i dodaj --linkopt=-fuse-ld=lld albo dodaj --linkopt=-fuse-ld=bfd. Aby zostać przy gold, użyj nowszych binutils lub mniejszego N w --linkopt=-Wl,--stub-group-size=N i buduj z optymalizacją.</translation>
    </message>
    <message>
        <source>The library grew past what 32-bit relocations can address, which happens with full debug information or many GPU architectures.</source>
        <translation>Biblioteka przekroczyła zasięg 32-bitowych relokacji, co zdarza się przy pełnych informacjach debugowania lub wielu architekturach GPU.</translation>
    </message>
    <message>
        <source>Make an optimised build (-c opt) and add -g only for the files of interest with --per_file_copt, or list fewer compute capabilities.</source>
        <translation>Buduj z optymalizacją (-c opt) i przez --per_file_copt dodaj -g tylko dla potrzebnych plików albo podaj mniej wersji compute capability.</translation>
    </message>
    <message>
        <source>The linker crashed because of a bug in the linker itself.</source>
        <translation>Linker uległ awarii z powodu własnego błędu.</translation>
    </message>
    <message>
        <source>Use another linker with --linkopt=-fuse-ld=bfd (or gold, or lld) and pass the same value to --host_linkopt, or install newer binutils. A fetched compiler includes its own binutils.</source>
        <translation>Wybierz inny linker przez --linkopt=-fuse-ld=bfd (lub gold, lub lld) i podaj tę samą wartość w --host_linkopt albo zainstaluj nowsze binutils. Pobrany kompilator ma własne binutils.</translation>
    </message>
    <message>
        <source>Install binutils with gold, or lld for Clang (a fetched compiler includes its own linker), then run bazel clean --expunge and configure again. If the linker is outside /usr/bin, link ld and ld.gold into the compiler&apos;s folder, or set GCC_HOST_COMPILER_PREFIX to its folder for CUDA. If GCC rejects -fuse-ld=lld, use Clang or GCC 9 or later.</source>
        <translation>Zainstaluj binutils z linkerem gold albo lld dla Clanga (pobrany kompilator ma własny linker), potem wykonaj bazel clean --expunge i skonfiguruj ponownie. Jeśli linker leży poza /usr/bin, dowiąż ld i ld.gold do folderu kompilatora albo, dla CUDA, ustaw GCC_HOST_COMPILER_PREFIX na jego folder. Jeśli GCC odrzuca -fuse-ld=lld, użyj Clanga albo GCC 9 lub nowszego.</translation>
    </message>
    <message>
        <source>Install current binutils, then run bazel clean --expunge and configure again. CUDA builds use the linker in /usr/bin even with a newer GCC: set GCC_HOST_COMPILER_PREFIX to the newer linker&apos;s folder, or in old releases change -B/usr/bin in third_party/gpus. A fetched compiler includes its own linker.</source>
        <translation>Zainstaluj aktualne binutils, potem wykonaj bazel clean --expunge i skonfiguruj ponownie. Budowanie z CUDA używa linkera z /usr/bin nawet z nowszym GCC: ustaw GCC_HOST_COMPILER_PREFIX na folder nowszego linkera, a w starych wydaniach zmień -B/usr/bin w third_party/gpus. Pobrany kompilator ma własny linker.</translation>
    </message>
    <message>
        <source>If you added the option or a -fuse-ld flag, remove it. Otherwise install current binutils with gold, or lld for Clang (a fetched compiler includes its own linker), then run bazel clean --expunge and configure again. For a linker outside /usr/bin in a CUDA build, set GCC_HOST_COMPILER_PREFIX to its folder.</source>
        <translation>Jeśli ta opcja lub flaga -fuse-ld pochodzi od Ciebie, usuń ją. W przeciwnym razie zainstaluj aktualne binutils z linkerem gold albo lld dla Clanga (pobrany kompilator ma własny linker), potem wykonaj bazel clean --expunge i skonfiguruj ponownie. Jeśli przy budowaniu z CUDA linker leży poza /usr/bin, ustaw GCC_HOST_COMPILER_PREFIX na jego folder.</translation>
    </message>
    <message>
        <source>lld 17 and later reject a version script that lists a missing symbol, and this release&apos;s version scripts list such symbols.</source>
        <translation>lld od wersji 17 odrzuca skrypt wersji, który wymienia brakujący symbol, a skrypty wersji tego wydania takie symbole wymieniają.</translation>
    </message>
    <message>
        <source>Add --linkopt=-Wl,--undefined-version and pass the same value to --host_linkopt, or use Clang and lld 16.</source>
        <translation>Dodaj --linkopt=-Wl,--undefined-version i podaj tę samą wartość w --host_linkopt albo użyj Clanga i lld 16.</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires. Or write $(location LABEL) in place of the .lds label in linkopts, in tensorflow.bzl or the BUILD file that the error names.</source>
        <translation>Użyj wersji Bazela wymaganej przez wydanie. Albo w tensorflow.bzl lub w pliku BUILD wskazanym w błędzie wpisz w linkopts $(location LABEL) zamiast etykiety .lds.</translation>
    </message>
    <message>
        <source>GCC lacks its linker plugin, liblto_plugin.so, or the linker cannot load it. Usually the toolchain was copied or unpacked without its links, for example on a shared or Windows disk.</source>
        <translation>GCC nie ma swojej wtyczki linkera, liblto_plugin.so, albo linker nie może jej wczytać. Zwykle zestaw narzędzi skopiowano lub rozpakowano bez dowiązań, np. na dysku współdzielonym lub dysku Windows.</translation>
    </message>
    <message>
        <source>Link-time optimisation fails: the linker or archiver lacks this compiler&apos;s plugin, or the code does not work with it.</source>
        <translation>Optymalizacja podczas linkowania zawodzi: linker lub archiwizator nie ma wtyczki tego kompilatora albo kod z nią nie działa.</translation>
    </message>
    <message>
        <source>Remove -flto from the flags, including any that the distribution&apos;s packaging adds, and build from scratch.</source>
        <translation>Usuń -flto z flag, także z dodawanych przez narzędzia pakietujące dystrybucji, i zbuduj od zera.</translation>
    </message>
    <message>
        <source>Several linker flags were given as one, so the linker treats them all as the name of one library.</source>
        <translation>Kilka flag linkera podano jako jedną, więc linker traktuje je razem jako nazwę jednej biblioteki.</translation>
    </message>
    <message>
        <source>Conda&apos;s linker is used with the system&apos;s compiler or libraries, and does not find those libraries.</source>
        <translation>Linker z Condy jest używany z systemowym kompilatorem lub bibliotekami i tych bibliotek nie znajduje.</translation>
    </message>
    <message>
        <source>The link lacks the compiler&apos;s own start files or runtime library, or uses those of another compiler.</source>
        <translation>Przy linkowaniu brakuje plików startowych lub biblioteki uruchomieniowej kompilatora albo pochodzą one z innego kompilatora.</translation>
    </message>
    <message>
        <source>The compiler calls a helper function that is missing or hidden in libgcc. Either libgcc is older than the compiler, or it is not linked.</source>
        <translation>Kompilator wywołuje funkcję pomocniczą, której w libgcc nie ma lub która jest ukryta. Albo libgcc jest starsza niż kompilator, albo nie jest linkowana.</translation>
    </message>
    <message>
        <source>Install its development package. If it is installed, add its folder with --linkopt=-L and --host_linkopt=-L, and check that the folder has a file or link for the library whose name ends in .so, with no version.</source>
        <translation>Zainstaluj jej pakiet deweloperski. Jeśli już jest, dodaj jej folder przez --linkopt=-L i --host_linkopt=-L i sprawdź, czy jest w nim plik lub dowiązanie biblioteki o nazwie kończącej się na .so, bez wersji.</translation>
    </message>
    <message>
        <source>The source declares a static constexpr member and never defines it. Before C++17 that links only in an optimised build, so it breaks debug builds.</source>
        <translation>Źródła deklarują składową static constexpr, ale nigdzie jej nie definiują. Przed C++17 linkuje się to tylko z optymalizacją, więc psuje wersje do debugowania.</translation>
    </message>
    <message>
        <source>Use an official Bazel binary, or build Bazel again with BAZEL_LINKOPTS=-static-libstdc++:-static-libgcc and BAZEL_LINKLIBS=-l%:libstdc++.a:-lm. Passing the newer GCC&apos;s lib64 with --action_env=LD_LIBRARY_PATH fixes only some steps.</source>
        <translation>Użyj oficjalnego pliku wykonywalnego Bazela albo zbuduj Bazela ponownie z BAZEL_LINKOPTS=-static-libstdc++:-static-libgcc i BAZEL_LINKLIBS=-l%:libstdc++.a:-lm. Przekazanie folderu lib64 nowszego GCC przez --action_env=LD_LIBRARY_PATH naprawia tylko niektóre kroki.</translation>
    </message>
    <message>
        <source>Conda&apos;s libstdc++ is loaded, and is older than the libstdc++ of the compiler that built the failing file.</source>
        <translation>Wczytywana jest libstdc++ z Condy, starsza niż libstdc++ kompilatora, którym zbudowano plik powodujący błąd.</translation>
    </message>
    <message>
        <source>Build it on this system, or on one whose glibc is no newer. If it is a tool or library that the build downloaded, such as Clang, use an installed one, or build in a container of a newer system.</source>
        <translation>Zbuduj to w tym systemie lub w takim, którego glibc nie jest nowsza. Jeśli to narzędzie lub biblioteka pobrana podczas budowania, np. Clang, użyj wersji zainstalowanej albo buduj w kontenerze z nowszym systemem.</translation>
    </message>
    <message>
        <source>The link uses an older glibc than one of its files was built for, for example when Conda&apos;s compiler or a cross compiler is used with the system&apos;s libraries or headers.</source>
        <translation>Linkowanie używa starszej glibc niż ta, dla której zbudowano jeden z plików, np. gdy kompilator z Condy lub skrośny jest używany z systemowymi bibliotekami lub nagłówkami.</translation>
    </message>
    <message>
        <source>Take the compiler, linker and libraries from one place (deactivate Conda, or use only Conda&apos;s), and run bazel clean --expunge. If a prebuilt library is the cause, build it again with this toolchain, or link with a newer one.</source>
        <translation>Weź kompilator, linker i biblioteki z jednego miejsca (dezaktywuj Condę albo używaj tylko jej narzędzi) i wykonaj bazel clean --expunge. Jeśli przyczyną jest gotowa biblioteka, zbuduj ją ponownie tym zestawem narzędzi albo linkuj nowszym.</translation>
    </message>
    <message>
        <source>libcuda.so.1 cannot be found. It comes with the NVIDIA driver, not with CUDA, so it is missing during docker build and on machines without a GPU.</source>
        <translation>Nie można znaleźć libcuda.so.1. Należy ona do sterownika NVIDIA, a nie do CUDA, więc brakuje jej podczas docker build i na komputerach bez GPU.</translation>
    </message>
    <message>
        <source>Build without --config=monolithic (remove it from any script that adds it, such as build_aar.sh), or use another release.</source>
        <translation>Buduj bez --config=monolithic (usuń tę flagę ze skryptów, które ją dodają, np. build_aar.sh) albo użyj innego wydania.</translation>
    </message>
    <message>
        <source>Check that it is there, and examine it with the file command. If it is missing, build a release tag with the Bazel version that it requires and package again. For your own program, add its folder to LD_LIBRARY_PATH.</source>
        <translation>Sprawdź, czy plik istnieje, i zbadaj go poleceniem file. Jeśli go brakuje, zbuduj tag wydania wymaganą wersją Bazela i ponownie utwórz pakiet. Dla własnego programu dodaj folder pliku do LD_LIBRARY_PATH.</translation>
    </message>
    <message>
        <source>Clear that flag with patchelf --clear-execstack or execstack -c on the library in this line, or build it with --linkopt=-Wl,-z,noexecstack.</source>
        <translation>Wyczyść tę flagę w bibliotece z tego wiersza poleceniem patchelf --clear-execstack lub execstack -c albo zbuduj bibliotekę z --linkopt=-Wl,-z,noexecstack.</translation>
    </message>
    <message>
        <source>Two copies of LLVM are in one program: either TensorFlow&apos;s copy is loaded twice, or it is loaded together with that of the system, ROCm or another package.</source>
        <translation>W jednym programie są dwie kopie LLVM: kopia z TensorFlow jest wczytywana dwa razy albo razem z kopią z systemu, ROCm lub innego pakietu.</translation>
    </message>
    <message>
        <source>If a tool of the build fails, take other LLVM libraries off the linker flags and LD_LIBRARY_PATH, and build from scratch, or use a newer release. If an import fails, do not load the other package in the same process.</source>
        <translation>Jeśli zawodzi narzędzie budowania, usuń inne biblioteki LLVM z flag linkera i LD_LIBRARY_PATH i zbuduj od zera albo użyj nowszego wydania. Jeśli zawodzi import, nie wczytuj drugiego pakietu w tym samym procesie.</translation>
    </message>
    <message>
        <source>The compiler&apos;s own libstdc++ is not linked. Either gcc or clang is linking without -lstdc++, or it uses the system&apos;s older library, which happens with a devtoolset GCC.</source>
        <translation>Własna libstdc++ kompilatora nie jest linkowana. Albo gcc lub clang linkuje bez -lstdc++, albo używa starszej biblioteki systemowej, co zdarza się z GCC z devtoolset.</translation>
    </message>
    <message>
        <source>Set CC to gcc or clang, not g++ or clang++, and BAZEL_LINKLIBS=-l%:libstdc++.a (or add --linkopt=-lstdc++ and --host_linkopt=-lstdc++), then build from scratch with one compiler. Link your own program with that g++.</source>
        <translation>Ustaw CC na gcc lub clang, a nie g++ ani clang++, oraz BAZEL_LINKLIBS=-l%:libstdc++.a (albo dodaj --linkopt=-lstdc++ i --host_linkopt=-lstdc++), a potem zbuduj od zera jednym kompilatorem. Własny program linkuj jego g++.</translation>
    </message>
    <message>
        <source>Remove -stdlib=libc++ and --config=libc++, and build from scratch. To keep libc++, give -stdlib=libc++ to every compile and link, the host&apos;s too, and link -lc++.</source>
        <translation>Usuń -stdlib=libc++ i --config=libc++ i zbuduj od zera. Aby zachować libc++, podaj -stdlib=libc++ przy każdej kompilacji i linkowaniu, także dla hosta, i linkuj -lc++.</translation>
    </message>
    <message>
        <source>Code that calls Python is linked without Python&apos;s library. Either a program depends on a Python module, or a linker flag forbids unresolved symbols.</source>
        <translation>Kod wywołujący Pythona jest linkowany bez biblioteki Pythona. Albo program zależy od modułu Pythona, albo flaga linkera zabrania nierozwiązanych symboli.</translation>
    </message>
    <message>
        <source>The system library lib{name} is not linked, or comes before the code that needs it in the link command.</source>
        <translation>Biblioteka systemowa lib{name} nie jest linkowana albo w poleceniu linkera stoi przed kodem, który jej potrzebuje.</translation>
    </message>
    <message>
        <source>Build from scratch with GCC 7.5 or later, if your CUDA version supports it.</source>
        <translation>Zbuduj od zera za pomocą GCC 7.5 lub nowszego, jeśli obsługuje go Twoja wersja CUDA.</translation>
    </message>
    <message>
        <source>Move the installed libtensorflow* files away (ldd on the tool shows which one it loads), or take their folder off LD_LIBRARY_PATH. Then run sudo ldconfig, ./configure and the build again. If it loads the build&apos;s own copy, this revision is broken: use another release.</source>
        <translation>Przenieś zainstalowane pliki libtensorflow* (ldd pokaże, który z nich wczytuje narzędzie) albo usuń ich folder z LD_LIBRARY_PATH. Potem wykonaj sudo ldconfig oraz ./configure i zbuduj ponownie. Jeśli narzędzie wczytuje kopię z tego budowania, rewizja jest wadliwa: użyj innego wydania.</translation>
    </message>
    <message>
        <source>The source has a bug: other files need the template CSRSparseMatrixTranspose, but it is never instantiated for them. GCC 12, and others with -O3, leave no copy to link.</source>
        <translation>W źródłach jest błąd: inne pliki potrzebują szablonu CSRSparseMatrixTranspose, ale nie jest on dla nich konkretyzowany. GCC 12, a z -O3 także inne wersje, nie zostawiają kopii do zlinkowania.</translation>
    </message>
    <message>
        <source>The code was compiled with the system&apos;s ICU headers and linked with TensorFlow&apos;s own ICU, which is a different version. It happens most when CUDA or cuDNN is installed in /usr.</source>
        <translation>Kod skompilowano z systemowymi nagłówkami ICU, a zlinkowano z ICU z TensorFlow, która ma inną wersję. Zdarza się to głównie wtedy, gdy CUDA lub cuDNN zainstalowano w /usr.</translation>
    </message>
    <message>
        <source>Remove the system&apos;s ICU headers (libicu-dev) while you build, or use a CUDA and cuDNN in a folder of their own, then build from scratch. Or use the system&apos;s ICU throughout, with TF_SYSTEM_LIBS=icu.</source>
        <translation>Usuń na czas budowania systemowe nagłówki ICU (libicu-dev) albo użyj CUDA i cuDNN z osobnego folderu, a potem zbuduj od zera. Możesz też wszędzie używać systemowej ICU, z TF_SYSTEM_LIBS=icu.</translation>
    </message>
    <message>
        <source>Clang 18 and later name some Abseil functions differently from GCC, nvcc and older Clang, and this link mixes code from both groups of compilers.</source>
        <translation>Clang od wersji 18 nazywa niektóre funkcje Abseil inaczej niż GCC, nvcc i starszy Clang, a to linkowanie łączy kod z obu grup kompilatorów.</translation>
    </message>
    <message>
        <source>Build from scratch with the release&apos;s tested Clang, with no other LLVM or TensorFlow on the library path. Or leave those kernels out with --//tensorflow/core/kernels/mlir_generated:enable_gpu=false.</source>
        <translation>Zbuduj od zera Clangiem testowanym z wydaniem, bez innego LLVM ani TensorFlow w ścieżce bibliotek. Albo pomiń te kernele przez --//tensorflow/core/kernels/mlir_generated:enable_gpu=false.</translation>
    </message>
    <message>
        <source>Some of TensorFlow&apos;s own code was left out of libtensorflow_framework. Usually Bazel is newer than the release expects: from Bazel 1 on, libraries are no longer linked with --whole-archive.</source>
        <translation>Część kodu TensorFlow nie trafiła do libtensorflow_framework. Zwykle Bazel jest nowszy, niż oczekuje wydanie: od Bazela 1 biblioteki nie są już linkowane z --whole-archive.</translation>
    </message>
    <message>
        <source>Use the Bazel version that the release requires (see .bazelversion). Or add --noincompatible_remove_legacy_whole_archive, and from Bazel 6.1 also add --features=-force_no_whole_archive and --host_features=-force_no_whole_archive. If Bazel is the right one, this revision is broken: use a release tag.</source>
        <translation>Użyj wersji Bazela wymaganej przez wydanie (zobacz .bazelversion). Albo dodaj --noincompatible_remove_legacy_whole_archive, a od Bazela 6.1 także --features=-force_no_whole_archive i --host_features=-force_no_whole_archive. Jeśli Bazel jest właściwy, wadliwa jest ta rewizja: użyj tagu wydania.</translation>
    </message>
    <message>
        <source>The link command does not include libtensorflow_framework, or lists it before the code that needs it. The GPU toolchains of releases around 2.1 order the link wrongly with Bazel 0.27 and later.</source>
        <translation>Polecenie linkera nie zawiera libtensorflow_framework albo wymienia ją przed kodem, który jej potrzebuje. Narzędzia GPU z wydań w okolicach 2.1 ustalają złą kolejność linkowania z Bazelem 0.27 i nowszymi.</translation>
    </message>
    <message>
        <source>Parts of the link use the old C++ string ABI and parts the new: they come from different compilers (GCC 4 together with GCC 5 or later, possibly as nvcc&apos;s host compiler), or differ in _GLIBCXX_USE_CXX11_ABI.</source>
        <translation>Część linkowanego kodu używa starego ABI łańcuchów C++, a część nowego: pochodzą z różnych kompilatorów (GCC 4 oraz GCC 5 lub nowszy, być może jako kompilator hosta nvcc) albo różnią się wartością _GLIBCXX_USE_CXX11_ABI.</translation>
    </message>
    <message>
        <source>Update to a newer revision or a release tag, and build from scratch with -c opt and its tested compiler. Or instantiate the template for that type in the kernel&apos;s source; for an op of your own, compile and link its .cu.cc file with GOOGLE_CUDA=1.</source>
        <translation>Przejdź na nowszą rewizję lub tag wydania i zbuduj od zera z -c opt i testowanym kompilatorem. Albo skonkretyzuj szablon dla tego typu w źródłach kernela; dla własnej operacji skompiluj i zlinkuj jej plik .cu.cc z GOOGLE_CUDA=1.</translation>
    </message>
    <message>
        <source>Build from scratch with the bundled boringssl, curl and gRPC (not TF_SYSTEM_LIBS), and keep OpenSSL&apos;s headers in Conda or /usr/local off the include path. On a processor other than x86 or ARM, use the system&apos;s OpenSSL throughout (TF_SYSTEM_LIBS=boringssl).</source>
        <translation>Zbuduj od zera z dołączonymi boringssl, curl i gRPC (bez TF_SYSTEM_LIBS) i usuń ze ścieżki nagłówki OpenSSL z Condy lub /usr/local. Na procesorze innym niż x86 i ARM wszędzie używaj systemowego OpenSSL (TF_SYSTEM_LIBS=boringssl).</translation>
    </message>
    <message>
        <source>The same TensorFlow source is linked twice, through two targets that both contain it. That is a mistake in this revision, or in a dependency that was added by hand.</source>
        <translation>Ten sam plik źródłowy TensorFlow jest linkowany dwa razy, przez dwa cele, które go zawierają. To błąd w tej rewizji lub w ręcznie dodanej zależności.</translation>
    </message>
    <message>
        <source>Update to a newer revision or a release tag and build from scratch. If you edited the target&apos;s deps, keep only one of the two libraries that these lines name. As a stopgap, add --linkopt=-Wl,--allow-multiple-definition.</source>
        <translation>Przejdź na nowszą rewizję lub tag wydania i zbuduj od zera. Jeśli zmieniono deps celu, zostaw tylko jedną z dwóch bibliotek wymienionych w tych wierszach. Doraźnie możesz dodać --linkopt=-Wl,--allow-multiple-definition.</translation>
    </message>
    <message>
        <source>A symbol of protobuf or Abseil is missing: headers and library differ in version, C++ standard or ABI, or the library is not linked.</source>
        <translation>Brakuje symbolu z protobuf lub Abseil: nagłówki i biblioteka różnią się wersją, standardem C++ lub ABI albo biblioteka nie jest linkowana.</translation>
    </message>
    <message>
        <source>Build a release tag from scratch with the Bazel version that it requires, without other copies (TF_SYSTEM_LIBS, /usr/local, Conda). For your own program, link libtensorflow_framework and the bundled version, with the same -std and _GLIBCXX_USE_CXX11_ABI.</source>
        <translation>Zbuduj od zera tag wydania wymaganą wersją Bazela, bez innych kopii (TF_SYSTEM_LIBS, /usr/local, Conda). Własny program linkuj z libtensorflow_framework i dołączoną wersją, z tymi samymi -std i _GLIBCXX_USE_CXX11_ABI.</translation>
    </message>
    <message>
        <source>The link lacks a part of TensorFlow. Usually this revision&apos;s build files leave it out, which happens with tools, tests and unusual options.</source>
        <translation>Przy linkowaniu brakuje części TensorFlow. Zwykle pomijają ją pliki budowania tej rewizji, co zdarza się przy narzędziach, testach i nietypowych opcjach.</translation>
    </message>
    <message>
        <source>Use a newer revision or a release tag, with its required Bazel version and tested compiler, or add the library that defines the symbol to the target&apos;s deps. For a program of your own, use tf_cc_binary in place of cc_binary, or build with --config=monolithic.</source>
        <translation>Użyj nowszej rewizji lub tagu wydania, z wymaganą wersją Bazela i testowanym kompilatorem, albo dodaj bibliotekę definiującą ten symbol do deps celu. Dla własnego programu użyj tf_cc_binary zamiast cc_binary albo buduj z --config=monolithic.</translation>
    </message>
    <message>
        <source>The code uses a symbol that nothing in this library defines. That is a bug in this revision, which often shows only without optimisation. The linker&apos;s advice to use -fPIC is misleading.</source>
        <translation>Kod używa symbolu, którego nic w tej bibliotece nie definiuje. To błąd tej rewizji, często widoczny tylko bez optymalizacji. Rada linkera, by użyć -fPIC, jest myląca.</translation>
    </message>
    <message>
        <source>Remove other TensorFlow copies (pip, /usr/local/lib, LD_LIBRARY_PATH). Build a release tag from scratch, optimised, with its tested Bazel and compiler and one _GLIBCXX_USE_CXX11_ABI value. If the symbol names an optional part, such as XLA, turn that off. Rebuild add-ons against the result.</source>
        <translation>Usuń inne kopie TensorFlow (pip, /usr/local/lib, LD_LIBRARY_PATH). Zbuduj od zera tag wydania, z optymalizacją, testowanym Bazelem i kompilatorem oraz jedną wartością _GLIBCXX_USE_CXX11_ABI. Jeśli symbol wskazuje część opcjonalną, np. XLA, wyłącz ją. Dodatki zbuduj ponownie z nowym wynikiem.</translation>
    </message>
    <message>
        <source>Build a release tag from scratch, optimised, with its tested Bazel and compiler, and without system libraries (TF_SYSTEM_LIBS), copies in /usr/local or ABI flags of your own. For your own program, link libtensorflow_cc and libtensorflow_framework, with the same ABI.</source>
        <translation>Zbuduj od zera tag wydania, z optymalizacją, testowanym Bazelem i kompilatorem, bez bibliotek systemowych (TF_SYSTEM_LIBS), kopii w /usr/local i własnych flag ABI. Własny program linkuj z libtensorflow_cc i libtensorflow_framework, z tym samym ABI.</translation>
    </message>
    <message>
        <source>Two objects in one link define the same symbol. Often a library is in the build twice, under two names or together with the system&apos;s copy.</source>
        <translation>Dwa razem linkowane pliki obiektowe definiują ten sam symbol. Często biblioteka trafia do budowania dwa razy: pod dwiema nazwami albo razem z kopią systemową.</translation>
    </message>
    <message>
        <source>The NVIDIA kernel module and its libraries have different versions, for example after a driver update.</source>
        <translation>Moduł jądra NVIDIA i jego biblioteki mają różne wersje, np. po aktualizacji sterownika.</translation>
    </message>
    <message>
        <source>Restart the machine. If the error persists, install the driver again.</source>
        <translation>Uruchom komputer ponownie. Jeśli błąd się powtarza, przeinstaluj sterownik.</translation>
    </message>
    <message>
        <source>The cuDNN that is loaded at run time is not the version that the build used.</source>
        <translation>Biblioteka cuDNN wczytywana w czasie działania ma inną wersję niż użyta do budowania.</translation>
    </message>
    <message>
        <source>cuBLAS could not start: it is from a different CUDA version than the build used (such as cuBLAS from 10.2 with CUDA 10.1), or the GPU has no free memory.</source>
        <translation>Nie udało się uruchomić cuBLAS: pochodzi z innej wersji CUDA niż użyta do budowania (np. cuBLAS z 10.2 przy CUDA 10.1) albo GPU nie ma wolnej pamięci.</translation>
    </message>
    <message>
        <source>Install the libcublas of the build&apos;s CUDA version and hold that package at that version. Check free memory with nvidia-smi.</source>
        <translation>Zainstaluj libcublas z wersji CUDA użytej do budowania i wstrzymaj aktualizacje tego pakietu. Wolną pamięć sprawdzisz przez nvidia-smi.</translation>
    </message>
    <message>
        <source>This file should be a symbolic link, and holds only the path of its target: the source was cloned or unpacked without links, which happens on Windows.</source>
        <translation>Ten plik powinien być dowiązaniem symbolicznym, a zawiera tylko ścieżkę, na którą miał wskazywać: źródła sklonowano lub rozpakowano bez dowiązań, co zdarza się w Windows.</translation>
    </message>
    <message>
        <source>Update to a newer commit or a release tag, or add the dependency to the rule; --spawn_strategy=standalone may work around it. For a file of google/protobuf, take protobuf out of TF_SYSTEM_LIBS, or name its include folder with --define=PROTOBUF_INCLUDE_PATH=FOLDER.</source>
        <translation>Przejdź na nowszy commit lub tag wydania albo dodaj zależność do reguły; obejściem może być --spawn_strategy=standalone. Jeśli chodzi o plik z google/protobuf, usuń protobuf z TF_SYSTEM_LIBS albo wskaż folder jego nagłówków przez --define=PROTOBUF_INCLUDE_PATH=FOLDER.</translation>
    </message>
    <message>
        <source>A code generator (protoc, flatc or TableGen) rejects its input: it is not the version that the source needs, or this revision is broken.</source>
        <translation>Generator kodu (protoc, flatc lub TableGen) odrzuca dane wejściowe: ma inną wersję, niż wymagają źródła, albo ta rewizja jest wadliwa.</translation>
    </message>
    <message>
        <source>Build a release tag from scratch with the Bazel version that it requires, and the generator that it bundles, not the system&apos;s (TF_SYSTEM_LIBS, PATH).</source>
        <translation>Zbuduj od zera tag wydania wymaganą wersją Bazela, z dołączonym generatorem, a nie systemowym (TF_SYSTEM_LIBS, PATH).</translation>
    </message>
    <message>
        <source>The code uses a name that nothing declares. An edit or this revision has a mistake, or a library or the compiler is not the version that the code expects.</source>
        <translation>Kod używa niezadeklarowanej nazwy. To błąd we wprowadzonej zmianie lub w tej rewizji albo niewłaściwa wersja biblioteki lub kompilatora.</translation>
    </message>
    <message>
        <source>If you edited the source, check that edit first. Otherwise drop flags of your own, check out a release tag (for example v2.4.1, not the branch r2.4), and run bazel clean --expunge. If a tag fails too, use its bundled libraries and name its tested compiler in CC. A test or an optional part, such as XLA or MKL, can be left out instead.</source>
        <translation>Jeśli źródła zmieniono, najpierw sprawdź tę zmianę. W przeciwnym razie usuń własne flagi, przejdź na tag wydania (np. v2.4.1, a nie gałąź r2.4) i wykonaj bazel clean --expunge. Jeśli tag też zawodzi, użyj dołączonych bibliotek i podaj w CC testowany kompilator. Test lub część opcjonalną, np. XLA albo MKL, można też po prostu pominąć.</translation>
    </message>
    <message>
        <source>The compiler rejects a call, a type or a declaration. An edit or this revision has a mistake, which may show only with this compiler or these options; or a library is not the version that the code expects.</source>
        <translation>Kompilator odrzuca wywołanie, typ lub deklarację. We wprowadzonej zmianie lub w tej rewizji jest błąd, być może widoczny tylko z tym kompilatorem lub tymi opcjami, albo biblioteka ma inną wersję, niż oczekuje kod.</translation>
    </message>
    <message>
        <source>Update to a newer commit or a release tag, and build it from scratch with its tested compiler, without flags of your own, MKL or system libraries, in a new Python environment. If the target is only a test, leave it out.</source>
        <translation>Przejdź na nowszy commit lub tag wydania i zbuduj go od zera testowanym kompilatorem, w nowym środowisku Pythona, bez własnych flag, MKL i bibliotek systemowych. Jeśli cel jest tylko testem, pomiń go.</translation>
    </message>
    <message>
        <source>A Python script of the build failed: Python or a package is not the version that it expects, or this revision is broken.</source>
        <translation>Skrypt Pythona używany do budowania zawiódł: Python lub pakiet ma inną wersję niż oczekiwana albo ta rewizja jest wadliwa.</translation>
    </message>
    <message>
        <source>In a new virtual environment, import TensorFlow before any other package. If it still crashes, build with the release&apos;s tested compiler and no flags of your own.</source>
        <translation>W nowym środowisku wirtualnym zaimportuj TensorFlow przed innymi pakietami. Jeśli nadal ulega awarii, buduj kompilatorem testowanym z wydaniem i bez własnych flag.</translation>
    </message>
    <message>
        <source>TensorFlow fails as it is imported: Python or a package is not the version that it expects, or two installations are mixed.</source>
        <translation>TensorFlow zawodzi podczas importu: Python lub pakiet ma inną wersję niż oczekiwana albo pomieszały się dwie instalacje.</translation>
    </message>
    <message>
        <source>A GPU kernel was not built; the compiler&apos;s own message comes before this line. Usually memory ran out, or CUDA or ROCm, the host compiler or glibc is not a version that the release was tested with.</source>
        <translation>Nie zbudowano kernela GPU; komunikat samego kompilatora jest przed tym wierszem. Zwykle zabrakło pamięci albo CUDA, ROCm, kompilator hosta lub glibc ma wersję, z którą nie testowano wydania.</translation>
    </message>
    <message>
        <source>Build again with --verbose_failures and fewer jobs, and add swap on a small machine such as a Jetson. If the same file fails, build a release tag with the latest update of its tested toolkit, and with its tested compiler.</source>
        <translation>Zbuduj ponownie z --verbose_failures i mniejszą liczbą zadań, a na małym komputerze, takim jak Jetson, dodaj swap. Jeśli zawodzi ten sam plik, zbuduj tag wydania z najnowszą aktualizacją testowanego toolkitu i testowanym kompilatorem.</translation>
    </message>
    <message>
        <source>The linker rejects its input: files are left over from another compiler, or the linker does not work with this compiler.</source>
        <translation>Linker odrzuca dane wejściowe: zostały pliki po innym kompilatorze albo linker nie działa z tym kompilatorem.</translation>
    </message>
    <message>
        <source>Bazel rejects the source&apos;s build files: they are for another Bazel version, were edited, or are from a broken revision.</source>
        <translation>Bazel odrzuca pliki budowania ze źródeł: są przeznaczone dla innej wersji Bazela, zostały zmienione albo pochodzą z wadliwej rewizji.</translation>
    </message>
    <message>
        <source>Fix or undo any edit. Otherwise build a release tag with the Bazel version that it requires, after bazel clean --expunge.</source>
        <translation>Popraw lub cofnij swoje zmiany. Jeśli ich nie ma, wykonaj bazel clean --expunge i zbuduj tag wydania wymaganą wersją Bazela.</translation>
    </message>
    <message>
        <source>Raise that limit (with ulimit, or in the container&apos;s settings), and start this program again from the same shell.</source>
        <translation>Zwiększ ten limit (przez ulimit lub w ustawieniach kontenera) i uruchom ten program ponownie z tej samej powłoki.</translation>
    </message>
    <message>
        <source>Build on a healthy local Linux disk, in a short path with only ASCII letters and no spaces. You can choose the builds folder in Settings.</source>
        <translation>Buduj na sprawnym lokalnym dysku linuksowym, w krótkiej ścieżce z samych liter ASCII, bez spacji. Folder budowań wybierzesz w Ustawieniach.</translation>
    </message>
    <message>
        <source>Build on a healthy local Linux disk, in a short path with only ASCII letters and no spaces: build PLAN --folder DIR.</source>
        <translation>Buduj na sprawnym lokalnym dysku linuksowym, w krótkiej ścieżce z samych liter ASCII, bez spacji: build PLAN --folder DIR.</translation>
    </message>
    <message>
        <source>Press “Clean rebuild”, in case files from an earlier attempt are causing the error.</source>
        <translation>Naciśnij „Zbuduj od nowa”, bo błąd mogą powodować pliki z wcześniejszej próby.</translation>
    </message>
    <message>
        <source>Run build DIR --clean, in case files from an earlier attempt are causing the error.</source>
        <translation>Wykonaj build DIR --clean, bo błąd mogą powodować pliki z wcześniejszej próby.</translation>
    </message>
    <message>
        <source>Install the system package that provides the file or program in the error message, and try again.</source>
        <translation>Zainstaluj pakiet systemowy z plikiem lub programem wymienionym w komunikacie o błędzie i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>Install the JDK that this Bazel needs and set JAVA_HOME, or choose a Bazel that includes a JDK.</source>
        <translation>Zainstaluj JDK wymagany przez tego Bazela i ustaw JAVA_HOME albo wybierz Bazela z wbudowanym JDK.</translation>
    </message>
    <message>
        <source>Install the result into a new environment that you have permission to write to.</source>
        <translation>Zainstaluj wynik w nowym środowisku, w którym masz prawo zapisu.</translation>
    </message>
    <message>
        <source>Choose Python 3.10, for which pip installs a NumPy older than 2.4, or set this CPU as the target.</source>
        <translation>Wybierz Pythona 3.10, dla którego pip instaluje NumPy starszy niż 2.4, albo ustaw ten procesor jako docelowy.</translation>
    </message>
    <message>
        <source>Build from the official release archive, in case this copy of the source is faulty.</source>
        <translation>Buduj z oficjalnego archiwum wydania, bo ta kopia źródeł może być wadliwa.</translation>
    </message>
    <message>
        <source>Check the repository&apos;s address and the name of the tag or branch: TensorFlow&apos;s tags look like v2.14.1, and its branches like r2.14.</source>
        <translation>Sprawdź adres repozytorium oraz nazwę tagu lub gałęzi: tagi TensorFlow mają postać v2.14.1, a gałęzie r2.14.</translation>
    </message>
    <message>
        <source>Correct your edit or patch, or take it out, and try again. Only the files that it affects are compiled again.</source>
        <translation>Popraw lub usuń swoją zmianę albo łatkę i spróbuj ponownie. Ponownie skompilują się tylko pliki, których ona dotyczy.</translation>
    </message>
    <message>
        <source>Choose a complete CUDA toolkit that is installed in its own folder, in a version that this release supports.</source>
        <translation>Wybierz kompletny toolkit CUDA zainstalowany w osobnym folderze, w wersji obsługiwanej przez to wydanie.</translation>
    </message>
    <message>
        <source>Keep only one cuDNN installed, with all its headers and in a version that this release supports, and choose that one.</source>
        <translation>Zostaw tylko jedną instalację cuDNN, ze wszystkimi nagłówkami i w wersji obsługiwanej przez to wydanie, i wybierz właśnie ją.</translation>
    </message>
    <message>
        <source>GPU code can be compiled either with Clang alone, or with nvcc and GCC. Try the way that you are not using now.</source>
        <translation>Kod GPU można kompilować samym Clangiem albo przez nvcc i GCC. Wypróbuj sposób, którego teraz nie używasz.</translation>
    </message>
    <message>
        <source>Choose the real folder (not a link) of a complete ROCm installation that this release supports, or turn ROCm off.</source>
        <translation>Wybierz rzeczywisty folder (nie dowiązanie) kompletnej instalacji ROCm obsługiwanej przez to wydanie albo wyłącz ROCm.</translation>
    </message>
    <message>
        <source>The folder contains files from an earlier run, but this step expects a fresh folder.</source>
        <translation>Folder zawiera pliki z wcześniejszego uruchomienia, a ten krok oczekuje świeżego folderu.</translation>
    </message>
    <message>
        <source>Bazel skipped a word of the command that it read as a target name, because there is no such target. Often it is an option pasted with a long dash in place of two hyphens.</source>
        <translation>Bazel pominął słowo polecenia, które uznał za nazwę celu, bo takiego celu nie ma. Często jest to opcja wklejona z długim myślnikiem zamiast dwóch łączników.</translation>
    </message>
    <message>
        <source>Look for the word that follows “Skipping” near the top of the log, type the command again by hand, and build again.</source>
        <translation>Znajdź słowo po „Skipping” na początku logu, wpisz polecenie ręcznie od nowa i zbuduj ponownie.</translation>
    </message>
    <message>
        <source>A Python target is not marked as compatible with Python 3, so Bazel tries to convert it with a 2to3 tool that does not work.</source>
        <translation>Cel Pythona nie jest oznaczony jako zgodny z Pythonem 3, więc Bazel próbuje go przekształcić niedziałającym narzędziem 2to3.</translation>
    </message>
    <message>
        <source>Build a later release, or use a Bazel from the same period as this source (0.2 for TensorFlow 0.8 and 0.9).</source>
        <translation>Zbuduj nowsze wydanie albo użyj Bazela z tego samego okresu co te źródła (0.2 dla TensorFlow 0.8 i 0.9).</translation>
    </message>
    <message>
        <source>The LLVM source in use is not the one that this TensorFlow revision expects, for example when --override_repository points to your own.</source>
        <translation>Użyte źródła LLVM są inne, niż oczekuje ta rewizja TensorFlow, np. gdy --override_repository wskazuje Twoje własne.</translation>
    </message>
    <message>
        <source>The toolchain that Bazel detected has no entry for {cpu}: --cpu specifies a different processor from this machine&apos;s, or this Bazel detected the machine&apos;s processor wrongly.</source>
        <translation>Zestaw narzędzi wykryty przez Bazela nie ma wpisu dla {cpu}: --cpu wskazuje inny procesor niż w tym komputerze albo ten Bazel źle wykrył procesor.</translation>
    </message>
    <message>
        <source>Estimator and Keras are built against the installed TensorFlow, which is missing or does not match their version.</source>
        <translation>Estimator i Keras są budowane z zainstalowanym TensorFlow, którego brakuje lub który nie pasuje do ich wersji.</translation>
    </message>
    <message>
        <source>Install the wheel with this same interpreter: python -m pip install FILE.whl.</source>
        <translation>Zainstaluj pakiet tym samym interpreterem: python -m pip install FILE.whl.</translation>
    </message>
    <message>
        <source>The import failed: Python was started inside TensorFlow&apos;s source directory, or an old protobuf package is interfering.</source>
        <translation>Import się nie powiódł: Pythona uruchomiono w folderze źródeł TensorFlow albo przeszkadza stary pakiet protobuf.</translation>
    </message>
    <message>
        <source>There is no wheel of that name: its version and tags differ from those in the instructions, or packaging did not write a wheel.</source>
        <translation>Nie ma pakietu wheel o tej nazwie: jego wersja i tagi są inne niż w instrukcji albo pakiet w ogóle nie powstał.</translation>
    </message>
    <message>
        <source>The installed libtpu.so lacks a function that this source expects: the library and the source are from different dates.</source>
        <translation>W zainstalowanej libtpu.so brakuje funkcji, której oczekują te źródła: biblioteka i źródła pochodzą z różnych dat.</translation>
    </message>
    <message>
        <source>Build with the GCC or Clang that the release was tested with; MKL and AVX-512 work with those too. To try Intel&apos;s compiler anyway, name icc in CC, not icpc.</source>
        <translation>Buduj za pomocą GCC lub Clanga, z którym testowano wydanie; MKL i AVX-512 też z nimi działają. Aby mimo to wypróbować kompilator Intela, podaj w CC icc, a nie icpc.</translation>
    </message>
    <message>
        <source>Add -I for the folder that holds it: under bazel-bin, Bazel&apos;s external folder, CMake&apos;s build folder or the wheel&apos;s include. With make, delete the downloads folder and run download_dependencies.sh. If TensorFlow&apos;s own build fails this way, update to a newer commit or a release tag, with the Bazel version that it requires.</source>
        <translation>Dodaj -I z folderem, który go zawiera: w bazel-bin, w folderze external Bazela, w folderze budowania CMake lub w include pakietu wheel. Przy make usuń folder downloads i uruchom download_dependencies.sh. Jeśli tak zawodzi budowanie samego TensorFlow, przejdź na nowszy commit lub tag wydania, z wymaganą wersją Bazela.</translation>
    </message>
    <message>
        <source>On a release tag, delete the gen and downloads folders and run download_dependencies.sh with bash from the top folder. The Makefiles are no longer maintained, so prefer CMake or Bazel.</source>
        <translation>Na tagu wydania usuń foldery gen i downloads, a potem z głównego folderu uruchom download_dependencies.sh przez bash. Pliki Makefile nie są już utrzymywane, więc lepiej użyć CMake lub Bazela.</translation>
    </message>
    <message>
        <source>Pin the versions in the install script that failed (tensorflow/tools/ci_build/install), or use a newer release or a prebuilt image.</source>
        <translation>Przypnij wersje w skrypcie instalacyjnym, który zawiódł (tensorflow/tools/ci_build/install), albo użyj nowszego wydania lub gotowego obrazu.</translation>
    </message>
    <message>
        <source>For Android, give ./configure the NDK and a higher API level if need be, and build with --config=android_arm64. Otherwise leave this target out, and do not build a pattern such as //tensorflow/... that includes it.</source>
        <translation>Dla Androida podaj w ./configure NDK i w razie potrzeby wyższy poziom API, a potem buduj z --config=android_arm64. W przeciwnym razie pomiń ten cel i nie buduj obejmującego go wzorca, takiego jak //tensorflow/...</translation>
    </message>
    <message>
        <source>Delete the downloads folder, run an unchanged download_dependencies.sh and check that it ends without errors. If the error persists, use another release tag, or correct the Makefile: add the header&apos;s folder, or leave out a test file that needs it.</source>
        <translation>Usuń folder downloads, uruchom niezmieniony download_dependencies.sh i sprawdź, czy kończy się bez błędów. Jeśli błąd się powtarza, użyj innego tagu wydania albo popraw Makefile: dodaj folder nagłówka lub pomiń plik testowy, który go wymaga.</translation>
    </message>
    <message>
        <source>Fix the node that this line names, or set the feeds and fetches in the config so as to leave it out (string operations, dynamic control flow). Check that the feeds&apos; shapes are those that the graph expects.</source>
        <translation>Popraw węzeł wskazany w tym wierszu albo tak ustaw wejścia (feeds) i wyjścia (fetches) w konfiguracji, aby go pominąć (operacje na łańcuchach, dynamiczny przepływ sterowania). Sprawdź, czy kształty wejść są takie, jakich oczekuje graf.</translation>
    </message>
    <message>
        <source>CMake was given the wrong source folder, or a build folder that belongs to another source folder.</source>
        <translation>CMake dostał zły folder źródeł albo folder budowania należący do innego folderu źródeł.</translation>
    </message>
    <message>
        <source>The compiler runs a linker that is for another processor, usually the host&apos;s linker in a cross-build.</source>
        <translation>Kompilator uruchamia linker dla innego procesora, zwykle linker hosta przy kompilacji skrośnej.</translation>
    </message>
    <message>
        <source>Install binutils for the target (such as binutils-aarch64-linux-gnu), and give their folder with --linkopt=-B in place of /usr/bin. With Clang, --linkopt=-fuse-ld=lld works for every processor.</source>
        <translation>Zainstaluj binutils dla procesora docelowego (np. binutils-aarch64-linux-gnu) i podaj ich folder przez --linkopt=-B zamiast /usr/bin. Z Clangiem --linkopt=-fuse-ld=lld działa dla każdego procesora.</translation>
    </message>
    <message>
        <source>Build from scratch with GCC or Clang, or link Intel&apos;s libraries (-lirc, -lsvml, -limf) with --linkopt and --host_linkopt.</source>
        <translation>Zbuduj od zera za pomocą GCC lub Clanga albo linkuj biblioteki Intela (-lirc, -lsvml, -limf) przez --linkopt i --host_linkopt.</translation>
    </message>
    <message>
        <source>The tools that generate each operation&apos;s wrappers would need a second copy of TensorFlow&apos;s core library. This patch lets them use the wheel&apos;s copy, which shortens the build.</source>
        <translation>Narzędzia generujące nakładki poszczególnych operacji wymagałyby drugiej kopii głównej biblioteki TensorFlow. Ta łatka pozwala im użyć kopii z pakietu, co skraca budowanie.</translation>
    </message>
    <message>
        <source>The tool that generates GPU kernels would need a second copy of LLVM, MLIR and much of TensorFlow. This patch lets it use the wheel&apos;s copy, which shortens the build.</source>
        <translation>Narzędzie generujące kernele GPU wymagałoby drugiej kopii LLVM, MLIR i dużej części TensorFlow. Ta łatka pozwala mu użyć kopii z pakietu, co skraca budowanie.</translation>
    </message>
    <message>
        <source>The tool that generates GPU kernels also asks for its own copy of TensorFlow&apos;s core library. This patch lets it use the wheel&apos;s copy.</source>
        <translation>Narzędzie generujące kernele GPU żąda też własnej kopii głównej biblioteki TensorFlow. Ta łatka pozwala mu użyć kopii z pakietu.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 11 or later, the bundled Abseil does not compile because it lacks an include of &lt;limits&gt;. This patch adds it.</source>
        <translation>Z biblioteką C++ z GCC 11 lub nowszego dołączony Abseil się nie kompiluje, bo brakuje w nim nagłówka &lt;limits&gt;. Ta łatka go dodaje.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 11 or later, the bundled ruy does not compile because it lacks an include of &lt;limits&gt;. This patch adds it.</source>
        <translation>Z biblioteką C++ z GCC 11 lub nowszego dołączony ruy się nie kompiluje, bo brakuje w nim nagłówka &lt;limits&gt;. Ta łatka go dodaje.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, the bundled Abseil does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>Z biblioteką C++ z GCC 13 lub nowszego dołączony Abseil się nie kompiluje, bo brakuje w nim nagłówka liczb całkowitych o stałej szerokości. Ta łatka go dodaje.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, TensorFlow&apos;s table cache does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>Z biblioteką C++ z GCC 13 lub nowszego kod pamięci podręcznej tabel w TensorFlow się nie kompiluje, bo brakuje w nim nagłówka liczb całkowitych o stałej szerokości. Ta łatka go dodaje.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, the spectrogram code of TensorFlow Lite does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>Z biblioteką C++ z GCC 13 lub nowszego kod spektrogramu w TensorFlow Lite się nie kompiluje, bo brakuje w nim nagłówka liczb całkowitych o stałej szerokości. Ta łatka go dodaje.</translation>
    </message>
    <message>
        <source>With the C++ library of GCC 13 or later, TensorFlow&apos;s floating-point setup for Arm does not compile because it lacks the header for fixed-width integers. This patch adds the include.</source>
        <translation>Z biblioteką C++ z GCC 13 lub nowszego kod TensorFlow ustawiający obliczenia zmiennoprzecinkowe na Arm się nie kompiluje, bo brakuje w nim nagłówka liczb całkowitych o stałej szerokości. Ta łatka go dodaje.</translation>
    </message>
    <message>
        <source>GCC rejects an inherited constructor in the TensorFlow Lite converter as ambiguous. This patch declares the constructor that is needed, as later releases do.</source>
        <translation>GCC odrzuca dziedziczony konstruktor w konwerterze TensorFlow Lite jako niejednoznaczny. Ta łatka deklaruje potrzebny konstruktor, tak jak nowsze wydania.</translation>
    </message>
    <message>
        <source>CUDA 10.2 dropped the --bin2c-path option, which the NCCL build still passes. This patch removes it.</source>
        <translation>W CUDA 10.2 zniknęła opcja --bin2c-path, którą budowanie NCCL nadal przekazuje. Ta łatka ją usuwa.</translation>
    </message>
    <message>
        <source>CUDA 9.1 moved a header that the bundled Eigen includes. This patch uses the Eigen version from TensorFlow 1.5, which looks in the new location.</source>
        <translation>W CUDA 9.1 przeniesiono nagłówek, którego używa dołączony Eigen. Ta łatka bierze wersję Eigen z TensorFlow 1.5, która szuka go w nowym miejscu.</translation>
    </message>
    <message>
        <source>With CUDA 11.3 and later, the NCCL build removes unneeded GPU code, using a build rule that has a typo. This patch corrects the rule.</source>
        <translation>Z CUDA 11.3 i nowszymi budowanie NCCL usuwa zbędny kod GPU za pomocą reguły, w której jest literówka. Ta łatka poprawia regułę.</translation>
    </message>
    <message>
        <source>CUDA 12.8 changed two function templates that TensorFlow specialises. This patch uses overloads instead, which work with both the old and the new templates.</source>
        <translation>W CUDA 12.8 zmieniono dwa szablony funkcji, które TensorFlow specjalizuje. Ta łatka używa zamiast tego przeciążeń, które działają ze starymi i nowymi szablonami.</translation>
    </message>
    <message>
        <source>When Clang is nvcc&apos;s host compiler, TensorFlow calls a built-in function that only Clang has. This patch makes nvcc use the alternative code.</source>
        <translation>Gdy kompilatorem hosta dla nvcc jest Clang, TensorFlow wywołuje funkcję wbudowaną, którą ma tylko Clang. Ta łatka każe nvcc użyć kodu zastępczego.</translation>
    </message>
    <message>
        <source>The wheel would demand CUDA and cuDNN libraries that are older than those it is built with. This patch allows newer ones.</source>
        <translation>Pakiet wymagałby bibliotek CUDA i cuDNN starszych niż te, z którymi jest budowany. Ta łatka dopuszcza nowsze.</translation>
    </message>
    <message>
        <source>The ICU archive on GitHub changed and no longer matches its checksum. This patch takes the original from the mirror that later releases use.</source>
        <translation>Archiwum ICU na GitHubie się zmieniło i nie pasuje już do sumy kontrolnej. Ta łatka pobiera oryginał z serwera lustrzanego, którego używają nowsze wydania.</translation>
    </message>
    <message>
        <source>A Bazel that is newer than the one this release was made for leaves the generated GPU kernels out of the library, which then fails to link or load. This patch declares the kernels in the way that newer Bazel versions require.</source>
        <translation>Bazel nowszy niż ten, dla którego powstało to wydanie, pomija w bibliotece wygenerowane kernele GPU, przez co nie da się jej zlinkować lub wczytać. Ta łatka deklaruje kernele tak, jak wymagają nowsze wersje Bazela.</translation>
    </message>
    <message>
        <source>NumPy 1.19 changed a function type, so the bfloat16 code no longer compiles with it. This patch makes that code accept older and newer NumPy alike.</source>
        <translation>W NumPy 1.19 zmieniono typ jednej z funkcji, więc kod bfloat16 już się z nim nie kompiluje. Dzięki tej łatce kod działa ze starszym i nowszym NumPy.</translation>
    </message>
    <message>
        <source>XLA embeds some files with xxd, which is not installed. This patch does the same with od, which every system has.</source>
        <translation>XLA osadza niektóre pliki programem xxd, którego nie zainstalowano. Ta łatka robi to samo programem od, który jest w każdym systemie.</translation>
    </message>
    <message>
        <source>Bazel ignores your PATH when it makes the wheel, so the last step of the build would not find patchelf. This patch passes PATH to that step, as later releases do.</source>
        <translation>Tworząc pakiet wheel, Bazel pomija Twoją zmienną PATH, więc ostatni krok budowania nie znalazłby patchelf. Ta łatka przekazuje PATH do tego kroku, tak jak nowsze wydania.</translation>
    </message>
    <message>
        <source>Without Google Cloud, the wheel lacks a module that tf.contrib imports, so none of tf.contrib would load. This patch removes the import.</source>
        <translation>Bez Google Cloud w pakiecie brakuje modułu importowanego przez tf.contrib, więc nic z tf.contrib by się nie wczytało. Ta łatka usuwa ten import.</translation>
    </message>
    <message>
        <source>On POWER the bundled BoringSSL defines its SHA-1 routine twice and does not compile. This patch keeps only the POWER version.</source>
        <translation>Na POWER dołączony BoringSSL dwukrotnie definiuje procedurę SHA-1 i się nie kompiluje. Ta łatka zostawia tylko wersję dla POWER.</translation>
    </message>
    <message>
        <source>The bundled curl is set up for x86-64 and includes stropts.h, which POWER distributions may lack. This patch sets it up for POWER.</source>
        <translation>Dołączony curl jest skonfigurowany dla x86-64 i używa nagłówka stropts.h, którego może nie być w dystrybucjach dla POWER. Ta łatka konfiguruje go dla POWER.</translation>
    </message>
    <message>
        <source>glibc 2.30 and later declare gettid, which clashes with a function of that name in the bundled gRPC. This patch renames gRPC&apos;s function to sys_gettid.</source>
        <translation>glibc od wersji 2.30 deklaruje gettid, co koliduje z funkcją o tej nazwie w dołączonym gRPC. Ta łatka zmienia nazwę funkcji gRPC na sys_gettid.</translation>
    </message>
    <message>
        <source>The bundled curl includes stropts.h, which current distributions no longer have. This patch builds curl without that header.</source>
        <translation>Dołączony curl używa nagłówka stropts.h, którego nie ma już w obecnych dystrybucjach. Ta łatka buduje curl bez niego.</translation>
    </message>
    <message>
        <source>For NUMA, the bundled hwloc includes sys/sysctl.h, which glibc 2.32 removed. This patch builds hwloc without that header.</source>
        <translation>Do obsługi NUMA dołączony hwloc używa nagłówka sys/sysctl.h, usuniętego w glibc 2.32. Ta łatka buduje hwloc bez niego.</translation>
    </message>
    <message>
        <source>The wheel can be installed only in this version of Python.</source>
        <translation>Pakiet można zainstalować tylko w tej wersji Pythona.</translation>
    </message>
    <message>
        <source>The result is made for this CPU, and may crash on an older one.</source>
        <translation>Wynik jest przeznaczony dla tego procesora i na starszym może ulec awarii.</translation>
    </message>
    <message>
        <source>To run it on another machine, set that machine as the target.</source>
        <translation>Aby uruchomić go na innym komputerze, wskaż tamten komputer jako docelowy.</translation>
    </message>
    <message>
        <source>One of the wizard&apos;s patches is switched off.</source>
        <translation>Jedna z łatek kreatora jest wyłączona.</translation>
    </message>
    <message>
        <source>Switch the patches on</source>
        <translation>Włącz łatki</translation>
    </message>
    <message>
        <source>The code uses instructions, such as AVX, that the CPU which ran it does not have.</source>
        <translation>Kod używa instrukcji, np. AVX, których nie ma procesor, na którym go uruchomiono.</translation>
    </message>
    <message>
        <source>Build TensorFlow for that CPU, with a value of -march that it supports. If it was the build that crashed, the value must also suit the machine that builds. On 64-bit ARM, NumPy 1.19.5 crashes in the same way: use another version, or set OPENBLAS_CORETYPE=ARMV8.</source>
        <translation>Zbuduj TensorFlow dla tego procesora, z obsługiwaną przez niego wartością -march. Jeśli awarii uległo samo budowanie, wartość musi pasować także do komputera, który buduje. Na 64-bitowym ARM takiej samej awarii ulega NumPy 1.19.5: użyj innej wersji albo ustaw OPENBLAS_CORETYPE=ARMV8.</translation>
    </message>
    <message>
        <source>TF Lite built</source>
        <translation>Zbudowano TF Lite</translation>
    </message>
    <message>
        <source>We have not run it. Its settings come from nearby releases and from other packagers.</source>
        <translation>Tego wydania nie uruchamialiśmy. Jego ustawienia pochodzą z sąsiednich wydań i innych dystrybucji.</translation>
    </message>
</context>
<context>
    <name>StorageDialog</name>
    <message>
        <source>Storage</source>
        <translation>Miejsce na dysku</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Choose what to delete.</source>
        <translation>Wybierz, co usunąć.</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Obliczanie…</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Element</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>&amp;Usuń…</translation>
    </message>
    <message>
        <source>&amp;Limit for the cache of compiled files</source>
        <translation>&amp;Limit pamięci podręcznej skompilowanych plików</translation>
    </message>
    <message>
        <source>If the cache is over this limit when a build ends, the least recently used files are deleted.</source>
        <translation>Jeśli po budowaniu pamięć podręczna przekracza ten limit, usuwane są najdawniej używane pliki.</translation>
    </message>
    <message>
        <source>No builds or caches are using disk space.</source>
        <translation>Żadne budowanie ani pamięć podręczna nie zajmuje miejsca na dysku.</translation>
    </message>
</context>
<context>
    <name>Wheelwright</name>
    <message>
        <source>It needs %1.</source>
        <translation>Wymaga: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Probably %1: %n function(s)</source>
        <translation>
            <numerusform>Prawdopodobnie %1: %n funkcja</numerusform>
            <numerusform>Prawdopodobnie %1: %n funkcje</numerusform>
            <numerusform>Prawdopodobnie %1: %n funkcji</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, chosen at run time: %n function(s)</source>
        <translation>
            <numerusform>%1, wybór w czasie działania: %n funkcja</numerusform>
            <numerusform>%1, wybór w czasie działania: %n funkcje</numerusform>
            <numerusform>%1, wybór w czasie działania: %n funkcji</numerusform>
        </translation>
    </message>
    <message>
        <source>this pattern matches even an empty line.</source>
        <translation>ten wzorzec pasuje nawet do pustego wiersza.</translation>
    </message>
    <message>
        <source>%1: no clear difference, at %2 times the speed (%3 to %4).</source>
        <translation>%1: bez wyraźnej różnicy, szybkość %2× (od %3 do %4).</translation>
    </message>
    <message>
        <source>%1: faster, at %2 times the speed (%3 to %4).</source>
        <translation>%1: szybciej, szybkość %2× (od %3 do %4).</translation>
    </message>
    <message>
        <source>%1: slower, at %2 times the speed (%3 to %4).</source>
        <translation>%1: wolniej, szybkość %2× (od %3 do %4).</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>Mnożenie macierzy</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>Splot</translation>
    </message>
    <message>
        <source>In %1, line %2 is not of the form name=value.</source>
        <translation>W pliku %1 wiersz %2 nie ma postaci nazwa=wartość.</translation>
    </message>
    <message>
        <source>In %1, %2 is “%3”, which is not one of: %4.</source>
        <translation>W pliku %1 klucz %2 ma wartość „%3”, a dozwolone są: %4.</translation>
    </message>
    <message>
        <source>values are nested deeper than the limit of %1.</source>
        <translation>zagnieżdżenie wartości przekracza limit (%1).</translation>
    </message>
    <message>
        <source>“%1” holds a NUL character.</source>
        <translation>„%1” zawiera znak NUL.</translation>
    </message>
    <message>
        <source>this is not valid TOML (%1).</source>
        <translation>to nie jest poprawny TOML (%1).</translation>
    </message>
    <message>
        <source>“%1” must be text in quotes.</source>
        <translation>„%1” musi być tekstem w cudzysłowie.</translation>
    </message>
    <message>
        <source>“%1” must be true or false.</source>
        <translation>„%1” musi mieć wartość true lub false.</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>„%1” musi być liczbą całkowitą od %2 do %3.</translation>
    </message>
    <message>
        <source>“%1” must be a list in square brackets.</source>
        <translation>„%1” musi być listą w nawiasach kwadratowych.</translation>
    </message>
    <message>
        <source>“%1” must be a table.</source>
        <translation>„%1” musi być tabelą.</translation>
    </message>
    <message>
        <source>“%1” is given twice, in different letter case.</source>
        <translation>„%1” podano dwukrotnie, z różną wielkością liter.</translation>
    </message>
    <message>
        <source>the key “%1” is missing.</source>
        <translation>brakuje klucza „%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of a variable.</source>
        <translation>„%1” nie może być nazwą zmiennej.</translation>
    </message>
    <message>
        <source>“%1” is “%2”, but must be one of: %3.</source>
        <translation>„%1” ma wartość „%2”, a dozwolone są: %3.</translation>
    </message>
    <message>
        <source>unknown key “%1”. The keys here are: %2.</source>
        <translation>nieznany klucz „%1”. Dozwolone tu klucze: %2.</translation>
    </message>
    <message>
        <source>format %1 needs a newer TF Wheelwright; this one reads format %2.</source>
        <translation>format %1 wymaga nowszej wersji TF Wheelwright; ta czyta format %2.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 godz. %2 min</translation>
    </message>
    <message>
        <source>“%1” is not a valid regular expression: %2.</source>
        <translation>„%1” nie jest poprawnym wyrażeniem regularnym: %2.</translation>
    </message>
    <message>
        <source>“%1” must not be empty.</source>
        <translation>wartość „%1” nie może być pusta.</translation>
    </message>
    <message>
        <source>an id holds only letters, digits and the signs _ . + -</source>
        <translation>id może zawierać tylko litery, cyfry i znaki _ . + -</translation>
    </message>
    <message>
        <source>this id must be a version in two parts, such as 2.14.</source>
        <translation>to id musi być dwuczłonową wersją, np. 2.14.</translation>
    </message>
    <message>
        <source>there is no earlier entry “%1”.</source>
        <translation>nie ma wcześniejszego wpisu „%1”.</translation>
    </message>
    <message>
        <source>“latest” must be a version of %1, such as %1.0.</source>
        <translation>„latest” musi być wersją z serii %1, np. %1.0.</translation>
    </message>
    <message>
        <source>“verify” must begin with one of the program&apos;s verification scripts.</source>
        <translation>„verify” musi zaczynać się od jednego ze skryptów weryfikacji programu.</translation>
    </message>
    <message>
        <source>unknown fact “%1”.</source>
        <translation>nieznany fakt „%1”.</translation>
    </message>
    <message>
        <source>a fix cannot change “%1”.</source>
        <translation>poprawka nie może zmieniać „%1”.</translation>
    </message>
    <message>
        <source>Describe this machine.</source>
        <translation>Opisuje ten komputer.</translation>
    </message>
    <message>
        <source>Print the recommended plan as TOML.</source>
        <translation>Wypisuje zalecany plan w formacie TOML.</translation>
    </message>
    <message>
        <source>List what would go wrong. This runs the tools that the plan names.</source>
        <translation>Wypisuje przewidywane problemy. Uruchamia narzędzia wskazane w planie.</translation>
    </message>
    <message>
        <source>Print a Bash script that does the same build without this program.</source>
        <translation>Wypisuje skrypt Basha, który buduje to samo bez tego programu.</translation>
    </message>
    <message>
        <source>Say why a build failed and what to do, from any log.</source>
        <translation>Na podstawie dowolnego logu wyjaśnia, dlaczego budowanie się nie udało i co zrobić.</translation>
    </message>
    <message>
        <source>Write a log for others to read, without its secrets.</source>
        <translation>Zapisuje log do udostępnienia, bez danych poufnych.</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source. With no command, the wizard opens.</source>
        <translation>Buduje TensorFlow ze źródeł. Bez polecenia otwiera kreator.</translation>
    </message>
    <message>
        <source>Exit status: 0 fine; 1 a blocker, a failed build or a wheel that does not fit; 2 bad usage or input.</source>
        <translation>Kod wyjścia: 0 powodzenie; 1 blokada, nieudane budowanie lub niepasujący pakiet; 2 błędne wywołanie lub dane.</translation>
    </message>
    <message>
        <source>Wrong number of arguments.</source>
        <translation>Nieprawidłowa liczba argumentów.</translation>
    </message>
    <message>
        <source>Unknown command “%1”.</source>
        <translation>Nieznane polecenie „%1”.</translation>
    </message>
    <message>
        <source>%1 is an opened bundle, which is only for review.</source>
        <translation>%1 to otwarta paczka, która służy tylko do przeglądania.</translation>
    </message>
    <message>
        <source>%1 is a folder. Give a plan, or the folder of an earlier build and nothing else.</source>
        <translation>%1 to folder. Podaj plan albo sam folder wcześniejszego budowania.</translation>
    </message>
    <message>
        <source>Build folder: %1</source>
        <translation>Folder budowania: %1</translation>
    </message>
    <message>
        <source>Give --format with one of: %1.</source>
        <translation>Podaj --format z jedną z wartości: %1.</translation>
    </message>
    <message>
        <source>Give the file to write with -o, or “-o -” for standard output.</source>
        <translation>Podaj plik wynikowy po -o albo „-o -”, aby użyć standardowego wyjścia.</translation>
    </message>
    <message>
        <source>Name the release, as in: tf-wheelwright plan --tensorflow 2.14.1</source>
        <translation>Podaj wydanie, np.: tf-wheelwright plan --tensorflow 2.14.1</translation>
    </message>
    <message>
        <source>The package must be one of: %1.</source>
        <translation>Dozwolone pakiety: %1.</translation>
    </message>
    <message>
        <source>Nothing stands in the way.</source>
        <translation>Nic nie stoi na przeszkodzie.</translation>
    </message>
    <message>
        <source>Built, installed and verified in %1.</source>
        <translation>Zbudowano, zainstalowano i zweryfikowano w %1.</translation>
    </message>
    <message>
        <source>Wheel: %1</source>
        <translation>Pakiet wheel: %1</translation>
    </message>
    <message>
        <source>Installed in: %1</source>
        <translation>Zainstalowano w: %1</translation>
    </message>
    <message>
        <source>Stopped during “%1”.</source>
        <translation>Zatrzymano w kroku „%1”.</translation>
    </message>
    <message>
        <source>“%1” failed: %2</source>
        <translation>Krok „%1” nie powiódł się: %2</translation>
    </message>
    <message>
        <source>From the log: %1</source>
        <translation>Z logu: %1</translation>
    </message>
    <message>
        <source>Log: %1</source>
        <translation>Log: %1</translation>
    </message>
    <message>
        <source>To go on from here: %1</source>
        <translation>Aby wznowić od tego miejsca: %1</translation>
    </message>
    <message>
        <source>The log ends in success.</source>
        <translation>Log kończy się powodzeniem.</translation>
    </message>
    <message>
        <source>The log ends in failure.</source>
        <translation>Log kończy się niepowodzeniem.</translation>
    </message>
    <message>
        <source>The log shows no error, and does not say how it ended.</source>
        <translation>W logu nie ma błędu ani informacji o wyniku.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Rozwiązanie: %1</translation>
    </message>
    <message>
        <source>The cause is not recognised. The first error is:</source>
        <translation>Nie rozpoznano przyczyny. Pierwszy błąd:</translation>
    </message>
    <message>
        <source>the rule&apos;s texts use “%1”, which this pattern does not capture.</source>
        <translation>teksty reguły używają „%1”, a ten wzorzec tego nie przechwytuje.</translation>
    </message>
    <message>
        <source>Starting Bazel</source>
        <translation>Uruchamianie Bazela</translation>
    </message>
    <message>
        <source>Fetching</source>
        <translation>Pobieranie</translation>
    </message>
    <message>
        <source>Analysing</source>
        <translation>Analizowanie</translation>
    </message>
    <message>
        <source>Compiling</source>
        <translation>Kompilowanie</translation>
    </message>
    <message>
        <source>Linking</source>
        <translation>Linkowanie</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Oczekuje</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>W toku</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Niepowodzenie</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Zatrzymano</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>Przerwano</translation>
    </message>
    <message numerus="yes">
        <source>A compiler or Bazel was killed, so the build goes on with %n job(s) (retry %1 of at most %2).</source>
        <translation>
            <numerusform>Kompilator lub Bazel został zabity, więc budowanie trwa dalej z %n zadaniem (ponowienie %1 z najwyżej %2).</numerusform>
            <numerusform>Kompilator lub Bazel został zabity, więc budowanie trwa dalej z %n zadaniami (ponowienie %1 z najwyżej %2).</numerusform>
            <numerusform>Kompilator lub Bazel został zabity, więc budowanie trwa dalej z %n zadaniami (ponowienie %1 z najwyżej %2).</numerusform>
        </translation>
    </message>
    <message>
        <source>Paused, because the disk is nearly full. Free a gigabyte or more, and the build goes on by itself.</source>
        <translation>Wstrzymano, bo dysk jest prawie pełny. Zwolnij co najmniej gigabajt, a budowanie ruszy samo.</translation>
    </message>
    <message>
        <source>(no recipe knows this question and no window is open, so it takes its default)</source>
        <translation>(żadna receptura nie zna tego pytania, a okno nie jest otwarte, więc przyjęto odpowiedź domyślną)</translation>
    </message>
    <message>
        <source>TensorFlow is being built</source>
        <translation>Trwa budowanie TensorFlow</translation>
    </message>
    <message>
        <source>%1 %2 is built</source>
        <translation>Zbudowano %1 %2</translation>
    </message>
    <message>
        <source>The build of %1 %2 failed</source>
        <translation>Nie udało się zbudować %1 %2</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Czas trwania: %1.</translation>
    </message>
    <message>
        <source>The time left is not known yet.</source>
        <translation>Pozostały czas nie jest jeszcze znany.</translation>
    </message>
    <message>
        <source>A minute or two are left.</source>
        <translation>Została minuta lub dwie.</translation>
    </message>
    <message numerus="yes">
        <source>About %1 to %n minute(s) are left.</source>
        <translation>
            <numerusform>Do końca mniej więcej od %1 do %n minuty.</numerusform>
            <numerusform>Do końca mniej więcej od %1 do %n minut.</numerusform>
            <numerusform>Do końca mniej więcej od %1 do %n minut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %1 to %n hour(s) are left.</source>
        <translation>
            <numerusform>Do końca mniej więcej od %1 do %n godziny.</numerusform>
            <numerusform>Do końca mniej więcej od %1 do %n godzin.</numerusform>
            <numerusform>Do końca mniej więcej od %1 do %n godzin.</numerusform>
        </translation>
    </message>
    <message>
        <source>RAM and swap are both nearly full, so a compiler may be killed. Close other programs now.</source>
        <translation>RAM i swap są prawie pełne, więc kompilator może zostać zabity. Zamknij teraz inne programy.</translation>
    </message>
    <message>
        <source>The machine is reading %1 a second back from swap, which makes the build very slow. Close other programs, or build with fewer jobs.</source>
        <translation>Komputer wczytuje ze swapu %1 na sekundę, co bardzo spowalnia budowanie. Zamknij inne programy albo zmniejsz liczbę zadań.</translation>
    </message>
    <message>
        <source>The machine spends %1% of its time waiting for memory. Close other programs, or build with fewer jobs.</source>
        <translation>Komputer przez %1% czasu czeka na pamięć. Zamknij inne programy albo zmniejsz liczbę zadań.</translation>
    </message>
    <message>
        <source>Only %1 of RAM is left and there is no swap, so a compiler may be killed. Close other programs now.</source>
        <translation>Zostało tylko %1 RAM i nie ma swapu, więc kompilator może zostać zabity. Zamknij teraz inne programy.</translation>
    </message>
    <message>
        <source>Only %1 of RAM is left, so the build is about to swap. Close other programs.</source>
        <translation>Zostało tylko %1 RAM, więc budowanie zaraz zacznie korzystać ze swapu. Zamknij inne programy.</translation>
    </message>
    <message numerus="yes">
        <source>Memory is tight, so %n compiler(s) must wait for a larger one to finish.</source>
        <translation>
            <numerusform>Brakuje pamięci, więc %n kompilator czeka, aż większy skończy pracę.</numerusform>
            <numerusform>Brakuje pamięci, więc %n kompilatory czekają, aż większy skończy pracę.</numerusform>
            <numerusform>Brakuje pamięci, więc %n kompilatorów czeka, aż większy skończy pracę.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 holds %2.</source>
        <translation>%1 zajmuje %2.</translation>
    </message>
    <message>
        <source>Put the user and the password in their own fields, so that the password goes to the keychain.</source>
        <translation>Wpisz użytkownika i hasło w osobnych polach, aby hasło trafiło do pęku kluczy.</translation>
    </message>
    <message>
        <source>A proxy&apos;s address looks like http://proxy.example:3128.</source>
        <translation>Adres proxy ma postać http://proxy.example:3128.</translation>
    </message>
    <message>
        <source>Cache of compiled files</source>
        <translation>Pamięć podręczna skompilowanych plików</translation>
    </message>
    <message>
        <source>The next build compiles everything again.</source>
        <translation>Następne budowanie skompiluje wszystko od nowa.</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Pobrane pliki</translation>
    </message>
    <message>
        <source>They are downloaded again when they are needed.</source>
        <translation>W razie potrzeby zostaną pobrane ponownie.</translation>
    </message>
    <message>
        <source>Python environments for building</source>
        <translation>Środowiska Pythona do budowania</translation>
    </message>
    <message>
        <source>They are made again when they are needed.</source>
        <translation>W razie potrzeby zostaną utworzone ponownie.</translation>
    </message>
    <message>
        <source>Work files of %1</source>
        <translation>%1: pliki robocze</translation>
    </message>
    <message>
        <source>The wheel, its environment and the log stay. A resumed build starts from the source again.</source>
        <translation>Pakiet wheel, jego środowisko i log zostają. Wznowione budowanie zacznie od źródeł.</translation>
    </message>
    <message>
        <source>All of %1</source>
        <translation>%1: wszystko</translation>
    </message>
    <message>
        <source>The wheel, its environment and the log are deleted too.</source>
        <translation>Pakiet wheel, jego środowisko i log też zostaną usunięte.</translation>
    </message>
    <message>
        <source>The build in %1 is running, and needs these files.</source>
        <translation>W %1 trwa budowanie, które potrzebuje tych plików.</translation>
    </message>
    <message>
        <source>The selection is larger than %1, the limit for copying. Export it instead.</source>
        <translation>Zaznaczenie przekracza limit kopiowania (%1). Wyeksportuj je.</translation>
    </message>
    <message>
        <source>%1 has more lines than the limit of %L2.</source>
        <translation>Liczba wierszy w %1 przekracza limit (%L2).</translation>
    </message>
    <message>
        <source>The expression takes too long to match.</source>
        <translation>Dopasowywanie wyrażenia trwa zbyt długo.</translation>
    </message>
    <message>
        <source>%1 is a folder, not a log.</source>
        <translation>%1 to folder, a nie log.</translation>
    </message>
    <message>
        <source>%1 is larger than %2, the limit for a log.</source>
        <translation>Plik %1 przekracza limit rozmiaru logu (%2).</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Nie można odczytać %1: %2</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Nie ma pliku %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Nie można zapisać %1: %2</translation>
    </message>
    <message>
        <source>%1 failed without a message.</source>
        <translation>%1: niepowodzenie bez komunikatu.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 w %2</translation>
    </message>
    <message>
        <source>%1 free of %2, the container&apos;s limit</source>
        <translation>wolne %1 z %2 (limit kontenera)</translation>
    </message>
    <message>
        <source>%1 free of %2</source>
        <translation>wolne %1 z %2</translation>
    </message>
    <message>
        <source>%1, which runs CUDA up to %2</source>
        <translation>%1, obsługuje CUDA do wersji %2</translation>
    </message>
    <message>
        <source>%1, compute capability %2</source>
        <translation>%1, compute capability %2</translation>
    </message>
    <message>
        <source>%1, without headers</source>
        <translation>%1, bez nagłówków</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Processor</source>
        <translation>Procesor</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%2), %n core(s)</source>
        <translation>
            <numerusform>%1 (%2), %n rdzeń</numerusform>
            <numerusform>%1 (%2), %n rdzenie</numerusform>
            <numerusform>%1 (%2), %n rdzeni</numerusform>
        </translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Bez nazwy</translation>
    </message>
    <message>
        <source>Instruction sets</source>
        <translation>Zestawy instrukcji</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Pamięć</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Swap</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Dysk</translation>
    </message>
    <message>
        <source>%1 free for %2</source>
        <translation>wolne %1 dla %2</translation>
    </message>
    <message>
        <source>NVIDIA GPUs</source>
        <translation>GPU NVIDIA</translation>
    </message>
    <message>
        <source>NVIDIA driver</source>
        <translation>Sterownik NVIDIA</translation>
    </message>
    <message>
        <source>CUDA toolkits</source>
        <translation>Toolkity CUDA</translation>
    </message>
    <message>
        <source>Other GPU libraries</source>
        <translation>Inne biblioteki GPU</translation>
    </message>
    <message>
        <source>Compilers</source>
        <translation>Kompilatory</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1: brak odpowiedzi w wyznaczonym czasie.</translation>
    </message>
    <message>
        <source>None found</source>
        <translation>Nie znaleziono</translation>
    </message>
    <message>
        <source>There is no display to open the wizard on. The commands need none: see tf-wheelwright --help.</source>
        <translation>Nie ma ekranu, na którym można otworzyć kreator. Polecenia go nie wymagają: zobacz tf-wheelwright --help.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>„%1” nie jest nazwą obrazu.</translation>
    </message>
    <message>
        <source>The plan names no container image. Choose one first.</source>
        <translation>Plan nie wskazuje obrazu kontenera. Najpierw go wybierz.</translation>
    </message>
    <message>
        <source>Blocker</source>
        <translation>Blokada</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Ostrzeżenie</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Uwaga</translation>
    </message>
    <message>
        <source>the source is a folder, an archive or a git ref, not several of them.</source>
        <translation>źródła to folder, archiwum albo referencja git, nie kilka naraz.</translation>
    </message>
    <message>
        <source>unknown key “%1”: no release has this in [%2].</source>
        <translation>nieznany klucz „%1”: żadne wydanie nie ma go w [%2].</translation>
    </message>
    <message>
        <source>“%1” names another program than %2, which the plan has chosen already.</source>
        <translation>„%1” wskazuje inny program niż %2, już wybrany w planie.</translation>
    </message>
    <message>
        <source>“%1” is not a TensorFlow version such as 2.14.1.</source>
        <translation>„%1” nie jest wersją TensorFlow, taką jak 2.14.1.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is older than %2, the oldest release that has a recipe.</source>
        <translation>TensorFlow %1 jest starszy niż %2, czyli najstarsze wydanie z recepturą.</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Gotowe do budowania</translation>
    </message>
    <message>
        <source>Will fetch %1</source>
        <translation>Do pobrania: %1</translation>
    </message>
    <message>
        <source>Check the plan</source>
        <translation>Kontrola planu</translation>
    </message>
    <message>
        <source>Start the container</source>
        <translation>Uruchomienie kontenera</translation>
    </message>
    <message>
        <source>Get the source</source>
        <translation>Pobranie źródeł</translation>
    </message>
    <message>
        <source>Fetch the toolchain</source>
        <translation>Pobranie narzędzi</translation>
    </message>
    <message>
        <source>Set up Bazel</source>
        <translation>Przygotowanie Bazela</translation>
    </message>
    <message>
        <source>Prepare Python</source>
        <translation>Przygotowanie Pythona</translation>
    </message>
    <message>
        <source>Apply patches</source>
        <translation>Nałożenie łatek</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Konfiguracja</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>Kompilacja</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Instalacja</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>Weryfikacja</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln action(s) came from a cache (%2%).</source>
        <translation>
            <numerusform>Z pamięci podręcznej: %L1 z %Ln akcji (%2%).</numerusform>
            <numerusform>Z pamięci podręcznej: %L1 z %Ln akcji (%2%).</numerusform>
            <numerusform>Z pamięci podręcznej: %L1 z %Ln akcji (%2%).</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not a regular file. Choose another file.</source>
        <translation>%1 nie jest zwykłym plikiem. Wybierz inny.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Przyczyna</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Nieznany</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Pakiet wheel</translation>
    </message>
    <message>
        <source>Build log</source>
        <translation>Log budowania</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Pamięć podręczna</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>It imports, as version %1.</source>
        <translation>Importuje się w wersji %1.</translation>
    </message>
    <message>
        <source>It imports, but as another version: %1.</source>
        <translation>Importuje się, ale w innej wersji: %1.</translation>
    </message>
    <message>
        <source>It was loaded from %1.</source>
        <translation>Wczytano z %1.</translation>
    </message>
    <message>
        <source>It was loaded from outside the environment: %1.</source>
        <translation>Wczytano spoza środowiska: %1.</translation>
    </message>
    <message>
        <source>A matrix product gives a wrong answer: %1.</source>
        <translation>Mnożenie macierzy daje błędny wynik: %1.</translation>
    </message>
    <message>
        <source>It sees these GPUs: %1.</source>
        <translation>Widoczne GPU: %1.</translation>
    </message>
    <message>
        <source>It sees no GPU on this machine (%1).</source>
        <translation>Pakiet nie widzi GPU na tym komputerze (%1).</translation>
    </message>
    <message>
        <source>A matrix product is right on %1.</source>
        <translation>Mnożenie macierzy na %1 daje poprawny wynik.</translation>
    </message>
    <message>
        <source>A matrix product fails on %1.</source>
        <translation>Mnożenie macierzy na %1 kończy się błędem.</translation>
    </message>
    <message>
        <source>It no longer warns of instructions that this CPU has and it does not use.</source>
        <translation>Pakiet nie ostrzega już o niewykorzystanych instrukcjach tego procesora.</translation>
    </message>
    <message>
        <source>It warns that it does not use these instructions of this CPU: %1.</source>
        <translation>Pakiet ostrzega, że nie wykorzystuje tych instrukcji procesora: %1.</translation>
    </message>
    <message>
        <source>A model gives the right answer: %1.</source>
        <translation>Model daje poprawny wynik: %1.</translation>
    </message>
    <message>
        <source>A model gives a wrong answer: %1.</source>
        <translation>Model daje błędny wynik: %1.</translation>
    </message>
    <message>
        <source>About TF Wheelwright</source>
        <translation>O programie TF Wheelwright</translation>
    </message>
    <message>
        <source>Free software under the Apache License 2.0, running on Qt %1. The translations are model-made.</source>
        <translation>Wolne oprogramowanie na licencji Apache 2.0, działa na Qt %1. Tłumaczenia wykonał model językowy.</translation>
    </message>
    <message>
        <source>This is not a part of the TensorFlow project.</source>
        <translation>Program nie jest częścią projektu TensorFlow.</translation>
    </message>
    <message numerus="yes">
        <source>%n more function(s)</source>
        <translation>
            <numerusform>jeszcze %n funkcja</numerusform>
            <numerusform>jeszcze %n funkcje</numerusform>
            <numerusform>jeszcze %n funkcji</numerusform>
        </translation>
    </message>
    <message>
        <source>Library and function</source>
        <translation>Biblioteka i funkcja</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Instrukcje</translation>
    </message>
    <message>
        <source>Sets that the target lacks</source>
        <translation>Brakujące zestawy</translation>
    </message>
    <message>
        <source>Audit of %1</source>
        <translation>Audyt: %1</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>The build&apos;s target</source>
        <translation>Komputer docelowy budowania</translation>
    </message>
    <message>
        <source>&amp;Paste cpuinfo…</source>
        <translation>&amp;Wklej cpuinfo…</translation>
    </message>
    <message>
        <source>&amp;Open cpuinfo…</source>
        <translation>&amp;Otwórz cpuinfo…</translation>
    </message>
    <message>
        <source>&amp;Target</source>
        <translation>&amp;Komputer docelowy</translation>
    </message>
    <message>
        <source>The pasted machine</source>
        <translation>Komputer z wklejonego opisu</translation>
    </message>
    <message>
        <source>&amp;Run it as the target</source>
        <translation>&amp;Uruchom jak na docelowym</translation>
    </message>
    <message>
        <source>Share compiled files</source>
        <translation>Współdziel skompilowane pliki</translation>
    </message>
    <message>
        <source>A cache on this disk makes a repeat build fast. It takes about as much room as a build.</source>
        <translation>Pamięć podręczna na tym dysku przyspiesza kolejne budowanie. Zajmuje mniej więcej tyle, co samo budowanie.</translation>
    </message>
    <message>
        <source>Extra Bazel flags</source>
        <translation>Dodatkowe flagi Bazela</translation>
    </message>
    <message>
        <source>“%1” is not of the form NAME=value.</source>
        <translation>„%1” nie ma postaci NAZWA=wartość.</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>Zmienne środowiskowe</translation>
    </message>
    <message>
        <source>Write NAME=value for each. They are stored in the plan, so put no passwords here.</source>
        <translation>Każdą zapisz jako NAZWA=wartość. Są przechowywane w planie, więc nie wpisuj tu haseł.</translation>
    </message>
    <message>
        <source>Install into</source>
        <translation>Zainstaluj w</translation>
    </message>
    <message>
        <source>A new environment in the build folder</source>
        <translation>Nowe środowisko w folderze budowania</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Zadania</translation>
    </message>
    <message>
        <source>Memory budget in MB</source>
        <translation>Limit pamięci w MB</translation>
    </message>
    <message>
        <source>Folder of archives</source>
        <translation>Folder archiwów</translation>
    </message>
    <message>
        <source>Get the image</source>
        <translation>Pobierz obraz</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>Na tym komputerze</translation>
    </message>
    <message>
        <source>In the release&apos;s official image</source>
        <translation>W oficjalnym obrazie wydania</translation>
    </message>
    <message>
        <source>In an image of my own</source>
        <translation>We własnym obrazie</translation>
    </message>
    <message>
        <source>Where to build</source>
        <translation>Gdzie budować</translation>
    </message>
    <message>
        <source>The one that is installed</source>
        <translation>Ten, który jest zainstalowany</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>Silnik</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Base image</source>
        <translation>Obraz bazowy</translation>
    </message>
    <message>
        <source>A Debian or Ubuntu image to start from, such as one with your CUDA. Leave it empty for the usual one.</source>
        <translation>Wyjściowy obraz Debiana lub Ubuntu, np. z Twoją wersją CUDA. Zostaw puste, aby użyć standardowego.</translation>
    </message>
    <message>
        <source>The image is missing</source>
        <translation>Brak obrazu</translation>
    </message>
    <message>
        <source>It is downloaded or built once, and may take several gigabytes.</source>
        <translation>Jest pobierany lub budowany raz i może zająć kilka gigabajtów.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>Upload results</source>
        <translation>Wysyłaj wyniki</translation>
    </message>
    <message>
        <source>What is compiled here goes to the cache, for other machines to use.</source>
        <translation>Pliki skompilowane tutaj trafiają do pamięci podręcznej, do użytku innych komputerów.</translation>
    </message>
    <message>
        <source>Remote jobs</source>
        <translation>Zadania zdalne</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Połączenie</translation>
    </message>
    <message>
        <source>The same test is made before each build.</source>
        <translation>Ten sam test jest wykonywany przed każdym budowaniem.</translation>
    </message>
    <message>
        <source>Remote cache</source>
        <translation>Zdalna pamięć podręczna</translation>
    </message>
    <message>
        <source>Remote executor</source>
        <translation>Zdalny serwer wykonawczy</translation>
    </message>
    <message>
        <source>A server of the Remote Execution API, whose workers do the compiling.</source>
        <translation>Serwer Remote Execution API, którego węzły wykonują kompilację.</translation>
    </message>
    <message>
        <source>Instance name</source>
        <translation>Nazwa instancji</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Użytkownik</translation>
    </message>
    <message>
        <source>For a server that asks for a password.</source>
        <translation>Dla serwera, który wymaga hasła.</translation>
    </message>
    <message>
        <source>API key header</source>
        <translation>Nagłówek klucza API</translation>
    </message>
    <message>
        <source>For a server that asks for a key instead.</source>
        <translation>Dla serwera, który zamiast hasła wymaga klucza.</translation>
    </message>
    <message>
        <source>Trusted certificate</source>
        <translation>Zaufany certyfikat</translation>
    </message>
    <message>
        <source>A PEM file, for a server that this system does not trust yet.</source>
        <translation>Plik PEM dla serwera, któremu ten system jeszcze nie ufa.</translation>
    </message>
    <message>
        <source>Client certificate</source>
        <translation>Certyfikat klienta</translation>
    </message>
    <message>
        <source>Client key</source>
        <translation>Klucz klienta</translation>
    </message>
    <message>
        <source>The client certificate&apos;s key, with no passphrase.</source>
        <translation>Klucz certyfikatu klienta, niechroniony hasłem.</translation>
    </message>
    <message>
        <source>Target CPU</source>
        <translation>Procesor docelowy</translation>
    </message>
    <message>
        <source>Other machines</source>
        <translation>Inne komputery</translation>
    </message>
    <message>
        <source>The target&apos;s glibc</source>
        <translation>Docelowa glibc</translation>
    </message>
    <message>
        <source>The target&apos;s Python</source>
        <translation>Docelowy Python</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Przeglądaj…</translation>
    </message>
    <message>
        <source>Automatic: %1</source>
        <translation>Automatycznie: %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>Fetch one that suits this release</source>
        <translation>Pobierz wersję pasującą do wydania</translation>
    </message>
    <message>
        <source>Environment for the build</source>
        <translation>Środowisko budowania</translation>
    </message>
    <message>
        <source>NumPy and the other prerequisites are installed here.</source>
        <translation>Tu instalowane są NumPy i inne wymagane pakiety.</translation>
    </message>
    <message>
        <source>Compiler</source>
        <translation>Kompilator</translation>
    </message>
    <message>
        <source>Each release works with only a few versions of Bazel.</source>
        <translation>Każde wydanie działa tylko z kilkoma wersjami Bazela.</translation>
    </message>
    <message>
        <source>&amp;Log</source>
        <translation>&amp;Log</translation>
    </message>
    <message>
        <source>Where the &amp;time went</source>
        <translation>Rozkład &amp;czasu</translation>
    </message>
    <message>
        <source>%1 is not a build folder.</source>
        <translation>%1 nie jest folderem budowania.</translation>
    </message>
    <message>
        <source>Choose the &amp;source folder…</source>
        <translation>Wybierz f&amp;older źródeł…</translation>
    </message>
    <message>
        <source>&amp;Audit in detail…</source>
        <translation>Szczegółowy &amp;audyt…</translation>
    </message>
    <message>
        <source>&amp;Verify again</source>
        <translation>Zwe&amp;ryfikuj ponownie</translation>
    </message>
    <message>
        <source>Verified again: %1</source>
        <translation>Zweryfikowano ponownie: %1</translation>
    </message>
    <message>
        <source>The Python of an environment with another TensorFlow</source>
        <translation>Python ze środowiska z innym TensorFlow</translation>
    </message>
    <message>
        <source>Compare the &amp;speed</source>
        <translation>Porównaj &amp;szybkość</translation>
    </message>
    <message>
        <source>Timed against %2: %1</source>
        <translation>Porównano z %2: %1</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>How to use it</source>
        <translation>Jak go używać</translation>
    </message>
    <message>
        <source>It is installed for this Python already:</source>
        <translation>Jest już zainstalowany dla tego Pythona:</translation>
    </message>
    <message>
        <source>To install it in another environment with the same version of Python:</source>
        <translation>Aby zainstalować go w innym środowisku z tą samą wersją Pythona:</translation>
    </message>
    <message>
        <source>What was verified</source>
        <translation>Co zweryfikowano</translation>
    </message>
    <message>
        <source>Did it help?</source>
        <translation>Czy jest szybciej?</translation>
    </message>
    <message>
        <source>You may not write in %1.</source>
        <translation>Brak uprawnień do zapisu w %1.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>No AVX: the official wheel has not run on such a CPU since TensorFlow 1.6.</source>
        <translation>Brak AVX: oficjalny pakiet wheel nie działa na takich procesorach od TensorFlow 1.6.</translation>
    </message>
    <message>
        <source>%1 is not a TF Wheelwright bundle.</source>
        <translation>%1 nie jest paczką TF Wheelwright.</translation>
    </message>
    <message>
        <source>Build time</source>
        <translation>Czas budowania</translation>
    </message>
    <message>
        <source>“%1” is not a range of versions such as 3.9..3.12, &gt;=3.9 or =3.11.</source>
        <translation>„%1” nie jest zakresem wersji, takim jak 3.9..3.12, &gt;=3.9 lub =3.11.</translation>
    </message>
    <message>
        <source>system</source>
        <translation>systemowy</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>Dodaj komputer</translation>
    </message>
    <message>
        <source>Paste…</source>
        <translation>Wklej…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>%1 %2 (to be fetched)</source>
        <translation>%1 %2 (do pobrania)</translation>
    </message>
    <message>
        <source>Copy the pip command</source>
        <translation>Kopiuj polecenie pip</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Skopiowano.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
    <message>
        <source>To try it, run this on the target: %1</source>
        <translation>Aby go wypróbować, uruchom na komputerze docelowym: %1</translation>
    </message>
    <message>
        <source>Build, verify and install, or resume a build. With --trial, stop after the trial compile.</source>
        <translation>Zbuduj, zweryfikuj i zainstaluj albo wznów budowanie. Z opcją --trial zatrzymaj po kompilacji próbnej.</translation>
    </message>
    <message>
        <source>Built and installed in %1, but not run on the hardware that it is for.</source>
        <translation>Zbudowano i zainstalowano w %1, ale nie uruchomiono na sprzęcie docelowym.</translation>
    </message>
    <message>
        <source>The trial compile has passed.</source>
        <translation>Kompilacja próbna się powiodła.</translation>
    </message>
    <message>
        <source>it is not text. A log may be plain, or packed as gzip, xz, bzip2, zstd or zip.</source>
        <translation>to nie jest tekst. Log może być zwykłym tekstem albo być spakowany jako gzip, xz, bzip2, zstd lub zip.</translation>
    </message>
    <message>
        <source>A mirror&apos;s address looks like https://mirror.example/files.</source>
        <translation>Adres serwera lustrzanego ma postać https://mirror.example/files.</translation>
    </message>
    <message>
        <source>Download dependencies</source>
        <translation>Pobranie zależności</translation>
    </message>
    <message>
        <source>Trial compile</source>
        <translation>Kompilacja próbna</translation>
    </message>
    <message>
        <source>The trial compile has passed, so it is safe to walk away.</source>
        <translation>Kompilacja próbna się powiodła, więc można odejść od komputera.</translation>
    </message>
    <message>
        <source>%1% done</source>
        <translation>Ukończono %1%</translation>
    </message>
    <message numerus="yes">
        <source>%1% done, about %n minute(s) left</source>
        <translation>
            <numerusform>Ukończono %1%, jeszcze około %n minuty</numerusform>
            <numerusform>Ukończono %1%, jeszcze około %n minut</numerusform>
            <numerusform>Ukończono %1%, jeszcze około %n minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1% done, about %n hour(s) left</source>
        <translation>
            <numerusform>Ukończono %1%, jeszcze około %n godziny</numerusform>
            <numerusform>Ukończono %1%, jeszcze około %n godzin</numerusform>
            <numerusform>Ukończono %1%, jeszcze około %n godzin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling should take %1 to %n minute(s) on this machine.</source>
        <translation>
            <numerusform>Kompilacja na tym komputerze powinna potrwać od %1 do %n minuty.</numerusform>
            <numerusform>Kompilacja na tym komputerze powinna potrwać od %1 do %n minut.</numerusform>
            <numerusform>Kompilacja na tym komputerze powinna potrwać od %1 do %n minut.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Compiling should take %1 to %n hour(s) on this machine.</source>
        <translation>
            <numerusform>Kompilacja na tym komputerze powinna potrwać od %1 do %n godziny.</numerusform>
            <numerusform>Kompilacja na tym komputerze powinna potrwać od %1 do %n godzin.</numerusform>
            <numerusform>Kompilacja na tym komputerze powinna potrwać od %1 do %n godzin.</numerusform>
        </translation>
    </message>
    <message>
        <source>This CPU cannot run it, so it was run only under emulation.</source>
        <translation>Ten procesor nie może go uruchomić, więc uruchomiono go tylko w emulatorze.</translation>
    </message>
    <message>
        <source>It was not run, since this CPU cannot. Its instructions and libraries were checked instead.</source>
        <translation>Nie uruchomiono go, bo ten procesor tego nie potrafi. Zamiast tego sprawdzono jego instrukcje i biblioteki.</translation>
    </message>
    <message>
        <source>%1 is one of a build&apos;s own files. Choose another file.</source>
        <translation>%1 jest jednym z plików budowania. Wybierz inny plik.</translation>
    </message>
    <message>
        <source>In %1, %2 is “%3”, which is not a whole number from 1 to %4.</source>
        <translation>W pliku %1 ustawienie %2 ma wartość „%3”, która nie jest liczbą całkowitą od 1 do %4.</translation>
    </message>
    <message>
        <source>The build in %1 uses %2.</source>
        <translation>Budowanie w %1 używa %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 i jeszcze %n</numerusform>
            <numerusform>%1 i jeszcze %n</numerusform>
            <numerusform>%1 i jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Source of %1</source>
        <translation>%1: źródła</translation>
    </message>
    <message>
        <source>A resumed build gets the source again, without any edits.</source>
        <translation>Wznowione budowanie pobierze źródła od nowa, bez żadnych zmian.</translation>
    </message>
    <message>
        <source>The source may hold edits of yours: there is no record to compare it with.</source>
        <translation>Źródła mogą zawierać Twoje zmiany: nie ma zapisu, z którym można je porównać.</translation>
    </message>
    <message>
        <source>Your edits to the source will be lost: %1.</source>
        <translation>Twoje zmiany w źródłach zostaną utracone: %1.</translation>
    </message>
    <message>
        <source>What was added or changed after the build will be lost: %1.</source>
        <translation>To, co dodano lub zmieniono po budowaniu, zostanie utracone: %1.</translation>
    </message>
    <message>
        <source>These files have changed since they were listed, so nothing was deleted.</source>
        <translation>Te pliki zmieniły się od wyświetlenia listy, więc niczego nie usunięto.</translation>
    </message>
    <message>
        <source>The target&apos;s libstdc++</source>
        <translation>Docelowa libstdc++</translation>
    </message>
    <message>
        <source>quantisation</source>
        <translation>kwantyzacja</translation>
    </message>
    <message>
        <source>reductions</source>
        <translation>redukcje</translation>
    </message>
    <message>
        <source>a convolution</source>
        <translation>splot</translation>
    </message>
    <message>
        <source>training steps</source>
        <translation>kroki uczenia</translation>
    </message>
    <message>
        <source>saving and loading</source>
        <translation>zapis i odczyt</translation>
    </message>
    <message>
        <source>On %1, these could not be tried: %2. They compile GPU code as they run, which needs CUDA&apos;s ptxas and libdevice.</source>
        <translation>Na %1 nie udało się sprawdzić: %2. Te obliczenia kompilują kod GPU podczas działania, co wymaga ptxas i libdevice z CUDA.</translation>
    </message>
    <message>
        <source>On %1, these agree with NumPy: %2.</source>
        <translation>Wyniki na %1 są zgodne z NumPy: %2.</translation>
    </message>
    <message>
        <source>On %1, these fail or disagree with NumPy: %2.</source>
        <translation>Na %1 kończą się błędem lub nie zgadzają się z NumPy: %2.</translation>
    </message>
    <message>
        <source>There is no file or folder “%1”.</source>
        <translation>Nie ma pliku ani folderu „%1”.</translation>
    </message>
    <message>
        <source>--clean is for the folder of an earlier build.</source>
        <translation>Opcja --clean dotyczy folderu wcześniejszego budowania.</translation>
    </message>
    <message>
        <source>Say where to save it, with -o.</source>
        <translation>Podaj miejsce zapisu opcją -o.</translation>
    </message>
    <message>
        <source>Built for: %1</source>
        <translation>Zbudowano dla: %1</translation>
    </message>
    <message>
        <source>To install and verify it on the machine that it is for, make a package: %1</source>
        <translation>Aby zainstalować i zweryfikować pakiet na komputerze docelowym, utwórz archiwum: %1</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Źródła</translation>
    </message>
    <message>
        <source>In the plan, see %1.</source>
        <translation>W planie zobacz %1.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>set %1 = %2</source>
        <translation>ustaw %1 = %2</translation>
    </message>
    <message>
        <source>remove %1</source>
        <translation>usuń %1</translation>
    </message>
    <message>
        <source>add %1 to build.flags</source>
        <translation>dodaj %1 do build.flags</translation>
    </message>
    <message>
        <source>In the build&apos;s plan.toml, %1; then resume the build.</source>
        <translation>W pliku plan.toml budowania %1, a potem wznów budowanie.</translation>
    </message>
    <message>
        <source>Press “%1” on the Result page.</source>
        <translation>Naciśnij „%1” na stronie Wynik.</translation>
    </message>
    <message>
        <source>If that does not help:</source>
        <translation>Jeśli to nie pomoże:</translation>
    </message>
    <message>
        <source>The error is in %1, which you have edited or patched.</source>
        <translation>Błąd jest w pliku %1, który zmienia twoja edycja lub łatka.</translation>
    </message>
    <message>
        <source>The code does not compile, most likely because of your change to %1.</source>
        <translation>Kod się nie kompiluje, najpewniej z powodu twojej zmiany w %1.</translation>
    </message>
    <message>
        <source>%1 for each TensorFlow release: %2.</source>
        <translation>%1 dla poszczególnych wydań TensorFlow: %2.</translation>
    </message>
    <message>
        <source>The newest GCC for each CUDA version: %1.</source>
        <translation>Najnowszy GCC dla poszczególnych wersji CUDA: %1.</translation>
    </message>
    <message>
        <source>The compute capabilities of each CUDA version: %1.</source>
        <translation>Compute capability poszczególnych wersji CUDA: %1.</translation>
    </message>
    <message>
        <source>TensorFlow %1 is known to build with %2.</source>
        <translation>Sprawdzone wersje dla TensorFlow %1: %2.</translation>
    </message>
    <message>
        <source>less than a minute</source>
        <translation>mniej niż minutę</translation>
    </message>
    <message numerus="yes">
        <source>about %n minute(s)</source>
        <translation>
            <numerusform>około %n minuty</numerusform>
            <numerusform>około %n minut</numerusform>
            <numerusform>około %n minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>about %n hour(s)</source>
        <translation>
            <numerusform>około %n godziny</numerusform>
            <numerusform>około %n godzin</numerusform>
            <numerusform>około %n godzin</numerusform>
        </translation>
    </message>
    <message>
        <source>Compiling this feature here takes %1.</source>
        <translation>Kompilacja tej funkcji zajmuje tu %1.</translation>
    </message>
    <message>
        <source>Its compile time has not been measured for this release.</source>
        <translation>Czasu kompilacji nie zmierzono dla tego wydania.</translation>
    </message>
    <message>
        <source>Here that saves %1.</source>
        <translation>Tutaj oszczędza to %1.</translation>
    </message>
    <message>
        <source>The time saved has not been measured for this release.</source>
        <translation>Oszczędności czasu nie zmierzono dla tego wydania.</translation>
    </message>
    <message>
        <source>Your flags: %1</source>
        <translation>Twoje flagi: %1</translation>
    </message>
    <message>
        <source>This computer (%1)</source>
        <translation>Ten komputer (%1)</translation>
    </message>
    <message>
        <source>Another machine (%1)</source>
        <translation>Inny komputer (%1)</translation>
    </message>
    <message>
        <source>Bazel&apos;s own Clang</source>
        <translation>własny Clang Bazela</translation>
    </message>
    <message>
        <source>in a container</source>
        <translation>w kontenerze</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1, źródła: %2</translation>
    </message>
    <message>
        <source>Only what the folder of archives lacks</source>
        <translation>Tylko to, czego brak w folderze archiwów</translation>
    </message>
    <message>
        <source>At least %1 the first time</source>
        <translation>Za pierwszym razem co najmniej %1</translation>
    </message>
    <message>
        <source>At least %1 the first time, plus %2</source>
        <translation>Za pierwszym razem co najmniej %1, a do tego %2</translation>
    </message>
    <message>
        <source>Less than %1 (%2 free)</source>
        <translation>Mniej niż %1 (wolne: %2)</translation>
    </message>
    <message>
        <source>About %1 (%2 free)</source>
        <translation>Około %1 (wolne: %2)</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Pakiet</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Nieużywane</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Narzędzia</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>To download</source>
        <translation>Do pobrania</translation>
    </message>
    <message>
        <source>Not certain</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>No release meets these conditions.</source>
        <translation>Żadne wydanie nie spełnia tych warunków.</translation>
    </message>
    <message>
        <source>It is the newest, but none can be built here yet. The Review page says what to fix.</source>
        <translation>Jest najnowsze, ale żadnego nie da się tu jeszcze zbudować. Strona Przegląd podaje, co poprawić.</translation>
    </message>
    <message>
        <source>It is the newest release that can be built here and can use the GPU.</source>
        <translation>To najnowsze wydanie, które da się tu zbudować i które może używać GPU.</translation>
    </message>
    <message>
        <source>It is the newest release for Python %1 that can be built here and can use the GPU.</source>
        <translation>To najnowsze wydanie dla Pythona %1, które da się tu zbudować i które może używać GPU.</translation>
    </message>
    <message>
        <source>It is the newest release that can be built here.</source>
        <translation>To najnowsze wydanie, które da się tu zbudować.</translation>
    </message>
    <message>
        <source>It is the newest release for Python %1 that can be built here.</source>
        <translation>To najnowsze wydanie dla Pythona %1, które da się tu zbudować.</translation>
    </message>
    <message>
        <source>not for this release</source>
        <translation>nie do tego wydania</translation>
    </message>
    <message>
        <source>lacks headers or venv</source>
        <translation>brak nagłówków lub venv</translation>
    </message>
    <message>
        <source>The target has this version, and this computer does not.</source>
        <translation>Komputer docelowy ma tę wersję, a ten jej nie ma.</translation>
    </message>
    <message>
        <source>The compiler is fetched, and cannot read the headers of the system&apos;s Python.</source>
        <translation>Kompilator jest pobierany i nie odczyta nagłówków systemowego Pythona.</translation>
    </message>
    <message>
        <source>%1 is missing, or has changed since it was verified. Build again to restore it.</source>
        <translation>Pliku %1 nie ma lub zmienił się po weryfikacji. Zbuduj ponownie, aby go odtworzyć.</translation>
    </message>
    <message>
        <source>As a manylinux wheel it would need glibc %1, and the target has %2. Use the wheel as it is.</source>
        <translation>Jako pakiet manylinux wymagałby glibc %1, a komputer docelowy ma %2. Użyj pakietu bez zmian.</translation>
    </message>
    <message>
        <source>The build&apos;s work files have been deleted, so a new wheel cannot be verified. Build again first.</source>
        <translation>Pliki robocze budowania usunięto, więc nie można zweryfikować nowego pakietu. Najpierw zbuduj ponownie.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Verified again, and saved as %1.</source>
        <translation>Zweryfikowano ponownie i zapisano jako %1.</translation>
    </message>
    <message>
        <source>Saved as %1 (%2). Copy it to the other machine, and run this there:</source>
        <translation>Zapisano jako %1 (%2). Skopiuj plik na drugi komputer i uruchom tam:</translation>
    </message>
    <message>
        <source>These are not the versions that the wheel was verified with here, since the target needs others: %1.</source>
        <translation>To nie są wersje, z którymi pakiet tu zweryfikowano, bo komputer docelowy wymaga innych: %1.</translation>
    </message>
    <message>
        <source>%1 is one of the build&apos;s own folders. Choose another folder.</source>
        <translation>%1 to jeden z folderów samego budowania. Wybierz inny folder.</translation>
    </message>
    <message>
        <source>It did not answer in time.</source>
        <translation>Brak odpowiedzi w wyznaczonym czasie.</translation>
    </message>
    <message>
        <source>The audit found something that may not work on the machine that it is for.</source>
        <translation>Audyt znalazł coś, co może nie działać na komputerze docelowym.</translation>
    </message>
    <message>
        <source>It gave the right answers on the CPU, but this computer has no GPU that it is for.</source>
        <translation>Pakiet dał poprawne wyniki na procesorze, ale ten komputer nie ma GPU, dla którego go zbudowano.</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer&apos;s CPU and GPU.</source>
        <translation>Pakiet dał poprawne wyniki na procesorze i GPU tego komputera.</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer, and ran with only the target&apos;s instructions.</source>
        <translation>Pakiet dał poprawne wyniki na tym komputerze i działał z samymi instrukcjami procesora docelowego.</translation>
    </message>
    <message>
        <source>It gave the right answers on this computer&apos;s CPU.</source>
        <translation>Pakiet dał poprawne wyniki na procesorze tego komputera.</translation>
    </message>
    <message>
        <source>Another machine</source>
        <translation>Inny komputer</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Ten komputer</translation>
    </message>
    <message>
        <source>compute capability %1</source>
        <translation>compute capability %1</translation>
    </message>
    <message>
        <source>Bazel command</source>
        <translation>Polecenie Bazela</translation>
    </message>
    <message>
        <source>target&apos;s GPU</source>
        <translation>GPU komputera docelowego</translation>
    </message>
    <message>
        <source>Leave out what most people never use</source>
        <translation>Pomiń to, czego większość nie używa</translation>
    </message>
    <message>
        <source>Turn off %1</source>
        <translation>Wyłącz: %1</translation>
    </message>
    <message>
        <source>Smaller and quicker</source>
        <translation>Mniej i szybciej</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Add a patch file…</source>
        <translation>Dodaj plik łatki…</translation>
    </message>
    <message>
        <source>Patches (*.patch *.diff);;All files (*)</source>
        <translation>Łatki (*.patch *.diff);;Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Your own patches</source>
        <translation>Własne łatki</translation>
    </message>
    <message>
        <source>The machine that you described</source>
        <translation>Opisany komputer</translation>
    </message>
    <message>
        <source>The target&apos;s GPUs</source>
        <translation>GPU komputera docelowego</translation>
    </message>
    <message>
        <source>Give the name or the compute capability of each card in the other machine, with commas between them.</source>
        <translation>Podaj po przecinku nazwę lub compute capability każdej karty w innym komputerze.</translation>
    </message>
    <message>
        <source>The target&apos;s NVIDIA driver</source>
        <translation>Sterownik NVIDIA komputera docelowego</translation>
    </message>
    <message>
        <source>Python %1 (installed)</source>
        <translation>Python %1 (zainstalowany)</translation>
    </message>
    <message>
        <source>For this release, Bazel downloads a Clang of its own to compile TensorFlow.</source>
        <translation>W tym wydaniu Bazel pobiera własnego Clanga i nim kompiluje TensorFlow.</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>Zbudowano dla</translation>
    </message>
    <message>
        <source>Paste what this command prints on the other machine:</source>
        <translation>Uruchom to polecenie na tamtym komputerze i wklej to, co wypisze:</translation>
    </message>
    <message>
        <source>To build and run the example program with pkg-config:</source>
        <translation>Aby zbudować i uruchomić przykładowy program z pkg-config:</translation>
    </message>
    <message>
        <source>Or with CMake:</source>
        <translation>Albo z CMake:</translation>
    </message>
    <message>
        <source>The check stopped early: %1</source>
        <translation>Kontrola skończyła się przedwcześnie: %1</translation>
    </message>
    <message>
        <source>An example program compiles and links against the archive alone, with %1.</source>
        <translation>Przykładowy program kompiluje się i linkuje z samym archiwum przy użyciu %1.</translation>
    </message>
    <message>
        <source>The example program cannot be built against the archive: %1</source>
        <translation>Nie da się zbudować przykładowego programu z tym archiwum: %1</translation>
    </message>
    <message>
        <source>The library loads, as version %1.</source>
        <translation>Biblioteka wczytuje się w wersji %1.</translation>
    </message>
    <message>
        <source>The library loads, but as another version: %1.</source>
        <translation>Biblioteka wczytuje się, ale w innej wersji: %1.</translation>
    </message>
    <message>
        <source>The program gives the right answer: %1.</source>
        <translation>Program daje poprawny wynik: %1.</translation>
    </message>
    <message>
        <source>The program does not give the right answer: %1</source>
        <translation>Program nie daje poprawnego wyniku: %1</translation>
    </message>
    <message>
        <source>The package crashes on the target.</source>
        <translation>Pakiet ulega awarii na komputerze docelowym.</translation>
    </message>
    <message>
        <source>The package is suspect: it may not run on the target.</source>
        <translation>Pakiet budzi wątpliwości: może nie działać na komputerze docelowym.</translation>
    </message>
    <message>
        <source>The package is suspect, and no test run has shown that it works.</source>
        <translation>Pakiet budzi wątpliwości, a żadne próbne uruchomienie nie wykazało, że działa.</translation>
    </message>
    <message>
        <source>The package fits the target.</source>
        <translation>Pakiet pasuje do komputera docelowego.</translation>
    </message>
    <message>
        <source>The package was not run. A scan of its files found no problem.</source>
        <translation>Pakietu nie uruchomiono. Skanowanie jego plików nie wykazało problemów.</translation>
    </message>
    <message numerus="yes">
        <source>No known CPU check: %n function(s)</source>
        <translation>
            <numerusform>Bez znanej kontroli procesora: %n funkcja</numerusform>
            <numerusform>Bez znanej kontroli procesora: %n funkcje</numerusform>
            <numerusform>Bez znanej kontroli procesora: %n funkcji</numerusform>
        </translation>
    </message>
    <message>
        <source>Reading the package…</source>
        <translation>Odczytywanie pakietu…</translation>
    </message>
    <message>
        <source>Running the package…</source>
        <translation>Uruchamianie pakietu…</translation>
    </message>
    <message>
        <source>Gather all that the plan downloads, so that FOLDER/plan.toml builds with no network.</source>
        <translation>Zbiera wszystko, co pobiera plan, aby FOLDER/plan.toml dało się zbudować bez sieci.</translation>
    </message>
    <message>
        <source>Copy a build&apos;s result and its report. With --manylinux, make a manylinux wheel of it.</source>
        <translation>Kopiuje wynik budowania i jego raport. Z --manylinux tworzy z niego pakiet manylinux.</translation>
    </message>
    <message>
        <source>Write one archive that installs and verifies the result on another machine, with no network.</source>
        <translation>Zapisuje jedno archiwum, które bez sieci instaluje i weryfikuje wynik na innym komputerze.</translation>
    </message>
    <message>
        <source>Say whether a wheel or a library runs on a CPU: this one, or those described.</source>
        <translation>Podaje, czy pakiet wheel lub biblioteka działa na procesorze: tym albo opisanych.</translation>
    </message>
    <message>
        <source>Open a plan, a log, a bundle, a wheel, a library or a build folder in the window.</source>
        <translation>Otwiera w oknie plan, log, paczkę, pakiet wheel, bibliotekę lub folder budowania.</translation>
    </message>
    <message>
        <source>The kit is complete, and takes %1. To build from it: %2</source>
        <translation>Zestaw offline jest kompletny i zajmuje %1. Aby z niego budować: %2</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>Zatrzymano.</translation>
    </message>
    <message>
        <source>The kit is not complete. What was downloaded is kept, so making it again in the same folder goes on from here.</source>
        <translation>Zestaw offline nie jest kompletny. Pobrane pliki zachowano, więc ponowne tworzenie go w tym samym folderze ruszy od tego miejsca.</translation>
    </message>
    <message>
        <source>Built and verified in %1.</source>
        <translation>Zbudowano i zweryfikowano w %1.</translation>
    </message>
    <message>
        <source>Built in %1, but not run on the hardware that it is for.</source>
        <translation>Zbudowano w %1, ale nie uruchomiono na docelowym sprzęcie.</translation>
    </message>
    <message>
        <source>Archive: %1</source>
        <translation>Archiwum: %1</translation>
    </message>
    <message>
        <source>The build was interrupted. Run it again to continue.</source>
        <translation>Budowanie zostało przerwane. Uruchom je ponownie, aby kontynuować.</translation>
    </message>
    <message>
        <source>Other possible causes (“diagnose --json” shows their remedies):</source>
        <translation>Inne możliwe przyczyny (rozwiązania podaje „diagnose --json”):</translation>
    </message>
    <message>
        <source>Nothing: the kit has everything</source>
        <translation>Nic: zestaw offline ma wszystko</translation>
    </message>
    <message>
        <source>No installed version suits this release.</source>
        <translation>Żadna zainstalowana wersja nie pasuje do tego wydania.</translation>
    </message>
    <message>
        <source>The installed compiler&apos;s output would not load on the target&apos;s older system.</source>
        <translation>Kod z zainstalowanego kompilatora nie wczytałby się w starszym systemie docelowym.</translation>
    </message>
    <message>
        <source>No installed compiler suits this CUDA version.</source>
        <translation>Żaden zainstalowany kompilator nie pasuje do tej wersji CUDA.</translation>
    </message>
    <message>
        <source>No installed compiler suits your answers.</source>
        <translation>Żaden zainstalowany kompilator nie pasuje do Twoich odpowiedzi.</translation>
    </message>
    <message>
        <source>The build in %1 has no result that has passed its checks.</source>
        <translation>Budowanie w %1 nie ma wyniku, który przeszedł kontrole.</translation>
    </message>
    <message>
        <source>This build has made a library, and only a wheel can be a manylinux wheel.</source>
        <translation>To budowanie utworzyło bibliotekę, a format manylinux dotyczy tylko pakietów wheel.</translation>
    </message>
    <message>
        <source>micromamba cannot install these packages: %1</source>
        <translation>micromamba nie może zainstalować tych pakietów: %1</translation>
    </message>
    <message>
        <source>pip cannot install %1.</source>
        <translation>pip nie może zainstalować %1.</translation>
    </message>
    <message>
        <source>The remaining downloads can only be listed once these problems are solved.</source>
        <translation>Pozostałe pliki do pobrania można ustalić dopiero po rozwiązaniu tych problemów.</translation>
    </message>
    <message>
        <source>Test the kit with no network</source>
        <translation>Test zestawu bez sieci</translation>
    </message>
    <message>
        <source>Copy the kit to its folder</source>
        <translation>Kopiowanie zestawu do folderu</translation>
    </message>
    <message>
        <source>Pack the downloads</source>
        <translation>Pakowanie pobranych plików</translation>
    </message>
    <message>
        <source>The regular expression is not valid: %1</source>
        <translation>Błędne wyrażenie regularne: %1</translation>
    </message>
    <message>
        <source>“commit” must be a whole commit id of 40 hexadecimal digits.</source>
        <translation>„commit” musi być pełnym identyfikatorem commita z 40 cyfr szesnastkowych.</translation>
    </message>
    <message>
        <source>Make the package</source>
        <translation>Utworzenie pakietu</translation>
    </message>
    <message>
        <source>Audit the package</source>
        <translation>Audyt pakietu</translation>
    </message>
    <message>
        <source>Bazel has been idle for %1. It is probably waiting for a download.</source>
        <translation>Bazel jest bezczynny od %1. Prawdopodobnie czeka, aż coś się pobierze.</translation>
    </message>
    <message>
        <source>The build has been idle for %1, so it may be stuck. If you stop and resume it, the finished files are kept.</source>
        <translation>Budowanie jest bezczynne od %1, więc mogło utknąć. Jeśli je zatrzymasz i wznowisz, gotowe pliki zostaną zachowane.</translation>
    </message>
    <message>
        <source>%1 is taking a long time, but the build is still working on it.</source>
        <translation>%1 zajmuje dużo czasu, ale budowanie wciąż nad tym pracuje.</translation>
    </message>
    <message numerus="yes">
        <source>The files that need the most memory are done, so the build goes on with %n job(s).</source>
        <translation>
            <numerusform>Pliki wymagające najwięcej pamięci są gotowe, więc budowanie trwa dalej z %n zadaniem.</numerusform>
            <numerusform>Pliki wymagające najwięcej pamięci są gotowe, więc budowanie trwa dalej z %n zadaniami.</numerusform>
            <numerusform>Pliki wymagające najwięcej pamięci są gotowe, więc budowanie trwa dalej z %n zadaniami.</numerusform>
        </translation>
    </message>
    <message>
        <source>The build is paused. The compilers still take up memory.</source>
        <translation>Budowanie jest wstrzymane. Kompilatory nadal zajmują pamięć.</translation>
    </message>
    <message>
        <source>%1 is being exported and cannot be overwritten. Choose another file.</source>
        <translation>Plik %1 jest właśnie eksportowany i nie można go nadpisać. Wybierz inny.</translation>
    </message>
    <message>
        <source>Archive</source>
        <translation>Archiwum</translation>
    </message>
    <message>
        <source>This plan already builds from a kit. Copy that kit, or start from the plan that it was made from.</source>
        <translation>Ten plan już buduje z zestawu offline. Skopiuj ten zestaw albo zacznij od planu, z którego powstał.</translation>
    </message>
    <message>
        <source>A kit cannot carry a container image. Make the kit for a build with no container.</source>
        <translation>Zestaw offline nie może zawierać obrazu kontenera. Utwórz go dla budowania bez kontenera.</translation>
    </message>
    <message>
        <source>A kit cannot carry a source folder. Pack the folder as an archive, and choose that archive as the source.</source>
        <translation>Zestaw offline nie może zawierać folderu źródeł. Spakuj folder do archiwum i wybierz je jako źródła.</translation>
    </message>
    <message>
        <source>Bazelisk downloads Bazel when it runs. Let the wizard fetch Bazel instead.</source>
        <translation>Bazelisk pobiera Bazela przy uruchomieniu. Pozwól, by Bazela pobrał kreator.</translation>
    </message>
    <message>
        <source>Builds TensorFlow from source when no official wheel suits your machine.</source>
        <translation>Buduje TensorFlow ze źródeł, gdy żaden oficjalny pakiet wheel nie pasuje do Twojego komputera.</translation>
    </message>
    <message>
        <source>Leave empty to find a Python that suits the wheel</source>
        <translation>Puste pole: Python dobrany do pakietu</translation>
    </message>
    <message>
        <source>This runs the package&apos;s code on this machine, with your rights. Run only a package that you trust.</source>
        <translation>Kod pakietu zostanie uruchomiony na tym komputerze z Twoimi uprawnieniami. Uruchamiaj tylko zaufane pakiety.</translation>
    </message>
    <message>
        <source>These flags are added after the wizard&apos;s own. Put double quotes around a flag that contains a space.</source>
        <translation>Te flagi są dodawane po flagach kreatora. Flagę ze spacją ujmij w podwójny cudzysłów.</translation>
    </message>
    <message>
        <source>Choose an existing venv or conda environment, or a folder in which to create one.</source>
        <translation>Wybierz istniejące środowisko venv lub conda albo folder, w którym ma powstać nowe.</translation>
    </message>
    <message>
        <source>The number of files that are compiled at the same time.</source>
        <translation>Liczba plików kompilowanych jednocześnie.</translation>
    </message>
    <message>
        <source>The preset is based on this machine&apos;s cores and free memory.</source>
        <translation>Propozycja wynika z liczby rdzeni i wolnej pamięci tego komputera.</translation>
    </message>
    <message>
        <source>Fewer files are compiled at a time if the build would otherwise use more memory than this.</source>
        <translation>Jeśli budowanie miałoby zająć więcej pamięci, naraz kompiluje się mniej plików.</translation>
    </message>
    <message>
        <source>The preset is the free memory minus what Bazel itself needs.</source>
        <translation>Propozycja to wolna pamięć pomniejszona o potrzeby samego Bazela.</translation>
    </message>
    <message>
        <source>Bazel, pip and the wizard look for files here before downloading them. Use it on a machine with no internet access.</source>
        <translation>Bazel, pip i kreator szukają tu plików, zanim je pobiorą. Przydaje się na komputerze bez internetu.</translation>
    </message>
    <message>
        <source>In a generated image with tools that suit the release</source>
        <translation>W wygenerowanym obrazie z narzędziami dobranymi do wydania</translation>
    </message>
    <message>
        <source>A Podman or Docker container provides the older system that an old release needs.</source>
        <translation>Kontener Podmana lub Dockera zapewnia starszy system, którego wymaga stare wydanie.</translation>
    </message>
    <message>
        <source>If both are installed, Podman is used.</source>
        <translation>Jeśli zainstalowano oba, używany jest Podman.</translation>
    </message>
    <message>
        <source>The image must include Bash. The wizard detects the compilers and other tools in it.</source>
        <translation>Obraz musi zawierać Basha. Kreator wykryje w nim kompilatory i inne narzędzia.</translation>
    </message>
    <message>
        <source>These patches are applied to the source in this order before the build. Create them with git diff.</source>
        <translation>Te łatki są nakładane na źródła przed budowaniem, w podanej kolejności. Utwórz je przez git diff.</translation>
    </message>
    <message>
        <source>The number of files that the executor compiles at the same time.</source>
        <translation>Liczba plików kompilowanych jednocześnie przez serwer wykonawczy.</translation>
    </message>
    <message>
        <source>It is sent only to the addresses above. Leave it empty to use the saved one.</source>
        <translation>Trafia tylko pod powyższe adresy. Zostaw puste pole, aby użyć zapisanej wartości.</translation>
    </message>
    <message>
        <source>Machines with the same tools share compiled files through this server.</source>
        <translation>Przez ten serwer komputery z takimi samymi narzędziami współdzielą skompilowane pliki.</translation>
    </message>
    <message>
        <source>Needed only if the server hosts several instances.</source>
        <translation>Potrzebna tylko wtedy, gdy serwer ma kilka instancji.</translation>
    </message>
    <message>
        <source>A PEM file, for a server that requires mutual TLS.</source>
        <translation>Plik PEM dla serwera, który wymaga wzajemnego TLS.</translation>
    </message>
    <message>
        <source>The processor that the package must run on. A virtual machine often lacks some instruction sets of its CPU model.</source>
        <translation>Procesor, na którym pakiet ma działać. Maszynie wirtualnej często brakuje części zestawów instrukcji jej modelu procesora.</translation>
    </message>
    <message>
        <source>Add the /proc/cpuinfo or lscpu output of each machine. The package uses only the instruction sets that they all have.</source>
        <translation>Dodaj /proc/cpuinfo lub wynik lscpu z każdego komputera. Pakiet użyje tylko zestawów instrukcji wspólnych dla wszystkich.</translation>
    </message>
    <message>
        <source>Switching off an instruction set also switches off those that depend on it.</source>
        <translation>Wyłączenie zestawu instrukcji wyłącza też zestawy od niego zależne.</translation>
    </message>
    <message>
        <source>Run “nvidia-smi” on the target to see the driver&apos;s version. It limits which CUDA versions can be used.</source>
        <translation>Wersję sterownika pokaże „nvidia-smi” na komputerze docelowym. Ogranicza ona wybór wersji CUDA.</translation>
    </message>
    <message>
        <source>Run “ldd --version” on the target to see its glibc version. The wizard recommends a compiler that suits it.</source>
        <translation>Wersję glibc pokaże „ldd --version” na komputerze docelowym. Kreator zaleci pasujący do niej kompilator.</translation>
    </message>
    <message>
        <source>The newest GLIBCXX version on the target, such as 3.4.19. If you leave it empty, it is estimated from the glibc version.</source>
        <translation>Najnowsza wersja GLIBCXX na komputerze docelowym, np. 3.4.19. Jeśli jej nie podasz, zostanie oszacowana z wersji glibc.</translation>
    </message>
    <message>
        <source>Enter the target&apos;s Python version to be warned if the wheel cannot be installed there.</source>
        <translation>Podaj wersję Pythona na komputerze docelowym, aby dostać ostrzeżenie, gdy pakietu nie da się tam zainstalować.</translation>
    </message>
    <message>
        <source>This program does not run, or is not the tool that this field asks for.</source>
        <translation>Ten program nie działa albo nie jest narzędziem, którego dotyczy to pole.</translation>
    </message>
    <message>
        <source>A new environment</source>
        <translation>Nowe środowisko</translation>
    </message>
    <message>
        <source>A new environment that can also use this Python&apos;s packages</source>
        <translation>Nowe, z dostępem do pakietów tego Pythona</translation>
    </message>
    <message>
        <source>This Python&apos;s existing environment</source>
        <translation>Istniejące środowisko tego Pythona</translation>
    </message>
    <message>
        <source>This Python lacks some prerequisites, or already has TensorFlow installed.</source>
        <translation>Ten Python nie ma części wymaganych pakietów albo ma już zainstalowany TensorFlow.</translation>
    </message>
    <message>
        <source>This Python already has all the prerequisites.</source>
        <translation>Ten Python ma już wszystkie wymagane pakiety.</translation>
    </message>
    <message>
        <source>The wheel can be installed only with this version of Python.</source>
        <translation>Pakiet da się zainstalować tylko w tej wersji Pythona.</translation>
    </message>
    <message>
        <source>Python for Bazel</source>
        <translation>Python dla Bazela</translation>
    </message>
    <message>
        <source>Bazel runs TensorFlow&apos;s build scripts with it. The library does not need Python.</source>
        <translation>Bazel uruchamia nim skrypty budowania TensorFlow. Sama biblioteka nie wymaga Pythona.</translation>
    </message>
    <message>
        <source>Both are being timed in turn…</source>
        <translation>Trwa pomiar czasu obu po kolei…</translation>
    </message>
    <message>
        <source>To verify it on the machine that it is for, make a package and install that there.</source>
        <translation>Aby zweryfikować wynik na komputerze docelowym, spakuj go i tam zainstaluj.</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>Kopiuj polecenia</translation>
    </message>
    <message>
        <source>Work files of unfinished kits</source>
        <translation>Pliki robocze nieukończonych zestawów offline</translation>
    </message>
    <message>
        <source>Such a kit starts its downloads again.</source>
        <translation>Taki zestaw pobierze wszystko od nowa.</translation>
    </message>
    <message>
        <source>A kit is being made, and needs these files.</source>
        <translation>Trwa tworzenie zestawu, który potrzebuje tych plików.</translation>
    </message>
    <message>
        <source>A matrix product gives the right answer (%1).</source>
        <translation>Mnożenie macierzy daje poprawny wynik (%1).</translation>
    </message>
    <message>
        <source>Press “Change the plan” on the Result page, and see %1.</source>
        <translation>Na stronie Wynik naciśnij „Zmień plan” i sprawdź ustawienia: %1.</translation>
    </message>
    <message>
        <source>Would work</source>
        <translation>Wystarczy</translation>
    </message>
    <message>
        <source>Same as Jobs</source>
        <translation>Jak w polu Zadania</translation>
    </message>
</context>
<context>
    <name>wheelwright::BuildPage</name>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>The build goes on if you close this window.</source>
        <translation>Po zamknięciu tego okna budowanie trwa dalej.</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>&amp;Zatrzymaj</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Postęp</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Kroki</translation>
    </message>
    <message>
        <source>Review the &amp;log</source>
        <translation>Przejrzyj &amp;log</translation>
    </message>
    <message>
        <source>Leave empty for the default</source>
        <translation>Puste pole to odpowiedź domyślna</translation>
    </message>
    <message>
        <source>&amp;Answer</source>
        <translation>&amp;Odpowiedz</translation>
    </message>
    <message>
        <source>Build %1 %2</source>
        <translation>Budowanie %1 %2</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Budowanie</translation>
    </message>
    <message>
        <source>Longest running: %1</source>
        <translation>Najdłużej trwa: %1</translation>
    </message>
    <message>
        <source>&amp;Continue</source>
        <translation>Ko&amp;ntynuuj</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>W&amp;strzymaj</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 z %2</translation>
    </message>
    <message>
        <source>Downloading %1 (%2 so far)</source>
        <translation>Pobieranie %1 (dotąd %2)</translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln action(s)</source>
        <translation>
            <numerusform>%L1 z %Ln akcji</numerusform>
            <numerusform>%L1 z %Ln akcji</numerusform>
            <numerusform>%L1 z %Ln akcji</numerusform>
        </translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Zatrzymywanie…</translation>
    </message>
    <message>
        <source>configure asks a question that the wizard does not know</source>
        <translation>Skrypt configure zadaje pytanie, którego kreator nie zna</translation>
    </message>
    <message>
        <source>Waiting for your answer</source>
        <translation>Oczekiwanie na odpowiedź</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>The build waits until you answer.</source>
        <translation>Budowanie czeka na Twoją odpowiedź.</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Oczekuje</translation>
    </message>
</context>
<context>
    <name>wheelwright::BuildsView</name>
    <message>
        <source>Build</source>
        <translation>Budowanie</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Rozpoczęto</translation>
    </message>
    <message>
        <source>&amp;Open the build</source>
        <translation>O&amp;twórz budowanie</translation>
    </message>
    <message>
        <source>Re&amp;view the log</source>
        <translation>P&amp;rzejrzyj log</translation>
    </message>
    <message>
        <source>No builds yet. Running and finished ones will be listed here.</source>
        <translation>Jeszcze nic nie budowano. Tu pojawią się trwające i zakończone budowania.</translation>
    </message>
    <message>
        <source>Built for</source>
        <translation>Zbudowano dla</translation>
    </message>
    <message>
        <source>&amp;Storage…</source>
        <translation>&amp;Miejsce na dysku…</translation>
    </message>
    <message>
        <source>You can drop a plan, a wheel, a log or a build folder on this window.</source>
        <translation>Na to okno można upuścić plan, pakiet wheel, log lub folder budowania.</translation>
    </message>
</context>
<context>
    <name>wheelwright::ConfigurePage</name>
    <message>
        <source>Compiler and processor</source>
        <translation>Kompilator i procesor</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Funkcje</translation>
    </message>
    <message>
        <source>File systems and data sources</source>
        <translation>Systemy plików i źródła danych</translation>
    </message>
    <message>
        <source>Distributed training</source>
        <translation>Trenowanie rozproszone</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Kontener</translation>
    </message>
    <message>
        <source>Remote cache and execution</source>
        <translation>Zdalna pamięć podręczna i zdalne wykonywanie</translation>
    </message>
    <message>
        <source>&amp;Reset all</source>
        <translation>&amp;Przywróć wszystko</translation>
    </message>
    <message>
        <source>Configure TensorFlow %1</source>
        <translation>Konfiguracja TensorFlow %1</translation>
    </message>
    <message>
        <source>Return every setting on this page to its preset?</source>
        <translation>Przywrócić proponowane wartości wszystkich ustawień na tej stronie?</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>Przywróć wszystko</translation>
    </message>
    <message>
        <source>Show &amp;advanced</source>
        <translation>Pokaż &amp;zaawansowane</translation>
    </message>
    <message>
        <source>Show &amp;my changes</source>
        <translation>Pokaż &amp;moje zmiany</translation>
    </message>
    <message>
        <source>Main choices</source>
        <translation>Najważniejsze ustawienia</translation>
    </message>
    <message>
        <source>Search, for example “AVX” or “offline”</source>
        <translation>Szukaj, np. „AVX” lub „offline”</translation>
    </message>
    <message>
        <source>Correct “%1” to continue.</source>
        <translation>Popraw pole „%1”, aby przejść dalej.</translation>
    </message>
    <message>
        <source>You have not changed any settings.</source>
        <translation>Nie zmieniono żadnych ustawień.</translation>
    </message>
    <message>
        <source>No settings of this release match your search.</source>
        <translation>Żadne ustawienie tego wydania nie pasuje do wyszukiwania.</translation>
    </message>
</context>
<context>
    <name>wheelwright::DiagnosisBanner</name>
    <message>
        <source>Reading the log…</source>
        <translation>Odczytywanie logu…</translation>
    </message>
    <message>
        <source>&amp;Show the line</source>
        <translation>Pok&amp;aż wiersz</translation>
    </message>
    <message>
        <source>The build is running.</source>
        <translation>Budowanie trwa.</translation>
    </message>
    <message>
        <source>The build succeeded.</source>
        <translation>Budowanie się powiodło.</translation>
    </message>
    <message>
        <source>The build failed.</source>
        <translation>Budowanie się nie powiodło.</translation>
    </message>
    <message>
        <source>The build was interrupted.</source>
        <translation>Budowanie zostało przerwane.</translation>
    </message>
    <message>
        <source>The log does not say how the build ended.</source>
        <translation>Z logu nie wynika, jak zakończyło się budowanie.</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Przyczyna: %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Rozwiązanie: %1</translation>
    </message>
    <message>
        <source>First error: %1</source>
        <translation>Pierwszy błąd: %1</translation>
    </message>
</context>
<context>
    <name>wheelwright::ErrorDialog</name>
    <message>
        <source>Re&amp;view the log</source>
        <translation>P&amp;rzejrzyj log</translation>
    </message>
    <message>
        <source>Explain an error</source>
        <translation>Wyjaśnienie błędu</translation>
    </message>
    <message>
        <source>Paste the error of a build, or of TensorFlow itself, with the lines around it.</source>
        <translation>Wklej błąd budowania lub samego TensorFlow razem z sąsiednimi wierszami.</translation>
    </message>
    <message>
        <source>Open a &amp;log…</source>
        <translation>Otwórz &amp;log…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Open a log</source>
        <translation>Otwórz log</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Odczytywanie logu…</translation>
    </message>
    <message>
        <source>This build succeeded.</source>
        <translation>To budowanie się powiodło.</translation>
    </message>
    <message>
        <source>The cause is not recognised.</source>
        <translation>Nie rozpoznano przyczyny.</translation>
    </message>
    <message>
        <source>The whole log may tell more. A build made with the wizard gets tools that suit its release, which avoids the most common failures.</source>
        <translation>Cały log może powiedzieć więcej. Kreator dobiera narzędzia do wydania, co zapobiega najczęstszym błędom.</translation>
    </message>
    <message>
        <source>Build for that machine</source>
        <translation>Zbuduj dla tamtego komputera</translation>
    </message>
    <message>
        <source>Build for my GPU</source>
        <translation>Zbuduj dla mojego GPU</translation>
    </message>
    <message>
        <source>Build with the wizard</source>
        <translation>Zbuduj w kreatorze</translation>
    </message>
</context>
<context>
    <name>wheelwright::ExportDialog</name>
    <message>
        <source>Export the log</source>
        <translation>Eksport logu</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Anulowano.</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Tekst</translation>
    </message>
    <message>
        <source>One highlighted page, with the summary and the diagnosis.</source>
        <translation>Jedna strona z podświetleniem, podsumowaniem i diagnozą.</translation>
    </message>
    <message>
        <source>Fits a GitHub issue: machine, plan, cause and the lines that matter.</source>
        <translation>Do zgłoszenia na GitHubie: komputer, plan, przyczyna i istotne wiersze.</translation>
    </message>
    <message>
        <source>&amp;Bundle</source>
        <translation>&amp;Paczka</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Wiersze</translation>
    </message>
    <message>
        <source>&amp;All</source>
        <translation>&amp;Wszystkie</translation>
    </message>
    <message>
        <source>S&amp;election</source>
        <translation>Zaz&amp;naczone</translation>
    </message>
    <message>
        <source>&amp;Filtered view</source>
        <translation>Po &amp;filtrowaniu</translation>
    </message>
    <message>
        <source>Privacy</source>
        <translation>Prywatność</translation>
    </message>
    <message>
        <source>Passwords, tokens and keys are always removed.</source>
        <translation>Hasła, tokeny i klucze są zawsze usuwane.</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>Skopiowano.</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Zapisano jako %1.</translation>
    </message>
    <message>
        <source>Lines in which something is hidden</source>
        <translation>Wiersze, w których coś ukryto</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Odczytywanie logu…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Lines in which something is hidden, from the first part of the log</source>
        <translation>Wiersze, w których coś ukryto (z początkowej części logu)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>&amp;Anuluj</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Hide the &amp;user name, the host and the home folder</source>
        <translation>&amp;Ukryj nazwy użytkownika i hosta oraz folder domowy</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>Zapi&amp;sz…</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Write it in E&amp;nglish</source>
        <translation>Zapisz po an&amp;gielsku</translation>
    </message>
    <message>
        <source>Plain text without colour codes.</source>
        <translation>Zwykły tekst bez kodów kolorów.</translation>
    </message>
    <message>
        <source>A zip of the plan, machine, script and log that TF Wheelwright can open.</source>
        <translation>Plik zip do otwarcia w TF Wheelwright: plan, opis komputera, skrypt i log.</translation>
    </message>
</context>
<context>
    <name>wheelwright::FailureView</name>
    <message>
        <source>Nothing is lost: the steps and files that are finished are kept.</source>
        <translation>Nic nie przepadło: ukończone kroki i pliki zostają.</translation>
    </message>
    <message>
        <source>&amp;Try again</source>
        <translation>Spróbuj po&amp;nownie</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>Wz&amp;nów</translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation>Zmień &amp;plan</translation>
    </message>
    <message>
        <source>The wizard does not recognise this failure.</source>
        <translation>Kreator nie rozpoznaje tego błędu.</translation>
    </message>
    <message>
        <source>Cause: %1</source>
        <translation>Przyczyna: %1</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Rozwiązanie: %1</translation>
    </message>
    <message>
        <source>This changes the plan and resumes the build.</source>
        <translation>Zmienia plan i wznawia budowanie.</translation>
    </message>
</context>
<context>
    <name>wheelwright::Field</name>
    <message>
        <source>Reset</source>
        <translation>Przywróć</translation>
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
        <translation>Kopiuj polecenie</translation>
    </message>
    <message>
        <source>Build anyway</source>
        <translation>Buduj mimo to</translation>
    </message>
</context>
<context>
    <name>wheelwright::GeneralForm</name>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Język</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Motyw</translation>
    </message>
    <message>
        <source>&amp;Builds folder</source>
        <translation>Folder &amp;budowań</translation>
    </message>
    <message>
        <source>New builds go here. Earlier ones stay where they are, and stay listed.</source>
        <translation>Tu trafiają nowe budowania. Wcześniejsze zostają na swoim miejscu i na liście.</translation>
    </message>
    <message>
        <source>C&amp;ache folder</source>
        <translation>Folder &amp;pamięci podręcznej</translation>
    </message>
    <message>
        <source>Downloads and compiled files are kept in tf-wheelwright inside this folder. What an earlier cache holds is neither moved nor deleted.</source>
        <translation>Pobrane i skompilowane pliki są przechowywane w podfolderze tf-wheelwright. Zawartość poprzedniej pamięci podręcznej nie jest przenoszona ani usuwana.</translation>
    </message>
</context>
<context>
    <name>wheelwright::HandoverView</name>
    <message>
        <source>Package for another &amp;machine…</source>
        <translation>Spakuj dla innego ko&amp;mputera…</translation>
    </message>
    <message>
        <source>Save the &amp;wheel…</source>
        <translation>Zap&amp;isz pakiet…</translation>
    </message>
    <message>
        <source>Save as manylinu&amp;x…</source>
        <translation>Zapisz jako manylinu&amp;x…</translation>
    </message>
    <message>
        <source>auditwheel adds the libraries that the wheel needs, and the tag that a package index wants. The new wheel is verified again.</source>
        <translation>Program auditwheel dodaje biblioteki potrzebne pakietowi i znacznik wymagany przez indeks pakietów. Nowy pakiet jest ponownie weryfikowany.</translation>
    </message>
    <message>
        <source>Making and verifying a manylinux wheel…</source>
        <translation>Tworzenie i weryfikacja pakietu manylinux…</translation>
    </message>
    <message>
        <source>Gathering the packages that it needs…</source>
        <translation>Zbieranie potrzebnych zależności…</translation>
    </message>
    <message>
        <source>Package for another machine</source>
        <translation>Spakuj dla innego komputera</translation>
    </message>
    <message>
        <source>&amp;Save the archive…</source>
        <translation>Zap&amp;isz archiwum…</translation>
    </message>
    <message>
        <source>One archive that installs and verifies it there, with no network.</source>
        <translation>Jedno archiwum, które bez sieci instaluje i weryfikuje tam wynik.</translation>
    </message>
    <message>
        <source>Copying the file…</source>
        <translation>Kopiowanie pliku…</translation>
    </message>
    <message>
        <source>Choose a folder to save it in</source>
        <translation>Wybierz folder zapisu</translation>
    </message>
</context>
<context>
    <name>wheelwright::IssueList</name>
    <message>
        <source>Message</source>
        <translation>Komunikat</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Źródło</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Wiersz</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Błędy i ostrzeżenia</translation>
    </message>
</context>
<context>
    <name>wheelwright::KitDialog</name>
    <message>
        <source>&amp;Make the kit</source>
        <translation>&amp;Utwórz zestaw</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Zatrzymaj</translation>
    </message>
    <message>
        <source>Make an offline kit</source>
        <translation>Tworzenie zestawu offline</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Kit &amp;folder</source>
        <translation>&amp;Folder zestawu</translation>
    </message>
    <message>
        <source>A kit is a folder with everything that this build downloads: the source, the tools and all dependencies. Copy it to a machine with no network, and build from it there.</source>
        <translation>Zestaw offline to folder ze wszystkim, co pobiera to budowanie: źródłami, narzędziami i zależnościami. Skopiuj go na komputer bez sieci i tam z niego buduj.</translation>
    </message>
    <message>
        <source>If that machine differs from this one, describe it on the Machine page first. It needs this program, and any tool that you chose by its path.</source>
        <translation>Jeśli tamten komputer różni się od tego, najpierw opisz go na stronie Komputer. Musi mieć ten program i wszystkie narzędzia wskazane przez Ciebie ścieżką.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzanie…</translation>
    </message>
    <message>
        <source>The kit is complete, and has passed a test with no network. Copy the whole folder to the other machine, and open its plan.toml there.</source>
        <translation>Zestaw jest kompletny i przeszedł test bez sieci. Skopiuj cały folder na drugi komputer i otwórz tam jego plik plan.toml.</translation>
    </message>
    <message>
        <source>Stopped. What was downloaded is kept for the next attempt.</source>
        <translation>Zatrzymano. Pobrane pliki zachowano do następnej próby.</translation>
    </message>
    <message>
        <source>The kit could not be made.</source>
        <translation>Nie udało się utworzyć zestawu.</translation>
    </message>
</context>
<context>
    <name>wheelwright::LogOutline</name>
    <message>
        <source>Attempt %1</source>
        <translation>Próba %1</translation>
    </message>
    <message>
        <source>Load and analyse</source>
        <translation>Wczytanie i analiza</translation>
    </message>
    <message>
        <source>Attempts and steps</source>
        <translation>Próby i kroki</translation>
    </message>
</context>
<context>
    <name>wheelwright::LogReview</name>
    <message>
        <source>&amp;Follow</source>
        <translation>Śl&amp;edź</translation>
    </message>
    <message>
        <source>&amp;Export the log…</source>
        <translation>E&amp;ksportuj log…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Previous error or warning</source>
        <translation>Poprzedni błąd lub ostrzeżenie</translation>
    </message>
    <message>
        <source>Next error or warning</source>
        <translation>Następny błąd lub ostrzeżenie</translation>
    </message>
    <message>
        <source>Errors: %L1. Warnings: %L2.</source>
        <translation>Błędy: %L1. Ostrzeżenia: %L2.</translation>
    </message>
    <message>
        <source>Reading the log: %1%</source>
        <translation>Odczytywanie logu: %1%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s), %1</source>
        <translation>
            <numerusform>%Ln wiersz, %1</numerusform>
            <numerusform>%Ln wiersze, %1</numerusform>
            <numerusform>%Ln wierszy, %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::LogView</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopiuj</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Zaznacz &amp;wszystko</translation>
    </message>
    <message>
        <source>&amp;Wrap lines</source>
        <translation>&amp;Zawijaj wiersze</translation>
    </message>
    <message>
        <source>Show &amp;times</source>
        <translation>Pokazuj &amp;czas</translation>
    </message>
    <message>
        <source>Fold &amp;progress lines</source>
        <translation>Zwijaj wiersze &amp;postępu</translation>
    </message>
    <message>
        <source>Fold &amp;long lines</source>
        <translation>Zwijaj &amp;długie wiersze</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>P&amp;owiększ</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Po&amp;mniejsz</translation>
    </message>
    <message>
        <source>&amp;Normal size</source>
        <translation>Zwykły &amp;rozmiar</translation>
    </message>
    <message numerus="yes">
        <source>%Ln earlier line(s)</source>
        <translation>
            <numerusform>%Ln wcześniejszy wiersz</numerusform>
            <numerusform>%Ln wcześniejsze wiersze</numerusform>
            <numerusform>%Ln wcześniejszych wierszy</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln more character(s)</source>
        <translation>
            <numerusform>jeszcze %Ln znak</numerusform>
            <numerusform>jeszcze %Ln znaki</numerusform>
            <numerusform>jeszcze %Ln znaków</numerusform>
        </translation>
    </message>
    <message>
        <source>The log is empty.</source>
        <translation>Log jest pusty.</translation>
    </message>
    <message>
        <source>No lines match the filter.</source>
        <translation>Żaden wiersz nie pasuje do filtra.</translation>
    </message>
</context>
<context>
    <name>wheelwright::MachinePage</name>
    <message>
        <source>&amp;Look again</source>
        <translation>&amp;Zbadaj ponownie</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Badanie…</translation>
    </message>
    <message>
        <source>Where it is built, and where it will run</source>
        <translation>Gdzie budować i gdzie uruchamiać</translation>
    </message>
    <message>
        <source>This computer builds it</source>
        <translation>Budowanie na tym komputerze</translation>
    </message>
    <message>
        <source>The result will run on</source>
        <translation>Gdzie wynik ma działać</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found on this computer. If it has one, install its driver and look again. If the GPU is in another machine, describe that machine.</source>
        <translation>Na tym komputerze nie znaleziono GPU NVIDIA. Jeśli je ma, zainstaluj sterownik i zbadaj ponownie. Jeśli GPU jest w innym komputerze, opisz tamten komputer.</translation>
    </message>
    <message>
        <source>The settings on the next pages are preset from these details. If Bazel, Python or a compiler is missing, it is fetched for you.</source>
        <translation>Z tych danych wynikają propozycje na następnych stronach. Brakujący Bazel, Python lub kompilator zostanie pobrany.</translation>
    </message>
</context>
<context>
    <name>wheelwright::MarkStrip</name>
    <message>
        <source>Marks of errors, warnings and matches</source>
        <translation>Znaczniki błędów, ostrzeżeń i dopasowań</translation>
    </message>
</context>
<context>
    <name>wheelwright::MemoryGauges</name>
    <message>
        <source>%1 of %2 in use</source>
        <translation>zajęte %1 z %2</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Copy the commands that add swap</source>
        <translation>Kopiuj polecenia dodające swap</translation>
    </message>
    <message>
        <source>RAM</source>
        <translation>RAM</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Swap</translation>
    </message>
</context>
<context>
    <name>wheelwright::MemoryPlot</name>
    <message>
        <source>RAM and swap over time</source>
        <translation>RAM i swap w czasie</translation>
    </message>
    <message>
        <source>After %1: RAM %2%, swap %3%</source>
        <translation>Po %1: RAM %2%, swap %3%</translation>
    </message>
    <message>
        <source>RAM (filled) and swap (dashed) over %1</source>
        <translation>RAM (wypełnienie) i swap (linia przerywana) w ciągu %1</translation>
    </message>
    <message>
        <source>RAM over %1</source>
        <translation>RAM w ciągu %1</translation>
    </message>
</context>
<context>
    <name>wheelwright::Message</name>
    <message>
        <source>%1 could not be timed: %2</source>
        <translation>Nie udało się zmierzyć czasu dla %1: %2</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>Nie można uruchomić %1: %2</translation>
    </message>
    <message>
        <source>%1 is not a Python that runs.</source>
        <translation>%1 nie jest działającym Pythonem.</translation>
    </message>
    <message>
        <source>It died of an illegal instruction, %1, in %2.</source>
        <translation>Pakiet uległ awarii na niedozwolonej instrukcji %1 w %2.</translation>
    </message>
    <message>
        <source>It failed when it was run: %1</source>
        <translation>Uruchomienie pakietu zakończyło się błędem: %1</translation>
    </message>
    <message>
        <source>The run could not finish: %1</source>
        <translation>Uruchomienie nie dobiegło końca: %1</translation>
    </message>
    <message>
        <source>It has not been run, only read.</source>
        <translation>Pakiet tylko odczytano, bez uruchamiania.</translation>
    </message>
    <message>
        <source>It was not run: qemu-x86_64 (qemu-user) is not installed where it would run.</source>
        <translation>Pakietu nie uruchomiono: tam, gdzie miałby działać, nie zainstalowano qemu-x86_64 (qemu-user).</translation>
    </message>
    <message>
        <source>It was not run: that takes a Python for “%1”.</source>
        <translation>Pakietu nie uruchomiono: potrzebny jest Python dla „%1”.</translation>
    </message>
    <message>
        <source>Under qemu, as the target&apos;s CPU, a matrix product and a convolution gave the right answers.</source>
        <translation>W qemu emulującym procesor docelowy mnożenie macierzy i splot dały poprawne wyniki.</translation>
    </message>
    <message>
        <source>On this CPU, which has the target&apos;s instruction sets, a matrix product and a convolution gave the right answers.</source>
        <translation>Na tym procesorze, który ma zestawy instrukcji docelowego, mnożenie macierzy i splot dały poprawne wyniki.</translation>
    </message>
    <message>
        <source>Its modules import with the target&apos;s instruction sets. That is weaker proof than a computation, but none is known for this package.</source>
        <translation>Moduły pakietu importują się przy docelowych zestawach instrukcji. To słabszy dowód niż obliczenie, ale dla tego pakietu żadne nie jest znane.</translation>
    </message>
    <message>
        <source>It computed a wrong answer: %1.</source>
        <translation>Pakiet obliczył błędny wynik: %1.</translation>
    </message>
    <message>
        <source>The run took too long, and was ended.</source>
        <translation>Uruchomienie trwało zbyt długo i zostało przerwane.</translation>
    </message>
    <message>
        <source>It is built for %1, and the target is Linux on %2.</source>
        <translation>Pakiet zbudowano dla %1, a komputer docelowy to Linux na %2.</translation>
    </message>
    <message>
        <source>It needs glibc %1, and the target has %2.</source>
        <translation>Pakiet wymaga glibc %1, a komputer docelowy ma %2.</translation>
    </message>
    <message>
        <source>It is for Python “%1”, and the target has %2.</source>
        <translation>Pakiet jest dla Pythona „%1”, a komputer docelowy ma %2.</translation>
    </message>
    <message>
        <source>The library %1 is damaged.</source>
        <translation>Biblioteka %1 jest uszkodzona.</translation>
    </message>
    <message>
        <source>It holds no machine code.</source>
        <translation>Pakiet nie zawiera kodu maszynowego.</translation>
    </message>
    <message>
        <source>Code for %1 is not decoded, so only a computation can vouch for it.</source>
        <translation>Kod dla %1 nie jest dekodowany, więc jego działanie może potwierdzić tylko obliczenie.</translation>
    </message>
    <message>
        <source>No other function has an instruction that the target lacks.</source>
        <translation>Żadna inna funkcja nie zawiera instrukcji, których nie ma komputer docelowy.</translation>
    </message>
    <message>
        <source>No function has an instruction that the target lacks.</source>
        <translation>Żadna funkcja nie zawiera instrukcji, których nie ma komputer docelowy.</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2.</source>
        <translation>Rozmiar %1 przekracza limit (%2).</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>Nie można rozpakować %1: %2</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>Nie można odczytać %1: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>Nie można zapisać %1: %2</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2</source>
        <translation>Nie można utworzyć folderu %1: %2</translation>
    </message>
    <message>
        <source>Cannot make %1 executable: %2</source>
        <translation>Nie można nadać plikowi %1 prawa wykonywania: %2</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2</source>
        <translation>Nie można usunąć %1: %2</translation>
    </message>
    <message>
        <source>%1 was written by a newer TF Wheelwright.</source>
        <translation>Plik %1 zapisano nowszą wersją TF Wheelwright.</translation>
    </message>
    <message>
        <source>Cannot save the settings in %1.</source>
        <translation>Nie można zapisać ustawień w %1.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, wiersz %2: %3</translation>
    </message>
    <message>
        <source>A build is already running in %1.</source>
        <translation>W %1 już trwa budowanie.</translation>
    </message>
    <message>
        <source>%1 holds other files. A build needs a folder that is new or empty.</source>
        <translation>Folder %1 zawiera inne pliki. Budowanie wymaga nowego lub pustego folderu.</translation>
    </message>
    <message numerus="yes">
        <source>The build ran out of memory again after %n restart(s).</source>
        <translation>
            <numerusform>Po %n restarcie znów zabrakło pamięci.</numerusform>
            <numerusform>Po %n restartach znów zabrakło pamięci.</numerusform>
            <numerusform>Po %n restartach znów zabrakło pamięci.</numerusform>
        </translation>
    </message>
    <message>
        <source>One file does not fit even alone: it needs more than the %1 that is free for it. Free or add at least %2 of RAM or swap, and resume.</source>
        <translation>Jeden plik nie mieści się w pamięci nawet sam: potrzebuje więcej niż dostępne %1. Zwolnij lub dodaj co najmniej %2 RAM lub swapu i wznów.</translation>
    </message>
    <message>
        <source>Starting again with more jobs.</source>
        <translation>Ponowne uruchamianie z większą liczbą zadań.</translation>
    </message>
    <message>
        <source>Cannot open a terminal for configure: %1</source>
        <translation>Nie można otworzyć terminala dla skryptu configure: %1</translation>
    </message>
    <message>
        <source>configure printed nothing for %1.</source>
        <translation>Skrypt configure nic nie wypisał od %1.</translation>
    </message>
    <message>
        <source>configure refused “%1” as the answer for %2.</source>
        <translation>Skrypt configure odrzucił „%1” jako odpowiedź dla %2.</translation>
    </message>
    <message>
        <source>configure does not accept the default for this question: %1</source>
        <translation>Skrypt configure nie przyjmuje odpowiedzi domyślnej na to pytanie: %1</translation>
    </message>
    <message>
        <source>configure gave up without writing %1, although it ended with status 0.</source>
        <translation>Skrypt configure nie zapisał pliku %1, choć zakończył się z kodem 0.</translation>
    </message>
    <message>
        <source>configure did not keep the answer for %1: %2 lacks “%3”.</source>
        <translation>Skrypt configure nie zachował odpowiedzi dla %1: w %2 brakuje „%3”.</translation>
    </message>
    <message>
        <source>configure did not keep the answer for %1: %2 has “%3”.</source>
        <translation>Skrypt configure nie zachował odpowiedzi dla %1: w %2 jest „%3”.</translation>
    </message>
    <message>
        <source>Cannot open the build&apos;s control socket: %1</source>
        <translation>Nie można otworzyć gniazda sterującego budowaniem: %1</translation>
    </message>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>Nie można pobrać %1: %2</translation>
    </message>
    <message>
        <source>%1 does not hold a SHA-256 checksum.</source>
        <translation>%1 nie zawiera sumy kontrolnej SHA-256.</translation>
    </message>
    <message>
        <source>%1 was not used, because its SHA-256 is %2 and should be %3.</source>
        <translation>Nie użyto pliku %1, bo jego suma SHA-256 to %2, a powinna być %3.</translation>
    </message>
    <message>
        <source>The patch %1 does not fit this source, so it was not applied. It can be switched off in the plan.</source>
        <translation>Łatka %1 nie pasuje do tych źródeł, więc jej nie nałożono. Można ją wyłączyć w planie.</translation>
    </message>
    <message>
        <source>The program %1 is not installed, or is not on PATH.</source>
        <translation>Programu %1 nie zainstalowano albo nie ma go w PATH.</translation>
    </message>
    <message>
        <source>%1 was ended by a signal: %2.</source>
        <translation>Proces %1 został zakończony sygnałem: %2.</translation>
    </message>
    <message>
        <source>%1 ended with status %2.</source>
        <translation>Proces %1 zakończył się z kodem %2.</translation>
    </message>
    <message>
        <source>%1 answers, but takes no uploads. Check the address and your rights, or switch uploading off.</source>
        <translation>Serwer %1 odpowiada, ale nie przyjmuje plików. Sprawdź adres i uprawnienia albo wyłącz wysyłanie.</translation>
    </message>
    <message>
        <source>%1 stored a test file and gave it back.</source>
        <translation>Serwer %1 zapisał plik testowy i go zwrócił.</translation>
    </message>
    <message>
        <source>%1 answers, but does not run actions.</source>
        <translation>Serwer %1 odpowiada, ale nie wykonuje akcji.</translation>
    </message>
    <message>
        <source>%1 answers, but not in version 2.0 of the API, which Bazel 7 and older need.</source>
        <translation>Serwer %1 odpowiada, ale nie w wersji 2.0 API, której wymaga Bazel 7 i starsze.</translation>
    </message>
    <message>
        <source>%1 answers, but not as a cache for Bazel.</source>
        <translation>Serwer %1 odpowiada, ale nie jako pamięć podręczna Bazela.</translation>
    </message>
    <message>
        <source>%1 did not accept the password or key. Enter it again.</source>
        <translation>Serwer %1 nie przyjął hasła lub klucza. Wpisz je ponownie.</translation>
    </message>
    <message>
        <source>%1 wants a user and a password, or an API key.</source>
        <translation>Serwer %1 wymaga użytkownika i hasła albo klucza API.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>Nie można użyć %1: %2</translation>
    </message>
    <message>
        <source>%1 does not answer.</source>
        <translation>Serwer %1 nie odpowiada.</translation>
    </message>
    <message>
        <source>%1 holds no certificate in PEM form.</source>
        <translation>Plik %1 nie zawiera certyfikatu w formacie PEM.</translation>
    </message>
    <message>
        <source>%1 holds no unencrypted RSA or EC key in PEM form.</source>
        <translation>Plik %1 nie zawiera niezaszyfrowanego klucza RSA ani EC w formacie PEM.</translation>
    </message>
    <message>
        <source>The key for %1 is not one line of ASCII. Enter it again.</source>
        <translation>Klucz dla %1 nie jest jednym wierszem ASCII. Wpisz go ponownie.</translation>
    </message>
    <message>
        <source>Another build is using %1. Resume this one when that has ended.</source>
        <translation>Z %1 korzysta inne budowanie. Wznów to, gdy tamto się skończy.</translation>
    </message>
    <message>
        <source>The password for %1 is not available: the keychain is missing, is locked or does not have it. Unlock the keychain, enter the password again in the network settings, or set %2.</source>
        <translation>Hasło dla %1 jest niedostępne: pęku kluczy nie ma, jest zablokowany lub go nie zawiera. Odblokuj pęk kluczy, wpisz hasło ponownie w ustawieniach sieci albo ustaw %2.</translation>
    </message>
    <message>
        <source>The password or key for %1 is not available: the keychain is missing, is locked or does not have it. Unlock the keychain, enter it on the Configure page, or set %2.</source>
        <translation>Brak hasła lub klucza dla %1: pęku kluczy nie ma, jest zablokowany lub ich nie zawiera. Odblokuj pęk kluczy, wpisz te dane na stronie „Konfiguracja” albo ustaw %2.</translation>
    </message>
    <message>
        <source>%1 is not a report that this version can read.</source>
        <translation>%1 nie jest raportem, który ta wersja potrafi odczytać.</translation>
    </message>
    <message>
        <source>%1 is not a wheel: it has no METADATA.</source>
        <translation>%1 nie jest pakietem wheel: brakuje pliku METADATA.</translation>
    </message>
    <message>
        <source>There is no wheel in %1.</source>
        <translation>W %1 nie ma pakietu wheel.</translation>
    </message>
    <message>
        <source>it has more entries than the limit of %1.</source>
        <translation>liczba wpisów przekracza limit (%1).</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1.</source>
        <translation>rozmiar po rozpakowaniu przekracza limit (%1).</translation>
    </message>
    <message>
        <source>its entry “%1” points outside the folder.</source>
        <translation>wpis „%1” wskazuje poza folder.</translation>
    </message>
    <message>
        <source>its entry “%1” is not a file, a folder or a link.</source>
        <translation>wpis „%1” nie jest plikiem, folderem ani dowiązaniem.</translation>
    </message>
    <message>
        <source>the connection keeps breaking off.</source>
        <translation>połączenie ciągle się zrywa.</translation>
    </message>
    <message>
        <source>the proxy wants a user and a password, or did not accept them.</source>
        <translation>proxy wymaga użytkownika i hasła albo ich nie przyjęło.</translation>
    </message>
    <message>
        <source>the server wants a user and a password, or did not accept them.</source>
        <translation>serwer wymaga użytkownika i hasła albo ich nie przyjął.</translation>
    </message>
    <message>
        <source>nothing arrived for a minute.</source>
        <translation>przez minutę nie nadeszły żadne dane.</translation>
    </message>
    <message>
        <source>the server answered %1 %2.</source>
        <translation>serwer odpowiedział %1 %2.</translation>
    </message>
    <message>
        <source>only HTTPS is allowed.</source>
        <translation>dozwolony jest tylko HTTPS.</translation>
    </message>
    <message>
        <source>the server&apos;s redirects never reach a file.</source>
        <translation>przekierowania serwera nie prowadzą do żadnego pliku.</translation>
    </message>
    <message>
        <source>it is no zip archive, or only the beginning of one.</source>
        <translation>to nie jest archiwum zip albo to tylko jego początek.</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged.</source>
        <translation>wpis „%1” jest uszkodzony.</translation>
    </message>
    <message>
        <source>its entry “%1” is damaged: %2</source>
        <translation>wpis „%1” jest uszkodzony: %2</translation>
    </message>
    <message>
        <source>The run could not finish: the target has %1, and qemu cannot emulate that.</source>
        <translation>Uruchomienie nie dobiegło końca: komputer docelowy ma %1, czego qemu nie emuluje.</translation>
    </message>
    <message>
        <source>It was not run: qemu cannot emulate the target here.</source>
        <translation>Pakietu nie uruchomiono: qemu nie może tu emulować komputera docelowego.</translation>
    </message>
    <message>
        <source>qemu emulated the target without %1.</source>
        <translation>qemu emulowało komputer docelowy bez %1.</translation>
    </message>
    <message>
        <source>It needs a libstdc++ with GLIBCXX_%1, and the target&apos;s system has %2.</source>
        <translation>Pakiet wymaga libstdc++ w wersji GLIBCXX_%1, a system docelowy ma %2.</translation>
    </message>
    <message>
        <source>It needs a libstdc++ with GLIBCXX_%1, and a system with glibc %2 usually has %3.</source>
        <translation>Pakiet wymaga libstdc++ w wersji GLIBCXX_%1, a system z glibc %2 ma zwykle %3.</translation>
    </message>
    <message>
        <source>The target&apos;s libstdc++ is not known. It must have GLIBCXX_%1.</source>
        <translation>Wersja libstdc++ na komputerze docelowym nie jest znana. Musi mieć GLIBCXX_%1.</translation>
    </message>
    <message>
        <source>pip refuses its tag “%1” on the target, which has glibc %2.</source>
        <translation>pip odrzuca znacznik „%1” na komputerze docelowym, który ma glibc %2.</translation>
    </message>
    <message>
        <source>It lacks its own %1.</source>
        <translation>W pakiecie brakuje jego własnych plików: %1.</translation>
    </message>
    <message>
        <source>It looks for libraries in %1, which only the machine that built it has.</source>
        <translation>Pakiet szuka bibliotek w folderze %1, który istnieje tylko na komputerze, na którym go zbudowano.</translation>
    </message>
    <message>
        <source>Its files name %1, which only the machine that built it has.</source>
        <translation>Pliki pakietu wskazują program %1, który istnieje tylko na komputerze, na którym go zbudowano.</translation>
    </message>
    <message>
        <source>It ran with glibc %1.</source>
        <translation>Pakiet uruchomiono z glibc %1.</translation>
    </message>
    <message>
        <source>It ran with glibc %1 and a libstdc++ with GLIBCXX_%2.</source>
        <translation>Pakiet uruchomiono z glibc %1 i libstdc++ w wersji GLIBCXX_%2.</translation>
    </message>
    <message>
        <source>Cannot read %1 through a temporary file in %2: %3</source>
        <translation>Nie można odczytać %1 przez plik tymczasowy w %2: %3</translation>
    </message>
    <message>
        <source>There is not enough memory to read %1.</source>
        <translation>Za mało pamięci, aby odczytać %1.</translation>
    </message>
    <message>
        <source>it is protected by a password.</source>
        <translation>jest chroniony hasłem.</translation>
    </message>
    <message>
        <source>it holds more than one file. Unpack it, and open the one that you want.</source>
        <translation>zawiera więcej niż jeden plik. Rozpakuj go i otwórz właściwy.</translation>
    </message>
    <message>
        <source>it is damaged or cut short (%1).</source>
        <translation>jest uszkodzony lub ucięty (%1).</translation>
    </message>
    <message>
        <source>In %1, “%2” is not a setting. Those of the network are: %3.</source>
        <translation>W pliku %1 klucz „%2” nie jest ustawieniem. Ustawienia sieci to: %3.</translation>
    </message>
    <message>
        <source>In %1, %2 is given twice, with different values.</source>
        <translation>W pliku %1 klucz %2 podano dwa razy, z różnymi wartościami.</translation>
    </message>
    <message>
        <source>In %1, %2 cannot be used. %3</source>
        <translation>W pliku %1 nie można użyć wartości klucza %2. %3</translation>
    </message>
    <message>
        <source>The variable %1 cannot be used. %2</source>
        <translation>Nie można użyć zmiennej %1. %2</translation>
    </message>
    <message>
        <source>A proxy&apos;s address looks like http://proxy.example:3128.</source>
        <translation>Adres proxy ma postać http://proxy.example:3128.</translation>
    </message>
    <message>
        <source>Your edits were carried over to the new source. The earlier source is kept in %1.</source>
        <translation>Twoje zmiany przeniesiono do nowych źródeł. Poprzednie źródła zachowano w %1.</translation>
    </message>
    <message>
        <source>The source was replaced. Any edits of yours are in %1, and are not part of this build.</source>
        <translation>Źródła zostały zastąpione. Twoje ewentualne zmiany są w %1 i nie wchodzą do tego budowania.</translation>
    </message>
    <message>
        <source>These files were edited here, and differ in the new source as well: %1. Your versions are in %2. Bring over what you still want, and resume.</source>
        <translation>Te pliki zmieniono tutaj, a różnią się też w nowych źródłach: %1. Twoje wersje są w %2. Przenieś potrzebne zmiany i wznów.</translation>
    </message>
    <message>
        <source>Bazel did not list this build&apos;s actions, so none could be tried first.</source>
        <translation>Bazel nie podał akcji tego budowania, więc żadnej nie dało się wcześniej wypróbować.</translation>
    </message>
    <message>
        <source>It holds GPU machine code (SASS) for compute capability %1, and no PTX.</source>
        <translation>Zawiera kod maszynowy GPU (SASS) dla compute capability %1 i nie zawiera PTX.</translation>
    </message>
    <message>
        <source>It holds PTX for compute capability %1, and no GPU machine code (SASS).</source>
        <translation>Zawiera PTX dla compute capability %1 i nie zawiera kodu maszynowego GPU (SASS).</translation>
    </message>
    <message>
        <source>It holds GPU machine code (SASS) for compute capability %1, and PTX for %2.</source>
        <translation>Zawiera kod maszynowy GPU (SASS) dla compute capability %1 oraz PTX dla %2.</translation>
    </message>
    <message>
        <source>The compute capability of the target&apos;s %1 is not known, so its GPU code was not checked against that card.</source>
        <translation>Compute capability karty %1 w komputerze docelowym nie jest znane, więc kodu GPU nie sprawdzono dla tej karty.</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 can run that machine code.</source>
        <translation>GPU komputera docelowego o compute capability %1 może uruchomić ten kod maszynowy.</translation>
    </message>
    <message>
        <source>It holds no code for NVIDIA GPUs, so the target&apos;s GPU stays unused.</source>
        <translation>Nie zawiera kodu dla GPU NVIDIA, więc GPU komputera docelowego pozostanie nieużywane.</translation>
    </message>
    <message>
        <source>auditwheel is not installed, and could not be fetched: %1</source>
        <translation>Program auditwheel nie jest zainstalowany i nie udało się go pobrać: %1</translation>
    </message>
    <message>
        <source>auditwheel could not make a manylinux wheel: %1</source>
        <translation>Program auditwheel nie zdołał utworzyć pakietu manylinux: %1</translation>
    </message>
    <message>
        <source>The manylinux wheel fails verification, so it was not saved: %1</source>
        <translation>Pakiet manylinux nie przeszedł weryfikacji, więc nie został zapisany: %1</translation>
    </message>
    <message>
        <source>Your patch %1 does not fit this source, so it was not applied. Correct it, or take it out of the plan.</source>
        <translation>Twoja łatka %1 nie pasuje do tych źródeł, więc nie została nałożona. Popraw ją lub usuń z planu.</translation>
    </message>
    <message>
        <source>It loads CUDA and cuDNN from %1. Another machine must have its own.</source>
        <translation>Wczytuje CUDA i cuDNN z %1. Inny komputer musi mieć własne.</translation>
    </message>
    <message>
        <source>it is not a tar archive.</source>
        <translation>to nie jest archiwum tar.</translation>
    </message>
    <message>
        <source>There is no library archive in %1.</source>
        <translation>W %1 nie ma archiwum biblioteki.</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 cannot run the GPU code in %2. Build the package with %1 among its compute capabilities.</source>
        <translation>Docelowe GPU o compute capability %1 nie uruchomi kodu GPU z %2. Zbuduj pakiet z %1 na liście wersji compute capability.</translation>
    </message>
    <message>
        <source>The target&apos;s GPU of compute capability %1 must compile the PTX first. That can take many minutes, and needs a driver at least as new as the package&apos;s CUDA.</source>
        <translation>Docelowe GPU o compute capability %1 musi najpierw skompilować PTX. Może to trwać wiele minut i wymaga sterownika co najmniej tak nowego jak CUDA pakietu.</translation>
    </message>
    <message>
        <source>It needs %1, which neither the package nor this machine&apos;s system has.</source>
        <translation>Pakiet wymaga bibliotek, których nie ma ani w nim, ani w systemie tego komputera: %1.</translation>
    </message>
    <message>
        <source>The run failed in %1, which is not part of the package: %2</source>
        <translation>Uruchomienie zakończyło się błędem w %1, poza samym pakietem: %2</translation>
    </message>
    <message>
        <source>Under qemu, as the target&apos;s CPU, the example program gave the right answer.</source>
        <translation>W qemu emulującym procesor docelowy przykładowy program dał poprawny wynik.</translation>
    </message>
    <message>
        <source>On this CPU, which has the target&apos;s instruction sets, the example program gave the right answer.</source>
        <translation>Na tym procesorze, który ma zestawy instrukcji docelowego, przykładowy program dał poprawny wynik.</translation>
    </message>
    <message>
        <source>The example program cannot be built against the archive: %1</source>
        <translation>Nie da się zbudować przykładowego programu z tym archiwum: %1</translation>
    </message>
    <message>
        <source>It was not run, because the audit&apos;s scripts need Python.</source>
        <translation>Pakietu nie uruchomiono, bo skrypty audytu wymagają Pythona.</translation>
    </message>
    <message>
        <source>It was not run, because something that it needs is missing: %1</source>
        <translation>Pakietu nie uruchomiono, bo brakuje czegoś, czego wymaga: %1</translation>
    </message>
    <message>
        <source>%1 holds no library.</source>
        <translation>%1 nie zawiera biblioteki.</translation>
    </message>
    <message>
        <source>Correct the proxy or the mirror in the settings.</source>
        <translation>Popraw proxy lub serwer lustrzany w ustawieniach.</translation>
    </message>
    <message>
        <source>This is not an x86-64, 64-bit ARM or POWER CPU, or its flags are cut short.</source>
        <translation>To nie jest procesor x86-64, 64-bitowy ARM ani POWER albo lista jego flag jest ucięta.</translation>
    </message>
    <message>
        <source>This is not the whole output of “tf-wheelwright detect --json”.</source>
        <translation>To nie jest pełny wynik polecenia „tf-wheelwright detect --json”.</translation>
    </message>
    <message>
        <source>There are no CPU flags in this text. Give the other machine&apos;s /proc/cpuinfo, or what lscpu or “tf-wheelwright detect --json” prints there.</source>
        <translation>W tym tekście nie ma flag procesora. Podaj /proc/cpuinfo z drugiego komputera albo to, co wypisuje tam lscpu lub „tf-wheelwright detect --json”.</translation>
    </message>
    <message>
        <source>The text is larger than the limit of %1.</source>
        <translation>Rozmiar tekstu przekracza limit (%1).</translation>
    </message>
    <message>
        <source>One wheel cannot run on both %1 and %2.</source>
        <translation>Jeden pakiet wheel nie może działać zarówno na %1, jak i na %2.</translation>
    </message>
    <message>
        <source>Not all the packages that the wheel needs could be downloaded for the target. Connect to the network, or put their wheels into the plan&apos;s folder of archives. The reason: %1</source>
        <translation>Nie wszystkie zależności pakietu udało się pobrać dla komputera docelowego. Połącz się z siecią albo umieść ich pakiety wheel w folderze archiwów z planu. Przyczyna: %1</translation>
    </message>
    <message>
        <source>With no network, “%1” fails: %2</source>
        <translation>Bez sieci krok „%1” kończy się błędem: %2</translation>
    </message>
    <message>
        <source>%1 holds other files. A kit needs a folder that is new or empty.</source>
        <translation>Folder %1 zawiera inne pliki. Zestaw offline wymaga nowego lub pustego folderu.</translation>
    </message>
    <message>
        <source>A kit is already being made in %1.</source>
        <translation>W %1 już trwa tworzenie zestawu offline.</translation>
    </message>
    <message>
        <source>micromamba has not kept the package %1.</source>
        <translation>Program micromamba nie zachował pakietu %1.</translation>
    </message>
    <message>
        <source>The machine that the kit is for has glibc %1, which is too old for these packages: %2. Make the kit on a system that is as old as that one.</source>
        <translation>Komputer, dla którego powstaje zestaw offline, ma glibc %1, za starą dla tych pakietów: %2. Utwórz zestaw w równie starym systemie.</translation>
    </message>
    <message>
        <source>The repository did not say which commit “%1” stands for.</source>
        <translation>Repozytorium nie podało, który commit odpowiada nazwie „%1”.</translation>
    </message>
    <message>
        <source>%1 answers and grants access.</source>
        <translation>Serwer %1 odpowiada i udziela dostępu.</translation>
    </message>
    <message>
        <source>%1 was written by a newer version of this program.</source>
        <translation>Plik %1 zapisano nowszą wersją tego programu.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not the manifest of a kit.</source>
        <translation>Plik %1 jest uszkodzony albo nie jest manifestem zestawu offline.</translation>
    </message>
    <message>
        <source>Enter an absolute path, which begins with /.</source>
        <translation>Podaj ścieżkę bezwzględną, zaczynającą się od /.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Nie ma pliku %1.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Nie ma folderu %1.</translation>
    </message>
    <message>
        <source>This needs an answer.</source>
        <translation>To pole jest wymagane.</translation>
    </message>
    <message>
        <source>configure cannot pass on quotes, backslashes, # or line breaks.</source>
        <translation>Skrypt configure nie przekaże cudzysłowów, ukośników wstecznych, znaku # ani końców wierszy.</translation>
    </message>
    <message>
        <source>Each flag begins with a hyphen, as in -march=native.</source>
        <translation>Każda flaga zaczyna się od łącznika, np. -march=native.</translation>
    </message>
    <message>
        <source>Give a version number, such as 10.1.</source>
        <translation>Podaj numer wersji, np. 10.1.</translation>
    </message>
    <message>
        <source>Give numbers with commas between them, such as 6.1,7.5.</source>
        <translation>Podaj liczby z kropką, rozdzielone przecinkami, np. 6.1,7.5.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Wybierz jedną z wartości: %1.</translation>
    </message>
    <message>
        <source>TensorFlow has no official image for %1.</source>
        <translation>TensorFlow nie ma oficjalnego obrazu dla %1.</translation>
    </message>
    <message>
        <source>Choose a generated image, or one of your own.</source>
        <translation>Wybierz obraz wygenerowany lub własny.</translation>
    </message>
    <message>
        <source>“%1” is not the name of an image.</source>
        <translation>„%1” nie jest nazwą obrazu.</translation>
    </message>
    <message>
        <source>Write it as in ubuntu:22.04.</source>
        <translation>Podaj ją w postaci takiej jak ubuntu:22.04.</translation>
    </message>
    <message>
        <source>The plan builds in a container, but %1 is not installed.</source>
        <translation>Plan zakłada budowanie w kontenerze, ale nie zainstalowano programu %1.</translation>
    </message>
    <message>
        <source>Install it with your system&apos;s package manager.</source>
        <translation>Zainstaluj go systemowym menedżerem pakietów.</translation>
    </message>
    <message>
        <source>No container could be started: %1</source>
        <translation>Nie udało się uruchomić kontenera: %1</translation>
    </message>
    <message>
        <source>Make sure that the engine works for your user, and that the image has Bash.</source>
        <translation>Upewnij się, że silnik działa na Twoim koncie, a obraz zawiera Basha.</translation>
    </message>
    <message>
        <source>The image %1 is not on this machine yet.</source>
        <translation>Obrazu %1 nie ma jeszcze na tym komputerze.</translation>
    </message>
    <message>
        <source>Press “Get the image” on the Configure page. The build command gets it by itself.</source>
        <translation>Naciśnij „Pobierz obraz” na stronie Konfiguracja. Polecenie build pobiera go samo.</translation>
    </message>
    <message>
        <source>The tools were looked up in the image %1, and the checks are about that image.</source>
        <translation>Narzędzi szukano w obrazie %1 i to jego dotyczą kontrole.</translation>
    </message>
    <message>
        <source>Add what is missing to the image. The wheel is verified there, and lands in the build folder.</source>
        <translation>Dodaj do obrazu to, czego brakuje. Pakiet jest w nim weryfikowany i trafia do folderu budowania.</translation>
    </message>
    <message>
        <source>A container cannot install into an environment of this machine.</source>
        <translation>Kontener nie może instalować w środowisku na tym komputerze.</translation>
    </message>
    <message>
        <source>Leave “Install into” empty, and install the wheel with pip afterwards.</source>
        <translation>Zostaw pole „Zainstaluj w” puste, a potem zainstaluj pakiet przez pip.</translation>
    </message>
    <message>
        <source>%1 has a colon, so a container cannot mount it.</source>
        <translation>Ścieżka %1 zawiera dwukropek, więc kontener nie może jej zamontować.</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>Wybierz inny folder.</translation>
    </message>
    <message>
        <source>The image has glibc %1 and this machine %2, so the wheel may not run outside the container.</source>
        <translation>Obraz ma glibc %1, a ten komputer %2, więc pakiet może nie działać poza kontenerem.</translation>
    </message>
    <message>
        <source>Choose an older image.</source>
        <translation>Wybierz starszy obraz.</translation>
    </message>
    <message>
        <source>%1 is not installed. %2</source>
        <translation>Nie zainstalowano: %1. %2</translation>
    </message>
    <message>
        <source>Install it: %1</source>
        <translation>Zainstaluj: %1</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1: brak odpowiedzi w wyznaczonym czasie.</translation>
    </message>
    <message>
        <source>Check again when the machine is less busy. If it still does not answer, run it in a terminal to see what it is waiting for.</source>
        <translation>Sprawdź ponownie, gdy komputer będzie mniej obciążony. Jeśli program nadal nie odpowiada, uruchom go w terminalu i zobacz, na co czeka.</translation>
    </message>
    <message>
        <source>Copy the whole kit again, or make a new one.</source>
        <translation>Skopiuj ponownie cały zestaw offline albo utwórz nowy.</translation>
    </message>
    <message numerus="yes">
        <source>The kit in %1 lacks %n file(s): %2</source>
        <translation>
            <numerusform>W zestawie offline w %1 brakuje %n pliku: %2</numerusform>
            <numerusform>W zestawie offline w %1 brakuje %n plików: %2</numerusform>
            <numerusform>W zestawie offline w %1 brakuje %n plików: %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The kit in %1 has %n damaged file(s): %2</source>
        <translation>
            <numerusform>Zestaw offline w %1 ma %n uszkodzony plik: %2</numerusform>
            <numerusform>Zestaw offline w %1 ma %n uszkodzone pliki: %2</numerusform>
            <numerusform>Zestaw offline w %1 ma %n uszkodzonych plików: %2</numerusform>
        </translation>
    </message>
    <message>
        <source>These wheels are not in the kit&apos;s manifest, but pip may install them: %1</source>
        <translation>Tych pakietów wheel nie ma w manifeście zestawu offline, ale pip może je zainstalować: %1</translation>
    </message>
    <message>
        <source>Remove them, unless you added them on purpose.</source>
        <translation>Usuń je, chyba że dodano je celowo.</translation>
    </message>
    <message>
        <source>Make a new kit from a plan that describes this machine.</source>
        <translation>Utwórz nowy zestaw offline z planu, który opisuje ten komputer.</translation>
    </message>
    <message>
        <source>The kit was made for %1, but this machine is %2.</source>
        <translation>Zestaw offline utworzono dla %1, a ten komputer to %2.</translation>
    </message>
    <message>
        <source>Make the kit on a machine of the same architecture.</source>
        <translation>Utwórz zestaw na komputerze o tej samej architekturze.</translation>
    </message>
    <message>
        <source>The kit&apos;s packages need glibc %1, but this machine has %2.</source>
        <translation>Pakiety z zestawu offline wymagają glibc %1, a ten komputer ma %2.</translation>
    </message>
    <message>
        <source>%1 is “%2” in the kit and “%3” here.</source>
        <translation>%1 ma w zestawie wartość „%2”, a tutaj „%3”.</translation>
    </message>
    <message>
        <source>The kit was made for another plan.</source>
        <translation>Zestaw offline utworzono dla innego planu.</translation>
    </message>
    <message>
        <source>Undo these changes, or make a new kit for this plan.</source>
        <translation>Cofnij te zmiany albo utwórz nowy zestaw dla tego planu.</translation>
    </message>
    <message>
        <source>Correct the patch, or take it out of the plan. Make it with “git diff” at the top of the source.</source>
        <translation>Popraw łatkę albo usuń ją z planu. Utwórz ją poleceniem „git diff” w głównym folderze źródeł.</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>Wybierz za mnie</translation>
    </message>
    <message>
        <source>Correct the path, or let the wizard find or fetch it.</source>
        <translation>Popraw ścieżkę albo pozwól kreatorowi znaleźć lub pobrać to narzędzie.</translation>
    </message>
    <message>
        <source>%1 did not answer in time, so the plan was made without its answer.</source>
        <translation>Program %1 nie odpowiedział na czas, więc plan powstał bez jego odpowiedzi.</translation>
    </message>
    <message>
        <source>“%1” (%2) cannot be “%3”.</source>
        <translation>„%1” (%2) nie może mieć wartości „%3”.</translation>
    </message>
    <message>
        <source>Use the preset</source>
        <translation>Użyj propozycji</translation>
    </message>
    <message>
        <source>These answers do not apply to this build and are ignored: %1.</source>
        <translation>Te odpowiedzi nie dotyczą tego budowania i zostaną pominięte: %1.</translation>
    </message>
    <message>
        <source>They belong to another release, or to a feature that is switched off.</source>
        <translation>Należą do innego wydania albo do wyłączonej funkcji.</translation>
    </message>
    <message>
        <source>%1 refuses the optimisation flags: %2</source>
        <translation>%1 odrzuca flagi optymalizacji: %2</translation>
    </message>
    <message>
        <source>Use flags that this compiler knows, or a newer compiler.</source>
        <translation>Użyj flag znanych temu kompilatorowi albo nowszego kompilatora.</translation>
    </message>
    <message>
        <source>One of the extra Bazel flags is empty.</source>
        <translation>Jedna z dodatkowych flag Bazela jest pusta.</translation>
    </message>
    <message>
        <source>“%1” is not a single, complete Bazel flag.</source>
        <translation>„%1” nie jest jedną, pełną flagą Bazela.</translation>
    </message>
    <message>
        <source>Give each flag by itself with its value, as in --config=mkl, or remove it.</source>
        <translation>Podaj każdą flagę osobno, razem z wartością, np. --config=mkl, albo ją usuń.</translation>
    </message>
    <message>
        <source>The plan switches off the patch “%1”, but there is none of that name.</source>
        <translation>Plan wyłącza łatkę „%1”, ale takiej nie ma.</translation>
    </message>
    <message>
        <source>Correct the name, or remove it from the plan.</source>
        <translation>Popraw nazwę albo usuń ją z planu.</translation>
    </message>
    <message>
        <source>%1 has to make a new environment, but has neither a working venv nor virtualenv.</source>
        <translation>%1 musi utworzyć nowe środowisko, ale nie ma działającego venv ani virtualenv.</translation>
    </message>
    <message>
        <source>Install virtualenv into it with pip, or use another Python.</source>
        <translation>Zainstaluj w nim virtualenv przez pip albo użyj innego Pythona.</translation>
    </message>
    <message>
        <source>Fetch a suitable Python</source>
        <translation>Pobierz właściwego Pythona</translation>
    </message>
    <message>
        <source>Build in that environment</source>
        <translation>Buduj w tym środowisku</translation>
    </message>
    <message>
        <source>Correct the source, or use the release archive.</source>
        <translation>Popraw źródła albo użyj archiwum wydania.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>Nie można zapisywać w folderze %1.</translation>
    </message>
    <message>
        <source>Choose another folder, or correct its permissions.</source>
        <translation>Wybierz inny folder albo popraw jego uprawnienia.</translation>
    </message>
    <message>
        <source>Correct the folder of archives, or leave it out.</source>
        <translation>Popraw folder archiwów albo go nie podawaj.</translation>
    </message>
    <message>
        <source>The folder of archives %1 is empty.</source>
        <translation>Folder archiwów %1 jest pusty.</translation>
    </message>
    <message>
        <source>Put the archives there, or leave it out. To gather all downloads, make an offline kit.</source>
        <translation>Umieść w nim archiwa albo go nie podawaj. Aby zebrać wszystkie pobierane pliki, utwórz zestaw offline.</translation>
    </message>
    <message>
        <source>These will be installed into your environment %1: %2</source>
        <translation>W Twoim środowisku %1 zostaną zainstalowane: %2</translation>
    </message>
    <message>
        <source>To leave it unchanged, build in a new environment.</source>
        <translation>Aby go nie zmieniać, buduj w nowym środowisku.</translation>
    </message>
    <message>
        <source>Use a new environment</source>
        <translation>Użyj nowego środowiska</translation>
    </message>
    <message>
        <source>The wheel is built for Python %1, but %2 has Python %3.</source>
        <translation>Pakiet jest budowany dla Pythona %1, a w %2 jest Python %3.</translation>
    </message>
    <message>
        <source>Build with that environment&apos;s Python, or install into a new environment.</source>
        <translation>Buduj z Pythonem z tego środowiska albo zainstaluj w nowym środowisku.</translation>
    </message>
    <message>
        <source>Build with its Python</source>
        <translation>Buduj z tym Pythonem</translation>
    </message>
    <message>
        <source>The wheel will replace any %1 in %2.</source>
        <translation>Jeśli w %2 jest już %1, nowy pakiet go zastąpi.</translation>
    </message>
    <message>
        <source>To keep both, install into a new environment.</source>
        <translation>Aby zachować oba, zainstaluj w nowym środowisku.</translation>
    </message>
    <message>
        <source>%1 holds files, but is not a Python environment.</source>
        <translation>Folder %1 zawiera pliki, ale nie jest środowiskiem Pythona.</translation>
    </message>
    <message>
        <source>Name an environment, or a folder that is new or empty.</source>
        <translation>Wskaż środowisko albo nowy lub pusty folder.</translation>
    </message>
    <message>
        <source>The repository&apos;s address holds a password, which would end up in the plan and the log. Use git&apos;s credential helper.</source>
        <translation>Adres repozytorium zawiera hasło, które trafiłoby do planu i logu. Użyj mechanizmu credential helper gita.</translation>
    </message>
    <message>
        <source>“%1” is not a tag or a branch.</source>
        <translation>„%1” nie jest tagiem ani gałęzią.</translation>
    </message>
    <message>
        <source>Choose the folder that holds the source.</source>
        <translation>Wybierz folder ze źródłami.</translation>
    </message>
    <message>
        <source>Choose the archive that holds the source.</source>
        <translation>Wybierz archiwum ze źródłami.</translation>
    </message>
    <message>
        <source>%1 has no configure script, so it is not the top of a TensorFlow source tree.</source>
        <translation>W %1 nie ma skryptu configure, więc nie jest to główny folder źródeł TensorFlow.</translation>
    </message>
    <message>
        <source>TensorFlow %1 has no %2 package that Bazel builds.</source>
        <translation>TensorFlow %1 nie ma pakietu %2 budowanego Bazelem.</translation>
    </message>
    <message>
        <source>Choose the tensorflow package, or a later release.</source>
        <translation>Wybierz pakiet tensorflow albo nowsze wydanie.</translation>
    </message>
    <message>
        <source>No recipe says where to get the source of TensorFlow %1.</source>
        <translation>Żadna receptura nie podaje, skąd pobrać źródła TensorFlow %1.</translation>
    </message>
    <message>
        <source>Correct the downloads in your own recipes, or build from a folder or an archive.</source>
        <translation>Popraw pobierane pliki we własnych recepturach albo buduj z folderu lub archiwum.</translation>
    </message>
    <message>
        <source>There is no Bazel at %1.</source>
        <translation>Pod ścieżką %1 nie ma Bazela.</translation>
    </message>
    <message>
        <source>%1 does not run, or is not Bazel.</source>
        <translation>%1 nie działa albo nie jest Bazelem.</translation>
    </message>
    <message>
        <source>There is no Python at %1.</source>
        <translation>Pod ścieżką %1 nie ma Pythona.</translation>
    </message>
    <message>
        <source>%1 does not run, or is not Python.</source>
        <translation>%1 nie działa albo nie jest Pythonem.</translation>
    </message>
    <message>
        <source>No C++ compiler is installed, and no suitable one can be fetched.</source>
        <translation>Nie zainstalowano kompilatora C++, a odpowiedniego nie da się pobrać.</translation>
    </message>
    <message>
        <source>Install %1, or a version close to it.</source>
        <translation>Zainstaluj kompilator %1 lub zbliżoną wersję.</translation>
    </message>
    <message>
        <source>There is no C++ compiler at %1.</source>
        <translation>Pod ścieżką %1 nie ma kompilatora C++.</translation>
    </message>
    <message>
        <source>%1 does not run, or is not a C++ compiler.</source>
        <translation>%1 nie działa albo nie jest kompilatorem C++.</translation>
    </message>
    <message>
        <source>The missing tools cannot be fetched for %1.</source>
        <translation>Brakujących narzędzi nie da się pobrać dla %1.</translation>
    </message>
    <message>
        <source>Install Bazel, Python and a compiler that suit the release, and name them in the plan.</source>
        <translation>Zainstaluj Bazela, Pythona i kompilator pasujące do wydania i wskaż je w planie.</translation>
    </message>
    <message numerus="yes">
        <source>%n patch(es) will be applied to your folder %1.</source>
        <translation>
            <numerusform>W Twoim folderze %1 zostanie nałożona %n łatka.</numerusform>
            <numerusform>W Twoim folderze %1 zostaną nałożone %n łatki.</numerusform>
            <numerusform>W Twoim folderze %1 zostanie nałożonych %n łatek.</numerusform>
        </translation>
    </message>
    <message>
        <source>To leave it as it is, switch them off or build from a copy.</source>
        <translation>Aby go nie zmieniać, wyłącz łatki albo buduj z kopii.</translation>
    </message>
    <message>
        <source>Put the user and the password in their own fields, so that the password goes to the keychain.</source>
        <translation>Wpisz użytkownika i hasło w osobnych polach, aby hasło trafiło do pęku kluczy.</translation>
    </message>
    <message>
        <source>An executor&apos;s address looks like grpcs://build.example:443, or grpc:// without TLS.</source>
        <translation>Adres serwera wykonawczego ma postać grpcs://build.example:443, a bez TLS zaczyna się od grpc://.</translation>
    </message>
    <message>
        <source>A cache&apos;s address looks like https://cache.example/path or grpcs://cache.example:443, or http:// or grpc:// without TLS.</source>
        <translation>Adres pamięci podręcznej ma postać https://cache.example/path lub grpcs://cache.example:443, a bez TLS zaczyna się od http:// lub grpc://.</translation>
    </message>
    <message>
        <source>Give only the header&apos;s name, such as x-buildbuddy-api-key. The key goes to the keychain.</source>
        <translation>Podaj tylko nazwę nagłówka, np. x-buildbuddy-api-key. Klucz trafia do pęku kluczy.</translation>
    </message>
    <message>
        <source>The plan&apos;s %1 cannot be used.</source>
        <translation>Nie można użyć wartości %1 z planu.</translation>
    </message>
    <message>
        <source>An extra Bazel flag holds a password or a key, which would reach the logs.</source>
        <translation>Dodatkowa flaga Bazela zawiera hasło lub klucz, które trafiłyby do logów.</translation>
    </message>
    <message>
        <source>Remove it, and use the settings of the remote cache instead.</source>
        <translation>Usuń ją i użyj ustawień zdalnej pamięci podręcznej.</translation>
    </message>
    <message>
        <source>The remote server has both a user and an API key header.</source>
        <translation>Dla zdalnego serwera podano zarówno użytkownika, jak i nagłówek klucza API.</translation>
    </message>
    <message>
        <source>Keep the one that the server asks for.</source>
        <translation>Zostaw to, czego wymaga serwer.</translation>
    </message>
    <message>
        <source>The password or key goes to %1 unencrypted.</source>
        <translation>Hasło lub klucz trafia do %1 bez szyfrowania.</translation>
    </message>
    <message>
        <source>Use https:// or grpcs:// if the server offers it.</source>
        <translation>Użyj https:// lub grpcs://, jeśli serwer to umożliwia.</translation>
    </message>
    <message>
        <source>Name the PEM files that the server&apos;s administrator gave you.</source>
        <translation>Wskaż pliki PEM otrzymane od administratora serwera.</translation>
    </message>
    <message>
        <source>A client certificate and its key are needed together.</source>
        <translation>Certyfikat klienta i jego klucz trzeba podać razem.</translation>
    </message>
    <message>
        <source>Bazel cannot use an HTTP cache together with an executor.</source>
        <translation>Bazel nie może używać pamięci podręcznej HTTP razem z serwerem wykonawczym.</translation>
    </message>
    <message>
        <source>This build downloads its compiler or CUDA into %1. If the executor&apos;s workers do not have that folder, everything is compiled on this machine.</source>
        <translation>To budowanie pobiera kompilator lub CUDA do %1. Jeśli węzły serwera wykonawczego nie mają tego folderu, wszystko skompiluje się na tym komputerze.</translation>
    </message>
    <message>
        <source>Choose tools that the workers have too, or copy that folder to the same path on each worker.</source>
        <translation>Wybierz narzędzia, które są też na węzłach, albo skopiuj ten folder pod tę samą ścieżkę na każdym węźle.</translation>
    </message>
    <message>
        <source>The executor compiles only if its workers have the same compiler and headers as this machine.</source>
        <translation>Serwer wykonawczy kompiluje tylko wtedy, gdy jego węzły mają ten sam kompilator i nagłówki co ten komputer.</translation>
    </message>
    <message>
        <source>The build checks this before it compiles, and otherwise uses the executor only as a cache.</source>
        <translation>Budowanie sprawdza to przed kompilacją, a w razie różnic używa serwera wykonawczego tylko jako pamięci podręcznej.</translation>
    </message>
    <message>
        <source>A remote cache or executor needs Bazel 0.17 or later, and this build uses %1.</source>
        <translation>Zdalna pamięć podręczna lub serwer wykonawczy wymaga Bazela 0.17 lub nowszego, a to budowanie używa wersji %1.</translation>
    </message>
    <message>
        <source>Choose a newer Bazel if this release takes one, or build without the server.</source>
        <translation>Wybierz nowszego Bazela, jeśli to wydanie go dopuszcza, albo buduj bez serwera.</translation>
    </message>
    <message>
        <source>The CPU “%1” is unknown. Give its flags, or one of: %2.</source>
        <translation>Nieznany procesor „%1”. Podaj jego flagi albo jedną z nazw: %2.</translation>
    </message>
    <message>
        <source>“%1” is not an instruction set that can be chosen for %2.</source>
        <translation>„%1” nie jest zestawem instrukcji, który można wybrać dla %2.</translation>
    </message>
    <message>
        <source>“%1” is not a version such as 2.17 or 3.11.</source>
        <translation>„%1” nie jest wersją, taką jak 2.17 lub 3.11.</translation>
    </message>
    <message>
        <source>“%1” is not a GLIBCXX version such as 3.4.19.</source>
        <translation>„%1” nie jest wersją GLIBCXX, taką jak 3.4.19.</translation>
    </message>
    <message>
        <source>“%1” is neither a compute capability such as 8.6 nor the name of a GPU.</source>
        <translation>„%1” nie jest ani wersją compute capability, taką jak 8.6, ani nazwą GPU.</translation>
    </message>
    <message>
        <source>“%1” is not the version of an NVIDIA driver, such as 550.54.</source>
        <translation>„%1” nie jest wersją sterownika NVIDIA, taką jak 550.54.</translation>
    </message>
    <message>
        <source>The target is %1 and this machine is %2. The wizard does not cross-compile, so build on a machine with the target&apos;s architecture.</source>
        <translation>Komputer docelowy to %1, a ten to %2. Kreator nie kompiluje skrośnie, więc buduj na komputerze o architekturze docelowej.</translation>
    </message>
    <message>
        <source>Correct the target, or leave it out to build for this machine.</source>
        <translation>Popraw komputer docelowy albo go nie podawaj, aby budować dla tego komputera.</translation>
    </message>
    <message>
        <source>The package could not be scanned, perhaps for lack of memory. %1</source>
        <translation>Nie udało się przeskanować pakietu, być może z braku pamięci. %1</translation>
    </message>
    <message numerus="yes">
        <source>%n download(s) failed:
%1</source>
        <translation>
            <numerusform>Nie udało się pobrać %n pliku:
%1</numerusform>
            <numerusform>Nie udało się pobrać %n plików:
%1</numerusform>
            <numerusform>Nie udało się pobrać %n plików:
%1</numerusform>
        </translation>
    </message>
    <message>
        <source>The build goes on without the remote server and keeps all finished work. It will use the server again as soon as that works. %1</source>
        <translation>Budowanie trwa dalej bez zdalnego serwera i zachowuje całą ukończoną pracę. Wróci do serwera, gdy tylko będzie to możliwe. %1</translation>
    </message>
    <message>
        <source>Bazel failed while it was using the remote server, so the build tries again without the server and keeps all finished work. If that succeeds, the server will be tried again later.</source>
        <translation>Bazel zawiódł podczas korzystania ze zdalnego serwera, więc budowanie próbuje ponownie bez niego i zachowuje całą ukończoną pracę. Jeśli to się uda, później znów spróbuje użyć serwera.</translation>
    </message>
    <message>
        <source>The build had to do without the remote server for a while, and is now using it again. No finished work was lost.</source>
        <translation>Budowanie przez pewien czas musiało obyć się bez zdalnego serwera, a teraz znów go używa. Nie utracono ukończonej pracy.</translation>
    </message>
    <message>
        <source>The executor is used only as a cache, because its worker does not have the same compiler and headers as this machine. The first file that differs is %1. To compile there, install the same packages on both, or build in a container of the workers&apos; image.</source>
        <translation>Serwer wykonawczy służy tylko jako pamięć podręczna, bo jego węzeł ma inny kompilator lub nagłówki niż ten komputer. Pierwszy różniący się plik to %1. Aby tam kompilować, zainstaluj na obu te same pakiety albo buduj w kontenerze z obrazu węzłów.</translation>
    </message>
    <message>
        <source>The remote server has refused a request from Bazel. Check the password or key, and that you are allowed to upload.</source>
        <translation>Zdalny serwer odrzucił żądanie Bazela. Sprawdź hasło lub klucz oraz to, czy masz prawo wysyłać wyniki.</translation>
    </message>
    <message>
        <source>The repository could not be checked for newer commits, so the build goes on with %1.</source>
        <translation>Nie udało się sprawdzić, czy w repozytorium są nowsze commity, więc budowanie używa commita %1.</translation>
    </message>
    <message>
        <source>The patch %1 is not UTF-8 text.</source>
        <translation>Łatka %1 nie jest tekstem w UTF-8.</translation>
    </message>
    <message>
        <source>%1 is not a patch: it holds no unified diff.</source>
        <translation>%1 nie jest łatką: nie zawiera różnic w formacie unified diff.</translation>
    </message>
    <message>
        <source>The patch %1 does not apply to the source in %2: %3</source>
        <translation>Łatka %1 nie pasuje do źródeł w %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>The target lacks %1, which is used with no known CPU check in %n function(s).</source>
        <translation>
            <numerusform>Komputer docelowy nie ma instrukcji %1, używanych bez znanego sprawdzenia procesora w %n funkcji.</numerusform>
            <numerusform>Komputer docelowy nie ma instrukcji %1, używanych bez znanego sprawdzenia procesora w %n funkcjach.</numerusform>
            <numerusform>Komputer docelowy nie ma instrukcji %1, używanych bez znanego sprawdzenia procesora w %n funkcjach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Instructions that the target lacks are in %n unnamed function(s), probably of %1, which checks the CPU first. Only a test run can confirm that.</source>
        <translation>
            <numerusform>Instrukcje, których nie ma komputer docelowy, są w %n funkcji bez nazwy, zapewne z kodu %1, który najpierw sprawdza procesor. Potwierdzić to może tylko próbne uruchomienie.</numerusform>
            <numerusform>Instrukcje, których nie ma komputer docelowy, są w %n funkcjach bez nazwy, zapewne z kodu %1, który najpierw sprawdza procesor. Potwierdzić to może tylko próbne uruchomienie.</numerusform>
            <numerusform>Instrukcje, których nie ma komputer docelowy, są w %n funkcjach bez nazwy, zapewne z kodu %1, który najpierw sprawdza procesor. Potwierdzić to może tylko próbne uruchomienie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Code that checks the CPU before it runs is safe: %n function(s), of %1.</source>
        <translation>
            <numerusform>Kod, który najpierw sprawdza procesor, jest bezpieczny: %n funkcja (%1).</numerusform>
            <numerusform>Kod, który najpierw sprawdza procesor, jest bezpieczny: %n funkcje (%1).</numerusform>
            <numerusform>Kod, który najpierw sprawdza procesor, jest bezpieczny: %n funkcji (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the address of the remote cache, because the executor has a cache of its own.</source>
        <translation>Usuń adres zdalnej pamięci podręcznej, bo serwer wykonawczy ma własną.</translation>
    </message>
</context>
<context>
    <name>wheelwright::NetworkForm</name>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Used for all downloads, Bazel&apos;s and pip&apos;s too. Left empty, the system&apos;s proxy applies.</source>
        <translation>Dotyczy każdego pobierania, także przez Bazela i pip. Puste pole oznacza proxy systemowe.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Serwer lustrzany</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Bez zmian</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Użytkownik</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Hasło</translation>
    </message>
    <message>
        <source>The source archive, Bazel, micromamba and the archives that Bazel fetches come from ADDRESS/host/path in place of https://host/path.</source>
        <translation>Archiwum źródeł, Bazel, micromamba i archiwa pobierane przez Bazela pochodzą z ADRES/host/ścieżka zamiast z https://host/ścieżka.</translation>
    </message>
</context>
<context>
    <name>wheelwright::OtherCauses</name>
    <message>
        <source>Line %1: %2</source>
        <translation>Wiersz %1: %2</translation>
    </message>
    <message>
        <source>Remedy: %1</source>
        <translation>Rozwiązanie: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n other possible cause(s)</source>
        <translation>
            <numerusform>%n inna możliwa przyczyna</numerusform>
            <numerusform>%n inne możliwe przyczyny</numerusform>
            <numerusform>%n innych możliwych przyczyn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::PageList</name>
    <message>
        <source>Settings…</source>
        <translation>Ustawienia…</translation>
    </message>
    <message>
        <source>About</source>
        <translation>O programie</translation>
    </message>
</context>
<context>
    <name>wheelwright::PatchesView</name>
    <message>
        <source>Patches</source>
        <translation>Łatki</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Zmiany</translation>
    </message>
    <message>
        <source>This build needs no patches.</source>
        <translation>To budowanie nie wymaga łatek.</translation>
    </message>
    <message>
        <source>This is your own patch, %1.</source>
        <translation>To Twoja własna łatka: %1.</translation>
    </message>
</context>
<context>
    <name>wheelwright::PathEdit</name>
    <message>
        <source>Browse…</source>
        <translation>Przeglądaj…</translation>
    </message>
</context>
<context>
    <name>wheelwright::ReleaseList</name>
    <message>
        <source>Looking…</source>
        <translation>Badanie…</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Wydanie</translation>
    </message>
    <message>
        <source>Official wheel</source>
        <translation>Oficjalny wheel</translation>
    </message>
    <message>
        <source>Proven by us</source>
        <translation>Sprawdzone</translation>
    </message>
    <message>
        <source>On this machine</source>
        <translation>Na tym komputerze</translation>
    </message>
    <message>
        <source>For P&amp;ython</source>
        <translation>Dla P&amp;ythona</translation>
    </message>
    <message>
        <source>The target&apos;s (%1)</source>
        <translation>Docelowy (%1)</translation>
    </message>
    <message>
        <source>Any version</source>
        <translation>Dowolna wersja</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Recommended: TensorFlow %1</source>
        <translation>Zalecane: TensorFlow %1</translation>
    </message>
    <message>
        <source>Only releases that can use the &amp;GPU</source>
        <translation>Tylko wydania, które mogą używać &amp;GPU</translation>
    </message>
    <message>
        <source>Use this release</source>
        <translation>Użyj tego wydania</translation>
    </message>
    <message>
        <source>Change a filter, or type a version below.</source>
        <translation>Zmień filtr albo wpisz wersję poniżej.</translation>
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
        <translation>Hasło lub klucz</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Zapomnij</translation>
    </message>
    <message>
        <source>It is forgotten.</source>
        <translation>Usunięto.</translation>
    </message>
    <message>
        <source>It is saved in the keychain.</source>
        <translation>Zapisano w pęku kluczy.</translation>
    </message>
    <message>
        <source>It is gone from memory. The keychain answered: %1</source>
        <translation>Usunięto z pamięci. Odpowiedź pęku kluczy: %1</translation>
    </message>
    <message>
        <source>The keychain did not take the password for %1 (%2). It is kept in memory until this window closes.</source>
        <translation>Pęk kluczy nie przyjął hasła dla %1 (%2). Pozostanie ono w pamięci do zamknięcia tego okna.</translation>
    </message>
</context>
<context>
    <name>wheelwright::RemoteTester</name>
    <message>
        <source>Test</source>
        <translation>Testuj</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Łączenie z %1…</translation>
    </message>
</context>
<context>
    <name>wheelwright::ResultPage</name>
    <message>
        <source>&amp;Export the log…</source>
        <translation>E&amp;ksportuj log…</translation>
    </message>
    <message>
        <source>Open the build &amp;folder</source>
        <translation>Otwórz &amp;folder budowania</translation>
    </message>
    <message>
        <source>The wheel is built, but it is suspect</source>
        <translation>Pakiet jest zbudowany, ale budzi wątpliwości</translation>
    </message>
    <message>
        <source>The wheel is built, and it runs</source>
        <translation>Pakiet jest zbudowany i działa</translation>
    </message>
    <message>
        <source>The wheel is built, but has not been run</source>
        <translation>Pakiet jest zbudowany, ale go nie uruchomiono</translation>
    </message>
    <message>
        <source>“%1” failed</source>
        <translation>Krok „%1” nie powiódł się</translation>
    </message>
    <message>
        <source>Stopped during “%1”</source>
        <translation>Zatrzymano w kroku „%1”</translation>
    </message>
    <message>
        <source>Interrupted during “%1”</source>
        <translation>Przerwano w kroku „%1”</translation>
    </message>
    <message>
        <source>Review the &amp;log</source>
        <translation>Przejrzyj &amp;log</translation>
    </message>
    <message>
        <source>The wheel is built, but it now fails verification</source>
        <translation>Pakiet jest zbudowany, ale nie przechodzi już weryfikacji</translation>
    </message>
    <message>
        <source>The wheel is built, but has not been run on a GPU</source>
        <translation>Pakiet jest zbudowany, ale nie uruchomiono go na GPU</translation>
    </message>
    <message>
        <source>The wheel is built, and it runs under emulation</source>
        <translation>Pakiet jest zbudowany i działa w emulatorze</translation>
    </message>
    <message>
        <source>The trial compile has passed</source>
        <translation>Kompilacja próbna się powiodła</translation>
    </message>
    <message>
        <source>Build a&amp;gain</source>
        <translation>Zbuduj p&amp;onownie</translation>
    </message>
    <message>
        <source>Change the &amp;plan</source>
        <translation>Zmień &amp;plan</translation>
    </message>
    <message>
        <source>Clea&amp;n rebuild…</source>
        <translation>Zbuduj &amp;od nowa…</translation>
    </message>
    <message>
        <source>Rebuild</source>
        <translation>Zbuduj od nowa</translation>
    </message>
    <message>
        <source>This compiles only what has changed, and verifies the result again.</source>
        <translation>Kompiluje tylko to, co się zmieniło, i ponownie weryfikuje wynik.</translation>
    </message>
    <message>
        <source>A clean rebuild deletes all that this build has compiled, and starts again without the shared cache. It takes as long as a first build.

Your source folder, your edits, your environments and any earlier result are kept.</source>
        <translation>Budowanie od nowa usuwa wszystko, co to budowanie skompilowało, i zaczyna od początku bez wspólnej pamięci podręcznej. Trwa tyle, co pierwsze budowanie.

Folder źródeł, Twoje zmiany, środowiska i wcześniejszy wynik zostaną zachowane.</translation>
    </message>
    <message>
        <source>The library is built, but it now fails verification</source>
        <translation>Biblioteka jest zbudowana, ale nie przechodzi już weryfikacji</translation>
    </message>
    <message>
        <source>The library is built, but it is suspect</source>
        <translation>Biblioteka jest zbudowana, ale budzi wątpliwości</translation>
    </message>
    <message>
        <source>The library is built, but has not been run on a GPU</source>
        <translation>Biblioteka jest zbudowana, ale nie uruchomiono jej na GPU</translation>
    </message>
    <message>
        <source>The library is built, and it runs under emulation</source>
        <translation>Biblioteka jest zbudowana i działa w emulatorze</translation>
    </message>
    <message>
        <source>The library is built, but has not been run</source>
        <translation>Biblioteka jest zbudowana, ale jej nie uruchomiono</translation>
    </message>
    <message>
        <source>The library is built, and it runs</source>
        <translation>Biblioteka jest zbudowana i działa</translation>
    </message>
</context>
<context>
    <name>wheelwright::ReviewPage</name>
    <message>
        <source>E&amp;xport the script…</source>
        <translation>&amp;Eksportuj skrypt…</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Polecenia</translation>
    </message>
    <message>
        <source>Patches</source>
        <translation>Łatki</translation>
    </message>
    <message>
        <source>Save the &amp;plan…</source>
        <translation>Zapisz &amp;plan…</translation>
    </message>
    <message>
        <source>C&amp;heck again</source>
        <translation>&amp;Sprawdź ponownie</translation>
    </message>
    <message>
        <source>Build &amp;folder</source>
        <translation>&amp;Folder budowania</translation>
    </message>
    <message>
        <source>Review the build of %1 %2</source>
        <translation>Przegląd przed budowaniem %1 %2</translation>
    </message>
    <message>
        <source>Patches (%1)</source>
        <translation>Łatki (%1)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzanie…</translation>
    </message>
    <message numerus="yes">
        <source>Ready to build, with %n warning(s).</source>
        <translation>
            <numerusform>Można budować, choć jest %n ostrzeżenie.</numerusform>
            <numerusform>Można budować, choć są %n ostrzeżenia.</numerusform>
            <numerusform>Można budować, choć jest %n ostrzeżeń.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ready to build.</source>
        <translation>Można budować.</translation>
    </message>
    <message>
        <source>Save the plan</source>
        <translation>Zapisz plan</translation>
    </message>
    <message>
        <source>Export the script</source>
        <translation>Eksportuj skrypt</translation>
    </message>
    <message>
        <source>Export a Containerfile…</source>
        <translation>Eksportuj Containerfile…</translation>
    </message>
    <message>
        <source>The Containerfile needs its script beside it. Replace %1?</source>
        <translation>Obok pliku Containerfile musi być jego skrypt. Zastąpić plik %1?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Podsumowanie</translation>
    </message>
    <message>
        <source>What is built</source>
        <translation>Co powstanie</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>Czego to wymaga</translation>
    </message>
    <message>
        <source>The commands appear when the problems are fixed.</source>
        <translation>Polecenia pojawią się po usunięciu problemów.</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s) before building.</source>
        <translation>
            <numerusform>Przed budowaniem usuń %n problem.</numerusform>
            <numerusform>Przed budowaniem usuń %n problemy.</numerusform>
            <numerusform>Przed budowaniem usuń %n problemów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make an offline &amp;kit…</source>
        <translation>Zestaw &amp;offline…</translation>
    </message>
    <message>
        <source>The plan was saved without the commit, so a later build may get a newer source.</source>
        <translation>Plan zapisano bez commita, więc późniejsze budowanie może pobrać nowsze źródła.</translation>
    </message>
</context>
<context>
    <name>wheelwright::SearchBar</name>
    <message>
        <source>Match case</source>
        <translation>Rozróżniaj wielkość liter</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Wyrażenie regularne</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Only &amp;matches</source>
        <translation>&amp;Tylko pasujące</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>All lines</source>
        <translation>Wszystkie wiersze</translation>
    </message>
    <message>
        <source>Errors and warnings</source>
        <translation>Błędy i ostrzeżenia</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Błędy</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>Wszystkie kroki</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>W&amp;idok</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>Poprzednie dopasowanie</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>Następne dopasowanie</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 z %L2</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Wyszukiwanie…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s)</source>
        <translation>
            <numerusform>%Ln wiersz</numerusform>
            <numerusform>%Ln wiersze</numerusform>
            <numerusform>%Ln wierszy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>wheelwright::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>&amp;General</source>
        <translation>O&amp;gólne</translation>
    </message>
    <message>
        <source>&amp;Network</source>
        <translation>&amp;Sieć</translation>
    </message>
    <message>
        <source>The keychain did not take the password for %1 (%2). It is kept in memory until this window closes.</source>
        <translation>Pęk kluczy nie przyjął hasła dla %1 (%2). Pozostanie ono w pamięci do zamknięcia tego okna.</translation>
    </message>
</context>
<context>
    <name>wheelwright::SitesNotice</name>
    <message>
        <source>Check that the download sites can be reached</source>
        <translation>Sprawdź, czy serwery pobierania są osiągalne</translation>
    </message>
    <message>
        <source>%1 cannot be reached: %2</source>
        <translation>Nie można połączyć się z %1: %2</translation>
    </message>
    <message>
        <source>The build would stop at its first download. Check the network, and the proxy or mirror under Settings. Or make an offline kit on a machine that has access.</source>
        <translation>Budowanie zatrzymałoby się na pierwszym pobieraniu. Sprawdź sieć oraz proxy lub serwer lustrzany w Ustawieniach. Albo utwórz zestaw offline na komputerze, który ma dostęp.</translation>
    </message>
</context>
<context>
    <name>wheelwright::StartPage</name>
    <message>
        <source>the compiler, with %1</source>
        <translation>kompilator z flagami %1</translation>
    </message>
    <message>
        <source>a container of the image %1</source>
        <translation>kontener z obrazu %1</translation>
    </message>
    <message>
        <source>&amp;Recent plans</source>
        <translation>&amp;Ostatnie plany</translation>
    </message>
    <message>
        <source>Running and past builds</source>
        <translation>Trwające i wcześniejsze budowania</translation>
    </message>
    <message>
        <source>New build</source>
        <translation>Nowe budowanie</translation>
    </message>
    <message>
        <source>Open a &amp;plan…</source>
        <translation>Otwórz &amp;plan…</translation>
    </message>
    <message>
        <source>Open a &amp;log…</source>
        <translation>Otwórz &amp;log…</translation>
    </message>
    <message>
        <source>Audit a &amp;wheel…</source>
        <translation>&amp;Audyt pakietu…</translation>
    </message>
    <message>
        <source>Open a plan</source>
        <translation>Otwórz plan</translation>
    </message>
    <message>
        <source>Plans (*.toml);;All files (*)</source>
        <translation>Plany (*.toml);;Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Open a log or a bundle</source>
        <translation>Otwórz log lub paczkę</translation>
    </message>
    <message>
        <source>Audit a wheel</source>
        <translation>Audyt pakietu wheel</translation>
    </message>
    <message>
        <source>Replace your answers with the plan %1?</source>
        <translation>Zastąpić Twoje odpowiedzi planem %1?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>%1 is not a build folder.</source>
        <translation>%1 nie jest folderem budowania.</translation>
    </message>
    <message>
        <source>Check the plan</source>
        <comment>button</comment>
        <translation>Sprawdź plan</translation>
    </message>
    <message>
        <source>the patch %1, whose code the build runs</source>
        <translation>łatka %1, której kod zostanie uruchomiony podczas budowania</translation>
    </message>
    <message>
        <source>What do you need TensorFlow built for?</source>
        <translation>Do czego potrzebujesz własnego TensorFlow?</translation>
    </message>
    <message>
        <source>It crashes, or is for another machine</source>
        <translation>Po awarii lub na inny komputer</translation>
    </message>
    <message>
        <source>Get a wheel that fits that machine&apos;s processor and system. This cures “Illegal instruction”.</source>
        <translation>Zbuduj pakiet wheel dla procesora i systemu danego komputera. To usuwa błąd „Illegal instruction”.</translation>
    </message>
    <message>
        <source>Use my GPU</source>
        <translation>Użyj mojego GPU</translation>
    </message>
    <message>
        <source>Build for your NVIDIA card, with a CUDA version that suits the card and its driver.</source>
        <translation>Zbuduj dla swojej karty NVIDIA, z wersją CUDA pasującą do karty i sterownika.</translation>
    </message>
    <message>
        <source>Make it fastest on this computer</source>
        <translation>Pełna wydajność na tym komputerze</translation>
    </message>
    <message>
        <source>Use every instruction that this processor has, which the official wheel does not.</source>
        <translation>Wykorzystaj wszystkie instrukcje tego procesora, czego oficjalny pakiet nie robi.</translation>
    </message>
    <message>
        <source>A C or C++ library</source>
        <translation>Biblioteka C lub C++</translation>
    </message>
    <message>
        <source>Get the library and its headers, for a program that does not use Python.</source>
        <translation>Zbuduj bibliotekę z nagłówkami dla programu, który nie używa Pythona.</translation>
    </message>
    <message>
        <source>A build of mine failed</source>
        <translation>Moje budowanie się nie udało</translation>
    </message>
    <message>
        <source>Paste the error or open a log, and see the cause and what to do.</source>
        <translation>Wklej błąd lub otwórz log, aby poznać przyczynę i rozwiązanie.</translation>
    </message>
    <message>
        <source>Wheels and libraries (*.whl *.tar.gz);;All files (*)</source>
        <translation>Pakiety wheel i biblioteki (*.whl *.tar.gz);;Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>To check this plan, the wizard runs the following:

%1

Continue only if you trust the plan&apos;s author.</source>
        <translation>Aby sprawdzić ten plan, kreator uruchomi:

%1

Kontynuuj tylko wtedy, gdy ufasz autorowi planu.</translation>
    </message>
</context>
<context>
    <name>wheelwright::TargetPanel</name>
    <message>
        <source>2. Paste what it prints:</source>
        <translation>2. Wklej to, co wypisze:</translation>
    </message>
    <message>
        <source>For several machines, paste one after another.</source>
        <translation>Dla kilku komputerów wklej wyniki kolejno.</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Kopiuj polecenie</translation>
    </message>
    <message>
        <source>It has no AVX, so official wheels since TensorFlow 1.6 crash there with “Illegal instruction”. Yours will be built without AVX.</source>
        <translation>Tamten procesor nie ma AVX, więc oficjalne pakiety od TensorFlow 1.6 ulegają na nim awarii z błędem „Illegal instruction”. Twój pakiet powstanie bez AVX.</translation>
    </message>
    <message>
        <source>Add a machine</source>
        <translation>Dodaj komputer</translation>
    </message>
    <message>
        <source>&amp;This computer</source>
        <translation>&amp;Ten komputer</translation>
    </message>
    <message>
        <source>&amp;Another machine</source>
        <translation>&amp;Inny komputer</translation>
    </message>
    <message>
        <source>The result will use every instruction set of this processor, so it may not run on an older one.</source>
        <translation>Wynik użyje wszystkich zestawów instrukcji tego procesora, więc może nie działać na starszym.</translation>
    </message>
    <message>
        <source>1. Run this command on that machine:</source>
        <translation>1. Uruchom to polecenie na tamtym komputerze:</translation>
    </message>
</context>
<context>
    <name>wheelwright::TargetSets</name>
    <message>
        <source>Choose the sets</source>
        <translation>Wybierz zestawy</translation>
    </message>
</context>
<context>
    <name>wheelwright::TimingsView</name>
    <message>
        <source>Compare with…</source>
        <translation>Porównaj z…</translation>
    </message>
    <message>
        <source>Time by step</source>
        <translation>Czas według kroków</translation>
    </message>
    <message>
        <source>Cache hits</source>
        <translation>Trafienia w pamięci podręcznej</translation>
    </message>
    <message>
        <source>Slowest actions</source>
        <translation>Najwolniejsze akcje</translation>
    </message>
    <message>
        <source>Double-click a row, or click the plot, to see that place in the log.</source>
        <translation>Kliknij dwukrotnie wiersz albo kliknij wykres, aby zobaczyć to miejsce w logu.</translation>
    </message>
    <message>
        <source>%1 (attempt %2)</source>
        <translation>%1 (próba %2)</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Razem</translation>
    </message>
    <message>
        <source>The plans and the machines are the same.</source>
        <translation>Plany i komputery są takie same.</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Ustawienie</translation>
    </message>
    <message>
        <source>This build</source>
        <translation>To budowanie</translation>
    </message>
    <message>
        <source>Other build</source>
        <translation>Inne budowanie</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Krok</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Udział</translation>
    </message>
    <message>
        <source>Bazel run</source>
        <translation>Przebieg Bazela</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Pamięć podręczna</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Co najmniej</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akcja</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Różnice</translation>
    </message>
    <message>
        <source>Bazel reports only some of its running actions, so this list is incomplete.</source>
        <translation>Bazel zgłasza tylko część trwających akcji, więc ta lista jest niepełna.</translation>
    </message>
    <message>
        <source>Memory in the last attempt</source>
        <translation>Pamięć w ostatniej próbie</translation>
    </message>
</context>
<context>
    <name>wheelwright::VersionPage</name>
    <message>
        <source>Choose a release</source>
        <translation>Wybierz wydanie</translation>
    </message>
    <message>
        <source>Download the release archive</source>
        <translation>Pobierz archiwum wydania</translation>
    </message>
    <message>
        <source>Clone a git tag or branch</source>
        <translation>Sklonuj tag lub gałąź git</translation>
    </message>
    <message>
        <source>&amp;Version</source>
        <translation>W&amp;ersja</translation>
    </message>
    <message>
        <source>&amp;Package</source>
        <translation>&amp;Pakiet</translation>
    </message>
    <message>
        <source>S&amp;ource</source>
        <translation>Źródł&amp;a</translation>
    </message>
    <message>
        <source>&amp;Tag or branch</source>
        <translation>&amp;Tag lub gałąź</translation>
    </message>
    <message>
        <source>&amp;Repository</source>
        <translation>&amp;Repozytorium</translation>
    </message>
    <message>
        <source>P&amp;ath</source>
        <translation>Ścież&amp;ka</translation>
    </message>
    <message>
        <source>Use a local archive</source>
        <translation>Użyj lokalnego archiwum</translation>
    </message>
    <message>
        <source>Use a local folder</source>
        <translation>Użyj lokalnego folderu</translation>
    </message>
    <message>
        <source>The official TensorFlow repository</source>
        <translation>Oficjalne repozytorium TensorFlow</translation>
    </message>
</context>
<context>
    <name>wheelwright::Wizard</name>
    <message>
        <source>Start page</source>
        <translation>Strona startowa</translation>
    </message>
    <message>
        <source>&lt; &amp;Back</source>
        <translation>&lt; &amp;Wstecz</translation>
    </message>
    <message>
        <source>&amp;Next &gt;</source>
        <translation>&amp;Dalej &gt;</translation>
    </message>
    <message>
        <source>B&amp;uild</source>
        <translation>&amp;Buduj</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Zamknij</translation>
    </message>
    <message>
        <source>Correct or remove that file, and start again.</source>
        <translation>Popraw lub usuń ten plik i uruchom program ponownie.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Komputer</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Configure</source>
        <translation>Konfiguracja</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Budowanie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
</context>
<context>
    <name>wheelwright::WorkRow</name>
    <message>
        <source>Stop</source>
        <translation>Zatrzymaj</translation>
    </message>
</context>
</TS>
