# Packets that do not steer the flow, put between those that do. Their payloads read as TNTs and a
# flow packet follows each, so a wrong size derails the flow.
format: 1
topic: flow
vectors:
  - id: skipped/pad-between-tnts
    about: PAD between two TNTs leaves the flow as it is.
    rules: [PKT-PAD-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      00                         # pad
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/pad-before-tip
    about: PAD between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-PAD-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      00                         # pad
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/pad-after-fup
    about: PAD between a FUP and its TIP leaves the flow as it is.
    rules: [PKT-PAD-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 20                   # tip 2000, low 16 bits
      3d 01 20                   # fup 2001, low 16 bits
      00                         # pad
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x2000
      async ip=0x2001 to=0x3000
      insn ip=0x3000
      disabled

  - id: skipped/pad-while-off
    about: PAD while tracing is off leaves the flow as it is.
    rules: [PKT-PAD-1, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      00                         # pad
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/pad-in-psb
    about: PAD in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-PAD-1, PSB-8]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      00                         # pad
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/pads-between-tnts
    about: A run of PADs between two TNTs leaves the flow as it is.
    rules: [PKT-PAD-1, DIS-33]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      00 * 11                    # pad
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/pads-before-tip
    about: A run of PADs between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-PAD-1, DIS-33]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      00 * 11                    # pad
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/pads-after-fup
    about: A run of PADs between a FUP and its TIP leaves the flow as it is.
    rules: [PKT-PAD-1, DIS-33]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 20                   # tip 2000, low 16 bits
      3d 01 20                   # fup 2001, low 16 bits
      00 * 11                    # pad
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x2000
      async ip=0x2001 to=0x3000
      insn ip=0x3000
      disabled

  - id: skipped/pads-while-off
    about: A run of PADs while tracing is off leaves the flow as it is.
    rules: [PKT-PAD-1, DIS-33, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      00 * 11                    # pad
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/pads-in-psb
    about: A run of PADs in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-PAD-1, DIS-33, PSB-8]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      00 * 11                    # pad
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cbr-between-tnts
    about: CBR between two TNTs leaves the flow as it is.
    rules: [PKT-CBR-1, TIME-10]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 03 06 06                # cbr 6, reserved byte set
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      cbr ratio=6
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cbr-before-tip
    about: CBR between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-CBR-1, TIME-10]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      02 03 06 06                # cbr 6, reserved byte set
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      cbr ratio=6
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cbr-after-fup
    about: CBR between a FUP and its TIP leaves the flow as it is.
    rules: [PKT-CBR-1, TIME-10, FUP-17]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 20                   # tip 2000, low 16 bits
      3d 01 20                   # fup 2001, low 16 bits
      02 03 06 06                # cbr 6, reserved byte set
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x2000
      cbr ratio=6
      async ip=0x2001 to=0x3000
      insn ip=0x3000
      disabled

  - id: skipped/cbr-while-off
    about: CBR while tracing is off leaves the flow as it is.
    rules: [PKT-CBR-1, TIME-10, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 03 06 06                # cbr 6, reserved byte set
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      cbr ratio=6
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/cbr-in-psb
    about: CBR in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-CBR-1, TIME-10, PSB-4]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 06 06                # cbr 6, reserved byte set
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      cbr ratio=6
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/mnt-between-tnts
    about: MNT between two TNTs leaves the flow as it is.
    rules: [PKT-MNT-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 c3 88 06 06 06 06 06 06 06 06  # mnt
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      mnt payload=0x606060606060606
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/mnt-before-tip
    about: MNT between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-MNT-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      02 c3 88 06 06 06 06 06 06 06 06  # mnt
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      mnt payload=0x606060606060606
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/mnt-while-off
    about: MNT while tracing is off leaves the flow as it is.
    rules: [PKT-MNT-1, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 c3 88 06 06 06 06 06 06 06 06  # mnt
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      mnt payload=0x606060606060606
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/mnt-in-psb
    about: MNT in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-MNT-1, PSB-8]
    level: recommended
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c3 88 06 06 06 06 06 06 06 06  # mnt
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      mnt payload=0x606060606060606
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/tsc-between-tnts
    about: TSC between two TNTs leaves the flow as it is.
    rules: [PKT-TSC-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      19 06 06 06 06 06 06 06    # tsc 6060606060606
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/tsc-before-tip
    about: TSC between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-TSC-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      19 06 06 06 06 06 06 06    # tsc 6060606060606
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/tsc-while-off
    about: TSC while tracing is off leaves the flow as it is.
    rules: [PKT-TSC-1, EN-3]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      19 06 06 06 06 06 06 06    # tsc 6060606060606
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/tsc-in-psb
    about: TSC in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-TSC-1, PSB-4]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 06 06 06 06 06 06 06    # tsc 6060606060606
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/tma-between-tnts
    about: A TSC with its TMA between two TNTs leaves the flow as it is.
    rules: [PKT-TMA-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      19 06 06 06 06 06 06 06    # tsc 6060606060606
      02 73 06 06 00 06 01       # tma ctc 606, fc 106
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/tma-before-tip
    about: A TSC with its TMA between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-TMA-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      19 06 06 06 06 06 06 06    # tsc 6060606060606
      02 73 06 06 00 06 01       # tma ctc 606, fc 106
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/tma-while-off
    about: A TSC with its TMA while tracing is off leaves the flow as it is.
    rules: [PKT-TMA-1, EN-3]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      19 06 06 06 06 06 06 06    # tsc 6060606060606
      02 73 06 06 00 06 01       # tma ctc 606, fc 106
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/tma-in-psb
    about: A TSC with its TMA in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-TMA-1, PSB-4]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 06 06 06 06 06 06 06    # tsc 6060606060606
      02 73 06 06 00 06 01       # tma ctc 606, fc 106
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/mtc-between-tnts
    about: MTC between two TNTs leaves the flow as it is.
    rules: [PKT-MTC-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      59 c2                      # mtc c2
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/mtc-before-tip
    about: MTC between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-MTC-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      59 c2                      # mtc c2
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/mtc-after-fup
    about: MTC between a FUP and its TIP leaves the flow as it is.
    rules: [PKT-MTC-1, FUP-17]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 20                   # tip 2000, low 16 bits
      3d 01 20                   # fup 2001, low 16 bits
      59 c2                      # mtc c2
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x2000
      async ip=0x2001 to=0x3000
      insn ip=0x3000
      disabled

  - id: skipped/mtc-while-off
    about: MTC while tracing is off leaves the flow as it is.
    rules: [PKT-MTC-1, EN-3]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      59 c2                      # mtc c2
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/mtc-in-psb
    about: MTC in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-MTC-1, PSB-4]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      59 c2                      # mtc c2
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-1-between-tnts
    about: A one-byte CYC between two TNTs leaves the flow as it is.
    rules: [PKT-CYC-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      ab                         # cyc 21
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-1-before-tip
    about: A one-byte CYC between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-CYC-1]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      ab                         # cyc 21
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-1-after-fup
    about: A one-byte CYC between a FUP and its TIP leaves the flow as it is.
    rules: [PKT-CYC-1, FUP-17]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 20                   # tip 2000, low 16 bits
      3d 01 20                   # fup 2001, low 16 bits
      ab                         # cyc 21
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x2000
      async ip=0x2001 to=0x3000
      insn ip=0x3000
      disabled

  - id: skipped/cyc-1-while-off
    about: A one-byte CYC while tracing is off leaves the flow as it is.
    rules: [PKT-CYC-1, EN-3]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      ab                         # cyc 21
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/cyc-1-in-psb
    about: A one-byte CYC in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-CYC-1, PSB-4]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      ab                         # cyc 21
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-2-between-tnts
    about: A two-byte CYC between two TNTs leaves the flow as it is.
    rules: [PKT-CYC-2]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      0f 06                      # cyc 97
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-2-before-tip
    about: A two-byte CYC between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-CYC-2]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      0f 06                      # cyc 97
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-2-after-fup
    about: A two-byte CYC between a FUP and its TIP leaves the flow as it is.
    rules: [PKT-CYC-2, FUP-17]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 20                   # tip 2000, low 16 bits
      3d 01 20                   # fup 2001, low 16 bits
      0f 06                      # cyc 97
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x2000
      async ip=0x2001 to=0x3000
      insn ip=0x3000
      disabled

  - id: skipped/cyc-2-while-off
    about: A two-byte CYC while tracing is off leaves the flow as it is.
    rules: [PKT-CYC-2, EN-3]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      0f 06                      # cyc 97
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/cyc-2-in-psb
    about: A two-byte CYC in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-CYC-2, PSB-4]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      0f 06                      # cyc 97
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-5-between-tnts
    about: A five-byte CYC between two TNTs leaves the flow as it is.
    rules: [PKT-CYC-2]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      af 55 ab 55 6a             # cyc 3579139413
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-5-before-tip
    about: A five-byte CYC between a TNT and a TIP leaves the flow as it is.
    rules: [PKT-CYC-2]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      af 55 ab 55 6a             # cyc 3579139413
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/cyc-5-after-fup
    about: A five-byte CYC between a FUP and its TIP leaves the flow as it is.
    rules: [PKT-CYC-2, FUP-17]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 20                   # tip 2000, low 16 bits
      3d 01 20                   # fup 2001, low 16 bits
      af 55 ab 55 6a             # cyc 3579139413
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x2000
      async ip=0x2001 to=0x3000
      insn ip=0x3000
      disabled

  - id: skipped/cyc-5-while-off
    about: A five-byte CYC while tracing is off leaves the flow as it is.
    rules: [PKT-CYC-2, EN-3]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      af 55 ab 55 6a             # cyc 3579139413
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/cyc-5-in-psb
    about: A five-byte CYC in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-CYC-2, PSB-4]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 600, filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 06 06 06 06 06    # tsc 6060606060000
      02 73 00 06 00 06 01       # tma ctc 600, fc 106
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      af 55 ab 55 6a             # cyc 3579139413
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      cbr ratio=24
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/pip-while-off
    about: PIP while tracing is off leaves the flow as it is.
    rules: [PKT-PIP-1, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 43 00 60 60 60 60 60    # pip 6060606060000
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      pip cr3=0x6060606060000 nr=0
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/pip-in-psb
    about: PIP in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-PIP-1, PSB-4]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 60 60 60 60 60    # pip 6060606060000
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      pip cr3=0x6060606060000 nr=0
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/vmcs-while-off
    about: VMCS while tracing is off leaves the flow as it is.
    rules: [PKT-VMCS-1, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 c8 06 06 06 06 06       # vmcs 606060606000
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      vmcs pointer=0x606060606000
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/vmcs-in-psb
    about: VMCS in a PSB+ in mid-flow leaves the flow as it is.
    rules: [PKT-VMCS-1, PSB-4]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 06 06 06 06 06       # vmcs 606060606000
      99 01                      # mode.exec 64-bit
      7d 03 10 00 00 00 00       # fup 1003
      02 23                      # psbend
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      vmcs pointer=0x606060606000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/exstop-between-tnts
    about: EXSTOP between two TNTs leaves the flow as it is. A processor would set the IP bit here.
    rules: [PKT-EXSTOP-1, PWR-3]
    level: recommended
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      02 62                      # exstop
      04                         # tnt N
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      exstop ipbit=0
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/exstop-before-tip
    about: >-
      EXSTOP between a TNT and a TIP leaves the flow as it is. A processor would set the IP bit
      here.
    rules: [PKT-EXSTOP-1, PWR-3]
    level: recommended
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      04                         # tnt N
      02 62                      # exstop
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      exstop ipbit=0
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled

  - id: skipped/exstop-while-off
    about: EXSTOP while tracing is off leaves the flow as it is.
    rules: [PKT-EXSTOP-1, PWR-3, EN-3]
    level: required
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 62                      # exstop
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      exstop ipbit=0
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/sleep-while-off
    about: A sleep's PWRE, EXSTOP and PWRX while tracing is off leaves the flow as it is.
    rules: [PKT-PWRX-1, PKT-PWRE-1, EN-3]
    level: required
    needs: [flow, power]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 22 00 51                # pwre state 5, sub-state 1
      02 62                      # exstop
      02 a2 06 01 06 06 06       # pwrx, reserved bytes set
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      pwre
      exstop ipbit=0
      pwrx last=0 deepest=6 wake=1
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/block-8-while-off
    about: A block of eight-byte items while tracing is off leaves the flow as it is.
    rules: [PKT-BIP-1, PKT-BBP-1, BLK-2, EN-3]
    level: required
    needs: [flow, blocks]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 63 04                   # bbp type 4, 8-byte items
      0c 06 06 06 06 06 06 06 06  # bip 1
      14 06 06 06 06 06 06 06 06  # bip 2
      02 33                      # bep
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      bip type=4 id=1 payload=0x606060606060606
      bip type=4 id=2 payload=0x606060606060606
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/block-4-while-off
    about: A block of four-byte items while tracing is off leaves the flow as it is.
    rules: [PKT-BIP-1, PKT-BBP-1, BLK-2, EN-3]
    level: required
    needs: [flow, blocks]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 63 84                   # bbp type 4, 4-byte items
      0c 06 06 06 06             # bip 1
      14 06 06 06 06             # bip 2
      02 33                      # bep
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      bip type=4 id=1 payload=0x6060606
      bip type=4 id=2 payload=0x6060606
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled

  - id: skipped/cfe-while-off
    about: An EVD with its CFE while tracing is off leaves the flow as it is.
    rules: [PKT-EVD-1, PKT-CFE-1, EN-3]
    level: required
    needs: [flow, event-trace]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bytes: |
          74 01                      # 1000: jz 1003
          90                         # 1002: nop
          74 01                      # 1003: jz 1006
          90                         # 1005: nop
          ff e0                      # 1006: jmp rax
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          90                         # 2001: nop
          0f 05                      # 2002: syscall
      - at: "0x3000"
        bytes: |
          0f 05                      # 3000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      0c                         # tnt TN
      2d 00 30                   # tip 3000, low 16 bits
      01                         # tip.pgd, no address
      02 53 00 06 06 06 06 06 06 06 06  # evd type 0
      02 13 01 0e                # cfe type 1, vector 14
      31 00 20                   # tip.pge 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1005
      insn ip=0x1006
      insn ip=0x3000
      disabled
      evd type=0 payload=0x606060606060606
      cfe type=1 vector=14
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      disabled
