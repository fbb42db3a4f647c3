format: 1
vectors:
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
    rules: [VMCS-1, EN-3, CFG-1]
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
