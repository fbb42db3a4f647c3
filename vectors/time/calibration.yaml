# Stretches between MTCs from which the speed of the core is easily misjudged. The estimate for a
# branch may still not pass the next MTC.
format: 1
topic: time
vectors:
  - id: time/calibrate-no-cycles
    about: >-
      The only CYC between two MTCs is 0, and no CBR gives the speed.
    rules: [TIME-18, TIME-14]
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
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
          f4                       # 1003: hlt
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          f4                       # 1007: hlt
          90                       # 1008: nop
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          90                       # 100c: nop
          ff e0                    # 100d: jmp rax
          f4                       # 100f: hlt
          90                       # 1010: nop
          ff e0                    # 1011: jmp rax
          f4                       # 1013: hlt
          90                       # 1014: nop
          ff e0                    # 1015: jmp rax
          f4                       # 1017: hlt
          90                       # 1018: nop
          ff e0                    # 1019: jmp rax
          f4                       # 101b: hlt
          90                       # 101c: nop
          ff e0                    # 101d: jmp rax
          f4                       # 101f: hlt
          90                       # 1020: nop
          ff e0                    # 1021: jmp rax
          f4                       # 1023: hlt
          90                       # 1024: nop
          0f 05                    # 1025: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 91 02                     # cyc cycles=6400
      59 49                        # mtc ctc=0x49
      03                           # cyc cycles=0
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      03                           # cyc cycles=0
      59 4a                        # mtc ctc=0x4a
      03                           # cyc cycles=0
      2d 14 10                     # tip ipbytes=1 ip=0x1014
      2d 18 10                     # tip ipbytes=1 ip=0x1018
      2d 1c 10                     # tip ipbytes=1 ip=0x101c
      2d 20 10                     # tip ipbytes=1 ip=0x1020
      07 91 02                     # cyc cycles=6400
      59 4b                        # mtc ctc=0x4b
      2d 24 10                     # tip ipbytes=1 ip=0x1024
      01                           # tip.pgd ipbytes=0
      07 91 02                     # cyc cycles=6400
      59 4c                        # mtc ctc=0x4c
    flow: |
      time min=0x12345678900 max=0x1234567bb00
      insn ip=0x1000
      insn ip=0x1001
      time min=0x1234567a200 max=0x1234567bb00
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x1009
      time min=0x1234567a200 max=0x1234567d400
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      insn ip=0x1011
      time min=0x1234567bb00 max=0x1234567d400
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x1019
      time min=0x1234567bb00 max=0x1234567ed00
      insn ip=0x101c
      insn ip=0x101d
      insn ip=0x1020
      insn ip=0x1021
      time min=0x1234567d400
      insn ip=0x1024
      insn ip=0x1025
      disabled

  - id: time/calibrate-speeds-up
    about: >-
      The core doubles its speed halfway between two MTCs.
    rules: [TIME-18, TIME-14, TIME-20]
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
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
          f4                       # 1003: hlt
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          f4                       # 1007: hlt
          90                       # 1008: nop
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          90                       # 100c: nop
          ff e0                    # 100d: jmp rax
          f4                       # 100f: hlt
          90                       # 1010: nop
          ff e0                    # 1011: jmp rax
          f4                       # 1013: hlt
          90                       # 1014: nop
          ff e0                    # 1015: jmp rax
          f4                       # 1017: hlt
          90                       # 1018: nop
          ff e0                    # 1019: jmp rax
          f4                       # 101b: hlt
          90                       # 101c: nop
          ff e0                    # 101d: jmp rax
          f4                       # 101f: hlt
          90                       # 1020: nop
          0f 05                    # 1021: syscall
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
      07 c8                        # cyc cycles=3200
      02 03 30 00                  # cbr ratio=48
      e7 89 02                     # cyc cycles=6300
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      27 06                        # cyc cycles=100
      59 4b                        # mtc ctc=0x4b
      e7 19 06                     # cyc cycles=12700
      2d 14 10                     # tip ipbytes=1 ip=0x1014
      2d 18 10                     # tip ipbytes=1 ip=0x1018
      2d 1c 10                     # tip ipbytes=1 ip=0x101c
      2d 20 10                     # tip ipbytes=1 ip=0x1020
      27 06                        # cyc cycles=100
      59 4c                        # mtc ctc=0x4c
      01                           # tip.pgd ipbytes=0
      07 21 06                     # cyc cycles=12800
      59 4d                        # mtc ctc=0x4d
    flow: |
      cbr ratio=24
      cbr ratio=48
      time min=0x12345678900 max=0x1234567d400
      insn ip=0x1000
      insn ip=0x1001
      time min=0x1234567bb00 max=0x1234567d400
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x1009
      time min=0x1234567bb00 max=0x1234567ed00
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      insn ip=0x1011
      time min=0x1234567d400 max=0x1234567ed00
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x1019
      time min=0x1234567d400 max=0x12345680600
      insn ip=0x101c
      insn ip=0x101d
      time min=0x1234567d400
      insn ip=0x1020
      insn ip=0x1021
      disabled

  - id: time/calibrate-slows-down
    about: >-
      The core halves its speed halfway between two MTCs.
    rules: [TIME-18, TIME-14]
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
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
          f4                       # 1003: hlt
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          f4                       # 1007: hlt
          90                       # 1008: nop
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          90                       # 100c: nop
          ff e0                    # 100d: jmp rax
          f4                       # 100f: hlt
          90                       # 1010: nop
          ff e0                    # 1011: jmp rax
          f4                       # 1013: hlt
          90                       # 1014: nop
          ff e0                    # 1015: jmp rax
          f4                       # 1017: hlt
          90                       # 1018: nop
          ff e0                    # 1019: jmp rax
          f4                       # 101b: hlt
          90                       # 101c: nop
          ff e0                    # 101d: jmp rax
          f4                       # 101f: hlt
          90                       # 1020: nop
          0f 05                    # 1021: syscall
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
      07 c8                        # cyc cycles=3200
      02 03 0c 00                  # cbr ratio=12
      77 60                        # cyc cycles=1550
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      97 02                        # cyc cycles=50
      59 4b                        # mtc ctc=0x4b
      77 c4                        # cyc cycles=3150
      2d 14 10                     # tip ipbytes=1 ip=0x1014
      2d 18 10                     # tip ipbytes=1 ip=0x1018
      2d 1c 10                     # tip ipbytes=1 ip=0x101c
      2d 20 10                     # tip ipbytes=1 ip=0x1020
      97 02                        # cyc cycles=50
      59 4c                        # mtc ctc=0x4c
      01                           # tip.pgd ipbytes=0
      07 c8                        # cyc cycles=3200
      59 4d                        # mtc ctc=0x4d
    flow: |
      cbr ratio=24
      cbr ratio=12
      time min=0x12345678900 max=0x1234567d400
      insn ip=0x1000
      insn ip=0x1001
      time min=0x1234567bb00 max=0x1234567d400
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x1009
      time min=0x1234567bb00 max=0x1234567ed00
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      insn ip=0x1011
      time min=0x1234567d400 max=0x1234567ed00
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x1019
      time min=0x1234567d400 max=0x12345680600
      insn ip=0x101c
      insn ip=0x101d
      time min=0x1234567d400
      insn ip=0x1020
      insn ip=0x1021
      disabled
