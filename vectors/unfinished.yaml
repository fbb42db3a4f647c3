format: 1
vectors:
  - id: end/after-evd
    about: The trace ends after an EVD, before its CFE.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 53 00 10 11 00 00 00 00 00 00  # evd page-fault address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      evd optional=1
      error optional=1

  - id: end/after-cfe
    about: The trace ends after a CFE that labels a transfer, before the FUP.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 53 00 10 11 00 00 00 00 00 00  # evd page-fault address
      02 13 01 0e                  # cfe interrupt, vector 14
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      evd optional=1
      cfe optional=1
      error optional=1

  - id: end/after-bip
    about: The trace ends after an item of a block, before the BEP.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 63 04                     # bbp type 4, 8-byte items
      04 11 00 00 00 00 00 00 00   # bip item 0
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      bip optional=1
      error optional=1

  - id: end/after-pwre
    about: The trace ends after an MWAIT and a PWRE, before the EXSTOP.
    rules: [END-1, INS-2]
    level: required
    needs: [flow, power]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 c2 10 00 00 00 00 00 00 00  # mwait
      02 22 00 10                  # pwre
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      mwait optional=1
      pwre optional=1
      error optional=1

  - id: end/after-trig
    about: The trace ends after a TRIG, before the FUP that it owns.
    rules: [END-1, INS-2]
    level: recommended
    needs: [flow, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          f4                           # 1002: hlt
          90                           # 1003: nop
          0f 05                        # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      d9 c0 01 00 00               # trig
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004
      trig optional=1
      error optional=1
