# A decoder that counts cycles gives the sum of the CYC packets so far. Those sent while tracing is
# disabled may be left out. Four branches follow each CYC, so that the count is exact at one of them
# however far the decoder reads ahead.
format: 1
topic: time
vectors:
  - id: time/cycles-indirect
    about: >-
      Each CYC adds to the count, whatever its length.
    rules: [TIME-15, PKT-CYC-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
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
          ff e0                    # 1025: jmp rax
          f4                       # 1027: hlt
          90                       # 1028: nop
          ff e0                    # 1029: jmp rax
          f4                       # 102b: hlt
          90                       # 102c: nop
          ff e0                    # 102d: jmp rax
          f4                       # 102f: hlt
          90                       # 1030: nop
          ff e0                    # 1031: jmp rax
          f4                       # 1033: hlt
          90                       # 1034: nop
          ff e0                    # 1035: jmp rax
          f4                       # 1037: hlt
          90                       # 1038: nop
          ff e0                    # 1039: jmp rax
          f4                       # 103b: hlt
          90                       # 103c: nop
          0f 05                    # 103d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      0b                           # cyc cycles=1
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      fb                           # cyc cycles=31
      2d 14 10                     # tip ipbytes=1 ip=0x1014
      2d 18 10                     # tip ipbytes=1 ip=0x1018
      2d 1c 10                     # tip ipbytes=1 ip=0x101c
      2d 20 10                     # tip ipbytes=1 ip=0x1020
      07 02                        # cyc cycles=32
      2d 24 10                     # tip ipbytes=1 ip=0x1024
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      2d 2c 10                     # tip ipbytes=1 ip=0x102c
      2d 30 10                     # tip ipbytes=1 ip=0x1030
      87 17 22                     # cyc cycles=70000
      2d 34 10                     # tip ipbytes=1 ip=0x1034
      2d 38 10                     # tip ipbytes=1 ip=0x1038
      2d 3c 10                     # tip ipbytes=1 ip=0x103c
      01                           # tip.pgd ipbytes=0
    flow: |
      cyc min=0 max=1
      insn ip=0x1000
      insn ip=0x1001
      cyc cycles=1
      insn ip=0x1004
      insn ip=0x1005
      cyc min=1 max=32
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      insn ip=0x1011
      cyc cycles=32
      insn ip=0x1014
      insn ip=0x1015
      cyc min=32 max=64
      insn ip=0x1018
      insn ip=0x1019
      insn ip=0x101c
      insn ip=0x101d
      insn ip=0x1020
      insn ip=0x1021
      cyc cycles=64
      insn ip=0x1024
      insn ip=0x1025
      cyc min=64 max=70064
      insn ip=0x1028
      insn ip=0x1029
      insn ip=0x102c
      insn ip=0x102d
      insn ip=0x1030
      insn ip=0x1031
      cyc cycles=70064
      insn ip=0x1034
      insn ip=0x1035
      insn ip=0x1038
      insn ip=0x1039
      insn ip=0x103c
      insn ip=0x103d
      disabled

  - id: time/cycles-conditional
    about: >-
      Cycles count before taken and not-taken branches alike.
    rules: [TIME-15, PKT-CYC-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          90                       # 1004: nop
          74 01                    # 1005: jz 0x1008
          f4                       # 1007: hlt
          90                       # 1008: nop
          74 01                    # 1009: jz 0x100c
          f4                       # 100b: hlt
          90                       # 100c: nop
          74 01                    # 100d: jz 0x1010
          f4                       # 100f: hlt
          90                       # 1010: nop
          74 01                    # 1011: jz 0x1014
          90                       # 1013: nop
          74 01                    # 1014: jz 0x1017
          90                       # 1016: nop
          74 01                    # 1017: jz 0x101a
          90                       # 1019: nop
          74 01                    # 101a: jz 0x101d
          90                       # 101c: nop
          74 01                    # 101d: jz 0x1020
          f4                       # 101f: hlt
          90                       # 1020: nop
          74 01                    # 1021: jz 0x1024
          90                       # 1023: nop
          74 01                    # 1024: jz 0x1027
          f4                       # 1026: hlt
          90                       # 1027: nop
          74 01                    # 1028: jz 0x102b
          90                       # 102a: nop
          0f 05                    # 102b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      2b                           # cyc cycles=5
      06                           # tnt outcomes=T
      06                           # tnt outcomes=T
      06                           # tnt outcomes=T
      06                           # tnt outcomes=T
      4b                           # cyc cycles=9
      04                           # tnt outcomes=N
      04                           # tnt outcomes=N
      04                           # tnt outcomes=N
      04                           # tnt outcomes=N
      67 12                        # cyc cycles=300
      06                           # tnt outcomes=T
      04                           # tnt outcomes=N
      06                           # tnt outcomes=T
      04                           # tnt outcomes=N
      01                           # tip.pgd ipbytes=0
    flow: |
      cyc min=0 max=5
      insn ip=0x1000
      insn ip=0x1001
      cyc cycles=5
      insn ip=0x1004
      insn ip=0x1005
      cyc min=5 max=14
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      insn ip=0x1011
      cyc cycles=14
      insn ip=0x1013
      insn ip=0x1014
      cyc min=14 max=314
      insn ip=0x1016
      insn ip=0x1017
      insn ip=0x1019
      insn ip=0x101a
      insn ip=0x101c
      insn ip=0x101d
      cyc cycles=314
      insn ip=0x1020
      insn ip=0x1021
      insn ip=0x1023
      insn ip=0x1024
      insn ip=0x1027
      insn ip=0x1028
      insn ip=0x102a
      insn ip=0x102b
      disabled

  - id: time/cycles-in-a-row
    about: >-
      CYCs with no branch between them add up.
    rules: [TIME-15, PKT-CYC-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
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
          0f 05                    # 101d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      ff fe                        # cyc cycles=4095
      ff fe                        # cyc cycles=4095
      00                           # pad
      3b                           # cyc cycles=7
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      03                           # cyc cycles=0
      13                           # cyc cycles=2
      2d 14 10                     # tip ipbytes=1 ip=0x1014
      2d 18 10                     # tip ipbytes=1 ip=0x1018
      2d 1c 10                     # tip ipbytes=1 ip=0x101c
      01                           # tip.pgd ipbytes=0
    flow: |
      cyc min=0 max=8197
      insn ip=0x1000
      insn ip=0x1001
      cyc cycles=8197
      insn ip=0x1004
      insn ip=0x1005
      cyc min=8197 max=8199
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      insn ip=0x1011
      cyc cycles=8199
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x1019
      insn ip=0x101c
      insn ip=0x101d
      disabled

  - id: time/cycles-wide
    about: >-
      The count does not fit in 32 bits.
    rules: [TIME-15, PKT-CYC-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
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
          0f 05                    # 101d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      ff ff ff ff 7e               # cyc cycles=4294967295
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      0f 01 01 01 80               # cyc cycles=4294967297
      2d 14 10                     # tip ipbytes=1 ip=0x1014
      2d 18 10                     # tip ipbytes=1 ip=0x1018
      2d 1c 10                     # tip ipbytes=1 ip=0x101c
      01                           # tip.pgd ipbytes=0
    flow: |
      cyc min=0 max=4294967295
      insn ip=0x1000
      insn ip=0x1001
      cyc cycles=4294967295
      insn ip=0x1004
      insn ip=0x1005
      cyc min=4294967295 max=8589934592
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      insn ip=0x1011
      cyc cycles=8589934592
      insn ip=0x1014
      insn ip=0x1015
      insn ip=0x1018
      insn ip=0x1019
      insn ip=0x101c
      insn ip=0x101d
      disabled

  - id: time/cycles-interrupt
    about: >-
      A CYC between the FUP of an interrupt and its TIP counts.
    rules: [TIME-15, PKT-CYC-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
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
          f4                       # 1011: hlt
          90                       # 1012: nop
          ff e0                    # 1013: jmp rax
          f4                       # 1015: hlt
          90                       # 1016: nop
          ff e0                    # 1017: jmp rax
          f4                       # 1019: hlt
          90                       # 101a: nop
          ff e0                    # 101b: jmp rax
          f4                       # 101d: hlt
          90                       # 101e: nop
          ff e0                    # 101f: jmp rax
          f4                       # 1021: hlt
          90                       # 1022: nop
          0f 05                    # 1023: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      1b                           # cyc cycles=3
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      53                           # cyc cycles=10
      3d 11 10                     # fup ipbytes=1 ip=0x1011
      8b                           # cyc cycles=17
      2d 12 10                     # tip ipbytes=1 ip=0x1012
      2d 16 10                     # tip ipbytes=1 ip=0x1016
      2d 1a 10                     # tip ipbytes=1 ip=0x101a
      2d 1e 10                     # tip ipbytes=1 ip=0x101e
      2d 22 10                     # tip ipbytes=1 ip=0x1022
      01                           # tip.pgd ipbytes=0
    flow: |
      cyc min=0 max=3
      insn ip=0x1000
      insn ip=0x1001
      cyc cycles=3
      insn ip=0x1004
      insn ip=0x1005
      cyc min=3 max=30
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      async ip=0x1011 to=0x1012
      cyc min=13 max=30
      insn ip=0x1012
      insn ip=0x1013
      cyc cycles=30
      insn ip=0x1016
      insn ip=0x1017
      insn ip=0x101a
      insn ip=0x101b
      insn ip=0x101e
      insn ip=0x101f
      insn ip=0x1022
      insn ip=0x1023
      disabled

  - id: time/cycles-psb
    about: >-
      A PSB does not reset the count, and a CYC inside the PSB+ adds to it.
    rules: [TIME-15, PKT-CYC-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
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
          90                       # 1011: nop
          ff e0                    # 1012: jmp rax
          f4                       # 1014: hlt
          90                       # 1015: nop
          ff e0                    # 1016: jmp rax
          f4                       # 1018: hlt
          90                       # 1019: nop
          ff e0                    # 101a: jmp rax
          f4                       # 101c: hlt
          90                       # 101d: nop
          ff e0                    # 101e: jmp rax
          f4                       # 1020: hlt
          90                       # 1021: nop
          ff e0                    # 1022: jmp rax
          f4                       # 1024: hlt
          90                       # 1025: nop
          ff e0                    # 1026: jmp rax
          f4                       # 1028: hlt
          90                       # 1029: nop
          ff e0                    # 102a: jmp rax
          f4                       # 102c: hlt
          90                       # 102d: nop
          0f 05                    # 102e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      1b                           # cyc cycles=3
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      47 02                        # cyc cycles=40
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 11 10 00 00 00 00         # fup ipbytes=3 ip=0x1011
      33                           # cyc cycles=6
      02 23                        # psbend
      2d 15 10                     # tip ipbytes=1 ip=0x1015
      2d 19 10                     # tip ipbytes=1 ip=0x1019
      2d 1d 10                     # tip ipbytes=1 ip=0x101d
      2d 21 10                     # tip ipbytes=1 ip=0x1021
      5b                           # cyc cycles=11
      2d 25 10                     # tip ipbytes=1 ip=0x1025
      2d 29 10                     # tip ipbytes=1 ip=0x1029
      2d 2d 10                     # tip ipbytes=1 ip=0x102d
      01                           # tip.pgd ipbytes=0
    flow: |
      cyc min=0 max=3
      insn ip=0x1000
      insn ip=0x1001
      cyc cycles=3
      insn ip=0x1004
      insn ip=0x1005
      cyc min=3 max=49
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      cyc min=43 max=49
      insn ip=0x1011
      insn ip=0x1012
      cyc cycles=49
      insn ip=0x1015
      insn ip=0x1016
      cyc min=49 max=60
      insn ip=0x1019
      insn ip=0x101a
      insn ip=0x101d
      insn ip=0x101e
      insn ip=0x1021
      insn ip=0x1022
      cyc cycles=60
      insn ip=0x1025
      insn ip=0x1026
      insn ip=0x1029
      insn ip=0x102a
      insn ip=0x102d
      insn ip=0x102e
      disabled

  - id: time/cycles-disabled
    about: >-
      The count goes on after tracing was disabled and enabled again.
    rules: [TIME-15, PKT-CYC-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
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
          0f 05                    # 100d: syscall
          90                       # 100f: nop
          ff e0                    # 1010: jmp rax
          f4                       # 1012: hlt
          90                       # 1013: nop
          ff e0                    # 1014: jmp rax
          f4                       # 1016: hlt
          90                       # 1017: nop
          ff e0                    # 1018: jmp rax
          f4                       # 101a: hlt
          90                       # 101b: nop
          ff e0                    # 101c: jmp rax
          f4                       # 101e: hlt
          90                       # 101f: nop
          ff e0                    # 1020: jmp rax
          f4                       # 1022: hlt
          90                       # 1023: nop
          ff e0                    # 1024: jmp rax
          f4                       # 1026: hlt
          90                       # 1027: nop
          ff e0                    # 1028: jmp rax
          f4                       # 102a: hlt
          90                       # 102b: nop
          f4                       # 102c: hlt
          90                       # 102d: nop
          ff e0                    # 102e: jmp rax
          f4                       # 1030: hlt
          90                       # 1031: nop
          ff e0                    # 1032: jmp rax
          f4                       # 1034: hlt
          90                       # 1035: nop
          ff e0                    # 1036: jmp rax
          f4                       # 1038: hlt
          90                       # 1039: nop
          ff e0                    # 103a: jmp rax
          f4                       # 103c: hlt
          90                       # 103d: nop
          ff e0                    # 103e: jmp rax
          f4                       # 1040: hlt
          90                       # 1041: nop
          ff e0                    # 1042: jmp rax
          f4                       # 1044: hlt
          90                       # 1045: nop
          ff e0                    # 1046: jmp rax
          f4                       # 1048: hlt
          90                       # 1049: nop
          0f 05                    # 104a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      43                           # cyc cycles=8
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      a3                           # cyc cycles=20
      01                           # tip.pgd ipbytes=0
      a7 1e                        # cyc cycles=500
      31 0f 10                     # tip.pge ipbytes=1 ip=0x100f
      2d 13 10                     # tip ipbytes=1 ip=0x1013
      2d 17 10                     # tip ipbytes=1 ip=0x1017
      2d 1b 10                     # tip ipbytes=1 ip=0x101b
      2d 1f 10                     # tip ipbytes=1 ip=0x101f
      c7 b5 02                     # cyc cycles=7000
      2d 23 10                     # tip ipbytes=1 ip=0x1023
      2d 27 10                     # tip ipbytes=1 ip=0x1027
      2d 2b 10                     # tip ipbytes=1 ip=0x102b
      f3                           # cyc cycles=30
      3d 2c 10                     # fup ipbytes=1 ip=0x102c
      01                           # tip.pgd ipbytes=0
      c7 24                        # cyc cycles=600
      31 2d 10                     # tip.pge ipbytes=1 ip=0x102d
      2d 31 10                     # tip ipbytes=1 ip=0x1031
      2d 35 10                     # tip ipbytes=1 ip=0x1035
      2d 39 10                     # tip ipbytes=1 ip=0x1039
      2d 3d 10                     # tip ipbytes=1 ip=0x103d
      87 f9 2a                     # cyc cycles=90000
      2d 41 10                     # tip ipbytes=1 ip=0x1041
      2d 45 10                     # tip ipbytes=1 ip=0x1045
      2d 49 10                     # tip ipbytes=1 ip=0x1049
      01                           # tip.pgd ipbytes=0
    flow: |
      cyc min=0 max=8
      insn ip=0x1000
      insn ip=0x1001
      cyc min=8 max=28
      insn ip=0x1004
      insn ip=0x1005
      cyc min=8 max=528
      insn ip=0x1008
      insn ip=0x1009
      insn ip=0x100c
      insn ip=0x100d
      disabled
      enabled ip=0x100f
      cyc min=28 max=528
      insn ip=0x100f
      insn ip=0x1010
      insn ip=0x1013
      insn ip=0x1014
      cyc min=28 max=7528
      insn ip=0x1017
      insn ip=0x1018
      insn ip=0x101b
      insn ip=0x101c
      insn ip=0x101f
      insn ip=0x1020
      cyc min=7028 max=7558
      insn ip=0x1023
      insn ip=0x1024
      cyc min=7028 max=8158
      insn ip=0x1027
      insn ip=0x1028
      insn ip=0x102b
      disabled ip=0x102c
      enabled ip=0x102d
      cyc min=7058 max=8158
      insn ip=0x102d
      insn ip=0x102e
      insn ip=0x1031
      insn ip=0x1032
      cyc min=7058 max=98158
      insn ip=0x1035
      insn ip=0x1036
      insn ip=0x1039
      insn ip=0x103a
      insn ip=0x103d
      insn ip=0x103e
      cyc min=97058 max=98158
      insn ip=0x1041
      insn ip=0x1042
      insn ip=0x1045
      insn ip=0x1046
      insn ip=0x1049
      insn ip=0x104a
      disabled

  - id: time/cycles-clocks
    about: >-
      MTC and CBR packets neither reset the count nor add to it.
    rules: [TIME-15, PKT-CYC-1]
    level: required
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
          ff e0                    # 1025: jmp rax
          f4                       # 1027: hlt
          90                       # 1028: nop
          ff e0                    # 1029: jmp rax
          f4                       # 102b: hlt
          90                       # 102c: nop
          ff e0                    # 102d: jmp rax
          f4                       # 102f: hlt
          90                       # 1030: nop
          ff e0                    # 1031: jmp rax
          f4                       # 1033: hlt
          90                       # 1034: nop
          ff e0                    # 1035: jmp rax
          f4                       # 1037: hlt
          90                       # 1038: nop
          ff e0                    # 1039: jmp rax
          f4                       # 103b: hlt
          90                       # 103c: nop
          0f 05                    # 103d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      27 06                        # cyc cycles=100
      2d 04 10                     # tip ipbytes=1 ip=0x1004
      2d 08 10                     # tip ipbytes=1 ip=0x1008
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 10 10                     # tip ipbytes=1 ip=0x1010
      e7 89 02                     # cyc cycles=6300
      59 49                        # mtc ctc=0x49
      2d 14 10                     # tip ipbytes=1 ip=0x1014
      2d 18 10                     # tip ipbytes=1 ip=0x1018
      2d 1c 10                     # tip ipbytes=1 ip=0x101c
      2d 20 10                     # tip ipbytes=1 ip=0x1020
      53                           # cyc cycles=10
      02 03 0c 00                  # cbr ratio=12
      2d 24 10                     # tip ipbytes=1 ip=0x1024
      2d 28 10                     # tip ipbytes=1 ip=0x1028
      2d 2c 10                     # tip ipbytes=1 ip=0x102c
      2d 30 10                     # tip ipbytes=1 ip=0x1030
      df c6                        # cyc cycles=3195
      59 4a                        # mtc ctc=0x4a
      2d 34 10                     # tip ipbytes=1 ip=0x1034
      2d 38 10                     # tip ipbytes=1 ip=0x1038
      2d 3c 10                     # tip ipbytes=1 ip=0x103c
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x1234567a200
      cyc min=0 max=100
      insn ip=0x1000
      insn ip=0x1001
      cyc cycles=100
      insn ip=0x1004
      insn ip=0x1005
      cyc min=100 max=6400
      insn ip=0x1008
      insn ip=0x1009
      time min=0x12345678900 max=0x1234567bb00
      insn ip=0x100c
      insn ip=0x100d
      insn ip=0x1010
      insn ip=0x1011
      time min=0x1234567a200 max=0x1234567bb00
      cyc cycles=6400
      insn ip=0x1014
      insn ip=0x1015
      cyc min=6400 max=6410
      insn ip=0x1018
      insn ip=0x1019
      insn ip=0x101c
      insn ip=0x101d
      cbr ratio=12
      insn ip=0x1020
      insn ip=0x1021
      cyc cycles=6410
      insn ip=0x1024
      insn ip=0x1025
      cyc min=6410 max=9605
      insn ip=0x1028
      insn ip=0x1029
      time min=0x1234567a200
      insn ip=0x102c
      insn ip=0x102d
      insn ip=0x1030
      insn ip=0x1031
      time min=0x1234567bb00
      cyc cycles=9605
      insn ip=0x1034
      insn ip=0x1035
      insn ip=0x1038
      insn ip=0x1039
      insn ip=0x103c
      insn ip=0x103d
      disabled
