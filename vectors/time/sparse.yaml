# CYC packets that are rarer than MTCs, and TSCs with no MTC between. An estimate must still lie
# between its neighbours.
format: 1
topic: time
vectors:
  - id: time/cyc-threshold-nominal
    about: >-
      With a cycle threshold, one CYC covers several MTC periods. The core runs at the nominal
      ratio.
    rules: [TIME-9, TIME-18, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
      nom-freq: 24
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      02 73 00 10 00 00 00         # tma 1000
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 01                        # mtc 1
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 02                        # mtc 2
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      87 86                        # cyc 2160
      2d 00 10                     # tip 401000
      59 03                        # mtc 3
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 04                        # mtc 4
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 05                        # mtc 5
      2d 00 10                     # tip 401000
      87 86                        # cyc 2160
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 06                        # mtc 6
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 07                        # mtc 7
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      07 82                        # cyc 2080
      59 08                        # mtc 8
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 09                        # mtc 9
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x2000000000 max=0x2000000320
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000000 max=0x2000000640
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000320 max=0x2000000640
      insn ip=0x401000
      time min=0x2000000320 max=0x2000000960
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000640 max=0x2000000960
      insn ip=0x401000
      time min=0x2000000640 max=0x2000000c80
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000960 max=0x2000000c80
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000960 max=0x2000000fa0
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000c80 max=0x2000000fa0
      insn ip=0x401000
      time min=0x2000000c80 max=0x20000012c0
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000fa0 max=0x20000012c0
      insn ip=0x401000
      time min=0x2000000fa0 max=0x20000015e0
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000012c0 max=0x20000015e0
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000012c0 max=0x2000001900
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000015e0 max=0x2000001900
      insn ip=0x401000
      time min=0x20000015e0 max=0x2000001c20
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000001900 max=0x2000001c20
      insn ip=0x401000
      time min=0x2000001900
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000001c20
      insn ip=0x401002
      disabled

  - id: time/cyc-threshold-turbo
    about: >-
      With a cycle threshold, one CYC covers several MTC periods. The core runs at one and a half
      times the nominal ratio.
    rules: [TIME-9, TIME-18, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
      nom-freq: 24
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      02 73 00 10 00 00 00         # tma 1000
      02 03 24 00                  # cbr 36
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 01                        # mtc 1
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      87 86                        # cyc 2160
      2d 00 10                     # tip 401000
      59 02                        # mtc 2
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 03                        # mtc 3
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      87 86                        # cyc 2160
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 04                        # mtc 4
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 05                        # mtc 5
      2d 00 10                     # tip 401000
      87 86                        # cyc 2160
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 06                        # mtc 6
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 07                        # mtc 7
      87 86                        # cyc 2160
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      59 08                        # mtc 8
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      87 86                        # cyc 2160
      59 09                        # mtc 9
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=36
      time min=0x2000000000 max=0x2000000320
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000000 max=0x2000000640
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000320 max=0x2000000640
      insn ip=0x401000
      time min=0x2000000320 max=0x2000000960
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000640 max=0x2000000960
      insn ip=0x401000
      time min=0x2000000640 max=0x2000000c80
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000960 max=0x2000000c80
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000960 max=0x2000000fa0
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000c80 max=0x2000000fa0
      insn ip=0x401000
      time min=0x2000000c80 max=0x20000012c0
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000fa0 max=0x20000012c0
      insn ip=0x401000
      time min=0x2000000fa0 max=0x20000015e0
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000012c0 max=0x20000015e0
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000012c0 max=0x2000001900
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000015e0 max=0x2000001900
      insn ip=0x401000
      time min=0x20000015e0 max=0x2000001c20
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000001900 max=0x2000001c20
      insn ip=0x401000
      time min=0x2000001900
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000001c20
      insn ip=0x401002
      disabled

  - id: time/tscs-calibrate
    about: >-
      MTCs are off and the nominal ratio is unknown, so only the cycles between two PSB+ give the
      speed of the core.
    rules: [TIME-10, TIME-18, TIME-3]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      02 03 24 00                  # cbr 36
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      27 02                        # cyc 36
      19 58 0b 00 00 20 00 00      # tsc 2000000b58
      02 03 24 00                  # cbr 36
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      67 2a                        # cyc 684
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      27 02                        # cyc 36
      19 98 16 00 00 20 00 00      # tsc 2000001698
      02 03 24 00                  # cbr 36
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      67 2a                        # cyc 684
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      27 02                        # cyc 36
      19 d8 21 00 00 20 00 00      # tsc 20000021d8
      02 03 24 00                  # cbr 36
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      67 2a                        # cyc 684
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      27 02                        # cyc 36
      19 18 2d 00 00 20 00 00      # tsc 2000002d18
      02 03 24 00                  # cbr 36
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      67 2a                        # cyc 684
      2d 00 10                     # tip 401000
      87 2c                        # cyc 720
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=36
      cbr ratio=36
      cbr ratio=36
      cbr ratio=36
      cbr ratio=36
      time min=0x2000000000 max=0x2000000b58
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000000 max=0x2000001698
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000b58 max=0x2000001698
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000b58 max=0x20000021d8
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000001698 max=0x20000021d8
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000001698 max=0x2000002d18
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000021d8 max=0x2000002d18
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000021d8
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000002d18
      insn ip=0x401000
      insn ip=0x401002
      disabled

  - id: time/tscs-calibrate-slow
    about: The same with a core that is slower than the TSC.
    rules: [TIME-10, TIME-18, TIME-3]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      02 03 08 00                  # cbr 8
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      43                           # cyc 8
      19 f8 10 00 00 20 00 00      # tsc 20000010f8
      02 03 08 00                  # cbr 8
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      47 0e                        # cyc 232
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      43                           # cyc 8
      19 d8 21 00 00 20 00 00      # tsc 20000021d8
      02 03 08 00                  # cbr 8
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      47 0e                        # cyc 232
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      43                           # cyc 8
      19 b8 32 00 00 20 00 00      # tsc 20000032b8
      02 03 08 00                  # cbr 8
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      47 0e                        # cyc 232
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      43                           # cyc 8
      19 98 43 00 00 20 00 00      # tsc 2000004398
      02 03 08 00                  # cbr 8
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      47 0e                        # cyc 232
      2d 00 10                     # tip 401000
      87 0e                        # cyc 240
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=8
      cbr ratio=8
      cbr ratio=8
      cbr ratio=8
      cbr ratio=8
      time min=0x2000000000 max=0x20000010f8
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000000 max=0x20000021d8
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000010f8 max=0x20000021d8
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000010f8 max=0x20000032b8
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000021d8 max=0x20000032b8
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000021d8 max=0x2000004398
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000032b8 max=0x2000004398
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      time min=0x20000032b8
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000004398
      insn ip=0x401000
      insn ip=0x401002
      disabled

  - id: time/cyc-lost-before-psb
    about: >-
      A CYC of 4,000 cycles is lost just before a PSB, and no MTC with it. The short count must not
      be taken for a slower core.
    rules: [ERR-SKL168, TIME-18]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 7
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
      nom-freq: 24
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      02 73 00 10 00 00 00         # tma 1000
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 32                        # cyc 800
      59 21                        # mtc 21
      07 c8                        # cyc 3200
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 64                        # cyc 1600
      59 22                        # mtc 22
      07 96                        # cyc 2400
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      c3                           # cyc 24
      19 18 7d 00 00 20 00 00      # tsc 2000007d18
      02 73 40 11 00 18 00         # tma 1140
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      47 f8                        # cyc 3976
      2d 00 10                     # tip 401000
      07 96                        # cyc 2400
      59 23                        # mtc 23
      07 64                        # cyc 1600
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 c8                        # cyc 3200
      59 24                        # mtc 24
      07 32                        # cyc 800
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      59 25                        # mtc 25
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      c3                           # cyc 24
      19 18 fa 00 00 20 00 00      # tsc 200000fa18
      02 73 80 12 00 18 00         # tma 1280
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      47 f8                        # cyc 3976
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      cbr ratio=24
      cbr ratio=24
      time min=0x2000000000 max=0x2000003200
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000000 max=0x2000006400
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000003200 max=0x2000006400
      insn ip=0x401000
      time min=0x2000003200 max=0x2000007d18
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000006400 max=0x2000009600
      insn ip=0x401000
      time min=0x2000006400 max=0x200000c800
      insn ip=0x401000
      time min=0x2000007d18 max=0x200000c800
      insn ip=0x401000
      time min=0x2000009600 max=0x200000c800
      insn ip=0x401000
      time min=0x2000009600 max=0x200000fa00
      insn ip=0x401000
      insn ip=0x401000
      time min=0x200000c800 max=0x200000fa00
      insn ip=0x401000
      time min=0x200000c800 max=0x200000fa18
      insn ip=0x401000
      time min=0x200000c800
      insn ip=0x401000
      time min=0x200000fa00
      insn ip=0x401000
      time min=0x200000fa18
      insn ip=0x401002
      disabled

  - id: time/psb-tsc-goes-back
    about: >-
      With MTCs off and cycles counted, the TSC of a later PSB+ is lower: software has written it.
      The flow goes on.
    rules: [TIME-2, TIME-9]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 7c                        # cyc 2000
      2d 00 10                     # tip 401000
      87 7c                        # cyc 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 a0 0f 00 00 20 00 00      # tsc 2000000fa0
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 7c                        # cyc 2000
      2d 00 10                     # tip 401000
      87 7c                        # cyc 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00      # tsc 1000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 7c                        # cyc 2000
      2d 00 10                     # tip 401000
      87 7c                        # cyc 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 a0 1f 00 00 00 00 00      # tsc 1fa0
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 7c                        # cyc 2000
      2d 00 10                     # tip 401000
      87 7c                        # cyc 2000
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      disabled

  - id: time/tma-above-mtc-bits
    about: >-
      The TMA has all bits set above those that an MTC carries, and the payload wraps at the first
      MTC.
    rules: [TIME-6, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      02 73 fd ff 00 05 00         # tma fffd
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      59 00                        # mtc 0
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      time tsc=0x2000000127
      insn ip=0x401002
      insn ip=0x401004
      disabled

  - id: time/ratio-without-denominator
    about: With no denominator of the TSC-to-crystal ratio, an MTC cannot take the time back.
    rules: [CFG-3, TIME-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      59 25                        # mtc 25
      6b                           # cyc 13
      2d 02 10                     # tip 401002
      59 26                        # mtc 26
      6b                           # cyc 13
      2d 04 10                     # tip 401004
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      time min=0x20000070e9
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      disabled
