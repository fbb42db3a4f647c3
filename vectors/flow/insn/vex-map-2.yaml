# VEX map 2: each opcode with each implied prefix that it takes. Operand bytes are c3, a RET, so
# that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/vex-2-00-64
    about: The opcodes from 00 to 0f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 00 43 c3          # 1000: vpshufb ymm0, ymm0, [rbx-3d]
          c4 e2 7d 01 43 c3          # 1006: vphaddw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 02 43 c3          # 100c: vphaddd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 03 43 c3          # 1012: vphaddsw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 04 43 c3          # 1018: vpmaddubsw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 05 43 c3          # 101e: vphsubw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 06 43 c3          # 1024: vphsubd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 07 43 c3          # 102a: vphsubsw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 08 43 c3          # 1030: vpsignb ymm0, ymm0, [rbx-3d]
          c4 e2 7d 09 43 c3          # 1036: vpsignw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 0a 43 c3          # 103c: vpsignd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 0b 43 c3          # 1042: vpmulhrsw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 0c 43 c3          # 1048: vpermilps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 0d 43 c3          # 104e: vpermilpd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 0e 43 c3          # 1054: vtestps ymm0, [rbx-3d]
          c4 e2 7d 0f 43 c3          # 105a: vtestpd ymm0, [rbx-3d]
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

  - id: insn/vex-2-10-64
    about: The opcodes from 10 to 1f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 13 43 c3          # 1000: vcvtph2ps ymm0, [rbx-3d]
          c4 e2 7d 16 43 c3          # 1006: vpermps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 17 43 c3          # 100c: vptest ymm0, [rbx-3d]
          c4 e2 7d 18 43 c3          # 1012: vbroadcastss ymm0, [rbx-3d]
          c4 e2 7d 19 43 c3          # 1018: vbroadcastsd ymm0, [rbx-3d]
          c4 e2 7d 1a 43 c3          # 101e: vbroadcastf128 ymm0, [rbx-3d]
          c4 e2 7d 1c 43 c3          # 1024: vpabsb ymm0, [rbx-3d]
          c4 e2 7d 1d 43 c3          # 102a: vpabsw ymm0, [rbx-3d]
          c4 e2 7d 1e 43 c3          # 1030: vpabsd ymm0, [rbx-3d]
          74 01                      # 1036: jz 1039
          cc                         # 1038: int3
          0f 05                      # 1039: syscall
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
      insn ip=0x1036
      insn ip=0x1039
      disabled

  - id: insn/vex-2-20-64
    about: The opcodes from 20 to 2f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 20 43 c3          # 1000: vpmovsxbw ymm0, [rbx-3d]
          c4 e2 7d 21 43 c3          # 1006: vpmovsxbd ymm0, [rbx-3d]
          c4 e2 7d 22 43 c3          # 100c: vpmovsxbq ymm0, [rbx-3d]
          c4 e2 7d 23 43 c3          # 1012: vpmovsxwd ymm0, [rbx-3d]
          c4 e2 7d 24 43 c3          # 1018: vpmovsxwq ymm0, [rbx-3d]
          c4 e2 7d 25 43 c3          # 101e: vpmovsxdq ymm0, [rbx-3d]
          c4 e2 7d 28 43 c3          # 1024: vpmuldq ymm0, ymm0, [rbx-3d]
          c4 e2 7d 29 43 c3          # 102a: vpcmpeqq ymm0, ymm0, [rbx-3d]
          c4 e2 7d 2a 43 c3          # 1030: vmovntdqa ymm0, [rbx-3d]
          c4 e2 7d 2b 43 c3          # 1036: vpackusdw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 2c 43 c3          # 103c: vmaskmovps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 2d 43 c3          # 1042: vmaskmovpd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 2e 43 c3          # 1048: vmaskmovps [rbx-3d], ymm0, ymm0
          c4 e2 7d 2f 43 c3          # 104e: vmaskmovpd [rbx-3d], ymm0, ymm0
          74 01                      # 1054: jz 1057
          cc                         # 1056: int3
          0f 05                      # 1057: syscall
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
      insn ip=0x1054
      insn ip=0x1057
      disabled

  - id: insn/vex-2-30-64
    about: The opcodes from 30 to 3f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 30 43 c3          # 1000: vpmovzxbw ymm0, [rbx-3d]
          c4 e2 7d 31 43 c3          # 1006: vpmovzxbd ymm0, [rbx-3d]
          c4 e2 7d 32 43 c3          # 100c: vpmovzxbq ymm0, [rbx-3d]
          c4 e2 7d 33 43 c3          # 1012: vpmovzxwd ymm0, [rbx-3d]
          c4 e2 7d 34 43 c3          # 1018: vpmovzxwq ymm0, [rbx-3d]
          c4 e2 7d 35 43 c3          # 101e: vpmovzxdq ymm0, [rbx-3d]
          c4 e2 7d 36 43 c3          # 1024: vpermd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 37 43 c3          # 102a: vpcmpgtq ymm0, ymm0, [rbx-3d]
          c4 e2 7d 38 43 c3          # 1030: vpminsb ymm0, ymm0, [rbx-3d]
          c4 e2 7d 39 43 c3          # 1036: vpminsd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 3a 43 c3          # 103c: vpminuw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 3b 43 c3          # 1042: vpminud ymm0, ymm0, [rbx-3d]
          c4 e2 7d 3c 43 c3          # 1048: vpmaxsb ymm0, ymm0, [rbx-3d]
          c4 e2 7d 3d 43 c3          # 104e: vpmaxsd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 3e 43 c3          # 1054: vpmaxuw ymm0, ymm0, [rbx-3d]
          c4 e2 7d 3f 43 c3          # 105a: vpmaxud ymm0, ymm0, [rbx-3d]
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

  - id: insn/vex-2-40-64
    about: The opcodes from 40 to 4f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 40 43 c3          # 1000: vpmulld ymm0, ymm0, [rbx-3d]
          c4 e2 79 41 43 c3          # 1006: vphminposuw xmm0, [rbx-3d]
          c4 e2 7d 45 43 c3          # 100c: vpsrlvd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 46 43 c3          # 1012: vpsravd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 47 43 c3          # 1018: vpsllvd ymm0, ymm0, [rbx-3d]
          c4 e2 78 49 43 c3          # 101e: ldtilecfg [rbx-3d]
          c4 e2 79 49 43 c3          # 1024: sttilecfg [rbx-3d]
          c4 e2 7b 49 c0             # 102a: tilezero tmm0
          c4 e2 79 4b 54 cb c3       # 102f: tileloaddt1 tmm2, [rbx+rcx*8-3d]
          c4 e2 7a 4b 54 cb c3       # 1036: tilestored [rbx+rcx*8-3d], tmm2
          c4 e2 7b 4b 54 cb c3       # 103d: tileloadd tmm2, [rbx+rcx*8-3d]
          74 01                      # 1044: jz 1047
          cc                         # 1046: int3
          0f 05                      # 1047: syscall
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
      insn ip=0x102a size=5
      insn ip=0x102f size=7
      insn ip=0x1036 size=7
      insn ip=0x103d size=7
      insn ip=0x1044
      insn ip=0x1047
      disabled

  - id: insn/vex-2-50-64
    about: The opcodes from 50 to 5f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 50 43 c3          # 1000: {vex} vpdpbusd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 51 43 c3          # 1006: {vex} vpdpbusds ymm0, ymm0, [rbx-3d]
          c4 e2 7d 52 43 c3          # 100c: {vex} vpdpwssd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 53 43 c3          # 1012: {vex} vpdpwssds ymm0, ymm0, [rbx-3d]
          c4 e2 7d 58 43 c3          # 1018: vpbroadcastd ymm0, [rbx-3d]
          c4 e2 7d 59 43 c3          # 101e: vpbroadcastq ymm0, [rbx-3d]
          c4 e2 7d 5a 43 c3          # 1024: vbroadcasti128 ymm0, [rbx-3d]
          c4 e2 7a 5c cb             # 102a: tdpbf16ps tmm1, tmm3, tmm0
          c4 e2 78 5e cb             # 102f: tdpbuud tmm1, tmm3, tmm0
          c4 e2 79 5e cb             # 1034: tdpbusd tmm1, tmm3, tmm0
          c4 e2 7a 5e cb             # 1039: tdpbsud tmm1, tmm3, tmm0
          c4 e2 7b 5e cb             # 103e: tdpbssd tmm1, tmm3, tmm0
          74 01                      # 1043: jz 1046
          cc                         # 1045: int3
          0f 05                      # 1046: syscall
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
      insn ip=0x102a size=5
      insn ip=0x102f size=5
      insn ip=0x1034 size=5
      insn ip=0x1039 size=5
      insn ip=0x103e size=5
      insn ip=0x1043
      insn ip=0x1046
      disabled

  - id: insn/vex-2-70-64
    about: The opcodes from 70 to 7f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 78 43 c3          # 1000: vpbroadcastb ymm0, [rbx-3d]
          c4 e2 7d 79 43 c3          # 1006: vpbroadcastw ymm0, [rbx-3d]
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
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c
      insn ip=0x100f
      disabled

  - id: insn/vex-2-80-64
    about: The opcodes from 80 to 8f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 8c 43 c3          # 1000: vpmaskmovd ymm0, ymm0, [rbx-3d]
          c4 e2 7d 8e 43 c3          # 1006: vpmaskmovd [rbx-3d], ymm0, ymm0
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
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c
      insn ip=0x100f
      disabled

  - id: insn/vex-2-90-64
    about: The opcodes from 90 to 9f of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d 90 54 cb c3       # 1000: vpgatherdd ymm2, [rbx+ymm1*8-3d], ymm0
          c4 e2 7d 91 54 cb c3       # 1007: vpgatherqd xmm2, [rbx+ymm1*8-3d], xmm0
          c4 e2 7d 92 54 cb c3       # 100e: vgatherdps ymm2, [rbx+ymm1*8-3d], ymm0
          c4 e2 7d 93 54 cb c3       # 1015: vgatherqps xmm2, [rbx+ymm1*8-3d], xmm0
          c4 e2 7d 96 43 c3          # 101c: vfmaddsub132ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 97 43 c3          # 1022: vfmsubadd132ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 98 43 c3          # 1028: vfmadd132ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 99 43 c3          # 102e: vfmadd132ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d 9a 43 c3          # 1034: vfmsub132ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 9b 43 c3          # 103a: vfmsub132ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d 9c 43 c3          # 1040: vfnmadd132ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 9d 43 c3          # 1046: vfnmadd132ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d 9e 43 c3          # 104c: vfnmsub132ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d 9f 43 c3          # 1052: vfnmsub132ss xmm0, xmm0, [rbx-3d]
          74 01                      # 1058: jz 105b
          cc                         # 105a: int3
          0f 05                      # 105b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=7
      insn ip=0x100e size=7
      insn ip=0x1015 size=7
      insn ip=0x101c size=6
      insn ip=0x1022 size=6
      insn ip=0x1028 size=6
      insn ip=0x102e size=6
      insn ip=0x1034 size=6
      insn ip=0x103a size=6
      insn ip=0x1040 size=6
      insn ip=0x1046 size=6
      insn ip=0x104c size=6
      insn ip=0x1052 size=6
      insn ip=0x1058
      insn ip=0x105b
      disabled

  - id: insn/vex-2-a0-64
    about: The opcodes from a0 to af of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d a6 43 c3          # 1000: vfmaddsub213ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d a7 43 c3          # 1006: vfmsubadd213ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d a8 43 c3          # 100c: vfmadd213ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d a9 43 c3          # 1012: vfmadd213ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d aa 43 c3          # 1018: vfmsub213ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d ab 43 c3          # 101e: vfmsub213ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d ac 43 c3          # 1024: vfnmadd213ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d ad 43 c3          # 102a: vfnmadd213ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d ae 43 c3          # 1030: vfnmsub213ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d af 43 c3          # 1036: vfnmsub213ss xmm0, xmm0, [rbx-3d]
          74 01                      # 103c: jz 103f
          cc                         # 103e: int3
          0f 05                      # 103f: syscall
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
      insn ip=0x103c
      insn ip=0x103f
      disabled

  - id: insn/vex-2-b0-64
    about: The opcodes from b0 to bf of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d b6 43 c3          # 1000: vfmaddsub231ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d b7 43 c3          # 1006: vfmsubadd231ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d b8 43 c3          # 100c: vfmadd231ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d b9 43 c3          # 1012: vfmadd231ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d ba 43 c3          # 1018: vfmsub231ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d bb 43 c3          # 101e: vfmsub231ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d bc 43 c3          # 1024: vfnmadd231ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d bd 43 c3          # 102a: vfnmadd231ss xmm0, xmm0, [rbx-3d]
          c4 e2 7d be 43 c3          # 1030: vfnmsub231ps ymm0, ymm0, [rbx-3d]
          c4 e2 7d bf 43 c3          # 1036: vfnmsub231ss xmm0, xmm0, [rbx-3d]
          74 01                      # 103c: jz 103f
          cc                         # 103e: int3
          0f 05                      # 103f: syscall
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
      insn ip=0x103c
      insn ip=0x103f
      disabled

  - id: insn/vex-2-c0-64
    about: The opcodes from c0 to cf of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 7d cf 43 c3          # 1000: vgf2p8mulb ymm0, ymm0, [rbx-3d]
          74 01                      # 1006: jz 1009
          cc                         # 1008: int3
          0f 05                      # 1009: syscall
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
      insn ip=0x1006
      insn ip=0x1009
      disabled

  - id: insn/vex-2-d0-64
    about: The opcodes from d0 to df of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 79 db 43 c3          # 1000: vaesimc xmm0, [rbx-3d]
          c4 e2 7d dc 43 c3          # 1006: vaesenc ymm0, ymm0, [rbx-3d]
          c4 e2 7d dd 43 c3          # 100c: vaesenclast ymm0, ymm0, [rbx-3d]
          c4 e2 7d de 43 c3          # 1012: vaesdec ymm0, ymm0, [rbx-3d]
          c4 e2 7d df 43 c3          # 1018: vaesdeclast ymm0, ymm0, [rbx-3d]
          74 01                      # 101e: jz 1021
          cc                         # 1020: int3
          0f 05                      # 1021: syscall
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
      insn ip=0x101e
      insn ip=0x1021
      disabled

  - id: insn/vex-2-f0-64
    about: The opcodes from f0 to ff of VEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 78 f2 43 c3          # 1000: andn eax, eax, [rbx-3d]
          c4 e2 78 f3 4b c3          # 1006: blsr eax, [rbx-3d]
          c4 e2 78 f5 43 c3          # 100c: bzhi eax, [rbx-3d], eax
          c4 e2 7a f5 43 c3          # 1012: pext eax, eax, [rbx-3d]
          c4 e2 7b f5 43 c3          # 1018: pdep eax, eax, [rbx-3d]
          c4 e2 7b f6 43 c3          # 101e: mulx eax, eax, [rbx-3d]
          c4 e2 78 f7 43 c3          # 1024: bextr eax, [rbx-3d], eax
          c4 e2 79 f7 43 c3          # 102a: shlx eax, [rbx-3d], eax
          c4 e2 7a f7 43 c3          # 1030: sarx eax, [rbx-3d], eax
          c4 e2 7b f7 43 c3          # 1036: shrx eax, [rbx-3d], eax
          74 01                      # 103c: jz 103f
          cc                         # 103e: int3
          0f 05                      # 103f: syscall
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
      insn ip=0x103c
      insn ip=0x103f
      disabled
