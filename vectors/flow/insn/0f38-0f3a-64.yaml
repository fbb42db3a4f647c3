# The three-byte opcodes, in 64-bit code. Operand bytes are c3, a RET, so that a length too short
# also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/0f38-00-64
    about: The opcodes from 00 to 0f of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 38 00 43 c3             # 1000: pshufb mm0, [rbx-3d]
          66 0f 38 00 43 c3          # 1005: pshufb xmm0, [rbx-3d]
          0f 38 01 43 c3             # 100b: phaddw mm0, [rbx-3d]
          66 0f 38 01 43 c3          # 1010: phaddw xmm0, [rbx-3d]
          0f 38 02 43 c3             # 1016: phaddd mm0, [rbx-3d]
          66 0f 38 02 43 c3          # 101b: phaddd xmm0, [rbx-3d]
          0f 38 03 43 c3             # 1021: phaddsw mm0, [rbx-3d]
          66 0f 38 03 43 c3          # 1026: phaddsw xmm0, [rbx-3d]
          0f 38 04 43 c3             # 102c: pmaddubsw mm0, [rbx-3d]
          66 0f 38 04 43 c3          # 1031: pmaddubsw xmm0, [rbx-3d]
          0f 38 05 43 c3             # 1037: phsubw mm0, [rbx-3d]
          66 0f 38 05 43 c3          # 103c: phsubw xmm0, [rbx-3d]
          0f 38 06 43 c3             # 1042: phsubd mm0, [rbx-3d]
          66 0f 38 06 43 c3          # 1047: phsubd xmm0, [rbx-3d]
          0f 38 07 43 c3             # 104d: phsubsw mm0, [rbx-3d]
          66 0f 38 07 43 c3          # 1052: phsubsw xmm0, [rbx-3d]
          0f 38 08 43 c3             # 1058: psignb mm0, [rbx-3d]
          66 0f 38 08 43 c3          # 105d: psignb xmm0, [rbx-3d]
          0f 38 09 43 c3             # 1063: psignw mm0, [rbx-3d]
          66 0f 38 09 43 c3          # 1068: psignw xmm0, [rbx-3d]
          0f 38 0a 43 c3             # 106e: psignd mm0, [rbx-3d]
          66 0f 38 0a 43 c3          # 1073: psignd xmm0, [rbx-3d]
          0f 38 0b 43 c3             # 1079: pmulhrsw mm0, [rbx-3d]
          66 0f 38 0b 43 c3          # 107e: pmulhrsw xmm0, [rbx-3d]
          74 01                      # 1084: jz 1087
          cc                         # 1086: int3
          0f 05                      # 1087: syscall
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
      insn ip=0x100b size=5
      insn ip=0x1010 size=6
      insn ip=0x1016 size=5
      insn ip=0x101b size=6
      insn ip=0x1021 size=5
      insn ip=0x1026 size=6
      insn ip=0x102c size=5
      insn ip=0x1031 size=6
      insn ip=0x1037 size=5
      insn ip=0x103c size=6
      insn ip=0x1042 size=5
      insn ip=0x1047 size=6
      insn ip=0x104d size=5
      insn ip=0x1052 size=6
      insn ip=0x1058 size=5
      insn ip=0x105d size=6
      insn ip=0x1063 size=5
      insn ip=0x1068 size=6
      insn ip=0x106e size=5
      insn ip=0x1073 size=6
      insn ip=0x1079 size=5
      insn ip=0x107e size=6
      insn ip=0x1084
      insn ip=0x1087
      disabled

  - id: insn/0f38-10-64
    about: The opcodes from 10 to 1f of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 38 10 43 c3          # 1000: pblendvb xmm0, [rbx-3d], xmm0
          66 0f 38 14 43 c3          # 1006: blendvps xmm0, [rbx-3d], xmm0
          66 0f 38 15 43 c3          # 100c: blendvpd xmm0, [rbx-3d], xmm0
          66 0f 38 17 43 c3          # 1012: ptest xmm0, [rbx-3d]
          0f 38 1c 43 c3             # 1018: pabsb mm0, [rbx-3d]
          66 0f 38 1c 43 c3          # 101d: pabsb xmm0, [rbx-3d]
          0f 38 1d 43 c3             # 1023: pabsw mm0, [rbx-3d]
          66 0f 38 1d 43 c3          # 1028: pabsw xmm0, [rbx-3d]
          0f 38 1e 43 c3             # 102e: pabsd mm0, [rbx-3d]
          66 0f 38 1e 43 c3          # 1033: pabsd xmm0, [rbx-3d]
          74 01                      # 1039: jz 103c
          cc                         # 103b: int3
          0f 05                      # 103c: syscall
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
      insn ip=0x101d size=6
      insn ip=0x1023 size=5
      insn ip=0x1028 size=6
      insn ip=0x102e size=5
      insn ip=0x1033 size=6
      insn ip=0x1039
      insn ip=0x103c
      disabled

  - id: insn/0f38-20-64
    about: The opcodes from 20 to 2f of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 38 20 43 c3          # 1000: pmovsxbw xmm0, [rbx-3d]
          66 0f 38 21 43 c3          # 1006: pmovsxbd xmm0, [rbx-3d]
          66 0f 38 22 43 c3          # 100c: pmovsxbq xmm0, [rbx-3d]
          66 0f 38 23 43 c3          # 1012: pmovsxwd xmm0, [rbx-3d]
          66 0f 38 24 43 c3          # 1018: pmovsxwq xmm0, [rbx-3d]
          66 0f 38 25 43 c3          # 101e: pmovsxdq xmm0, [rbx-3d]
          66 0f 38 28 43 c3          # 1024: pmuldq xmm0, [rbx-3d]
          66 0f 38 29 43 c3          # 102a: pcmpeqq xmm0, [rbx-3d]
          66 0f 38 2a 43 c3          # 1030: movntdqa xmm0, [rbx-3d]
          66 0f 38 2b 43 c3          # 1036: packusdw xmm0, [rbx-3d]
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

  - id: insn/0f38-30-64
    about: The opcodes from 30 to 3f of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 38 30 43 c3          # 1000: pmovzxbw xmm0, [rbx-3d]
          66 0f 38 31 43 c3          # 1006: pmovzxbd xmm0, [rbx-3d]
          66 0f 38 32 43 c3          # 100c: pmovzxbq xmm0, [rbx-3d]
          66 0f 38 33 43 c3          # 1012: pmovzxwd xmm0, [rbx-3d]
          66 0f 38 34 43 c3          # 1018: pmovzxwq xmm0, [rbx-3d]
          66 0f 38 35 43 c3          # 101e: pmovzxdq xmm0, [rbx-3d]
          66 0f 38 37 43 c3          # 1024: pcmpgtq xmm0, [rbx-3d]
          66 0f 38 38 43 c3          # 102a: pminsb xmm0, [rbx-3d]
          66 0f 38 39 43 c3          # 1030: pminsd xmm0, [rbx-3d]
          66 0f 38 3a 43 c3          # 1036: pminuw xmm0, [rbx-3d]
          66 0f 38 3b 43 c3          # 103c: pminud xmm0, [rbx-3d]
          66 0f 38 3c 43 c3          # 1042: pmaxsb xmm0, [rbx-3d]
          66 0f 38 3d 43 c3          # 1048: pmaxsd xmm0, [rbx-3d]
          66 0f 38 3e 43 c3          # 104e: pmaxuw xmm0, [rbx-3d]
          66 0f 38 3f 43 c3          # 1054: pmaxud xmm0, [rbx-3d]
          74 01                      # 105a: jz 105d
          cc                         # 105c: int3
          0f 05                      # 105d: syscall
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
      insn ip=0x105a
      insn ip=0x105d
      disabled

  - id: insn/0f38-40-64
    about: The opcodes from 40 to 4f of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 38 40 43 c3          # 1000: pmulld xmm0, [rbx-3d]
          66 0f 38 41 43 c3          # 1006: phminposuw xmm0, [rbx-3d]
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

  - id: insn/0f38-80-64
    about: The opcodes from 80 to 8f of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 38 80 43 c3          # 1000: invept rax, [rbx-3d]
          66 0f 38 81 43 c3          # 1006: invvpid rax, [rbx-3d]
          66 0f 38 82 43 c3          # 100c: invpcid rax, [rbx-3d]
          74 01                      # 1012: jz 1015
          cc                         # 1014: int3
          0f 05                      # 1015: syscall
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
      insn ip=0x1012
      insn ip=0x1015
      disabled

  - id: insn/0f38-c0-64
    about: The opcodes from c0 to cf of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 38 c8 43 c3             # 1000: sha1nexte xmm0, [rbx-3d]
          0f 38 c9 43 c3             # 1005: sha1msg1 xmm0, [rbx-3d]
          0f 38 ca 43 c3             # 100a: sha1msg2 xmm0, [rbx-3d]
          0f 38 cb 43 c3             # 100f: sha256rnds2 xmm0, [rbx-3d], xmm0
          0f 38 cc 43 c3             # 1014: sha256msg1 xmm0, [rbx-3d]
          0f 38 cd 43 c3             # 1019: sha256msg2 xmm0, [rbx-3d]
          66 0f 38 cf 43 c3          # 101e: gf2p8mulb xmm0, [rbx-3d]
          74 01                      # 1024: jz 1027
          cc                         # 1026: int3
          0f 05                      # 1027: syscall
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
      insn ip=0x101e size=6
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: insn/0f38-d0-64
    about: The opcodes from d0 to df of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f3 0f 38 d8 43 c3          # 1000: aesencwide128kl [rbx-3d]
          66 0f 38 db 43 c3          # 1006: aesimc xmm0, [rbx-3d]
          66 0f 38 dc 43 c3          # 100c: aesenc xmm0, [rbx-3d]
          f3 0f 38 dc 43 c3          # 1012: aesenc128kl xmm0, [rbx-3d]
          66 0f 38 dd 43 c3          # 1018: aesenclast xmm0, [rbx-3d]
          f3 0f 38 dd 43 c3          # 101e: aesdec128kl xmm0, [rbx-3d]
          66 0f 38 de 43 c3          # 1024: aesdec xmm0, [rbx-3d]
          f3 0f 38 de 43 c3          # 102a: aesenc256kl xmm0, [rbx-3d]
          66 0f 38 df 43 c3          # 1030: aesdeclast xmm0, [rbx-3d]
          f3 0f 38 df 43 c3          # 1036: aesdec256kl xmm0, [rbx-3d]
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

  - id: insn/0f38-f0-64
    about: The opcodes from f0 to ff of the 0f 38 map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 38 f0 43 c3             # 1000: movbe eax, [rbx-3d]
          f2 0f 38 f0 43 c3          # 1005: crc32 eax, [rbx-3d]
          0f 38 f1 43 c3             # 100b: movbe [rbx-3d], eax
          f2 0f 38 f1 43 c3          # 1010: crc32 eax, [rbx-3d]
          66 0f 38 f5 43 c3          # 1016: wrussd [rbx-3d], eax
          0f 38 f6 43 c3             # 101c: wrssd [rbx-3d], eax
          66 0f 38 f6 43 c3          # 1021: adcx eax, [rbx-3d]
          f3 0f 38 f6 43 c3          # 1027: adox eax, [rbx-3d]
          66 0f 38 f8 43 c3          # 102d: movdir64b rax, [rbx-3d]
          f3 0f 38 f8 43 c3          # 1033: enqcmds rax, [rbx-3d]
          f2 0f 38 f8 43 c3          # 1039: enqcmd rax, [rbx-3d]
          0f 38 f9 43 c3             # 103f: movdiri [rbx-3d], eax
          f3 0f 38 fa c3             # 1044: encodekey128 eax, ebx
          f3 0f 38 fb c3             # 1049: encodekey256 eax, ebx
          74 01                      # 104e: jz 1051
          cc                         # 1050: int3
          0f 05                      # 1051: syscall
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
      insn ip=0x100b size=5
      insn ip=0x1010 size=6
      insn ip=0x1016 size=6
      insn ip=0x101c size=5
      insn ip=0x1021 size=6
      insn ip=0x1027 size=6
      insn ip=0x102d size=6
      insn ip=0x1033 size=6
      insn ip=0x1039 size=6
      insn ip=0x103f size=5
      insn ip=0x1044 size=5
      insn ip=0x1049 size=5
      insn ip=0x104e
      insn ip=0x1051
      disabled

  - id: insn/0f3a-00-64
    about: The opcodes from 00 to 0f of the 0f 3a map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 3a 08 43 c3 c3       # 1000: roundps xmm0, [rbx-3d], c3
          66 0f 3a 09 43 c3 c3       # 1007: roundpd xmm0, [rbx-3d], c3
          66 0f 3a 0a 43 c3 c3       # 100e: roundss xmm0, [rbx-3d], c3
          66 0f 3a 0b 43 c3 c3       # 1015: roundsd xmm0, [rbx-3d], c3
          66 0f 3a 0c 43 c3 c3       # 101c: blendps xmm0, [rbx-3d], c3
          66 0f 3a 0d 43 c3 c3       # 1023: blendpd xmm0, [rbx-3d], c3
          66 0f 3a 0e 43 c3 c3       # 102a: pblendw xmm0, [rbx-3d], c3
          0f 3a 0f 43 c3 c3          # 1031: palignr mm0, [rbx-3d], c3
          66 0f 3a 0f 43 c3 c3       # 1037: palignr xmm0, [rbx-3d], c3
          74 01                      # 103e: jz 1041
          cc                         # 1040: int3
          0f 05                      # 1041: syscall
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
      insn ip=0x1031 size=6
      insn ip=0x1037 size=7
      insn ip=0x103e
      insn ip=0x1041
      disabled

  - id: insn/0f3a-10-64
    about: The opcodes from 10 to 1f of the 0f 3a map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 3a 14 43 c3 c3       # 1000: pextrb [rbx-3d], xmm0, c3
          66 0f 3a 15 43 c3 c3       # 1007: pextrw [rbx-3d], xmm0, c3
          66 0f 3a 16 43 c3 c3       # 100e: pextrd [rbx-3d], xmm0, c3
          66 0f 3a 17 43 c3 c3       # 1015: extractps [rbx-3d], xmm0, c3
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

  - id: insn/0f3a-20-64
    about: The opcodes from 20 to 2f of the 0f 3a map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 3a 20 43 c3 c3       # 1000: pinsrb xmm0, [rbx-3d], c3
          66 0f 3a 21 43 c3 c3       # 1007: insertps xmm0, [rbx-3d], c3
          66 0f 3a 22 43 c3 c3       # 100e: pinsrd xmm0, [rbx-3d], c3
          74 01                      # 1015: jz 1018
          cc                         # 1017: int3
          0f 05                      # 1018: syscall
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
      insn ip=0x1015
      insn ip=0x1018
      disabled

  - id: insn/0f3a-40-64
    about: The opcodes from 40 to 4f of the 0f 3a map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 3a 40 43 c3 c3       # 1000: dpps xmm0, [rbx-3d], c3
          66 0f 3a 41 43 c3 c3       # 1007: dppd xmm0, [rbx-3d], c3
          66 0f 3a 42 43 c3 c3       # 100e: mpsadbw xmm0, [rbx-3d], c3
          66 0f 3a 44 43 c3 c3       # 1015: pclmulqdq xmm0, [rbx-3d], c3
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

  - id: insn/0f3a-60-64
    about: The opcodes from 60 to 6f of the 0f 3a map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 3a 60 43 c3 c3       # 1000: pcmpestrm xmm0, [rbx-3d], c3
          66 0f 3a 61 43 c3 c3       # 1007: pcmpestri xmm0, [rbx-3d], c3
          66 0f 3a 62 43 c3 c3       # 100e: pcmpistrm xmm0, [rbx-3d], c3
          66 0f 3a 63 43 c3 c3       # 1015: pcmpistri xmm0, [rbx-3d], c3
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

  - id: insn/0f3a-c0-64
    about: The opcodes from c0 to cf of the 0f 3a map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          0f 3a cc 43 c3 c3          # 1000: sha1rnds4 xmm0, [rbx-3d], c3
          66 0f 3a ce 43 c3 c3       # 1006: gf2p8affineqb xmm0, [rbx-3d], c3
          66 0f 3a cf 43 c3 c3       # 100d: gf2p8affineinvqb xmm0, [rbx-3d], c3
          74 01                      # 1014: jz 1017
          cc                         # 1016: int3
          0f 05                      # 1017: syscall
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
      insn ip=0x1006 size=7
      insn ip=0x100d size=7
      insn ip=0x1014
      insn ip=0x1017
      disabled

  - id: insn/0f3a-d0-64
    about: The opcodes from d0 to df of the 0f 3a map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          66 0f 3a df 43 c3 c3       # 1000: aeskeygenassist xmm0, [rbx-3d], c3
          74 01                      # 1007: jz 100a
          cc                         # 1009: int3
          0f 05                      # 100a: syscall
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
      insn ip=0x1007
      insn ip=0x100a
      disabled

  - id: insn/0f3a-f0-64
    about: The opcodes from f0 to ff of the 0f 3a map, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          f3 0f 3a f0 c0 c3          # 1000: hreset c3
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
