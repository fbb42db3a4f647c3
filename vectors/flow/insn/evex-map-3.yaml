# EVEX map 3: each opcode with each implied prefix that it takes. Operand bytes are c3, a RET, so
# that a length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/evex-3-fp16-64
    about: The half-precision opcodes of EVEX map 3.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 7c 48 08 43 c3 c3    # 1000: vrndscaleph zmm0, [rbx-f40], c3
          62 f3 7c 48 0a 43 c3 c3    # 1008: vrndscalesh xmm0, xmm0, [rbx-7a], c3
          62 f3 7c 48 26 43 c3 c3    # 1010: vgetmantph zmm0, [rbx-f40], c3
          62 f3 7c 48 27 43 c3 c3    # 1018: vgetmantsh xmm0, xmm0, [rbx-7a], c3
          62 f3 7c 48 56 43 c3 c3    # 1020: vreduceph zmm0, [rbx-f40], c3
          62 f3 7c 48 57 43 c3 c3    # 1028: vreducesh xmm0, xmm0, [rbx-7a], c3
          62 f3 7c 48 66 43 c3 c3    # 1030: vfpclassph k0, [rbx-f40], c3
          62 f3 7c 48 67 43 c3 c3    # 1038: vfpclasssh k0, [rbx-7a], c3
          62 f3 7c 48 c2 43 c3 c3    # 1040: vcmpph k0, zmm0, [rbx-f40], c3
          62 f3 7e 48 c2 43 c3 c3    # 1048: vcmpsh k0, xmm0, [rbx-7a], c3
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
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010 size=8
      insn ip=0x1018 size=8
      insn ip=0x1020 size=8
      insn ip=0x1028 size=8
      insn ip=0x1030 size=8
      insn ip=0x1038 size=8
      insn ip=0x1040 size=8
      insn ip=0x1048 size=8
      insn ip=0x1050
      insn ip=0x1053
      disabled

  - id: insn/evex-3-00-64
    about: The opcodes from 00 to 0f of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 fd 48 00 43 c3 c3    # 1000: vpermq zmm0, [rbx-f40], c3
          62 f3 fd 48 01 43 c3 c3    # 1008: vpermpd zmm0, [rbx-f40], c3
          62 f3 7d 48 03 43 c3 c3    # 1010: valignd zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 04 43 c3 c3    # 1018: vpermilps zmm0, [rbx-f40], c3
          62 f3 fd 48 05 43 c3 c3    # 1020: vpermilpd zmm0, [rbx-f40], c3
          62 f3 7d 48 08 43 c3 c3    # 1028: vrndscaleps zmm0, [rbx-f40], c3
          62 f3 fd 48 09 43 c3 c3    # 1030: vrndscalepd zmm0, [rbx-f40], c3
          62 f3 7d 48 0a 43 c3 c3    # 1038: vrndscaless xmm0, xmm0, [rbx-f4], c3
          62 f3 fd 48 0b 43 c3 c3    # 1040: vrndscalesd xmm0, xmm0, [rbx-1e8], c3
          62 f3 7d 48 0f 43 c3 c3    # 1048: vpalignr zmm0, zmm0, [rbx-f40], c3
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
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010 size=8
      insn ip=0x1018 size=8
      insn ip=0x1020 size=8
      insn ip=0x1028 size=8
      insn ip=0x1030 size=8
      insn ip=0x1038 size=8
      insn ip=0x1040 size=8
      insn ip=0x1048 size=8
      insn ip=0x1050
      insn ip=0x1053
      disabled

  - id: insn/evex-3-10-64
    about: The opcodes from 10 to 1f of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 7d 08 14 43 c3 c3    # 1000: {evex} vpextrb [rbx-3d], xmm0, c3
          62 f3 7d 08 15 43 c3 c3    # 1008: {evex} vpextrw [rbx-7a], xmm0, c3
          62 f3 7d 08 16 43 c3 c3    # 1010: {evex} vpextrd [rbx-f4], xmm0, c3
          62 f3 7d 08 17 43 c3 c3    # 1018: {evex} vextractps [rbx-f4], xmm0, c3
          62 f3 7d 48 18 43 c3 c3    # 1020: vinsertf32x4 zmm0, zmm0, [rbx-3d0], c3
          62 f3 7d 48 19 43 c3 c3    # 1028: vextractf32x4 [rbx-3d0], zmm0, c3
          62 f3 7d 48 1a 43 c3 c3    # 1030: vinsertf32x8 zmm0, zmm0, [rbx-7a0], c3
          62 f3 7d 48 1b 43 c3 c3    # 1038: vextractf32x8 [rbx-7a0], zmm0, c3
          62 f3 7d 48 1d 43 c3 c3    # 1040: vcvtps2ph [rbx-7a0], zmm0, c3
          62 f3 7d 48 1e 43 c3 c3    # 1048: vpcmpud k0, zmm0, [rbx-f40], c3
          62 f3 7d 48 1f 43 c3 c3    # 1050: vpcmpd k0, zmm0, [rbx-f40], c3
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
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010 size=8
      insn ip=0x1018 size=8
      insn ip=0x1020 size=8
      insn ip=0x1028 size=8
      insn ip=0x1030 size=8
      insn ip=0x1038 size=8
      insn ip=0x1040 size=8
      insn ip=0x1048 size=8
      insn ip=0x1050 size=8
      insn ip=0x1058
      insn ip=0x105b
      disabled

  - id: insn/evex-3-20-64
    about: The opcodes from 20 to 2f of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 7d 08 20 43 c3 c3    # 1000: {evex} vpinsrb xmm0, xmm0, [rbx-3d], c3
          62 f3 7d 08 21 43 c3 c3    # 1008: {evex} vinsertps xmm0, xmm0, [rbx-f4], c3
          62 f3 7d 08 22 43 c3 c3    # 1010: {evex} vpinsrd xmm0, xmm0, [rbx-f4], c3
          62 f3 7d 48 23 43 c3 c3    # 1018: vshuff32x4 zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 25 43 c3 c3    # 1020: vpternlogd zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 26 43 c3 c3    # 1028: vgetmantps zmm0, [rbx-f40], c3
          62 f3 7d 48 27 43 c3 c3    # 1030: vgetmantss xmm0, xmm0, [rbx-f4], c3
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
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010 size=8
      insn ip=0x1018 size=8
      insn ip=0x1020 size=8
      insn ip=0x1028 size=8
      insn ip=0x1030 size=8
      insn ip=0x1038
      insn ip=0x103b
      disabled

  - id: insn/evex-3-30-64
    about: The opcodes from 30 to 3f of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 7d 48 38 43 c3 c3    # 1000: vinserti32x4 zmm0, zmm0, [rbx-3d0], c3
          62 f3 7d 48 39 43 c3 c3    # 1008: vextracti32x4 [rbx-3d0], zmm0, c3
          62 f3 7d 48 3a 43 c3 c3    # 1010: vinserti32x8 zmm0, zmm0, [rbx-7a0], c3
          62 f3 7d 48 3b 43 c3 c3    # 1018: vextracti32x8 [rbx-7a0], zmm0, c3
          62 f3 7d 48 3e 43 c3 c3    # 1020: vpcmpub k0, zmm0, [rbx-f40], c3
          62 f3 7d 48 3f 43 c3 c3    # 1028: vpcmpb k0, zmm0, [rbx-f40], c3
          74 01                      # 1030: jz 1033
          cc                         # 1032: int3
          0f 05                      # 1033: syscall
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
      insn ip=0x1030
      insn ip=0x1033
      disabled

  - id: insn/evex-3-40-64
    about: The opcodes from 40 to 4f of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 7d 48 42 43 c3 c3    # 1000: vdbpsadbw zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 43 43 c3 c3    # 1008: vshufi32x4 zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 44 43 c3 c3    # 1010: vpclmulqdq zmm0, zmm0, [rbx-f40], c3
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
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010 size=8
      insn ip=0x1018
      insn ip=0x101b
      disabled

  - id: insn/evex-3-50-64
    about: The opcodes from 50 to 5f of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 7d 48 50 43 c3 c3    # 1000: vrangeps zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 51 43 c3 c3    # 1008: vrangess xmm0, xmm0, [rbx-f4], c3
          62 f3 7d 48 54 43 c3 c3    # 1010: vfixupimmps zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 55 43 c3 c3    # 1018: vfixupimmss xmm0, xmm0, [rbx-f4], c3
          62 f3 7d 48 56 43 c3 c3    # 1020: vreduceps zmm0, [rbx-f40], c3
          62 f3 7d 48 57 43 c3 c3    # 1028: vreducess xmm0, xmm0, [rbx-f4], c3
          74 01                      # 1030: jz 1033
          cc                         # 1032: int3
          0f 05                      # 1033: syscall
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
      insn ip=0x1030
      insn ip=0x1033
      disabled

  - id: insn/evex-3-60-64
    about: The opcodes from 60 to 6f of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 7d 48 66 43 c3 c3    # 1000: vfpclassps k0, [rbx-f40], c3
          62 f3 7d 48 67 43 c3 c3    # 1008: vfpclassss k0, [rbx-f4], c3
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
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010
      insn ip=0x1013
      disabled

  - id: insn/evex-3-70-64
    about: The opcodes from 70 to 7f of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 fd 48 70 43 c3 c3    # 1000: vpshldw zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 71 43 c3 c3    # 1008: vpshldd zmm0, zmm0, [rbx-f40], c3
          62 f3 fd 48 72 43 c3 c3    # 1010: vpshrdw zmm0, zmm0, [rbx-f40], c3
          62 f3 7d 48 73 43 c3 c3    # 1018: vpshrdd zmm0, zmm0, [rbx-f40], c3
          74 01                      # 1020: jz 1023
          cc                         # 1022: int3
          0f 05                      # 1023: syscall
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
      insn ip=0x1020
      insn ip=0x1023
      disabled

  - id: insn/evex-3-c0-64
    about: The opcodes from c0 to cf of EVEX map 3, in 64-bit code.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          62 f3 fd 48 ce 43 c3 c3    # 1000: vgf2p8affineqb zmm0, zmm0, [rbx-f40], c3
          62 f3 fd 48 cf 43 c3 c3    # 1008: vgf2p8affineinvqb zmm0, zmm0, [rbx-f40], c3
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
      insn ip=0x1000 size=8
      insn ip=0x1008 size=8
      insn ip=0x1010
      insn ip=0x1013
      disabled
