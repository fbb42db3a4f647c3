# SKL014 and SKL062: a missing address or packet at the edge of a filter range.
format: 1
topic: errata
vectors:
  - id: quirks/skl014-jump
    about: >-
      The TIP.PGD has no address, and belongs to the direct jump to the first byte past the range.
    rules: [ERR-SKL014, CFG-5]
    level: required
    needs: [flow, skl014, filter]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          e9 fa 0f 00 00             # 1001: jmp 2000
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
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

  - id: quirks/skl014-call
    about: >-
      The TIP.PGD has no address, and belongs to the direct call to the last byte before the range.
    rules: [ERR-SKL014]
    level: required
    needs: [flow, skl014, filter]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          e8 f9 ff ff ff             # 1001: call fff
          ff e0                      # 1006: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
      31 06 10                   # tip.pge 1006, low 16 bits
      21 00 20                   # tip.pgd 2000, low 16 bits
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x1006
      insn ip=0x1006
      disabled to=0x2000

  - id: quirks/skl014-passes-jumps-in-range
    about: >-
      Direct jumps to the range's first and last byte are passed, and the one out of it takes the
      TIP.PGD.
    rules: [ERR-SKL014, FLT-1]
    level: required
    needs: [flow, skl014, filter]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          e9 fa 0f 00 00             # 1000: jmp 1fff
          eb f9                      # 1005: jmp 1000
      - at: "0x1fff"
        bytes: |
          e9 fc 0f 00 00             # 1fff: jmp 3000
      - at: "0x3000"
        bytes: |
          90                         # 3000: nop
          0f 05                      # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 05 10 00 00 00 00       # fup 1005
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1005
      insn ip=0x1000
      insn ip=0x1fff
      disabled

  - id: quirks/skl014-two-ranges
    about: A direct jump into another filter range does not take the TIP.PGD.
    rules: [ERR-SKL014, FLT-1]
    level: required
    needs: [flow, skl014, filter]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff", "0x4000-0x4fff"]}
    image:
      - at: "0x1000"
        bytes: |
          e9 fb 2f 00 00             # 1000: jmp 4000
      - at: "0x4000"
        bytes: |
          90                         # 4000: nop
          e9 fa df ff ff             # 4001: jmp 2000
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: quirks/skl014-stop-range
    about: A direct jump into a stop range takes the TIP.PGD too.
    rules: [ERR-SKL014, STOP-1, CFG-6]
    level: recommended
    needs: [flow, trace-stop, skl014, filter]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff"], stop: ["0x1800-0x18ff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          e9 fa 07 00 00             # 1001: jmp 1800
      - at: "0x1800"
        bytes: |
          90                         # 1800: nop
          0f 05                      # 1801: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
      02 83                      # stop
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled
      stop

  - id: quirks/skl014-clean
    about: A direct jump out of the range may also have its address in the TIP.PGD.
    rules: [EN-7, ERR-SKL014]
    level: required
    needs: [flow, filter]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          e9 fa 0f 00 00             # 1001: jmp 2000
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      21 00 20                   # tip.pgd 2000, low 16 bits
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled to=0x2000

  - id: quirks/skl014-clean-syscall
    about: >-
      A TIP.PGD with no address belongs to a SYSCALL that comes before any jump out of the range.
    rules: [EN-8, ERR-SKL014]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          eb 01                      # 1000: jmp 1003
          f4                         # 1002: hlt
          0f 05                      # 1003: syscall
          e9 f6 0f 00 00             # 1005: jmp 2000
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      disabled

  - id: quirks/skl014-clean-no-range
    about: With no range set, no direct jump takes a TIP.PGD that has no address.
    rules: [EN-8, ERR-SKL014]
    level: required
    needs: [flow]
    origin: rule
    config: {cpu: "6/94"}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          e9 fa 0f 00 00             # 1001: jmp 2000
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: quirks/skl014-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-SKL014, END-2, PSB-7]
    level: required
    needs: [flow, filter, recovery]
    origin: rule
    config: {cpu: "6/122", filter: ["0x1000-0x1fff", "0x8000-0x9fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          e9 fa 0f 00 00             # 1001: jmp 2000
      - at: "0x2000"
        bytes: |
          90                         # 2000: nop
          0f 05                      # 2001: syscall
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error optional=1
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/skl062-no-pge
    about: The core wakes inside the range with no TIP.PGE. The flow goes on at the next TIP.
    rules: [ERR-SKL062]
    level: required
    needs: [flow, skl062, filter]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          74 01                      # 1002: jz 1005
          90                         # 1004: nop
          ff e0                      # 1005: jmp rax
          90                         # 1007: nop
          ff e0                      # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      21 00 20                   # tip.pgd 2000, low 16 bits
      02 03 18 00                # cbr 24
      06                         # tnt T
      2d 07 10                   # tip 1007, low 16 bits
      21 00 20                   # tip.pgd 2000, low 16 bits
    flow: |
      insn ip=0x1000
      disabled to=0x2000
      cbr ratio=24
      error optional=1
      enabled ip=0x1007 optional=1
      insn ip=0x1007
      insn ip=0x1008
      disabled to=0x2000

  - id: quirks/skl062-no-pgd
    about: The core wakes outside the range with no TIP.PGD. The flow goes on at the next TIP.PGE.
    rules: [ERR-SKL062]
    level: required
    needs: [flow, skl062, filter]
    origin: rule
    config: {cpu: "6/94", filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          74 01                      # 1002: jz 1005
          90                         # 1004: nop
          ff e0                      # 1005: jmp rax
          90                         # 1007: nop
          ff e0                      # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2d 02 10                   # tip 1002, low 16 bits
      02 03 18 00                # cbr 24
      31 07 10                   # tip.pge 1007, low 16 bits
      21 00 20                   # tip.pgd 2000, low 16 bits
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      cbr ratio=24
      error optional=1
      enabled ip=0x1007
      insn ip=0x1007
      insn ip=0x1008
      disabled to=0x2000

  - id: quirks/skl062-other-cpu
    about: >-
      On a processor without the erratum the trace is invalid: a decoder may reject it or carry on.
    rules: [ERR-SKL062, END-2, PSB-7]
    level: required
    needs: [flow, filter, recovery]
    origin: rule
    config: {cpu: "6/122", filter: ["0x1000-0x1fff", "0x8000-0x9fff"]}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          74 01                      # 1002: jz 1005
          90                         # 1004: nop
          ff e0                      # 1005: jmp rax
          90                         # 1007: nop
          ff e0                      # 1008: jmp rax
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      21 00 20                   # tip.pgd 2000, low 16 bits
      02 03 18 00                # cbr 24
      06                         # tnt T
      2d 07 10                   # tip 1007, low 16 bits
      21 00 20                   # tip.pgd 2000, low 16 bits
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      insn ip=0x1000
      disabled to=0x2000
      error optional=1
      gap
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: quirks/skl062-no-pge-then-tip
    about: The core wakes inside the range with no TIP.PGE, and the first packet is a TIP.
    rules: [ERR-SKL062]
    level: required
    needs: [flow, skl062, filter]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          74 01                    # 1002: jz 0x1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
      6d 07 10 00 00 00 00         # tip ipbytes=3 ip=0x1007
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
    flow: |
      insn ip=0x1000
      disabled to=0x2000
      error optional=1
      enabled ip=0x1007 optional=1
      insn ip=0x1007
      insn ip=0x1008
      disabled to=0x2000

  - id: quirks/skl062-no-pge-then-interrupt
    about: >-
      The core wakes inside the range with no TIP.PGE, and an interrupt gives the first address.
    rules: [ERR-SKL062, CFG-6]
    level: recommended
    needs: [flow, skl062, filter]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          74 01                    # 1002: jz 0x1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      04                           # tnt outcomes=N
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 07 10 00 00 00 00         # tip ipbytes=3 ip=0x1007
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
    flow: |
      insn ip=0x1000
      disabled to=0x2000
      error optional=1
      enabled ip=0x1004 optional=1
      async ip=0x1004 to=0x1007 optional=1
      enabled ip=0x1007 optional=1
      insn ip=0x1007
      insn ip=0x1008
      disabled to=0x2000

  - id: quirks/skl062-no-pge-then-psb
    about: The core wakes inside the range with no TIP.PGE, and a PSB+ gives the first address.
    rules: [ERR-SKL062, CFG-6]
    level: recommended
    needs: [flow, skl062, filter]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          74 01                    # 1002: jz 0x1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 07 10 00 00 00 00         # fup ipbytes=3 ip=0x1007
      02 23                        # psbend
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
    flow: |
      insn ip=0x1000
      disabled to=0x2000
      error optional=1
      enabled ip=0x1007 optional=1
      insn ip=0x1007
      insn ip=0x1008
      disabled to=0x2000

  - id: quirks/skl062-no-pge-then-pgd
    about: The core wakes inside the range with no TIP.PGE, and leaves it again.
    rules: [ERR-SKL062, CFG-6]
    level: recommended
    needs: [flow, skl062, filter]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          74 01                    # 1002: jz 0x1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
      71 07 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1007
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
    flow: |
      insn ip=0x1000
      disabled to=0x2000
      error optional=1
      disabled optional=1
      enabled ip=0x1007
      insn ip=0x1007
      insn ip=0x1008
      disabled to=0x2000

  - id: quirks/skl062-no-pgd-then-psb
    about: The core wakes outside the range with no TIP.PGD, and a PSB+ says that tracing is off.
    rules: [ERR-SKL062, CFG-6]
    level: recommended
    needs: [flow, skl062, filter]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          74 01                    # 1002: jz 0x1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 07 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1007
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      error optional=1
      disabled optional=1
      enabled ip=0x1007
      insn ip=0x1007
      insn ip=0x1008
      disabled to=0x2000

  - id: quirks/skl062-no-pgd-then-mode
    about: >-
      The core wakes outside the range with no TIP.PGD. The MODE.Exec before the next TIP.PGE holds
      from there.
    rules: [ERR-SKL062, MODE-2, CFG-6]
    level: recommended
    needs: [flow, skl062, filter, code32, mode-exec]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          74 01                    # 1002: jz 0x1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          48                       # 1007: dec eax
          90                       # 1008: nop
          ff e0                    # 1009: jmp eax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      99 02                        # mode.exec csl=0 csd=1 if=0
      71 07 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1007
      61 00 20 00 00 00 00         # tip.pgd ipbytes=3 ip=0x2000
    flow: |
      insn ip=0x1000
      maybe ip=0x1002
      error optional=1
      mode.exec bits=32
      enabled ip=0x1007
      insn ip=0x1007 bits=32
      insn ip=0x1008 bits=32
      insn ip=0x1009 bits=32
      disabled to=0x2000
