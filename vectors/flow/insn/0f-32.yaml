# The opcodes after 0f that are no branch, in 32-bit code. Operand bytes are c3, a RET, so that a
# length too short also derails a decoder that lists only branches.
format: 1
topic: flow
vectors:
  - id: insn/0f-00-32
    about: The opcodes from 00 to 1f of the 0f map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 02 43 c3                # 1000: lar eax, [ebx-3d]
          0f 03 43 c3                # 1004: lsl eax, [ebx-3d]
          0f 06                      # 1008: clts
          0f 08                      # 100a: invd
          0f 09                      # 100c: wbinvd
          0f 0d 43 c3                # 100e: prefetch [ebx-3d]
          0f 10 43 c3                # 1012: movups xmm0, [ebx-3d]
          0f 11 43 c3                # 1016: movups [ebx-3d], xmm0
          0f 12 43 c3                # 101a: movlps xmm0, [ebx-3d]
          0f 13 43 c3                # 101e: movlps [ebx-3d], xmm0
          0f 14 43 c3                # 1022: unpcklps xmm0, [ebx-3d]
          0f 15 43 c3                # 1026: unpckhps xmm0, [ebx-3d]
          0f 16 43 c3                # 102a: movhps xmm0, [ebx-3d]
          0f 17 43 c3                # 102e: movhps [ebx-3d], xmm0
          0f 18 43 c3                # 1032: prefetchnta [ebx-3d]
          0f 1a 43 c3                # 1036: bndldx bnd0, [ebx-3d]
          0f 1b 43 c3                # 103a: bndstx [ebx-3d], bnd0
          0f 1c 43 c3                # 103e: cldemote [ebx-3d]
          0f 1e 43 c3                # 1042: nop [ebx-3d]
          0f 1f 43 c3                # 1046: nop [ebx-3d]
          74 01                      # 104a: jz 104d
          cc                         # 104c: int3
          cb                         # 104d: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=2
      insn ip=0x100a size=2
      insn ip=0x100c size=2
      insn ip=0x100e size=4
      insn ip=0x1012 size=4
      insn ip=0x1016 size=4
      insn ip=0x101a size=4
      insn ip=0x101e size=4
      insn ip=0x1022 size=4
      insn ip=0x1026 size=4
      insn ip=0x102a size=4
      insn ip=0x102e size=4
      insn ip=0x1032 size=4
      insn ip=0x1036 size=4
      insn ip=0x103a size=4
      insn ip=0x103e size=4
      insn ip=0x1042 size=4
      insn ip=0x1046 size=4
      insn ip=0x104a
      insn ip=0x104d
      disabled

  - id: insn/0f-20-32
    about: The opcodes from 20 to 3f of the 0f map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 20 c3                   # 1000: mov ebx, cr0
          0f 21 c3                   # 1003: mov ebx, dr0
          0f 22 c3                   # 1006: mov cr0, ebx
          0f 23 c3                   # 1009: mov dr0, ebx
          0f 28 43 c3                # 100c: movaps xmm0, [ebx-3d]
          0f 29 43 c3                # 1010: movaps [ebx-3d], xmm0
          0f 2a 43 c3                # 1014: cvtpi2ps xmm0, [ebx-3d]
          0f 2b 43 c3                # 1018: movntps [ebx-3d], xmm0
          0f 2c 43 c3                # 101c: cvttps2pi mm0, [ebx-3d]
          0f 2d 43 c3                # 1020: cvtps2pi mm0, [ebx-3d]
          0f 2e 43 c3                # 1024: ucomiss xmm0, [ebx-3d]
          0f 2f 43 c3                # 1028: comiss xmm0, [ebx-3d]
          0f 30                      # 102c: wrmsr
          0f 31                      # 102e: rdtsc
          0f 32                      # 1030: rdmsr
          0f 33                      # 1032: rdpmc
          74 01                      # 1034: jz 1037
          cc                         # 1036: int3
          cb                         # 1037: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=3
      insn ip=0x1003 size=3
      insn ip=0x1006 size=3
      insn ip=0x1009 size=3
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028 size=4
      insn ip=0x102c size=2
      insn ip=0x102e size=2
      insn ip=0x1030 size=2
      insn ip=0x1032 size=2
      insn ip=0x1034
      insn ip=0x1037
      disabled

  - id: insn/0f-40-32
    about: The opcodes from 40 to 5f of the 0f map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 40 43 c3                # 1000: cmovo eax, [ebx-3d]
          0f 41 43 c3                # 1004: cmovno eax, [ebx-3d]
          0f 42 43 c3                # 1008: cmovb eax, [ebx-3d]
          0f 43 43 c3                # 100c: cmovae eax, [ebx-3d]
          0f 44 43 c3                # 1010: cmove eax, [ebx-3d]
          0f 45 43 c3                # 1014: cmovne eax, [ebx-3d]
          0f 46 43 c3                # 1018: cmovbe eax, [ebx-3d]
          0f 47 43 c3                # 101c: cmova eax, [ebx-3d]
          0f 48 43 c3                # 1020: cmovs eax, [ebx-3d]
          0f 49 43 c3                # 1024: cmovns eax, [ebx-3d]
          0f 4a 43 c3                # 1028: cmovp eax, [ebx-3d]
          0f 4b 43 c3                # 102c: cmovnp eax, [ebx-3d]
          0f 4c 43 c3                # 1030: cmovl eax, [ebx-3d]
          0f 4d 43 c3                # 1034: cmovge eax, [ebx-3d]
          0f 4e 43 c3                # 1038: cmovle eax, [ebx-3d]
          0f 4f 43 c3                # 103c: cmovg eax, [ebx-3d]
          0f 50 c3                   # 1040: movmskps eax, xmm3
          0f 51 43 c3                # 1043: sqrtps xmm0, [ebx-3d]
          0f 52 43 c3                # 1047: rsqrtps xmm0, [ebx-3d]
          0f 53 43 c3                # 104b: rcpps xmm0, [ebx-3d]
          0f 54 43 c3                # 104f: andps xmm0, [ebx-3d]
          0f 55 43 c3                # 1053: andnps xmm0, [ebx-3d]
          0f 56 43 c3                # 1057: orps xmm0, [ebx-3d]
          0f 57 43 c3                # 105b: xorps xmm0, [ebx-3d]
          0f 58 43 c3                # 105f: addps xmm0, [ebx-3d]
          0f 59 43 c3                # 1063: mulps xmm0, [ebx-3d]
          0f 5a 43 c3                # 1067: cvtps2pd xmm0, [ebx-3d]
          0f 5b 43 c3                # 106b: cvtdq2ps xmm0, [ebx-3d]
          0f 5c 43 c3                # 106f: subps xmm0, [ebx-3d]
          0f 5d 43 c3                # 1073: minps xmm0, [ebx-3d]
          0f 5e 43 c3                # 1077: divps xmm0, [ebx-3d]
          0f 5f 43 c3                # 107b: maxps xmm0, [ebx-3d]
          74 01                      # 107f: jz 1082
          cc                         # 1081: int3
          cb                         # 1082: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028 size=4
      insn ip=0x102c size=4
      insn ip=0x1030 size=4
      insn ip=0x1034 size=4
      insn ip=0x1038 size=4
      insn ip=0x103c size=4
      insn ip=0x1040 size=3
      insn ip=0x1043 size=4
      insn ip=0x1047 size=4
      insn ip=0x104b size=4
      insn ip=0x104f size=4
      insn ip=0x1053 size=4
      insn ip=0x1057 size=4
      insn ip=0x105b size=4
      insn ip=0x105f size=4
      insn ip=0x1063 size=4
      insn ip=0x1067 size=4
      insn ip=0x106b size=4
      insn ip=0x106f size=4
      insn ip=0x1073 size=4
      insn ip=0x1077 size=4
      insn ip=0x107b size=4
      insn ip=0x107f
      insn ip=0x1082
      disabled

  - id: insn/0f-60-32
    about: The opcodes from 60 to 7f of the 0f map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 60 43 c3                # 1000: punpcklbw mm0, [ebx-3d]
          0f 61 43 c3                # 1004: punpcklwd mm0, [ebx-3d]
          0f 62 43 c3                # 1008: punpckldq mm0, [ebx-3d]
          0f 63 43 c3                # 100c: packsswb mm0, [ebx-3d]
          0f 64 43 c3                # 1010: pcmpgtb mm0, [ebx-3d]
          0f 65 43 c3                # 1014: pcmpgtw mm0, [ebx-3d]
          0f 66 43 c3                # 1018: pcmpgtd mm0, [ebx-3d]
          0f 67 43 c3                # 101c: packuswb mm0, [ebx-3d]
          0f 68 43 c3                # 1020: punpckhbw mm0, [ebx-3d]
          0f 69 43 c3                # 1024: punpckhwd mm0, [ebx-3d]
          0f 6a 43 c3                # 1028: punpckhdq mm0, [ebx-3d]
          0f 6b 43 c3                # 102c: packssdw mm0, [ebx-3d]
          66 0f 6c 43 c3             # 1030: punpcklqdq xmm0, [ebx-3d]
          66 0f 6d 43 c3             # 1035: punpckhqdq xmm0, [ebx-3d]
          0f 6e 43 c3                # 103a: movd mm0, [ebx-3d]
          0f 6f 43 c3                # 103e: movq mm0, [ebx-3d]
          0f 70 43 c3 c3             # 1042: pshufw mm0, [ebx-3d], c3
          0f 71 d3 c3                # 1047: psrlw mm3, c3
          0f 72 d3 c3                # 104b: psrld mm3, c3
          0f 73 d3 c3                # 104f: psrlq mm3, c3
          0f 74 43 c3                # 1053: pcmpeqb mm0, [ebx-3d]
          0f 75 43 c3                # 1057: pcmpeqw mm0, [ebx-3d]
          0f 76 43 c3                # 105b: pcmpeqd mm0, [ebx-3d]
          0f 77                      # 105f: emms
          0f 78 43 c3                # 1061: vmread [ebx-3d], eax
          0f 79 43 c3                # 1065: vmwrite eax, [ebx-3d]
          66 0f 7c 43 c3             # 1069: haddpd xmm0, [ebx-3d]
          66 0f 7d 43 c3             # 106e: hsubpd xmm0, [ebx-3d]
          0f 7e 43 c3                # 1073: movd [ebx-3d], mm0
          0f 7f 43 c3                # 1077: movq [ebx-3d], mm0
          74 01                      # 107b: jz 107e
          cc                         # 107d: int3
          cb                         # 107e: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028 size=4
      insn ip=0x102c size=4
      insn ip=0x1030 size=5
      insn ip=0x1035 size=5
      insn ip=0x103a size=4
      insn ip=0x103e size=4
      insn ip=0x1042 size=5
      insn ip=0x1047 size=4
      insn ip=0x104b size=4
      insn ip=0x104f size=4
      insn ip=0x1053 size=4
      insn ip=0x1057 size=4
      insn ip=0x105b size=4
      insn ip=0x105f size=2
      insn ip=0x1061 size=4
      insn ip=0x1065 size=4
      insn ip=0x1069 size=5
      insn ip=0x106e size=5
      insn ip=0x1073 size=4
      insn ip=0x1077 size=4
      insn ip=0x107b
      insn ip=0x107e
      disabled

  - id: insn/0f-80-32
    about: The opcodes from 80 to 9f of the 0f map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f 90 43 c3                # 1000: seto [ebx-3d]
          0f 91 43 c3                # 1004: setno [ebx-3d]
          0f 92 43 c3                # 1008: setb [ebx-3d]
          0f 93 43 c3                # 100c: setae [ebx-3d]
          0f 94 43 c3                # 1010: sete [ebx-3d]
          0f 95 43 c3                # 1014: setne [ebx-3d]
          0f 96 43 c3                # 1018: setbe [ebx-3d]
          0f 97 43 c3                # 101c: seta [ebx-3d]
          0f 98 43 c3                # 1020: sets [ebx-3d]
          0f 99 43 c3                # 1024: setns [ebx-3d]
          0f 9a 43 c3                # 1028: setp [ebx-3d]
          0f 9b 43 c3                # 102c: setnp [ebx-3d]
          0f 9c 43 c3                # 1030: setl [ebx-3d]
          0f 9d 43 c3                # 1034: setge [ebx-3d]
          0f 9e 43 c3                # 1038: setle [ebx-3d]
          0f 9f 43 c3                # 103c: setg [ebx-3d]
          74 01                      # 1040: jz 1043
          cc                         # 1042: int3
          cb                         # 1043: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=4
      insn ip=0x101c size=4
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028 size=4
      insn ip=0x102c size=4
      insn ip=0x1030 size=4
      insn ip=0x1034 size=4
      insn ip=0x1038 size=4
      insn ip=0x103c size=4
      insn ip=0x1040
      insn ip=0x1043
      disabled

  - id: insn/0f-a0-32
    about: The opcodes from a0 to bf of the 0f map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f a0                      # 1000: push fs
          0f a1                      # 1002: pop fs
          0f a2                      # 1004: cpuid
          0f a3 43 c3                # 1006: bt [ebx-3d], eax
          0f a4 43 c3 c3             # 100a: shld [ebx-3d], eax, c3
          0f a5 43 c3                # 100f: shld [ebx-3d], eax, cl
          0f a8                      # 1013: push gs
          0f a9                      # 1015: pop gs
          0f ab 43 c3                # 1017: bts [ebx-3d], eax
          0f ac 43 c3 c3             # 101b: shrd [ebx-3d], eax, c3
          0f ad 43 c3                # 1020: shrd [ebx-3d], eax, cl
          0f af 43 c3                # 1024: imul eax, [ebx-3d]
          0f b0 43 c3                # 1028: cmpxchg [ebx-3d], al
          0f b1 43 c3                # 102c: cmpxchg [ebx-3d], eax
          0f b2 43 c3                # 1030: lss eax, [ebx-3d]
          0f b3 43 c3                # 1034: btr [ebx-3d], eax
          0f b4 43 c3                # 1038: lfs eax, [ebx-3d]
          0f b5 43 c3                # 103c: lgs eax, [ebx-3d]
          0f b6 43 c3                # 1040: movzx eax, [ebx-3d]
          0f b7 43 c3                # 1044: movzx eax, [ebx-3d]
          f3 0f b8 43 c3             # 1048: popcnt eax, [ebx-3d]
          0f ba 63 c3 c3             # 104d: bt [ebx-3d], c3
          0f bb 43 c3                # 1052: btc [ebx-3d], eax
          0f bc 43 c3                # 1056: bsf eax, [ebx-3d]
          0f bd 43 c3                # 105a: bsr eax, [ebx-3d]
          0f be 43 c3                # 105e: movsx eax, [ebx-3d]
          0f bf 43 c3                # 1062: movsx eax, [ebx-3d]
          74 01                      # 1066: jz 1069
          cc                         # 1068: int3
          cb                         # 1069: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=2
      insn ip=0x1002 size=2
      insn ip=0x1004 size=2
      insn ip=0x1006 size=4
      insn ip=0x100a size=5
      insn ip=0x100f size=4
      insn ip=0x1013 size=2
      insn ip=0x1015 size=2
      insn ip=0x1017 size=4
      insn ip=0x101b size=5
      insn ip=0x1020 size=4
      insn ip=0x1024 size=4
      insn ip=0x1028 size=4
      insn ip=0x102c size=4
      insn ip=0x1030 size=4
      insn ip=0x1034 size=4
      insn ip=0x1038 size=4
      insn ip=0x103c size=4
      insn ip=0x1040 size=4
      insn ip=0x1044 size=4
      insn ip=0x1048 size=5
      insn ip=0x104d size=5
      insn ip=0x1052 size=4
      insn ip=0x1056 size=4
      insn ip=0x105a size=4
      insn ip=0x105e size=4
      insn ip=0x1062 size=4
      insn ip=0x1066
      insn ip=0x1069
      disabled

  - id: insn/0f-c0-32
    about: The opcodes from c0 to df of the 0f map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f c0 43 c3                # 1000: xadd [ebx-3d], al
          0f c1 43 c3                # 1004: xadd [ebx-3d], eax
          0f c2 43 c3 c3             # 1008: cmpps xmm0, [ebx-3d], c3
          0f c3 43 c3                # 100d: movnti [ebx-3d], eax
          0f c4 43 c3 c3             # 1011: pinsrw mm0, [ebx-3d], c3
          0f c5 c3 c3                # 1016: pextrw eax, mm3, c3
          0f c6 43 c3 c3             # 101a: shufps xmm0, [ebx-3d], c3
          0f c8                      # 101f: bswap eax
          0f c9                      # 1021: bswap ecx
          0f ca                      # 1023: bswap edx
          0f cb                      # 1025: bswap ebx
          0f cc                      # 1027: bswap esp
          0f cd                      # 1029: bswap ebp
          0f ce                      # 102b: bswap esi
          0f cf                      # 102d: bswap edi
          66 0f d0 43 c3             # 102f: addsubpd xmm0, [ebx-3d]
          0f d1 43 c3                # 1034: psrlw mm0, [ebx-3d]
          0f d2 43 c3                # 1038: psrld mm0, [ebx-3d]
          0f d3 43 c3                # 103c: psrlq mm0, [ebx-3d]
          0f d4 43 c3                # 1040: paddq mm0, [ebx-3d]
          0f d5 43 c3                # 1044: pmullw mm0, [ebx-3d]
          66 0f d6 43 c3             # 1048: movq [ebx-3d], xmm0
          0f d7 c3                   # 104d: pmovmskb eax, mm3
          0f d8 43 c3                # 1050: psubusb mm0, [ebx-3d]
          0f d9 43 c3                # 1054: psubusw mm0, [ebx-3d]
          0f da 43 c3                # 1058: pminub mm0, [ebx-3d]
          0f db 43 c3                # 105c: pand mm0, [ebx-3d]
          0f dc 43 c3                # 1060: paddusb mm0, [ebx-3d]
          0f dd 43 c3                # 1064: paddusw mm0, [ebx-3d]
          0f de 43 c3                # 1068: pmaxub mm0, [ebx-3d]
          0f df 43 c3                # 106c: pandn mm0, [ebx-3d]
          74 01                      # 1070: jz 1073
          cc                         # 1072: int3
          cb                         # 1073: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=5
      insn ip=0x100d size=4
      insn ip=0x1011 size=5
      insn ip=0x1016 size=4
      insn ip=0x101a size=5
      insn ip=0x101f size=2
      insn ip=0x1021 size=2
      insn ip=0x1023 size=2
      insn ip=0x1025 size=2
      insn ip=0x1027 size=2
      insn ip=0x1029 size=2
      insn ip=0x102b size=2
      insn ip=0x102d size=2
      insn ip=0x102f size=5
      insn ip=0x1034 size=4
      insn ip=0x1038 size=4
      insn ip=0x103c size=4
      insn ip=0x1040 size=4
      insn ip=0x1044 size=4
      insn ip=0x1048 size=5
      insn ip=0x104d size=3
      insn ip=0x1050 size=4
      insn ip=0x1054 size=4
      insn ip=0x1058 size=4
      insn ip=0x105c size=4
      insn ip=0x1060 size=4
      insn ip=0x1064 size=4
      insn ip=0x1068 size=4
      insn ip=0x106c size=4
      insn ip=0x1070
      insn ip=0x1073
      disabled

  - id: insn/0f-e0-32
    about: The opcodes from e0 to ff of the 0f map, in 32-bit code.
    rules: [INS-1]
    level: required
    needs: [flow, code32]
    origin: rule
    config: {filter: ["0x1000-0x3fff"]}
    image:
      - at: "0x1000"
        bits: 32
        bytes: |
          0f e0 43 c3                # 1000: pavgb mm0, [ebx-3d]
          0f e1 43 c3                # 1004: psraw mm0, [ebx-3d]
          0f e2 43 c3                # 1008: psrad mm0, [ebx-3d]
          0f e3 43 c3                # 100c: pavgw mm0, [ebx-3d]
          0f e4 43 c3                # 1010: pmulhuw mm0, [ebx-3d]
          0f e5 43 c3                # 1014: pmulhw mm0, [ebx-3d]
          66 0f e6 43 c3             # 1018: cvttpd2dq xmm0, [ebx-3d]
          0f e7 43 c3                # 101d: movntq [ebx-3d], mm0
          0f e8 43 c3                # 1021: psubsb mm0, [ebx-3d]
          0f e9 43 c3                # 1025: psubsw mm0, [ebx-3d]
          0f ea 43 c3                # 1029: pminsw mm0, [ebx-3d]
          0f eb 43 c3                # 102d: por mm0, [ebx-3d]
          0f ec 43 c3                # 1031: paddsb mm0, [ebx-3d]
          0f ed 43 c3                # 1035: paddsw mm0, [ebx-3d]
          0f ee 43 c3                # 1039: pmaxsw mm0, [ebx-3d]
          0f ef 43 c3                # 103d: pxor mm0, [ebx-3d]
          f2 0f f0 43 c3             # 1041: lddqu xmm0, [ebx-3d]
          0f f1 43 c3                # 1046: psllw mm0, [ebx-3d]
          0f f2 43 c3                # 104a: pslld mm0, [ebx-3d]
          0f f3 43 c3                # 104e: psllq mm0, [ebx-3d]
          0f f4 43 c3                # 1052: pmuludq mm0, [ebx-3d]
          0f f5 43 c3                # 1056: pmaddwd mm0, [ebx-3d]
          0f f6 43 c3                # 105a: psadbw mm0, [ebx-3d]
          0f f7 c3                   # 105e: maskmovq mm0, mm3
          0f f8 43 c3                # 1061: psubb mm0, [ebx-3d]
          0f f9 43 c3                # 1065: psubw mm0, [ebx-3d]
          0f fa 43 c3                # 1069: psubd mm0, [ebx-3d]
          0f fb 43 c3                # 106d: psubq mm0, [ebx-3d]
          0f fc 43 c3                # 1071: paddb mm0, [ebx-3d]
          0f fd 43 c3                # 1075: paddw mm0, [ebx-3d]
          0f fe 43 c3                # 1079: paddd mm0, [ebx-3d]
          74 01                      # 107d: jz 1080
          cc                         # 107f: int3
          cb                         # 1080: retf
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                      # psbend
      99 02                      # mode.exec 32-bit
      31 00 10                   # tip.pge 1000, low 16 bits
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 size=4
      insn ip=0x1004 size=4
      insn ip=0x1008 size=4
      insn ip=0x100c size=4
      insn ip=0x1010 size=4
      insn ip=0x1014 size=4
      insn ip=0x1018 size=5
      insn ip=0x101d size=4
      insn ip=0x1021 size=4
      insn ip=0x1025 size=4
      insn ip=0x1029 size=4
      insn ip=0x102d size=4
      insn ip=0x1031 size=4
      insn ip=0x1035 size=4
      insn ip=0x1039 size=4
      insn ip=0x103d size=4
      insn ip=0x1041 size=5
      insn ip=0x1046 size=4
      insn ip=0x104a size=4
      insn ip=0x104e size=4
      insn ip=0x1052 size=4
      insn ip=0x1056 size=4
      insn ip=0x105a size=4
      insn ip=0x105e size=3
      insn ip=0x1061 size=4
      insn ip=0x1065 size=4
      insn ip=0x1069 size=4
      insn ip=0x106d size=4
      insn ip=0x1071 size=4
      insn ip=0x1075 size=4
      insn ip=0x1079 size=4
      insn ip=0x107d
      insn ip=0x1080
      disabled
