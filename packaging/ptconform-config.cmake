# Defines ptconform::ptref, the reference decoder, and ptconform::adapter, the main of an adapter.
include(CMakeFindDependencyMacro)
find_dependency(PkgConfig)
pkg_check_modules(JANSSON REQUIRED QUIET IMPORTED_TARGET jansson)
include(${CMAKE_CURRENT_LIST_DIR}/ptconform-targets.cmake)
