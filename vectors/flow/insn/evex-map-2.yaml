# EVEX map 2: each opcode with each implied prefix that it takes. Operand bytes are c3, a RET, so
# that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/evex-2-00-64
    about: The opcodes from 00 to 0f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 48 00 43 c3       # 1000: vpshufb zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 04 43 c3       # 1007: vpmaddubsw zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 0b 43 c3       # 100e: vpmulhrsw zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 0c 43 c3       # 1015: vpermilps zmm0, zmm0, [rbx-f40]
          62 f2 fd 48 0d 43 c3       # 101c: vpermilpd zmm0, zmm0, [rbx-f40]
          74 01                      # 1023: jz 1026
          cc                         # 1025: int3
          0f 05                      # 1026: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023
      insn ip=0x1026
      disabled

  - id: insn/evex-2-10-64
    about: The opcodes from 10 to 1f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 fd 48 10 43 c3       # 1000: vpsrlvw zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 10 43 c3       # 1007: vpmovuswb [rbx-7a0], zmm0
          62 f2 fd 48 11 43 c3       # 100e: vpsravw zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 11 43 c3       # 1015: vpmovusdb [rbx-3d0], zmm0
          62 f2 fd 48 12 43 c3       # 101c: vpsllvw zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 12 43 c3       # 1023: vpmovusqb [rbx-1e8], zmm0
          62 f2 7d 48 13 43 c3       # 102a: vcvtph2ps zmm0, [rbx-7a0]
          62 f2 7e 48 13 43 c3       # 1031: vpmovusdw [rbx-7a0], zmm0
          62 f2 7d 48 14 43 c3       # 1038: vprorvd zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 14 43 c3       # 103f: vpmovusqw [rbx-3d0], zmm0
          62 f2 7d 48 15 43 c3       # 1046: vprolvd zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 15 43 c3       # 104d: vpmovusqd [rbx-7a0], zmm0
          62 f2 7d 48 16 43 c3       # 1054: vpermps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 18 43 c3       # 105b: vbroadcastss zmm0, [rbx-f4]
          62 f2 7d 48 19 43 c3       # 1062: vbroadcastf32x2 zmm0, [rbx-1e8]
          62 f2 7d 48 1a 43 c3       # 1069: vbroadcastf32x4 zmm0, [rbx-3d0]
          62 f2 7d 48 1b 43 c3       # 1070: vbroadcastf32x8 zmm0, [rbx-7a0]
          62 f2 7d 48 1c 43 c3       # 1077: vpabsb zmm0, [rbx-f40]
          62 f2 7d 48 1d 43 c3       # 107e: vpabsw zmm0, [rbx-f40]
          62 f2 7d 48 1e 43 c3       # 1085: vpabsd zmm0, [rbx-f40]
          62 f2 fd 48 1f 43 c3       # 108c: vpabsq zmm0, [rbx-f40]
          74 01                      # 1093: jz 1096
          cc                         # 1095: int3
          0f 05                      # 1096: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046 size=7
      insn ip=0x104d size=7
      insn ip=0x1054 size=7
      insn ip=0x105b size=7
      insn ip=0x1062 size=7
      insn ip=0x1069 size=7
      insn ip=0x1070 size=7
      insn ip=0x1077 size=7
      insn ip=0x107e size=7
      insn ip=0x1085 size=7
      insn ip=0x108c size=7
      insn ip=0x1093
      insn ip=0x1096
      disabled

  - id: insn/evex-2-20-64
    about: The opcodes from 20 to 2f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 48 20 43 c3       # 1000: vpmovsxbw zmm0, [rbx-7a0]
          62 f2 7e 48 20 43 c3       # 1007: vpmovswb [rbx-7a0], zmm0
          62 f2 7d 48 21 43 c3       # 100e: vpmovsxbd zmm0, [rbx-3d0]
          62 f2 7e 48 21 43 c3       # 1015: vpmovsdb [rbx-3d0], zmm0
          62 f2 7d 48 22 43 c3       # 101c: vpmovsxbq zmm0, [rbx-1e8]
          62 f2 7e 48 22 43 c3       # 1023: vpmovsqb [rbx-1e8], zmm0
          62 f2 7d 48 23 43 c3       # 102a: vpmovsxwd zmm0, [rbx-7a0]
          62 f2 7e 48 23 43 c3       # 1031: vpmovsdw [rbx-7a0], zmm0
          62 f2 7d 48 24 43 c3       # 1038: vpmovsxwq zmm0, [rbx-3d0]
          62 f2 7e 48 24 43 c3       # 103f: vpmovsqw [rbx-3d0], zmm0
          62 f2 7d 48 25 43 c3       # 1046: vpmovsxdq zmm0, [rbx-7a0]
          62 f2 7e 48 25 43 c3       # 104d: vpmovsqd [rbx-7a0], zmm0
          62 f2 7d 48 26 43 c3       # 1054: vptestmb k0, zmm0, [rbx-f40]
          62 f2 7e 48 26 43 c3       # 105b: vptestnmb k0, zmm0, [rbx-f40]
          62 f2 7d 48 27 43 c3       # 1062: vptestmd k0, zmm0, [rbx-f40]
          62 f2 7e 48 27 43 c3       # 1069: vptestnmd k0, zmm0, [rbx-f40]
          62 f2 fd 48 28 43 c3       # 1070: vpmuldq zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 28 c3          # 1077: vpmovm2b zmm0, k3
          62 f2 fd 48 29 43 c3       # 107d: vpcmpeqq k0, zmm0, [rbx-f40]
          62 f2 7e 48 29 c3          # 1084: vpmovb2m k0, zmm3
          62 f2 7d 48 2a 43 c3       # 108a: vmovntdqa zmm0, [rbx-f40]
          62 f2 fe 48 2a c3          # 1091: vpbroadcastmb2q zmm0, k3
          62 f2 7d 48 2b 43 c3       # 1097: vpackusdw zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 2c 43 c3       # 109e: vscalefps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 2d 43 c3       # 10a5: vscalefss xmm0, xmm0, [rbx-f4]
          74 01                      # 10ac: jz 10af
          cc                         # 10ae: int3
          0f 05                      # 10af: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046 size=7
      insn ip=0x104d size=7
      insn ip=0x1054 size=7
      insn ip=0x105b size=7
      insn ip=0x1062 size=7
      insn ip=0x1069 size=7
      insn ip=0x1070 size=7
      insn ip=0x1077 size=6
      insn ip=0x107d size=7
      insn ip=0x1084 size=6
      insn ip=0x108a size=7
      insn ip=0x1091 size=6
      insn ip=0x1097 size=7
      insn ip=0x109e size=7
      insn ip=0x10a5 size=7
      insn ip=0x10ac
      insn ip=0x10af
      disabled

  - id: insn/evex-2-30-64
    about: The opcodes from 30 to 3f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 48 30 43 c3       # 1000: vpmovzxbw zmm0, [rbx-7a0]
          62 f2 7e 48 30 43 c3       # 1007: vpmovwb [rbx-7a0], zmm0
          62 f2 7d 48 31 43 c3       # 100e: vpmovzxbd zmm0, [rbx-3d0]
          62 f2 7e 48 31 43 c3       # 1015: vpmovdb [rbx-3d0], zmm0
          62 f2 7d 48 32 43 c3       # 101c: vpmovzxbq zmm0, [rbx-1e8]
          62 f2 7e 48 32 43 c3       # 1023: vpmovqb [rbx-1e8], zmm0
          62 f2 7d 48 33 43 c3       # 102a: vpmovzxwd zmm0, [rbx-7a0]
          62 f2 7e 48 33 43 c3       # 1031: vpmovdw [rbx-7a0], zmm0
          62 f2 7d 48 34 43 c3       # 1038: vpmovzxwq zmm0, [rbx-3d0]
          62 f2 7e 48 34 43 c3       # 103f: vpmovqw [rbx-3d0], zmm0
          62 f2 7d 48 35 43 c3       # 1046: vpmovzxdq zmm0, [rbx-7a0]
          62 f2 7e 48 35 43 c3       # 104d: vpmovqd [rbx-7a0], zmm0
          62 f2 7d 48 36 43 c3       # 1054: vpermd zmm0, zmm0, [rbx-f40]
          62 f2 fd 48 37 43 c3       # 105b: vpcmpgtq k0, zmm0, [rbx-f40]
          62 f2 7d 48 38 43 c3       # 1062: vpminsb zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 38 c3          # 1069: vpmovm2d zmm0, k3
          62 f2 7d 48 39 43 c3       # 106f: vpminsd zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 39 c3          # 1076: vpmovd2m k0, zmm3
          62 f2 7d 48 3a 43 c3       # 107c: vpminuw zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 3a c3          # 1083: vpbroadcastmw2d zmm0, k3
          62 f2 7d 48 3b 43 c3       # 1089: vpminud zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 3c 43 c3       # 1090: vpmaxsb zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 3d 43 c3       # 1097: vpmaxsd zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 3e 43 c3       # 109e: vpmaxuw zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 3f 43 c3       # 10a5: vpmaxud zmm0, zmm0, [rbx-f40]
          74 01                      # 10ac: jz 10af
          cc                         # 10ae: int3
          0f 05                      # 10af: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046 size=7
      insn ip=0x104d size=7
      insn ip=0x1054 size=7
      insn ip=0x105b size=7
      insn ip=0x1062 size=7
      insn ip=0x1069 size=6
      insn ip=0x106f size=7
      insn ip=0x1076 size=6
      insn ip=0x107c size=7
      insn ip=0x1083 size=6
      insn ip=0x1089 size=7
      insn ip=0x1090 size=7
      insn ip=0x1097 size=7
      insn ip=0x109e size=7
      insn ip=0x10a5 size=7
      insn ip=0x10ac
      insn ip=0x10af
      disabled

  - id: insn/evex-2-40-64
    about: The opcodes from 40 to 4f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 48 40 43 c3       # 1000: vpmulld zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 42 43 c3       # 1007: vgetexpps zmm0, [rbx-f40]
          62 f2 7d 48 43 43 c3       # 100e: vgetexpss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 44 43 c3       # 1015: vplzcntd zmm0, [rbx-f40]
          62 f2 7d 48 45 43 c3       # 101c: vpsrlvd zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 46 43 c3       # 1023: vpsravd zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 47 43 c3       # 102a: vpsllvd zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 4c 43 c3       # 1031: vrcp14ps zmm0, [rbx-f40]
          62 f2 7d 48 4d 43 c3       # 1038: vrcp14ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 4e 43 c3       # 103f: vrsqrt14ps zmm0, [rbx-f40]
          62 f2 7d 48 4f 43 c3       # 1046: vrsqrt14ss xmm0, xmm0, [rbx-f4]
          74 01                      # 104d: jz 1050
          cc                         # 104f: int3
          0f 05                      # 1050: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046 size=7
      insn ip=0x104d
      insn ip=0x1050
      disabled

  - id: insn/evex-2-50-64
    about: The opcodes from 50 to 5f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 48 50 43 c3       # 1000: vpdpbusd zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 51 43 c3       # 1007: vpdpbusds zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 52 43 c3       # 100e: vpdpwssd zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 52 43 c3       # 1015: vdpbf16ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 53 43 c3       # 101c: vpdpwssds zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 54 43 c3       # 1023: vpopcntb zmm0, [rbx-f40]
          62 f2 7d 48 55 43 c3       # 102a: vpopcntd zmm0, [rbx-f40]
          62 f2 7d 48 58 43 c3       # 1031: vpbroadcastd zmm0, [rbx-f4]
          62 f2 7d 48 59 43 c3       # 1038: vbroadcasti32x2 zmm0, [rbx-1e8]
          62 f2 7d 48 5a 43 c3       # 103f: vbroadcasti32x4 zmm0, [rbx-3d0]
          62 f2 7d 48 5b 43 c3       # 1046: vbroadcasti32x8 zmm0, [rbx-7a0]
          74 01                      # 104d: jz 1050
          cc                         # 104f: int3
          0f 05                      # 1050: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046 size=7
      insn ip=0x104d
      insn ip=0x1050
      disabled

  - id: insn/evex-2-60-64
    about: The opcodes from 60 to 6f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 48 62 43 c3       # 1000: vpexpandb zmm0, [rbx-3d]
          62 f2 7d 48 63 43 c3       # 1007: vpcompressb [rbx-3d], zmm0
          62 f2 7d 48 64 43 c3       # 100e: vpblendmd zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 65 43 c3       # 1015: vblendmps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 66 43 c3       # 101c: vpblendmb zmm0, zmm0, [rbx-f40]
          62 f2 7f 48 68 43 c3       # 1023: vp2intersectd k0, zmm0, [rbx-f40]
          74 01                      # 102a: jz 102d
          cc                         # 102c: int3
          0f 05                      # 102d: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a
      insn ip=0x102d
      disabled

  - id: insn/evex-2-70-64
    about: The opcodes from 70 to 7f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 fd 48 70 43 c3       # 1000: vpshldvw zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 71 43 c3       # 1007: vpshldvd zmm0, zmm0, [rbx-f40]
          62 f2 fd 48 72 43 c3       # 100e: vpshrdvw zmm0, zmm0, [rbx-f40]
          62 f2 7e 48 72 43 c3       # 1015: vcvtneps2bf16 ymm0, [rbx-f40]
          62 f2 7f 48 72 43 c3       # 101c: vcvtne2ps2bf16 zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 73 43 c3       # 1023: vpshrdvd zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 75 43 c3       # 102a: vpermi2b zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 76 43 c3       # 1031: vpermi2d zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 77 43 c3       # 1038: vpermi2ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 78 43 c3       # 103f: vpbroadcastb zmm0, [rbx-3d]
          62 f2 7d 48 79 43 c3       # 1046: vpbroadcastw zmm0, [rbx-7a]
          62 f2 7d 48 7a c3          # 104d: vpbroadcastb zmm0, ebx
          62 f2 7d 48 7b c3          # 1053: vpbroadcastw zmm0, ebx
          62 f2 7d 48 7c c3          # 1059: vpbroadcastd zmm0, ebx
          62 f2 7d 48 7d 43 c3       # 105f: vpermt2b zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 7e 43 c3       # 1066: vpermt2d zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 7f 43 c3       # 106d: vpermt2ps zmm0, zmm0, [rbx-f40]
          74 01                      # 1074: jz 1077
          cc                         # 1076: int3
          0f 05                      # 1077: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046 size=7
      insn ip=0x104d size=6
      insn ip=0x1053 size=6
      insn ip=0x1059 size=6
      insn ip=0x105f size=7
      insn ip=0x1066 size=7
      insn ip=0x106d size=7
      insn ip=0x1074
      insn ip=0x1077
      disabled

  - id: insn/evex-2-80-64
    about: The opcodes from 80 to 8f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 fd 48 83 43 c3       # 1000: vpmultishiftqb zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 88 43 c3       # 1007: vexpandps zmm0, [rbx-f4]
          62 f2 7d 48 89 43 c3       # 100e: vpexpandd zmm0, [rbx-f4]
          62 f2 7d 48 8a 43 c3       # 1015: vcompressps [rbx-f4], zmm0
          62 f2 7d 48 8b 43 c3       # 101c: vpcompressd [rbx-f4], zmm0
          62 f2 7d 48 8d 43 c3       # 1023: vpermb zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 8f 43 c3       # 102a: vpshufbitqmb k0, zmm0, [rbx-f40]
          74 01                      # 1031: jz 1034
          cc                         # 1033: int3
          0f 05                      # 1034: syscall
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
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031
      insn ip=0x1034
      disabled

  - id: insn/evex-2-90-64
    about: The opcodes from 90 to 9f of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 49 90 54 cb c3    # 1000: vpgatherdd zmm2{k1}, [rbx+zmm1*8-f4]
          62 f2 7d 49 91 54 cb c3    # 1008: vpgatherqd ymm2{k1}, [rbx+zmm1*8-f4]
          62 f2 7d 49 92 54 cb c3    # 1010: vgatherdps zmm2{k1}, [rbx+zmm1*8-f4]
          62 f2 7d 49 93 54 cb c3    # 1018: vgatherqps ymm2{k1}, [rbx+zmm1*8-f4]
          62 f2 7d 48 96 43 c3       # 1020: vfmaddsub132ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 97 43 c3       # 1027: vfmsubadd132ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 98 43 c3       # 102e: vfmadd132ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 99 43 c3       # 1035: vfmadd132ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 9a 43 c3       # 103c: vfmsub132ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 9b 43 c3       # 1043: vfmsub132ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 9c 43 c3       # 104a: vfnmadd132ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 9d 43 c3       # 1051: vfnmadd132ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 9e 43 c3       # 1058: vfnmsub132ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 9f 43 c3       # 105f: vfnmsub132ss xmm0, xmm0, [rbx-f4]
          74 01                      # 1066: jz 1069
          cc                         # 1068: int3
          0f 05                      # 1069: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010 size=8
      insn ip=0x1018 size=8
      insn ip=0x1020 size=7
      insn ip=0x1027 size=7
      insn ip=0x102e size=7
      insn ip=0x1035 size=7
      insn ip=0x103c size=7
      insn ip=0x1043 size=7
      insn ip=0x104a size=7
      insn ip=0x1051 size=7
      insn ip=0x1058 size=7
      insn ip=0x105f size=7
      insn ip=0x1066
      insn ip=0x1069
      disabled

  - id: insn/evex-2-a0-64
    about: The opcodes from a0 to af of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 49 a0 54 cb c3    # 1000: vpscatterdd [rbx+zmm1*8-f4]{k1}, zmm2
          62 f2 7d 49 a1 54 cb c3    # 1008: vpscatterqd [rbx+zmm1*8-f4]{k1}, ymm2
          62 f2 7d 49 a2 54 cb c3    # 1010: vscatterdps [rbx+zmm1*8-f4]{k1}, zmm2
          62 f2 7d 49 a3 54 cb c3    # 1018: vscatterqps [rbx+zmm1*8-f4]{k1}, ymm2
          62 f2 7d 48 a6 43 c3       # 1020: vfmaddsub213ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 a7 43 c3       # 1027: vfmsubadd213ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 a8 43 c3       # 102e: vfmadd213ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 a9 43 c3       # 1035: vfmadd213ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 aa 43 c3       # 103c: vfmsub213ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 ab 43 c3       # 1043: vfmsub213ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 ac 43 c3       # 104a: vfnmadd213ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 ad 43 c3       # 1051: vfnmadd213ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 ae 43 c3       # 1058: vfnmsub213ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 af 43 c3       # 105f: vfnmsub213ss xmm0, xmm0, [rbx-f4]
          74 01                      # 1066: jz 1069
          cc                         # 1068: int3
          0f 05                      # 1069: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010 size=8
      insn ip=0x1018 size=8
      insn ip=0x1020 size=7
      insn ip=0x1027 size=7
      insn ip=0x102e size=7
      insn ip=0x1035 size=7
      insn ip=0x103c size=7
      insn ip=0x1043 size=7
      insn ip=0x104a size=7
      insn ip=0x1051 size=7
      insn ip=0x1058 size=7
      insn ip=0x105f size=7
      insn ip=0x1066
      insn ip=0x1069
      disabled

  - id: insn/evex-2-b0-64
    about: The opcodes from b0 to bf of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 fd 48 b4 43 c3       # 1000: vpmadd52luq zmm0, zmm0, [rbx-f40]
          62 f2 fd 48 b5 43 c3       # 1007: vpmadd52huq zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 b6 43 c3       # 100e: vfmaddsub231ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 b7 43 c3       # 1015: vfmsubadd231ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 b8 43 c3       # 101c: vfmadd231ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 b9 43 c3       # 1023: vfmadd231ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 ba 43 c3       # 102a: vfmsub231ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 bb 43 c3       # 1031: vfmsub231ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 bc 43 c3       # 1038: vfnmadd231ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 bd 43 c3       # 103f: vfnmadd231ss xmm0, xmm0, [rbx-f4]
          62 f2 7d 48 be 43 c3       # 1046: vfnmsub231ps zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 bf 43 c3       # 104d: vfnmsub231ss xmm0, xmm0, [rbx-f4]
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
      insn ip=0x1000 size=7
      insn ip=0x1007 size=7
      insn ip=0x100e size=7
      insn ip=0x1015 size=7
      insn ip=0x101c size=7
      insn ip=0x1023 size=7
      insn ip=0x102a size=7
      insn ip=0x1031 size=7
      insn ip=0x1038 size=7
      insn ip=0x103f size=7
      insn ip=0x1046 size=7
      insn ip=0x104d size=7
      insn ip=0x1054
      insn ip=0x1057
      disabled

  - id: insn/evex-2-c0-64
    about: The opcodes from c0 to cf of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 48 c4 43 c3       # 1000: vpconflictd zmm0, [rbx-f40]
          62 f2 7d 48 cf 43 c3       # 1007: vgf2p8mulb zmm0, zmm0, [rbx-f40]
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
      insn ip=0x1000 size=7
      insn ip=0x1007 size=7
      insn ip=0x100e
      insn ip=0x1011
      disabled

  - id: insn/evex-2-d0-64
    about: The opcodes from d0 to df of EVEX map 2, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f2 7d 48 dc 43 c3       # 1000: vaesenc zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 dd 43 c3       # 1007: vaesenclast zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 de 43 c3       # 100e: vaesdec zmm0, zmm0, [rbx-f40]
          62 f2 7d 48 df 43 c3       # 1015: vaesdeclast zmm0, zmm0, [rbx-f40]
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
      insn ip=0x1000 size=7
      insn ip=0x1007 size=7
      insn ip=0x100e size=7
      insn ip=0x1015 size=7
      insn ip=0x101c
      insn ip=0x101f
      disabled
