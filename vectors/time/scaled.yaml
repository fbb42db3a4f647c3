# Guests whose TSC is scaled. The host has 88 TSC ticks for each crystal tick. Each first TMA stands
# at crystal tick 0x10 and each MTC at 3 << 3 = 0x18, which is 8 ticks later.
format: 1
topic: time
vectors:
  - id: time/guest-tsc-faster
    about: >-
      The guest's TSC runs one and a half times as fast, so the ratio given is 132. The MTC is 1056
      ticks after the TSC, less a fast counter of 40 guest ticks, or of 40 host ticks, which are 60.
    rules: [TIME-21, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 264
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          ff e0                    # 1002: jmp rax
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 10 00 00 28 00         # tma ctc=0x10 fc=0x28
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      59 03                        # mtc ctc=0x3
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x100000 max=0x1003f8
      insn ip=0x1000
      time min=0x1003e4 max=0x1003f8
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      disabled

  - id: time/guest-tsc-slower
    about: >-
      The guest's TSC runs half as fast, so the ratio given is 44. The fast counter of 80 is larger
      than that, since it counts the host's ticks. The MTC is 352 ticks after the TSC, less 40 to
      80.
    rules: [TIME-21, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 88
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          ff e0                    # 1002: jmp rax
          ff e0                    # 1004: jmp rax
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 10 00 00 50 00         # tma ctc=0x10 fc=0x50
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      59 03                        # mtc ctc=0x3
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x100000 max=0x100138
      insn ip=0x1000
      time min=0x100110 max=0x100138
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      disabled

  - id: time/guest-tsc-scale-not-given
    about: >-
      Host and guest are both traced, and only the host's ratio is given. The time after the guest's
      MTC cannot be known, but its next TSC is exact.
    rules: [TIME-21, TIME-2, TIME-15]
    level: required
    needs: [flow, time, timing, vmx]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 176
    image:
      - at: "0x1000"
        bytes: |
          0f 01 c3                 # 1000: vmresume
      - at: "0x2000"
        bytes: |
          ff e0                    # 2000: jmp rax
          ff e0                    # 2002: jmp rax
          ff e0                    # 2004: jmp rax
          ff e0                    # 2006: jmp rax
          ff e0                    # 2008: jmp rax
          90                       # 200a: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 10 00 00 00 00         # tma ctc=0x10 fc=0x0
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 43 01 06 00 00 00 00      # pip cr3=0x6000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      19 60 01 20 00 00 00 00      # tsc tsc=0x200160
      02 73 12 00 00 00 00         # tma ctc=0x12 fc=0x0
      02 03 18 00                  # cbr ratio=24
      6d 02 20 00 00 00 00         # tip ipbytes=3 ip=0x2002
      59 03                        # mtc ctc=0x3
      6d 04 20 00 00 00 00         # tip ipbytes=3 ip=0x2004
      19 50 0a 20 00 00 00 00      # tsc tsc=0x200a50
      02 73 1f 00 00 00 00         # tma ctc=0x1f fc=0x0
      02 03 18 00                  # cbr ratio=24
      6d 06 20 00 00 00 00         # tip ipbytes=3 ip=0x2006
      6d 08 20 00 00 00 00         # tip ipbytes=3 ip=0x2008
      6d 0a 20 00 00 00 00         # tip ipbytes=3 ip=0x200a
      7d 0a 20 00 00 00 00         # fup ipbytes=3 ip=0x200a
      01                           # tip.pgd ipbytes=0
    flow: |
      time
      pip cr3=0x5000 nr=0
      insn ip=0x1000
      pip cr3=0x6000 nr=1
      insn ip=0x2000
      cbr ratio=24
      insn ip=0x2002
      insn ip=0x2004
      time tsc=0x200a50
      insn ip=0x2006
      insn ip=0x2008
      disabled ip=0x200a
