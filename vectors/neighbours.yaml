# Packets and events that are each tested elsewhere, here beside the one that is easily confused
# with them.
format: 1
vectors:
  - id: between/same-cbr-before-async-fup
    about: A CBR that repeats the ratio comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-10]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 03 18 00                  # cbr ratio=24
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/mnt-before-async-fup
    about: An MNT comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, PKT-MNT-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 c3 88 05 00 00 00 00 00 00 00  # mnt payload=0x5
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      mnt payload=5
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/mtc-before-async-fup
    about: An MTC comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-3]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      59 03                        # mtc ctc=0x3
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/cyc-before-async-fup
    about: A CYC comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-9]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      4b                           # cyc cycles=9
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/tsc-before-async-fup
    about: A TSC comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, TIME-3]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          f4                       # 1002: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                  # cbr ratio=24
      99 05                        # mode.exec csl=1 csd=0 if=1
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      19 00 00 02 00 00 00 00      # tsc tsc=0x20000
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      mode.exec bits=64 if=1
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: between/vmcs-before-async-fup
    about: The VMCS of a VMPTRLD comes just before the FUP of an interrupt, and does not own it.
    rules: [FUP-3, VMCS-1]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                 # 1000: vmptrld [rax]
          90                       # 1003: nop
          f4                       # 1004: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs pointer=0x7000
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      vmcs pointer=0x7000
      insn ip=0x1003
      async ip=0x1004 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: time/mtc-between-tsc-and-tma-in-later-psb
    about: An MTC between the TSC and the TMA of a later PSB+ leaves the time at that TSC.
    rules: [TIME-8, PSB-4]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          ff e0                    # 1002: jmp rax
          ff e0                    # 1004: jmp rax
          ff e0                    # 1006: jmp rax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 f4 01 01 00 00 00 00      # tsc tsc=0x101f4
      59 03                        # mtc ctc=0x3
      02 73 18 00 00 05 00         # tma ctc=0x18 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      02 23                        # psbend
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      6d 08 10 00 00 00 00         # tip ipbytes=3 ip=0x1008
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x10000 max=0x101f4
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      time tsc=0x101f4
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      disabled

  - id: async/init-then-pge-form-1
    about: The TIP.PGE after the FUP of an INIT is compressed with IPBytes 1, against that FUP.
    rules: [FUP-19, IP-2]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          f4                       # 1001: hlt
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      99 01                        # mode.exec csl=1 csd=0 if=0
      31 00 30                     # tip.pge ipbytes=1 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      error optional=1
      disabled optional=1
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: async/init-then-pge-form-2
    about: The TIP.PGE after the FUP of an INIT is compressed with IPBytes 2, against that FUP.
    rules: [FUP-19, IP-2]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          f4                       # 1001: hlt
      - at: "0x403000"
        bytes: |
          90                       # 403000: nop
          0f 05                    # 403001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      99 01                        # mode.exec csl=1 csd=0 if=0
      51 00 30 40 00               # tip.pge ipbytes=2 ip=0x403000
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      error optional=1
      disabled optional=1
      enabled ip=0x403000
      insn ip=0x403000
      insn ip=0x403001
      disabled

  - id: sync/junk-then-two-psbs
    about: Bytes before the first PSB count towards the offset of a later one.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          0f 05                    # 1002: syscall
    trace: |
      06 2d 00 20 04 06 59 01 04 06 06 2d 00 30  # (before the first PSB)
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      disabled

  - id: recovery/pge-form-3-after-psb
    about: After missing code and a PSB+ with tracing off, a TIP.PGE with IPBytes 3 starts the flow.
    rules: [END-2, PSB-5, IP-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      04                           # tnt outcomes=N
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: recovery/pge-form-6-after-psb
    about: After missing code and a PSB+ with tracing off, a TIP.PGE with IPBytes 6 starts the flow.
    rules: [END-2, PSB-5, IP-7]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      04                           # tnt outcomes=N
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      d1 00 30 00 00 00 00 00 00   # tip.pge ipbytes=6 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      enabled ip=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: recovery/gap-full-tip-then-interrupt
    about: A decoder that resumes at a TIP with a whole address is enabled, so it follows the interrupt after it.
    rules: [END-2, FUP-3]
    level: recommended
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          90                       # 3001: nop
          90                       # 3002: nop
          ff e0                    # 3003: jmp rax
      - at: "0x4000"
        bytes: |
          90                       # 4000: nop
          0f 05                    # 4001: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      7d 02 30 00 00 00 00         # fup ipbytes=3 ip=0x3002
      6d 00 40 00 00 00 00         # tip ipbytes=3 ip=0x4000
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      gap ip=0x3000
      gap ip=0x3001
      async ip=0x3002 to=0x4000
      gap ip=0x4000
      gap ip=0x4001
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/enabled-by-psb-then-interrupt
    about: After a forbidden packet in a PSB+, a later PSB+ says that tracing is on, and an interrupt follows.
    rules: [PSB-5, PSB-8, FUP-3]
    level: recommended
    needs: [flow, trace-stop, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          90                       # 1002: nop
          f4                       # 1003: hlt
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 83                        # stop
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      gap
      insn ip=0x1000
      insn ip=0x1001
      async ip=0x1002 to=0x2000
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: psb/fup-form-1-past-a-branch
    about: The FUP of a later PSB+ has IPBytes 1, and lies beyond a conditional branch for which no bit was sent.
    rules: [PSB-6, INS-20]
    level: recommended
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 02                    # 1001: jz 0x1005
          90                       # 1003: nop
          90                       # 1004: nop
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      3d 03 10                     # fup ipbytes=1 ip=0x1003
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: psb/fup-form-2-past-a-branch
    about: The FUP of a later PSB+ has IPBytes 2, and lies beyond a conditional branch for which no bit was sent.
    rules: [PSB-6, INS-20]
    level: recommended
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 02                    # 1001: jz 0x1005
          90                       # 1003: nop
          90                       # 1004: nop
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      5d 03 10 00 00               # fup ipbytes=2 ip=0x1003
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: psb/fup-form-3-past-a-branch
    about: The FUP of a later PSB+ has IPBytes 3, and lies beyond a conditional branch for which no bit was sent.
    rules: [PSB-6, INS-20]
    level: recommended
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 02                    # 1001: jz 0x1005
          90                       # 1003: nop
          90                       # 1004: nop
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: time/not-taken-then-direct-jumps
    about: An MTC comes before a branch that is not taken. The direct jumps after that branch are no earlier than the MTC.
    rules: [TIME-3, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          74 10                    # 1000: jz 0x1012
          eb 00                    # 1002: jmp 0x1004
          eb 00                    # 1004: jmp 0x1006
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      59 03                        # mtc ctc=0x3
      04                           # tnt outcomes=N
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x10000 max=0x101ef
      insn ip=0x1000
      time tsc=0x101ef
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      disabled
