# The code at 2000 is missing. A decoder may wait for the next PSB. If it resumes sooner and states
# a time or a mode there, that must be the true one, which the skipped packets gave.
format: 1
topic: errors
vectors:
  - id: recovery/state-tsc
    about: A TSC in missing code dates what is listed after it.
    rules: [END-2, TIME-12]
    level: recommended
    needs: [flow, time, timing, errors, recovery]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      19 00 00 02 00 00 00 00      # tsc tsc=0x20000
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      time tsc=0x20000
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-mtc
    about: An MTC in missing code dates what is listed after it.
    rules: [END-2, TIME-7]
    level: recommended
    needs: [flow, time, timing, errors, recovery]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      59 03                        # mtc ctc=0x3
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      time tsc=0x101ef
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-tma
    about: An MTC in missing code counts from the TMA just before it.
    rules: [END-2, TIME-7, TIME-4]
    level: recommended
    needs: [flow, time, timing, errors, recovery]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      19 00 00 02 00 00 00 00      # tsc tsc=0x20000
      02 73 4d 00 00 09 00         # tma ctc=0x4d fc=0x9
      59 0b                        # mtc ctc=0xb
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      time tsc=0x20443
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-tma-alone
    about: A TMA in missing code leaves the time at its TSC.
    rules: [END-2, TIME-4]
    level: recommended
    needs: [flow, time, timing, errors, recovery]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      19 00 00 02 00 00 00 00      # tsc tsc=0x20000
      02 73 4d 00 00 09 00         # tma ctc=0x4d fc=0x9
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      time tsc=0x20000
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-guest-entered
    about: A VM entry in missing code makes what is listed after it guest code.
    rules: [END-2, PIP-3]
    level: recommended
    needs: [flow, events, vmx, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      02 43 01 06 00 00 00 00      # pip cr3=0x6000 nr=1
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      pip cr3=0x6000 nr=1
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-guest-left
    about: A VM exit in missing code makes what is listed after it host code.
    rules: [END-2, PIP-3]
    level: recommended
    needs: [flow, events, vmx, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 06 00 00 00 00      # pip cr3=0x6000 nr=1
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      pip cr3=0x5000 nr=0
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-guest-kept
    about: A PIP in missing code changes neither the interrupt flag nor the transaction state.
    rules: [END-2, PIP-1]
    level: recommended
    needs: [flow, events, vmx, event-trace, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 06 00 00 00 00      # pip cr3=0x6000 nr=1
      99 05                        # mode.exec csl=1 csd=0 if=1
      99 20                        # mode.tsx intx=0 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      02 43 01 07 00 00 00 00      # pip cr3=0x7000 nr=1
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      pip cr3=0x7000 nr=1
      mode.exec bits=64 if=1
      mode.tsx intx=0
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-interrupts-on
    about: A far transfer in missing code sets the interrupt flag.
    rules: [END-2, MODE-1]
    level: recommended
    needs: [flow, events, event-trace, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      99 20                        # mode.tsx intx=0 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      99 05                        # mode.exec csl=1 csd=0 if=1
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      mode.exec bits=64 if=1
      mode.tsx intx=0
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-interrupts-off
    about: A far transfer in missing code clears the interrupt flag.
    rules: [END-2, MODE-1]
    level: recommended
    needs: [flow, events, event-trace, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec csl=1 csd=0 if=1
      99 20                        # mode.tsx intx=0 abort=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      99 01                        # mode.exec csl=1 csd=0 if=0
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      mode.exec bits=64 if=0
      mode.tsx intx=0
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-two-mtcs
    about: Each of two MTCs in missing code moves the time.
    rules: [END-2, TIME-5]
    level: recommended
    needs: [flow, time, timing, errors, recovery]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      59 03                        # mtc ctc=0x3
      59 04                        # mtc ctc=0x4
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      time tsc=0x1050f
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-mtc-before-tma
    about: An MTC between a TSC and its TMA in missing code leaves the time at that TSC.
    rules: [END-2, TIME-8]
    level: recommended
    needs: [flow, time, timing, errors, recovery]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      19 00 00 02 00 00 00 00      # tsc tsc=0x20000
      59 0a                        # mtc ctc=0xa
      02 73 51 00 00 09 00         # tma ctc=0x51 fc=0x9
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      time tsc=0x20000
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-cycles
    about: Cycles in missing code are counted, and a TMA holds none.
    rules: [END-2, TIME-9, TIME-15]
    level: recommended
    needs: [flow, time, timing, errors, recovery]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      a3                           # cyc cycles=20
      19 00 00 02 00 00 00 00      # tsc tsc=0x20000
      02 73 4d 00 00 09 00         # tma ctc=0x4d fc=0x9
      3b                           # cyc cycles=7
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      cyc cycles=27
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-host-after-cbr
    about: A CBR in missing code does not make what is listed after it guest code.
    rules: [END-2, TIME-10]
    level: recommended
    needs: [flow, events, errors, recovery]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 00 05 00 00 00 00      # pip cr3=0x5000 nr=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      02 03 19 00                  # cbr ratio=25
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      pip cr3=0x5000 nr=0
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-tsx-restated
    about: A MODE.TSX before a TIP.PGE in missing code gives the state there.
    rules: [END-2, TSX-2]
    level: recommended
    needs: [flow, events, tsx, errors, recovery]
    origin: rule
    config:
      filter: ["0x1000-0x5fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          ff e0                    # 3004: jmp rax
          0f 05                    # 3006: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 20                        # mode.tsx intx=0 abort=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      99 21                        # mode.tsx intx=1 abort=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      6d 04 30 00 00 00 00         # tip ipbytes=3 ip=0x3004
      6d 06 30 00 00 00 00         # tip ipbytes=3 ip=0x3006
      01                           # tip.pgd ipbytes=0
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      mode.tsx intx=1
      gap ip=0x3000
      gap ip=0x3002
      gap ip=0x3004
      gap ip=0x3006
      insn ip=0x5000
      insn ip=0x5001
      disabled

  - id: recovery/state-tsx-while-off
    about: Missing code leaves the range by a conditional branch, and a transaction begins before the next TIP.PGE.
    rules: [END-2, TSX-2]
    level: recommended
    needs: [flow, events, tsx, errors, recovery]
    origin: rule
    config:
      filter: ["0x1000-0x5fff"]
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
      - at: "0x3000"
        bytes: |
          ff e0                    # 3000: jmp rax
          ff e0                    # 3002: jmp rax
          0f 05                    # 3004: syscall
      - at: "0x5000"
        bytes: |
          90                       # 5000: nop
          0f 05                    # 5001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 20                        # mode.tsx intx=0 abort=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
      99 21                        # mode.tsx intx=1 abort=0
      71 00 30 00 00 00 00         # tip.pge ipbytes=3 ip=0x3000
      6d 02 30 00 00 00 00         # tip ipbytes=3 ip=0x3002
      61 00 80 00 00 00 00         # tip.pgd ipbytes=3 ip=0x8000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      02 23                        # psbend
      71 00 50 00 00 00 00         # tip.pge ipbytes=3 ip=0x5000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      maybe ip=0x2000
      error
      mode.tsx intx=1
      gap ip=0x3000
      gap ip=0x3002
      insn ip=0x5000
      insn ip=0x5001
      disabled
