# Two instructions that take packets meet, or one meets a PSB+ or the edge of a range.
format: 1
topic: events
vectors:
  - id: sites/far-branch-with-pip-leaves-range
    about: >-
      A far jump and a VM entry change the address space and leave the filter range. Each takes its
      packets and the TIP.PGD.
    rules: [EN-7, PIP-1, VMCS-1]
    level: required
    needs: [flow, filter, vmx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff 28                        # 401001: jmp far [rax]
          90                           # 401003: nop
          0f 01 c3                     # 401004: vmresume
          ff 18                        # 401007: call far [rax]
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      21 00 30                     # tip.pgd 403000
      31 03 10                     # tip.pge 401003
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 08 00 00 00 00      # pip 8000, non-root
      21 00 40                     # tip.pgd 404000
      02 43 00 06 00 00 00 00      # pip 6000
      31 07 10                     # tip.pge 401007
      02 43 00 09 00 00 00 00      # pip 9000
      2d 09 10                     # tip 401009
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      pip cr3=0x6000 nr=0
      disabled to=0x403000
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401004
      vmcs pointer=0x7000
      pip cr3=0x8000 nr=1
      disabled to=0x404000
      pip cr3=0x6000 nr=0
      enabled ip=0x401007
      insn ip=0x401007
      pip cr3=0x9000 nr=0
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: sites/vm-entry-pip-before-vmcs
    about: >-
      Two VM entries send their PIP before their VMCS. Both packets bind to the entry, and choose
      the guest.
    rules: [VMCS-1, PIP-1, CFG-1, CFG-7]
    level: recommended
    needs: [flow, address-spaces, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f c7 30                     # 401000: vmptrld [rax]
          0f 01 c3                     # 401003: vmresume
          0f 05                        # 401006: syscall
      - at: "0x403000"
        cr3: "0x9000"
        vmcs: "0x7000"
        bytes: |
          01 d8                        # 403000: add eax, ebx
          0f a2                        # 403002: cpuid
      - at: "0x403000"
        cr3: "0x9000"
        vmcs: "0x8000"
        bytes: |
          90                           # 403000: nop
          83 f9 07                     # 403001: cmp ecx, 7
          0f a2                        # 403004: cpuid
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 03 10 40 00 00 00         # fup 401003
      02 23                        # psbend
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      02 c8 07 00 00 00 00         # vmcs 7000
      2d 00 30                     # tip 403000
      3d 02 30                     # fup 403002
      02 43 00 05 00 00 00 00      # pip 5000
      2d 03 10                     # tip 401003
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      02 c8 08 00 00 00 00         # vmcs 8000
      2d 00 30                     # tip 403000
      3d 04 30                     # fup 403004
      02 43 00 05 00 00 00 00      # pip 5000
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401003
      pip cr3=0x9000 nr=1
      vmcs pointer=0x7000
      insn ip=0x403000 size=2 class=other
      pip cr3=0x5000 nr=0
      async ip=0x403002 to=0x401003
      insn ip=0x401003
      pip cr3=0x9000 nr=1
      vmcs pointer=0x8000
      insn ip=0x403000 size=1 class=other
      insn ip=0x403001 size=3 class=other
      pip cr3=0x5000 nr=0
      async ip=0x403004 to=0x401006
      insn ip=0x401006
      disabled

  - id: sites/task-switch-in-guest
    about: In a guest, an interrupt and then a far jump switch tasks. Each PIP has NR set.
    rules: [FUP-16, PIP-1, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f4                           # 401001: hlt
          01 d8                        # 401002: add eax, ebx
          ff 28                        # 401004: jmp far [rax]
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      3d 01 10                     # fup 401001
      02 43 01 0a 00 00 00 00      # pip a000, non-root
      2d 02 10                     # tip 401002
      02 43 01 0b 00 00 00 00      # pip b000, non-root
      2d 06 10                     # tip 401006
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      insn ip=0x401000
      pip cr3=0xa000 nr=1
      async ip=0x401001 to=0x401002
      insn ip=0x401002
      insn ip=0x401004
      pip cr3=0xb000 nr=1
      insn ip=0x401006
      insn ip=0x401009
      disabled

  - id: sites/psb-behind-a-walk
    about: >-
      The FUP of a PSB+ lies behind a call into another section. Whichever packet comes first in the
      PSB+, the walk there is the same.
    rules: [PSB-6, PSB-3, PSB-4]
    level: required
    needs: [flow, tsx, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e8 fa 0f 00 00               # 401001: call 402000
          90                           # 401006: nop
          e8 f4 0f 00 00               # 401007: call 402000
          90                           # 40100c: nop
          e8 ee 0f 00 00               # 40100d: call 402000
          90                           # 401012: nop
          e8 e8 0f 00 00               # 401013: call 402000
          90                           # 401018: nop
          e8 e2 0f 00 00               # 401019: call 402000
          0f 05                        # 40101e: syscall
      - at: "0x402000"
        bytes: |
          01 d8                        # 402000: add eax, ebx
          74 01                        # 402002: jz 402005
          f4                           # 402004: hlt
          c3                           # 402005: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 02 20 40 00 00 00         # fup 402002
      02 23                        # psbend
      06                           # tnt T
      2d 06 10                     # tip 401006
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      02 c8 07 00 00 00 00         # vmcs 7000
      99 20                        # mode.tsx outside
      99 01                        # mode.exec 64-bit
      7d 02 20 40 00 00 00         # fup 402002
      02 23                        # psbend
      06                           # tnt T
      2d 0c 10                     # tip 40100c
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 20                        # mode.tsx outside
      7d 02 20 40 00 00 00         # fup 402002
      02 c8 07 00 00 00 00         # vmcs 7000
      99 01                        # mode.exec 64-bit
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      02 23                        # psbend
      06                           # tnt T
      2d 12 10                     # tip 401012
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 02 20 40 00 00 00         # fup 402002
      99 20                        # mode.tsx outside
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      02 c8 07 00 00 00 00         # vmcs 7000
      02 23                        # psbend
      06                           # tnt T
      2d 18 10                     # tip 401018
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      7d 02 20 40 00 00 00         # fup 402002
      02 c8 07 00 00 00 00         # vmcs 7000
      99 20                        # mode.tsx outside
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 01                        # mode.exec 64-bit
      02 23                        # psbend
      06                           # tnt T
      2d 1e 10                     # tip 40101e
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x402000
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x402002
      insn ip=0x402005
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x402000
      pip cr3=0x9000 nr=1
      vmcs pointer=0x7000
      mode.tsx intx=0
      mode.exec bits=64
      insn ip=0x402002
      insn ip=0x402005
      insn ip=0x40100c
      insn ip=0x40100d
      insn ip=0x402000
      mode.tsx intx=0
      vmcs pointer=0x7000
      mode.exec bits=64
      pip cr3=0x9000 nr=1
      insn ip=0x402002
      insn ip=0x402005
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x402000
      mode.exec bits=64
      mode.tsx intx=0
      pip cr3=0x9000 nr=1
      vmcs pointer=0x7000
      insn ip=0x402002
      insn ip=0x402005
      insn ip=0x401018
      insn ip=0x401019
      insn ip=0x402000
      vmcs pointer=0x7000
      mode.tsx intx=0
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      insn ip=0x402002
      insn ip=0x402005
      insn ip=0x40101e
      disabled

  - id: sites/mov-cr3-then-sysret-disables
    about: >-
      A kernel loads CR3 and returns to untraced user code. The PIP shows that the MOV to CR3 left
      ContextEn set, so the TIP.PGD belongs to the SYSRET.
    rules: [EN-8, PIP-2, PIP-1, EN-17]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 22 d8                     # 401001: mov cr3, rax
          58                           # 401004: pop rax
          48 0f 07                     # 401005: sysretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 06 00 00 00 00      # pip 6000
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      pip cr3=0x6000 nr=0
      insn ip=0x401004
      insn ip=0x401005
      disabled

  - id: sites/ptwrite-then-mov-cr3-disables
    about: A PTWRITE takes its PTW, and the MOV to CR3 after it the TIP.PGD.
    rules: [EN-8, FUP-6]
    level: required
    needs: [flow, ptwrite]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          0f 22 d8                     # 401004: mov cr3, rax
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 00 10                     # fup 401000
      01                           # tip.pgd, no address
      31 08 10                     # tip.pge 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401000
      insn ip=0x401004
      disabled
      enabled ip=0x401008
      insn ip=0x401008
      disabled

  - id: sites/pip-passes-ptwrite
    about: >-
      With PTW packets off, the walk to the MOV to CR3 of a PIP passes a PTWRITE and a call. The
      code behind it is in the new address space.
    rules: [PIP-1, INS-15]
    level: required
    needs: [flow, address-spaces]
    origin: rule
    image:
      - at: "0x401000"
        cr3: "0x5000"
        bytes: |
          f3 0f ae e0                  # 401000: ptwrite eax
          e8 01 00 00 00               # 401004: call 40100a
          f4                           # 401009: hlt
          0f 22 d8                     # 40100a: mov cr3, rax
          f4 * 3                       # 40100d: hlt
      - at: "0x401000"
        cr3: "0x9000"
        bytes: |
          f4 * 13                      # 401000: hlt
          83 f9 07                     # 40100d: cmp ecx, 7
          ff e0                        # 401010: jmp rax
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 00 09 00 00 00 00      # pip 9000
      2d 12 10                     # tip 401012
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      insn ip=0x401000 size=4 class=ptwrite
      insn ip=0x401004 size=5 class=call
      insn ip=0x40100a size=3 class=mov-cr3
      pip cr3=0x9000 nr=0
      insn ip=0x40100d size=3 class=other
      insn ip=0x401010
      insn ip=0x401012
      disabled
