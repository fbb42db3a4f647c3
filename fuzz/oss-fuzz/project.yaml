# Replace the first three values before you submit this. See docs/oss-fuzz.md.
homepage: https://example.org/ptconform
main_repo: https://example.org/ptconform.git
primary_contact: maintainer@example.org
language: c
base_os_version: ubuntu-24-04
fuzzing_engines:
  - libfuzzer
# MemorySanitizer would need GLib and the other libraries to be built with it.
sanitizers:
  - address
  - undefined
architectures:
  - x86_64
