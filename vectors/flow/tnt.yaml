# The order of TNT bits, and how they are shared out among packets. Most of the code is a ladder in
# which each taken branch skips a NOP.
format: 1
topic: flow
vectors:
  - id: tnt/long-twice
    about: Two full long TNTs hold more outcomes than a 64-bit word.
    rules: [PKT-TNT-5, PKT-TNT-2]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01 90 * 94              # 1000: jz over a nop
          0f 05                      # 111a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      02 a3 89 35 47 f9 86 ce    # tnt TNNTTTNTNNNNTTNTTTTTNNTNTNNNTTTNNTTNTNTTNNNTNNT
      02 a3 b9 b0 4f 71 d6 c8    # tnt TNNTNNNTTNTNTTNNTTTNNNTNTNNTTTTTNTTNNNNTNTTTNNT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      insn ip=0x102a
      insn ip=0x102c
      insn ip=0x102d
      insn ip=0x1030
      insn ip=0x1033
      insn ip=0x1036
      insn ip=0x1039
      insn ip=0x103c
      insn ip=0x103e
      insn ip=0x103f
      insn ip=0x1041
      insn ip=0x1042
      insn ip=0x1045
      insn ip=0x1047
      insn ip=0x1048
      insn ip=0x104b
      insn ip=0x104d
      insn ip=0x104e
      insn ip=0x1050
      insn ip=0x1051
      insn ip=0x1053
      insn ip=0x1054
      insn ip=0x1057
      insn ip=0x105a
      insn ip=0x105d
      insn ip=0x105f
      insn ip=0x1060
      insn ip=0x1062
      insn ip=0x1063
      insn ip=0x1066
      insn ip=0x1069
      insn ip=0x106b
      insn ip=0x106c
      insn ip=0x106f
      insn ip=0x1071
      insn ip=0x1072
      insn ip=0x1075
      insn ip=0x1078
      insn ip=0x107a
      insn ip=0x107b
      insn ip=0x107d
      insn ip=0x107e
      insn ip=0x1080
      insn ip=0x1081
      insn ip=0x1084
      insn ip=0x1086
      insn ip=0x1087
      insn ip=0x1089
      insn ip=0x108a
      insn ip=0x108d
      insn ip=0x1090
      insn ip=0x1092
      insn ip=0x1093
      insn ip=0x1095
      insn ip=0x1096
      insn ip=0x1099
      insn ip=0x109b
      insn ip=0x109c
      insn ip=0x109e
      insn ip=0x109f
      insn ip=0x10a1
      insn ip=0x10a2
      insn ip=0x10a5
      insn ip=0x10a8
      insn ip=0x10aa
      insn ip=0x10ab
      insn ip=0x10ae
      insn ip=0x10b0
      insn ip=0x10b1
      insn ip=0x10b4
      insn ip=0x10b7
      insn ip=0x10b9
      insn ip=0x10ba
      insn ip=0x10bc
      insn ip=0x10bd
      insn ip=0x10c0
      insn ip=0x10c3
      insn ip=0x10c6
      insn ip=0x10c8
      insn ip=0x10c9
      insn ip=0x10cb
      insn ip=0x10cc
      insn ip=0x10ce
      insn ip=0x10cf
      insn ip=0x10d2
      insn ip=0x10d4
      insn ip=0x10d5
      insn ip=0x10d8
      insn ip=0x10da
      insn ip=0x10db
      insn ip=0x10dd
      insn ip=0x10de
      insn ip=0x10e1
      insn ip=0x10e4
      insn ip=0x10e7
      insn ip=0x10ea
      insn ip=0x10ed
      insn ip=0x10ef
      insn ip=0x10f0
      insn ip=0x10f3
      insn ip=0x10f6
      insn ip=0x10f8
      insn ip=0x10f9
      insn ip=0x10fb
      insn ip=0x10fc
      insn ip=0x10fe
      insn ip=0x10ff
      insn ip=0x1101
      insn ip=0x1102
      insn ip=0x1105
      insn ip=0x1107
      insn ip=0x1108
      insn ip=0x110b
      insn ip=0x110e
      insn ip=0x1111
      insn ip=0x1113
      insn ip=0x1114
      insn ip=0x1116
      insn ip=0x1117
      insn ip=0x111a
      disabled

  - id: tnt/grouped-singles
    about: The same 13 outcomes give the same flow one to a packet.
    rules: [PKT-TNT-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01 90 * 13              # 1000: jz over a nop
          0f 05                      # 1027: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      04                         # tnt N
      06                         # tnt T
      06                         # tnt T
      06                         # tnt T
      04                         # tnt N
      06                         # tnt T
      04                         # tnt N
      04                         # tnt N
      04                         # tnt N
      04                         # tnt N
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: tnt/grouped-full-first
    about: The same 13 outcomes give the same flow in full short TNTs and a rest.
    rules: [PKT-TNT-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01 90 * 13              # 1000: jz over a nop
          0f 05                      # 1027: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      ce                         # tnt TNNTTT
      a0                         # tnt NTNNNN
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: tnt/grouped-full-last
    about: The same 13 outcomes give the same flow in a part-filled TNT and full ones.
    rules: [PKT-TNT-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01 90 * 13              # 1000: jz over a nop
          0f 05                      # 1027: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      9c                         # tnt NNTTTN
      c2                         # tnt TNNNNT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: tnt/grouped-rising
    about: The same 13 outcomes give the same flow in TNTs of rising length.
    rules: [PKT-TNT-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01 90 * 13              # 1000: jz over a nop
          0f 05                      # 1027: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      12                         # tnt NNT
      3a                         # tnt TTNT
      42                         # tnt NNNNT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: tnt/grouped-one-long
    about: The same 13 outcomes give the same flow in one long TNT.
    rules: [PKT-TNT-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01 90 * 13              # 1000: jz over a nop
          0f 05                      # 1027: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      02 a3 a1 33 00 00 00 00    # tnt TNNTTTNTNNNNT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: tnt/grouped-short-then-long
    about: The same 13 outcomes give the same flow in a short TNT and a long one.
    rules: [PKT-TNT-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01 90 * 13              # 1000: jz over a nop
          0f 05                      # 1027: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      32                         # tnt TNNT
      02 a3 a1 03 00 00 00 00    # tnt TTNTNNNNT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: tnt/grouped-part-filled-long
    about: The same 13 outcomes give the same flow in long TNTs that would fit in short ones.
    rules: [PKT-TNT-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01 90 * 13              # 1000: jz over a nop
          0f 05                      # 1027: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      02 a3 03 00 00 00 00 00    # tnt T
      02 a3 4e 00 00 00 00 00    # tnt NNTTTN
      0c                         # tnt TN
      02 a3 11 00 00 00 00 00    # tnt NNNT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100f
      insn ip=0x1012
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      disabled

  - id: tnt/interrupt-after-long
    about: All bits of a long TNT are used before the FUP that follows it.
    rules: [FUP-2, PKT-TNT-2]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          90                         # 1001: nop
          75 fc                      # 1002: jnz 1000
          0f 05                      # 1004: syscall
      - at: "0x2000"
        bytes: |
          48 cf                      # 2000: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      02 a3 ff 01 00 00 00 00    # tnt TTTTTTTT
      3d 00 10                   # fup 1000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      disabled ip=0x1000

  - id: tnt/psb-on-turn-4
    about: >-
      The FUP of a PSB+ names an address in a loop, and the TNT bits before it say which visit is
      meant.
    rules: [PSB-6, PKT-TNT-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          90                         # 1001: nop
          75 fc                      # 1002: jnz 1000
          0f 05                      # 1004: syscall
      - at: "0x2000"
        bytes: |
          48 cf                      # 2000: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      1e                         # tnt TTT
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 01 10 00 00 00 00       # fup 1001
      02 23                      # psbend
      0c                         # tnt TN
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1004
      disabled

  - id: tnt/ovf-on-turn-4
    about: TNT bits before an OVF are all used, and none is left for after it.
    rules: [OVF-6, PKT-TNT-5]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          90                         # 1001: nop
          75 fc                      # 1002: jnz 1000
          0f 05                      # 1004: syscall
      - at: "0x2000"
        bytes: |
          48 cf                      # 2000: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      1e                         # tnt TTT
      02 f3                      # ovf
      7d 01 10 00 00 00 00       # fup 1001
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      maybe ip=0x1000
      maybe ip=0x1001
      maybe ip=0x1002
      ovf
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1004
      disabled

  - id: tnt/across-disable
    about: Bits before a TIP.PGD are used before it, and those after the TIP.PGE start afresh.
    rules: [PKT-TNT-5, EN-2]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          90                         # 1001: nop
          75 fc                      # 1002: jnz 1000
          0f 05                      # 1004: syscall
      - at: "0x2000"
        bytes: |
          48 cf                      # 2000: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      1c                         # tnt TTN
      01                         # tip.pgd, no address
      31 00 10                   # tip.pge 1000, low 16 bits
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1004
      disabled
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1004
      disabled

  - id: tnt/branch-to-next
    about: A conditional branch to the next instruction uses a bit like any other.
    rules: [INS-2, PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 00                      # 1000: jz 1002
          74 00                      # 1002: jz 1004
          74 01                      # 1004: jz 1007
          90                         # 1006: nop
          0f 05                      # 1007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      1a                         # tnt TNT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1007
      disabled

  - id: tnt/returns-among-branches
    about: Compressed returns and conditional branches share one row of bits.
    rules: [RET-1, PKT-TNT-3]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          e8 09 00 00 00             # 1000: call 100e
          74 05                      # 1005: jz 100c
          e8 02 00 00 00             # 1007: call 100e
          0f 05                      # 100c: syscall
          74 01                      # 100e: jz 1011
          90                         # 1010: nop
          c3                         # 1011: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      56                         # tnt NTNTT
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x100e
      insn ip=0x1010
      insn ip=0x1011
      insn ip=0x1005
      insn ip=0x1007
      insn ip=0x100e
      insn ip=0x1011
      insn ip=0x100c
      disabled

  - id: tnt/long-last
    about: A long TNT that ends the trace is used in full.
    rules: [PKT-TNT-2, END-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          90                         # 1001: nop
          75 fc                      # 1002: jnz 1000
          0f 05                      # 1004: syscall
      - at: "0x2000"
        bytes: |
          48 cf                      # 2000: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      02 a3 0e 00 00 00 00 00    # tnt TTN
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      maybe ip=0x1004

  - id: tnt/long-zero
    about: >-
      A long TNT with no outcomes is undefined. A decoder may skip it or reject it, but must not
      crash or hang.
    rules: [PKT-TNT-4, DIS-5]
    level: unspecified
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          90                         # 1001: nop
          75 fc                      # 1002: jnz 1000
          0f 05                      # 1004: syscall
      - at: "0x2000"
        bytes: |
          48 cf                      # 2000: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 a3 00 00 00 00 00 00    # tnt with no outcomes
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      maybe ip=0x1000
      maybe ip=0x1001
      maybe ip=0x1002
      error optional=1
      gap

  - id: tnt/long-empty
    about: >-
      A long TNT with no outcomes is undefined. A decoder may skip it or reject it, but must not
      crash or hang.
    rules: [PKT-TNT-4, DIS-5]
    level: unspecified
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          90                         # 1001: nop
          75 fc                      # 1002: jnz 1000
          0f 05                      # 1004: syscall
      - at: "0x2000"
        bytes: |
          48 cf                      # 2000: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 a3 01 00 00 00 00 00    # tnt with no outcomes
      04                         # tnt N
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      maybe ip=0x1000
      maybe ip=0x1001
      maybe ip=0x1002
      error optional=1
      gap
