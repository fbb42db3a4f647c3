# A TSC packet holds 56 of the counter's 64 bits. Told a whole TSC from about that time, as a
# recording holds one, a decoder can restore the top byte: the nearest value is meant.
format: 1
topic: time
vectors:
  - id: time/whole-top-byte-1
    about: After 2^56 ticks, which take some nine months, the top byte of the TSC is 1.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0x100012345679900"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x100012345678900
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-top-byte-full
    about: Every bit of the top byte is taken from the TSC that is given.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0xff00012345670000"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0xff00012345678900
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-near-is-equal
    about: The TSC that is given is that of the packet itself.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0x5500012345678900"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x5500012345678900
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-wrap-after-trace
    about: The 56 bits wrap between the trace and the later TSC that is given.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0x400000000000700"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 f7 ff ff ff ff ff      # tsc tsc=0xfffffffffff700
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x3fffffffffff700
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-wrap-before-trace
    about: The 56 bits wrap between the earlier TSC that is given and the trace.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0x3fffffffffff700"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 07 00 00 00 00 00      # tsc tsc=0x700
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x400000000000700
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-far-before
    about: The trace lies almost 2^55 ticks before the TSC that is given, with the same top byte.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0x280000000000000"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 01 00 00 00 00 00      # tsc tsc=0x100
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x200000000000100
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-far-after
    about: The trace lies almost 2^55 ticks after the TSC that is given, with the same top byte.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0x200000000000100"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 00 00 80      # tsc tsc=0x80000000000000
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x280000000000000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-far-before-wrap
    about: The trace lies almost 2^55 ticks before the TSC that is given, and before a wrap.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0x300000000000100"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 02 00 00 00 00 80      # tsc tsc=0x80000000000200
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x280000000000200
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-far-after-wrap
    about: The trace lies almost 2^55 ticks after the TSC that is given, and after a wrap.
    rules: [TIME-13, TIME-2]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      tsc-near: "0x280000000000200"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 01 00 00 00 00 00      # tsc tsc=0x100
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x300000000000100
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-later-tsc
    about: A later TSC, and an MTC after it, keep the top byte.
    rules: [TIME-13, TIME-2, TIME-7]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
      tsc-near: "0x7f00012345878900"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
      - at: "0x2000"
        bytes: |
          ff e0                    # 2000: jmp rax
          ff e0                    # 2002: jmp rax
          ff e0                    # 2004: jmp rax
          0f 05                    # 2006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 21 00 00 07 00         # tma ctc=0x21 fc=0x7
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 77 45 23 01 00      # tsc tsc=0x12345778900
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      6d 02 20 00 00 00 00         # tip ipbytes=3 ip=0x2002
      6d 04 20 00 00 00 00         # tip ipbytes=3 ip=0x2004
      6d 06 20 00 00 00 00         # tip ipbytes=3 ip=0x2006
      01                           # tip.pgd ipbytes=0
      59 03                        # mtc ctc=0x3
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x7f00012345678900 max=0x7f00012345778aef
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x2000
      time tsc=0x7f00012345778900
      insn ip=0x2000
      insn ip=0x2002
      time min=0x7f00012345778900 max=0x7f00012345778aef
      insn ip=0x2004
      insn ip=0x2006
      disabled
      enabled ip=0x1000
      time tsc=0x7f00012345778aef
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-later-tsc-bit-55
    about: A later TSC sets bit 55, and keeps the top byte.
    rules: [TIME-13, TIME-2, TIME-7]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
      tsc-near: "0x8180000000009000"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
      - at: "0x2000"
        bytes: |
          ff e0                    # 2000: jmp rax
          ff e0                    # 2002: jmp rax
          ff e0                    # 2004: jmp rax
          0f 05                    # 2006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 f0 ff ff ff ff 7f      # tsc tsc=0x7ffffffffff000
      02 73 21 00 00 07 00         # tma ctc=0x21 fc=0x7
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 80      # tsc tsc=0x80000000001000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      6d 02 20 00 00 00 00         # tip ipbytes=3 ip=0x2002
      6d 04 20 00 00 00 00         # tip ipbytes=3 ip=0x2004
      6d 06 20 00 00 00 00         # tip ipbytes=3 ip=0x2006
      01                           # tip.pgd ipbytes=0
      59 03                        # mtc ctc=0x3
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x817ffffffffff000 max=0x81800000000011ef
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x2000
      time tsc=0x8180000000001000
      insn ip=0x2000
      insn ip=0x2002
      time min=0x8180000000001000 max=0x81800000000011ef
      insn ip=0x2004
      insn ip=0x2006
      disabled
      enabled ip=0x1000
      time tsc=0x81800000000011ef
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-wrap-in-trace
    about: The 56 bits wrap between two TSC packets, and the time counts on.
    rules: [TIME-13, TIME-2, TIME-7]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
      tsc-near: "0x600000000009000"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
      - at: "0x2000"
        bytes: |
          ff e0                    # 2000: jmp rax
          ff e0                    # 2002: jmp rax
          ff e0                    # 2004: jmp rax
          0f 05                    # 2006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 f0 ff ff ff ff ff      # tsc tsc=0xfffffffffff000
      02 73 21 00 00 07 00         # tma ctc=0x21 fc=0x7
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00      # tsc tsc=0x1000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      6d 02 20 00 00 00 00         # tip ipbytes=3 ip=0x2002
      6d 04 20 00 00 00 00         # tip ipbytes=3 ip=0x2004
      6d 06 20 00 00 00 00         # tip ipbytes=3 ip=0x2006
      01                           # tip.pgd ipbytes=0
      59 03                        # mtc ctc=0x3
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x5fffffffffff000 max=0x6000000000011ef
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x2000
      time tsc=0x600000000001000
      insn ip=0x2000
      insn ip=0x2002
      time min=0x600000000001000 max=0x6000000000011ef
      insn ip=0x2004
      insn ip=0x2006
      disabled
      enabled ip=0x1000
      time tsc=0x6000000000011ef
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-first-wrap-in-trace
    about: The 56 bits wrap for the first time between two TSC packets.
    rules: [TIME-13, TIME-2, TIME-7]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
      tsc-near: "0x100000000009000"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
      - at: "0x2000"
        bytes: |
          ff e0                    # 2000: jmp rax
          ff e0                    # 2002: jmp rax
          ff e0                    # 2004: jmp rax
          0f 05                    # 2006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 f0 ff ff ff ff ff      # tsc tsc=0xfffffffffff000
      02 73 21 00 00 07 00         # tma ctc=0x21 fc=0x7
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00      # tsc tsc=0x1000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      6d 02 20 00 00 00 00         # tip ipbytes=3 ip=0x2002
      6d 04 20 00 00 00 00         # tip ipbytes=3 ip=0x2004
      6d 06 20 00 00 00 00         # tip ipbytes=3 ip=0x2006
      01                           # tip.pgd ipbytes=0
      59 03                        # mtc ctc=0x3
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0xfffffffffff000 max=0x1000000000011ef
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x2000
      time tsc=0x100000000001000
      insn ip=0x2000
      insn ip=0x2002
      time min=0x100000000001000 max=0x1000000000011ef
      insn ip=0x2004
      insn ip=0x2006
      disabled
      enabled ip=0x1000
      time tsc=0x1000000000011ef
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/whole-wrap-before-mtc
    about: The 56 bits wrap between a TSC and the next MTC.
    rules: [TIME-13, TIME-2, TIME-7]
    level: recommended
    needs: [flow, time, timing, whole-tsc]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
      tsc-near: "0x600000000009000"
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
      - at: "0x2000"
        bytes: |
          ff e0                    # 2000: jmp rax
          ff e0                    # 2002: jmp rax
          ff e0                    # 2004: jmp rax
          0f 05                    # 2006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 70 ff ff ff ff ff      # tsc tsc=0xffffffffff7000
      02 73 21 00 00 07 00         # tma ctc=0x21 fc=0x7
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 ff ff ff ff ff ff      # tsc tsc=0xffffffffffff00
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 20 00 00 00 00         # tip.pge ipbytes=3 ip=0x2000
      6d 02 20 00 00 00 00         # tip ipbytes=3 ip=0x2002
      6d 04 20 00 00 00 00         # tip ipbytes=3 ip=0x2004
      6d 06 20 00 00 00 00         # tip ipbytes=3 ip=0x2006
      01                           # tip.pgd ipbytes=0
      59 03                        # mtc ctc=0x3
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x5ffffffffff7000 max=0x6000000000000ef
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x2000
      time tsc=0x5ffffffffffff00
      insn ip=0x2000
      insn ip=0x2002
      time min=0x5ffffffffffff00 max=0x6000000000000ef
      insn ip=0x2004
      insn ip=0x2006
      disabled
      enabled ip=0x1000
      time tsc=0x6000000000000ef
      insn ip=0x1000
      insn ip=0x1001
      disabled
