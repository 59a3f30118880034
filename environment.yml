# Everything that builds and tests Lightwalk, for those without root or without Debian's packages.
name: lightwalk
channels:
  - conda-forge
  - nodefaults
dependencies:
  - catch2>=3
  - clangxx
  - cli11
  - cmake
  - eigen
  - embree>=4
  - fmt
  - glm
  - libboost-devel
  - libgl-devel  # Linux only
  - libglu  # Linux only
  - libpng
  - libutf8proc
  - llvm-openmp
  - mlpack  # for its copy of the stb headers, which have no package of their own
  - ninja
  - nlohmann_json
  - openexr
  - pugixml
  - tomlplusplus
  - xsimd
  - zlib
