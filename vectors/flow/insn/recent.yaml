# Extensions newer than the SDM edition that the rules follow, and some of its latest. Operand bytes
# are c3, a RET, so that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/cet-64
    about: The lengths of the instructions for shadow stacks.
    rules: [INS-1, INS-21]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f3 48 0f 1e cb             # 1000: rdsspq rbx
          f3 48 0f ae eb             # 1005: incsspq rbx
          f3 0f 01 ea                # 100a: saveprevssp
          f3 0f 01 6b c3             # 100e: rstorssp [rbx-3d]
          f3 0f 01 e8                # 1013: setssbsy
          f3 0f ae 73 c3             # 1017: clrssbsy [rbx-3d]
          74 01                      # 101c: jz 101f
          cc                         # 101e: int3
          0f 05                      # 101f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=5
      insn ip=0x100a size=4
      insn ip=0x100e size=5
      insn ip=0x1013 size=4
      insn ip=0x1017 size=5
      insn ip=0x101c
      insn ip=0x101f
      disabled

  - id: insn/waitpkg-64
    about: The lengths of the instructions for user-level waits.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f ae f3                # 1000: tpause ebx
          f2 0f ae f3                # 1004: umwait ebx
          f3 0f ae f3                # 1008: umonitor rbx
          74 01                      # 100c: jz 100f
          cc                         # 100e: int3
          0f 05                      # 100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c
      insn ip=0x100f
      disabled

  - id: insn/fsgsbase-64
    about: The lengths of FS and GS base access.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f3 48 0f ae c3             # 1000: rdfsbase rbx
          f3 48 0f ae cb             # 1005: rdgsbase rbx
          f3 48 0f ae d3             # 100a: wrfsbase rbx
          f3 48 0f ae db             # 100f: wrgsbase rbx
          f3 0f c7 fb                # 1014: rdpid rbx
          74 01                      # 1018: jz 101b
          cc                         # 101a: int3
          0f 05                      # 101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=5
      insn ip=0x100a size=5
      insn ip=0x100f size=5
      insn ip=0x1014 size=4
      insn ip=0x1018
      insn ip=0x101b
      disabled

  - id: insn/serialize-64
    about: The lengths of SERIALIZE and load tracking.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 01 e8                   # 1000: serialize
          f2 0f 01 e8                # 1003: xsusldtrk
          f2 0f 01 e9                # 1007: xresldtrk
          0f 01 c5                   # 100b: pconfig
          74 01                      # 100e: jz 1011
          cc                         # 1010: int3
          0f 05                      # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=4
      insn ip=0x1007 size=4
      insn ip=0x100b size=3
      insn ip=0x100e
      insn ip=0x1011
      disabled

  - id: insn/uintr-64
    about: The lengths of the instructions for user interrupts that are no branch.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f3 0f 01 ed                # 1000: testui
          f3 0f 01 ee                # 1004: clui
          f3 0f 01 ef                # 1008: stui
          f3 0f c7 f3                # 100c: senduipi rbx
          74 01                      # 1010: jz 1013
          cc                         # 1012: int3
          0f 05                      # 1013: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010
      insn ip=0x1013
      disabled

  - id: insn/cache-control-64
    about: The lengths of the instructions for cache-line control.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f ae 73 c3             # 1000: clwb [rbx-3d]
          66 0f ae 7b c3             # 1005: clflushopt [rbx-3d]
          0f 1c 43 c3                # 100a: cldemote [rbx-3d]
          f3 0f 09                   # 100e: wbnoinvd
          0f 18 3d c3 c3 c3 c3       # 1011: prefetchit0 [rip+ffffffffc3c3c3c3]
          0f 18 35 c3 c3 c3 c3       # 1018: prefetchit1 [rip+ffffffffc3c3c3c3]
          74 01                      # 101f: jz 1022
          cc                         # 1021: int3
          0f 05                      # 1022: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=5
      insn ip=0x100a size=4
      insn ip=0x100e size=3
      insn ip=0x1011 size=7
      insn ip=0x1018 size=7
      insn ip=0x101f
      insn ip=0x1022
      disabled

  - id: insn/cmpccxadd-64
    about: The lengths of CMPccXADD.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 79 e0 4b c3          # 1000: cmpoxadd [rbx-3d], ecx, eax
          c4 e2 79 e1 4b c3          # 1006: cmpnoxadd [rbx-3d], ecx, eax
          c4 e2 79 e2 4b c3          # 100c: cmpbxadd [rbx-3d], ecx, eax
          c4 e2 79 e3 4b c3          # 1012: cmpnbxadd [rbx-3d], ecx, eax
          c4 e2 79 e4 4b c3          # 1018: cmpzxadd [rbx-3d], ecx, eax
          c4 e2 79 e5 4b c3          # 101e: cmpnzxadd [rbx-3d], ecx, eax
          c4 e2 79 e6 4b c3          # 1024: cmpbexadd [rbx-3d], ecx, eax
          c4 e2 79 e7 4b c3          # 102a: cmpnbexadd [rbx-3d], ecx, eax
          c4 e2 79 e8 4b c3          # 1030: cmpsxadd [rbx-3d], ecx, eax
          c4 e2 79 e9 4b c3          # 1036: cmpnsxadd [rbx-3d], ecx, eax
          c4 e2 79 ea 4b c3          # 103c: cmppxadd [rbx-3d], ecx, eax
          c4 e2 79 eb 4b c3          # 1042: cmpnpxadd [rbx-3d], ecx, eax
          c4 e2 79 ec 4b c3          # 1048: cmplxadd [rbx-3d], ecx, eax
          c4 e2 79 ed 4b c3          # 104e: cmpnlxadd [rbx-3d], ecx, eax
          c4 e2 79 ee 4b c3          # 1054: cmplexadd [rbx-3d], ecx, eax
          c4 e2 79 ef 4b c3          # 105a: cmpnlexadd [rbx-3d], ecx, eax
          74 01                      # 1060: jz 1063
          cc                         # 1062: int3
          0f 05                      # 1063: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c size=6
      insn ip=0x1012 size=6
      insn ip=0x1018 size=6
      insn ip=0x101e size=6
      insn ip=0x1024 size=6
      insn ip=0x102a size=6
      insn ip=0x1030 size=6
      insn ip=0x1036 size=6
      insn ip=0x103c size=6
      insn ip=0x1042 size=6
      insn ip=0x1048 size=6
      insn ip=0x104e size=6
      insn ip=0x1054 size=6
      insn ip=0x105a size=6
      insn ip=0x1060
      insn ip=0x1063
      disabled

  - id: insn/rao-int-64
    about: The lengths of the instructions for remote atomics.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 38 fc 43 c3             # 1000: aadd [rbx-3d], eax
          66 0f 38 fc 43 c3          # 1005: aand [rbx-3d], eax
          f2 0f 38 fc 43 c3          # 100b: aor [rbx-3d], eax
          f3 0f 38 fc 43 c3          # 1011: axor [rbx-3d], eax
          74 01                      # 1017: jz 101a
          cc                         # 1019: int3
          0f 05                      # 101a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=6
      insn ip=0x100b size=6
      insn ip=0x1011 size=6
      insn ip=0x1017
      insn ip=0x101a
      disabled

  - id: insn/avx-vnni-int8-64
    about: The lengths of AVX-VNNI-INT8.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 78 50 c3             # 1000: vpdpbuud xmm0, xmm0, xmm3
          c4 e2 7a 51 c3             # 1005: vpdpbsuds xmm0, xmm0, xmm3
          c4 e2 7b 50 43 c3          # 100a: vpdpbssd xmm0, xmm0, [rbx-3d]
          74 01                      # 1010: jz 1013
          cc                         # 1012: int3
          0f 05                      # 1013: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=5
      insn ip=0x100a size=6
      insn ip=0x1010
      insn ip=0x1013
      disabled

  - id: insn/avx-ifma-64
    about: The lengths of AVX-IFMA.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 f9 b4 c3             # 1000: {vex} vpmadd52luq xmm0, xmm0, xmm3
          c4 e2 f9 b5 43 c3          # 1005: {vex} vpmadd52huq xmm0, xmm0, [rbx-3d]
          74 01                      # 100b: jz 100e
          cc                         # 100d: int3
          0f 05                      # 100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=6
      insn ip=0x100b
      insn ip=0x100e
      disabled

  - id: insn/avx-ne-convert-64
    about: The lengths of AVX-NE-CONVERT.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7a 72 c3             # 1000: {vex} vcvtneps2bf16 xmm0, xmm3
          c4 e2 78 b0 43 c3          # 1005: vcvtneoph2ps xmm0, [rbx-3d]
          c4 e2 79 b1 43 c3          # 100b: vbcstnesh2ps xmm0, [rbx-3d]
          74 01                      # 1011: jz 1014
          cc                         # 1013: int3
          0f 05                      # 1014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=6
      insn ip=0x100b size=6
      insn ip=0x1011
      insn ip=0x1014
      disabled

  - id: insn/amx-fp16-64
    about: The lengths of AMX-FP16.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 6b 5c c3             # 1000: tdpfp16ps tmm0, tmm3, tmm2
          74 01                      # 1005: jz 1008
          cc                         # 1007: int3
          0f 05                      # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005
      insn ip=0x1008
      disabled

  - id: insn/msr-lists-64
    about: The lengths of WRMSRNS and the MSR lists.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 01 c6                   # 1000: wrmsrns
          f2 0f 01 c6                # 1003: rdmsrlist
          f3 0f 01 c6                # 1007: wrmsrlist
          74 01                      # 100b: jz 100e
          cc                         # 100d: int3
          0f 05                      # 100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=4
      insn ip=0x1007 size=4
      insn ip=0x100b
      insn ip=0x100e
      disabled

  - id: insn/amx-complex-64
    about: The lengths of AMX-COMPLEX.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 69 6c c3             # 1000: tcmmimfp16ps
          c4 e2 68 6c c3             # 1005: tcmmrlfp16ps
          74 01                      # 100a: jz 100d
          cc                         # 100c: int3
          0f 05                      # 100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=5
      insn ip=0x100a
      insn ip=0x100d
      disabled

  - id: insn/avx-vnni-int16-64
    about: The lengths of AVX-VNNI-INT16.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7a d2 c3             # 1000: vpdpwsud
          c4 e2 79 d3 43 c3          # 1005: vpdpwusds
          74 01                      # 100b: jz 100e
          cc                         # 100d: int3
          0f 05                      # 100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=6
      insn ip=0x100b
      insn ip=0x100e
      disabled

  - id: insn/sha512-64
    about: The lengths of SHA-512.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7f cb c3             # 1000: vsha512rnds2
          c4 e2 7f cc c3             # 1005: vsha512msg1
          c4 e2 7f cd c3             # 100a: vsha512msg2
          74 01                      # 100f: jz 1012
          cc                         # 1011: int3
          0f 05                      # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=5
      insn ip=0x100a size=5
      insn ip=0x100f
      insn ip=0x1012
      disabled

  - id: insn/sm3-sm4-64
    about: The lengths of SM3 and SM4.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 78 da c3             # 1000: vsm3msg1
          c4 e2 7b da 43 c3          # 1005: vsm4rnds4
          c4 e3 79 de c3 c3          # 100b: vsm3rnds2
          74 01                      # 1011: jz 1014
          cc                         # 1013: int3
          0f 05                      # 1014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=6
      insn ip=0x100b size=6
      insn ip=0x1011
      insn ip=0x1014
      disabled

  - id: insn/lkgs-64
    about: The lengths of LKGS.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f2 0f 00 f3                # 1000: lkgs
          f2 0f 00 73 c3             # 1004: lkgs
          74 01                      # 1009: jz 100c
          cc                         # 100b: int3
          0f 05                      # 100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=5
      insn ip=0x1009
      insn ip=0x100c
      disabled

  - id: insn/user-msr-64
    about: >-
      The lengths of the instructions for user MSR access, whose VEX map 7 has a 32-bit immediate.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f2 0f 38 f8 c3             # 1000: urdmsr
          c4 e7 7b f8 c3 c3 c3 c3 c3  # 1005: urdmsr
          c4 e7 7a f8 c3 c3 c3 c3 c3  # 100e: uwrmsr
          74 01                      # 1017: jz 101a
          cc                         # 1019: int3
          0f 05                      # 101a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=9
      insn ip=0x100e size=9
      insn ip=0x1017
      insn ip=0x101a
      disabled

  - id: insn/recent-memory-forms-64
    about: Newer instructions take every form of memory operand, a REX and an address-size prefix.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          0f 38 fc 40 c3             # 1000: aadd
          0f 38 fc 80 c3 c3 c3 c3    # 1005: aadd
          0f 38 fc 05 c3 c3 c3 c3    # 100d: aadd
          0f 38 fc 04 25 c3 c3 c3 c3  # 1015: aadd
          0f 38 fc 44 24 c3          # 101e: aadd
          48 0f 38 fc 00             # 1024: aadd
          67 0f 38 fc 06             # 1029: aadd
          67 0f 38 fc 05 c3 c3 c3 c3  # 102e: aadd
          74 01                      # 1037: jz 103a
          cc                         # 1039: int3
          0f 34                      # 103a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=5
      insn ip=0x1005 size=8
      insn ip=0x100d size=8
      insn ip=0x1015 size=9
      insn ip=0x101e size=6
      insn ip=0x1024 size=5
      insn ip=0x1029 size=5
      insn ip=0x102e size=9
      insn ip=0x1037
      insn ip=0x103a
      disabled

  - id: insn/recent-memory-forms-32
    about: After 67, newer instructions take the 16-bit forms of memory operand.
    rules: [INS-1]
    level: recommended
    needs: [flow, code32]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 38 fc 06                # 1000: aadd
          67 0f 38 fc 06 c3 c3       # 1004: aadd
          67 0f 38 fc 04             # 100b: aadd
          67 0f 38 fc 05             # 1010: aadd
          67 0f 38 fc 46 c3          # 1015: aadd
          67 0f 38 fc 86 c3 c3       # 101b: aadd
          67 c4 e2 7b 50 c6          # 1022: vpdpbssd
          74 01                      # 1028: jz 102b
          cc                         # 102a: int3
          0f 34                      # 102b: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec csl=0 csd=1 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=7
      insn ip=0x100b size=5
      insn ip=0x1010 size=5
      insn ip=0x1015 size=6
      insn ip=0x101b size=7
      insn ip=0x1022 size=6
      insn ip=0x1028
      insn ip=0x102b
      disabled

  - id: insn/pbndkb-64
    about: The length of PBNDKB.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          0f 01 c7                   # 1000: pbndkb
          74 01                      # 1003: jz 1006
          cc                         # 1005: int3
          0f 34                      # 1006: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003
      insn ip=0x1006
      disabled

  - id: insn/invalid-rex2-jcc-64
    about: >-
      The trace runs past REX2 before a conditional branch, which is no instruction. A decoder that
      checks only lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, apx, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          d5 00 74 00                # 1000: invalid
          74 01                      # 1004: jz 1007
          cc                         # 1006: int3
          0f 34                      # 1007: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-rex2-near-jcc-64
    about: >-
      The trace runs past REX2 before a near conditional branch, which is no instruction. A decoder
      that checks only lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, apx, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          d5 80 84 00 00 00 00       # 1000: invalid
          74 01                      # 1007: jz 100a
          cc                         # 1009: int3
          0f 34                      # 100a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-rex2-rdtsc-64
    about: >-
      The trace runs past REX2 before an opcode of row 0f 30, which is no instruction. A decoder
      that checks only lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, apx, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          d5 80 31                   # 1000: invalid
          74 01                      # 1003: jz 1006
          cc                         # 1005: int3
          0f 34                      # 1006: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-rex2-rex-64
    about: >-
      The trace runs past REX2 before a REX, which is no instruction. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, apx, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          d5 00 48 90                # 1000: invalid
          74 01                      # 1004: jz 1007
          cc                         # 1006: int3
          0f 34                      # 1007: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-rex2-jmp-64
    about: >-
      The trace runs past REX2 before a direct jump, which is no instruction. A decoder that checks
      only lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, apx, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          d5 00 eb 00                # 1000: invalid
          74 01                      # 1004: jz 1007
          cc                         # 1006: int3
          0f 34                      # 1007: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-rex2-w-a1-64
    about: >-
      The trace runs past JMPABS with W set, which is no instruction. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, apx, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          d5 08 a1 00 00 00 00 00 00 00 00  # 1000: invalid
          74 01                      # 100b: jz 100e
          cc                         # 100d: int3
          0f 34                      # 100e: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-rex2-06-64
    about: >-
      The trace runs past REX2 before opcode 06, which is no instruction. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, apx, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          d5 00 06                   # 1000: invalid
          74 01                      # 1003: jz 1006
          cc                         # 1005: int3
          0f 34                      # 1006: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-0f00-6-64
    about: >-
      The trace runs past 0f 00 /6 without f2, which is no instruction. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          0f 00 f0                   # 1000: invalid
          74 01                      # 1003: jz 1006
          cc                         # 1005: int3
          0f 34                      # 1006: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-0f00-7-64
    about: >-
      The trace runs past 0f 00 /7, which is no instruction. A decoder that checks only lengths will
      not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          f2 0f 00 f8                # 1000: invalid
          74 01                      # 1004: jz 1007
          cc                         # 1006: int3
          0f 34                      # 1007: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-0f01-ca-64
    about: >-
      The trace runs past 0f 01 ca after 66, which is no instruction. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          66 0f 01 ca                # 1000: invalid
          74 01                      # 1004: jz 1007
          cc                         # 1006: int3
          0f 34                      # 1007: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-0f04-64
    about: >-
      The trace runs past opcode 0f 04, which is no instruction. A decoder that checks only lengths
      will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          0f 04                      # 1000: invalid
          74 01                      # 1002: jz 1005
          cc                         # 1004: int3
          0f 34                      # 1005: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/invalid-long-recent-64
    about: >-
      The trace runs past a newer instruction of 16 bytes, which is no instruction. A decoder that
      checks only lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 0f 38 fc 00  # 1000: invalid
          74 01                      # 1010: jz 1013
          cc                         # 1012: int3
          0f 34                      # 1013: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error
      gap

  - id: insn/msr-immediate-64
    about: RDMSR and WRMSRNS with an immediate are in VEX map 7.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          c4 e7 7b f6 c3 c3 c3 c3 c3 # 1000: rdmsr
          c4 e7 7a f6 c3 c3 c3 c3 c3 # 1009: wrmsrns
          74 01                    # 1012: jz
          cc                       # 1014: int3
          0f 05                    # 1015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=9
      insn ip=0x1009 size=9
      insn ip=0x1012
      insn ip=0x1015
      disabled

  - id: insn/movrs-64
    about: The lengths of MOVRS.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config:
      filter: ["0x1000-0x3fff"]
    image:
      - at: "0x1000"
        bytes: |
          0f 38 8a 03              # 1000: movrs
          48 0f 38 8b 43 c3        # 1004: movrs
          74 01                    # 100a: jz
          cc                       # 100c: int3
          0f 05                    # 100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=6
      insn ip=0x100a
      insn ip=0x100d
      disabled
