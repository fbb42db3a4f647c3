format: 1
vectors:
  - id: event/vm-exit-for-page-fault
    about: A VM exit for a page fault has its qualification and reason before a CFE with a vector.
    rules: [EVT-1, PKT-EVD-2, EVT-2]
    level: required
    needs: [flow, vmx, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 53 01 11 11 00 00 00 00 00 00  # evd exit qualification
      02 53 02 12 11 00 00 00 00 00 00  # evd exit reason
      02 13 09 0e                  # cfe VM exit for an interrupt, vector 14
      7d 01 10 00 00 00 00         # fup 1001
      02 43 00 05 00 00 00 00      # pip 5000
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      evd type=1 payload=0x1111 ip=0x1001
      evd type=2 payload=0x1112 ip=0x1001
      cfe ipbit=0 type=9 vector=14 ip=0x1001
      pip cr3=0x5000 nr=0
      async ip=0x1001 to=0x1005
      insn ip=0x1005
      disabled

  - id: event/known-evds-before-unknown-cfe
    about: >-
      A CFE of a reserved type has the EVDs of a page fault, or those of a VM exit. Whether they
      suit it is open.
    rules: [EVT-4]
    level: unspecified
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 53 00 10 11 00 00 00 00 00 00  # evd page-fault address
      02 13 9e 00                  # cfe type 30, FUP follows
      7d 00 10 00 00 00 00         # fup 1000
      02 53 01 11 11 00 00 00 00 00 00  # evd exit qualification
      02 53 02 12 11 00 00 00 00 00 00  # evd exit reason
      02 13 9e 00                  # cfe type 30, FUP follows
      7d 01 10 00 00 00 00         # fup 1001
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      evd type=0 optional=1
      cfe type=30 optional=1
      insn ip=0x1000
      evd type=1 optional=1
      evd type=2 optional=1
      cfe type=30 optional=1
      insn ip=0x1001
      insn ip=0x1003
      insn ip=0x1005
      disabled

  - id: event/init-then-sipi
    about: INIT leaves its FUP with no TIP. The CFE of the SIPI comes next, and then a TIP.PGE.
    rules: [FUP-19, EVT-2]
    level: recommended
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 13 06 00                  # cfe INIT
      7d 01 10 00 00 00 00         # fup 1001
      02 13 05 01                  # cfe SIPI, vector 1
      99 01                        # mode.exec 64-bit
      71 05 10 00 00 00 00         # tip.pge 1005
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      cfe ipbit=0 type=6 ip=0x1001 optional=1
      disabled ip=0x1001 optional=1
      cfe ipbit=0 type=5 vector=1
      enabled ip=0x1005
      insn ip=0x1005
      disabled

  - id: pebs/sleep-inside
    about: The processor sleeps and wakes between two items of a block.
    rules: [BLK-3, PWR-1]
    level: required
    needs: [flow, power, blocks]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 11 00 00 00 00 00 00 00   # bip item 0
      02 22 80 10                  # pwre
      02 e2                        # exstop, FUP follows
      7d 01 10 00 00 00 00         # fup 1001
      02 a2 11 01 00 00 00         # pwrx
      0c 12 00 00 00 00 00 00 00   # bip item 1
      02 b3                        # bep, FUP follows
      7d 01 10 00 00 00 00         # fup 1001
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      bip type=4 id=0 payload=0x11 ip=0x1001
      pwre ip=0x1001
      exstop ipbit=1 ip=0x1001
      pwrx last=1 deepest=1 wake=1 ip=0x1001
      bip type=4 id=1 payload=0x12 ip=0x1001
      insn ip=0x1001
      insn ip=0x1003
      insn ip=0x1005
      disabled

  - id: pebs/trigger-inside
    about: A TRIG is not among the packets that a block excludes.
    rules: [BLK-3, PKT-TRIG-1]
    level: recommended
    needs: [flow, blocks, trig]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 63 04                     # bbp type 4, 8-byte items
      04 11 00 00 00 00 00 00 00   # bip item 0
      d9 00 01                     # trig
      0c 12 00 00 00 00 00 00 00   # bip item 1
      02 b3                        # bep, FUP follows
      7d 01 10 00 00 00 00         # fup 1001
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      trig trbv=1
      insn ip=0x1000
      bip type=4 id=0 payload=0x11 ip=0x1001
      bip type=4 id=1 payload=0x12 ip=0x1001
      insn ip=0x1001
      insn ip=0x1003
      insn ip=0x1005
      disabled

  - id: time/tma-at-start-of-longest-period
    about: >-
      With MTC frequency 15, a TMA at the very start of a period is 32768 crystal ticks before the
      next MTC. That needs all 16 bits.
    rules: [TIME-6, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 15, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          0f 05                        # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc 10000
      02 73 00 00 00 00 00         # tma ctc 0, fc 0
      02 23                        # psbend
      59 01                        # mtc 1
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      01                           # tip.pgd, no address
    flow: |
      time tsc=0x330000
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: trig/each-flag-alone
    about: >-
      IP, ICNTV and MULT are three bits, and only ICNTV sets the size. The low five bits are in no
      field.
    rules: [PKT-TRIG-1]
    level: recommended
    needs: [packets, trig]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      d9 80 01                     # trig
      d9 20 02                     # trig
      d9 a0 03                     # trig
      d9 1f 04                     # trig
      d9 5f 05 06 00               # trig
      d9 e0 07 00 00               # trig
    packets: |
      psb
      psbend
      trig ipbit=1 icntv=0 mult=0 trbv=1
      trig ipbit=0 icntv=0 mult=1 trbv=2
      trig ipbit=1 icntv=0 mult=1 trbv=3
      trig ipbit=0 icntv=0 mult=0 trbv=4
      trig ipbit=0 icntv=1 mult=0 trbv=5 icnt=6
      trig ipbit=1 icntv=1 mult=1 trbv=7 icnt=0
