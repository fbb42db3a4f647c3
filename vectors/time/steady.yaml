# The core runs at one speed, mostly 2% faster than its CBR says, and branches come just before an
# MTC. Wherever a decoder misjudges the speed, its estimate passes that MTC.
format: 1
topic: time
vectors:
  - id: time/steady-mtc-without-cyc
    about: Under a cycle threshold an MTC can come with no CYC, so its period alone gives no speed.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          ff e0                    # 100c: jmp rax
          f4                       # 100e: hlt
          0f 05                    # 100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 99 02                     # cyc cycles=6528
      59 49                        # mtc ctc=0x49
      07 99 02                     # cyc cycles=6528
      59 4a                        # mtc ctc=0x4a
      07 99 02                     # cyc cycles=6528
      59 4b                        # mtc ctc=0x4b
      cf 1d 02                     # cyc cycles=4569
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      59 4c                        # mtc ctc=0x4c
      37 11 04                     # cyc cycles=8454
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 0f 10                     # tip ipbytes=1 ip=0x100f
      59 4d                        # mtc ctc=0x4d
      0f 9b 02                     # cyc cycles=6561
      59 4e                        # mtc ctc=0x4e
      01                           # tip.pgd ipbytes=0
      07 99 02                     # cyc cycles=6528
      59 4f                        # mtc ctc=0x4f
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345680600
      insn ip=0x1000
      time min=0x1234567d400 max=0x12345680600
      insn ip=0x1003
      time min=0x1234567ed00 max=0x12345680600
      insn ip=0x1006
      insn ip=0x1009
      time min=0x1234567ed00 max=0x12345683800
      insn ip=0x100c
      time min=0x1234567ed00
      insn ip=0x100f
      disabled

  - id: time/steady-two-mtcs-without-cyc
    about: Under a high cycle threshold, two MTCs in a row have no CYC.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          0f 05                    # 100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      59 49                        # mtc ctc=0x49
      59 4a                        # mtc ctc=0x4a
      07 c9 08                     # cyc cycles=19584
      59 4b                        # mtc ctc=0x4b
      59 4c                        # mtc ctc=0x4c
      59 4d                        # mtc ctc=0x4d
      07 c9 08                     # cyc cycles=19584
      59 4e                        # mtc ctc=0x4e
      59 4f                        # mtc ctc=0x4f
      59 50                        # mtc ctc=0x50
      ff c5 08                     # cyc cycles=19551
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      59 51                        # mtc ctc=0x51
      59 52                        # mtc ctc=0x52
      59 53                        # mtc ctc=0x53
      0f cb 08                     # cyc cycles=19617
      59 54                        # mtc ctc=0x54
      01                           # tip.pgd ipbytes=0
      59 55                        # mtc ctc=0x55
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345686a00
      insn ip=0x1000
      time min=0x12345685100 max=0x12345686a00
      insn ip=0x1003
      insn ip=0x1006
      time min=0x12345685100 max=0x1234568ce00
      insn ip=0x1009
      time min=0x12345685100
      insn ip=0x100c
      disabled

  - id: time/steady-jump-then-mtcs-without-cyc
    about: Under a high cycle threshold, a branch and then two MTCs have no CYC.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          ff e0                    # 100c: jmp rax
          f4                       # 100e: hlt
          ff e0                    # 100f: jmp rax
          f4                       # 1011: hlt
          0f 05                    # 1012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      59 49                        # mtc ctc=0x49
      59 4a                        # mtc ctc=0x4a
      07 c9 08                     # cyc cycles=19584
      59 4b                        # mtc ctc=0x4b
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      59 4c                        # mtc ctc=0x4c
      59 4d                        # mtc ctc=0x4d
      07 c9 08                     # cyc cycles=19584
      59 4e                        # mtc ctc=0x4e
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      59 4f                        # mtc ctc=0x4f
      59 50                        # mtc ctc=0x50
      ff c5 08                     # cyc cycles=19551
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 0f 10                     # tip ipbytes=1 ip=0x100f
      2d 12 10                     # tip ipbytes=1 ip=0x1012
      59 51                        # mtc ctc=0x51
      59 52                        # mtc ctc=0x52
      59 53                        # mtc ctc=0x53
      0f cb 08                     # cyc cycles=19617
      59 54                        # mtc ctc=0x54
      01                           # tip.pgd ipbytes=0
      59 55                        # mtc ctc=0x55
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345683800
      insn ip=0x1000
      time min=0x1234567d400 max=0x12345686a00
      insn ip=0x1003
      time min=0x12345681f00 max=0x12345686a00
      insn ip=0x1006
      time min=0x12345685100 max=0x12345686a00
      insn ip=0x1009
      insn ip=0x100c
      time min=0x12345685100 max=0x1234568ce00
      insn ip=0x100f
      time min=0x12345685100
      insn ip=0x1012
      disabled

  - id: time/steady-cbr-repeated
    about: A CBR between two MTCs repeats the ratio, which leaves the speed as it was.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          ff e0                    # 100c: jmp rax
          f4                       # 100e: hlt
          0f 05                    # 100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 99 02                     # cyc cycles=6528
      59 49                        # mtc ctc=0x49
      07 99 02                     # cyc cycles=6528
      59 4a                        # mtc ctc=0x4a
      07 99 02                     # cyc cycles=6528
      59 4b                        # mtc ctc=0x4b
      cf 50                        # cyc cycles=1305
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      02 03 18 00                  # cbr ratio=24
      37 45 02                     # cyc cycles=5190
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 0f 10                     # tip ipbytes=1 ip=0x100f
      0f 02                        # cyc cycles=33
      59 4c                        # mtc ctc=0x4c
      01                           # tip.pgd ipbytes=0
      07 99 02                     # cyc cycles=6528
      59 4d                        # mtc ctc=0x4d
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x1234567ed00
      insn ip=0x1000
      time min=0x1234567d400 max=0x1234567ed00
      insn ip=0x1003
      insn ip=0x1006
      insn ip=0x1009
      time min=0x1234567d400 max=0x12345680600
      insn ip=0x100c
      time min=0x1234567d400
      insn ip=0x100f
      disabled

  - id: time/steady-long-period-wraps
    about: With MTCFreq 10, the payload wraps between two MTCs.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 10
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          0f 05                    # 100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 f0 00 00 00         # tma ctc=0xf000 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 81 32                     # cyc cycles=104448
      59 fd                        # mtc ctc=0xfd
      07 81 32                     # cyc cycles=104448
      59 fe                        # mtc ctc=0xfe
      07 81 32                     # cyc cycles=104448
      59 ff                        # mtc ctc=0xff
      af 5f 32                     # cyc cycles=103925
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      5f 20                        # cyc cycles=523
      59 00                        # mtc ctc=0x0
      01                           # tip.pgd ipbytes=0
      07 81 32                     # cyc cycles=104448
      59 01                        # mtc ctc=0x1
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123456dc900
      insn ip=0x1000
      time min=0x123456c3900 max=0x123456dc900
      insn ip=0x1003
      insn ip=0x1006
      time min=0x123456c3900 max=0x123456f5900
      insn ip=0x1009
      time min=0x123456c3900
      insn ip=0x100c
      disabled

  - id: time/steady-long-period-bit-16
    about: With MTCFreq 10, bit 16 of the crystal clock changes between two MTCs.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 10
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          0f 05                    # 100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 f0 00 00 00         # tma ctc=0xf000 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 81 32                     # cyc cycles=104448
      59 3d                        # mtc ctc=0x3d
      07 81 32                     # cyc cycles=104448
      59 3e                        # mtc ctc=0x3e
      07 81 32                     # cyc cycles=104448
      59 3f                        # mtc ctc=0x3f
      af 5f 32                     # cyc cycles=103925
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      5f 20                        # cyc cycles=523
      59 40                        # mtc ctc=0x40
      01                           # tip.pgd ipbytes=0
      07 81 32                     # cyc cycles=104448
      59 41                        # mtc ctc=0x41
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123456dc900
      insn ip=0x1000
      time min=0x123456c3900 max=0x123456dc900
      insn ip=0x1003
      insn ip=0x1006
      time min=0x123456c3900 max=0x123456f5900
      insn ip=0x1009
      time min=0x123456c3900
      insn ip=0x100c
      disabled

  - id: time/steady-short-period-wraps
    about: With MTCFreq 3, the payload wraps between two MTCs.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          0f 05                    # 100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 e0 07 00 00 00         # tma ctc=0x7e0 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      87 32                        # cyc cycles=816
      59 fd                        # mtc ctc=0xfd
      87 32                        # cyc cycles=816
      59 fe                        # mtc ctc=0xfe
      87 32                        # cyc cycles=816
      59 ff                        # mtc ctc=0xff
      5f 32                        # cyc cycles=811
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2b                           # cyc cycles=5
      59 00                        # mtc ctc=0x0
      01                           # tip.pgd ipbytes=0
      87 32                        # cyc cycles=816
      59 01                        # mtc ctc=0x1
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345679580
      insn ip=0x1000
      time min=0x12345679260 max=0x12345679580
      insn ip=0x1003
      insn ip=0x1006
      time min=0x12345679260 max=0x123456798a0
      insn ip=0x1009
      time min=0x12345679260
      insn ip=0x100c
      disabled

  - id: time/steady-just-after-reset
    about: The TSC is smaller than one MTC period, so an estimate that steps back wraps round.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          ff e0                    # 100c: jmp rax
          f4                       # 100e: hlt
          ff e0                    # 100f: jmp rax
          f4                       # 1011: hlt
          ff e0                    # 1012: jmp rax
          f4                       # 1014: hlt
          ff e0                    # 1015: jmp rax
          f4                       # 1017: hlt
          0f 05                    # 1018: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 40 00 00 00 00 00 00      # tsc tsc=0x40
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 c8                        # cyc cycles=3200
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      07 c8                        # cyc cycles=3200
      59 49                        # mtc ctc=0x49
      07 69 02                     # cyc cycles=5760
      2d 0f 10                     # tip ipbytes=1 ip=0x100f
      2d 12 10                     # tip ipbytes=1 ip=0x1012
      2d 15 10                     # tip ipbytes=1 ip=0x1015
      2d 18 10                     # tip ipbytes=1 ip=0x1018
      07 28                        # cyc cycles=640
      59 4a                        # mtc ctc=0x4a
      07 91 02                     # cyc cycles=6400
      59 4b                        # mtc ctc=0x4b
      01                           # tip.pgd ipbytes=0
      07 91 02                     # cyc cycles=6400
      59 4c                        # mtc ctc=0x4c
    flow: |
      cbr ratio=24
      time min=0x40 max=0x1940
      insn ip=0x1000
      insn ip=0x1003
      insn ip=0x1006
      time min=0x40 max=0x3240
      insn ip=0x1009
      insn ip=0x100c
      time min=0x1940 max=0x3240
      insn ip=0x100f
      insn ip=0x1012
      time min=0x1940 max=0x6440
      insn ip=0x1015
      time min=0x1940
      insn ip=0x1018
      disabled

  - id: time/steady-small-tsc-dropped-mtcs
    about: The TSC is small, and more time passes between two MTCs than before them.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          0f 05                    # 100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 40 00 00 00 00 00 00      # tsc tsc=0x40
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 91 02                     # cyc cycles=6400
      59 49                        # mtc ctc=0x49
      07 c9 14                     # cyc cycles=44160
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      07 28                        # cyc cycles=640
      59 50                        # mtc ctc=0x50
      01                           # tip.pgd ipbytes=0
      07 91 02                     # cyc cycles=6400
      59 51                        # mtc ctc=0x51
    flow: |
      cbr ratio=24
      time min=0x40 max=0xc840
      insn ip=0x1000
      time min=0x1940 max=0xc840
      insn ip=0x1003
      insn ip=0x1006
      time min=0x1940 max=0xe140
      insn ip=0x1009
      time min=0x1940
      insn ip=0x100c
      disabled

  - id: time/steady-psb-late-in-period
    about: A TSC comes late in an MTC period. The cycles before it are not counted again after it.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          ff e0                    # 100c: jmp rax
          f4                       # 100e: hlt
          0f 05                    # 100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 91 02                     # cyc cycles=6400
      59 49                        # mtc ctc=0x49
      07 91 02                     # cyc cycles=6400
      59 4a                        # mtc ctc=0x4a
      07 91 02                     # cyc cycles=6400
      59 4b                        # mtc ctc=0x4b
      07 19 02                     # cyc cycles=4480
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      07 28                        # cyc cycles=640
      19 00 e8 67 45 23 01 00      # tsc tsc=0x1234567e800
      02 73 f3 12 00 14 00         # tma ctc=0x12f3 fc=0x14
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      02 23                        # psbend
      07 28                        # cyc cycles=640
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 0f 10                     # tip ipbytes=1 ip=0x100f
      07 28                        # cyc cycles=640
      59 4c                        # mtc ctc=0x4c
      01                           # tip.pgd ipbytes=0
      07 91 02                     # cyc cycles=6400
      59 4d                        # mtc ctc=0x4d
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x1234567ed00
      insn ip=0x1000
      time min=0x1234567d400 max=0x1234567ed00
      insn ip=0x1003
      time min=0x1234567e800 max=0x1234567ed00
      insn ip=0x1006
      insn ip=0x1009
      time min=0x1234567e800 max=0x12345680600
      insn ip=0x100c
      time min=0x1234567e800
      insn ip=0x100f
      disabled
