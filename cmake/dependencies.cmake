# Read by this build, and again by find_package(Lightwalk).
find_package(Boost REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(embree REQUIRED) # no version: asking for 3 rejects 4, and the reverse
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
set(CMAKE_MESSAGE_LOG_LEVEL NOTICE) # on Debian, it frets about Python bindings that we do not use
find_package(OpenEXR REQUIRED)
unset(CMAKE_MESSAGE_LOG_LEVEL)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PNG REQUIRED)
find_package(pugixml REQUIRED)
find_package(tomlplusplus REQUIRED)
find_package(xsimd REQUIRED)
find_package(xtl QUIET) # Debian's xsimd names this target without looking for it
find_package(ZLIB REQUIRED)
