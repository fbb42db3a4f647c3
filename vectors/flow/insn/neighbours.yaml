format: 1
topic: flow
vectors:
  - id: insn/prefixes-beside-66-64
    about: Only 66 narrows an immediate. The prefixes beside it do not.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          64 c7 00 11 22 33 44         # 1000: mov dword [rax], imm32
          64 05 11 22 33 44            # 1007: add eax, imm32
          65 c7 00 11 22 33 44         # 100d: mov dword [rax], imm32
          65 05 11 22 33 44            # 1014: add eax, imm32
          67 c7 00 11 22 33 44         # 101a: mov dword [rax], imm32
          67 05 11 22 33 44            # 1021: add eax, imm32
          74 01                        # 1027: jz
          cc                           # 1029: int3
          0f 05                        # 102a: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 102c: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=6
      insn ip=0x100d size=7
      insn ip=0x1014 size=6
      insn ip=0x101a size=7
      insn ip=0x1021 size=6
      insn ip=0x1027
      insn ip=0x102a
      disabled

  - id: insn/opcode-after-0f-64
    about: Opcode 10 is no escape, though its ModRM byte would be an opcode after 0f.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          10 10                        # 1000: adc [rax], dl
          10 40 c0                     # 1002: adc [rax-40], al
          10 80 11 22 33 44            # 1005: adc [rax+disp32], al
          10 af 11 22 33 44            # 100b: adc [rdi+disp32], ch
          10 ef                        # 1011: adc bh, ch
          74 01                        # 1013: jz
          cc                           # 1015: int3
          0f 05                        # 1016: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 1018: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=3
      insn ip=0x1005 size=6
      insn ip=0x100b size=6
      insn ip=0x1011 size=2
      insn ip=0x1013
      insn ip=0x1016
      disabled

  - id: insn/rel32-with-rex-w-64
    about: >-
      REX.W does not widen the displacement of a CALL or JMP. Compilers pad calls for thread-
      local storage so.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          48 e8 00 00 00 00            # 1000: call
          66 48 e8 00 00 00 00         # 1006: call
          66 66 48 e8 00 00 00 00      # 100d: call
          48 e9 00 00 00 00            # 1015: jmp
          48 eb 00                     # 101b: jmp
          74 01                        # 101e: jz
          cc                           # 1020: int3
          0f 05                        # 1021: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 1023: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=6
      insn ip=0x1006 size=7
      insn ip=0x100d size=8
      insn ip=0x1015 size=6
      insn ip=0x101b size=3
      insn ip=0x101e
      insn ip=0x1021
      disabled

  - id: insn/amx-later-64
    about: AMX-TF32, AMX-MOVRS and AMX-FP8, the last in a VEX map of its own.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          c4 e2 69 48 c1               # 1000: tmmultf32ps
          c4 e2 7b 4a 04 18            # 1005: tileloaddrs
          c4 e2 79 4a 44 18 08         # 100b: tileloaddrst1
          c4 e5 68 fd c1               # 1012: tdpbf8ps
          c4 e5 69 fd c1               # 1017: tdphf8ps
          74 01                        # 101c: jz
          cc                           # 101e: int3
          0f 05                        # 101f: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 1021: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1005
      insn ip=0x100b
      insn ip=0x1012
      insn ip=0x1017
      insn ip=0x101c
      insn ip=0x101f
      disabled

  - id: insn/rex-before-movrs-64
    about: MOVRS takes a REX prefix with any of its bits.
    rules: [INS-1]
    level: recommended
    needs: [flow]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          41 0f 38 8b 00               # 1000: movrs eax, [r8]
          42 0f 38 8a 04 00            # 1005: movrs al, [rax+r8]
          44 0f 38 8b 00               # 100b: movrs r8d, [rax]
          4f 0f 38 8b 44 00 08         # 1010: movrs r8, [r8+r8+8]
          74 01                        # 1017: jz
          cc                           # 1019: int3
          0f 05                        # 101a: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 101c: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1005
      insn ip=0x100b
      insn ip=0x1010
      insn ip=0x1017
      insn ip=0x101a
      disabled

  - id: insn/apx-evex-map-3-64
    about: With the new registers, each instruction of EVEX map 3 still has its imm8.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          62 fb fd 48 00 00 90         # 1000: vpermq
          62 fb 7d 48 03 40 01 90      # 1007: valignd
          62 fb fd 48 ce 00 90         # 100f: vgf2p8affineqb
          62 fb 7f 08 f0 c0 90         # 1016: rorx
          74 01                        # 101d: jz
          cc                           # 101f: int3
          0f 05                        # 1020: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 1022: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=8
      insn ip=0x100f size=7
      insn ip=0x1016 size=7
      insn ip=0x101d
      insn ip=0x1020
      disabled

  - id: insn/apx-evex-map-7-64
    about: The EVEX forms of MSR access have an imm32.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          62 ff 7f 08 f6 c0 11 22 33 44 # 1000: rdmsr
          62 ff 7e 08 f6 c0 11 22 33 44 # 100a: wrmsrns
          62 ff 7f 08 f8 c0 11 22 33 44 # 1014: urdmsr
          62 ff 7e 08 f8 c0 11 22 33 44 # 101e: uwrmsr
          74 01                        # 1028: jz
          cc                           # 102a: int3
          0f 05                        # 102b: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 102d: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=10
      insn ip=0x100a size=10
      insn ip=0x1014 size=10
      insn ip=0x101e size=10
      insn ip=0x1028
      insn ip=0x102b
      disabled

  - id: insn/apx-group-3-64
    about: In EVEX map 4, the ModRM byte alone says whether f6 and f7 have an immediate.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          62 f4 04 04 f6 c0 38         # 1000: ctestz al, imm8
          62 f4 04 04 f7 40 38 38 22 33 44 # 1007: ctestz dword [rax+38], imm32
          62 f4 7c 18 f6 50 00         # 1012: not al, [rax+0]
          62 f4 7c 18 f7 58 08         # 1019: neg eax, [rax+8]
          74 01                        # 1020: jz
          cc                           # 1022: int3
          0f 05                        # 1023: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 1025: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=7
      insn ip=0x1007 size=11
      insn ip=0x1012 size=7
      insn ip=0x1019 size=7
      insn ip=0x1020
      insn ip=0x1023
      disabled

  - id: insn/apx-longest-64
    about: Instructions of 15 bytes in the new encodings.
    rules: [INS-1]
    level: recommended
    needs: [flow, apx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          62 f4 7c 18 81 84 24 11 22 33 44 11 22 33 44 # 1000: add
          64 67 d5 18 c7 84 24 11 22 33 44 11 22 33 44 # 100f: mov
          74 01                        # 101e: jz
          cc                           # 1020: int3
          0f 05                        # 1021: syscall
          cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc cc  # 1023: padding
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=15
      insn ip=0x100f size=15
      insn ip=0x101e
      insn ip=0x1021
      disabled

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
