# EVEX map 1: each opcode with each implied prefix that it takes. Operand bytes are c3, a RET, so
# that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/evex-1-10-64
    about: The opcodes from 10 to 1f of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7c 48 10 43 c3       # 1000: vmovups zmm0, [rbx-f40]
          62 f1 fd 48 10 43 c3       # 1007: vmovupd zmm0, [rbx-f40]
          62 f1 7e 48 10 43 c3       # 100e: vmovss xmm0, [rbx-f4]
          62 f1 ff 48 10 43 c3       # 1015: vmovsd xmm0, [rbx-1e8]
          62 f1 7c 48 11 43 c3       # 101c: vmovups [rbx-f40], zmm0
          62 f1 fd 48 11 43 c3       # 1023: vmovupd [rbx-f40], zmm0
          62 f1 7e 48 11 43 c3       # 102a: vmovss [rbx-f4], xmm0
          62 f1 ff 48 11 43 c3       # 1031: vmovsd [rbx-1e8], xmm0
          62 f1 7c 08 12 43 c3       # 1038: {evex} vmovlps xmm0, xmm0, [rbx-1e8]
          62 f1 fd 08 12 43 c3       # 103f: {evex} vmovlpd xmm0, xmm0, [rbx-1e8]
          62 f1 7e 48 12 43 c3       # 1046: vmovsldup zmm0, [rbx-f40]
          62 f1 ff 48 12 43 c3       # 104d: vmovddup zmm0, [rbx-f40]
          62 f1 7c 08 13 43 c3       # 1054: {evex} vmovlps [rbx-1e8], xmm0
          62 f1 fd 08 13 43 c3       # 105b: {evex} vmovlpd [rbx-1e8], xmm0
          62 f1 7c 48 14 43 c3       # 1062: vunpcklps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 14 43 c3       # 1069: vunpcklpd zmm0, zmm0, [rbx-f40]
          62 f1 7c 48 15 43 c3       # 1070: vunpckhps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 15 43 c3       # 1077: vunpckhpd zmm0, zmm0, [rbx-f40]
          62 f1 7c 08 16 43 c3       # 107e: {evex} vmovhps xmm0, xmm0, [rbx-1e8]
          62 f1 fd 08 16 43 c3       # 1085: {evex} vmovhpd xmm0, xmm0, [rbx-1e8]
          62 f1 7e 48 16 43 c3       # 108c: vmovshdup zmm0, [rbx-f40]
          62 f1 7c 08 17 43 c3       # 1093: {evex} vmovhps [rbx-1e8], xmm0
          62 f1 fd 08 17 43 c3       # 109a: {evex} vmovhpd [rbx-1e8], xmm0
          74 01                      # 10a1: jz 10a4
          cc                         # 10a3: int3
          0f 05                      # 10a4: syscall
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
      insn ip=0x1093 size=7
      insn ip=0x109a size=7
      insn ip=0x10a1
      insn ip=0x10a4
      disabled

  - id: insn/evex-1-20-64
    about: The opcodes from 20 to 2f of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7c 48 28 43 c3       # 1000: vmovaps zmm0, [rbx-f40]
          62 f1 fd 48 28 43 c3       # 1007: vmovapd zmm0, [rbx-f40]
          62 f1 7c 48 29 43 c3       # 100e: vmovaps [rbx-f40], zmm0
          62 f1 fd 48 29 43 c3       # 1015: vmovapd [rbx-f40], zmm0
          62 f1 7e 48 2a 43 c3       # 101c: vcvtsi2ss xmm0, xmm0, [rbx-f4]
          62 f1 7f 48 2a 43 c3       # 1023: vcvtsi2sd xmm0, xmm0, [rbx-f4]
          62 f1 7c 48 2b 43 c3       # 102a: vmovntps [rbx-f40], zmm0
          62 f1 fd 48 2b 43 c3       # 1031: vmovntpd [rbx-f40], zmm0
          62 f1 7e 48 2c 43 c3       # 1038: vcvttss2si eax, [rbx-f4]
          62 f1 7f 48 2c 43 c3       # 103f: vcvttsd2si eax, [rbx-1e8]
          62 f1 7e 48 2d 43 c3       # 1046: vcvtss2si eax, [rbx-f4]
          62 f1 7f 48 2d 43 c3       # 104d: vcvtsd2si eax, [rbx-1e8]
          62 f1 7c 48 2e 43 c3       # 1054: vucomiss xmm0, [rbx-f4]
          62 f1 fd 48 2e 43 c3       # 105b: vucomisd xmm0, [rbx-1e8]
          62 f1 7c 48 2f 43 c3       # 1062: vcomiss xmm0, [rbx-f4]
          62 f1 fd 48 2f 43 c3       # 1069: vcomisd xmm0, [rbx-1e8]
          74 01                      # 1070: jz 1073
          cc                         # 1072: int3
          0f 05                      # 1073: syscall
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
      insn ip=0x1070
      insn ip=0x1073
      disabled

  - id: insn/evex-1-50-64
    about: The opcodes from 50 to 5f of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7c 48 51 43 c3       # 1000: vsqrtps zmm0, [rbx-f40]
          62 f1 fd 48 51 43 c3       # 1007: vsqrtpd zmm0, [rbx-f40]
          62 f1 7e 48 51 43 c3       # 100e: vsqrtss xmm0, xmm0, [rbx-f4]
          62 f1 ff 48 51 43 c3       # 1015: vsqrtsd xmm0, xmm0, [rbx-1e8]
          62 f1 7c 48 54 43 c3       # 101c: vandps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 54 43 c3       # 1023: vandpd zmm0, zmm0, [rbx-f40]
          62 f1 7c 48 55 43 c3       # 102a: vandnps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 55 43 c3       # 1031: vandnpd zmm0, zmm0, [rbx-f40]
          62 f1 7c 48 56 43 c3       # 1038: vorps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 56 43 c3       # 103f: vorpd zmm0, zmm0, [rbx-f40]
          62 f1 7c 48 57 43 c3       # 1046: vxorps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 57 43 c3       # 104d: vxorpd zmm0, zmm0, [rbx-f40]
          62 f1 7c 48 58 43 c3       # 1054: vaddps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 58 43 c3       # 105b: vaddpd zmm0, zmm0, [rbx-f40]
          62 f1 7e 48 58 43 c3       # 1062: vaddss xmm0, xmm0, [rbx-f4]
          62 f1 ff 48 58 43 c3       # 1069: vaddsd xmm0, xmm0, [rbx-1e8]
          62 f1 7c 48 59 43 c3       # 1070: vmulps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 59 43 c3       # 1077: vmulpd zmm0, zmm0, [rbx-f40]
          62 f1 7e 48 59 43 c3       # 107e: vmulss xmm0, xmm0, [rbx-f4]
          62 f1 ff 48 59 43 c3       # 1085: vmulsd xmm0, xmm0, [rbx-1e8]
          62 f1 7c 48 5a 43 c3       # 108c: vcvtps2pd zmm0, [rbx-7a0]
          62 f1 fd 48 5a 43 c3       # 1093: vcvtpd2ps ymm0, [rbx-f40]
          62 f1 7e 48 5a 43 c3       # 109a: vcvtss2sd xmm0, xmm0, [rbx-f4]
          62 f1 ff 48 5a 43 c3       # 10a1: vcvtsd2ss xmm0, xmm0, [rbx-1e8]
          62 f1 7c 48 5b 43 c3       # 10a8: vcvtdq2ps zmm0, [rbx-f40]
          62 f1 7d 48 5b 43 c3       # 10af: vcvtps2dq zmm0, [rbx-f40]
          62 f1 7e 48 5b 43 c3       # 10b6: vcvttps2dq zmm0, [rbx-f40]
          62 f1 7c 48 5c 43 c3       # 10bd: vsubps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 5c 43 c3       # 10c4: vsubpd zmm0, zmm0, [rbx-f40]
          62 f1 7e 48 5c 43 c3       # 10cb: vsubss xmm0, xmm0, [rbx-f4]
          62 f1 ff 48 5c 43 c3       # 10d2: vsubsd xmm0, xmm0, [rbx-1e8]
          62 f1 7c 48 5d 43 c3       # 10d9: vminps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 5d 43 c3       # 10e0: vminpd zmm0, zmm0, [rbx-f40]
          62 f1 7e 48 5d 43 c3       # 10e7: vminss xmm0, xmm0, [rbx-f4]
          62 f1 ff 48 5d 43 c3       # 10ee: vminsd xmm0, xmm0, [rbx-1e8]
          62 f1 7c 48 5e 43 c3       # 10f5: vdivps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 5e 43 c3       # 10fc: vdivpd zmm0, zmm0, [rbx-f40]
          62 f1 7e 48 5e 43 c3       # 1103: vdivss xmm0, xmm0, [rbx-f4]
          62 f1 ff 48 5e 43 c3       # 110a: vdivsd xmm0, xmm0, [rbx-1e8]
          62 f1 7c 48 5f 43 c3       # 1111: vmaxps zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 5f 43 c3       # 1118: vmaxpd zmm0, zmm0, [rbx-f40]
          62 f1 7e 48 5f 43 c3       # 111f: vmaxss xmm0, xmm0, [rbx-f4]
          62 f1 ff 48 5f 43 c3       # 1126: vmaxsd xmm0, xmm0, [rbx-1e8]
          74 01                      # 112d: jz 1130
          cc                         # 112f: int3
          0f 05                      # 1130: syscall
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
      insn ip=0x1093 size=7
      insn ip=0x109a size=7
      insn ip=0x10a1 size=7
      insn ip=0x10a8 size=7
      insn ip=0x10af size=7
      insn ip=0x10b6 size=7
      insn ip=0x10bd size=7
      insn ip=0x10c4 size=7
      insn ip=0x10cb size=7
      insn ip=0x10d2 size=7
      insn ip=0x10d9 size=7
      insn ip=0x10e0 size=7
      insn ip=0x10e7 size=7
      insn ip=0x10ee size=7
      insn ip=0x10f5 size=7
      insn ip=0x10fc size=7
      insn ip=0x1103 size=7
      insn ip=0x110a size=7
      insn ip=0x1111 size=7
      insn ip=0x1118 size=7
      insn ip=0x111f size=7
      insn ip=0x1126 size=7
      insn ip=0x112d
      insn ip=0x1130
      disabled

  - id: insn/evex-1-60-64
    about: The opcodes from 60 to 6f of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7d 48 60 43 c3       # 1000: vpunpcklbw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 61 43 c3       # 1007: vpunpcklwd zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 62 43 c3       # 100e: vpunpckldq zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 63 43 c3       # 1015: vpacksswb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 64 43 c3       # 101c: vpcmpgtb k0, zmm0, [rbx-f40]
          62 f1 7d 48 65 43 c3       # 1023: vpcmpgtw k0, zmm0, [rbx-f40]
          62 f1 7d 48 66 43 c3       # 102a: vpcmpgtd k0, zmm0, [rbx-f40]
          62 f1 7d 48 67 43 c3       # 1031: vpackuswb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 68 43 c3       # 1038: vpunpckhbw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 69 43 c3       # 103f: vpunpckhwd zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 6a 43 c3       # 1046: vpunpckhdq zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 6b 43 c3       # 104d: vpackssdw zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 6c 43 c3       # 1054: vpunpcklqdq zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 6d 43 c3       # 105b: vpunpckhqdq zmm0, zmm0, [rbx-f40]
          62 f1 7d 08 6e 43 c3       # 1062: {evex} vmovd xmm0, [rbx-f4]
          62 f1 7d 48 6f 43 c3       # 1069: vmovdqa32 zmm0, [rbx-f40]
          62 f1 7e 48 6f 43 c3       # 1070: vmovdqu32 zmm0, [rbx-f40]
          62 f1 7f 48 6f 43 c3       # 1077: vmovdqu8 zmm0, [rbx-f40]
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

  - id: insn/evex-1-70-64
    about: The opcodes from 70 to 7f of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7d 48 70 43 c3 c3    # 1000: vpshufd zmm0, [rbx-f40], c3
          62 f1 7e 48 70 43 c3 c3    # 1008: vpshufhw zmm0, [rbx-f40], c3
          62 f1 7f 48 70 43 c3 c3    # 1010: vpshuflw zmm0, [rbx-f40], c3
          62 f1 7d 48 71 53 c3 c3    # 1018: vpsrlw zmm0, [rbx-f40], c3
          62 f1 7d 48 72 43 c3 c3    # 1020: vprord zmm0, [rbx-f40], c3
          62 f1 fd 48 73 53 c3 c3    # 1028: vpsrlq zmm0, [rbx-f40], c3
          62 f1 7d 48 74 43 c3       # 1030: vpcmpeqb k0, zmm0, [rbx-f40]
          62 f1 7d 48 75 43 c3       # 1037: vpcmpeqw k0, zmm0, [rbx-f40]
          62 f1 7d 48 76 43 c3       # 103e: vpcmpeqd k0, zmm0, [rbx-f40]
          62 f1 7c 48 78 43 c3       # 1045: vcvttps2udq zmm0, [rbx-f40]
          62 f1 7d 48 78 43 c3       # 104c: vcvttps2uqq zmm0, [rbx-7a0]
          62 f1 7e 48 78 43 c3       # 1053: vcvttss2usi eax, [rbx-f4]
          62 f1 7f 48 78 43 c3       # 105a: vcvttsd2usi eax, [rbx-1e8]
          62 f1 7c 48 79 43 c3       # 1061: vcvtps2udq zmm0, [rbx-f40]
          62 f1 7d 48 79 43 c3       # 1068: vcvtps2uqq zmm0, [rbx-7a0]
          62 f1 7e 48 79 43 c3       # 106f: vcvtss2usi eax, [rbx-f4]
          62 f1 7f 48 79 43 c3       # 1076: vcvtsd2usi eax, [rbx-1e8]
          62 f1 7d 48 7a 43 c3       # 107d: vcvttps2qq zmm0, [rbx-7a0]
          62 f1 7e 48 7a 43 c3       # 1084: vcvtudq2pd zmm0, [rbx-7a0]
          62 f1 7f 48 7a 43 c3       # 108b: vcvtudq2ps zmm0, [rbx-f40]
          62 f1 7d 48 7b 43 c3       # 1092: vcvtps2qq zmm0, [rbx-7a0]
          62 f1 7e 48 7b 43 c3       # 1099: vcvtusi2ss xmm0, xmm0, [rbx-f4]
          62 f1 7f 48 7b 43 c3       # 10a0: vcvtusi2sd xmm0, xmm0, [rbx-f4]
          62 f1 7d 08 7e 43 c3       # 10a7: {evex} vmovd [rbx-f4], xmm0
          62 f1 fe 08 7e 43 c3       # 10ae: {evex} vmovq xmm0, [rbx-1e8]
          62 f1 7d 48 7f 43 c3       # 10b5: vmovdqa32 [rbx-f40], zmm0
          62 f1 7e 48 7f 43 c3       # 10bc: vmovdqu32 [rbx-f40], zmm0
          62 f1 7f 48 7f 43 c3       # 10c3: vmovdqu8 [rbx-f40], zmm0
          74 01                      # 10ca: jz 10cd
          cc                         # 10cc: int3
          0f 05                      # 10cd: syscall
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
      insn ip=0x1020 size=8
      insn ip=0x1028 size=8
      insn ip=0x1030 size=7
      insn ip=0x1037 size=7
      insn ip=0x103e size=7
      insn ip=0x1045 size=7
      insn ip=0x104c size=7
      insn ip=0x1053 size=7
      insn ip=0x105a size=7
      insn ip=0x1061 size=7
      insn ip=0x1068 size=7
      insn ip=0x106f size=7
      insn ip=0x1076 size=7
      insn ip=0x107d size=7
      insn ip=0x1084 size=7
      insn ip=0x108b size=7
      insn ip=0x1092 size=7
      insn ip=0x1099 size=7
      insn ip=0x10a0 size=7
      insn ip=0x10a7 size=7
      insn ip=0x10ae size=7
      insn ip=0x10b5 size=7
      insn ip=0x10bc size=7
      insn ip=0x10c3 size=7
      insn ip=0x10ca
      insn ip=0x10cd
      disabled

  - id: insn/evex-1-c0-64
    about: The opcodes from c0 to cf of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7c 48 c2 43 c3 c3    # 1000: vcmpps k0, zmm0, [rbx-f40], c3
          62 f1 fd 48 c2 43 c3 c3    # 1008: vcmppd k0, zmm0, [rbx-f40], c3
          62 f1 7e 48 c2 43 c3 c3    # 1010: vcmpss k0, xmm0, [rbx-f4], c3
          62 f1 ff 48 c2 43 c3 c3    # 1018: vcmpsd k0, xmm0, [rbx-1e8], c3
          62 f1 7d 08 c4 43 c3 c3    # 1020: {evex} vpinsrw xmm0, xmm0, [rbx-7a], c3
          62 f1 7d 08 c5 c3 c3       # 1028: {evex} vpextrw eax, xmm3, c3
          62 f1 7c 48 c6 43 c3 c3    # 102f: vshufps zmm0, zmm0, [rbx-f40], c3
          62 f1 fd 48 c6 43 c3 c3    # 1037: vshufpd zmm0, zmm0, [rbx-f40], c3
          74 01                      # 103f: jz 1042
          cc                         # 1041: int3
          0f 05                      # 1042: syscall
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
      insn ip=0x1020 size=8
      insn ip=0x1028 size=7
      insn ip=0x102f size=8
      insn ip=0x1037 size=8
      insn ip=0x103f
      insn ip=0x1042
      disabled

  - id: insn/evex-1-d0-64
    about: The opcodes from d0 to df of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7d 48 d1 43 c3       # 1000: vpsrlw zmm0, zmm0, [rbx-3d0]
          62 f1 7d 48 d2 43 c3       # 1007: vpsrld zmm0, zmm0, [rbx-3d0]
          62 f1 fd 48 d3 43 c3       # 100e: vpsrlq zmm0, zmm0, [rbx-3d0]
          62 f1 fd 48 d4 43 c3       # 1015: vpaddq zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 d5 43 c3       # 101c: vpmullw zmm0, zmm0, [rbx-f40]
          62 f1 fd 08 d6 43 c3       # 1023: {evex} vmovq [rbx-1e8], xmm0
          62 f1 7d 48 d8 43 c3       # 102a: vpsubusb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 d9 43 c3       # 1031: vpsubusw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 da 43 c3       # 1038: vpminub zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 db 43 c3       # 103f: vpandd zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 dc 43 c3       # 1046: vpaddusb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 dd 43 c3       # 104d: vpaddusw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 de 43 c3       # 1054: vpmaxub zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 df 43 c3       # 105b: vpandnd zmm0, zmm0, [rbx-f40]
          74 01                      # 1062: jz 1065
          cc                         # 1064: int3
          0f 05                      # 1065: syscall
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
      insn ip=0x1062
      insn ip=0x1065
      disabled

  - id: insn/evex-1-e0-64
    about: The opcodes from e0 to ef of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7d 48 e0 43 c3       # 1000: vpavgb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 e1 43 c3       # 1007: vpsraw zmm0, zmm0, [rbx-3d0]
          62 f1 7d 48 e2 43 c3       # 100e: vpsrad zmm0, zmm0, [rbx-3d0]
          62 f1 7d 48 e3 43 c3       # 1015: vpavgw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 e4 43 c3       # 101c: vpmulhuw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 e5 43 c3       # 1023: vpmulhw zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 e6 43 c3       # 102a: vcvttpd2dq ymm0, [rbx-f40]
          62 f1 7e 48 e6 43 c3       # 1031: vcvtdq2pd zmm0, [rbx-7a0]
          62 f1 ff 48 e6 43 c3       # 1038: vcvtpd2dq ymm0, [rbx-f40]
          62 f1 7d 48 e7 43 c3       # 103f: vmovntdq [rbx-f40], zmm0
          62 f1 7d 48 e8 43 c3       # 1046: vpsubsb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 e9 43 c3       # 104d: vpsubsw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 ea 43 c3       # 1054: vpminsw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 eb 43 c3       # 105b: vpord zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 ec 43 c3       # 1062: vpaddsb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 ed 43 c3       # 1069: vpaddsw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 ee 43 c3       # 1070: vpmaxsw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 ef 43 c3       # 1077: vpxord zmm0, zmm0, [rbx-f40]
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

  - id: insn/evex-1-f0-64
    about: The opcodes from f0 to ff of EVEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f1 7d 48 f1 43 c3       # 1000: vpsllw zmm0, zmm0, [rbx-3d0]
          62 f1 7d 48 f2 43 c3       # 1007: vpslld zmm0, zmm0, [rbx-3d0]
          62 f1 fd 48 f3 43 c3       # 100e: vpsllq zmm0, zmm0, [rbx-3d0]
          62 f1 fd 48 f4 43 c3       # 1015: vpmuludq zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 f5 43 c3       # 101c: vpmaddwd zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 f6 43 c3       # 1023: vpsadbw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 f8 43 c3       # 102a: vpsubb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 f9 43 c3       # 1031: vpsubw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 fa 43 c3       # 1038: vpsubd zmm0, zmm0, [rbx-f40]
          62 f1 fd 48 fb 43 c3       # 103f: vpsubq zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 fc 43 c3       # 1046: vpaddb zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 fd 43 c3       # 104d: vpaddw zmm0, zmm0, [rbx-f40]
          62 f1 7d 48 fe 43 c3       # 1054: vpaddd zmm0, zmm0, [rbx-f40]
          74 01                      # 105b: jz 105e
          cc                         # 105d: int3
          0f 05                      # 105e: syscall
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
      insn ip=0x105b
      insn ip=0x105e
      disabled
