# SKD022 and SKL169: a packet too many or too few at a VM entry.
format: 1
topic: errata
vectors:
  - id: quirks/skd022-vmlaunch
    about: >-
      The FUP at a VMLAUNCH that turns tracing off is needless: the instruction ran.
    rules: [ERR-SKD022, DIS-30]
    level: required
    needs: [flow, skd022, vmx]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 01 c2                   # 1001: vmlaunch
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 01 10                   # fup 1001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/skd022-vmresume
    about: >-
      The FUP at a VMRESUME that turns tracing off is needless: the instruction ran.
    rules: [ERR-SKD022, DIS-30]
    level: required
    needs: [flow, skd022, vmx]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 01 c3                   # 1001: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 01 10                   # fup 1001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/skd022-other-cpu
    about: >-
      On a processor without the erratum, the same packets mean that an event came before the
      VMLAUNCH.
    rules: [EN-6, ERR-SKD022, CFG-6]
    level: recommended
    needs: [flow, vmx]
    origin: rule
    config: {cpu: "6/122"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 01 c2                   # 1001: vmlaunch
      - at: "0x2000"
        bytes: |
          48 0f 07                   # 2000: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 01 10                   # fup 1001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      disabled ip=0x1001

  - id: quirks/skd022-clean
    about: A VM entry that turns tracing off may also send just the TIP.PGD.
    rules: [EN-4, ERR-SKD022]
    level: required
    needs: [flow, vmx]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 01 c2                   # 1001: vmlaunch
      - at: "0x2000"
        bytes: |
          48 0f 07                   # 2000: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: quirks/skd022-clean-tip
    about: A FUP at a VMLAUNCH that a TIP ends is a real interrupt.
    rules: [FUP-3, ERR-SKD022]
    level: required
    needs: [flow, vmx]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 01 c2                   # 1001: vmlaunch
      - at: "0x2000"
        bytes: |
          48 0f 07                   # 2000: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: quirks/skd022-clean-other-instruction
    about: A FUP and a TIP.PGD at any other instruction keep their meaning.
    rules: [EN-6, ERR-SKD022]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      3d 01 10                   # fup 1001, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      disabled ip=0x1001

  - id: quirks/skl169-with-pip
    about: A VM entry comes with its PIP, although the hypervisor asked to hide it.
    rules: [ERR-SKL169, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 01 c2                   # 1001: vmlaunch
      - at: "0x2000"
        bytes: |
          48 0f 07                   # 2000: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      02 43 01 05 00 00 00 00    # pip 5000, non-root
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      pip cr3=0x5000 nr=1
      insn ip=0x2000
      disabled

  - id: quirks/skl169-without-pip
    about: A VM entry comes without its PIP, although the hypervisor did not hide it.
    rules: [ERR-SKL169, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 01 c2                   # 1001: vmlaunch
      - at: "0x2000"
        bytes: |
          48 0f 07                   # 2000: sysret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x2000
      disabled
