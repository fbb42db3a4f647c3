# Instructions right before missing code, and with some of their own bytes missing.
format: 1
topic: flow
vectors:
  - id: insn/last-before-a-fault-64
    about: >-
      Each instruction ends at the last byte of its section, and the next fetch faults. No byte
      behind it is needed.
    rules: [FUP-15, CFG-1, INS-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x103f"
        bytes: |
          90                           # 103f: nop
      - at: "0x107e"
        bytes: |
          66 90                        # 107e: xchg ax, ax
      - at: "0x10be"
        bytes: |
          48 90                        # 10be: rex.W nop
      - at: "0x10fe"
        bytes: |
          0f 31                        # 10fe: rdtsc
      - at: "0x113e"
        bytes: |
          8b 03                        # 113e: mov eax, [rbx]
      - at: "0x117d"
        bytes: |
          8b 04 c3                     # 117d: mov eax, [rbx+rax*8]
      - at: "0x11bd"
        bytes: |
          8b 43 c3                     # 11bd: mov eax, [rbx-3d]
      - at: "0x11f9"
        bytes: |
          8b 84 c3 c3 c3 c3 c3         # 11f9: mov eax, [rbx+rax*8-3c3c3c3d]
      - at: "0x123e"
        bytes: |
          04 c3                        # 123e: add al, c3
      - at: "0x127c"
        bytes: |
          c8 c3 c3 c3                  # 127c: enter c3c3, c3
      - at: "0x12b6"
        bytes: |
          48 b8 c3 c3 c3 c3 c3 c3 c3 c3  # 12b6: movabs rax, c3c3c3c3c3c3c3c3
      - at: "0x12f7"
        bytes: |
          a1 c3 c3 c3 c3 c3 c3 c3 c3   # 12f7: movabs eax, ds:c3c3c3c3c3c3c3c3
      - at: "0x133c"
        bytes: |
          0f 38 00 c3                  # 133c: pshufb mm0, mm3
      - at: "0x137b"
        bytes: |
          0f 3a 0f c3 c3               # 137b: palignr mm0, mm3, c3
      - at: "0x13bd"
        bytes: |
          c5 f8 77                     # 13bd: vzeroupper
      - at: "0x13fc"
        bytes: |
          c4 e1 78 77                  # 13fc: vzeroupper
      - at: "0x143c"
        bytes: |
          c5 f8 58 c3                  # 143c: vaddps xmm0, xmm0, xmm3
      - at: "0x147a"
        bytes: |
          c4 e3 79 0f c3 c3            # 147a: vpalignr xmm0, xmm0, xmm3, c3
      - at: "0x14ba"
        bytes: |
          62 f1 7c 48 58 c3            # 14ba: vaddps zmm0, zmm0, zmm3
      - at: "0x14f9"
        bytes: |
          62 f3 7d 48 03 c3 c3         # 14f9: valignd zmm0, zmm0, zmm3, c3
      - at: "0x2000"
        bytes: |
          0f 05                        # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 3f 10                     # tip.pge 103f, low 16 bits
      3d 40 10                     # fup 1040, low 16 bits
      2d 7e 10                     # tip 107e, low 16 bits
      3d 80 10                     # fup 1080, low 16 bits
      2d be 10                     # tip 10be, low 16 bits
      3d c0 10                     # fup 10c0, low 16 bits
      2d fe 10                     # tip 10fe, low 16 bits
      3d 00 11                     # fup 1100, low 16 bits
      2d 3e 11                     # tip 113e, low 16 bits
      3d 40 11                     # fup 1140, low 16 bits
      2d 7d 11                     # tip 117d, low 16 bits
      3d 80 11                     # fup 1180, low 16 bits
      2d bd 11                     # tip 11bd, low 16 bits
      3d c0 11                     # fup 11c0, low 16 bits
      2d f9 11                     # tip 11f9, low 16 bits
      3d 00 12                     # fup 1200, low 16 bits
      2d 3e 12                     # tip 123e, low 16 bits
      3d 40 12                     # fup 1240, low 16 bits
      2d 7c 12                     # tip 127c, low 16 bits
      3d 80 12                     # fup 1280, low 16 bits
      2d b6 12                     # tip 12b6, low 16 bits
      3d c0 12                     # fup 12c0, low 16 bits
      2d f7 12                     # tip 12f7, low 16 bits
      3d 00 13                     # fup 1300, low 16 bits
      2d 3c 13                     # tip 133c, low 16 bits
      3d 40 13                     # fup 1340, low 16 bits
      2d 7b 13                     # tip 137b, low 16 bits
      3d 80 13                     # fup 1380, low 16 bits
      2d bd 13                     # tip 13bd, low 16 bits
      3d c0 13                     # fup 13c0, low 16 bits
      2d fc 13                     # tip 13fc, low 16 bits
      3d 00 14                     # fup 1400, low 16 bits
      2d 3c 14                     # tip 143c, low 16 bits
      3d 40 14                     # fup 1440, low 16 bits
      2d 7a 14                     # tip 147a, low 16 bits
      3d 80 14                     # fup 1480, low 16 bits
      2d ba 14                     # tip 14ba, low 16 bits
      3d c0 14                     # fup 14c0, low 16 bits
      2d f9 14                     # tip 14f9, low 16 bits
      3d 00 15                     # fup 1500, low 16 bits
      2d 00 20                     # tip 2000, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x103f
      insn ip=0x103f size=1
      async ip=0x1040 to=0x107e
      insn ip=0x107e size=2
      async ip=0x1080 to=0x10be
      insn ip=0x10be size=2
      async ip=0x10c0 to=0x10fe
      insn ip=0x10fe size=2
      async ip=0x1100 to=0x113e
      insn ip=0x113e size=2
      async ip=0x1140 to=0x117d
      insn ip=0x117d size=3
      async ip=0x1180 to=0x11bd
      insn ip=0x11bd size=3
      async ip=0x11c0 to=0x11f9
      insn ip=0x11f9 size=7
      async ip=0x1200 to=0x123e
      insn ip=0x123e size=2
      async ip=0x1240 to=0x127c
      insn ip=0x127c size=4
      async ip=0x1280 to=0x12b6
      insn ip=0x12b6 size=10
      async ip=0x12c0 to=0x12f7
      insn ip=0x12f7 size=9
      async ip=0x1300 to=0x133c
      insn ip=0x133c size=4
      async ip=0x1340 to=0x137b
      insn ip=0x137b size=5
      async ip=0x1380 to=0x13bd
      insn ip=0x13bd size=3
      async ip=0x13c0 to=0x13fc
      insn ip=0x13fc size=4
      async ip=0x1400 to=0x143c
      insn ip=0x143c size=4
      async ip=0x1440 to=0x147a
      insn ip=0x147a size=6
      async ip=0x1480 to=0x14ba
      insn ip=0x14ba size=6
      async ip=0x14c0 to=0x14f9
      insn ip=0x14f9 size=7
      async ip=0x1500 to=0x2000
      insn ip=0x2000 size=2
      disabled

  - id: insn/last-before-a-fault-32
    about: >-
      Each instruction ends at the last byte of its section, and the next fetch faults. No byte
      behind it is needed.
    rules: [FUP-15, CFG-1, INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x103f"
        bits: 32
        bytes: |
          40                           # 103f: inc eax
      - at: "0x107e"
        bits: 32
        bytes: |
          0f 31                        # 107e: rdtsc
      - at: "0x10be"
        bits: 32
        bytes: |
          8b 03                        # 10be: mov eax, [ebx]
      - at: "0x10fd"
        bits: 32
        bytes: |
          8b 04 c3                     # 10fd: mov eax, [ebx+eax*8]
      - at: "0x113a"
        bits: 32
        bytes: |
          8b 05 c3 c3 c3 c3            # 113a: mov eax, ds:c3c3c3c3
      - at: "0x117c"
        bits: 32
        bytes: |
          66 b8 c3 c3                  # 117c: mov ax, c3c3
      - at: "0x11be"
        bits: 32
        bytes: |
          c4 03                        # 11be: les eax, [ebx]
      - at: "0x11fe"
        bits: 32
        bytes: |
          c5 03                        # 11fe: lds eax, [ebx]
      - at: "0x123e"
        bits: 32
        bytes: |
          62 03                        # 123e: bound eax, [ebx]
      - at: "0x127d"
        bits: 32
        bytes: |
          c5 f8 77                     # 127d: vzeroupper
      - at: "0x12bc"
        bits: 32
        bytes: |
          c4 e1 78 77                  # 12bc: vzeroupper
      - at: "0x12fa"
        bits: 32
        bytes: |
          62 f1 7c 48 58 c3            # 12fa: vaddps zmm0, zmm0, zmm3
      - at: "0x2000"
        bits: 32
        bytes: |
          0f 34                        # 2000: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 3f 10                     # tip.pge 103f, low 16 bits
      3d 40 10                     # fup 1040, low 16 bits
      2d 7e 10                     # tip 107e, low 16 bits
      3d 80 10                     # fup 1080, low 16 bits
      2d be 10                     # tip 10be, low 16 bits
      3d c0 10                     # fup 10c0, low 16 bits
      2d fd 10                     # tip 10fd, low 16 bits
      3d 00 11                     # fup 1100, low 16 bits
      2d 3a 11                     # tip 113a, low 16 bits
      3d 40 11                     # fup 1140, low 16 bits
      2d 7c 11                     # tip 117c, low 16 bits
      3d 80 11                     # fup 1180, low 16 bits
      2d be 11                     # tip 11be, low 16 bits
      3d c0 11                     # fup 11c0, low 16 bits
      2d fe 11                     # tip 11fe, low 16 bits
      3d 00 12                     # fup 1200, low 16 bits
      2d 3e 12                     # tip 123e, low 16 bits
      3d 40 12                     # fup 1240, low 16 bits
      2d 7d 12                     # tip 127d, low 16 bits
      3d 80 12                     # fup 1280, low 16 bits
      2d bc 12                     # tip 12bc, low 16 bits
      3d c0 12                     # fup 12c0, low 16 bits
      2d fa 12                     # tip 12fa, low 16 bits
      3d 00 13                     # fup 1300, low 16 bits
      2d 00 20                     # tip 2000, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x103f
      insn ip=0x103f size=1
      async ip=0x1040 to=0x107e
      insn ip=0x107e size=2
      async ip=0x1080 to=0x10be
      insn ip=0x10be size=2
      async ip=0x10c0 to=0x10fd
      insn ip=0x10fd size=3
      async ip=0x1100 to=0x113a
      insn ip=0x113a size=6
      async ip=0x1140 to=0x117c
      insn ip=0x117c size=4
      async ip=0x1180 to=0x11be
      insn ip=0x11be size=2
      async ip=0x11c0 to=0x11fe
      insn ip=0x11fe size=2
      async ip=0x1200 to=0x123e
      insn ip=0x123e size=2
      async ip=0x1240 to=0x127d
      insn ip=0x127d size=3
      async ip=0x1280 to=0x12bc
      insn ip=0x12bc size=4
      async ip=0x12c0 to=0x12fa
      insn ip=0x12fa size=6
      async ip=0x1300 to=0x2000
      insn ip=0x2000 size=2
      disabled

  - id: insn/last-before-a-fault-16
    about: >-
      Each instruction ends at the last byte of its section, and the next fetch faults. No byte
      behind it is needed.
    rules: [FUP-15, CFG-1, INS-1]
    level: required
    needs: [flow, code16]
    origin: rule
    image:
      - at: "0x103f"
        bits: 16
        bytes: |
          40                           # 103f: inc ax
      - at: "0x107e"
        bits: 16
        bytes: |
          8b 07                        # 107e: mov ax, [bx]
      - at: "0x10bc"
        bits: 16
        bytes: |
          8b 06 c3 c3                  # 10bc: mov ax, ds:c3c3
      - at: "0x10fd"
        bits: 16
        bytes: |
          b8 c3 c3                     # 10fd: mov ax, c3c3
      - at: "0x113a"
        bits: 16
        bytes: |
          66 b8 c3 c3 c3 c3            # 113a: mov eax, c3c3c3c3
      - at: "0x117e"
        bits: 16
        bytes: |
          c4 07                        # 117e: les ax, [bx]
      - at: "0x11be"
        bits: 16
        bytes: |
          c5 07                        # 11be: lds ax, [bx]
      - at: "0x11fe"
        bits: 16
        bytes: |
          62 07                        # 11fe: bound ax, [bx]
      - at: "0x2000"
        bits: 16
        bytes: |
          0f 34                        # 2000: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 00                        # mode.exec 16-bit
      31 3f 10                     # tip.pge 103f, low 16 bits
      3d 40 10                     # fup 1040, low 16 bits
      2d 7e 10                     # tip 107e, low 16 bits
      3d 80 10                     # fup 1080, low 16 bits
      2d bc 10                     # tip 10bc, low 16 bits
      3d c0 10                     # fup 10c0, low 16 bits
      2d fd 10                     # tip 10fd, low 16 bits
      3d 00 11                     # fup 1100, low 16 bits
      2d 3a 11                     # tip 113a, low 16 bits
      3d 40 11                     # fup 1140, low 16 bits
      2d 7e 11                     # tip 117e, low 16 bits
      3d 80 11                     # fup 1180, low 16 bits
      2d be 11                     # tip 11be, low 16 bits
      3d c0 11                     # fup 11c0, low 16 bits
      2d fe 11                     # tip 11fe, low 16 bits
      3d 00 12                     # fup 1200, low 16 bits
      2d 00 20                     # tip 2000, low 16 bits
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x103f
      insn ip=0x103f size=1
      async ip=0x1040 to=0x107e
      insn ip=0x107e size=2
      async ip=0x1080 to=0x10bc
      insn ip=0x10bc size=4
      async ip=0x10c0 to=0x10fd
      insn ip=0x10fd size=3
      async ip=0x1100 to=0x113a
      insn ip=0x113a size=6
      async ip=0x1140 to=0x117e
      insn ip=0x117e size=2
      async ip=0x1180 to=0x11be
      insn ip=0x11be size=2
      async ip=0x11c0 to=0x11fe
      insn ip=0x11fe size=2
      async ip=0x1200 to=0x2000
      insn ip=0x2000 size=2
      disabled

  - id: insn/hole-in-opcode
    about: A byte of an instruction is missing, and the code goes on behind it.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          0f                           # 1001: the start of an instruction
      - at: "0x1003"
        bytes: |
          74 00                        # 1003: je 1005
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-modrm
    about: >-
      Bytes of an instruction are missing, and the code goes on behind them. Zeros in their place
      would fit the trace.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b                           # 1001: the start of an instruction
      - at: "0x1003"
        bytes: |
          74 00                        # 1003: je 1005
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-sib
    about: >-
      Bytes of an instruction are missing, and the code goes on behind them. Zeros in their place
      would fit the trace.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 04                        # 1001: the start of an instruction
      - at: "0x1004"
        bytes: |
          74 00                        # 1004: je 1006
          0f 05                        # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-0f38-opcode
    about: >-
      Bytes of an instruction are missing, and the code goes on behind them. Zeros in their place
      would fit the trace.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          0f 38                        # 1001: the start of an instruction
      - at: "0x1004"
        bytes: |
          c0                           # 1004: its last bytes
          74 00                        # 1005: je 1007
          0f 05                        # 1007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-vex-opcode
    about: A byte of an instruction is missing, and the code goes on behind it.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          c5 f8                        # 1001: the start of an instruction
      - at: "0x1004"
        bytes: |
          74 00                        # 1004: je 1006
          0f 05                        # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-evex-payload
    about: A byte of an instruction is missing, and the code goes on behind it.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          62 f1 7c                     # 1001: the start of an instruction
      - at: "0x1005"
        bytes: |
          58 c0                        # 1005: its last bytes
          74 00                        # 1007: je 1009
          0f 05                        # 1009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-immediate
    about: >-
      Bytes of an instruction are missing, and the code goes on behind them. Zeros in their place
      would fit the trace.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          b8 00 00 00                  # 1001: the start of an instruction
      - at: "0x1006"
        bytes: |
          74 00                        # 1006: je 1008
          0f 05                        # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-short-jump
    about: >-
      Bytes of an instruction are missing, and the code goes on behind them. Zeros in their place
      would fit the trace.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          eb                           # 1001: the start of an instruction
      - at: "0x1003"
        bytes: |
          74 00                        # 1003: je 1005
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-jump
    about: >-
      Bytes of an instruction are missing, and the code goes on behind them. Zeros in their place
      would fit the trace.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          e9 00 00 00                  # 1001: the start of an instruction
      - at: "0x1006"
        bytes: |
          74 00                        # 1006: je 1008
          0f 05                        # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-call
    about: >-
      Bytes of an instruction are missing, and the code goes on behind them. Zeros in their place
      would fit the trace.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          e8 00                        # 1001: the start of an instruction
      - at: "0x1005"
        bytes: |
          00                           # 1005: its last bytes
          74 00                        # 1006: je 1008
          0f 05                        # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/hole-in-conditional
    about: >-
      Bytes of an instruction are missing, and the code goes on behind them. Zeros in their place
      would fit the trace.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          0f 84 00 00 00               # 1001: the start of an instruction
      - at: "0x1007"
        bytes: |
          74 00                        # 1007: je 1009
          0f 05                        # 1009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000, low 16 bits
      0e                           # tnt TT
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
