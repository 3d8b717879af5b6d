find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network Widgets LinguistTools)
find_package(Qt6Keychain REQUIRED)
find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(LibArchive REQUIRED)

find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
    set(syntax_highlighting KF6::SyntaxHighlighting)
else()
    # Only the copy from scripts/build-syntax-highlighting: the system's of this name is for Qt 5.
    find_package(KF5SyntaxHighlighting 5.116 REQUIRED PATHS ${PROJECT_SOURCE_DIR}/build/deps NO_DEFAULT_PATH)
    set(syntax_highlighting KF5::SyntaxHighlighting)
endif()
