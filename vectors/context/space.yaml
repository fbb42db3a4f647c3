format: 1
topic: context
vectors:
  - id: space/mov-cr3
    about: A PIP binds to the next MOV to CR3 and applies from the instruction after it.
    rules: [PIP-1, INS-15]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 22 d8                     # 401001: mov cr3, rax
          01 d8                        # 401004: add eax, ebx
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      pip cr3=0x9000 nr=0
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      disabled

  - id: space/after-direct-jump
    about: A PIP passes over a direct jump to its MOV to CR3.
    rules: [PIP-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          eb 01                        # 401000: jmp 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          0f 22 d8                     # 401004: mov cr3, rax
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      pip cr3=0x9000 nr=0
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: space/two-in-a-row
    about: Two PIPs in a row bind to two MOVs to CR3.
    rules: [PIP-1, PIP-2]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          90                           # 401003: nop
          0f 22 d8                     # 401004: mov cr3, rax
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      02 43 00 0d 00 00 00 00      # pip d000
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      insn ip=0x401003
      insn ip=0x401004
      pip cr3=0xd000 nr=0
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: space/each-turn
    about: Each turn of a loop has its own PIP.
    rules: [PIP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 22 d8                     # 401001: mov cr3, rax
          75 fa                        # 401004: jnz 401000
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      06                           # tnt T
      02 43 00 0d 00 00 00 00      # pip d000
      04                           # tnt N
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      pip cr3=0x9000 nr=0
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401001
      pip cr3=0xd000 nr=0
      insn ip=0x401004
      insn ip=0x401006
      disabled

  - id: space/far-branch
    about: A PIP binds to a far branch and applies at its target.
    rules: [PIP-1]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 401000: mov eax, [44332211]
          ff 28                        # 401005: jmp far [eax]
          90                           # 401007: nop
          0f 34                        # 401008: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      02 43 02 05 00 00 00 00      # pip 5020
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      02 43 fe 09 00 00 00 00      # pip 9fe0
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=32
      pip cr3=0x5020 nr=0
      insn ip=0x401000
      insn ip=0x401005
      pip cr3=0x9fe0 nr=0
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: space/interrupt
    about: A PIP between a FUP and its TIP applies at the TIP.
    rules: [FUP-16, PIP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      02 43 00 09 00 00 00 00      # pip 9000
      4d 00 20 51 00               # tip 512000
      02 43 00 05 00 00 00 00      # pip 5000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      insn ip=0x512002
      pip cr3=0x5000 nr=0
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: space/while-disabled
    about: PIPs come while tracing is disabled by a filter range. The last applies at the TIP.PGE.
    rules: [PIP-2, EN-3]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          01 d8                        # 401002: add eax, ebx
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 43 00 09 00 00 00 00      # pip 9000
      02 43 00 0d 00 00 00 00      # pip d000
      31 07 10                     # tip.pge 401007
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      disabled to=0x403000
      pip cr3=0x9000 nr=0
      pip cr3=0xd000 nr=0
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: space/psb-is-status
    about: The PIP in a PSB+ binds to no instruction, so the next MOV to CR3 takes the next PIP.
    rules: [PSB-3, PIP-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          01 d8                        # 401004: add eax, ebx
          0f 22 d8                     # 401006: mov cr3, rax
          ff e0                        # 401009: jmp rax
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      2d 0b 10                     # tip 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401003
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401004
      insn ip=0x401006
      pip cr3=0x9000 nr=0
      insn ip=0x401009
      insn ip=0x40100b
      disabled

  - id: space/highest-cr3
    about: All 52 bits of CR3 are reported.
    rules: [PIP-1, PKT-PIP-2]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          ff e0                        # 401003: jmp rax
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 ff ff ff ff ff      # pip ffffffffff000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 01 00 00 00 80      # pip 8000000001000
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0xffffffffff000 nr=0
      insn ip=0x401000
      pip cr3=0x8000000001000 nr=0
      insn ip=0x401003
      insn ip=0x401005
      disabled

  - id: space/no-binding-site
    about: A PIP is followed by bits, with no MOV to CR3 or far branch to bind to.
    rules: [PIP-1]
    level: required
    needs: [flow, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      06                           # tnt T
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x401000
      maybe ip=0x401001
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: space/psb-selects-first
    about: >-
      Two address spaces hold different code at one address. The PIP in PSB+ selects the first.
    rules: [CFG-1, PSB-4]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
      - at: "0x401000"
        cr3: "0x9000"
        bytes: |
          83 f9 07                     # 401000: cmp ecx, 7
          90                           # 401003: nop
          90                           # 401004: nop
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000 size=1 class=other
      insn ip=0x401001 size=2 class=other
      insn ip=0x401003 size=2 class=far-call
      disabled

  - id: space/psb-selects-second
    about: The PIP in PSB+ follows the FUP and selects the second address space.
    rules: [CFG-1, PSB-4]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
      - at: "0x401000"
        cr3: "0x9000"
        bytes: |
          83 f9 07                     # 401000: cmp ecx, 7
          90                           # 401003: nop
          90                           # 401004: nop
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 43 00 09 00 00 00 00      # pip 9000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x9000 nr=0
      insn ip=0x401000 size=3 class=other
      insn ip=0x401003 size=1 class=other
      insn ip=0x401004 size=1 class=other
      insn ip=0x401005 size=2 class=far-call
      disabled

  - id: space/switch
    about: Shared kernel code switches between two processes and back.
    rules: [CFG-1, PIP-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
      - at: "0x401000"
        cr3: "0x9000"
        bytes: |
          83 f9 07                     # 401000: cmp ecx, 7
          90                           # 401003: nop
          90                           # 401004: nop
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          0f 05                        # 401008: syscall
      - at: "0x512000"
        bytes: |
          90                           # 512000: nop
          0f 22 d8                     # 512001: mov cr3, rax
          48 0f 07                     # 512004: sysretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      4d 00 20 51 00               # tip 512000
      02 43 00 09 00 00 00 00      # pip 9000
      4d 00 10 40 00               # tip 401000
      4d 00 20 51 00               # tip 512000
      02 43 00 05 00 00 00 00      # pip 5000
      4d 00 10 40 00               # tip 401000
      2d 05 10                     # tip 401005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000 size=1 class=other
      insn ip=0x401001 size=2 class=other
      insn ip=0x401003 size=2 class=far-call
      insn ip=0x512000
      insn ip=0x512001
      pip cr3=0x9000 nr=0
      insn ip=0x512004
      insn ip=0x401000 size=3 class=other
      insn ip=0x401003 size=1 class=other
      insn ip=0x401004 size=1 class=other
      insn ip=0x401005 size=2 class=far-call
      insn ip=0x512000
      insn ip=0x512001
      pip cr3=0x5000 nr=0
      insn ip=0x512004
      insn ip=0x401000 size=1 class=other
      insn ip=0x401001 size=2 class=other
      insn ip=0x401003 size=2 class=far-call
      insn ip=0x401005 size=2 class=conditional
      insn ip=0x401008 size=2 class=far-call
      disabled

  - id: space/switch-under-the-ip
    about: >-
      The instruction after a MOV to CR3 comes from the new address space, and those before it from
      the old.
    rules: [PIP-1, CFG-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          01 d8                        # 401000: add eax, ebx
          0f 22 d8                     # 401002: mov cr3, rax
          f4                           # 401005: hlt
          f4                           # 401006: hlt
          ff e0                        # 401007: jmp rax
      - at: "0x401000"
        cr3: "0x9000"
        bytes: |
          90 * 5                       # 401000: nop
          83 f9 07                     # 401005: cmp ecx, 7
          ff e0                        # 401008: jmp rax
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      2d 0a 10                     # tip 40100a
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000 size=2 class=other
      insn ip=0x401002 size=3 class=mov-cr3
      pip cr3=0x9000 nr=0
      insn ip=0x401005 size=3 class=other
      insn ip=0x401008 size=2 class=indirect-jump
      insn ip=0x40100a
      disabled

  - id: space/switch-in-interrupt
    about: The walk to a FUP is in the old address space, and the target of its TIP in the new.
    rules: [FUP-16, CFG-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
      - at: "0x401000"
        cr3: "0x9000"
        bytes: |
          83 f9 07                     # 401000: cmp ecx, 7
          90                           # 401003: nop
          90                           # 401004: nop
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 03 10                     # fup 401003
      02 43 00 09 00 00 00 00      # pip 9000
      2d 00 10                     # tip 401000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000 size=1 class=other
      insn ip=0x401001 size=2 class=other
      pip cr3=0x9000 nr=0
      async ip=0x401003 to=0x401000
      insn ip=0x401000 size=3 class=other
      insn ip=0x401003 size=1 class=other
      insn ip=0x401004 size=1 class=other
      insn ip=0x401005 size=2 class=far-call
      disabled

  - id: space/switch-while-disabled
    about: The address space changes outside the filter range.
    rules: [PIP-2, CFG-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
      - at: "0x401000"
        cr3: "0x9000"
        bytes: |
          83 f9 07                     # 401000: cmp ecx, 7
          90                           # 401003: nop
          90                           # 401004: nop
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 43 00 09 00 00 00 00      # pip 9000
      31 00 10                     # tip.pge 401000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000 size=1 class=other
      insn ip=0x401001 size=2 class=other
      insn ip=0x401003 size=2 class=far-call
      disabled to=0x403000
      pip cr3=0x9000 nr=0
      enabled ip=0x401000
      insn ip=0x401000 size=3 class=other
      insn ip=0x401003 size=1 class=other
      insn ip=0x401004 size=1 class=other
      insn ip=0x401005 size=2 class=far-call
      disabled

  - id: space/high-bits-differ
    about: Two values of CR3 differ only above bit 31.
    rules: [CFG-1, PKT-PIP-2]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          0f 05                        # 401003: syscall
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
      - at: "0x401000"
        cr3: "0x100005000"
        bytes: |
          83 f9 07                     # 401000: cmp ecx, 7
          90                           # 401003: nop
          90                           # 401004: nop
          0f 05                        # 401005: syscall
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 10 00 00      # pip 100005000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x100005000 nr=0
      insn ip=0x401000 size=3 class=other
      insn ip=0x401003 size=1 class=other
      insn ip=0x401004 size=1 class=other
      insn ip=0x401005 size=2 class=far-call
      disabled

  - id: space/pae-bits-differ
    about: Under PAE paging two values of CR3 differ only in bit 5.
    rules: [CFG-1, PKT-PIP-2]
    level: required
    needs: [flow, code32, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bits: 32
        bytes: |
          01 d8                        # 401000: add eax, ebx
          0f 34                        # 401002: sysenter
      - at: "0x401000"
        cr3: "0x5020"
        bits: 32
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          90                           # 401002: nop
          0f 34                        # 401003: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      02 43 02 05 00 00 00 00      # pip 5020
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=32
      pip cr3=0x5020 nr=0
      insn ip=0x401000 size=1 class=other
      insn ip=0x401001 size=1 class=other
      insn ip=0x401002 size=1 class=other
      insn ip=0x401003 size=2 class=far-call
      disabled

  - id: space/code-of-another-space
    about: Code that exists only in another address space is missing.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, address-spaces, errors]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
      - at: "0x403000"
        cr3: "0x9000"
        bytes: |
          90                           # 403000: nop
          0f 05                        # 403001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 00 30                     # tip 403000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x403000
      error
      gap

  - id: space/pip-before-earlier-bits
    about: >-
      A PIP overtakes the TNT of a branch before its MOV to CR3. The SDM does not say whether that
      can happen.
    rules: [PIP-1, DEF-3]
    level: unspecified
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          74 01                    # 1000: jz 0x1003
          90                       # 1002: nop
          0f 22 d8                 # 1003: mov cr3, rax
          74 01                    # 1006: jz 0x1009
          90                       # 1008: nop
          0f 05                    # 1009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 43 00 02 00 00 00 00      # pip cr3=0x2000 nr=0
      0e                           # tnt outcomes=TT
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1003
      pip cr3=0x2000 nr=0
      insn ip=0x1006
      insn ip=0x1009
      disabled

  - id: space/no-pip
    about: A trace of user code has no PIP. The only code at an address is used, whatever its CR3.
    rules: [CFG-1, PIP-2, CFG-7]
    level: recommended
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x1000"
        cr3: "0x5000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: space/pip-between-psbs-while-off
    about: >-
      Outside the filter range, a PIP stands between two PSB+ that have no FUP. It takes effect at
      once, and does not wait for an instruction.
    rules: [PIP-2, PSB-5]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip cr3=0x6000 nr=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 06 00 00 00 00      # pip cr3=0x6000 nr=0
      02 23                        # psbend
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
    flow: |
      pip cr3=0x6000 nr=0
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled to=0x3000

  - id: space/four-spaces
    about: Four address spaces have different code at one address, and each runs twice.
    rules: [CFG-1, PIP-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          48 cf                    # 1000: iretq
      - at: "0x2000"
        cr3: "0x5000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
      - at: "0x2000"
        cr3: "0x6000"
        bytes: |
          66 90                    # 2000: nop
          0f 05                    # 2002: syscall
      - at: "0x2000"
        cr3: "0x7000"
        bytes: |
          0f 1f 00                 # 2000: nop
          0f 05                    # 2003: syscall
      - at: "0x2000"
        cr3: "0x8000"
        bytes: |
          0f 1f 40 00              # 2000: nop
          0f 05                    # 2004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 43 00 09 00 00 00 00      # pip cr3=0x9000 nr=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 43 00 06 00 00 00 00      # pip cr3=0x6000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 43 00 07 00 00 00 00      # pip cr3=0x7000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 43 00 08 00 00 00 00      # pip cr3=0x8000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 43 00 06 00 00 00 00      # pip cr3=0x6000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 43 00 08 00 00 00 00      # pip cr3=0x8000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 43 00 07 00 00 00 00      # pip cr3=0x7000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      pip cr3=0x5000 nr=0
      insn ip=0x2000 size=1 class=other
      insn ip=0x2001 size=2 class=far-call
      insn ip=0x1000
      pip cr3=0x6000 nr=0
      insn ip=0x2000 size=2 class=other
      insn ip=0x2002 size=2 class=far-call
      insn ip=0x1000
      pip cr3=0x7000 nr=0
      insn ip=0x2000 size=3 class=other
      insn ip=0x2003 size=2 class=far-call
      insn ip=0x1000
      pip cr3=0x8000 nr=0
      insn ip=0x2000 size=4 class=other
      insn ip=0x2004 size=2 class=far-call
      insn ip=0x1000
      pip cr3=0x6000 nr=0
      insn ip=0x2000 size=2 class=other
      insn ip=0x2002 size=2 class=far-call
      insn ip=0x1000
      pip cr3=0x5000 nr=0
      insn ip=0x2000 size=1 class=other
      insn ip=0x2001 size=2 class=far-call
      insn ip=0x1000
      pip cr3=0x8000 nr=0
      insn ip=0x2000 size=4 class=other
      insn ip=0x2004 size=2 class=far-call
      insn ip=0x1000
      pip cr3=0x7000 nr=0
      insn ip=0x2000 size=3 class=other
      insn ip=0x2003 size=2 class=far-call
      insn ip=0x1000
      disabled

  - id: space/split-between-own-and-shared
    about: >-
      Instructions lie across the edges between the code of one space and code that all spaces
      share, at odd and even bytes.
    rules: [CFG-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x1000"
        cr3: "0x5000"
        bytes: |
          e9 03 00                     # 1000: jmp 1008, first part
      - at: "0x1003"
        bytes: |
          00 00                        # 1003: its rest
          f4 * 3                       # 1005: hlt
          eb                           # 1008: jmp 100b, first part
      - at: "0x1009"
        cr3: "0x5000"
        bytes: |
          01                           # 1009: its rest
          f4                           # 100a: hlt
          0f                           # 100b: syscall, first part
      - at: "0x100c"
        bytes: |
          05                           # 100c: its rest
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1008
      insn ip=0x100b
      disabled

  - id: space/left-behind
    about: Code that has just run is missing after a switch to a space that has none.
    rules: [CFG-1, PIP-1, INS-20]
    level: required
    needs: [flow, address-spaces, errors]
    origin: rule
    image:
      - at: "0x2000"
        cr3: "0x5000"
        bytes: |
          90                           # 2000: nop
          ff e0                        # 2001: jmp rax
      - at: "0x1000"
        bytes: |
          0f 22 d8                     # 1000: mov cr3, rax
          ff e0                        # 1003: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 20 00 00 00 00         # fup 2000
      02 23                        # psbend
      6d 00 10 00 00 00 00         # tip 1000
      02 43 00 06 00 00 00 00      # pip 6000
      6d 00 20 00 00 00 00         # tip 2000
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x1000
      pip cr3=0x6000 nr=0
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap

  - id: space/back-and-forth-through-a-third
    about: >-
      Two spaces have other code at one address. A third, with none of its own, runs shared code
      between them.
    rules: [CFG-1, PIP-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x2000"
        cr3: "0x5000"
        bytes: |
          90                           # 2000: nop
          90                           # 2001: nop
          ff e0                        # 2002: jmp rax
      - at: "0x2000"
        cr3: "0x6000"
        bytes: |
          31 c0                        # 2000: xor eax, eax
          ff e0                        # 2002: jmp rax
      - at: "0x1000"
        bytes: |
          0f 22 d8                     # 1000: mov cr3, rax
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 06 00 00 00 00      # pip 6000
      7d 00 20 00 00 00 00         # fup 2000
      02 23                        # psbend
      6d 00 10 00 00 00 00         # tip 1000
      02 43 00 07 00 00 00 00      # pip 7000
      6d 00 10 00 00 00 00         # tip 1000
      02 43 00 05 00 00 00 00      # pip 5000
      6d 00 20 00 00 00 00         # tip 2000
      6d 00 10 00 00 00 00         # tip 1000
      02 43 00 06 00 00 00 00      # pip 6000
      6d 00 20 00 00 00 00         # tip 2000
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x6000 nr=0
      insn ip=0x2000 size=2 class=other
      insn ip=0x2002 size=2 class=indirect-jump
      insn ip=0x1000
      pip cr3=0x7000 nr=0
      insn ip=0x1003
      insn ip=0x1000
      pip cr3=0x5000 nr=0
      insn ip=0x1003
      insn ip=0x2000 size=1 class=other
      insn ip=0x2001 size=1 class=other
      insn ip=0x2002 size=2 class=indirect-jump
      insn ip=0x1000
      pip cr3=0x6000 nr=0
      insn ip=0x1003
      insn ip=0x2000 size=2 class=other
      insn ip=0x2002 size=2 class=indirect-jump
      insn ip=0x1005
      disabled

  - id: visits/same-code-two-spaces
    about: >-
      Two address spaces have different code at one address, and take turns three times. The code
      that switches is in both.
    rules: [CFG-1, PIP-1]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f 22 d8                     # 401000: mov cr3, rax
          ff e0                        # 401003: jmp rax
          0f 05                        # 401005: syscall
      - at: "0x403000"
        cr3: "0x5000"
        bytes: |
          01 d8                        # 403000: add eax, ebx
          90                           # 403002: nop
          ff e0                        # 403003: jmp rax
      - at: "0x403000"
        cr3: "0x9000"
        bytes: |
          90                           # 403000: nop
          83 f9 07                     # 403001: cmp ecx, 7
          e9 f7 df ff ff               # 403004: jmp near 401000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 30 40 00 00 00         # fup 403000
      02 23                        # psbend
      2d 00 10                     # tip 401000
      02 43 00 09 00 00 00 00      # pip 9000
      2d 00 30                     # tip 403000
      02 43 00 05 00 00 00 00      # pip 5000
      2d 00 30                     # tip 403000
      2d 00 10                     # tip 401000
      02 43 00 09 00 00 00 00      # pip 9000
      2d 00 30                     # tip 403000
      02 43 00 05 00 00 00 00      # pip 5000
      2d 00 30                     # tip 403000
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x403000 size=2 class=other
      insn ip=0x403002 size=1 class=other
      insn ip=0x403003 size=2 class=indirect-jump
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      insn ip=0x401003
      insn ip=0x403000 size=1 class=other
      insn ip=0x403001 size=3 class=other
      insn ip=0x403004 size=5 class=jump
      insn ip=0x401000
      pip cr3=0x5000 nr=0
      insn ip=0x401003
      insn ip=0x403000 size=2 class=other
      insn ip=0x403002 size=1 class=other
      insn ip=0x403003 size=2 class=indirect-jump
      insn ip=0x401000
      pip cr3=0x9000 nr=0
      insn ip=0x401003
      insn ip=0x403000 size=1 class=other
      insn ip=0x403001 size=3 class=other
      insn ip=0x403004 size=5 class=jump
      insn ip=0x401000
      pip cr3=0x5000 nr=0
      insn ip=0x401003
      insn ip=0x403000 size=2 class=other
      insn ip=0x403002 size=1 class=other
      insn ip=0x403003 size=2 class=indirect-jump
      insn ip=0x401005
      disabled
