import {
  BellRing,
  BookOpen,
  ChartLine,
  ClipboardCheck,
  FileSpreadsheet,
  Inbox,
  ListTodo,
  type LucideIcon,
  MessagesSquare,
  PackageOpen,
  Rocket,
  Stamp,
  UserRoundSearch,
  UsersRound,
} from 'lucide-react';
import { type ComponentType, lazy } from 'react';
import type { InboxCounts, Me } from '../api/types.js';
import type { useShellWords } from './wording.js';

type Words = ReturnType<typeof useShellWords>;

/** It is at `/console/<name>`, and is given what follows that as `id`. */
interface ScreenEntry {
  name: keyof Words['screens'];
  group: keyof Words['groups'];
  icon: LucideIcon;
  View: ComponentType<{ id?: string }>;
  isFor?(me: Me): boolean;
  count?(counts: InboxCounts): number;
  isUrgent?(counts: InboxCounts): boolean;
}

export const SCREENS: ScreenEntry[] = [
  {
    name: 'tickets',
    group: 'inbox',
    icon: Inbox,
    View: lazy(() => import('../inbox/tickets.js')),
    count: (counts) => counts.tickets,
    isUrgent: (counts) => counts.tickets_overdue > 0,
  },
  {
    name: 'approvals',
    group: 'inbox',
    icon: Stamp,
    View: lazy(() => import('../inbox/approvals.js')),
    count: (counts) => counts.approvals,
    isUrgent: (counts) => counts.approvals_overdue > 0,
  },
  { name: 'cases', group: 'inbox', icon: PackageOpen, View: lazy(() => import('../inbox/cases.js')) },
  {
    name: 'todos',
    group: 'inbox',
    icon: ListTodo,
    View: lazy(() => import('../inbox/todos.js')),
    count: (counts) => counts.todos + counts.failures,
    isUrgent: (counts) => counts.failures > 0,
  },
  { name: 'dashboard', group: 'improve', icon: ChartLine, View: lazy(() => import('../dashboard/dashboard.js')) },
  {
    name: 'conversations',
    group: 'improve',
    icon: MessagesSquare,
    View: lazy(() => import('../conversations/conversations.js')),
  },
  {
    name: 'review',
    group: 'improve',
    icon: ClipboardCheck,
    View: lazy(() => import('../review/review.js')),
    count: (counts) => counts.bad_cases + counts.proposals,
  },
  { name: 'knowledge', group: 'improve', icon: BookOpen, View: lazy(() => import('../knowledge/knowledge.js')) },
  { name: 'releases', group: 'improve', icon: Rocket, View: lazy(() => import('../releases/releases.js')) },
  {
    name: 'alerts',
    group: 'manage',
    icon: BellRing,
    View: lazy(() => import('../admin/alerts.js')),
    count: (counts) => counts.alerts,
    isUrgent: () => true,
  },
  {
    name: 'orders',
    group: 'manage',
    icon: FileSpreadsheet,
    View: lazy(() => import('../admin/order-exports.js')),
    isFor: (me) => me.role === 'admin',
  },
  { name: 'customers', group: 'manage', icon: UserRoundSearch, View: lazy(() => import('../admin/customers.js')) },
  {
    name: 'staff',
    group: 'manage',
    icon: UsersRound,
    View: lazy(() => import('../admin/staff.js')),
    isFor: (me) => me.role === 'admin' && me.via !== 'demo',
  },
];
