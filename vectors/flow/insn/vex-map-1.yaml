# VEX map 1: each opcode with each implied prefix that it takes. Operand bytes are c3, a RET, so
# that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/vex-1-10-64
    about: The opcodes from 10 to 1f of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7c 10 43 c3          # 1000: vmovups ymm0, [rbx-3d]
          c4 e1 7d 10 43 c3          # 1006: vmovupd ymm0, [rbx-3d]
          c4 e1 7e 10 43 c3          # 100c: vmovss xmm0, [rbx-3d]
          c4 e1 7f 10 43 c3          # 1012: vmovsd xmm0, [rbx-3d]
          c4 e1 7c 11 43 c3          # 1018: vmovups [rbx-3d], ymm0
          c4 e1 7d 11 43 c3          # 101e: vmovupd [rbx-3d], ymm0
          c4 e1 7e 11 43 c3          # 1024: vmovss [rbx-3d], xmm0
          c4 e1 7f 11 43 c3          # 102a: vmovsd [rbx-3d], xmm0
          c4 e1 78 12 43 c3          # 1030: vmovlps xmm0, xmm0, [rbx-3d]
          c4 e1 79 12 43 c3          # 1036: vmovlpd xmm0, xmm0, [rbx-3d]
          c4 e1 7e 12 43 c3          # 103c: vmovsldup ymm0, [rbx-3d]
          c4 e1 7f 12 43 c3          # 1042: vmovddup ymm0, [rbx-3d]
          c4 e1 78 13 43 c3          # 1048: vmovlps [rbx-3d], xmm0
          c4 e1 79 13 43 c3          # 104e: vmovlpd [rbx-3d], xmm0
          c4 e1 7c 14 43 c3          # 1054: vunpcklps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 14 43 c3          # 105a: vunpcklpd ymm0, ymm0, [rbx-3d]
          c4 e1 7c 15 43 c3          # 1060: vunpckhps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 15 43 c3          # 1066: vunpckhpd ymm0, ymm0, [rbx-3d]
          c4 e1 78 16 43 c3          # 106c: vmovhps xmm0, xmm0, [rbx-3d]
          c4 e1 79 16 43 c3          # 1072: vmovhpd xmm0, xmm0, [rbx-3d]
          c4 e1 7e 16 43 c3          # 1078: vmovshdup ymm0, [rbx-3d]
          c4 e1 78 17 43 c3          # 107e: vmovhps [rbx-3d], xmm0
          c4 e1 79 17 43 c3          # 1084: vmovhpd [rbx-3d], xmm0
          74 01                      # 108a: jz 108d
          cc                         # 108c: int3
          0f 05                      # 108d: syscall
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
      insn ip=0x1060 size=6
      insn ip=0x1066 size=6
      insn ip=0x106c size=6
      insn ip=0x1072 size=6
      insn ip=0x1078 size=6
      insn ip=0x107e size=6
      insn ip=0x1084 size=6
      insn ip=0x108a
      insn ip=0x108d
      disabled

  - id: insn/vex-1-20-64
    about: The opcodes from 20 to 2f of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7c 28 43 c3          # 1000: vmovaps ymm0, [rbx-3d]
          c4 e1 7d 28 43 c3          # 1006: vmovapd ymm0, [rbx-3d]
          c4 e1 7c 29 43 c3          # 100c: vmovaps [rbx-3d], ymm0
          c4 e1 7d 29 43 c3          # 1012: vmovapd [rbx-3d], ymm0
          c4 e1 7e 2a 43 c3          # 1018: vcvtsi2ss xmm0, xmm0, [rbx-3d]
          c4 e1 7f 2a 43 c3          # 101e: vcvtsi2sd xmm0, xmm0, [rbx-3d]
          c4 e1 7c 2b 43 c3          # 1024: vmovntps [rbx-3d], ymm0
          c4 e1 7d 2b 43 c3          # 102a: vmovntpd [rbx-3d], ymm0
          c4 e1 7e 2c 43 c3          # 1030: vcvttss2si eax, [rbx-3d]
          c4 e1 7f 2c 43 c3          # 1036: vcvttsd2si eax, [rbx-3d]
          c4 e1 7e 2d 43 c3          # 103c: vcvtss2si eax, [rbx-3d]
          c4 e1 7f 2d 43 c3          # 1042: vcvtsd2si eax, [rbx-3d]
          c4 e1 7c 2e 43 c3          # 1048: vucomiss xmm0, [rbx-3d]
          c4 e1 7d 2e 43 c3          # 104e: vucomisd xmm0, [rbx-3d]
          c4 e1 7c 2f 43 c3          # 1054: vcomiss xmm0, [rbx-3d]
          c4 e1 7d 2f 43 c3          # 105a: vcomisd xmm0, [rbx-3d]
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

  - id: insn/vex-1-40-64
    about: The opcodes from 40 to 4f of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7c 41 c3             # 1000: kandw k0, k0, k3
          c4 e1 7d 41 c3             # 1005: kandb k0, k0, k3
          c4 e1 7c 42 c3             # 100a: kandnw k0, k0, k3
          c4 e1 7d 42 c3             # 100f: kandnb k0, k0, k3
          c4 e1 78 44 c3             # 1014: knotw k0, k3
          c4 e1 79 44 c3             # 1019: knotb k0, k3
          c4 e1 7c 45 c3             # 101e: korw k0, k0, k3
          c4 e1 7d 45 c3             # 1023: korb k0, k0, k3
          c4 e1 7c 46 c3             # 1028: kxnorw k0, k0, k3
          c4 e1 7d 46 c3             # 102d: kxnorb k0, k0, k3
          c4 e1 7c 47 c3             # 1032: kxorw k0, k0, k3
          c4 e1 7d 47 c3             # 1037: kxorb k0, k0, k3
          c4 e1 7c 4a c3             # 103c: kaddw k0, k0, k3
          c4 e1 7d 4a c3             # 1041: kaddb k0, k0, k3
          c4 e1 7c 4b c3             # 1046: kunpckwd k0, k0, k3
          c4 e1 7d 4b c3             # 104b: kunpckbw k0, k0, k3
          74 01                      # 1050: jz 1053
          cc                         # 1052: int3
          0f 05                      # 1053: syscall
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
      insn ip=0x1014 size=5
      insn ip=0x1019 size=5
      insn ip=0x101e size=5
      insn ip=0x1023 size=5
      insn ip=0x1028 size=5
      insn ip=0x102d size=5
      insn ip=0x1032 size=5
      insn ip=0x1037 size=5
      insn ip=0x103c size=5
      insn ip=0x1041 size=5
      insn ip=0x1046 size=5
      insn ip=0x104b size=5
      insn ip=0x1050
      insn ip=0x1053
      disabled

  - id: insn/vex-1-50-64
    about: The opcodes from 50 to 5f of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7c 50 c3             # 1000: vmovmskps eax, ymm3
          c4 e1 7d 50 c3             # 1005: vmovmskpd eax, ymm3
          c4 e1 7c 51 43 c3          # 100a: vsqrtps ymm0, [rbx-3d]
          c4 e1 7d 51 43 c3          # 1010: vsqrtpd ymm0, [rbx-3d]
          c4 e1 7e 51 43 c3          # 1016: vsqrtss xmm0, xmm0, [rbx-3d]
          c4 e1 7f 51 43 c3          # 101c: vsqrtsd xmm0, xmm0, [rbx-3d]
          c4 e1 7c 52 43 c3          # 1022: vrsqrtps ymm0, [rbx-3d]
          c4 e1 7e 52 43 c3          # 1028: vrsqrtss xmm0, xmm0, [rbx-3d]
          c4 e1 7c 53 43 c3          # 102e: vrcpps ymm0, [rbx-3d]
          c4 e1 7e 53 43 c3          # 1034: vrcpss xmm0, xmm0, [rbx-3d]
          c4 e1 7c 54 43 c3          # 103a: vandps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 54 43 c3          # 1040: vandpd ymm0, ymm0, [rbx-3d]
          c4 e1 7c 55 43 c3          # 1046: vandnps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 55 43 c3          # 104c: vandnpd ymm0, ymm0, [rbx-3d]
          c4 e1 7c 56 43 c3          # 1052: vorps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 56 43 c3          # 1058: vorpd ymm0, ymm0, [rbx-3d]
          c4 e1 7c 57 43 c3          # 105e: vxorps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 57 43 c3          # 1064: vxorpd ymm0, ymm0, [rbx-3d]
          c4 e1 7c 58 43 c3          # 106a: vaddps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 58 43 c3          # 1070: vaddpd ymm0, ymm0, [rbx-3d]
          c4 e1 7e 58 43 c3          # 1076: vaddss xmm0, xmm0, [rbx-3d]
          c4 e1 7f 58 43 c3          # 107c: vaddsd xmm0, xmm0, [rbx-3d]
          c4 e1 7c 59 43 c3          # 1082: vmulps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 59 43 c3          # 1088: vmulpd ymm0, ymm0, [rbx-3d]
          c4 e1 7e 59 43 c3          # 108e: vmulss xmm0, xmm0, [rbx-3d]
          c4 e1 7f 59 43 c3          # 1094: vmulsd xmm0, xmm0, [rbx-3d]
          c4 e1 7c 5a 43 c3          # 109a: vcvtps2pd ymm0, [rbx-3d]
          c4 e1 7d 5a 43 c3          # 10a0: vcvtpd2ps xmm0, [rbx-3d]
          c4 e1 7e 5a 43 c3          # 10a6: vcvtss2sd xmm0, xmm0, [rbx-3d]
          c4 e1 7f 5a 43 c3          # 10ac: vcvtsd2ss xmm0, xmm0, [rbx-3d]
          c4 e1 7c 5b 43 c3          # 10b2: vcvtdq2ps ymm0, [rbx-3d]
          c4 e1 7d 5b 43 c3          # 10b8: vcvtps2dq ymm0, [rbx-3d]
          c4 e1 7e 5b 43 c3          # 10be: vcvttps2dq ymm0, [rbx-3d]
          c4 e1 7c 5c 43 c3          # 10c4: vsubps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 5c 43 c3          # 10ca: vsubpd ymm0, ymm0, [rbx-3d]
          c4 e1 7e 5c 43 c3          # 10d0: vsubss xmm0, xmm0, [rbx-3d]
          c4 e1 7f 5c 43 c3          # 10d6: vsubsd xmm0, xmm0, [rbx-3d]
          c4 e1 7c 5d 43 c3          # 10dc: vminps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 5d 43 c3          # 10e2: vminpd ymm0, ymm0, [rbx-3d]
          c4 e1 7e 5d 43 c3          # 10e8: vminss xmm0, xmm0, [rbx-3d]
          c4 e1 7f 5d 43 c3          # 10ee: vminsd xmm0, xmm0, [rbx-3d]
          c4 e1 7c 5e 43 c3          # 10f4: vdivps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 5e 43 c3          # 10fa: vdivpd ymm0, ymm0, [rbx-3d]
          c4 e1 7e 5e 43 c3          # 1100: vdivss xmm0, xmm0, [rbx-3d]
          c4 e1 7f 5e 43 c3          # 1106: vdivsd xmm0, xmm0, [rbx-3d]
          c4 e1 7c 5f 43 c3          # 110c: vmaxps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 5f 43 c3          # 1112: vmaxpd ymm0, ymm0, [rbx-3d]
          c4 e1 7e 5f 43 c3          # 1118: vmaxss xmm0, xmm0, [rbx-3d]
          c4 e1 7f 5f 43 c3          # 111e: vmaxsd xmm0, xmm0, [rbx-3d]
          74 01                      # 1124: jz 1127
          cc                         # 1126: int3
          0f 05                      # 1127: syscall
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
      insn ip=0x1010 size=6
      insn ip=0x1016 size=6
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
      insn ip=0x1058 size=6
      insn ip=0x105e size=6
      insn ip=0x1064 size=6
      insn ip=0x106a size=6
      insn ip=0x1070 size=6
      insn ip=0x1076 size=6
      insn ip=0x107c size=6
      insn ip=0x1082 size=6
      insn ip=0x1088 size=6
      insn ip=0x108e size=6
      insn ip=0x1094 size=6
      insn ip=0x109a size=6
      insn ip=0x10a0 size=6
      insn ip=0x10a6 size=6
      insn ip=0x10ac size=6
      insn ip=0x10b2 size=6
      insn ip=0x10b8 size=6
      insn ip=0x10be size=6
      insn ip=0x10c4 size=6
      insn ip=0x10ca size=6
      insn ip=0x10d0 size=6
      insn ip=0x10d6 size=6
      insn ip=0x10dc size=6
      insn ip=0x10e2 size=6
      insn ip=0x10e8 size=6
      insn ip=0x10ee size=6
      insn ip=0x10f4 size=6
      insn ip=0x10fa size=6
      insn ip=0x1100 size=6
      insn ip=0x1106 size=6
      insn ip=0x110c size=6
      insn ip=0x1112 size=6
      insn ip=0x1118 size=6
      insn ip=0x111e size=6
      insn ip=0x1124
      insn ip=0x1127
      disabled

  - id: insn/vex-1-60-64
    about: The opcodes from 60 to 6f of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7d 60 43 c3          # 1000: vpunpcklbw ymm0, ymm0, [rbx-3d]
          c4 e1 7d 61 43 c3          # 1006: vpunpcklwd ymm0, ymm0, [rbx-3d]
          c4 e1 7d 62 43 c3          # 100c: vpunpckldq ymm0, ymm0, [rbx-3d]
          c4 e1 7d 63 43 c3          # 1012: vpacksswb ymm0, ymm0, [rbx-3d]
          c4 e1 7d 64 43 c3          # 1018: vpcmpgtb ymm0, ymm0, [rbx-3d]
          c4 e1 7d 65 43 c3          # 101e: vpcmpgtw ymm0, ymm0, [rbx-3d]
          c4 e1 7d 66 43 c3          # 1024: vpcmpgtd ymm0, ymm0, [rbx-3d]
          c4 e1 7d 67 43 c3          # 102a: vpackuswb ymm0, ymm0, [rbx-3d]
          c4 e1 7d 68 43 c3          # 1030: vpunpckhbw ymm0, ymm0, [rbx-3d]
          c4 e1 7d 69 43 c3          # 1036: vpunpckhwd ymm0, ymm0, [rbx-3d]
          c4 e1 7d 6a 43 c3          # 103c: vpunpckhdq ymm0, ymm0, [rbx-3d]
          c4 e1 7d 6b 43 c3          # 1042: vpackssdw ymm0, ymm0, [rbx-3d]
          c4 e1 7d 6c 43 c3          # 1048: vpunpcklqdq ymm0, ymm0, [rbx-3d]
          c4 e1 7d 6d 43 c3          # 104e: vpunpckhqdq ymm0, ymm0, [rbx-3d]
          c4 e1 79 6e 43 c3          # 1054: vmovd xmm0, [rbx-3d]
          c4 e1 7d 6f 43 c3          # 105a: vmovdqa ymm0, [rbx-3d]
          c4 e1 7e 6f 43 c3          # 1060: vmovdqu ymm0, [rbx-3d]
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
      insn ip=0x1060 size=6
      insn ip=0x1066
      insn ip=0x1069
      disabled

  - id: insn/vex-1-70-64
    about: The opcodes from 70 to 7f of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7d 70 43 c3 c3       # 1000: vpshufd ymm0, [rbx-3d], c3
          c4 e1 7e 70 43 c3 c3       # 1007: vpshufhw ymm0, [rbx-3d], c3
          c4 e1 7f 70 43 c3 c3       # 100e: vpshuflw ymm0, [rbx-3d], c3
          c4 e1 7d 71 d3 c3          # 1015: vpsrlw ymm0, ymm3, c3
          c4 e1 7d 72 d3 c3          # 101b: vpsrld ymm0, ymm3, c3
          c4 e1 7d 73 d3 c3          # 1021: vpsrlq ymm0, ymm3, c3
          c4 e1 7d 74 43 c3          # 1027: vpcmpeqb ymm0, ymm0, [rbx-3d]
          c4 e1 7d 75 43 c3          # 102d: vpcmpeqw ymm0, ymm0, [rbx-3d]
          c4 e1 7d 76 43 c3          # 1033: vpcmpeqd ymm0, ymm0, [rbx-3d]
          c4 e1 7c 77                # 1039: vzeroall
          c4 e1 7d 7c 43 c3          # 103d: vhaddpd ymm0, ymm0, [rbx-3d]
          c4 e1 7f 7c 43 c3          # 1043: vhaddps ymm0, ymm0, [rbx-3d]
          c4 e1 7d 7d 43 c3          # 1049: vhsubpd ymm0, ymm0, [rbx-3d]
          c4 e1 7f 7d 43 c3          # 104f: vhsubps ymm0, ymm0, [rbx-3d]
          c4 e1 79 7e 43 c3          # 1055: vmovd [rbx-3d], xmm0
          c4 e1 7a 7e 43 c3          # 105b: vmovq xmm0, [rbx-3d]
          c4 e1 7d 7f 43 c3          # 1061: vmovdqa [rbx-3d], ymm0
          c4 e1 7e 7f 43 c3          # 1067: vmovdqu [rbx-3d], ymm0
          74 01                      # 106d: jz 1070
          cc                         # 106f: int3
          0f 05                      # 1070: syscall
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
      insn ip=0x1015 size=6
      insn ip=0x101b size=6
      insn ip=0x1021 size=6
      insn ip=0x1027 size=6
      insn ip=0x102d size=6
      insn ip=0x1033 size=6
      insn ip=0x1039 size=4
      insn ip=0x103d size=6
      insn ip=0x1043 size=6
      insn ip=0x1049 size=6
      insn ip=0x104f size=6
      insn ip=0x1055 size=6
      insn ip=0x105b size=6
      insn ip=0x1061 size=6
      insn ip=0x1067 size=6
      insn ip=0x106d
      insn ip=0x1070
      disabled

  - id: insn/vex-1-90-64
    about: The opcodes from 90 to 9f of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 78 90 43 c3          # 1000: kmovw k0, [rbx-3d]
          c4 e1 79 90 43 c3          # 1006: kmovb k0, [rbx-3d]
          c4 e1 78 91 43 c3          # 100c: kmovw [rbx-3d], k0
          c4 e1 79 91 43 c3          # 1012: kmovb [rbx-3d], k0
          c4 e1 78 92 c3             # 1018: kmovw k0, ebx
          c4 e1 79 92 c3             # 101d: kmovb k0, ebx
          c4 e1 7b 92 c3             # 1022: kmovd k0, ebx
          c4 e1 78 93 c3             # 1027: kmovw eax, k3
          c4 e1 79 93 c3             # 102c: kmovb eax, k3
          c4 e1 7b 93 c3             # 1031: kmovd eax, k3
          c4 e1 78 98 c3             # 1036: kortestw k0, k3
          c4 e1 79 98 c3             # 103b: kortestb k0, k3
          c4 e1 78 99 c3             # 1040: ktestw k0, k3
          c4 e1 79 99 c3             # 1045: ktestb k0, k3
          74 01                      # 104a: jz 104d
          cc                         # 104c: int3
          0f 05                      # 104d: syscall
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
      insn ip=0x1018 size=5
      insn ip=0x101d size=5
      insn ip=0x1022 size=5
      insn ip=0x1027 size=5
      insn ip=0x102c size=5
      insn ip=0x1031 size=5
      insn ip=0x1036 size=5
      insn ip=0x103b size=5
      insn ip=0x1040 size=5
      insn ip=0x1045 size=5
      insn ip=0x104a
      insn ip=0x104d
      disabled

  - id: insn/vex-1-a0-64
    about: The opcodes from a0 to af of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 78 ae 53 c3          # 1000: vldmxcsr [rbx-3d]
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

  - id: insn/vex-1-c0-64
    about: The opcodes from c0 to cf of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7c c2 43 c3 c3       # 1000: vcmpps ymm0, ymm0, [rbx-3d], c3
          c4 e1 7d c2 43 c3 c3       # 1007: vcmppd ymm0, ymm0, [rbx-3d], c3
          c4 e1 7e c2 43 c3 c3       # 100e: vcmpss xmm0, xmm0, [rbx-3d], c3
          c4 e1 7f c2 43 c3 c3       # 1015: vcmpsd xmm0, xmm0, [rbx-3d], c3
          c4 e1 79 c4 43 c3 c3       # 101c: vpinsrw xmm0, xmm0, [rbx-3d], c3
          c4 e1 79 c5 c3 c3          # 1023: vpextrw eax, xmm3, c3
          c4 e1 7c c6 43 c3 c3       # 1029: vshufps ymm0, ymm0, [rbx-3d], c3
          c4 e1 7d c6 43 c3 c3       # 1030: vshufpd ymm0, ymm0, [rbx-3d], c3
          74 01                      # 1037: jz 103a
          cc                         # 1039: int3
          0f 05                      # 103a: syscall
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
      insn ip=0x1023 size=6
      insn ip=0x1029 size=7
      insn ip=0x1030 size=7
      insn ip=0x1037
      insn ip=0x103a
      disabled

  - id: insn/vex-1-d0-64
    about: The opcodes from d0 to df of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7d d0 43 c3          # 1000: vaddsubpd ymm0, ymm0, [rbx-3d]
          c4 e1 7f d0 43 c3          # 1006: vaddsubps ymm0, ymm0, [rbx-3d]
          c4 e1 7d d1 43 c3          # 100c: vpsrlw ymm0, ymm0, [rbx-3d]
          c4 e1 7d d2 43 c3          # 1012: vpsrld ymm0, ymm0, [rbx-3d]
          c4 e1 7d d3 43 c3          # 1018: vpsrlq ymm0, ymm0, [rbx-3d]
          c4 e1 7d d4 43 c3          # 101e: vpaddq ymm0, ymm0, [rbx-3d]
          c4 e1 7d d5 43 c3          # 1024: vpmullw ymm0, ymm0, [rbx-3d]
          c4 e1 79 d6 43 c3          # 102a: vmovq [rbx-3d], xmm0
          c4 e1 7d d7 c3             # 1030: vpmovmskb eax, ymm3
          c4 e1 7d d8 43 c3          # 1035: vpsubusb ymm0, ymm0, [rbx-3d]
          c4 e1 7d d9 43 c3          # 103b: vpsubusw ymm0, ymm0, [rbx-3d]
          c4 e1 7d da 43 c3          # 1041: vpminub ymm0, ymm0, [rbx-3d]
          c4 e1 7d db 43 c3          # 1047: vpand ymm0, ymm0, [rbx-3d]
          c4 e1 7d dc 43 c3          # 104d: vpaddusb ymm0, ymm0, [rbx-3d]
          c4 e1 7d dd 43 c3          # 1053: vpaddusw ymm0, ymm0, [rbx-3d]
          c4 e1 7d de 43 c3          # 1059: vpmaxub ymm0, ymm0, [rbx-3d]
          c4 e1 7d df 43 c3          # 105f: vpandn ymm0, ymm0, [rbx-3d]
          74 01                      # 1065: jz 1068
          cc                         # 1067: int3
          0f 05                      # 1068: syscall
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
      insn ip=0x1030 size=5
      insn ip=0x1035 size=6
      insn ip=0x103b size=6
      insn ip=0x1041 size=6
      insn ip=0x1047 size=6
      insn ip=0x104d size=6
      insn ip=0x1053 size=6
      insn ip=0x1059 size=6
      insn ip=0x105f size=6
      insn ip=0x1065
      insn ip=0x1068
      disabled

  - id: insn/vex-1-e0-64
    about: The opcodes from e0 to ef of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7d e0 43 c3          # 1000: vpavgb ymm0, ymm0, [rbx-3d]
          c4 e1 7d e1 43 c3          # 1006: vpsraw ymm0, ymm0, [rbx-3d]
          c4 e1 7d e2 43 c3          # 100c: vpsrad ymm0, ymm0, [rbx-3d]
          c4 e1 7d e3 43 c3          # 1012: vpavgw ymm0, ymm0, [rbx-3d]
          c4 e1 7d e4 43 c3          # 1018: vpmulhuw ymm0, ymm0, [rbx-3d]
          c4 e1 7d e5 43 c3          # 101e: vpmulhw ymm0, ymm0, [rbx-3d]
          c4 e1 7d e6 43 c3          # 1024: vcvttpd2dq xmm0, [rbx-3d]
          c4 e1 7e e6 43 c3          # 102a: vcvtdq2pd ymm0, [rbx-3d]
          c4 e1 7f e6 43 c3          # 1030: vcvtpd2dq xmm0, [rbx-3d]
          c4 e1 7d e7 43 c3          # 1036: vmovntdq [rbx-3d], ymm0
          c4 e1 7d e8 43 c3          # 103c: vpsubsb ymm0, ymm0, [rbx-3d]
          c4 e1 7d e9 43 c3          # 1042: vpsubsw ymm0, ymm0, [rbx-3d]
          c4 e1 7d ea 43 c3          # 1048: vpminsw ymm0, ymm0, [rbx-3d]
          c4 e1 7d eb 43 c3          # 104e: vpor ymm0, ymm0, [rbx-3d]
          c4 e1 7d ec 43 c3          # 1054: vpaddsb ymm0, ymm0, [rbx-3d]
          c4 e1 7d ed 43 c3          # 105a: vpaddsw ymm0, ymm0, [rbx-3d]
          c4 e1 7d ee 43 c3          # 1060: vpmaxsw ymm0, ymm0, [rbx-3d]
          c4 e1 7d ef 43 c3          # 1066: vpxor ymm0, ymm0, [rbx-3d]
          74 01                      # 106c: jz 106f
          cc                         # 106e: int3
          0f 05                      # 106f: syscall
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
      insn ip=0x1060 size=6
      insn ip=0x1066 size=6
      insn ip=0x106c
      insn ip=0x106f
      disabled

  - id: insn/vex-1-f0-64
    about: The opcodes from f0 to ff of VEX map 1, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e1 7f f0 43 c3          # 1000: vlddqu ymm0, [rbx-3d]
          c4 e1 7d f1 43 c3          # 1006: vpsllw ymm0, ymm0, [rbx-3d]
          c4 e1 7d f2 43 c3          # 100c: vpslld ymm0, ymm0, [rbx-3d]
          c4 e1 7d f3 43 c3          # 1012: vpsllq ymm0, ymm0, [rbx-3d]
          c4 e1 7d f4 43 c3          # 1018: vpmuludq ymm0, ymm0, [rbx-3d]
          c4 e1 7d f5 43 c3          # 101e: vpmaddwd ymm0, ymm0, [rbx-3d]
          c4 e1 7d f6 43 c3          # 1024: vpsadbw ymm0, ymm0, [rbx-3d]
          c4 e1 79 f7 c3             # 102a: vmaskmovdqu xmm0, xmm3
          c4 e1 7d f8 43 c3          # 102f: vpsubb ymm0, ymm0, [rbx-3d]
          c4 e1 7d f9 43 c3          # 1035: vpsubw ymm0, ymm0, [rbx-3d]
          c4 e1 7d fa 43 c3          # 103b: vpsubd ymm0, ymm0, [rbx-3d]
          c4 e1 7d fb 43 c3          # 1041: vpsubq ymm0, ymm0, [rbx-3d]
          c4 e1 7d fc 43 c3          # 1047: vpaddb ymm0, ymm0, [rbx-3d]
          c4 e1 7d fd 43 c3          # 104d: vpaddw ymm0, ymm0, [rbx-3d]
          c4 e1 7d fe 43 c3          # 1053: vpaddd ymm0, ymm0, [rbx-3d]
          74 01                      # 1059: jz 105c
          cc                         # 105b: int3
          0f 05                      # 105c: syscall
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
      insn ip=0x102f size=6
      insn ip=0x1035 size=6
      insn ip=0x103b size=6
      insn ip=0x1041 size=6
      insn ip=0x1047 size=6
      insn ip=0x104d size=6
      insn ip=0x1053 size=6
      insn ip=0x1059
      insn ip=0x105c
      disabled
