# Instructions at the edge of a section, and bytes that are no instruction.
format: 1
topic: flow
vectors:
  - id: insn/split-after-byte-1
    about: A 13-byte instruction is split between two sections after byte 1.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1fff"
        bytes: |
          64                         # 1fff: mov fs:[rbx+rax*8+disp32], imm32
      - at: "0x2000"
        bytes: |
          48 c7 84 c3 c3 c3 c3 c3 c3 c3 c3 c3  # 2000: the rest of the mov
          74 01                      # 200c: jz 200f
          cc                         # 200e: int3
          0f 05                      # 200f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 ff 1f 00 00 00 00       # tip.pge 1fff
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1fff
      insn ip=0x1fff
      insn ip=0x200c
      insn ip=0x200f
      disabled

  - id: insn/split-after-byte-2
    about: A 13-byte instruction is split between two sections after byte 2.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1ffe"
        bytes: |
          64 48                      # 1ffe: mov fs:[rbx+rax*8+disp32], imm32
      - at: "0x2000"
        bytes: |
          c7 84 c3 c3 c3 c3 c3 c3 c3 c3 c3  # 2000: the rest of the mov
          74 01                      # 200b: jz 200e
          cc                         # 200d: int3
          0f 05                      # 200e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 fe 1f 00 00 00 00       # tip.pge 1ffe
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1ffe
      insn ip=0x1ffe
      insn ip=0x200b
      insn ip=0x200e
      disabled

  - id: insn/split-after-byte-3
    about: A 13-byte instruction is split between two sections after byte 3.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1ffd"
        bytes: |
          64 48 c7                   # 1ffd: mov fs:[rbx+rax*8+disp32], imm32
      - at: "0x2000"
        bytes: |
          84 c3 c3 c3 c3 c3 c3 c3 c3 c3  # 2000: the rest of the mov
          74 01                      # 200a: jz 200d
          cc                         # 200c: int3
          0f 05                      # 200d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 fd 1f 00 00 00 00       # tip.pge 1ffd
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1ffd
      insn ip=0x1ffd
      insn ip=0x200a
      insn ip=0x200d
      disabled

  - id: insn/split-after-byte-4
    about: A 13-byte instruction is split between two sections after byte 4.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1ffc"
        bytes: |
          64 48 c7 84                # 1ffc: mov fs:[rbx+rax*8+disp32], imm32
      - at: "0x2000"
        bytes: |
          c3 c3 c3 c3 c3 c3 c3 c3 c3  # 2000: the rest of the mov
          74 01                      # 2009: jz 200c
          cc                         # 200b: int3
          0f 05                      # 200c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 fc 1f 00 00 00 00       # tip.pge 1ffc
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1ffc
      insn ip=0x1ffc
      insn ip=0x2009
      insn ip=0x200c
      disabled

  - id: insn/split-after-byte-5
    about: A 13-byte instruction is split between two sections after byte 5.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1ffb"
        bytes: |
          64 48 c7 84 c3             # 1ffb: mov fs:[rbx+rax*8+disp32], imm32
      - at: "0x2000"
        bytes: |
          c3 c3 c3 c3 c3 c3 c3 c3    # 2000: the rest of the mov
          74 01                      # 2008: jz 200b
          cc                         # 200a: int3
          0f 05                      # 200b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 fb 1f 00 00 00 00       # tip.pge 1ffb
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1ffb
      insn ip=0x1ffb
      insn ip=0x2008
      insn ip=0x200b
      disabled

  - id: insn/split-after-byte-9
    about: A 13-byte instruction is split between two sections after byte 9.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1ff7"
        bytes: |
          64 48 c7 84 c3 c3 c3 c3 c3  # 1ff7: mov fs:[rbx+rax*8+disp32], imm32
      - at: "0x2000"
        bytes: |
          c3 c3 c3 c3                # 2000: the rest of the mov
          74 01                      # 2004: jz 2007
          cc                         # 2006: int3
          0f 05                      # 2007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 f7 1f 00 00 00 00       # tip.pge 1ff7
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1ff7
      insn ip=0x1ff7
      insn ip=0x2004
      insn ip=0x2007
      disabled

  - id: insn/split-after-byte-12
    about: A 13-byte instruction is split between two sections after byte 12.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1ff4"
        bytes: |
          64 48 c7 84 c3 c3 c3 c3 c3 c3 c3 c3  # 1ff4: mov fs:[rbx+rax*8+disp32], imm32
      - at: "0x2000"
        bytes: |
          c3                         # 2000: the rest of the mov
          74 01                      # 2001: jz 2004
          cc                         # 2003: int3
          0f 05                      # 2004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 f4 1f 00 00 00 00       # tip.pge 1ff4
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1ff4
      insn ip=0x1ff4
      insn ip=0x2001
      insn ip=0x2004
      disabled

  - id: insn/cut-prefix
    about: The code ends in the middle of an instruction that the trace says ran.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          66                         # 1001: an instruction without its last bytes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/cut-escape
    about: The code ends in the middle of an instruction that the trace says ran.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f                         # 1001: an instruction without its last bytes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/cut-modrm
    about: The code ends in the middle of an instruction that the trace says ran.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          8b                         # 1001: an instruction without its last bytes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/cut-sib
    about: The code ends in the middle of an instruction that the trace says ran.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          8b 04                      # 1001: an instruction without its last bytes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/cut-displacement
    about: The code ends in the middle of an instruction that the trace says ran.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          8b 83 c3 c3 c3             # 1001: an instruction without its last bytes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/cut-immediate
    about: The code ends in the middle of an instruction that the trace says ran.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          48 b8 c3 c3 c3 c3 c3 c3 c3  # 1001: an instruction without its last bytes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/cut-vex
    about: The code ends in the middle of an instruction that the trace says ran.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          c4 e2                      # 1001: an instruction without its last bytes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/cut-evex
    about: The code ends in the middle of an instruction that the trace says ran.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          62 f1 7c 48                # 1001: an instruction without its last bytes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error

  - id: insn/invalid-06-faults-64
    about: >-
      Opcode 06 does not exist in 64-bit code. The fault comes before it runs, so it need not be
      decoded.
    rules: [FUP-15, INS-18]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          06                         # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: insn/invalid-06-passed-64
    about: >-
      The trace runs past opcode 06, which does not exist in 64-bit code. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          06                         # 1001: invalid in 64-bit code
          0f 05                      # 1002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/invalid-27-passed-64
    about: >-
      The trace runs past opcode 27, which does not exist in 64-bit code. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          27                         # 1001: invalid in 64-bit code
          0f 05                      # 1002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/invalid-60-faults-64
    about: >-
      Opcode 60 does not exist in 64-bit code. The fault comes before it runs, so it need not be
      decoded.
    rules: [FUP-15, INS-18]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          60                         # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: insn/invalid-60-passed-64
    about: >-
      The trace runs past opcode 60, which does not exist in 64-bit code. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          60                         # 1001: invalid in 64-bit code
          0f 05                      # 1002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/invalid-82-faults-64
    about: >-
      Opcode 82 does not exist in 64-bit code. The fault comes before it runs, so it need not be
      decoded.
    rules: [FUP-15, INS-18]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          82 c3 c3                   # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: insn/invalid-82-passed-64
    about: >-
      The trace runs past opcode 82, which does not exist in 64-bit code. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          82 c3 c3                   # 1001: invalid in 64-bit code
          0f 05                      # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/invalid-9a-faults-64
    about: >-
      Opcode 9a does not exist in 64-bit code. The fault comes before it runs, so it need not be
      decoded.
    rules: [FUP-15, INS-18]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          9a c3 c3 c3 c3 c3 c3       # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: insn/invalid-9a-with-tip-64
    about: Opcode 9a is no branch in 64-bit code, so it cannot have sent this TIP.
    rules: [INS-18, INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          9a c3 c3 c3 c3 c3 c3       # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/invalid-ce-faults-64
    about: >-
      Opcode ce does not exist in 64-bit code. The fault comes before it runs, so it need not be
      decoded.
    rules: [FUP-15, INS-18]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          ce                         # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: insn/invalid-ce-with-tip-64
    about: Opcode ce is no branch in 64-bit code, so it cannot have sent this TIP.
    rules: [INS-18, INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          ce                         # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/invalid-d4-faults-64
    about: >-
      Opcode d4 does not exist in 64-bit code. The fault comes before it runs, so it need not be
      decoded.
    rules: [FUP-15, INS-18]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          d4 c3                      # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: insn/invalid-d4-passed-64
    about: >-
      The trace runs past opcode d4, which does not exist in 64-bit code. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          d4 c3                      # 1001: invalid in 64-bit code
          0f 05                      # 1003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/invalid-d6-passed-64
    about: >-
      The trace runs past opcode d6, which does not exist in 64-bit code. A decoder that checks only
      lengths will not notice.
    rules: [INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          d6                         # 1001: invalid in 64-bit code
          0f 05                      # 1002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/invalid-ea-faults-64
    about: >-
      Opcode ea does not exist in 64-bit code. The fault comes before it runs, so it need not be
      decoded.
    rules: [FUP-15, INS-18]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          ea c3 c3 c3 c3 c3 c3       # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      3d 01 10                   # fup 1001, low 16 bits
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      disabled

  - id: insn/invalid-ea-with-tip-64
    about: Opcode ea is no branch in 64-bit code, so it cannot have sent this TIP.
    rules: [INS-18, INS-20]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          ea c3 c3 c3 c3 c3 c3       # 1001: invalid in 64-bit code
      - at: "0x2000"
        bytes: |
          0f 05                      # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      2d 00 20                   # tip 2000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/sixteen-bytes
    about: No instruction is longer than 15 bytes.
    rules: [INS-20, INS-23]
    level: recommended
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 2e 90  # 1001: a nop behind 15 prefixes
          0f 05                      # 1011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: insn/only-prefixes
    about: A section full of prefixes holds no instruction, and must not be read past its end.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          66 * 64                    # 1000: prefixes
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      maybe ip=0x1000
      error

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

  - id: insn/apx-ends-section-64
    about: A JMPABS is the last instruction of its section.
    rules: [INS-13]
    level: recommended
    needs: [flow, apx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          d5 00 a1 00 20 00 00 00 00 00 00 # 1000: jmpabs 2000
      - at: "0x2000"
        bytes: |
          0f 05                        # 2000: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      6d 00 20 00 00 00 00         # tip 2000
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=11
      insn ip=0x2000
      disabled
