format: 1
vectors:
  - id: quirks/model-6-5f
    about: >-
      Denverton has ERR-APL12, so a TraceStop after the FUP of an OVF shows that tracing was off.
    rules: [ERR-APL12, CFG-5]
    level: recommended
    needs: [flow, overflow, trace-stop, apl12]
    origin: rule
    config: {cpu: "6/95"}
    image:
      - at: "0x1000"
        bytes: |
          74 01                        # 1000: jz 1003
          90                           # 1002: nop
          ff e0                        # 1003: jmp rax
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 00 10 00 00 00 00         # fup 1000
      02 83                        # stop
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      maybe ip=0x1003
      ovf
      stop
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-7a
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/122"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-86
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/134"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-96
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/150"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-9c
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/156"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-af
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/175"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-b6
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/182"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: quirks/model-6-dd
    about: This Atom has ERR-APL11, so a TIP.PGD may follow an OVF.
    rules: [ERR-APL11, CFG-5]
    level: recommended
    needs: [flow, overflow, apl11]
    origin: rule
    config: {cpu: "6/221"}
    image:
      - at: "0x3000"
        bytes: |
          90                           # 3000: nop
          0f 05                        # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 00 30 00 00 00 00         # tip.pge 3000
      01                           # tip.pgd, no address
    flow: |
      ovf
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled
