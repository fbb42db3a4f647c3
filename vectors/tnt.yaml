format: 1
vectors:
  - id: tnt/full-short
    about: The same 64 outcomes, as full short packets.
    rules: [PKT-TNT-5, PKT-TNT-3, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          74 01                        # 401002: jz 401005
          90                           # 401004: nop
          83 f9 07                     # 401005: cmp ecx, 7
          75 f6                        # 401008: jnz 401000
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      ea                           # tnt TTNTNT
      ee                           # tnt TTNTTT
      fa                           # tnt TTTTNT
      ba                           # tnt NTTTNT
      fa                           # tnt TTTTNT
      ae                           # tnt NTNTTT
      be                           # tnt NTTTTT
      fa                           # tnt TTTTNT
      ba                           # tnt NTTTNT
      aa                           # tnt NTNTNT
      3c                           # tnt TTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: tnt/single-bits
    about: The same 64 outcomes, as one short packet each.
    rules: [PKT-TNT-5, PKT-TNT-3, INS-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          74 01                        # 401002: jz 401005
          90                           # 401004: nop
          83 f9 07                     # 401005: cmp ecx, 7
          75 f6                        # 401008: jnz 401000
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      04                           # tnt N
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      06                           # tnt T
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: tnt/every-short-size
    about: The same 64 outcomes, as short packets of every size.
    rules: [PKT-TNT-5, PKT-TNT-3, INS-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          74 01                        # 401002: jz 401005
          90                           # 401004: nop
          83 f9 07                     # 401005: cmp ecx, 7
          75 f6                        # 401008: jnz 401000
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      0c                           # tnt TN
      1a                           # tnt TNT
      3a                           # tnt TTNT
      7e                           # tnt TTTTT
      d6                           # tnt TNTNTT
      06                           # tnt T
      0a                           # tnt NT
      1e                           # tnt TTT
      34                           # tnt TNTN
      6e                           # tnt TNTTT
      be                           # tnt NTTTTT
      06                           # tnt T
      0e                           # tnt TT
      1a                           # tnt TNT
      2e                           # tnt NTTT
      54                           # tnt NTNTN
      de                           # tnt TNTTTT
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: tnt/full-long
    about: The same 64 outcomes, as a full long packet and a part-filled one.
    rules: [PKT-TNT-5, PKT-TNT-3, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          74 01                        # 401002: jz 401005
          90                           # 401004: nop
          83 f9 07                     # 401005: cmp ecx, 7
          75 f6                        # 401008: jnz 401000
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 a3 fe bb fa ae bf eb      # tnt TTNTNTTTNTTTTTTTNTNTTTNTTTTTNTNTNTTTNTTTTTTTTTN
      02 a3 5e 75 03 00 00 00      # tnt TNTTTNTNTNTNTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: tnt/long-32-bit-edge
    about: The same 64 outcomes, as long packets of 31 and 33.
    rules: [PKT-TNT-5, PKT-TNT-3, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          74 01                        # 401002: jz 401005
          90                           # 401004: nop
          83 f9 07                     # 401005: cmp ecx, 7
          75 f6                        # 401008: jnz 401000
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 a3 fa ae bf eb 00 00      # tnt TTNTNTTTNTTTTTTTNTNTTTNTTTTTNTN
      02 a3 5e 75 fd 77 03 00      # tnt TNTTTNTTTTTTTTTNTNTTTNTNTNTNTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: tnt/long-32
    about: The same 64 outcomes, as two long packets of 32.
    rules: [PKT-TNT-5, PKT-TNT-3, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          74 01                        # 401002: jz 401005
          90                           # 401004: nop
          83 f9 07                     # 401005: cmp ecx, 7
          75 f6                        # 401008: jnz 401000
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 a3 f5 5d 7f d7 01 00      # tnt TTNTNTTTNTTTTTTTNTNTTTNTTTTTNTNT
      02 a3 5e 75 fd 77 01 00      # tnt NTTTNTTTTTTTTTNTNTTTNTNTNTNTTTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: tnt/mixed
    about: The same 64 outcomes, as short and part-filled long packets in turn.
    rules: [PKT-TNT-5, PKT-TNT-3, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          74 01                        # 401002: jz 401005
          90                           # 401004: nop
          83 f9 07                     # 401005: cmp ecx, 7
          75 f6                        # 401008: jnz 401000
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 a3 03 00 00 00 00 00      # tnt T
      6a                           # tnt TNTNT
      02 a3 ef 00 00 00 00 00      # tnt TTNTTTT
      0e                           # tnt TT
      02 a3 fa ae 01 00 00 00      # tnt TNTNTTTNTTTTTNTN
      dc                           # tnt TNTTTN
      02 a3 ff 01 00 00 00 00      # tnt TTTTTTTT
      02 a3 03 00 00 00 00 00      # tnt T
      56                           # tnt NTNTT
      02 a3 d5 00 00 00 00 00      # tnt TNTNTNT
      0a                           # tnt NT
      02 a3 1e 00 00 00 00 00      # tnt TTTN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      insn ip=0x40100a
      disabled

  - id: tnt/long-all-taken
    about: A long packet of 47 taken bits.
    rules: [PKT-TNT-2, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e2 fe                        # 401000: loop 401000
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 a3 ff ff ff ff ff ff      # tnt TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000 * 48
      insn ip=0x401002
      disabled

  - id: tnt/long-none-taken
    about: A long packet of 47 not-taken bits is only its stop bit.
    rules: [PKT-TNT-2, INS-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 00 * 47                   # 401000: jz to the next instruction
          ff e0                        # 40105e: jmp rax
          0f 05                        # 401060: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 a3 00 00 00 00 00 80      # tnt NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN
      2d 60 10                     # tip 401060
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000 * 47 + 2
      insn ip=0x40105e
      insn ip=0x401060
      disabled

  - id: tnt/many-packets
    about: 120,000 turns of a loop, with no IP packet among them.
    rules: [PKT-TNT-1, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          e2 fe                        # 401000: loop 401000
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      fe * 20000                   # tnt TTTTTT
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000 * 120001
      insn ip=0x401002
      disabled

  - id: tnt/not-carried-over-disable
    about: >-
      The bits before a TIP.PGD are all used before it, and the bits after the TIP.PGE start afresh.
    rules: [EN-4, INS-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          90                           # 401002: nop
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
          74 01                        # 401008: jz 40100b
          90                           # 40100a: nop
          74 01                        # 40100b: jz 40100e
          90                           # 40100d: nop
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0c                           # tnt TN
      01                           # tip.pgd, no address
      31 08 10                     # tip.pge 401008
      0a                           # tnt NT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401006
      disabled
      enabled ip=0x401008
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100b
      insn ip=0x40100e
      disabled
