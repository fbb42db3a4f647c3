# BDD57, BDD62, BDD48, SKL042 and SKL050: packets that come late, needlessly or not at all.
format: 1
topic: errata
vectors:
  - id: quirks/bdd57-mode
    about: A far jump changes the mode with no MODE.Exec, and the next PSB+ gives it.
    rules: [ERR-BDD57]
    level: required
    needs: [flow, code32, bdd57]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          ff 28                      # 1000: jmp far [rax]
      - at: "0x2000"
        bits: 32
        bytes: |
          90                         # 2000: nop
          40                         # 2001: inc eax
          a1 c3 c3 c3 c3             # 2002: mov eax, [c3c3c3c3]
          0f 34                      # 2007: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2d 00 20                   # tip 2000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                      # mode.exec 32-bit
      7d 01 20 00 00 00 00       # fup 2001
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x2000
      mode.exec bits=32
      insn ip=0x2001
      insn ip=0x2002
      insn ip=0x2007
      disabled

  - id: quirks/bdd57-pip-and-cbr
    about: CR3 and the frequency change with no packet, and the next PSB+ gives them.
    rules: [ERR-BDD57]
    level: required
    needs: [flow, bdd57]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          0f 22 d8                   # 1000: mov cr3, rax
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          74 01                      # 1006: jz 1009
          90                         # 1008: nop
          48 0f 07                   # 1009: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00    # pip 5000
      02 03 08 00                # cbr 8
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 09 00 00 00 00    # pip 9000
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 06 10 00 00 00 00       # fup 1006
      02 23                      # psbend
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=8
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1006
      cbr ratio=24
      pip cr3=0x9000 nr=0
      insn ip=0x1009
      disabled

  - id: quirks/bdd62
    about: A trace of user code alone has PIPs in its PSB+, also while tracing is off.
    rules: [ERR-BDD62, PSB-4]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 fa                      # 1004: jz 1000
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00    # pip 5000
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0c                         # tnt TN
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00    # pip 5000
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 06 10 00 00 00 00       # tip.pge 1006
      01                         # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1006
      disabled
      enabled ip=0x1006
      insn ip=0x1006
      disabled

  - id: quirks/bdd48
    about: The output stops early, with tracing on. That is no error.
    rules: [ERR-BDD48, END-1]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/61"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 fa                      # 1004: jz 1000
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      1e                         # tnt TTT
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      insn ip=0x1000
      maybe ip=0x1003
      maybe ip=0x1004

  - id: quirks/skl042
    about: The OVF and the TraceStop before a stop range are lost, so the trace just ends.
    rules: [ERR-SKL042, END-1]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/94", stop: ["0x2000-0x2fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          90                         # 1003: nop
          74 fa                      # 1004: jz 1000
          0f 05                      # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      0c                         # tnt TN
      00 * 4                     # pad
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1004
      maybe ip=0x1006

  - id: quirks/skl050
    about: More than twice the shortest PSB period passes without one.
    rules: [ERR-SKL050, PSB-9]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          0f 05                      # 1002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      6d 00 10 00 00 00 00 * 600   # tip 1000
      6d 02 10 00 00 00 00         # tip 1002
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000 * 601
      insn ip=0x1002
      disabled
