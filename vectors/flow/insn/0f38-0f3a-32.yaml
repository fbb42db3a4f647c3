# The three-byte opcodes, in 32-bit code. Operand bytes are c3, a RET, so that a length too short
# also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/0f38-00-32
    about: The opcodes from 00 to 3f of the 0f 38 map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 38 00 43 c3             # 1000: pshufb mm0, [ebx-3d]
          0f 38 01 43 c3             # 1005: phaddw mm0, [ebx-3d]
          0f 38 02 43 c3             # 100a: phaddd mm0, [ebx-3d]
          0f 38 03 43 c3             # 100f: phaddsw mm0, [ebx-3d]
          0f 38 04 43 c3             # 1014: pmaddubsw mm0, [ebx-3d]
          0f 38 05 43 c3             # 1019: phsubw mm0, [ebx-3d]
          0f 38 06 43 c3             # 101e: phsubd mm0, [ebx-3d]
          0f 38 07 43 c3             # 1023: phsubsw mm0, [ebx-3d]
          0f 38 08 43 c3             # 1028: psignb mm0, [ebx-3d]
          0f 38 09 43 c3             # 102d: psignw mm0, [ebx-3d]
          0f 38 0a 43 c3             # 1032: psignd mm0, [ebx-3d]
          0f 38 0b 43 c3             # 1037: pmulhrsw mm0, [ebx-3d]
          66 0f 38 10 43 c3          # 103c: pblendvb xmm0, [ebx-3d], xmm0
          66 0f 38 14 43 c3          # 1042: blendvps xmm0, [ebx-3d], xmm0
          66 0f 38 15 43 c3          # 1048: blendvpd xmm0, [ebx-3d], xmm0
          66 0f 38 17 43 c3          # 104e: ptest xmm0, [ebx-3d]
          0f 38 1c 43 c3             # 1054: pabsb mm0, [ebx-3d]
          0f 38 1d 43 c3             # 1059: pabsw mm0, [ebx-3d]
          0f 38 1e 43 c3             # 105e: pabsd mm0, [ebx-3d]
          66 0f 38 20 43 c3          # 1063: pmovsxbw xmm0, [ebx-3d]
          66 0f 38 21 43 c3          # 1069: pmovsxbd xmm0, [ebx-3d]
          66 0f 38 22 43 c3          # 106f: pmovsxbq xmm0, [ebx-3d]
          66 0f 38 23 43 c3          # 1075: pmovsxwd xmm0, [ebx-3d]
          66 0f 38 24 43 c3          # 107b: pmovsxwq xmm0, [ebx-3d]
          66 0f 38 25 43 c3          # 1081: pmovsxdq xmm0, [ebx-3d]
          66 0f 38 28 43 c3          # 1087: pmuldq xmm0, [ebx-3d]
          66 0f 38 29 43 c3          # 108d: pcmpeqq xmm0, [ebx-3d]
          66 0f 38 2a 43 c3          # 1093: movntdqa xmm0, [ebx-3d]
          66 0f 38 2b 43 c3          # 1099: packusdw xmm0, [ebx-3d]
          66 0f 38 30 43 c3          # 109f: pmovzxbw xmm0, [ebx-3d]
          66 0f 38 31 43 c3          # 10a5: pmovzxbd xmm0, [ebx-3d]
          66 0f 38 32 43 c3          # 10ab: pmovzxbq xmm0, [ebx-3d]
          66 0f 38 33 43 c3          # 10b1: pmovzxwd xmm0, [ebx-3d]
          66 0f 38 34 43 c3          # 10b7: pmovzxwq xmm0, [ebx-3d]
          66 0f 38 35 43 c3          # 10bd: pmovzxdq xmm0, [ebx-3d]
          66 0f 38 37 43 c3          # 10c3: pcmpgtq xmm0, [ebx-3d]
          66 0f 38 38 43 c3          # 10c9: pminsb xmm0, [ebx-3d]
          66 0f 38 39 43 c3          # 10cf: pminsd xmm0, [ebx-3d]
          66 0f 38 3a 43 c3          # 10d5: pminuw xmm0, [ebx-3d]
          66 0f 38 3b 43 c3          # 10db: pminud xmm0, [ebx-3d]
          66 0f 38 3c 43 c3          # 10e1: pmaxsb xmm0, [ebx-3d]
          66 0f 38 3d 43 c3          # 10e7: pmaxsd xmm0, [ebx-3d]
          66 0f 38 3e 43 c3          # 10ed: pmaxuw xmm0, [ebx-3d]
          66 0f 38 3f 43 c3          # 10f3: pmaxud xmm0, [ebx-3d]
          74 01                      # 10f9: jz 10fc
          cc                         # 10fb: int3
          cb                         # 10fc: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x103c size=6
      insn ip=0x1042 size=6
      insn ip=0x1048 size=6
      insn ip=0x104e size=6
      insn ip=0x1054 size=5
      insn ip=0x1059 size=5
      insn ip=0x105e size=5
      insn ip=0x1063 size=6
      insn ip=0x1069 size=6
      insn ip=0x106f size=6
      insn ip=0x1075 size=6
      insn ip=0x107b size=6
      insn ip=0x1081 size=6
      insn ip=0x1087 size=6
      insn ip=0x108d size=6
      insn ip=0x1093 size=6
      insn ip=0x1099 size=6
      insn ip=0x109f size=6
      insn ip=0x10a5 size=6
      insn ip=0x10ab size=6
      insn ip=0x10b1 size=6
      insn ip=0x10b7 size=6
      insn ip=0x10bd size=6
      insn ip=0x10c3 size=6
      insn ip=0x10c9 size=6
      insn ip=0x10cf size=6
      insn ip=0x10d5 size=6
      insn ip=0x10db size=6
      insn ip=0x10e1 size=6
      insn ip=0x10e7 size=6
      insn ip=0x10ed size=6
      insn ip=0x10f3 size=6
      insn ip=0x10f9
      insn ip=0x10fc
      disabled

  - id: insn/0f38-40-32
    about: The opcodes from 40 to 7f of the 0f 38 map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          66 0f 38 40 43 c3          # 1000: pmulld xmm0, [ebx-3d]
          66 0f 38 41 43 c3          # 1006: phminposuw xmm0, [ebx-3d]
          74 01                      # 100c: jz 100f
          cc                         # 100e: int3
          cb                         # 100f: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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

  - id: insn/0f38-80-32
    about: The opcodes from 80 to bf of the 0f 38 map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          66 0f 38 80 43 c3          # 1000: invept eax, [ebx-3d]
          66 0f 38 81 43 c3          # 1006: invvpid eax, [ebx-3d]
          66 0f 38 82 43 c3          # 100c: invpcid eax, [ebx-3d]
          74 01                      # 1012: jz 1015
          cc                         # 1014: int3
          cb                         # 1015: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=6
      insn ip=0x100c size=6
      insn ip=0x1012
      insn ip=0x1015
      disabled

  - id: insn/0f38-c0-32
    about: The opcodes from c0 to ff of the 0f 38 map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 38 c8 43 c3             # 1000: sha1nexte xmm0, [ebx-3d]
          0f 38 c9 43 c3             # 1005: sha1msg1 xmm0, [ebx-3d]
          0f 38 ca 43 c3             # 100a: sha1msg2 xmm0, [ebx-3d]
          0f 38 cb 43 c3             # 100f: sha256rnds2 xmm0, [ebx-3d], xmm0
          0f 38 cc 43 c3             # 1014: sha256msg1 xmm0, [ebx-3d]
          0f 38 cd 43 c3             # 1019: sha256msg2 xmm0, [ebx-3d]
          66 0f 38 cf 43 c3          # 101e: gf2p8mulb xmm0, [ebx-3d]
          f3 0f 38 d8 43 c3          # 1024: aesencwide128kl [ebx-3d]
          66 0f 38 db 43 c3          # 102a: aesimc xmm0, [ebx-3d]
          66 0f 38 dc 43 c3          # 1030: aesenc xmm0, [ebx-3d]
          66 0f 38 dd 43 c3          # 1036: aesenclast xmm0, [ebx-3d]
          66 0f 38 de 43 c3          # 103c: aesdec xmm0, [ebx-3d]
          66 0f 38 df 43 c3          # 1042: aesdeclast xmm0, [ebx-3d]
          0f 38 f0 43 c3             # 1048: movbe eax, [ebx-3d]
          0f 38 f1 43 c3             # 104d: movbe [ebx-3d], eax
          66 0f 38 f5 43 c3          # 1052: wrussd [ebx-3d], eax
          0f 38 f6 43 c3             # 1058: wrssd [ebx-3d], eax
          66 0f 38 f8 43 c3          # 105d: movdir64b eax, [ebx-3d]
          0f 38 f9 43 c3             # 1063: movdiri [ebx-3d], eax
          f3 0f 38 fa c3             # 1068: encodekey128 eax, ebx
          f3 0f 38 fb c3             # 106d: encodekey256 eax, ebx
          74 01                      # 1072: jz 1075
          cc                         # 1074: int3
          cb                         # 1075: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x101e size=6
      insn ip=0x1024 size=6
      insn ip=0x102a size=6
      insn ip=0x1030 size=6
      insn ip=0x1036 size=6
      insn ip=0x103c size=6
      insn ip=0x1042 size=6
      insn ip=0x1048 size=5
      insn ip=0x104d size=5
      insn ip=0x1052 size=6
      insn ip=0x1058 size=5
      insn ip=0x105d size=6
      insn ip=0x1063 size=5
      insn ip=0x1068 size=5
      insn ip=0x106d size=5
      insn ip=0x1072
      insn ip=0x1075
      disabled

  - id: insn/0f3a-00-32
    about: The opcodes from 00 to 3f of the 0f 3a map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          66 0f 3a 08 43 c3 c3       # 1000: roundps xmm0, [ebx-3d], c3
          66 0f 3a 09 43 c3 c3       # 1007: roundpd xmm0, [ebx-3d], c3
          66 0f 3a 0a 43 c3 c3       # 100e: roundss xmm0, [ebx-3d], c3
          66 0f 3a 0b 43 c3 c3       # 1015: roundsd xmm0, [ebx-3d], c3
          66 0f 3a 0c 43 c3 c3       # 101c: blendps xmm0, [ebx-3d], c3
          66 0f 3a 0d 43 c3 c3       # 1023: blendpd xmm0, [ebx-3d], c3
          66 0f 3a 0e 43 c3 c3       # 102a: pblendw xmm0, [ebx-3d], c3
          0f 3a 0f 43 c3 c3          # 1031: palignr mm0, [ebx-3d], c3
          66 0f 3a 14 43 c3 c3       # 1037: pextrb [ebx-3d], xmm0, c3
          66 0f 3a 15 43 c3 c3       # 103e: pextrw [ebx-3d], xmm0, c3
          66 0f 3a 16 43 c3 c3       # 1045: pextrd [ebx-3d], xmm0, c3
          66 0f 3a 17 43 c3 c3       # 104c: extractps [ebx-3d], xmm0, c3
          66 0f 3a 20 43 c3 c3       # 1053: pinsrb xmm0, [ebx-3d], c3
          66 0f 3a 21 43 c3 c3       # 105a: insertps xmm0, [ebx-3d], c3
          66 0f 3a 22 43 c3 c3       # 1061: pinsrd xmm0, [ebx-3d], c3
          74 01                      # 1068: jz 106b
          cc                         # 106a: int3
          cb                         # 106b: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x1031 size=6
      insn ip=0x1037 size=7
      insn ip=0x103e size=7
      insn ip=0x1045 size=7
      insn ip=0x104c size=7
      insn ip=0x1053 size=7
      insn ip=0x105a size=7
      insn ip=0x1061 size=7
      insn ip=0x1068
      insn ip=0x106b
      disabled

  - id: insn/0f3a-40-32
    about: The opcodes from 40 to 7f of the 0f 3a map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          66 0f 3a 40 43 c3 c3       # 1000: dpps xmm0, [ebx-3d], c3
          66 0f 3a 41 43 c3 c3       # 1007: dppd xmm0, [ebx-3d], c3
          66 0f 3a 42 43 c3 c3       # 100e: mpsadbw xmm0, [ebx-3d], c3
          66 0f 3a 44 43 c3 c3       # 1015: pclmulqdq xmm0, [ebx-3d], c3
          66 0f 3a 60 43 c3 c3       # 101c: pcmpestrm xmm0, [ebx-3d], c3
          66 0f 3a 61 43 c3 c3       # 1023: pcmpestri xmm0, [ebx-3d], c3
          66 0f 3a 62 43 c3 c3       # 102a: pcmpistrm xmm0, [ebx-3d], c3
          66 0f 3a 63 43 c3 c3       # 1031: pcmpistri xmm0, [ebx-3d], c3
          74 01                      # 1038: jz 103b
          cc                         # 103a: int3
          cb                         # 103b: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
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
      insn ip=0x1038
      insn ip=0x103b
      disabled

  - id: insn/0f3a-c0-32
    about: The opcodes from c0 to ff of the 0f 3a map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 3a cc 43 c3 c3          # 1000: sha1rnds4 xmm0, [ebx-3d], c3
          66 0f 3a ce 43 c3 c3       # 1006: gf2p8affineqb xmm0, [ebx-3d], c3
          66 0f 3a cf 43 c3 c3       # 100d: gf2p8affineinvqb xmm0, [ebx-3d], c3
          66 0f 3a df 43 c3 c3       # 1014: aeskeygenassist xmm0, [ebx-3d], c3
          f3 0f 3a f0 c0 c3          # 101b: hreset c3
          74 01                      # 1021: jz 1024
          cc                         # 1023: int3
          cb                         # 1024: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=7
      insn ip=0x100d size=7
      insn ip=0x1014 size=7
      insn ip=0x101b size=6
      insn ip=0x1021
      insn ip=0x1024
      disabled
