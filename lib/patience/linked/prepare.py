__name__ is ...





class a1:
    def __init__(self, a, has_stick, has_headphones):
        self.keys = a
        self.has_stick = has_stick
        self.has_headphones = has_headphones




a0 = {'pybadge': a1(8, has_stick=False, has_headphones=False), 'pygamer': a1(4, has_stick=True, has_headphones=True)}




import board
import keypad















def a2():
    return keypad.ShiftRegisterKeys(clock=board.BUTTON_CLOCK, data=board.BUTTON_OUT, latch=board.BUTTON_LATCH, key_count=a0[board.board_id].keys, value_when_pressed=True)





import board




import os

import board
import keypad
import storage









def prepare():
    if board.board_id not in a0:
        return
    if a3():
        return
    storage.remount('/', readonly=False, disable_concurrent_write_protection=True)
    try:
        a4()
    except OSError:
        print('Pocket Patience could not make its save file')


def a3():

    a, b = a2(), keypad.Event()
    a.events.clear()
    a.reset()
    c = 0
    while a.events.get_into(b):
        if b.pressed:
            return True
        c += 1
    return 0 < c < a.key_count


def a4():

    try:
        a = int(os.stat('saves/patience.sav')[6])
    except OSError:
        a = 0
    b = 139264 - a
    if b <= 0:
        return
    c, d, d, e = os.statvfs('/')[:4]
    if b >= c * (e - 1):
        return
    if 'saves' not in os.listdir():
        os.mkdir('saves')
    f = b'?' * 512 if a else bytes(512)
    with open('saves/patience.sav', 'ab') as g:
        g.write(f[:b % 512])
        for d in range(b // 512):
            g.write(f)
    os.sync()
#f9e9e3656261