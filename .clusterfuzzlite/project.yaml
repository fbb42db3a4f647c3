language: c
# The default, Ubuntu 20.04, has too old a GLib.
base_os_version: ubuntu-24-04
