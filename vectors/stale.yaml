format: 1
vectors:
  - id: overflow/waiting-mode-is-dropped
    about: >-
      An overflow takes the TIP of a MODE.Exec. The mode that is stated after it holds, not the one
      that waited.
    rules: [OVF-6, MODE-1, OVF-3]
    level: required
    needs: [flow, overflow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 00                        # 1000: jz 1002
          ff 28                        # 1002: jmp far [rax]
      - at: "0x2000"
        bytes: |
          48 90                        # 2000: nop
          ff 28                        # 2002: jmp far [rax]
          48 90                        # 2004: nop
          0f 05                        # 2006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      99 02                        # mode.exec 32-bit
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 00 20 00 00 00 00         # tip.pge 2000
      6d 04 20 00 00 00 00         # tip 2004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      ovf
      mode.exec bits=64
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2002
      insn ip=0x2004
      insn ip=0x2006
      disabled

  - id: overflow/waiting-pip-is-dropped
    about: >-
      An overflow takes the TIP of a PIP. The space that is stated after it holds, not the one that
      waited.
    rules: [OVF-6, PIP-1, OVF-3]
    level: required
    needs: [flow, overflow, address-spaces]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 00                        # 1000: jz 1002
          ff 28                        # 1002: jmp far [rax]
      - at: "0x3000"
        cr3: "0x7000"
        bytes: |
          90                           # 3000: nop
          ff 28                        # 3001: jmp far [rax]
          0f 05                        # 3003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 43 00 06 00 00 00 00      # pip 6000
      02 f3                        # ovf
      02 43 00 07 00 00 00 00      # pip 7000
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      6d 03 30 00 00 00 00         # tip 3003
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      ovf
      pip cr3=0x7000 nr=0
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      insn ip=0x3003
      disabled

  - id: quirks/bdm70-after-overflow
    about: >-
      Tracing was on before an overflow and is off after it, so the FUP of a PSB+ just before the
      TIP.PGE is stray.
    rules: [ERR-BDM70, OVF-3]
    level: required
    needs: [flow, overflow, bdm70]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 00                        # 1000: jz 1002
          ff 28                        # 1002: jmp far [rax]
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          90                           # 3001: nop
          0f 05                        # 3002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 30 00 00 00 00         # fup 3000
      02 23                        # psbend
      71 01 30 00 00 00 00         # tip.pge 3001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      ovf
      enabled ip=0x3001
      insn ip=0x3001
      insn ip=0x3002
      disabled

  - id: space/split-between-own-and-shared
    about: >-
      Instructions lie across the edges between the code of one space and code that all spaces
      share, at odd and even bytes.
    rules: [CFG-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x1000"
        cr3: "0x5000"
        bytes: |
          e9 03 00                     # 1000: jmp 1008, first part
      - at: "0x1003"
        bytes: |
          00 00                        # 1003: its rest
          f4 * 3                       # 1005: hlt
          eb                           # 1008: jmp 100b, first part
      - at: "0x1009"
        cr3: "0x5000"
        bytes: |
          01                           # 1009: its rest
          f4                           # 100a: hlt
          0f                           # 100b: syscall, first part
      - at: "0x100c"
        bytes: |
          05                           # 100c: its rest
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1008
      insn ip=0x100b
      disabled
