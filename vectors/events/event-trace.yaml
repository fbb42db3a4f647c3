format: 1
topic: events
vectors:
  - id: event/interrupt
    about: >-
      A CFE with IP clear labels the transfer after it. The IRET has a CFE that owns a FUP, and then
      its own TIP.
    rules: [FUP-10, EVT-3, EVT-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 01 ec                  # cfe interrupt, vector 236
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 02 20                     # fup 512002
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=0 type=1 vector=236 ip=0x401001
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/page-fault
    about: An EVD gives the fault address of the CFE after it.
    rules: [EVT-1, FUP-10]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 53 00 55 44 33 22 11 7f 00 00  # evd fault address 7f1122334455
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 02 20                     # fup 512002
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      evd type=0 payload=0x7f1122334455 ip=0x401001
      cfe ipbit=0 type=1 vector=14 ip=0x401001
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/evd-is-not-reused
    about: The EVD of one event is not given to the next.
    rules: [EVT-1]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 53 00 55 44 33 22 11 7f 00 00  # evd fault address 7f1122334455
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      02 13 01 02                  # cfe interrupt, vector 2
      3d 00 20                     # fup 512000
      2d 00 20                     # tip 512000
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 02 20                     # fup 512002
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      evd type=0 payload=0x7f1122334455 ip=0x401001
      cfe ipbit=0 type=1 vector=14 ip=0x401001
      async ip=0x401001 to=0x512000
      cfe ipbit=0 type=1 vector=2 ip=0x512000
      async ip=0x512000 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/interrupt-disables
    about: A CFE labels an interrupt into untraced code.
    rules: [FUP-10, EN-6]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 01 20                  # cfe interrupt, vector 32
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=0 type=1 vector=32 ip=0x401001
      disabled ip=0x401001
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/iret-disables
    about: An IRET into untraced code is CFE, FUP and TIP.PGD, and counts as executed.
    rules: [EVT-3, FUP-9, EN-8]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 20 51 00 00 00         # fup 512000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 02 20                     # fup 512002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      disabled

  - id: event/iret-on-the-way
    about: The walk to the FUP of a CFE passes a direct jump.
    rules: [FUP-9, FUP-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          eb 01                        # 401001: jmp 401004
          f4                           # 401003: hlt
          01 d8                        # 401004: add eax, ebx
          90                           # 401006: nop
          48 cf                        # 401007: iretq
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 07 10                     # fup 401007
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      insn ip=0x401006
      cfe ipbit=1 type=2 ip=0x401007
      insn ip=0x401007
      insn ip=0x401009
      disabled

  - id: event/on-turn-3
    about: A labelled interrupt on the third turn of a loop.
    rules: [FUP-10, FUP-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          ff c9                        # 401003: dec ecx
          75 f9                        # 401005: jnz 401000
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0e                           # tnt TT
      02 13 01 21                  # cfe interrupt, vector 33
      3d 03 10                     # fup 401003
      2d 07 10                     # tip 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      insn ip=0x401000
      insn ip=0x401001
      cfe ipbit=0 type=1 vector=33 ip=0x401003
      async ip=0x401003 to=0x401007
      insn ip=0x401007
      disabled

  - id: event/smi-and-rsm
    about: An SMI is labelled and disables tracing. The CFE of RSM has no FUP.
    rules: [EVT-2, EN-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 03 00                  # cfe SMI
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
      02 13 04 00                  # cfe RSM
      99 01                        # mode.exec 64-bit
      31 01 10                     # tip.pge 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=0 type=3 ip=0x401001
      disabled ip=0x401001
      cfe ipbit=0 type=4
      mode.exec bits=64
      enabled ip=0x401001
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/sipi
    about: The CFE of a SIPI has a vector and no FUP.
    rules: [EVT-2, EVT-3]
    level: required
    needs: [flow, code16, event-trace]
    origin: rule
    image:
      - at: "0x8000"
        bits: 16
        bytes: |
          a1 11 22                     # 8000: mov ax, [2211]
          0f 34                        # 8003: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 13 05 08                  # cfe SIPI, vector 8
      99 00                        # mode.exec 16-bit
      51 00 80 00 00               # tip.pge 8000
      01                           # tip.pgd, no address
    flow: |
      cfe ipbit=0 type=5 vector=8
      mode.exec bits=16
      enabled ip=0x8000
      insn ip=0x8000
      insn ip=0x8003
      disabled

  - id: event/init
    about: A CFE labels an INIT.
    rules: [EVT-2, FUP-10]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 06 00                  # cfe INIT
      3d 01 10                     # fup 401001
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=0 type=6 ip=0x401001
      disabled ip=0x401001

  - id: event/shutdown
    about: A shutdown sends no TIP, so its CFE owns the FUP.
    rules: [EVT-2, FUP-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 8a 00                  # cfe shutdown, owns the FUP
      3d 01 10                     # fup 401001
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=10 ip=0x401001
      maybe ip=0x401001
      maybe ip=0x401003

  - id: event/vm-entry-and-exit
    about: A VM entry has a CFE that owns a FUP. The exit has two EVDs.
    rules: [EVT-1, EVT-2, EVT-3]
    level: required
    needs: [flow, vmx, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c3                     # 401001: vmresume
          f4                           # 401004: hlt
          0f 05                        # 401005: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          8b 00                        # 403001: mov eax, [rax]
          0f 05                        # 403003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 87 00                  # cfe VM entry, owns the FUP
      3d 01 10                     # fup 401001
      2d 00 30                     # tip 403000
      02 53 01 81 01 00 00 00 00 00 00  # evd exit qualification 181
      02 53 02 30 00 00 00 00 00 00 00  # evd exit reason 30
      02 13 08 00                  # cfe VM exit
      3d 01 30                     # fup 403001
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=7 ip=0x401001
      insn ip=0x401001
      insn ip=0x403000
      evd type=1 payload=0x181 ip=0x403001
      evd type=2 payload=0x30 ip=0x403001
      cfe ipbit=0 type=8 ip=0x403001
      async ip=0x403001 to=0x401005
      insn ip=0x401005
      disabled

  - id: event/vm-exit-for-interrupt
    about: A labelled VM exit has a vector, and a PIP between its FUP and TIP.
    rules: [EVT-2, FUP-16]
    level: required
    needs: [flow, vmx, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c3                     # 401001: vmresume
          f4                           # 401004: hlt
          0f 05                        # 401005: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          8b 00                        # 403001: mov eax, [rax]
          0f 05                        # 403003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      99 01                        # mode.exec 64-bit
      7d 00 30 40 00 00 00         # fup 403000
      02 23                        # psbend
      02 13 09 ef                  # cfe VM exit for an interrupt, vector 239
      3d 01 30                     # fup 403001
      02 43 00 05 00 00 00 00      # pip 5000
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      pip cr3=0x9000 nr=1
      mode.exec bits=64
      insn ip=0x403000
      cfe ipbit=0 type=9 vector=239 ip=0x403001
      pip cr3=0x5000 nr=0
      async ip=0x403001 to=0x401005
      insn ip=0x401005
      disabled

  - id: event/with-interrupt-flag
    about: An interrupt clears IF and its IRET sets it again.
    rules: [FUP-10, FUP-16, EVT-3]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 05                        # mode.exec 64-bit, IF 1
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 01 ec                  # cfe interrupt, vector 236
      3d 01 10                     # fup 401001
      99 01                        # mode.exec 64-bit, IF 0
      4d 00 20 51 00               # tip 512000
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 02 20                     # fup 512002
      99 05                        # mode.exec 64-bit, IF 1
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64 if=1
      insn ip=0x401000
      cfe ipbit=0 type=1 vector=236 ip=0x401001
      mode.exec bits=64 if=0
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      mode.exec bits=64 if=1
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/out-of-range
    about: Outside the filter range each CFE owns a FUP, which starts no walk.
    rules: [FUP-9, EN-3, EVT-3]
    level: required
    needs: [flow, event-trace]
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
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          48 cf                        # 403001: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      02 53 00 55 44 33 22 11 7f 00 00  # evd fault address 7f1122334455
      02 13 81 0e                  # cfe interrupt, vector 14, owns the FUP
      3d 00 30                     # fup 403000
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 01 30                     # fup 403001
      31 07 10                     # tip.pge 401007
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      disabled to=0x403000
      evd type=0 payload=0x7f1122334455 ip=0x403000
      cfe ipbit=1 type=1 vector=14 ip=0x403000
      cfe ipbit=1 type=2 ip=0x403001
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: event/out-of-context
    about: While disabled a CFE with IP clear stands alone. The next transfer has a CFE of its own.
    rules: [EVT-3]
    level: required
    needs: [flow, event-trace]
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
      02 23                        # psbend
      02 13 02 00                  # cfe IRET
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 13 01 21                  # cfe interrupt, vector 33
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      02 13 82 00                  # cfe IRET, owns the FUP
      7d 02 20 51 00 00 00         # fup 512002
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cfe ipbit=0 type=2
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      cfe ipbit=0 type=1 vector=33 ip=0x401001
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/branch-tracing-off
    about: With BranchEn clear, events come with their FUPs and there is no flow.
    rules: [EVT-3, EN-11, FUP-9]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 13 81 ec                  # cfe interrupt, vector 236, owns the FUP
      7d 01 10 40 00 00 00         # fup 401001
      02 13 82 00                  # cfe IRET, owns the FUP
      5d 02 20 51 00               # fup 512002
    flow: |
      cfe ipbit=1 type=1 vector=236 ip=0x401001
      cfe ipbit=1 type=2 ip=0x512002

  - id: event/fup-is-last-ip
    about: The TIP after the FUP of a CFE is compressed against it.
    rules: [FUP-9, IP-2]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e9 fb 0f 11 00               # 401000: jmp near 512000
      - at: "0x512000"
        bytes: |
          48 cf                        # 512000: iretq
          0f 05                        # 512002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      5d 00 20 51 00               # fup 512000
      2d 02 20                     # tip 512002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=2 ip=0x512000
      insn ip=0x512000
      insn ip=0x512002
      disabled

  - id: event/timing-around
    about: Timing packets lie before an EVD and between the FUP and TIP of its event.
    rules: [FUP-17, EVT-1]
    level: required
    needs: [flow, timing, event-trace]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      59 25                        # mtc 25
      02 53 00 55 44 33 22 11 7f 00 00  # evd fault address 7f1122334455
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 01 10                     # fup 401001
      59 26                        # mtc 26
      6b                           # cyc 13
      4d 00 20 51 00               # tip 512000
      02 13 82 00                  # cfe IRET, owns the FUP
      7d 02 20 51 00 00 00         # fup 512002
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      evd type=0 payload=0x7f1122334455 ip=0x401001
      cfe ipbit=0 type=1 vector=14 ip=0x401001
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      disabled

  - id: event/pad-inside
    about: PADs lie between EVD, CFE and FUP.
    rules: [FUP-17, EVT-1]
    level: required
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 53 00 55 44 33 22 11 7f 00 00  # evd fault address 7f1122334455
      00                           # pad
      02 13 01 0e                  # cfe interrupt, vector 14
      00 * 2                       # pad
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      02 13 82 00                  # cfe IRET, owns the FUP
      00                           # pad
      3d 02 20                     # fup 512002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      evd type=0 payload=0x7f1122334455 ip=0x401001
      cfe ipbit=0 type=1 vector=14 ip=0x401001
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      disabled

  - id: event/mtc-before-fup
    about: An MTC lies between a CFE and its FUP. The SDM does not settle whether it can.
    rules: [FUP-21]
    level: unspecified
    needs: [flow, timing, event-trace]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 20 51 00 00 00         # fup 512000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      59 25                        # mtc 25
      3d 02 20                     # fup 512002
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      disabled

  - id: event/iret-with-ip-clear
    about: >-
      A CFE for IRET has IP clear and only the TIP of the IRET follows. The SDM does not settle how
      it binds.
    rules: [EVT-3, DIS-41]
    level: unspecified
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 20 51 00 00 00         # fup 512000
      02 23                        # psbend
      02 13 02 00                  # cfe IRET
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cfe ipbit=0 type=2
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/vm-entry-with-ip-clear
    about: A CFE for a VM entry has IP clear and only a TIP.PGD follows.
    rules: [EVT-3, DIS-41]
    level: unspecified
    needs: [flow, vmx, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 01 c3                     # 401001: vmresume
          f4                           # 401004: hlt
          0f 05                        # 401005: syscall
      - at: "0x403000"
        bytes: |
          90                           # 403000: nop
          8b 00                        # 403001: mov eax, [rax]
          0f 05                        # 403003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 07 00                  # cfe VM entry
      01                           # tip.pgd, no address
    flow: |
      cfe ipbit=0 type=7
      insn ip=0x401000
      insn ip=0x401001
      disabled

  - id: event/user-interrupt
    about: A user interrupt and its UIRET.
    rules: [PKT-CFE-3, FUP-10, FUP-9]
    level: recommended
    needs: [flow, event-trace, uintr]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          f3 0f 01 ec                  # 512002: uiret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 0c 05                  # cfe user interrupt, vector 5
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      02 13 8d 00                  # cfe UIRET, owns the FUP
      3d 02 20                     # fup 512002
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=0 type=12 vector=5 ip=0x401001
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=13 ip=0x512002
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: event/unknown-type-owns-fup
    about: A CFE of a reserved type with IP set still owns its FUP.
    rules: [EVT-4, PKT-CFE-2]
    level: recommended
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          ff e0                        # 401003: jmp rax
          0f 05                        # 401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 13 9d 00                  # cfe type 29, owns the FUP
      3d 01 10                     # fup 401001
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      cfe ipbit=1 type=29 ip=0x401001 optional=1
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401005
      disabled

  - id: event/unknown-evd
    about: An EVD of a reserved type does not disturb its event.
    rules: [EVT-4]
    level: recommended
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      02 53 09 22 11 00 00 00 00 00 00  # evd type 9 1122
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      02 13 82 00                  # cfe IRET, owns the FUP
      7d 02 20 51 00 00 00         # fup 512002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      evd type=9 payload=0x1122 ip=0x401001 optional=1
      cfe ipbit=0 type=1 vector=14 ip=0x401001
      async ip=0x401001 to=0x512000
      insn ip=0x512000
      cfe ipbit=1 type=2 ip=0x512002
      insn ip=0x512002
      disabled

  - id: event/rsm-with-ip
    about: A CFE for RSM has IP set.
    rules: [EVT-4, EVT-2]
    level: required
    needs: [flow, event-trace, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      02 23                        # psbend
      02 13 84 00                  # cfe RSM, owns the FUP
      7d 01 10 40 00 00 00         # fup 401001
      99 01                        # mode.exec 64-bit
      31 01 10                     # tip.pge 401001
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: event/evd-without-cfe
    about: An EVD has no CFE after it.
    rules: [EVT-1]
    level: required
    needs: [flow, event-trace, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      02 53 00 55 44 33 22 11 7f 00 00  # evd fault address 7f1122334455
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: event/evd-of-wrong-type
    about: An exit reason comes before the CFE of an IRET.
    rules: [EVT-4, EVT-1]
    level: required
    needs: [flow, event-trace, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      7d 00 20 51 00 00 00         # fup 512000
      02 23                        # psbend
      02 53 02 30 00 00 00 00 00 00 00  # evd exit reason 30
      02 13 82 00                  # cfe IRET, owns the FUP
      3d 02 20                     # fup 512002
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: event/too-many-evds
    about: 300 EVDs come before one CFE.
    rules: [EVT-1]
    level: required
    needs: [flow, event-trace, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      02 53 00 55 44 33 22 11 7f 00 00 * 300  # evd fault address 7f1122334455
      02 13 01 0e                  # cfe interrupt, vector 14
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: event/fup-missing
    about: A CFE with IP set is followed by a TIP.
    rules: [FUP-9]
    level: required
    needs: [flow, event-trace, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          8b 00                        # 401001: mov eax, [rax]
          74 01                        # 401003: jz 401006
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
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
      7d 00 20 51 00 00 00         # fup 512000
      02 23                        # psbend
      02 13 82 00                  # cfe IRET, owns the FUP
      4d 01 10 40 00               # tip 401001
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: event/overflow-inside
    about: An overflow swallows the CFE of an EVD. The EVD is not given to the next event.
    rules: [OVF-6, EVT-1]
    level: required
    needs: [flow, overflow, event-trace]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          8b 00                        # 401003: mov eax, [rax]
          ff e0                        # 401005: jmp rax
          90                           # 401007: nop
          01 d8                        # 401008: add eax, ebx
          90                           # 40100a: nop
          8b 00                        # 40100b: mov eax, [rax]
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 53 00 55 44 33 22 11 7f 00 00  # evd fault address 7f1122334455
      02 f3                        # ovf
      7d 07 10 40 00 00 00         # fup 401007
      02 13 01 20                  # cfe interrupt, vector 32
      3d 0b 10                     # fup 40100b
      2d 0d 10                     # tip 40100d
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401005
      evd type=0 payload=0x7f1122334455 optional=1
      ovf
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100a
      cfe ipbit=0 type=1 vector=32 ip=0x40100b
      async ip=0x40100b to=0x40100d
      insn ip=0x40100d
      disabled

  - id: event/vm-exit-for-page-fault
    about: A VM exit for a page fault has its qualification and reason before a CFE with a vector.
    rules: [EVT-1, PKT-EVD-2, EVT-2]
    level: required
    needs: [flow, vmx, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      02 43 01 09 00 00 00 00      # pip 9000, non-root
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 53 01 11 11 00 00 00 00 00 00  # evd exit qualification
      02 53 02 12 11 00 00 00 00 00 00  # evd exit reason
      02 13 09 0e                  # cfe VM exit for an interrupt, vector 14
      7d 01 10 00 00 00 00         # fup 1001
      02 43 00 05 00 00 00 00      # pip 5000
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      evd type=1 payload=0x1111 ip=0x1001
      evd type=2 payload=0x1112 ip=0x1001
      cfe ipbit=0 type=9 vector=14 ip=0x1001
      pip cr3=0x5000 nr=0
      async ip=0x1001 to=0x1005
      insn ip=0x1005
      disabled

  - id: event/known-evds-before-unknown-cfe
    about: >-
      A CFE of a reserved type has the EVDs of a page fault, or those of a VM exit. Whether they
      suit it is open.
    rules: [EVT-4]
    level: unspecified
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 53 00 10 11 00 00 00 00 00 00  # evd page-fault address
      02 13 9e 00                  # cfe type 30, FUP follows
      7d 00 10 00 00 00 00         # fup 1000
      02 53 01 11 11 00 00 00 00 00 00  # evd exit qualification
      02 53 02 12 11 00 00 00 00 00 00  # evd exit reason
      02 13 9e 00                  # cfe type 30, FUP follows
      7d 01 10 00 00 00 00         # fup 1001
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      evd type=0 optional=1
      cfe type=30 optional=1
      insn ip=0x1000
      evd type=1 optional=1
      evd type=2 optional=1
      cfe type=30 optional=1
      insn ip=0x1001
      insn ip=0x1003
      insn ip=0x1005
      disabled

  - id: event/init-then-sipi
    about: INIT leaves its FUP with no TIP. The CFE of the SIPI comes next, and then a TIP.PGE.
    rules: [FUP-19, EVT-2]
    level: recommended
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 13 06 00                  # cfe INIT
      7d 01 10 00 00 00 00         # fup 1001
      02 13 05 01                  # cfe SIPI, vector 1
      99 01                        # mode.exec 64-bit
      71 05 10 00 00 00 00         # tip.pge 1005
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x1000
      cfe ipbit=0 type=6 ip=0x1001 optional=1
      disabled ip=0x1001 optional=1
      cfe ipbit=0 type=5 vector=1
      enabled ip=0x1005
      insn ip=0x1005
      disabled

  - id: event/evd-lost-in-overflow
    about: An overflow loses the CFE of an EVD. That EVD does not belong to a later event.
    rules: [OVF-6, EVT-1]
    level: required
    needs: [flow, events, overflow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          ff 20                    # 1002: jmp [rax]
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          90                       # 2001: nop
          90                       # 2002: nop
          90                       # 2003: nop
          f4                       # 2004: hlt
      - at: "0x3000"
        bytes: |
          90                       # 3000: nop
          0f 05                    # 3001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 02 10 00 00 00 00         # tip ipbytes=3 ip=0x1002
      02 53 00 00 00 ad de 00 00 00 00  # evd type=0 payload=0xdead0000
      02 f3                        # ovf
      7d 00 20 00 00 00 00         # fup ipbytes=3 ip=0x2000
      02 13 01 20                  # cfe ipbit=0 type=1 vector=32
      7d 04 20 00 00 00 00         # fup ipbytes=3 ip=0x2004
      6d 00 30 00 00 00 00         # tip ipbytes=3 ip=0x3000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      evd type=0 payload=0xdead0000 ip=0x1002 optional=1
      maybe ip=0x1002
      ovf
      insn ip=0x2000
      insn ip=0x2001
      insn ip=0x2002
      insn ip=0x2003
      cfe type=1 vector=32 ip=0x2004
      async ip=0x2004 to=0x3000
      insn ip=0x3000
      insn ip=0x3001
      disabled

  - id: event/iret-with-ip-clear-then-interrupt
    about: >-
      A CFE for IRET has IP clear, and a FUP follows. Whether the CFE labels that transfer is open;
      the instructions are the same either way.
    rules: [EVT-3, DIS-41]
    level: unspecified
    needs: [flow, event-trace]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          8b 00                        # 1001: mov eax, [rax]
          ff e0                        # 1003: jmp rax
          0f 05                        # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 00 00 00 00         # fup 1000
      02 23                        # psbend
      02 13 02 00                  # cfe IRET
      7d 01 10 00 00 00 00         # fup 1001
      6d 05 10 00 00 00 00         # tip 1005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      cfe ipbit=0 type=2
      async ip=0x1001 to=0x1005
      insn ip=0x1005
      disabled
