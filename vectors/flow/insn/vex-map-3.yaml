# VEX map 3: each opcode with each implied prefix that it takes. Operand bytes are c3, a RET, so
# that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/vex-3-00-64
    about: The opcodes from 00 to 0f of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 fd 00 43 c3 c3       # 1000: vpermq ymm0, [rbx-3d], c3
          c4 e3 fd 01 43 c3 c3       # 1007: vpermpd ymm0, [rbx-3d], c3
          c4 e3 7d 02 43 c3 c3       # 100e: vpblendd ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 04 43 c3 c3       # 1015: vpermilps ymm0, [rbx-3d], c3
          c4 e3 7d 05 43 c3 c3       # 101c: vpermilpd ymm0, [rbx-3d], c3
          c4 e3 7d 06 43 c3 c3       # 1023: vperm2f128 ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 08 43 c3 c3       # 102a: vroundps ymm0, [rbx-3d], c3
          c4 e3 7d 09 43 c3 c3       # 1031: vroundpd ymm0, [rbx-3d], c3
          c4 e3 7d 0a 43 c3 c3       # 1038: vroundss xmm0, xmm0, [rbx-3d], c3
          c4 e3 7d 0b 43 c3 c3       # 103f: vroundsd xmm0, xmm0, [rbx-3d], c3
          c4 e3 7d 0c 43 c3 c3       # 1046: vblendps ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 0d 43 c3 c3       # 104d: vblendpd ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 0e 43 c3 c3       # 1054: vpblendw ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 0f 43 c3 c3       # 105b: vpalignr ymm0, ymm0, [rbx-3d], c3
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

  - id: insn/vex-3-10-64
    about: The opcodes from 10 to 1f of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 79 14 43 c3 c3       # 1000: vpextrb [rbx-3d], xmm0, c3
          c4 e3 79 15 43 c3 c3       # 1007: vpextrw [rbx-3d], xmm0, c3
          c4 e3 79 16 43 c3 c3       # 100e: vpextrd [rbx-3d], xmm0, c3
          c4 e3 79 17 43 c3 c3       # 1015: vextractps [rbx-3d], xmm0, c3
          c4 e3 7d 18 43 c3 c3       # 101c: vinsertf128 ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 19 43 c3 c3       # 1023: vextractf128 [rbx-3d], ymm0, c3
          c4 e3 7d 1d 43 c3 c3       # 102a: vcvtps2ph [rbx-3d], ymm0, c3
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

  - id: insn/vex-3-20-64
    about: The opcodes from 20 to 2f of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 79 20 43 c3 c3       # 1000: vpinsrb xmm0, xmm0, [rbx-3d], c3
          c4 e3 79 21 43 c3 c3       # 1007: vinsertps xmm0, xmm0, [rbx-3d], c3
          c4 e3 79 22 43 c3 c3       # 100e: vpinsrd xmm0, xmm0, [rbx-3d], c3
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

  - id: insn/vex-3-30-64
    about: The opcodes from 30 to 3f of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 79 30 c3 c3          # 1000: kshiftrb k0, k3, c3
          c4 e3 79 31 c3 c3          # 1006: kshiftrd k0, k3, c3
          c4 e3 79 32 c3 c3          # 100c: kshiftlb k0, k3, c3
          c4 e3 79 33 c3 c3          # 1012: kshiftld k0, k3, c3
          c4 e3 7d 38 43 c3 c3       # 1018: vinserti128 ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 39 43 c3 c3       # 101f: vextracti128 [rbx-3d], ymm0, c3
          74 01                      # 1026: jz 1029
          cc                         # 1028: int3
          0f 05                      # 1029: syscall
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
      insn ip=0x1018 size=7
      insn ip=0x101f size=7
      insn ip=0x1026
      insn ip=0x1029
      disabled

  - id: insn/vex-3-40-64
    about: The opcodes from 40 to 4f of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 7d 40 43 c3 c3       # 1000: vdpps ymm0, ymm0, [rbx-3d], c3
          c4 e3 79 41 43 c3 c3       # 1007: vdppd xmm0, xmm0, [rbx-3d], c3
          c4 e3 7d 42 43 c3 c3       # 100e: vmpsadbw ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 44 43 c3 c3       # 1015: vpclmulqdq ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 46 43 c3 c3       # 101c: vperm2i128 ymm0, ymm0, [rbx-3d], c3
          c4 e3 7d 4a 43 c3 c3       # 1023: vblendvps ymm0, ymm0, [rbx-3d], ymm12
          c4 e3 7d 4b 43 c3 c3       # 102a: vblendvpd ymm0, ymm0, [rbx-3d], ymm12
          c4 e3 7d 4c 43 c3 c3       # 1031: vpblendvb ymm0, ymm0, [rbx-3d], ymm12
          74 01                      # 1038: jz 103b
          cc                         # 103a: int3
          0f 05                      # 103b: syscall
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
      insn ip=0x1038
      insn ip=0x103b
      disabled

  - id: insn/vex-3-60-64
    about: The opcodes from 60 to 6f of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 79 60 43 c3 c3       # 1000: vpcmpestrm xmm0, [rbx-3d], c3
          c4 e3 79 61 43 c3 c3       # 1007: vpcmpestri xmm0, [rbx-3d], c3
          c4 e3 79 62 43 c3 c3       # 100e: vpcmpistrm xmm0, [rbx-3d], c3
          c4 e3 79 63 43 c3 c3       # 1015: vpcmpistri xmm0, [rbx-3d], c3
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

  - id: insn/vex-3-c0-64
    about: The opcodes from c0 to cf of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 fd ce 43 c3 c3       # 1000: vgf2p8affineqb ymm0, ymm0, [rbx-3d], c3
          c4 e3 fd cf 43 c3 c3       # 1007: vgf2p8affineinvqb ymm0, ymm0, [rbx-3d], c3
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

  - id: insn/vex-3-d0-64
    about: The opcodes from d0 to df of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 79 df 43 c3 c3       # 1000: vaeskeygenassist xmm0, [rbx-3d], c3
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

  - id: insn/vex-3-f0-64
    about: The opcodes from f0 to ff of VEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          c4 e3 7b f0 43 c3 c3       # 1000: rorx eax, [rbx-3d], c3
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
