# Payloads that tell each bit of a field from every other, in about two packets for each doubling of its width.
format: 1
topic: packets
vectors:
  - id: packets/each-bit-tsc
    about: In TSC, each bit is set and cleared, and differs once from every other bit.
    rules: [PKT-TSC-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      19 aa aa aa aa aa aa aa      # tsc
      19 55 55 55 55 55 55 55      # tsc
      19 cc cc cc cc cc cc cc      # tsc
      19 33 33 33 33 33 33 33      # tsc
      19 f0 f0 f0 f0 f0 f0 f0      # tsc
      19 0f 0f 0f 0f 0f 0f 0f      # tsc
      19 00 ff 00 ff 00 ff 00      # tsc
      19 ff 00 ff 00 ff 00 ff      # tsc
      19 00 00 ff ff 00 00 ff      # tsc
      19 ff ff 00 00 ff ff 00      # tsc
      19 00 00 00 00 ff ff ff      # tsc
      19 ff ff ff ff 00 00 00      # tsc
    packets: |
      psb
      psbend
      tsc tsc=0xaaaaaaaaaaaaaa
      tsc tsc=0x55555555555555
      tsc tsc=0xcccccccccccccc
      tsc tsc=0x33333333333333
      tsc tsc=0xf0f0f0f0f0f0f0
      tsc tsc=0xf0f0f0f0f0f0f
      tsc tsc=0xff00ff00ff00
      tsc tsc=0xff00ff00ff00ff
      tsc tsc=0xff0000ffff0000
      tsc tsc=0xffff0000ffff
      tsc tsc=0xffffff00000000
      tsc tsc=0xffffffff

  - id: packets/each-bit-mtc-cbr
    about: In MTC and CBR, each bit is set and cleared, and differs once from every other bit.
    rules: [PKT-MTC-1, PKT-CBR-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      59 aa                        # mtc
      59 55                        # mtc
      59 cc                        # mtc
      59 33                        # mtc
      59 f0                        # mtc
      59 0f                        # mtc
      02 03 aa 00                  # cbr
      02 03 55 00                  # cbr
      02 03 cc 00                  # cbr
      02 03 33 00                  # cbr
      02 03 f0 00                  # cbr
      02 03 0f 00                  # cbr
    packets: |
      psb
      psbend
      mtc ctc=0xaa
      mtc ctc=0x55
      mtc ctc=0xcc
      mtc ctc=0x33
      mtc ctc=0xf0
      mtc ctc=0xf
      cbr ratio=170
      cbr ratio=85
      cbr ratio=204
      cbr ratio=51
      cbr ratio=240
      cbr ratio=15

  - id: packets/each-bit-tma
    about: In TMA, each bit is set and cleared, and differs once from every other bit.
    rules: [PKT-TMA-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 73 aa aa 00 aa 00         # tma
      02 73 55 55 00 55 01         # tma
      02 73 cc cc 00 cc 00         # tma
      02 73 33 33 00 33 01         # tma
      02 73 f0 f0 00 f0 00         # tma
      02 73 0f 0f 00 0f 01         # tma
      02 73 00 ff 00 00 01         # tma
      02 73 ff 00 00 ff 00         # tma
      02 73 00 00 00 ff 01         # tma
      02 73 ff ff 00 00 00         # tma
    packets: |
      psb
      psbend
      tma ctc=0xaaaa fc=0xaa
      tma ctc=0x5555 fc=0x155
      tma ctc=0xcccc fc=0xcc
      tma ctc=0x3333 fc=0x133
      tma ctc=0xf0f0 fc=0xf0
      tma ctc=0xf0f fc=0x10f
      tma ctc=0xff00 fc=0x100
      tma ctc=0xff fc=0xff
      tma ctc=0x0 fc=0x1ff
      tma ctc=0xffff fc=0x0

  - id: packets/each-bit-cyc
    about: >-
      In a CYC of up to nine bytes, each bit is set and cleared, and differs once from every other
      bit.
    rules: [PKT-CYC-2, PKT-CYC-1]
    level: recommended
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      57 ab 55 ab 55 ab 55 ab 54   # cyc
      af 55 ab 55 ab 55 ab 55 aa   # cyc
      67 cd 99 33 67 cd 99 33 66   # cyc
      9f 33 67 cd 99 33 67 cd 98   # cyc
      87 0f 1f 3d 79 f1 e1 c3 86   # cyc
      7f f1 e1 c3 87 0f 1f 3d 78   # cyc
      07 f1 1f c1 7f 01 ff 03 f8   # cyc
      ff 0f e1 3f 81 ff 01 fd 06   # cyc
      07 01 e1 ff 7f 01 01 fd fe   # cyc
      ff ff 1f 01 81 ff ff 02      # cyc
      07 01 01 01 81 ff ff ff fe   # cyc
      ff ff ff ff 7e               # cyc
    packets: |
      psb
      psbend
      cyc cycles=768614336404564650
      cyc cycles=1537228672809129301
      cyc cycles=922337203685477580
      cyc cycles=1383505805528216371
      cyc cycles=1220740416642543856
      cyc cycles=1085102592571150095
      cyc cycles=2234065794919104256
      cyc cycles=71777214294589695
      cyc cycles=2305561538531885056
      cyc cycles=281470681808895
      cyc cycles=2305843004918726656
      cyc cycles=4294967295

  - id: packets/each-bit-pip-vmcs
    about: In PIP and VMCS, each bit is set and cleared, and differs once from every other bit.
    rules: [PKT-PIP-1, PKT-VMCS-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 43 aa aa aa aa aa aa      # pip
      02 43 55 55 55 55 55 55      # pip
      02 43 cc cc cc cc cc cc      # pip
      02 43 33 33 33 33 33 33      # pip
      02 43 f0 f0 f0 f0 f0 f0      # pip
      02 43 0f 0f 0f 0f 0f 0f      # pip
      02 43 00 ff 00 ff 00 ff      # pip
      02 43 ff 00 ff 00 ff 00      # pip
      02 43 00 00 ff ff 00 00      # pip
      02 43 ff ff 00 00 ff ff      # pip
      02 43 00 00 00 00 ff ff      # pip
      02 43 ff ff ff ff 00 00      # pip
      02 c8 aa aa aa aa aa         # vmcs
      02 c8 55 55 55 55 55         # vmcs
      02 c8 cc cc cc cc cc         # vmcs
      02 c8 33 33 33 33 33         # vmcs
      02 c8 f0 f0 f0 f0 f0         # vmcs
      02 c8 0f 0f 0f 0f 0f         # vmcs
      02 c8 00 ff 00 ff 00         # vmcs
      02 c8 ff 00 ff 00 ff         # vmcs
      02 c8 00 00 ff ff 00         # vmcs
      02 c8 ff ff 00 00 ff         # vmcs
      02 c8 00 00 00 00 ff         # vmcs
      02 c8 ff ff ff ff 00         # vmcs
    packets: |
      psb
      psbend
      pip cr3=0xaaaaaaaaaaaa0 nr=0
      pip cr3=0x5555555555540 nr=1
      pip cr3=0xcccccccccccc0 nr=0
      pip cr3=0x3333333333320 nr=1
      pip cr3=0xf0f0f0f0f0f00 nr=0
      pip cr3=0xf0f0f0f0f0e0 nr=1
      pip cr3=0xff00ff00ff000 nr=0
      pip cr3=0xff00ff00fe0 nr=1
      pip cr3=0xffff00000 nr=0
      pip cr3=0xffff0000fffe0 nr=1
      pip cr3=0xffff000000000 nr=0
      pip cr3=0xfffffffe0 nr=1
      vmcs pointer=0xaaaaaaaaaa000
      vmcs pointer=0x5555555555000
      vmcs pointer=0xcccccccccc000
      vmcs pointer=0x3333333333000
      vmcs pointer=0xf0f0f0f0f0000
      vmcs pointer=0xf0f0f0f0f000
      vmcs pointer=0xff00ff00000
      vmcs pointer=0xff00ff00ff000
      vmcs pointer=0xffff0000000
      vmcs pointer=0xff0000ffff000
      vmcs pointer=0xff00000000000
      vmcs pointer=0xffffffff000

  - id: packets/each-bit-mnt
    about: In MNT, each bit is set and cleared, and differs once from every other bit.
    rules: [PKT-MNT-1]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 c3 88 aa aa aa aa aa aa aa aa  # mnt
      02 c3 88 55 55 55 55 55 55 55 55  # mnt
      02 c3 88 cc cc cc cc cc cc cc cc  # mnt
      02 c3 88 33 33 33 33 33 33 33 33  # mnt
      02 c3 88 f0 f0 f0 f0 f0 f0 f0 f0  # mnt
      02 c3 88 0f 0f 0f 0f 0f 0f 0f 0f  # mnt
      02 c3 88 00 ff 00 ff 00 ff 00 ff  # mnt
      02 c3 88 ff 00 ff 00 ff 00 ff 00  # mnt
      02 c3 88 00 00 ff ff 00 00 ff ff  # mnt
      02 c3 88 ff ff 00 00 ff ff 00 00  # mnt
      02 c3 88 00 00 00 00 ff ff ff ff  # mnt
      02 c3 88 ff ff ff ff 00 00 00 00  # mnt
    packets: |
      psb
      psbend
      mnt payload=0xaaaaaaaaaaaaaaaa
      mnt payload=0x5555555555555555
      mnt payload=0xcccccccccccccccc
      mnt payload=0x3333333333333333
      mnt payload=0xf0f0f0f0f0f0f0f0
      mnt payload=0xf0f0f0f0f0f0f0f
      mnt payload=0xff00ff00ff00ff00
      mnt payload=0xff00ff00ff00ff
      mnt payload=0xffff0000ffff0000
      mnt payload=0xffff0000ffff
      mnt payload=0xffffffff00000000
      mnt payload=0xffffffff

  - id: packets/each-bit-tnt
    about: >-
      In a full TNT of each size, each bit is set and cleared, and differs once from every other
      bit.
    rules: [PKT-TNT-3, PKT-TNT-1, PKT-TNT-2]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      d4                           # tnt
      aa                           # tnt
      98                           # tnt
      e6                           # tnt
      e0                           # tnt
      9e                           # tnt
      02 a3 aa aa aa aa aa aa      # tnt
      02 a3 55 55 55 55 55 d5      # tnt
      02 a3 cc cc cc cc cc cc      # tnt
      02 a3 33 33 33 33 33 b3      # tnt
      02 a3 f0 f0 f0 f0 f0 f0      # tnt
      02 a3 0f 0f 0f 0f 0f 8f      # tnt
      02 a3 00 ff 00 ff 00 ff      # tnt
      02 a3 ff 00 ff 00 ff 80      # tnt
      02 a3 00 00 ff ff 00 80      # tnt
      02 a3 ff ff 00 00 ff ff      # tnt
      02 a3 00 00 00 00 ff ff      # tnt
      02 a3 ff ff ff ff 00 80      # tnt
    packets: |
      psb
      psbend
      tnt outcomes=TNTNTN
      tnt outcomes=NTNTNT
      tnt outcomes=NNTTNN
      tnt outcomes=TTNNTT
      tnt outcomes=TTNNNN
      tnt outcomes=NNTTTT
      tnt outcomes=NTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTN
      tnt outcomes=TNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNTNT
      tnt outcomes=TNNTTNNTTNNTTNNTTNNTTNNTTNNTTNNTTNNTTNNTTNNTTNN
      tnt outcomes=NTTNNTTNNTTNNTTNNTTNNTTNNTTNNTTNNTTNNTTNNTTNNTT
      tnt outcomes=TTTNNNNTTTTNNNNTTTTNNNNTTTTNNNNTTTTNNNNTTTTNNNN
      tnt outcomes=NNNTTTTNNNNTTTTNNNNTTTTNNNNTTTTNNNNTTTTNNNNTTTT
      tnt outcomes=TTTTTTTNNNNNNNNTTTTTTTTNNNNNNNNTTTTTTTTNNNNNNNN
      tnt outcomes=NNNNNNNTTTTTTTTNNNNNNNNTTTTTTTTNNNNNNNNTTTTTTTT
      tnt outcomes=NNNNNNNNNNNNNNNTTTTTTTTTTTTTTTTNNNNNNNNNNNNNNNN
      tnt outcomes=TTTTTTTTTTTTTTTNNNNNNNNNNNNNNNNTTTTTTTTTTTTTTTT
      tnt outcomes=TTTTTTTTTTTTTTTNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN
      tnt outcomes=NNNNNNNNNNNNNNNTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT

  - id: packets/each-bit-ip
    about: >-
      In each form of address, each bit is set and cleared, and differs once from every other bit.
    rules: [PKT-TIP-2, IP-2, IP-8]
    level: required
    needs: [packets]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      2d aa aa                     # tip
      3d 55 55                     # fup
      21 cc cc                     # tip.pgd
      31 33 33                     # tip.pge
      2d f0 f0                     # tip
      3d 0f 0f                     # fup
      21 00 ff                     # tip.pgd
      31 ff 00                     # tip.pge
      4d aa aa aa aa               # tip
      5d 55 55 55 55               # fup
      41 cc cc cc cc               # tip.pgd
      51 33 33 33 33               # tip.pge
      4d f0 f0 f0 f0               # tip
      5d 0f 0f 0f 0f               # fup
      41 00 ff 00 ff               # tip.pgd
      51 ff 00 ff 00               # tip.pge
      4d 00 00 ff ff               # tip
      5d ff ff 00 00               # fup
      61 aa aa aa aa aa aa         # tip.pgd
      71 55 55 55 55 55 55         # tip.pge
      6d cc cc cc cc cc cc         # tip
      7d 33 33 33 33 33 33         # fup
      61 f0 f0 f0 f0 f0 f0         # tip.pgd
      71 0f 0f 0f 0f 0f 0f         # tip.pge
      6d 00 ff 00 ff 00 ff         # tip
      7d ff 00 ff 00 ff 00         # fup
      61 00 00 ff ff 00 00         # tip.pgd
      71 ff ff 00 00 ff ff         # tip.pge
      6d 00 00 00 00 ff ff         # tip
      7d ff ff ff ff 00 00         # fup
      81 aa aa aa aa aa aa         # tip.pgd
      91 55 55 55 55 55 55         # tip.pge
      8d cc cc cc cc cc cc         # tip
      9d 33 33 33 33 33 33         # fup
      81 f0 f0 f0 f0 f0 f0         # tip.pgd
      91 0f 0f 0f 0f 0f 0f         # tip.pge
      8d 00 ff 00 ff 00 ff         # tip
      9d ff 00 ff 00 ff 00         # fup
      81 00 00 ff ff 00 00         # tip.pgd
      91 ff ff 00 00 ff ff         # tip.pge
      8d 00 00 00 00 ff ff         # tip
      9d ff ff ff ff 00 00         # fup
      c1 aa aa aa aa aa aa aa aa   # tip.pgd
      d1 55 55 55 55 55 55 55 55   # tip.pge
      cd cc cc cc cc cc cc cc cc   # tip
      dd 33 33 33 33 33 33 33 33   # fup
      c1 f0 f0 f0 f0 f0 f0 f0 f0   # tip.pgd
      d1 0f 0f 0f 0f 0f 0f 0f 0f   # tip.pge
      cd 00 ff 00 ff 00 ff 00 ff   # tip
      dd ff 00 ff 00 ff 00 ff 00   # fup
      c1 00 00 ff ff 00 00 ff ff   # tip.pgd
      d1 ff ff 00 00 ff ff 00 00   # tip.pge
      cd 00 00 00 00 ff ff ff ff   # tip
      dd ff ff ff ff 00 00 00 00   # fup
    packets: |
      psb
      psbend
      tip ipbytes=1 payload=0xaaaa ip=0xaaaa
      fup ipbytes=1 payload=0x5555 ip=0x5555
      tip.pgd ipbytes=1 payload=0xcccc ip=0xcccc
      tip.pge ipbytes=1 payload=0x3333 ip=0x3333
      tip ipbytes=1 payload=0xf0f0 ip=0xf0f0
      fup ipbytes=1 payload=0xf0f ip=0xf0f
      tip.pgd ipbytes=1 payload=0xff00 ip=0xff00
      tip.pge ipbytes=1 payload=0xff ip=0xff
      tip ipbytes=2 payload=0xaaaaaaaa ip=0xaaaaaaaa
      fup ipbytes=2 payload=0x55555555 ip=0x55555555
      tip.pgd ipbytes=2 payload=0xcccccccc ip=0xcccccccc
      tip.pge ipbytes=2 payload=0x33333333 ip=0x33333333
      tip ipbytes=2 payload=0xf0f0f0f0 ip=0xf0f0f0f0
      fup ipbytes=2 payload=0xf0f0f0f ip=0xf0f0f0f
      tip.pgd ipbytes=2 payload=0xff00ff00 ip=0xff00ff00
      tip.pge ipbytes=2 payload=0xff00ff ip=0xff00ff
      tip ipbytes=2 payload=0xffff0000 ip=0xffff0000
      fup ipbytes=2 payload=0xffff ip=0xffff
      tip.pgd ipbytes=3 payload=0xaaaaaaaaaaaa ip=0xffffaaaaaaaaaaaa
      tip.pge ipbytes=3 payload=0x555555555555 ip=0x555555555555
      tip ipbytes=3 payload=0xcccccccccccc ip=0xffffcccccccccccc
      fup ipbytes=3 payload=0x333333333333 ip=0x333333333333
      tip.pgd ipbytes=3 payload=0xf0f0f0f0f0f0 ip=0xfffff0f0f0f0f0f0
      tip.pge ipbytes=3 payload=0xf0f0f0f0f0f ip=0xf0f0f0f0f0f
      tip ipbytes=3 payload=0xff00ff00ff00 ip=0xffffff00ff00ff00
      fup ipbytes=3 payload=0xff00ff00ff ip=0xff00ff00ff
      tip.pgd ipbytes=3 payload=0xffff0000 ip=0xffff0000
      tip.pge ipbytes=3 payload=0xffff0000ffff ip=0xffffffff0000ffff
      tip ipbytes=3 payload=0xffff00000000 ip=0xffffffff00000000
      fup ipbytes=3 payload=0xffffffff ip=0xffffffff
      tip.pgd ipbytes=4 payload=0xaaaaaaaaaaaa ip=0xaaaaaaaaaaaa
      tip.pge ipbytes=4 payload=0x555555555555 ip=0x555555555555
      tip ipbytes=4 payload=0xcccccccccccc ip=0xcccccccccccc
      fup ipbytes=4 payload=0x333333333333 ip=0x333333333333
      tip.pgd ipbytes=4 payload=0xf0f0f0f0f0f0 ip=0xf0f0f0f0f0f0
      tip.pge ipbytes=4 payload=0xf0f0f0f0f0f ip=0xf0f0f0f0f0f
      tip ipbytes=4 payload=0xff00ff00ff00 ip=0xff00ff00ff00
      fup ipbytes=4 payload=0xff00ff00ff ip=0xff00ff00ff
      tip.pgd ipbytes=4 payload=0xffff0000 ip=0xffff0000
      tip.pge ipbytes=4 payload=0xffff0000ffff ip=0xffff0000ffff
      tip ipbytes=4 payload=0xffff00000000 ip=0xffff00000000
      fup ipbytes=4 payload=0xffffffff ip=0xffffffff
      tip.pgd ipbytes=6 payload=0xaaaaaaaaaaaaaaaa ip=0xaaaaaaaaaaaaaaaa
      tip.pge ipbytes=6 payload=0x5555555555555555 ip=0x5555555555555555
      tip ipbytes=6 payload=0xcccccccccccccccc ip=0xcccccccccccccccc
      fup ipbytes=6 payload=0x3333333333333333 ip=0x3333333333333333
      tip.pgd ipbytes=6 payload=0xf0f0f0f0f0f0f0f0 ip=0xf0f0f0f0f0f0f0f0
      tip.pge ipbytes=6 payload=0xf0f0f0f0f0f0f0f ip=0xf0f0f0f0f0f0f0f
      tip ipbytes=6 payload=0xff00ff00ff00ff00 ip=0xff00ff00ff00ff00
      fup ipbytes=6 payload=0xff00ff00ff00ff ip=0xff00ff00ff00ff
      tip.pgd ipbytes=6 payload=0xffff0000ffff0000 ip=0xffff0000ffff0000
      tip.pge ipbytes=6 payload=0xffff0000ffff ip=0xffff0000ffff
      tip ipbytes=6 payload=0xffffffff00000000 ip=0xffffffff00000000
      fup ipbytes=6 payload=0xffffffff ip=0xffffffff

  - id: packets/each-bit-ptw
    about: >-
      In a PTW of each size, each bit is set and cleared, and differs once from every other bit.
    rules: [PKT-PTW-1]
    level: required
    needs: [packets, ptwrite]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 12 aa aa aa aa            # ptw
      02 12 55 55 55 55            # ptw
      02 12 cc cc cc cc            # ptw
      02 12 33 33 33 33            # ptw
      02 12 f0 f0 f0 f0            # ptw
      02 12 0f 0f 0f 0f            # ptw
      02 12 00 ff 00 ff            # ptw
      02 12 ff 00 ff 00            # ptw
      02 12 00 00 ff ff            # ptw
      02 12 ff ff 00 00            # ptw
      02 32 aa aa aa aa aa aa aa aa  # ptw
      02 32 55 55 55 55 55 55 55 55  # ptw
      02 32 cc cc cc cc cc cc cc cc  # ptw
      02 32 33 33 33 33 33 33 33 33  # ptw
      02 32 f0 f0 f0 f0 f0 f0 f0 f0  # ptw
      02 32 0f 0f 0f 0f 0f 0f 0f 0f  # ptw
      02 32 00 ff 00 ff 00 ff 00 ff  # ptw
      02 32 ff 00 ff 00 ff 00 ff 00  # ptw
      02 32 00 00 ff ff 00 00 ff ff  # ptw
      02 32 ff ff 00 00 ff ff 00 00  # ptw
      02 32 00 00 00 00 ff ff ff ff  # ptw
      02 32 ff ff ff ff 00 00 00 00  # ptw
    packets: |
      psb
      psbend
      ptw ipbit=0 payloadbytes=0 payload=0xaaaaaaaa
      ptw ipbit=0 payloadbytes=0 payload=0x55555555
      ptw ipbit=0 payloadbytes=0 payload=0xcccccccc
      ptw ipbit=0 payloadbytes=0 payload=0x33333333
      ptw ipbit=0 payloadbytes=0 payload=0xf0f0f0f0
      ptw ipbit=0 payloadbytes=0 payload=0xf0f0f0f
      ptw ipbit=0 payloadbytes=0 payload=0xff00ff00
      ptw ipbit=0 payloadbytes=0 payload=0xff00ff
      ptw ipbit=0 payloadbytes=0 payload=0xffff0000
      ptw ipbit=0 payloadbytes=0 payload=0xffff
      ptw ipbit=0 payloadbytes=1 payload=0xaaaaaaaaaaaaaaaa
      ptw ipbit=0 payloadbytes=1 payload=0x5555555555555555
      ptw ipbit=0 payloadbytes=1 payload=0xcccccccccccccccc
      ptw ipbit=0 payloadbytes=1 payload=0x3333333333333333
      ptw ipbit=0 payloadbytes=1 payload=0xf0f0f0f0f0f0f0f0
      ptw ipbit=0 payloadbytes=1 payload=0xf0f0f0f0f0f0f0f
      ptw ipbit=0 payloadbytes=1 payload=0xff00ff00ff00ff00
      ptw ipbit=0 payloadbytes=1 payload=0xff00ff00ff00ff
      ptw ipbit=0 payloadbytes=1 payload=0xffff0000ffff0000
      ptw ipbit=0 payloadbytes=1 payload=0xffff0000ffff
      ptw ipbit=0 payloadbytes=1 payload=0xffffffff00000000
      ptw ipbit=0 payloadbytes=1 payload=0xffffffff

  - id: packets/each-bit-power
    about: >-
      In the hints, extensions and C-states of the power packets, each bit is set and cleared, and
      differs once from every other bit.
    rules: [PKT-MWAIT-1, PKT-PWRE-1, PKT-PWRX-1]
    level: required
    needs: [packets, power]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 c2 aa 00 00 00 02 00 00 00  # mwait
      02 c2 55 00 00 00 01 00 00 00  # mwait
      02 c2 cc 00 00 00 00 00 00 00  # mwait
      02 c2 33 00 00 00 03 00 00 00  # mwait
      02 c2 f0 00 00 00 00 00 00 00  # mwait
      02 c2 0f 00 00 00 03 00 00 00  # mwait
      02 c2 00 00 00 00 03 00 00 00  # mwait
      02 c2 ff 00 00 00 00 00 00 00  # mwait
      02 22 00 aa                  # pwre
      02 22 00 55                  # pwre
      02 22 00 cc                  # pwre
      02 22 00 33                  # pwre
      02 22 00 f0                  # pwre
      02 22 00 0f                  # pwre
      02 a2 aa 01 00 00 00         # pwrx
      02 a2 55 01 00 00 00         # pwrx
      02 a2 cc 01 00 00 00         # pwrx
      02 a2 33 01 00 00 00         # pwrx
      02 a2 f0 01 00 00 00         # pwrx
      02 a2 0f 01 00 00 00         # pwrx
    packets: |
      psb
      psbend
      mwait hints=0xaa ext=2
      mwait hints=0x55 ext=1
      mwait hints=0xcc ext=0
      mwait hints=0x33 ext=3
      mwait hints=0xf0 ext=0
      mwait hints=0xf ext=3
      mwait hints=0x0 ext=3
      mwait hints=0xff ext=0
      pwre hw=0 cstate=10 substate=10
      pwre hw=0 cstate=5 substate=5
      pwre hw=0 cstate=12 substate=12
      pwre hw=0 cstate=3 substate=3
      pwre hw=0 cstate=15 substate=0
      pwre hw=0 cstate=0 substate=15
      pwrx last=10 deepest=10 wake=1
      pwrx last=5 deepest=5 wake=1
      pwrx last=12 deepest=12 wake=1
      pwrx last=3 deepest=3 wake=1
      pwrx last=15 deepest=0 wake=1
      pwrx last=0 deepest=15 wake=1

  - id: packets/each-bit-bip
    about: >-
      In the payload of a BIP of each size, each bit is set and cleared, and differs once from every
      other bit.
    rules: [PKT-BIP-1, BLK-2]
    level: required
    needs: [packets, blocks]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 63 10                     # bbp
      04 aa aa aa aa aa aa aa aa   # bip
      0c 55 55 55 55 55 55 55 55   # bip
      14 cc cc cc cc cc cc cc cc   # bip
      24 33 33 33 33 33 33 33 33   # bip
      54 f0 f0 f0 f0 f0 f0 f0 f0   # bip
      64 0f 0f 0f 0f 0f 0f 0f 0f   # bip
      7c 00 ff 00 ff 00 ff 00 ff   # bip
      84 ff 00 ff 00 ff 00 ff 00   # bip
      9c 00 00 ff ff 00 00 ff ff   # bip
      ac ff ff 00 00 ff ff 00 00   # bip
      dc 00 00 00 00 ff ff ff ff   # bip
      ec ff ff ff ff 00 00 00 00   # bip
      02 63 90                     # bbp
      54 aa aa aa aa               # bip
      64 55 55 55 55               # bip
      7c cc cc cc cc               # bip
      84 33 33 33 33               # bip
      9c f0 f0 f0 f0               # bip
      ac 0f 0f 0f 0f               # bip
      dc 00 ff 00 ff               # bip
      ec ff 00 ff 00               # bip
      f4 00 00 ff ff               # bip
      fc ff ff 00 00               # bip
      02 33                        # bep
    packets: |
      psb
      psbend
      bbp sz=0 type=16
      bip id=0 payload=0xaaaaaaaaaaaaaaaa
      bip id=1 payload=0x5555555555555555
      bip id=2 payload=0xcccccccccccccccc
      bip id=4 payload=0x3333333333333333
      bip id=10 payload=0xf0f0f0f0f0f0f0f0
      bip id=12 payload=0xf0f0f0f0f0f0f0f
      bip id=15 payload=0xff00ff00ff00ff00
      bip id=16 payload=0xff00ff00ff00ff
      bip id=19 payload=0xffff0000ffff0000
      bip id=21 payload=0xffff0000ffff
      bip id=27 payload=0xffffffff00000000
      bip id=29 payload=0xffffffff
      bbp sz=1 type=16
      bip id=10 payload=0xaaaaaaaa
      bip id=12 payload=0x55555555
      bip id=15 payload=0xcccccccc
      bip id=16 payload=0x33333333
      bip id=19 payload=0xf0f0f0f0
      bip id=21 payload=0xf0f0f0f
      bip id=27 payload=0xff00ff00
      bip id=29 payload=0xff00ff
      bip id=30 payload=0xffff0000
      bip id=31 payload=0xffff
      bep ipbit=0

  - id: packets/each-bit-event
    about: >-
      In the payload of EVD and the vector of CFE, each bit is set and cleared, and differs once
      from every other bit.
    rules: [PKT-EVD-1, PKT-CFE-1]
    level: required
    needs: [packets, event-trace]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      02 53 00 aa aa aa aa aa aa aa aa  # evd
      02 13 01 aa                  # cfe
      02 53 00 55 55 55 55 55 55 55 55  # evd
      02 13 01 55                  # cfe
      02 53 00 cc cc cc cc cc cc cc cc  # evd
      02 13 01 cc                  # cfe
      02 53 00 33 33 33 33 33 33 33 33  # evd
      02 13 01 33                  # cfe
      02 53 00 f0 f0 f0 f0 f0 f0 f0 f0  # evd
      02 13 01 f0                  # cfe
      02 53 00 0f 0f 0f 0f 0f 0f 0f 0f  # evd
      02 13 01 0f                  # cfe
      02 53 00 00 ff 00 ff 00 ff 00 ff  # evd
      02 13 01 aa                  # cfe
      02 53 00 ff 00 ff 00 ff 00 ff 00  # evd
      02 13 01 55                  # cfe
      02 53 00 00 00 ff ff 00 00 ff ff  # evd
      02 13 01 cc                  # cfe
      02 53 00 ff ff 00 00 ff ff 00 00  # evd
      02 13 01 33                  # cfe
      02 53 00 00 00 00 00 ff ff ff ff  # evd
      02 13 01 f0                  # cfe
      02 53 00 ff ff ff ff 00 00 00 00  # evd
      02 13 01 0f                  # cfe
    packets: |
      psb
      psbend
      evd type=0 payload=0xaaaaaaaaaaaaaaaa
      cfe ipbit=0 type=1 vector=170
      evd type=0 payload=0x5555555555555555
      cfe ipbit=0 type=1 vector=85
      evd type=0 payload=0xcccccccccccccccc
      cfe ipbit=0 type=1 vector=204
      evd type=0 payload=0x3333333333333333
      cfe ipbit=0 type=1 vector=51
      evd type=0 payload=0xf0f0f0f0f0f0f0f0
      cfe ipbit=0 type=1 vector=240
      evd type=0 payload=0xf0f0f0f0f0f0f0f
      cfe ipbit=0 type=1 vector=15
      evd type=0 payload=0xff00ff00ff00ff00
      cfe ipbit=0 type=1 vector=170
      evd type=0 payload=0xff00ff00ff00ff
      cfe ipbit=0 type=1 vector=85
      evd type=0 payload=0xffff0000ffff0000
      cfe ipbit=0 type=1 vector=204
      evd type=0 payload=0xffff0000ffff
      cfe ipbit=0 type=1 vector=51
      evd type=0 payload=0xffffffff00000000
      cfe ipbit=0 type=1 vector=240
      evd type=0 payload=0xffffffff
      cfe ipbit=0 type=1 vector=15

  - id: packets/each-bit-trig
    about: >-
      In the vector and the count of TRIG, each bit is set and cleared, and differs once from every
      other bit.
    rules: [PKT-TRIG-1]
    level: recommended
    needs: [packets, trig]
    origin: rule
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      d9 40 aa aa aa               # trig
      d9 40 55 55 55               # trig
      d9 40 cc cc cc               # trig
      d9 40 33 33 33               # trig
      d9 40 f0 f0 f0               # trig
      d9 40 0f 0f 0f               # trig
      d9 40 ff 00 ff               # trig
      d9 40 ff ff 00               # trig
    packets: |
      psb
      psbend
      trig ipbit=0 icntv=1 mult=0 trbv=0xaa icnt=43690
      trig ipbit=0 icntv=1 mult=0 trbv=0x55 icnt=21845
      trig ipbit=0 icntv=1 mult=0 trbv=0xcc icnt=52428
      trig ipbit=0 icntv=1 mult=0 trbv=0x33 icnt=13107
      trig ipbit=0 icntv=1 mult=0 trbv=0xf0 icnt=61680
      trig ipbit=0 icntv=1 mult=0 trbv=0xf icnt=3855
      trig ipbit=0 icntv=1 mult=0 trbv=0xff icnt=65280
      trig ipbit=0 icntv=1 mult=0 trbv=0xff icnt=255
