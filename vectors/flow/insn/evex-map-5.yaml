# EVEX map 5: each opcode with each implied prefix that it takes. Operand bytes are c3, a RET, so
# that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/evex-5-00-64
    about: The opcodes from 00 to 1f of EVEX map 5, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f5 7e 48 10 43 c3       # 1000: vmovsh xmm0, [rbx-7a]
          62 f5 7e 48 11 43 c3       # 1007: vmovsh [rbx-7a], xmm0
          62 f5 7c 48 1d 43 c3       # 100e: vcvtss2sh xmm0, xmm0, [rbx-f4]
          62 f5 7d 48 1d 43 c3       # 1015: vcvtps2phx ymm0, [rbx-f40]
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

  - id: insn/evex-5-20-64
    about: The opcodes from 20 to 3f of EVEX map 5, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f5 7e 48 2a 43 c3       # 1000: vcvtsi2sh xmm0, xmm0, [rbx-f4]
          62 f5 7e 48 2c 43 c3       # 1007: vcvttsh2si eax, [rbx-7a]
          62 f5 7e 48 2d 43 c3       # 100e: vcvtsh2si eax, [rbx-7a]
          62 f5 7c 48 2e 43 c3       # 1015: vucomish xmm0, [rbx-7a]
          62 f5 7c 48 2f 43 c3       # 101c: vcomish xmm0, [rbx-7a]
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

  - id: insn/evex-5-40-64
    about: The opcodes from 40 to 5f of EVEX map 5, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f5 7c 48 51 43 c3       # 1000: vsqrtph zmm0, [rbx-f40]
          62 f5 7e 48 51 43 c3       # 1007: vsqrtsh xmm0, xmm0, [rbx-7a]
          62 f5 7c 48 58 43 c3       # 100e: vaddph zmm0, zmm0, [rbx-f40]
          62 f5 7e 48 58 43 c3       # 1015: vaddsh xmm0, xmm0, [rbx-7a]
          62 f5 7c 48 59 43 c3       # 101c: vmulph zmm0, zmm0, [rbx-f40]
          62 f5 7e 48 59 43 c3       # 1023: vmulsh xmm0, xmm0, [rbx-7a]
          62 f5 7c 48 5a 43 c3       # 102a: vcvtph2pd zmm0, [rbx-3d0]
          62 f5 fd 48 5a 43 c3       # 1031: vcvtpd2ph xmm0, [rbx-f40]
          62 f5 7e 48 5a 43 c3       # 1038: vcvtsh2sd xmm0, xmm0, [rbx-7a]
          62 f5 ff 48 5a 43 c3       # 103f: vcvtsd2sh xmm0, xmm0, [rbx-1e8]
          62 f5 7c 48 5b 43 c3       # 1046: vcvtdq2ph ymm0, [rbx-f40]
          62 f5 7d 48 5b 43 c3       # 104d: vcvtph2dq zmm0, [rbx-7a0]
          62 f5 7e 48 5b 43 c3       # 1054: vcvttph2dq zmm0, [rbx-7a0]
          62 f5 7c 48 5c 43 c3       # 105b: vsubph zmm0, zmm0, [rbx-f40]
          62 f5 7e 48 5c 43 c3       # 1062: vsubsh xmm0, xmm0, [rbx-7a]
          62 f5 7c 48 5d 43 c3       # 1069: vminph zmm0, zmm0, [rbx-f40]
          62 f5 7e 48 5d 43 c3       # 1070: vminsh xmm0, xmm0, [rbx-7a]
          62 f5 7c 48 5e 43 c3       # 1077: vdivph zmm0, zmm0, [rbx-f40]
          62 f5 7e 48 5e 43 c3       # 107e: vdivsh xmm0, xmm0, [rbx-7a]
          62 f5 7c 48 5f 43 c3       # 1085: vmaxph zmm0, zmm0, [rbx-f40]
          62 f5 7e 48 5f 43 c3       # 108c: vmaxsh xmm0, xmm0, [rbx-7a]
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

  - id: insn/evex-5-60-64
    about: The opcodes from 60 to 7f of EVEX map 5, in 64-bit code.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f5 7d 08 6e 43 c3       # 1000: vmovw xmm0, [rbx-7a]
          62 f5 7c 48 78 43 c3       # 1007: vcvttph2udq zmm0, [rbx-7a0]
          62 f5 7d 48 78 43 c3       # 100e: vcvttph2uqq zmm0, [rbx-3d0]
          62 f5 7e 48 78 43 c3       # 1015: vcvttsh2usi eax, [rbx-7a]
          62 f5 7c 48 79 43 c3       # 101c: vcvtph2udq zmm0, [rbx-7a0]
          62 f5 7d 48 79 43 c3       # 1023: vcvtph2uqq zmm0, [rbx-3d0]
          62 f5 7e 48 79 43 c3       # 102a: vcvtsh2usi eax, [rbx-7a]
          62 f5 7d 48 7a 43 c3       # 1031: vcvttph2qq zmm0, [rbx-3d0]
          62 f5 7f 48 7a 43 c3       # 1038: vcvtudq2ph ymm0, [rbx-f40]
          62 f5 7d 48 7b 43 c3       # 103f: vcvtph2qq zmm0, [rbx-3d0]
          62 f5 7e 48 7b 43 c3       # 1046: vcvtusi2sh xmm0, xmm0, [rbx-f4]
          62 f5 7c 48 7c 43 c3       # 104d: vcvttph2uw zmm0, [rbx-f40]
          62 f5 7d 48 7c 43 c3       # 1054: vcvttph2w zmm0, [rbx-f40]
          62 f5 7c 48 7d 43 c3       # 105b: vcvtph2uw zmm0, [rbx-f40]
          62 f5 7d 48 7d 43 c3       # 1062: vcvtph2w zmm0, [rbx-f40]
          62 f5 7e 48 7d 43 c3       # 1069: vcvtw2ph zmm0, [rbx-f40]
          62 f5 7f 48 7d 43 c3       # 1070: vcvtuw2ph zmm0, [rbx-f40]
          62 f5 7d 08 7e 43 c3       # 1077: vmovw [rbx-7a], xmm0
          74 01                      # 107e: jz 1081
          cc                         # 1080: int3
          0f 05                      # 1081: syscall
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
      insn ip=0x107e
      insn ip=0x1081
      disabled
