# System calls under FRED, which are traced like an INT. As with an INT, the SDM does not say
# whether the instruction counts, so it may be listed or not.
format: 1
topic: flow
vectors:
  - id: fred/syscall
    about: A SYSCALL sends a FUP with its own address and then its TIP. ERETU returns with one TIP.
    rules: [INS-22, INS-12]
    level: recommended
    needs: [flow, fred]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
          90                       # 1003: nop
          90                       # 1004: nop
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          f3 0f 01 ca              # 2001: (far-return)
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 03 10 00 00 00 00         # tip ipbytes=3 ip=0x1003
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x1001 size=2 class=interrupt
      async ip=0x1001 to=0x2000 optional=1
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1003
      disabled ip=0x1004

  - id: fred/syscall-disables
    about: >-
      With only user code traced, a SYSCALL sends a FUP before its TIP.PGD, and the flow goes on
      behind it.
    rules: [INS-22, EN-10]
    level: recommended
    needs: [flow, fred]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
          90                       # 1003: nop
          90                       # 1004: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
      71 03 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1003
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x1001 size=2 class=interrupt
      disabled ip=0x1001
      enabled ip=0x1003
      insn ip=0x1003
      disabled ip=0x1004

  - id: fred/return-after-syscall
    about: >-
      A system call leaves the remembered return addresses alone, so the RET after it is compressed.
    rules: [INS-22, RET-7]
    level: recommended
    needs: [flow, fred, ret-compression]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          e8 02 00 00 00           # 1000: call 0x1007
          90                       # 1005: nop
          90                       # 1006: nop
          0f 05                    # 1007: syscall
          c3                       # 1009: ret
      - at: "0x2000"
        bytes: |
          f3 0f 01 ca              # 2000: (far-return)
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 07 10 00 00 00 00         # fup ipbytes=3 ip=0x1007
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 09 10 00 00 00 00         # tip ipbytes=3 ip=0x1009
      06                           # tnt outcomes=T
      7d 06 10 00 00 00 00         # fup ipbytes=3 ip=0x1006
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x1007 size=2 class=interrupt
      async ip=0x1007 to=0x2000 optional=1
      insn ip=0x2000
      insn ip=0x1009
      insn ip=0x1005
      disabled ip=0x1006

  - id: fred/sysenter-32
    about: A SYSENTER in 32-bit code sends a FUP too.
    rules: [INS-22]
    level: recommended
    needs: [flow, fred, code32]
    origin: rule
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          90                       # 1000: nop
          0f 34                    # 1001: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec csl=0 csd=1 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x1001 size=2 class=interrupt
      disabled ip=0x1001

  - id: fred/syscall-with-cfe
    about: >-
      The CFE of a SYSCALL shares the FUP that the instruction sends anyway. That of an ERETU has a
      FUP of its own.
    rules: [PKT-CFE-3, INS-22, FUP-10, EVT-3]
    level: recommended
    needs: [flow, fred, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
          90                       # 1003: nop
          90                       # 1004: nop
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          f3 0f 01 ca              # 2001: (far-return)
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 13 0f 00                  # cfe ipbit=0 type=15 vector=0
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      02 13 82 00                  # cfe ipbit=1 type=2 vector=0
      7d 01 20 00 00 00 00         # fup ipbytes=3 ip=0x2001
      6d 03 10 00 00 00 00         # tip ipbytes=3 ip=0x1003
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      cfe ipbit=0 type=15 ip=0x1001
      maybe ip=0x1001 size=2 class=interrupt
      async ip=0x1001 to=0x2000 optional=1
      insn ip=0x2000
      cfe ipbit=1 type=2 ip=0x2001
      insn ip=0x2001
      insn ip=0x1003
      cfe ipbit=0 type=1 vector=32 ip=0x1004
      disabled ip=0x1004

  - id: fred/int-with-cfe
    about: Under FRED the CFE of an INT has type 14, and the vector.
    rules: [PKT-CFE-3, INS-10, FUP-10]
    level: recommended
    needs: [flow, fred, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          cd 80                    # 1001: int 0x80
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 13 0e 80                  # cfe ipbit=0 type=14 vector=128
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      cfe ipbit=0 type=14 vector=128 ip=0x1001
      maybe ip=0x1001
      disabled ip=0x1001
