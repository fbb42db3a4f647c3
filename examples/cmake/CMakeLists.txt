# Builds ../adapter.c against an installed ptconform.
cmake_minimum_required(VERSION 3.25)
project(adapter C)
find_package(ptconform REQUIRED)
add_executable(adapter ../adapter.c)
target_link_libraries(adapter PRIVATE ptconform::adapter ipt)
