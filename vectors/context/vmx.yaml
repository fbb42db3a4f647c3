format: 1
topic: context
vectors:
  - id: vmx/entry-and-exit
    about: VM entry is PIP and TIP; VM exit is FUP, PIP and TIP.
    rules: [PIP-3, FUP-15, INS-11]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f a2                        # 403001: cpuid
          74 01                        # 403003: jz 403006
          f4                           # 403005: hlt
          0f 05                        # 403006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      02 c8 07 00 00 00 00         # vmcs 7000
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      2d 00 30                     # tip 403000
      3d 01 30                     # fup 403001
      02 43 00 05 00 00 00 00      # pip 5000
      2d 0a 10                     # tip 40100a
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      2d 03 30                     # tip 403003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      vmcs pointer=0x7000
      insn ip=0x401004
      insn ip=0x401006
      pip cr3=0x9000 nr=1
      insn ip=0x403000
      pip cr3=0x5000 nr=0
      async ip=0x403001 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      pip cr3=0x9000 nr=1
      insn ip=0x403003
      insn ip=0x403006
      disabled

  - id: vmx/hidden
    about: The VMM hides the PIPs, so an exit looks like an interrupt.
    rules: [PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f a2                        # 403001: cpuid
          74 01                        # 403003: jz 403006
          f4                           # 403005: hlt
          0f 05                        # 403006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      2d 00 30                     # tip 403000
      3d 01 30                     # fup 403001
      2d 0a 10                     # tip 40100a
      2d 03 30                     # tip 403003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x403000
      async ip=0x403001 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x403003
      insn ip=0x403006
      disabled

  - id: vmx/vmptrld
    about: A VMCS packet binds to the next VMPTRLD.
    rules: [VMCS-1, INS-15]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f a2                        # 403001: cpuid
          74 01                        # 403003: jz 403006
          f4                           # 403005: hlt
          0f 05                        # 403006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      insn ip=0x401001
      vmcs pointer=0x7000
      insn ip=0x401004
      insn ip=0x401006
      pip cr3=0x9000 nr=1
      insn ip=0x403000
      insn ip=0x403001
      insn ip=0x403003
      insn ip=0x403006
      disabled

  - id: vmx/vmptrld-twice
    about: Two VMCS packets bind to two VMPTRLDs, past instructions with the same opcode.
    rules: [VMCS-1]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f c7 f0                     # 401000: rdrand eax
          66 0f c7 30                  # 401003: vmclear [rax]
          0f c7 30                     # 401007: vmptrld [rax]
          0f c7 30                     # 40100a: vmptrld [rax]
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs 7000
      02 c8 76 98 ba dc fe         # vmcs fedcba9876000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401007
      vmcs pointer=0x7000
      insn ip=0x40100a
      vmcs pointer=0xfedcba9876000
      insn ip=0x40100d
      insn ip=0x401010
      disabled

  - id: vmx/vmcs-at-entry
    about: A VMCS packet binds to a VM entry.
    rules: [VMCS-1]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f a2                        # 403001: cpuid
          74 01                        # 403003: jz 403006
          f4                           # 403005: hlt
          0f 05                        # 403006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401004
      insn ip=0x401006
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      insn ip=0x403000
      insn ip=0x403001
      insn ip=0x403003
      insn ip=0x403006
      disabled

  - id: vmx/vmcs-at-far-branch
    about: A VMCS packet binds to a far branch.
    rules: [VMCS-1, CFG-7]
    level: recommended
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff 28                        # 401001: jmp far [rax]
          0f 05                        # 401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs 7000
      2d 03 10                     # tip 401003
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      vmcs pointer=0x7000
      insn ip=0x401003
      disabled

  - id: vmx/start-in-guest
    about: Decoding starts in a guest.
    rules: [PSB-4, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f a2                        # 403001: cpuid
          74 01                        # 403003: jz 403006
          f4                           # 403005: hlt
          0f 05                        # 403006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 01                        # mode.exec 64-bit
      7d 00 30 40 00 00 00         # fup 403000
      02 23                        # psbend
      3d 01 30                     # fup 403001
      02 43 00 05 00 00 00 00      # pip 5000
      2d 0a 10                     # tip 40100a
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      insn ip=0x403000
      pip cr3=0x5000 nr=0
      async ip=0x403001 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      disabled

  - id: vmx/vmcall
    about: The exit for a VMCALL names the VMCALL itself, which is not listed.
    rules: [FUP-15, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f 01 c1                     # 403001: vmcall
          74 01                        # 403004: jz 403007
          f4                           # 403006: hlt
          0f 05                        # 403007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 01                        # mode.exec 64-bit
      7d 00 30 40 00 00 00         # fup 403000
      02 23                        # psbend
      3d 01 30                     # fup 403001
      02 43 00 05 00 00 00 00      # pip 5000
      2d 0a 10                     # tip 40100a
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      2d 04 30                     # tip 403004
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      insn ip=0x403000
      pip cr3=0x5000 nr=0
      async ip=0x403001 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      pip cr3=0x9000 nr=1
      insn ip=0x403004
      insn ip=0x403007
      disabled

  - id: vmx/guest-only
    about: With only the guest traced, an exit disables tracing and an entry enables it.
    rules: [PIP-3, EN-6]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f a2                        # 403001: cpuid
          74 01                        # 403003: jz 403006
          f4                           # 403005: hlt
          0f 05                        # 403006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 01                        # mode.exec 64-bit
      7d 00 30 40 00 00 00         # fup 403000
      02 23                        # psbend
      3d 01 30                     # fup 403001
      01                           # tip.pgd, no address
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      31 03 30                     # tip.pge 403003
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      insn ip=0x403000
      disabled ip=0x403001
      pip cr3=0x9000 nr=1
      enabled ip=0x403003
      insn ip=0x403003
      insn ip=0x403006
      disabled

  - id: vmx/exit-pip-vmcs-mode
    about: Between the FUP and TIP of an exit from a 32-bit guest come PIP, VMCS, MODE.Exec.
    rules: [FUP-16, VMCS-1, PIP-3]
    level: required
    needs: [flow, code32, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          0f a2                        # 403005: cpuid
          74 01                        # 403007: jz 40300a
          f4                           # 403009: hlt
          0f 34                        # 40300a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      3d 05 30                     # fup 403005
      02 43 00 05 00 00 00 00      # pip 5000
      02 c8 08 00 00 00 00         # vmcs 8000
      99 01                        # mode.exec 64-bit
      2d 0a 10                     # tip 40100a
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      2d 07 30                     # tip 403007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403000
      pip cr3=0x5000 nr=0
      vmcs pointer=0x8000
      mode.exec bits=64
      async ip=0x403005 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403007
      insn ip=0x40300a
      disabled

  - id: vmx/exit-pip-mode-vmcs
    about: Between the FUP and TIP of an exit from a 32-bit guest come PIP, MODE.Exec, VMCS.
    rules: [FUP-16, VMCS-1, PIP-3]
    level: required
    needs: [flow, code32, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          0f a2                        # 403005: cpuid
          74 01                        # 403007: jz 40300a
          f4                           # 403009: hlt
          0f 34                        # 40300a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      3d 05 30                     # fup 403005
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      02 c8 08 00 00 00 00         # vmcs 8000
      2d 0a 10                     # tip 40100a
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      2d 07 30                     # tip 403007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403000
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      vmcs pointer=0x8000
      async ip=0x403005 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403007
      insn ip=0x40300a
      disabled

  - id: vmx/exit-vmcs-pip-mode
    about: Between the FUP and TIP of an exit from a 32-bit guest come VMCS, PIP, MODE.Exec.
    rules: [FUP-16, VMCS-1, PIP-3]
    level: required
    needs: [flow, code32, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          0f a2                        # 403005: cpuid
          74 01                        # 403007: jz 40300a
          f4                           # 403009: hlt
          0f 34                        # 40300a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      3d 05 30                     # fup 403005
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      2d 0a 10                     # tip 40100a
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      2d 07 30                     # tip 403007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403000
      vmcs pointer=0x8000
      pip cr3=0x5000 nr=0
      mode.exec bits=64
      async ip=0x403005 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403007
      insn ip=0x40300a
      disabled

  - id: vmx/exit-vmcs-mode-pip
    about: Between the FUP and TIP of an exit from a 32-bit guest come VMCS, MODE.Exec, PIP.
    rules: [FUP-16, VMCS-1, PIP-3]
    level: required
    needs: [flow, code32, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          0f a2                        # 403005: cpuid
          74 01                        # 403007: jz 40300a
          f4                           # 403009: hlt
          0f 34                        # 40300a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      3d 05 30                     # fup 403005
      02 c8 08 00 00 00 00         # vmcs 8000
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      2d 0a 10                     # tip 40100a
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      2d 07 30                     # tip 403007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403000
      vmcs pointer=0x8000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      async ip=0x403005 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403007
      insn ip=0x40300a
      disabled

  - id: vmx/exit-mode-pip-vmcs
    about: Between the FUP and TIP of an exit from a 32-bit guest come MODE.Exec, PIP, VMCS.
    rules: [FUP-16, VMCS-1, PIP-3]
    level: required
    needs: [flow, code32, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          0f a2                        # 403005: cpuid
          74 01                        # 403007: jz 40300a
          f4                           # 403009: hlt
          0f 34                        # 40300a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      3d 05 30                     # fup 403005
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      02 c8 08 00 00 00 00         # vmcs 8000
      2d 0a 10                     # tip 40100a
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      2d 07 30                     # tip 403007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403000
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      vmcs pointer=0x8000
      async ip=0x403005 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403007
      insn ip=0x40300a
      disabled

  - id: vmx/exit-mode-vmcs-pip
    about: Between the FUP and TIP of an exit from a 32-bit guest come MODE.Exec, VMCS, PIP.
    rules: [FUP-16, VMCS-1, PIP-3]
    level: required
    needs: [flow, code32, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bits: 32
        bytes: |
          a1 11 22 33 44               # 403000: mov eax, [44332211]
          0f a2                        # 403005: cpuid
          74 01                        # 403007: jz 40300a
          f4                           # 403009: hlt
          0f 34                        # 40300a: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      5d 00 30 40 00               # fup 403000
      02 23                        # psbend
      3d 05 30                     # fup 403005
      99 01                        # mode.exec 64-bit
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 00 05 00 00 00 00      # pip 5000
      2d 0a 10                     # tip 40100a
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 02                        # mode.exec 32-bit
      2d 07 30                     # tip 403007
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403000
      mode.exec bits=64
      vmcs pointer=0x8000
      pip cr3=0x5000 nr=0
      async ip=0x403005 to=0x40100a
      insn ip=0x40100a
      insn ip=0x40100d
      pip cr3=0x9000 nr=1
      mode.exec bits=32
      insn ip=0x403007
      insn ip=0x40300a
      disabled

  - id: vmx/two-guests
    about: Two guests share CR3 and address. The VMCS tells their code apart.
    rules: [CFG-1, VMCS-1]
    level: required
    needs: [flow, address-spaces, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f c7 30                     # 401000: vmptrld [rax]
          0f 01 c3                     # 401003: vmresume
      - at: "0x403000"
        cr3: "0x9000"
        vmcs: "0x7000"
        bytes: |
          01 d8                        # 403000: add eax, ebx
          0f a2                        # 403002: cpuid
          0f 05                        # 403004: syscall
      - at: "0x403000"
        cr3: "0x9000"
        vmcs: "0x8000"
        bytes: |
          90                           # 403000: nop
          90                           # 403001: nop
          90                           # 403002: nop
          0f 05                        # 403003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      2d 00 30                     # tip 403000
      3d 02 30                     # fup 403002
      02 43 00 05 00 00 00 00      # pip 5000
      2d 00 10                     # tip 401000
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      2d 00 30                     # tip 403000
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401000
      vmcs pointer=0x7000
      insn ip=0x401003
      pip cr3=0x9000 nr=1
      insn ip=0x403000 size=2 class=other
      pip cr3=0x5000 nr=0
      async ip=0x403002 to=0x401000
      insn ip=0x401000
      vmcs pointer=0x8000
      insn ip=0x401003
      pip cr3=0x9000 nr=1
      insn ip=0x403000 size=1 class=other
      insn ip=0x403001 size=1 class=other
      insn ip=0x403002 size=1 class=other
      insn ip=0x403003 size=2 class=far-call
      disabled

  - id: vmx/psb-selects-guest
    about: The VMCS packet in PSB+ selects the code of the second guest.
    rules: [CFG-1, PSB-4]
    level: required
    needs: [flow, address-spaces, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          0f c7 30                     # 401000: vmptrld [rax]
          0f 01 c3                     # 401003: vmresume
      - at: "0x403000"
        cr3: "0x9000"
        vmcs: "0x7000"
        bytes: |
          01 d8                        # 403000: add eax, ebx
          0f a2                        # 403002: cpuid
          0f 05                        # 403004: syscall
      - at: "0x403000"
        cr3: "0x9000"
        vmcs: "0x8000"
        bytes: |
          90                           # 403000: nop
          90                           # 403001: nop
          90                           # 403002: nop
          0f 05                        # 403003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      02 c8 08 00 00 00 00         # vmcs 8000
      99 01                        # mode.exec 64-bit
      7d 00 30 40 00 00 00         # fup 403000
      02 23                        # psbend
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x9000 nr=1
      vmcs pointer=0x8000
      mode.exec bits=64
      insn ip=0x403000 size=1 class=other
      insn ip=0x403001 size=1 class=other
      insn ip=0x403002 size=1 class=other
      insn ip=0x403003 size=2 class=far-call
      disabled

  - id: vmx/entry-while-disabled
    about: A guest is entered outside the filter range, and a later PSB+ restates it.
    rules: [PIP-2, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          83 f9 07                     # 401009: cmp ecx, 7
          0f 01 c3                     # 40100c: vmresume
      - at: "0x401800"
        bytes: |
          90                           # 401800: nop
          0f a2                        # 401801: cpuid
          74 01                        # 401803: jz 401806
          f4                           # 401805: hlt
          0f 05                        # 401806: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      21 00 50                     # tip.pgd 405000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 18 40 00 00 00         # tip.pge 401800
      06                           # tnt T
      21 00 50                     # tip.pgd 405000
      02 43 00 05 00 00 00 00      # pip 5000
      31 04 10                     # tip.pge 401004
      21 00 50                     # tip.pgd 405000
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401004
      insn ip=0x401006
      disabled to=0x405000
      pip cr3=0x9000 nr=1
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      enabled ip=0x401800
      insn ip=0x401800
      insn ip=0x401801
      insn ip=0x401803
      insn ip=0x401806
      disabled to=0x405000
      pip cr3=0x5000 nr=0
      enabled ip=0x401004
      insn ip=0x401004
      insn ip=0x401006
      disabled to=0x405000

  - id: vmx/psb-in-guest
    about: A later PSB+ restates that the guest runs.
    rules: [PSB-4, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f c7 30                     # 401001: vmptrld [rax]
          01 d8                        # 401004: add eax, ebx
          0f 01 c2                     # 401006: vmlaunch
          f4                           # 401009: hlt
          83 f9 07                     # 40100a: cmp ecx, 7
          0f 01 c3                     # 40100d: vmresume
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          0f a2                        # 403001: cpuid
          74 01                        # 403003: jz 403006
          f4                           # 403005: hlt
          0f 05                        # 403006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 04 10 40 00 00 00         # fup 401004
      02 23                        # psbend
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      2d 00 30                     # tip 403000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      7d 01 30 40 00 00 00         # fup 403001
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      insn ip=0x401004
      insn ip=0x401006
      pip cr3=0x9000 nr=1
      insn ip=0x403000
      mode.exec bits=64
      pip cr3=0x9000 nr=1
      insn ip=0x403001
      insn ip=0x403003
      insn ip=0x403006
      disabled

  - id: vmx/mov-cr3-in-guest
    about: A MOV to CR3 in a guest keeps NR set.
    rules: [PIP-1, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 22 d8                     # 401001: mov cr3, rax
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 43 01 0d 00 00 00 00      # pip d000, non-root
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      pip cr3=0x9000 nr=1
      insn ip=0x401000
      insn ip=0x401001
      pip cr3=0xd000 nr=1
      insn ip=0x401004
      insn ip=0x401007
      disabled

  - id: vmx/entry-fails-late
    about: A VM entry that fails late sends the guest's PIP, the host's PIP and a TIP to the host.
    rules: [PIP-3, PIP-2, INS-11, PIP-4]
    level: recommended
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c2                 # 1001: vmlaunch
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 43 01 05 00 00 00 00      # pip cr3=0x5000 nr=1
      02 43 00 06 00 00 00 00      # pip cr3=0x6000 nr=0
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      pip cr3=0x6000 nr=0
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: vmx/exit-leaves-range-with-vmcs
    about: >-
      An SMM VM exit leads out of the filter range. Its PIP and VMCS stand between the FUP and the
      TIP.PGD, and the PIP holds at the next TIP.PGE.
    rules: [FUP-16, EN-6, PIP-3]
    level: required
    needs: [flow, vmx]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          90                       # 1002: nop
          ff e0                    # 1003: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 43 01 05 00 00 00 00      # pip cr3=0x5000 nr=1
      02 c8 07 00 00 00 00         # vmcs pointer=0x7000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      02 43 00 06 00 00 00 00      # pip cr3=0x6000 nr=0
      02 c8 08 00 00 00 00         # vmcs pointer=0x8000
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
      71 02 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1002
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x5000 nr=1
      insn ip=0x1000
      vmcs pointer=0x8000
      disabled ip=0x1001 to=0x3000
      pip cr3=0x6000 nr=0
      enabled ip=0x1002
      insn ip=0x1002
      insn ip=0x1003
      disabled to=0x3000

  - id: vmx/entry-leaves-range-with-vmcs
    about: >-
      A VM entry that returns from SMM leads out of the filter range. Its PIP, its VMCS and the
      TIP.PGD all belong to that one instruction.
    rules: [VMCS-1, PIP-1, EN-7]
    level: required
    needs: [flow, vmx]
    origin: rule
    config:
      filter: ["0x1000-0x1fff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      02 c8 07 00 00 00 00         # vmcs pointer=0x7000
      02 23                        # psbend
      02 43 01 06 00 00 00 00      # pip cr3=0x6000 nr=1
      02 c8 08 00 00 00 00         # vmcs pointer=0x8000
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
      71 04 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1004
      61 00 30 00 00 00 00         # tip.pgd ipbytes=3 ip=0x3000
    flow: |
      vmcs pointer=0x7000
      pip cr3=0x5000 nr=0
      insn ip=0x1000
      insn ip=0x1001
      vmcs pointer=0x8000
      disabled to=0x3000
      pip cr3=0x6000 nr=1
      enabled ip=0x1004
      insn ip=0x1004
      insn ip=0x1005
      disabled to=0x3000

  - id: vmx/vmcs-in-psb-of-host
    about: >-
      While a hypervisor is loaded, each PSB+ of a user-only trace holds a VMCS and no PIP. No guest
      is running.
    rules: [PSB-4]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 00                    # 1001: jz 0x1003
          90                       # 1003: nop
          0f 05                    # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 c8 3d c4 07 00 00         # vmcs pointer=0x7c43d000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      02 c8 3d c4 07 00 00         # vmcs pointer=0x7c43d000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
    flow: |
      vmcs pointer=0x7c43d000
      insn ip=0x1000
      insn ip=0x1001
      vmcs pointer=0x7c43d000
      insn ip=0x1003
      insn ip=0x1004
      disabled

  - id: vmx/entry-with-hidden-pip
    about: The VMM may hide the PIP of a VM entry. The code after it is the guest's all the same.
    rules: [VMCS-1, PIP-3, CFG-7]
    level: recommended
    needs: [flow, address-spaces, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                 # 1000: vmptrld [rax]
          0f 01 c2                 # 1003: vmlaunch
      - at: "0x2000"
        vmcs: "0x7000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs pointer=0x7000
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      vmcs pointer=0x7000
      insn ip=0x1003
      insn ip=0x2000
      insn ip=0x2001
      disabled

  - id: vmx/entry-stops-tracing
    about: >-
      A VM entry that clears TraceEn sends a FUP with the address after it. One table of the SDM
      shows this, but ERR-SKD022 calls a FUP there a fault.
    rules: [EN-9, INS-11]
    level: unspecified
    needs: [flow, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
          90                       # 1004: nop
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
      71 04 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      disabled
      enabled ip=0x1004
      insn ip=0x1004
      insn ip=0x1005
      disabled

  - id: vmx/four-guests
    about: Four guests share CR3 and address, and each runs twice.
    rules: [VMCS-1, CFG-1]
    level: required
    needs: [flow, address-spaces, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                 # 1000: vmptrld [rax]
          0f 01 c3                 # 1003: vmresume
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x5000"
        bytes: |
          90                       # 2000: nop
          0f a2                    # 2001: cpuid
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x6000"
        bytes: |
          66 90                    # 2000: nop
          0f a2                    # 2002: cpuid
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x7000"
        bytes: |
          0f 1f 00                 # 2000: nop
          0f a2                    # 2003: cpuid
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x8000"
        bytes: |
          0f 1f 40 00              # 2000: nop
          0f a2                    # 2004: cpuid
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 c8 05 00 00 00 00         # vmcs pointer=0x5000
      02 43 01 09 00 00 00 00      # pip cr3=0x9000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      7d 01 20 00 00 00 00         # fup ipbytes=3 ip=0x2001
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 c8 06 00 00 00 00         # vmcs pointer=0x6000
      02 43 01 09 00 00 00 00      # pip cr3=0x9000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      7d 02 20 00 00 00 00         # fup ipbytes=3 ip=0x2002
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 c8 07 00 00 00 00         # vmcs pointer=0x7000
      02 43 01 09 00 00 00 00      # pip cr3=0x9000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      7d 03 20 00 00 00 00         # fup ipbytes=3 ip=0x2003
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 c8 08 00 00 00 00         # vmcs pointer=0x8000
      02 43 01 09 00 00 00 00      # pip cr3=0x9000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      7d 04 20 00 00 00 00         # fup ipbytes=3 ip=0x2004
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 c8 06 00 00 00 00         # vmcs pointer=0x6000
      02 43 01 09 00 00 00 00      # pip cr3=0x9000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      7d 02 20 00 00 00 00         # fup ipbytes=3 ip=0x2002
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 c8 05 00 00 00 00         # vmcs pointer=0x5000
      02 43 01 09 00 00 00 00      # pip cr3=0x9000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      7d 01 20 00 00 00 00         # fup ipbytes=3 ip=0x2001
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 c8 08 00 00 00 00         # vmcs pointer=0x8000
      02 43 01 09 00 00 00 00      # pip cr3=0x9000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      7d 04 20 00 00 00 00         # fup ipbytes=3 ip=0x2004
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      02 c8 07 00 00 00 00         # vmcs pointer=0x7000
      02 43 01 09 00 00 00 00      # pip cr3=0x9000 nr=1
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      7d 03 20 00 00 00 00         # fup ipbytes=3 ip=0x2003
      02 43 00 01 00 00 00 00      # pip cr3=0x1000 nr=0
      6d 00 10 00 00 00 00         # tip ipbytes=3 ip=0x1000
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      vmcs pointer=0x5000
      insn ip=0x1003
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=1 class=other
      pip cr3=0x1000 nr=0
      async ip=0x2001 to=0x1000
      insn ip=0x1000
      vmcs pointer=0x6000
      insn ip=0x1003
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=2 class=other
      pip cr3=0x1000 nr=0
      async ip=0x2002 to=0x1000
      insn ip=0x1000
      vmcs pointer=0x7000
      insn ip=0x1003
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=3 class=other
      pip cr3=0x1000 nr=0
      async ip=0x2003 to=0x1000
      insn ip=0x1000
      vmcs pointer=0x8000
      insn ip=0x1003
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=4 class=other
      pip cr3=0x1000 nr=0
      async ip=0x2004 to=0x1000
      insn ip=0x1000
      vmcs pointer=0x6000
      insn ip=0x1003
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=2 class=other
      pip cr3=0x1000 nr=0
      async ip=0x2002 to=0x1000
      insn ip=0x1000
      vmcs pointer=0x5000
      insn ip=0x1003
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=1 class=other
      pip cr3=0x1000 nr=0
      async ip=0x2001 to=0x1000
      insn ip=0x1000
      vmcs pointer=0x8000
      insn ip=0x1003
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=4 class=other
      pip cr3=0x1000 nr=0
      async ip=0x2004 to=0x1000
      insn ip=0x1000
      vmcs pointer=0x7000
      insn ip=0x1003
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=3 class=other
      pip cr3=0x1000 nr=0
      async ip=0x2003 to=0x1000
      disabled ip=0x1000

  - id: vmx/guest-left-behind
    about: Code that has just run in one guest is missing in a guest that has none.
    rules: [CFG-1, VMCS-1, INS-20]
    level: required
    needs: [flow, address-spaces, vmx, errors]
    origin: rule
    image:
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x7000"
        bytes: |
          90                           # 2000: nop
          90                           # 2001: nop
          0f a2                        # 2002: cpuid
          0f 05                        # 2004: syscall
      - at: "0x1000"
        bytes: |
          0f c7 30                     # 1000: vmptrld [rax]
          0f 01 c2                     # 1003: vmlaunch
          0f c7 30                     # 1006: vmptrld [rax]
          0f 01 c3                     # 1009: vmresume
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      7d 00 20 00 00 00 00         # fup 2000
      02 23                        # psbend
      7d 02 20 00 00 00 00         # fup 2002
      02 43 00 05 00 00 00 00      # pip 5000
      6d 00 10 00 00 00 00         # tip 1000
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      6d 00 20 00 00 00 00         # tip 2000
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      insn ip=0x2000
      insn ip=0x2001
      pip cr3=0x5000 nr=0
      async ip=0x2002 to=0x1000
      insn ip=0x1000
      vmcs pointer=0x8000
      insn ip=0x1003
      maybe ip=0x2000
      error
      gap

  - id: vmx/entry-selects-guest
    about: >-
      A VMCS packet that binds to the VM entry itself selects the code, with no VMPTRLD in the
      trace.
    rules: [VMCS-1, CFG-1]
    level: required
    needs: [flow, address-spaces, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                     # 1000: vmptrld [rax]
          0f 01 c2                     # 1003: vmlaunch
          0f c7 30                     # 1006: vmptrld [rax]
          0f 01 c3                     # 1009: vmresume
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x7000"
        bytes: |
          90                           # 2000: nop
          90                           # 2001: nop
          0f a2                        # 2002: cpuid
          0f 05                        # 2004: syscall
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x8000"
        bytes: |
          31 c0                        # 2000: xor eax, eax
          0f a2                        # 2002: cpuid
          0f 05                        # 2004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 03 10 00 00 00 00         # fup 1003
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      6d 00 20 00 00 00 00         # tip 2000
      7d 02 20 00 00 00 00         # fup 2002
      02 43 00 05 00 00 00 00      # pip 5000
      6d 09 10 00 00 00 00         # tip 1009
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      6d 00 20 00 00 00 00         # tip 2000
      7d 02 20 00 00 00 00         # fup 2002
      02 43 00 05 00 00 00 00      # pip 5000
      6d 09 10 00 00 00 00         # tip 1009
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      6d 00 20 00 00 00 00         # tip 2000
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1003
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=1 class=other
      insn ip=0x2001 size=1 class=other
      pip cr3=0x5000 nr=0
      async ip=0x2002 to=0x1009
      insn ip=0x1009
      vmcs pointer=0x8000
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=2 class=other
      pip cr3=0x5000 nr=0
      async ip=0x2002 to=0x1009
      insn ip=0x1009
      vmcs pointer=0x7000
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=1 class=other
      insn ip=0x2001 size=1 class=other
      insn ip=0x2002 size=2 class=other
      insn ip=0x2004 size=2 class=far-call
      disabled

  - id: vmx/guest-changes-while-disabled
    about: >-
      With only guests traced, the VMCS packet between two spells selects the code of the second.
    rules: [VMCS-1, EN-3, CFG-1, CFG-7]
    level: recommended
    needs: [flow, address-spaces, vmx]
    origin: rule
    image:
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x7000"
        bytes: |
          90                           # 2000: nop
          90                           # 2001: nop
          0f a2                        # 2002: cpuid
          0f 05                        # 2004: syscall
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x8000"
        bytes: |
          31 c0                        # 2000: xor eax, eax
          0f a2                        # 2002: cpuid
          0f 05                        # 2004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 c8 07 00 00 00 00         # vmcs 7000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      7d 00 20 00 00 00 00         # fup 2000
      02 23                        # psbend
      7d 02 20 00 00 00 00         # fup 2002
      01                           # tip.pgd, no address
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      71 00 20 00 00 00 00         # tip.pge 2000
      7d 02 20 00 00 00 00         # fup 2002
      01                           # tip.pgd, no address
      02 c8 07 00 00 00 00         # vmcs 7000
      71 00 20 00 00 00 00         # tip.pge 2000
      01                           # tip.pgd, no address
    flow: |
      vmcs pointer=0x7000
      insn ip=0x2000 size=1 class=other
      insn ip=0x2001 size=1 class=other
      disabled ip=0x2002
      vmcs pointer=0x8000
      enabled ip=0x2000
      insn ip=0x2000 size=2 class=other
      disabled ip=0x2002
      vmcs pointer=0x7000
      enabled ip=0x2000
      insn ip=0x2000 size=1 class=other
      insn ip=0x2001 size=1 class=other
      insn ip=0x2002 size=2 class=other
      insn ip=0x2004 size=2 class=far-call
      disabled

  - id: vmx/last-vmptrld-counts
    about: >-
      The entry into one guest fails early. The host loads another VMCS, and that guest runs, twice.
    rules: [VMCS-1, INS-11, CFG-1]
    level: required
    needs: [flow, address-spaces, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f c7 30                     # 1000: vmptrld [rax]
          0f 01 c2                     # 1003: vmlaunch
          0f c7 30                     # 1006: vmptrld [rax]
          0f 01 c3                     # 1009: vmresume
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x7000"
        bytes: |
          90                           # 2000: nop
          90                           # 2001: nop
          0f a2                        # 2002: cpuid
          0f 05                        # 2004: syscall
      - at: "0x2000"
        cr3: "0x9000"
        vmcs: "0x8000"
        bytes: |
          31 c0                        # 2000: xor eax, eax
          0f a2                        # 2002: cpuid
          0f 05                        # 2004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 00 05 00 00 00 00      # pip 5000
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 c8 07 00 00 00 00         # vmcs 7000
      6d 06 10 00 00 00 00         # tip 1006
      02 c8 08 00 00 00 00         # vmcs 8000
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      6d 00 20 00 00 00 00         # tip 2000
      7d 02 20 00 00 00 00         # fup 2002
      02 43 00 05 00 00 00 00      # pip 5000
      6d 09 10 00 00 00 00         # tip 1009
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      6d 00 20 00 00 00 00         # tip 2000
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      vmcs pointer=0x7000
      insn ip=0x1003
      insn ip=0x1006
      vmcs pointer=0x8000
      insn ip=0x1009
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=2 class=other
      pip cr3=0x5000 nr=0
      async ip=0x2002 to=0x1009
      insn ip=0x1009
      pip cr3=0x9000 nr=1
      insn ip=0x2000 size=2 class=other
      insn ip=0x2002 size=2 class=other
      insn ip=0x2004 size=2 class=far-call
      disabled
